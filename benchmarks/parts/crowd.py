"""A thousand paced streams at once on one model."""

import resource

from libraries import FLOOR, TRUESTOP, Library
from payloads import CROWD
from processes import Bench
from report.findings import Findings, Mark, table

_ROUNDS = 3
_FILES_NEEDED = 4 * CROWD


def allow_enough_sockets() -> None:
    """Call it before the mock starts, which inherits the limit. Many systems default to about a thousand."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _FILES_NEEDED:
        resource.setrlimit(resource.RLIMIT_NOFILE, (_FILES_NEEDED if hard < 0 else min(_FILES_NEEDED, hard), hard))


def measure(bench: Bench) -> Findings:
    def crowd(library: Library, *, then_idle: bool) -> dict[str, float]:
        return bench.run_alone(library, "crowd.streams", protocol="openai", then_idle=then_idle)

    runs = {library: [crowd(library, then_idle=True)] for library in bench.speaking("openai")}
    for library in (FLOOR, TRUESTOP) * (_ROUNDS - 1):
        runs[library].append(crowd(library, then_idle=False))

    def least(library: Library, figure: str) -> float:
        return min(run[figure] for run in runs[library])

    def ratio(library: Library) -> float:
        return least(library, "cpu") / least(FLOOR, "cpu")

    rows = [
        [
            library.name,
            f"{least(library, 'whole'):,}",
            f"{least(library, 'at_once'):,}",
            f"{1e3 * least(library, 'cpu'):.1f} ({ratio(library):.2f}×)",
            runs[library][0]["sockets"],
        ]
        for library in runs
    ]
    header = [f"{CROWD:,} streams", "Whole", "Open at once", "CPU a stream, ms", "Sockets open after a pause"]
    whole, at_once = least(TRUESTOP, "whole"), least(TRUESTOP, "at_once")
    sockets = max(run["sockets"] for run in runs[TRUESTOP])
    marks = [
        Mark(
            f"{CROWD:,} streams: whole, open at once, sockets left",
            f"{whole:,}, {at_once:,}, {sockets}",
            "all, all, none",
            (whole, at_once, sockets) == (CROWD, CROWD, 0),
        ),
        Mark.at_most("CPU for each of them, against the floor", ratio(TRUESTOP), "×", None, 1.3),
    ]
    return Findings(table(header, rows), marks)
