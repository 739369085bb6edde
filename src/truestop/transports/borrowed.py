"""Sending through a client that the user gave, without changing it.

Its connections work on one event loop only. Blocking calls use several, so the first of those that sends through a
client carries all its later requests too.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, contextmanager
from copy import copy
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from truestop.bridge.jobs import carried_by
from truestop.bridge.loops import BackgroundLoop, blocked_loops, current_background_loop
from truestop.core.errors import ConfigurationError
from truestop.protocols.protocol import WireRequest
from truestop.transports.addresses import skips_proxies
from truestop.transports.transport import OpenReply, Transport

_carriers: WeakKeyDictionary[object, BackgroundLoop] = WeakKeyDictionary()


class BorrowedTransport(Transport):
    """Has each request of `transport` made on the loop where the connections of its `http_client` are."""

    def __init__(self, transport: Transport, http_client: object) -> None:
        self.host = transport.host
        self._transport = transport
        self._http_client = http_client

    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        here = current_background_loop()
        if here is None:  # The loop is the user's own, and so is the choice of it.
            return self._transport.post(request, timeout)
        carrier = _carriers.setdefault(self._http_client, here)
        if carrier is here or not carrier.is_alive():  # A forked child has none of its parent's loops.
            return self._transport.post(request, timeout)
        if carrier in blocked_loops.get():
            raise ConfigurationError(
                "This blocking call holds up the event loop that its client's connections belong to. "
                "Await the async method instead, or give this model a client of its own."
            )
        return self._post_on(carrier, request, timeout)

    def advice_on_keys(self) -> str:
        return self._transport.advice_on_keys()

    @asynccontextmanager
    async def _post_on(
        self, carrier: BackgroundLoop, request: WireRequest, timeout: float | None
    ) -> AsyncIterator[OpenReply]:
        async with aclosing(carried_by(carrier, self._reply_and_chunks(request, timeout))) as items:
            reply = await anext(items)
            yield replace(reply, chunks=items)

    async def _reply_and_chunks(self, request: WireRequest, timeout: float | None) -> AsyncGenerator[Any, None]:
        """Yield the reply, and then each chunk of its body."""
        async with self._transport.post(request, timeout) as reply:
            yield reply
            async for chunk in reply.chunks:
                yield chunk


@contextmanager
def without_local_proxy(client: Any, url: Any) -> Iterator[Any]:
    """Yield the client, or a copy that goes straight to `url` if the client would reach this machine by a proxy.

    httpx and httpx2 have no public way to choose the route of one request, so this reads their private attributes.
    A client on any other transport, such as a mock, is used as it is.
    """
    direct = _route_past_the_proxy(client, url)
    if direct is None:
        yield client
        return
    twin = copy(client)
    twin._transport_for_url = lambda _: direct
    try:
        yield twin
    finally:
        # The SDKs' clients close their connections when they are collected, unless they count as closed.
        twin._state = type(twin._state).CLOSED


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


def _route_past_the_proxy(client: Any, url: Any) -> Any:
    """Return the client's own direct transport, or None if its usual route to `url` will do."""
    if not skips_proxies(url.host):
        return None
    with private_attributes(type(url).__module__.partition(".")[0]):
        pool = getattr(client._transport_for_url(url), "_pool", None)
        if type(pool).__name__.endswith("Proxy"):
            return client._transport
    return None
