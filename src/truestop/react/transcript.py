"""Views of a run's messages: the answer in them, the calls still open, and the conversation as people should see it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from truestop.core.messages import Message
from truestop.core.parts import Part, Text, Thinking, ToolCall
from truestop.react.stitching import repeated_length


def answers(messages: Iterable[Message]) -> list[str]:
    """The text of each assistant turn, where a cut or paused turn and what continues it count as one."""
    texts: list[str] = []
    previous: Message | None = None
    for message in messages:
        if message.role == "assistant":
            if previous and previous.unfinished:
                texts[-1] += message.text[_repeat(previous, texts[-1], message) :]
            else:
                texts.append(message.text)
            previous = message
        elif not message.synthetic:
            previous = None
    return texts


def answer_text(messages: Iterable[Message]) -> str:
    """All that the turns said. Text from before a nudge stays, unless a later turn says it again."""
    texts = [text for text in answers(messages) if text.strip()]
    is_said_again = [
        any(later.strip().startswith(text.strip()) for later in texts[n + 1 :]) for n, text in enumerate(texts)
    ]
    return "\n\n".join(text for text, again in zip(texts, is_said_again, strict=True) if not again)


def open_calls(messages: Sequence[Message]) -> list[ToolCall]:
    """The calls of the last assistant turn that have no result."""
    answered: set[str] = set()
    for message in reversed(messages):
        if message.role == "assistant":
            return [call for call in message.tool_calls if call.id not in answered]
        answered.update(result.call_id for result in message.tool_results)
    return []


def unfinished_from(messages: Sequence[Message]) -> int:
    """Where the cut or paused turn that ends these messages begins. With no such turn, their length."""
    start = len(messages)
    for position in reversed(range(len(messages))):
        message = messages[position]
        if message.unfinished and not message.tool_calls:
            start = position
        elif not message.synthetic:
            break
    return start


def transcript_of(messages: Iterable[Message]) -> list[Message]:
    transcript: list[Message] = []
    has_gap = False
    for message in messages:
        if message.synthetic:
            has_gap = True
            continue
        if has_gap:
            message = replace(message, content=tuple(_without_thinking_signatures(message.content)))
        if message.role == "assistant" and transcript and transcript[-1].role == "assistant":
            message = _joined(transcript.pop(), message)
        if message.content:
            transcript.append(message)
    return transcript


def _without_thinking_signatures(parts: Iterable[Part]) -> Iterator[Part]:
    """Such a signature may cover every earlier message, so it is void once one of them is gone."""
    for part in parts:
        if not isinstance(part, Thinking):
            yield part
        elif part.text:
            yield Thinking(part.text)


def _repeat(previous: Message, before: str, message: Message) -> int:
    return repeated_length(before, message.text) if previous.unfinished == "cut" else 0


def _joined(first: Message, second: Message) -> Message:
    parts = list(first.content)
    if not first.unfinished and first.text.strip() and second.text.strip():
        parts.append(Text("\n\n"))
    to_drop = _repeat(first, first.text, second)
    for part in second.content:
        if isinstance(part, Text) and to_drop:
            part, to_drop = Text(part.text[to_drop:]), max(0, to_drop - len(part.text))
        last = parts[-1] if parts else None
        if isinstance(part, Text) and isinstance(last, Text) and not (part.signature or last.signature):
            parts[-1] = Text(last.text + part.text)
        elif part != Text(""):
            parts.append(part)
    return Message("assistant", parts, unfinished=second.unfinished)
