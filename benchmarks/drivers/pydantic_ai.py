"""pydantic-ai: its direct model calls, and its `Agent`."""

from pydantic_ai import Agent, ModelRequest, ModelResponse, TextPart, ToolDefinition, UserPromptPart, direct
from pydantic_ai.models import Model, ModelRequestParameters

from drivers import KEY, MAX_TOKENS, MODELS, Ask, Function, History, Schemas, base_url


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        self._model, self._stream = _model(protocol, base_url(protocol, root)), stream

    def prepare(self, history: History, tools: Schemas) -> Ask:
        messages = [_message(**message) for message in history]
        declared = [
            ToolDefinition(
                name=tool["name"], description=tool["description"], parameters_json_schema=tool["parameters"]
            )
            for tool in tools
        ]
        options = {"model_request_parameters": ModelRequestParameters(function_tools=declared)}

        async def ask() -> str:
            if not self._stream:
                return (await direct.model_request(self._model, messages, **options)).text
            async with direct.model_request_stream(self._model, messages, **options) as events:
                async for _ in events:
                    pass
            return events.get().text

        return ask

    async def run(self, prompt: str, function: Function) -> str:
        agent = Agent(self._model, tools=[function])
        if not self._stream:
            return (await agent.run(prompt)).output
        async with agent.run_stream_events(prompt) as events:
            async for event in events:
                last = event
        return last.result.output


def _message(role: str, content: str) -> ModelRequest | ModelResponse:
    return ModelRequest([UserPromptPart(content)]) if role == "user" else ModelResponse([TextPart(content)])


def _model(protocol: str, url: str) -> Model:
    name = MODELS[protocol]
    if protocol == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        provider = AnthropicProvider(api_key=KEY, base_url=url)
        return AnthropicModel(name, provider=provider, settings={"max_tokens": MAX_TOKENS})
    if protocol == "gemini":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        return GoogleModel(name, provider=GoogleProvider(api_key=KEY, base_url=url))
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    kind = OpenAIChatModel if protocol == "openai" else OpenAIResponsesModel
    return kind(name, provider=OpenAIProvider(api_key=KEY, base_url=url))
