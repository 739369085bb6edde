"""Guarding one request. The executor's turn decides what to ask again, and this follows it for the client."""

from contextlib import aclosing
from dataclasses import replace
from functools import cache, partial
from logging import Logger
from typing import Any

from truestop.core.events import Discarded, TextDelta
from truestop.core.parts import ToolResult
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.guard.admission import ChatRequest
from truestop.guard.attempt import Attempt
from truestop.guard.conclusions import GOT_AN_ERROR, Concluder, Conclusion
from truestop.guard.ends import Downstream, Upstream
from truestop.guard.reply import ClientReply
from truestop.guard.tally import Tally, count, fault_behind
from truestop.guard.upstream_model import UpstreamModel
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.events import ResponseReceived
from truestop.react.false_stops import detect_false_stop
from truestop.react.journal.entries import Ended, Outcome, Responded, Settled, Skipped, Use
from truestop.react.journal.journal import Journal
from truestop.react.journal.state import Recovery
from truestop.react.result import RunResult, result_of
from truestop.react.turn.actions import EndOfTurn
from truestop.react.turn.reception import OthersRequest
from truestop.react.turn.turn import Turn
from truestop.replies.call_ids import with_unique_ids
from truestop.tools.output import OutputType, as_output_type

_CEILING_IN_CAPS = 4


class GuardedRequest:
    """Gets the client one reply."""

    def __init__(
        self, chat: ChatRequest, upstream: Upstream, downstream: Downstream, config: ReActConfig, translating: set[str]
    ) -> None:
        self._chat = chat
        self._config = config
        self._model = UpstreamModel(chat, upstream, downstream, translating)
        self._state = self._model.state
        self._journal = Journal(self._state)
        self._attempts = self._model.attempts
        self.reply = ClientReply(self._model)
        self._concluder = Concluder(self._model, self.reply, expects_words=config.surface == "interactive")
        self._conclusion: Conclusion | None = None
        self._is_guarded = chat.expects_calls
        self._kept: Attempt | None = None  # The latest whose reply joined the conversation.
        self._starts_over = False
        self._caught: list[tuple[str, Attempt]] = []

    @property
    def needed_help(self) -> bool:
        """Whether a reply that the guard answers for had a fault, or did not end as an answer."""
        is_refused = self._conclusion is not None and self._conclusion.outcome is Outcome.REFUSED
        return self._is_guarded and bool(self._caught or is_refused or not self._has_ended_well)

    async def conclusion(self) -> Conclusion:
        """Ask the upstream as often as it takes, and return how the client's reply is to end."""
        first = await self._model.ask_first()
        self._is_guarded |= first.has_calls
        if not self._is_guarded:
            conclusion = self._concluder.as_it_came(first)
        elif self._chat.relay.has_many_answers:
            conclusion = self._concluder.whole_or_not_at_all(first)
        else:
            end = await self._take_turn(first)
            conclusion = self._concluder.after_turn(end, self._kept)
        if conclusion.fault:
            self._caught.append((conclusion.fault, self._kept or first))
        self.reply.outcome = conclusion.outcome
        self._conclusion = conclusion
        return conclusion

    def report(self, tally: Tally, log: Logger) -> None:
        """Count what was caught, and log a line for each. No line holds a key, a prompt or a reply."""
        if not self._is_guarded:
            count(tally, passed_through=1)
            return
        responses = [*self._model.set_aside, *(attempt.response for attempt in self._attempts)]
        if self._conclusion:
            is_unrecovered = not self._has_ended_well
            ending = self._conclusion.what_the_client_got
        else:
            is_unrecovered = not self._model.downstream.has_left
            ending = GOT_AN_ERROR if is_unrecovered else "the client left"
        faults = [fault for fault, _ in self._caught]
        count(tally, faults, guarded=1, follow_ups=len(responses[1:]), unrecovered=int(is_unrecovered))
        total = sum((response.usage for response in responses), Usage())
        for fault, attempt in self._caught:
            log.info(
                "%s from %s (%s): %s. In all: requests %d, input tokens %d, output tokens %d.",
                fault,
                ascii(self._model.endpoint.model)[:80],
                attempt.response.finished_reason,
                ending,
                len(responses),
                total.input_tokens,
                total.output_tokens,
            )

    def result(self, outcome: Outcome, cause: str) -> RunResult:
        """End the journal, and return it as a run. The calls that the client got count as answered."""
        state = self._state
        if not state.responses:
            self._journal.record(_entry_outside_a_turn(self._attempts[0]))
        given = state.calls.runnable if outcome is Outcome.COMPLETED else []
        self._journal.record(*(Settled(ToolResult(call.id, notices.PASSED_ON)) for call in given))
        self._journal.record(*(Skipped(call.id, "it was not passed on", notices.NOT_RUN) for call in state.calls.open))
        self._journal.record(Ended(outcome, cause))
        return result_of(state)

    @property
    def _has_ended_well(self) -> bool:
        outcome = self._conclusion.outcome if self._conclusion else None
        return outcome not in (Outcome.TRUNCATED, Outcome.STALLED, Outcome.FAILED)

    async def _take_turn(self, first: Attempt) -> EndOfTurn | None:
        """Pass on the text of follow-ups, and return the turn's result, or None if a reply must stand as it ended."""
        async with aclosing(self._turn_after(first).take()) as items:
            async for item in items:
                last = self._attempts[-1]
                match item:
                    case TextDelta() if self._state.recoveries:
                        self.reply.say(item.text, continues=self._continues_cut_text())
                        await self._model.downstream.room()
                    case Discarded() if item.characters:
                        self.reply.void_follow_up()
                    case Recovery():
                        self._begin_follow_up(item, last)
                    case ResponseReceived():
                        self._keep(last)
                        if _stands_as_it_is(last.response):
                            break
                    case EndOfTurn():
                        return item
        return None

    def _turn_after(self, first: Attempt) -> Turn:
        relay = self._chat.relay
        tools = relay.tools or {call.name: {} for call in first.response.tool_calls}  # The server may keep them.
        others = OthersRequest({} if relay.forbids_calls else tools, self._chat.is_streamed)
        settings = Settings()
        if self._model.cap:
            settings["max_tokens"] = self._model.cap
        template = Request((), settings=settings, output=_any_json() if relay.asks_for_json else None)
        return Turn(self._model, template, self._config_after(first), self._journal, others=others)

    def _config_after(self, first: Attempt) -> ReActConfig:
        """Return the guard's config, as it holds for this request."""
        config = self._config
        changes: dict[str, Any] = {"max_tokens_ceiling": config.max_tokens_ceiling or self._ceiling_after(first)}
        if self._chat.relay.is_prefilled:  # Its reply is only the rest of an answer, so it cannot be judged as one.
            changes["false_stop_detection"] = False
        if self._chat.outgoing.is_signed:
            changes["max_iters"] = 1
        if config.false_stop_detector is not detect_false_stop:
            changes["false_stop_detector"] = self._detect
        return replace(config, **changes)

    def _ceiling_after(self, first: Attempt) -> int | None:
        """Return how far the cap may grow. Where the client sent none, the server's own shows in a cut reply."""
        cap = self._model.cap
        if not cap and first.response.truncated:
            cap = max(0, first.response.usage.output_tokens)  # Some servers give -1 for unknown.
        bounds = [bound for bound in (_CEILING_IN_CAPS * (cap or 0), self._model.max_output_tokens) if bound]
        return min(bounds, default=None)

    async def _detect(self, text: str, **context: object) -> Any:
        return await self._model.downstream.call(partial(self._config.false_stop_detector, text, **context))

    def _continues_cut_text(self) -> bool:
        reply = self._state.reply
        if reply is None:
            return bool(self._state.conversation.cut_text)
        return reply.repeated is not None

    def _begin_follow_up(self, recovery: Recovery, last: Attempt) -> None:
        fault = "broken reply" if last.is_broken else fault_behind(recovery.kind)
        self._caught.append((fault, last))
        # A stream has sent its text, so there a new answer follows as another passage.
        if self._state.conversation.awaits_whole_answer and not self._chat.is_streamed:
            self._starts_over = True
        self.reply.begin_follow_up()

    def _keep(self, attempt: Attempt) -> None:
        self._kept = attempt
        if self._starts_over:  # Only now, since the cut text is better than nothing if no new answer comes.
            self.reply.start_over()
            self._starts_over = False
        if self._state.recoveries:
            self.reply.keep_follow_up()


@cache
def _any_json() -> OutputType | None:
    return as_output_type({"type": "json_object"})


def _stands_as_it_is(response: ChatResponse) -> bool:
    """Return True if the reply was filtered or paused, or waits for something that only the client can give."""
    waits_for_the_client = bool(response.awaited) and not response.tool_calls
    return waits_for_the_client or response.finished_reason in (FinishedReason.FILTERED, FinishedReason.PAUSED)


def _entry_outside_a_turn(attempt: Attempt) -> Responded:
    response = replace(attempt.response, content=with_unique_ids(attempt.response.content, set()))
    return Responded(response, Use.BROKEN if attempt.is_broken else Use.KEPT)
