"""Posting through an httpx2 or httpx client, and the clients that all models share.

There is a shared client for each event loop and kind of address. It is closed when idle, and when its loop ends.
"""

import asyncio
import os
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from truestop.core.errors import ConfigurationError
from truestop.protocols.protocol import WireRequest
from truestop.transports.addresses import skips_proxies, without_login
from truestop.transports.borrowed import borrowed
from truestop.transports.transport import OpenReply, network_errors, remember_keys_of, sending, timeouts

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

_IDLE_SECONDS = 30.0
_MOST_IDLE = 256  # httpx2 looks at each of them for each request, and each is an open file.

_pools: dict["_Route", "_Pool"] = {}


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
    """Post the request, and yield its reply. `url` may be relative to the client's base URL."""
    headers = {name.lower(): value for name, value in headers.items()}
    headers |= {"content-type": "application/json", **request.headers}
    address = without_login(urlsplit(url)) or client.base_url.netloc.decode()
    with network_errors(address):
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
            async with aclosing(chunks_of(response)) as chunks:
                yield OpenReply.of(response, chunks)


@asynccontextmanager
async def shared_client(url: SplitResult) -> AsyncIterator["httpx2.AsyncClient"]:
    """Lend a client for requests to `url`."""
    loop = asyncio.get_running_loop()
    route = _Route(loop, skips_proxies(url.hostname or ""), url.scheme == "https")
    pool = _pools.get(route) or await _new_pool(route)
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


def chunks_of(response: Any) -> Any:
    """Return a generator of the body's bytes. With nothing to decompress, `aiter_bytes` would only slow each chunk."""
    if "content-encoding" in response.headers or response.is_stream_consumed:
        return response.aiter_bytes()
    return aiter(response.stream)


class _Route(NamedTuple):
    loop: asyncio.AbstractEventLoop
    is_local: bool
    is_https: bool


class _Pool:
    def __init__(self, route: _Route) -> None:
        self.client = _new_client(route)
        self.borrowers = 0
        self.idle_timer: asyncio.TimerHandle | None = None
        self.lifetime = self._live()

    async def _live(self) -> AsyncGenerator[None, None]:
        """Close the client at the end. A loop ends a started generator when it is dropped, and when it shuts down."""
        try:
            yield
        finally:
            await self.client.aclose()


async def _new_pool(route: _Route) -> _Pool:
    for other in list(_pools):
        if other.loop.is_closed():
            _pools.pop(other, None)
    pool = _Pool(route)
    _pools[route] = pool
    await anext(pool.lifetime)
    return pool


def _retire(route: _Route) -> None:
    pool = _pools.pop(route, None)
    if pool is not None:
        del pool.lifetime


def _new_client(route: _Route) -> "httpx2.AsyncClient":
    import httpx2

    # With no limit on connections, a batch is never queued behind its own slow streams.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=_MOST_IDLE, keepalive_expiry=_IDLE_SECONDS)
    verify = _ssl_context(route.is_https)
    try:
        return httpx2.AsyncClient(verify=verify, limits=limits, trust_env=not route.is_local)
    except ImportError:
        problem = "is a SOCKS proxy, which needs one more package. Run `pip install 'httpx2[socks]'`"
    except (ValueError, httpx2.InvalidURL):  # Their message would quote the proxy's address.
        problem = "is not valid. Write it as http://host:port or socks5://host:port"
    raise ConfigurationError(f"The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY {problem}, or unset the variable.")


@cache
def _ssl_context(is_https: bool) -> "SSLContext":
    """Return the certificates to trust. Loading them is slow, so plain HTTP gets a context that trusts none."""
    import ssl

    import httpx2

    if not is_https:
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        raise ConfigurationError(
            f"The certificates cannot be loaded: {error.strerror}. SSL_CERT_FILE is "
            f"{os.environ.get('SSL_CERT_FILE')!r}. Point it at a file of PEM certificates, or unset it."
        ) from None
