"""The part of the policy for a reply that a limit has cut, and for a full context."""

from dataclasses import dataclass

from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.journal.entries import Compacted, Entry, Outcome, Recovered, RecoveryKind, Responded, Skipped, Told
from truestop.react.journal.state import RunState
from truestop.react.turn import compaction
from truestop.react.turn.actions import Action, Record, Stop
from truestop.react.turn.limits import limit_reached
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.seams import quote_of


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
