"""Each vendor's own SDK at its cheapest: raw events, with none of its accumulating helpers."""

from functools import partial
from typing import Any

from drivers import KEY, MAX_TOKENS, MODELS, Ask, History, Schemas, anthropic_tools, base_url, openai_tools


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        self._protocol, self._model, self._stream = protocol, MODELS[protocol], stream
        self._client = _client(protocol, base_url(protocol, root))

    def prepare(self, history: History, tools: Schemas) -> Ask:
        declared = anthropic_tools(tools) if self._protocol == "anthropic" else openai_tools(tools)
        ask = getattr(self, f"_{self._protocol.replace('-', '_')}")
        return partial(ask, history, **({"tools": declared} if tools else {}))

    async def _openai(self, history: History, **options: Any) -> str:
        create = self._client.chat.completions.create
        reply = await create(model=self._model, messages=history, stream=self._stream, **options)
        if not self._stream:
            return reply.choices[0].message.content
        return "".join([chunk.choices[0].delta.content or "" async for chunk in reply if chunk.choices])

    async def _anthropic(self, history: History, **options: Any) -> str:
        create = self._client.messages.create
        reply = await create(model=self._model, messages=history, max_tokens=MAX_TOKENS, stream=self._stream, **options)
        if not self._stream:
            return reply.content[0].text
        return "".join([event.delta.text async for event in reply if event.type == "content_block_delta"])

    async def _openai_responses(self, history: History) -> str:
        events = await self._client.responses.create(model=self._model, input=history, stream=True)
        return "".join([event.delta async for event in events if event.type == "response.output_text.delta"])

    async def _gemini(self, history: History) -> str:
        generate = self._client.aio.models.generate_content_stream
        chunks = await generate(model=self._model, contents=history[0]["content"])
        return "".join([chunk.candidates[0].content.parts[0].text async for chunk in chunks])

    async def _ollama(self, history: History) -> str:
        chunks = await self._client.chat(self._model, history, stream=True)
        return "".join([chunk.message.content async for chunk in chunks])

    async def _dashscope_native(self, history: History) -> str:
        chunks = await self._client.call(
            self._model, messages=history, api_key=KEY, result_format="message", stream=True, incremental_output=True
        )
        return "".join([chunk.output.choices[0].message.content async for chunk in chunks])


def _client(protocol: str, url: str) -> Any:
    match protocol:
        case "anthropic":
            import anthropic

            return anthropic.AsyncAnthropic(api_key=KEY, base_url=url)
        case "gemini":
            from google import genai

            return genai.Client(api_key=KEY, http_options={"base_url": url})
        case "ollama":
            import ollama

            return ollama.AsyncClient(host=url)
        case "dashscope-native":
            import dashscope

            dashscope.base_http_api_url = url
            return dashscope.AioGeneration
        case _:
            import openai

            return openai.AsyncOpenAI(api_key=KEY, base_url=url)
