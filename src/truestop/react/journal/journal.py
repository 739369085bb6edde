"""Writing a run's journal, in memory and to its store."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from truestop.react.journal.entries import Ended, Entry, Inner, Queued
from truestop.react.journal.saving import encode
from truestop.react.journal.state import RunState

Append: TypeAlias = Callable[[str, int, Sequence[str]], Awaitable[None]]
"""A store's `append`."""


class Journal:
    """A run's state, and the one way to add to it. `stream.send` may add from any thread.

    Attributes:
        is_watched: Whether a reader or a function of the user's may see a reply before its first tool starts.
    """

    def __init__(self, state: RunState) -> None:
        self.state = state
        self.is_watched = True
        self._append: Append | None = None
        self._stored = 0
        self._writing: asyncio.Task[None] | None = None
        self._lock = threading.RLock()

    def keep_in(self, append: Append, *, stored: int) -> None:
        """Commit to a store from now on. It already has the first `stored` entries."""
        self._append = append
        self._stored = stored

    def record(self, *entries: Entry) -> None:
        with self._lock:
            for entry in entries:
                self.state.apply(_stamped(entry))

    def queue_unless_ended(self, queued: Queued) -> bool:
        """Record the user's message, and return False if it came too late."""
        with self._lock:
            if self.state.ending:
                return False
            self.record(queued)
            return True

    def end_unless_queued(self, ending: Ended) -> None:
        """Record the ending, unless the user has said more that the model must answer first."""
        with self._lock:
            if not self.state.inbox:
                self.record(ending)

    async def commit(self, *entries: Entry) -> None:
        """Record the entries, and return once all so far are in the store. After one failure, always raise."""
        self.record(*entries)
        while self._append and self._stored < len(self.state.entries):
            self._writing = self._writing or asyncio.create_task(self._write(self._append))
            await asyncio.shield(self._writing)  # A write that was given up halfway would leave its position unknown.

    async def _write(self, append: Append) -> None:
        texts = [encode(entry) for entry in self.state.entries[self._stored :]]
        await append(self.state.opened.run_id, self._stored, texts)
        self._stored += len(texts)
        self._writing = None


class InnerJournal(Journal):
    """The journal of the inner run that a call has begun. Its entries go into the outer run's."""

    def __init__(self, outer: Journal, call_id: str) -> None:
        super().__init__(outer.state.inner_runs[call_id])
        self._outer = outer
        self._call_id = call_id

    def record(self, *entries: Entry) -> None:
        self._outer.record(*(Inner(self._call_id, _stamped(entry)) for entry in entries))

    async def commit(self, *entries: Entry) -> None:
        self.record(*entries)
        await self._outer.commit()


def _stamped(entry: Entry) -> Entry:
    """Return the entry with its time. It is new, and recorded only once, so it need not be copied for that."""
    object.__setattr__(entry, "at", now())
    return entry


def now() -> float:
    """Return the time for an entry, to the millisecond."""
    return time.time_ns() // 1_000_000 / 1000
