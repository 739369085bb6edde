import pickle
from functools import partial

import pytest
from wire import Disk, ending, write

from truestop import ConfigurationError, IncompleteRunError, Outcome, ReActConfig, ReActExecutor, Tool, tool
from truestop.testing import Call, Reply, ScriptedModel


def guarded(script, needs_approval=lambda arguments: arguments["path"].startswith("/"), **config):
    disk = Disk()
    tools = [Tool(disk.write_file, needs_approval=needs_approval)]
    return ReActExecutor(ScriptedModel(script), tools, ReActConfig(**config)), disk.written


def paths(calls):
    return [call.arguments["path"] for call in calls]


async def test_a_run_pauses_at_the_call_and_goes_on_with_the_decision():
    executor, written = guarded([Reply(calls=[write("a"), write("/b"), write("c")]), "Done."])
    paused = await executor.run("go")
    assert (paused.outcome, written, paths(paused.pending_calls)) == (Outcome.AWAITING_APPROVAL, ["a"], ["/b", "c"])
    done = await executor.resume(paused, approvals={paused.pending_calls[0].id: True})
    assert (done.text, written, len(done.responses), done.pending_calls) == ("Done.", ["a", "/b", "c"], 2, [])


def test_a_denied_call_is_answered_and_not_run():
    executor, written = guarded([write("/a", id="a"), "Then I will not."])
    done = executor.resume_sync(executor.run_sync("go"), {"a": False})
    assert (written, done.skipped_calls[0].cause) == ([], "it was not approved")
    assert "did not approve" in done.messages[2].tool_results[0].text


async def test_a_call_with_no_decision_stays_pending_with_those_after_it():
    executor, written = guarded([Reply(calls=[write("/a", id="a"), write("/b", id="b"), write("/c", id="c")]), "Done."])
    paused = await executor.resume(await executor.run("go"), {"b": False})
    assert (written, paths(paused.pending_calls)) == ([], ["/a", "/b", "/c"])
    paused = await executor.resume(paused, {"a": True})
    assert (written, paths(paused.pending_calls)) == (["/a"], ["/c"])


async def test_an_executor_whose_tool_asks_for_no_approval_does_not_lift_the_pause():
    paused = await guarded([write("/a")])[0].run("go")
    lax, written = guarded([], needs_approval=False)
    assert ((await lax.resume(paused)).outcome, written) == (Outcome.AWAITING_APPROVAL, [])


async def test_an_approval_is_for_one_call_only():
    executor, written = guarded([write("/a", id="same"), write("/b", id="same")])
    again = await executor.resume(await executor.run("go"), {"same": True})
    assert (again.outcome, written) == (Outcome.AWAITING_APPROVAL, ["/a"])


async def test_a_cut_call_is_never_offered_and_its_siblings_are_settled_first():
    executor, written = guarded([Reply(calls=[write("/a", id="a"), *write("/cut").cut().calls], finish="length")])
    paused = await executor.run("go")
    assert paths(paused.pending_calls) == ["/a"]
    with pytest.raises(IncompleteRunError) as caught:
        await executor.resume(paused, {"a": True})
    assert (caught.value.result.outcome, written) == (Outcome.TRUNCATED, ["/a"])


async def test_an_invalid_call_is_not_offered_and_a_failing_predicate_holds_the_call(caplog):
    executor, _ = guarded([Call("write_file", {"path": 7}), "Sorry."], needs_approval=True)
    assert (await executor.run("go")).outcome is Outcome.COMPLETED
    executor, written = guarded([write("a")], needs_approval=lambda arguments: arguments["typo"])
    assert ((await executor.run("go")).outcome, written) == (Outcome.AWAITING_APPROVAL, [])
    assert "KeyError: 'typo'" in caplog.text


async def test_the_wrong_way_to_go_on_is_refused():
    executor, written = guarded([write("/a", id="a")])
    paused = await executor.run("go")
    with pytest.raises(ConfigurationError, match=r"resume\("):
        await executor.run(paused.messages)
    with pytest.raises(ConfigurationError, match="pending ids are"):
        await executor.resume(paused, {"b": True})
    with pytest.raises(ConfigurationError, match="True or False"):
        await executor.resume(paused, {"a": "no"})
    assert written == []


async def test_max_iters_spans_a_pause_but_starts_anew_after_an_ending():
    executor, _ = guarded([write("/a", id="a"), write("b"), "Done."], max_iters=2)
    paused = await ending(executor)
    with pytest.raises(IncompleteRunError, match="MAX_ITERS") as caught:
        await executor.resume(paused, {"a": True})
    assert (await executor.resume(caught.value.result)).text == "Done."


def remove(path: str, root: str = "/") -> str:
    return root + path


@tool(needs_approval=True)
def marked(path: str, root: str = "/") -> str:
    return root + path


class Remover:
    @tool(needs_approval=True)
    def __call__(self, path: str) -> str:
        return path

    @tool(needs_approval=True)
    @staticmethod
    def static(path: str) -> str:
        return path


@pytest.mark.parametrize(
    "given",
    [
        Remover(),
        Remover().static,
        partial(marked, root="/s"),
        tool(partial(marked, root="/s"), timeout=5),
        tool(Remover().__call__, timeout=5),
        tool(remove, needs_approval=True),
        Tool(Tool(remove), needs_approval=True),
    ],
)
async def test_no_wrapping_or_pickling_loses_an_approval(given):
    shipped = pickle.loads(pickle.dumps(Tool(given, name="f")))
    result = await ReActExecutor(ScriptedModel([Call("f", {"path": "a"})]), [shipped]).run("go")
    assert result.outcome is Outcome.AWAITING_APPROVAL
