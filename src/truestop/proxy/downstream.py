"""The client's side of one request: reading it, and writing the reply as fast as the client takes it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping
from typing import Any, TypeAlias

from truestop.guard.ends import Headers, end_to_end

Scope: TypeAlias = MutableMapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Scope]]
Send: TypeAlias = Callable[[Scope], Awaitable[None]]

KEEP_ALIVE_SECONDS = 5.0
_BUFFER_BYTES = 64 * 1024


class Downstream:
    """Writing only queues bytes, and one task sends them. So events that arrive together leave in one write.

    Attributes:
        own_headers: They go with any reply, in place of the upstream's of the same names.
        keep_alive: What to send when a reply that has begun is quiet, if anything.
    """

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self.own_headers: Headers = []
        self.keep_alive = b""
        self._head: Scope | None = None
        self._queued = bytearray()
        self._has_news, self._has_room = asyncio.Event(), asyncio.Event()
        self._is_whole = self._is_over = self._is_quiet = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def has_begun(self) -> bool:
        """Whether the status is settled."""
        return self._head is not None

    async def read(self, limit: int) -> bytes | None:
        """The request's body, or None as soon as it passes the limit."""
        body = bytearray()
        while len(body) <= limit:
            message = await self._receive()
            if message["type"] == "http.disconnect":
                raise ConnectionResetError("The client left before its request was whole.")
            body += message.get("body", b"")
            if not message.get("more_body"):
                break
        return bytes(body) if len(body) <= limit else None

    def begin(self, status: int, headers: Headers) -> None:
        own = self.own_headers
        headers = end_to_end(headers, b"date", b"server", *(name for name, _ in own if name != b"vary")) + own
        self._head = {"type": "http.response.start", "status": status, "headers": headers}
        self._has_news.set()

    def write(self, data: bytes) -> bool:
        """Queues the bytes. True means that the client lags, so await `room()` before reading more for it."""
        self._queued += data
        self._has_news.set()
        return len(self._queued) > _BUFFER_BYTES

    async def room(self) -> None:
        while len(self._queued) > _BUFFER_BYTES:
            self._has_room.clear()
            await self._has_room.wait()

    def end(self, data: bytes = b"") -> None:
        """Ends the reply properly. One that is never ended breaks off."""
        self._is_whole = True
        self.write(data)

    def answer(self, status: int, headers: Headers, body: bytes) -> None:
        """A whole reply at once."""
        self.begin(status, [*end_to_end(headers, b"content-length"), (b"content-length", b"%d" % len(body))])
        self.end(body)

    async def serve(self, work: Coroutine[Any, Any, None]) -> None:
        """Sends what `work` writes. If the client leaves, `work` is cancelled, which closes its upstream request."""
        working, watching = asyncio.create_task(work), asyncio.create_task(self._wait_for_leaving())
        working.add_done_callback(self._stop)
        watching.add_done_callback(lambda _: self._is_whole or working.cancel())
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
        has_sent_head = is_last = False
        while not is_last:
            await self._has_news.wait()
            self._has_news.clear()
            if self._head and not has_sent_head:
                has_sent_head = True
                await self._send(self._head)
            data, is_whole, is_last = bytes(self._queued), self._is_whole, self._is_whole or self._is_over
            self._queued.clear()
            self._has_room.set()
            if data or is_whole:
                self._is_quiet = False
                await self._send({"type": "http.response.body", "body": data, "more_body": not is_whole})

    async def _wait_for_leaving(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass  # It is the rest of a body that was refused.

    def _stop(self, _: object) -> None:
        self._is_over = True
        self._has_news.set()

    def _keep_awake(self) -> None:
        if self._is_quiet and self.keep_alive and not (self._queued or self._is_whole):
            self.write(self.keep_alive)
        self._is_quiet = True
        self._timer = asyncio.get_running_loop().call_later(KEEP_ALIVE_SECONDS / 2, self._keep_awake)
