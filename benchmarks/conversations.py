"""Measures what a turn costs as a conversation grows, and what `find` costs in a store of 100,000 runs."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable

from report import setup, table, write_blocks

from truestop import ChatResponse, FinishedReason, Model, ReActExecutor, Text, ToolCall, Usage, ui
from truestop.react import recent_runs
from truestop.stores import PostgresStore, SqliteStore, Store

TURNS = (10, 1000)
SAMPLES = 15
RUNS = 100_000
SEARCHES = {
    "No filter": {},
    "One user's 10 runs": {"prefix": "user-7/"},
    "A batch of 50,000": {"prefix": "night/"},
    "An outcome that 100 have": {"outcome": "failed"},
}


class Instant(Model):
    """Calls a tool and then answers. It encodes nothing, so all the time is the run's own."""

    specs = ("instant:model",)

    async def generate(self, request):
        if request.messages[-1].tool_results:
            yield ChatResponse((Text("An answer. " * 30),), FinishedReason.COMPLETED, False, Usage(10, 10))
        else:
            call = ToolCall(f"call_{len(request.messages)}", "look", {"order": 7}, '{"order": 7}')
            yield ChatResponse((call,), FinishedReason.TOOL_CALLS, False, Usage(10, 10))


async def look(order: int) -> str:
    """Look an order up."""
    return "delivered"


async def by_start(executor: ReActExecutor) -> None:
    await executor.start("chat", "Where is my order?")
    async for _ in executor.follow("chat"):
        pass


async def by_resume(executor: ReActExecutor) -> None:
    await executor.resume("chat", prompt="Where is my order?")


async def by_result(executor: ReActExecutor) -> None:
    async for event in executor.follow("chat"):
        last = event
    await executor.resume(last.result, prompt="Where is my order?")


async def by_page(executor: ReActExecutor) -> None:
    message = {"id": str(time.time()), "role": "user", "parts": [{"type": "text", "text": "Where is my order?"}]}
    async for _ in await ui.respond(executor, "chat", {"message": message}):
        pass


async def as_a_new_process(executor: ReActExecutor) -> None:
    forgotten.append(dict(recent_runs._recent))  # A new process has nothing to free.
    recent_runs._recent.clear()
    await by_start(executor)


forgotten: list[object] = []
WAYS = {
    "`start` and `follow`": by_start,
    "`resume(run_id)`": by_resume,
    "`follow` and `resume(result)`": by_result,
    "`ui.respond`": by_page,
    "No turn, but `ui.history`": lambda executor: ui.history(executor, "chat"),
    "A process's first turn of it": as_a_new_process,
}


async def cost_of(work: Callable[[], Awaitable[object]]) -> tuple[float, float]:
    """Return the work's CPU, and the most that the event loop spent on it at once, in milliseconds."""
    stalls = []

    async def watch() -> None:
        while True:
            began = time.thread_time()
            await asyncio.sleep(0.001)
            stalls.append(time.thread_time() - began)

    watching = asyncio.create_task(watch())
    await asyncio.sleep(0)
    began = time.process_time()
    await work()
    cpu = time.process_time() - began
    await asyncio.sleep(0.002)
    watching.cancel()
    return 1000 * cpu, 1000 * max(stalls)


async def turn_costs(store: Store) -> str:
    executor = ReActExecutor(Instant(), [look], store=store)
    rows = [[name] for name in WAYS]
    await store.delete("chat")
    for turns in TURNS:
        for _ in range(turns):
            await by_start(executor)
        for row, way in zip(rows, WAYS.values(), strict=True):
            samples = 3 if way is as_a_new_process else SAMPLES
            cpus, stalls = zip(*[await cost_of(lambda way=way: way(executor)) for _ in range(samples)], strict=True)
            row.append(f"{statistics.median(cpus):.1f} ({statistics.median(stalls):.1f})")
    return table(["CPU of a turn (longest stall), ms", *(f"After {turns:,} turns" for turns in TURNS)], rows)


async def find_times(store: Store) -> list[str]:
    await ReActExecutor(Instant(), [look], store=store).run("Hi", run_id="sample")
    entries = await store.read("sample")
    failed = [*entries[:-1], entries[-1].replace("completed", "failed")]

    def add(number: int) -> Awaitable[None]:
        run_id = f"night/{number}" if number % 2 else f"user-{number // 2 % 5000}/{number}"
        return store.append(run_id, 0, entries if number % 1000 else failed)

    for first in range(0, RUNS, 1000):
        await asyncio.gather(*map(add, range(first, first + 1000)))
    cells = []
    async with store.kept_open():
        for search in SEARCHES.values():
            seconds = []
            for _ in range(SAMPLES):
                began = time.perf_counter()
                assert await store.find(**search)
                seconds.append(time.perf_counter() - began)
            cells.append(f"{1000 * statistics.median(seconds):.1f}")
    return cells


async def measured(folder: str, postgres: str | None) -> str:
    turns = await turn_costs(SqliteStore(f"{folder}/chats.db"))
    stores: dict[str, Store] = {"SQLite": SqliteStore(f"{folder}/runs.db")}
    if postgres:
        stores["PostgreSQL"] = PostgresStore(postgres)
    rows = [[name, *await find_times(store)] for name, store in stores.items()]
    return "\n\n".join([setup([]).partition("\n")[0], turns, table(["`find` in 100,000 runs, ms", *SEARCHES], rows)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", help="the URL of an empty database or schema, which is left full")
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        block = asyncio.run(measured(folder, options.postgres))
    print(block)
    if options.write:
        write_blocks({"conversations": block})


if __name__ == "__main__":
    main()
