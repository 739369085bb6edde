"""What SQLite and PostgreSQL each provide to a store: blocking calls on bytes, all made from one thread."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

from truestop.core.errors import StoreError

SCHEMA_VERSION = 1
FEW_RUNS = 1000
PAST_ALL_TEXT = b"\xff"  # No text in UTF-8 has this byte.


class OutageError(Exception):
    """The database could not be reached in time. The text says what happened, and what to do."""


class Append(NamedTuple):
    run_id: bytes
    position: int
    entries: list[bytes]


class Tail(NamedTuple):
    """A run's last entry, and when it was stored, in seconds since 1970."""

    run_id: bytes
    position: int
    entry: bytes
    stored_at: float


class Search(NamedTuple):
    """The newest runs whose ids begin with `prefix`, and that ended with `outcome` if that is set."""

    prefix: bytes
    outcome: str | None
    limit: int

    @property
    def end(self) -> bytes:
        """What sorts after every id with the prefix."""
        return self.prefix + PAST_ALL_TEXT


class Database(ABC):
    """It connects when it first needs to. Only `lock` and `append` may create the schema.

    No wait lasts longer than the store's timeout. One that would raises `OutageError`.

    Attributes:
        name: The store, as errors name it. It holds no password.
        lost: The runs whose locks went with a broken connection, until they are unlocked.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.lost: set[bytes] = set()

    @abstractmethod
    def lock(self, run_id: bytes) -> bool:
        """Claim the run, or return False if another worker has it."""

    @abstractmethod
    def unlock(self, run_id: bytes) -> None:
        """Give up the claim. It is gone even if this raises."""

    @abstractmethod
    def append(self, appends: Sequence[Append]) -> set[bytes]:
        """Commit those that are at their run's end, and return their run ids. No run comes twice."""

    @abstractmethod
    def read(self, run_id: bytes, first: int) -> list[tuple[int, bytes]]:
        """Return the run's entries in order from this position on, each with its position."""

    @abstractmethod
    def find(self, search: Search) -> list[Tail]:
        """Return the tails of the runs, the newest first.

        Where up to `FEW_RUNS` have the prefix, those are sorted. Among more, an index by time soon comes upon enough.
        """

    @abstractmethod
    def tails(self, first: bytes, end: bytes, limit: int) -> list[Tail]:
        """Return the tails of the runs whose ids are from `first` up to `end`, in the order of their ids."""

    @abstractmethod
    def read_many(self, run_ids: Sequence[bytes]) -> list[tuple[bytes, int, bytes]]:
        """Return the entries of these runs in order, each with its run's id and its position."""

    @abstractmethod
    def erase(self, run_id: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def explain(self, error: Exception) -> str:
        """Return what the driver's error means, and what to do about it."""

    @abstractmethod
    def abandon(self) -> None:
        """Let go of all that a forked child inherited, and leave the parent's locks alone."""

    def check_version(self, version: int) -> None:
        if version != SCHEMA_VERSION:
            raise StoreError(
                f"{self.name} has schema version {version}, and this truestop knows only {SCHEMA_VERSION}. "
                "It was left as it is. Upgrade truestop."
            )


def lock_number(name: bytes) -> int:
    """Return a number of 62 bits, which fits a file offset and a bigint. Two names all but never share one."""
    return int.from_bytes(blake2b(name, digest_size=8).digest()) >> 2
