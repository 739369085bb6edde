"""Encoding Anthropic requests."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from truestop.core.json_objects import without_none
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.prompts.settings import Effort
from truestop.protocols.anthropic.container import container_for, is_container
from truestop.protocols.binding import Binding, issued_with
from truestop.protocols.declarations import DeclaredTool, declared_output, declared_tools, may_be_closed
from truestop.protocols.history import result_text
from truestop.protocols.protocol import WireRequest
from truestop.protocols.recent_histories import RecentHistories, ResumedHistory
from truestop.protocols.schema_rules import adapted, has_references, plain, strict
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import THINKING_TOKENS

_PATH = "/v1/messages"
_VERSION = "2026-10-21"
# The current version rejects these settings on every model. The older one takes them where the model does.
_SAMPLING_FIELDS = {"temperature", "top_p", "top_k"}
_VERSION_WITH_SAMPLING = "2023-06-01"
# These clouds read the version from the body, where the SDK would put the current one.
_CLOUD_VERSIONS_WITH_SAMPLING = {"bedrock": "bedrock-2023-05-31", "vertex": "vertex-2023-10-16"}
_DEFAULT_CAP = 32_000  # The field is required, and a vendor row of the user's may have no default.
_TOOL_CHOICES = {"auto": "auto", "none": "none", "required": "any"}


def encode(request: Request, endpoint: Endpoint, recent: RecentHistories) -> WireRequest:
    """Return the request as the Messages API takes it."""
    request, schema = _output_schema(request, endpoint)
    history = recent.history_for(request, endpoint, late_system=False)
    body, binding = _body(request, history, schema, endpoint)
    headers = {"anthropic-version": _VERSION}
    if not _SAMPLING_FIELDS.isdisjoint(body):
        headers["anthropic-version"] = _VERSION_WITH_SAMPLING
        if endpoint.cloud in _CLOUD_VERSIONS_WITH_SAMPLING:
            body["anthropic_version"] = _CLOUD_VERSIONS_WITH_SAMPLING[endpoint.cloud]
    stamp = partial(binding.stamped, as_sent=_as_sent) if binding else None
    return WireRequest(_PATH, body, request.stream, headers, history.has_long_numbers, stamp=stamp)


def encode_messages(messages: list[Message], binding: Binding | None = None) -> list[Json]:
    """Return a valid history as `messages`. With a binding, thinking that would be rejected is left out."""
    encoded: list[Json] = []
    toolsets: dict[str, str] = {}
    for number, message in enumerate(messages, start=1):
        if message.role == "assistant":
            role = "assistant"
            parts = _sendable_parts(message, is_last=number == len(messages))
        else:
            role = "user"
            parts = message.content
        blocks = _admitted_blocks(parts, role, binding, toolsets)
        if encoded and encoded[-1]["role"] == role:
            encoded[-1]["content"] += blocks
        elif blocks:
            encoded.append({"role": role, "content": blocks})
    return encoded


def _body(
    request: Request, history: ResumedHistory, schema: Json | None, endpoint: Endpoint
) -> tuple[Json, Binding | None]:
    """Return the body, and the binding that has followed it."""
    settings = request.settings
    cap = endpoint.cap(settings) or _DEFAULT_CAP
    thinking, effort = _thinking_and_effort(settings.get("reasoning_effort"), cap, endpoint)
    tools = [_tool(tool) for tool in declared_tools(request, endpoint, _strict_form, schema)]
    binding = Binding.of(request, endpoint, history.messages, head=[history.system, tools])
    body = {
        "model": endpoint.model,
        "max_tokens": cap,
        "system": history.system or None,
        "messages": history.encoded(partial(encode_messages, binding=binding), binding=binding),
        "container": container_for(history.messages, settings.get("extra_body") or {}),
        "tools": tools or None,
        "tool_choice": _tool_choice(settings.get("tool_choice")),
        "thinking": thinking,
        "output_config": _output_config(effort, schema) or None,
        "stream": request.stream,
        **endpoint.sampling(settings),
    }
    return without_none(body), binding


def _sendable_parts(reply: Message, *, is_last: bool) -> Sequence[Part]:
    parts: Sequence[Part] = reply.content
    if reply.unfinished == "cut" or reply.awaited:
        parts = _without_unanswered_calls(reply)
    if is_last:
        parts = _without_closing_whitespace(parts)
    return parts


def _without_unanswered_calls(reply: Message) -> list[Part]:
    """Return the parts without any block that is a call whose result will never come. The API rejects those."""
    is_cut = reply.unfinished == "cut" and not reply.tool_calls
    answered = [part.data.get("tool_use_id") for part in reply.content if isinstance(part, ProviderBlock)]

    def is_unanswered(part: Part) -> bool:
        if not isinstance(part, ProviderBlock) or not (is_cut or part.awaited):
            return False
        is_call = str(part.data.get("type")).endswith("_tool_use")
        return is_call and part.data.get("id") not in answered

    return [part for part in reply.content if not is_unanswered(part)]


def _without_closing_whitespace(parts: Sequence[Part]) -> list[Part]:
    """Return the parts that are sent, trimmed. The API rejects a final assistant message that ends in whitespace."""
    sent = [part for part in parts if _block(part)]
    if sent and isinstance(sent[-1], Text):
        sent[-1] = replace(sent[-1], text=sent[-1].text.rstrip())
    return sent


def _admitted_blocks(parts: Sequence[Part], role: str, binding: Binding | None, toolsets: dict[str, str]) -> list[Json]:
    """Return the blocks for the parts that the binding admits, and tell it of each.

    Args:
        toolsets: The toolset of each earlier call that has one, which its result must name too. This adds to it.
    """
    blocks: list[Json] = []
    for part in parts:
        if binding and not binding.admits(part):
            continue
        block = _block(part)
        if block is None:
            continue
        if "toolset_name" in block and isinstance(part, ToolCall):
            toolsets[part.id] = block["toolset_name"]
        elif toolsets and isinstance(part, ToolResult) and part.call_id in toolsets:
            block["toolset_name"] = toolsets[part.call_id]
        blocks.append(block)
        if binding:
            binding.add((role, block))
    return blocks


def _as_sent(part: Part) -> list[tuple[str, Json]]:
    """Return what `_admitted_blocks` will tell a binding of this part of a reply."""
    block = _block(part)
    if block is None:
        return []
    return [("assistant", block)]


def _block(part: Part) -> Json | None:
    if isinstance(part, Text) and part.text.strip():  # Most parts are text, and `match` is slower.
        return {"type": "text", "text": part.text, **issued_with(part)}
    match part:
        case Thinking() if part.signature:
            return _thinking_block(part)
        case ToolCall():
            return {"type": "tool_use", "id": part.id, "name": part.name, "input": part.arguments, **issued_with(part)}
        case ToolResult():
            return _result_block(part)
        case Image() | Document():
            return _file_block(part)
        case ProviderBlock() if not is_container(part):
            return part.data
    return None


def _thinking_block(part: Thinking) -> Json:
    signed = issued_with(part)
    if "data" in signed:  # Redacted thinking is signed with its whole block.
        return signed
    return {"type": "thinking", "thinking": part.text, **signed}


def _result_block(result: ToolResult) -> Json:
    text = {"type": "text", "text": result_text(result, mark_error=False)}
    content = [text, *map(_file_block, result.media)]
    return {"type": "tool_result", "tool_use_id": result.call_id, "content": content, "is_error": result.is_error}


def _file_block(file: Image | Document) -> Json:
    if file.url:
        return {"type": file.type, "source": {"type": "url", "url": file.url}}
    return {"type": file.type, "source": {"type": "base64", "media_type": file.media_type, "data": file.data}}


def _tool(tool: DeclaredTool) -> Json:
    encoded: Json = {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
    if tool.strict:
        encoded["strict"] = True
    return encoded


def _tool_choice(choice: str | None) -> Json | None:
    if choice is None:
        return None
    if choice in _TOOL_CHOICES:
        return {"type": _TOOL_CHOICES[choice]}
    return {"type": "tool", "name": choice}


def _strict_form(schema: Json) -> Json | None:
    written_out = plain(schema)
    if has_references(written_out):
        return None
    return strict(written_out, all_required=False)


def _output_schema(request: Request, endpoint: Endpoint) -> tuple[Request, Json | None]:
    """Return the request, and the schema for Claude's schema mode, which is always strict."""

    def form(schema: Json) -> Json | None:
        if request.output is None or not may_be_closed(request.output):
            return None
        return _strict_form(adapted(schema, ["object at the top"]))

    return declared_output(request, endpoint, form)


def _output_config(effort: str | None, schema: Json | None) -> Json:
    config: Json = {}
    if effort:
        config["effort"] = effort
    if schema:
        config["format"] = {"type": "json_schema", "schema": schema}
    return config


def _thinking_and_effort(effort: Effort | None, cap: int, endpoint: Endpoint) -> tuple[Json | None, str | None]:
    """Return `thinking`, and the effort for `output_config`. A model that counts tokens gets a budget instead."""
    if effort is None:
        return None, None
    if effort == "none":
        return {"type": "disabled"}, None
    least = endpoint.profile.least_thinking_budget
    if least is None:
        level = "low" if effort == "minimal" else effort
        return {"type": "adaptive", "display": "summarized"}, level
    if cap <= least:
        endpoint.warn(f"cannot think unless max_tokens is over {least}, so reasoning_effort was left out")
        return None, None
    most = cap * 3 // 4  # The rest is for the answer.
    budget = max(least, min(THINKING_TOKENS[effort], most))
    return {"type": "enabled", "budget_tokens": budget}, None
