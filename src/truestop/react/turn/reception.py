"""How a reply counts: it joins the conversation or a cut call, it is broken, or nothing proves how it goes on."""

from collections.abc import Mapping
from dataclasses import replace

from truestop.core.errors import MalformedCallError, ModelError, OutputError, OutputLimitError, StreamInterruptedError
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import may_be_billed
from truestop.react.journal.entries import Abandoned, Entry, Joined, Responded, Use, Way
from truestop.react.journal.state import RunState
from truestop.react.turn import pieces, seams
from truestop.react.turn.actions import Ask
from truestop.replies.call_ids import with_unique_ids


@dataclass(frozen=True, slots=True)
class OthersRequest:
    """What a turn needs to know when it serves another program's request. That program keeps the history.

    Attributes:
        tools: The schemas of the tools that it offers and runs, by name.
        is_streamed: It gets text as that arrives, so none can be taken back.
    """

    tools: Mapping[str, Json]
    is_streamed: bool


class Reception:
    """Makes the journal's entry for each reply of one run.

    Attributes:
        earlier_ids: Those that a new call may not have.
    """

    def __init__(self, state: RunState, others: OthersRequest | None) -> None:
        self._state = state
        self.earlier_ids = state.conversation.call_ids if others is None else set()
        self._can_take_back = others is None or not others.is_streamed

    def entry_for(self, response: ChatResponse, error: ModelError | None, cap: int | None) -> Responded | None:
        """Return the reply's entry, or None if the request failed in a way that asking again will not mend.

        Args:
            cap: The `max_tokens` that was asked for.
        """
        if isinstance(error, OutputLimitError):
            return self._kept(_cut_as_reported(response, error, cap))
        if isinstance(error, (MalformedCallError, OutputError)):
            return Responded(response, Use.BROKEN, problem=error.message[:1000])
        if error and not _is_a_break(error, response):
            return None
        if not error and not response.is_broken:
            return self._kept(response)
        if not self._can_take_back and response.text.strip():
            return self._kept(_cut_at_the_break(response))
        return Responded(response, Use.BROKEN)

    def entries_for_piece(
        self, response: ChatResponse, error: ModelError | None, ask: Ask
    ) -> tuple[Responded | None, list[Entry]]:
        """Return the entry for what was to be the cut call's next piece, and any that says what it comes to.

        There is none if the request failed in a way that asking again will not mend.
        """
        has_broken_off = _is_a_break(error, response) if error else response.is_broken
        if has_broken_off and not ask.prefill:
            return Responded(response, Use.BROKEN), []
        if error:
            return None, []
        try:
            return Responded(response, Use.PIECE), [self._joined(response, ask)]
        except pieces.UnprovenError as doubt:
            way = Way.PREFILL if ask.prefill else Way.FINISHING
            return Responded(response, Use.UNJOINED), [Abandoned(way, str(doubt))]

    def entry_for_prefill(self, response: ChatResponse) -> Responded:
        """Return the entry for a reply that goes on from the cut text's very next token."""
        return Responded(self._with_unique_ids(response), repeated=0)

    def _joined(self, response: ChatResponse, ask: Ask) -> Joined:
        calls = self._state.calls
        call = calls.first_cut
        assert call
        if response.is_broken or response.finished_reason in (FinishedReason.FILTERED, FinishedReason.PAUSED):
            raise pieces.UnprovenError(f"the next piece ended {response.ending}")
        if ask.place:
            return pieces.joined_by_quote(call, ask.place, response, has_grown=calls.joined_step > 0)
        return pieces.joined_by_prefill(call, response)

    def _with_unique_ids(self, response: ChatResponse) -> ChatResponse:
        content = with_unique_ids(response.content, self.earlier_ids)
        if content == response.content:
            return response
        return replace(response, content=content)

    def _kept(self, response: ChatResponse) -> Responded:
        conversation = self._state.conversation
        response = self._with_unique_ids(response)
        if conversation.cut_text:
            return self._continuation(response, conversation.cut_text)
        continues_a_void_text = conversation.awaits_whole_answer and seams.opens_with_element(response.answer)
        if continues_a_void_text and not response.tool_calls:
            return Responded(response, Use.ASK_ANEW)
        return Responded(response)

    def _continuation(self, response: ChatResponse, cut_text: str) -> Responded:
        """Return the entry for a reply that was asked to continue the cut text."""
        if not response.answer.strip():
            return Responded(response, repeated=len(response.answer))
        repeated = seams.proven_repeat(cut_text, response.answer)
        if repeated is not None:
            return Responded(response, repeated=repeated)
        answers_a_new_prompt = self._state.has_new_prompt and not seams.has_element(response.answer)
        is_a_refusal = response.finished_reason is FinishedReason.FILTERED
        if answers_a_new_prompt or response.tool_calls or is_a_refusal:
            return Responded(response)  # It stands by itself.
        if self._can_take_back:
            return Responded(response, Use.ASK_ANEW)
        return Responded(response, Use.ASK_FOR_PROOF)


def expense_of(response: ChatResponse, error: BaseException | None) -> list[Responded]:
    """Return the entry for a reply that only counts as an expense, or none if it cannot have cost anything."""
    if may_be_billed(response, error) or response.passed_over:
        return [Responded(response, Use.ASIDE)]
    return []


def _is_a_break(error: ModelError, response: ChatResponse) -> bool:
    """Return True if the reply broke off, or met a passing error once it had begun. No model retries those."""
    return isinstance(error, StreamInterruptedError) or (error.retryable and bool(response.content))


def _cut_as_reported(response: ChatResponse, error: OutputLimitError, cap: int | None) -> ChatResponse:
    """Return the response as the cut that the provider reported by an error."""
    return replace(
        response,
        finished_reason=FinishedReason.LENGTH,
        raw_finish_reason=error.code,
        truncated=True,
        limit="output",
        max_tokens=response.max_tokens or cap,
        truncation_evidence=(error.message,),
    )


def _cut_at_the_break(response: ChatResponse) -> ChatResponse:
    """Return a broken reply as one to go on from, since its text has been sent. None of its calls counts."""
    parts = []
    for part in response.content:
        if isinstance(part, ToolCall):
            part = replace(part, truncated=True)
        parts.append(part)
    return replace(response, content=tuple(parts), finished_reason=FinishedReason.UNKNOWN, truncated=True)
