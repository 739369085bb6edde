"""The ASGI app: it admits a request, reads it, and hands it to the guard."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote, unquote

from truestop.core.errors import ConfigurationError
from truestop.guard.ends import Outgoing, answer_at_once, headers_by_name
from truestop.guard.guard import Guard
from truestop.guard.reply import TurnedDownError, turn_down
from truestop.protocols.registry import protocol_at
from truestop.proxy.access import Access, cors_headers
from truestop.proxy.downstream import AsgiDownstream, Receive, Scope, Send
from truestop.proxy.upstream import UpstreamServer
from truestop.react.config import ReActConfig

MAX_REQUEST_BYTES = 64 * 2**20

_STARTS_AT_ONCE = 16
_URL_CHARACTERS = "/?%:@!$&'()*+,;=[]"
_LONGEST_LENGTH = 18  # In digits. Python refuses to read a very long number.


class Proxy:
    """An ASGI app that sends each request to `upstream`, and keeps cut calls and silent stops from its client.

    It guards Chat, Messages and Responses requests that offer tools, and passes all else through. It translates
    nothing, runs no tool and keeps no key.

    Args:
        upstream: The one server behind it, such as `http://127.0.0.1:8080`.
        config: Its bounds on recoveries and its false-stop switches count. A cut call is always asked for again.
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
    ) -> None:
        if timeout is not None and not timeout > 0:
            raise ConfigurationError(f"timeout takes seconds above 0, not {timeout!r}.")
        self.upstream = UpstreamServer(upstream, timeout)
        self._guard = Guard(self.upstream, config or ReActConfig())
        self.tally = self._guard.tally
        self._access = Access(allow_origins, allow_hosts)
        self._turnstile = asyncio.Semaphore(_STARTS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":  # Nothing that passes over one could be guarded.
            await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "lifespan":
            for stage in ("startup", "shutdown"):
                await receive()
                await send({"type": f"lifespan.{stage}.complete"})
        else:
            with suppress(ConnectionResetError):
                await self._serve(scope, AsgiDownstream(receive, send))

    async def _serve(self, scope: Scope, downstream: AsgiDownstream) -> None:
        headers = headers_by_name(scope["headers"])
        target = self.upstream.target_of(_path_in(scope)) + _query_in(scope)
        try:
            self._admit(scope, headers)
            downstream.own_headers = cors_headers(headers)
            is_a_preflight = scope["method"] == "OPTIONS" and "origin" in headers
            if is_a_preflight:
                answer_at_once(downstream, 200, [], b"")
                await downstream.flush()
                return
            content = await _content(downstream, headers)
        except TurnedDownError as error:
            turn_down(downstream, protocol_at(target.decode()), error.status, error.message)
            await downstream.flush()
            return
        # A crowd starts a few at a time. All at once, it would stall running streams and use up its own timeouts.
        async with self._turnstile:
            await asyncio.sleep(0)
        outgoing = Outgoing(scope["method"], target, list(scope["headers"]), content)
        await downstream.serve(self._guard.answer(outgoing, downstream))

    def _admit(self, scope: Scope, headers: dict[str, str]) -> None:
        """Raise `TurnedDownError` for a request from somebody who is not allowed, or with a path that could escape."""
        listens_on, _ = scope.get("server") or (None, None)
        objection = self._access.objection(headers, listens_on)
        if objection:
            raise TurnedDownError(403, objection)
        path = unquote(_path_in(scope))
        segments = path.replace("\\", "/").split("/")
        if not path.startswith("/") or "." in segments or ".." in segments:
            raise TurnedDownError(400, "The path must start with a slash and have no dot segments.")


def _path_in(scope: Scope) -> bytes:
    """Return the path as the client spelled it, below the place where the app is mounted."""
    raw_path = scope.get("raw_path") or quote(scope["path"])
    path = quote(raw_path, _URL_CHARACTERS).partition("?")[0]
    mounted_at = quote(scope.get("root_path", ""), _URL_CHARACTERS).rstrip("/")
    return (path.removeprefix(mounted_at) or "/").encode()


def _query_in(scope: Scope) -> bytes:
    query = scope.get("query_string")
    if not query:
        return b""
    return b"?" + quote(query, _URL_CHARACTERS).encode()


async def _content(downstream: AsgiDownstream, headers: dict[str, str]) -> bytes:
    """Return the request's body, or raise `TurnedDownError` as soon as it is known to be too large."""
    length = headers.get("content-length", "")
    is_announced_as_too_large = length.isdecimal() and (
        len(length) > _LONGEST_LENGTH or int(length) > MAX_REQUEST_BYTES
    )
    if not is_announced_as_too_large:
        content = await downstream.read(MAX_REQUEST_BYTES)
        if content is not None:
            return content
    raise TurnedDownError(413, f"The request is over the limit of {MAX_REQUEST_BYTES >> 20} MiB. Send a smaller one.")
