"""Makes any history valid for one endpoint, whichever providers wrote it.

Afterwards no message is empty, no two neighbours share a role, each assistant message's calls are answered in order by
the one tool message after it, ids are unique and fit, and all signed state is the endpoint's own. A longer history
never changes how its earlier messages come out, which prompt caches and Claude's thinking depend on.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import field, replace
from itertools import chain, groupby, pairwise
from operator import attrgetter, is_

from truestop.core.arguments import exact_arguments
from truestop.core.errors import ConfigurationError
from truestop.core.exact_json import has_float, is_kept, may_hold_a_kept_float, overfills_a_float
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.openai_style import FILES_OF_RESULTS
from truestop.prompts.request import Request
from truestop.protocols.files import files_in, with_readable_files
from truestop.providers.endpoint import Endpoint
from truestop.replies.inline_thinking import as_it_came

_NO_RESULT = "This call has no result: it was not run."
_NUMBERED_ID = re.compile(r"functions\.[\w.-]{1,64}:\d+")
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_-]")
_LONGEST_NAME = 64
_HASHED_ID_LENGTH = 9  # Nine letters and digits suit every vendor, Mistral included.


@dataclass(frozen=True, slots=True)
class History:
    """The system prompt, and the messages after it.

    Attributes:
        given_count: How many messages it was made of.
        has_long_numbers: Whether a call's arguments hold a number with more digits than a float does.
    """

    system_texts: tuple[str, ...] = ()
    messages: list[Message] = field(default_factory=list)
    given_count: int = 0
    call_ids: Set[str] = frozenset()
    has_long_numbers: bool = False

    @property
    def system(self) -> str:
        return "\n\n".join(text for text in self.system_texts if text)

    def followed_by(self, given: tuple[Message, ...], endpoint: Endpoint, *, late_system: bool) -> "History":
        """Return the history with more messages. Where it has some, `may_split_before` must hold for the first."""
        if files_in(given):
            given = tuple(with_readable_files(message, endpoint) for message in given)
        takes_late_system = late_system and endpoint.profile.late_system
        system_texts = list(self.system_texts)
        call_ids = set(self.call_ids)
        added: list[Message] = []
        for message in _with_calls_answered(_own_messages(given, endpoint.origin), endpoint, call_ids):
            if message.role != "system" or (added and takes_late_system):
                added.append(message)
            elif any(map(_has_signed_thinking, chain(self.messages, added))):
                added.append(Message("user", message.content))  # At the top, it would void those signatures.
            else:
                system_texts.append(message.text)
        has_new_calls = len(call_ids) > len(self.call_ids)
        return History(
            tuple(system_texts),
            self.messages + _with_neighbours_joined(added),
            self.given_count + len(given),
            call_ids,
            self.has_long_numbers or (has_new_calls and _has_long_numbers(added)),
        )


def history_for(
    request: Request, endpoint: Endpoint, *, late_system: bool = True, start: History | None = None
) -> History:
    """Return the request's conversation, made valid.

    Args:
        late_system: Whether a message may have the system role.
        start: What its first messages have come to, if that is known.

    Raises:
        UnsupportedError: The model cannot read a file of the user's own.
    """
    start = start or History()
    history = start.followed_by(request.messages[start.given_count :], endpoint, late_system=late_system)
    if not history.messages:
        raise ConfigurationError("The prompt is empty. Give the model at least one user message.")
    system = request.settings.get("system")
    if not system:
        return history
    return replace(history, system_texts=(system, *history.system_texts))


def may_split_before(messages: Sequence[Message], position: int) -> bool:
    """Return True if the messages before this position and those from it on come out the same apart as together.

    That holds where a reply follows a user's or a tool's message, and no protocol leaves either out.
    """
    before = messages[position - 1]
    reply = messages[position]
    if reply.role != "assistant" or before.role not in ("user", "tool"):
        return False
    return any(map(_is_always_sent, before.content)) and any(map(_is_always_sent, reply.content))


def with_media_after_results(messages: list[Message]) -> list[Message]:
    """Return the messages with each tool's images and PDFs at the start of the next user message.

    It is for protocols whose tool results hold only text.
    """
    moved: list[Message] = []
    for message in messages:
        moved.append(message)
        if message.role != "tool":
            continue
        media = [file for result in message.tool_results for file in result.media]
        if media:
            moved.append(Message("user", [FILES_OF_RESULTS, *media]))
    if len(moved) == len(messages):
        return messages
    return _with_neighbours_joined(moved)


def result_text(result: ToolResult, *, mark_error: bool = True) -> str:
    """Return a result's text, which is never blank. Most protocols have no error flag, so there the text says it."""
    text = result.text
    if not text.strip():
        text = "(see the files)" if result.media else "(no output)"
    if result.is_error and mark_error:
        return f"Error: {text}"
    return text


def paragraphs(message: Message) -> str:
    """Return the text of a user or system message. Its parts were written apart, so each is a paragraph."""
    return "\n\n".join([part.text for part in message.content if isinstance(part, Text)])


def has_media(message: Message) -> bool:
    """Return True if the message itself has an image or a PDF. Those of its tool results do not count."""
    return any(isinstance(part, (Image, Document)) for part in message.content)


def _own_messages(messages: Iterable[Message], origin: str) -> Iterator[Message]:
    """Yield the messages without what only another origin can read. One that then says nothing is left out."""
    for message in messages:
        if _is_plain_text(message):  # Most are, and need nothing done to them. See test_fast_paths.py.
            yield message
            continue
        if message.role == "assistant":
            message = _with_own_parts(message, origin)
        if not all(map(_says_nothing, message.content)):
            yield message


def _with_own_parts(message: Message, origin: str) -> Message:
    parts = [_own_part(part, origin) for part in message.content]
    content = as_it_came([part for part in parts if part is not None])
    if content == message.content:
        return message
    return replace(message, content=content)


def _own_part(part: Part, origin: str) -> Part | None:
    """Return the part without another origin's state, or None if that was all it had."""
    if isinstance(part, ProviderBlock):
        return part if part.origin == origin else None
    if not isinstance(part, (Text, Thinking, ToolCall)):
        return part
    if part.signature is None or part.signature.origin == origin:
        return part
    if isinstance(part, ToolCall) or part.text:
        return replace(part, signature=None)
    return None


def _is_plain_text(message: Message) -> bool:
    """Return True if the message is one unsigned text part that is not blank."""
    if len(message.content) != 1:
        return False
    part = message.content[0]
    return isinstance(part, Text) and not part.signature and bool(part.text.strip())


def _says_nothing(part: Part) -> bool:
    if isinstance(part, Text):
        return not part.text.strip()
    return isinstance(part, Thinking)


def _is_always_sent(part: Part) -> bool:
    return not (_says_nothing(part) or isinstance(part, ProviderBlock))


def _has_long_numbers(messages: list[Message]) -> bool:
    arguments = [part.arguments for message in messages for part in message.content if isinstance(part, ToolCall)]
    return has_float(arguments, lambda number: is_kept(number) and overfills_a_float(number))


def _has_signed_thinking(message: Message) -> bool:
    return any(isinstance(part, Thinking) and part.signature for part in message.content)


def _with_calls_answered(messages: Iterable[Message], endpoint: Endpoint, used_ids: set[str]) -> Iterator[Message]:
    """Yield the messages with one result straight after each call. A result with no call becomes the user's words."""
    for assistant, following in _rounds(messages):
        if assistant and _is_plain_text(assistant) and all(map(_is_plain_text, following)):
            yield assistant
            yield from following
            continue
        unclaimed = [result for message in following for result in message.tool_results]
        if assistant and assistant.tool_calls:
            yield from _calls_and_results(assistant, unclaimed, endpoint, used_ids)
        elif assistant:
            yield assistant
        for orphan in unclaimed:
            yield Message("user", [f"The result of an earlier tool call: {result_text(orphan)}", *orphan.media])
        yield from _without_results(following)


def _rounds(messages: Iterable[Message]) -> Iterator[tuple[Message | None, list[Message]]]:
    """Yield each assistant message with all that follows it up to the next. What precedes the first comes with None."""
    assistant: Message | None = None
    following: list[Message] = []
    for message in messages:
        if message.role != "assistant":
            following.append(message)
        elif assistant and not following and assistant.tool_calls:
            assistant = _joined([assistant, message])  # Some histories give each parallel call its own message.
        else:
            yield assistant, following
            assistant = message
            following = []
    yield assistant, following


def _calls_and_results(
    assistant: Message, unclaimed: list[ToolResult], endpoint: Endpoint, used_ids: set[str]
) -> tuple[Message, Message]:
    """Return the message with its calls fitted, and the tool message that answers them out of `unclaimed`."""
    parts: list[Part] = []
    results: list[ToolResult] = []
    for part in assistant.content:
        if isinstance(part, ToolCall):
            result = _take_result(unclaimed, part.id)
            part = _fitted_call(part, endpoint, used_ids)
            used_ids.add(part.id)
            if result.call_id != part.id:
                result = ToolResult(part.id, result.content, result.is_error)
            results.append(result)
        parts.append(part)
    if not all(map(is_, parts, assistant.content)):
        assistant = replace(assistant, content=tuple(parts))
    return assistant, Message("tool", results)


def _take_result(results: list[ToolResult], call_id: str) -> ToolResult:
    """Remove the call's result from the list and return it, or make up one that says it has none."""
    for position, result in enumerate(results):
        if result.call_id == call_id:
            return results.pop(position)
    return ToolResult(call_id, _NO_RESULT, is_error=True)


def _without_results(messages: list[Message]) -> Iterator[Message]:
    for message in messages:
        if not message.tool_results:
            yield message
            continue
        rest = [part for part in message.content if not (isinstance(part, ToolResult) or _says_nothing(part))]
        if rest:
            yield Message(message.role, rest)


def _fitted_call(call: ToolCall, endpoint: Endpoint, used_ids: set[str]) -> ToolCall:
    """Return the call with a name, an id and arguments that the endpoint takes."""
    name = _NOT_IN_A_NAME.sub("_", call.name)[:_LONGEST_NAME] or "unnamed"
    if call.id not in used_ids and _has_fitting_id(call, endpoint):
        call_id = call.id
    elif endpoint.profile.numbered_calls:
        call_id = _numbered_id(name, used_ids)
    else:
        call_id = _hashed_id(call.id, used_ids)
    arguments = _arguments_to_send(call)
    if call_id == call.id and name == call.name and arguments is call.arguments:
        return call
    return ToolCall(call_id, name, arguments, call.raw_arguments, signature=call.signature)


def _arguments_to_send(call: ToolCall) -> Json:
    """Return a call's arguments, with each number's digits as the model wrote them. A cut call has none."""
    if has_float(call.arguments) and may_hold_a_kept_float(call.raw_arguments):
        with suppress(ValueError):  # A call made by hand may hold what no model can write, such as NaN.
            return exact_arguments(call)
    return call.arguments or {}


def _has_fitting_id(call: ToolCall, endpoint: Endpoint) -> bool:
    if not call.id:
        return False
    # Only the endpoint's own signatures are left by now, and what it issued goes back as it came.
    if call.signature or re.fullmatch(endpoint.vendor.call_ids, call.id):
        return True
    return endpoint.profile.numbered_calls and _NUMBERED_ID.fullmatch(call.id) is not None


def _numbered_id(name: str, used_ids: set[str]) -> str:
    number = len(used_ids)
    while f"functions.{name}:{number}" in used_ids:
        number += 1
    return f"functions.{name}:{number}"


def _hashed_id(call_id: str, used_ids: set[str]) -> str:
    """Return an unused id that depends only on the old one and on the calls before it."""
    while True:
        seed = ascii((call_id, len(used_ids)))
        call_id = hashlib.sha256(seed.encode()).hexdigest()[:_HASHED_ID_LENGTH]
        if call_id not in used_ids:
            return call_id


def _with_neighbours_joined(messages: list[Message]) -> list[Message]:
    runs = groupby(messages, key=attrgetter("role"))
    return [_joined(list(neighbours)) for _, neighbours in runs]


def _joined(messages: list[Message]) -> Message:
    """Return messages of one role as one. A blank line parts the assistant's texts, except after a cut."""
    if len(messages) == 1:
        return messages[0]
    parts = list(messages[0].content)
    for earlier, later in pairwise(messages):
        begins_anew = later.role == "assistant" and not earlier.unfinished
        if begins_anew and earlier.text and later.text:
            parts.append(Text("\n\n"))
        parts += later.content
    return replace(messages[-1], content=tuple(parts))
