"""Strands' `Agent`. Its Anthropic model always streams."""

from strands import Agent, tool
from strands.models.anthropic import AnthropicModel
from strands.models.openai import OpenAIModel

from drivers import KEY, MAX_TOKENS, MODELS, Function, base_url


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        options = {"client_args": {"api_key": KEY, "base_url": base_url(protocol, root)}, "model_id": MODELS[protocol]}
        if protocol == "anthropic":
            self._model = AnthropicModel(max_tokens=MAX_TOKENS, **options)
        else:
            self._model = OpenAIModel(stream=stream, **options)

    async def run(self, prompt: str, function: Function) -> str:
        agent = Agent(model=self._model, tools=[tool(function)], callback_handler=None)
        return str(await agent.invoke_async(prompt))
