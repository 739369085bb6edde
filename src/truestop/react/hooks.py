"""Shaping a run while it runs: hooks, the decisions that they and people make on calls, and how a run calls them."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from truestop.bridge import ThreadedCalls, call_off_loop
from truestop.core.errors import ConfigurationError
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ToolCall, ToolResult, copy_of
from truestop.prompts.request import Request
from truestop.prompts.settings import checked_settings
from truestop.react.config import ReActConfig
from truestop.react.journal.journal import Journal
from truestop.tools.context import RunContext
from truestop.tools.tool import runnable_tools

_HOOK_NAMES = ("before_request", "before_tool", "after_tool")


@dataclass(frozen=True, slots=True)
class Approve:
    """Lets a call run. Any `arguments` take the place of all the model's, and the model is told of the change."""

    arguments: Json | None = None


@dataclass(frozen=True, slots=True)
class Deny:
    """Keeps a call from running. The model is told the `reason`."""

    reason: str = ""


Decision: TypeAlias = Approve | Deny | bool


class Hooks:
    """Subclass it, and override any of the methods, as sync or async. Returning None changes nothing.

    A hook sees only whole, valid calls, and cannot make a cut one run. If it raises, the run ends with that error.
    """

    def __init_subclass__(cls) -> None:
        """Refuse a method that is nearly a hook's name. A rule under a wrong name would let every call through."""
        from difflib import get_close_matches

        for name in vars(cls):
            if name in _HOOK_NAMES or not name.startswith(("before", "after")):
                continue
            meant = get_close_matches(name, _HOOK_NAMES, n=1, cutoff=0.75)
            if meant:
                raise ConfigurationError(
                    f"{cls.__name__}.{name} is no hook, and would never be called. Did you mean {meant[0]}?"
                )

    def before_request(self, context: RunContext[Any], request: Request) -> Request | Awaitable[Request | None] | None:
        """Return the request to send in this one's place. A tool that it takes out does not run."""
        return None

    def before_tool(self, context: RunContext[Any], call: ToolCall) -> Decision | Awaitable[Decision | None] | None:
        """Decide on a call. Any `Deny` wins, and an `Approve` stands in for a person's. True is only no objection."""
        return None

    def after_tool(
        self, context: RunContext[Any], call: ToolCall, result: ToolResult
    ) -> ToolResult | Awaitable[ToolResult | None] | None:
        """Return the result that the model gets, and that is saved, in this one's place."""
        return None


@dataclass(frozen=True, slots=True)
class RunScope:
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

    def until(self, deadline: float | None) -> "RunScope":
        """Return this scope, with the deadline if that comes before its own."""
        if deadline is None:
            return self
        return replace(self, give_up_at=min(deadline, self.give_up_at or deadline))

    def context(self, call_id: str = "") -> RunContext[object]:
        state = self.journal.state
        return RunContext(self.deps, state.opened.run_id, call_id, state.step, state.usage)

    async def before_request(self, request: Request) -> Request:
        """Return the request as all the hooks, in turn, have changed it."""
        for hooks in self.hooks:
            # Each request gets its own settings, in case a hook changes them in place.
            request = replace(request, settings=request.settings.copy())
            changed = await _called(hooks, "before_request", (Request,), self.context(), request)
            request = changed or request
            request = replace(request, tools=runnable_tools(request.tools), settings=checked_settings(request.settings))
        return request

    async def before_tool(self, hooks: Hooks, call: ToolCall) -> Approve | Deny | None:
        """Return one hook's decision on the call, or None if it has no objection."""
        shown = copy_of(call)  # The history keeps the model's own arguments.
        decision = await _called(hooks, "before_tool", (Approve, Deny, bool), self.context(call.id), shown)
        if decision is False:
            return Deny()
        if isinstance(decision, (Approve, Deny)):
            return decision
        return None  # Also for True: a rule such as `call.name != "rm"` must not stand in for a person.

    async def after_tool(self, call: ToolCall, result: ToolResult) -> ToolResult:
        """Return the result as all the hooks, in turn, have changed it."""
        for hooks in self.hooks:
            shown = copy_of(call)
            changed = await _called(hooks, "after_tool", (ToolResult,), self.context(call.id), shown, result)
            result = replace(changed or result, call_id=call.id)
        return result


async def _called(hooks: Hooks, name: str, returns: tuple[type, ...], *arguments: object) -> Any:
    """Call the hook of this name, if it is overridden, and check that it returns one of these types or None."""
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
