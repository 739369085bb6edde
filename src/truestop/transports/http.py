"""Posting through an httpx2 client, or through the httpx client inside an SDK."""

from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import Any

from truestop.core.errors import ConfigurationError
from truestop.providers.protocol import WireRequest, as_text
from truestop.transports.transport import Reply, network_errors, timeouts


@asynccontextmanager
async def post_json(
    client: Any, url: str, headers: Mapping[str, str], request: WireRequest, timeout: float | None
) -> AsyncIterator[Reply]:
    try:
        content = as_text(request.body).encode(errors="replace")
    except (TypeError, ValueError) as error:
        raise ConfigurationError(f"The request is not JSON: {error}. Check extra_body.") from None
    headers = {name.lower(): value for name, value in headers.items()}
    headers |= {"content-type": "application/json", **request.headers}
    outgoing = client.build_request("POST", url, content=content, headers=headers, timeout=timeouts(timeout))
    with network_errors(outgoing.url.netloc.decode()):
        response = await client.send(outgoing, stream=True, follow_redirects=False)
        async with aclosing(response):
            reply = Reply.of(response)
            async with aclosing(reply.chunks):
                yield reply
