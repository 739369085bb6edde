"""Choosing what gives way when the context is full. The user's and the system's messages never do.

Old tool results go first, then old steps. Each compaction frees at least half of what it may touch, so a few suffice.
"""

from typing import TypeAlias

from truestop.core.messages import Message
from truestop.react import notices
from truestop.react.journal.conversation import Conversation, is_step
from truestop.react.journal.entries import Compacted
from truestop.react.turn.actions import Summarise

Sizes: TypeAlias = dict[int, int]
"""Characters, by a message's position."""

_CHARACTERS_FOR_A_FILE = 4000
_SHORTEST_EXCERPT = 400
_SHOWN_OF_A_CALL = 100


def plan(conversation: Conversation) -> Compacted | Summarise | None:
    """Return the next compaction, or None if nothing is left that may give way."""
    sent = {position: message for position, message in enumerate(conversation.context) if message}
    latest_step = _start_of_latest_step(conversation)
    old_steps: Sizes = {}
    old_results: Sizes = {}
    new_results: Sizes = {}
    for position, message in sent.items():
        is_old = position < latest_step
        result_size = _result_size(message)
        if is_old and is_step(message):
            old_steps[position] = _size(message)
        if is_old and result_size > 2 * len(notices.RESULT_REMOVED):
            old_results[position] = result_size
        if not is_old and result_size > 2 * _SHORTEST_EXCERPT:
            new_results[position] = result_size
    new_size = sum(new_results.values())
    old_size = sum(old_steps.values())
    # Where the newest results dwarf all else, removing old ones would lose much and free little.
    if old_results and new_size <= 4 * old_size:
        return _removal(old_results)
    if new_results and new_size >= old_size:
        return _shortening(new_results)
    has_old_replies = any(sent[position].role == "assistant" for position in old_steps)
    if has_old_replies or conversation.cut_text:
        return _summary_of(old_steps, sent)
    all_steps = {position: _size(message) for position, message in sent.items() if is_step(message)}
    return _summary_of(all_steps, sent)


def summarised(conversation: Conversation, end: int, written: str) -> Compacted:
    """Return the compaction with the summary that the model has written, or else with a list of its steps."""
    steps = [message for message in conversation.context[:end] if message and is_step(message)]
    text = written.strip() or _outline(steps)
    room = max(_SHORTEST_EXCERPT, sum(map(_size, steps)) // 3)
    replies = [step for step in steps if step.role == "assistant"]
    cause = f"the context was full, so {len(replies)} old steps were summarised"
    return Compacted(cause, summary=notices.summary(notices.shortened(text, room)), summary_end=end)


def _removal(results: Sizes) -> Compacted:
    removed = _oldest(results, share=2 / 3)
    cause = f"the context was full, so {len(removed)} old tool results were removed"
    return Compacted(cause, shortened=tuple((position, 0) for position in removed))


def _shortening(results: Sizes) -> Compacted:
    cause = "a tool result was too large for the context, so it was shortened"
    return Compacted(cause, shortened=tuple((position, size // 3) for position, size in results.items()))


def _summary_of(steps: Sizes, sent: dict[int, Message]) -> Summarise | None:
    """Return the summary of most of these steps. It ends before a reply, so that no call loses its result."""
    replies = [position for position in steps if sent[position].role == "assistant"]
    if not replies:
        return None
    last_summarised = max(replies[0], _oldest(steps, share=3 / 4)[-1])
    later_replies = [position for position in replies if position > last_summarised]
    return Summarise(min(later_replies, default=max(steps) + 1))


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
    for call in message.tool_calls:
        size += len(call.name) + len(call.raw_arguments or str(call.arguments))
    return size


def _result_size(message: Message) -> int:
    """Return the size of the message's largest result, since a compaction gives each of them the same room."""
    sizes = (len(result.text) + _CHARACTERS_FOR_A_FILE * len(result.media) for result in message.tool_results)
    return max(sizes, default=0)


def _outline(steps: list[Message]) -> str:
    """Return what the model said and called, and what failed, a line each."""
    lines = []
    for message in steps:
        if message.text:
            lines.append(message.text)
        for call in message.tool_calls:
            lines.append(f"Called {call.name} {call.raw_arguments[:_SHOWN_OF_A_CALL]}")
        for result in message.tool_results:
            if result.is_error:
                lines.append(f"It failed: {result.text[:_SHOWN_OF_A_CALL]}")
    return "\n".join(lines)
