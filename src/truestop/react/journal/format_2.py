"""Reading the entries of format 2, which have no time. Each becomes one entry, so a store's positions stay valid."""

from dataclasses import replace

from truestop.prompts.stored_messages import is_old_notice_of_doubt, with_old_doubts_marked
from truestop.react.journal.entries import Decided, Entry, Finished, Opened, Queued, Resumed


def migrated(entry: Entry, previous: Entry | None) -> Entry:
    """Return the entry with what format 2 left unsaid."""
    match entry:
        case Opened():
            return replace(entry, messages=tuple(with_old_doubts_marked(entry.messages)))
        case Queued():
            is_steering = not isinstance(previous, (Resumed, Decided))
            return Queued(tuple(with_old_doubts_marked(entry.messages)), is_steering)
        case Finished() if is_old_notice_of_doubt(entry.result):
            return replace(entry, is_in_doubt=True)
    return entry
