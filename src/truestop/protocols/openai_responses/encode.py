"""Encoding Responses requests. Each carries the whole conversation, so none depends on what the server has stored."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from truestop.core.exact_json import json_text
from truestop.core.json_objects import without, without_none
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.protocols.binding import issued_with
from truestop.protocols.declarations import DeclaredTool, all_required, declared_output, declared_tools, named_schema
from truestop.protocols.fitting import thinks
from truestop.protocols.history import has_media, paragraphs, result_text
from truestop.protocols.openai_responses.items import GAP, call_id_of, result_of
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories
from truestop.providers.endpoint import Endpoint

_SERVICES_WITH_PHASES = ("openai", "openai-responses", "azure")


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as the Responses API takes it."""
    request, text_config = _text_config(request, endpoint)
    settings = request.settings
    history = recent.history_for(request, endpoint)
    knows_phases = endpoint.service in _SERVICES_WITH_PHASES
    tools = [_tool(tool) for tool in declared_tools(request, endpoint, all_required)]
    body = {
        "model": endpoint.model,
        "instructions": history.system or None,
        "input": history.encoded(encode_messages if knows_phases else _encode_with_only_own_commentary),
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "text": text_config,
        "max_output_tokens": endpoint.cap(settings),
        **_reasoning_fields(settings, endpoint),
        "stream": request.stream,
        **endpoint.sampling(settings),
    }
    return WireRequest("/responses", without_none(body), request.stream)


def encode_messages(messages: list[Message]) -> list[Json]:
    """Return a valid history as the items of `input`."""
    items: list[Json] = []
    for message in messages:
        if message.role == "assistant":
            items += _assistant_items(message)
        elif message.role == "tool":
            items += map(_result, message.tool_results)
        elif has_media(message):
            items.append({"role": message.role, "content": list(_input_parts(message.content))})
        else:
            items.append({"role": message.role, "content": paragraphs(message)})
    return items


def _encode_with_only_own_commentary(messages: list[Message]) -> list[Json]:
    return encode_messages([_with_only_own_commentary(message) for message in messages])


def _assistant_items(message: Message) -> Iterator[Json]:
    """Yield an item for each part. An item's id is rejected without the reasoning that came before it."""
    follows_reasoning = False
    for part in _sendable_parts(message):
        match part:
            case Thinking() if part.signature:
                follows_reasoning = True
                yield issued_with(part)
            case Text():
                yield _text(part, with_id=follows_reasoning)
            case ToolCall():
                yield _call(part, with_id=follows_reasoning)
            case ProviderBlock():
                yield without(part.data, "created_by")  # Only output has this field.


def _sendable_parts(message: Message) -> list[Part]:
    answered = {result_of(part.data) for part in message.content if isinstance(part, ProviderBlock)}
    parts: list[Part] = []
    for part in _with_unsigned_text_joined(message):
        if _lacks_its_result(part, answered):
            _drop_last_reasoning(parts)
        elif not _is_blank_text(part):
            parts.append(part)
    _drop_last_reasoning(parts)
    return parts


def _lacks_its_result(part: Part, answered: set[str]) -> bool:
    """Return True for a call or a request for approval that nothing answers. The API rejects a history with one."""
    if not (isinstance(part, ProviderBlock) and part.awaited):
        return False
    needs_a_result = bool(part.data.get("call_id")) or part.awaited == "mcp_approval_request"
    return needs_a_result and call_id_of(part.data) not in answered


def _drop_last_reasoning(parts: list[Part]) -> None:
    """Remove the reasoning that ends the list. It is rejected without the item that followed it."""
    while parts and isinstance(parts[-1], Thinking):
        parts.pop()


def _with_unsigned_text_joined(message: Message) -> Iterator[Part]:
    """Yield the parts, with each run of unsigned text as one. Commentary is an item of its own, and needs no gap."""
    follows_commentary = False
    for kind, parts in groupby(message.content, key=_kind_of_unsigned_text):
        if kind is None:
            yield from parts
            continue
        text = "".join(part.text for part in parts if isinstance(part, Text))
        if kind == "commentary":
            text = text.removesuffix(GAP)
        if kind == "commentary" or follows_commentary:
            text = text.removeprefix(GAP)
        follows_commentary = kind == "commentary"
        yield Text(text, is_commentary=follows_commentary)


def _kind_of_unsigned_text(part: Part) -> str | None:
    if not isinstance(part, Text) or part.signature:
        return None
    return "commentary" if part.is_commentary else "answer"


def _with_only_own_commentary(message: Message) -> Message:
    """Return the message with another endpoint's commentary as plain text, for a server that may not know `phase`."""
    if not any(_kind_of_unsigned_text(part) == "commentary" for part in message.content):
        return message
    parts: list[Part] = []
    for part in message.content:
        if isinstance(part, Text) and not part.signature:
            part = Text(part.text)
        parts.append(part)
    return replace(message, content=tuple(parts))


def _is_blank_text(part: Part) -> bool:
    return isinstance(part, Text) and not part.text.strip()


def _text(part: Text, *, with_id: bool) -> Json:
    signed = issued_with(part)
    if part.is_commentary:
        signed.setdefault("phase", "commentary")
    item = without_none({"type": "message", "role": "assistant", "phase": signed.get("phase")})
    if with_id and signed.get("id"):
        content = [{"type": "output_text", "text": part.text, "annotations": []}]
        return item | {"id": signed["id"], "status": "completed", "content": content}
    return item | {"content": part.text}


def _call(call: ToolCall, *, with_id: bool) -> Json:
    signed = issued_with(call)
    if not with_id:
        signed = without(signed, "id")
    item = {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": json_text(call.arguments)}
    return without_none(item | signed)


def _result(result: ToolResult) -> Json:
    text = result_text(result)
    output: str | list[Json] = text
    if result.media:
        output = list(_input_parts([Text(text), *result.media]))
    return {"type": "function_call_output", "call_id": result.call_id, "output": output}


def _input_parts(parts: Iterable[Part]) -> Iterator[Json]:
    for part in parts:
        match part:
            case Text() if part.text:
                yield {"type": "input_text", "text": part.text}
            case Image():
                yield {"type": "input_image", "image_url": part.as_url(), "detail": "auto"}
            case Document() if part.url:
                yield {"type": "input_file", "file_url": part.url}
            case Document():
                yield {"type": "input_file", "filename": "document.pdf", "file_data": part.as_url()}


def _tool(tool: DeclaredTool) -> Json:
    return {
        "type": "function",
        "name": tool.name,
        "description": tool.description,
        "parameters": tool.parameters,
        # It is always given: without it, Responses makes a tool strict, and so every optional parameter required.
        "strict": tool.strict,
    }


def _tool_choice(choice: str | None) -> str | Json | None:
    if choice in (None, "auto", "none", "required"):
        return choice
    return {"type": "function", "name": choice}


def _text_config(request: Request, endpoint: Endpoint) -> tuple[Request, Json | None]:
    """Return the request, and the `text` that asks for its typed output."""
    if request.output is None:
        return request, None
    json_schema = named_schema(request.output)
    request, schema = declared_output(request, endpoint, lambda _: json_schema["schema"])
    if not schema:
        return request, None
    return request, {"format": {"type": "json_schema", **json_schema}}


def _reasoning_fields(settings: Settings, endpoint: Endpoint) -> Json:
    fields: Json = {}
    effort = settings.get("reasoning_effort")
    if effort:
        fields["reasoning"] = {"effort": effort}
    # Reasoning that is not stored can go back only encrypted. OpenAI sends that unasked, but Azure may not.
    extra = settings.get("extra_body") or {}
    is_stored = extra.get("store") is not False
    if endpoint.service == "azure" and not is_stored and thinks(settings, endpoint.profile):
        fields["include"] = ["reasoning.encrypted_content"]
    return fields
