"""Where a run stands. It is a fold of the journal, and nothing but `apply` changes it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import ClassVar, assert_never

from truestop.core.events import Event
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.refusals import Refusals
from truestop.core.response import ChatResponse, FinishedReason, Usage, unfinished_as
from truestop.react import notices
from truestop.react.journal import entries
from truestop.react.journal.calls import Calls, Doubts, Effect, Pieces, Progress, as_recorded
from truestop.react.journal.conversation import Conversation, is_from_the_user, open_calls, says_something
from truestop.react.journal.deeds import Deed, Deeds
from truestop.react.journal.entries import Entry, Outcome, RecoveryKind, Use, Way, innermost

# These endings came before the latest reply was dealt with, so a run that goes on starts with that reply.
_CUT_SHORT = (Outcome.AWAITING_APPROVAL, Outcome.CANCELLED, Outcome.FAILED, Outcome.MAX_ITERS, Outcome.OVER_BUDGET)


@dataclass(frozen=True, slots=True)
class Recovery(Event):
    """The executor asks the model again, because of response number `step` (from 1)."""

    kind: RecoveryKind
    cause: str
    step: int

    type: ClassVar = "recovery"


@dataclass(frozen=True, slots=True)
class SkippedCall(Event):
    """A call in response number `step` (from 1) did not run."""

    call: ToolCall
    cause: str
    step: int

    type: ClassVar = "skipped_call"


@dataclass(frozen=True, slots=True)
class FailedCall:
    """A call in response number `step` (from 1) was started, and gave the model an error."""

    call: ToolCall
    cause: str
    step: int


class RunState:
    """All that follows from a journal.

    An inner run has a state of its own inside the outer one's. Seen from outside, each of its calls has a full id: that
    of the call which started the inner run, a slash, and its own.

    Attributes:
        reply: The latest response, while what follows from it is still open.
        latest_kept: The latest response that joined the conversation.
        calls: The calls of `reply`.
        inner_runs: For each of those calls that is open and has begun an inner run, that run.
        rejection: Why the answer in that reply was not accepted, if it was not.
        prompt: What the user began the latest turn with.
        turn_start: Where in the journal that turn begins, and how many steps came before it.
        said: Every message that the user has given, by id. Those that were replaced stay.
        inbox: What the model is still to be sent: the user's messages, and results that settled a doubt.
        has_new_prompt: Whether the user has said more since the last kept reply, which the model may answer in
            place of continuing a cut text.
        max_tokens: The output limit that recoveries have raised the run to.
        refusals: What each model's server has refused in this run, by spec.
        free_steps: Those after which the limit was doubled for another try at the whole reply. That spends no retry.
        abandoned: Why each way that has failed since `last_working_step` did so.
        is_wrapping_up: Whether the model has been asked for its final answer, since `max_iters` is reached.
        first_step: The responses up to here do not count toward `max_iters`.
        last_working_step: The latest step in which a tool ran and no call was cut, or else `first_step`.
    """

    def __init__(self, opened: entries.Opened, outer: "RunState | None" = None, call_id: str = "") -> None:
        self.entries: list[Entry] = [opened]
        self.opened = opened
        self.outer = outer
        self.outer_call_id = call_id
        self.doubts: Doubts = Doubts()
        self._id_prefix: str = ""
        self._inherited_doubts: dict[str, ToolCall] = {}
        if outer:
            self.doubts = outer.doubts
            self._id_prefix = f"{outer.full_id(call_id)}/"
            # Its task may be a second try at one of these, and its model never hears how they were settled.
            self._inherited_doubts = outer.binding_doubts()
        self.output_name = opened.output_name
        self.said: dict[str, Message] = {}
        self._ids_made = 0
        self.prompt = self._named(opened.messages)
        self.turn_start = (0, 0)
        self.conversation = Conversation(self.doubts.take_from(self.prompt, 0))
        self.system = ""
        self.tools: tuple[Json, ...] = ()
        self.responses: list[ChatResponse] = []
        self.recoveries: list[Recovery] = []
        self.skipped_calls: list[SkippedCall] = []
        self.failed_calls: list[FailedCall] = []
        self.inbox: list[Message] = []
        self.usage = Usage()
        self.reply: entries.Responded | None = None
        self.latest_kept: entries.Responded | None = None
        self.calls = Calls()
        self.calls.take(open_calls(opened.messages))
        self.inner_runs: dict[str, RunState] = {}
        self.rejection: entries.Rejected | None = None
        self.ending: entries.Ended | None = None
        self.has_called = False
        self.has_just_compacted = False
        self.has_new_prompt = False
        self.is_wrapping_up = False
        self._effects: list[Effect] = []
        self._deeds = Deeds(self.doubts)
        self._is_prompt_unanswered = _ends_with_the_user(opened.messages)
        self._had_completed = False
        self._rejected_text = ""
        self.first_step = 0
        self.last_working_step = 0
        self.max_tokens: int | None = None
        self.refusals: dict[str, Refusals] = {}
        self.free_steps: set[int] = set()
        self.abandoned: dict[Way, str] = {}
        self.progress = Progress()

    @classmethod
    def of(cls, journal: Iterable[Entry]) -> "RunState":
        """Fold the entries. Raise `ValueError` or `LookupError` if no run could have made them."""
        rest = iter(journal)
        opened = next(rest, None)
        if not isinstance(opened, entries.Opened):
            raise ValueError("it does not begin with its prompt")
        state = cls(opened)
        for entry in rest:
            state.apply(entry)
        return state

    @property
    def step(self) -> int:
        return len(self.responses)

    @property
    def step_of_calls(self) -> int:
        """The step of the reply that `calls` are in. Later ones may have brought pieces of its last call."""
        if self.calls.pieces:
            return self.calls.pieces.step
        return self.step

    @property
    def text(self) -> str:
        """The latest turn's answer."""
        if self._is_prompt_unanswered:
            return ""
        if self.rejection:
            return self._rejected_text
        return self.conversation.text

    @property
    def awaits_approval(self) -> bool:
        return self.ending is not None and self.ending.outcome is Outcome.AWAITING_APPROVAL

    @property
    def has_a_prompt_waiting(self) -> bool:
        """Whether the user has begun a new turn, which waits for the calls of the last one."""
        return any(message is self.prompt[-1] for message in self.inbox)

    @property
    def has_been_moved_on_from(self) -> bool:
        """Whether such a prompt came with no approval, so that its sender waits for no question about a call."""
        if self.outer:
            return self.outer.has_been_moved_on_from
        if not self.has_a_prompt_waiting:
            return False
        before = reversed(self.entries[: self.turn_start[0]])
        given_with_it = map(innermost, takewhile(lambda entry: not isinstance(entry, entries.Resumed), before))
        return not any(isinstance(entry, entries.Decided) and entry.is_approved for entry in given_with_it)

    @property
    def has_taken_effect(self) -> bool:
        """Whether this inner run has started a tool that may not safely run twice."""
        return any(not effect.is_idempotent for effect in self.effects())

    def recoveries_since(self, step: int, kind: RecoveryKind) -> list[Recovery]:
        """Return the recoveries of this kind that came after that step."""
        recent = takewhile(lambda recovery: recovery.step > step, reversed(self.recoveries))
        return [recovery for recovery in recent if recovery.kind is kind]

    def full_id(self, call_id: str) -> str:
        return self._id_prefix + call_id

    def live_runs(self) -> Iterator["RunState"]:
        """Yield this run, and every run inside it that can go on."""
        yield self
        for inner in self.inner_runs.values():
            if inner.ending is None or inner.awaits_approval:
                yield from inner.live_runs()

    def open_calls_by_id(self) -> dict[str, tuple["RunState", ToolCall]]:
        """Return each whole call with no result, here or in an inner run, by full id and with its run."""
        found = {}
        for run in self.live_runs():
            for call in run.calls.open:
                if not call.truncated:
                    found[run.full_id(call.id)] = (run, call)
        return found

    def has_dealt_with(self, full_id: str, *, is_a_result: bool) -> bool:
        """Return True if the run has had this call, and is past the need for a decision or a result for it."""
        is_awaited = full_id in self.open_calls_by_id() or (is_a_result and full_id in self.doubts.calls)
        return not is_awaited and any(f"{full_id}/".startswith(f"{known}/") for known in self.conversation.call_ids)

    def pending_calls(self) -> Iterator[ToolCall]:
        """Yield the open calls as a person is shown them. An inner run's stand in place of the call that began it."""
        for call in self.calls.open:
            if call.id in self.inner_runs:
                yield from self.inner_runs[call.id].pending_calls()
            elif not call.truncated:
                yield replace(as_recorded(call, self.calls.held.get(call.id)), id=self.full_id(call.id))

    def ids_to_decide(self) -> set[str]:
        """Return the full ids of the pending calls that need a decision."""
        return {run.full_id(call_id) for run in self.live_runs() for call_id in run.calls.undecided}

    def as_it_ran(self, call: ToolCall) -> ToolCall:
        """Return a call of the latest reply under its full id, with the arguments that it was last started on."""
        started = self.calls.latest_start(call)
        return replace(as_recorded(call, started.arguments if started else None), id=self.full_id(call.id))

    def effects(self) -> list[Effect]:
        """Return every call that this inner run has started, or the runs inside it."""
        return self._effects + [effect for call in self.calls.open for effect in self._effects_of(call)]

    def binding_doubts(self) -> dict[str, ToolCall]:
        """Return the calls in doubt that the latest reply's calls may repeat, by full id."""
        return self._inherited_doubts | self.calls.known_doubts | self.doubts.calls

    def result_for(self, call: ToolCall) -> ToolResult:
        """Return the call's result, or else what a model should be told of it if the run never goes on."""
        if call.id in self.calls.results:
            return self.calls.results[call.id]
        if call.id in self.inner_runs:
            made = [effect.call for effect in self.inner_runs[call.id].effects()]
            told = notices.unfinished_task("It was interrupted.", made)
        elif self.calls.latest_start(call):
            told = notices.IN_DOUBT
        elif call.truncated:
            told = notices.cut_call(has_more_room=False)
        else:
            told = notices.NOT_RUN
        return ToolResult(call.id, told, is_error=True)

    def doubt_running_calls(self, doubts: Doubts) -> None:
        """Add to `doubts` each tool that has started and has no result, here or in an inner run."""
        for run, call in self.open_calls_by_id().values():
            if run.calls.latest_start(call) and call.id not in run.inner_runs:
                doubts.add(run.as_it_ran(call), self._outermost_position)

    def apply(self, entry: Entry) -> None:
        """Add the entry, and all that follows from it."""
        if self.ending and not isinstance(entry, entries.Resumed):
            raise ValueError("it goes on after its ending")
        match entry:
            case entries.Responded():
                self._respond(entry)
            case entries.Started():
                self.calls.start(entry)
            case entries.Finished():
                self._finish(entry)
            case entries.Opened():
                raise ValueError("it begins twice")
            case entries.Joined():
                self._join(entry)
            case entries.Abandoned():
                self.abandoned[entry.way] = entry.cause
            case entries.Instructed():
                self.system = entry.system
            case entries.Offered():
                self.tools = entry.tools
            case entries.Held():
                self.calls.hold(entry)
            case entries.Decided():
                self.calls.decide(entry)
            case entries.Settled():
                self._take_given_result(entry.result)
            case entries.Withdrawn():
                self.calls.starts[entry.call_id].pop()
            case entries.Skipped():
                call = self.calls.find_open(entry.call_id)
                self.skipped_calls.append(SkippedCall(call, entry.cause, self.step_of_calls))
                self._settle(ToolResult(entry.call_id, entry.told, is_error=True))
            case entries.Inner():
                self._apply_inside(entry.call_id, entry.entry)
            case entries.Spent():
                self.usage += entry.usage
            case entries.Rejected():
                self._reject(entry)
            case entries.Recovered():
                self._recover(entry)
            case entries.Told():
                self.conversation.tell(entry)
            case entries.Compacted():
                self._compact(entry)
            case entries.Queued():
                self._queue(entry)
            case entries.Replaced():
                self._replace(entry.message_id)
            case entries.Retyped():
                self.output_name = entry.output_name
            case entries.Delivered():
                self._deliver()
            case entries.Ended():
                self._end(entry)
            case entries.Resumed():
                self.doubt_running_calls(self.doubts)
                for run in list(self.live_runs()):
                    run._resume()
            case _:
                assert_never(entry)
        self.entries.append(entry)

    @property
    def _outermost_position(self) -> int:
        if self.outer:
            return self.outer._outermost_position
        return self.calls.position

    def _new_id(self) -> str:
        """Return an id for a message. Each fold of the journal makes the same ones."""
        while True:
            self._ids_made += 1
            made = f"made-{self._ids_made}"
            if made not in self.said:
                return made

    def _named(self, given: tuple[Message, ...]) -> tuple[Message, ...]:
        """Return the messages, each with an id, and note them as said."""
        self.said |= {message.id: message for message in given if message.id}
        named = tuple(message if message.id else replace(message, id=self._new_id()) for message in given)
        self.said |= {message.id: message for message in named}
        return named

    def _respond(self, entry: entries.Responded) -> None:
        response = entry.response
        is_a_piece = self.calls.is_finishing
        if not is_a_piece:
            self._require_results()
        if not 0 <= (response.cost or 0) < math.inf:
            raise ValueError(f"a response has the cost {response.cost}")
        self.responses.append(response)
        self._pay_for(response)
        if response.refusals:
            self.refusals[response.spec] = response.refusals
        if entry.use is Use.ASIDE:
            return
        self.has_just_compacted = False
        if self.calls.pieces and is_a_piece:
            self.calls.pieces.latest = entry
        else:
            self._move_on()
            self.reply = entry
        if entry.use is Use.KEPT:
            self._keep(entry)
        elif entry.use is not Use.BROKEN or not is_a_piece:  # A broken piece is asked for again.
            # A piece may have the id of the cut call, which is still open.
            left_out = _calls_left_out(entry, self.step)
            self.skipped_calls += [skipped for skipped in left_out if skipped.call.id not in self.calls.by_id]

    def _join(self, entry: entries.Joined) -> None:
        """Add a piece to the cut call. Once that is whole, the reply counts as ending as its last piece did."""
        piece = self.calls.latest_piece
        call = self.calls.join(entry, self.step)
        if piece is None:
            raise ValueError("it joins a piece that never arrived")
        if entry.is_whole:
            self.conversation.make_whole(self.calls.position, call)
            content = self.conversation.messages[self.calls.position].content
            self.reply = replace(piece, response=replace(piece.response, content=content), use=Use.KEPT)

    def _recover(self, entry: entries.Recovered) -> None:
        self.recoveries.append(Recovery(entry.kind, entry.cause, self.step))
        self.max_tokens = entry.max_tokens or self.max_tokens
        self.is_wrapping_up |= entry.kind is RecoveryKind.FINAL_ANSWER
        if entry.max_tokens and not self.conversation.cut_text:
            self.free_steps.add(self.step)
        if entry.kind is RecoveryKind.PIECE:
            self.calls.pieces = self.calls.pieces or Pieces(self.step)
            self.calls.pieces.count += 1
        if self.calls.pieces and self.calls.is_finishing:
            self.calls.pieces.latest = None
        else:
            self._move_on()

    def _compact(self, entry: entries.Compacted) -> None:
        self.recoveries.append(Recovery(RecoveryKind.COMPACTION, entry.cause, self.step))
        self.conversation.compact(entry)
        self.has_just_compacted = True
        self._forget_refused_caps()  # There is room again.

    def _forget_refused_caps(self) -> None:
        self.refusals = {spec: Refusals(refused.names) for spec, refused in self.refusals.items()}

    def _pay_for(self, response: ChatResponse) -> None:
        self.usage += response.usage
        for passed_over in response.passed_over:
            self.usage += passed_over.usage
        if self.outer:
            self.outer._pay_for(response)

    def _keep(self, entry: entries.Responded) -> None:
        response = entry.response
        self._require_results()
        self.latest_kept = entry
        self._is_prompt_unanswered = False
        if response.finished_reason is not FinishedReason.FILTERED:
            self.conversation.clear_refusals()
        if self.has_new_prompt:
            self.has_new_prompt = False
            if entry.repeated is None:
                self.conversation.forget_text()
        calls = response.tool_calls
        unfinished = unfinished_as(response)
        is_a_continuation = entry.repeated is not None and not response.is_prefilled
        if is_a_continuation and not calls and not response.answer[entry.repeated :].strip():
            unfinished = unfinished or "cut"  # The cut stands.
        message = Message("assistant", response.content, False, unfinished, entry.repeated, id=self._new_id())
        ends_the_cut_text = response.is_prefilled and not unfinished  # If only by stopping at once.
        if calls or says_something(message) or (unfinished and message.content) or ends_the_cut_text:
            self.conversation.add(message)
        self.calls.take(calls, len(self.conversation.messages) - 1)
        self.calls.known_doubts |= self.doubts.calls
        self.has_called |= bool(calls)

    def _apply_inside(self, call_id: str, entry: Entry) -> None:
        call = self.calls.find_open(call_id)
        if isinstance(entry, entries.Opened) and call.id not in self.inner_runs:
            self.inner_runs[call.id] = RunState(entry, self, call.id)
        else:
            self.inner_runs[call.id].apply(entry)

    def _finish(self, entry: entries.Finished) -> None:
        call = self.calls.find_open(entry.result.call_id)
        started = self.calls.latest_start(call)
        repeated_ids = started.repeats if started else ()
        for full_id in repeated_ids:
            self.doubts.settle(full_id)
            self.doubts.replaced.pop(full_id, None)
            self._inherited_doubts.pop(full_id, None)
        if entry.is_in_doubt:
            self.doubts.add(self.as_it_ran(call), self._outermost_position)
        elif self.doubts.calls:
            self.doubts.settle(self.full_id(call.id))
        if entry.result.is_error:
            self.failed_calls.append(FailedCall(call, entry.result.text, self.step))
        if entry.ends_run:
            self.calls.final = entry
        if self.outer:
            self._effects += self._effects_of(call)
        else:
            self._note_deed(call, entry.result)
        inner = self.inner_runs.pop(call.id, None)
        if inner and not inner.ending:
            inner.doubt_running_calls(self.doubts)
        self._settle(entry.result)

    def _note_deed(self, call: ToolCall, result: ToolResult) -> None:
        started = self.calls.latest_start(call)
        if started:
            inside = self.inner_runs[call.id].effects() if call.id in self.inner_runs else ()
            self._deeds.add(Deed(self.calls.position, call, started, result, inside))

    def _effects_of(self, call: ToolCall) -> list[Effect]:
        if call.id in self.inner_runs:
            return self.inner_runs[call.id].effects()
        started = self.calls.latest_start(call)
        if started is None:
            return []
        return [Effect(self.as_it_ran(call), started.is_idempotent)]

    def _take_given_result(self, result: ToolResult) -> None:
        """Answer an open call with it. For one that has had its answer, tell the models that heard of the doubt."""
        full_id = result.call_id
        found = self.open_calls_by_id().get(full_id)
        if found:
            run, call = found
            if not run.calls.latest_start(call):
                run.calls.start(entries.Started(call.id))
            run._finish(entries.Finished(replace(result, call_id=call.id)))
            return
        told = notices.true_result(self.doubts.calls[full_id], result)
        self.doubts.untold[full_id] = self.doubts.calls.pop(full_id)
        self._deeds.settle(result)
        for run in self.live_runs():
            if full_id.startswith(run._id_prefix):
                run.inbox.append(Message("user", [told, *result.media], synthetic=True))

    def _settle(self, result: ToolResult) -> None:
        """Give a call its result. Once all have theirs, count the round."""
        calls = self.calls
        for ready in calls.settle(result):
            self.conversation.add(Message("tool", [ready], id=self._new_id()))
        if not calls.has_all_results or self.reply is None or calls.first_cut:
            return
        self.progress.count(calls)
        if calls.any_ran:
            self.last_working_step = self.step
            self.abandoned.clear()
        if not calls.final and self.reply.response.finished_reason is not FinishedReason.FILTERED:
            self.conversation.drop_answer()  # Text that leads up to a call is not the answer.

    def _reject(self, entry: entries.Rejected) -> None:
        self._require_results()
        if entry.kind not in (RecoveryKind.INVALID_OUTPUT, RecoveryKind.VERIFICATION):
            raise ValueError(f"no answer is rejected for a {entry.kind}")
        self._rejected_text = self.text
        self.rejection = entry

    def _queue(self, entry: entries.Queued) -> None:
        messages = self._named(entry.messages)
        self.inbox += messages
        if entry.is_steering:
            return
        self.prompt = messages
        self.turn_start = (len(self.entries), self.step)
        self._refill_budgets()
        self._is_prompt_unanswered = True
        if self._had_completed:
            self.has_called = False  # So `tool_choice` holds again.

    def _replace(self, message_id: str) -> None:
        """Go back to before the user's message. The model hears of each call that has run since."""
        waiting_ids = [message.id for message in self.inbox]
        if message_id in waiting_ids:
            first = waiting_ids.index(message_id)
            self.inbox[first:] = [message for message in self.inbox[first:] if message.synthetic]
            return
        position = self.conversation.position_of(message_id)
        for call in self.calls.open:
            self._note_deed(call, self.result_for(call))
            if call.id in self.inner_runs and self.inner_runs[call.id].has_taken_effect:  # It will never be finished.
                self.doubts.add(self.as_it_ran(call), position)
            if not self.calls.latest_start(call):
                self.skipped_calls.append(SkippedCall(call, "its turn was replaced", self.step_of_calls))
        # A settled doubt may be of an earlier turn, and the model must still hear how it ended.
        settled = [each for each in self.conversation.messages[position:] if notices.is_a_true_result(each)]
        self.inbox = [*settled, *(message for message in self.inbox if message.synthetic)]
        self.conversation.go_back_to(position)
        self.calls = Calls()
        self.inner_runs.clear()
        self._move_on()
        self.latest_kept = None
        self.has_called = False
        notice = self._deeds.notice_in_place_of(position)
        if notice:
            self.conversation.add(notice)

    def _deliver(self) -> None:
        self._move_on()
        for message in self.doubts.take_from(self.inbox, len(self.conversation.messages)):
            if message.id == self.prompt[0].id:
                self.conversation.turn_from = len(self.conversation.messages)
            self.conversation.add(message)
        self.calls.take(open_calls(self.inbox))
        self.inbox = []
        self.progress = Progress()
        self.has_new_prompt = True
        if self.outer is None:
            self.doubts.untold.clear()

    def _end(self, entry: entries.Ended) -> None:
        if entry.outcome is Outcome.AWAITING_APPROVAL:
            self._pause()
        elif entry.outcome not in _CUT_SHORT:
            self._require_results()
        elif self.outer:  # An inner run that has ended never goes on.
            self.doubt_running_calls(self.doubts)
        if entry.refused:
            self.conversation.refuse(entry.refused)
        self.ending = entry

    def _pause(self) -> None:
        first = self.calls.runnable[0]
        if first.id not in self.inner_runs:
            self.calls.held.setdefault(first.id, None)  # Formats 1 and 2 have no `Held`.
            self.calls.undecided.add(first.id)
        for run in self.live_runs():
            run.calls.known_doubts |= self.doubts.calls
            run.calls.doubts_at_pause = frozenset(run.binding_doubts())

    def _resume(self) -> None:
        outcome = self.ending.outcome if self.ending else Outcome.CANCELLED
        self.ending = None
        self.calls.undecided.clear()
        has_wrapped_up = outcome is Outcome.MAX_ITERS and self.is_wrapping_up
        if outcome not in (Outcome.AWAITING_APPROVAL, Outcome.CANCELLED):
            self._refill_budgets()
        if outcome is Outcome.FAILED and self.calls.pieces:
            self.calls.pieces.latest = None  # It is asked for again.
        gave_up_on_the_reply = outcome is Outcome.FAILED and self.reply and self.reply.use is Use.BROKEN
        if outcome not in _CUT_SHORT or gave_up_on_the_reply or has_wrapped_up:
            self._move_on()
        if outcome in (Outcome.UNVERIFIED, Outcome.REFUSED):
            self.conversation.forget_text()
        self._had_completed = outcome is Outcome.COMPLETED

    def _move_on(self) -> None:
        """Close the latest reply, which has been dealt with."""
        self._require_results()
        if self.calls.by_id:
            self.conversation.drop_answer()
        self.reply = None
        self.calls = Calls()
        self.rejection = None

    def _require_results(self) -> None:
        if not self.calls.has_all_results:
            raise ValueError("it goes on past a call that has no result")

    def _refill_budgets(self) -> None:
        self.is_wrapping_up = False
        self.first_step = self.step
        self.last_working_step = self.step
        self.max_tokens = None
        self._forget_refused_caps()
        self.abandoned.clear()
        self.progress = Progress()


def _calls_left_out(entry: entries.Responded, step: int) -> list[SkippedCall]:
    """Return the calls of a reply that does not join the conversation, but for one that is a piece."""
    calls = entry.response.tool_calls
    cause = f"the reply ended {entry.response.ending}"
    if entry.use is Use.PIECE:
        calls = calls[1:]
        cause = "it came after the piece of a cut call"
    elif entry.use is Use.UNJOINED:
        cause = "it may be only a part of the cut call"
    return [SkippedCall(call, cause, step) for call in calls]


def _ends_with_the_user(messages: tuple[Message, ...]) -> bool:
    return bool(messages) and is_from_the_user(messages[-1])
