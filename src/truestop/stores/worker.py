"""A store over a blocking database, and the thread that makes the database's calls.

A process has one such worker for each database in use, whatever the number of stores, loops and runs. It lives only
while a run is claimed or a call is waiting, and closes the database before it answers the last call. So a store needs
no `close`. It holds only the database's address, so it pickles and survives a fork.
"""

import asyncio
import builtins
import os
import threading
import time
from abc import abstractmethod
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from operator import itemgetter
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeAlias

from truestop.bridge.loops import settle
from truestop.core.errors import ConfigurationError, RunConflictError, SavedRunError, StoreError
from truestop.prompts.stored_messages import damaged
from truestop.react.journal.entries import Outcome
from truestop.react.store import Store, StoredRun, checked_search
from truestop.stores.database import PAST_ALL_TEXT, Append, Database, OutageError, Search, Tail

_ALL = 2**62
_RUNS_IN_A_PAGE = 500
_GROUP_BYTES = 8 << 20
_MAX_ID_BYTES = 2000  # PostgreSQL cannot index much more.

_workers: dict[Hashable, "Worker"] = {}
_workers_lock = threading.RLock()


class Release(NamedTuple):
    """The end of a claim. It is always made, and never fails."""

    run_id: bytes
    holder: object


Operation: TypeAlias = Append | Release | Callable[["Worker"], Any]


class _Errand(NamedTuple):
    operation: Operation
    future: asyncio.Future[Any]
    asked_at: float

    def answer(self, answer: object) -> None:
        if isinstance(answer, Exception):
            settle(self.future, error=answer)
        else:
            settle(self.future, answer)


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
        return await self._read(run_id, 0)

    async def read_from(self, run_id: str, position: int) -> builtins.list[str]:
        if type(self).read is not ThreadedStore.read:  # A subclass may change what is read, as by decrypting it.
            return await super().read_from(run_id, position)
        return await self._read(run_id, position)

    @asynccontextmanager
    async def kept_open(self) -> AsyncIterator[None]:
        holder = object()
        no_runs_id = b"\xff%d" % id(holder)
        try:
            await self._ask(lambda worker: worker.stay_for(no_runs_id, holder))
            yield
        finally:
            await self._ask(Release(no_runs_id, holder))

    async def append(self, run_id: str, position: int, entries: Sequence[str]) -> None:
        if entries:
            await self._ask(Append(_key(run_id), position, [_bytes(entry) for entry in entries]))

    async def list(self) -> builtins.list[StoredRun]:
        runs: builtins.list[StoredRun] = await self._ask(lambda worker: _runs_in(worker.database))
        return runs

    async def find(
        self, *, prefix: str = "", outcome: Outcome | str | None = None, limit: int | None = 20
    ) -> builtins.list[StoredRun]:
        wanted = checked_search(prefix, outcome, limit)
        search = Search(_key(prefix), wanted and wanted.value, _ALL if limit is None else min(limit, _ALL))
        runs: builtins.list[StoredRun] = await self._ask(lambda worker: [*map(_line_for, worker.database.find(search))])
        return runs

    async def erase(self, run_id: str) -> None:
        key = _key(run_id)
        await self._ask(lambda worker: worker.database.erase(key))

    async def pages(self, prefix: str) -> AsyncIterator[builtins.list[StoredRun]]:
        """Yield the runs with this prefix in the order of their ids, some hundreds at a time."""
        first = _key(prefix)
        end = first + PAST_ALL_TEXT
        while True:
            tails = await self._ask(partial(_page_of_tails, first, end))
            if not tails:
                return
            yield [_line_for(tail) for tail in tails]
            first = tails[-1].run_id + b"\0"

    async def read_many(self, run_ids: Sequence[str]) -> dict[str, builtins.list[str] | SavedRunError]:
        """Return the entries of each of these runs that is still there, or what is wrong with its rows."""
        keys = [_key(run_id) for run_id in run_ids]
        rows = await self._ask(lambda worker: worker.database.read_many(keys))
        return {_text(key): _entries_or_damage([*own]) for key, own in groupby(rows, key=itemgetter(0))}

    async def _read(self, run_id: str, first: int) -> builtins.list[str]:
        key = _key(run_id)
        entries: builtins.list[str] = await self._ask(lambda worker: _entries_in(worker.database, key, first))
        return entries

    def _ask(self, operation: Operation) -> asyncio.Future[Any]:
        # A store with a short timeout must not wait in line behind one with a long timeout.
        return _submit((self._location, self.timeout), self._database, operation)


def _entries_in(database: Database, key: bytes, first: int) -> list[str]:
    rows = database.read(key, first)
    if rows and rows[-1][0] != first + len(rows) - 1:
        raise StoreError(f"In {database.name}, entries of run {_text(key)!r} are missing. Restore or delete the run.")
    return [_text(entry) for _, entry in rows]


def _runs_in(database: Database) -> list[StoredRun]:
    tails = database.tails(b"", PAST_ALL_TEXT, _ALL)
    return [_line_for(tail) for tail in sorted(tails, key=lambda tail: (tail.stored_at, tail.run_id))]


def _page_of_tails(first: bytes, end: bytes, worker: "Worker") -> list[Tail]:
    return worker.database.tails(first, end, _RUNS_IN_A_PAGE)


def _entries_or_damage(rows: list[tuple[bytes, int, bytes]]) -> list[str] | SavedRunError:
    _, last_position, _ = rows[-1]
    if last_position != len(rows) - 1:
        return damaged("run", "some of its entries are missing")
    try:
        return [_text(entry) for _, _, entry in rows]
    except UnicodeDecodeError:
        return damaged("run", "an entry is not UTF-8")


def _line_for(tail: Tail) -> StoredRun:
    last_entry = tail.entry.decode(errors="replace")
    updated = datetime.fromtimestamp(tail.stored_at, UTC)
    return StoredRun.from_last_entry(_text(tail.run_id), last_entry, tail.position + 1, updated)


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


def _submit(location: Hashable, open_database: Callable[[], Database], operation: Operation) -> asyncio.Future[Any]:
    """Put a call in line, and return the future of its answer. Cancelling that does not take the call back."""
    errand = _Errand(operation, asyncio.get_running_loop().create_future(), time.monotonic())
    with _workers_lock:
        worker = _workers.get(location)
        if worker is None:
            worker = Worker(location, open_database())
            worker.start()
            _workers[location] = worker
        worker.errands.put(errand)
    return errand.future


class Worker(threading.Thread):
    """Makes a database's calls in order.

    When a call meets an outage, those in line behind it fail too. Or each would wait out the timeout in turn.
    """

    def __init__(self, location: Hashable, database: Database) -> None:
        super().__init__(name="truestop-store", daemon=True)
        self.database = database
        self.errands: SimpleQueue[_Errand] = SimpleQueue()
        self.in_database = threading.Lock()
        self._location = location
        self._holders: dict[bytes, object] = {}
        self._left_over: _Errand | None = None
        self._outage = ""
        self._outage_at = float("-inf")

    def claim(self, run_id: bytes, holder: object) -> None:
        # The database takes all of this thread's locks for one holder's, so tasks and threads are told apart here.
        if run_id in self._holders or not self.database.lock(run_id):
            raise RunConflictError(
                f"Another worker has run {_shown(run_id)} in {self.database.name}. "
                "It is free again as soon as that worker ends or dies."
            )
        self._holders[run_id] = holder

    def stay_for(self, key: bytes, holder: object) -> None:
        """Keep the database open, as for a claim, until the key is released."""
        self._holders[key] = holder

    def run(self) -> None:
        is_ending = False
        while not is_ending:
            errands = self._next_errands()
            with self.in_database:
                answers = self._answers(errands)
                if self._is_idle():
                    self.database.close()
            with _workers_lock:
                is_ending = self._is_idle()
                if is_ending:
                    del _workers[self._location]
            for errand, answer in zip(errands, answers, strict=True):
                errand.answer(answer)

    def _is_idle(self) -> bool:
        return not self._holders and not self._left_over and self.errands.empty()

    def _next_errands(self) -> list[_Errand]:
        """Return one errand, or a row of appends to different runs. They share a commit, which is their main cost."""
        first = self._left_over or self.errands.get()
        self._left_over = None
        if not isinstance(first.operation, Append) or self._waited_through_outage(first):
            return [first]
        errands = [first]
        run_ids = {first.operation.run_id}
        size = sum(map(len, first.operation.entries))
        while size <= _GROUP_BYTES and not self.errands.empty():
            errand = self.errands.get()
            if not isinstance(errand.operation, Append) or errand.operation.run_id in run_ids:
                self._left_over = errand
                break
            errands.append(errand)
            run_ids.add(errand.operation.run_id)
            size += sum(map(len, errand.operation.entries))
        return errands

    def _waited_through_outage(self, errand: _Errand) -> bool:
        return errand.asked_at < self._outage_at

    def _answers(self, errands: list[_Errand]) -> list[Any]:
        """Make the calls, and return what each gave or raised. Each run needs an error of its own, for its result."""
        first = errands[0]
        if isinstance(first.operation, Release):
            self._release(first.operation)
            return [None]
        if self._waited_through_outage(first):
            return [self._failure(self._outage)]
        try:
            if isinstance(first.operation, Append):
                return self._append([errand.operation for errand in errands if isinstance(errand.operation, Append)])
            return [first.operation(self)]
        except OutageError as error:
            self._note_outage(error)
            return [self._failure(self._outage) for _ in errands]
        except StoreError as error:
            return [type(error)(*error.args) for _ in errands]
        except Exception as error:  # It is not chained: a driver's error can hold its connection's password.
            return [self._failure(self.database.explain(error)) for _ in errands]

    def _release(self, release: Release) -> None:
        if self._holders.get(release.run_id) is not release.holder:
            return
        del self._holders[release.run_id]
        try:
            self.database.unlock(release.run_id)
        except OutageError as error:
            self._note_outage(error)
        except Exception:
            pass  # The claim is gone all the same, and the run's own ending must not be hidden.

    def _note_outage(self, error: OutageError) -> None:
        self._outage = str(error)
        self._outage_at = time.monotonic()

    def _failure(self, reason: str) -> StoreError:
        return StoreError(f"{self.database.name} failed: {reason}")

    def _append(self, appends: list[Append]) -> list[StoreError | None]:
        allowed = [append for append in appends if append.run_id not in self.database.lost]
        stored = self.database.append(allowed) if allowed else set()
        return [None if append.run_id in stored else self._rejection(append) for append in appends]

    def _rejection(self, append: Append) -> StoreError:
        run = f"run {_shown(append.run_id)}"
        if append.run_id in self.database.lost:
            return StoreError(
                f"The connection to {self.database.name} broke, and the claim on {run} went with it. "
                "Start the run again under its id, and it goes on."
            )
        return RunConflictError(
            f"In {self.database.name}, {run} does not have the {append.position} entries that this worker knows of. "
            "Another worker has written to it or deleted it, so nothing was added."
        )


def _shown(run_id: bytes) -> str:
    return repr(_text(run_id))


def _before_fork() -> None:
    """Wait for the calls that are under way, so that a child inherits no transaction and no lock on a file."""
    _workers_lock.acquire()
    for worker in _workers.values():
        worker.in_database.acquire()


def _after_fork_in_parent() -> None:
    for worker in _workers.values():
        worker.in_database.release()
    _workers_lock.release()


def _after_fork_in_child() -> None:
    while _workers:
        _workers.popitem()[1].database.abandon()
    _workers_lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_after_fork_in_parent, after_in_child=_after_fork_in_child)
