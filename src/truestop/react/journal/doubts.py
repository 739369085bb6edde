"""The calls that were started and whose result is unknown. A run and all its inner runs share one list of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from truestop.core.messages import Message
from truestop.core.parts import ToolCall


@dataclass(frozen=True, slots=True)
class Effect:
    """A call that was started, under its full id and with the arguments that it ran on."""

    call: ToolCall
    is_idempotent: bool


class Doubts:
    """The calls in doubt, each tied to the message of the outermost run that led to it.

    Attributes:
        calls: The calls by full id, the oldest first.
        untold: Those that a person has settled, whose true result the conversation does not have yet.
    """

    def __init__(self) -> None:
        self.calls: dict[str, ToolCall] = {}
        self.untold: dict[str, ToolCall] = {}
        self._positions: dict[str, int] = {}

    def copy(self) -> "Doubts":
        doubts = Doubts()
        doubts.calls = dict(self.calls)
        doubts._positions = dict(self._positions)
        return doubts

    def add(self, call: ToolCall, position: int) -> None:
        self.calls[call.id] = call
        self._positions[call.id] = position

    def settle(self, full_id: str) -> None:
        self.calls.pop(full_id, None)

    def take_from(self, messages: Iterable[Message], first_position: int) -> list[Message]:
        """Take over the doubts that a given history is marked with, and return it without the marks."""
        unmarked = []
        for position, message in enumerate(messages, first_position):
            for call in message.in_doubt:
                self.add(call, position)
            unmarked.append(replace(message, in_doubt=()) if message.in_doubt else message)
        return unmarked

    def mark(self, messages: list[Message]) -> None:
        """Put each doubt on its message, so that a copy of the history keeps it."""
        for call in self.calls.values():
            position = self._positions[call.id]
            message = messages[position]
            messages[position] = replace(message, in_doubt=(*message.in_doubt, call))
