"""Turns what users pass as a prompt into messages, each of which holds only parts that its role allows."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, Protocol, TypeAlias

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.prompts.foreign_messages import read_message


class SdkMessage(Protocol):
    """A message object of the openai or anthropic SDK, or of litellm."""

    def model_dump(self) -> dict[str, Any]: ...


PromptItem: TypeAlias = (
    str | Text | Image | Document | Message | ChatResponse | ToolResult | Mapping[str, Any] | SdkMessage
)
Prompt: TypeAlias = PromptItem | Sequence[PromptItem]

_USER_CONTENT = (str, Text, Image, Document)
_ALLOWED_PARTS: dict[str, tuple[type, ...]] = {
    "system": (Text,),
    "user": (Text, Image, Document, ToolResult),
    "assistant": (Text, Thinking, ToolCall, ProviderBlock),
    "tool": (ToolResult,),
}


def as_messages(prompt: Prompt) -> tuple[Message, ...]:
    """Return the messages of a prompt. Strings, images and documents that stand together make one user message."""
    items: Sequence[Any] = [prompt]
    if isinstance(prompt, Sequence) and not isinstance(prompt, str):
        items = prompt
    messages: list[Message] = []
    for is_user_content, group in groupby(items, key=lambda item: isinstance(item, _USER_CONTENT)):
        if is_user_content:
            messages.append(Message("user", list(group)))
        else:
            messages += map(_as_message, group)
    return tuple(messages)


def _as_message(item: object) -> Message:
    if isinstance(item, Message):
        return _checked(item)
    if isinstance(item, ChatResponse):
        return item.message
    if isinstance(item, ToolResult):
        return Message("tool", [item])
    return _checked(read_message(item))


def _checked(message: Message) -> Message:
    if message.role not in _ALLOWED_PARTS:
        raise ConfigurationError(f"Unknown role {message.role!r}. {did_you_mean(str(message.role), _ALLOWED_PARTS)}")
    allowed = _ALLOWED_PARTS[message.role]
    for part in message.content:
        if not isinstance(part, allowed):
            names = ", ".join(kind.__name__ for kind in allowed)
            raise ConfigurationError(f"A {message.role} message cannot hold {type(part).__name__}, only {names}.")
    return message
