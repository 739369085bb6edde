import asyncio
import gc
import io
import itertools
import signal
import sqlite3
import threading
import weakref
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from batch_extraction import extract_all, extractor, read_documents
from pydantic import BaseModel

import truestop as ts
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel, Status


class Total(BaseModel):
    total: int


def shouting(**special):
    def answer(request):
        prompt = request.messages[0].text
        return special.get(prompt, prompt.upper())

    return ScriptedModel(answer)


def error(kind, **attributes):
    made = kind("No.")
    vars(made).update(attributes)
    return made


async def wait_for_ever() -> str:
    """Wait."""
    await asyncio.Event().wait()


@pytest.fixture
def store(tmp_path):
    return SqliteStore(tmp_path / "runs.db")


@pytest.fixture(params=["map", "map_sync"])
def mapped(request):
    """Runs a batch by either method, and gives its items by key."""

    def mapped(executor, prompts, into=None, **options):
        items = {} if into is None else into

        async def collect():
            async for item in executor.map(prompts, **options):
                items[item.key] = item

        if request.param == "map":
            asyncio.run(collect())
        else:
            items.update((item.key, item) for item in executor.map_sync(prompts, **options))
        return items

    return mapped


def test_each_prompt_gets_an_item_whatever_became_of_it(mapped):
    model = shouting(a='{"total": 5}', b="Five.", c=Reply(finish="filtered"), d=ts.ServerError("Down."), e=KeyError())
    items = mapped(ts.ReActExecutor(model), [*"abcde", " "], output=Total)
    assert items[0].result.output == Total(total=5)
    assert [(item.result and item.result.outcome.name, type(item.error)) for _, item in sorted(items.items())] == [
        ("COMPLETED", type(None)),
        ("UNVERIFIED", ts.IncompleteRunError),
        ("REFUSED", ts.IncompleteRunError),
        ("FAILED", ts.ServerError),
        ("FAILED", KeyError),
        (None, ts.ConfigurationError),
    ]


def test_options_reach_every_run(mapped, store):
    def shop(context: ts.RunContext[str]) -> str:
        """Name the shop."""
        return f"{context.deps} {context.run_id}"

    model = ScriptedModel(
        lambda request: "".join(r.text for r in request.messages[-1].tool_results) or Call("shop", {})
    )
    options = {"tools": iter([shop]), "deps": "Acme", "temperature": 0, "run_id": "march"}
    items = mapped(ts.ReActExecutor(model, store=store), {"x": "Hi", "y": "Hi"}, **options)
    assert {key: item.result.text for key, item in items.items()} == {"x": "Acme march/x", "y": "Acme march/y"}
    assert {request.settings["temperature"] for request in model.requests} == {0}


@pytest.mark.parametrize(
    ("prompts", "options", "words"),
    [
        ("Hi", {}, "many prompts"),
        ({"role": "user", "content": "Hi"}, {}, "one message"),
        (["Hi"], {"concurrency": 0}, "concurrency"),
        (["Hi"], {"run_id": ""}, "run_id"),
        (["Hi"], {"temprature": 0}, "temperature"),
        (["Hi"], {"output": "json"}, "output"),
    ],
)
def test_a_mistake_in_the_call_is_raised_at_once(prompts, options, words):
    with pytest.raises(ts.ConfigurationError, match=words):
        ts.ReActExecutor(shouting()).map(prompts, **options)


async def test_items_come_as_they_finish_and_leaving_cancels_the_rest(store):
    executor = ts.ReActExecutor(shouting(slow=Call("wait_for_ever", {})), [wait_for_ever], store=store)
    async with aclosing(executor.map(["slow", "a", "b"], concurrency=2, run_id="r")) as items:
        assert [(await anext(items)).key for _ in range(2)] == [1, 2]
    assert (await store.load("r/0")).outcome is ts.Outcome.CANCELLED
    await store.delete("r/0")


def test_prompts_are_read_as_needed_and_finished_items_are_not_kept():
    class Marker(str):
        pass

    read, keys = itertools.count(), weakref.WeakSet()

    class Endless(dict):
        def items(self):
            for number in read:
                keys.add(key := Marker(number))
                yield key, "a"

    with closing(ts.ReActExecutor(shouting()).map_sync(Endless(), concurrency=4)) as items:
        assert sum(1 for _ in itertools.islice(items, 100)) == 100
        gc.collect()
        assert next(read) <= 104 and len(keys) <= 8


def test_prompts_can_come_from_a_database_cursor(mapped):
    with closing(sqlite3.connect(":memory:")) as database:
        items = mapped(ts.ReActExecutor(shouting()), database.execute("VALUES ('a'), ('b'), ('c')"), concurrency=1)
    assert [item.result.text for item in items.values()] == ["A", "B", "C"]


def test_runs_finish_before_an_error_in_the_prompts_is_raised(mapped):
    with pytest.raises(ZeroDivisionError):
        mapped(ts.ReActExecutor(shouting()), (f"a{1 // n}" for n in (1, 2, 0, 3)), items := {})
    assert sorted(items) == [0, 1]


@pytest.mark.parametrize(
    "shared",
    [
        error(ts.AuthenticationError, status=401),
        error(ts.RateLimitError, retryable=False),
        error(ts.RateLimitError, retry_after=3600),
    ],
    ids=["a bad key", "a spent quota", "a long wait"],
)
def test_a_failure_that_all_would_share_ends_the_batch_at_once(mapped, shared):
    model = shouting(slow=Call("wait_for_ever", {}), b=shared)
    with pytest.raises(type(shared), match="No"):
        mapped(ts.ReActExecutor(model, [wait_for_ever]), ["slow", "a", *"b" * 1000], items := {}, concurrency=2)
    assert (list(items), len(model.requests)) == ([1], 3)


@pytest.mark.parametrize("status", [403, 404])
def test_a_failure_that_may_be_one_prompts_ends_the_batch_only_in_a_row(mapped, status):
    executor = ts.ReActExecutor(shouting(b=error(ts.InvalidRequestError, status=status)))
    with pytest.raises(ts.InvalidRequestError):
        mapped(executor, list("bbbba" * 2 + "b" * 100), items := {}, concurrency=1)
    assert len(items) == 14


def test_a_store_that_fails_ends_the_batch_before_any_request(mapped, tmp_path):
    with pytest.raises(ts.StoreError):
        mapped(ts.ReActExecutor(model := shouting(), store=SqliteStore(tmp_path)), ["a"] * 100)
    assert not model.requests


def test_a_rate_limit_on_the_wire_fails_no_item(mapped, server):
    server.play(["Done."] * 3, *(Status(429, reply=number) for number in range(3)))
    model = ts.ChatModel("openai-compatible:m", base_url=server.url, max_retries=0)
    assert [item.result.text for item in mapped(ts.ReActExecutor(model), ["a"] * 3).values()] == ["Done."] * 3
    assert len(server.requests) > 3


def test_the_same_call_again_asks_only_for_what_failed(mapped, store):
    prompts, good = {"x": "a", "y": "b"}, '{"total": 5}'
    first = ts.ReActExecutor(shouting(a=good, b=ts.ServerError("Down.")), store=store)
    assert mapped(first, prompts, output=Total, run_id="march")["y"].error
    items = mapped(ts.ReActExecutor(model := shouting(b=good), store=store), prompts, output=Total, run_id="march")
    assert ([item.result.output for item in items.values()], len(model.requests)) == ([Total(total=5)] * 2, 1)
    assert store.load_sync("march/x", output=Total).output == Total(total=5)


async def test_a_run_that_another_worker_has_is_only_that_items_error(store):
    async with store.claim("r/0"):
        items = [item async for item in ts.ReActExecutor(shouting(), store=store).map(["a", "b"], run_id="r")]
    assert {item.key: type(item.error) for item in items} == {0: ts.RunConflictError, 1: type(None)}


def test_ctrl_c_cancels_the_runs_and_hands_out_what_had_finished():
    has_begun, was_cancelled = threading.Event(), threading.Event()

    async def hang() -> str:
        """Hang."""
        has_begun.set()
        try:
            await wait_for_ever()
        finally:
            was_cancelled.set()

    def prompts():
        yield from ("a", "b", "slow")
        has_begun.wait(30)
        signal.raise_signal(signal.SIGINT)

    keys = []
    with pytest.raises(KeyboardInterrupt):
        for item in ts.ReActExecutor(shouting(slow=Call("hang", {})), [hang]).map_sync(prompts()):
            keys.append(item.key)
    assert (keys, was_cancelled.is_set()) == ([0, 1], True)


def test_ctrl_c_in_the_body_of_the_loop_loses_no_finished_item():
    answered, keys = threading.Semaphore(0), []

    async def hang() -> str:
        """Hang once the other runs have ended."""
        await asyncio.sleep(0.05)
        answered.release()
        await wait_for_ever()

    with pytest.raises(KeyboardInterrupt):
        for item in ts.ReActExecutor(shouting(slow=Call("hang", {})), [hang]).map_sync(["a", "b", "c", "slow"]):
            if not keys:
                assert answered.acquire(timeout=30)
                signal.raise_signal(signal.SIGINT)
            keys.append(item.key)
    assert (keys, signal.getsignal(signal.SIGINT)) == ([0, 1, 2], signal.default_int_handler)


def test_a_second_ctrl_c_in_the_body_of_the_loop_is_raised_there():
    steps = []
    with pytest.raises(KeyboardInterrupt):
        for _ in ts.ReActExecutor(shouting()).map_sync(["a", "b"]):
            for press in range(2):
                signal.raise_signal(signal.SIGINT)
                steps.append(press)
    assert steps == [0]


def test_a_named_batch_needs_a_store(mapped):
    with pytest.raises(ts.ConfigurationError, match="nothing would be kept"):
        mapped(ts.ReActExecutor(shouting()), ["a"], run_id="night")


@pytest.mark.parametrize(("is_terminal", "progress"), [(True, True), (True, False), (False, True)])
def test_progress_is_drawn_only_on_a_terminal(mapped, monkeypatch, is_terminal, progress):
    monkeypatch.setattr("sys.stderr", screen := io.StringIO())
    screen.isatty = lambda: is_terminal
    mapped(ts.ReActExecutor(shouting(b=ts.ServerError("Down."))), list("aab"), progress=progress)
    if is_terminal and progress:
        assert "3/3" in screen.getvalue() and "1 failed, 30 tokens, cost unknown" in screen.getvalue()
    else:
        assert screen.getvalue() == ""


def test_the_example_gives_every_document_a_row(store):
    documents = read_documents(Path(__file__).parents[2] / "examples" / "invoices.txt")
    replies = ['{"vendor": "Acme", "total": 57}', '{"vendor": "Blue"}', Reply(finish="filtered"), ts.ServerError("No")]
    model = shouting(**dict(zip(documents.values(), replies, strict=True)))
    rows = sorted(extract_all(extractor(model, store), documents, "march"), key=lambda row: row["line"])
    assert [row["outcome"] for row in rows] == ["COMPLETED", "UNVERIFIED", "REFUSED", "FAILED"]
    assert rows[0]["invoice"] == {"vendor": "Acme", "total": 57} and "total: Field required" in rows[1]["why"]
