"""A run's messages, and three views of them: what the model is sent, the answer, and the transcript for people."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from truestop.core.messages import Message
from truestop.core.parts import Part, Text, Thinking, ToolCall, ToolResult
from truestop.react import notices
from truestop.react.journal.entries import Compacted, Told


class Conversation:
    """The messages so far. They only ever grow.

    Attributes:
        context: Each message as it is sent: shortened by compaction, or None where it is no longer sent.
        answer: The text that the model is writing or has just written, with its continuations joined.
        answer_from: The position of the answer's first message.
        is_cut: Whether the answer was cut off, so that the next reply is to continue it.
    """

    def __init__(self, given: Iterable[Message]) -> None:
        self.messages: list[Message] = []
        self.context: list[Message | None] = []
        self.call_ids: set[str] = set()
        self.is_cut = False
        self.forget_text()
        for message in given:
            self.add(message)
        self._earlier_answers.clear()
        if not (self.is_cut or self.is_paused):
            self.forget_text()

    @property
    def is_paused(self) -> bool:
        return bool(self.messages) and self.messages[-1].unfinished == "paused"

    @property
    def cut_text(self) -> str:
        return self.answer if self.is_cut and self.answer.strip() else ""

    @property
    def awaits_whole_answer(self) -> bool:
        """Whether the model has just been asked for its whole answer anew."""
        return bool(self.messages) and self.messages[-1].rejects

    @property
    def text(self) -> str:
        """The answer, after what stays of those that were nudged. A text that a later one says again counts once."""
        texts = [text for text in (*self._earlier_answers, self.answer) if text.strip()]
        is_said_again = [
            any(later.strip().startswith(text.strip()) for later in texts[n + 1 :]) for n, text in enumerate(texts)
        ]
        return "\n\n".join(text for text, again in zip(texts, is_said_again, strict=True) if not again)

    def add(self, message: Message) -> None:
        if message.role == "assistant":
            if message.repeated is None and not self.is_paused:
                self.drop_answer()
            added = message.text[message.repeated :]
            paused_before_going_on = self.is_cut and message.unfinished == "paused" and not added.strip()
            self.answer += added
            self.is_cut = (message.unfinished == "cut" or paused_before_going_on) and not message.tool_calls
            self.call_ids.update(call.id for call in message.tool_calls)
        elif message.rejects or (message.role == "user" and not message.synthetic and not self._asks_to_continue()):
            self.forget_text()
        self.messages.append(message)
        self.context.append(message)

    def tell(self, told: Told) -> None:
        if told.rejects and self.cut_text and self.messages[-1].synthetic:
            self.context[-1] = None  # It asked for the rest, and a model might still do as it says.
        if told.unsaid:
            start, end = told.unsaid
            self._earlier_answers.append(self.answer[:start] + self.answer[end:])
            self.drop_answer()
        self.add(Message("user", told.notice, synthetic=True, rejects=told.rejects))

    def drop_answer(self) -> None:
        self.answer, self.answer_from, self.is_cut = "", len(self.messages), False

    def forget_text(self) -> None:
        self._earlier_answers: list[str] = []
        self.drop_answer()

    def compact(self, compacted: Compacted) -> None:
        for position, kept in compacted.shortened:
            message = self.messages[position]
            parts = [_shortened(part, kept) if isinstance(part, ToolResult) else part for part in message.content]
            self.context[position] = replace(message, content=tuple(parts))
        if replaced := [at for at in range(compacted.summary_end) if is_step(self.messages[at])]:
            for position in replaced:
                self.context[position] = None
            self.context[replaced[-1]] = Message("user", compacted.summary, synthetic=True)

    def latest_request(self) -> tuple[str, bool]:
        """What the user last wrote, and whether a tool has answered since."""
        after_tool_round = False
        for message in reversed(self.messages):
            if message.role == "user" and not message.synthetic:
                return message.text, after_tool_round
            after_tool_round |= message.role == "tool"
        return "", after_tool_round

    def _asks_to_continue(self) -> bool:
        latest = (message for message in reversed(self.messages) if message.role != "user" or message.synthetic)
        return bool(self.cut_text) and next(latest).synthetic


def is_step(message: Message) -> bool:
    """Whether the model, a tool or the executor wrote it. Compaction touches nothing else."""
    return message.synthetic or message.role in ("assistant", "tool")


def open_calls(messages: Sequence[Message]) -> list[ToolCall]:
    """The calls of the last assistant turn that have no result."""
    answered: set[str] = set()
    for message in reversed(messages):
        if message.role == "assistant":
            return [call for call in message.tool_calls if call.id not in answered]
        answered.update(result.call_id for result in message.tool_results)
    return []


def transcript_of(messages: Iterable[Message]) -> list[Message]:
    transcript: list[Message] = []
    for message in _shown(messages):
        if message.repeated:
            message = replace(message, content=tuple(_without_start(message.content, message.repeated)), repeated=0)
        if message.role == "assistant" and transcript and transcript[-1].role == "assistant":
            message = _joined(transcript.pop(), message)
        if message.content:
            transcript.append(message)
    return transcript


def _shown(messages: Iterable[Message]) -> list[Message]:
    """Without the executor's notices, and without the answers that they rejected."""
    shown: list[Message] = []
    turn_from, has_gap = 0, False
    for message in messages:
        if message.rejects:
            shown[turn_from:] = [kept for kept in shown[turn_from:] if kept.role != "assistant" or kept.tool_calls]
        if message.synthetic:
            has_gap = True
            continue
        shown.append(replace(message, content=tuple(_unsigned(message.content))) if has_gap else message)
        if message.role == "user":
            turn_from = len(shown)
    return shown


def _unsigned(parts: Iterable[Part]) -> Iterator[Part]:
    """The signature of thinking may cover every earlier message, so it is void once one of them is gone."""
    for part in parts:
        if not isinstance(part, Thinking):
            yield part
        elif part.text:
            yield Thinking(part.text)


def _without_start(parts: Iterable[Part], characters: int) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Text) and characters:
            part, characters = Text(part.text[characters:]), max(0, characters - len(part.text))
        if part != Text(""):
            yield part


def _joined(first: Message, second: Message) -> Message:
    goes_on = second.repeated is not None or first.unfinished == "paused"
    gap = [Text("\n\n")] if not goes_on and first.text.strip() and second.text.strip() else []
    parts = list(first.content)
    for part in (*gap, *second.content):
        last = parts[-1]
        if isinstance(part, Text) and isinstance(last, Text) and not (part.signature or last.signature):
            parts[-1] = Text(last.text + part.text)
        else:
            parts.append(part)
    return Message(
        "assistant", parts, unfinished=second.unfinished, in_doubt=first.in_doubt + second.in_doubt, id=first.id
    )


def _shortened(result: ToolResult, kept: int) -> ToolResult:
    text = notices.too_large(result.text, kept) if kept else notices.RESULT_REMOVED
    return ToolResult(result.call_id, text, result.is_error)
