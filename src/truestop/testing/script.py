"""Scripted replies. They are written in no provider's terms, and `render` speaks one in any protocol."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.protocols.protocol import WireProtocol, word_for
from truestop.testing.traffic import HttpReply

_FRAGMENT_CHARACTERS = 8
_ENCODER = json.JSONEncoder(ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Call:
    """A tool call. `arguments` is a dict, or the exact text to send."""

    name: str
    arguments: Json | str = field(default_factory=dict)
    id: str = ""

    @property
    def text(self) -> str:
        """The arguments as the model writes them."""
        if isinstance(self.arguments, str):
            return self.arguments
        return _ENCODER.encode(self.arguments)

    def cut(self, at: int = -3) -> "Reply":
        """Return a reply in which the token limit cuts this call's argument text, at an index as in a slice."""
        cut_call = replace(self, arguments=self.text[:at])
        return Reply(calls=[cut_call], finish=FinishedReason.LENGTH)


@dataclass(frozen=True, slots=True)
class Reply:
    """All that the model says in answer to one request.

    Attributes:
        finish: A `FinishedReason`, or a provider's raw word. By default it is the normal end. `INTERRUPTED` makes the
            reply break off, and `UNKNOWN` ends it with no reason.
    """

    text: str = ""
    calls: Sequence[Call] = ()
    thinking: str = ""
    finish: FinishedReason | str = FinishedReason.COMPLETED
    usage: Usage = Usage(input_tokens=10, output_tokens=5)  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        if not all(isinstance(call, Call) for call in self.calls):
            raise TypeError("Reply(calls=...) takes Call objects. What call.cut() gives is a whole Reply.")

    @property
    def breaks_off(self) -> bool:
        return self.finish == FinishedReason.INTERRUPTED

    def word(self, reasons: Mapping[str, FinishedReason]) -> str | None:
        """Return the raw finish reason, as a protocol with this table of reasons spells it."""
        if self.finish == FinishedReason.COMPLETED and self.calls:
            return word_for(FinishedReason.TOOL_CALLS, reasons)
        return word_for(self.finish, reasons)


Line: TypeAlias = str | Call | Reply
"""One reply in a script. Text or a call stands for a reply that holds nothing else."""


def as_reply(line: Line) -> Reply:
    if isinstance(line, Reply):
        return line
    if isinstance(line, str):
        return Reply(text=line)
    if isinstance(line, Call):
        return Reply(calls=[line])
    raise TypeError(f"A script holds str, Call and Reply, not {type(line).__name__}.")


def render(reply: Reply, protocol: WireProtocol, number: int, *, stream: bool) -> HttpReply:
    """Return the reply as a server of this protocol would send it. Its `number` in the conversation makes its ids."""
    writer = protocol.writer(str(number), "scripted")
    word = reply.word(protocol.reasons)
    split = fragments if stream else _in_one_piece

    # The writer also keeps what it is told, for a whole body.
    events = [writer.start(reply.usage)]
    if reply.thinking:
        events += [writer.thinking(piece) for piece in split(reply.thinking)]
        events.append(writer.sign())
    events += [writer.text(piece) for piece in split(reply.text)]
    events += [writer.call(call.name, split(call.text), call.id) for call in reply.calls]

    if stream:
        if not reply.breaks_off:
            events.append(writer.end(word, reply.usage))
        return HttpReply(b"".join(events), writer.content_type)
    body = json_bytes(writer.whole(word, reply.usage), is_spaced=True)
    if reply.breaks_off:
        return HttpReply(body[:-1])
    return HttpReply(body)


def fragments(text: str) -> list[str]:
    """Return the text in the pieces that a stream brings it in."""
    return [text[start : start + _FRAGMENT_CHARACTERS] for start in range(0, len(text), _FRAGMENT_CHARACTERS)]


def _in_one_piece(text: str) -> list[str]:
    if not text:
        return []
    return [text]
