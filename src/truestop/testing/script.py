"""Scripted replies, in no provider's terms."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.protocols.protocol import word_for

_FRAGMENT_CHARACTERS = 8


@dataclass(frozen=True, slots=True)
class Call:
    """A tool call. `arguments` is a dict, or the exact text to send."""

    name: str
    arguments: Json | str = field(default_factory=dict)
    id: str = ""

    @property
    def text(self) -> str:
        return self.arguments if isinstance(self.arguments, str) else json.dumps(self.arguments, ensure_ascii=False)

    def cut(self, at: int = -3) -> "Reply":
        """A reply in which the token limit cuts this call's argument text, at an index as in a slice."""
        return Reply(calls=[replace(self, arguments=self.text[:at])], finish=FinishedReason.LENGTH)


@dataclass(frozen=True, slots=True)
class Reply:
    """One turn of the model's.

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
        """How a protocol with this reason table spells the ending."""
        is_normal_with_calls = self.finish == FinishedReason.COMPLETED and self.calls
        return word_for(FinishedReason.TOOL_CALLS if is_normal_with_calls else self.finish, reasons)


Line: TypeAlias = str | Call | Reply


def as_reply(line: Line) -> Reply:
    if isinstance(line, Reply):
        return line
    if isinstance(line, (str, Call)):
        return Reply(line) if isinstance(line, str) else Reply(calls=[line])
    raise TypeError(f"A script holds str, Call and Reply, not {type(line).__name__}.")


def fragments(text: str) -> list[str]:
    return [text[start : start + _FRAGMENT_CHARACTERS] for start in range(0, len(text), _FRAGMENT_CHARACTERS)]
