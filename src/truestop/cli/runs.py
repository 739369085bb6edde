"""`truestop runs`, and finding the store that a command line names."""

import re
from argparse import ArgumentParser, Namespace

from truestop.cli.terminal import Exit, show, show_json, table
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.stores import PostgresStore, SqliteStore, Store, StoredRun

STORE_HELP = "a SQLite file, or a postgresql:// URL"

_DSN = re.compile(r"\s*(postgres(ql)?(\+\w+)?://|(host|hostaddr|port|dbname|user|password|service)\s*=)", re.IGNORECASE)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("store", help=STORE_HELP)


def run(options: Namespace) -> Exit:
    """List the runs in a store, with how each ended."""
    runs = existing_store(options.store).list_sync()
    if options.json:
        show_json({"runs": [_report(stored) for stored in runs]})
    elif runs:
        _show_table(runs)
    else:
        show("The store has no runs.")
    return Exit.OK


def is_dsn(place: str) -> bool:
    """Return True if this names a PostgreSQL database, as a URL or as `key=value` pairs."""
    return bool(_DSN.match(place))


def store_at(place: str) -> Store:
    """Return the store at a PostgreSQL address, or else at a SQLite path."""
    if is_dsn(place):
        return PostgresStore(place)
    return SqliteStore(place)


def existing_store(place: str) -> Store:
    """Return the store, or raise if its file is missing. A mistyped path must not look like an empty store."""
    store = store_at(place)
    if isinstance(store, SqliteStore) and not store.path.exists():
        raise ConfigurationError(f"There is no store at {store.path}.")
    return store


def _show_table(runs: list[StoredRun]) -> None:
    rows: list[list[object]] = [["RUN", "OUTCOME", "UPDATED", "CAUSE"]]
    for stored in runs:
        local_time = f"{stored.updated.astimezone():%Y-%m-%d %H:%M:%S}"
        rows.append([stored.run_id, _outcome_name(stored), local_time, stored.cause])
    show("\n".join(table(rows)))


def _report(stored: StoredRun) -> Json:
    return {
        "run_id": stored.run_id,
        "outcome": _outcome_name(stored),
        "cause": stored.cause,
        "entries": stored.entries,
        "updated": stored.updated.isoformat(timespec="seconds"),
    }


def _outcome_name(stored: StoredRun) -> str:
    if stored.outcome is None:
        return "UNFINISHED"
    return stored.outcome.name
