"""What the guard has caught. It holds counts alone."""

import threading
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from truestop.react.journal.entries import RecoveryKind

_FAULTS = {
    RecoveryKind.TRUNCATED_CALL: "cut call",
    RecoveryKind.PIECE: "cut call",
    RecoveryKind.CONTINUATION: "cut text",
    RecoveryKind.RETRY: "broken reply",
    RecoveryKind.NUDGE: "false stop",
}

_counting = threading.RLock()


@dataclass(slots=True)
class Tally:
    """Counts since the start. Printing it gives a summary.

    Attributes:
        guarded: The requests that offered tools, or whose reply had a call.
        passed_through: All others.
        caught: How often each fault was found: `cut call`, `cut text`, `broken reply`, `false stop`, `mended call`.
        follow_ups: The requests that the guard made of its own.
        unrecovered: The guarded requests that ended in an error, or with their text still cut or stalled.
        unguarded: The chat requests that passed through because they could not be guarded.
    """

    guarded: int = 0
    passed_through: int = 0
    caught: Counter[str] = field(default_factory=Counter)
    follow_ups: int = 0
    unrecovered: int = 0
    unguarded: int = 0

    def __str__(self) -> str:
        counts = [f"{fault} × {count:,}" for fault, count in self.caught.most_common()]
        caught = ", ".join(counts) or "nothing"
        requests = f"Requests: {self.guarded:,} guarded, {self.passed_through:,} passed through."
        if self.unguarded:
            requests += f" Chat requests among those that could not be guarded: {self.unguarded:,}."
        return (
            f"{requests}\nCaught: {caught}.\n"
            f"Follow-ups: {self.follow_ups:,}. Ended in an error, cut or stalled all the same: {self.unrecovered:,}."
        )


def count(tally: Tally, caught: Iterable[str] = (), **more: int) -> None:
    """Add these faults, and this much to each named count. Any thread may call it."""
    with _counting:
        for fault in caught:
            tally.caught[fault] += 1
        for name, number in more.items():
            setattr(tally, name, getattr(tally, name) + number)


def fault_behind(kind: RecoveryKind) -> str:
    """Return the name under which a recovery's fault is counted. A kind with no name here goes by its own."""
    return _FAULTS.get(kind, kind.value.replace("_", " "))
