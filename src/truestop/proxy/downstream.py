"""The client's side of one request: reading it, and sending the reply as fast as the client takes it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping
from contextlib import aclosing, suppress
from typing import Any, TypeAlias

from truestop.guard.ends import Headers, end_to_end
from truestop.guard.queued import QueuedDownstream

Scope: TypeAlias = MutableMapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Scope]]
Send: TypeAlias = Callable[[Scope], Awaitable[None]]

LAST_WORDS_SECONDS = 1.0


class AsgiDownstream(QueuedDownstream):
    """Sends what the guard writes to an ASGI server.

    Attributes:
        own_headers: They go with any reply, in place of the upstream's of the same names.
    """

    def __init__(self, receive: Receive, send: Send) -> None:
        super().__init__()
        self._receive = receive
        self._send = send
        self.own_headers: Headers = []
        self._has_sent_head = False
        self._has_sent_end = False

    async def read(self, limit: int) -> bytes | None:
        """Return the request's body, or None as soon as it passes the limit."""
        pieces = []
        size = 0
        while size <= limit:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise ConnectionResetError("The client left before its request was whole.")
            pieces.append(message.get("body", b""))
            size += len(pieces[-1])
            if not message.get("more_body"):
                break
        if size > limit:
            return None
        return b"".join(pieces)

    async def serve(self, work: Coroutine[Any, Any, None]) -> None:
        """Send what `work` writes. If the client leaves, or the server stops, `work` is cancelled."""
        self.start(work)
        watching = asyncio.create_task(self._cancel_when_the_client_leaves())
        try:
            await self.flush()
        except asyncio.CancelledError:
            self.cancel()
            with suppress(TimeoutError):  # The work tells the client why it has stopped.
                async with asyncio.timeout(LAST_WORDS_SECONDS):
                    await self.flush()
            raise
        finally:
            watching.cancel()
            await self.stop()

    async def flush(self) -> None:
        """Send what is queued, as it comes, until the reply is over."""
        await self.begun()
        with suppress(OSError):  # How some ASGI servers say that the client has left.
            await self._send_head()
            async with aclosing(self.chunks()) as chunks:
                async for chunk in chunks:
                    await self._send_body(chunk)
            if self.is_whole and not self._has_sent_end:
                await self._send_body(b"")

    async def _send_head(self) -> None:
        if self.head is None or self._has_sent_head:
            return
        self._has_sent_head = True
        status, headers = self.head
        replaced = [name for name, _ in self.own_headers if name != b"vary"]
        headers = end_to_end(headers, b"date", b"server", *replaced) + self.own_headers
        await self._send({"type": "http.response.start", "status": status, "headers": headers})

    async def _send_body(self, chunk: bytes) -> None:
        self._has_sent_end = self.is_whole
        await self._send({"type": "http.response.body", "body": chunk, "more_body": not self.is_whole})

    async def _cancel_when_the_client_leaves(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass  # It is the rest of a body that was refused.
        self.leave()
