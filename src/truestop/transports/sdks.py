"""Bridges to the official SDK clients.

A bridge borrows its client's address, credentials and connections, and nothing else. The request is ours and the
reply comes back as bytes, so an SDK can neither drop a field, hide a reason, retry, nor run a function.

The `openai` and `anthropic` clients, which share one design. That covers Azure, Bedrock and Vertex.

The `google-genai` client, for Vertex too. Its public calls would hide `CONTINUATION` and errors inside a 200.

The `ollama` client. Its own request types would drop nested schemas, call ids, `truncate` and `shift`.

The `dashscope` client, for the native API and for compatible mode.
"""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from copy import copy
from dataclasses import replace
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from truestop.core.errors import ConfigurationError
from truestop.core.secrets import remember, secret_values
from truestop.protocols.protocol import WireRequest
from truestop.providers.vendors import Vendor
from truestop.transports.addresses import joined, parse_base_url, skips_proxies
from truestop.transports.http import borrowed, post_json, private_attributes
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


class GeminiTransport(Transport):
    def __init__(self, client: Any) -> None:
        self._client = client  # Held, because the SDK closes its connections when this object is collected.
        with private_attributes("google-genai"):
            self._api = client._api_client
            options = self._api._http_options
            self.host = urlsplit(options.base_url).hostname or ""
            is_aiohttp_only = {"ssl", "connector", "proxy_auth"} & (options.async_client_args or {}).keys()
            uses_aiohttp = (
                options.aiohttp_client
                or self._api._use_google_auth_async()
                or (is_aiohttp_only and self._api._use_aiohttp())
            )
        if uses_aiohttp:
            raise ConfigurationError(
                "This google-genai client is set up for aiohttp, which truestop does not send through. "
                "Give it http_options={'httpx_async_client': httpx2.AsyncClient(...)}."
            )

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        path = request.path.removeprefix("/")
        if self._api.vertexai and path.startswith("models/"):
            path = f"publishers/google/{path}"
        with private_attributes("google-genai"):
            built = self._api._build_request("post", path, dict(request.body))
            headers = built.headers | await self._vertex_headers()
            http, request = self._api._async_httpx_client, replace(request, body=built.data)
            if skips_proxies(self.host) and getattr(http, "_per_loop", False):
                http = http._client_for_running_loop()  # It is this one that would choose a proxy.
        async with post_json(http, built.url, headers, request, timeout) as reply:
            yield reply

    async def _vertex_headers(self) -> dict[str, str]:
        api = self._api
        if not api.vertexai or api.api_key or not (api.project or api.location):
            return {}
        headers = {"authorization": f"Bearer {await api._async_access_token()}"}
        if quota_project := api._credentials.quota_project_id:
            headers["x-goog-user-project"] = quota_project
        return headers


class OllamaTransport(Transport):
    def __init__(self, client: Any) -> None:
        with private_attributes("ollama"):
            self._http = client._client
            self.host = self._http.base_url.host

    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        return post_json(self._http, request.path, {}, request, timeout)


class DashScopeTransport(Transport):
    def __init__(self, client: Any, vendor: Vendor) -> None:
        self._client = client
        with private_attributes("dashscope"):
            self._url = parse_base_url(client.config.base_url, vendor)
            self._http = client.transport.http_client
        self.host = self._url.hostname or ""

    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        key, workspace = self._client.config.api_key, self._client.config.workspace
        headers = {"authorization": key and f"Bearer {key}", "x-dashscope-workspace": workspace}
        headers = {name: value for name, value in headers.items() if value}
        return post_json(self._http, joined(self._url, request.path), headers, request, timeout)
