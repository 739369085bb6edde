"""The `openai` and `anthropic` clients, which share one design. That covers Azure, Bedrock and Vertex."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from copy import copy
from dataclasses import replace
from importlib import import_module
from typing import Any

from truestop.core.errors import ConfigurationError
from truestop.core.secrets import remember, secret_values
from truestop.providers.protocol import WireRequest
from truestop.transports.borrowed import borrowed, private_attributes
from truestop.transports.transport import OpenReply, Transport, network_errors, sending, timeouts

_KEY_ATTRIBUTES = ("api_key", "admin_api_key", "auth_token", "access_token", "aws_secret_key", "aws_session_token")


class StainlessTransport(Transport):
    def __init__(self, client: Any, package: str) -> None:
        self._client = client
        self._sdk = import_module(package)
        # Without this, the openai client may reach for its admin key.
        self._options = {"security": {"bearer_auth": True}} if package == "openai" else {}
        self.host = client.base_url.host
        with private_attributes(package):
            self._http = client._client
        self._remember_keys({})

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        self._remember_keys(request.headers)
        with network_errors(self._client.base_url.netloc.decode()):
            try:
                async with borrowed(self._http, self._client.base_url) as http:
                    with sending():
                        response, chunks = await self._send(self._on(http), request, timeout)
                    reply = OpenReply.of(response, chunks)
                    async with aclosing(response), aclosing(chunks):
                        yield replace(reply, secrets=reply.secrets + self._remember_keys(request.headers))
            except self._sdk.APIConnectionError as error:
                # With no cause, nothing was sent: the SDK itself refused, as it does for a key with a line break.
                raise error.__cause__ or ConfigurationError(error.message) from None

    def _remember_keys(self, headers: Mapping[str, str]) -> tuple[str, ...]:
        """In an error, the openai client masks the headers that would tell us its keys."""
        fields = [*headers.items(), *getattr(self._client, "_custom_headers", {}).items()]
        return remember(*(getattr(self._client, name, None) for name in _KEY_ATTRIBUTES), *secret_values(fields))

    def _on(self, http: Any) -> Any:
        """The SDK client, sending through this HTTP client."""
        if http is self._http:
            return self._client
        client = copy(self._client)
        client._client = http
        return client

    async def _send(
        self, client: Any, request: WireRequest, timeout: float | None
    ) -> tuple[Any, AsyncGenerator[bytes, None]]:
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
            stream = await client.post(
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
        """Yield the JSON in each of Bedrock's binary frames. The SDK's public iterator would round its numbers."""
        with private_attributes(self._sdk.__name__):
            events = stream._iter_events()
        async with aclosing(events):
            async for event in events:
                yield b" ".join(event.data.encode(errors="replace").splitlines()) + b"\n"
