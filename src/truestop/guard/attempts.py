"""The upstream as a `Model`, so that a turn can ask it again. Each request is the client's own, with turns appended."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from itertools import chain
from uuid import uuid4

import httpx2

from truestop.core.errors import MalformedCallError, MalformedReplyError, ModelError, NetworkError
from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.core.secrets import secret_values
from truestop.guard.ends import Headers, Outgoing, end_to_end
from truestop.guard.holding import ODD_SHAPES, Holder
from truestop.guard.sent_calls import with_every_call
from truestop.models.arrival import Generated, broken_off
from truestop.models.exchange import exchange
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.protocols.history import history_for
from truestop.protocols.protocol import WireProtocol, WireRequest
from truestop.protocols.reader import Reader, endpoint_of
from truestop.protocols.relay import Relay, SentCall
from truestop.protocols.writer import RelayWriter
from truestop.proxy.downstream import Downstream
from truestop.proxy.upstream import Upstream
from truestop.replies.inline_thinking import as_it_came
from truestop.transports.transport import OpenReply, Transport

_DIGESTS = (b"content-md5", b"content-digest", b"digest")
_IDEMPOTENCY_KEYS = (b"idempotency-key", b"x-idempotency-key")  # With one, a server would give the first reply again.


class Attempt(Transport):
    """One request to the upstream. While the reader reads its reply, the gate's bytes go to the client.

    Attributes:
        status: That of the reply, or 0 while there is none.
        response: The reply as it really ended.
        sent_calls: Its calls, as the upstream's own bytes give them.
    """

    def __init__(
        self, upstream: Upstream, outgoing: Outgoing, gate: Holder, client: Downstream, keep_alive: bytes
    ) -> None:
        self._upstream, self._outgoing, self._client, self._keep_alive = upstream, outgoing, client, keep_alive
        self.host, self.gate = upstream.address.hostname or "", gate
        self.status = 0
        self.headers: Headers = []
        self.response = broken_off("")
        self.error: ModelError | None = None
        self.sent_calls: list[SentCall] = []

    @property
    def was_refused(self) -> bool:
        return self.status >= 300

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        async with self._upstream.open(self._outgoing) as reply, aclosing(self._chunks(reply)) as chunks:
            self.status = reply.status_code
            self.headers = end_to_end(reply.headers.raw, b"content-length", b"content-encoding")
            if self._keep_alive and reply.is_success and "event-stream" in reply.headers.get("content-type", ""):
                self._begin()
            secrets = [value.split()[-1] for value in secret_values(reply.request.headers.items()) if len(value) > 7]
            yield OpenReply(reply.status_code, reply.headers, chunks, tuple(secrets))

    async def _chunks(self, reply: httpx2.Response) -> AsyncGenerator[bytes, None]:
        gate, client = self.gate, self._client
        is_compressed = "content-encoding" in reply.headers
        async with aclosing(reply.aiter_bytes() if is_compressed else Upstream.raw_chunks(reply)) as chunks:
            if not reply.is_success:
                gate.shut()
                async for chunk in chunks:  # The client gets all of an error, though the reader takes only its start.
                    gate.feed(chunk)
                yield bytes(gate.held)
                return
            async for chunk in chunks:
                if passed := gate.feed(chunk):
                    if not client.has_begun:
                        self._begin()
                    if client.write(passed):
                        await client.room()
                yield chunk

    def _begin(self) -> None:
        if not self._client.has_begun:
            self._client.begin(self.status, self.headers)
            self._client.keep_alive = self._keep_alive


class UpstreamModel(Model):
    """Serves one client's request. The first reply flows to the client; those of follow-ups are only read.

    Attributes:
        attempts: Every request so far.
        added_usage: Whether the upstream is asked for a usage event that the client did not ask for.
    """

    def __init__(
        self,
        upstream: Upstream,
        outgoing: Outgoing,
        protocol: WireProtocol,
        relay: Relay,
        client: Downstream,
        streamed: bool,
    ) -> None:
        self._upstream, self.protocol, self._relay, self._client = upstream, protocol, relay, client
        headers = [*end_to_end(outgoing.headers, b"accept-encoding"), (b"accept-encoding", b"identity")]
        self._outgoing, self.streamed = replace(outgoing, headers=headers), streamed
        self._endpoint = endpoint_of(protocol, f"//{upstream.address.netloc}{outgoing.path}", relay.body)
        self.specs = (self._endpoint.spec,)
        self.tag = uuid4().hex[:20]
        self.writer: RelayWriter = relay.writer(self.tag)
        self.opening = relay.opening()
        self.cap = protocol.cap_in(relay.body)
        # A server may close up a cut call and report a normal ending. Then only usage at the cap shows the cut.
        with_usage = relay.asking_for_usage(self._endpoint.vendor) if streamed and self.cap else None
        self._body, self.added_usage = with_usage or relay.body, with_usage is not None
        self.attempts: list[Attempt] = []

    async def generate(self, request: Request) -> Generated:
        body, is_first = self._body_for(request), not self.attempts
        gate = Holder(self._relay, self.protocol.arguments_key, self.writer if is_first and self.streamed else None)
        keep_alive = self.writer.keep_alive if self.streamed else b""
        attempt = Attempt(self._upstream, self._outgoing_for(body), gate, self._client, keep_alive)
        reader = Reader(self.protocol, self._endpoint, body, streamed=self.streamed)
        # Thinking that opens with no tag looks like text until it ends, so such a model's follow-ups are read whole.
        shows_deltas = self.streamed and not is_first and not any(map(_has_inline_thinking, self.attempts))
        self.attempts.append(attempt)
        wire = WireRequest("", body, stream=shows_deltas)
        try:
            async with aclosing(exchange(attempt, wire, self._upstream.timeout, reader, reader.accumulator)) as items:
                async for item in items:
                    if not isinstance(item, ChatResponse):
                        yield item
        except ModelError as error:
            attempt.error = error
        if is_first and self.added_usage and attempt.was_refused and b"stream_options" in gate.held:
            self._body, self.added_usage = self._relay.body, False
            self.attempts.clear()
            async with aclosing(self.generate(request)) as items:
                async for item in items:
                    yield item
        else:
            yield self._outcome(attempt, reader.accumulator.response())

    def answers_of(self, attempt: Attempt) -> list[ChatResponse]:
        """The verdict on each answer of a reply that holds several. They lack the text that has been sent."""
        answers = []
        for events in self._relay.answers_in(list(attempt.gate.events())):
            reader = Reader(self.protocol, self._endpoint, self._body, streamed=self.streamed)
            with suppress(ModelError):
                for _ in chain(
                    reader.feed(b"".join(json_bytes(event, is_spaced=True) + b"\n" for event in events)),
                    reader.finish(),
                ):
                    pass
            answers.append(reader.accumulator.response())
        return answers

    def _body_for(self, request: Request) -> Json:
        relay, body, vendor = self._relay, self._body, self._endpoint.vendor
        if turns := request.messages[len(self.opening) :]:
            body = relay.with_messages(body, history_for(Request(turns), self._endpoint).messages, vendor)
        if (cap := request.settings.get("max_tokens")) and cap != self.cap:
            body = relay.with_cap(body, cap, vendor)
        return relay.without_format(body) if relay.asks_for_json and not request.output else body

    def _outgoing_for(self, body: Json) -> Outgoing:
        outgoing = self._outgoing if body is self._relay.body else with_body(self._outgoing, body)
        if not self.attempts:
            return outgoing
        return replace(outgoing, headers=end_to_end(outgoing.headers, *_IDEMPOTENCY_KEYS))

    def _outcome(self, attempt: Attempt, response: ChatResponse) -> ChatResponse:
        """The response for the turn to judge. It raises the attempt's error, unless that counts as a break."""
        try:
            attempt.sent_calls = [] if attempt.was_refused else self._relay.calls_in(attempt.gate.events())
        except ODD_SHAPES:
            attempt.error = attempt.error or MalformedReplyError(
                f"A call does not have the shape of {self.protocol.name}."
            )
        attempt.response = response = with_every_call(response, attempt.sent_calls, f"{self.tag}{len(self.attempts)}")
        error = attempt.error
        is_break = error.retryable and not isinstance(error, MalformedCallError) if error else response.is_broken
        if is_break and self.streamed and response.text.strip():
            return _as_cut(response)
        # Once events have reached the client, it can no longer repeat the request as it would after a bad status.
        is_ours_to_repeat = is_break and attempt.gate.has_passed
        # A server may close its connection after a reply, just as the follow-up is sent on it.
        is_ours_to_repeat |= type(error) is NetworkError and len(self.attempts) > 1
        if error and not is_ours_to_repeat:
            error.response = error.response and response
            raise error
        return response


def with_body(outgoing: Outgoing, body: Json) -> Outgoing:
    content = json_bytes(body)
    return replace(outgoing, headers=end_to_end(outgoing.headers, *_DIGESTS), content=content)


def _as_cut(response: ChatResponse) -> ChatResponse:
    """Text that was sent cannot be taken back, so the turn is to go on from it. No call of a broken reply counts."""
    parts = [replace(part, truncated=True) if isinstance(part, ToolCall) else part for part in response.content]
    return replace(response, content=tuple(parts), finished_reason=FinishedReason.UNKNOWN, truncated=True)


def _has_inline_thinking(attempt: Attempt) -> bool:
    return as_it_came(attempt.response.content) != attempt.response.content
