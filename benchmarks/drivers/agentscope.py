"""AgentScope: its chat models, and its `Agent`."""

from agentscope import credential, model
from agentscope.message import AssistantMsg, UserMsg

from drivers import KEY, MODELS, Ask, Function, History, Schemas, base_url, openai_tools


class Driver:
    def __init__(self, protocol: str, root: str, stream: bool) -> None:
        self._model, self._stream = _model(protocol, base_url(protocol, root), stream), stream

    def prepare(self, history: History, tools: Schemas) -> Ask:
        kinds = {"user": UserMsg, "assistant": AssistantMsg}
        messages = [kinds[message["role"]](message["role"], message["content"]) for message in history]
        declared = openai_tools(tools) or None

        async def ask() -> str:
            reply = await self._model(messages, tools=declared)
            if self._stream:
                async for response in reply:
                    whole = response
                return whole.content[-1].text
            return reply.content[-1].text

        return ask

    async def run(self, prompt: str, function: Function) -> str:
        from agentscope.agent import Agent
        from agentscope.permission import PermissionBehavior, PermissionDecision
        from agentscope.tool import FunctionTool, Toolkit

        # By default it would stop and ask a person before each call.
        allowed = PermissionDecision(behavior=PermissionBehavior.ALLOW, message="It writes nothing to disk.")
        toolkit = Toolkit(tools=[FunctionTool(function, permission=allowed)])
        agent = Agent("assistant", "Save what you are asked to.", self._model, toolkit)
        async for event in agent.reply_stream(UserMsg("user", prompt), yield_final_msg=True):
            last = event
        return last.get_text_content() or ""


def _model(protocol: str, url: str, stream: bool) -> model.ChatModelBase:
    options = {"model": MODELS[protocol], "stream": stream}
    match protocol:
        case "anthropic":
            return model.AnthropicChatModel(credential.AnthropicCredential(api_key=KEY, base_url=url), **options)
        case "gemini":
            address = {"http_options": {"base_url": url}}
            return model.GeminiChatModel(credential.GeminiCredential(api_key=KEY), client_kwargs=address, **options)
        case "ollama":
            return model.OllamaChatModel(credential.OllamaCredential(host=url), **options)
        case _:
            kind = model.OpenAIChatModel if protocol == "openai" else model.OpenAIResponseModel
            return kind(credential.OpenAICredential(api_key=KEY, base_url=url), **options)
