"""The time, memory and page size of `truestop report` and `truestop runs`, on stores of made-up runs.

python benchmarks/looking_back.py                  # 1,000, 10,000 and 100,000 runs
python benchmarks/looking_back.py --store runs.db  # only makes a store of 2,000, as for the picture in the docs
"""

import argparse
import asyncio
import json
import logging
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

from truestop import ReActConfig, ReActExecutor, ServerError, Usage
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel

DISTINCT_RUNS = 2000
NIGHT = 1_798_754_400
CAP = 1024
WORDS = ["invoice", "order", "refund", "shipped", "total", "customer", "late", "March", "parcel", "credit", "the", "is"]
# How likely each model is to announce its work, to break off and to refuse, and the median length of its reports.
MODELS = {"anthropic:claude-haiku-4-5": (0.01, 0.004, 0.004, 380), "openai:gpt-5-mini": (0.07, 0.02, 0.015, 520)}


async def read_order(order: int) -> str:
    """Read an order."""
    return json.dumps({"order": order, "status": "shipped", "total": 57.0})


async def write_report(path: str, content: str) -> str:
    """Write a report."""
    return f"Wrote {len(content)} characters."


def model_for(spec: str, chance: random.Random) -> ScriptedModel:
    announces, breaks, refuses, median = MODELS[spec]

    def reply(request):
        results = [result for message in request.messages for result in message.tool_results if not result.is_error]
        prompt_tokens = 900 + 150 * len(request.messages)

        def usage(output_tokens: int) -> Usage:
            return Usage(prompt_tokens, output_tokens, cache_read_tokens=768 if results else 0)

        if chance.random() < breaks / 3:
            error = ServerError("Overloaded.")
            error.spec = spec
            return error
        if chance.random() < breaks:
            return Reply("The order was", finish="interrupted")
        if chance.random() < refuses:
            return Reply(finish="filtered", usage=usage(0))
        if not results:
            return Reply(calls=[Call("read_order", {"order": chance.randrange(9999)})], usage=usage(31))
        if len(results) > 1:
            return Reply("The report is written.", usage=usage(chance.randrange(20, 120)))
        if chance.random() < (0.5 if request.messages[-1].synthetic else 1) * announces * 3:
            return Reply("Let me write the report now.", usage=usage(9))
        tokens = int(chance.lognormvariate(0, 0.55) * median)
        content = " ".join(chance.choices(WORDS, k=min(tokens, CAP) // 4))
        call = Call("write_report", {"path": "report.md", "content": content})
        if tokens >= CAP:
            return Reply(calls=call.cut().calls, finish="length", usage=usage(CAP))
        return Reply(calls=[call], usage=usage(tokens))

    return ScriptedModel(reply, spec=spec, max_tokens=CAP)


async def distinct_runs(count: int) -> list[tuple[str, list[dict]]]:
    """Return the outcome and the entries of that many runs."""
    chance = random.Random(0)
    runs = []
    for spec in MODELS:
        config = ReActConfig(reject_truncated_tool_call="claude" in spec, max_nudges=1)
        executor = ReActExecutor(model_for(spec, chance), [read_order, write_report], config)
        prompts = [f"Write a report on order {number}." for number in range(count // len(MODELS))]
        async for item in executor.map(prompts, concurrency=1, progress=False):
            runs.append((item.result.outcome.value, json.loads(item.result.to_json())["journal"]))
    chance.shuffle(runs)
    return runs


def make_store(path: Path, count: int) -> Counter[str]:
    """Fill a store with runs spread over eight hours, and return how many have each outcome."""
    runs = asyncio.run(distinct_runs(min(count, DISTINCT_RUNS)))
    SqliteStore(path).delete_sync("none")  # That creates the schema.
    chance = random.Random(0)
    outcomes = Counter()
    with closing(sqlite3.connect(path)) as database, database:
        for number in range(count):
            outcome, entries = runs[number % len(runs)]
            outcomes[outcome] += 1
            run_id = f"night/{number}"
            entries[0]["run_id"] = run_id
            at = NIGHT + chance.triangular(0, 8 * 3600, 2 * 3600)
            for position, entry in enumerate(entries):
                at += chance.uniform(1, 9) if entry["type"] == "responded" else chance.uniform(0, 0.05)
                if entry["type"] == "responded" and entry["response"]["usage"].get("input_tokens"):
                    entry["response"]["usage"]["input_tokens"] = chance.randrange(1000, 3000)  # Prices are cached.
                text = json.dumps(entry | {"at": round(at, 3)}, separators=(",", ":"))
                database.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", (run_id, position, at, text))
    return outcomes


def measured(*arguments: object) -> tuple[dict, str]:
    """Run a command with --json, and return what it printed, and its time and peak memory."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "truestop", *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    return printed, f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", type=Path)
    parser.add_argument("--runs", type=int, nargs="+", default=[1000, 10_000, 100_000])
    options = parser.parse_args()
    logging.disable()
    if options.store:
        make_store(options.store, DISTINCT_RUNS)
        return
    print("| Runs | `report` | The page | `runs` |\n|---|---|---|---|")
    for count in options.runs:
        with tempfile.TemporaryDirectory() as folder:
            store = Path(folder, "runs.db")
            page = Path(folder, "report.html")
            with ProcessPoolExecutor(1) as maker:  # A command's peak memory would begin at this process's.
                outcomes = maker.submit(make_store, store, count).result()
            figures, report = measured("report", store, "-o", page)
            listed, runs = measured("runs", store, "--limit", 20)
            assert figures["outcomes"] == outcomes and listed["total"] == count
            print(f"| {count:,} | {report} | {page.stat().st_size / 1e6:.1f} MB | {runs} |", flush=True)


if __name__ == "__main__":
    main()
