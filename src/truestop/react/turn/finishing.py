"""The part of the policy that chooses how to get the rest of a cut reply: by prefill, by quote, or not at all."""

from truestop.core.errors import AuthenticationError, ModelError, RateLimitError, ServerError
from truestop.core.light_classes import dataclass
from truestop.core.parts import ToolCall
from truestop.core.response import ChatResponse
from truestop.react.config import ReActConfig
from truestop.react.journal.calls import Pieces
from truestop.react.journal.entries import Abandoned, Recovered, RecoveryKind, Responded, Way
from truestop.react.journal.state import RunState
from truestop.react.turn.actions import Action, Ask, Record
from truestop.react.turn.limits import Limits
from truestop.react.turn.offer import names_on_offer
from truestop.react.turn.pieces import place_to_go_on

_MOST_REPEATS = 3  # A file may repeat itself for a while. A model that is caught in a loop never stops.


@dataclass(frozen=True, slots=True)
class Finishing:
    """Takes the first way that applies, and the next where that fails.

    Attributes:
        specs: The models that may answer. Only one of them can be asked to go on from its own reply.
    """

    config: ReActConfig
    limits: Limits
    own_tool_names: tuple[str, ...]
    specs: tuple[str, ...]

    def next_piece(self, state: RunState, reply: Responded, call: ToolCall) -> Action | None:
        """Return the next step in finishing the reply's cut call, or None if it is to be rejected."""
        ask = self._way_for(state, reply, call)
        if ask is None:
            return None
        if state.calls.awaits_a_piece:
            return self.limits.reached(state) or ask
        pieces = state.calls.pieces or Pieces(state.step)
        if pieces.repeats >= _MOST_REPEATS:
            return Record(Abandoned(Way.FINISHING, "the model only repeated itself"))
        if pieces.count >= self.config.max_pieces:
            return Record(Abandoned(Way.FINISHING, f"it needs more than {pieces.count} pieces. Raise max_pieces"))
        cause = f"the call to {call.name} was cut off after {len(call.raw_arguments):,} characters, which are kept"
        return self.limits.record_unless_reached(state, Recovered(RecoveryKind.PIECE, cause))

    def prefill_of_text(self, state: RunState) -> Ask | None:
        """Return the request that goes on from the very next token of the cut text, if there can be one."""
        kept = state.latest_kept
        if kept is None or state.conversation.messages[-1].role != "assistant":
            return None
        if not kept.response.answer[kept.repeated :].strip():
            return None  # The cut may be in a call that the server dropped, and the model must hear of that.
        return self._prefill(state, kept.response)

    def after_error(self, state: RunState, ask: Ask, error: ModelError) -> Record | None:
        """Return the action that leaves a way which the server has refused, or None if the error is not for that."""
        cause = f"{type(error).__name__}: {error.message[:300]}"
        if ask.prefill:
            return Record(Abandoned(Way.PREFILL, cause))
        if state.calls.is_finishing and not _would_fail_any_request(error):
            return Record(Abandoned(Way.FINISHING, cause))
        return None

    def why_not(self, state: RunState) -> str:
        """Return why the cut call is not being finished, or "" if that is not asked for."""
        if not self.config.finish_truncated_tool_call or state.inbox:
            return ""
        failure = state.abandoned.get(Way.FINISHING) or state.abandoned.get(Way.PREFILL)
        return failure or "neither a prefill nor a quote can go on from that place"

    def _way_for(self, state: RunState, reply: Responded, call: ToolCall) -> Ask | None:
        response = reply.response
        if not self.config.finish_truncated_tool_call or Way.FINISHING in state.abandoned or state.inbox:
            return None
        is_the_last = call.id == response.tool_calls[-1].id
        is_on_offer = call.name in names_on_offer(reply, self.own_tool_names)
        if not is_the_last or not is_on_offer or response.limit == "context":
            return None
        prefill = self._prefill(state, response)
        if prefill and len(response.tool_calls) == 1 and call.raw_arguments.strip():
            return prefill
        if response.is_kept_by_server:
            return None
        place = place_to_go_on(call.raw_arguments, has_grown=state.calls.joined_step > 0)
        if place is None:
            return None
        return Ask(place=place)

    def _prefill(self, state: RunState, response: ChatResponse) -> Ask | None:
        if response.may_prefill and response.spec in self.specs and Way.PREFILL not in state.abandoned:
            return Ask(prefill=response.spec)
        return None


def _would_fail_any_request(error: ModelError) -> bool:
    """Return True for an outage or a fault of the account. A plain 500 may be for this one request."""
    if isinstance(error, ServerError):
        return error.status not in (None, 500)
    return error.retryable or isinstance(error, (AuthenticationError, RateLimitError))
