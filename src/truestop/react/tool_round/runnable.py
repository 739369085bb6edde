"""A call whose arguments its tool has accepted."""

from dataclasses import dataclass

from truestop.core.parts import Json, ToolCall
from truestop.core.secrets import redacted
from truestop.core.tools import Tool
from truestop.react import notices
from truestop.react.journal.calls import with_arguments
from truestop.react.journal.entries import Skipped


@dataclass(frozen=True, slots=True)
class Runnable:
    """A call that may run.

    Attributes:
        call: It has the arguments that will run.
        validated: Those arguments as the function takes them.
        is_approved: Whether a hook has approved it.
        repeats: The full ids of the calls in doubt that it makes again.
    """

    call: ToolCall
    tool: Tool
    validated: Json
    is_edited: bool = False
    is_approved: bool = False
    repeats: tuple[str, ...] = ()

    @property
    def edit(self) -> Json | None:
        """The arguments, if they are not the model's."""
        return self.call.arguments if self.is_edited else None


def validated(call: ToolCall, tool: Tool, edit: Json | None) -> Runnable | Skipped:
    """Return the call with any edit made and its arguments validated, or the entry that says what is wrong."""
    if call.arguments is None:
        return Skipped(call.id, "its arguments are not a JSON object", notices.INVALID_JSON)
    what = "arguments"
    if edit is not None:
        call = with_arguments(call, edit)
        what = "edited arguments"
    try:
        return Runnable(call, tool, tool.validate(call), is_edited=edit is not None)
    except Exception as error:  # A validator of the user's may raise anything.
        problem = redacted(str(error))
        return Skipped(call.id, f"invalid {what}: {problem}", f"Invalid {what}, so the tool was not run. {problem}")


def denied(call: ToolCall, reason: str) -> Skipped:
    """Return the entry for a call that a person or a hook has refused."""
    cause = f"it was not approved: {reason}" if reason else "it was not approved"
    return Skipped(call.id, cause, notices.denied(reason))
