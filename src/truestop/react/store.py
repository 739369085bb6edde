"""The interface of a store. A run is a list of entries, each one JSON object as text, and the list only grows."""

from __future__ import annotations

import asyncio
import builtins
import json
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from datetime import datetime
from typing import TYPE_CHECKING

from truestop.bridge import block_on, is_our_own
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.light_classes import dataclass
from truestop.react import recent_runs
from truestop.react.journal import saving
from truestop.react.journal.entries import Outcome
from truestop.react.journal.state import RunState
from truestop.react.result import RunResult, typed_result

if TYPE_CHECKING:
    from truestop.models.model import OutputSpec
    from truestop.react.result import Typed

_BATCH_OF_ENTRIES = 50


@dataclass(frozen=True, slots=True)
class StoredRun:
    """One line of a store's list.

    Attributes:
        outcome: None if the run has no ending: a worker is on it, or died.
        cause: Why it has that outcome.
        entries: How many entries it has.
        updated: When the last of them was stored.
    """

    run_id: str
    outcome: Outcome | None
    cause: str
    entries: int
    updated: datetime

    @classmethod
    def from_last_entry(cls, run_id: str, last_entry: str, entries: int, updated: datetime) -> StoredRun:
        """Return the line for a run that has this many entries, and ends with this one."""
        with suppress(ValueError, KeyError, TypeError):  # One damaged run must not hide the others.
            last = json.loads(last_entry)
            if last["type"] == "ended":
                return cls(run_id, Outcome(last["outcome"]), str(last["cause"]), entries, updated)
        return cls(run_id, None, "", entries, updated)


class Store(ABC):
    """Keeps runs. To write your own, implement `claim`, `read`, `append`, `list` and `erase`.

    Each of them raises `StoreError` if the storage fails, and none may block the event loop. `find`,
    `read_from` and `kept_open` have defaults that work, and that a large store does well to replace.
    """

    @abstractmethod
    def claim(self, run_id: str) -> AbstractAsyncContextManager[None]:
        """Keep other workers off the run until the `async with` block ends or its process dies.

        Raises:
            RunConflictError: At once, if another process, thread or task has the run.
        """

    @abstractmethod
    async def read(self, run_id: str) -> builtins.list[str]:
        """Return the run's entries in order, or none if there is no such run."""

    @abstractmethod
    async def append(self, run_id: str, position: int, entries: Sequence[str]) -> None:
        """Add all of the entries or none. When it returns, they would survive a crash.

        Raises:
            RunConflictError: `position` is not the number of entries that the run has.
        """

    @abstractmethod
    async def list(self) -> builtins.list[StoredRun]:
        """Return every run, the one that changed last at the end."""

    @abstractmethod
    async def erase(self, run_id: str) -> None:
        """Remove the run's entries, if it has any. `delete` calls this once it has claimed the run."""

    async def read_from(self, run_id: str, position: int) -> builtins.list[str]:
        """Return the run's entries from this position on."""
        return (await self.read(run_id))[position:]

    def kept_open(self) -> AbstractAsyncContextManager[None]:
        """Keep any connection until the `async with` block ends, since many reads will follow."""
        return nullcontext()

    async def find(
        self, *, prefix: str = "", outcome: Outcome | str | None = None, limit: int | None = 20
    ) -> builtins.list[StoredRun]:
        """Return the runs whose ids begin with `prefix`, the one that changed last first.

        Args:
            outcome: Only the runs whose latest turn ended so.
            limit: The most to return, or None for all.
        """
        wanted = checked_search(prefix, outcome, limit)
        runs = [run for run in reversed(await self.list()) if run.run_id.startswith(prefix)]
        return [run for run in runs if wanted in (None, run.outcome)][:limit]

    async def load(self, run_id: str, *, output: OutputSpec[Typed] = None) -> RunResult[Typed]:
        """Return the run as far as it has come, even while a worker is on it.

        Args:
            output: The type that the run was started with, to get `.output` as that type and not as plain data.

        Raises:
            ConfigurationError: There is no such run.
        """
        entries = await self.read(run_id)
        if not entries:
            raise ConfigurationError(f"{self!r} has no run {run_id!r}.")
        return typed_result(await folded(entries), output)

    async def delete(self, run_id: str) -> None:
        """Forget a run, so that its id starts a new one. An unknown id is no error.

        Raises:
            RunConflictError: A worker is on the run.
        """
        async with self.claim(run_id):
            recent_runs.take(address_of(self, run_id))
            await self.erase(run_id)

    def load_sync(self, run_id: str, *, output: OutputSpec[Typed] = None) -> RunResult[Typed]:
        """Load like `load`, and block until that is done."""
        return block_on(self.load(run_id, output=output), is_private=is_our_own(self))

    def list_sync(self) -> builtins.list[StoredRun]:
        """List like `list`, and block until that is done."""
        return block_on(self.list(), is_private=is_our_own(self))

    def find_sync(
        self, *, prefix: str = "", outcome: Outcome | str | None = None, limit: int | None = 20
    ) -> builtins.list[StoredRun]:
        """Find like `find`, and block until that is done."""
        return block_on(self.find(prefix=prefix, outcome=outcome, limit=limit), is_private=is_our_own(self))

    def delete_sync(self, run_id: str) -> None:
        """Delete like `delete`, and block until that is done."""
        block_on(self.delete(run_id), is_private=is_our_own(self))


def address_of(store: Store, run_id: str) -> Hashable:
    """Return what tells the run from all others in this process. Two of our stores on one database share their runs."""
    return (store._location if is_our_own(store) else id(store), run_id)  # type: ignore[attr-defined]


async def folded(texts: Sequence[str], earlier: RunState | None = None) -> RunState:
    """Open a run from its entries, or add them to `earlier`. Between batches, the event loop goes on."""
    state = saving.load_entries(texts[:_BATCH_OF_ENTRIES], earlier)
    for first in range(_BATCH_OF_ENTRIES, len(texts), _BATCH_OF_ENTRIES):
        await asyncio.sleep(0)
        saving.load_entries(texts[first : first + _BATCH_OF_ENTRIES], state)
    return state


def checked_search(prefix: object, outcome: Outcome | str | None, limit: object) -> Outcome | None:
    """Return the outcome that `find` is to look for, or raise for an argument that is wrong."""
    if not isinstance(prefix, str):
        raise ConfigurationError(f"prefix takes a string, not {prefix!r}.")
    if limit is not None and not (isinstance(limit, int) and limit >= 0):
        raise ConfigurationError(f"limit takes a whole number or None, not {limit!r}.")
    if outcome is None:
        return None
    return outcome_named(outcome)


def outcome_named(outcome: Outcome | str) -> Outcome:
    """Return the outcome with this name in any letter case, or raise."""
    name = str(outcome).strip().lower()
    if name not in tuple(Outcome):
        raise ConfigurationError(f"There is no outcome {outcome!r}. {did_you_mean(name, map(str, Outcome))}")
    return Outcome(name)
