"""What every transport does: post JSON once, follow no redirect, and hand back the reply's bytes."""

import logging
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import field
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from truestop.bridge.in_place import deadline
from truestop.core.errors import ConfigurationError, ModelTimeoutError, NetworkError
from truestop.core.light_classes import dataclass
from truestop.core.secrets import remember, secret_values
from truestop.protocols.protocol import WireRequest

_MOST_SECONDS_FOR_A_SOCKET = 2_000_000
_CONNECT_SECONDS = 10.0
_DRAIN_SECONDS = 0.25

_is_sending = ContextVar("truestop_is_sending", default=False)


@dataclass(frozen=True, slots=True)
class OpenReply:
    """A reply whose body is still to be read. `secrets` went out with its request, and must stay out of errors."""

    status: int
    headers: Mapping[str, str] = field(repr=False)
    chunks: AsyncGenerator[bytes, None]
    secrets: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, response: Any, chunks: AsyncGenerator[bytes, None]) -> "OpenReply":
        """Return the reply of an httpx or httpx2 response, whose body is `chunks`."""
        secrets = remember_keys_of(response.request)
        return cls(response.status_code, response.headers, chunks, secrets)

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300


class Transport(ABC):
    """A way to one server."""

    host: str
    """The server's name, without its port."""

    port: int

    @abstractmethod
    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        """Send the request, and hold its reply open until the context is left.

        Raises:
            NetworkError: The network failed, in sending or in reading.
        """

    def deadline(self, seconds: float | None) -> AbstractAsyncContextManager[Any]:
        """Return a context that raises `TimeoutError` if its reading takes longer, where that can be interrupted."""
        return deadline(seconds)

    async def drain(self, reply: OpenReply) -> None:
        """Read the body's last bytes, so that the connection can serve again, but do not wait long for them."""
        with suppress(TimeoutError):
            async with deadline(_DRAIN_SECONDS):
                async for _ in reply.chunks:
                    pass

    def advice_on_keys(self) -> str:
        """Return what to change when the server rejects the credentials."""
        return "Check the credentials of the client that was passed as client=."

    def _note_address(self, base_url: object) -> None:
        """Set `host` and `port` from a URL, or from a client's object for one."""
        url = urlsplit(str(base_url))
        usual_port = 80 if url.scheme == "http" else 443
        self.host = url.hostname or ""
        self.port = url.port or usual_port


def headers_for(request: WireRequest, credentials: Mapping[str, str]) -> dict[str, str]:
    """Return the headers to send, with their names in lower case. The request's own win."""
    fields = [*credentials.items(), ("content-type", "application/json"), *request.headers.items()]
    return {name.lower(): value for name, value in fields}


def remember_keys_of(request: Any) -> tuple[str, ...]:
    """Return the keys in an httpx or httpx2 request, and have them blanked from now on."""
    return remember_keys_in(request.headers.items(), request.url.query.decode())


def remember_keys_in(headers: Iterable[tuple[str, str]], query: str) -> tuple[str, ...]:
    """Return the keys in a request's headers and query, and have them blanked from now on."""
    return remember(*_keys_in(tuple(headers), query))


@lru_cache(maxsize=256)  # A model sends the same ones each time.
def _keys_in(headers: tuple[tuple[str, str], ...], query: str) -> list[str]:
    return secret_values([*headers, *parse_qsl(query)])


@contextmanager
def sending() -> Iterator[None]:
    """Keep keys out of the logs and errors of a block that sends. httpx2 logs the URL, whose query may hold one."""
    token = _is_sending.set(True)
    try:
        yield
    except UnicodeEncodeError:
        raise bad_header() from None
    finally:
        _is_sending.reset(token)


def is_sending() -> bool:
    """Return True while one of truestop's own requests is being sent."""
    return _is_sending.get()


def timeouts(seconds: float | None) -> tuple[float, float | None, float | None, float | None]:
    """Return the connect, read, write and pool timeouts, as httpx and httpx2 both take them."""
    to_connect = _CONNECT_SECONDS
    if seconds:
        seconds = min(seconds, _MOST_SECONDS_FOR_A_SOCKET)
        to_connect = min(to_connect, seconds)
    return to_connect, seconds, seconds, seconds


@contextmanager
def network_errors(address: str) -> Iterator[None]:
    """Turn the errors of httpx and httpx2, which share names but no classes, into ours."""
    try:
        yield
    except Exception as error:
        # Their errors hold the request, and so the key. That is why ours are not chained to them.
        if "InvalidURL" in _class_names_of(error):
            raise bad_address(address) from None
        if _quotes_a_header(error):
            raise bad_header() from None
        ours = network_error_for(error, address)
        if ours:
            raise ours from None
        raise


def network_error_for(error: Exception, address: str) -> NetworkError | None:
    """Return our error for one in which httpx or httpx2 tells of a fault of the network, and else None."""
    names = _class_names_of(error)
    if "TimeoutException" in names:
        return ModelTimeoutError(f"{address} did not answer in time ({type(error).__name__}).")
    if "RequestError" in names and not _quotes_a_header(error):
        return NetworkError(f"The connection to {address} failed: {str(error) or type(error).__name__}")
    return None


def _quotes_a_header(error: Exception) -> bool:
    return "LocalProtocolError" in _class_names_of(error) and "header" in str(error)


def _class_names_of(error: Exception) -> set[str]:
    return {kind.__name__ for kind in type(error).__mro__ if kind.__module__.startswith("httpx")}


def bad_address(address: str) -> ConfigurationError:
    """Return an error to raise in place of the client's own, which would quote the URL."""
    return ConfigurationError(f"{address} is not a valid address. Check the base URL.")


def bad_header() -> ConfigurationError:
    """Return an error to raise in place of the client's own, which would quote the header."""
    return ConfigurationError(
        "A header holds a line break, a stray space or a non-ASCII character. Check the client's key and headers."
    )


def _leave_out_the_query(record: logging.LogRecord) -> bool:
    """Take the login and the query out of the URLs that a client logs while it sends for us. Keep every record."""
    if _is_sending.get() and isinstance(record.args, tuple):
        record.args = tuple(map(_fit_to_log, record.args))
    return True


def _fit_to_log(argument: object) -> object:
    is_url = hasattr(argument, "query")
    if is_url:
        return re.sub(r"(?<=//)[^/]*@|\?.*", "", str(argument))
    return argument


logging.getLogger("httpx").addFilter(_leave_out_the_query)
logging.getLogger("httpx2").addFilter(_leave_out_the_query)
