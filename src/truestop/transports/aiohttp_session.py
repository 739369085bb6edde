"""Posting through an aiohttp session. Only a program that has one imports this module.

The session lends its connections, certificates, proxy and headers. Its timeouts, its redirects and its
`raise_for_status` are set aside for each request.
"""

import asyncio
import math
import time
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import quote, urlsplit

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

from truestop.core.errors import ConfigurationError, ModelTimeoutError, NetworkError, TruestopError
from truestop.protocols.protocol import WireRequest
from truestop.transports.addresses import URL_CHARACTERS, skips_proxies
from truestop.transports.borrowed import private_attributes
from truestop.transports.transport import (
    OpenReply,
    bad_address,
    bad_header,
    headers_for,
    remember_keys_in,
    sending,
    timeouts,
)

_MOST_HEAD_BYTES = 100 * 1024  # As for httpx2. aiohttp's own limit is 8 kB for a header.
_SPELL_SECONDS = 1.0


@asynccontextmanager
async def post_through(
    session: aiohttp.ClientSession, url: str, headers: Mapping[str, str], request: WireRequest, timeout: float | None
) -> AsyncIterator[OpenReply]:
    """Post the request, and yield its reply."""
    _check_that_it_can_serve(session)
    parts = urlsplit(url)
    headers = headers_for(request, headers)
    secrets = remember_keys_in([*_fields_of(session), *headers.items()], parts.query)
    try:
        with sending():
            response = await session.post(
                _as_it_is_spelled(url),
                data=_payload_of(request.content()),
                headers=headers,
                middlewares=_middlewares(session, parts.hostname or ""),
                **_options(timeout),
            )
        chunks = all_that_arrives(response.content, timeout)
        try:
            yield OpenReply(response.status, _by_name(response.headers), chunks, secrets)
        finally:
            response.release()
            await chunks.aclose()
    except (ValueError, TimeoutError, aiohttp.ClientError, HttpProcessingError) as error:
        ours = _error_for(error, parts.netloc)
        if ours is None:
            raise
        raise ours from None


async def all_that_arrives(content: aiohttp.StreamReader, timeout: float | None = None) -> AsyncGenerator[bytes, None]:
    """Yield a body's bytes, and then raise any fault. aiohttp would raise it at once, and drop what was unread."""
    try:
        while not content.at_eof():
            chunk = content.read_nowait() or await _next_bytes(content, timeout)
            if chunk:
                yield chunk
    except Exception as fault:
        if fault is not content.exception():
            raise
        content.set_exception(None)  # type: ignore[arg-type]  # Nothing else that is public opens the buffer.
        unread = b"".join(iter(content.read_nowait, b""))
        content.set_exception(fault)
        if unread:
            yield unread
        raise


async def _next_bytes(content: aiohttp.StreamReader, timeout: float | None) -> bytes:
    """Wait for more of the body, in spells. After a broken chunk, aiohttp hangs up but wakes no reader."""
    ends_at = time.monotonic() + (timeout or math.inf)
    while True:
        try:
            async with asyncio.timeout(min(ends_at - time.monotonic(), _SPELL_SECONDS)) as spell:
                return await content.readany()
        except RuntimeError:  # A new wait finds the connection gone.
            raise aiohttp.ClientPayloadError("The body is not valid HTTP.") from None
        except TimeoutError:
            if not spell.expired() or time.monotonic() >= ends_at:
                raise


def _error_for(error: Exception, address: str) -> TruestopError | None:
    """Return our error for one of aiohttp's, which may hold the request and so the key. For any other, return None."""
    if isinstance(error, TimeoutError):
        return ModelTimeoutError(f"{address} did not answer in time ({type(error).__name__}).")
    if isinstance(error, aiohttp.InvalidURL):
        return bad_address(address)
    if isinstance(error, (aiohttp.ClientResponseError, HttpProcessingError)):
        return NetworkError(f"The connection to {address} failed: {error.message}")
    if isinstance(error, aiohttp.ClientError):
        return NetworkError(f"The connection to {address} failed: {str(error) or type(error).__name__}")
    if "AUTHORIZATION header" in str(error):
        return ConfigurationError("The session's login (auth=, or .netrc) and the key need the same header. Drop one.")
    if isinstance(error, ValueError) and "header" in str(error):
        return bad_header()
    return None


def _fields_of(session: aiohttp.ClientSession) -> list[tuple[str, str]]:
    """Return what the session adds to each request, by name."""
    fields = list(session.headers.items())
    if session.auth:
        fields += [("authorization", session.auth.encode()), ("password", session.auth.password)]
    return fields


def _check_that_it_can_serve(session: aiohttp.ClientSession) -> None:
    if session.closed:
        raise ConfigurationError("The aiohttp session is closed. Ask the model inside the session's `async with`.")
    loop = asyncio.get_running_loop()
    if getattr(session, "_loop", loop) is not loop:
        raise ConfigurationError(
            "An aiohttp session works only on the event loop that made it, and so not with the _sync methods. "
            "Await the model on that loop, or leave client= out."
        )


@lru_cache(maxsize=256)
def _as_it_is_spelled(url: str) -> URL:
    """Return the URL with its escapes kept, as httpx2 sends it. Left to itself, aiohttp would undo some."""
    parts = urlsplit(url)
    try:
        origin = URL(f"{parts.scheme}://{parts.netloc}")
    except ValueError:
        raise bad_address(parts.netloc) from None
    target = parts._replace(scheme="", netloc="").geturl()
    return URL(f"{origin}{quote(target, URL_CHARACTERS)}", encoded=True)


@lru_cache(maxsize=16)
def _options(timeout: float | None) -> Mapping[str, Any]:
    """Return what every request sets. With no total, a reply may take as long as it keeps coming."""
    to_connect, *_ = timeouts(timeout)
    return {
        "timeout": aiohttp.ClientTimeout(total=None, sock_connect=to_connect),
        "allow_redirects": False,
        "raise_for_status": False,
        "auto_decompress": True,
        "max_line_size": _MOST_HEAD_BYTES,
        "max_field_size": _MOST_HEAD_BYTES,
    }


def _payload_of(content: bytes) -> bytes | BytesIO:
    """Return the body in a form that aiohttp takes with no warning."""
    if len(content) > aiohttp.payload.TOO_LARGE_BYTES_BODY:
        return BytesIO(content)
    return content


def _middlewares(session: aiohttp.ClientSession, host: str) -> Any:
    """Return the session's middlewares and one that keeps this machine off its proxy, or None if none is needed."""
    if not skips_proxies(host):
        return None
    with private_attributes("aiohttp"):
        if session.trust_env or session._default_proxy:
            return (*(session._middlewares or ()), _without_a_proxy)
    return None


async def _without_a_proxy(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    request.update_proxy(None, None, None)
    return await send(request)


def _by_name(headers: Mapping[str, str]) -> dict[str, str]:
    """Return the headers, with no trace of the bytes that aiohttp could not decode."""
    return {name.lower(): value.encode(errors="replace").decode() for name, value in headers.items()}
