"""A store over a blocking database. It holds only the database's address, so it pickles and survives a fork."""

import asyncio
import builtins
from abc import abstractmethod
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from truestop.core.errors import ConfigurationError, StoreError
from truestop.stores.database import Append, Database
from truestop.stores.store import Store, StoredRun
from truestop.stores.worker import Call, Release, submit

_MAX_ID_BYTES = 2000  # PostgreSQL cannot index much more.


class ThreadedStore(Store):
    """A call that is cancelled keeps its place in line, and is made before any that comes after it."""

    def __init__(self, location: Hashable, timeout: float) -> None:
        if not (isinstance(timeout, (int, float)) and 0 < timeout <= 86_400):
            raise ConfigurationError(f"timeout takes seconds above 0, up to a day, not {timeout!r}.")
        self._location = location
        self.timeout = timeout

    @abstractmethod
    def _database(self) -> Database: ...

    @asynccontextmanager
    async def claim(self, run_id: str) -> AsyncIterator[None]:
        key = _key(run_id)
        holder = object()
        try:
            await self._ask(lambda worker: worker.claim(key, holder))
            yield
        finally:  # Also if the wait for the claim was cancelled, since it may have been granted.
            await self._ask(Release(key, holder))

    async def read(self, run_id: str) -> builtins.list[str]:
        key = _key(run_id)
        entries: builtins.list[str] = await self._ask(lambda worker: _entries_in(worker.database, key))
        return entries

    async def append(self, run_id: str, position: int, entries: Sequence[str]) -> None:
        if entries:
            await self._ask(Append(_key(run_id), position, [_bytes(entry) for entry in entries]))

    async def list(self) -> builtins.list[StoredRun]:
        runs: builtins.list[StoredRun] = await self._ask(lambda worker: _runs_in(worker.database))
        return runs

    async def erase(self, run_id: str) -> None:
        key = _key(run_id)
        await self._ask(lambda worker: worker.database.erase(key))

    def _ask(self, call: Call) -> asyncio.Future[Any]:
        # A store with a short timeout must not wait in line behind one with a long timeout.
        return submit((self._location, self.timeout), self._database, call)


def _entries_in(database: Database, key: bytes) -> list[str]:
    rows = database.read(key)
    if rows and rows[-1][0] != len(rows) - 1:
        raise StoreError(f"In {database.name}, entries of run {_text(key)!r} are missing. Restore or delete the run.")
    return [_text(entry) for _, entry in rows]


def _runs_in(database: Database) -> list[StoredRun]:
    return [
        StoredRun.from_last_entry(
            _text(tail.run_id),
            tail.entry.decode(errors="replace"),
            tail.position + 1,
            datetime.fromtimestamp(tail.stored_at, UTC),
        )
        for tail in sorted(database.tails(), key=lambda tail: (tail.stored_at, tail.run_id))
    ]


def _key(run_id: str) -> bytes:
    if not isinstance(run_id, str):
        raise ConfigurationError(f"A run id is a string, not {run_id!r}.")
    key = _bytes(run_id)
    if len(key) > _MAX_ID_BYTES:
        raise ConfigurationError(f"A run id has at most {_MAX_ID_BYTES:,} bytes, and {run_id[:40]!r}… has more.")
    return key


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # A reply that was cut can end in half an emoji.


def _text(stored: bytes) -> str:
    return stored.decode(errors="surrogatepass")
