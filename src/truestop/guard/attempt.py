"""One request to the upstream. While the reader reads its reply, what the holder lets pass goes to the client."""

import asyncio
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, nullcontext, suppress

from truestop.core.errors import MalformedReplyError, ModelError, ModelTimeoutError, OutputLimitError
from truestop.guard.admission import ChatRequest
from truestop.guard.ends import Downstream, Headers, Incoming, Outgoing, Upstream, end_to_end, headers_by_name
from truestop.guard.holding import Holder
from truestop.models.arrival import broken_off
from truestop.protocols.protocol import WireRequest
from truestop.protocols.relay import SentCall
from truestop.protocols.writer import RelayWriter
from truestop.transports.transport import OpenReply, Transport

# The first byte of JSON, of a byte order mark, of a comment or of an event's field.
_MAY_BE_A_REPLY = re.compile(rb"\s*([{\[\xef:deir]|$)")


class Sending(Transport):
    """Sends one request that is ready, whatever it is asked to post."""

    def __init__(self, upstream: Upstream, outgoing: Outgoing) -> None:
        self._upstream = upstream
        self._outgoing = outgoing
        self.host = outgoing.server

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        async with self._upstream.open(self._outgoing) as reply:
            yield self._opened(reply, reply.chunks)

    def deadline(self, seconds: float | None) -> AbstractAsyncContextManager[asyncio.Timeout | None]:
        if self._upstream.is_blocking:
            return nullcontext()
        return super().deadline(seconds)

    def _opened(self, reply: Incoming, chunks: AsyncGenerator[bytes, None]) -> OpenReply:
        return OpenReply(reply.status, headers_by_name(reply.headers), chunks, reply.keys_sent(self._outgoing))


class Attempt(Sending):
    """One try at the client's reply.

    Args:
        writer: That of the client's reply.
        is_first: It is the client's own request, whose events pass as far as they need no verdict.

    Attributes:
        is_streamed: Whether it asks for a stream.
        status: That of the reply, or 0 while there is none.
        response: The reply as it really ended.
        sent_calls: Its calls, as the upstream's own bytes give them.
        is_foreign: The request offers no tools, and the reply is not of its protocol. All of it passes.
    """

    def __init__(
        self,
        chat: ChatRequest,
        upstream: Upstream,
        downstream: Downstream,
        outgoing: Outgoing,
        writer: RelayWriter,
        *,
        is_streamed: bool,
        is_first: bool,
    ) -> None:
        super().__init__(upstream, outgoing)
        self._chat = chat
        self._downstream = downstream
        self._writer = writer
        self._is_only_watched = is_first and not chat.expects_calls
        self.is_streamed = is_streamed
        self.holder = Holder(chat, writer if is_first and is_streamed else None)
        self.status = 0
        self.headers: Headers = []
        self.response = broken_off("")
        self.error: ModelError | None = None
        self.sent_calls: list[SentCall] = []
        self.is_foreign = False
        self._break: ModelError | None = None

    @property
    def has_error_status(self) -> bool:
        return self.status >= 300

    @property
    def has_calls(self) -> bool:
        if self.sent_calls or self.response.tool_calls or self.holder.has_met_a_call:
            return True
        is_unread = self.error is not None and not self.has_error_status and not self.is_foreign
        return is_unread and self.holder.may_hide_a_call()

    @property
    def has_timed_out(self) -> bool:
        return isinstance(self._break or self.error, ModelTimeoutError)

    @property
    def has_broken_off(self) -> bool:
        """Whether the connection failed before the body's end."""
        return self._break is not None

    @property
    def is_broken(self) -> bool:
        """Whether it broke off or failed. An error that only reports a cut is that cut."""
        if isinstance(self.error, OutputLimitError):
            return False
        return self.error is not None or self.response.is_broken

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        async with self._upstream.open(self._outgoing) as reply, aclosing(self._chunks(reply)) as chunks:
            self.status = reply.status
            self.headers = end_to_end(reply.headers, b"content-length", b"content-encoding")
            opened = self._opened(reply, chunks)
            if self._chat.is_streamed and opened.is_success and _is_a_stream(opened):
                await self._expect_a_stream()
            try:
                yield opened
            except ModelError as error:
                if self._is_only_watched and opened.is_success:
                    await self._read_the_rest(chunks, error)
                raise

    async def drain(self, reply: OpenReply) -> None:
        if not self._upstream.is_blocking:
            await super().drain(reply)
            return
        # The server may never end its body. So the front reads the rest, and only if its client does.
        while self.is_streamed and self.holder.is_inside_an_event and await anext(reply.chunks, None) is not None:
            pass

    async def _expect_a_stream(self) -> None:
        """Begin a reply that is only watched. Any other waits for its first event, so that an error has its status."""
        self._downstream.keep_awake = self._keep_awake
        if self._is_only_watched:
            self._begin_the_clients_reply()
            await self._downstream.room()

    async def _chunks(self, reply: Incoming) -> AsyncGenerator[bytes, None]:
        holder = self.holder
        if self.has_error_status:
            holder.shut()
            async for chunk in reply.chunks:  # The client gets all of an error, though the reader takes only its start.
                holder.feed(chunk)
            yield holder.held
            return
        is_first_chunk = True
        try:
            async for chunk in reply.chunks:
                if is_first_chunk and self._is_only_watched:
                    self.is_foreign = not _MAY_BE_A_REPLY.match(chunk)
                is_first_chunk = False
                if self.is_foreign:
                    await self._pass(holder.give_up() + chunk)
                    continue
                passing = holder.feed(chunk)
                if passing and self._chat.is_streamed:
                    await self._pass(self._writer.renumbered(passing))
                yield chunk
        except ModelError as error:
            self._break = error
            raise

    async def _pass(self, data: bytes) -> None:
        self._begin_the_clients_reply()
        if self._downstream.write(data):
            await self._downstream.room()

    async def _read_the_rest(self, chunks: AsyncGenerator[bytes, None], error: ModelError) -> None:
        """Go on past the place where the reader gave up, since the client may make sense of it."""
        is_of_the_protocol = self.holder.has_passed or self.holder.has_met_a_call
        if self._chat.is_streamed and isinstance(error, MalformedReplyError) and not is_of_the_protocol:
            self.is_foreign = True
        with suppress(ModelError):
            async for _ in chunks:
                pass

    def _keep_awake(self) -> None:
        if self._is_only_watched and not self.holder.has_met_a_call:
            return
        self._begin_the_clients_reply()
        self._downstream.write(self._writer.keep_alive())

    def _begin_the_clients_reply(self) -> None:
        if not self._downstream.has_begun:
            self._downstream.begin(self.status, self.headers)


def _is_a_stream(reply: OpenReply) -> bool:
    content_type = reply.headers.get("content-type", "")
    return "event-stream" in content_type or "ndjson" in content_type
