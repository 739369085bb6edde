"""Measures truestop beside its peers, on loopback. It exits with 1 if a mark that must be reached is missed."""

import argparse
import re
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from libraries import (
    COMMON_PROTOCOLS,
    FLOOR,
    PEERS,
    PROTOCOLS,
    TRUESTOP,
    TRUESTOP_FINISHING,
    TRUESTOP_ON_AIOHTTP,
    TRUESTOP_REJECTING,
    Library,
    Worker,
    install,
    serving,
    working,
)
from report import Marks, setup, table, write_blocks, write_chart
from trials import CROWD, CUT_PATH, FINAL_ANSWER, LIMIT_TOKENS, SHORT_REPLY_CHUNKS, WHOLE_PATH

# This file imports nothing of truestop, since on Linux a worker's peak memory starts at its parent's size.

CHUNKS = 5000
ROUNDS = {"chunks": 15, "footprint": 9, "history": 7, "crowd": 3, "growth": 2}
ROUNDS_FOR_PEERS = 3


@dataclass
class Bench:
    """The running mock, the libraries that talk to it, and what has been found beside the tables."""

    url: str
    libraries: list[Library]
    marks: Marks = field(default_factory=Marks)
    panels: dict[str, dict[str, float]] = field(default_factory=dict)

    def speaking(self, protocol: str) -> list[Library]:
        return [library for library in self.libraries if protocol in library.protocols]

    @contextmanager
    def workers(self, protocol: str) -> Iterator[list[Worker]]:
        """Start a worker for each library that speaks the protocol, side by side, so that their turns interleave."""
        with ExitStack() as stack:
            yield [stack.enter_context(working(library, self.url)) for library in self.speaking(protocol)]

    def run_alone(self, library: Library, trial: str, protocol: str, **arguments: object) -> Any:
        """Run one trial in a fresh process."""
        with working(library, self.url) as worker:
            return worker.run(trial, protocol, **arguments)


def takes_turn(library: Library, number: int, rounds: int) -> bool:
    """Return True if the library runs in this round. The marks hang on truestop and the floor, so they run in all."""
    return library not in PEERS or number % (rounds // ROUNDS_FOR_PEERS) == 0


def keep_least(figures: dict[Any, float], key: object, figure: float) -> None:
    figures[key] = min(figure, figures.get(key, figure))


class Fault(NamedTuple):
    title: str
    protocol: str = "openai"
    stream: bool = True


# mock_provider.py has their scripts.
FAULTS = {
    1: Fault("Token limit inside arguments"),
    2: Fault("The same, unstreamed", stream=False),
    3: Fault("Cut arguments labelled `tool_calls`"),
    4: Fault("Stream ends inside arguments"),
    5: Fault("Stream ends inside text"),
    6: Fault("Limit inside an optional field (Anthropic)", "anthropic"),
    7: Fault("Cut call that looks whole (Anthropic, unstreamed)", "anthropic", stream=False),
    8: Fault("A whole call, then a cut one"),
    9: Fault("Announces work, then stops"),
    10: Fault("Empty reply after a tool"),
    11: Fault("`tool_calls` with no call"),
    12: Fault("Token limit inside the answer"),
    13: Fault("Two calls share one index"),
}
NO_FAULT = 0
TWO_CALLS = 13
MISHANDLED = ("**runs cut**", "**silent**")


def faults(bench: Bench) -> str:
    """Tabulate what each library's own loop does with each fault."""
    columns = {library.name: fault_cells(library, bench.url) for library in bench.libraries if library.has_loop}
    ours = columns[TRUESTOP.name] + columns[TRUESTOP_REJECTING.name]
    mishandled = [cell for cell in ours if cell.startswith(MISHANDLED)]
    bench.marks.at_most("Faults that run a cut call or end silently", len(mishandled), "", must=0)
    titles = [f"{number}. {fault.title}" for number, fault in FAULTS.items()]
    return table(["Fault", *columns], zip(titles, *columns.values(), strict=True))


def fault_cells(library: Library, url: str, *, installs_guard: bool = False) -> list[str]:
    """Return what the library did with each fault."""
    with working(library, url) as worker:
        if installs_guard:
            worker.run("install_guard", "openai", packages=sysconfig.get_path("purelib"))
        # A driver that failed with no fault at all would pass for a library that raises.
        for protocol in COMMON_PROTOCOLS:
            for stream in (True, False):
                seen = worker.run("fault", protocol, stream=stream, number=NO_FAULT)
                if outcome_of(seen) != "recovers":
                    sys.exit(f"{library.name} did not finish a faultless run on {protocol}: {seen}")
        return [fault_cell(worker, number, fault) for number, fault in FAULTS.items()]


def fault_cell(worker: Worker, number: int, fault: Fault) -> str:
    seen = worker.run("fault", fault.protocol, stream=fault.stream, number=number)
    if seen["streamed_requests"] == seen["requests"] and not fault.stream:
        return "always streams"
    if fault.stream and not seen["streamed_requests"]:
        return "did not stream"
    cell = outcome_of(seen)
    if seen["invalid_arguments_sent"]:
        cell += "†"
    if number == TWO_CALLS:
        ran = [path for path in seen["saved"] if path != WHOLE_PATH]
        cell += f", ran {len(ran)} of 2"
    return cell


def outcome_of(seen: dict[str, Any]) -> str:
    if CUT_PATH in seen["saved"]:
        return "**runs cut**"
    if "error" in seen:
        return "raises"
    if "unfinished" in seen:
        return "reports"
    if WHOLE_PATH in seen["saved"] and FINAL_ANSWER in seen["text"]:
        return "recovers"
    return "**silent**"


def large_file(bench: Bench) -> str:
    """Tabulate what each library's own loop makes of a file of four times the output limit."""
    rows = []
    for library in [*bench.libraries[:3], TRUESTOP_FINISHING, *bench.libraries[3:]]:
        if library.has_loop:
            with working(library, bench.url) as worker:
                runs = [worker.run("large_file", "openai", script=script) for script in ("rewrites", "splits")]
            rows.append([library.name, *(cell for seen in runs for cell in large_file_cells(seen))])
    return table(["", "A model that rewrites", "Output tokens", "A model that splits", "Output tokens"], rows)


def large_file_cells(seen: dict[str, Any]) -> tuple[str, str]:
    if seen["is_whole"]:
        outcome = "whole, in 1 call" if seen["calls"] == 1 else f"whole, in {seen['calls']} calls"
    elif seen["calls"]:
        outcome = "**a part is saved**"
    else:
        outcome = "no file, raises" if seen["has_raised"] else "**no file, silent**"
    return outcome, f"{seen['output_tokens']:,} ({seen['output_tokens'] / (4 * LIMIT_TOKENS):.2f}×)"


def chunks(bench: Bench) -> dict[str, str]:
    """Tabulate the CPU for a streamed chunk (at the model, in the agent loop, blocking), and for a small request."""
    bench = replace(bench, libraries=[*bench.libraries[:2], TRUESTOP_ON_AIOHTTP, *bench.libraries[2:]])
    # Each holds seconds by library, and then by protocol.
    at_model = defaultdict(dict)
    in_loop = defaultdict(dict)
    blocking = defaultdict(dict)
    for protocol in PROTOCOLS:
        with bench.workers(protocol) as workers:
            turns = [(worker, at_model, "chunk", {}) for worker in workers]
            turns += [(worker, in_loop, "chunk", {"in_loop": True}) for worker in workers if worker.library.has_loop]
            turns += [(worker, blocking, "blocking_chunk", {}) for worker in workers if worker.library is TRUESTOP]
            for number in range(ROUNDS["chunks"]):
                for worker, times, trial, options in turns:
                    if takes_turn(worker.library, number, ROUNDS["chunks"]):
                        seconds = worker.run(trial, protocol, chunks=CHUNKS, **options)
                        keep_least(times[worker.library.name], protocol, seconds)
    floor = at_model[FLOOR.name]
    for title, times in [("CPU a streamed chunk, µs", at_model), ("The same in the agent loop, µs", in_loop)]:
        bench.panels[title] = {name: 1e6 * row["openai"] for name, row in ({FLOOR.name: floor} | times).items()}
        del bench.panels[title][TRUESTOP_ON_AIOHTTP.name]  # The chart shows each library with its defaults.
    for measure, times, must, goal in [
        ("CPU a chunk", at_model, 1.2, 1.0),
        ("In the executor", in_loop, 1.5, 1.2),
        ("Blocking", blocking, 1.5, 1.2),
    ]:
        ratio, worst = max((times[TRUESTOP.name][key] / floor[key], name) for key, name in PROTOCOLS.items())
        bench.marks.at_most(f"{measure} against the floor, at worst ({worst})", ratio, "×", must, goal)
    ratio, worst = max((at_model[TRUESTOP_ON_AIOHTTP.name][key] / floor[key], name) for key, name in PROTOCOLS.items())
    bench.marks.at_most(f"A chunk on aiohttp against the floor, at worst ({worst})", ratio, "×", must=None, goal=0.5)
    ours = {FLOOR.name: floor, TRUESTOP.name: at_model[TRUESTOP.name], "truestop, blocking": blocking[TRUESTOP.name]}
    return {
        "chunks": chunk_table(ours | at_model, floor),
        "chunks-in-loop": chunk_table(in_loop, floor),
        "small-requests": small_requests(bench),
    }


def chunk_table(times: dict[str, dict[str, float]], floor: dict[str, float]) -> str:
    return table(["µs a chunk", *PROTOCOLS.values()], [[name, *chunk_cells(row, floor)] for name, row in times.items()])


def small_requests(bench: Bench) -> str:
    """Tabulate the CPU for a request with a short prompt and a short reply."""
    ways = {"unstreamed": False, f"streamed in {SHORT_REPLY_CHUNKS} chunks": True}
    least = defaultdict(dict)  # By library, and then by way.
    with bench.workers("openai") as workers:
        for number in range(ROUNDS["chunks"]):
            taking_turn = [worker for worker in workers if takes_turn(worker.library, number, ROUNDS["chunks"])]
            for way, stream in ways.items():
                for worker in taking_turn:
                    keep_least(least[worker.library], way, worker.run("small_request", "openai", stream=stream))
    floor = least[FLOOR]
    for way in ways:
        ratio = least[TRUESTOP_ON_AIOHTTP][way] / floor[way]
        bench.marks.at_most(f"A small request on aiohttp against the floor, {way}", ratio, "×", must=None, goal=0.6)
    rows = []
    for library, row in least.items():
        rows.append([library.name, *(f"{1e6 * row[way]:.0f} ({row[way] / floor[way]:.2f}×)" for way in ways)])
    return table(["µs a small request, OpenAI Chat", *(way.capitalize() for way in ways)], rows)


def chunk_cells(seconds: dict[str, float], floor: dict[str, float]) -> Iterator[str]:
    for protocol in PROTOCOLS:
        if protocol not in seconds:
            yield ""
        elif seconds is floor:
            yield f"{1e6 * seconds[protocol]:.1f}"
        else:
            yield f"{1e6 * seconds[protocol]:.1f} ({seconds[protocol] / floor[protocol]:.2f}×)"


def footprint(bench: Bench) -> str:
    """Tabulate what it costs to have the library at all: start-up, memory and packages."""
    libraries = bench.speaking("openai")
    least = defaultdict(dict)  # By library and figure, and then by protocol.
    for number in range(ROUNDS["footprint"]):
        taking_turn = [library for library in libraries if takes_turn(library, number, ROUNDS["footprint"])]
        for protocol in COMMON_PROTOCOLS:
            for library in taking_turn:
                for figure, value in bench.run_alone(library, "start_up", protocol, chunks=CHUNKS).items():
                    keep_least(least[library, figure], protocol, value)
    ready = max(least[TRUESTOP, "ready"].values()) / min(least[FLOOR, "ready"].values())
    peak = max(least[TRUESTOP, "peak_mb"].values())
    bench.marks.at_most("Start to a ready model, against the floor", ready, "×", must=3, goal=2)
    bench.marks.at_most(f"Peak memory for {CHUNKS:,} chunks", peak, " MB", must=55, goal=45)
    bench.marks.at_most("Packages in the core install", TRUESTOP.core_packages, "", must=20, goal=16)
    for figure, title in [("first_reply", "Start to the first reply, CPU s"), ("peak_mb", "Peak memory, MB")]:
        bench.panels[title] = {library.name: least[library, figure]["openai"] for library in libraries}
    rows = []
    for library in libraries:
        row = [library.name]
        for figure, digits in [("ready", 2), ("first_reply", 2), ("peak_mb", 0)]:
            row.append(" / ".join(f"{value:.{digits}f}" for value in least[library, figure].values()))
        row.append("" if library is FLOOR else library.core_packages)  # The floor borrows truestop's venv.
        rows.append(row)
    return table(["OpenAI Chat / Anthropic", "Ready, s", "First reply, s", "Peak memory, MB", "Packages"], rows)


def history(bench: Bench) -> str:
    """Tabulate the CPU for one unstreamed call with a long history and many tools."""
    subject = "200 messages and 20 tools"
    least = defaultdict(dict)  # By library, and then by column.
    for protocol in COMMON_PROTOCOLS:
        with bench.workers(protocol) as workers:
            for worker in workers * ROUNDS["history"]:
                for way, seconds in worker.run("history", protocol, stream=False, messages=200).items():
                    keep_least(least[worker.library], f"{PROTOCOLS[protocol]}, {way}", seconds)
    ratios = []
    rows = []
    for library, row in least.items():
        rows.append([library.name, *(f"{1e3 * seconds:.1f}" for seconds in row.values())])
        if library in PEERS:
            ratios += [(least[TRUESTOP][column] / row[column], library.name) for column in row]
    if ratios:
        ratio, fastest = max(ratios)
        bench.marks.at_most(f"{subject}, against the fastest peer ({fastest})", ratio, "×", must=1)
    return table(["ms a call", *least[TRUESTOP]], rows)


def crowd(bench: Bench) -> str:
    """Tabulate a thousand paced streams at once on one model."""
    runs = {}
    for library in bench.speaking("openai"):
        runs[library] = [bench.run_alone(library, "crowd", "openai", then_idle=True)]
    for library in [FLOOR, TRUESTOP] * (ROUNDS["crowd"] - 1):
        runs[library].append(bench.run_alone(library, "crowd", "openai", then_idle=False))
    floor_cpu = min(run["cpu"] for run in runs[FLOOR])
    rows = []
    for library, its_runs in runs.items():
        whole = min(run["whole"] for run in its_runs)
        at_once = min(run["open_at_once"] for run in its_runs)
        cpu = min(run["cpu"] for run in its_runs)
        cpu_cell = f"{1e3 * cpu:.1f} ({cpu / floor_cpu:.2f}×)"
        rows.append([library.name, f"{whole:,}", f"{at_once:,}", cpu_cell, its_runs[0]["open_sockets"]])
        if library is TRUESTOP:
            sockets = max(run["open_sockets"] for run in its_runs)
            is_met = whole == at_once == CROWD and sockets == 0
            measure = f"{CROWD:,} streams: whole, open at once, sockets left"
            bench.marks.require(measure, f"{whole:,}, {at_once:,}, {sockets}", "all, all, none", is_met)
            bench.marks.at_most("CPU for each of them, against the floor", cpu / floor_cpu, "×", must=None, goal=1.3)
    header = [f"{CROWD:,} streams", "Whole", "Open at once", "CPU a stream, ms", "Sockets open after a pause"]
    return table(header, rows)


class Case(NamedTuple):
    title: str
    work_name: str
    size: int
    protocol: str = "openai"
    stream: bool = True
    must_be_linear: bool = True


CASES = [
    Case("200,000 argument fragments, OpenAI Chat", "fragments", 200_000),
    Case("200,000 argument fragments, Anthropic", "fragments", 200_000, "anthropic"),
    Case("A 10 MB call, unstreamed, OpenAI Chat", "bytes", 10_000_000, stream=False),
    Case("A 10 MB call in one event, Gemini", "bytes", 10_000_000, "gemini"),
    Case("A 10 MB call in eleven pieces, unstreamed, OpenAI Chat", "pieces", 10_000_000, stream=False),
    Case("2,000 messages", "messages", 2000, stream=False),
    Case("500 steps, history not resent", "steps", 500),
    Case("500 steps, history resent (quadratic by nature)", "steps with history", 500, must_be_linear=False),
]


def growth(bench: Bench) -> str:
    """Tabulate how truestop's time and memory grow when its work is ten times the size."""
    rows = []
    ratios = defaultdict(list)
    for case in CASES:
        with working(TRUESTOP, bench.url) as worker:
            seconds, time_ratio = growth_of(worker, case, ROUNDS["growth"], of_memory=False)
            peak, memory_ratio = growth_of(worker, case, 1, of_memory=True)
        time_cells = [f"{1e3 * seconds:,.0f}", f"{time_ratio:.1f}×"]
        rows.append([case.title, *time_cells, f"{peak / 2**20:.1f}", f"{memory_ratio:.1f}×"])
        if case.must_be_linear:
            ratios["Time"].append(time_ratio)
            ratios["Memory"].append(memory_ratio)
    for name in ratios:
        # Linear growth is 10 and quadratic is 100. The slack is for caches, the garbage collector and noise.
        bench.marks.at_most(f"{name} at ten times the size, at worst", max(ratios[name]), "×", must=15)
    return table(["truestop alone", "CPU, ms", "Against a tenth", "Peak allocated, MB", "Against a tenth"], rows)


def growth_of(worker: Worker, case: Case, rounds: int, *, of_memory: bool) -> tuple[float, float]:
    """Return the least cost of the case, and how many times the cost of a tenth of it that is."""
    options = {"stream": case.stream, "work_name": case.work_name, "of_memory": of_memory}
    tenth = case.size // 10
    least = {}
    for size in [tenth, case.size] * rounds:
        keep_least(least, size, worker.run("growth", case.protocol, size=size, **options))
    return least[case.size], least[case.size] / least[tenth]


def main() -> bool:
    parts = {part.__name__: part for part in (faults, large_file, chunks, footprint, history, crowd, growth)}
    venvs = [library.venv for library in (TRUESTOP, *PEERS)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts), help="the parts to run")
    parser.add_argument("--peers", nargs="+", choices=venvs, default=venvs, help="truestop and the floor always run")
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md and its chart")
    options = parser.parse_args()
    if options.write and (options.only != list(parts) or options.peers != venvs):
        parser.error("--write needs a full run, so that all the figures on the page come from one.")

    peers = [peer for peer in PEERS if peer.venv in options.peers]
    if not {"faults", "large_file"} & set(options.only):
        peers = [peer for peer in peers if peer.protocols]
    for library in (TRUESTOP, *peers):
        install(library)
    blocks = {}
    with serving(sys.executable, "-m", "mock_provider") as mock:
        bench = Bench(mock.url, [FLOOR, TRUESTOP, TRUESTOP_REJECTING, *peers])
        for name in options.only:
            found = parts[name](bench)
            for title, block in found.items() if isinstance(found, dict) else [(name, found)]:
                blocks[title] = block
                print(f"## {title}\n\n{block}\n", flush=True)
    print(f"## marks\n\n{bench.marks.table()}")
    if options.write:
        versions = [re.sub(r"(\[.*\])?==", " ", peer.core[0]) for peer in PEERS]
        write_blocks(blocks | {"setup": setup(versions)})
        write_chart(bench.panels)
    return bench.marks.is_any_missed


if __name__ == "__main__":
    sys.exit(main())
