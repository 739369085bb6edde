"""The ASGI app: it admits a request, reads it, and hands it to the guard or passes it through."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
from typing import cast
from urllib.parse import quote, unquote

from truestop.core.errors import ConfigurationError, ModelError
from truestop.guard import admission
from truestop.guard.admission import TurnedDown
from truestop.guard.ends import Outgoing, answer_at_once, headers_by_name
from truestop.guard.guarding import STOPPED, Guarding, OnReply
from truestop.guard.reply import status_for, turn_down
from truestop.protocols.protocol import WireProtocol
from truestop.proxy.access import Access, cors_headers
from truestop.proxy.downstream import AsgiDownstream, Receive, Scope, Send
from truestop.proxy.upstream import UpstreamServer
from truestop.react.config import ReActConfig
from truestop.react.store import Store
from truestop.transports.addresses import URL_CHARACTERS

_STARTS_AT_ONCE = 16
_USE_HTTP = 426  # With this status, Codex gives up on its WebSocket at once.
_LONGEST_LENGTH = 18  # In digits. Python refuses to read a very long number.


class Proxy:
    """An ASGI app that sends each request to `upstream`, and keeps cut calls and silent stops from its client.

    It guards Chat, Responses, Messages, Gemini and Ollama requests, and passes all else through. It translates
    nothing, runs no tool and keeps no key.

    Args:
        upstream: The one server behind it, such as `http://127.0.0.1:8080`.
        config: As for a `Guard`. So are `on_reply`, `store` and `allow_unguarded`.
        allow_origins: The web pages that may use it, such as `http://localhost:3000`. By default, none.
        allow_hosts: On loopback, the names besides this machine's that a `Host` header may have. `*` is any.
        timeout: The seconds to wait for each piece of the upstream's reply.

    Attributes:
        tally: What it has caught so far.
    """

    def __init__(
        self,
        upstream: str,
        config: ReActConfig | None = None,
        *,
        allow_origins: Iterable[str] = (),
        allow_hosts: Iterable[str] = (),
        timeout: float | None = 600.0,
        on_reply: OnReply | None = None,
        store: Store | None = None,
        allow_unguarded: bool = False,
    ) -> None:
        if timeout is not None and not timeout > 0:
            raise ConfigurationError(f"timeout takes seconds above 0, not {timeout!r}.")
        self.upstream = UpstreamServer(upstream, timeout)
        log = logging.getLogger("truestop.proxy")
        self._guarding = Guarding(config, on_reply, store, log, allow_unguarded=allow_unguarded)
        self.tally = self._guarding.tally
        self._access = Access(allow_origins, allow_hosts)
        self._turnstile = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._unpacking = asyncio.Lock()  # One at a time, since a small body may unpack to the limit.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await _refuse_websocket(scope, send)
        elif scope["type"] == "lifespan":
            for stage in ("startup", "shutdown"):
                await receive()
                await send({"type": f"lifespan.{stage}.complete"})
        else:
            with suppress(ConnectionResetError):
                await self._serve(scope, AsgiDownstream(receive, send))

    async def _serve(self, scope: Scope, downstream: AsgiDownstream) -> None:
        headers = headers_by_name(scope["headers"])
        path = self.upstream.target_of(_path_in(scope))
        objection = self._objection(scope, headers)
        if objection:
            turn_down(downstream, objection._replace(protocol=_protocol_at(path.decode())))
            await downstream.flush()
            return
        downstream.own_headers = cors_headers(headers)
        is_a_preflight = scope["method"] == "OPTIONS" and "origin" in headers
        if is_a_preflight:
            answer_at_once(downstream, 200, [], b"")
            await downstream.flush()
            return
        content = await _content(downstream, headers)
        if content is None:
            turn_down(downstream, admission.too_large(_protocol_at(path.decode())))
            await downstream.flush()
            return
        # A crowd starts a few at a time. All at once, it would stall running streams and use up its own timeouts.
        async with self._turnstile:
            await asyncio.sleep(0)
        server = self.upstream.address.netloc
        outgoing = Outgoing(scope["method"], server, path + _query_in(scope), list(scope["headers"]), content)
        if "content-encoding" in headers:
            async with self._unpacking:
                admitted = await asyncio.to_thread(self._guarding.admit, outgoing)
        else:
            admitted = self._guarding.admit(outgoing)
        if admitted is None:
            await downstream.serve(self._pass_through(outgoing, downstream))
        else:
            await downstream.serve(self._guarding.answer(admitted, self.upstream, downstream))

    def _objection(self, scope: Scope, headers: dict[str, str]) -> TurnedDown | None:
        """Return the error for somebody who is not allowed, for a path that could escape, or for a WebSocket."""
        listens_on, _ = scope.get("server") or (None, None)
        objection = self._access.objection(headers, listens_on)
        if objection:
            return TurnedDown(403, objection)
        path = unquote(_path_in(scope))
        segments = path.replace("\\", "/").split("/")
        if not path.startswith("/") or "." in segments or ".." in segments:
            return TurnedDown(400, "The path must start with a slash and have no dot segments.")
        if "websocket" in headers.get("upgrade", "").lower():
            return TurnedDown(_USE_HTTP, "Nothing that passes over a WebSocket could be guarded. Use HTTP.")
        return None

    async def _pass_through(self, outgoing: Outgoing, downstream: AsgiDownstream) -> None:
        try:
            async with self.upstream.send(outgoing) as reply, aclosing(_raw_chunks(reply.stream)) as chunks:
                downstream.begin(reply.status_code, reply.headers.raw)
                async for chunk in chunks:
                    if downstream.write(chunk):
                        await downstream.room()
            downstream.end()
        except ModelError as error:
            _fail(downstream, outgoing, status_for(error), str(error.args[0]))
        except ConfigurationError as error:
            _fail(downstream, outgoing, 400, str(error))
        except asyncio.CancelledError:
            _fail(downstream, outgoing, 503, STOPPED)
            raise


def _fail(downstream: AsgiDownstream, outgoing: Outgoing, status: int, message: str) -> None:
    """Answer with the error, or let a reply that has begun break off."""
    if not downstream.has_begun:
        turn_down(downstream, TurnedDown(status, message, _protocol_at(outgoing.path)))


def _raw_chunks(stream: object) -> AsyncGenerator[bytes, None]:
    """Return a body as it comes. `aiter_raw` gives the same, with more work for each chunk."""
    return cast(AsyncGenerator[bytes, None], aiter(cast(AsyncGenerator[bytes, None], stream)))


def _protocol_at(path: str) -> WireProtocol | None:
    known = admission.chat_path(path)
    return known.protocol if known else None


async def _refuse_websocket(scope: Scope, send: Send) -> None:
    if "websocket.http.response" in scope.get("extensions", ()):
        await send({"type": "websocket.http.response.start", "status": _USE_HTTP, "headers": []})
        await send({"type": "websocket.http.response.body", "body": b""})
    else:
        await send({"type": "websocket.close", "code": 1008})


def _path_in(scope: Scope) -> bytes:
    """Return the path as the client spelled it, below the place where the app is mounted."""
    raw_path = scope.get("raw_path") or quote(scope["path"])
    path = quote(raw_path, URL_CHARACTERS).partition("?")[0]
    mounted_at = quote(scope.get("root_path", ""), URL_CHARACTERS).rstrip("/")
    return (path.removeprefix(mounted_at) or "/").encode()


def _query_in(scope: Scope) -> bytes:
    query = scope.get("query_string")
    if not query:
        return b""
    return b"?" + quote(query, URL_CHARACTERS).encode()


async def _content(downstream: AsgiDownstream, headers: dict[str, str]) -> bytes | None:
    """Return the request's body, or None as soon as it is known to be too large."""
    length = headers.get("content-length", "")
    if length.isdecimal() and (len(length) > _LONGEST_LENGTH or int(length) > admission.MAX_REQUEST_BYTES):
        return None
    return await downstream.read(admission.MAX_REQUEST_BYTES)
