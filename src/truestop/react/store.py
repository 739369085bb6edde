"""The interface of a store. A run is a list of entries, each one JSON object as text, and the list only grows."""

from __future__ import annotations

import builtins
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from truestop.bridge import block_on, is_our_own
from truestop.core.errors import ConfigurationError
from truestop.react.journal.entries import Outcome
from truestop.react.result import RunResult

if TYPE_CHECKING:
    from truestop.models.model import OutputSpec
    from truestop.react.result import Typed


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

    Each of them raises `StoreError` if the storage fails, and none may block the event loop.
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
        return RunResult.from_entries(entries, output=output)

    async def delete(self, run_id: str) -> None:
        """Forget a run, so that its id starts a new one. An unknown id is no error.

        Raises:
            RunConflictError: A worker is on the run.
        """
        async with self.claim(run_id):
            await self.erase(run_id)

    def load_sync(self, run_id: str, *, output: OutputSpec[Typed] = None) -> RunResult[Typed]:
        """Load like `load`, and block until that is done."""
        return block_on(self.load(run_id, output=output), is_private=is_our_own(self))

    def list_sync(self) -> builtins.list[StoredRun]:
        """List like `list`, and block until that is done."""
        return block_on(self.list(), is_private=is_our_own(self))

    def delete_sync(self, run_id: str) -> None:
        """Delete like `delete`, and block until that is done."""
        block_on(self.delete(run_id), is_private=is_our_own(self))
