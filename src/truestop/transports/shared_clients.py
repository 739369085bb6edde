"""The httpx2 clients that all models share.

There is one for each event loop and kind of address. Work that runs in place has blocking ones, which all threads
share and the bridge's private loop looks after. A client is closed when it has been idle, and when its loop ends.
"""

import asyncio
import os
import threading
import time
from collections.abc import AsyncGenerator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from truestop.bridge import block_on
from truestop.bridge.in_place import is_in_place
from truestop.bridge.loops import free_loops
from truestop.core.errors import ConfigurationError
from truestop.transports.addresses import skips_proxies

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

_IDLE_SECONDS = 30.0
_MOST_IDLE = 256  # httpx2 looks at each of them for each request, and each is an open file.

_shared: dict["_Route", "SharedClient"] = {}


async def shared_client(url: "httpx2.URL") -> "SharedClient":
    """Return the client for requests to `url`. A `with` block borrows it."""
    is_blocking = is_in_place()
    loop = next(free_loops("private")).loop if is_blocking else asyncio.get_running_loop()
    route = _Route(loop, is_blocking, skips_proxies(url.host), url.scheme == "https")
    shared = _shared.get(route)
    if shared:
        return shared
    if is_blocking:
        return block_on(_started(route), is_private=True)
    return await _started(route)


class _Route(NamedTuple):
    loop: asyncio.AbstractEventLoop
    is_blocking: bool
    is_local: bool
    is_https: bool


class SharedClient:
    """Lends a client to any number of `with` blocks at once. The client is closed once nothing refers to this."""

    def __init__(self, route: _Route) -> None:
        self._route = route
        self._client = _new_client(route)
        self._loans: list[None] = []  # Threads may append and pop with no lock.
        self._last_return = time.monotonic()
        self.lifetime = _closing(self._client, route)

    def __enter__(self) -> Self:
        self._loans.append(None)
        self._client.cookies.clear()  # None is ever sent, so they would only pile up.
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._last_return = time.monotonic()
        self._loans.pop()
        if isinstance(error, KeyboardInterrupt):  # It may have come while the pool's lock was held.
            self._retire()

    async def send(self, request: "httpx2.Request") -> "httpx2.Response":
        """Return the response once it has begun.

        If a connection gives none, the idle ones may be dead too, as when a balancer has forgotten them. So later
        requests get new ones.
        """
        import httpx2

        try:
            sent = self._client.send(request, stream=True, follow_redirects=False)
            response: httpx2.Response = sent if self._route.is_blocking else await sent
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise
        except BaseException:
            self._retire()
            raise
        return response

    def retire_when_idle(self) -> None:
        """Stop sharing the client if it has been idle for long enough, and else look again when it could be."""
        idle_seconds = 0.0 if self._loans else time.monotonic() - self._last_return
        if idle_seconds >= _IDLE_SECONDS:
            self._retire()
        else:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS - idle_seconds, self.retire_when_idle)

    def _retire(self) -> None:
        if _shared.get(self._route) is self:
            _shared.pop(self._route, None)


async def _started(route: _Route) -> SharedClient:
    """Return a new client for the route, unless another thread has been quicker."""
    for other in list(_shared):
        if other.loop.is_closed():
            _shared.pop(other, None)
    shared = _shared.get(route)
    if shared is None:
        shared = SharedClient(route)
        await anext(shared.lifetime)
        _shared[route] = shared
        shared.retire_when_idle()
    return shared


async def _closing(client: Any, route: _Route) -> AsyncGenerator[None, None]:
    """Close the client at the end. A loop ends a started generator when it is dropped, and when it shuts down."""
    try:
        yield
    finally:
        if route.is_blocking:
            threading.Thread(target=client.close, daemon=True).start()  # After Ctrl-C, that may wait for ever.
        else:
            await client.aclose()


def _new_client(route: _Route) -> Any:
    import httpx2

    # With no limit on connections, a batch is never queued behind its own slow streams.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=_MOST_IDLE, keepalive_expiry=_IDLE_SECONDS)
    kind = httpx2.Client if route.is_blocking else httpx2.AsyncClient
    verify = _ssl_context(route.is_https)
    try:
        client = kind(verify=verify, limits=limits, trust_env=not route.is_local)
    except ImportError:
        raise _bad_proxy("is a SOCKS proxy, which needs one more package. Run `pip install 'httpx2[socks]'`") from None
    except (ValueError, httpx2.InvalidURL):
        raise _bad_proxy("is not valid. Write it as http://host:port or socks5://host:port") from None
    if isinstance(client, httpx2.Client):
        from truestop.transports.blocking_sockets import keep_deadlines

        keep_deadlines(client)
    return client


def _bad_proxy(problem: str) -> ConfigurationError:
    """Return an error to raise in place of the client's own, which would quote the proxy's address."""
    return ConfigurationError(f"The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY {problem}, or unset the variable.")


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
