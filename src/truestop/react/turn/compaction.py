"""Choosing what gives way when the context is full. System messages and the latest turn's prompt never do.

Old tool results go first, then old steps and turns. Each compaction frees at least half of what it may touch, so
a few suffice.
"""

from typing import TypeAlias

from truestop.core.messages import Message
from truestop.react import notices
from truestop.react.journal.conversation import Conversation, files_in, is_from_the_user
from truestop.react.journal.entries import Compacted
from truestop.react.turn.actions import Summarise

Sizes: TypeAlias = dict[int, int]
"""Characters, by a message's position."""
Sent: TypeAlias = dict[int, Message]
"""Messages as they are sent, by position."""

_CHARACTERS_FOR_A_FILE = 4000
_SHORTEST_EXCERPT = 400
_SHOWN_OF_A_CALL = 100
_CHARACTERS_IN_A_TOKEN = 4
_FULL = "the context was full"


def plan(conversation: Conversation) -> Compacted | Summarise | None:
    """Return the next compaction of a full context, or None if nothing is left that may give way."""
    old, new = _what_may_give_way(conversation)
    old_results = _results_in(old, larger_than=2 * len(notices.RESULT_REMOVED))
    new_results = _results_in(new, larger_than=2 * _SHORTEST_EXCERPT)
    new_size = sum(new_results.values())
    old_size = sum(map(_size, old.values()))
    # Where the newest results dwarf all else, removing old ones would lose much and free little.
    if old_results and new_size <= 4 * old_size:
        return _removal(old_results, _FULL)
    if new_results and new_size >= old_size:
        return _shortening(new_results)
    if any(map(_begins_a_step, old.values())) or conversation.cut_text:
        return _summary_of(old, _FULL)
    return _summary_of(old | new, _FULL)


def plan_early(conversation: Conversation, input_tokens: int, threshold: int) -> Compacted | Summarise | None:
    """Return the compaction that is due after a request of this size. It leaves alone what the model has yet to see."""
    tokens = input_tokens or sum(map(_size, filter(None, conversation.context))) // _CHARACTERS_IN_A_TOKEN
    if tokens < threshold:
        return None
    old, _ = _what_may_give_way(conversation)
    old_size = sum(map(_size, old.values()))
    if old_size // _CHARACTERS_IN_A_TOKEN < threshold / 4:  # Each step would pay for a summary that frees little.
        return None
    why = f"the context had reached {threshold:,} tokens"
    old_results = _results_in(old, larger_than=2 * len(notices.RESULT_REMOVED))
    if sum(old_results.values()) >= old_size / 2:
        return _removal(old_results, why)
    return _summary_of(old, why)


def asking_for_a_summary(conversation: Conversation, end: int) -> tuple[Message, ...]:
    """Return the messages of the request for a summary."""
    notice = notices.SUMMARISE
    if any(map(is_from_the_user, _covered(conversation, end))):
        notice = notices.SUMMARISE_TURNS
    return (*filter(None, conversation.context[:end]), Message("user", notice, synthetic=True))


def summarised(conversation: Conversation, summarise: Summarise, written: str) -> Compacted:
    """Return the compaction with the summary that the model has written, or else with a list of its steps."""
    steps = _covered(conversation, summarise.end)
    text = written.strip() or _outline(steps)
    room = max(_SHORTEST_EXCERPT, sum(map(_size, steps)) // 3)
    summary = notices.summary(notices.shortened(text, room), is_of_turns=any(map(is_from_the_user, steps)))
    replies = [step for step in steps if step.role == "assistant"]
    cause = f"{summarise.why}, so {len(replies)} old steps were summarised"
    return Compacted(cause, summary=summary, summary_end=summarise.end, turns_end=conversation.turn_from)


def _what_may_give_way(conversation: Conversation) -> tuple[Sent, Sent]:
    """Return those messages before the latest step, and those of it."""
    latest_step = _start_of_latest_step(conversation)
    old: Sent = {}
    new: Sent = {}
    for position, message in enumerate(conversation.context):
        if message and conversation.may_be_summarised(position, conversation.turn_from):
            is_old = position < latest_step or (position < conversation.turn_from and is_from_the_user(message))
            (old if is_old else new)[position] = message
    return old, new


def _covered(conversation: Conversation, end: int) -> list[Message]:
    """Return the messages that a summary up to this position stands in for."""
    old, new = _what_may_give_way(conversation)
    return [message for position, message in sorted((old | new).items()) if position < end]


def _results_in(messages: Sent, *, larger_than: int) -> Sizes:
    sizes = {position: _result_size(message) for position, message in messages.items()}
    return {position: size for position, size in sizes.items() if size > larger_than}


def _removal(results: Sizes, why: str) -> Compacted:
    removed = _oldest(results, share=2 / 3)
    cause = f"{why}, so {len(removed)} old tool results were removed"
    return Compacted(cause, shortened=tuple((position, 0) for position in removed))


def _shortening(results: Sizes) -> Compacted:
    cause = "a tool result was too large for the context, so it was shortened"
    return Compacted(cause, shortened=tuple((position, size // 3) for position, size in results.items()))


def _summary_of(steps: Sent, why: str) -> Summarise | None:
    """Return the summary of most of these steps. It ends where one begins, so that no call loses its result."""
    sizes = {position: _size(steps[position]) for position in sorted(steps)}
    starts = [position for position in sizes if _begins_a_step(steps[position])]
    if not starts:
        return None
    last_summarised = max(starts[0], _oldest(sizes, share=3 / 4)[-1])
    later_starts = [position for position in starts if position > last_summarised]
    return Summarise(min(later_starts, default=max(steps) + 1), why)


def _begins_a_step(message: Message) -> bool:
    return not (message.synthetic or message.tool_results)


def _start_of_latest_step(conversation: Conversation) -> int:
    """Return the position from which the model has yet to see the results, or to finish the text."""
    if conversation.cut_text:
        return conversation.answer_from
    for position in reversed(range(len(conversation.messages))):
        message = conversation.messages[position]
        if message.role != "assistant":
            continue
        if message.tool_calls or message.unfinished == "paused":
            return position
        return position + 1
    return len(conversation.messages)


def _oldest(sizes: Sizes, *, share: float) -> list[int]:
    """Return the fewest positions from the start that hold this share of the whole."""
    chosen: list[int] = []
    wanted = share * sum(sizes.values())
    for position, size in sizes.items():
        if chosen and wanted <= 0:
            break
        chosen.append(position)
        wanted -= size
    return chosen


def _size(message: Message) -> int:
    size = len(message.text) + len(message.thinking) + _result_size(message)
    size += _CHARACTERS_FOR_A_FILE * len(files_in(message))
    for call in message.tool_calls:
        size += len(call.name) + len(call.raw_arguments or str(call.arguments))
    return size


def _result_size(message: Message) -> int:
    """Return the size of the message's largest result, since a compaction gives each of them the same room."""
    sizes = (len(result.text) + _CHARACTERS_FOR_A_FILE * len(result.media) for result in message.tool_results)
    return max(sizes, default=0)


def _outline(steps: list[Message]) -> str:
    """Return what was said and called, and what failed, a line each."""
    lines = []
    for message in steps:
        if is_from_the_user(message):
            lines.append(f"The user said: {message.text}")
        elif message.text:
            lines.append(message.text)
        for call in message.tool_calls:
            lines.append(f"Called {call.name} {call.raw_arguments[:_SHOWN_OF_A_CALL]}")
        for result in message.tool_results:
            if result.is_error:
                lines.append(f"It failed: {result.text[:_SHOWN_OF_A_CALL]}")
    return "\n".join(lines)
