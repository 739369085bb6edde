"""What a conversation's tools have done. Replacing a message takes none of that back, so the model is told of it."""

from collections.abc import Sequence
from typing import NamedTuple

from truestop.core.messages import Message
from truestop.core.parts import ToolCall, ToolResult
from truestop.react import notices
from truestop.react.journal.calls import Doubts, Effect, as_recorded
from truestop.react.journal.entries import Started


class Deed(NamedTuple):
    """A call of the outermost run that was started.

    Attributes:
        position: That of the message which has it.
        inside: What its inner run started.
    """

    position: int
    call: ToolCall
    started: Started
    result: ToolResult
    inside: Sequence[Effect]

    @property
    def as_it_ran(self) -> ToolCall:
        return as_recorded(self.call, self.started.arguments)

    @property
    def lasting_calls(self) -> list[ToolCall]:
        """The calls whose effect a second run would double. One that failed is tried again, as in any run."""
        calls = [effect.call for effect in self.inside if not effect.is_idempotent]
        if not (self.started.is_idempotent or self.result.is_error):
            calls.append(self.as_it_ran)
        return calls


class Deeds:
    """The deeds of one run, by the ids of their calls."""

    def __init__(self, doubts: Doubts) -> None:
        self._doubts = doubts
        self._by_id: dict[str, Deed] = {}

    def add(self, deed: Deed) -> None:
        self._by_id[deed.call.id] = deed

    def settle(self, result: ToolResult) -> None:
        """Take the true result of a call that was in doubt."""
        deed = self._by_id.get(result.call_id)
        if deed:
            self.add(deed._replace(result=result))

    def notice_in_place_of(self, position: int) -> Message | None:
        """Return the notice of all that ran from this position on, to stand there. Those calls bind their repeats."""
        in_doubt = {call.id: call for call in self._doubts.move_to(position)}
        self._doubts.replaced |= in_doubt  # One that is later found to have taken effect must still bind.
        lines = {full_id: notices.deed(call, None) for full_id, call in in_doubt.items()}
        for deed in [deed for deed in self._by_id.values() if deed.position >= position]:
            self.add(deed._replace(position=position))
            self._doubts.replaced |= {call.id: call for call in deed.lasting_calls}
            lines[deed.call.id] = notices.deed(deed.as_it_ran, deed.result)
        return Message("user", notices.replaced(lines.values()), synthetic=True) if lines else None
