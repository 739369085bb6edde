"""What every transport does: post JSON once, follow no redirect, and hand back the reply's bytes."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any

from truestop.core.errors import ConfigurationError, ModelTimeoutError, NetworkError
from truestop.providers.protocol import WireRequest

CONNECT_SECONDS = 10.0

_SECRET_HEADER = re.compile(r"auth|key|token|secret|cookie|password")
_SHORTEST_SECRET = 8


@dataclass(frozen=True, slots=True)
class OpenReply:
    """A reply whose body is still to be read. `secrets` went out with its request, and must stay out of errors."""

    status: int
    headers: Mapping[str, str] = field(repr=False)
    chunks: AsyncGenerator[bytes, None]
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(
        cls, response: Any, chunks: AsyncGenerator[bytes, None] | None = None, keys: Iterable[str] = ()
    ) -> "OpenReply":
        """The reply of an httpx or httpx2 response."""
        sent = response.request
        values = [value.split()[-1] for name, value in sent.headers.items() if _SECRET_HEADER.search(name) and value]
        values += [value for name, value in sent.url.params.items() if _SECRET_HEADER.search(name.lower())]
        secrets = tuple(value for value in (*values, *keys) if len(value) >= _SHORTEST_SECRET)
        return cls(response.status_code, response.headers, chunks or response.aiter_bytes(), secrets)


class Transport(ABC):
    """A way to one server."""

    host: str
    """The server's name, without its port."""

    @abstractmethod
    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        """Leaving the context closes the reply. Network faults, in sending or reading, raise `NetworkError`."""

    def advice_on_keys(self) -> str:
        """What to change when the server refuses the credentials."""
        return "Check the credentials of the client that was passed as client=."


def timeouts(seconds: float | None) -> tuple[float, float | None, float | None, float | None]:
    """Connect, read, write and pool timeouts, as httpx and httpx2 both take them."""
    return min(CONNECT_SECONDS, seconds or CONNECT_SECONDS), seconds, seconds, seconds


@contextmanager
def network_errors(address: str) -> Iterator[None]:
    """Turns the errors of httpx and httpx2, which share names but no classes, into ours."""
    try:
        yield
    except Exception as error:
        names = {kind.__name__ for kind in type(error).__mro__ if kind.__module__.startswith("httpx")}
        # Their errors hold the request, and so the key. That is why ours are not chained to them.
        if "TimeoutException" in names:
            raise ModelTimeoutError(f"{address} did not answer in time ({type(error).__name__}).") from None
        if "InvalidURL" in names:
            raise ConfigurationError(f"{address} is not a valid address. Check the base URL.") from None
        if "RequestError" in names:
            raise NetworkError(f"The connection to {address} failed: {str(error) or type(error).__name__}") from None
        raise
