"""The states of the long runs that this process has lately had, so that the next turn need not read them again.

A state is taken out for as long as it is used, so no two users share one. Its user checks it against the store.
"""

import os
from collections.abc import Hashable
from typing import NamedTuple

from truestop.core.parts import Json, copied_json
from truestop.react.journal.state import RunState

MAX_CHARACTERS = 32 * 2**20
_FEWEST_ENTRIES = 32  # A shorter run is read in about a millisecond.


class ArgumentCopies:
    """Notices if a caller changes the arguments of a call in a result, which shares them with the state."""

    def __init__(self) -> None:
        self._responses_seen = 0
        self._shared: list[Json | None] = []
        self._copies: list[Json | None] = []

    @property
    def are_unchanged(self) -> bool:
        return self._shared == self._copies

    def add_from(self, state: RunState) -> None:
        new = [call.arguments for response in state.responses[self._responses_seen :] for call in response.tool_calls]
        self._responses_seen = len(state.responses)
        self._shared += new
        self._copies += copied_json(new)


class Recent(NamedTuple):
    """A state, the size of its entries as text, and its store, whose address must stay its own meanwhile."""

    state: RunState
    characters: int
    arguments: ArgumentCopies
    store: object


_recent: dict[Hashable, Recent] = {}  # The oldest first. Each operation on a dict is atomic.


def take(address: Hashable) -> Recent | None:
    recent = _recent.pop(address, None)
    return recent if recent and recent.arguments.are_unchanged else None


def keep(address: Hashable, recent: Recent) -> None:
    """Keep the state if it is worth it, and forget the oldest others that there is no room for."""
    entries = recent.state.entries
    if len(entries) < _FEWEST_ENTRIES or entries[-1].at is None:  # With no time, it could not be checked.
        return
    recent.arguments.add_from(recent.state)
    others = _recent.copy()
    _recent[address] = recent
    excess = recent.characters + sum(other.characters for other in others.values()) - MAX_CHARACTERS
    for other_address, other in others.items():
        if excess <= 0:
            break
        _recent.pop(other_address, None)
        excess -= other.characters


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_recent.clear)
