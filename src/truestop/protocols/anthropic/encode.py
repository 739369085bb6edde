"""Anthropic requests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.binding import Binding, BoundRequest, issued
from truestop.protocols.history import history_for, result_text
from truestop.protocols.offers import Offer, may_be_closed, offers, output_schema
from truestop.protocols.protocol import WireRequest, without_none
from truestop.protocols.schema_rules import adapted, nodes, plain, strict
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS

_VERSION = "2026-10-21"
# The current version refuses these settings on every model. The older one takes them where the model does.
_SAMPLING, _VERSION_WITH_SAMPLING = {"temperature", "top_p", "top_k"}, "2023-06-01"
# These clouds read the version from the body, where the SDK would put the current one.
_CLOUD_VERSIONS_WITH_SAMPLING = {"bedrock": "bedrock-2023-05-31", "vertex": "vertex-2023-10-16"}
_DEFAULT_CAP = 32_000  # The field is required, and a vendor row of the user's may have no default.
_CHOICES = {"auto": "auto", "none": "none", "required": "any"}


def encode(request: Request, endpoint: Endpoint) -> WireRequest:
    may_be_strict = request.output is not None and may_be_closed(request.output)
    request, schema = output_schema(request, endpoint, _output_form if may_be_strict else lambda _: None)
    settings = request.settings
    history = history_for(request, endpoint, late_system=False)
    cap = endpoint.cap(settings) or _DEFAULT_CAP
    thinking, effort = _thinking(settings.get("reasoning_effort"), cap, endpoint)
    output_format = schema and {"type": "json_schema", "schema": schema}
    tools = [_tool(offer) for offer in offers(request, endpoint, _strict_form, schema)]
    binding = Binding.of(request, endpoint, history.messages, [history.system, tools])
    body = {
        "model": endpoint.model,
        "max_tokens": cap,
        "system": history.system or None,
        "messages": encode_turns(history.messages, binding),
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "thinking": thinking,
        "output_config": without_none({"effort": effort, "format": output_format}) or None,
        "cache_control": {"type": "ephemeral"} if settings.get("cache") else None,
        "stream": request.stream,
        **endpoint.sampling(settings),
    }
    headers = {"anthropic-version": _VERSION}
    if _SAMPLING & body.keys():
        headers["anthropic-version"] = _VERSION_WITH_SAMPLING
        body["anthropic_version"] = _CLOUD_VERSIONS_WITH_SAMPLING.get(endpoint.cloud)
    stamp = partial(binding.stamped, as_sent=_as_sent) if binding else None
    return BoundRequest("/v1/messages", without_none(body), request.stream, headers, stamp=stamp)


def encode_turns(turns: list[Message], binding: Binding | None = None) -> list[Json]:
    """Turns as `messages`. With a binding, thinking that would be refused is left out."""
    messages: list[Json] = []
    for number, turn in enumerate(turns, start=1):
        role = "assistant" if turn.role == "assistant" else "user"
        blocks: list[Json] = []
        for part in _sendable_parts(turn, is_last=number == len(turns)):
            for block in _blocks(part) if binding is None or binding.admits(part) else ():
                blocks.append(block)
                if binding:
                    binding.add((role, block))
        if messages and messages[-1]["role"] == role:
            messages[-1]["content"] += blocks
        elif blocks:
            messages.append({"role": role, "content": blocks})
    return messages


def _as_sent(part: Part) -> list[tuple[str, Json]]:
    return [("assistant", block) for block in _blocks(part)]


def _sendable_parts(turn: Message, *, is_last: bool) -> Sequence[Part]:
    parts: Sequence[Part] = turn.content
    if turn.unfinished == "cut" and not turn.tool_calls:
        blocks = [part for part in parts if isinstance(part, ProviderBlock)]
        answered = [block.data.get("tool_use_id") for block in blocks]
        unanswered = [
            b for b in blocks if str(b.data.get("type")).endswith("_tool_use") and b.data.get("id") not in answered
        ]
        parts = [part for part in parts if part not in unanswered]
    if is_last and turn.role == "assistant":
        parts = [part for part in parts if any(_blocks(part))]
        if parts and isinstance(last := parts[-1], Text):  # A final assistant turn is refused if it ends in whitespace.
            parts[-1] = replace(last, text=last.text.rstrip())
    return parts


def _tool(offer: Offer) -> Json:
    tool = {"name": offer.name, "description": offer.description, "input_schema": offer.parameters}
    return tool | {"strict": True} if offer.strict else tool


def _output_form(schema: Json) -> Json | None:
    return _strict_form(adapted(schema, ["object at the top"]))


def _strict_form(schema: Json) -> Json | None:
    written_out = plain(schema)
    is_recursive = any("$ref" in node for node in nodes(written_out))
    return None if is_recursive else strict(written_out, all_required=False)


def _tool_choice(choice: str | None) -> Json | None:
    if choice is None:
        return None
    return {"type": _CHOICES[choice]} if choice in _CHOICES else {"type": "tool", "name": choice}


def _thinking(effort: Effort | None, cap: int, endpoint: Endpoint) -> tuple[Json | None, str | None]:
    if effort is None:
        return None, None
    if effort == "none":
        return {"type": "disabled"}, None
    least = endpoint.profile.least_thinking_budget
    if least is None:
        return {"type": "adaptive", "display": "summarized"}, "low" if effort == "minimal" else effort
    if cap <= least:
        endpoint.warn(f"cannot think unless max_tokens is over {least}, so reasoning_effort was left out")
        return None, None
    return {"type": "enabled", "budget_tokens": max(least, min(THINKING_TOKENS[effort], cap * 3 // 4))}, None


def _blocks(part: Part) -> Iterator[Json]:
    match part:
        case Text() if part.text.strip():
            yield {"type": "text", "text": part.text} | (part.signature.data if part.signature else {})
        case Thinking() if part.signature:
            signed = issued(part.signature)
            yield signed if "data" in signed else {"type": "thinking", "thinking": part.text, **signed}
        case ToolCall():
            call = {"type": "tool_use", "id": part.id, "name": part.name, "input": part.arguments}
            yield call | (part.signature.data if part.signature else {})
        case ToolResult():
            content = [{"type": "text", "text": result_text(part, mark_error=False)}]
            content += [block for media in part.media for block in _blocks(media)]
            yield {"type": "tool_result", "tool_use_id": part.call_id, "content": content, "is_error": part.is_error}
        case Image() | Document():
            inline = {"type": "base64", "media_type": part.media_type, "data": part.data}
            yield {"type": part.type, "source": {"type": "url", "url": part.url} if part.url else inline}
        case ProviderBlock():
            yield part.data
