"""Whether a call may repeat the effect of one in doubt. Only the tool's `effect_key` can prove that it does not."""

from collections.abc import Iterable

from truestop.core.parts import ToolCall
from truestop.core.tools import Tool
from truestop.react.tool_round.runnable import Runnable, validated

_ABSENT = object()


def may_repeat(runnable: Runnable, doubt: ToolCall) -> bool:
    """Return True unless the call is to another tool, or provably has another key."""
    if doubt.name != runnable.call.name:
        return False
    earlier = validated(doubt, runnable.tool, None)
    if not isinstance(earlier, Runnable):  # The tool has changed since.
        return True
    return _agree(runnable, earlier, runnable.tool.effect_key)


def is_repeat(runnable: Runnable, doubt: ToolCall) -> bool:
    """Return True if the call has the doubt's key, or all its arguments where the tool has no key."""
    earlier = validated(doubt, runnable.tool, None)
    if not isinstance(earlier, Runnable):
        return False
    return _agree(runnable, earlier, runnable.tool.effect_key or runnable.validated | earlier.validated)


def why_it_waits(doubt: ToolCall, tool: Tool, *, is_settled: bool) -> str:
    """Return the cause of the pause, with what a person can do about it."""
    if is_settled:
        return f"the call to {tool.name} may repeat {doubt.id!r}, which has been settled since, so it needs a decision"
    cause = (
        f"the earlier call {doubt.id!r} to {tool.name} may already have taken effect, or may still be running, so "
        "this one needs approval. Check that, and give the true result or decide on this call"
    )
    if tool.effect_key:
        return cause
    return f"{cause}. With idempotent=True or an effect_key on the tool, fewer calls would wait"


def _agree(one: Runnable, other: Runnable, names: Iterable[str]) -> bool:
    """Return True if each of these arguments is the same as it was written, or as the function takes it."""
    # A default may make up a new value each time, so an argument that both left out agrees.
    written = one.call.arguments or {}
    written_earlier = other.call.arguments or {}
    return all(
        written.get(name, _ABSENT) == written_earlier.get(name, _ABSENT)
        or one.validated.get(name) == other.validated.get(name)
        for name in names
    )
