"""Each library, used as its own documentation shows and with its default settings.

A driver imports its library inside its methods, since each venv holds only one. It has up to three methods:

    connect()                     imports what the protocol needs, and returns a model or a client
    prepare(history, tools)       converts both to the library's types, and returns an async function that makes one
                                  request, reads every delta and returns the whole text
    await run(prompt, function)   runs the library's own agent loop with one tool, and returns the final text

A message has a `role` and a `content`. A tool has a `name`, a `description` and JSON-schema `parameters`.
"""

import json
from functools import partial

KEY = "not-a-key"
MAX_TOKENS = 4096
MODELS = {
    "openai": "gpt-4.1",
    "anthropic": "claude-sonnet-4-6",
    "openai-responses": "gpt-4.1",
    "gemini": "gemini-3.5-flash-lite",
    "ollama": "qwen3",
    "dashscope-native": "qwen-plus",
}
BASE_PATHS = {"openai": "/v1", "openai-responses": "/v1", "dashscope-native": "/api/v1"}


class UnfinishedError(Exception):
    """The loop returned, but its result says that the work is not done."""


class Driver:
    def __init__(self, protocol, root, stream):
        self.protocol = protocol
        self.root = root
        self.stream = stream
        self.url = root + BASE_PATHS.get(protocol, "")
        self.model_name = MODELS[protocol]
        self.client = self.connect()

    async def perform(self, trial):
        """Await the trial, with anything open that only a running loop can make."""
        return await trial


class Floor(Driver):
    """The least a Python client can do: httpx2's lines and `json.loads`, with no checks and no types."""

    def connect(self):
        import httpx2

        return httpx2.AsyncClient(limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20))

    def prepare(self, history, tools):
        path, text_in = FLOOR_ROUTES[self.protocol]
        body = {"messages": history, "tools": wire_tools(tools, self.protocol), "stream": self.stream}
        opening = "{" if self.protocol == "ollama" else "data: {"
        json_start = opening.index("{")

        async def ask_streamed():
            pieces = []
            async with self.client.stream("POST", self.url + path, json=body, timeout=600) as response:
                async for line in response.aiter_lines():
                    if line.startswith(opening):
                        text = text_in(json.loads(line[json_start:]))
                        if text:
                            pieces.append(text)
            return "".join(pieces)

        async def ask_whole():
            reply = (await self.client.post(self.url + path, json=body)).json()
            if self.protocol == "anthropic":
                return reply["content"][0]["text"]
            return reply["choices"][0]["message"]["content"]

        return ask_streamed if self.stream else ask_whole


# For each protocol: its path, and where an event keeps its text if it has any.
FLOOR_ROUTES = {
    "openai": ("/chat/completions", lambda event: event["choices"] and event["choices"][0]["delta"].get("content")),
    "anthropic": ("/v1/messages", lambda event: "delta" in event and event["delta"].get("text")),
    "openai-responses": ("/responses", lambda event: event.get("delta")),
    "gemini": (
        "/v1beta/models/m:streamGenerateContent",
        lambda event: event["candidates"][0]["content"]["parts"][0]["text"],
    ),
    "ollama": ("/api/chat", lambda event: event["message"]["content"]),
    "dashscope-native": (
        "/services/aigc/text-generation/generation",
        lambda event: event["output"]["choices"][0]["message"]["content"],
    ),
}


class Truestop(Driver):
    def __init__(self, protocol, root, stream, **config):
        from truestop import ReActConfig

        super().__init__(protocol, root, stream)
        self.config = ReActConfig(stream=stream, **config)

    def connect(self, client=None):
        from truestop import ChatModel

        return ChatModel(f"{self.protocol}:{self.model_name}", base_url=self.url, api_key=KEY, client=client)

    def prepare(self, history, tools):
        from truestop import Message, Tool

        messages = [Message(message["role"], message["content"]) for message in history]
        declared = [Tool(lambda **_: "", **tool) for tool in tools]

        async def ask():
            if not self.stream:
                return (await self.client.chat(messages, tools=declared)).text
            async with self.client.stream(messages, tools=declared) as events:
                async for _ in events:
                    pass
            return events.response.text

        return ask

    def ask_blocking(self, prompt):
        with self.client.stream_sync(prompt) as events:
            for _ in events:
                pass
        return events.response.text

    async def run(self, prompt, function):
        from truestop import Outcome, ReActExecutor

        async with ReActExecutor(self.client, [function], self.config).stream(prompt) as events:
            async for _ in events:
                pass
        if events.result.outcome is not Outcome.COMPLETED:
            raise UnfinishedError(events.result.cause)
        return events.result.text


class TruestopOnAiohttp(Truestop):
    async def perform(self, trial):
        import aiohttp

        async with aiohttp.ClientSession() as session:
            self.client = self.connect(session)
            return await trial


class OfficialSdks(Driver):
    """Each vendor's own SDK at its cheapest: raw events, with none of its accumulating helpers."""

    def connect(self):
        if self.protocol == "anthropic":
            import anthropic

            return anthropic.AsyncAnthropic(api_key=KEY, base_url=self.url)
        if self.protocol == "gemini":
            from google import genai

            return genai.Client(api_key=KEY, http_options={"base_url": self.url})
        if self.protocol == "ollama":
            import ollama

            return ollama.AsyncClient(host=self.url)
        if self.protocol == "dashscope-native":
            import dashscope

            dashscope.base_http_api_url = self.url
            return dashscope.AioGeneration
        import openai

        return openai.AsyncOpenAI(api_key=KEY, base_url=self.url)

    def prepare(self, history, tools):
        options = {"model": self.model_name, "stream": self.stream}
        if tools:
            options["tools"] = wire_tools(tools, self.protocol)
        return partial(self.ask, history, options)

    async def ask(self, history, options):
        match self.protocol:
            case "openai":
                reply = await self.client.chat.completions.create(messages=history, **options)
                return await chat_text(reply, self.stream)
            case "anthropic":
                reply = await self.client.messages.create(messages=history, max_tokens=MAX_TOKENS, **options)
                if not self.stream:
                    return reply.content[0].text
                return "".join([event.delta.text async for event in reply if event.type == "content_block_delta"])
            case "openai-responses":
                return await responses_text(await self.client.responses.create(input=history, **options))
            case "gemini":
                generate = self.client.aio.models.generate_content_stream
                chunks = await generate(model=self.model_name, contents=history[0]["content"])
                return "".join([chunk.candidates[0].content.parts[0].text async for chunk in chunks])
            case "ollama":
                chunks = await self.client.chat(messages=history, **options)
                return "".join([chunk.message.content async for chunk in chunks])
            case "dashscope-native":
                chunks = await self.client.call(
                    messages=history, api_key=KEY, result_format="message", incremental_output=True, **options
                )
                return "".join([chunk.output.choices[0].message.content async for chunk in chunks])


class PydanticAi(Driver):
    def connect(self):
        import pydantic_ai.direct  # noqa: F401 (it counts towards the start-up time)

        if self.protocol == "anthropic":
            from pydantic_ai.models.anthropic import AnthropicModel
            from pydantic_ai.providers.anthropic import AnthropicProvider

            provider = AnthropicProvider(api_key=KEY, base_url=self.url)
            return AnthropicModel(self.model_name, provider=provider, settings={"max_tokens": MAX_TOKENS})
        if self.protocol == "gemini":
            from pydantic_ai.models.google import GoogleModel
            from pydantic_ai.providers.google import GoogleProvider

            return GoogleModel(self.model_name, provider=GoogleProvider(api_key=KEY, base_url=self.url))
        from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
        from pydantic_ai.providers.openai import OpenAIProvider

        kind = OpenAIChatModel if self.protocol == "openai" else OpenAIResponsesModel
        return kind(self.model_name, provider=OpenAIProvider(api_key=KEY, base_url=self.url))

    def prepare(self, history, tools):
        from pydantic_ai import ModelRequest, ModelResponse, TextPart, ToolDefinition, UserPromptPart, direct
        from pydantic_ai.models import ModelRequestParameters

        messages = []
        for message in history:
            if message["role"] == "user":
                messages.append(ModelRequest([UserPromptPart(message["content"])]))
            else:
                messages.append(ModelResponse([TextPart(message["content"])]))
        declared = [ToolDefinition(**renamed_schema(tool, "parameters_json_schema")) for tool in tools]
        options = {"model_request_parameters": ModelRequestParameters(function_tools=declared)}

        async def ask():
            if not self.stream:
                return (await direct.model_request(self.client, messages, **options)).text
            async with direct.model_request_stream(self.client, messages, **options) as events:
                async for _ in events:
                    pass
            return events.get().text

        return ask

    async def run(self, prompt, function):
        from pydantic_ai import Agent

        agent = Agent(self.client, tools=[function])
        if not self.stream:
            return (await agent.run(prompt)).output
        async with agent.run_stream_events(prompt) as events:
            return (await last_of(events)).result.output


class AnyLlm(Driver):
    def connect(self):
        from any_llm import AnyLLM

        return AnyLLM.create(self.protocol.removesuffix("-responses"), api_key=KEY, api_base=self.url)

    def prepare(self, history, tools):
        options = {"model": self.model_name, "stream": self.stream}
        declared = wire_tools(tools) or None

        async def ask():
            if self.protocol == "openai-responses":
                return await responses_text(await self.client.aresponses(input_data=history, **options))
            reply = await self.client.acompletion(messages=history, tools=declared, max_tokens=MAX_TOKENS, **options)
            return await chat_text(reply, self.stream)

        return ask


class AgentScope(Driver):
    def connect(self):
        from agentscope import credential, model

        options = {"model": self.model_name, "stream": self.stream}
        if self.protocol == "anthropic":
            return model.AnthropicChatModel(credential.AnthropicCredential(api_key=KEY, base_url=self.url), **options)
        if self.protocol == "gemini":
            address = {"http_options": {"base_url": self.url}}
            return model.GeminiChatModel(credential.GeminiCredential(api_key=KEY), client_kwargs=address, **options)
        if self.protocol == "ollama":
            return model.OllamaChatModel(credential.OllamaCredential(host=self.url), **options)
        kind = model.OpenAIChatModel if self.protocol == "openai" else model.OpenAIResponseModel
        return kind(credential.OpenAICredential(api_key=KEY, base_url=self.url), **options)

    def prepare(self, history, tools):
        from agentscope.message import AssistantMsg, UserMsg

        kinds = {"user": UserMsg, "assistant": AssistantMsg}
        messages = [kinds[message["role"]](message["role"], message["content"]) for message in history]
        declared = wire_tools(tools) or None

        async def ask():
            reply = await self.client(messages, tools=declared)
            if self.stream:
                reply = await last_of(reply)
            return reply.content[-1].text

        return ask

    async def run(self, prompt, function):
        from agentscope.agent import Agent
        from agentscope.message import UserMsg
        from agentscope.permission import PermissionBehavior, PermissionDecision
        from agentscope.tool import FunctionTool, Toolkit

        # By default it would stop and ask a person before each call.
        allowed = PermissionDecision(behavior=PermissionBehavior.ALLOW, message="It writes nothing to disk.")
        toolkit = Toolkit(tools=[FunctionTool(function, permission=allowed)])
        agent = Agent("assistant", "Save what you are asked to.", self.client, toolkit)
        answer = await last_of(agent.reply_stream(UserMsg("user", prompt), yield_final_msg=True))
        return answer.get_text_content()


class LangChain(Driver):
    def connect(self):
        from langchain_anthropic import ChatAnthropic
        from langchain_openai import ChatOpenAI

        kind = ChatAnthropic if self.protocol == "anthropic" else ChatOpenAI
        return kind(model=self.model_name, api_key=KEY, base_url=self.url, max_tokens=MAX_TOKENS)

    async def run(self, prompt, function):
        from langchain.agents import create_agent

        agent = create_agent(self.client, [function])
        state = {"messages": [("user", prompt)]}
        if self.stream:
            # Asking for "messages" is what makes it stream on the wire.
            updates = agent.astream(state, stream_mode=["messages", "values"])
            state = await last_of(value async for mode, value in updates if mode == "values")
        else:
            state = await agent.ainvoke(state)
        return str(state["messages"][-1].text)


class OpenAiAgents(Driver):
    def connect(self):
        from agents import OpenAIChatCompletionsModel
        from agents.extensions.models.litellm_model import LitellmModel
        from openai import AsyncOpenAI

        if self.protocol == "anthropic":
            return LitellmModel(f"anthropic/{self.model_name}", base_url=self.url, api_key=KEY)
        return OpenAIChatCompletionsModel(self.model_name, AsyncOpenAI(api_key=KEY, base_url=self.url))

    async def run(self, prompt, function):
        from agents import Agent, Runner, function_tool

        agent = Agent(name="assistant", model=self.client, tools=[function_tool(function)])
        if not self.stream:
            return (await Runner.run(agent, prompt)).final_output
        result = Runner.run_streamed(agent, prompt)
        await last_of(result.stream_events())
        return result.final_output


class Strands(Driver):
    def connect(self):
        from strands.models.anthropic import AnthropicModel
        from strands.models.openai import OpenAIModel

        options = {"client_args": {"api_key": KEY, "base_url": self.url}, "model_id": self.model_name}
        if self.protocol == "anthropic":
            return AnthropicModel(max_tokens=MAX_TOKENS, **options)  # It always streams.
        return OpenAIModel(stream=self.stream, **options)

    async def run(self, prompt, function):
        from strands import Agent, tool

        agent = Agent(model=self.client, tools=[tool(function)], callback_handler=None)
        return str(await agent.invoke_async(prompt))


DRIVERS = {
    "floor": Floor,
    "truestop": Truestop,
    "truestop on aiohttp": TruestopOnAiohttp,
    "truestop, rejecting": partial(Truestop, reject_truncated_tool_call=True),
    "truestop, finishing": partial(Truestop, finish_truncated_tool_call=True),
    "official SDKs": OfficialSdks,
    "pydantic-ai": PydanticAi,
    "any-llm": AnyLlm,
    "agentscope": AgentScope,
    "langchain": LangChain,
    "openai-agents": OpenAiAgents,
    "strands": Strands,
}


def wire_tools(tools, protocol="openai"):
    if protocol == "anthropic":
        return [renamed_schema(tool, "input_schema") for tool in tools]
    return [{"type": "function", "function": tool} for tool in tools]


def renamed_schema(tool, key):
    return {"name": tool["name"], "description": tool["description"], key: tool["parameters"]}


async def chat_text(reply, is_stream):
    if not is_stream:
        return reply.choices[0].message.content
    return "".join([chunk.choices[0].delta.content or "" async for chunk in reply if chunk.choices])


async def responses_text(events):
    return "".join([event.delta async for event in events if event.type == "response.output_text.delta"])


async def last_of(events):
    async for event in events:
        last = event
    return last
