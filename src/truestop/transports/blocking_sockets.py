"""The sockets of a blocking client, made to keep the deadlines of work that runs in place.

A client's own timeout starts over with each read, and does not cover the lookup of a name.
"""

import asyncio
import socket
import time
import weakref
from asyncio.staggered import staggered_race
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar

import httpcore2
import httpx2

from truestop.bridge import block_on, call_off_loop
from truestop.bridge.in_place import time_left
from truestop.transports.borrowed import private_attributes

Result = TypeVar("Result")

_BYTES_A_WRITE = 256 * 1024
_NEXT_ADDRESS_SECONDS = 0.25
_SLACK_SECONDS = 0.05


def keep_deadlines(client: httpx2.Client) -> None:
    """Give the client such sockets. httpcore takes a backend for that, but httpx2 has no way to pass one on."""
    with private_attributes("httpx2"):
        transports: list[Any] = [client._transport, *client._mounts.values()]
        for transport in filter(None, transports):
            transport._pool._network_backend = _Backend()


class _Backend(httpcore2.NetworkBackend):
    def connect_tcp(
        self, host: str, port: int, timeout: float | None = None, *_: Any, **__: Any
    ) -> httpcore2.NetworkStream:
        """Connect from the private loop. A lookup in this thread would heed neither a timeout nor Ctrl-C."""
        return _in_time(lambda seconds: block_on(_connected(host, port, seconds), is_private=True), timeout)


async def _connected(host: str, port: int, timeout: float | None) -> httpcore2.NetworkStream:
    """Return a stream to the first of the host's addresses that answers. One that is dead holds up no other."""
    try:
        async with asyncio.timeout(timeout):
            found = await call_off_loop(partial(socket.getaddrinfo, host, port, type=socket.SOCK_STREAM))
            attempts = [partial(call_off_loop, partial(_Stream, address[0], port, timeout)) for *_, address in found]
            stream, _, errors = await staggered_race(attempts, _NEXT_ADDRESS_SECONDS)
    except TimeoutError:
        raise httpcore2.ConnectTimeout from None
    except (OSError, UnicodeError) as error:
        raise httpcore2.ConnectError(error) from None
    if isinstance(stream, _Stream):
        return stream
    raise errors[-1] or httpcore2.ConnectError


class _Stream(httpcore2.NetworkStream):
    """httpcore's own stream, with each wait cut short at the deadline. A request's head and body go out together."""

    def __init__(self, address: str, port: int, timeout: float | None) -> None:
        self._stream = httpcore2.SyncBackend().connect_tcp(address, port, timeout)
        weakref.finalize(self, self._stream.close)  # It may connect when nobody waits for it any more.
        self._unsent: list[bytes] = []

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if self._unsent:
            self._send(timeout)
        return _in_time(partial(self._stream.read, max_bytes), timeout)

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._unsent.append(buffer)

    def start_tls(self, ssl_context: Any, server_hostname: str | None = None, timeout: float | None = None) -> Self:
        self._stream = _in_time(partial(self._stream.start_tls, ssl_context, server_hostname), timeout)
        return self

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)

    def close(self) -> None:
        self._stream.close()

    def _send(self, timeout: float | None) -> None:
        unsent = b"".join(self._unsent)
        self._unsent.clear()
        with suppress(httpcore2.WriteError):  # A server may answer with an error before it has read all.
            for start in range(0, len(unsent), _BYTES_A_WRITE):
                _in_time(partial(self._stream.write, unsent[start : start + _BYTES_A_WRITE]), timeout)


def _in_time(wait: Callable[[float | None], Result], timeout: float | None) -> Result:
    """Call `wait` with the seconds that it may take. Raise `TimeoutError` if it is the deadline that ends it."""
    seconds = time_left(timeout)
    began = time.monotonic()
    try:
        return wait(seconds)
    except httpcore2.TimeoutException as error:
        cause = error.__cause__
        is_early = seconds is None or time.monotonic() - began < seconds - _SLACK_SECONDS
        if is_early and isinstance(cause, TimeoutError) and cause.errno is None:
            raise cause from None  # It is the caller's own, from a signal's handler.
        time_left(timeout)
        raise
