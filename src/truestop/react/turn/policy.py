"""The limits on a whole run: tokens, cost and requests. They are looked at before anything that leads to a request.

Reading a run's answer as the type that `output=` names.

The part of the policy for a reply that a limit has cut, and for a full context.

What to do next. These are pure functions of the journal, so a run that was saved anywhere goes on the same way.
"""

from dataclasses import dataclass

from truestop.core.errors import ContentFilterError, ContextOverflowError, ModelError
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.false_stops import FalseStop, FalseStopKind, false_stop_span, find_leaked_call
from truestop.react.journal.entries import (
    Compacted,
    Delivered,
    Entry,
    Outcome,
    Recovered,
    RecoveryKind,
    Rejected,
    Responded,
    Skipped,
    Told,
)
from truestop.react.journal.state import RunState
from truestop.react.turn import compaction
from truestop.react.turn.actions import Action, Ask, Check, JudgeWording, Record, RunTools, Stop
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.seams import quote_of
from truestop.tools.output import OutputType

MAX_RETRIES = 2
IDLE_ROUNDS_BEFORE_A_NOTICE = 3


def limit_reached(state: RunState, config: ReActConfig) -> Stop | None:
    """The ending, if a limit forbids another request."""
    if config.max_total_tokens and state.responses:
        latest, tokens = state.responses[-1], state.usage.total_tokens
        if not (latest.usage.total_tokens or latest.is_broken):
            return Stop(Outcome.OVER_BUDGET, "the server reports no usage, so max_total_tokens cannot be kept")
        if tokens >= config.max_total_tokens:
            return Stop(Outcome.OVER_BUDGET, f"it used {tokens:,} tokens. Raise max_total_tokens to go on")
    if config.max_cost and not all(response.is_broken for response in state.responses):
        if (cost := state.cost) is None:
            return Stop(Outcome.OVER_BUDGET, "a response has no usage or no price, so max_cost cannot be kept")
        if cost >= config.max_cost:
            return Stop(Outcome.OVER_BUDGET, f"it cost ${cost:.4f}. Raise max_cost to go on")
    if state.step - state.first_step >= config.max_iters:
        return Stop(Outcome.MAX_ITERS, "the model was still working. Raise max_iters, or go on with resume()")
    return None


class TypedAnswer:
    """Parses the answer of each step once, since a validator may do more than check."""

    def __init__(self, output_type: OutputType | None) -> None:
        self._output_type = output_type
        self._step: int | None = None
        self._value: object = None
        self._problem: ValueError | None = None

    def fits(self, state: RunState) -> bool:
        """Return True if a type is asked for, and the answer has it."""
        if self._output_type is None:
            return False
        if self._step != state.step:
            self._problem = None
            try:
                self._value = self._output_type.parse(state.conversation.answer)
            except ValueError as problem:
                self._problem = problem
            self._step = state.step
        return self._problem is None

    def parse(self, state: RunState) -> object:
        """Return the answer's value. Raises `ValueError` with what a model needs to put it right."""
        if not self.fits(state) and self._problem:
            raise self._problem
        return self._value


@dataclass(frozen=True, slots=True)
class Cuts:
    """Makes room and asks again, or says what to change.

    Attributes:
        ceiling: How far recoveries may raise `max_tokens`. With 0, they may not.
    """

    config: ReActConfig
    own_tool_names: tuple[str, ...]
    ceiling: int

    def after_cut_call(self, state: RunState, response: ChatResponse, name: str) -> Action:
        is_guarded = self.config.reject_truncated_tool_call
        may_retry = is_guarded and len(state.used(RecoveryKind.TRUNCATED_CALL)) < self.config.max_truncation_retries
        room = self._more_room(response) if may_retry else None
        if state.calls.open:
            cut = ("it was cut off", notices.cut_call(has_more_room=bool(room)))
            after_cut = ("a call before it was cut off", notices.AFTER_CUT_CALL)
            return Record(*(Skipped(call.id, *(cut if call.truncated else after_cut)) for call in state.calls.open))
        cause = f"the call to {name} was cut off and did not run"
        if response.limit == "context" and not (self.config.compact and is_guarded):
            advice = "Set ReActConfig(compact=True, reject_truncated_tool_call=True), or shorten the conversation"
            return Stop(Outcome.TRUNCATED, f"{cause}, and the context is full. {advice}")
        if may_retry:
            return self._try_again(state, response, Recovered(RecoveryKind.TRUNCATED_CALL, cause, room))
        if is_guarded:
            return Stop(Outcome.TRUNCATED, f"{cause}, and no retry is left. Raise max_tokens or max_truncation_retries")
        guard = "ReActConfig(reject_truncated_tool_call=True) to let the model try again"
        if response.finished_reason is FinishedReason.LENGTH or response.limit:
            return Stop(Outcome.TRUNCATED, f"{cause}. Raise max_tokens, or set {guard}")
        evidence = "".join(response.truncation_evidence[-1:])
        return Stop(Outcome.TRUNCATED, f"{cause} ({evidence}). No limit was reported. Set {guard}")

    def after_cut_text(self, state: RunState, reply: Responded) -> Action:
        response, cut_text = reply.response, state.conversation.cut_text
        if len(state.used(RecoveryKind.CONTINUATION)) >= self.config.max_continuations:
            return self._out_of_continuations(reply)
        room = self._more_room(response) if response.truncated else None
        has_tools = bool(names_on_offer(reply, self.own_tool_names))
        circumstances = {"has_tools": has_tools, "has_more_room": bool(room)}
        if reply.use == "unproven":
            cause, told = "nothing proves where the continuation begins", Told(notices.WHOLE_ANSWER, rejects=True)
        elif cut_text:
            cause = "the text was cut off" if reply.use == "kept" else "nothing proves where the continuation begins"
            told = Told(notices.continuation(quote_of(cut_text), **circumstances))
        else:
            cause, told = "the limit left nothing visible", Told(notices.nothing_visible(**circumstances))
        return self._try_again(state, response, Recovered(RecoveryKind.CONTINUATION, cause, room), told)

    def after_overflow(self, state: RunState) -> Action:
        """The provider refused the request as too long."""
        if compact := self._compact(state):
            return compact
        after_cuts = (RecoveryKind.CONTINUATION, RecoveryKind.TRUNCATED_CALL)
        if any(recovery.kind in after_cuts and recovery.step == state.step for recovery in state.recoveries):
            return Stop(Outcome.TRUNCATED, f"the reply was cut off, and the context is full. {self.context_advice}")
        return Stop(Outcome.FAILED, f"ContextOverflowError: the context is full. {self.context_advice}")

    @property
    def context_advice(self) -> str:
        if self.config.compact:
            return "Compaction can free nothing more: your own messages and tools do not fit. Shorten them"
        return "Set ReActConfig(compact=True), or shorten the conversation"

    def _out_of_continuations(self, reply: Responded) -> Stop:
        if reply.response.limit == "context" and not self.config.compact:
            return Stop(Outcome.TRUNCATED, f"the context is full. {self.context_advice}")
        if reply.use == "kept":
            cause = "the reply is still cut off"
        else:
            cause = "the text was cut off, and its continuation could not be joined"
        remedy = "max_continuations" if reply.response.limit == "context" else "max_tokens or max_continuations"
        return Stop(Outcome.TRUNCATED, f"{cause}. Raise {remedy}")

    def _try_again(self, state: RunState, response: ChatResponse, *entries: Entry) -> Action:
        """Records the entries. If it was the context that cut the reply, a compaction comes first."""
        if response.limit == "context" and not state.has_just_compacted:
            return self._compact(state) or Stop(Outcome.TRUNCATED, f"the context is full. {self.context_advice}")
        return limit_reached(state, self.config) or Record(*entries)

    def _more_room(self, response: ChatResponse) -> int | None:
        """Twice the limit that cut this reply, if it may grow."""
        is_reported = response.finished_reason is FinishedReason.LENGTH
        limit = response.max_tokens or (response.usage.output_tokens if is_reported else 0)
        return min(2 * limit, self.ceiling) if 0 < limit < self.ceiling and response.limit != "context" else None

    def _compact(self, state: RunState) -> Action | None:
        planned = compaction.plan(state.conversation) if self.config.compact else None
        if planned is None:
            return None
        return limit_reached(state, self.config) or (Record(planned) if isinstance(planned, Compacted) else planned)


@dataclass(frozen=True, slots=True)
class Policy:
    """The rules of one run."""

    config: ReActConfig
    own_tool_names: tuple[str, ...]
    answer: TypedAnswer
    cuts: Cuts

    def next_action(self, state: RunState) -> Action:
        reply = state.reply
        if reply is None:
            return self._skip(state, "it was open when the run began") or self._ask(state)
        response = reply.response
        if state.rejection:
            return self._after_rejection(state, state.rejection)
        if reply.use == "broken":
            return self._after_broken_reply(state, reply)
        if response.finished_reason is FinishedReason.FILTERED:
            refused = Stop(Outcome.REFUSED, f"the model refused, or a filter stopped it: {response.ending}")
            return self._skip(state, "the run ended REFUSED") or refused
        if response.finished_reason is FinishedReason.PAUSED and reply.use == "kept":
            return self._skip(state, "the turn was paused") or limit_reached(state, self.config) or Ask()
        if response.tool_calls:
            return RunTools() if state.calls.runnable else self._after_calls(state, response)
        if state.inbox:  # The user has said more, which comes before finishing or judging this text.
            return self._ask(state)
        if response.truncated or state.conversation.cut_text or reply.use == "unproven":
            return self.cuts.after_cut_text(state, reply)
        return self._after_answer(state, response)

    def after_wording(self, state: RunState, false_stop: FalseStop | None) -> Action:
        response = state.responses[-1]
        if false_stop is None and response.finished_reason is FinishedReason.UNKNOWN:
            return Check(Outcome.UNCONFIRMED, f"nothing confirms that the answer is whole: it ended {response.ending}")
        if false_stop is None:
            return Check(Outcome.COMPLETED, "the model finished its answer")
        cause = f"false stop ({false_stop.kind}): {false_stop.evidence}"
        if len(state.used(RecoveryKind.NUDGE)) >= self.config.max_nudges:
            return Check(Outcome.STALLED, f"no nudge is left after a {cause}")
        has_tools = bool(names_on_offer(state.reply, self.own_tool_names))
        nudge = self.config.nudge_text or notices.nudge(false_stop, has_tools=has_tools)
        told = Told(
            nudge(false_stop) if callable(nudge) else nudge, false_stop_span(state.conversation.answer, false_stop)
        )
        return self._recover(state, Recovered(RecoveryKind.NUDGE, cause), told)

    def after_error(self, state: RunState, error: ModelError) -> Action:
        if isinstance(error, ContextOverflowError):
            return self.cuts.after_overflow(state)
        outcome = Outcome.REFUSED if isinstance(error, ContentFilterError) else Outcome.FAILED
        return Stop(outcome, f"{type(error).__name__}: {error.message[:300]}")

    def _after_rejection(self, state: RunState, rejection: Rejected) -> Action:
        is_invalid = rejection.kind is RecoveryKind.INVALID_OUTPUT
        bound = self.config.max_output_retries if is_invalid else self.config.max_verify_retries
        if rejection.is_final or len(state.used(rejection.kind)) >= bound:
            return Stop(Outcome.UNVERIFIED, rejection.cause)
        return self._recover(state, Recovered(rejection.kind, rejection.cause))

    def _after_broken_reply(self, state: RunState, reply: Responded) -> Action:
        cause = (
            f"the reply could not be used: {reply.problem}"
            if reply.problem
            else f"the reply ended {reply.response.ending}"
        )
        # The model's own retries count too, so that the two layers do not multiply.
        earlier = (state.responses[recovery.step - 1] for recovery in state.used(RecoveryKind.RETRY))
        if sum(response.attempts for response in (reply.response, *earlier)) > MAX_RETRIES:
            return Stop(Outcome.FAILED, f"{cause}, and asking again did not help. Go on with resume() later")
        told = [Told(notices.unusable_reply(reply.problem))] if reply.problem else []
        return self._recover(state, Recovered(RecoveryKind.RETRY, cause), *told)

    def _after_calls(self, state: RunState, response: ChatResponse) -> Action:
        calls = state.calls
        if calls.final:
            name = calls.by_id[calls.final.result.call_id].name
            ended = self._ask(state) if state.inbox else Check(Outcome.COMPLETED, f"{name} ended the run")
            return self._skip(state, f"{name} had ended the run") or ended
        if calls.first_cut:
            return self.cuts.after_cut_call(state, response, calls.first_cut.name)
        idle, bound = state.progress.idle_rounds, self.config.max_repeats
        if not bound or state.inbox:
            return self._ask(state)
        names = ", ".join(dict.fromkeys(call.name for call in response.tool_calls))
        what = (
            f"the same calls to {names} repeat, with the same results"
            if calls.any_ran
            else f"calls to {names} repeat, and none can run"
        )
        if idle >= bound:
            advice = "If that is meant, as in polling, ReActConfig(max_repeats=None) turns this check off"
            return Stop(Outcome.STUCK, f"{idle} rounds in a row made no progress: {what}. {advice}")
        if idle == IDLE_ROUNDS_BEFORE_A_NOTICE:
            return self._recover(state, Recovered(RecoveryKind.LOOP, what), Told(notices.no_progress(what)))
        return self._ask(state)

    def _after_answer(self, state: RunState, response: ChatResponse) -> Action:
        answer = state.conversation.answer if response.text.strip() else ""
        if not self.config.may_nudge or self.answer.fits(state):
            return self.after_wording(state, None)
        tool_names = names_on_offer(state.reply, self.own_tool_names)
        user, _ = state.conversation.latest_request()
        for channel in filter(None, (answer, response.thinking) if tool_names else ()):
            if leak := find_leaked_call(channel, tool_names=tool_names, user=user):
                return self.after_wording(state, leak)
        if response.finished_reason is FinishedReason.TOOL_CALLS:
            false_stop = FalseStop(FalseStopKind.MISSING_CALL, f"the reply ended {response.ending} with no call")
        elif not answer and response.thinking.strip():
            false_stop = FalseStop(FalseStopKind.THINKING_ONLY, "the reply holds only thinking")
        elif not answer:
            false_stop = FalseStop(FalseStopKind.EMPTY, "the reply is empty")
        else:
            return JudgeWording() if tool_names and self.config.judges_wording else self.after_wording(state, None)
        return self.after_wording(state, false_stop)

    def _ask(self, state: RunState) -> Action:
        """The next request, once the conversation ends with something for the model to answer."""
        conversation = state.conversation
        if stop := limit_reached(state, self.config):
            return stop
        if state.inbox:
            return Record(Delivered())
        if conversation.messages[-1].role != "assistant" or conversation.is_paused:
            return Ask()
        if cut_text := conversation.cut_text:
            has_tools = bool(self.own_tool_names)
            return Record(Told(notices.continuation(quote_of(cut_text), has_tools=has_tools, has_more_room=False)))
        return Record(Told(notices.GO_ON, unsaid=(0, 0)))

    def _recover(self, state: RunState, *entries: Entry) -> Action:
        return limit_reached(state, self.config) or Record(*entries)

    def _skip(self, state: RunState, cause: str) -> Record | None:
        skips = [Skipped(call.id, cause, notices.NOT_RUN) for call in state.calls.open]
        return Record(*skips) if skips else None
