"""The part of the policy for a reply that a limit has cut, and for a full context."""

from truestop.core.errors import ContextOverflowError
from truestop.core.light_classes import dataclass
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.journal.entries import (
    Abandoned,
    Compacted,
    Entry,
    Outcome,
    Recovered,
    RecoveryKind,
    Responded,
    Skipped,
    Told,
    Use,
    Way,
)
from truestop.react.journal.state import RunState
from truestop.react.turn import compaction
from truestop.react.turn.actions import Action, Record, Stop
from truestop.react.turn.finishing import Finishing
from truestop.react.turn.limits import Limits
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.seams import element_of

_NO_PROOF = "nothing proves where the continuation begins"


@dataclass(frozen=True, slots=True)
class Cuts:
    """Makes room and asks again, or says what to change.

    Attributes:
        ceiling: How far recoveries may raise `max_tokens`. With 0, they may not.
    """

    config: ReActConfig
    limits: Limits
    finishing: Finishing
    own_tool_names: tuple[str, ...]
    ceiling: int

    @property
    def context_advice(self) -> str:
        """What the user can do about a full context."""
        if self.config.compact:
            return "Compaction can free nothing more: your own messages and tools do not fit. Shorten them"
        return "Set ReActConfig(compact=True), or shorten the conversation"

    def skip_from_the_cut(self, state: RunState, response: ChatResponse) -> Record:
        """Skip the cut call and those after it, each with what the model should hear."""
        has_more_room = self._may_retry_a_call(state) and self._more_room(state, response) is not None
        cause = "it was cut off"
        why_not = self.finishing.why_not(state)
        if why_not:
            cause += f", and could not be finished: {why_not}"
        skips = []
        for call in state.calls.open:
            if call.truncated:
                skips.append(Skipped(call.id, cause, notices.cut_call(has_more_room=has_more_room)))
            else:
                skips.append(Skipped(call.id, "a call before it was cut off", notices.AFTER_CUT_CALL))
        return Record(*skips)

    def after_cut_call(self, state: RunState, response: ChatResponse, name: str) -> Action:
        """Ask again for a cut call that has been skipped, or stop."""
        cause = f"the call to {name} was cut off and did not run"
        can_make_room = self.config.reject_truncated_tool_call and self.config.compact
        if response.limit == "context" and not can_make_room:
            advice = "Set ReActConfig(compact=True, reject_truncated_tool_call=True), or shorten the conversation"
            return Stop(Outcome.TRUNCATED, f"{cause}, and the context is full. {advice}")
        if not self._may_retry_a_call(state):
            return Stop(Outcome.TRUNCATED, self._with_advice(cause, state, response))
        recovered = Recovered(RecoveryKind.TRUNCATED_CALL, cause, self._more_room(state, response))
        return self._try_again(state, response, recovered)

    def after_cut_text(self, state: RunState, reply: Responded) -> Action:
        """Ask for the rest of the text, or for all of it where the rest could not be joined."""
        if not self.limits.has_a_try_left(state, RecoveryKind.CONTINUATION):
            return self._out_of_continuations(reply)
        response = reply.response
        cut_text = state.conversation.cut_text
        room = self._more_room(state, response) if response.truncated else None
        has_tools = bool(names_on_offer(reply, self.own_tool_names))
        if reply.use is Use.ASK_ANEW:
            cause = _NO_PROOF
            told = Told(notices.WHOLE_ANSWER, rejects=True)
        elif cut_text:
            cause = "the text was cut off" if reply.use is Use.KEPT else _NO_PROOF
            if self.finishing.prefill_of_text(state):
                return self._try_again(state, response, Recovered(RecoveryKind.CONTINUATION, cause, room))
            told = Told(notices.continuation(element_of(cut_text), has_tools=has_tools, has_more_room=bool(room)))
        else:
            cause = "the limit left nothing visible"
            told = Told(notices.nothing_visible(has_tools=has_tools, has_more_room=bool(room)))
        return self._try_again(state, response, Recovered(RecoveryKind.CONTINUATION, cause, room), told)

    def after_overflow(self, state: RunState, error: ContextOverflowError) -> Action:
        """Compact or stop, once the provider has refused a request as too long. The error gets the run's own advice."""
        if not error.blames_the_cap:
            error.advice = f"{self.context_advice}."
        compact = self._compact(state)
        if compact:
            return compact
        if state.calls.is_finishing:
            return Record(Abandoned(Way.FINISHING, "the context is full"))
        advice = error.advice.removesuffix(".")
        if error.blames_the_cap:
            return Stop(Outcome.FAILED, f"ContextOverflowError: {advice}")
        latest_kinds = {recovery.kind for recovery in state.recoveries if recovery.step == state.step}
        if latest_kinds & {RecoveryKind.CONTINUATION, RecoveryKind.TRUNCATED_CALL}:
            return Stop(Outcome.TRUNCATED, f"the reply was cut off, and the context is full. {advice}")
        return Stop(Outcome.FAILED, f"ContextOverflowError: the context is full. {advice}")

    def compact_early(self, state: RunState) -> Action | None:
        """Return the step of compaction that `compact_at` calls for, if any. The next reply shows what it has freed."""
        if not self.config.compact_at or state.has_just_compacted or state.latest_kept is None:
            return None
        input_tokens = state.latest_kept.response.answer_usage.input_tokens
        planned = compaction.plan_early(state.conversation, input_tokens, self.config.compact_at)
        return Record(planned) if isinstance(planned, Compacted) else planned

    def _may_retry_a_call(self, state: RunState) -> bool:
        return self.config.reject_truncated_tool_call and self.limits.has_a_try_left(state, RecoveryKind.TRUNCATED_CALL)

    def _with_advice(self, cause: str, state: RunState, response: ChatResponse) -> str:
        """Return the cause of stopping at a cut call, with what to change."""
        if self.config.reject_truncated_tool_call:
            advice = "Raise max_tokens or max_truncation_retries"
            if not self.config.finish_truncated_tool_call:
                advice += ", or set finish_truncated_tool_call=True"
            elif not state.inbox:
                advice += f". It could not be finished: {self.finishing.why_not(state)}"
            return f"{cause}, and no retry is left. {advice}"
        option = "ReActConfig(reject_truncated_tool_call=True) to let the model try again"
        if response.finished_reason is FinishedReason.LENGTH or response.limit:
            return f"{cause}. Raise max_tokens, or set {option}"
        evidence = "".join(response.truncation_evidence[-1:])
        return f"{cause} ({evidence}). No limit was reported. Set {option}"

    def _out_of_continuations(self, reply: Responded) -> Stop:
        remedy = "max_tokens or max_continuations"
        if reply.response.limit == "context":
            if not self.config.compact:
                return self._context_is_full()
            remedy = "max_continuations"
        if reply.use is Use.KEPT:
            return Stop(Outcome.TRUNCATED, f"the reply is still cut off. Raise {remedy}")
        cause = "the text was cut off, and its continuation could not be joined"
        return Stop(Outcome.TRUNCATED, f"{cause}. Raise {remedy}")

    def _try_again(self, state: RunState, response: ChatResponse, *entries: Entry) -> Action:
        """Record the entries. If it was the context that cut the reply, a compaction comes first."""
        if response.limit == "context" and not state.has_just_compacted:
            return self._compact(state) or self._context_is_full()
        return self.limits.record_unless_reached(state, *entries)

    def _context_is_full(self) -> Stop:
        return Stop(Outcome.TRUNCATED, f"the context is full. {self.context_advice}")

    def _more_room(self, state: RunState, response: ChatResponse) -> int | None:
        """Return twice the limit that cut this reply, or None if it may not grow."""
        limit = response.max_tokens
        if not limit and (response.finished_reason is FinishedReason.LENGTH or response.limit):
            limit = response.usage.output_tokens
        if not limit or not 0 < limit < self.ceiling or response.limit == "context":
            return None
        room = min(2 * limit, self.ceiling)
        if room <= (state.max_tokens or 0):  # That much was asked for already, and the model takes less.
            return None
        refused = state.refusals.get(response.spec)
        if refused and refused.max_tokens is not None and refused.max_tokens <= limit:
            return None
        return room

    def _compact(self, state: RunState) -> Action | None:
        """Return the next step of compaction, or None if that is off or can free nothing."""
        if not self.config.compact:
            return None
        planned = compaction.plan(state.conversation)
        if planned is None:
            return None
        if isinstance(planned, Compacted):
            return self.limits.record_unless_reached(state, planned)
        if state.calls.is_finishing and planned.end > state.calls.position:
            return None  # The model must see the call that it is to finish.
        return self.limits.reached(state) or planned
