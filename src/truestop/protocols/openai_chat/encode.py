"""Encoding Chat requests. Native DashScope spells its messages and settings in the same way."""

from dataclasses import replace
from functools import partial

from truestop.core.exact_json import json_text
from truestop.core.json_objects import inside, without_none
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.openai_style import chat_call, chat_part
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.binding import Binding, issued_with
from truestop.protocols.declarations import DeclaredTool, all_required, declared_output, declared_tools, named_schema
from truestop.protocols.fitting import thinks
from truestop.protocols.history import has_media, paragraphs, result_text, with_media_after_results
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS
from truestop.providers.vendors import EffortStyle, Vendor

_PATH = "/chat/completions"


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as the Chat API takes it."""
    fields, binding = encode_fields(request, endpoint, recent)
    body = {"model": endpoint.model, **fields, "stream": request.stream}
    if request.stream and endpoint.vendor.asks_for_usage:
        body["stream_options"] = {"include_usage": True}
    if binding:
        return WireRequest(_PATH, body, request.stream, stamp=binding.stamped)
    return WireRequest(_PATH, body, request.stream)


def encode_fields(request: Request, endpoint: Endpoint, recent: RecentHistories) -> tuple[Json, Binding | None]:
    """Return the fields for the messages, tools and settings, and the binding that has followed them."""
    vendor = endpoint.vendor
    request, response_format, schema = _response_format(request, endpoint)
    settings = request.settings
    history = recent.history_for(request, endpoint, late_system=not vendor.strict_order)
    tools = [encode_tool(tool) for tool in declared_tools(request, endpoint, all_required, schema)]
    binding = Binding.of(request, endpoint, history.messages, head=[history.system, tools])
    offers_tools = bool(tools)
    encode_some = partial(encode_messages, vendor=vendor, binding=binding, offers_tools=offers_tools)
    messages = history.encoded(encode_some, form=offers_tools, binding=binding)
    if history.system:
        messages.insert(0, {"role": "system", "content": history.system})
    fields = {
        "messages": messages,
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "response_format": response_format,
        vendor.cap_field: endpoint.cap(settings),
    }
    fields |= endpoint.sampling(settings)
    fields |= _effort_fields(settings.get("reasoning_effort"), vendor.effort)
    return without_none(fields), binding


def encode_messages(
    messages: list[Message],
    vendor: Vendor,
    binding: Binding | None = None,
    *,
    offers_tools: bool = True,
    follows_a_result: bool = False,
) -> list[Json]:
    """Return a valid history as `messages`. With a binding, thinking that would be rejected is left out.

    Args:
        follows_a_result: These go on from other messages, of which the last is a tool's.
    """
    encoded: list[Json] = []
    for message in with_media_after_results(messages):
        new: list[Json] = []
        if message.role == "assistant":
            if binding:
                message = replace(message, content=tuple(filter(binding.admits, message.content)))
            new.append(_assistant_message(message, vendor, offers_tools=offers_tools))
        elif message.role == "tool":
            new += map(_result, message.tool_results)
        else:
            if vendor.strict_order and follows_a_result:
                new.append({"role": "assistant", "content": "I have the results."})
            new.append({"role": message.role, "content": _content(message, vendor)})
        if new:
            follows_a_result = message.role == "tool"
        if binding:
            binding.add(new)
        encoded += new
    return encoded


def encode_tool(tool: DeclaredTool) -> Json:
    """Return one entry of `tools`."""
    function: Json = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    if tool.strict:
        function["strict"] = True
    return {"type": "function", "function": function}


def _assistant_message(message: Message, vendor: Vendor, *, offers_tools: bool) -> Json:
    encoded: Json = {"role": "assistant", "content": message.text}
    calls = message.tool_calls
    if calls:
        encoded["tool_calls"] = [_call(call) for call in calls]
    blocks = [part.data for part in message.content if isinstance(part, ProviderBlock)]
    if blocks:
        encoded |= _fields_for_blocks(blocks, needs_text=not (calls or message.text.strip()))
    if vendor.returns_thinking == "always":
        if message.thinking or calls or offers_tools:
            # DeepSeek and Moonshot reject such a message without the field, and Moonshot takes "" for missing.
            encoded["reasoning_content"] = message.thinking or " "
    elif vendor.returns_thinking == "its own":
        for part in message.content:
            if isinstance(part, Thinking) and part.signature:
                encoded |= _thinking_fields(part, message)
    return encoded


def _fields_for_blocks(blocks: list[Json], *, needs_text: bool) -> Json:
    """Return the images that the endpoint made, or text for a message that would be rejected as empty.

    Audio goes back as its transcript, since its id expires.
    """
    images = [image for block in blocks for image in block.get("images") or ()]
    if images:
        return {"images": images}
    if not needs_text:
        return {}
    transcript = "".join(inside(block, "audio", "transcript") or "" for block in blocks)
    return {"content": transcript or "(This reply had no text.)"}


def _thinking_fields(part: Thinking, message: Message) -> Json:
    """Return what the part was signed with, and the message's thinking in the field that it came in."""
    fields = issued_with(part)
    came_in = fields.pop("field", None)
    texts = [{"type": "text", "text": message.text}] if message.text else []
    if came_in == "content":  # Mistral
        fields["content"] = [{"type": "thinking", "thinking": [{"type": "text", "text": message.thinking}]}, *texts]
    elif came_in == "summary":  # Databricks
        summary = {"type": "summary_text", "text": message.thinking, "signature": fields.pop("signature", "")}
        fields["content"] = [{"type": "reasoning", "summary": [summary]}, *texts]
    elif came_in and "reasoning_details" not in fields:
        fields[came_in] = message.thinking
    return fields


def _call(call: ToolCall) -> Json:
    return chat_call(call, json_text(call.arguments)) | issued_with(call)


def _result(result: ToolResult) -> Json:
    return {"role": "tool", "tool_call_id": result.call_id, "content": result_text(result)}


def _content(message: Message, vendor: Vendor) -> str | list[Json]:
    """Return the content of a user or system message, which is a list only if it has files."""
    if not has_media(message):
        return paragraphs(message)
    parts = [_content_part(part, vendor) for part in message.content]
    return [part for part in parts if part is not None]


def _content_part(part: Part, vendor: Vendor) -> Json | None:
    if isinstance(part, Document) and vendor.pdf_part == "document_url":
        return {"type": "document_url", "document_url": part.as_url()}
    if isinstance(part, (Image, Document)) or (isinstance(part, Text) and part.text):
        return chat_part(part)
    return None


def _tool_choice(choice: str | None) -> str | Json | None:
    if choice in (None, "auto", "none", "required"):
        return choice
    return {"type": "function", "function": {"name": choice}}


def _response_format(request: Request, endpoint: Endpoint) -> tuple[Request, Json | None, Json | None]:
    """Return the request, its `response_format`, and the schema in that."""
    if request.output is None:
        return request, None, None
    json_schema = named_schema(request.output)
    request, schema = declared_output(request, endpoint, lambda _: json_schema["schema"])
    if schema:
        return request, {"type": "json_schema", "json_schema": json_schema}, schema
    if _can_use_json_mode(request, endpoint):
        return request, {"type": "json_object"}, None
    return request, None, None


def _can_use_json_mode(request: Request, endpoint: Endpoint) -> bool:
    if endpoint.output != "json" or request.tools:
        return False
    return endpoint.profile.json_while_thinking or not thinks(request.settings, endpoint.profile)


def _effort_fields(effort: Effort | None, style: EffortStyle) -> Json:
    """Return the fields that ask for this effort, in the vendor's spelling."""
    if effort is None:
        return {}
    match style, effort:
        case "toggle" | "adaptive", "none":
            return {"thinking": {"type": "disabled"}}
        case "toggle", _:
            return {"thinking": {"type": "enabled"}, "reasoning_effort": effort}
        case "adaptive", _:
            return {"thinking": {"type": "adaptive"}, "reasoning_effort": effort}
        case "switch", "none":
            return {"reasoning": {"enabled": False}}
        case "budget", "none":
            return {"enable_thinking": False}
        case "budget", _:
            return {"enable_thinking": True, "thinking_budget": THINKING_TOKENS[effort]}
        case "object", _:
            return {"reasoning": {"effort": effort}}
    return {"reasoning_effort": effort}
