"""Reading runs from stores and from saved files. One that cannot be read is told of, and stops nothing."""

from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeAlias

from truestop.core.errors import SavedRunError
from truestop.react.journal import saving
from truestop.react.journal.state import RunState
from truestop.react.store import StoredRun
from truestop.stores.selection import Selection
from truestop.stores.worker import ThreadedStore

_ENTRIES_READ_AT_ONCE = 2000


class FoundRun(NamedTuple):
    """A run that could be read.

    Attributes:
        name: What its source knows it by: an id, or a file's path.
    """

    source: "Source"
    name: str
    state: RunState
    updated: datetime


class Damaged(NamedTuple):
    name: str
    problem: str


class StoredRuns:
    """The selected runs of a store."""

    def __init__(self, store: ThreadedStore, selection: Selection) -> None:
        self._store = store
        self._selection = selection

    async def count(self) -> int:
        return sum([len(page) async for page in self._selection.pages_in(self._store)])

    async def runs(self) -> AsyncIterator[FoundRun | Damaged]:
        async for page in self._selection.pages_in(self._store):
            for group in _in_groups(page):
                entries = await self._store.read_many([line.run_id for line in group])
                for line in group:
                    if line.run_id in entries:  # It may have been deleted since.
                        yield self._opened(line, entries.pop(line.run_id))

    async def read_again(self, name: str) -> RunState:
        return saving.load_entries(await self._store.read(name))

    def _opened(self, line: StoredRun, entries: list[str] | SavedRunError) -> FoundRun | Damaged:
        if isinstance(entries, SavedRunError):
            return Damaged(line.run_id, str(entries))
        try:
            return FoundRun(self, line.run_id, saving.load_entries(entries), line.updated)
        except SavedRunError as error:
            return Damaged(line.run_id, str(error))


class SavedRuns:
    """The selected runs among files that `to_json()` wrote. A file that cannot be read counts, whatever is selected."""

    def __init__(self, paths: Sequence[str], selection: Selection) -> None:
        self._paths = paths
        self._selection = selection

    async def count(self) -> int:
        """Return how many there may be. Which are selected shows only once they are read."""
        return len(self._paths)

    async def runs(self) -> AsyncIterator[FoundRun | Damaged]:
        for path in self._paths:
            try:
                state = _saved_at(path)
                line = _line_for(state, path)
            except (SavedRunError, OSError) as error:
                yield Damaged(path, str(error))
                continue
            if self._selection.includes(line):
                yield FoundRun(self, path, state, line.updated)

    async def read_again(self, name: str) -> RunState:
        return _saved_at(name)


Source: TypeAlias = StoredRuns | SavedRuns


def _in_groups(page: list[StoredRun]) -> Iterator[list[StoredRun]]:
    """Yield the runs in groups that are small enough to read at once."""
    group: list[StoredRun] = []
    entries = 0
    for line in page:
        group.append(line)
        entries += line.entries
        if entries >= _ENTRIES_READ_AT_ONCE:
            yield group
            group = []
            entries = 0
    if group:
        yield group


def _saved_at(path: str) -> RunState:
    return saving.load(Path(path).read_bytes())


def _line_for(state: RunState, path: str) -> StoredRun:
    """Return the run as a store would list it. Formats 1 and 2 kept no time, so there the file's stands in."""
    updated = time_of(state.entries[-1].at) or datetime.fromtimestamp(Path(path).stat().st_mtime, UTC)
    outcome = state.ending.outcome if state.ending else None
    return StoredRun(state.opened.run_id, outcome, "", len(state.entries), updated)


def time_of(at: float | None) -> datetime | None:
    """Return an entry's time, or None if it has none that a calendar can show."""
    if at is None or not 0 <= at < 2**37:
        return None
    return datetime.fromtimestamp(at, UTC)
