"""Writing a history as the messages of OpenAI's Chat API, for other libraries, logs and fine-tuning."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from truestop.core.arguments import exact_arguments
from truestop.core.exact_json import json_text
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, Text, ToolCall, ToolResult
from truestop.prompts.prompt import Prompt, as_messages


def to_openai(messages: Prompt) -> list[Json]:
    """A history as OpenAI-style dicts, which the openai SDK, litellm and truestop all take.

    That form holds less than truestop's, so use `dump_messages` to store a history. Signatures and a provider's own
    blocks are left out. A failed result starts with "Error: ", and a result's files follow in a user message.
    A cut or unreadable call has the arguments `{}` if it has a result. If it has none it is left out, so that no
    other library runs it.
    """
    history = as_messages(messages)
    dicts: list[Json] = []
    turns = [list(turn) for _, turn in groupby(history, key=lambda message: message.role == "assistant")]
    for turn, following in zip(turns, [*turns[1:], []], strict=False):
        if turn[0].role == "assistant":
            answered = {result.call_id for message in following for result in message.tool_results}
            dicts += _assistant_turn(turn, answered)
        else:
            dicts += _other_turn(turn)
    return dicts


def _assistant_turn(messages: list[Message], answered: set[str]) -> Iterator[Json]:
    """Results must follow their calls at once, so all from the first call on is one message."""
    first = next((position for position, message in enumerate(messages) if message.tool_calls), len(messages) - 1)
    rest = Message("assistant", [part for message in messages[first:] for part in message.content])
    for message in [*messages[:first], rest]:
        calls = [_call(call) for call in message.tool_calls if call.arguments is not None or call.id in answered]
        optional = {"reasoning_content": message.thinking, "tool_calls": calls}
        yield {
            "role": "assistant",
            "content": message.text or (None if calls else ""),
            **{key: value for key, value in optional.items() if value},
        }


def _other_turn(messages: list[Message]) -> Iterator[Json]:
    results = [result for message in messages for result in message.tool_results]
    for result in results:
        yield {"role": "tool", "tool_call_id": result.call_id, "content": "Error: " * result.is_error + result.text}
    if files := [part for result in results for part in result.media]:
        yield {"role": "user", "content": _content([Text("The tool results above came with these files."), *files])}
    for message in messages:
        if parts := [part for part in message.content if not isinstance(part, ToolResult)]:
            yield {"role": message.role, "content": _content(parts)}


def _call(call: ToolCall) -> Json:
    arguments = "{}" if call.arguments is None else json_text(exact_arguments(call))
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def _content(parts: Sequence[Part]) -> str | list[Json]:
    if len(parts) == 1 and isinstance(parts[0], Text):
        return parts[0].text
    return [_part(part) for part in parts if isinstance(part, (Text, Image, Document))]


def _part(part: Text | Image | Document) -> Json:
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    if isinstance(part, Image):
        return {"type": "image_url", "image_url": {"url": part.as_url()}}
    return {"type": "file", "file": {"filename": "document.pdf", "file_data": part.as_url()}}
