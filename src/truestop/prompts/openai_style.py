"""Writes a history as the messages of OpenAI's Chat API, for other libraries, logs and fine-tuning.

A request to a Chat endpoint spells its calls and files the same way, with `chat_call` and `chat_part`.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from truestop.core.arguments import exact_arguments
from truestop.core.exact_json import json_text
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Text, ToolCall, ToolResult
from truestop.prompts.prompt import Prompt, as_messages

# Chat's results hold only text, so their files follow in a user message that opens with this.
FILES_OF_RESULTS = "The tool results above came with these files."


def to_openai(messages: Prompt) -> list[Json]:
    """Return a history as OpenAI-style dicts, which the openai SDK, litellm and truestop all take.

    That form holds less than truestop's, so use `dump_messages` to store a history. Signatures and a provider's own
    blocks are left out. A failed result starts with "Error: ", and a result's files follow in a user message.
    A cut or unreadable call has the arguments `{}` if it has a result. If it has none it is left out, so that no
    other library runs it.
    """
    turns = [list(turn) for _, turn in groupby(as_messages(messages), key=_is_the_assistants)]
    written: list[Json] = []
    for turn, next_turn in pairwise([*turns, []]):
        if _is_the_assistants(turn[0]):
            answered = {result.call_id for result in _results_in(next_turn)}
            written += [_assistant_message(message, answered) for message in _with_calls_joined(turn)]
        else:
            written += _other_messages(turn)
    return written


def chat_call(call: ToolCall, arguments: str) -> Json:
    """Return a call as an item of `tool_calls`, with this text as its arguments."""
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


def chat_part(part: Text | Image | Document) -> Json:
    """Return a part as an item of a user message's `content`."""
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    if isinstance(part, Image):
        return {"type": "image_url", "image_url": {"url": part.as_url()}}
    return {"type": "file", "file": {"filename": "document.pdf", "file_data": part.as_url()}}


def _is_the_assistants(message: Message) -> bool:
    return message.role == "assistant"


def _results_in(messages: list[Message]) -> list[ToolResult]:
    return [result for message in messages for result in message.tool_results]


def _with_calls_joined(messages: list[Message]) -> list[Message]:
    """Return the assistant's messages with all from the first call on as one. Results must follow calls at once."""
    for position, message in enumerate(messages):
        if message.tool_calls:
            parts = [part for later in messages[position:] for part in later.content]
            return [*messages[:position], Message("assistant", parts)]
    return messages


def _assistant_message(message: Message, answered: set[str]) -> Json:
    calls = []
    for call in message.tool_calls:
        if call.arguments is not None:
            calls.append(chat_call(call, json_text(exact_arguments(call))))
        elif call.id in answered:
            calls.append(chat_call(call, "{}"))

    written: Json = {"role": "assistant", "content": message.text}
    if message.thinking:
        written["reasoning_content"] = message.thinking
    if calls:
        written["content"] = message.text or None
        written["tool_calls"] = calls
    return written


def _other_messages(messages: list[Message]) -> Iterator[Json]:
    """Yield all that stands between two of the assistant's turns: the results, their files, and then the rest."""
    files: list[Image | Document] = []
    for result in _results_in(messages):
        text = result.text
        if result.is_error:
            text = f"Error: {text}"
        yield {"role": "tool", "tool_call_id": result.call_id, "content": text}
        files += result.media
    if files:
        yield {"role": "user", "content": _content([Text(FILES_OF_RESULTS), *files])}
    for message in messages:
        parts = [part for part in message.content if isinstance(part, (Text, Image, Document))]
        if parts:
            yield {"role": message.role, "content": _content(parts)}


def _content(parts: Sequence[Text | Image | Document]) -> str | list[Json]:
    if len(parts) == 1 and isinstance(parts[0], Text):
        return parts[0].text
    return [chat_part(part) for part in parts]
