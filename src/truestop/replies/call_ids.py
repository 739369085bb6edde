"""The ids that truestop gives calls: where a server sent none, and where its own is taken."""

from collections.abc import Set
from dataclasses import replace

from truestop.core.parts import Part, ToolCall


def made_up_id(seed: int | str | None, number: int) -> str:
    """Return an id for a reply's call that came with none. Each reply that joins a conversation needs its own seed."""
    if seed is None:
        return f"call_{number}"
    return f"call_{seed}_{number}"


def with_unique_ids(parts: tuple[Part, ...], earlier: Set[str]) -> tuple[Part, ...]:
    """Return a reply's parts, with a number added to each call id that an earlier call has."""
    taken: set[str] = set()
    unique = []
    for part in parts:
        if isinstance(part, ToolCall):
            if part.id in earlier or part.id in taken:
                part = replace(part, id=unique_id(part.id, earlier, taken))
            taken.add(part.id)
        unique.append(part)
    return tuple(unique)


def unique_id(call_id: str, earlier: Set[str], taken: Set[str]) -> str:
    """Return the id, with a number added if a call of an earlier reply has it, or this reply has taken it."""
    candidate = call_id
    number = len(earlier) + len(taken)
    while candidate in earlier or candidate in taken:
        candidate = f"{call_id}_{number}"
        number += 1
    return candidate
