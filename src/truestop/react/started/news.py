"""What a follower of a turn is given."""

from typing import NamedTuple

from truestop.core.messages import Message
from truestop.react.events import RunEvent
from truestop.react.journal.conversation import is_from_the_user
from truestop.react.journal.state import RunState

LONGEST_SILENCE_SECONDS = 15.0


class News(NamedTuple):
    """What has happened since the follower last looked. After a long silence it comes with no event.

    Attributes:
        messages: The user's latest message and all after it, without what the last deltas of `events` add.
    """

    events: list[RunEvent]
    messages: list[Message]


def latest_messages(state: RunState) -> list[Message]:
    """Return the user's latest message and all after it."""
    messages = state.inbox if state.has_a_prompt_waiting else state.conversation.messages
    starts = (position for position in reversed(range(len(messages))) if is_from_the_user(messages[position]))
    return messages[next(starts, 0) :]
