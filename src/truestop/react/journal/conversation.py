"""A run's messages, and three views of them: what the model is sent, the answer, and the transcript for people."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from truestop.core.messages import Message, RefusedFor
from truestop.core.parts import Media, Part, Text, Thinking, ToolCall, ToolResult
from truestop.react import notices
from truestop.react.journal.entries import Compacted, Told


class _Change(NamedTuple):
    """How a message was sent before that changed, at a time when the conversation had this length."""

    length: int
    position: int
    before: Message | None


class Conversation:
    """The messages so far. They grow, unless the user takes some back or a cut call gives way to the whole one.

    Attributes:
        context: Each message as it is sent: shortened by compaction, or None where it is no longer sent.
        turn_from: The position of the latest turn's prompt.
        answer: The text that the model is writing or has just written, with its continuations joined.
        answer_from: The position of the answer's first message.
        is_cut: Whether the answer was cut off, so that the next reply is to continue it.
    """

    def __init__(self, given: Iterable[Message]) -> None:
        self.messages: list[Message] = []
        self.context: list[Message | None] = []
        self.call_ids: set[str] = set()
        self.is_cut = False
        self._refused: list[int] = []  # The positions of refused messages that no other follows yet.
        self._changes: list[_Change] = []
        self._changes_before_the_prompt = 0
        self.forget_text()
        for message in given:
            self.add(message)
        self.turn_from = _start_of_last_prompt(self.messages)
        self._earlier_answers.clear()
        if not (self.is_cut or self.is_paused):
            self.forget_text()

    @property
    def is_paused(self) -> bool:
        return bool(self.messages) and self.messages[-1].unfinished == "paused"

    @property
    def cut_text(self) -> str:
        """The answer, if it was cut off and holds more than white space."""
        if self.is_cut and self.answer.strip():
            return self.answer
        return ""

    @property
    def awaits_whole_answer(self) -> bool:
        """Whether the model has just been asked for its whole answer anew."""
        return bool(self.messages) and self.messages[-1].rejects

    @property
    def text(self) -> str:
        """The answer, after what stays of those that were nudged. A text that a later one says again counts once."""
        texts = [text for text in (*self._earlier_answers, self.answer) if text.strip()]
        kept = []
        for number, text in enumerate(texts, start=1):
            is_said_again = any(later.strip().startswith(text.strip()) for later in texts[number:])
            if not is_said_again:
                kept.append(text)
        return "\n\n".join(kept)

    def add(self, message: Message) -> None:
        """Append a message, and follow what it does to the answer."""
        is_the_users = is_from_the_user(message)
        if message.role == "assistant":
            self._follow_reply(message)
        elif message.rejects or (is_the_users and not self._asks_to_continue()):
            self.forget_text()
        self.messages.append(message)
        self.context.append(message)
        if is_the_users:
            self._follow_the_user(message)

    def refuse(self, refused_for: RefusedFor) -> None:
        """Mark the user's unanswered messages that were refused for this."""
        for position in self.suspects(refused_for):
            self.messages[position] = replace(self.messages[position], refused=refused_for)
            self._refused.append(position)
        while len(self._changes) > self._changes_before_the_prompt:  # Room was made for it in vain.
            self._undo_a_change()

    def suspects(self, refused_for: RefusedFor) -> list[int]:
        """Return the positions of the user's unanswered messages that a provider may have refused for this."""
        end = len(self.messages)
        if refused_for == "filter" and self.messages[-1].role == "assistant":  # That reply is the refusal.
            end -= 1
        unanswered = takewhile(lambda position: not _is_part_of_a_round(self.messages[position]), reversed(range(end)))
        sent = [each for each in unanswered if self._is_the_users_and_sent(each)]
        if refused_for == "file":
            return [position for position in sent if files_in(self.messages[position])]
        if refused_for == "size":
            return sorted(sent, key=lambda position: _bytes_in(self.messages[position]))[-1:]
        return sent

    def clear_refusals(self) -> None:
        """Take the mark off the refused messages that were sent again, and have now had an answer."""
        for position in self._refused:
            self.messages[position] = replace(self.messages[position], refused=None)
        self._refused.clear()

    def position_of(self, message_id: str) -> int:
        """Return where the user's message with this id stands, or raise `LookupError`."""
        for position in reversed(range(len(self.messages))):
            if self.messages[position].id == message_id and is_from_the_user(self.messages[position]):
                return position
        raise LookupError(message_id)

    def go_back_to(self, position: int) -> None:
        """Be as before the message at this position was added."""
        while self._changes and self._changes[-1].length > position:
            self._undo_a_change()
        del self.messages[position:]
        del self.context[position:]
        marked = [each for each, message in enumerate(self.messages) if message.refused]
        self._refused = list(filter(self._is_the_users_and_sent, marked))
        self.forget_text()

    def tell(self, told: Told) -> None:
        """Append a notice of the executor's."""
        if told.rejects and self.cut_text and self.messages[-1].synthetic:
            self.context[-1] = None  # It asked for the rest, and a model might still do as it says.
        if told.unsaid:
            start, end = told.unsaid
            self._earlier_answers.append(self.answer[:start] + self.answer[end:])
            self.drop_answer()
        self.add(Message("user", told.notice, synthetic=True, rejects=told.rejects))

    def make_whole(self, position: int, call: ToolCall) -> None:
        """Put the joined call in the place of the cut one, which is the last of the message at this position."""
        message = replace(with_last_call(self.messages[position], call), unfinished=None)
        self.messages[position] = message
        self.context[position] = message

    def drop_answer(self) -> None:
        """Begin a new answer. Those that were nudged stay in `text`."""
        self.answer = ""
        self.answer_from = len(self.messages)
        self.is_cut = False

    def forget_text(self) -> None:
        """Begin a new answer, with nothing before it."""
        self._earlier_answers: list[str] = []
        self.drop_answer()

    def compact(self, compacted: Compacted) -> None:
        """Change what is sent. The messages themselves stay whole."""
        for position, kept in compacted.shortened:
            message = self.messages[position]
            parts = [_shortened(part, kept) for part in message.content]
            self._send_as(position, replace(message, content=tuple(parts)))
        replaced = [each for each in range(compacted.summary_end) if self.may_be_summarised(each, compacted.turns_end)]
        if replaced:
            for position in replaced:
                self._send_as(position, None)
            self._send_as(replaced[-1], Message("user", compacted.summary, synthetic=True))

    def may_be_summarised(self, position: int, turns_end: int) -> bool:
        """Return True if the model, a tool or the executor wrote the message, or the user did before `turns_end`."""
        message = self.messages[position]
        if is_from_the_user(message):
            return position < turns_end
        return message.role != "system"

    def latest_request(self) -> tuple[str, bool]:
        """Return what the user last wrote, and whether a tool has answered since."""
        after_tool_round = False
        for message in reversed(self.messages):
            if is_from_the_user(message):
                return message.text, after_tool_round
            after_tool_round |= message.role == "tool"
        return "", after_tool_round

    def _is_the_users_and_sent(self, position: int) -> bool:
        sent = self.context[position]  # A summary may stand in its place.
        return sent is not None and is_from_the_user(sent)

    def _follow_the_user(self, message: Message) -> None:
        """Leave out the refused messages before this one, with the reply that refused them."""
        latest = len(self.messages) - 1
        for position in range(min(self._refused, default=latest), latest):
            if position in self._refused or _is_part_of_a_round(self.messages[position]):
                self._send_as(position, None)
        self._refused = [latest] if message.refused else []
        self._changes_before_the_prompt = len(self._changes)

    def _send_as(self, position: int, message: Message | None) -> None:
        if self.context[position] is not message:
            self._changes.append(_Change(len(self.messages), position, self.context[position]))
            self.context[position] = message

    def _undo_a_change(self) -> None:
        change = self._changes.pop()
        self.context[change.position] = change.before

    def _follow_reply(self, message: Message) -> None:
        if message.repeated is None and not self.is_paused:
            self.drop_answer()
        added = message.answer[message.repeated :]
        paused_before_going_on = self.is_cut and message.unfinished == "paused" and not added.strip()
        self.answer += added
        calls = message.tool_calls
        self.is_cut = (message.unfinished == "cut" or paused_before_going_on) and not calls
        for call in calls:
            self.call_ids.add(call.id)

    def _asks_to_continue(self) -> bool:
        """Return True if a notice asks for the rest of the cut text, and only the user has spoken since."""
        if not self.cut_text:
            return False
        latest = next(message for message in reversed(self.messages) if not is_from_the_user(message))
        return latest.synthetic


def is_from_the_user(message: Message) -> bool:
    return message.role == "user" and not message.synthetic


def says_something(message: Message) -> bool:
    """Return True if the message holds more than white space."""
    return any(not isinstance(part, Text) or part.text.strip() for part in message.content)


def files_in(message: Message) -> list[Media]:
    return [part for part in message.content if isinstance(part, Media)]


def open_calls(messages: Sequence[Message]) -> list[ToolCall]:
    """Return the calls of the last assistant message that have no result."""
    answered: set[str] = set()
    for message in reversed(messages):
        if message.role == "assistant":
            return [call for call in message.tool_calls if call.id not in answered]
        answered.update(result.call_id for result in message.tool_results)
    return []


def with_last_call(message: Message, call: ToolCall) -> Message:
    """Return the message with this call in the place of its last one."""
    last = message.tool_calls[-1]
    return replace(message, content=tuple(call if part is last else part for part in message.content))


def transcript_of(messages: Iterable[Message]) -> list[Message]:
    """Return the messages for showing to people, with each answer's continuations joined."""
    transcript: list[Message] = []
    for message in _shown(messages):
        if message.repeated is not None:
            message = replace(message, content=tuple(_without_start(message.content, message.repeated)), repeated=0)
        if message.role == "assistant" and transcript and transcript[-1].role == "assistant":
            message = _joined(transcript.pop(), message)
        if message.content:
            transcript.append(message)
    return transcript


def _is_part_of_a_round(message: Message) -> bool:
    return message.role == "assistant" or bool(message.tool_results)


def _bytes_in(message: Message) -> int:
    return len(message.text) + sum(len(file.data) for file in files_in(message))


def _start_of_last_prompt(messages: list[Message]) -> int:
    """Return the position of the first of the user's last messages in a row."""
    position = max((each for each, message in enumerate(messages) if is_from_the_user(message)), default=0)
    while position and is_from_the_user(messages[position - 1]):
        position -= 1
    return position


def _shown(messages: Iterable[Message]) -> list[Message]:
    """Return the messages without the executor's notices, and without the answers that those rejected."""
    shown: list[Message] = []
    answer_from = 0
    has_gap = False
    for message in messages:
        if message.rejects:
            shown[answer_from:] = [kept for kept in shown[answer_from:] if kept.role != "assistant" or kept.tool_calls]
        if message.synthetic:
            has_gap = True
            continue
        if has_gap:
            message = replace(message, content=tuple(_unsigned(message.content)))
        shown.append(message)
        if message.role in ("user", "tool"):
            answer_from = len(shown)
    return shown


def _unsigned(parts: Iterable[Part]) -> Iterator[Part]:
    """Yield the parts with no signature on their thinking. It may cover earlier messages, of which one is gone."""
    for part in parts:
        if not isinstance(part, Thinking):
            yield part
        elif part.text:
            yield Thinking(part.text)


def _without_start(parts: Iterable[Part], characters: int) -> Iterator[Part]:
    """Yield a continuation's parts without what it repeats, and without commentary, which would split the answer."""
    for part in parts:
        if isinstance(part, Text) and part.is_commentary:
            continue
        if isinstance(part, Text) and characters:
            text = part.text
            part = Text(text[characters:])
            characters = max(0, characters - len(text))
        if part != Text(""):
            yield part


def _joined(first: Message, second: Message) -> Message:
    """Return two assistant messages as one. A new paragraph parts them, unless the second goes on from the first."""
    goes_on = second.repeated is not None or first.unfinished == "paused"
    added = list(second.content)
    if not goes_on and first.text.strip() and second.text.strip():
        added.insert(0, Text("\n\n"))
    parts = list(first.content)
    for part in added:
        last = parts[-1]
        if isinstance(part, Text) and isinstance(last, Text) and _is_plain(part) and _is_plain(last):
            parts[-1] = Text(last.text + part.text)
        else:
            parts.append(part)
    return Message(
        "assistant", parts, unfinished=second.unfinished, in_doubt=first.in_doubt + second.in_doubt, id=first.id
    )


def _is_plain(part: Text) -> bool:
    return not part.signature and not part.is_commentary


def _shortened(part: Part, kept: int) -> Part:
    """Return a tool's result with only this many characters, or any other part as it is."""
    if not isinstance(part, ToolResult):
        return part
    text = notices.too_large(part.text, kept) if kept else notices.RESULT_REMOVED
    return ToolResult(part.call_id, text, part.is_error)
