"""A history as Chat messages.

Chat requests.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Text, Thinking, ToolCall
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.binding import Binding, BoundRequest, issued
from truestop.protocols.fitting import thinks
from truestop.protocols.history import (
    arguments_to_send,
    has_media,
    history_for,
    paragraphs,
    result_text,
    with_media_after_results,
)
from truestop.protocols.offers import Offer, all_required, named_schema, offers, output_schema
from truestop.protocols.protocol import WireRequest, without_none
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS
from truestop.providers.vendors import EffortStyle, Vendor


def encode_turns(
    turns: list[Message], vendor: Vendor, binding: Binding | None = None, *, offers_tools: bool = True
) -> list[Json]:
    """Turns as `messages`. With a binding, thinking that would be refused is left out."""
    messages: list[Json] = []
    for turn in with_media_after_results(turns):
        known = len(messages)
        if turn.role == "assistant":
            turn = replace(turn, content=tuple(filter(binding.admits, turn.content))) if binding else turn
            messages.append(_assistant(turn, vendor, offers_tools=offers_tools))
        elif turn.role == "tool":
            messages += [
                {"role": "tool", "tool_call_id": result.call_id, "content": result_text(result)}
                for result in turn.tool_results
            ]
        else:
            if vendor.strict_order and messages and messages[-1]["role"] == "tool":
                messages.append({"role": "assistant", "content": "I have the results."})
            content = list(_user_parts(turn, vendor)) if has_media(turn) else paragraphs(turn)
            messages.append({"role": turn.role, "content": content})
        if binding:
            binding.add(messages[known:])
    return messages


def _assistant(turn: Message, vendor: Vendor, *, offers_tools: bool) -> Json:
    message: Json = {"role": "assistant", "content": turn.text}
    if calls := turn.tool_calls:
        message["tool_calls"] = [_call(call) for call in calls]
    if vendor.returns_thinking == "always":
        if turn.thinking or calls or offers_tools:
            # DeepSeek and Moonshot refuse such a turn without the field, and Moonshot takes "" for missing.
            message["reasoning_content"] = turn.thinking or " "
    elif vendor.returns_thinking == "its own":
        for part in turn.content:
            if isinstance(part, Thinking) and part.signature:
                message |= _thinking_fields(issued(part.signature), turn)
    return message


def _thinking_fields(signed: Json, turn: Message) -> Json:
    """Thinking goes back in the field that it came in."""
    field = signed.pop("field", None)
    if field == "content":  # Mistral
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": turn.thinking}]}
        return signed | {"content": [thinking, {"type": "text", "text": turn.text}] if turn.text else [thinking]}
    return signed if "reasoning_details" in signed or not field else signed | {field: turn.thinking}


def _call(call: ToolCall) -> Json:
    function = {"name": call.name, "arguments": arguments_to_send(call)}
    return {"id": call.id, "type": "function", "function": function} | (call.signature.data if call.signature else {})


def _user_parts(turn: Message, vendor: Vendor) -> Iterator[Json]:
    for part in turn.content:
        if isinstance(part, Text) and part.text:
            yield {"type": "text", "text": part.text}
        elif isinstance(part, Image):
            yield {"type": "image_url", "image_url": {"url": part.as_url()}}
        elif isinstance(part, Document) and vendor.pdf_part == "document_url":
            yield {"type": "document_url", "document_url": part.as_url()}
        elif isinstance(part, Document):
            yield {"type": "file", "file": {"filename": "document.pdf", "file_data": part.as_url()}}


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    fields, binding = encode_fields(request, endpoint)
    body = {"model": endpoint.model, **fields, "stream": request.stream}
    if request.stream and endpoint.vendor.asks_for_usage:
        body["stream_options"] = {"include_usage": True}
    stamp = partial(binding.stamped, as_sent=lambda _: ()) if binding else None
    return BoundRequest("/chat/completions", body, request.stream, stamp=stamp)


def encode_fields(request: Request, endpoint: Endpoint) -> tuple[Json, Binding | None]:
    """The messages and settings, which native DashScope spells the same way."""
    vendor = endpoint.vendor
    request, response_format, schema = _response_format(request, endpoint)
    settings = request.settings
    history = history_for(request, endpoint, late_system=not vendor.strict_order)
    tools = [encode_tool(offer) for offer in offers(request, endpoint, all_required, schema)]
    binding = Binding.of(request, endpoint, history.messages, [history.system, tools])
    system = [{"role": "system", "content": history.system}] if history.system else []
    fields = {
        "messages": system + encode_turns(history.messages, vendor, binding, offers_tools=bool(tools)),
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "response_format": response_format,
        vendor.cap_field: endpoint.cap(settings),
        "cache_control": {"type": "ephemeral"} if settings.get("cache") and vendor.asks_for_cache else None,
    }
    effort = _effort(settings.get("reasoning_effort"), vendor.effort)
    return without_none(fields) | endpoint.sampling(settings) | effort, binding


def encode_tool(offer: Offer) -> Json:
    function = {"name": offer.name, "description": offer.description, "parameters": offer.parameters}
    return {"type": "function", "function": function | {"strict": True} if offer.strict else function}


def _tool_choice(choice: str | None) -> str | Json | None:
    return (
        choice if choice in (None, "auto", "none", "required") else {"type": "function", "function": {"name": choice}}
    )


def _response_format(request: Request, endpoint: Endpoint) -> tuple[Request, Json | None, Json | None]:
    """The request, its `response_format`, and the schema in that."""
    if request.output is None:
        return request, None, None
    json_schema = named_schema(request.output)
    request, schema = output_schema(request, endpoint, lambda _: json_schema["schema"])
    if schema:
        return request, {"type": "json_schema", "json_schema": json_schema}, schema
    is_refused = thinks(request.settings, endpoint.profile) and not endpoint.profile.json_while_thinking
    has_json_mode = endpoint.output == "json" and not request.tools and not is_refused
    return request, {"type": "json_object"} if has_json_mode else None, None


def _effort(effort: Effort | None, style: EffortStyle) -> Json:
    match style, effort:
        case _, None:
            return {}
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
        case "budget", level if level:
            return {"enable_thinking": True, "thinking_budget": THINKING_TOKENS[level]}
        case "object", _:
            return {"reasoning": {"effort": effort}}
    return {"reasoning_effort": effort}
