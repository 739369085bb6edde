"""What to do next. These are pure functions of the journal, so a run that was saved anywhere goes on the same way."""

from dataclasses import dataclass

from truestop.core.errors import ContentFilterError, ContextOverflowError, ModelError
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.false_stops import FalseStop, FalseStopKind, false_stop_span, find_leaked_call
from truestop.react.journal.entries import (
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
from truestop.react.turn.actions import Action, Ask, Check, JudgeWording, Record, RunTools, Stop
from truestop.react.turn.answers import TypedAnswer
from truestop.react.turn.cuts import Cuts
from truestop.react.turn.limits import limit_reached
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.seams import quote_of

MAX_RETRIES = 2
IDLE_ROUNDS_BEFORE_A_NOTICE = 3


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
