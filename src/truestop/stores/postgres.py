"""Runs in PostgreSQL, for workers on several machines.

A process has one connection. Its claims are that session's advisory locks, and its appends use the same session, so
nothing can be written under a claim that is gone.
"""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from truestop.core.errors import ConfigurationError, StoreError
from truestop.stores.database import FEW_RUNS, SCHEMA_VERSION, Append, Database, OutageError, Search, Tail, lock_number
from truestop.stores.postgres_session import KEEPALIVES, SHARED_SESSION_ADVICE, Session, first_line, own_backend
from truestop.stores.worker import ThreadedStore

# bytea holds what text cannot: NUL, half a surrogate pair, and characters outside the server's encoding.
_CREATE = f"""
    SELECT pg_advisory_xact_lock({lock_number(b"truestop_schema")});
    CREATE TABLE truestop_entries (
        run_id bytea, position integer, stored_at timestamptz NOT NULL DEFAULT now(), entry bytea NOT NULL,
        PRIMARY KEY (run_id, position)
    );
    CREATE TABLE truestop_schema (version integer NOT NULL);
    INSERT INTO truestop_schema VALUES ({SCHEMA_VERSION})"""
_TABLES = """
    SELECT relname::text, oid::bigint FROM pg_class
    WHERE relname IN ('truestop_entries', 'truestop_schema') AND pg_table_is_visible(oid)"""
_SET = """
    SELECT set_config(name, value, false)
    FROM unnest(%s::text[], %s::text[]) AS wanted (name, value) JOIN pg_settings USING (name)"""
_VERSION = "SELECT to_jsonb(truestop_schema) -> 'version' FROM truestop_schema"
_MAKE_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)
_LOCK = "SELECT pg_try_advisory_lock(%s::bigint) WHERE pg_backend_pid() = %s"
_UNLOCK = "SELECT pg_advisory_unlock(%s::bigint)"
_APPEND = """
    INSERT INTO truestop_entries (run_id, position, entry)
    SELECT run_id, position, entry
    FROM unnest(%b::bytea[], %b::integer[], %b::integer[], %b::bytea[]) AS new (run_id, expected, position, entry)
    WHERE expected = (SELECT coalesce(max(old.position) + 1, 0) FROM truestop_entries old WHERE old.run_id = new.run_id)
    RETURNING run_id"""
_READ = "SELECT position, entry FROM truestop_entries WHERE run_id = %s AND position >= %s ORDER BY position"
_ERASE = "DELETE FROM truestop_entries WHERE run_id = %s"
_TAILS = """
    SELECT run_id, position, entry, extract(epoch FROM stored_at)::float8 FROM (
        SELECT run_id AS id, max(position) AS last FROM truestop_entries
        WHERE run_id >= %s AND run_id < %s GROUP BY run_id ORDER BY run_id LIMIT %s
    ) AS runs, LATERAL (SELECT * FROM truestop_entries WHERE run_id = id AND position = last LIMIT 1) AS tail
    ORDER BY run_id"""
_READ_MANY = """
    SELECT run_id, position, entry FROM truestop_entries WHERE run_id = ANY(%b::bytea[]) ORDER BY run_id, position"""

# Every release reads and writes a store with these indexes as one without, so they need no new schema version.
_IS_AN_ENDING = """position('"ended"'::bytea IN substring(entry FOR 20)) > 0"""
_OUTCOME = """substring(encode(substring(entry FOR 100), 'escape') FROM '"outcome": ?"([a-z_]+)"')"""
_LACKS_INDEXES = "SELECT 1 WHERE to_regclass('truestop_endings') IS NULL"
_INDEXES = f"""
    CREATE INDEX IF NOT EXISTS truestop_entries_by_time ON truestop_entries (stored_at, run_id, position);
    CREATE INDEX IF NOT EXISTS truestop_endings ON truestop_entries (({_OUTCOME}), stored_at, run_id, position)
    WHERE {_IS_AN_ENDING}"""
_HAS_THE_OUTCOME = f"AND {_IS_AN_ENDING} AND {_OUTCOME} = %s"
# Each step jumps to the next id, past all of a run's entries.
_IDS = f"""
    WITH RECURSIVE ids (id) AS (
        (SELECT run_id FROM truestop_entries WHERE run_id >= %s AND run_id < %s ORDER BY run_id LIMIT 1)
        UNION ALL
        SELECT (SELECT run_id FROM truestop_entries WHERE run_id > id AND run_id < %s ORDER BY run_id LIMIT 1)
        FROM ids WHERE id IS NOT NULL
    )
    SELECT id FROM ids WHERE id IS NOT NULL LIMIT {FEW_RUNS + 1}"""
_AMONG_FEW = """
    FROM unnest(%b::bytea[]) AS ids (id),
    LATERAL (SELECT * FROM truestop_entries WHERE run_id = id ORDER BY position DESC LIMIT 1) AS last WHERE true"""
# Adding nothing to the id keeps the server from choosing the primary key, and then sorting every run.
_AMONG_MANY = """
    FROM truestop_entries AS last WHERE (run_id || ''::bytea) >= %s AND (run_id || ''::bytea) < %s
    AND NOT EXISTS (SELECT FROM truestop_entries WHERE run_id = last.run_id AND position > last.position OFFSET 0)"""
_FIND = """
    SELECT run_id, position, entry, extract(epoch FROM stored_at)::float8 {runs} {condition}
    ORDER BY stored_at DESC, run_id DESC LIMIT %s"""

_QUERY_CANCELED = "57014"
_SLOW_ADVICE = "The server was slow, or another session kept the table locked. Try again, or raise timeout."
_ADVICE = {
    "53100": "Make room on the server's disk. What was committed is safe.",
    "53200": "Run fewer at once, or raise the server's max_locks_per_transaction.",
    "42501": "The role must be allowed to use truestop_entries and truestop_schema, and at first to create them.",
}


class PostgresStore(ThreadedStore):
    """Keeps runs in the tables `truestop_entries` and `truestop_schema`, which the first run creates.

    It needs the `postgres` extra, and a session of its own: no pooler in transaction mode.

    Args:
        dsn: A URL or `key=value` pairs, as libpq takes them. The `PG*` variables fill in the rest.
        timeout: The seconds to wait for a connection or a statement.
    """

    def __init__(self, dsn: str = "", *, timeout: float = 30.0) -> None:
        self._parameters = _parsed(dsn)
        super().__init__(frozenset(self._parameters.items()), timeout)

    def _database(self) -> Database:
        return _Postgres(repr(self), self._parameters, self.timeout)

    def __repr__(self) -> str:
        shown = [f"{key}={self._parameters[key]}" for key in ("host", "port", "dbname") if self._parameters.get(key)]
        return f"PostgresStore({' '.join(shown)!r})"


def _parsed(dsn: str) -> dict[str, Any]:
    try:
        import psycopg
    except ImportError:
        raise ConfigurationError("PostgresStore needs psycopg. Install truestop with its `postgres` extra.") from None
    with suppress(psycopg.Error, ValueError, TypeError):  # libpq's own message quotes the text, password and all.
        # SQLAlchemy's URLs name a driver: postgresql+psycopg://
        url = re.sub(r"(?i)^\s*postgres(ql)?(\+\w+)?://", "postgresql://", dsn).strip()
        found: dict[str, Any] = psycopg.conninfo.conninfo_to_dict(url)
        # With a bare @ or / in a password, libpq takes the rest of it for the host, the port or the database.
        names = f"{found.get('host')}{found.get('dbname')}" if url.startswith("postgresql://") else ""
        if "@" not in names and re.fullmatch(r"[\d,]*", found.get("port", "")):
            return found
    raise ConfigurationError(
        "PostgresStore takes postgresql://user:password@host:port/database, or key=value pairs. "
        "In a URL's password, write @ as %40, / as %2F, % as %25 and a space as %20."
    )


class _Postgres(Database):
    def __init__(self, name: str, parameters: dict[str, Any], timeout: float) -> None:
        super().__init__(name)
        self._parameters = parameters
        self._timeout = timeout
        self._session: Session | None = None
        self._backend: int | None = None
        self._table: int | None = None
        self._locks: dict[bytes, int] = {}
        self._has_seen_to_indexes = False

    def lock(self, run_id: bytes) -> bool:
        self._create_if_missing()
        number = lock_number(b"%r %s" % (self._table, run_id))  # Stores in two schemas share the server's locks.
        rows = self._rows(_LOCK, number, self._backend)
        if not rows:  # A pooler's mode can be changed while its clients are connected.
            self.close()
            raise OutageError(SHARED_SESSION_ADVICE)
        [(is_locked,)] = rows
        if is_locked:
            self._locks[run_id] = number
        return bool(is_locked)

    def unlock(self, run_id: bytes) -> None:
        self.lost.discard(run_id)
        number = self._locks.pop(run_id, None)
        if number is None:
            return
        try:
            self._rows(_UNLOCK, number)
        except Exception:
            self.close()  # The end of the session frees the lock.
            raise

    def append(self, appends: Sequence[Append]) -> set[bytes]:
        from psycopg.errors import DeadlockDetected, UniqueViolation

        self._create_if_missing()
        rows = [
            (append.run_id, append.position, position, entry)
            for append in appends
            for position, entry in enumerate(append.entries, append.position)
        ]
        columns = [list(column) for column in zip(*rows, strict=True)]
        while True:
            with suppress(UniqueViolation, DeadlockDetected):  # Another writer won a run. The next try sees its rows.
                return {run_id for (run_id,) in self._rows(_APPEND, *columns)}

    def read(self, run_id: bytes, first: int) -> list[tuple[int, bytes]]:
        return self._rows(_READ, run_id, first) if self._exists() else []

    def find(self, search: Search) -> list[Tail]:
        if not self._exists():
            return []
        runs = _AMONG_MANY
        values: list[object] = [search.prefix, search.end]
        if search.prefix:
            ids = [run_id for (run_id,) in self._rows(_IDS, search.prefix, search.end, search.end)]
            if len(ids) <= FEW_RUNS:
                runs = _AMONG_FEW
                values = [ids]
        if search.outcome:
            values.append(search.outcome)
        query = _FIND.format(runs=runs, condition=_HAS_THE_OUTCOME if search.outcome else "")
        return [Tail(*row) for row in self._rows(query, *values, search.limit)]

    def tails(self, first: bytes, end: bytes, limit: int) -> list[Tail]:
        return [Tail(*row) for row in self._rows(_TAILS, first, end, limit)] if self._exists() else []

    def read_many(self, run_ids: Sequence[bytes]) -> list[tuple[bytes, int, bytes]]:
        return self._rows(_READ_MANY, list(run_ids)) if self._exists() else []

    def erase(self, run_id: bytes) -> None:
        if run_id in self.lost:
            raise StoreError(f"The connection to {self.name} broke, so nothing was deleted. Try again.")
        if self._exists():
            self._rows(_ERASE, run_id)

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._session = None
        self._table = None
        self.lost.update(self._locks)
        self._locks.clear()

    def abandon(self) -> None:
        if self._session:
            self._session.abandon()

    def explain(self, error: Exception) -> str:
        if self._session is None:
            return f"{first_line(error)}. Check the server. What was committed is safe."
        advice = _ADVICE.get(getattr(error, "sqlstate", ""), "")
        return f"{first_line(error)}. {advice}".strip()

    def _rows(self, query: str, *values: object) -> list[Any]:
        session = self._session or self._connect()
        try:
            return session.rows(query, *values)
        except Exception as error:
            if session.is_closed:
                self.close()
            if getattr(error, "sqlstate", None) == _QUERY_CANCELED:
                raise OutageError(f"{first_line(error)}. {_SLOW_ADVICE}") from None
            raise

    def _connect(self) -> Session:
        session = Session(self._parameters, self._timeout)
        try:
            self._backend = own_backend(session)  # First, so that no setting of ours reaches a pooler's other clients.
            settings = _settings(self._timeout)
            session.rows(_SET, list(settings), list(settings.values()))
            session.rows(_MAKE_DURABLE)
        except Exception:
            session.close()
            raise
        self._session = session
        return session

    def _exists(self) -> bool:
        """Return True if the schema is there. This only reads, so tables that are not ours stay as they are."""
        if self._table is not None:
            return True
        tables = dict(self._rows(_TABLES))
        if not tables:
            return False
        versions = self._rows(_VERSION) if "truestop_schema" in tables else []
        if len(versions) == 1 and isinstance(versions[0][0], int):
            self.check_version(versions[0][0])
            self._table = tables.get("truestop_entries")
        if self._table is None:
            raise StoreError(
                f"In {self.name}, {' and '.join(sorted(tables))} is not what truestop makes. It was left as it is. "
                "Use another database, or another schema with options=-csearch_path=NAME."
            )
        return True

    def _create_if_missing(self) -> None:
        from psycopg.errors import DuplicateTable, InsufficientPrivilege, UniqueViolation

        if not self._exists():
            with suppress(DuplicateTable, UniqueViolation):  # Another process was quicker.
                self._rows(_CREATE)  # Statements that are sent together are one transaction.
            self._exists()
        if not self._has_seen_to_indexes and self._rows(_LACKS_INDEXES):
            # Only the table's owner may, and a large table may take too long. Without them, `find` is only slower.
            with suppress(DuplicateTable, UniqueViolation, InsufficientPrivilege, OutageError):
                self._rows(_INDEXES)
        self._has_seen_to_indexes = True


def _settings(timeout: float) -> dict[str, str]:
    """Return the server's settings for a store's session."""
    # The server gives up a little before the client, since a statement that it ends leaves the claims in place.
    head_start = min(timeout / 4, 1)
    return {
        **{f"tcp_{name}": str(value) for name, value in KEEPALIVES.items()},
        "tcp_user_timeout": "25000",  # Keepalives do not run while sent data waits to be acknowledged.
        "statement_timeout": str(math.ceil((timeout - head_start) * 1000)),
        "idle_session_timeout": "0",  # The session is idle for as long as a model or a tool takes.
        "default_transaction_isolation": "read committed",
    }
