"""Encoding native Ollama requests."""

from collections.abc import Iterator

from truestop.core.json_objects import without_none
from truestop.core.messages import Message
from truestop.core.parts import Image, Json, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort, Settings
from truestop.protocols.declarations import all_required, as_it_is, declared_output, declared_tools
from truestop.protocols.history import paragraphs, result_text, with_media_after_results
from truestop.protocols.openai_chat.encode import encode_tool
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories
from truestop.providers.endpoint import Endpoint

# The efforts that `think` has no word for, and what it gets in their place.
_THINK: dict[Effort | None, str | bool] = {"none": False, "minimal": "low", "xhigh": "high", "max": "high"}


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as Ollama's native API takes it."""
    request, schema = declared_output(request, endpoint, as_it_is)
    settings = request.settings
    history = recent.history_for(request, endpoint)
    messages = history.encoded(encode_messages)
    if history.system:
        messages.insert(0, {"role": "system", "content": history.system})
    tools = [encode_tool(tool) for tool in declared_tools(request, endpoint, all_required)]
    effort = settings.get("reasoning_effort")
    body = {
        "model": endpoint.model,
        "messages": messages,
        "tools": tools or None,
        "format": schema,
        "think": _THINK.get(effort, effort),
        "options": _options(settings, endpoint) or None,
        "stream": request.stream,
        # By default Ollama drops the start of a long prompt, and of a context that fills up, without a word.
        "truncate": False,
        "shift": False,
    }
    return WireRequest("/api/chat", without_none(body), request.stream, has_long_numbers=history.has_long_numbers)


def encode_messages(messages: list[Message]) -> Iterator[Json]:
    """Yield a valid history as `messages`."""
    tool_names: dict[str, str] = {}
    for message in with_media_after_results(messages):
        if message.role == "assistant":
            tool_names = {call.id: call.name for call in message.tool_calls}
            yield _assistant_message(message)
        elif message.role == "tool":
            for result in message.tool_results:
                yield _result(result, tool_names[result.call_id])
        else:
            yield _user_or_system_message(message)


def _assistant_message(message: Message) -> Json:
    encoded: Json = {"role": "assistant", "content": message.text}
    thinking = message.thinking
    if thinking:
        encoded["thinking"] = thinking
    images = [image.data for image in message.images if image.data]
    if images:
        encoded["images"] = images
    calls = message.tool_calls
    if calls:
        encoded["tool_calls"] = [_call(call) for call in calls]
    return encoded


def _user_or_system_message(message: Message) -> Json:
    encoded: Json = {"role": message.role, "content": paragraphs(message)}
    images = [part.data for part in message.content if isinstance(part, Image)]
    if images:
        encoded["images"] = images
    return encoded


def _call(call: ToolCall) -> Json:
    return {"id": call.id, "function": {"name": call.name, "arguments": call.arguments}}


def _result(result: ToolResult, tool_name: str) -> Json:
    return {"role": "tool", "content": result_text(result), "tool_name": tool_name, "tool_call_id": result.call_id}


def _options(settings: Settings, endpoint: Endpoint) -> Json:
    return without_none({"num_predict": endpoint.cap(settings), **endpoint.sampling(settings)})
