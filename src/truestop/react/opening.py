"""Turning what a person decided on calls into entries, each in the run that the call belongs to.

The journal that a run starts from: a new one, a result's, or the one in its store.
"""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias
from uuid import uuid4

from truestop.core.errors import ConfigurationError, RunConflictError
from truestop.core.messages import Message
from truestop.core.parts import Json, Text, ToolCall, ToolResult
from truestop.core.serial import as_data
from truestop.prompts.request import Request
from truestop.react.hooks import Approve, Decision, Deny
from truestop.react.inner_calls import InnerAgent
from truestop.react.inner_runs import InnerExecutor
from truestop.react.journal.calls import with_arguments
from truestop.react.journal.entries import (
    VERSION,
    Decided,
    Entry,
    Inner,
    Opened,
    Outcome,
    Queued,
    Resumed,
    Retyped,
    Settled,
)
from truestop.react.journal.journal import Journal, now
from truestop.react.journal.outputs import live_output
from truestop.react.journal.saving import are_the_same_fact
from truestop.react.journal.state import RunState
from truestop.react.result import RunResult
from truestop.tools.tool import Tool

# After these the model has had its say, so the same words from the user are a new turn.
_ANSWERED = (Outcome.COMPLETED, Outcome.UNCONFIRMED, Outcome.STALLED, Outcome.REFUSED)

Decisions: TypeAlias = Mapping[str, Decision | ToolResult]


def entry_for(full_id: str, decision: Decision | ToolResult, state: RunState, template: Request) -> Entry:
    """Return the entry for one decision, or raise `ConfigurationError` if it cannot be carried out."""
    pending = state.open_calls()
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
    in_doubt = f" Those in doubt are: {list(state.doubts.calls)}." if state.doubts.calls else ""
    raise ConfigurationError(f"No pending call has the id {full_id!r}. The pending ids are: {list(pending)}.{in_doubt}")


def denials(run: RunState) -> Iterator[Entry]:
    """Yield a denial of each call that has no decision, and of each inner run in which nothing is approved."""
    for call in run.calls.runnable:
        inner = run.inner_runs.get(call.id)
        if inner and _has_an_approved_call(inner):
            yield from denials(inner)
        elif inner or call.id not in run.calls.decisions:
            yield _seen_from_outside(Decided(call.id, False), run)


def _has_an_approved_call(inner: RunState) -> bool:
    for run, call in inner.open_calls().values():
        decision = run.calls.decisions.get(call.id)
        if decision and decision.is_approved and not run.calls.latest_start(call):
            return inner.ending is None
    return False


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
        if agent is None or not isinstance(agent.function, InnerExecutor):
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


@dataclass(frozen=True, slots=True)
class Start:
    """What `run()` was given. With a store that has this id, the stored run goes on, or gives its ending again."""

    run_id: str
    template: Request

    @classmethod
    def of(cls, request: Request, run_id: str | None) -> "Start":
        checked_prompt(request.messages)
        return cls(uuid4().hex if run_id is None else checked_id(run_id), request)

    def journal(self, stored: RunState | None = None) -> Journal:
        """Return the journal to go on with, given what the store has."""
        prompt, output_name = self.template.messages, _output_name(self.template)
        if stored is None:
            state = RunState(Opened(VERSION, self.run_id, prompt, output_name, at=now()))
            _refuse_calls_that_await_approval(state.calls.open, self.template.tools)
            return Journal(state)
        is_the_same_type = stored.opened.output_name == stored.output_name == output_name
        if not (is_the_same_type and _say_the_same(stored.opened.messages, prompt)):
            raise ConfigurationError(
                f"The store has a run {self.run_id!r} with another prompt or output type. Use another run_id, or "
                "add a turn to that run with resume(run_id, prompt=...)."
            )
        journal = Journal(stored)
        if stored.ending is None or stored.ending.outcome in (Outcome.CANCELLED, Outcome.FAILED):
            journal.record(Resumed())
        else:
            stored.ending = replace(stored.ending, output=live_output(stored.ending.output, stored, self.template))
        return journal

    def answered_in(self, state: RunState) -> list[tuple[ToolCall, ToolResult]]:
        return []


@dataclass(frozen=True, slots=True)
class Resume:
    """What `resume()` was given. The template's messages are the new prompt, if there is one."""

    run_id: str
    template: Request
    result: RunResult | None
    decisions: Decisions

    def journal(self, stored: RunState | None = None) -> Journal:
        """Return the journal to go on with, given what the store has."""
        state = self._latest(stored)
        prompt = self.template.messages
        self._check_that_it_can_go_on(state)
        is_repeated = self._repeats_the_last_turn(state)
        decisions = self._decisions_that_count(state, is_repeated=is_repeated)
        journal = Journal(state)
        journal.record(Resumed())
        for full_id, decision in decisions.items():
            journal.record(entry_for(full_id, decision, state, self.template))
        if prompt and not is_repeated:
            journal.record(*denials(state), Queued(checked_prompt(prompt)))
        if (output_name := _output_name(self.template)) != state.output_name:
            journal.record(Retyped(output_name))
        return journal

    def answered_in(self, state: RunState) -> list[tuple[ToolCall, ToolResult]]:
        """Return each call of the latest reply that was answered with a given result, and that result."""
        calls = state.calls
        given = [(full_id, result) for full_id, result in self.decisions.items() if isinstance(result, ToolResult)]
        return [(calls.by_id[full_id], result) for full_id, result in given if calls.results.get(full_id) == result]

    def _repeats_the_last_turn(self, state: RunState) -> bool:
        """Return True if the prompt is that of a turn which is unfinished.

        Raises:
            RunConflictError: The prompt has had its answer since the given result.
        """
        prompt = self.template.messages
        if not _say_the_same(state.prompt[-len(prompt) :], prompt):
            return False
        if state.ending is None or state.ending.outcome not in _ANSWERED:
            return True
        unseen = state.entries[len(self.result.journal) :] if self.result else []
        if any(isinstance(entry, Queued) and not entry.is_steering for entry in unseen):
            raise RunConflictError(
                f"The run {self.run_id!r} has answered this prompt since that result. Read the answer with "
                "store.load(), or resume the run by its id to say the same again."
            )
        return False

    def _decisions_that_count(self, state: RunState, *, is_repeated: bool) -> Decisions:
        """Return the decisions, without those that were made before the run came to where it is now."""
        decisions = dict(self.decisions)
        if is_repeated:
            decisions = {
                full_id: decision
                for full_id, decision in decisions.items()
                if not state.has_dealt_with(full_id, is_a_result=isinstance(decision, ToolResult))
            }
        is_a_second_try = len(decisions) < len(self.decisions)
        seen = {call.id for call in self.result.calls_in_doubt} if self.result else state.doubts.calls.keys()
        if not (is_a_second_try or state.doubts.calls.keys() - seen):
            return decisions
        # Their maker could not see the latest doubts, so a call that waits must be approved anew.
        waiting = {full_id for full_id, (run, call) in state.open_calls().items() if call.id in run.calls.held}
        return {
            full_id: decision
            for full_id, decision in decisions.items()
            if not (full_id in waiting and (decision is True or isinstance(decision, Approve)))
        }

    def _check_that_it_can_go_on(self, state: RunState) -> None:
        has_prompt = bool(self.template.messages)
        if state.ending and state.ending.outcome is Outcome.COMPLETED:
            only_settles = self.decisions.keys() <= state.doubts.calls.keys()
            if not (only_settles and (has_prompt or self.decisions)):
                raise ConfigurationError("This run has completed. To add a turn, call resume(result, prompt='more').")
        if state.output_name and not self.template.output and not has_prompt:
            raise ConfigurationError(f"This run was started with output={state.output_name}. Pass that here too.")

    def _latest(self, stored: RunState | None) -> RunState:
        """The store knows best, unless it failed before it had all that the result has."""
        if self.result is None:
            if stored is None:
                raise ConfigurationError(f"The store has no run {self.run_id!r}. store.list() gives the ids.")
            return stored
        own = self.result.journal
        if stored and not all(map(are_the_same_fact, own, stored.entries)):
            raise RunConflictError(
                f"The run {self.run_id!r} has gone on differently in the store. Resume it by its id."
            )
        return stored if stored and len(stored.entries) > len(own) else RunState.of(own)


Opening: TypeAlias = Start | Resume


def checked_id(run_id: object) -> str:
    if not isinstance(run_id, str) or not run_id.strip():
        raise ConfigurationError(f"run_id takes a string that is not empty, not {run_id!r}.")
    return run_id


def checked_prompt(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    parts = (part for message in messages if message.role != "system" for part in message.content)
    if not any(not isinstance(part, Text) or part.text.strip() for part in parts):
        raise ConfigurationError("The prompt is empty. Give the model at least one user message.")
    return messages


def _output_name(template: Request) -> str | None:
    return template.output.name if template.output else None


def _say_the_same(one: Sequence[Message], other: Sequence[Message]) -> bool:
    """Return True if the messages have the same roles and content, whether or not either has been saved."""

    def said(messages: Sequence[Message]) -> object:
        return as_data([(message.role, message.content) for message in messages], compact=True)

    return len(one) == len(other) and said(one) == said(other)


def _refuse_calls_that_await_approval(calls: Sequence[ToolCall], tools: Sequence[Tool]) -> None:
    """Open calls in a given history never run. Closing one that a person was asked about would hide the question."""
    for call in calls:
        if any(tool.name == call.name and _may_need_approval(tool, call) for tool in tools):
            raise ConfigurationError(
                f"The call to {call.name} in these messages awaits approval. Use "
                "executor.resume(result, {call.id: True or False}), or resume(result, prompt=...) to move on."
            )


def _may_need_approval(tool: Tool, call: ToolCall) -> bool:
    """A predicate is asked at once, so one that is async or raises counts as a yes. So does an inner run."""
    if isinstance(tool.function, InnerAgent):
        return True
    try:
        arguments = tool.validate(call)
    except ValueError:
        return False
    with suppress(Exception):
        if callable(tool.needs_approval) and not inspect.iscoroutinefunction(tool.needs_approval):
            return bool(tool.needs_approval(arguments))
    return bool(tool.needs_approval)
