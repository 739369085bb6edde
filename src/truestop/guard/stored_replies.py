"""Letting a client go on from a reply that the server has stored otherwise than the client got it.

A stream must keep its first id, though the reply that counts is the last follow-up's. No worker remembers that. The
client carries a note of it in the id of a call, which it sends back with the call's result. A reply may have no call,
so the note is also left in a file, which all workers that share the folder find.
"""

import json
import os
import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from truestop.core.json_objects import objects
from truestop.core.parts import Json
from truestop.protocols.relay import Relay, Stored
from truestop.react import notices

_MARK = "__truestop_"
_NOTED_ID = re.compile(rf"(?P<call_id>[^\s]*?){_MARK}(?P<note>[\w-]*)")
_ID_FIELDS = ("call_id", "tool_use_id", "tool_call_id", "id")
_KEPT_SECONDS = 30 * 24 * 3600  # As long as OpenAI keeps a reply.
_FILES_PER_SWEEP = 256


def with_note(call_id: str, stored: Stored) -> str:
    """Return the id that carries the note."""
    return call_id + _MARK + _note_of(stored)


def leave_note(server: str, reply_id: str, stored: Stored) -> None:
    """Leave the note for the reply that the client knows by this id. Raise `OSError` if it cannot be written."""
    path = _path_for(server, reply_id)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_text(_note_of(stored), encoding="ascii")
    if int(path.name, 16) % _FILES_PER_SWEEP == 0:
        _remove_old_files(path.parent)


def redirected(server: str, relay: Relay, content: bytes) -> Relay | None:
    """Return the request without any note, and going on from the reply that counts, or None if it is both already."""
    notes: list[str] = []
    if _MARK.encode() in content:
        relay = type(relay)(_without_notes(relay.body, notes), relay.target)
    stored = None
    if relay.previous_id:
        stored = _read(notes[-1] if notes else _note_left_for(server, relay.previous_id))
    if stored:
        return type(relay)(relay.going_on_from(stored, notices.NOT_RUN), relay.target)
    return relay if notes else None


def _note_of(stored: Stored) -> str:
    return urlsafe_b64encode(json.dumps(stored, separators=(",", ":")).encode()).decode().rstrip("=")


def _read(note: str) -> Stored | None:
    """Return what the note says, or None if it is missing or a client has shortened it."""
    with suppress(ValueError, RecursionError):
        match json.loads(urlsafe_b64decode(note + "==")):
            case [str(reply_id), dict(withheld)]:
                return Stored(reply_id, withheld)
    return None


def _without_notes(body: Json, notes: list[str]) -> Json:
    """Move each note from the ids in the body's messages to `notes`, and return that same body."""
    for messages in (body.get("input"), body.get("messages")):
        for message in objects(messages):
            for holder in (message, *objects(message.get("content")), *objects(message.get("tool_calls"))):
                _take_notes(holder, notes)
    return body


def _take_notes(holder: Json, notes: list[str]) -> None:
    for name in _ID_FIELDS:
        noted = _NOTED_ID.fullmatch(str(holder.get(name)))
        if noted:
            holder[name] = noted["call_id"]
            notes.append(noted["note"])


def _note_left_for(server: str, reply_id: str) -> str:
    try:
        return _path_for(server, reply_id).read_text(encoding="ascii")
    except (OSError, ValueError):
        return ""


def _path_for(server: str, reply_id: str) -> Path:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (it never raises)
    return Path(cache, "truestop", "replies", sha256(ascii((server, reply_id)).encode()).hexdigest())


def _remove_old_files(folder: Path) -> None:
    oldest = time.time() - _KEPT_SECONDS
    for path in folder.iterdir():
        with suppress(FileNotFoundError):  # Another worker was quicker.
            if path.stat().st_mtime < oldest:
                path.unlink()
