"""Whether a whole call may run, and on which arguments.

Its tool must accept them, and so must every hook. A call that needs approval waits for a person. So does one that may
repeat the effect of a call in doubt, and only the tool's `effect_key` can prove that it does not. So does the very
same call as one in a turn that was replaced.
"""

import logging
import traceback
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from truestop.bridge import call_off_loop
from truestop.core.arguments import exact_arguments
from truestop.core.errors import did_you_mean
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.secrets import redacted
from truestop.core.serial import as_data
from truestop.react import notices
from truestop.react.hooks import Deny, Hooks, RunScope
from truestop.react.inner_calls import abandoned
from truestop.react.journal.calls import as_recorded, with_arguments
from truestop.react.journal.entries import Finished, Held, Skipped
from truestop.tools.tool import Tool

_MAX_EDITS = 16

_log = logging.getLogger("truestop")


_ABSENT = object()


@dataclass(frozen=True, slots=True)
class Runnable:
    """A call that may run.

    Attributes:
        call: It has the arguments that will run.
        validated: Those arguments as the function takes them.
        is_approved: Whether a hook has approved it.
        repeats: The full ids of the calls, in doubt or replaced, that it makes again.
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


@dataclass(frozen=True, slots=True)
class Waiting:
    """The call waits for a decision."""

    entry: Held
    cause: str


Obstacle: TypeAlias = Waiting | Skipped | Finished


class Admission:
    """Judges the calls of one reply, given the tools that its request offered."""

    def __init__(self, scope: RunScope, tools: Mapping[str, Tool]) -> None:
        self._scope = scope
        self._tools = tools
        self._state = scope.journal.state

    async def admit(self, call: ToolCall) -> Runnable | Obstacle:
        """Return the call as it may run, or what becomes of it if it may not."""
        if call.id in self._state.inner_runs:
            return self._go_on_inside(call)
        if not self._state.calls.latest_start(call):
            return await self._judge(call)
        tool = self._tools.get(call.name)
        if tool and tool.idempotent:
            admission = await self._judge(call)
            if isinstance(admission, Runnable):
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
        if tool and started:
            runnable = _validated(call, tool, started.arguments)
            if isinstance(runnable, Runnable):
                return runnable
        return abandoned(call, inner, "Its tool is no longer there.")

    async def _judge(self, call: ToolCall) -> Runnable | Obstacle:
        """Take the call past any decision, its tool's validation, the hooks and the need for approval."""
        decision = self._state.calls.decisions.get(call.id)
        if decision and not decision.is_approved:
            return _denied(call, decision.reason)
        tool = self._tools.get(call.name)
        if tool is None:
            return self._not_on_offer(call)
        admission = _validated(call, tool, decision.arguments if decision else None)
        if isinstance(admission, Runnable) and self._scope.hooks:
            admission = await _past_hooks(admission, self._scope)
        if isinstance(admission, Skipped):
            return admission
        verdict = await self._past_people(admission, is_decided=decision is not None)
        if isinstance(verdict, Waiting) and self._state.has_been_moved_on_from:
            return _denied(call, "")  # As a new prompt does with any call that waits.
        return verdict

    def _not_on_offer(self, call: ToolCall) -> Skipped:
        if not self._tools:
            return Skipped(call.id, "there is no such tool", notices.NO_TOOLS)
        told = f"There is no tool named {call.name!r}. {did_you_mean(call.name, self._tools)}"
        return Skipped(call.id, "there is no such tool", told)

    async def _past_people(self, runnable: Runnable, *, is_decided: bool) -> Runnable | Waiting:
        """Return the call with the doubts that it settles, unless it needs a decision that nobody has made."""
        calls = self._state.calls
        call = runnable.call
        doubts = [doubt for doubt in self._state.binding_doubts().values() if _may_repeat(runnable, doubt)]
        # A hook cannot know whether the earlier call took effect, and neither could a person who had not heard of it.
        overruled = calls.decided_despite.get(call.id, frozenset())
        binding = [doubt for doubt in doubts if doubt.id not in overruled]
        if binding and not runnable.tool.idempotent:
            is_settled = binding[0].id not in self._state.doubts.calls
            return _waiting(runnable, _why_it_waits(binding[0], runnable.tool, is_settled=is_settled), may_repeat=True)
        is_a_repeat = bool(doubts) and not runnable.tool.idempotent
        if is_a_repeat and as_recorded(call, runnable.edit).arguments != calls.decided_on[call.id].arguments:
            cause = f"a hook changed the call to {call.name} after its approval, so it needs another"
            return _waiting(runnable, cause, may_repeat=True)
        replaced = [earlier.id for earlier in self._state.doubts.replaced.values() if _is_repeat(runnable, earlier)]
        if replaced and not (is_decided or runnable.tool.idempotent):
            cause = f"the same call to {call.name} ran in a turn that was replaced, so this one needs approval"
            return _waiting(runnable, cause, may_repeat=True)
        is_approved = is_decided or runnable.is_approved
        if not is_approved and (call.id in calls.held or await _needs_approval(runnable)):
            return _waiting(runnable, f"{call.name} needs approval")
        if not (doubts or replaced):
            return runnable
        return replace(runnable, repeats=(*(doubt.id for doubt in doubts if _is_repeat(runnable, doubt)), *replaced))


def _validated(call: ToolCall, tool: Tool, edit: Json | None) -> Runnable | Skipped:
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


def _denied(call: ToolCall, reason: str) -> Skipped:
    """Return the entry for a call that a person or a hook has refused."""
    cause = "it was not approved"
    if reason:
        cause += f": {reason}"
    return Skipped(call.id, cause, notices.denied(reason))


def _waiting(runnable: Runnable, cause: str, *, may_repeat: bool = False) -> Waiting:
    return Waiting(Held(runnable.call.id, runnable.edit, may_repeat), cause)


async def _needs_approval(runnable: Runnable) -> bool:
    tool = runnable.tool
    if not callable(tool.needs_approval):
        return bool(tool.needs_approval)
    try:
        return bool(await call_off_loop(partial(tool.needs_approval, dict(runnable.validated))))
    except Exception as error:
        log_failure(f"The needs_approval predicate of {tool.name} failed, so the call waits for approval", error)
        return True


def log_failure(what: str, error: BaseException) -> None:
    """Log a warning. The traceback goes in as text, since a handler would show `exc_info` with its secrets."""
    _log.warning("%s\n%s", what, redacted("".join(traceback.format_exception(error))).rstrip())


def _may_repeat(runnable: Runnable, doubt: ToolCall) -> bool:
    """Return True unless the call is to another tool, or provably has another key."""
    if doubt.name != runnable.call.name:
        return False
    earlier = _validated(doubt, runnable.tool, None)
    if not isinstance(earlier, Runnable):  # The tool has changed since.
        return True
    return _agree(runnable, earlier, runnable.tool.effect_key)


def _is_repeat(runnable: Runnable, doubt: ToolCall) -> bool:
    """Return True if the call has the doubt's key, or all its arguments where the tool has no key."""
    if doubt.name != runnable.call.name:
        return False
    earlier = _validated(doubt, runnable.tool, None)
    if not isinstance(earlier, Runnable):
        return False
    return _agree(runnable, earlier, runnable.tool.effect_key or runnable.validated | earlier.validated)


def _why_it_waits(doubt: ToolCall, tool: Tool, *, is_settled: bool) -> str:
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


@dataclass(frozen=True, slots=True)
class _Edit:
    """The arguments before a hook changed them, and after."""

    before: Json
    after: Json

    @property
    def keys(self) -> set[str]:
        return {
            key for key in self.before | self.after if self.before.get(key, _ABSENT) != self.after.get(key, _ABSENT)
        }

    def undone_in(self, arguments: Json) -> Json | None:
        """Return the arguments without this edit, or None if another hook has changed the edit itself."""
        keys = self.keys
        if keys & _Edit(self.after, arguments).keys:
            return None
        others = {key: value for key, value in arguments.items() if key not in keys}
        return others | {key: value for key, value in self.before.items() if key in keys}


async def _past_hooks(runnable: Runnable, scope: RunScope) -> Runnable | Skipped:
    """Return the call as all the hooks accept it. After each edit, the other hooks are asked again."""
    numbers = range(len(scope.hooks))
    waiting = list(numbers)
    edits: dict[int, _Edit] = {}
    changes = 0
    while waiting:
        number = waiting.pop(0)
        shown = _as_it_runs(runnable)
        verdict = await _verdict(scope.hooks[number], runnable, scope)
        if isinstance(verdict, Skipped):
            return verdict
        edit = _Edit(shown, _as_it_runs(verdict))
        earlier = edits.get(number)
        if earlier and earlier.keys & edit.keys:
            # It may be editing its own edit, as by adding a prefix twice. So it judges the call without that edit.
            unedited = earlier.undone_in(shown)
            if unedited is None:
                return _disagreement(runnable)
            verdict = await _verdict_on(unedited, scope.hooks[number], runnable, scope)
            if isinstance(verdict, Skipped):
                return verdict
            edit = _Edit(unedited, _as_it_runs(verdict))
        runnable = verdict
        if edit.after == shown:
            continue
        edits[number] = edit
        waiting = [other for other in numbers if other != number]
        changes += 1
        if changes > _MAX_EDITS:
            return _disagreement(runnable)
    return runnable


async def _verdict(hooks: Hooks, runnable: Runnable, scope: RunScope) -> Runnable | Skipped:
    """Return the call as this hook lets it run."""
    shown = _as_it_runs(runnable)
    decision = await scope.before_tool(hooks, replace(runnable.call, arguments=shown))
    if decision is None:
        return runnable
    if isinstance(decision, Deny):
        return _denied(runnable.call, decision.reason or "a rule forbids it")
    approved: Runnable | Skipped = runnable
    if decision.arguments is not None and as_data(decision.arguments) != shown:
        approved = _validated(runnable.call, runnable.tool, decision.arguments)
    if isinstance(approved, Skipped):
        return approved
    return replace(approved, is_approved=True)


async def _verdict_on(arguments: Json, hooks: Hooks, runnable: Runnable, scope: RunScope) -> Runnable | Skipped:
    changed = _validated(runnable.call, runnable.tool, arguments)
    if isinstance(changed, Skipped):
        return changed
    return await _verdict(hooks, changed, scope)


def _disagreement(runnable: Runnable) -> Skipped:
    call = runnable.call
    _log.warning("The hooks keep changing each other's edits of a call to %s, so it does not run", call.name)
    return Skipped(call.id, "the hooks keep changing each other's edits", notices.HOOKS_DISAGREE)


def _as_it_runs(runnable: Runnable) -> Json:
    """Return the arguments for a hook to judge. A value that validation read as another type is shown so."""
    from pydantic_core import to_jsonable_python

    written = exact_arguments(runnable.call)
    read = {name: runnable.validated[name] for name in written if name in runnable.validated}
    with suppress(ValueError):  # Such as bytes that are not text, which no slip of the model's gives.
        return dict(_with_types_as_read(written, to_jsonable_python(read, by_alias=True, fallback=str)))
    return written


def _with_types_as_read(written: Any, read: Any) -> Any:
    if isinstance(written, dict) and isinstance(read, dict):
        return {key: _with_types_as_read(value, read.get(key, value)) for key, value in written.items()}
    if isinstance(written, list) and isinstance(read, list) and len(written) == len(read):
        return list(map(_with_types_as_read, written, read))
    is_a_quoted_number = isinstance(written, str) and isinstance(read, (int, float))
    if is_a_quoted_number or isinstance(read, (bool, list, dict)):
        return read
    return written
