"""The upstream as a `Model`, so that a turn can ask it again."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from itertools import takewhile
from uuid import uuid4

from truestop.core.errors import (
    MalformedCallError,
    MalformedReplyError,
    ModelError,
    OutputLimitError,
    RateLimitError,
    ServerError,
)
from truestop.core.events import TextDelta
from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.core.response import ChatResponse
from truestop.guard.admission import ChatRequest
from truestop.guard.attempt import Attempt
from truestop.guard.ends import Downstream, Outgoing, Upstream, headers_by_name
from truestop.guard.follow_ups import FollowUps
from truestop.guard.holding import ODD_SHAPES
from truestop.guard.sent_calls import with_every_call
from truestop.models.arrival import Generated, may_be_billed
from truestop.models.exchange import exchange
from truestop.models.model import Model
from truestop.models.sender import was_translated_lossily
from truestop.prompts.request import Request
from truestop.protocols.prefilled import Prefilled
from truestop.protocols.protocol import WireRequest
from truestop.protocols.reader import Reader, endpoint_of
from truestop.protocols.relay import SentCall
from truestop.protocols.writer import RelayWriter
from truestop.react.journal.entries import VERSION, Opened
from truestop.react.journal.journal import now
from truestop.react.journal.state import RunState
from truestop.replies.framing import Framing
from truestop.replies.inline_thinking import as_it_came

BACKOFF_SECONDS = (0.0, 2.0, 5.0)
"""The waits after each fault in a row. The first is often only a connection that the server had closed."""
LONGEST_WAIT_SECONDS = 60.0

_MOST_TRANSLATING = 1000


class UpstreamModel(Model):
    """Serves one client's request. The first reply flows to the client; those of follow-ups are only read.

    Args:
        translating: The routes on which a gateway translates whole replies in a way that can hide a cut.

    Attributes:
        asked: The client's request.
        tag: Makes the ids that are made up for this request distinct from all others.
        writer: It has followed all that the client has got, and writes the rest.
        state: That of the turn which asks. It opens with as much of the client's conversation as a turn looks at.
        cap: The client's own output cap.
        attempts: Every request so far, from the one that counts as the client's.
        set_aside: The replies before that one.
    """

    def __init__(self, chat: ChatRequest, upstream: Upstream, downstream: Downstream, translating: set[str]) -> None:
        relay = chat.relay
        self.asked = chat
        self.downstream = downstream
        self.endpoint = endpoint_of(chat.protocol, f"//{chat.outgoing.server}{chat.outgoing.path}", relay.body)
        self.specs = (self.endpoint.spec,)
        self.tag = uuid4().hex[:20]
        self.writer: RelayWriter = relay.writer(self.tag)
        self.state = RunState(Opened(VERSION, f"guard/{self.tag}", relay.opening(), at=now()))
        self.cap = chat.protocol.cap_in(relay.body)
        self.attempts: list[Attempt] = []
        self.set_aside: list[ChatResponse] = []
        self.upstream = upstream
        self._translating = translating
        self._route = f"{chat.outgoing.server} {self.endpoint.spec}"
        self._follow_ups = FollowUps(chat, upstream, self.endpoint, len(self.state.opened.messages))
        self._has_given_the_first = False

    @property
    def added_usage(self) -> bool:
        """Whether the upstream is asked for a usage event that the client did not ask for."""
        return self._follow_ups.body is not self.asked.relay.body

    @property
    def max_output_tokens(self) -> int | None:
        return self.endpoint.profile.max_output_tokens or self.endpoint.vendor.highest_cap

    async def ask_first(self) -> Attempt:
        """Make the client's own request. Where its reply could hide a cut, ask for one that would show it."""
        chat = self.asked
        may_change = chat.expects_calls and not chat.outgoing.is_signed
        if may_change and chat.is_streamed:
            # A server may close up a cut call and report a normal ending. Then only usage at the cap shows the cut.
            self._follow_ups.body = chat.relay.asking_for_usage(self.endpoint.vendor) or chat.relay.body
        if not (may_change and self._route in self._translating):
            first = await self._ask_as_the_client(self._follow_ups.body)
            if self.added_usage and first.has_error_status and b"stream_options" in first.holder.held:
                self._follow_ups.body = chat.relay.body
                return await self._ask_as_the_client(chat.relay.body)
            if not (may_change and self._may_hide_a_cut(first)):
                return first
            self.set_aside.append(first.response)
            if len(self._translating) < _MOST_TRANSLATING:
                self._translating.add(self._route)
        if chat.is_streamed:
            return await self._ask_as_the_client(self._follow_ups.body)
        return await self._ask_as_the_client(chat.relay.as_a_stream(chat.relay.body) or chat.relay.body)

    async def generate(self, request: Request) -> Generated:
        """Yield the first reply, which is there already, or else make a follow-up."""
        if not self._has_given_the_first:
            self._has_given_the_first = True
            yield self._first_response()
            return
        made_before = len(self.attempts)
        has_said_text = False
        while True:
            await self._back_off()
            wire, prefilled = await self._follow_ups.wire_for(request, is_a_piece=self.state.calls.is_finishing)
            async with aclosing(self._follow_up(wire, prefilled)) as deltas:
                async for delta in deltas:
                    has_said_text = True
                    yield delta
            if has_said_text or not self._is_worth_sending_again(self.attempts[-1], request):
                break
        yield self._follow_ups_response(self.attempts[made_before:], request)

    def answers_of(self, attempt: Attempt) -> list[ChatResponse]:
        """Return the verdict on each answer of a reply that holds several. They lack the text that has been sent."""
        relay = self.asked.relay
        answers = []
        for events in relay.answers_in(list(attempt.holder.events())):
            reader = self._reader_for(WireRequest("", relay.body, attempt.is_streamed))
            response, _ = reader.read_whole(b"".join(json_bytes(event) + b"\n" for event in events))
            answers.append(self._with_every_call(response, relay.calls_in(events), reader))
        return answers

    # Asking.

    async def _ask_as_the_client(self, body: Json) -> Attempt:
        outgoing = self.asked.outgoing_with(body)
        if self.set_aside:
            outgoing = self._follow_ups.outgoing(WireRequest("", body, stream=True))
        wire = WireRequest("", body, stream=self.asked.is_streamed or bool(body.get("stream")))
        self.attempts.clear()
        attempt = self._new_attempt(outgoing, wire)
        async for _ in self._read(attempt, wire, None, shows_text=False):
            pass
        return attempt

    def _follow_up(self, wire: WireRequest, prefilled: Prefilled | None) -> AsyncGenerator[TextDelta, None]:
        # Only at its end is it known that a prefill went on, or that text was thinking which opened with no tag.
        is_judged_whole = prefilled or self.state.calls.is_finishing or any(map(_has_inline_thinking, self.attempts))
        attempt = self._new_attempt(self._follow_ups.outgoing(wire), wire)
        shows_text = self.asked.is_streamed and not is_judged_whole
        return self._read(attempt, wire, prefilled, shows_text=shows_text)

    def _new_attempt(self, outgoing: Outgoing, wire: WireRequest) -> Attempt:
        is_first = not self.attempts
        attempt = Attempt(
            self.asked,
            self.upstream,
            self.downstream,
            outgoing,
            self.writer,
            is_streamed=wire.stream,
            is_first=is_first,
        )
        self.attempts.append(attempt)
        return attempt

    def _reader_for(
        self, wire: WireRequest, prefilled: Prefilled | None = None, framer: Framing | None = None
    ) -> Reader:
        id_seed = f"{self.tag}{len(self.attempts)}"  # The client's history needs ids that no other request gives.
        return Reader(
            self.asked.protocol,
            self.endpoint,
            wire.body,
            streamed=wire.stream,
            id_seed=id_seed,
            prefilled=prefilled,
            framer=framer,
        )

    async def _read(
        self, attempt: Attempt, wire: WireRequest, prefilled: Prefilled | None, *, shows_text: bool
    ) -> AsyncGenerator[TextDelta, None]:
        """Make the attempt, and note on it how it ended."""
        reader = self._reader_for(wire, prefilled, attempt.holder.framer)
        timeout = self.upstream.timeout if self.asked.expects_calls else None  # A foreign reply shows no progress.
        response = None
        try:
            async with aclosing(exchange(attempt, replace(wire, stream=shows_text), timeout, reader)) as items:
                async for item in items:
                    if isinstance(item, TextDelta):
                        yield item
                    elif isinstance(item, ChatResponse):
                        response = item
        except ModelError as error:
            attempt.error = error
        if not attempt.has_error_status:
            try:
                attempt.sent_calls = attempt.holder.close()
            except ODD_SHAPES:
                odd_call = MalformedReplyError(f"A call does not have the shape of {self.asked.protocol.name}.")
                attempt.error = attempt.error or odd_call
        response = self._with_every_call(response or reader.response(), attempt.sent_calls, reader)
        attempt.response = self._follow_ups.marked(response, reader.headers.get("server", ""))

    def _with_every_call(self, response: ChatResponse, sent: list[SentCall], reader: Reader) -> ChatResponse:
        return with_every_call(response, sent, reader.accumulator.ending(), self.endpoint.origin)

    def _may_hide_a_cut(self, attempt: Attempt) -> bool:
        calls = attempt.response.tool_calls
        if attempt.is_streamed or attempt.error or not calls or calls[-1].truncated:
            return False
        return was_translated_lossily(headers_by_name(attempt.headers), self.asked.protocol)

    # Faults.

    def _faults_in_a_row(self) -> int:
        return len(list(takewhile(_is_a_passing_fault, reversed(self.attempts))))

    async def _back_off(self) -> None:
        """Wait for as long as the upstream asked, or else for longer after each fault in a row."""
        faults = self._faults_in_a_row()
        error = self.attempts[-1].error
        if not faults or error is None:
            return
        seconds = BACKOFF_SECONDS[min(faults, len(BACKOFF_SECONDS)) - 1]
        if isinstance(error, RateLimitError):
            seconds = max(seconds, BACKOFF_SECONDS[1] / 2)
        if error.retry_after is not None:
            seconds = min(error.retry_after, LONGEST_WAIT_SECONDS)
        if seconds:
            await self.downstream.sleep(seconds)

    def _is_worth_sending_again(self, attempt: Attempt, request: Request) -> bool:
        """Return True if a wait may help the follow-up, or if it may do without what the guard had added."""
        error = attempt.error
        if error is None or isinstance(error, (OutputLimitError, MalformedCallError)) or attempt.has_timed_out:
            return False
        if request.prefill and attempt.status == 500:  # llama.cpp answers so when it cannot read the call.
            return False
        if error.retryable:
            return self._faults_in_a_row() <= len(BACKOFF_SECONDS) and (error.retry_after or 0) <= LONGEST_WAIT_SECONDS
        if attempt.has_error_status and self._follow_ups.has_extras:
            self._follow_ups.take_back_extras()
            return True
        return False

    def _first_response(self) -> ChatResponse:
        """Return the first reply, or raise its error unless that is for a turn to recover from."""
        first = self.attempts[0]
        response = replace(first.response, passed_over=tuple(self.set_aside))
        error = first.error
        # Once events have reached the client, it can no longer repeat the request as it would after a bad status.
        if error is None or (_is_a_passing_fault(first) and first.holder.has_passed):
            return response
        error.response = response
        raise error

    def _follow_ups_response(self, attempts: list[Attempt], request: Request) -> ChatResponse:
        """Return the reply to the last of one follow-up's attempts, or raise its error."""
        *earlier, last = attempts
        billed = [each.response for each in earlier if may_be_billed(each.response, each.error)]
        response = replace(last.response, passed_over=tuple(billed))
        error = last.error
        if error is None and request.prefill and not response.is_prefilled:  # None of its text may reach the client.
            error = MalformedReplyError("The reply did not go on from the very next token.")
        if error is None:
            return response
        is_out_of_tries = self._faults_in_a_row() > len(BACKOFF_SECONDS) or last.has_timed_out
        if is_out_of_tries:  # As it is, a turn might take it for a break, and ask yet again.
            error = ServerError(error.message)
            error.retryable = False
            error.status = 503
        error.response = response
        raise error


def _is_a_passing_fault(attempt: Attempt) -> bool:
    error = attempt.error
    return error is not None and error.retryable and not isinstance(error, MalformedCallError)


def _has_inline_thinking(attempt: Attempt) -> bool:
    return as_it_came(attempt.response.content) != attempt.response.content
