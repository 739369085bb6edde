"""Runs with a store: a crash, a failure or a cancellation at any point repeats no effect and loses no result."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from itertools import count

import pytest
from pydantic import BaseModel
from wire import results_in

from truestop import (
    ConfigurationError,
    Hooks,
    IncompleteRunError,
    Outcome,
    RateLimitError,
    ReActConfig,
    ReActExecutor,
    ResponseReceived,
    RunConflictError,
    RunContext,
    StoreError,
    Tool,
    ToolStarted,
)
from truestop.stores import Store
from truestop.testing import Call, Reply, ScriptedModel


class Shelf(Store):
    """One run in memory. Append number `fails_at` raises `error`, before or after it has stored the entries."""

    def __init__(self, fails_at=None, stores_first=False, error=StoreError):
        self.entries, self.is_claimed, self.appends = [], False, count()
        self.fails_at, self.stores_first, self.error = fails_at, stores_first, error

    @asynccontextmanager
    async def claim(self, run_id):
        if self.is_claimed:
            raise RunConflictError("It is taken.")
        self.is_claimed = True
        try:
            yield
        finally:
            self.is_claimed = False

    async def read(self, run_id):
        await asyncio.sleep(0)
        return list(self.entries)

    async def append(self, run_id, position, entries):
        fails = next(self.appends) == self.fails_at
        await asyncio.sleep(0)
        if position != len(self.entries):
            raise RunConflictError("It has moved on.")
        if self.stores_first or not fails:
            self.entries += entries
        if fails:
            raise self.error("The disk is full.")

    async def list(self):
        raise NotImplementedError

    async def erase(self, run_id):
        raise NotImplementedError


class Total(BaseModel):
    value: int


async def act(context: RunContext[tuple], number: int = 0) -> str:
    shelf, effects = context.deps
    started = [entry["call_id"] for entry in map(json.loads, shelf.entries) if entry["type"] == "started"]
    assert context.call_id in started
    effects.append(context.call_id)
    await asyncio.sleep(0)
    return "did"


class Slow(Hooks):
    async def before_tool(self, context, *details):
        await asyncio.sleep(0)

    before_request = after_tool = before_tool


TOOLS = [Tool(act, name="pay"), Tool(act, name="post", parallel=True, effect_key="number")]
TURNS = [
    Reply(calls=[Call("post", {}, "a"), Call("post", {"number": 1}, "b"), Call("pay", {}, "c")]),
    Reply("The total comes to", finish="length"),
    "<last>total comes to</last> three.",
]


def worker(shelf):
    def model(request):
        return TURNS[sum(message.role == "assistant" for message in request.messages)]

    return ReActExecutor(ScriptedModel(model), TOOLS, hooks=[Slow()], store=shelf)


def assert_honest(result, effects):
    """Each call ran once and has its result, or the model was told that it may have run."""
    assert (result.text, len(set(effects))) == ("The total comes to three.", len(effects))
    for call_id, told in zip("abc", results_in(result), strict=True):
        assert "may or may not" in told or (call_id in effects and (told == "did" or "The tool ran" in told))


@pytest.mark.parametrize("by_result", [False, True], ids=["repeated", "resumed"])
@pytest.mark.parametrize("stores_first", [False, True], ids=["lost", "stored"])
async def test_a_store_that_fails_at_any_append_stops_the_run_which_can_go_on(stores_first, by_result):
    for fails_at in count():
        shelf, effects = Shelf(fails_at, stores_first), []
        stream = worker(shelf).stream("go", run_id="r", deps=(shelf, effects))
        with suppress(StoreError):
            await stream.finish()
            break
        assert not shelf.is_claimed and next(shelf.appends) == fails_at + 1
        if by_result and stream.result.outcome is not Outcome.COMPLETED:
            result = await worker(shelf).resume(stream.result, deps=(shelf, effects))
            assert results_in(result) == ["did"] * 3
        else:
            result = await worker(shelf).run("go", run_id="r", deps=(shelf, effects))
        assert_honest(result, effects)
        assert await shelf.load("r") == result
    assert fails_at == next(shelf.appends) > 8


async def test_a_run_cancelled_at_any_await_goes_on():
    for ticks in count():
        shelf, effects = Shelf(), []
        task = asyncio.create_task(worker(shelf).run("go", run_id="r", deps=(shelf, effects)))
        for _ in range(ticks):
            await asyncio.sleep(0)
        if not task.cancel():
            break
        await asyncio.wait([task])
        assert task.cancelled() and not shelf.is_claimed
        assert_honest(await worker(shelf).run("go", run_id="r", deps=(shelf, effects)), effects)
    assert ticks > 30


async def test_a_store_that_fails_while_a_run_is_left_does_not_raise_over_it():
    shelf = Shelf(fails_at=3, error=OSError)
    async with worker(shelf).stream("go", deps=(shelf, [])) as stream:
        async for event in stream:
            if isinstance(event, ToolStarted):
                break
    assert (stream.result.outcome, next(shelf.appends)) == (Outcome.CANCELLED, 4)


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [(['{"value": 3}'], Total, Total(value=3)), (["No."], Total, None), ([Call("end")], None, {"value": 3})],
    ids=["typed", "unverified", "ended by a tool"],
)
async def test_a_repeated_run_gives_its_ending_again_with_no_request(script, output, expected):
    tools, shelf = [Tool(lambda: {"value": 3}, name="end", ends_run=True)], Shelf()
    executor = ReActExecutor(ScriptedModel(script), tools, ReActConfig(max_output_retries=0), store=shelf)
    first, again = (executor.stream("go", run_id="r", output=output) for _ in range(2))
    for stream in (first, again):
        with suppress(IncompleteRunError):
            await stream.finish()
    assert (again.result, again.result.output, len(executor.model.requests)) == (first.result, expected, 1)
    with pytest.raises(ConfigurationError, match="another prompt"):
        await executor.run("stop", run_id="r", output=output)


async def test_a_repeated_typed_run_goes_on_after_a_failure_or_a_crash():
    shelf = Shelf()
    executor = ReActExecutor(ScriptedModel([RateLimitError("Wait."), '{"value": 3}']), store=shelf)
    with pytest.raises(RateLimitError):
        await executor.run("go", run_id="r", output=Total)
    assert (await executor.run("go", run_id="r", output=Total)).output == Total(value=3)
    shelf.entries.pop()
    assert (await executor.run("go", run_id="r", output=Total)).output == Total(value=3)


async def test_the_store_outranks_an_older_result_and_refuses_one_that_went_another_way():
    shelf, effects, tools = Shelf(), [], [Tool(act, name="pay", needs_approval=True)]
    executor = ReActExecutor(ScriptedModel([Call("pay", {}, "a"), "Paid."]), tools, store=shelf)
    with pytest.raises(ConfigurationError, match="has no run 'r'"):
        await executor.resume("r")
    paused = await executor.run("go", run_id="r")
    await executor.resume("r", {"a": True}, deps=(shelf, effects))
    with pytest.raises(ConfigurationError, match="has completed"):
        await executor.resume(paused, {"a": True}, deps=(shelf, effects))
    elsewhere = await ReActExecutor(ScriptedModel(["Not paid."]), tools).resume(paused, {"a": False})
    with pytest.raises(RunConflictError, match="gone on differently"):
        await executor.resume(elsewhere, prompt="Why?")
    assert effects == ["a"]


async def test_a_cancelled_run_goes_on_and_nothing_is_sent_before_it_is_stored():
    shelf = Shelf()

    def model(request):
        assert all(message.text in "".join(shelf.entries) for message in request.messages)
        return "Done."

    executor = ReActExecutor(ScriptedModel(model), store=shelf)
    async with executor.stream("go", run_id="r") as stream:
        await anext(stream)
    again = executor.stream("go", run_id="r")
    again.send("In euros.")
    assert [message.text for message in (await again.finish()).transcript] == ["go", "In euros.", "Done."]


@pytest.mark.parametrize("watcher", ["reader", "hook", "predicate", None])
async def test_a_reply_is_stored_before_anybody_sees_it_and_otherwise_with_its_first_start(watcher):
    shelf, stored_when_seen = Shelf(), []

    def look(*_):
        stored_when_seen.append(any('"responded"' in entry for entry in shelf.entries))

    class Looking(Hooks):
        before_tool = look

    tools = [Tool(act, name="pay", needs_approval=watcher == "predicate" and look)]
    model, hooks = ScriptedModel([Call("pay"), "Done."]), [Looking()] * (watcher == "hook")
    stream = ReActExecutor(model, tools, hooks=hooks, store=shelf).stream("go", deps=(shelf, []))
    if watcher == "reader":
        await anext(look() async for event in stream if isinstance(event, ResponseReceived))
    assert results_in(await stream.finish()) == ["did"]
    assert (stored_when_seen, next(shelf.appends)) == (([True], 6) if watcher else ([], 5))
