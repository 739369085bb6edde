"""Measures the CPU of each feature at its usual size and at ten times that, with a model that costs next to nothing."""

import argparse
import asyncio
import gc
import io
import json
import logging
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import redirect_stderr
from datetime import date
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from report import table, write_blocks

import truestop as ts
from truestop import ui
from truestop.cli.main import main as command_line
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel

ROUNDS = 3
ANY_LENGTH = ts.ReActConfig(max_iters=10**6)

Work = Callable[[], Awaitable[object]]
scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)
numbers = count()


class Line(BaseModel):
    article: str
    unit: Literal["piece", "kg"]
    amount: float
    note: str | None = None


class Order(BaseModel):
    number: int
    due: date
    lines: list[Line]


async def look_up(order: int) -> str:
    """Look an order up."""
    return f"Order {order} left the warehouse on Monday. " * 10


async def book(orders: list[Order]) -> str:
    """Book orders."""
    return f"Booked {len(orders)}."


def orders(size: int) -> list[dict]:
    lines = [{"article": "Rye flour", "unit": "kg", "amount": 2.5}, {"article": "Tin", "unit": "piece", "amount": 3}]
    return [{"number": number, "due": "2027-03-01", "lines": lines} for number in range(size)]


def whole(part: ts.Text | ts.ToolCall) -> ts.ChatResponse:
    reason = ts.FinishedReason.COMPLETED if isinstance(part, ts.Text) else ts.FinishedReason.TOOL_CALLS
    return ts.ChatResponse((part,), reason, False, ts.Usage(10, 10))


def looking_up(steps: int, config: ts.ReActConfig = ANY_LENGTH) -> ts.ReActExecutor:
    script = [Call("look_up", {"order": number}) for number in range(steps)]
    return ts.ReActExecutor(ScriptedModel([*script, "All have left."]), [look_up], config)


def new_store() -> SqliteStore:
    return SqliteStore(folder / f"{next(numbers)}.db")


def in_a_thread(function: Callable[..., object], *arguments: object) -> Work:
    return lambda: asyncio.to_thread(function, *arguments)


# Each of these prepares its work off the clock.


async def typed_answer(size: int) -> Work:
    model = ScriptedModel([whole(ts.Text(json.dumps({"value": orders(size)})))])
    return lambda: model.chat("List the orders.", output=list[Order])


async def typed_arguments(size: int) -> Work:
    arguments = {"orders": orders(size)}
    call = ts.ToolCall("call_1", "book", arguments, json.dumps(arguments))
    executor = ts.ReActExecutor(ScriptedModel([whole(call), "Booked."]), [book])
    return lambda: executor.run("Book them.")


async def partial_answers(size: int) -> Work:
    model = ScriptedModel([json.dumps({"value": orders(size)})])

    async def work():
        async with model.stream("List the orders.", output=list[Order]) as stream:
            return [stream.partial_output is None async for _ in stream]

    return work


async def steps(size: int) -> Work:
    return lambda: looking_up(size).run("Look.")


async def blocking_steps(size: int) -> Work:
    return in_a_thread(looking_up(size).run_sync, "Look.")


async def inner_steps(size: int) -> Work:
    model = ScriptedModel([Call("clerk", {"task": "Look."}), "All have left."])
    executor = ts.ReActExecutor(model, [looking_up(size).as_tool("clerk", "Ask the clerk.")], store=new_store())
    return lambda: executor.run("Ask.")


async def saving(size: int) -> Work:
    return in_a_thread((await looking_up(size).run("Look.")).to_json)


async def opening(size: int) -> Work:
    return in_a_thread(ts.RunResult.from_json, (await looking_up(size).run("Look.")).to_json())


async def next_turn(size: int) -> Work:
    result = await looking_up(size).run("Look.")
    return lambda: looking_up(0).resume(result, prompt="And now?")


async def history(size: int) -> Work:
    messages = (await looking_up(size).run("Look.")).messages
    return in_a_thread(lambda: ts.load_messages(ts.dump_messages(messages)))


async def replay(size: int) -> Work:
    result = await looking_up(size).run("Look.")
    return lambda: ts.ReActExecutor(ScriptedModel.from_run(result), [look_up], ANY_LENGTH).run("Look.")


async def page_stream(size: int) -> Work:
    executor = ts.ReActExecutor(ScriptedModel(["Fresh.. " * size]), store=new_store())
    body = json.dumps({"messages": [{"id": "m1", "role": "user", "parts": [{"type": "text", "text": "Talk."}]}]})

    async def work():
        return [piece async for piece in await ui.respond(executor, "chat", body)]

    return work


async def retried_batch(size: int) -> Work:
    store = new_store()
    prompts = [f"Order {number}" for number in range(size)]

    async def batch(script, **options):
        executor = ts.ReActExecutor(ScriptedModel(script), store=store)
        return [item async for item in executor.map(prompts, run_id="night", progress=False, **options)]

    await batch(lambda request: Reply(finish="filtered") if request.messages[0].text.endswith("0") else "Sent.")
    return lambda: batch(lambda _: "Sent.", retry="refused")


async def checked_table(size: int) -> Work:
    """The last row is empty, so that the command reads and checks all, and sends nothing."""
    file = folder / f"{next(numbers)}.csv"
    file.write_text(
        "id,prompt\n" + "".join(f'{number},"Where is order {number}, please?"\n' for number in range(size)) + "x,"
    )

    def work():
        with redirect_stderr(io.StringIO()) as errors:
            command_line(["batch", "ollama:none", str(file)])
        assert "the prompt is empty" in errors.getvalue()

    return in_a_thread(work)


FEATURES = [
    ("A typed answer of {} nested records", typed_answer, 200),
    ("A call whose arguments are {} such records", typed_arguments, 200),
    ("`partial_output` after each delta of {} such records (quadratic by nature)", partial_answers, 20),
    ("A run of {} steps", steps, 100),
    ("`run_sync` of {} steps", blocking_steps, 100),
    ("An inner run of {} steps, with a store", inner_steps, 30),
    ("`to_json` of {} steps", saving, 100),
    ("`from_json` of {} steps", opening, 100),
    ("A new turn after {} steps, with no store", next_turn, 100),
    ("`dump_messages` and `load_messages` of {} steps", history, 100),
    ("`from_run` of {} steps, and their replay", replay, 100),
    ("`ui.respond` with {} deltas", page_stream, 1000),
    ("A stored batch of {}, with a tenth retried", retried_batch, 200),
    ("Checking a CSV of {} prompts", checked_table, 5000),
]


async def least_seconds(prepare: Callable[[int], Awaitable[Work]], size: int) -> float:
    spent = []
    for _ in range(ROUNDS):
        work = await prepare(size)
        gc.collect()
        start = time.process_time()
        await work()
        spent.append(time.process_time() - start)
    return min(spent)


async def rows() -> list[list[str]]:
    rows = []
    for title, prepare, size in FEATURES:
        usual = await least_seconds(prepare, size)
        large = await least_seconds(prepare, 10 * size)
        rows.append([title.format(f"{size:,}"), f"{1e3 * usual:,.1f}", f"{1e3 * large:,.1f}", f"{large / usual:.1f}×"])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md")
    options = parser.parse_args()
    logging.disable()
    with scratch:
        block = table(["CPU, ms", "As named", "Ten times the size", "Growth"], asyncio.run(rows()))
    print(block)
    if options.write:
        write_blocks({"features": block})


if __name__ == "__main__":
    main()
