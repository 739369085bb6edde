"""Whether a whole call may run, and on which arguments."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from truestop.core.errors import did_you_mean
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.tools import Tool
from truestop.react import notices
from truestop.react.callbacks import call_off_loop, log_failure
from truestop.react.journal.calls import as_recorded
from truestop.react.journal.entries import Finished, Held, Skipped
from truestop.react.scope import Scope
from truestop.react.tool_round.hook_verdicts import past_hooks
from truestop.react.tool_round.inner import abandoned
from truestop.react.tool_round.repeats import is_repeat, may_repeat, why_it_waits
from truestop.react.tool_round.runnable import Runnable, denied, validated


@dataclass(frozen=True, slots=True)
class Waiting:
    """The call waits for a decision."""

    entry: Held
    cause: str


Obstacle: TypeAlias = Waiting | Skipped | Finished


class Gate:
    def __init__(self, scope: Scope, tools: Mapping[str, Tool]) -> None:
        self._scope, self._tools, self._state = scope, tools, scope.journal.state

    async def admit(self, call: ToolCall) -> Runnable | Obstacle:
        """Return the call as it may run, or what becomes of it if it may not."""
        if call.id in self._state.inner_runs:
            return self._go_on_inside(call)
        if not self._state.calls.latest_start(call):
            return await self._judge(call)
        tool = self._tools.get(call.name)
        if tool and tool.idempotent and isinstance(admission := await self._judge(call), Runnable):
            return admission
        return Finished(ToolResult(call.id, notices.IN_DOUBT, is_error=True), is_in_doubt=True)

    def _go_on_inside(self, call: ToolCall) -> Runnable | Finished:
        """Let the call's inner run go on. The call was admitted when that run began, so only a denial stops it."""
        calls = self._state.calls
        inner = self._state.inner_runs[call.id]
        decision = calls.decisions.get(call.id)
        if decision and not decision.is_approved and not inner.ending:
            return abandoned(call, inner, notices.denied_going_on(decision.reason))
        started = calls.latest_start(call)
        tool = self._tools.get(call.name)
        if tool and started and isinstance(runnable := validated(call, tool, started.arguments), Runnable):
            return runnable
        return abandoned(call, inner, "Its tool is no longer there.")

    async def _judge(self, call: ToolCall) -> Runnable | Obstacle:
        decision = self._state.calls.decisions.get(call.id)
        if decision and not decision.is_approved:
            return denied(call, decision.reason)
        tool = self._tools.get(call.name)
        if tool is None:
            return self._not_on_offer(call)
        admission = validated(call, tool, decision.arguments if decision else None)
        if isinstance(admission, Runnable):
            admission = await past_hooks(admission, self._scope)
        if isinstance(admission, Skipped):
            return admission
        return await self._past_people(admission, is_decided=decision is not None)

    def _not_on_offer(self, call: ToolCall) -> Skipped:
        if not self._tools:
            return Skipped(call.id, "there is no such tool", notices.NO_TOOLS)
        told = f"There is no tool named {call.name!r}. {did_you_mean(call.name, self._tools)}"
        return Skipped(call.id, "there is no such tool", told)

    async def _past_people(self, runnable: Runnable, *, is_decided: bool) -> Runnable | Waiting:
        """Return the call with the doubts that it settles, unless it needs a decision that nobody has made."""
        calls = self._state.calls
        call = runnable.call
        doubts = [doubt for doubt in self._state.binding_doubts().values() if may_repeat(runnable, doubt)]
        # A hook cannot know whether the earlier call took effect, and neither could a person who had not heard of it.
        overruled = calls.decided_despite.get(call.id, frozenset())
        binding = [doubt for doubt in doubts if doubt.id not in overruled]
        if binding and not runnable.tool.idempotent:
            is_settled = binding[0].id not in self._state.doubts.calls
            return _waiting(runnable, why_it_waits(binding[0], runnable.tool, is_settled=is_settled))
        is_a_repeat = bool(doubts) and not runnable.tool.idempotent
        if is_a_repeat and as_recorded(call, runnable.edit).arguments != calls.decided_on[call.id].arguments:
            return _waiting(runnable, f"a hook changed the call to {call.name} after its approval, so it needs another")
        is_approved = is_decided or runnable.is_approved
        if not is_approved and (call.id in calls.held or await _needs_approval(runnable)):
            return _waiting(runnable, f"{call.name} needs approval")
        if not doubts:
            return runnable
        return replace(runnable, repeats=tuple(doubt.id for doubt in doubts if is_repeat(runnable, doubt)))


def _waiting(runnable: Runnable, cause: str) -> Waiting:
    return Waiting(Held(runnable.call.id, runnable.edit), cause)


async def _needs_approval(runnable: Runnable) -> bool:
    tool = runnable.tool
    if not callable(tool.needs_approval):
        return bool(tool.needs_approval)
    try:
        return bool(await call_off_loop(partial(tool.needs_approval, dict(runnable.validated))))
    except Exception as error:
        log_failure(f"The needs_approval predicate of {tool.name} failed, so the call waits for approval", error)
        return True
