"""What it costs to have the library at all: start-up, memory and packages."""

from collections import defaultdict

from environments import core_packages
from libraries import COMMON_PROTOCOLS, FLOOR, TRUESTOP
from processes import Bench
from report.findings import Findings, Mark, Panel, table

_CHUNKS = 5000
_ROUNDS, _ROUNDS_FOR_PEERS = 9, 3
_COLUMNS = {"ready": ("Ready, s", 2), "first_reply": ("First reply, s", 2), "peak_mb": ("Peak memory, MB", 0)}


def measure(bench: Bench) -> Findings:
    libraries = bench.speaking("openai")
    samples: dict[tuple[str, str], list[dict[str, float]]] = defaultdict(list)
    for number in range(_ROUNDS):
        for protocol in COMMON_PROTOCOLS:
            for library in libraries:
                if library in (FLOOR, TRUESTOP) or number % (_ROUNDS // _ROUNDS_FOR_PEERS) == 0:
                    sample = bench.run_alone(library, "start.cold", protocol=protocol, chunks=_CHUNKS)
                    samples[library.name, protocol].append(sample)

    def least(name: str, column: str) -> list[float]:
        return [min(sample[column] for sample in samples[name, protocol]) for protocol in COMMON_PROTOCOLS]

    def cells(name: str) -> list[str]:
        return [" / ".join(f"{v:.{digits}f}" for v in least(name, key)) for key, (_, digits) in _COLUMNS.items()]

    # The floor borrows truestop's venv, so it has no count of its own.
    rows = [[one.name, *cells(one.name), "" if one is FLOOR else core_packages(one.environment)] for one in libraries]
    header = ["OpenAI Chat / Anthropic", *(title for title, _ in _COLUMNS.values()), "Packages"]
    ready = max(least(TRUESTOP.name, "ready")) / min(least(FLOOR.name, "ready"))
    marks = [
        Mark.at_most("Start to a ready model, against the floor", ready, "×", 3, 2),
        Mark.at_most(f"Peak memory for {_CHUNKS:,} chunks", max(least(TRUESTOP.name, "peak_mb")), " MB", 55, 45),
        Mark.at_most("Packages in the core install", core_packages(TRUESTOP.environment), "", 20, 16),
    ]
    panels = [
        Panel(title, {library.name: least(library.name, column)[0] for library in libraries})
        for column, title in (("first_reply", "Start to the first reply, CPU s"), ("peak_mb", "Peak memory, MB"))
    ]
    return Findings(table(header, rows), marks, panels)
