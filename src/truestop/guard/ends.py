"""The two ends of the guard."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

Headers: TypeAlias = list[tuple[bytes, bytes]]

# These speak of one connection, so they never cross a proxy.
_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer transfer-encoding "
    b"upgrade".split()
)


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A request for the upstream. `target` is the path and the query, as they go on the wire."""

    method: str
    target: bytes = field(repr=False)
    headers: Headers = field(repr=False)
    content: bytes = field(repr=False)

    @property
    def path(self) -> str:
        return self.target.partition(b"?")[0].decode("latin-1")


def end_to_end(headers: Iterable[tuple[bytes, bytes]], *also_dropped: bytes) -> Headers:
    """The headers that may cross a proxy, with their names in lower case."""
    lowered = [(name.lower(), value) for name, value in headers]
    named = {word.strip() for name, value in lowered if name == b"connection" for word in value.lower().split(b",")}
    dropped = _HOP_BY_HOP.union(named, also_dropped)
    return [(name, value) for name, value in lowered if name not in dropped]
