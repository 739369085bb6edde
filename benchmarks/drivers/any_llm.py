"""any-llm. It has no agent loop and does not accumulate, so the deltas are joined here."""

from any_llm import AnyLLM

from drivers import KEY, MAX_TOKENS, MODELS, Ask, History, Schemas, base_url, openai_tools


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        self._protocol, self._stream = protocol, stream
        self._llm = AnyLLM.create(protocol.removesuffix("-responses"), api_key=KEY, api_base=base_url(protocol, root))

    def prepare(self, history: History, tools: Schemas) -> Ask:
        model = MODELS[self._protocol]
        options = {"tools": openai_tools(tools) or None, "max_tokens": MAX_TOKENS, "stream": self._stream}

        async def complete() -> str:
            reply = await self._llm.acompletion(model=model, messages=history, **options)
            if not self._stream:
                return reply.choices[0].message.content
            return "".join([chunk.choices[0].delta.content or "" async for chunk in reply if chunk.choices])

        async def respond() -> str:
            events = await self._llm.aresponses(model=model, input_data=history, stream=True)
            return "".join([event.delta async for event in events if event.type == "response.output_text.delta"])

        return respond if self._protocol == "openai-responses" else complete
