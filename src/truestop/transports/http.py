"""The connections that all models share: pools for each event loop, closed when idle and when the loop ends.

Sending through a client that the user gave, without changing it.

httpx and httpx2 have no public way to choose the connections for one request, so this reads their private attributes.
A client on any other transport, such as a mock, is used as it is.

Posting through an httpx2 client, or through the httpx client inside an SDK.
"""

import asyncio
import os
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager
from copy import copy
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from truestop.bridge import needs_own_connections
from truestop.core.errors import ConfigurationError
from truestop.protocols.protocol import WireRequest
from truestop.transports.addresses import skips_proxies
from truestop.transports.transport import OpenReply, network_errors, remember_keys_of, sending, timeouts

_IDLE_SECONDS = 5.0

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2


class _Route(NamedTuple):
    loop: asyncio.AbstractEventLoop
    is_local: bool
    is_https: bool


class _Pool:
    def __init__(self, route: _Route) -> None:
        self.client = _client(route)
        self.borrowers = 0
        self.idle_timer: asyncio.TimerHandle | None = None
        self.lifetime = self._live()

    async def _live(self) -> AsyncGenerator[None, None]:
        """An event loop closes a started generator when it is dropped, and when the loop shuts down."""
        try:
            yield
        finally:
            await self.client.aclose()


_pools: dict[_Route, _Pool] = {}


@asynccontextmanager
async def shared_client(url: SplitResult) -> AsyncIterator["httpx2.AsyncClient"]:
    """A client for requests to `url`."""
    loop = asyncio.get_running_loop()
    route = _Route(loop, skips_proxies(url.hostname or ""), url.scheme == "https")
    pool = _pools.get(route)
    if pool is None:
        for closed in [other for other in list(_pools) if other.loop.is_closed()]:
            _pools.pop(closed, None)
        pool = _pools[route] = _Pool(route)
        await anext(pool.lifetime)
    if pool.idle_timer:
        pool.idle_timer.cancel()
    pool.client.cookies.clear()  # One account's cookies must not travel with another's key.
    pool.borrowers += 1
    try:
        yield pool.client
    finally:
        pool.borrowers -= 1
        if not pool.borrowers and not loop.is_closed():
            pool.idle_timer = loop.call_later(_IDLE_SECONDS, _retire, route)


def _retire(route: _Route) -> None:
    if pool := _pools.pop(route, None):
        del pool.lifetime


def _client(route: _Route) -> "httpx2.AsyncClient":
    import httpx2

    # With no limit on connections, a batch is never queued behind its own slow streams.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=_IDLE_SECONDS)
    verify = _ssl_context(route.is_https)
    try:
        return httpx2.AsyncClient(verify=verify, limits=limits, trust_env=not route.is_local)
    except ImportError:
        problem = "is a SOCKS proxy, which needs one more package. Run `pip install 'httpx2[socks]'`"
    except (ValueError, httpx2.InvalidURL):  # Their message would quote the proxy's address.
        problem = "is not valid. Write it as http://host:port or socks5://host:port"
    raise ConfigurationError(f"The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY {problem}, or unset the variable.")


@cache
def _ssl_context(is_needed: bool) -> "SSLContext":
    """Loading certificates is slow, so plain HTTP gets a context that trusts none."""
    import ssl

    import httpx2

    try:
        return httpx2.create_ssl_context() if is_needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    except OSError as error:
        raise ConfigurationError(
            f"The certificates cannot be loaded: {error.strerror}. SSL_CERT_FILE is "
            f"{os.environ.get('SSL_CERT_FILE')!r}. Point it at a file of PEM certificates, or unset it."
        ) from None


@asynccontextmanager
async def borrowed(client: Any, url: Any) -> AsyncIterator[Any]:
    """The client, or a copy of it where it would reach this machine by a proxy, or use another loop's sockets."""
    if not (skips_proxies(url.host) or needs_own_connections.get()):
        yield client
        return
    with private_attributes(type(url).__module__.partition(".")[0]):
        usual = client._transport_for_url(url)
        transport = client._transport if skips_proxies(url.host) and _is_proxy(usual) else usual
    async with AsyncExitStack() as stack:
        if needs_own_connections.get() and hasattr(transport, "_pool"):
            transport = await stack.enter_async_context(_unconnected(transport))
        if transport is not usual:
            client = copy(client)
            client._transport_for_url = lambda _: transport
            # The SDKs' clients close their connections when they are collected, unless they count as closed.
            stack.callback(setattr, client, "_state", type(client._state).CLOSED)
        yield client


@contextmanager
def private_attributes(package: str) -> Iterator[None]:
    """Around code that reads what `package` does not promise to keep."""
    try:
        yield
    except AttributeError as error:
        raise ConfigurationError(
            f"truestop cannot send through this version of {package}: {error}. Upgrade truestop, install a version "
            f"of {package} that its extras allow, or leave client= out."
        ) from None


def _is_proxy(transport: Any) -> bool:
    return type(getattr(transport, "_pool", None)).__name__.endswith("Proxy")


def _unconnected(transport: Any) -> Any:
    """A transport with the same certificates, proxy and options."""
    twin = copy(transport)
    twin._pool = copy(transport._pool)
    twin._pool._connections, twin._pool._requests = [], []
    return twin


@asynccontextmanager
async def post_json(
    client: Any,
    url: str,
    headers: Mapping[str, str],
    request: WireRequest,
    timeout: float | None,
    *,
    is_ours: bool = False,
) -> AsyncIterator[OpenReply]:
    headers = {name.lower(): value for name, value in headers.items()}
    headers |= {"content-type": "application/json", **request.headers}
    with network_errors(urlsplit(url).netloc.rpartition("@")[2] or client.base_url.netloc.decode()):
        async with AsyncExitStack() as stack:
            with sending():
                outgoing = client.build_request(
                    "POST", url, content=request.content(), headers=headers, timeout=timeouts(timeout)
                )
                remember_keys_of(outgoing)
                if not is_ours:
                    client = await stack.enter_async_context(borrowed(client, outgoing.url))
                response = await client.send(outgoing, stream=True, follow_redirects=False)
            stack.push_async_callback(response.aclose)
            # With nothing to decompress, `aiter_bytes` would only add work to each chunk.
            is_plain = "content-encoding" not in response.headers and not response.is_stream_consumed
            reply = OpenReply.of(response, aiter(response.stream) if is_plain else None)
            async with aclosing(reply.chunks):
                yield reply
