"""The client's side of one request: reading it, and writing the reply as fast as the client takes it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from truestop.guard.ends import Headers, end_to_end

Scope: TypeAlias = MutableMapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Scope]]
Send: TypeAlias = Callable[[Scope], Awaitable[None]]

KEEP_ALIVE_SECONDS = 5.0
_BUFFER_BYTES = 64 * 1024


class AsgiDownstream:
    """The guard's `Downstream`. One task sends what is queued, so events that arrive together leave in one write.

    Attributes:
        own_headers: They go with any reply, in place of the upstream's of the same names.
    """

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self.own_headers: Headers = []
        self.keep_alive = b""
        self._head: Scope | None = None
        self._queued = bytearray()
        self._has_news = asyncio.Event()
        self._has_room = asyncio.Event()
        self._is_whole = False  # The reply has been ended properly.
        self._is_over = False  # Nothing more will be written.
        self._is_quiet = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def has_begun(self) -> bool:
        return self._head is not None

    async def read(self, limit: int) -> bytes | None:
        """Return the request's body, or None as soon as it passes the limit."""
        body = bytearray()
        while len(body) <= limit:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise ConnectionResetError("The client left before its request was whole.")
            body += message.get("body", b"")
            if not message.get("more_body"):
                break
        if len(body) > limit:
            return None
        return bytes(body)

    def begin(self, status: int, headers: Headers) -> None:
        replaced = [name for name, _ in self.own_headers if name != b"vary"]
        headers = end_to_end(headers, b"date", b"server", *replaced) + self.own_headers
        self._head = {"type": "http.response.start", "status": status, "headers": headers}
        self._has_news.set()

    def write(self, data: bytes) -> bool:
        self._queued += data
        self._has_news.set()
        return len(self._queued) > _BUFFER_BYTES

    async def room(self) -> None:
        while len(self._queued) > _BUFFER_BYTES:
            self._has_room.clear()
            await self._has_room.wait()

    def end(self, data: bytes = b"") -> None:
        self._is_whole = True
        self.write(data)

    async def flush(self) -> None:
        """Send a reply that has been ended already."""
        with suppress(OSError):
            await self._pump()

    async def serve(self, work: Coroutine[Any, Any, None]) -> None:
        """Send what `work` writes. If the client leaves, `work` is cancelled, which closes its upstream request."""
        working = asyncio.create_task(work)
        watching = asyncio.create_task(self._wait_for_leaving())
        working.add_done_callback(self._stop)
        watching.add_done_callback(partial(self._cancel_unless_whole, working))
        self._timer = asyncio.get_running_loop().call_later(KEEP_ALIVE_SECONDS / 2, self._keep_awake)
        try:
            await self._pump()
        except OSError:  # How some ASGI servers say that the client has left.
            working.cancel()
        except BaseException:
            working.cancel()
            raise
        finally:
            self._timer.cancel()
            watching.cancel()
            await asyncio.wait([working])
        if not working.cancelled():
            working.result()

    async def _pump(self) -> None:
        """Send what is queued, as it comes, until the reply is over."""
        has_sent_head = False
        is_last = False
        while not is_last:
            await self._has_news.wait()
            self._has_news.clear()
            if self._head and not has_sent_head:
                has_sent_head = True
                await self._send(self._head)
            data = bytes(self._queued)
            is_whole = self._is_whole
            is_last = is_whole or self._is_over
            self._queued.clear()
            self._has_room.set()
            if data or is_whole:
                self._is_quiet = False
                await self._send({"type": "http.response.body", "body": data, "more_body": not is_whole})

    async def _wait_for_leaving(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass  # It is the rest of a body that was refused.

    def _cancel_unless_whole(self, working: asyncio.Task[None], _: object) -> None:
        if not self._is_whole:
            working.cancel()

    def _stop(self, _: object) -> None:
        self._is_over = True
        self._has_news.set()

    def _keep_awake(self) -> None:
        """Send a keep-alive if nothing was sent since the last look, and look again later."""
        if self._is_quiet and self.keep_alive and not (self._queued or self._is_whole):
            self.write(self.keep_alive)
        self._is_quiet = True
        self._timer = asyncio.get_running_loop().call_later(KEEP_ALIVE_SECONDS / 2, self._keep_awake)
