"""The journal that a run starts from: a new one, a result's, or the one in its store."""

import inspect
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from typing import TypeAlias

from truestop.core.errors import ConfigurationError, RunConflictError
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.serial import as_data
from truestop.prompts.request import Request
from truestop.react import notices
from truestop.react.decisions import (
    Decisions,
    approved_ids,
    denials,
    entry_for,
)
from truestop.react.hooks import Approve
from truestop.react.inner_calls import InnerAgent
from truestop.react.journal.conversation import is_from_the_user, says_something
from truestop.react.journal.entries import (
    VERSION,
    Decided,
    Entry,
    Opened,
    Outcome,
    Queued,
    Replaced,
    Resumed,
    Retyped,
    Settled,
    Started,
    Told,
)
from truestop.react.journal.journal import Journal, now
from truestop.react.journal.outputs import live_output
from truestop.react.journal.saving import are_the_same_fact
from truestop.react.journal.state import RunState
from truestop.react.result import RunResult
from truestop.tools.tool import Tool

USUALLY_RETRIED = (Outcome.FAILED,)

# These stopped work that was going well, so another try goes on with it.
_INTERRUPTED = (Outcome.CANCELLED, Outcome.FAILED, Outcome.OVER_BUDGET)
# After these the model has had its say, so the same words from the user are a new turn.
_ANSWERED = (Outcome.COMPLETED, Outcome.UNCONFIRMED, Outcome.STALLED, Outcome.REFUSED)


@dataclass(frozen=True, slots=True)
class Start:
    """What `run()` was given. With a store that has this id, the stored run goes on, or gives its ending again.

    Attributes:
        retry: The outcomes after which a stored run gets another try.
    """

    run_id: str
    template: Request
    retry: Collection[Outcome] = USUALLY_RETRIED

    @classmethod
    def of(cls, request: Request, run_id: str | None, retry: Collection[Outcome] = USUALLY_RETRIED) -> "Start":
        checked_prompt(request.messages)
        if run_id is None:
            return cls(os.urandom(16).hex(), request)
        return cls(checked_id(run_id), request, retry)

    def journal(self, stored: RunState | None = None) -> Journal:
        """Return the journal to go on with, given what the store has."""
        prompt = self.template.messages
        output_name = _output_name(self.template)
        if stored is None:
            state = RunState(Opened(VERSION, self.run_id, prompt, output_name, at=now()))
            _refuse_calls_that_await_approval(state.calls.open, self.template.tools)
            return Journal(state)
        is_the_same_type = stored.opened.output_name == stored.output_name == output_name
        if not (is_the_same_type and _say_the_same(stored.opened.messages, prompt)):
            raise ConfigurationError(
                f"The store has a run {self.run_id!r} with another prompt or output type. Use another run_id, or "
                "in a batch another key. Or add a turn to that run with resume(run_id, prompt=...)."
            )
        return _once_more(stored, self.template, self.retry)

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
        self._check_that_it_can_go_on(state)
        return self.going_on_from(state, is_repeated=self._repeats_the_last_turn(state))

    def going_on_from(self, state: RunState, *, is_repeated: bool, replaces: str = "") -> Journal:
        """Return the journal with the decisions, and with the prompt unless it only repeats the last one."""
        prompt = self.template.messages
        decisions = self._decisions_that_count(state, is_repeated=is_repeated)
        # Whoever cancelled was told that these calls did not run, and a new prompt may be their reason.
        was_cancelled = state.ending is not None and state.ending.outcome is Outcome.CANCELLED
        void = approved_ids(state) - decisions.keys() if was_cancelled else set()
        journal = Journal(state)
        journal.record(Resumed())
        for full_id, decision in decisions.items():
            journal.record(entry_for(full_id, decision, state, self.template))
        if replaces:
            journal.record(Replaced(replaces))
        if prompt and not is_repeated:
            journal.record(*denials(state, void), Queued(checked_prompt(prompt)))
        output_name = _output_name(self.template)
        if output_name != state.output_name:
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
        waiting = {full_id for full_id, (run, call) in state.open_calls_by_id().items() if call.id in run.calls.held}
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
        if not has_prompt:
            _require_output_type(state, self.template)

    def _latest(self, stored: RunState | None) -> RunState:
        """Return the state to go on from. That is the store's, unless it failed before it had all of the result."""
        if self.result is None:
            if stored is None:
                raise ConfigurationError(f"The store has no run {self.run_id!r}. store.list() gives the ids.")
            return stored
        own = self.result.journal
        if stored and not all(map(are_the_same_fact, own, stored.entries)):
            raise RunConflictError(
                f"The run {self.run_id!r} has gone on differently in the store. Resume it by its id."
            )
        # A result that has completed holds no live value that its run still needs.
        is_as_good = stored and len(stored.entries) == len(own) and self.result.outcome is Outcome.COMPLETED
        if stored and (is_as_good or len(stored.entries) > len(own)):
            return stored
        return RunState.of(own)


class Say:
    """What `start()` was given: a message, decisions, or neither.

    Attributes:
        message_id: That of the user's message, or "" if it has none yet.
    """

    def __init__(
        self, run_id: str, template: Request, decisions: Decisions, message_id: str | None, replaces: str | None
    ) -> None:
        self.run_id = checked_id(run_id)
        self._decisions = decisions
        self._replaces = "" if replaces is None else checked_id(replaces, "replaces")
        self.template = template if message_id is None else _with_message_id(template, message_id)
        self._message = next(filter(is_from_the_user, self.template.messages), None)
        self.message_id = message_id or ""

    def is_known_to(self, state: RunState) -> bool:
        """Return True if the run has had this very message, or raise if it has had another under its id."""
        known = state.said.get(self.message_id)
        if known is None or self._message is None or self.message_id == self._replaces:
            return False
        if not _say_the_same([known], [self._message]):
            raise ConfigurationError(
                f"The conversation has another message with the id {self.message_id!r}. Give this one an id of its "
                f"own, or edit that one with replaces={self.message_id!r}."
            )
        return True

    def journal(self, stored: RunState | None = None) -> Journal:
        """Return the journal to go on with, given what the store has."""
        template = self.template
        if stored is None and template.messages and not (self._replaces or self._decisions):
            return Start(self.run_id, template).journal()
        if stored and self.is_known_to(stored):
            is_the_latest = any(message.id == self.message_id for message in stored.prompt)
            return _once_more(stored, template) if is_the_latest or not stored.ending else Journal(stored)
        if stored and self._replaces:
            replaced = self._replaced_in(stored)
            template = replace(template, messages=template.messages or (replace(replaced, refused=None),))
        resume = Resume(self.run_id, template, None, self._decisions)
        if stored and template.messages:
            return resume.going_on_from(stored, is_repeated=False, replaces=self._replaces)
        return resume.journal(stored)

    def answered_in(self, state: RunState) -> list[tuple[ToolCall, ToolResult]]:
        return []  # A follower is told of these from the journal.

    def _replaced_in(self, state: RunState) -> Message:
        for message in reversed([*state.conversation.messages, *state.inbox]):
            if message.id == self._replaces and is_from_the_user(message):
                return message
        raise ConfigurationError(
            f"The conversation has no message from the user with the id {self._replaces!r}. The ids are those of "
            "result.transcript."
        )


Opening: TypeAlias = Start | Resume | Say


def checked_id(given: object, name: str = "run_id") -> str:
    if not isinstance(given, str) or not given.strip():
        raise ConfigurationError(f"{name} takes a string that is not empty, not {given!r}.")
    return given


def checked_prompt(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """Return the messages, or raise if they say nothing beside a system prompt."""
    if not any(message.role != "system" and says_something(message) for message in messages):
        raise ConfigurationError("The prompt is empty. Give the model at least one user message.")
    return messages


def _with_message_id(template: Request, message_id: str) -> Request:
    """Return the template with this id on the user's first message."""
    messages = list(template.messages)
    for position, message in enumerate(messages):
        if is_from_the_user(message):
            messages[position] = replace(message, id=checked_id(message_id, "message_id"))
            return replace(template, messages=tuple(messages))
    raise ConfigurationError("message_id names the user's message, so it needs a prompt that has one.")


def _once_more(stored: RunState, template: Request, retry: Collection[Outcome] = USUALLY_RETRIED) -> Journal:
    """Return the journal for a request that is made again. It stands, unless it was cut short or is to be retried."""
    journal = Journal(stored)
    ending = stored.ending
    if ending and ending.outcome is not Outcome.CANCELLED and ending.outcome not in retry:
        stored.ending = replace(ending, output=live_output(ending.output, stored, template))
        return journal
    _require_output_type(stored, template)
    journal.record(Resumed())
    if ending and ending.outcome not in _INTERRUPTED:
        journal.record(*_another_try(stored))
    return journal


def _another_try(state: RunState) -> list[Entry]:
    """Return the entries that ask the latest prompt from the start, unless that would undo work or a decision."""
    prompt = list(dropwhile(lambda message: not is_from_the_user(message), state.prompt))
    turn = state.entries[state.turn_start[0] :]
    if prompt and not any(isinstance(entry, (Started, Decided, Settled)) for entry in turn):
        return [Replaced(prompt[0].id), Queued(tuple(prompt))]
    has_a_bad_answer = state.reply is None and state.conversation.text and not state.conversation.cut_text
    if has_a_bad_answer:
        return [Told(notices.ANOTHER_TRY, rejects=True)]
    return []


def _require_output_type(state: RunState, template: Request) -> None:
    if state.output_name and not template.output:
        raise ConfigurationError(f"This run was started with output={state.output_name}. Pass that here too.")


def _output_name(template: Request) -> str | None:
    return template.output.name if template.output else None


def _say_the_same(one: Sequence[Message], other: Sequence[Message]) -> bool:
    """Return True if the messages have the same roles and content, whether or not either has been saved."""

    def said(messages: Sequence[Message]) -> object:
        return as_data([(message.role, message.content) for message in messages], compact=True)

    return len(one) == len(other) and said(one) == said(other)


def _refuse_calls_that_await_approval(calls: Sequence[ToolCall], tools: Sequence[Tool]) -> None:
    """Raise for an open call that a person may have been asked about. It would be skipped, and the question lost."""
    for call in calls:
        if any(tool.name == call.name and _may_need_approval(tool, call) for tool in tools):
            raise ConfigurationError(
                f"The call to {call.name} in these messages awaits approval. Use "
                "executor.resume(result, {call.id: True or False}), or resume(result, prompt=...) to move on."
            )


def _may_need_approval(tool: Tool, call: ToolCall) -> bool:
    """Return True unless the call plainly needs none. An async or failing predicate and an inner run may."""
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
