"""Whether truestop's time and memory grow in step with the work."""

from typing import NamedTuple

from libraries import TRUESTOP
from processes import Bench, Worker
from report.findings import Findings, Mark, table

_SCALE, _ROUNDS = 10, 2
# Linear growth is 10 and quadratic is 100. The slack is for caches, the garbage collector and noise.
_MOST_GROWTH = 15


class Case(NamedTuple):
    title: str
    unit: str
    size: int
    protocol: str = "openai"
    stream: bool = True
    must_be_linear: bool = True


_CASES = (
    Case("200,000 argument fragments, OpenAI Chat", "fragments", 200_000),
    Case("200,000 argument fragments, Anthropic", "fragments", 200_000, "anthropic"),
    Case("A 10 MB call, unstreamed, OpenAI Chat", "bytes", 10_000_000, stream=False),
    Case("A 10 MB call in one event, Gemini", "bytes", 10_000_000, "gemini"),
    Case("2,000 messages", "messages", 2000, stream=False),
    Case("500 steps, history not resent", "steps", 500),
    Case("500 steps, history resent (quadratic by nature)", "steps with history", 500, must_be_linear=False),
)


def measure(bench: Bench) -> Findings:
    rows, time_growths, memory_growths = [], [], []
    for case in _CASES:
        with bench.workers([TRUESTOP]) as (worker,):
            timings = [_costs(worker, case, of_memory=False) for _ in range(_ROUNDS)]
            small_time, large_time = map(min, zip(*timings, strict=True))
            small_peak, large_peak = _costs(worker, case, of_memory=True)
        time_growth, memory_growth = large_time / small_time, large_peak / small_peak
        time_cells = [f"{1e3 * large_time:,.0f}", f"{time_growth:.1f}×"]
        rows.append([case.title, *time_cells, f"{large_peak / 2**20:.1f}", f"{memory_growth:.1f}×"])
        if case.must_be_linear:
            time_growths.append(time_growth)
            memory_growths.append(memory_growth)
    marks = [
        Mark.at_most(f"{name} at ten times the size, at worst", max(growths), "×", _MOST_GROWTH)
        for name, growths in (("Time", time_growths), ("Memory", memory_growths))
    ]
    header = ["truestop alone", "CPU, ms", "Against a tenth", "Peak allocated, MB", "Against a tenth"]
    return Findings(table(header, rows), marks)


def _costs(worker: Worker, case: Case, *, of_memory: bool) -> list[float]:
    """At a tenth of the size, and at the whole."""
    options = {"protocol": case.protocol, "stream": case.stream, "unit": case.unit, "of_memory": of_memory}
    return [worker.run("growth.cost", size=size, **options) for size in (case.size // _SCALE, case.size)]
