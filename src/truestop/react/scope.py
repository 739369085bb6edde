"""What one run was given besides its journal, and the calling of its hooks."""

import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from truestop.core.context import RunContext
from truestop.core.errors import ConfigurationError
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.request import Request
from truestop.core.settings import checked
from truestop.core.tools import runnable_tools
from truestop.react.callbacks import ThreadedCalls, call_off_loop
from truestop.react.config import ReActConfig
from truestop.react.hooks import Approve, Deny, Hooks
from truestop.react.journal.journal import Journal


@dataclass(frozen=True, slots=True)
class Scope:
    """One run's config, hooks and `deps`, around its journal.

    Attributes:
        threaded_calls: Calls the tools, for the inner runs too.
        give_up_at: The event loop's time at which a tool, or the inner run that it is part of, times out.
    """

    journal: Journal
    config: ReActConfig
    hooks: tuple[Hooks, ...]
    deps: object
    threaded_calls: ThreadedCalls
    give_up_at: float | None = None

    def until(self, deadline: float | None) -> "Scope":
        """Return this scope, with the deadline if that comes before its own."""
        if deadline is None:
            return self
        return replace(self, give_up_at=min(deadline, self.give_up_at or deadline))

    def context(self, call_id: str = "") -> RunContext[object]:
        state = self.journal.state
        return RunContext(self.deps, state.opened.run_id, call_id, state.step, state.usage)

    async def before_request(self, request: Request) -> Request:
        for hooks in self.hooks:
            # Each request gets its own settings, in case a hook changes them in place.
            request = replace(request, settings=request.settings.copy())
            request = await _called(hooks, "before_request", (Request,), self.context(), request) or request
            request = replace(request, tools=runnable_tools(request.tools), settings=checked(request.settings))
        return request

    async def before_tool(self, hooks: Hooks, call: ToolCall) -> Approve | Deny | None:
        shown = copy.deepcopy(call)  # The history keeps the model's own arguments.
        decision = await _called(hooks, "before_tool", (Approve, Deny, bool), self.context(call.id), shown)
        # True only means "no objection". A rule such as `call.name != "rm"` must not stand in for a person.
        return (None if decision else Deny()) if isinstance(decision, bool) else decision

    async def after_tool(self, call: ToolCall, result: ToolResult) -> ToolResult:
        for hooks in self.hooks:
            shown = copy.deepcopy(call)
            changed = await _called(hooks, "after_tool", (ToolResult,), self.context(call.id), shown, result)
            result = replace(changed or result, call_id=call.id)
        return result


async def _called(hooks: Hooks, name: str, returns: tuple[type, ...], *arguments: object) -> Any:
    method = getattr(hooks, name)
    if getattr(method, "__func__", None) is getattr(Hooks, name):
        return None
    value = await call_off_loop(partial(method, *arguments))
    if value is not None and not isinstance(value, returns):
        allowed = ", ".join(kind.__name__ for kind in returns)
        raise ConfigurationError(
            f"{type(hooks).__name__}.{name} returned a {type(value).__name__}. Return {allowed} or None."
        )
    return value
