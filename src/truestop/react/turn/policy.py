"""What a run does next. Each decision follows from the journal and the config, and none does I/O."""

from dataclasses import replace

from truestop.core.errors import ContentFilterError, ContextOverflowError, ModelError
from truestop.core.light_classes import dataclass
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.false_stops import FalseStop, FalseStopKind, false_stop_span, find_leaked_call
from truestop.react.journal.entries import (
    KEEP_ALL,
    Delivered,
    Entry,
    Outcome,
    Recovered,
    RecoveryKind,
    Rejected,
    Responded,
    Skipped,
    Told,
    Use,
)
from truestop.react.journal.state import RunState
from truestop.react.turn.actions import Action, Ask, Check, JudgeWording, Record, RunTools, Stop
from truestop.react.turn.cuts import Cuts
from truestop.react.turn.finishing import Finishing
from truestop.react.turn.limits import STILL_WORKING, Limits
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.seams import element_of
from truestop.tools.output import OutputType

MAX_RETRIES = 2
IDLE_ROUNDS_BEFORE_A_NOTICE = 3


@dataclass(frozen=True, slots=True)
class _TypedAnswer:
    """The answer of one step as the `output=` type, or why it is no such value."""

    step: int
    value: object = None
    problem: str | None = None


class Policy:
    """The rules of one run.

    Args:
        own_tool_names: The run's tools, before any hook changes a request.
        ceiling: How far recoveries may raise `max_tokens`. With 0, they may not.
        specs: The models that may answer.
    """

    def __init__(
        self,
        config: ReActConfig,
        own_tool_names: tuple[str, ...],
        output_type: OutputType | None,
        ceiling: int,
        specs: tuple[str, ...],
    ) -> None:
        self._config = config
        self._own_tool_names = own_tool_names
        self._output_type = output_type
        self._limits = Limits(config)
        self._finishing = Finishing(config, self._limits, own_tool_names, specs)
        self._cuts = Cuts(config, self._limits, self._finishing, own_tool_names, ceiling)
        self._latest_answer: _TypedAnswer | None = None

    def next_action(self, state: RunState) -> Action:
        """Return what follows from the latest reply. The first rule that fits decides."""
        reply = state.reply
        if state.is_wrapping_up:
            return _after_the_last_request(state)
        if reply is None:
            return _skip_open_calls(state, "it was open when the run began") or self._ask(state)
        response = reply.response
        if state.rejection:
            return self._after_rejection(state, state.rejection)
        latest = state.calls.latest_piece or reply
        if latest.use is Use.BROKEN:
            return self._after_broken_reply(state, latest)
        if latest.response.finished_reason is FinishedReason.FILTERED:
            refused = Stop(Outcome.REFUSED, f"the model refused, or a filter stopped it: {latest.response.ending}")
            return _skip_open_calls(state, "the run ended REFUSED") or refused
        if response.finished_reason is FinishedReason.PAUSED and reply.use is Use.KEPT:
            return _skip_open_calls(state, "the turn was paused") or self._limits.reached(state) or Ask()
        if response.tool_calls and state.calls.runnable:
            return RunTools()
        if response.awaited and not state.inbox:
            return _skip_open_calls(state, "the run ended STUCK") or _stop_for(response.awaited)
        if response.tool_calls:
            return self._after_calls(state, reply)
        if state.inbox:  # The user has said more, which comes before finishing or judging this text.
            return self._ask(state)
        if response.truncated or state.conversation.cut_text or reply.use is Use.ASK_ANEW:
            return self._cuts.after_cut_text(state, reply)
        return self._after_answer(state, response)

    def after_wording(self, state: RunState, false_stop: FalseStop | None) -> Action:
        """Return what follows from the verdict on an answer: its check, or a nudge."""
        if false_stop is None:
            return self._accept(state)
        cause = f"false stop ({false_stop.kind}): {false_stop.evidence}"
        if not self._limits.has_a_try_left(state, RecoveryKind.NUDGE):
            return self._with_typed_answer(Check(Outcome.STALLED, f"no nudge is left after a {cause}"), state)
        told = Told(self._nudge(state, false_stop), unsaid=false_stop_span(state.conversation.answer, false_stop))
        return self._recover(state, Recovered(RecoveryKind.NUDGE, cause), told)

    def after_error(self, state: RunState, ask: Ask, error: ModelError) -> Action:
        """Return what follows from a request that gave no reply."""
        if isinstance(error, ContextOverflowError):
            return self._cuts.after_overflow(state, error)
        next_way = self._finishing.after_error(state, ask, error)
        if next_way:
            return next_way
        cause = f"{type(error).__name__}: {error.message[:300]}"
        if isinstance(error, ContentFilterError):
            return Stop(Outcome.REFUSED, cause)
        return Stop(Outcome.FAILED, cause)

    def before_stopping(self, state: RunState, stop: Stop) -> Action:
        """Return the stop as it is to be recorded, unless the model must first be asked for its final answer."""
        if state.is_wrapping_up and stop.outcome is not Outcome.MAX_ITERS:
            return Stop(Outcome.MAX_ITERS, f"{STILL_WORKING}. No final answer could be had: {stop.cause}")
        if stop.outcome is not Outcome.MAX_ITERS or state.is_wrapping_up or not self._config.final_answer:
            return stop
        asking = Recovered(RecoveryKind.FINAL_ANSWER, "the run had reached max_iters")
        delivery = [Delivered()] if state.inbox else []
        told = Told(notices.FINAL_ANSWER, rejects=bool(state.conversation.text))
        return _skip_open_calls(state, "the run had reached max_iters") or Record(asking, *delivery, told)

    def _after_rejection(self, state: RunState, rejection: Rejected) -> Action:
        if rejection.is_final or not self._limits.has_a_try_left(state, rejection.kind):
            return Stop(Outcome.UNVERIFIED, rejection.cause)
        return self._recover(state, Recovered(rejection.kind, rejection.cause))

    def _after_broken_reply(self, state: RunState, reply: Responded) -> Action:
        cause = f"the reply ended {reply.response.ending}"
        told = []
        if reply.problem:
            cause = f"the reply could not be used: {reply.problem}"
            told = [Told(notices.unusable_reply(reply.problem))]
        # The model's own retries count too, so that the two layers do not multiply.
        retries = state.recoveries_since(max(state.last_working_step, state.calls.joined_step), RecoveryKind.RETRY)
        earlier = [state.responses[retry.step - 1] for retry in retries]
        attempts = sum(response.attempts for response in [*earlier, reply.response])
        if attempts > MAX_RETRIES:
            return Stop(Outcome.FAILED, f"{cause}, and asking again did not help. Go on with resume() later")
        return self._recover(state, Recovered(RecoveryKind.RETRY, cause), *told)

    def _after_calls(self, state: RunState, reply: Responded) -> Action:
        """Decide on a reply of whose calls none is left to run."""
        response = reply.response
        calls = state.calls
        if calls.final:
            return self._after_final_call(state, calls.by_id[calls.final.result.call_id].name)
        if calls.first_cut and calls.open:
            next_piece = self._finishing.next_piece(state, reply, calls.first_cut)
            return next_piece or self._cuts.skip_from_the_cut(state, response)
        if calls.first_cut:
            return self._cuts.after_cut_call(state, response, calls.first_cut.name)
        if not self._config.max_repeats or state.inbox:
            return self._ask(state)
        idle_rounds = state.progress.idle_rounds
        if idle_rounds >= self._config.max_repeats:
            cause = f"{idle_rounds} rounds in a row made no progress: {_what_repeats(state, response)}"
            advice = "If that is meant, as in polling, ReActConfig(max_repeats=None) turns this check off"
            return Stop(Outcome.STUCK, f"{cause}. {advice}")
        if idle_rounds == IDLE_ROUNDS_BEFORE_A_NOTICE:
            cause = _what_repeats(state, response)
            return self._recover(state, Recovered(RecoveryKind.LOOP, cause), Told(notices.no_progress(cause)))
        return self._ask(state)

    def _after_final_call(self, state: RunState, name: str) -> Action:
        skip = _skip_open_calls(state, f"{name} had ended the run")
        if skip:
            return skip
        if state.inbox:
            return self._ask(state)
        return Check(Outcome.COMPLETED, f"{name} ended the run")

    def _after_answer(self, state: RunState, response: ChatResponse) -> Action:
        """Decide on a whole reply with no call: it is an answer, or a false stop."""
        if not self._config.may_nudge:
            return self._accept(state)
        if self._output_type and self._typed_answer(state, self._output_type).problem is None:
            return self._accept(state)
        tool_names = names_on_offer(state.reply, self._own_tool_names)
        false_stop = _evident_false_stop(state, response, tool_names)
        if false_stop is None and tool_names and not response.has_media and self._config.judges_wording:
            return JudgeWording()
        return self.after_wording(state, false_stop)

    def _accept(self, state: RunState) -> Check:
        response = state.responses[-1]
        check = Check(Outcome.COMPLETED, "the model finished its answer")
        if response.finished_reason is FinishedReason.UNKNOWN:
            check = Check(Outcome.UNCONFIRMED, f"nothing confirms that the answer is whole: it ended {response.ending}")
        return self._with_typed_answer(check, state)

    def _with_typed_answer(self, check: Check, state: RunState) -> Check:
        if self._output_type is None:
            return check
        answer = self._typed_answer(state, self._output_type)
        return replace(check, value=answer.value, problem=answer.problem)

    def _typed_answer(self, state: RunState, output_type: OutputType) -> _TypedAnswer:
        """Return the answer as that type. It is parsed once for each step, since a validator may do more than check."""
        if self._latest_answer is None or self._latest_answer.step != state.step:
            try:
                self._latest_answer = _TypedAnswer(state.step, output_type.parse(state.conversation.answer))
            except ValueError as problem:
                self._latest_answer = _TypedAnswer(state.step, problem=str(problem))
        return self._latest_answer

    def _nudge(self, state: RunState, false_stop: FalseStop) -> str:
        own_nudge = self._config.nudge_text
        if callable(own_nudge):
            return own_nudge(false_stop)
        has_tools = bool(names_on_offer(state.reply, self._own_tool_names))
        return own_nudge or notices.nudge(false_stop, has_tools=has_tools)

    def _ask(self, state: RunState) -> Action:
        """Ask the model, once the conversation ends with something for it to answer."""
        stop = self._limits.reached(state)
        if stop:
            return stop
        if state.inbox:
            return Record(Delivered())
        conversation = state.conversation
        if conversation.messages[-1].role != "assistant" or conversation.is_paused:
            return self._cuts.compact_early(state) or Ask()
        if conversation.cut_text:
            element = element_of(conversation.cut_text)
            told = Told(notices.continuation(element, has_tools=bool(self._own_tool_names), has_more_room=False))
            return self._finishing.prefill_of_text(state) or Record(told)
        return Record(Told(notices.GO_ON, unsaid=KEEP_ALL))

    def _recover(self, state: RunState, *entries: Entry) -> Action:
        return self._limits.record_unless_reached(state, *entries)


def _skip_open_calls(state: RunState, cause: str) -> Record | None:
    """Return the action that skips each call with no result, or None if there is none."""
    if not state.calls.open:
        return None
    return Record(*(Skipped(call.id, cause, notices.NOT_RUN) for call in state.calls.open))


def _after_the_last_request(state: RunState) -> Action:
    """Ask for the final answer, and stop once there is a reply, whatever it is."""
    if state.reply is None:
        return Ask()
    response = state.reply.response
    cause = f"{STILL_WORKING}. The text is its answer so far"
    if response.finished_reason is not FinishedReason.COMPLETED or response.truncated:
        cause = f"{STILL_WORKING}. Its final answer ended {response.ending}"
    return _skip_open_calls(state, "the run had reached max_iters") or Stop(Outcome.MAX_ITERS, cause)


def _stop_for(awaited: list[str]) -> Stop:
    cause = f"the reply waits for an answer to its {', '.join(dict.fromkeys(awaited))}, which a run cannot give"
    advice = "Offer that tool as a function, or in a way that needs no approval. Or answer it yourself, with chat()"
    return Stop(Outcome.STUCK, f"{cause}. {advice}")


def _what_repeats(state: RunState, response: ChatResponse) -> str:
    names = ", ".join(dict.fromkeys(call.name for call in response.tool_calls))
    if state.calls.any_ran:
        return f"the same calls to {names} repeat, with the same results"
    return f"calls to {names} repeat, and none can run"


def _evident_false_stop(state: RunState, response: ChatResponse, tool_names: tuple[str, ...]) -> FalseStop | None:
    """Return the false stop that shows without judging the wording, if there is one."""
    answer = state.conversation.answer if response.answer.strip() or response.is_prefilled else ""
    if tool_names:
        user, _ = state.conversation.latest_request()
        for text in filter(None, [answer or response.text, response.thinking]):
            leak = find_leaked_call(text, tool_names=tool_names, user=user)
            if leak:
                return leak
    if response.finished_reason is FinishedReason.TOOL_CALLS:
        return FalseStop(FalseStopKind.MISSING_CALL, f"the reply ended {response.ending} with no call")
    if answer or response.has_media:
        return None
    if response.text.strip():
        return FalseStop(FalseStopKind.COMMENTARY_ONLY, "the reply holds only commentary")
    if response.thinking.strip():
        return FalseStop(FalseStopKind.THINKING_ONLY, "the reply holds only thinking")
    return FalseStop(FalseStopKind.EMPTY, "the reply is empty")
