"""The `openai` and `anthropic` clients, which share one design. That covers Azure, Bedrock and Vertex."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from importlib import import_module
from typing import Any

from truestop.providers.protocol import WireRequest, as_text
from truestop.transports.transport import OpenReply, Transport, network_errors, timeouts


class StainlessTransport(Transport):
    def __init__(self, client: Any, package: str) -> None:
        self._client = client
        self._sdk = import_module(package)
        # Without this, the openai client may reach for its admin key.
        self._options = {"security": {"bearer_auth": True}} if package == "openai" else {}
        self.host = client.base_url.host

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        with network_errors(self._client.base_url.netloc.decode()):
            try:
                response, chunks = await self._send(request, timeout)
                # In an error, the openai client masks the headers that would tell us the key.
                keys = [key] if isinstance(key := getattr(self._client, "api_key", None), str) else []
                async with aclosing(response), aclosing(chunks):
                    yield OpenReply.of(response, chunks, keys)
            except self._sdk.APIConnectionError as error:
                raise error.__cause__ or error from None

    async def _send(self, request: WireRequest, timeout: float | None) -> tuple[Any, AsyncGenerator[bytes, None]]:
        import httpx2

        options = self._options | {
            "headers": dict(request.headers),
            "timeout": httpx2.Timeout(timeouts(timeout)),
            "max_retries": 0,
            "follow_redirects": False,
        }
        stream_type = self._sdk.AsyncStream[object]
        try:
            # A copy, because the Bedrock and Vertex clients move fields out of the body.
            stream = await self._client.post(
                request.path,
                body=json.loads(request.content()),
                options=options,
                cast_to=object,
                stream=True,
                stream_cls=stream_type,
            )
        except self._sdk.APIStatusError as error:
            return error.response, error.response.aiter_bytes()
        is_binary = "amazon.eventstream" in stream.response.headers.get("content-type", "")
        return stream.response, self._as_lines(stream) if is_binary else stream.response.aiter_bytes()

    async def _as_lines(self, stream: Any) -> AsyncGenerator[bytes, None]:
        """Bedrock's binary frames, which the SDK unpacks."""
        try:
            async for event in stream:
                yield as_text(event).encode(errors="replace") + b"\n"
        except self._sdk.APIStatusError as error:
            yield as_text(error.body).encode(errors="replace") + b"\n"
