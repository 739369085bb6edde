"""What the policy can decide on. The turn carries out the first four. The other three end it, and are its result."""

from collections.abc import Mapping
from dataclasses import field
from typing import TypeAlias

from truestop.core.cut_arguments import OpenString
from truestop.core.errors import ModelError
from truestop.core.light_classes import dataclass
from truestop.react.journal.entries import Entry, Outcome
from truestop.tools.tool import Tool


@dataclass(frozen=True, slots=True)
class Ask:
    """Send the conversation to the model.

    Attributes:
        prefill: The model that is to go on from the very next token of its cut reply, if any.
        place: Where the cut call is to go on by quote, if it is.
    """

    prefill: str = ""
    place: OpenString | None = None


@dataclass(frozen=True, slots=True, init=False)
class Record:
    """Add these entries to the journal."""

    entries: tuple[Entry, ...]

    def __init__(self, *entries: Entry) -> None:
        object.__setattr__(self, "entries", entries)


@dataclass(frozen=True, slots=True)
class JudgeWording:
    """Ask the detector whether the answer only announces work."""


@dataclass(frozen=True, slots=True)
class Summarise:
    """Ask the model for a summary of its steps before the position `end`, for the reason `why`."""

    end: int
    why: str


class EndOfTurn:
    """What a turn came to."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class RunTools(EndOfTurn):
    """Settle the reply's whole calls.

    Attributes:
        tools: Those that the reply's request offered, by name.
    """

    tools: Mapping[str, Tool] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Check(EndOfTurn):
    """Put the answer to `output=` and `verify`. If they accept it, the run ends with this outcome.

    Attributes:
        value: The answer's text as the `output=` type.
        problem: Why the text is no such value, if it is not.
    """

    outcome: Outcome
    cause: str
    value: object = None
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Stop(EndOfTurn):
    """End the run.

    Attributes:
        error: What the latest request raised, if anything.
    """

    outcome: Outcome
    cause: str
    error: ModelError | None = None


Action: TypeAlias = Ask | Record | JudgeWording | Summarise | EndOfTurn
