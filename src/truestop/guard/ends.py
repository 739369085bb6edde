"""The guard's two ends: the upstream that it sends to, and the downstream that it writes one reply to.

Each front provides both. The guard never touches the event loop itself, so a blocking front needs none.
"""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self, TypeAlias
from urllib.parse import parse_qsl

from truestop.core.secrets import secret_values

Headers: TypeAlias = list[tuple[bytes, bytes]]

KEEP_ALIVE_SECONDS = 5.0

# These speak of one connection, so they never cross a proxy.
_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer transfer-encoding "
    b"upgrade".split()
)
_ABOUT_THE_BYTES = (b"content-length", b"content-encoding", b"content-md5", b"content-digest", b"digest")
_SHORTEST_SECRET = 8


class ClientsOwnError(Exception):
    """The program's own client has raised something that is no fault of the network. The front has that error."""


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A request for the upstream.

    Attributes:
        server: The upstream's host and port.
        target: The path and the query, as they go on the wire.
    """

    method: str
    server: str
    target: bytes = field(repr=False)
    headers: Headers = field(repr=False)
    content: bytes = field(repr=False)

    @property
    def path(self) -> str:
        return self.target.partition(b"?")[0].decode("latin-1")

    @property
    def is_signed(self) -> bool:
        """Whether AWS's signature covers the body, so that the upstream takes no other."""
        return headers_by_name(self.headers).get("authorization", "").startswith("AWS4-")

    def with_content(self, content: bytes) -> Self:
        """Return the request with another body, and without the headers that describe the old one's bytes."""
        return replace(self, headers=end_to_end(self.headers, *_ABOUT_THE_BYTES), content=content)

    def with_path(self, path: str) -> Self:
        _, mark, query = self.target.partition(b"?")
        return replace(self, target=path.encode("latin-1") + mark + query)


class Incoming(NamedTuple):
    """The upstream's reply, with its body still to be read.

    Attributes:
        chunks: The body, without any compression. It raises a `ModelError` where it breaks off.
        sent_headers: Those of its request, with any that the client has added.
    """

    status: int
    headers: Headers
    chunks: AsyncGenerator[bytes, None]
    sent_headers: Iterable[tuple[str, str]]

    def keys_sent(self, outgoing: Outgoing) -> tuple[str, ...]:
        """Return the keys that went with its request, which must stay out of errors."""
        query = parse_qsl(outgoing.target.partition(b"?")[2].decode("latin-1"))
        values = secret_values([*self.sent_headers, *query])
        return tuple(word for value in values for word in value.split() if len(word) >= _SHORTEST_SECRET)


class Upstream(ABC):
    """The server that answers.

    Attributes:
        timeout: The seconds to wait for news, beyond what the HTTP client bounds itself.
        is_blocking: Reading blocks the thread, so no deadline can interrupt it.
        own_error: What the program's own client raised on the latest request. It is raised if a reply has no end.
    """

    timeout: float | None = None
    is_blocking = False
    own_error: Exception | None = None

    @abstractmethod
    def open(self, outgoing: Outgoing) -> AbstractAsyncContextManager[Incoming]:
        """Send the request, and give its reply. A fault of the network is a `ModelError`."""


class Downstream(ABC):
    """Where the client's reply is written. Writing only queues bytes.

    Attributes:
        head: The status and the headers, once they are settled.
        is_whole: The reply has been ended properly. One that never is breaks off.
        has_left: The client reads no more.
        keep_awake: Writes something that adds nothing. It is called when the reply has been quiet for some seconds.
    """

    def __init__(self) -> None:
        self.head: tuple[int, Headers] | None = None
        self.is_whole = False
        self.has_left = False
        self.keep_awake: Callable[[], None] | None = None

    @property
    def has_begun(self) -> bool:
        return self.head is not None

    def begin(self, status: int, headers: Headers) -> None:
        self.head = (status, headers)
        self.write(b"")

    def end(self, data: bytes = b"") -> None:
        self.is_whole = True
        self.write(data)

    @abstractmethod
    def write(self, data: bytes) -> bool:
        """Queue the bytes. Return True if the client lags, so that the caller awaits `room()` before it reads more."""

    @abstractmethod
    async def room(self) -> None:
        """Wait until the client has caught up."""

    @abstractmethod
    async def sleep(self, seconds: float) -> None:
        """Wait, and keep the client awake meanwhile."""

    @abstractmethod
    async def call(self, function: Callable[[], Any]) -> Any:
        """Return the value of a sync or async function that may block, or need an event loop."""


def answer_at_once(downstream: Downstream, status: int, headers: Headers, body: bytes) -> None:
    """Write a whole reply."""
    length = (b"content-length", b"%d" % len(body))
    downstream.begin(status, [*end_to_end(headers, b"content-length"), length])
    downstream.end(body)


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
