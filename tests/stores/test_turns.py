"""Turns that run with no reader: starting, following, cancelling and replacing them, on each kind of store."""

import asyncio
import threading
from collections import defaultdict
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial

import pytest
from databases import forked, received
from pydantic import BaseModel
from wire import on_screen

import truestop as ts
from truestop import ConfigurationError, Outcome, ReActConfig, ReActExecutor, RunConflictError
from truestop.stores import Store, StoredRun
from truestop.testing import Call, Reply, ScriptedModel


class OwnStore(Store):
    def __init__(self):
        self.runs, self.claimed = defaultdict(list), set()

    @asynccontextmanager
    async def claim(self, run_id):
        if run_id in self.claimed:
            raise RunConflictError("Taken.")
        self.claimed.add(run_id)
        try:
            yield
        finally:
            self.claimed.remove(run_id)

    async def read(self, run_id):
        return list(self.runs.get(run_id, ()))

    async def append(self, run_id, position, entries):
        assert position == len(self.runs[run_id])
        self.runs[run_id] = [*self.runs.pop(run_id), *entries]

    async def list(self):
        now = datetime.now(UTC)
        return [StoredRun.from_last_entry(name, texts[-1], len(texts), now) for name, texts in self.runs.items()]

    async def erase(self, run_id):
        self.runs.pop(run_id, None)


@pytest.fixture(params=[False, True], ids=["ours", "own"])
def any_store(request, store):
    return OwnStore() if request.param else store


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr("truestop.react.started.polling.POLL_SECONDS", 0.005)
    monkeypatch.setattr("truestop.react.started.polling.PROBE_SECONDS", 0.02)


class Bank:
    def __init__(self):
        self.ledger, self.has_debited, self.may_credit = [], asyncio.Event(), asyncio.Event()

    async def transfer(self, amount: int = 1) -> str:
        """Move money."""
        self.ledger.append("debit")
        self.has_debited.set()
        await self.may_credit.wait()
        self.ledger.append("credit")
        return f"moved {amount}"

    def opened(self):
        self.may_credit.set()
        return self


def echo(request):
    return f"Re: {request.messages[-1].text}"


def transferring(request):
    return "Done." if request.messages[-1].tool_results else Reply("On it.", [Call("transfer")])


async def followed(executor):
    return [event async for event in executor.follow("c")]


async def turn(executor, *prompt, **options):
    await executor.start("c", *prompt, **options)
    return (await followed(executor))[-1].result


def texts_of(result):
    return [message.text for message in result.transcript]


def screen_after(events):
    screen = ""
    for event in events:
        screen = on_screen(screen, event)
    return screen


def without_deltas(events):
    return [event for event in events if not isinstance(event, (ts.TextDelta, ts.ThinkingDelta, ts.ToolCallDelta))]


async def test_a_turn_outlives_its_followers_and_each_gets_all_of_it(any_store):
    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=any_store)
    await executor.start("c", "Move it.")
    leaving, stuck = asyncio.create_task(followed(executor)), executor.follow("c")
    await anext(stuck)
    await bank.has_debited.wait()
    leaving.cancel()
    staying = asyncio.create_task(followed(executor))
    bank.opened()
    await executor.wait_for_turns()
    live, late = await staying, await followed(executor)
    assert bank.ledger == ["debit", "credit"] and screen_after(live) == screen_after(late) == "On it.Done."
    assert without_deltas(live) == without_deltas(late) and live[-1].result.outcome is Outcome.COMPLETED
    await stuck.aclose()


async def test_a_late_follower_is_told_what_a_live_one_was(store):
    def look() -> str:
        """Look."""
        return "seen"

    script = [
        Reply("Lost", finish="interrupted"),
        Reply("First.", [Call("look"), Call("nothing")]),
        "Let me check the file now.",
        "Wrong.",
        "Right.",
    ]
    config = ReActConfig(verify=lambda result: "Right" in result.text)
    executor = ReActExecutor(ScriptedModel(script), [look], config, store=store)
    await executor.start("c", "Go.")
    live, late = await followed(executor), await followed(executor)
    assert screen_after(live) == screen_after(late) == "First.Right."
    assert without_deltas(live)[1:] == without_deltas(late)  # A broken reply is never retold.


async def test_of_two_messages_at_once_one_is_refused_and_the_same_one_twice_is_one_turn(any_store):
    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=any_store)
    sent = [executor.start("c", text, message_id=name) for name, text in [("a", "One."), ("b", "Two."), ("a", "One.")]]
    first, other, again = await asyncio.gather(*sent, return_exceptions=True)
    assert (first, again) == ("a", "a") and isinstance(other, RunConflictError)
    with pytest.raises(ConfigurationError, match="another message with the id 'a'"):
        await executor.start("c", "Three.", message_id="a")
    bank.opened()
    assert texts_of((await followed(executor))[-1].result) == ["One.", "On it.", "", "Done."]


async def test_a_message_is_committed_even_if_its_sender_leaves(store):
    executor = ReActExecutor(ScriptedModel(echo), store=store)
    sending = asyncio.create_task(executor.start("c", "Hi"))
    await asyncio.sleep(0)
    sending.cancel()
    assert (await followed(executor))[-1].result.text == "Re: Hi"


async def test_a_failed_turn_raises_nothing_and_goes_on_when_it_is_sent_again(any_store, caplog):
    executor = ReActExecutor(ScriptedModel([ts.ServerError("Down."), ZeroDivisionError(), "Up."]), store=any_store)
    results = [await turn(executor, "Hi", message_id="m") for _ in range(4)]
    assert [result.outcome.name for result in results] == ["FAILED", "FAILED", "COMPLETED", "COMPLETED"]
    assert texts_of(results[-1]) == ["Hi", "Up."] and "ZeroDivisionError" in caplog.text


async def test_every_message_has_an_id_of_its_own_that_stays(any_store):
    executor = ReActExecutor(ScriptedModel(transferring), [Bank().opened().transfer], store=any_store)
    await executor.run("One.", run_id="c")
    made = await executor.start("c", "Two.")
    result = (await followed(executor))[-1].result
    ids = [message.id for message in result.transcript]
    assert len(set(ids)) == 8 and all(ids) and ids[4] == made
    assert [message.id for message in (await any_store.load("c")).transcript] == ids


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"prompt": "Hi", "replaces": "unknown"}, "unknown"),
        ({"prompt": " "}, "empty"),
        ({"message_id": "m2"}, "needs a prompt"),
        ({"decisions": {"call": True}}, "completed"),
        ({}, "completed"),
    ],
)
async def test_a_start_that_does_not_fit_adds_nothing(any_store, arguments, named):
    executor = ReActExecutor(ScriptedModel(echo), store=any_store)
    before = await turn(executor, "Hello.")
    with pytest.raises(ConfigurationError, match=named):
        await executor.start("c", **arguments)
    assert await any_store.load("c") == before and (await turn(executor, "More.")).text == "Re: More."


async def test_a_conversation_needs_a_store_and_a_first_message(store):
    with pytest.raises(ConfigurationError, match="store"):
        await ReActExecutor(ScriptedModel(echo)).start("c", "Hi")
    with pytest.raises(ConfigurationError, match="no run"):
        await followed(ReActExecutor(ScriptedModel(echo), store=store))


async def test_an_edit_may_keep_its_id_and_a_late_copy_of_the_old_message_is_refused(any_store):
    executor = ReActExecutor(model := ScriptedModel(echo), store=any_store)
    await turn(executor, "Oslo?", message_id="m1")
    await turn(executor, "When?", message_id="m2")
    assert texts_of(await turn(executor, "Bergen?", message_id="m1", replaces="m1")) == ["Bergen?", "Re: Bergen?"]
    assert texts_of(await turn(executor, "When?", message_id="m2")) == ["Bergen?", "Re: Bergen?"]
    assert texts_of(await turn(executor, replaces="m1")) == ["Bergen?", "Re: Bergen?"] and len(model.requests) == 4
    with pytest.raises(ConfigurationError):
        await executor.start("c", "Oslo?", message_id="m1")


@pytest.mark.parametrize("is_inner", [False, True])
async def test_a_call_of_a_replaced_turn_is_told_of_and_waits_for_a_person(any_store, is_inner):
    class Approving(ts.Hooks):
        async def before_tool(self, context, call):
            return ts.Approve()

    def delegating(request):
        return "Done." if request.messages[-1].tool_results else Call("agent", {"task": f"Try {len(model.requests)}."})

    bank = Bank().opened()
    executor = ReActExecutor(
        model := ScriptedModel(transferring), [bank.transfer], hooks=[Approving()], store=any_store
    )
    if is_inner:
        executor = ReActExecutor(model := ScriptedModel(delegating), [executor.as_tool("agent", "A")], store=any_store)
    await turn(executor, "Move it.", message_id="m")
    for _ in range(2):
        paused = await turn(executor, replaces="m")
        assert [call.name for call in paused.calls_to_decide] == ["transfer"] and len(bank.ledger) == 2
        assert ("gave: Done." if is_inner else "gave: moved 1") in model.requests[-1].messages[0].text
    assert (await turn(executor, decisions={paused.calls_to_decide[0].id: True})).text == "Done."
    assert len(bank.ledger) == 4


async def test_an_idempotent_or_other_call_does_not_wait_after_an_edit(store):
    bank = Bank().opened()
    script = [Reply(calls=[Call("transfer"), Call("read")]), "Done."]
    script += [Reply(calls=[Call("transfer", {"amount": 2}), Call("read")]), "Done."]
    tools = [bank.transfer, ts.Tool(lambda: "text", name="read", idempotent=True)]
    executor = ReActExecutor(ScriptedModel(script), tools, store=store)
    await turn(executor, "One.", message_id="m")
    assert (await turn(executor, "Two.", replaces="m")).outcome is Outcome.COMPLETED


async def test_cancelling_leaves_a_doubt_that_no_edit_clears(any_store):
    bank = Bank()
    executor = ReActExecutor(model := ScriptedModel(transferring), [bank.transfer], store=any_store)
    await executor.start("c", "Move it.", message_id="m")
    follower = asyncio.create_task(followed(executor))
    await bank.has_debited.wait()
    assert await executor.cancel("c") and not await executor.cancel("c")
    assert (await follower)[-1].result.outcome is Outcome.CANCELLED
    edited = await turn(executor, "Move it now.", replaces="m")
    assert (len(edited.calls_in_doubt), edited.outcome, bank.ledger) == (1, Outcome.AWAITING_APPROVAL, ["debit"])
    assert "may or may not" in model.requests[-1].messages[0].text and edited.messages[0].in_doubt


async def test_cancelling_waits_for_a_sync_tool_and_keeps_its_result(store):
    def transfer() -> str:
        """Move money."""
        has_begun.set()
        may_end.wait(10)
        return "moved"

    has_begun, may_end = threading.Event(), threading.Event()
    executor = ReActExecutor(ScriptedModel(transferring), [transfer], store=store)
    await executor.start("c", "Move it.")
    await asyncio.to_thread(has_begun.wait, 10)
    cancelling = asyncio.create_task(executor.cancel("c"))
    assert not (await asyncio.wait([cancelling], timeout=0.05))[0]
    may_end.set()
    await cancelling
    result = await turn(executor)
    assert (result.text, result.calls_in_doubt) == ("Done.", [])


async def test_another_process_is_followed_until_it_dies_and_then_taken_over(store):
    def work(pipe):
        async def serve():
            await ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=store).start(
                "c", "Go.", message_id="m"
            )
            await bank.has_debited.wait()
            pipe.send("debited")
            await asyncio.sleep(60)

        threading.Thread(target=asyncio.run, args=[serve()]).start()

    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=store)
    with forked(work) as (child, pipe):
        received(pipe)
        with pytest.raises(RunConflictError, match="nothing was added"):
            await executor.start("c", "More.")
        assert await executor.start("c", "Go.", message_id="m") == "m"
        async for event in executor.follow("c"):
            if isinstance(event, ts.ToolStarted):
                child.kill()
    assert not event.result.has_ended and "worker stopped" in event.result.cause
    result = await turn(executor)
    assert (result.text, len(result.calls_in_doubt), bank.ledger) == ("Done.", 1, [])


def serving(store, tool):
    """Return the work of a process that starts a turn with this tool, which gets the pipe."""

    def work(pipe):
        async def serve():
            executor = ReActExecutor(
                ScriptedModel(transferring), [ts.Tool(partial(tool, pipe), name="transfer")], store=store
            )
            await executor.start("c", "Go.")
            await asyncio.sleep(60)

        threading.Thread(target=asyncio.run, args=[serve()]).start()

    return work


async def wait_for_ever(pipe):
    pipe.send("running")
    await asyncio.sleep(60)


async def test_a_turn_in_another_process_is_cancelled(store):
    executor = ReActExecutor(ScriptedModel(echo), store=store)
    with forked(serving(store, wait_for_ever)) as (_, pipe):
        received(pipe)
        assert await asyncio.gather(executor.cancel("c"), executor.cancel("c")) == [True, True]
        stopped = await store.load("c")
        assert (stopped.outcome, stopped.has_ended, len(stopped.calls_in_doubt)) == (Outcome.CANCELLED, True, 1)
        assert (await turn(executor, "More.")).text == "Re: More."
    assert [run.run_id for run in await store.list()] == ["c"]


async def test_cancelling_waits_for_a_sync_tool_in_another_process(store, monkeypatch):
    def slow(pipe):
        pipe.send("running")
        return received(pipe)

    monkeypatch.setattr("truestop.react.started.cancelling.SECONDS_TO_BE_HEARD", 1.0)
    with forked(serving(store, slow)) as (_, pipe):
        received(pipe)
        cancelling = asyncio.create_task(ReActExecutor(ScriptedModel([]), store=store).cancel("c"))
        assert not (await asyncio.wait([cancelling], timeout=1.3))[0]
        pipe.send("moved")
        assert await cancelling
    stopped = await store.load("c")
    assert (stopped.messages[-1].tool_results[0].text, stopped.calls_in_doubt) == ("moved", [])


async def test_a_turn_whose_process_died_is_cancelled(store):
    with forked(serving(store, wait_for_ever)) as (_, pipe):
        received(pipe)
    assert await ReActExecutor(ScriptedModel([]), store=store).cancel("c")
    assert (await store.load("c")).has_ended


async def test_a_run_that_start_did_not_begin_is_not_cancelled(any_store, monkeypatch):
    monkeypatch.setattr("truestop.react.started.cancelling.SECONDS_TO_BE_HEARD", 0.05)
    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=any_store)
    running = asyncio.create_task(executor.run("Go.", run_id="c"))
    await bank.has_debited.wait()
    with pytest.raises(RunConflictError, match="not cancelled"):
        await executor.cancel("c")
    bank.opened()
    assert (await running).text == "Done."


async def test_a_run_that_start_did_not_begin_is_followed_through_the_store(any_store):
    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [bank.transfer], store=any_store)
    running = asyncio.create_task(executor.run("Go.", run_id="c"))
    await bank.has_debited.wait()
    async for event in executor.follow("c"):
        if isinstance(event, ts.ToolStarted):
            await asyncio.sleep(0.05)
            bank.opened()
    assert event.result == await running


def test_a_conversation_works_without_an_event_loop(store):
    executor = ReActExecutor(ScriptedModel(echo), store=store)
    for text in ("One.", "Two."):
        executor.start_sync("c", text)
        assert screen_after(executor.follow_sync("c")) == f"Re: {text}"
    executor.wait_for_turns_sync()
    assert not executor.cancel_sync("c") and [run.run_id for run in store.find_sync()] == ["c"]


async def test_a_long_conversation_is_not_read_again_and_is_never_stale(store, monkeypatch):
    class Note(BaseModel):
        words: list[str]

    executor = ReActExecutor(ScriptedModel(lambda _: '{"words": ["a"]}'), store=store)
    first = await executor.run("0", run_id="c", output=Note)
    for number in range(12):
        earlier = await executor.resume("c", prompt=str(number), output=Note)
    earlier.output.words.append("changed")
    assert (await followed(executor))[-1].result.output == {"words": ["a"]}
    texts = await store.read("c")
    await store.erase("c")
    await store.append("c", 0, texts[: len(first.journal)])  # As a restore from a copy does.
    assert len((await turn(executor, "After.")).transcript) == 4
    for number in range(12):
        await turn(executor, str(number))
    monkeypatch.setattr(type(store), "read", None)
    monkeypatch.setattr("truestop.stores.worker.ThreadedStore.read", None)
    assert len((await turn(executor, "Last.")).transcript) == 30 and len(earlier.transcript) == 26


@pytest.mark.parametrize("few", [1000, 1])
async def test_find_gives_the_newest_by_prefix_and_outcome(any_store, monkeypatch, few):
    monkeypatch.setattr("truestop.stores.postgres.FEW_RUNS", few)
    monkeypatch.setattr("truestop.stores.sqlite._ARE_MANY", f"SELECT {few} = 1")
    model = ScriptedModel(lambda request: Reply(finish="filtered") if request.messages[-1].text == "No" else "Fine.")
    executor = ReActExecutor(model, store=any_store)
    assert await any_store.find() == []
    said = [("å/1", "No"), ("å/2", "No"), ("å_/1", "Hi"), ("Å/1", "Hi"), ("å/😀", "Hi"), ("å0", "No"), ("å/1", "Hi")]
    for run_id, text in said:
        await executor.start(run_id, text)
        await executor.wait_for_turns()

    async def found(**search):
        return [run.run_id for run in await any_store.find(**search)]

    assert await found(prefix="å/") == ["å/1", "å/😀", "å/2"] and await found(limit=2) == ["å/1", "å0"]
    assert await found(prefix="å/", outcome=Outcome.REFUSED) == ["å/2"] and await found(prefix="å_") == ["å_/1"]
    assert await found(outcome=" Refused", limit=None) == ["å0", "å/2"]
    with pytest.raises(ConfigurationError, match="refused"):
        await any_store.find(outcome="refuse")


@pytest.mark.parametrize("way", ["cancelled", "lost"])
async def test_an_approved_call_that_was_stopped_or_would_wait_does_not_hold_up_a_new_message(store, way):
    bank = Bank()
    script = [Reply(calls=[Call("transfer"), Call("transfer", {"amount": 2})]), "Left it."]
    tool = ts.Tool(bank.transfer, needs_approval=True, effect_key="amount" if way == "cancelled" else ())
    executor = ReActExecutor(ScriptedModel(script), [tool], store=store)
    paused = await turn(executor, "Move both.")
    await executor.start("c", decisions={call.id: True for call in paused.calls_to_decide})
    await bank.has_debited.wait()
    await executor.cancel("c")
    if way == "lost":
        texts = await store.read("c")
        await store.erase("c")
        await store.append("c", 0, texts[:-1])
    bank.opened()
    assert (await turn(executor, "Stop!")).text == "Left it." and bank.ledger == ["debit"]


async def test_a_replaced_call_that_turns_out_to_have_taken_effect_still_binds(store):
    bank = Bank()
    executor = ReActExecutor(ScriptedModel(transferring), [ts.Tool(bank.transfer, timeout=0.01)], store=store)
    [doubt] = (await turn(executor, "Move it.", message_id="m")).calls_in_doubt
    [repeat] = (await turn(executor, replaces="m")).calls_to_decide
    await executor.start("c", decisions={repeat.id: False, doubt.id: ts.ToolResult(doubt.id, "moved")})
    await executor.wait_for_turns()
    await executor.cancel("c")
    assert (await turn(executor, replaces="m")).calls_to_decide and bank.ledger == ["debit"]


async def test_regenerating_keeps_a_summary_that_stands_where_a_refused_message_did(store):
    long = "words " * 200
    script = [long, ts.ContentFilterError("No."), "B.", ts.ContextOverflowError("Full."), "The gist.", "C.", "D.", "E."]
    executor = ReActExecutor(model := ScriptedModel(script), config=ReActConfig(compact=True), store=store)
    for number, text in enumerate(["One.", "Bad.", "Three.", "Four.", "Five."]):
        await turn(executor, text, message_id=f"m{number}")
    await turn(executor, replaces="m4")
    assert model.requests[-1].messages == model.requests[-2].messages and "gist" in model.requests[-1].messages[0].text


async def test_a_typed_turn_keeps_its_type_when_it_is_sent_again_or_followed_late(store):
    executor = ReActExecutor(ScriptedModel([ts.ServerError("Down."), "[1, 2]"]), store=store)
    await turn(executor, "Count.", message_id="m", output=set[int])
    with pytest.raises(ConfigurationError, match="output="):
        await executor.start("c", "Count.", message_id="m")
    await turn(executor, "Count.", message_id="m", output=set[int])
    assert [event async for event in executor.follow("c", output=set[int])][-1].result.output == {1, 2}


async def test_requests_that_change_nothing_are_in_nobodys_way(store):
    executor = ReActExecutor(ScriptedModel(echo), store=store)
    await turn(executor, "One.", message_id="a")
    assert await asyncio.gather(executor.cancel("c"), executor.cancel("c")) == [False, False]
    await asyncio.gather(executor.start("c", "One.", message_id="a"), executor.start("c", "Two."))
    assert (await followed(executor))[-1].result.text == "Re: Two."


async def test_changing_a_result_does_not_change_a_long_conversation(store):
    model = ScriptedModel(
        lambda request: "Done." if request.messages[-1].tool_results else Call("transfer", {"amount": 5})
    )
    executor = ReActExecutor(model, [Bank().opened().transfer], store=store)
    for _ in range(8):
        result = await turn(executor, "Move it.")
    result.transcript[1].tool_calls[0].arguments["amount"] = "***"
    assert (await turn(executor, "Again.")).transcript[1].tool_calls[0].arguments == {"amount": 5}


async def test_an_inner_run_that_is_replaced_halfway_is_in_doubt(store):
    bank = Bank().opened()
    ask = ts.Tool(lambda: "asked", name="ask", needs_approval=True)
    inner = ReActExecutor(ScriptedModel([Call("transfer"), Call("ask")]), [bank.transfer, ask])
    model = ScriptedModel([Call("agent", {"task": "Pay."}), Call("agent", {"task": "Settle up."})])
    executor = ReActExecutor(model, [inner.as_tool("agent", "An agent.")], store=store)
    await turn(executor, "Pay it.", message_id="m")
    again = await turn(executor, replaces="m")
    assert [call.name for call in (*again.calls_in_doubt, *again.calls_to_decide)] == ["agent", "agent"]


async def test_a_conversation_opens_however_often_its_first_message_was_replaced(store):
    executor = ReActExecutor(ScriptedModel(echo), store=store)
    await turn(executor, "One.", message_id="m")
    await turn(executor, replaces="m")
    texts = await store.read("c")
    assert all(ts.RunResult.from_entries(texts[:end]).run_id == "c" for end in range(1, len(texts)))
