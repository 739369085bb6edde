"""Responses requests. Each carries the whole conversation, so nothing depends on what the server has stored."""

from collections.abc import Iterator
from itertools import groupby

from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.protocols.binding import issued
from truestop.protocols.fitting import thinks
from truestop.protocols.history import arguments_to_send, has_media, history_for, paragraphs, result_text
from truestop.protocols.offers import all_required, named_schema, offers, output_schema
from truestop.protocols.protocol import WireRequest, without_none
from truestop.providers.endpoint import Endpoint


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    output = named_schema(request.output) if request.output else None
    request, schema = output_schema(request, endpoint, lambda _: output and output["schema"])
    settings = request.settings
    history = history_for(request, endpoint)
    effort = settings.get("reasoning_effort")
    # `strict` is always given: without it, Responses makes a tool strict, and so every optional parameter required.
    tools = [{"type": "function", **tool._asdict()} for tool in offers(request, endpoint, all_required)]
    body = {
        "model": endpoint.model,
        "instructions": history.system or None,
        "input": encode_turns(history.messages),
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "text": {"format": {"type": "json_schema", **output}} if output and schema else None,
        "max_output_tokens": endpoint.cap(settings),
        "reasoning": {"effort": effort} if effort else None,
        "include": ["reasoning.encrypted_content"] if _needs_asking_for_reasoning(settings, endpoint) else None,
        "stream": request.stream,
        **endpoint.sampling(settings),
    }
    return WireRequest("/responses", without_none(body), request.stream)


def encode_turns(turns: list[Message]) -> list[Json]:
    """Turns as the items of `input`."""
    return [item for turn in turns for item in _items(turn)]


def _needs_asking_for_reasoning(settings: Settings, endpoint: Endpoint) -> bool:
    """Reasoning that is not stored can go back only encrypted. OpenAI sends that unasked, but Azure may not."""
    is_stored = (settings.get("extra_body") or {}).get("store") is not False
    return endpoint.service == "azure" and not is_stored and thinks(settings, endpoint.profile)


def _tool_choice(choice: str | None) -> str | Json | None:
    return choice if choice in (None, "auto", "none", "required") else {"type": "function", "name": choice}


def _items(turn: Message) -> Iterator[Json]:
    if turn.role == "assistant":
        yield from _assistant_items(turn)
    elif turn.role == "tool":
        yield from map(_output, turn.tool_results)
    else:
        content = [item for part in turn.content for item in _inputs(part)] if has_media(turn) else paragraphs(turn)
        yield {"role": turn.role, "content": content}


def _assistant_items(turn: Message) -> Iterator[Json]:
    """A reasoning item is refused without the item that followed it, and that item's id without the reasoning."""
    parts = [part for part in _with_plain_text_joined(turn) if not isinstance(part, Text) or part.text.strip()]
    while parts and isinstance(parts[-1], Thinking):
        parts.pop()
    follows_reasoning = False
    for part in parts:
        match part:
            case Thinking() if part.signature:
                follows_reasoning = True
                yield issued(part.signature)
            case Text():
                yield _message(part, with_id=follows_reasoning)
            case ToolCall():
                signed = dict(part.signature.data) if part.signature else {}
                call = {"call_id": part.id, "name": part.name, "arguments": arguments_to_send(part)}
                yield without_none(
                    {"type": "function_call", **call, **signed} | ({} if follows_reasoning else {"id": None})
                )
            case ProviderBlock():
                yield part.data


def _with_plain_text_joined(turn: Message) -> Iterator[Part]:
    for is_plain, group in groupby(turn.content, key=lambda part: isinstance(part, Text) and not part.signature):
        parts = list(group)
        yield from [Text(Message("assistant", parts).text)] if is_plain else parts


def _message(part: Text, *, with_id: bool) -> Json:
    signed = part.signature.data if part.signature else {}
    message = without_none({"type": "message", "role": "assistant", "phase": signed.get("phase")})
    if with_id and signed.get("id"):
        content = [{"type": "output_text", "text": part.text, "annotations": []}]
        return message | {"id": signed["id"], "status": "completed", "content": content}
    return message | {"content": part.text}


def _output(result: ToolResult) -> Json:
    text = result_text(result)
    output = [item for part in (Text(text), *result.media) for item in _inputs(part)] if result.media else text
    return {"type": "function_call_output", "call_id": result.call_id, "output": output}


def _inputs(part: Part) -> Iterator[Json]:
    match part:
        case Text() if part.text:
            yield {"type": "input_text", "text": part.text}
        case Image():
            yield {"type": "input_image", "image_url": part.as_url(), "detail": "auto"}
        case Document() if part.url:
            yield {"type": "input_file", "file_url": part.url}
        case Document():
            yield {"type": "input_file", "filename": "document.pdf", "file_data": part.as_url()}
