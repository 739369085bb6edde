"""Going through a store's runs by prefix, outcome and time. Memory does not grow with their number."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from truestop.react.store import StoredRun
from truestop.stores.worker import ThreadedStore

UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Selection:
    """Which runs are wanted. By default all are.

    Attributes:
        outcomes: Their values, or `UNFINISHED` for a run with no ending.
        since: The earliest time at which a run may have last changed.
        until: The first time that is too late.
    """

    prefix: str = ""
    outcomes: frozenset[str] = frozenset()
    since: datetime | None = None
    until: datetime | None = None

    def includes(self, run: StoredRun) -> bool:
        if self.outcomes and outcome_of(run) not in self.outcomes:
            return False
        if self.since and run.updated < self.since:
            return False
        if self.until and run.updated >= self.until:
            return False
        return run.run_id.startswith(self.prefix)

    async def pages_in(self, store: ThreadedStore) -> AsyncIterator[list[StoredRun]]:
        """Yield the wanted runs in the order of their ids, up to some hundreds at a time."""
        async with store.kept_open():
            async for page in store.pages(self.prefix):
                yield [run for run in page if self.includes(run)]


def outcome_of(run: StoredRun) -> str:
    if run.outcome is None:
        return UNFINISHED
    return run.outcome.value
