"""Reading the messages of other libraries: OpenAI's Chat and Responses forms, litellm's and Anthropic's.

An SDK's object is read through its `model_dump()`, so no SDK is imported. What cannot be carried over is warned of,
except the signatures on thinking: they are good only at the endpoint that made them, which a message does not name.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.messages import Message, Role
from truestop.core.parts import Document, Image, Part, Text, Thinking, ToolCall, ToolResult

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
}


def read_message(given: object) -> Message:
    """One dict or SDK object as a message. Raises `ConfigurationError` if it is not one."""
    item = _as_dict(given)
    if not isinstance(item, Mapping):
        raise ConfigurationError(
            f"A prompt cannot hold a {type(given).__name__}. Use str, Image, Document, Message or OpenAI-style dicts."
        )
    try:
        return _message(item) if "role" in item else _item_without_role(item)
    except (KeyError, TypeError, AttributeError) as error:
        problem = f"lacks the key {error}" if isinstance(error, KeyError) else "has a value of the wrong type"
        raise ConfigurationError(f"The OpenAI-style message with the keys {list(item)} {problem}.") from error


def _as_dict(given: Any) -> Any:
    # SDKs build their objects without validation, so pydantic would warn of each field that a server left out.
    return given.model_dump(warnings=False) if hasattr(given, "model_dump") else given


def _message(item: Mapping[str, Any]) -> Message:
    word = item["role"].strip().lower()
    if word not in _ROLES:
        raise ConfigurationError(f"Unknown role {item['role']!r}. {did_you_mean(word, _ROLES)}")
    role = _ROLES[word]
    if role == "tool":
        return Message(role, [_result(item["tool_call_id"], item["content"])])
    _warn_of_unread(item, "name", "function_call", "audio", "images", "cache_control")
    if role != "assistant":
        return Message(role, _parts(item["content"]))
    thinking = item.get("reasoning_content") or item.get("reasoning")
    parts = [
        *([Thinking(thinking)] if thinking and isinstance(thinking, str) else []),
        *_parts(item.get("content") or item.get("refusal") or []),
        *(_chat_call(_as_dict(call)) for call in item.get("tool_calls") or []),
    ]
    is_cut = item.get("stop_reason") == "max_tokens" or item.get("status") == "incomplete"
    if is_cut and parts and isinstance(parts[-1], ToolCall):
        parts[-1] = replace(parts[-1], truncated=True)
    return Message(role, parts, unfinished="cut" if is_cut else None)


def _item_without_role(item: Mapping[str, Any]) -> Message:
    """The Responses API keeps calls, results and reasoning beside its messages."""
    match item:
        case {"type": "function_call"}:
            call = _call(item["call_id"], item["name"], item["arguments"])
            return Message("assistant", [replace(call, truncated=True) if item.get("status") == "incomplete" else call])
        case {"type": "function_call_output"}:
            return Message("tool", [_result(item["call_id"], item["output"])])
        case {"type": "reasoning"}:
            pieces = item.get("content") or item.get("summary") or []
            return Message("assistant", [Thinking(_as_dict(piece)["text"]) for piece in pieces])
        case {"type": "web_search_call" | "file_search_call" | "code_interpreter_call" as kind}:
            return Message("assistant", _left_out(kind))
        case {"choices": _} | {"message": _, "finish_reason": _} | {"object": "response"}:
            raise ConfigurationError(
                "A prompt holds messages, not a whole reply. Pass its .choices[0].message, or the items of its .output."
            )
    raise KeyError("role")


def _parts(content: Any) -> list[Part]:
    return [part for given in (content if isinstance(content, (list, tuple)) else [content]) for part in _part(given)]


def _part(given: Any) -> list[Part]:
    part = _as_dict(given)
    if isinstance(part, Mapping):
        _warn_of_unread(part, "cache_control", "prompt_cache_breakpoint")
    match part:
        case str():
            return [Text(part)]
        case Text() | Image() | Document():
            return [part]
        case {"type": "text" | "input_text" | "output_text", "text": str(text)} | {"refusal": str(text)}:
            return [Text(text)]
        case {"type": "thinking", "thinking": str(text)}:
            return [Thinking(text)]
        case {"type": "redacted_thinking"}:
            return []
        case {"type": "tool_use"}:
            return [_call(part["id"], part["name"], part["input"])]
        case {"type": "tool_result"}:
            return [_result(part["tool_use_id"], part.get("content"), bool(part.get("is_error")))]
        case {"type": str(kind)} if kind.endswith(("_tool_use", "_tool_result")):
            return _left_out(kind)
    return [_file(part)]


def _file(part: Any) -> Image | Document:
    match part:
        case {"type": "image_url" | "input_image", "image_url": str(url) | {"url": str(url)} as image}:
            if (fields := part if isinstance(image, str) else image).get("detail") != "auto":
                _warn_of_unread(fields, "detail")
            return Image.from_url(url)
        case {"type": "file", "file": {"file_data": str(data)}} | {"type": "input_file", "file_data": str(data)}:
            return Document.from_url(data) if ":" in data else Document("application/pdf", data)
        case {"type": "input_file", "file_url": str(url)} | {"type": "document", "source": {"url": str(url)}}:
            return Document.from_url(url)
        case {"type": "image", "source": {"url": str(url)}}:
            return Image.from_url(url)
        case {"type": "image" | "document" as kind, "source": {"type": "base64"} as source}:
            return (Image if kind == "image" else Document)(source["media_type"], source["data"])
    raise ConfigurationError(
        f"Cannot read the content part {str(part)[:80]}. The types are text, image_url, and file with file_data."
    )


def _chat_call(call: Mapping[str, Any]) -> ToolCall:
    function = _as_dict(call["function"])
    return _call(call["id"], function["name"], function.get("arguments") or "")


def _call(call_id: str, name: str, given: Any) -> ToolCall:
    text = given if isinstance(given, str) else json.dumps(given)
    arguments = read_arguments(text)
    usable = None if isinstance(arguments, Unusable) else arguments
    return ToolCall(call_id, name, usable, text, truncated=arguments is Unusable.UNFINISHED)


def _result(call_id: str, content: Any, is_error: bool = False) -> ToolResult:
    return ToolResult(call_id, _parts(content) or "" if isinstance(content, list) else content, is_error)


def _left_out(kind: str) -> list[Part]:
    warn_caller(f"A {kind!r} item is the work of one provider's own tool, so it was left out.")
    return []


def _warn_of_unread(fields: Mapping[str, Any], *names: str) -> None:
    for name in filter(fields.get, names):
        warn_caller(f"The {name!r} field of a message does not carry over between providers, so it was left out.")
