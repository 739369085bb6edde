"""Opening a SQLite file for one call, under locks that the rest of the process cannot drop.

SQLite's own locks on POSIX belong to the process, which loses them when any thread closes any handle to the file, as
a tool that searches the folder does. Another process would then take the journal of a live transaction for a dead
one's, and roll it back. So SQLite's locking is off here, and the bytes that it would lock get locks that belong to one
opening of the file. The system frees those when their process dies. The two kinds keep each other out, so other
programs that use SQLite respect ours, as they would a writer of their own kind.
"""

import errno
import os
import sqlite3
import struct
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeAlias

from truestop.core.errors import StoreError
from truestop.stores.database import OutageError, lock_number

PRIVATE = 0o600

# SQLite's file format sets these bytes aside for locks.
_PENDING = 0x4000_0000
_RESERVED = _PENDING + 1
_SHARED = _PENDING + 2
_SHARED_LENGTH = 510
# Whoever is next holds this byte, so that a busy process cannot take the file again and again.
_NEXT_IN_LINE = _PENDING - 1

_LONGEST_PAUSE = 0.005

LOCKED_ADVICE = "Another program kept the file locked. End its transaction, or raise timeout."
_WAL_ADVICE = (
    "Another program kept the file locked, and has it open in WAL mode, as truestop 0.2 does. "
    "Stop that program or upgrade it, and try again."
)

Mode: TypeAlias = Literal["exclusive", "shared", "unlocked"]

# Descriptors that did not get their lock, by file and mode. Its holder may be the user's own SQLite connection in this
# process, which would lose it if one were closed. So each waits here for the next call.
_spares: defaultdict[tuple[int, int, Mode], list[int]] = defaultdict(list)


@contextmanager
def connected(path: Path, timeout: float, *, is_writing: bool) -> Iterator[sqlite3.Connection]:
    """Yield a connection to a file that exists. What it has not committed by the end is rolled back.

    Raises:
        OutageError: The file stayed locked for `timeout` seconds.
    """
    if sys.platform == "win32":  # There, SQLite's own locks belong to its handle.
        with closing(_connect(path, "mode=rw", timeout)) as connection:
            yield connection
        return
    # A reader that may write does so if it finds the journal of a crash, so it needs the file to itself too.
    mode: Mode = "shared"
    if is_writing or _is_writable(path):
        mode = "exclusive"
    with _locked(path, mode, timeout) as descriptor:
        is_in_wal_mode = _is_in_wal_mode(descriptor)
        has_log = beside(path, "-wal").exists()
        if mode == "exclusive":
            access = "mode=rw"
        elif is_in_wal_mode and not has_log:
            access = "immutable=1"  # Or SQLite would try to create the log.
        else:
            access = "mode=ro"
        with closing(_connect(path, f"vfs=unix-none&{access}", timeout)) as connection:
            if is_in_wal_mode or has_log:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # Only so can it use a log without its locks.
            yield connection


def create(path: Path) -> None:
    """Make an empty, private file, unless there is one. SQLite gives its journal the same permissions."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):  # Another process was quicker.
            path.touch(PRIVATE, exist_ok=False)


def beside(path: Path, suffix: str) -> Path:
    """Return the path of another of the store's files."""
    return path.with_name(path.name + suffix)


class ClaimFile:
    """An empty file, in which each claim is a lock on one byte. One descriptor holds any number of them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def lock(self, run_id: bytes) -> bool:
        """Claim the run, or return False if another worker has it."""
        if self._descriptor is None:
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, PRIVATE)
        return try_lock(self._descriptor, "exclusive", lock_number(run_id))

    def unlock(self, run_id: bytes) -> None:
        if self._descriptor is not None:
            with suppress(OSError):
                try_lock(self._descriptor, "unlocked", lock_number(run_id))

    def close(self) -> None:
        """Close the descriptor. After a fork, the locks stay with the process that still has it open."""
        if self._descriptor is not None:
            with suppress(OSError):
                os.close(self._descriptor)
        self._descriptor = None


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _connect(path: Path, options: str, timeout: float) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.as_uri()}?{options}", timeout=timeout, isolation_level=None, uri=True)
    connection.text_factory = bytes
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync leaves the data in the drive's cache.
    return connection


@contextmanager
def _locked(path: Path, mode: Mode, timeout: float) -> Iterator[int]:
    """Yield a descriptor that holds the file's lock."""
    descriptor = _descriptor_for(path, mode)
    try:
        _wait_for_lock(descriptor, mode, time.monotonic() + timeout)
    except OutageError:
        try_lock(descriptor, "unlocked", _NEXT_IN_LINE, _SHARED + _SHARED_LENGTH - _NEXT_IN_LINE)
        _spares_for(os.fstat(descriptor), mode).append(descriptor)
        raise
    except BaseException:
        os.close(descriptor)
        raise
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _descriptor_for(path: Path, mode: Mode) -> int:
    with suppress(IndexError):
        return _spares_for(path.stat(), mode).pop()
    if mode == "shared":
        return os.open(path, os.O_RDONLY)
    return os.open(path, os.O_RDWR)


def _spares_for(file: os.stat_result, mode: Mode) -> list[int]:
    return _spares[file.st_dev, file.st_ino, mode]


def _wait_for_lock(descriptor: int, mode: Mode, deadline: float) -> None:
    """Lock the bytes in the order that SQLite does, so that neither it nor we hold what the other needs to finish."""

    def take(start: int, length: int = 1) -> None:
        pause = 0.0002
        while not try_lock(descriptor, mode, start, length):
            if time.monotonic() >= deadline:
                raise OutageError(_WAL_ADVICE if _is_in_wal_mode(descriptor) else LOCKED_ADVICE)
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    take(_NEXT_IN_LINE)
    if mode == "exclusive":
        take(_RESERVED)
        take(_PENDING)
    take(_SHARED, _SHARED_LENGTH)
    try_lock(descriptor, "unlocked", _NEXT_IN_LINE)


def _is_in_wal_mode(descriptor: int) -> bool:
    os.lseek(descriptor, 18, os.SEEK_SET)  # The header's write version.
    return os.read(descriptor, 1) == b"\x02"


def try_lock(descriptor: int, mode: Mode, start: int, length: int = 1) -> bool:
    """Put a range of bytes in that mode, or return False at once if another lock is in the way."""
    try:
        _set_lock(descriptor, mode, start, length)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True


if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, mode: Mode, start: int, length: int) -> None:
        kinds = {"exclusive": msvcrt.LK_NBLCK, "shared": msvcrt.LK_NBRLCK, "unlocked": msvcrt.LK_UNLCK}
        os.lseek(descriptor, start, os.SEEK_SET)
        msvcrt.locking(descriptor, kinds[mode], length)

else:
    import fcntl

    # Some builds of Python lack the name F_OFD_SETLK, though the system has the command.
    _LINUX_OFD_SETLK = 37
    _MACOS_OFD_SETLK = 90

    def _set_lock(descriptor: int, mode: Mode, start: int, length: int) -> None:
        kind = {"exclusive": fcntl.F_WRLCK, "shared": fcntl.F_RDLCK, "unlocked": fcntl.F_UNLCK}[mode]
        if sys.platform in ("linux", "android"):
            fcntl.fcntl(descriptor, _LINUX_OFD_SETLK, struct.pack("hhqqi0q", kind, os.SEEK_SET, start, length, 0))
        elif sys.platform in ("darwin", "ios"):
            fcntl.fcntl(descriptor, _MACOS_OFD_SETLK, struct.pack("qqihh", start, length, 0, kind, os.SEEK_SET))
        else:
            raise StoreError(
                f"SqliteStore needs the file locks of Linux, macOS or Windows, and this is {sys.platform}. "
                "Use PostgresStore."
            )


def _close_spares() -> None:
    """Close what a child inherited. It would keep the lock that its parent takes next."""
    for descriptors in _spares.values():
        while descriptors:
            os.close(descriptors.pop())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_spares)
