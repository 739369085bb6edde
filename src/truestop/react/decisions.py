"""Turning what a person decided on calls into entries, each in the run that the call belongs to."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from typing import TypeAlias

from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.react.hooks import Approve, Decision, Deny
from truestop.react.inner_calls import InnerAgent
from truestop.react.journal.calls import with_arguments
from truestop.react.journal.entries import (
    Decided,
    Entry,
    Inner,
    Settled,
)
from truestop.react.journal.state import RunState
from truestop.tools.tool import Tool

Decisions: TypeAlias = Mapping[str, Decision | ToolResult]


def entry_for(full_id: str, decision: Decision | ToolResult, state: RunState, template: Request) -> Entry:
    """Return the entry for one decision, or raise `ConfigurationError` if it cannot be carried out."""
    pending = state.open_calls_by_id()
    if isinstance(decision, ToolResult) and (full_id in pending or full_id in state.doubts.calls):
        if decision.call_id != full_id:
            raise ConfigurationError(f"The result for {full_id!r} has the id {decision.call_id!r}. Use the same id.")
        return Settled(decision)
    if full_id in pending:
        run, call = pending[full_id]
        return _seen_from_outside(_decided(call, decision, run, template), run)
    if full_id in state.doubts.calls:
        raise ConfigurationError(
            f"The call {full_id!r} is in doubt, and does not run again. Give its true result as "
            f"ToolResult({full_id!r}, ...), or decide on a repeat in pending_calls."
        )
    if state.has_dealt_with(full_id, is_a_result=False):
        raise ConfigurationError(
            f"No pending call has the id {full_id!r}, since that call has had its answer. To go on, leave it out."
        )
    message = f"No pending call has the id {full_id!r}. The pending ids are: {list(pending)}."
    if state.doubts.calls:
        message += f" Those in doubt are: {list(state.doubts.calls)}."
    raise ConfigurationError(message)


def denials(run: RunState, void: Set[str]) -> Iterator[Entry]:
    """Yield a denial of each call that has no decision, and of each inner run in which nothing is approved.

    Args:
        void: The full ids of the calls whose approval no longer counts.
    """
    for call in run.calls.runnable:
        inner = run.inner_runs.get(call.id)
        if inner and _has_an_approved_call(inner, void):
            yield from denials(inner, void)
        elif inner or call.id not in run.calls.decisions or run.full_id(call.id) in void:
            yield _seen_from_outside(Decided(call.id, False), run)


def approved_ids(state: RunState) -> set[str]:
    """Return the full ids of the calls that are approved and have not started."""
    approved = set()
    for full_id, (run, call) in state.open_calls_by_id().items():
        decision = run.calls.decisions.get(call.id)
        if decision and decision.is_approved and not run.calls.latest_start(call):
            approved.add(full_id)
    return approved


def _has_an_approved_call(inner: RunState, void: Set[str]) -> bool:
    return inner.ending is None and bool(approved_ids(inner) - void)


def _decided(call: ToolCall, decision: object, run: RunState, template: Request) -> Decided:
    match decision:
        case False:
            return Decided(call.id, False)
        case Deny():
            return Decided(call.id, False, str(decision.reason))
        case True | Approve(arguments=None):
            _require_tool(call, run, template)
            return Decided(call.id, True)
        case Approve(arguments=dict(arguments)):
            edit = _checked_edit(call, arguments, _require_tool(call, run, template))
            is_as_shown = edit == run.calls.held.get(call.id)  # A hook must not make its edit a second time.
            return Decided(call.id, True, arguments=None if is_as_shown else edit)
    raise ConfigurationError(
        f"The decision on {run.full_id(call.id)!r} is {decision!r}. It must be True or False, Approve(...), Deny(...) "
        "or a ToolResult."
    )


def _checked_edit(call: ToolCall, arguments: Json, tool: Tool | None) -> Json | None:
    edited = with_arguments(call, arguments)
    try:
        if tool:
            tool.validate(edited)
    except ValueError as problem:
        raise ConfigurationError(f"The edited arguments for {call.name} are invalid: {problem}") from None
    return edited.arguments


def _require_tool(call: ToolCall, run: RunState, template: Request) -> Tool | None:
    """Return the call's tool, or None if only a hook has it. Raise `ConfigurationError` if nobody does."""
    if run.outer:
        agent = _require_tool(run.outer.calls.by_id[run.outer_call_id], run.outer, template)
        if agent is None or not isinstance(agent.function, InnerAgent):
            return None
        template = replace(template, tools=agent.function.template.tools)
    if run.reply and call.name in run.reply.supplied:
        return None
    for tool in template.tools:
        if tool.name == call.name:
            return tool
    raise ConfigurationError(
        f"The call to {call.name} is approved, but there is no such tool. Pass the run's tools= again."
    )


def _seen_from_outside(entry: Entry, run: RunState) -> Entry:
    """Return an entry of this run as the outermost run records it."""
    while run.outer:
        entry = Inner(run.outer_call_id, entry)
        run = run.outer
    return entry
