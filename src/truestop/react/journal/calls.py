"""What the journal says of tool calls: where each call of the latest reply stands, whether the rounds make progress,
and which calls are in doubt.
"""

import json
from collections import deque
from collections.abc import Iterable
from dataclasses import field, replace
from itertools import islice
from typing import TypeAlias

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.exact_json import json_text, map_floats
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult, copied_json, copy_of
from truestop.core.serial import as_data
from truestop.react.journal.entries import Decided, Finished, Held, Joined, Responded, Started

_ROUNDS_COMPARED = 3

_Fact: TypeAlias = tuple[str, Json | None, object]
"""A call's name and arguments, and the content of its result."""


@dataclass(slots=True)
class Pieces:
    """How far the finishing of a cut call has come.

    Attributes:
        step: That of the reply which the call is in.
        count: How many pieces have been asked for.
        latest: The reply to the latest request for one, or None while it is awaited.
        joined_step: That of the latest piece that has joined the call, or 0.
        repeats: How many in a row have added only what the call's text already had.
    """

    step: int
    count: int = 0
    latest: Responded | None = None
    joined_step: int = 0
    repeats: int = 0


@dataclass(slots=True)
class Calls:
    """The calls of one reply, by id.

    Attributes:
        position: Where the reply stands among the messages.
        starts: Each time that a call was started.
        held: The calls that paused the run, each with any edit of its arguments. They wait for a decision, whatever a
            later executor's tools would say.
        undecided: Those of them that the latest pause asks about.
        final: The result that ends the run, once a tool has given one.
        known_doubts: The calls that were in doubt when the model made these, or while they waited. They bind these
            calls even once they are settled, since the model did not know how.
        doubts_at_pause: The ids of the doubts that a person could see when the run last paused.
        decided_despite: For each decision, the ids of the doubts that its maker could see.
        decided_on: For each decision, the call as its maker saw it or edited it.
        pieces: Set once the run has begun to finish the last call, until that is whole.
    """

    by_id: dict[str, ToolCall] = field(default_factory=dict)
    position: int = 0
    results: dict[str, ToolResult] = field(default_factory=dict)
    decisions: dict[str, Decided] = field(default_factory=dict)
    starts: dict[str, list[Started]] = field(default_factory=dict)
    held: dict[str, Json | None] = field(default_factory=dict)
    undecided: set[str] = field(default_factory=set)
    final: Finished | None = None
    known_doubts: dict[str, ToolCall] = field(default_factory=dict)
    doubts_at_pause: frozenset[str] = frozenset()
    decided_despite: dict[str, frozenset[str]] = field(default_factory=dict)
    decided_on: dict[str, ToolCall] = field(default_factory=dict)
    pieces: Pieces | None = None
    _handed_over: int = 0

    def take(self, calls: Iterable[ToolCall], position: int = 0) -> None:
        """Begin with new calls. It holds copies, so that nobody who is shown a call can change what runs."""
        self.position = position
        for call in calls:
            self.by_id[call.id] = copy_of(call)

    @property
    def open(self) -> list[ToolCall]:
        """Those with no result yet, in the model's order."""
        return [call for call in self.by_id.values() if call.id not in self.results]

    @property
    def runnable(self) -> list[ToolCall]:
        """The open calls before any cut one. What follows may rest on it, as "run the tests" rests on "write it"."""
        if self.final:
            return []
        runnable = []
        for call in self.by_id.values():
            if call.truncated:
                break
            if call.id not in self.results:
                runnable.append(call)
        return runnable

    @property
    def first_cut(self) -> ToolCall | None:
        for call in self.by_id.values():
            if call.truncated:
                return call
        return None

    @property
    def has_all_results(self) -> bool:
        return len(self.results) == len(self.by_id)

    @property
    def is_finishing(self) -> bool:
        """Whether the cut call is being finished. It stays open until it is whole or given up."""
        return self.pieces is not None and not self.has_all_results

    @property
    def awaits_a_piece(self) -> bool:
        return self.pieces is not None and self.pieces.latest is None

    @property
    def joined_step(self) -> int:
        """The step of the latest piece that has joined the cut call, or 0."""
        return self.pieces.joined_step if self.pieces else 0

    @property
    def latest_piece(self) -> Responded | None:
        return self.pieces.latest if self.pieces else None

    @property
    def any_ran(self) -> bool:
        return any(self.starts.values())

    def find_open(self, call_id: str) -> ToolCall:
        if call_id not in self.by_id or call_id in self.results:
            raise ValueError(f"no open call has the id {call_id!r}")
        return self.by_id[call_id]

    def latest_start(self, call: ToolCall) -> Started | None:
        starts = self.starts.get(call.id)
        return starts[-1] if starts else None

    def start(self, started: Started) -> None:
        call = self.find_open(started.call_id)
        self.starts.setdefault(call.id, []).append(started)

    def hold(self, held: Held) -> None:
        call = self.find_open(held.call_id)
        self.held[call.id] = held.arguments
        self.undecided.add(call.id)

    def decide(self, decision: Decided) -> None:
        """Take a decision. One with no edit keeps that of an earlier decision, which its maker was shown."""
        call = self.find_open(decision.call_id)
        edit = self.held.get(call.id) if decision.arguments is None else decision.arguments
        self.decided_on[call.id] = as_recorded(call, edit)
        earlier = self.decisions.get(call.id)
        if earlier and decision.arguments is None:
            decision = replace(decision, arguments=earlier.arguments)
        elif decision.arguments is not None:
            self.held[call.id] = decision.arguments  # If it stays pending, it is shown as it will run.
        self.decisions[call.id] = decision
        self.decided_despite[call.id] = self.doubts_at_pause

    def join(self, joined: Joined, step: int) -> ToolCall:
        """Add a piece to the cut call, and return that call as it now is."""
        call = self.first_cut
        if call is None or self.pieces is None or not self.is_finishing:
            raise ValueError("it has a piece of no call")
        self.pieces.joined_step = step
        only_repeats = joined.added in call.raw_arguments
        self.pieces.repeats = self.pieces.repeats + 1 if only_repeats else 0
        call = replace(call, raw_arguments=call.raw_arguments[: joined.kept] + joined.added)
        if joined.is_whole:
            arguments = read_arguments(call.raw_arguments)
            if isinstance(arguments, Unusable):
                raise ValueError("a call's pieces do not join")
            call = replace(call, arguments=arguments, truncated=False)
            self.pieces = None
        self.by_id[call.id] = call
        return copy_of(call)

    def settle(self, result: ToolResult) -> list[ToolResult]:
        """Take a result, and return those that can now join the conversation, which has them in the model's order."""
        self.results[result.call_id] = result
        ready = []
        for call_id in islice(self.by_id, self._handed_over, None):
            if call_id not in self.results:
                break
            ready.append(self.results[call_id])
        self._handed_over += len(ready)
        return ready

    def held_back(self) -> list[ToolCall]:
        """Return the calls that have no result in the conversation yet."""
        return list(self.by_id.values())[self._handed_over :]


class Progress:
    """Counts the rounds in a row in which nothing ran, or which repeat the calls and results of a recent one."""

    def __init__(self) -> None:
        self.idle_rounds = 0
        self._recent: deque[list[_Fact]] = deque(maxlen=_ROUNDS_COMPARED)

    def count(self, calls: Calls) -> None:
        """Count a round whose calls all have their results."""
        facts: list[_Fact] = []
        for call in calls.by_id.values():
            facts.append((call.name, copied_json(call.arguments), calls.results[call.id].content))
        if calls.any_ran and not self._has_had(facts):
            self.idle_rounds = 0
        else:
            self.idle_rounds += 1
        self._recent.append(facts)

    def _has_had(self, facts: list[_Fact]) -> bool:
        # `==` spares most rounds the spelling, but it would take true for 1.
        alike = [earlier for earlier in self._recent if facts[0] in earlier]
        return bool(alike) and _spelled(facts) in map(_spelled, alike)


def _spelled(facts: list[_Fact]) -> list[tuple[str, str, object]]:
    """Return a round's facts with their arguments as text, in an order that does not depend on the model's."""
    spelled = [(name, json.dumps(arguments, sort_keys=True, default=str), result) for name, arguments, result in facts]
    return sorted(spelled, key=lambda fact: fact[:2])


@dataclass(frozen=True, slots=True)
class Effect:
    """A call that was started, under its full id and with the arguments that it ran on."""

    call: ToolCall
    is_idempotent: bool


class Doubts:
    """The calls in doubt of a run and all its inner runs, each tied to the outermost run's message that led to it.

    Attributes:
        calls: The calls by full id, the oldest first.
        untold: Those that a person has settled, whose true result the conversation does not have yet.
        replaced: The calls that took effect in turns which were replaced, until a person lets one be made again.
    """

    def __init__(self) -> None:
        self.calls: dict[str, ToolCall] = {}
        self.untold: dict[str, ToolCall] = {}
        self.replaced: dict[str, ToolCall] = {}
        self._positions: dict[str, int] = {}

    def copy(self) -> "Doubts":
        doubts = Doubts()
        doubts.calls = dict(self.calls)
        doubts._positions = dict(self._positions)
        return doubts

    def add(self, call: ToolCall, position: int) -> None:
        self.calls[call.id] = call
        self._positions[call.id] = position

    def settle(self, full_id: str) -> None:
        self.calls.pop(full_id, None)

    def move_to(self, position: int) -> list[ToolCall]:
        """Tie each doubt of a later message to this position, and return those calls."""
        moved = [call for call in self.calls.values() if self._positions[call.id] >= position]
        for call in moved:
            self._positions[call.id] = position
        return moved

    def take_from(self, messages: Iterable[Message], first_position: int) -> list[Message]:
        """Take over the doubts that a given history is marked with, and return it without the marks."""
        unmarked = []
        for position, message in enumerate(messages, first_position):
            for call in message.in_doubt:
                self.add(call, position)
            if message.in_doubt:
                message = replace(message, in_doubt=())
            unmarked.append(message)
        return unmarked

    def mark(self, messages: list[Message]) -> None:
        """Put each doubt on its message, so that a copy of the history keeps it."""
        for call in self.calls.values():
            position = self._positions[call.id]
            message = messages[position]
            messages[position] = replace(message, in_doubt=(*message.in_doubt, call))


def with_arguments(call: ToolCall, arguments: Json) -> ToolCall:
    """Return the call with these arguments in place of the model's."""
    data = as_data(arguments)
    return replace(call, arguments=data, raw_arguments=json_text(data))


def as_recorded(call: ToolCall, edit: Json | None) -> ToolCall:
    """Return a copy of the call with any edit that the journal has, the same before a save as after it."""
    if edit is None:
        return copy_of(call)
    return with_arguments(call, map_floats(edit, float))
