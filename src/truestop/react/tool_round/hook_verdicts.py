"""Asking the `before_tool` hooks about a call. It runs only on arguments that each hook last accepted or gave."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from truestop.core.arguments import exact_arguments
from truestop.core.parts import Json
from truestop.core.serial import as_data
from truestop.react import notices
from truestop.react.hooks import Deny, Hooks
from truestop.react.journal.entries import Skipped
from truestop.react.scope import Scope
from truestop.react.tool_round.runnable import Runnable, denied, validated

_MAX_EDITS = 16
_ABSENT = object()

_log = logging.getLogger("truestop")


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


async def past_hooks(runnable: Runnable, scope: Scope) -> Runnable | Skipped:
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


async def _verdict(hooks: Hooks, runnable: Runnable, scope: Scope) -> Runnable | Skipped:
    """Return the call as this hook lets it run."""
    shown = _as_it_runs(runnable)
    decision = await scope.before_tool(hooks, replace(runnable.call, arguments=shown))
    if decision is None:
        return runnable
    if isinstance(decision, Deny):
        return denied(runnable.call, decision.reason or "a rule forbids it")
    approved: Runnable | Skipped = runnable
    if decision.arguments is not None and as_data(decision.arguments) != shown:
        approved = validated(runnable.call, runnable.tool, decision.arguments)
    return approved if isinstance(approved, Skipped) else replace(approved, is_approved=True)


async def _verdict_on(arguments: Json, hooks: Hooks, runnable: Runnable, scope: Scope) -> Runnable | Skipped:
    changed = validated(runnable.call, runnable.tool, arguments)
    return changed if isinstance(changed, Skipped) else await _verdict(hooks, changed, scope)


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
    return read if is_a_quoted_number or isinstance(read, (bool, list, dict)) else written
