"""Runs in a SQLite file, for the processes of one machine.

The file has a rollback journal. WAL mode is safe only while every connection keeps its POSIX locks, and before SQLite
3.51.3 it has a race between writers.
"""

import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from truestop.core.errors import ConfigurationError, StoreError
from truestop.core.secrets import redacted
from truestop.stores.database import FEW_RUNS, SCHEMA_VERSION, Append, Database, Search, Tail
from truestop.stores.sqlite_file import LOCKED_ADVICE, ClaimFile, beside, connected, create
from truestop.stores.worker import ThreadedStore

_APPLICATION_ID = int.from_bytes(b"TRST")

# Text is bound as bytes and cast, since the driver refuses half a surrogate pair.
_CREATE = """
    CREATE TABLE entries (
        run_id TEXT NOT NULL, position INTEGER NOT NULL, stored_at REAL NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (run_id, position)
    )"""
# A journal that stays costs less than one that is made and removed for each commit.
_SETTINGS = """
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 1048576"""
_COUNT = "SELECT coalesce(max(position) + 1, 0) FROM entries WHERE run_id = CAST(? AS TEXT)"
_INSERT = "INSERT INTO entries VALUES (CAST(? AS TEXT), ?, ?, CAST(? AS TEXT))"
_READ = "SELECT position, entry FROM entries WHERE run_id = CAST(? AS TEXT) AND position >= ? ORDER BY position"
_ERASE = "DELETE FROM entries WHERE run_id = CAST(? AS TEXT)"
_TAILS = """
    SELECT run_id, position, entry, stored_at FROM (
        SELECT run_id, max(position) AS position FROM entries
        WHERE run_id >= CAST(? AS TEXT) AND run_id < CAST(? AS TEXT) GROUP BY run_id ORDER BY run_id LIMIT ?
    ) JOIN entries USING (run_id, position) ORDER BY run_id"""
_READ_MANY = "SELECT run_id, position, entry FROM entries WHERE run_id IN ({ids}) ORDER BY run_id, position"

# Every release reads and writes a store with these indexes as one without, so they need no new schema version.
_IS_AN_ENDING = """instr(substr(entry, 1, 20), '"ended"')"""
_OUTCOME = "CASE WHEN json_valid(entry) THEN json_extract(entry, '$.outcome') END"
_INDEXES = (
    "CREATE INDEX IF NOT EXISTS entries_by_time ON entries (stored_at, run_id, position)",
    f"CREATE INDEX IF NOT EXISTS endings ON entries ({_OUTCOME}, stored_at, run_id, position) WHERE {_IS_AN_ENDING}",
)
_HAS_THE_OUTCOME = f"AND {_IS_AN_ENDING} AND {_OUTCOME} = :outcome"
# Each step jumps to the next id, past all of a run's entries.
_WITH_IDS = f"""
    WITH RECURSIVE ids (id) AS (
        SELECT min(run_id) FROM entries WHERE run_id >= CAST(:prefix AS TEXT) AND run_id < CAST(:end AS TEXT)
        UNION ALL
        SELECT (SELECT min(run_id) FROM entries WHERE run_id > id AND run_id < CAST(:end AS TEXT))
        FROM ids WHERE id IS NOT NULL LIMIT {FEW_RUNS + 1}
    )"""
_ARE_MANY = f"{_WITH_IDS} SELECT count(id) > {FEW_RUNS} FROM ids"
_AMONG_FEW = f"""{_WITH_IDS}
    SELECT run_id, position, entry, stored_at FROM ids CROSS JOIN entries
    WHERE run_id = id AND position = (SELECT max(position) FROM entries WHERE run_id = id)"""
# The plus signs keep SQLite from choosing the primary key, and then sorting every run.
_AMONG_MANY = """
    SELECT run_id, position, entry, stored_at FROM entries
    WHERE +run_id >= CAST(:prefix AS TEXT) AND +run_id < CAST(:end AS TEXT) AND NOT EXISTS (
        SELECT 1 FROM entries AS next WHERE next.run_id = entries.run_id AND next.position > entries.position
    )"""
_NEWEST_FIRST = "ORDER BY stored_at DESC, run_id DESC LIMIT :limit"

_ACCESS_ADVICE = "The path must name a file. You must be allowed to use it, the files beside it and their folder."
_ADVICE = {
    sqlite3.SQLITE_BUSY: LOCKED_ADVICE,
    sqlite3.SQLITE_FULL: "Make room on the disk. What was committed is safe.",
    sqlite3.SQLITE_IOERR: "Check the disk and its free room. What was committed is safe.",
    sqlite3.SQLITE_NOTADB: "It was left as it is. Give the store a file of its own.",
    sqlite3.SQLITE_CORRUPT: "Restore the file from a copy.",
    sqlite3.SQLITE_CANTOPEN: _ACCESS_ADVICE,
    sqlite3.SQLITE_READONLY: "You must be allowed to write to the store's files and their folder.",
}


class SqliteStore(ThreadedStore):
    """Keeps runs in a file on a local disk. The first run creates it, and an empty `PATH-lock` beside it.

    Args:
        timeout: The seconds to wait while another program has the file locked.
    """

    def __init__(self, path: str | os.PathLike[str], *, timeout: float = 30.0) -> None:
        given = os.fspath(path)
        if given.strip() in ("", ":memory:") or "://" in given:
            raise ConfigurationError(f"SqliteStore takes a file's path, such as 'runs.db', not {redacted(given)!r}.")
        self.path = Path(given).expanduser().resolve()  # Every name of a file must lead to the same locks.
        super().__init__(self.path, timeout)

    def _database(self) -> Database:
        return _Sqlite(repr(self), self.path, self.timeout)

    def __repr__(self) -> str:
        return f"SqliteStore({str(self.path)!r})"


class _Sqlite(Database):
    """Only the claims stay open. Each call has a connection of its own, so none is open during a fork."""

    def __init__(self, name: str, path: Path, timeout: float) -> None:
        super().__init__(name)
        self._path = path
        self._timeout = timeout
        self._claims = ClaimFile(beside(path, "-lock"))
        self._is_set_up = False

    def lock(self, run_id: bytes) -> bool:
        if not self._is_set_up:
            with self._transaction():  # Another program's database must not get a lock file.
                pass
        return self._claims.lock(run_id)

    def unlock(self, run_id: bytes) -> None:
        self._claims.unlock(run_id)

    def append(self, appends: Sequence[Append]) -> set[bytes]:
        stored = set()
        with self._transaction() as connection:
            now = time.time()
            for run_id, position, entries in appends:
                [(count,)] = connection.execute(_COUNT, [run_id]).fetchall()
                if count == position:
                    rows = [(run_id, number, now, entry) for number, entry in enumerate(entries, position)]
                    connection.executemany(_INSERT, rows)
                    stored.add(run_id)
        return stored

    def read(self, run_id: bytes, first: int) -> list[tuple[int, bytes]]:
        return self._rows(_READ, (run_id, first))

    def find(self, search: Search) -> list[Tail]:
        values = search._asdict() | {"end": search.end}
        are_many = not search.prefix or self._rows(_ARE_MANY, values) == [(1,)]
        runs = _AMONG_MANY if are_many else _AMONG_FEW
        condition = _HAS_THE_OUTCOME if search.outcome else ""
        return [Tail(*row) for row in self._rows(f"{runs} {condition} {_NEWEST_FIRST}", values)]

    def tails(self, first: bytes, end: bytes, limit: int) -> list[Tail]:
        return [Tail(*row) for row in self._rows(_TAILS, (first, end, limit))]

    def read_many(self, run_ids: Sequence[bytes]) -> list[tuple[bytes, int, bytes]]:
        ids = ", ".join(["CAST(? AS TEXT)"] * len(run_ids))
        return self._rows(_READ_MANY.format(ids=ids), run_ids)

    def erase(self, run_id: bytes) -> None:
        with self._transaction() as connection:
            connection.execute("PRAGMA journal_size_limit = 0")  # Or the run's text would stay in the journal.
            connection.execute(_ERASE, [run_id])

    def close(self) -> None:
        self._claims.close()

    def abandon(self) -> None:
        self._claims.close()

    def explain(self, error: Exception) -> str:
        if isinstance(error, (PermissionError, IsADirectoryError, NotADirectoryError)):
            return f"{error}. {_ACCESS_ADVICE}"
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return f"{error}. {_ADVICE.get(primary_code, '')}".strip()

    def _rows(self, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
        """Return what the query finds, or nothing if the store has not been created."""
        if not self._path.exists():
            return []
        with connected(self._path, self._timeout, is_writing=False) as connection:
            if not self._has_schema(connection):
                return []
            return connection.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """Yield a connection to the store, which is created if need be, and commit at the end."""
        create(self._path)
        with connected(self._path, self._timeout, is_writing=True) as connection:
            has_schema = self._has_schema(connection)
            connection.executescript(_SETTINGS)  # For a file in WAL mode, this moves the log into the file.
            if not self._is_set_up:
                beside(self._path, "-shm").unlink(missing_ok=True)  # A crash in WAL mode leaves it.
            connection.execute("BEGIN IMMEDIATE")
            if not has_schema:
                connection.execute(_CREATE)
                connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            if not (has_schema and self._is_set_up):
                for index in _INDEXES:
                    connection.execute(index)
            yield connection
            connection.execute("COMMIT")
        self._is_set_up = True

    def _has_schema(self, connection: sqlite3.Connection) -> bool:
        """Return False for an empty database. This only reads, so a file that is not ours stays as it is."""
        [(application,)] = connection.execute("PRAGMA application_id").fetchall()
        [(version,)] = connection.execute("PRAGMA user_version").fetchall()
        if application == _APPLICATION_ID:
            self.check_version(version)
            return True
        if application or version or connection.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise StoreError(
                f"{self.name} is another program's database. It was left as it is. Give the store a file of its own."
            )
        return False
