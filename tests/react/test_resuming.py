"""Going on after each ending: what carries over, and what starts afresh."""

from contextlib import nullcontext
from dataclasses import replace

import pytest
from pydantic import BaseModel
from wire import Disk, ending, write

from truestop import (
    Approve,
    ConfigurationError,
    Hooks,
    Image,
    IncompleteRunError,
    Message,
    RateLimitError,
    ReActConfig,
    ReActExecutor,
    RunResult,
    TextDelta,
    Tool,
    ToolCall,
)
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel


class Total(BaseModel):
    value: int


def reopened(result):
    return RunResult.from_json(result.to_json())


class Offering(Hooks):
    def __init__(self, tool):
        self.tool, self.shown = tool, []

    def before_request(self, context, request):
        self.shown.append(request.messages)
        return replace(request, tools=[self.tool])


@pytest.mark.parametrize("replaces", [False, True], ids=["added", "replaced"])
async def test_an_approved_call_runs_the_tool_that_a_hook_had_offered(replaces):
    model = ScriptedModel([write("a", id="a"), Reply(calls=[Call("missing"), write("b", id="b")]), "Done."])
    real, sandbox = Disk(), Disk()
    hook = Offering(Tool(sandbox.write_file, needs_approval=True))
    executor = ReActExecutor(model, [real.write_file] * replaces, hooks=[hook])
    paused = await executor.resume(reopened(await executor.run("go")), {"a": True})
    await executor.resume(reopened(paused), {"b": True})
    assert (sandbox.written, real.written) == (["a", "b"], [])
    assert hook.shown == [model.requests[number].messages for number in (0, 0, 1, 1, 2)]


async def test_resuming_asks_no_hook_about_a_request_whose_tools_it_left_alone():
    tool = Tool(Disk().write_file, needs_approval=True)
    hook = Offering(tool)
    executor = ReActExecutor(ScriptedModel([write("a", id="a"), "Done."]), [tool], hooks=[hook])
    await executor.resume(await executor.run("go"), {"a": True})
    assert len(hook.shown) == 2


async def test_a_new_prompt_has_its_own_output_type_across_a_pause():
    script = ['{"value": 1}', write("a", id="a"), "Plain.", write("b", id="b"), '{"value": 2}']
    executor = ReActExecutor(ScriptedModel(script), [Tool(Disk().write_file, needs_approval=True)])
    paused = await executor.resume(await executor.run("go", output=Total), prompt="Now in words.")
    plain = await executor.resume(reopened(paused), {"a": True})
    assert (plain.text, plain.output) == ("Plain.", None)
    paused = reopened(await executor.resume(plain, prompt="Count again.", output=Total))
    with pytest.raises(ConfigurationError, match="output=Total"):
        await executor.resume(paused, {"b": True})
    assert (await executor.resume(paused, {"b": True}, output=Total)).output == Total(value=2)


async def test_a_new_prompt_can_force_a_call_again():
    model = ScriptedModel([write("a"), "Done.", write("b"), "Done again."])
    executor = ReActExecutor(model, [Disk().write_file], tool_choice="required")
    await executor.resume(await executor.run("go"), prompt="More.")
    assert [request.settings.get("tool_choice") == "required" for request in model.requests] == [True, False] * 2


async def test_changing_an_output_is_no_conflict_with_the_store(tmp_path):
    executor = ReActExecutor(ScriptedModel(['{"value": 1}', "More."]), store=SqliteStore(tmp_path / "runs.db"))
    result = await executor.run("go", output=Total, run_id="r")
    result.output.value += 1
    assert (await executor.resume(result, prompt="More.")).text == "More."
    with pytest.raises(ConfigurationError, match="another prompt or output type"):
        await executor.run("go", output=Total, run_id="r")


@pytest.mark.parametrize(
    ("replies", "text"),
    [
        (["It is four."], "It is four."),
        (["4"], "4"),
        ([Reply("It comes to", finish="length"), "It comes to four."], "It comes to four."),
        (["<last>total comes to</last> 3."], "Two parts.\n\nThe total comes to 3."),
        (["total comes to 3."], "Two parts.\n\nThe total comes to 3."),
        (["So: <last>total comes to</last> 3.", "It is four."], "It is four."),
    ],
)
async def test_a_new_prompt_is_answered_though_the_run_had_asked_for_a_continuation(replies, text):
    script = ["Two parts. Writing the module now.", Reply("The total comes to", finish="length"), RateLimitError("")]
    executor = ReActExecutor(ScriptedModel(script + replies), [Disk().write_file])
    with pytest.raises(RateLimitError) as caught:
        await executor.run("go")
    assert (await executor.resume(reopened(caught.value.result), prompt="What is two and two?")).text == text


CUT, BROKEN = Reply("The total comes to", finish="length"), Reply("Hal", finish="interrupted")
STALL = "Two parts. Writing the module now."


@pytest.mark.parametrize(
    ("script", "config", "text", "recoveries"),
    [
        ([CUT, "The total comes to 3."], {"max_continuations": 0}, "The total comes to 3.", []),
        ([Reply("It is 3.", finish="unknown"), "That is all."], {}, "It is 3.\n\nThat is all.", []),
        ([STALL, Reply("No.", finish="filtered"), "Yes."], {}, "Yes.", ["nudge"]),
        (["No.", "Yes."], {"verify": lambda r: r.text != "No.", "max_verify_retries": 0}, "Yes.", []),
        ([BROKEN] * 3 + ["Yes."], {}, "Yes.", ["retry"] * 2),
        ([BROKEN, "Yes."], {"max_iters": 1}, "Yes.", ["retry"]),
    ],
    ids=["truncated", "unconfirmed", "refused", "unverified", "failed", "max_iters"],
)
async def test_a_run_goes_on_after_each_ending(script, config, text, recoveries):
    executor = ReActExecutor(ScriptedModel(script), [Disk().write_file], ReActConfig(**config))
    result = await executor.resume(reopened(await ending(executor)))
    assert (result.text, [recovery.kind for recovery in result.recoveries]) == (text, recoveries)
    assert ("in smaller pieces" in result.messages[-2].text) == (script[0] == CUT)


async def test_an_answer_whose_check_raised_is_checked_again_and_not_asked_for_again():
    model = ScriptedModel(["Yes."])
    with pytest.raises(ZeroDivisionError) as caught:
        await ReActExecutor(model, config=ReActConfig(verify=lambda _: 1 / 0)).run("go")
    assert (await ReActExecutor(model).resume(caught.value.result)).text == "Yes."


async def test_a_reply_that_was_left_is_paid_for_and_leaving_refills_no_limit():
    executor = ReActExecutor(ScriptedModel(["A long answer."] * 2), config=ReActConfig(max_iters=1))
    async with executor.stream("go") as stream:
        assert isinstance(await anext(stream), TextDelta)
    with pytest.raises(IncompleteRunError, match="MAX_ITERS after 1 request"):
        await executor.resume(stream.result)


async def test_a_forced_choice_stays_lifted_across_a_pause():
    model = ScriptedModel([write("a", id="a"), "Done."])
    executor = ReActExecutor(model, [Tool(Disk().write_file, needs_approval=True)], tool_choice="required")
    await executor.resume(await executor.run("go"), {"a": True})
    assert model.requests[1].settings.get("tool_choice") != "required"


async def test_a_decision_is_refused_for_a_cut_call_and_a_completed_run():
    cut = write("b", id="b").cut()
    script = [replace(cut, calls=[write("a", id="a"), *cut.calls]), "Done."]
    tools = [Tool(lambda query: "found", name="search"), Tool(Disk().write_file, needs_approval=True)]
    executor = ReActExecutor(ScriptedModel(script), tools, ReActConfig(reject_truncated_tool_call=True))
    paused = await executor.run("go")
    with pytest.raises(ConfigurationError, match="No pending call has the id 'b'"):
        await executor.resume(paused, {"b": True})
    done = await executor.resume(paused, {"a": Approve({"path": "c"})})
    with pytest.raises(ConfigurationError, match="has completed"):
        await executor.resume(done, {"a": True}, prompt="More.")


async def never(arguments):
    return False


@pytest.mark.parametrize(
    ("call", "needs_approval", "is_refused"),
    [
        (ToolCall("a", "write_file", {"path": "a"}), never, True),
        (ToolCall("a", "write_file", {"path": 7}), True, False),
        (ToolCall("a", "read_file", {"path": "a"}), True, False),
    ],
    ids=["it may", "invalid", "another tool"],
)
def test_a_history_is_refused_only_if_its_open_call_may_await_approval(call, needs_approval, is_refused):
    executor = ReActExecutor(ScriptedModel([]), [Tool(Disk().write_file, needs_approval=needs_approval)])
    with pytest.raises(ConfigurationError, match="awaits approval") if is_refused else nullcontext():
        executor.stream(["go", Message("assistant", call)])


def test_a_prompt_needs_more_than_a_system_message_and_an_id_more_than_spaces():
    executor = ReActExecutor(ScriptedModel([]))
    executor.stream(Image.from_bytes(b"\x89PNG"))
    with pytest.raises(ConfigurationError, match="prompt is empty"):
        executor.stream([Message("system", "Be brief.")])
    with pytest.raises(ConfigurationError, match="run_id"):
        executor.stream("go", run_id=" ")
