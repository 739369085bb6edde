"""Measures truestop beside its peers, on loopback. It exits with 1 if a mark that must be reached is missed."""

import argparse
import sys
import time

import environments
from libraries import FLOOR, PEERS, TRUESTOP, TRUESTOP_REJECTING
from parts import chunks, crowd, faults, footprint, growth, history
from processes import TrialError, open_bench
from report.findings import Findings, marks_table
from report.page import write_page

_PARTS = {
    "faults": faults.measure,
    "chunks": chunks.measure,
    "footprint": footprint.measure,
    "history": history.measure,
    "crowd": crowd.measure,
    "growth": growth.measure,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(_PARTS), help="the parts to run")
    parser.add_argument(
        "--peers",
        nargs="+",
        choices=[library.environment.name for library in (TRUESTOP, *PEERS)],
        help="the libraries to measure; truestop and the floor always are",
    )
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md and its chart")
    options = parser.parse_args()
    if options.write and (options.only or options.peers):
        parser.error("--write needs a full run, so that all the figures on the page come from one.")
    return options


def main() -> int:
    options = parse_options()
    peers = [peer for peer in PEERS if not options.peers or peer.environment.name in options.peers]
    parts = options.only or list(_PARTS)
    libraries = [FLOOR, TRUESTOP, TRUESTOP_REJECTING, *(peer for peer in peers if peer.protocols or "faults" in parts)]
    for library in libraries:
        environments.build(library.environment)
    crowd.allow_enough_sockets()
    findings: dict[str, Findings] = {}
    with open_bench(libraries) as bench:
        for name in parts:
            start = time.monotonic()
            try:
                findings[name] = _PARTS[name](bench)
            except TrialError as error:
                print(f"## {name} failed\n\n{error}\n", flush=True)
            else:
                print(f"## {name} ({time.monotonic() - start:.0f} s)\n\n{findings[name].markdown}\n", flush=True)
    marks = [mark for found in findings.values() for mark in found.marks]
    print(f"## marks\n\n{marks_table(marks)}")
    if failed := [name for name in parts if name not in findings]:
        print(f"\nNot measured, and nothing written: {', '.join(failed)}.")
    elif options.write:
        write_page(findings)
    return int(bool(failed) or any(mark.meets_must is False for mark in marks))


if __name__ == "__main__":
    sys.exit(main())
