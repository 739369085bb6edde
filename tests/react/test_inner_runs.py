"""An executor as a tool: its run is part of the outer run's journal."""

import asyncio
import pickle

import pytest
from wire import Disk, ending, results_in, write

from truestop import (
    Approve,
    ConfigurationError,
    Deny,
    Hooks,
    Outcome,
    ReActConfig,
    ReActExecutor,
    RunContext,
    RunResult,
    ServerError,
    Tool,
    ToolResult,
    Usage,
    tool,
)
from truestop.testing import Call, Reply, ScriptedModel


@tool(ends_run=True)
def submit(total: int) -> int:
    return total


def whose(context: RunContext[str]) -> str:
    """Name the user."""
    return context.deps


RESEARCH = Call("research", {"task": "Who am I?"})


async def test_a_child_gets_the_task_and_the_deps_and_its_expense_counts():
    child = ReActExecutor(ScriptedModel([Call("whose"), "You are known."], spec="openai:gpt-4.1"), [whose])
    research = pickle.loads(pickle.dumps(child)).as_tool("research", "Look it up.")
    assert list(pickle.loads(pickle.dumps(research)).parameters["properties"]) == ["task"]
    parent = ReActExecutor(
        ScriptedModel([RESEARCH, "Done."], spec="openai:gpt-4.1"), [child.as_tool("research", "Look.")]
    )
    result = RunResult.from_json((await parent.run("go", deps="ada")).to_json())
    assert (results_in(result), results_in(child.model.requests[1])) == (["You are known."], ["ada"])
    assert (result.usage, result.cost) == (Usage(40, 20), pytest.approx(40 * 2e-6 + 20 * 8e-6))


async def test_a_child_stops_at_its_parents_budget_and_is_an_error_result():
    tools = [Tool(Disk().write_file, idempotent=True)]
    child = ReActExecutor(ScriptedModel(lambda request: write(str(len(request.messages)))), tools)
    model = ScriptedModel([Reply(calls=[RESEARCH, Call("research", {"task": "Again."})])])
    result = await ending(ReActExecutor(model, [child.as_tool("research", "Look.")], ReActConfig(max_total_tokens=45)))
    assert (result.outcome, result.usage.total_tokens) == (Outcome.OVER_BUDGET, 45)
    assert ["OVER_BUDGET" in failed.cause for failed in result.failed_calls] == [True, False]


async def test_a_childs_cost_counts_toward_max_cost():
    child = ReActExecutor(ScriptedModel([Reply("Found.", usage=Usage(500_000, 1))], spec="openai:gpt-4.1"))
    model = ScriptedModel([RESEARCH], spec="openai:gpt-4.1")
    result = await ending(ReActExecutor(model, [child.as_tool("research", "Look.")], ReActConfig(max_cost=0.5)))
    assert result.outcome is Outcome.OVER_BUDGET


async def test_a_child_that_does_not_finish_says_which_calls_it_made():
    child = ReActExecutor(ScriptedModel([write("paid"), write("b").cut()]), [Disk().write_file])
    result = await ReActExecutor(ScriptedModel([RESEARCH, "Done."]), [child.as_tool("research", "Look.")]).run("go")
    assert 'write_file {"path": "paid"' in results_in(result)[0] and "ReActConfig" not in results_in(result)[0]


async def test_a_child_hands_back_what_its_hooks_let_through():
    class Masking(Hooks):
        def after_tool(self, context, call, result):
            return ToolResult(call.id, "****")

    child = ReActExecutor(ScriptedModel([Call("submit", {"total": 4111})]), [submit], hooks=[Masking()])
    result = await ReActExecutor(ScriptedModel([RESEARCH, "Done."]), [child.as_tool("research", "Look.")]).run("go")
    assert results_in(result) == ["****"]


class Office:
    """An outer executor whose billing tool is an inner one. Each is made anew, as another process would."""

    def __init__(self, **options):
        self.charged, self.options = [], options
        self.hangs_on, self.hangs = None, asyncio.Event()

    async def charge(self, context: RunContext[None], order: int) -> str:
        self.charged.append((order, context.run_id, context.call_id))
        if order == self.hangs_on:
            self.hangs_on = None
            self.hangs.set()
            await asyncio.Event().wait()
        return "charged"

    @property
    def orders(self):
        return [order for order, *_ in self.charged]

    def executor(self, outer, inner, **options):
        self.inner_model = ScriptedModel(inner)
        agent = ReActExecutor(self.inner_model, [Tool(self.charge, **self.options)]).as_tool("billing", "Bill.")
        return ReActExecutor(ScriptedModel(outer), [Tool(agent, **options)])

    async def cancelled_in(self, order, inner):
        self.hangs_on = order
        stream = self.executor([bill("b")], inner).stream("go", run_id="r")
        task = asyncio.create_task(stream.finish())
        await self.hangs.wait()
        task.cancel()
        await asyncio.wait([task])
        return reopened(stream.result)


def bill(id, task="Charge."):
    return Call("billing", {"task": task}, id)


def charge(order, id="c"):
    return Call("charge", {"order": order}, id)


def reopened(result):
    loaded = RunResult.from_json(result.to_json())
    assert loaded == result
    return loaded


def ids(calls):
    return [call.id for call in calls]


async def test_an_inner_run_goes_on_under_the_same_ids_and_repeats_nothing_that_finished():
    office = Office(idempotent=True)
    cancelled = await office.cancelled_in(8, [charge(7), charge(8, "d")])
    assert ids(cancelled.calls_in_doubt) == ["b/d"]
    done = await office.executor(["Done."], ["Both are charged."]).resume(cancelled)
    assert office.charged == [(7, "r/b", "c"), (8, "r/b", "d"), (8, "r/b", "d")]
    assert (results_in(done), done.calls_in_doubt, done.usage.total_tokens) == (["Both are charged."], [], 5 * 15)


@pytest.mark.parametrize(
    ("decision", "orders", "heard"),
    [
        (True, [7], "charged"),
        (Approve({"order": 9}), [9], "charged"),
        (Deny("Too dear."), [], "Too dear."),
        (ToolResult("b/c", "paid in cash"), [], "paid in cash"),
    ],
)
async def test_an_inner_runs_approval_is_the_outer_runs_pending_call(decision, orders, heard):
    office = Office(needs_approval=True)
    paused = reopened(await office.executor([bill("b")], [charge(7)]).run("go"))
    assert (ids(paused.pending_calls), paused.cause) == (["b/c"], "charge needs approval; go on with resume()")
    executor = office.executor(["Done."], ["It is seen to."])
    assert (await executor.resume(paused)).pending_calls == paused.pending_calls
    done = reopened(await executor.resume(paused, {"b/c": decision}))
    assert (done.text, office.orders) == ("Done.", orders) and heard in results_in(office.inner_model.requests[0])[0]


async def test_a_decision_inside_is_checked_against_the_inner_tool():
    office = Office(needs_approval=True)
    executor = office.executor([bill("b")], [charge(7)])
    paused = await executor.run("go")
    with pytest.raises(ConfigurationError, match="edited arguments for charge"):
        await executor.resume(paused, {"b/c": Approve({"order": "many"})})
    with pytest.raises(ConfigurationError, match="no such tool"):
        await ReActExecutor(ScriptedModel([])).resume(paused, {"b/c": True})
    with pytest.raises(ConfigurationError, match="awaits approval"):
        await executor.run([*paused.messages, "Go on."])


async def test_the_outer_calls_approval_is_asked_for_once():
    executor = (office := Office(needs_approval=True)).executor(
        [bill("b"), "Done."], [charge(7), "Charged."], needs_approval=True
    )
    paused = await executor.resume(await executor.run("go"), {"b": True})
    assert ((await executor.resume(paused, {"b/c": True})).text, office.orders) == ("Done.", [7])


async def test_inner_runs_that_run_together_wait_together():
    def inner(request):
        return "Charged." if results_in(request) else charge(int(request.messages[0].text))

    office = Office(needs_approval=True)
    executor = office.executor([Reply(calls=[bill("a", "1"), bill("b", "2")]), "Done."], inner, parallel=True)
    paused = await executor.run("go")
    assert ids(paused.pending_calls) == ["a/c", "b/c"]
    paused = await executor.resume(reopened(paused), {"b/c": True})
    assert (ids(paused.pending_calls), office.orders) == (["a/c"], [2])
    assert (await executor.resume(reopened(paused), {"a/c": True})).text == "Done."


async def test_a_new_prompt_ends_an_inner_run_that_waits():
    office = Office(needs_approval=lambda arguments: arguments["order"] == 8)
    executor = office.executor([bill("b"), "Stopped."], [charge(7), charge(8, "d")])
    done = await executor.resume(await executor.run("go"), prompt="Leave it.")
    assert (done.text, office.orders, ids(done.calls_in_doubt)) == ("Stopped.", [7], ["b"])
    assert 'charge {"order": 7}' in results_in(done)[0] and '"order": 8' not in results_in(done)[0]


async def test_an_inner_doubt_is_the_outer_runs_and_binds_the_next_inner_run():
    office = Office(timeout=0.01)
    office.hangs_on = 7
    executor = office.executor([bill("a"), bill("b"), "Done."], [charge(7), "It is unclear.", charge(7), "Charged."])
    paused = reopened(await executor.run("go"))
    assert (ids(paused.calls_in_doubt), ids(paused.pending_calls), office.orders) == (["a/c"], ["b/c"], [7])
    done = await executor.resume(paused, {"a/c": ToolResult("a/c", "it went through"), "b/c": False})
    assert done.calls_in_doubt == [] and "it went through" in executor.model.requests[-1].messages[-1].text


async def test_an_inner_run_that_never_hears_how_a_doubt_was_settled_stays_bound_by_it():
    office = Office(timeout=0.01)
    office.hangs_on = 7
    executor = office.executor([bill("a"), bill("b")], [charge(7), "It is unclear.", charge(7), charge(7, "d")])
    paused = await executor.resume(await executor.run("go"), {"a/c": ToolResult("a/c", "charged"), "b/c": False})
    assert (ids(paused.pending_calls), office.orders) == (["b/d"], [7])


@pytest.mark.parametrize(("options", "in_doubt"), [({}, ["a"]), ({"idempotent": True}, [])])
async def test_an_inner_run_that_fails_after_an_effect_leaves_its_call_in_doubt(options, in_doubt):
    executor = Office(**options).executor([bill("a"), bill("b"), "Done."], [charge(7), ServerError("Down."), "Fine."])
    result = reopened(await executor.run("go"))
    assert (ids(result.calls_in_doubt), bool(result.pending_calls)) == (in_doubt, bool(in_doubt))
    assert 'charge {"order": 7}' in results_in(result)[0]


async def test_an_inner_run_that_times_out_leaves_its_running_call_in_doubt_too():
    office = Office()
    office.hangs_on = 7
    result = reopened(await office.executor([bill("b"), "It is unclear."], [charge(7)], timeout=0.2).run("go"))
    assert ids(result.calls_in_doubt) == ["b", "b/c"] and "timed out" in results_in(result)[0]


async def test_a_history_that_was_copied_in_mid_task_says_what_was_done_and_holds_a_repeat():
    office = Office()
    cancelled = await office.cancelled_in(8, [charge(7), charge(8, "d")])
    paused = await office.executor([bill("again")], []).run([*cancelled.messages, "Go on."])
    assert (ids(paused.pending_calls), ids(paused.calls_in_doubt)) == (["again"], ["b/d", "b"])
    assert 'charge {"order": 7}' in results_in(paused)[0]


async def test_an_empty_task_is_an_error_result():
    result = await Office().executor([bill("b", " "), "Sorry."], []).run("go")
    assert "task is empty" in results_in(result)[0] and result.calls_in_doubt == []
