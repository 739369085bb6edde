"""What a part hands back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Mark:
    """One of truestop's figures against what it must reach, and against its goal. None means there is no such mark."""

    measure: str
    figure: str
    must: str | None
    meets_must: bool | None
    goal: str | None = None
    meets_goal: bool | None = None

    @classmethod
    def at_most(cls, measure: str, value: float, unit: str, must: float | None, goal: float | None = None) -> "Mark":
        def judged(limit: float | None) -> tuple[str | None, bool | None]:
            return (None, None) if limit is None else (f"{limit:g}{unit}", value <= limit)

        return cls(measure, f"{value:.3g}{unit}", *judged(must), *judged(goal))


@dataclass(frozen=True)
class Panel:
    """One bar for each library."""

    title: str
    bars: Mapping[str, float]


@dataclass(frozen=True)
class Findings:
    markdown: str
    marks: Sequence[Mark] = ()
    panels: Sequence[Panel] = ()


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def marks_table(marks: Iterable[Mark]) -> str:
    def cell(limit: str | None, is_met: bool | None) -> str:
        return "" if limit is None else f"{limit}: {'met' if is_met else '**missed**'}"

    rows = [(m.measure, m.figure, cell(m.must, m.meets_must), cell(m.goal, m.meets_goal)) for m in marks]
    return table(["Measure", "truestop", "Must reach", "Goal"], rows)
