"""The ASGI app: it admits a request, and then guards it or passes it through."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import aclosing, suppress
from dataclasses import replace
from traceback import format_tb
from urllib.parse import quote, unquote

from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.exact_json import read_float
from truestop.core.parts import Json
from truestop.guard.attempts import UpstreamModel, with_body
from truestop.guard.ends import Outgoing
from truestop.guard.guarded_request import Guard, status_for
from truestop.guard.reply import refuse
from truestop.guard.tally import Tally, log
from truestop.protocols.protocol import WireProtocol
from truestop.protocols.registry import protocol_at
from truestop.protocols.relay import Relay, Stored
from truestop.protocols.writer import Writer
from truestop.proxy.access import Access, cors_headers
from truestop.proxy.downstream import Downstream, Receive, Scope, Send
from truestop.proxy.upstream import Upstream
from truestop.react.config import ReActConfig

MAX_REQUEST_BYTES = 64 * 2**20
MAX_STORED_IDS = 20_000

_STARTS_AT_ONCE = 16
_URL_CHARACTERS = "/?%:@!$&'()*+,;=[]"


class _Refusal(Exception):
    """The request does not go to the upstream. The arguments are the status and the message."""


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
        config = config or ReActConfig()
        if config.verify or config.compact:
            raise ConfigurationError("The client has the conversation, so a proxy takes neither verify nor compact.")
        if timeout is not None and not timeout > 0:
            raise ConfigurationError(f"timeout takes seconds above 0, not {timeout!r}.")
        self.upstream, self.tally = Upstream(upstream, timeout), Tally()
        self._config = replace(config, reject_truncated_tool_call=True)
        self._access = Access(allow_origins, allow_hosts)
        self._turnstile = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._stored: OrderedDict[str, Stored] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":  # Nothing that passes over one could be guarded.
            await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "lifespan":
            for stage in ("startup", "shutdown"):
                await receive()
                await send({"type": f"lifespan.{stage}.complete"})
        else:
            with suppress(ConnectionResetError):
                await self._serve(scope, Downstream(receive, send))

    async def _serve(self, scope: Scope, client: Downstream) -> None:
        headers = {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in scope["headers"]}
        target = self.upstream.target_of(_path_in(scope)) + _query_in(scope)
        protocol = protocol_at(target.decode())
        try:
            self._admit(scope, headers)
            client.own_headers = cors_headers(headers)
            if scope["method"] == "OPTIONS" and "origin" in headers:
                return await client.serve(_answer_preflight(client))
            outgoing = Outgoing(scope["method"], target, list(scope["headers"]), await _content(client, headers))
            relay = _relay_for(protocol, outgoing, headers)
        except _Refusal as refusal:
            return await client.serve(_refuse(client, protocol, *refusal.args))
        # A crowd starts a few at a time. All at once, it would stall running streams and use up its own timeouts.
        async with self._turnstile:
            await asyncio.sleep(0)
        if relay and (body := relay.redirected(self._stored)):
            outgoing, relay = with_body(outgoing, body), type(relay)(body)
        if not (protocol and relay and relay.needs_a_guard):
            return await client.serve(self._pass_through(outgoing, protocol, client))
        streamed = protocol.asks_for_stream(outgoing.path, headers, relay.body)
        model = UpstreamModel(self.upstream, outgoing, protocol, relay, client, streamed)
        return await client.serve(self._guard(Guard(model, relay, client, self._config), relay))

    def _admit(self, scope: Scope, headers: dict[str, str]) -> None:
        if objection := self._access.objection(headers, (scope.get("server") or [None])[0]):
            raise _Refusal(403, objection)
        path = unquote(_path_in(scope))
        if not path.startswith("/") or {".", ".."} & set(path.replace("\\", "/").split("/")):
            raise _Refusal(400, "The path must start with a slash and have no dot segments.")

    async def _guard(self, guard: Guard, relay: Relay) -> None:
        self.tally.guarded += 1
        try:
            await guard.run()
        except Exception as error:  # What was held stays held. The error's text is left out, as it may quote a prompt.
            log.error("%s while guarding a reply:\n%s", type(error).__name__, "".join(format_tb(error.__traceback__)))
            guard.reply.fail(502, f"The reply could not be guarded ({type(error).__name__}), so it is not passed on.")
        finally:
            guard.report(self.tally)
        if guard.stored and relay.stores_replies:
            self._stored[guard.reply.id] = guard.stored
            if len(self._stored) > MAX_STORED_IDS:
                self._stored.popitem(last=False)

    async def _pass_through(self, outgoing: Outgoing, protocol: WireProtocol | None, client: Downstream) -> None:
        self.tally.passed_through += 1
        try:
            async with self.upstream.open(outgoing) as reply, aclosing(self.upstream.raw_chunks(reply)) as chunks:
                client.begin(reply.status_code, reply.headers.raw)
                async for chunk in chunks:
                    if client.write(chunk):
                        await client.room()
        except (ModelError, ConfigurationError) as error:
            if not client.has_begun:
                status = status_for(error) if isinstance(error, ModelError) else 400
                await _refuse(client, protocol, status, str(error.args[0]))
        else:
            client.end()


def _path_in(scope: Scope) -> bytes:
    """The path as the client spelled it, below the place where the app is mounted."""
    path = quote(scope.get("raw_path") or quote(scope["path"]), _URL_CHARACTERS).partition("?")[0]
    return (path.removeprefix(quote(scope.get("root_path", ""), _URL_CHARACTERS).rstrip("/")) or "/").encode()


def _query_in(scope: Scope) -> bytes:
    return b"?" + quote(query, _URL_CHARACTERS).encode() if (query := scope.get("query_string")) else b""


async def _content(client: Downstream, headers: dict[str, str]) -> bytes:
    length = headers.get("content-length", "")
    is_too_long = length.isdecimal() and (len(length) > 18 or int(length) > MAX_REQUEST_BYTES)
    if is_too_long or (content := await client.read(MAX_REQUEST_BYTES)) is None:
        raise _Refusal(413, f"The request is over the limit of {MAX_REQUEST_BYTES >> 20} MiB. Send a smaller one.")
    return content


def _relay_for(protocol: WireProtocol | None, outgoing: Outgoing, headers: dict[str, str]) -> Relay | None:
    """What reads the request, if it is a chat call. One that may offer tools is never sent on unread."""
    if not (protocol and protocol.relay and outgoing.method == "POST"):
        return None
    if headers.get("content-encoding", "identity").lower() != "identity":
        raise _Refusal(415, "A compressed request cannot be guarded. Turn off the client's request compression.")
    body = read_body(outgoing.content)
    if body is None and (b'"tools"' in outgoing.content or b'"functions"' in outgoing.content):
        raise _Refusal(400, "The request is not a JSON object in UTF-8, so it cannot be guarded.")
    return None if body is None else protocol.relay(body)


def read_body(content: bytes) -> Json | None:
    with suppress(ValueError, RecursionError):
        return body if isinstance(body := json.loads(content, parse_float=read_float), dict) else None
    return None


async def _refuse(client: Downstream, protocol: WireProtocol | None, status: int, message: str) -> None:
    refuse(client, protocol.writer if protocol else Writer, status, message)


async def _answer_preflight(client: Downstream) -> None:
    client.answer(200, [], b"")
