"""The guard's two ends: the upstream that it sends to, and the downstream that it writes one reply to.

A front, such as the proxy, provides both.
"""

from collections.abc import AsyncGenerator, Iterable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol, Self, TypeAlias, cast
from urllib.parse import SplitResult

from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json

if TYPE_CHECKING:
    import httpx2

Headers: TypeAlias = list[tuple[bytes, bytes]]

# These speak of one connection, so they never cross a proxy.
_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer transfer-encoding "
    b"upgrade".split()
)
_DIGESTS = (b"content-md5", b"content-digest", b"digest")


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A request for the upstream. `target` is the path and the query, as they go on the wire."""

    method: str
    target: bytes = field(repr=False)
    headers: Headers = field(repr=False)
    content: bytes = field(repr=False)

    @property
    def path(self) -> str:
        return self.target.partition(b"?")[0].decode("latin-1")

    def with_body(self, body: Json) -> Self:
        """Return the request with another body, and without the digests of the old one."""
        return replace(self, headers=end_to_end(self.headers, *_DIGESTS), content=json_bytes(body))


class Upstream(Protocol):
    """The server that answers.

    Attributes:
        timeout: The seconds to wait for each piece of a reply.
    """

    address: SplitResult
    timeout: float | None

    def open(self, outgoing: Outgoing) -> AbstractAsyncContextManager["httpx2.Response"]:
        """Send the request, and give the reply with its body still to be read. Any fault is a `ModelError`."""


class Downstream(Protocol):
    """Where the client's reply is written. Writing only queues bytes.

    Attributes:
        keep_alive: What to send when a reply that has begun is quiet, if anything.
    """

    keep_alive: bytes

    @property
    def has_begun(self) -> bool:
        """Whether the status is settled."""

    def begin(self, status: int, headers: Headers) -> None: ...

    def write(self, data: bytes) -> bool:
        """Queue the bytes. Return True if the client lags, so that the caller awaits `room()` before it reads more."""

    async def room(self) -> None:
        """Wait until the client has caught up."""

    def end(self, data: bytes = b"") -> None:
        """End the reply properly. One that is never ended breaks off."""


def answer_at_once(downstream: Downstream, status: int, headers: Headers, body: bytes) -> None:
    """Write a whole reply."""
    length = (b"content-length", b"%d" % len(body))
    downstream.begin(status, [*end_to_end(headers, b"content-length"), length])
    downstream.end(body)


def raw_chunks(reply: "httpx2.Response") -> AsyncGenerator[bytes, None]:
    """Return the body as it comes. `aiter_raw` gives the same, with more work for each chunk."""
    stream = cast("httpx2.AsyncByteStream", reply.stream)
    return cast(AsyncGenerator[bytes, None], aiter(stream))


def headers_by_name(headers: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    """Return the headers as text, by their names in lower case."""
    return {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in headers}


def end_to_end(headers: Iterable[tuple[bytes, bytes]], *also_dropped: bytes) -> Headers:
    """Return the headers that may cross a proxy, with their names in lower case."""
    lowered = [(name.lower(), value) for name, value in headers]
    dropped = {*_HOP_BY_HOP, *also_dropped}
    for name, value in lowered:
        if name == b"connection":
            dropped.update(word.strip() for word in value.lower().split(b","))
    return [(name, value) for name, value in lowered if name not in dropped]
