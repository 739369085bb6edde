"""Decoding the reply to a prefill, so that it holds only new text, or else all of the call that the prefill began.

Some servers repeat the prefill, and some do not. Whatever a reply does that its server's row does not explain is doubt.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, Thinking
from truestop.core.response import ChatResponse
from truestop.protocols.protocol import Decoder
from truestop.replies import wire_events
from truestop.replies.wire_events import WireEvent

_TELLING_START = 30  # A reply that opens with this much of the prefill, where none is due, starts over.
_AFTER_THE_TEXT = (wire_events.Stopped, wire_events.EndMarked, wire_events.BlockReceived)


@dataclass(frozen=True, slots=True)
class Prefilled:
    """What a server was given to go on from.

    Attributes:
        text: The cut text, or the cut call's argument text.
        thinking: The thinking before it, which the reply may repeat.
        is_trimmed: The server has it without the white space at its end, so the model writes that again.
        repeat: Whether the reply opens with it.
    """

    text: str
    thinking: str
    is_a_call: bool
    is_trimmed: bool
    repeat: Literal["never", "maybe", "always"]

    @property
    def telling_length(self) -> int:
        """How much of a reply shows where it goes on."""
        if self.repeat == "never":
            return len(self.text) - len(self.text.rstrip()) + _TELLING_START
        return len(self.text) + _TELLING_START

    def new_in(self, opening: str) -> str | None:
        """Return what a reply's opening adds to the text, or None if nothing proves that."""
        words = self.text.rstrip()
        gap = self.text[len(words) :]
        if self.repeat != "never" and opening.startswith(words):
            opening = opening[len(words) :]
        elif self.repeat == "always" or opening.lstrip().startswith(words.lstrip()[:_TELLING_START]):
            return None
        elif not self.is_trimmed:
            return opening
        if opening.startswith(gap):
            return opening[len(gap) :]
        return None if opening.strip() else ""


class PrefilledDecoder(Decoder):
    """Holds a reply's opening back until it is clear how that goes on."""

    def __init__(self, inner: Decoder, prefilled: Prefilled) -> None:
        super().__init__(inner.vendor, inner.streamed)
        self._inner = inner
        self._prefilled = prefilled
        self._telling_length = prefilled.telling_length
        self._held: list[str] | None = []
        self._size = 0
        self._call: ToolCallDelta | None = None
        self._thinking: list[str] = []
        self._is_proven = False

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        return self._rewritten(self._inner.decode(chunk))

    def done(self) -> Iterable[WireEvent]:
        return self._rewritten(self._inner.done())

    def marked(self, response: ChatResponse) -> ChatResponse:
        """Return the response, marked `is_prefilled` if it has gone on from the very next token."""
        # A model that thinks anew has begun another reply. Or the server has taken the new text for thinking.
        thinks_anew = response.thinking or "".join(self._thinking).strip() not in self._prefilled.thinking
        if thinks_anew or not self._is_proven:
            return response
        content = tuple(part for part in response.content if not isinstance(part, Thinking))
        return replace(response, content=content, is_prefilled=True)

    def _rewritten(self, events: Iterable[WireEvent]) -> Iterator[WireEvent]:
        for event in events:
            if isinstance(event, ThinkingDelta):
                self._thinking.append(event.text)
                yield wire_events.Working()
            elif isinstance(event, wire_events.TextRepeated):
                continue  # It would bring the repeat back.
            elif self._held is None:
                yield event
            else:
                yield from self._while_holding(event, self._held)

    def _while_holding(self, event: WireEvent, held: list[str]) -> Iterator[WireEvent]:
        if self._prefilled.is_a_call and isinstance(event, ToolCallDelta):
            self._call = event
            piece = event.arguments
        elif not self._prefilled.is_a_call and isinstance(event, TextDelta):
            piece = event.text
        else:
            if self._ends_the_opening(event):
                yield from self._released(held)
            yield event
            return
        held.append(piece)
        self._size += len(piece)
        if self._size < self._telling_length:
            yield wire_events.Working()
        else:
            yield from self._released(held)

    def _ends_the_opening(self, event: WireEvent) -> bool:
        if isinstance(event, wire_events.PartStarted) and event.kind in ("call", "parsed call"):
            return self._call is not None or not self._prefilled.is_a_call
        return isinstance(event, _AFTER_THE_TEXT)

    def _released(self, held: list[str]) -> Iterator[WireEvent]:
        """Yield the opening as the caller is to have it, or as it came if nothing proves how it goes on."""
        self._held = None
        opening = "".join(held)
        new = self._prefilled.new_in(opening)
        self._is_proven = new is not None
        if new is not None:
            opening = self._prefilled.text + new if self._call else new
        if self._call:
            yield replace(self._call, arguments=opening)
        elif opening:
            yield TextDelta(opening)
