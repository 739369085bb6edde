"""LangChain's `create_agent`."""

from langchain.agents import create_agent
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI

from drivers import KEY, MAX_TOKENS, MODELS, Function, base_url


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        kind = ChatAnthropic if protocol == "anthropic" else ChatOpenAI
        self._model = kind(
            model=MODELS[protocol], api_key=KEY, base_url=base_url(protocol, root), max_tokens=MAX_TOKENS
        )
        self._stream = stream

    async def run(self, prompt: str, function: Function) -> str:
        agent, state = create_agent(self._model, [function]), {"messages": [("user", prompt)]}
        if self._stream:
            # Asking for "messages" is what makes it stream on the wire.
            updates = [update async for update in agent.astream(state, stream_mode=["messages", "values"])]
            state = next(value for mode, value in reversed(updates) if mode == "values")
        else:
            state = await agent.ainvoke(state)
        return str(state["messages"][-1].text)
