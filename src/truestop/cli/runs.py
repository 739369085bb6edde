"""`truestop runs`, and finding the store that a command line names."""

import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from truestop.bridge import block_on
from truestop.cli.filters import add_filters, selection_in
from truestop.cli.terminal import Exit, show, show_json, table, totals
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.stores import PostgresStore, SqliteStore, StoredRun
from truestop.stores.selection import Selection, outcome_of
from truestop.stores.worker import ThreadedStore

STORE_HELP = "a SQLite file, or a postgresql:// URL"

_USUAL_LIMIT = 20
_SQLITE_HEADER = b"SQLite format 3\0"
_DSN = re.compile(r"\s*(postgres(ql)?(\+\w+)?://|(host|hostaddr|port|dbname|user|password|service)\s*=)", re.IGNORECASE)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("store", help=STORE_HELP)
    add_filters(parser)
    how_many = parser.add_mutually_exclusive_group()
    how_many.add_argument("--limit", type=int, metavar="N", help=f"list the newest N; {_USUAL_LIMIT} by default")
    how_many.add_argument("--all", action="store_true", help="list them all, as --json does by default")


def run(options: Namespace) -> Exit:
    """List the newest runs in a store, and count how they all ended."""
    limit = options.limit
    if limit is None and not (options.all or options.json):
        limit = _USUAL_LIMIT
    if limit is not None and limit < 0:
        raise ConfigurationError(f"--limit takes a number from 0, not {limit}.")
    selection = selection_in(options)
    runs, outcomes = block_on(_newest(existing_store(options.store), selection, limit), is_private=True)
    if options.json:
        show_json({"runs": [_report(stored) for stored in runs], "total": outcomes.total(), "outcomes": outcomes})
    elif not outcomes:
        show("The store has no runs." if selection == Selection() else "No run matches.")
    else:
        _show_table(runs, outcomes.total())
        show(totals(outcomes))
    return Exit.OK


def is_store(place: str) -> bool:
    """Return True if this names a PostgreSQL database, as a URL or as `key=value` pairs, or a SQLite file."""
    if _DSN.match(place):
        return True
    path = Path(place).expanduser()
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


def store_at(place: str) -> ThreadedStore:
    """Return the store at a PostgreSQL address, or else at a SQLite path."""
    if _DSN.match(place):
        return PostgresStore(place)
    return SqliteStore(place)


def existing_store(place: str) -> ThreadedStore:
    """Return the store, or raise if its file is missing. A mistyped path must not look like an empty store."""
    store = store_at(place)
    if isinstance(store, SqliteStore) and not store.path.exists():
        raise ConfigurationError(f"There is no store at {store.path}.")
    return store


async def _newest(
    store: ThreadedStore, selection: Selection, limit: int | None
) -> tuple[list[StoredRun], Counter[str]]:
    """Return the newest of the selected runs, the oldest of them first, and how all of the selected ones ended."""
    newest: list[StoredRun] = []
    outcomes = Counter[str]()
    async for page in selection.pages_in(store):
        outcomes.update(outcome_of(stored).upper() for stored in page)
        newest += page
        if limit is not None:
            newest = sorted(newest, key=_age, reverse=True)[:limit]
    return sorted(newest, key=_age), outcomes


def _age(stored: StoredRun) -> tuple[float, str]:
    return stored.updated.timestamp(), stored.run_id


def _show_table(runs: list[StoredRun], total: int) -> None:
    if not runs:
        return
    rows: list[list[object]] = [["RUN", "OUTCOME", "UPDATED", "CAUSE"]]
    for stored in runs:
        local_time = f"{stored.updated.astimezone():%Y-%m-%d %H:%M:%S}"
        rows.append([stored.run_id, outcome_of(stored).upper(), local_time, stored.cause])
    show("\n".join(table(rows)), end="\n\n")
    if len(runs) < total:
        show(f"These are the newest {len(runs):,}. For more, use --limit N or --all.", "dim")


def _report(stored: StoredRun) -> Json:
    return {
        "run_id": stored.run_id,
        "outcome": outcome_of(stored).upper(),
        "cause": stored.cause,
        "entries": stored.entries,
        "updated": stored.updated.isoformat(timespec="seconds"),
    }
