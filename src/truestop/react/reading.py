"""Keeping up with a run in its store, at the cost of only what is new."""

from collections.abc import Iterator, Sequence

from truestop.react import recent_runs
from truestop.react.journal import saving
from truestop.react.journal.entries import Entry
from truestop.react.journal.state import RunState
from truestop.react.store import Store, address_of, folded


class Reading:
    """One run, as far as it has been read.

    Attributes:
        state: None while the store has no such run.
    """

    def __init__(self, store: Store, run_id: str) -> None:
        self.state: RunState | None = None
        self._store = store
        self._run_id = run_id
        self._characters = 0
        self._arguments = recent_runs.ArgumentCopies()

    async def catch_up(self) -> RunState | None:
        """Return the state that the store has now."""
        recent = None if self.state else recent_runs.take(address_of(self._store, self._run_id))
        if recent:
            self.state, self._characters, self._arguments, _ = recent
        texts = await self.new_texts()
        if texts is None:
            self.state = None
            self._characters = 0
            self._arguments = recent_runs.ArgumentCopies()
            texts = await self._store.read(self._run_id)
        if texts:
            self._count(texts)
            state, self.state = self.state, None  # If that fails, the state is in no known shape.
            self.state = await folded(texts, state)
        return self.state

    async def new_texts(self) -> list[str] | None:
        """Return the entries that the state lacks, or None if the store does not have this run as it was read."""
        if self.state is None:
            return None
        texts = await self._store.read_from(self._run_id, len(self.state.entries) - 1)
        if not texts or not saving.is_text_of(self.state.entries[-1], texts[0]):
            return None
        return texts[1:]

    def applying(self, texts: list[str]) -> Iterator[Entry]:
        """Add each of the new entries to the state, and yield it."""
        assert self.state
        for text in texts:
            self._count([text])
            yield saving.load_entries([text], self.state).entries[-1]

    async def append(self, run_id: str, position: int, texts: Sequence[str]) -> None:
        """Append as the store does."""
        await self._store.append(run_id, position, texts)
        self._count(texts)

    def leave(self, state: RunState) -> None:
        """Leave a state that the store has all of to the next reader. The caller must not use it again."""
        if state.ending and state.ending.output is not None:  # Its owner may change the value.
            state.ending = state.entries[-1] = saving.as_saved(state.ending)
        arguments = self._arguments if state is self.state else recent_runs.ArgumentCopies()
        if hasattr(type(self._store), "read_from"):  # A wrapper that is no `Store` is read whole each time.
            recent = recent_runs.Recent(state, self._characters, arguments, self._store)
            recent_runs.keep(address_of(self._store, self._run_id), recent)
        self.state = None

    def _count(self, texts: Sequence[str]) -> None:
        self._characters += sum(map(len, texts))
