"""Sending through a client that the user gave, without changing it.

httpx and httpx2 have no public way to choose the connections for one request, so this reads their private attributes.
A client on any other transport, such as a mock, is used as it is.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from copy import copy
from typing import Any

from truestop.bridge.loops import current_background_loop
from truestop.core.errors import ConfigurationError
from truestop.transports.addresses import skips_proxies


@asynccontextmanager
async def borrowed(client: Any, url: Any) -> AsyncIterator[Any]:
    """Yield the client, or a copy of it where it would reach this machine by a proxy, or use another loop's sockets."""
    background = current_background_loop()
    # An async tool that makes a blocking call holds up the loop on which its client's connections would answer.
    is_on_a_spare_loop = background is not None and not background.has_users_connections
    if not is_on_a_spare_loop and not skips_proxies(url.host):
        yield client
        return
    with private_attributes(type(url).__module__.partition(".")[0]):
        usual = client._transport_for_url(url)
        transport = usual
        if skips_proxies(url.host) and _is_a_proxy(usual):
            transport = client._transport
    async with AsyncExitStack() as stack:
        if is_on_a_spare_loop and hasattr(transport, "_pool"):
            transport = await stack.enter_async_context(_unconnected(transport))
        if transport is not usual:
            client = copy(client)
            client._transport_for_url = lambda _: transport
            # The SDKs' clients close their connections when they are collected, unless they count as closed.
            stack.callback(setattr, client, "_state", type(client._state).CLOSED)
        yield client


@contextmanager
def private_attributes(package: str) -> Iterator[None]:
    """Raise a `ConfigurationError` if the block misses an attribute, which `package` never promised to keep."""
    try:
        yield
    except AttributeError as error:
        raise ConfigurationError(
            f"truestop cannot send through this version of {package}: {error}. Upgrade truestop, install a version "
            f"of {package} that its extras allow, or leave client= out."
        ) from None


def _is_a_proxy(transport: Any) -> bool:
    return type(getattr(transport, "_pool", None)).__name__.endswith("Proxy")


def _unconnected(transport: Any) -> Any:
    """Return a transport with the same certificates, proxy and options, and no connection yet."""
    twin = copy(transport)
    twin._pool = copy(transport._pool)
    twin._pool._connections = []
    twin._pool._requests = []
    return twin
