"""CPU for one unstreamed call with a long history and many tools."""

from collections import defaultdict

from libraries import COMMON_PROTOCOLS, FLOOR, PROTOCOLS, TRUESTOP
from processes import Bench
from report.findings import Findings, Mark, table

_MESSAGES, _TOOLS, _ROUNDS = 200, 20, 7


def measure(bench: Bench) -> Findings:
    milliseconds: dict[str, dict[str, float]] = defaultdict(dict)
    for protocol in COMMON_PROTOCOLS:
        with bench.workers(bench.speaking(protocol)) as workers:
            for worker in workers * _ROUNDS:
                spent = 1e3 * worker.run("warm.call", protocol=protocol, messages=_MESSAGES, tools=_TOOLS)
                row = milliseconds[worker.library.name]
                row[protocol] = min(spent, row.get(protocol, spent))
    subject = f"{_MESSAGES} messages and {_TOOLS} tools"
    header = [f"{subject}, ms a call", *(PROTOCOLS[protocol] for protocol in COMMON_PROTOCOLS)]
    rows = [[name, *(f"{spent:.1f}" for spent in row.values())] for name, row in milliseconds.items()]
    against_peers = [
        (milliseconds[TRUESTOP.name][protocol] / spent, name)
        for name, row in milliseconds.items()
        if name not in (FLOOR.name, TRUESTOP.name)
        for protocol, spent in row.items()
    ]
    marks = []
    if against_peers:
        ratio, fastest = max(against_peers)
        marks.append(Mark.at_most(f"{subject}, against the fastest peer ({fastest})", ratio, "×", 1))
    return Findings(table(header, rows), marks)
