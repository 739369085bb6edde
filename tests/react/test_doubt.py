"""A call that was started and has no result holds back its repeats, until a person settles it."""

import asyncio
from dataclasses import replace
from typing import Annotated
from uuid import UUID, uuid4

import pytest
from pydantic import Field
from wire import results_in

from truestop import (
    Approve,
    ConfigurationError,
    Hooks,
    Image,
    Message,
    Outcome,
    ReActExecutor,
    RunConflictError,
    RunResult,
    ServerError,
    Tool,
    ToolError,
    ToolFinished,
    ToolResult,
    ToolStarted,
    dump_messages,
    load_messages,
)
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel


class Bank:
    """Its first charge takes effect and then hangs."""

    def __init__(self):
        self.charged = []
        self.hangs = asyncio.Event()

    async def charge(self, order: int, memo: str = "", currency: str = "EUR") -> str:
        self.charged.append(order)
        if len(self.charged) == 1:
            self.hangs.set()
            await asyncio.Event().wait()
        return "charged"

    def executor(self, *script, hooks=(), **options):
        return ReActExecutor(ScriptedModel(script), [Tool(self.charge, **options)], hooks=hooks)

    async def cancelled(self, first=None):
        """The saved result of a run that was cancelled inside the first charge."""
        stream = self.executor(first or charge(7, "first", memo="rent")).stream("go")
        task = asyncio.create_task(stream.finish())
        await self.hangs.wait()
        task.cancel()
        await asyncio.wait([task])
        return reopened(stream.result)


@pytest.fixture
def bank():
    return Bank()


def charge(order, id="", **more):
    return Call("charge", {"order": order, **more}, id)


def reopened(result):
    return RunResult.from_json(result.to_json())


def ids(calls):
    return [call.id for call in calls]


class Trusting(Hooks):
    def before_tool(self, context, call):
        return Approve()


@pytest.mark.parametrize("again", [charge(7, memo="rent"), charge("7", memo="Miete"), charge(8)])
async def test_with_no_key_every_later_call_waits_for_a_person_and_not_a_hook(bank, again):
    paused = await bank.executor(again, hooks=[Trusting()]).resume(await bank.cancelled())
    assert (paused.outcome, bank.charged, ids(paused.calls_in_doubt)) == (Outcome.AWAITING_APPROVAL, [7], ["first"])
    assert all(words in paused.cause for words in ("may still be running", "idempotent=True", "effect_key"))
    assert "may or may not have taken effect" in results_in(paused)[0] and "in doubt: charge" in str(paused)


@pytest.mark.parametrize(
    ("key", "again", "waits"),
    [
        ("order", charge(7, memo="other words"), True),
        ("order", charge("7"), True),
        ("order", charge(8, memo="rent"), False),
        (("order", "currency"), charge(7, currency="EUR"), True),
        (("order", "currency"), charge(7, currency="USD"), False),
    ],
)
async def test_an_effect_key_holds_back_only_the_calls_that_agree_in_it(bank, key, again, waits):
    result = await bank.executor(again, "Done.", effect_key=key).resume(await bank.cancelled())
    assert (bool(result.pending_calls), len(bank.charged)) == (waits, 1 if waits else 2)
    assert ids(result.calls_in_doubt) == ["first"] and "charge" in result.cause


async def test_a_key_that_a_default_makes_up_proves_nothing(bank):
    def made_up(order: int, key: Annotated[UUID, Field(default_factory=uuid4)], memo: str = ""): ...

    executor = ReActExecutor(ScriptedModel([charge(7)]), [Tool(made_up, name="charge", effect_key="key")])
    assert (await executor.resume(await bank.cancelled())).pending_calls


async def test_a_doubt_that_the_tool_can_no_longer_read_proves_nothing(bank):
    changed = Tool(lambda invoice: "charged", name="charge", effect_key="invoice")
    executor = ReActExecutor(ScriptedModel([Call("charge", {"invoice": 9})]), [changed])
    assert (await executor.resume(await bank.cancelled())).pending_calls


@pytest.mark.parametrize(("key", "message"), [("ordr", "Did you mean 'order'"), (7, "a parameter's name")])
def test_an_effect_key_must_name_parameters(bank, key, message):
    with pytest.raises(ConfigurationError, match=message):
        Tool(bank.charge, effect_key=key)


async def test_a_call_that_timed_out_is_in_doubt(bank):
    paused = await bank.executor(charge(7, "first"), charge(7), timeout=0.01).run("go")
    assert (ids(reopened(paused).calls_in_doubt), bank.charged) == (["first"], [7]) and paused.pending_calls


async def test_an_idempotent_call_that_timed_out_is_settled_by_its_repeat(bank):
    result = await bank.executor(charge(7), charge(7), "Done.", timeout=0.01, idempotent=True).run("go")
    assert (result.text, result.calls_in_doubt, bank.charged) == ("Done.", [], [7, 7])


async def test_an_idempotent_call_in_doubt_runs_again_unless_it_is_denied(bank):
    cancelled = await bank.cancelled()
    again = await bank.executor("Done.", idempotent=True).resume(cancelled)
    assert (results_in(again), again.calls_in_doubt) == (["charged"], [])
    overtaken = await bank.executor("Done.", idempotent=True).resume(cancelled, prompt="Stop.")
    assert "may or may not" in results_in(overtaken)[0]


async def test_a_doubt_is_reported_where_its_tool_is_gone_and_binds_no_other_tool(bank):
    executor = ReActExecutor(ScriptedModel([Call("look"), "Done."]), [Tool(lambda: "seen", name="look")])
    stream = executor.resume_stream(await bank.cancelled())
    finished = [event.result.is_error async for event in stream if isinstance(event, ToolFinished)]
    assert (finished, ids(stream.result.calls_in_doubt)) == ([True, False], ["first"])


@pytest.mark.parametrize("has_gone_on", [False, True])
@pytest.mark.parametrize("view", ["messages", "transcript"])
async def test_a_copied_history_keeps_the_doubt_until_it_is_settled(bank, view, has_gone_on):
    result = await bank.cancelled()
    if has_gone_on:
        result = await bank.executor("I could not confirm it.").resume(result)
    history = load_messages(dump_messages(getattr(result, view)))
    executor = bank.executor(charge(8, "later"), "Fine.")
    paused = await executor.run([*history, "Go on."])
    assert (ids(paused.calls_in_doubt), ids(paused.pending_calls)) == (["first"], ["later"])
    settled = await executor.resume(paused, {"first": ToolResult("first", "charged"), "later": False})
    assert (await bank.executor(charge(8), "Done.").run([*settled.messages, "Now 8."])).text == "Done."


async def test_a_true_result_answers_the_call_that_was_interrupted(bank):
    executor = bank.executor(charge(8), "Done.")
    stream = executor.resume_stream(await bank.cancelled(), {"first": ToolResult("first", "it went through")})
    finished = [event.result.text async for event in stream if isinstance(event, ToolFinished)]
    assert finished == results_in(stream.result) == ["it went through", "charged"]
    assert (stream.result.calls_in_doubt, bank.charged) == ([], [7, 8])


async def test_a_true_result_reaches_the_model_of_a_run_that_has_completed(bank):
    executor = bank.executor(charge(7, "first"), "I could not confirm it.", "It is charged.", timeout=0.01)
    done = await executor.run("go", tool_choice="required")
    slip = Image.from_bytes(b"\x89PNG")
    result = await executor.resume(
        done, {"first": ToolResult("first", ["it went through", slip])}, tool_choice="required"
    )
    request = executor.model.requests[-1]
    assert "it went through" in request.messages[-1].text and slip in request.messages[-1].content
    assert (result.text, result.calls_in_doubt, request.settings["tool_choice"]) == ("It is charged.", [], "auto")
    assert reopened(result) == result


@pytest.mark.parametrize(
    ("options", "again", "decision", "left"),
    [
        ({}, charge("7", "again", memo="rent"), True, []),
        ({}, charge(7, "again", memo="other words"), True, ["first"]),
        ({}, charge(8, "again"), Approve({"order": 7, "memo": "rent"}), []),
        ({"effect_key": "order"}, charge(7, "again", memo="other words"), True, []),
        ({"effect_key": "order"}, charge(7, "again"), False, ["first"]),
    ],
)
async def test_only_an_approved_repeat_with_the_same_arguments_or_key_settles(bank, options, again, decision, left):
    executor = bank.executor(again, "Done.", **options)
    done = await executor.resume(await executor.resume(await bank.cancelled()), {"again": decision})
    assert ids(done.calls_in_doubt) == left


async def test_a_call_that_waits_needs_its_own_decision_after_the_doubt_is_settled(bank):
    repeats = Reply(calls=[charge(7, "a"), charge(7, "b")])
    executor = bank.executor(repeats, "Done.", hooks=[Trusting()])
    paused = await executor.resume(await bank.cancelled())
    paused = await executor.resume(paused, {"first": ToolResult("first", "charged")})
    assert (ids(paused.pending_calls), paused.calls_in_doubt) == (["a", "b"], [])
    paused = await executor.resume(paused, {"a": False})
    assert (ids(paused.pending_calls), bank.charged) == (["b"], [7])


async def test_an_approval_that_was_given_before_the_doubt_does_not_cover_it(bank):
    both = Reply(calls=[charge(7, "a"), charge(9, "b")])
    executor = bank.executor(both, "Done.", timeout=0.01, needs_approval=True)
    paused = await executor.resume(await executor.run("go"), {"a": True, "b": Approve({"order": 8})})
    assert ([call.arguments for call in paused.pending_calls], bank.charged) == ([{"order": 8}], [7])
    await executor.resume(paused, {"b": True})
    assert bank.charged == [7, 8]


async def test_an_approval_that_is_sent_again_after_a_crash_does_not_run_the_call_again(bank):
    result = await bank.executor("Done.").resume(await bank.cancelled(), {"first": True})
    assert (bank.charged, ids(result.calls_in_doubt)) == ([7], ["first"])
    with pytest.raises(ConfigurationError, match="Give its true result"):
        await bank.executor().resume(result, {"first": True})


async def test_a_doubt_and_a_waiting_repeat_have_the_arguments_that_a_hook_gave(bank):
    class Adding(Hooks):
        def before_tool(self, context, call):
            return Approve({"order": call.arguments["order"] + 100})

    executor = bank.executor(charge(7), charge(7, "again"), "Done.", hooks=[Adding()], timeout=0.01, effect_key="order")
    paused = reopened(await executor.run("go"))
    assert [call.arguments for call in paused.calls_in_doubt + paused.pending_calls] == [{"order": 107}] * 2
    await executor.resume(paused, {"again": True})
    assert bank.charged == [107, 107]


async def test_a_result_answers_a_pending_call_that_was_carried_out_elsewhere(bank):
    executor = bank.executor(charge(7, "a"), "Done.", needs_approval=True)
    paused = await executor.run("go")
    with pytest.raises(ConfigurationError, match="Use the same id"):
        await executor.resume(paused, {"a": ToolResult("b", "paid in cash")})
    with pytest.raises(ConfigurationError, match="No pending call"):
        await executor.resume(paused, {"b": ToolResult("b", "paid in cash")})
    done = await executor.resume(paused, {"a": ToolResult("a", "paid in cash")})
    assert (results_in(done), done.skipped_calls, bank.charged) == (["paid in cash"], [], [])


async def test_changing_a_call_in_doubt_that_you_were_shown_frees_no_repeat(bank):
    executor = bank.executor(charge(7), effect_key="order")
    async with executor.resume_stream(await bank.cancelled()) as stream:
        async for event in stream:
            assert not isinstance(event, ToolStarted)
            stream.result.calls_in_doubt[0].arguments["order"] = 0


@pytest.mark.parametrize("decisions", [{}, {"a": True}])
async def test_a_turn_that_is_sent_again_goes_on(tmp_path, decisions):
    script = [Call("pay", {}, "a"), ServerError("Down."), "Paid.", "Again."]
    tools = [Tool(lambda: "paid", name="pay", needs_approval=True)]
    executor = ReActExecutor(ScriptedModel(script), tools, store=SqliteStore(tmp_path / "runs.db"))
    await executor.run("Hi", run_id="chat")
    with pytest.raises(ServerError):
        await executor.resume("chat", decisions, prompt="Yes.")
    assert (await executor.resume("chat", decisions, prompt="Yes.")).text == "Paid."
    result = await executor.resume("chat", prompt="Yes.")
    assert [message.text for message in result.transcript if message.role == "user"] == ["Hi", "Yes.", "Yes."]


async def test_a_turn_that_is_sent_again_does_not_deny_the_call_that_it_waits_on(bank):
    executor = bank.executor("Hello.", charge(7, "a"), needs_approval=True)
    paused = await executor.resume(await executor.run("Hi"), prompt="Charge 7.")
    assert ids((await executor.resume(paused, prompt="Charge 7.")).pending_calls) == ["a"]


async def test_a_message_keeps_its_id_in_a_saved_run(bank):
    result = await bank.executor("Hello.").run(replace(Message("user", "Hi"), id="m1"))
    assert reopened(result).transcript[0].id == load_messages(dump_messages(result.messages))[0].id == "m1"


async def test_a_history_keeps_a_doubt_until_it_has_the_true_result(bank):
    paused = await bank.executor(charge(7, "again")).resume(await bank.cancelled())
    still_paused = await bank.executor().resume(paused, {"first": ToolResult("first", "charged")})
    copied = await bank.executor(charge(7, "third")).run([*still_paused.messages, "Go on."])
    assert (still_paused.calls_in_doubt, ids(copied.pending_calls), bank.charged) == ([], ["third"], [7])


async def paused_on_two_charges(bank, tmp_path):
    model = ScriptedModel([Reply(calls=[charge(7, "a"), charge(7, "b", memo="again")]), "Done."])
    tools = [Tool(bank.charge, timeout=0.01, needs_approval=True)]
    executor = ReActExecutor(model, tools, store=SqliteStore(tmp_path / "runs.db"))
    return executor, await executor.run("go", run_id="r")


async def test_an_approval_on_a_result_that_does_not_list_the_doubt_does_not_count(bank, tmp_path):
    executor, paused = await paused_on_two_charges(bank, tmp_path)
    latest = await executor.resume(paused, {"a": True})
    assert (ids((await executor.resume(paused, {"b": True})).pending_calls), bank.charged) == (["b"], [7])
    assert ((await executor.resume("r", {"b": True})).text, ids(latest.calls_in_doubt)) == ("Done.", ["a"])


async def test_approvals_that_are_sent_again_do_not_cover_the_doubt_of_their_first_try(bank, tmp_path):
    executor, _ = await paused_on_two_charges(bank, tmp_path)
    for _ in range(2):
        result = await executor.resume("r", {"a": True, "b": True}, prompt="Thanks.")
    assert (ids(result.pending_calls), bank.charged) == (["b"], [7])


async def test_a_decision_on_a_call_that_has_had_its_answer_says_so(bank):
    paused = await bank.executor(charge(7, "a"), charge(8, "b"), needs_approval=True).run("go")
    paused = await bank.executor(charge(8, "b"), needs_approval=True).resume(paused, {"a": False})
    with pytest.raises(ConfigurationError, match="has had its answer"):
        await bank.executor().resume(paused, {"a": True})


async def test_an_old_result_does_not_add_its_turn_twice(tmp_path):
    executor = ReActExecutor(ScriptedModel(["Hello.", "Paid.", "Paid again."]), store=SqliteStore(tmp_path / "runs.db"))
    first = await executor.run("Hello.")
    second = await executor.resume(first, prompt="Pay.")
    with pytest.raises(RunConflictError, match="has answered this prompt"):
        await executor.resume(first, prompt="Pay.")
    assert (await executor.resume(second, prompt="Pay.")).text == "Paid again."


class Shifting(Hooks):
    def before_tool(self, context, call):
        return Approve(call.arguments | {"order": call.arguments["order"] + context.deps})


@pytest.mark.parametrize("decision", [True, Approve({"order": 107})])
async def test_a_repeat_runs_only_on_the_arguments_that_the_person_saw(bank, decision):
    executor = bank.executor(charge(7, "first"), charge(7, "again"), "Done.", hooks=[Shifting()], timeout=0.01)
    paused = await executor.run("go", deps=100)
    changed = await executor.resume(paused, {"again": decision}, deps=200)
    assert ([call.arguments for call in changed.pending_calls], bank.charged) == ([{"order": 207}], [107])
    await executor.resume(reopened(paused), {"again": decision}, deps=100)
    assert bank.charged == [107, 107]


@pytest.mark.parametrize(("kind", "in_doubt"), [(TimeoutError, ["a"]), (ConnectionError, ["a"]), (ToolError, [])])
async def test_a_timeout_inside_the_tool_is_a_doubt_unless_the_tool_knows_better(kind, in_doubt):
    async def pay() -> None:
        try:
            await asyncio.wait_for(asyncio.Event().wait(), 0)
        except TimeoutError as error:
            raise kind("No answer.") from error

    result = await ReActExecutor(ScriptedModel([Call("pay", {}, "a"), "It failed."]), [pay]).run("go")
    assert ids(result.calls_in_doubt) == in_doubt
