"""How a client's reply ends, given what the upstream and the turn came to. Deciding writes nothing yet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from truestop.core.errors import (
    ContentFilterError,
    MalformedReplyError,
    NetworkError,
    StreamInterruptedError,
)
from truestop.core.parts import ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.guard.attempt import Attempt
from truestop.guard.reply import ClientReply, status_for
from truestop.guard.sent_calls import arrive_intact
from truestop.guard.upstream_model import BACKOFF_SECONDS, UpstreamModel
from truestop.protocols.protocol import word_for
from truestop.react.journal.entries import Joined, Outcome
from truestop.react.turn.actions import Check, EndOfTurn, RunTools, Stop

GOT_AN_ERROR = "the client got an error, and no call"

_OUR_OWN_FINDINGS = (MalformedReplyError, NetworkError, StreamInterruptedError)
_UNUSABLE = 422  # Clients repeat a request after a 5xx, and it would only end the same way.
_OUTCOMES = {
    FinishedReason.LENGTH: Outcome.TRUNCATED,
    FinishedReason.FILTERED: Outcome.REFUSED,
    FinishedReason.PAUSED: Outcome.UNCONFIRMED,
    FinishedReason.UNKNOWN: Outcome.UNCONFIRMED,
}


class Conclusion(NamedTuple):
    """How one reply ends.

    Attributes:
        outcome: None if the reply is nothing that the guard judges, such as another service's.
        cause: Why it has that outcome. It may quote the model or the upstream.
        what_the_client_got: For the log, which quotes neither.
        write: Ends the client's reply.
        fault: What was caught in the last reply, if no follow-up was made for it.
    """

    outcome: Outcome | None
    cause: str
    what_the_client_got: str
    write: Callable[[], None]
    fault: str = ""


class Concluder:
    """Decides on the ending of one client's reply.

    Args:
        expects_words: An empty reply is no proper one, as it may be on a messaging surface.
    """

    def __init__(self, model: UpstreamModel, reply: ClientReply, *, expects_words: bool) -> None:
        self._expects_words = expects_words
        self._model = model
        self._reply = reply
        self._state = model.state
        self._attempts = model.attempts

    def as_it_came(self, attempt: Attempt) -> Conclusion:
        """Conclude a reply with no call, to a request that expected none. The client gets what it would alone."""
        if not attempt.status:
            return self._failed(attempt)
        write = partial(self._reply.pass_on, attempt)
        if attempt.has_broken_off:
            write = partial(self._reply.break_off, attempt)
        response = attempt.response
        may_be_foreign = attempt.error is not None and not response.content
        if may_be_foreign or not self._model.asked.wants_an_answer:
            return Conclusion(None, "", "", write)
        outcome = _OUTCOMES.get(response.finished_reason, Outcome.COMPLETED)
        if attempt.is_broken:
            outcome = Outcome.FAILED
        elif response.truncated and outcome is not Outcome.REFUSED:
            outcome = Outcome.TRUNCATED
        return Conclusion(outcome, f"the reply ended {response.ending}. With no tools, it passes as it is", "", write)

    def whole_or_not_at_all(self, attempt: Attempt) -> Conclusion:
        """Conclude a reply that holds several answers. No one follow-up could mend them."""
        answers = [] if attempt.is_broken else self._model.answers_of(attempt)
        if not answers:
            return self._failed(attempt)
        if any(answer.is_broken or _has_a_cut_call(answer) for answer in answers):
            return self._still_cut(
                "One of the answers has a call that was cut off. Raise the cap, or ask for one answer."
            )
        write = partial(self._reply.pass_on, attempt)
        if any(answer.truncated for answer in answers):
            return Conclusion(Outcome.TRUNCATED, "the text of one of the answers was cut off", "", write)
        return Conclusion(Outcome.COMPLETED, "the model finished its answers", "", write)

    def after_turn(self, end: EndOfTurn | None, kept: Attempt | None) -> Conclusion:
        """Conclude what a turn came to. With no `end`, its last reply stands as it ended.

        Args:
            kept: The latest attempt whose reply joined the conversation.
        """
        last = self._attempts[-1]
        reason = last.response.finished_reason
        if isinstance(end, RunTools):
            return self._with_calls(last, self._state.calls.runnable)
        if isinstance(end, Check) and end.outcome is Outcome.STALLED and self._would_end_in_silence():
            message = f"The model gave no answer, in {len(self._attempts)} tries. Change the prompt or the model."
            write = partial(self._reply.fail, _UNUSABLE, message, may_help_to_retry=False)
            return Conclusion(Outcome.STALLED, message, GOT_AN_ERROR, write)
        if isinstance(end, Check):
            return self._without_calls(last, reason, end.outcome, end.cause)
        if isinstance(end, Stop):
            return self._given_up(last, kept, end)
        outcome = _OUTCOMES.get(reason, Outcome.COMPLETED)
        return self._without_calls(last, reason, outcome, f"the reply ended {last.response.ending}")

    def _would_end_in_silence(self) -> bool:
        """Return True if nudges have brought no word in answer to the user. After a tool, the work may be done."""
        answers_the_user = self._state.opened.messages[-1].role == "user"
        is_still_empty = len(self._attempts) > 1 and not self._reply.has_said_anything
        return self._expects_words and answers_the_user and is_still_empty

    def _with_calls(self, last: Attempt, calls: list[ToolCall]) -> Conclusion:
        need_ids = self._model.asked.relay.calls_need_ids
        is_intact = not last.response.truncated and arrive_intact(calls, last.sent_calls, need_ids=need_ids)
        was_joined = isinstance(self._state.entries[-1], Joined)
        if was_joined:  # The server knows the call by its last piece's id.
            calls = self._reply.under_stored_id(calls, last)
        write = partial(self._reply.end, self._word_for(FinishedReason.TOOL_CALLS, last.response), last, calls)
        if is_intact and self._can_pass_on(last):
            write = partial(self._reply.pass_on, last)
        fault = "" if is_intact or was_joined else _fault_beside_whole_calls(last.response)
        return Conclusion(Outcome.COMPLETED, "the model made whole calls", "the client got whole calls", write, fault)

    def _without_calls(self, last: Attempt, reason: FinishedReason, outcome: Outcome, cause: str) -> Conclusion:
        got = f"the client got a reply that ended {reason}"
        if outcome in (Outcome.TRUNCATED, Outcome.STALLED):
            got += ", unrecovered"
        tells_the_truth = last.has_error_status or reason is last.response.finished_reason
        if self._can_pass_on(last) and not last.has_calls and tells_the_truth:
            return Conclusion(outcome, cause, got, partial(self._reply.pass_on, last))
        if reason is FinishedReason.TOOL_CALLS:  # A client may take that at its word, and look for a call.
            reason = FinishedReason.COMPLETED
        return Conclusion(
            outcome, cause, got, partial(self._reply.end, self._word_for(reason, last.response), last, [])
        )

    def _given_up(self, last: Attempt, kept: Attempt | None, stop: Stop) -> Conclusion:
        """Tell the truth about the reply that stands, since no try is left or none can help."""
        if kept is None or (last.is_broken and not _leaves_standing(last, kept)):
            return self._failed(last)
        if kept.is_broken:
            return self._failed(kept)
        response = kept.response
        why = self._why_no_more_tries(stop)
        if response.tool_calls:
            name = next((call.name for call in response.tool_calls if call.truncated), "a tool")
            advice = "Raise the request's output cap or the guard's max_tokens_ceiling, or ask for smaller pieces."
            if response.limit == "context":
                advice = "The context window is full: shorten the conversation."
            message = f"The call to {name} was cut off, so it is not passed on. It ended {response.ending}, and {why}."
            return self._still_cut(f"{message} {advice}")
        if self._state.conversation.cut_text or response.truncated or kept.error:
            cause = f"the text was cut off, and {why}. Raise the request's output cap"
            return self._without_calls(kept, FinishedReason.LENGTH, Outcome.TRUNCATED, cause)
        return self._without_calls(kept, response.finished_reason, Outcome.STALLED, f"it is a false stop, and {why}")

    def _why_no_more_tries(self, stop: Stop) -> str:
        if self._model.asked.outgoing.is_signed:
            return "a signed request can have no follow-up"
        if stop.outcome in (Outcome.MAX_ITERS, Outcome.OVER_BUDGET):
            return "the guard's max_iters, max_total_tokens or max_cost allows no more tries"
        if self._attempts[-1].has_error_status:
            return "the upstream refused a follow-up"
        return f"try {len(self._attempts)} was the last"

    def _failed(self, attempt: Attempt) -> Conclusion:
        """End with the upstream's own error where that is all there is to say, and otherwise with one of ours."""
        error = attempt.error
        tries = len(self._attempts)
        outcome = Outcome.REFUSED if isinstance(error, ContentFilterError) else Outcome.FAILED
        message = error.message[:1000] if error else f"The reply ended {attempt.response.ending}."
        if tries > 1:
            message = f"{message.rstrip('.')}. That was try {tries}; no call is passed on."
        # A client that repeated these tries would only multiply them.
        has_broken_again_and_again = isinstance(error, _OUR_OWN_FINDINGS) and tries > len(BACKOFF_SECONDS)
        may_help_to_retry = error is not None and error.retryable and not has_broken_again_and_again
        if may_help_to_retry and self._model.upstream.own_error:
            return Conclusion(outcome, message, "the client got its own error", self._reply.leave_unended)
        can_give_its_status = attempt.has_error_status and not self._model.downstream.has_begun
        is_the_upstreams = error is not None and not isinstance(error, _OUR_OWN_FINDINGS)
        if can_give_its_status or (is_the_upstreams and self._can_pass_on(attempt) and not attempt.has_calls):
            write = partial(self._reply.pass_on, attempt)
            return Conclusion(outcome, message, "the client got the upstream's error", write)
        write = partial(self._reply.fail, status_for(error), message, may_help_to_retry=may_help_to_retry)
        return Conclusion(outcome, message, GOT_AN_ERROR, write)

    def _still_cut(self, message: str) -> Conclusion:
        write = partial(self._reply.fail, _UNUSABLE, message, may_help_to_retry=False)
        return Conclusion(Outcome.TRUNCATED, message, GOT_AN_ERROR, write, "cut call")

    def _can_pass_on(self, attempt: Attempt) -> bool:
        """Return True if the attempt's own bytes answer the client's request."""
        return len(self._attempts) == 1 and attempt.is_streamed == self._model.asked.is_streamed

    def _word_for(self, reason: FinishedReason, response: ChatResponse) -> str | None:
        """Return the upstream's own word if it means this reason, and otherwise the protocol's."""
        reasons = self._model.asked.protocol.reasons
        own_word = response.raw_finish_reason
        if reason is FinishedReason.UNKNOWN or reasons.get(own_word or "") is reason:
            return own_word
        if reason in (FinishedReason.PAUSED, FinishedReason.FILTERED) and reason not in reasons.values():
            return word_for(FinishedReason.LENGTH, reasons)  # A gateway may report either in any protocol.
        return word_for(reason, reasons)


def _leaves_standing(follow_up: Attempt, kept: Attempt) -> bool:
    """Return True if the upstream did not take the follow-up, which does not make the text before it worse."""
    is_declined = follow_up.has_error_status or not follow_up.status
    return is_declined and bool(kept.response.text or kept.response.truncated) and not kept.response.tool_calls


def _has_a_cut_call(response: ChatResponse) -> bool:
    return any(call.truncated for call in response.tool_calls)


def _fault_beside_whole_calls(response: ChatResponse) -> str:
    if _has_a_cut_call(response):
        return "cut call"
    if response.truncated:
        return "cut text"
    return "mended call"
