"""The front for httpx and httpx2, which have the same interface and share no class.

It stands in for a client's `send`. So each upstream request has the client's own auth, redirects, hooks and transport,
and cassettes and tracing, which sit below those, see every one.
"""

import asyncio
import sys
import time
import weakref
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, suppress
from datetime import timedelta
from functools import cache, partial
from types import ModuleType
from typing import TYPE_CHECKING, Any

from truestop.bridge.loops import call_soon
from truestop.guard.ends import Downstream, Incoming, Outgoing
from truestop.guard.guarding import Guarding
from truestop.guard.in_process.blocking import BlockingDownstream
from truestop.guard.in_process.own_client import OwnClient, has_been_seen, needs_a_look, sending_on
from truestop.guard.queued import QueuedDownstream
from truestop.transports.http import blocking_chunks_of, chunks_of

if TYPE_CHECKING:
    import httpx2

Send = Callable[..., Any]


def guarded_client(guarding: Guarding, options: dict[str, Any]) -> "httpx2.Client":
    import httpx2

    class GuardedClient(httpx2.Client):
        def send(self, request: httpx2.Request, **options: Any) -> Any:
            return send(guarding, super().send, request, **options)

    return GuardedClient(**_as_the_sdks_have_them() | options)


def guarded_async_client(guarding: Guarding, options: dict[str, Any]) -> "httpx2.AsyncClient":
    import httpx2

    class GuardedAsyncClient(httpx2.AsyncClient):
        async def send(self, request: httpx2.Request, **options: Any) -> Any:
            return await send_async(guarding, super().send, request, **options)

    return GuardedAsyncClient(**_as_the_sdks_have_them() | options)


def send(guarding: Guarding, own_send: Send, request: Any, *, stream: bool = False, **options: Any) -> Any:
    """Do as a blocking client's `send` does, but guard a chat call."""
    if not _may_be_chat(request):
        return own_send(request, stream=stream, **options)
    outgoing = _outgoing(request, request.read())
    admitted = None if has_been_seen(outgoing) else guarding.admit(outgoing)
    if admitted is None:
        with sending_on(outgoing):
            return own_send(request, stream=stream, **options)
    downstream = BlockingDownstream()
    upstream = _BlockingClient(partial(own_send, stream=True, **options), request, downstream)
    body = _stream_type(_BlockingBody, upstream.library.SyncByteStream)(upstream, downstream)
    try:
        downstream.start(guarding.answer(admitted, upstream, downstream))
        response = upstream.response(downstream, body)
        if not stream:
            response.read()
    except BaseException:
        body.close()
        raise
    return response


async def send_async(guarding: Guarding, own_send: Send, request: Any, *, stream: bool = False, **options: Any) -> Any:
    """Do as an async client's `send` does, but guard a chat call."""
    if not _may_be_chat(request):
        return await own_send(request, stream=stream, **options)
    outgoing = _outgoing(request, await request.aread())
    if has_been_seen(outgoing):
        admitted = None
    elif _is_on_asyncio():
        admitted = guarding.admit(outgoing)
    else:
        admitted = None
        guarding.let_by(outgoing, "trio")
    if admitted is None:
        with sending_on(outgoing):
            return await own_send(request, stream=stream, **options)
    downstream = QueuedDownstream()
    upstream = _AsyncClient(partial(own_send, stream=True, **options), request)
    body = _stream_type(_AsyncBody, upstream.library.AsyncByteStream)(upstream, downstream)
    try:
        downstream.start(guarding.answer(admitted, upstream, downstream))
        await downstream.begun()
        response = upstream.response(downstream, body)
        if not stream:
            await response.aread()
    except BaseException:
        await body.aclose()
        raise
    return response


class _HttpxClient(OwnClient):
    """Sends on for one of the program's requests.

    Attributes:
        library: httpx or httpx2, whichever made the request.
    """

    def __init__(self, own_send: Send, request: Any) -> None:
        super().__init__(request.url.netloc.decode())
        self.library = _library_of(request)
        self._send = own_send
        self._request = request
        self._latest: Any = None
        self._began = time.perf_counter()

    def response(self, downstream: Downstream, body: object) -> Any:
        """Return the reply as the library's own response."""
        status, headers = self.head_of(downstream)
        response = self.library.Response(status, headers=headers, stream=body, request=self._request)
        response.elapsed = timedelta(seconds=time.perf_counter() - self._began)
        latest = self._latest
        if latest is not None:
            response.history = latest.history
            if latest.history:
                response.request = latest.request
            response.default_encoding = latest.default_encoding
            if latest.status_code == status:
                response.extensions = latest.extensions
                response.next_request = latest.next_request
        return response

    def _request_for(self, outgoing: Outgoing) -> Any:
        own = self._request
        is_unchanged = self._latest is None and outgoing.content is own.content
        if is_unchanged:
            return own
        url = own.url.copy_with(raw_path=outgoing.target)
        return self.library.Request(
            "POST", url, headers=outgoing.headers, content=outgoing.content, extensions=own.extensions
        )

    def _incoming(self, response: Any, chunks: AsyncGenerator[bytes, None]) -> Incoming:
        self._latest = response
        return Incoming(response.status_code, response.headers.raw, chunks, response.request.headers.items())


class _AsyncClient(_HttpxClient):
    @asynccontextmanager
    async def open(self, outgoing: Outgoing) -> AsyncIterator[Incoming]:
        request = self._request_for(outgoing)
        with self._sending(outgoing):
            response = await self._send(request)
        try:
            async with aclosing(self._chunks(response)) as chunks:
                yield self._incoming(response, chunks)
        finally:
            await response.aclose()

    async def _chunks(self, response: Any) -> AsyncGenerator[bytes, None]:
        chunks = chunks_of(response)
        try:
            with self._errors():
                async for chunk in chunks:
                    yield chunk
        finally:
            if hasattr(chunks, "aclose"):
                await chunks.aclose()


class _BlockingClient(_HttpxClient):
    """Leaves its latest reply open, since nothing could bound the wait for that body's end."""

    is_blocking = True

    def __init__(self, own_send: Send, request: Any, downstream: BlockingDownstream) -> None:
        super().__init__(own_send, request)
        self._downstream = downstream
        self._unread: Iterator[bytes] = iter(())

    @asynccontextmanager
    async def open(self, outgoing: Outgoing) -> AsyncIterator[Incoming]:
        self.close()
        await self._downstream.stay_awake()
        request = self._request_for(outgoing)
        with self._sending(outgoing):
            response = self._send(request)
        self._unread = blocking_chunks_of(response)
        try:
            async with aclosing(self._chunks()) as chunks:
                yield self._incoming(response, chunks)
        except BaseException:
            self.close()
            raise

    def drain(self) -> None:
        """Read the latest reply's last bytes, so that its connection can serve again."""
        with suppress(Exception):
            for _ in self._unread:
                pass

    def close(self) -> None:
        self._unread = iter(())
        if self._latest is not None:
            self._latest.close()

    async def _chunks(self) -> AsyncGenerator[bytes, None]:
        with self._errors():
            for chunk in self._unread:
                yield chunk
                await self._downstream.stay_awake()


class _BlockingBody:
    """The body that a blocking client reads. If it is dropped unclosed, the guard's work still ends."""

    def __init__(self, upstream: _BlockingClient, downstream: BlockingDownstream) -> None:
        self._upstream = upstream
        self._downstream = downstream
        self.close = weakref.finalize(self, _stop, upstream, downstream)

    def __iter__(self) -> Iterator[bytes]:
        yield from iter(self._downstream.read, b"")
        if not self._downstream.is_whole:
            raise self._upstream.error_for_a_break()
        self._upstream.drain()


class _AsyncBody:
    """The body that an async client reads. If it is dropped unclosed, the guard's work still ends."""

    def __init__(self, upstream: _AsyncClient, downstream: QueuedDownstream) -> None:
        self._upstream = upstream
        self._downstream = downstream
        weakref.finalize(self, call_soon, asyncio.get_running_loop(), downstream.leave)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async with aclosing(self._downstream.chunks()) as chunks:
            async for chunk in chunks:
                yield chunk
        if not self._downstream.is_whole:
            raise self._upstream.error_for_a_break()

    async def aclose(self) -> None:
        await self._downstream.stop()


def _as_the_sdks_have_them() -> dict[str, Any]:
    """Return the options in which the openai and anthropic SDKs' own clients differ from a plain one."""
    import httpx2

    return {"follow_redirects": True, "limits": httpx2.Limits(max_connections=1000, max_keepalive_connections=100)}


def _stop(upstream: _BlockingClient, downstream: BlockingDownstream) -> None:
    downstream.stop()
    upstream.close()


@cache
def _stream_type(ours: type, librarys: type) -> Any:
    """Return our body's class as one that the library takes for its own."""
    return type(ours.__name__, (ours, librarys), {})


def _library_of(request: Any) -> ModuleType:
    packages = [kind.__module__.partition(".")[0] for kind in type(request).__mro__]
    return sys.modules["httpx2" if "httpx2" in packages else "httpx"]


def _may_be_chat(request: Any) -> bool:
    """Return True if the request's body should be read. An upload's is left alone."""
    if request.method != "POST" or not needs_a_look("POST", request.url.raw_path.partition(b"?")[0].decode("latin-1")):
        return False
    is_in_memory = isinstance(request.stream, _library_of(request).ByteStream)
    return is_in_memory or "json" in request.headers.get("content-type", "json")


def _outgoing(request: Any, content: bytes) -> Outgoing:
    return Outgoing("POST", request.url.netloc.decode(), request.url.raw_path, request.headers.raw, content)


def _is_on_asyncio() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
