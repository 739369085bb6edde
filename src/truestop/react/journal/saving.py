"""Journals as text: one entry at a time for a store, and a whole one under a format name and a version."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, cast, get_args

from truestop.core.errors import SavedRunError
from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.core.serial import as_data, from_data, stored_json
from truestop.prompts.stored_messages import check_version, checked_history, damaged, open_document
from truestop.react.journal import format_2
from truestop.react.journal.entries import VERSION, Ended, Entry, Finished, Inner, Opened
from truestop.react.journal.outputs import SavedValue
from truestop.react.journal.state import RunState

_FORMAT = "truestop.run"
_ENTRY_TYPES = {kind.__dataclass_fields__["type"].default: kind for kind in get_args(Entry)}


def encode(entry: Entry) -> str:
    return json_bytes(_as_data(entry)).decode()


def are_the_same_fact(one: Entry, other: Entry) -> bool:
    """Return True if the entries differ only in their time, or in an output that its owner has changed since."""
    if one is other:
        return True
    if isinstance(one, Inner) and isinstance(other, Inner):
        return one.call_id == other.call_id and are_the_same_fact(one.entry, other.entry)
    if not isinstance(one, (Finished, Ended)) and one == other:  # That is quicker, but an output may not compare.
        return True
    ignored = {"at": None, "output": None}
    return bool(as_data(one, compact=True) | ignored == as_data(other, compact=True) | ignored)


def is_text_of(entry: Entry, text: str) -> bool:
    """Return True if the text at the entry's position is still that entry, as its kind and its time tell."""
    with suppress(ValueError):
        stored = _decode(stored_json(text))
        return stored.at == entry.at and stored.type == entry.type
    return False


def as_saved(ending: Ended) -> Ended:
    """Return the ending as it would be after a save and a load."""
    return cast(Ended, _decode(stored_json(encode(ending))))


def dump(journal: Iterable[Entry]) -> str:
    """Return the journal as JSON, with one entry on each line."""
    lines = ",\n".join(map(encode, journal))
    return f'{{"format": "{_FORMAT}", "version": {VERSION}, "journal": [\n{lines}\n]}}'


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Keep the garbage collector from walking a run again and again while it is being built. None of it is garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def load(saved: str | bytes) -> RunState:
    """Open a saved run of any format, or raise `SavedRunError`."""
    document = open_document(saved, _FORMAT, VERSION, noun="run", maker="to_json()")
    if document["version"] == 1:
        from truestop.react.journal.format_1 import migrated

        return _checked(lambda: migrated(document.get("run")))
    return _checked(lambda: RunState.of(_entries_in(_used_up(document.pop("journal", None)))))


def load_entries(texts: Iterable[str], earlier: RunState | None = None) -> RunState:
    """Open a run from the entries that a store holds, or add them to `earlier`. Raise `SavedRunError` for damage."""
    if earlier is None:
        return _checked(lambda: RunState.of(_entries_in(map(stored_json, texts))))
    known = len(earlier.conversation.messages)
    with _damage_reported():
        for entry in _entries_in(map(stored_json, texts), earlier.entries[-1]):
            earlier.apply(entry)
        checked_history([*earlier.conversation.messages[known:], *earlier.inbox])
    return earlier


def _as_data(entry: Entry) -> Json:
    if isinstance(entry, Inner):
        return {"type": entry.type, "at": entry.at, "call_id": entry.call_id, "entry": _as_data(entry.entry)}
    data: Json = {"type": entry.type, "at": entry.at}
    if isinstance(entry, (Finished, Ended)) and entry.output is not None:
        saved = SavedValue.of(entry.output)
        data |= {"output": saved.data, "digest": saved.digest}
        entry = replace(entry, output=None)
    return data | dict(as_data(entry, compact=True))


def _used_up(journal: Any) -> Iterator[Any]:
    """Yield each entry's data and let go of it, so that the run is never in memory twice."""
    if not isinstance(journal, list):
        raise ValueError("it has no list of entries")
    journal.reverse()
    while journal:
        yield journal.pop()


def _entries_in(journal: Iterable[Any], previous: Entry | None = None) -> Iterator[Entry]:
    """Yield each entry in today's form. A stored run that began in format 2 has entries of both formats."""
    for data in journal:
        entry = _decode(data)
        if "at" not in data:
            entry = format_2.migrated(entry, previous)
        yield entry
        previous = entry


def _decode(data: Any) -> Entry:
    try:
        kind = _ENTRY_TYPES[data["type"]]
    except (TypeError, KeyError):
        raise ValueError("an entry has no known type") from None
    if kind is Opened:
        check_version(data.get("version"), VERSION, "run")
    if kind is Inner:
        at = from_data(float | None, data.get("at"))
        return Inner(from_data(str, data.get("call_id")), _decode(data.get("entry")), at=at)
    if kind in (Finished, Ended) and (data.get("output") is not None or "digest" in data):
        data = dict(data)
        data["output"] = SavedValue(data.get("output"), from_data(str | None, data.pop("digest", None)))
    entry: Entry = from_data(kind, data)
    return entry


def _checked(fold: Callable[[], RunState]) -> RunState:
    """Return the folded state, with any fault on the way raised as damage."""
    with _damage_reported():
        state = fold()
        checked_history([*state.conversation.messages, *state.inbox])
        if not state.said:
            raise ValueError("it has no messages")
    return state


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except SavedRunError:
        raise
    except (ValueError, RecursionError) as error:
        raise damaged("run", error) from None
    except LookupError:
        raise damaged("run", "an entry refers to a call or a message that is not there") from None
