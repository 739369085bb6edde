"""Locks on bytes of a file, which the system frees when their process dies.

Each belongs to one opening of the file. A classic POSIX lock belongs to the process, which loses it when any of its
threads closes any handle to that file. The two kinds keep each other out.
"""

import errno
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from truestop.core.errors import StoreError
from truestop.stores.database import lock_number

PRIVATE = 0o600

Mode: TypeAlias = Literal["exclusive", "shared", "unlocked"]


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
