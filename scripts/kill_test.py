"""Kills workers with SIGKILL at random moments while two of them race for the same runs, and audits what happened.

python scripts/kill_test.py /tmp/new.db --kills 1000

Each run charges five orders, two of them through an inner agent. Both models make a call again, in other words, until
they hear that it has worked. The approver allows a call only if the ledger shows no charge for its order. The ledger is
a file outside the store. The test fails if an order is charged other than once, a committed entry is missing or
changed, or two live workers had one run.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from truestop import ConfigurationError, Deny, Outcome, ReActExecutor, RunConflictError, RunContext, Tool
from truestop.cli.runs import store_at
from truestop.testing import Call, Reply, ScriptedModel

ORDERS = range(5)
DELEGATED_ORDERS = (1, 3)
RUNS_IN_A_WAVE = 4
MOST_FACTS_BETWEEN_KILLS = 60

processes = multiprocessing.get_context("fork")


class Ledger:
    """One line for each fact, each in a single write, which a kill cannot undo."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.path = self.folder / "ledger"
        self.descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)

    def write(self, kind, *facts):
        # A kill can cut a write at a page's end. Lines of one size, which divides a page's, never cross one.
        os.write(self.descriptor, f"{json.dumps([kind, *facts]):127}\n".encode())

    def charge(self, run_id, order):
        with (self.folder / f"{run_id}.{order}").open("ab", buffering=0) as file:
            file.write(b"x")

    def charges(self, run_id, order):
        path = self.folder / f"{run_id}.{order}"
        return path.stat().st_size if path.exists() else 0


class WatchedStore:
    """Tells the ledger of each claim while it is held, and of each entry once the store has said that it is safe."""

    def __init__(self, store, ledger):
        self.store, self.ledger, self.read = store, ledger, store.read

    @asynccontextmanager
    async def claim(self, run_id):
        async with self.store.claim(run_id):
            self.ledger.write("claimed", run_id, os.getpid())
            try:
                yield
            finally:
                self.ledger.write("released", run_id)

    async def append(self, run_id, position, entries):
        try:
            await self.store.append(run_id, position, entries)
        except RunConflictError:
            self.ledger.write("overtaken", run_id)
            raise
        for number, entry in enumerate(entries, position):
            self.ledger.write("committed", run_id, number, hash(entry))  # Forked processes hash alike.


def heard_charged(request):
    results = " ".join(result.text for message in request.messages for result in message.tool_results)
    return set(map(int, re.findall(r"Order (\d) is charged", results)))


def reworded_call(tool_name, order):
    return Call(tool_name, {"order": order, "reference": uuid4().hex})


def outer_model(request):
    calls = []
    for order in sorted(set(ORDERS) - heard_charged(request)):
        if order in DELEGATED_ORDERS:
            calls.append(Call("delegate", {"task": f"{order} is the order to charge, as in {uuid4().hex}."}))
        else:
            calls.append(reworded_call("charge", order))
    return Reply(calls=calls[:2]) if calls else "Done."


def inner_model(request):
    order = int(request.messages[0].text[0])
    if order in heard_charged(request):
        return f"Order {order} is charged."
    return reworded_call("charge_by_key", order)


def executor_for(store, ledger, claims_idempotence):
    async def charge(context: RunContext[None], order: int, reference: str) -> str:
        """Charge an order."""
        await asyncio.sleep(0.002)
        ledger.charge(context.run_id.partition("/")[0], order)
        await asyncio.sleep(0.002)
        return f"Order {order} is charged."

    plain = Tool(charge, idempotent=claims_idempotence)
    keyed = plain if claims_idempotence else Tool(charge, effect_key="order")
    inner = ReActExecutor(ScriptedModel(inner_model), [Tool(keyed, name="charge_by_key")])
    tools = [plain, inner.as_tool("delegate", "Hand an order over.")]
    return ReActExecutor(ScriptedModel(outer_model), tools, store=store)


async def finish(executor, ledger, run_id):
    while True:
        with suppress(RunConflictError):
            result = await executor.run("Charge the orders.", run_id=run_id)
            if result.outcome is Outcome.COMPLETED:
                return
            call = result.pending_calls[0]
            order = call.arguments["order"]
            decision = Deny(f"Order {order} is charged.") if ledger.charges(run_id, order) else True
            with suppress(ConfigurationError):  # The other worker decided first.
                await executor.resume(run_id, {call.id: decision})
        await asyncio.sleep(0.005)


async def work(executor, ledger, wave, last_wave):
    for number in count(wave.value):
        if number > last_wave.value:
            return
        wave.value = max(wave.value, number)
        await asyncio.gather(*(finish(executor, ledger, f"{number}-{n}") for n in range(RUNS_IN_A_WAVE)))


class Audit:
    """Follows the ledger as it grows."""

    def __init__(self, lines):
        self.lines, self.facts = lines, 0
        self.holders, self.doomed, self.committed = {}, set(), []
        self.counts, self.faults = Counter(), []

    def catch_up(self):
        for kind, *facts in map(json.loads, iter(self.lines.readline, "")):
            self.facts += 1
            if kind == "claimed":
                run_id, pid = facts
                if run_id in self.holders and self.holders[run_id] not in self.doomed:
                    self.faults.append(f"two live workers had {run_id}")
                self.counts["takeovers"] += run_id in self.holders
                self.holders[run_id] = pid
            elif kind == "released":
                self.holders.pop(facts[0], None)
            elif kind == "killing":
                self.doomed.add(facts[0])
                self.counts["kills"] += 1
                self.counts["kills inside a run"] += facts[0] in self.holders.values()
            elif kind == "committed":
                self.committed.append(facts)
            else:
                self.faults.append(f"a worker that had {facts[0]} was overtaken")

    async def conclude(self, store, ledger):
        self.catch_up()
        runs = {run.run_id: await store.read(run.run_id) for run in await store.list()}
        for run_id, position, digest in self.committed:
            if [*map(hash, runs.get(run_id, [])[position : position + 1])] != [digest]:
                self.faults.append(f"entry {position} of {run_id} was committed and is lost")
        for run_id, entries in runs.items():
            if (outcome := (await store.load(run_id)).outcome) is not Outcome.COMPLETED:
                self.faults.append(f"{run_id} is {outcome.name}")
            for order in ORDERS:
                if (times := ledger.charges(run_id, order)) != 1:
                    self.faults.append(f"order {order} of {run_id} was charged {times} times")
            for entry in map(json.loads, entries):
                self.counts["calls in doubt"] += entry.get("is_in_doubt", False)
                self.counts["calls in doubt in an inner run"] += entry.get("entry", {}).get("is_in_doubt", False)
        self.counts.update(runs=len(runs), charges=len(runs) * len(ORDERS), entries=len(self.committed))


def kill_workers(options, store, ledger, audit):
    executor = executor_for(WatchedStore(store, ledger), ledger, options.claim_idempotence)
    wave, last_wave = processes.RawValue("q", 0), processes.RawValue("q", sys.maxsize)
    chance = random.Random(options.seed)

    def started():
        worker = processes.Process(target=lambda: asyncio.run(work(executor, ledger, wave, last_wave)), daemon=True)
        worker.start()
        return worker

    workers = [started(), started()]
    while audit.counts["kills inside a run"] < options.kills and all(worker.is_alive() for worker in workers):
        # Waiting for progress, not for time, spreads the kills over a run's steps on a fast machine and a slow one.
        enough, deadline = audit.facts + chance.randrange(MOST_FACTS_BETWEEN_KILLS), time.monotonic() + 10
        while audit.facts < enough and time.monotonic() < deadline:
            time.sleep(0.002)
            audit.catch_up()
        time.sleep(chance.uniform(0, 0.005))
        victim = workers.pop(chance.randrange(2))
        ledger.write("killing", victim.pid)
        victim.kill()
        victim.join()
        workers.append(started())
        audit.catch_up()
    last_wave.value = wave.value + 1
    for worker in workers:
        worker.join(120)
        if worker.exitcode != 0:
            audit.faults.append(f"a worker that was not killed ended with {worker.exitcode}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("store", help="an empty store: a new SQLite file, or a postgresql:// URL")
    parser.add_argument("--kills", type=int, default=1000, help="how many must hit a worker that has a run")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--claim-idempotence", action="store_true", help="a control: with this lie the test must fail")
    options = parser.parse_args()
    store = store_at(options.store)
    if asyncio.run(store.list()):
        parser.error("the store is not empty")
    with tempfile.TemporaryDirectory() as folder, (ledger := Ledger(folder)).path.open() as lines:
        asyncio.run(executor_for(None, ledger, False).run("Import all that a worker needs, before it is forked."))
        kill_workers(options, store, ledger, audit := Audit(lines))
        asyncio.run(audit.conclude(store, ledger))
    print(json.dumps({**audit.counts, "faults": audit.faults}, indent=2))
    return bool(audit.faults)


if __name__ == "__main__":
    sys.exit(main())
