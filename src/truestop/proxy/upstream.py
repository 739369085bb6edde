"""The one server behind the proxy. No path, header or redirect can send a request anywhere else."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace

import httpx2

from truestop.core.errors import ConfigurationError, MalformedReplyError
from truestop.guard.ends import Incoming, Outgoing, Upstream, end_to_end
from truestop.providers.vendors import Vendor
from truestop.transports.addresses import parse_base_url, redirect_target
from truestop.transports.http import chunks_of
from truestop.transports.shared_clients import shared_client
from truestop.transports.transport import network_errors, sending, timeouts


class UpstreamServer(Upstream):
    """Sends requests to the server at `url`, below any path that it has."""

    def __init__(self, url: str, timeout: float | None) -> None:
        self.address = parse_base_url(url, Vendor())
        if "@" in self.address.netloc or self.address.query:
            raise ConfigurationError(
                "The upstream's URL has a password or a query. The proxy keeps no key, so have the client send them."
            )
        with network_errors(self.address.netloc):
            self._url = httpx2.URL(self.address.geturl())
        self._base = self._url.raw_path.rstrip(b"/")
        self.timeout = timeout
        self._timeouts = httpx2.Timeout(timeouts(timeout)).as_dict()

    def target_of(self, path: bytes) -> bytes:
        """Return where a client's path goes. The upstream's own path, or its `/v1`, counts once if both have it."""
        if path.startswith(self._base + b"/"):
            return path
        if path.startswith(b"/v1/"):
            return self._base.removesuffix(b"/v1") + path
        return self._base + path

    @asynccontextmanager
    async def open(self, outgoing: Outgoing) -> AsyncIterator[Incoming]:
        # The client may take a compression that nothing here can read.
        headers = [*end_to_end(outgoing.headers, b"accept-encoding"), (b"accept-encoding", b"identity")]
        async with (
            self.send(replace(outgoing, headers=headers)) as response,
            aclosing(self._chunks(response)) as chunks,
        ):
            yield Incoming(response.status_code, response.headers.raw, chunks, response.request.headers.items())

    @asynccontextmanager
    async def send(self, outgoing: Outgoing) -> AsyncIterator[httpx2.Response]:
        """Send the request, and give the reply with its body still to be read. Any fault is a `ModelError`."""
        with network_errors(self.address.netloc):
            request = httpx2.Request(
                outgoing.method,
                self._url.copy_with(raw_path=outgoing.target),
                headers=end_to_end(outgoing.headers, b"host", b"content-length", b"expect"),
                content=outgoing.content,
                extensions={"timeout": self._timeouts},
            )
            with await shared_client(self._url) as client:
                with sending():
                    response = await client.send(request)
                try:
                    if response.has_redirect_location:
                        raise _redirected(redirect_target(response.headers))
                    yield response
                finally:
                    await response.aclose()

    async def _chunks(self, response: httpx2.Response) -> AsyncGenerator[bytes, None]:
        with network_errors(self.address.netloc):
            async with aclosing(chunks_of(response)) as chunks:
                async for chunk in chunks:
                    yield chunk


def _redirected(target: str) -> MalformedReplyError:
    """Return the error for a redirect. A client would follow it, and take its key and its prompt past the guard."""
    return MalformedReplyError(
        f"The upstream redirects to {target}. Redirects are not followed or passed on, so start the proxy with the "
        "new address."
    )
