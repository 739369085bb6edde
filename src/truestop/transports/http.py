"""Posting through an httpx2 or httpx client: one that the user gave, or one of those that all models share."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urlsplit

from truestop.bridge.in_place import is_in_place
from truestop.protocols.protocol import WireRequest
from truestop.transports.addresses import without_login
from truestop.transports.borrowed import borrowed
from truestop.transports.shared_clients import shared_client
from truestop.transports.transport import (
    OpenReply,
    headers_for,
    network_errors,
    remember_keys_in,
    remember_keys_of,
    sending,
    timeouts,
)

if TYPE_CHECKING:
    import httpx2


@asynccontextmanager
async def post_json(
    client: Any, url: str, headers: Mapping[str, str], request: WireRequest, timeout: float | None
) -> AsyncIterator[OpenReply]:
    """Post the request through the user's client, and yield its reply. `url` may be relative to the client's base."""
    address = without_login(urlsplit(url)) or client.base_url.netloc.decode()
    with network_errors(address):
        async with AsyncExitStack() as stack:
            with sending():
                headers = headers_for(request, headers)
                outgoing = client.build_request(
                    "POST", url, content=request.content(), headers=headers, timeout=timeouts(timeout)
                )
                remember_keys_of(outgoing)
                client = await stack.enter_async_context(borrowed(client, outgoing.url))
                response = await client.send(outgoing, stream=True, follow_redirects=False)
            stack.push_async_callback(response.aclose)
            async with aclosing(chunks_of(response)) as chunks:
                yield OpenReply.of(response, chunks)


@asynccontextmanager
async def post_shared(
    url: str, headers: Mapping[str, str], request: WireRequest, timeout: float | None
) -> AsyncIterator[OpenReply]:
    """Post the request on a shared connection, and yield its reply."""
    parts = urlsplit(url)
    headers = headers_for(request, headers)
    secrets = remember_keys_in(headers.items(), parts.query)
    is_blocking = is_in_place()
    with network_errors(parts.netloc), await shared_client(_sample_for(url).url) as client:
        with sending():
            outgoing = _request_for(url, headers, request.content(), timeout)
            response = await client.send(outgoing)
        chunks = _read_in_place(response) if is_blocking else chunks_of(response)
        try:
            yield OpenReply(response.status_code, dict(response.headers.items()), chunks, secrets)
        finally:
            await chunks.aclose()
            if is_blocking:
                response.close()
            else:
                await response.aclose()


def chunks_of(response: Any) -> Any:
    """Return a generator of the body's bytes. With nothing to decompress, `aiter_bytes` would only slow each chunk."""
    if _is_as_it_came(response):
        return aiter(response.stream)
    return response.aiter_bytes()


def blocking_chunks_of(response: Any) -> Any:
    """Do as `chunks_of` does, for a blocking client's response."""
    if _is_as_it_came(response):
        return iter(response.stream)
    return response.iter_bytes()


def _is_as_it_came(response: Any) -> bool:
    return "content-encoding" not in response.headers and not response.is_stream_consumed


async def _read_in_place(response: "httpx2.Response") -> AsyncGenerator[bytes, None]:
    for chunk in blocking_chunks_of(response):
        yield chunk


def _request_for(url: str, headers: Mapping[str, str], content: bytes, timeout: float | None) -> "httpx2.Request":
    """Return the request that a client would build, but with no cookie: one account's must not reach another."""
    import httpx2

    sample = _sample_for(url)
    request = httpx2.Request(
        "POST",
        sample.url,
        headers={**sample.headers, **headers, "content-length": str(len(content))},
        stream=httpx2.ByteStream(content),
        extensions={"timeout": httpx2.Timeout(timeouts(timeout)).as_dict()},
    )
    request.read()
    return request


class _Sample(NamedTuple):
    url: "httpx2.URL"
    headers: Mapping[str, str]


@lru_cache(maxsize=256)
def _sample_for(url: str) -> _Sample:
    """Return what all requests to this URL have in common."""
    import httpx2

    request = httpx2.Client(transport=httpx2.BaseTransport()).build_request("POST", url)
    return _Sample(request.url, dict(request.headers.items()))
