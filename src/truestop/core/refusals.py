"""What a server has refused, so that later requests can do without it."""

import hashlib

from truestop.core.light_classes import dataclass


@dataclass(frozen=True, slots=True)
class Refusals:
    """What a server has been seen to refuse.

    Attributes:
        names: Those of what truestop adds on its own, and digests of schemas, files and earlier thinking.
        max_tokens: The highest output limit that truestop may choose. With 0, it may send none.
    """

    names: tuple[str, ...] = ()
    max_tokens: int | None = None

    def __or__(self, other: "Refusals") -> "Refusals":
        if not self.names and self.max_tokens is None:
            return other
        caps = [cap for cap in (self.max_tokens, other.max_tokens) if cap is not None]
        return Refusals(tuple(sorted({*self.names, *other.names})), min(caps, default=None))

    def has(self, kind: str, text: str) -> bool:
        """Return True if the thing of this kind, which is known by this text, was refused."""
        return self.has_any(kind) and name_for(kind, text) in self.names

    def has_any(self, kind: str) -> bool:
        return any(name.startswith(kind) for name in self.names)


def name_for(kind: str, text: str) -> str:
    """Return a short name for a thing that is known by this text. It is the same in every process."""
    return f"{kind} {hashlib.sha256(text.encode(errors='surrogatepass')).hexdigest()[:16]}"
