"""The least a Python client can do: httpx2's lines and `json.loads`, with no checks and no types."""

import json

import httpx2

from drivers import Ask, History, Schemas, anthropic_tools, openai_tools

# For each protocol: its path, and where an event keeps its text.
_ROUTES = {
    "openai": ("/v1/chat/completions", lambda event: event["choices"] and event["choices"][0]["delta"].get("content")),
    "anthropic": ("/v1/messages", lambda event: "delta" in event and event["delta"].get("text")),
    "openai-responses": ("/v1/responses", lambda event: event.get("delta")),
    "gemini": (
        "/v1beta/models/m:streamGenerateContent",
        lambda event: event["candidates"][0]["content"]["parts"][0]["text"],
    ),
    "ollama": ("/api/chat", lambda event: event["message"]["content"]),
    "dashscope-native": (
        "/api/v1/services/aigc/text-generation/generation",
        lambda event: event["output"]["choices"][0]["message"]["content"],
    ),
}


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        path, self._text_of = _ROUTES[protocol]
        self._protocol, self._url, self._stream = protocol, root + path, stream
        self._client = httpx2.AsyncClient(limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20))

    def prepare(self, history: History, tools: Schemas) -> Ask:
        declared = anthropic_tools(tools) if self._protocol == "anthropic" else openai_tools(tools)
        body = {"messages": history, "tools": declared, "stream": self._stream}
        return lambda: self._streamed(body) if self._stream else self._whole(body)

    async def _streamed(self, body: dict) -> str:
        pieces, text_of = [], self._text_of
        opening = "{" if self._protocol == "ollama" else "data: {"
        start = len(opening) - 1
        async with self._client.stream("POST", self._url, json=body, timeout=600) as response:
            async for line in response.aiter_lines():
                if line.startswith(opening) and (text := text_of(json.loads(line[start:]))):
                    pieces.append(text)
        return "".join(pieces)

    async def _whole(self, body: dict) -> str:
        reply = (await self._client.post(self._url, json=body)).json()
        if self._protocol == "anthropic":
            return reply["content"][0]["text"]
        return reply["choices"][0]["message"]["content"]
