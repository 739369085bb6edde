"""Posting through an httpx2 client, or through the httpx client inside an SDK."""

from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

from truestop.providers.protocol import WireRequest
from truestop.transports.transport import OpenReply, network_errors, timeouts


@asynccontextmanager
async def post_json(
    client: Any, url: str, headers: Mapping[str, str], request: WireRequest, timeout: float | None
) -> AsyncIterator[OpenReply]:
    headers = {name.lower(): value for name, value in headers.items()}
    headers |= {"content-type": "application/json", **request.headers}
    with network_errors(urlsplit(url).netloc or client.base_url.netloc.decode()):
        outgoing = client.build_request(
            "POST", url, content=request.content(), headers=headers, timeout=timeouts(timeout)
        )
        response = await client.send(outgoing, stream=True, follow_redirects=False)
        async with aclosing(response):
            # With nothing to decompress, `aiter_bytes` would only add work to each chunk.
            is_plain = "content-encoding" not in response.headers and not response.is_stream_consumed
            reply = OpenReply.of(response, aiter(response.stream) if is_plain else None)
            async with aclosing(reply.chunks):
                yield reply
