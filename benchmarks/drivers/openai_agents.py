"""The OpenAI Agents SDK's `Runner`. It reaches Anthropic through its LiteLLM extension."""

from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool
from agents.extensions.models.litellm_model import LitellmModel
from openai import AsyncOpenAI

from drivers import KEY, MODELS, Function, base_url


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        name, url = MODELS[protocol], base_url(protocol, root)
        self._stream = stream
        if protocol == "anthropic":
            self._model = LitellmModel(f"anthropic/{name}", base_url=url, api_key=KEY)
        else:
            self._model = OpenAIChatCompletionsModel(name, AsyncOpenAI(api_key=KEY, base_url=url))

    async def run(self, prompt: str, function: Function) -> str:
        agent = Agent(name="assistant", model=self._model, tools=[function_tool(function)])
        if not self._stream:
            return (await Runner.run(agent, prompt)).final_output
        result = Runner.run_streamed(agent, prompt)
        async for _ in result.stream_events():
            pass
        return result.final_output
