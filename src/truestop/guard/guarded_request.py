"""Guarding one request. The executor's turn decides what to ask again; this tells the client what that came to."""

from contextlib import aclosing, suppress
from dataclasses import replace
from functools import cache

from truestop.core.errors import (
    MalformedReplyError,
    ModelError,
    ModelTimeoutError,
    NetworkError,
    OutputLimitError,
    StreamInterruptedError,
)
from truestop.core.events import Discarded, TextDelta
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import FinishedReason, Usage
from truestop.guard.attempts import Attempt, UpstreamModel
from truestop.guard.reply import ClientReply
from truestop.guard.sent_calls import arrive_intact, under_their_own_ids
from truestop.guard.tally import CAUGHT, Tally, log
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.protocols.protocol import word_for
from truestop.protocols.reader import offered_tools
from truestop.protocols.relay import Relay, Stored
from truestop.proxy.downstream import Downstream
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.events import ResponseReceived
from truestop.react.journal.entries import VERSION, Opened, Outcome
from truestop.react.journal.journal import Journal
from truestop.react.journal.state import Recovery, RunState
from truestop.react.turn.actions import Check, RunTools
from truestop.react.turn.turn import Turn
from truestop.tools.output import OutputType, as_output_type
from truestop.tools.tool import Tool

_ENDS_AS_IT_IS = (FinishedReason.FILTERED, FinishedReason.PAUSED)
_OUR_OWN_FINDINGS = (MalformedReplyError, NetworkError, StreamInterruptedError)
_STILL_CUT = 422  # Clients repeat a request after a 5xx, and the same limit would cut it again.


class _ClientsTool(Tool):
    """A tool that the client runs. The turn never runs it, and its name need not be one that every provider takes."""

    def __init__(self, name: str, parameters: Json) -> None:
        vars(self).update(name=name, description="", parameters=parameters, ends_run=False)


class Guard:
    """Gets the client one reply.

    Attributes:
        stored: Set if the reply that the upstream may have stored is not the one that the client got.
    """

    def __init__(self, model: UpstreamModel, relay: Relay, client: Downstream, config: ReActConfig) -> None:
        self._model, self._relay, self._client, self._attempts = model, relay, client, model.attempts
        self.reply = ClientReply(model, relay, client)
        schemas = dict(offered_tools(relay.body))
        tools = tuple(_ClientsTool(name, schemas.get(name, {})) for name in relay.tool_names)
        self._template = Request(
            (),
            () if relay.forbids_calls else tools,
            Settings(max_tokens=model.cap) if model.cap else Settings(),
            _any_json() if relay.asks_for_json else None,
        )
        # The reply to a prefilled turn is only the rest of an answer, so it cannot be judged as one.
        config = replace(config, false_stop_detection=False) if relay.is_prefilled else config
        self._state = RunState(Opened(VERSION, model.tag, model.opening))
        self._turn = Turn(model, self._template, config, Journal(self._state), can_take_back=not model.streamed)
        self._kept: Attempt | None = None
        self._starts_over = False
        self._caught: list[tuple[str, Attempt]] = []
        self._result, self._is_recovered = "the client left", True
        self.stored: Stored | None = None

    async def run(self) -> None:
        if self._relay.has_many_answers:
            await self._only_vet()
            return
        reason = await self._take_turn()
        last = self._attempts[-1]
        if reason:
            self._end_without_calls(last, reason)
        elif isinstance(self._turn.end, RunTools):
            self._end_with_calls(last, under_their_own_ids(self._state.calls, last.response))
        elif isinstance(self._turn.end, Check):
            self._is_recovered = self._turn.end.outcome is not Outcome.STALLED
            self._end_without_calls(last, last.response.finished_reason)
        else:
            self._give_up(last)

    def report(self, tally: Tally) -> None:
        """Counts what was caught, and logs a line for each. The lines come last, so that their totals are true."""
        tally.follow_ups += len(self._attempts[1:])
        tally.unrecovered += not self._is_recovered
        total = sum((attempt.response.usage for attempt in self._attempts), Usage())
        for fault, attempt in self._caught:
            tally.caught[fault] += 1
            log.info(
                "%s from %s (%s): %s. In all: requests %d, input tokens %d, output tokens %d.",
                *(fault, ascii(self._relay.body.get("model"))[:80], attempt.response.finished_reason),
                *(self._result, len(self._attempts), total.input_tokens, total.output_tokens),
            )

    async def _take_turn(self) -> FinishedReason | None:
        """Passes on the text of follow-ups. Gives the reason to end with, if the turn must not go on."""
        async with aclosing(self._turn.events()) as events:
            async for event in events:
                last, reason = self._attempts[-1], None
                match event:
                    case TextDelta() if self._state.recoveries:
                        self.reply.say(event.text, continues=self._continues())
                        await self._client.room()
                    case Discarded() if event.characters:
                        self.reply.void_follow_up()
                    case Recovery():
                        self._recover(event, last)
                    case ResponseReceived():
                        reason = self._keep(last)
                if reason:
                    return reason
        return None

    def _continues(self) -> bool:
        reply = self._state.reply
        return reply.repeated is not None if reply else bool(self._state.conversation.cut_text)

    def _recover(self, recovery: Recovery, last: Attempt) -> None:
        self._caught.append(("broken reply" if _is_broken(last) else CAUGHT[recovery.kind], last))
        self._starts_over |= self._state.conversation.awaits_whole_answer
        self.reply.begin_follow_up()

    def _keep(self, attempt: Attempt) -> FinishedReason | None:
        self._kept = attempt
        if self._starts_over:  # Only now, since the cut text is better than nothing if no new answer comes.
            self.reply.start_over()
            self._starts_over = False
        if self._state.recoveries:
            self.reply.keep_follow_up()
        return reason if (reason := attempt.response.finished_reason) in _ENDS_AS_IT_IS else None

    def _end_with_calls(self, last: Attempt, calls: list[ToolCall]) -> None:
        self._result = "the client got whole calls"
        is_intact = not last.response.truncated and arrive_intact(calls, last.sent_calls)
        if is_intact and len(self._attempts) == 1:
            return self.reply.pass_on(last)
        if not is_intact:
            has_cut_call = any(call.truncated for call in last.response.tool_calls)
            fault = "cut call" if has_cut_call else "cut text" if last.response.truncated else "mended call"
            self._caught.append((fault, last))
        return self._end(last, FinishedReason.TOOL_CALLS, calls)

    def _end_without_calls(self, last: Attempt, reason: FinishedReason) -> None:
        self._is_recovered &= reason is not FinishedReason.LENGTH
        self._result = f"the client got a reply that ended {reason}{'' if self._is_recovered else ', unrecovered'}"
        has_calls = last.sent_calls or last.response.tool_calls
        if len(self._attempts) == 1 and not has_calls and (last.was_refused or reason is last.response.finished_reason):
            self.reply.pass_on(last)
        else:
            # A client may take the tool-call reason at its word, and look for a call.
            self._end(last, FinishedReason.COMPLETED if reason is FinishedReason.TOOL_CALLS else reason, [])

    def _end(self, last: Attempt, reason: FinishedReason, calls: list[ToolCall]) -> None:
        raw, reasons = last.response.raw_finish_reason, self._model.protocol.reasons
        is_its_own_word = reason is FinishedReason.UNKNOWN or reasons.get(raw or "") is reason
        # Not every protocol has a word for a pause, which a gateway may report all the same.
        nearest = reason if reason is not FinishedReason.PAUSED or reason in reasons.values() else FinishedReason.LENGTH
        self.reply.end(raw if is_its_own_word else word_for(nearest, reasons), last, calls)
        given = {call.id for call in calls}
        withheld = dict.fromkeys(call.id for call in last.sent_calls if call.id and call.id not in given)
        if (stored_id := last.response.metadata.get("id")) and (withheld or stored_id != self.reply.id):
            self.stored = Stored(stored_id, tuple(ToolResult(id, notices.NOT_RUN, is_error=True) for id in withheld))

    def _give_up(self, last: Attempt) -> None:
        """No try is left, or asking again cannot help. The client gets the truth about the reply that stands."""
        self._is_recovered, kept = False, self._kept
        # An upstream that will not take a follow-up does not make the reply before it worse.
        is_declined = last.was_refused and last.error is not None and not last.error.retryable
        if kept is None or (_is_broken(last) and not (is_declined and not kept.response.tool_calls)):
            self._fail(last)
        elif _is_broken(kept):
            self._fail(kept)
        elif kept.response.tool_calls:
            self._caught.append(("cut call", kept))
            self._error(_STILL_CUT, _still_cut(kept, len(self._attempts)))
        elif self._state.conversation.cut_text or kept.response.truncated or kept.error:
            self._end_without_calls(kept, FinishedReason.LENGTH)
        else:
            self._end_without_calls(kept, kept.response.finished_reason)

    def _fail(self, attempt: Attempt) -> None:
        error, tries = attempt.error, len(self._attempts)
        is_upstreams_own = error is not None and not isinstance(error, _OUR_OWN_FINDINGS)
        has_calls = attempt.sent_calls or attempt.response.tool_calls
        if (attempt.was_refused and not self._client.has_begun) or (is_upstreams_own and tries == 1 and not has_calls):
            self._result = "the client got the upstream's error"
            return self.reply.pass_on(attempt)
        cause = error.message[:1000] if error else f"The reply ended {attempt.response.ending}."
        return self._error(status_for(error), cause + f" That was try {tries}; no call is passed on." * (tries > 1))

    def _error(self, status: int, message: str) -> None:
        self._result = "the client got an error, and no call"
        self.reply.fail(status, message)

    async def _only_vet(self) -> None:
        """No one follow-up can mend several answers, so the reply passes whole or not at all."""
        with suppress(ModelError):
            async for _ in self._model.generate(self._template):
                pass
        attempt = self._attempts[0]
        answers = [] if _is_broken(attempt) else self._model.answers_of(attempt)
        if answers and not any(answer.is_broken or any(c.truncated for c in answer.tool_calls) for answer in answers):
            return self.reply.pass_on(attempt)
        self._is_recovered = False
        if not answers:
            return self._fail(attempt)
        self._caught.append(("cut call", attempt))
        return self._error(_STILL_CUT, "One of the answers has a call that was cut off. Raise the cap, or set n to 1.")


def status_for(error: ModelError | None) -> int:
    """The status with which to tell a client of a fault that came from the upstream."""
    return (error and error.status) or (504 if isinstance(error, ModelTimeoutError) else 502)


def _is_broken(attempt: Attempt) -> bool:
    """Whether it broke off or failed. An error that only reports a cut is that cut."""
    return not isinstance(attempt.error, OutputLimitError) and bool(attempt.error or attempt.response.is_broken)


def _still_cut(attempt: Attempt, tries: int) -> str:
    response = attempt.response
    name = next((call.name for call in response.tool_calls if call.truncated), "a tool")
    advice = "Raise the request's output cap, start the proxy with --max-tokens-ceiling, or ask for smaller pieces."
    return (
        f"The call to {name} was cut off, so it is not passed on. Try {tries} ended {response.ending}. "
        f"{'The context window is full: shorten the conversation.' if response.limit == 'context' else advice}"
    )


@cache
def _any_json() -> OutputType | None:
    return as_output_type({"type": "json_object"})
