"""Makes any history valid for one endpoint, whichever providers wrote it.

Afterwards no turn is empty, no two neighbours share a role, each assistant turn's calls are answered in order by the
one tool turn after it, ids are unique and fit, and all signed state is the endpoint's own. A longer history never
changes how its earlier turns come out, which prompt caches and Claude's thinking depend on.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, groupby, pairwise

from truestop.core.arguments import exact_arguments
from truestop.core.errors import ConfigurationError
from truestop.core.exact_json import json_text
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.providers.endpoint import Endpoint
from truestop.replies.inline_thinking import as_it_came

_NO_RESULT = "This call has no result: it was not run."
_MAY_HOLD_A_FLOAT = re.compile(r"[:,\[]-?\d+[.e]")
_NUMBERED_ID = re.compile(r"functions\.[\w.-]{1,64}:\d+")


@dataclass(frozen=True, slots=True)
class History:
    """The system prompt, and the turns after it."""

    system: str
    messages: list[Message]


def history_for(request: Request, endpoint: Endpoint, *, late_system: bool = True) -> History:
    """The request's conversation, made valid. Without `late_system`, no turn has the system role."""
    system = [request.settings.get("system") or ""]
    turns: list[Message] = []
    late_system &= endpoint.profile.late_system
    for message in _with_calls_answered(_own_and_filled(request.messages, endpoint.origin), endpoint):
        if message.role == "system" and not (turns and late_system):
            if not any(isinstance(part, Thinking) and part.signature for turn in turns for part in turn.content):
                system.append(message.text)
                continue
            message = Message("user", message.content)  # Moving it to the top would void the signatures before it.
        turns.append(message)
    if not turns:
        raise ConfigurationError("The prompt is empty. Give the model at least one user message.")
    return History("\n\n".join(filter(None, system)), _with_neighbours_joined(turns))


def with_media_after_results(turns: list[Message]) -> list[Message]:
    """For protocols whose tool results hold only text: their images and PDFs open the next user turn."""
    moved: list[Message] = []
    for turn in turns:
        moved.append(turn)
        if turn.role == "tool" and (media := [part for result in turn.tool_results for part in result.media]):
            moved.append(Message("user", ["The tool results above came with these files.", *media]))
    return _with_neighbours_joined(moved) if len(moved) > len(turns) else turns


def result_text(result: ToolResult, *, mark_error: bool = True) -> str:
    """A result's text, never blank. Most protocols have no error flag, so there the text says it."""
    text = result.text if result.text.strip() else "(see the files)" if result.media else "(no output)"
    return f"Error: {text}" if result.is_error and mark_error else text


def arguments_to_send(call: ToolCall) -> str:
    """A call's arguments as compact JSON, with each number's digits as the model wrote them."""
    text = json_text(call.arguments)
    with suppress(ValueError):  # A call made by hand may hold what no model can write, such as NaN.
        return json_text(exact_arguments(call)) if _MAY_HOLD_A_FLOAT.search(text) else text
    return text


def paragraphs(message: Message) -> str:
    """The text of a user or system turn, whose parts were written apart."""
    return "\n\n".join([part.text for part in message.content if isinstance(part, Text)])


def has_media(message: Message) -> bool:
    return any(isinstance(part, (Image, Document)) for part in message.content)


def _own_and_filled(messages: Iterable[Message], origin: str) -> Iterator[Message]:
    for message in messages:
        if _is_plain_text(message):
            yield message
            continue
        if message.role == "assistant":
            own = as_it_came([kept for part in message.content if (kept := _own(part, origin))])
            message = message if own == message.content else replace(message, content=own)
        if not all(map(_says_nothing, message.content)):
            yield message


def _is_plain_text(message: Message) -> bool:
    """Most messages are, and need nothing done to them."""
    part = message.content[0] if len(message.content) == 1 else None
    return isinstance(part, Text) and not part.signature and bool(part.text.strip())


def _own(part: Part, origin: str) -> Part | None:
    if isinstance(part, ProviderBlock):
        return part if part.origin == origin else None
    if isinstance(part, (Text, Thinking, ToolCall)) and part.signature and part.signature.origin != origin:
        return replace(part, signature=None) if isinstance(part, ToolCall) or part.text else None
    return part


def _says_nothing(part: Part) -> bool:
    return isinstance(part, Thinking) or (isinstance(part, Text) and not part.text.strip())


def _with_calls_answered(messages: Iterable[Message], endpoint: Endpoint) -> Iterator[Message]:
    used_ids: set[str] = set()
    for assistant, replies in _rounds(messages):
        if assistant and _is_plain_text(assistant) and all(map(_is_plain_text, replies)):
            yield from (assistant, *replies)
            continue
        results = [result for reply in replies for result in reply.tool_results]
        if assistant and assistant.tool_calls:
            parts: list[Part] = []
            answers: list[ToolResult] = []
            for part in assistant.content:
                if isinstance(part, ToolCall):
                    answer = _take_result(results, part.id)
                    part = _fitted(part, endpoint, used_ids)
                    answers.append(ToolResult(part.id, answer.content, answer.is_error))
                parts.append(part)
            yield replace(assistant, content=tuple(parts))
            yield Message("tool", answers)
        elif assistant:
            yield assistant
        for orphan in results:
            yield Message("user", [f"The result of an earlier tool call: {result_text(orphan)}", *orphan.media])
        for reply in replies:
            if not reply.tool_results:
                yield reply
            elif rest := [part for part in reply.content if not (isinstance(part, ToolResult) or _says_nothing(part))]:
                yield Message(reply.role, rest)


def _rounds(messages: Iterable[Message]) -> Iterator[tuple[Message | None, list[Message]]]:
    """Each assistant message with all that follows it up to the next."""
    assistant: Message | None = None
    replies: list[Message] = []
    for message in messages:
        if message.role != "assistant":
            replies.append(message)
        elif assistant and assistant.tool_calls and not replies:
            assistant = _joined([assistant, message])  # Some histories give each parallel call its own message.
        else:
            yield assistant, replies
            assistant, replies = message, []
    yield assistant, replies


def _take_result(results: list[ToolResult], call_id: str) -> ToolResult:
    for position, result in enumerate(results):
        if result.call_id == call_id:
            return results.pop(position)
    return ToolResult(call_id, _NO_RESULT, is_error=True)


def _fitted(call: ToolCall, endpoint: Endpoint, used_ids: set[str]) -> ToolCall:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"
    is_numbered = endpoint.profile.numbered_calls
    # Only the endpoint's own signatures are left by now, and what it issued goes back as it came.
    fits = call.signature or re.fullmatch(endpoint.vendor.call_ids, call.id)
    call_id = call.id
    if call_id in used_ids or not (call_id and (fits or (is_numbered and _NUMBERED_ID.fullmatch(call_id)))):
        call_id = next(
            other for other in _other_ids(call_id, name, len(used_ids), is_numbered) if other not in used_ids
        )
    used_ids.add(call_id)
    return ToolCall(call_id, name, call.arguments or {}, call.raw_arguments, signature=call.signature)


def _other_ids(call_id: str, name: str, position: int, is_numbered: bool) -> Iterator[str]:
    for number in count(position):
        # Nine letters and digits suit every vendor, Mistral included.
        call_id = hashlib.sha256(ascii((call_id, position)).encode()).hexdigest()[:9]
        yield f"functions.{name}:{number}" if is_numbered else call_id


def _with_neighbours_joined(turns: list[Message]) -> list[Message]:
    return [_joined(list(neighbours)) for _, neighbours in groupby(turns, key=lambda turn: turn.role)]


def _joined(messages: list[Message]) -> Message:
    if len(messages) == 1:
        return messages[0]
    parts = list(messages[0].content)
    for earlier, later in pairwise(messages):
        if later.role == "assistant" and not earlier.unfinished and earlier.text and later.text:
            parts.append(Text("\n\n"))
        parts += later.content
    return replace(messages[-1], content=tuple(parts))
