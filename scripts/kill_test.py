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
COUNTS = ("takeovers", "kills", "kills inside a run", "calls in doubt", "calls in doubt in an inner run")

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
        self.store = store
        self.ledger = ledger
        self.read = store.read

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
    """Return the orders that the model has been told are charged."""
    results = " ".join(result.text for message in request.messages for result in message.tool_results)
    return {int(order) for order in re.findall(r"Order (\d) is charged", results)}


def reworded_call(tool_name, order):
    return Call(tool_name, {"order": order, "reference": uuid4().hex})


def outer_model(request):
    calls = []
    for order in sorted(set(ORDERS) - heard_charged(request)):
        if order in DELEGATED_ORDERS:
            calls.append(Call("delegate", {"task": f"{order} is the order to charge, as in {uuid4().hex}."}))
        else:
            calls.append(reworded_call("charge", order))
    if not calls:
        return "Done."
    return Reply(calls=calls[:2])


def inner_model(request):
    order = int(request.messages[0].text[0])
    if order in heard_charged(request):
        return f"Order {order} is charged."
    return reworded_call("charge_by_key", order)


def executor_for(store, ledger, claims_idempotence):
    async def charge(context: RunContext[None], order: int, reference: str) -> str:
        """Charge an order."""
        await asyncio.sleep(0.002)
        outer_run_id = context.run_id.partition("/")[0]
        ledger.charge(outer_run_id, order)
        await asyncio.sleep(0.002)
        return f"Order {order} is charged."

    plain = Tool(charge, idempotent=claims_idempotence)
    keyed = Tool(charge, effect_key="order")
    if claims_idempotence:
        keyed = plain
    inner = ReActExecutor(ScriptedModel(inner_model), [Tool(keyed, name="charge_by_key")])
    tools = [plain, inner.as_tool("delegate", "Hand an order over.")]
    return ReActExecutor(ScriptedModel(outer_model), tools, store=store)


async def finish(executor, ledger, run_id):
    """Take the run to its end, whichever worker has it now, and decide on each call that waits."""
    while True:
        with suppress(RunConflictError):
            result = await executor.run("Charge the orders.", run_id=run_id)
            if result.outcome is Outcome.COMPLETED:
                return
            call = result.pending_calls[0]
            decision = decide(ledger, run_id, call.arguments["order"])
            with suppress(ConfigurationError):  # The other worker decided first.
                await executor.resume(run_id, {call.id: decision})
        await asyncio.sleep(0.005)


def decide(ledger, run_id, order):
    if ledger.charges(run_id, order):
        return Deny(f"Order {order} is charged.")
    return True


class Workers:
    """Two processes that race for the same runs, one wave of runs after another."""

    def __init__(self, executor, ledger):
        self.executor = executor
        self.ledger = ledger
        self.wave = processes.RawValue("q", 0)
        self.last_wave = processes.RawValue("q", sys.maxsize)
        self.running = [self._start(), self._start()]

    def are_alive(self):
        return all(worker.is_alive() for worker in self.running)

    def kill_and_replace(self, index):
        victim = self.running.pop(index)
        self.ledger.write("killing", victim.pid)
        victim.kill()
        victim.join()
        self.running.append(self._start())

    def wind_down(self):
        """Let the workers finish one more wave, and return their exit codes."""
        self.last_wave.value = self.wave.value + 1
        for worker in self.running:
            worker.join(120)
        return [worker.exitcode for worker in self.running]

    def _start(self):
        worker = processes.Process(target=lambda: asyncio.run(self._work()), daemon=True)
        worker.start()
        return worker

    async def _work(self):
        for wave in count(self.wave.value):
            if wave > self.last_wave.value:
                return
            self.wave.value = max(self.wave.value, wave)
            run_ids = [f"{wave}-{number}" for number in range(RUNS_IN_A_WAVE)]
            await asyncio.gather(*(finish(self.executor, self.ledger, run_id) for run_id in run_ids))


class Audit:
    """Follows the ledger as it grows, and at the end compares it with the store."""

    def __init__(self, lines):
        self.lines = lines
        self.facts_read = 0
        self.holders = {}  # The pid that has each run.
        self.killed = set()
        self.committed = []
        self.counts = dict.fromkeys(COUNTS, 0)
        self.faults = []

    def catch_up(self):
        for line in iter(self.lines.readline, ""):
            self.facts_read += 1
            match json.loads(line):
                case ["claimed", run_id, pid]:
                    self._note_claim(run_id, pid)
                case ["released", run_id]:
                    self.holders.pop(run_id, None)
                case ["killing", pid]:
                    self._note_kill(pid)
                case ["committed", run_id, position, digest]:
                    self.committed.append((run_id, position, digest))
                case ["overtaken", run_id]:
                    self.faults.append(f"a worker that had {run_id} was overtaken")

    def wait_for_facts(self, number):
        """Read on until the ledger has this many more facts, or for ten seconds."""
        enough = self.facts_read + number
        deadline = time.monotonic() + 10
        while self.facts_read < enough and time.monotonic() < deadline:
            time.sleep(0.002)
            self.catch_up()

    async def conclude(self, store, ledger):
        self.catch_up()
        runs = {run.run_id: await store.read(run.run_id) for run in await store.list()}
        for run_id, position, digest in self.committed:
            entries = runs.get(run_id, [])
            if position >= len(entries) or hash(entries[position]) != digest:
                self.faults.append(f"entry {position} of {run_id} was committed and is lost")
        for run_id, entries in runs.items():
            result = await store.load(run_id)
            if result.outcome is not Outcome.COMPLETED:
                self.faults.append(f"{run_id} is {result.outcome.name}")
            for order in ORDERS:
                times = ledger.charges(run_id, order)
                if times != 1:
                    self.faults.append(f"order {order} of {run_id} was charged {times} times")
            self._count_doubts(entries)
        self.counts.update(runs=len(runs), charges=len(runs) * len(ORDERS), entries=len(self.committed))

    def _note_claim(self, run_id, pid):
        if run_id in self.holders:
            self.counts["takeovers"] += 1
            if self.holders[run_id] not in self.killed:
                self.faults.append(f"two live workers had {run_id}")
        self.holders[run_id] = pid

    def _note_kill(self, pid):
        self.killed.add(pid)
        self.counts["kills"] += 1
        if pid in self.holders.values():
            self.counts["kills inside a run"] += 1

    def _count_doubts(self, entries):
        for entry in map(json.loads, entries):
            if entry.get("is_in_doubt"):
                self.counts["calls in doubt"] += 1
            if entry.get("entry", {}).get("is_in_doubt"):
                self.counts["calls in doubt in an inner run"] += 1


def kill_workers(workers, audit, kills, chance):
    while audit.counts["kills inside a run"] < kills and workers.are_alive():
        # Waiting for progress, not for time, spreads the kills over a run's steps on a fast machine and a slow one.
        audit.wait_for_facts(chance.randrange(MOST_FACTS_BETWEEN_KILLS))
        time.sleep(chance.uniform(0, 0.005))
        workers.kill_and_replace(chance.randrange(2))
        audit.catch_up()
    for exit_code in workers.wind_down():
        if exit_code != 0:
            audit.faults.append(f"a worker that was not killed ended with {exit_code}")


def audited_race(store, ledger, options):
    """Let two workers race while they are killed, and return the audit."""
    warm_up = executor_for(None, ledger, claims_idempotence=False)
    asyncio.run(warm_up.run("Import all that a worker needs, before it is forked."))
    executor = executor_for(WatchedStore(store, ledger), ledger, options.claim_idempotence)
    with ledger.path.open() as lines:
        audit = Audit(lines)
        kill_workers(Workers(executor, ledger), audit, options.kills, random.Random(options.seed))
        asyncio.run(audit.conclude(store, ledger))
    return audit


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
    with tempfile.TemporaryDirectory() as folder:
        audit = audited_race(store, Ledger(folder), options)
    print(json.dumps({**audit.counts, "faults": audit.faults}, indent=2))
    return bool(audit.faults)


if __name__ == "__main__":
    sys.exit(main())
