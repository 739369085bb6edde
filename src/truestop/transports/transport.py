"""What every transport does: post JSON once, follow no redirect, and hand back the reply's bytes."""

import logging
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from truestop.core.errors import ConfigurationError, ModelTimeoutError, NetworkError
from truestop.core.secrets import remember, secret_values
from truestop.protocols.protocol import WireRequest

CONNECT_SECONDS = 10.0

_is_sending = ContextVar("truestop_is_sending", default=False)


@dataclass(frozen=True, slots=True)
class OpenReply:
    """A reply whose body is still to be read. `secrets` went out with its request, and must stay out of errors."""

    status: int
    headers: Mapping[str, str] = field(repr=False)
    chunks: AsyncGenerator[bytes, None]
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, response: Any, chunks: AsyncGenerator[bytes, None] | None = None) -> "OpenReply":
        """The reply of an httpx or httpx2 response."""
        secrets = remember_keys_of(response.request)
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


def remember_keys_of(request: Any) -> tuple[str, ...]:
    """The keys in an httpx or httpx2 request, which are blanked from now on."""
    return remember(*secret_values(request.headers.items()), *secret_values(request.url.params.multi_items()))


@contextmanager
def sending() -> Iterator[None]:
    """Around the sending of a request. httpx2 logs its URL, and a base URL's query may hold a key."""
    token = _is_sending.set(True)
    try:
        yield
    except UnicodeEncodeError:
        raise _bad_header() from None
    finally:
        _is_sending.reset(token)


def _leave_out_the_query(record: logging.LogRecord) -> bool:
    if _is_sending.get() and isinstance(record.args, tuple):
        record.args = tuple(
            re.sub(r"(?<=//)[^/]*@|\?.*", "", str(arg)) if hasattr(arg, "query") else arg for arg in record.args
        )
    return True


for _name in ("httpx", "httpx2"):
    logging.getLogger(_name).addFilter(_leave_out_the_query)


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
        if "LocalProtocolError" in names and "header" in str(error):
            raise _bad_header() from None
        if "RequestError" in names:
            raise NetworkError(f"The connection to {address} failed: {str(error) or type(error).__name__}") from None
        raise


def _bad_header() -> ConfigurationError:
    """The client's own message would quote the header."""
    return ConfigurationError(
        "A header holds a line break, a stray space or a non-ASCII character. Check the client's key and headers."
    )
