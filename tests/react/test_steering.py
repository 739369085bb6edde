"""Messages in mid-run, tools that end a run, and executors as tools."""

import asyncio

import pytest
from pydantic import BaseModel
from wire import Disk, ending, results_in, write

from truestop import (
    ConfigurationError,
    Outcome,
    ReActConfig,
    ReActExecutor,
    Recovery,
    ResponseReceived,
    RunResult,
    TextDelta,
    Tool,
    ToolCallDelta,
    ToolError,
    ToolFinished,
    ToolStarted,
    tool,
)
from truestop.testing import Call, Reply, ScriptedModel


def steered(script, at, **config):
    model = ScriptedModel(script)
    with ReActExecutor(model, [Disk().write_file], ReActConfig(**config)).stream_sync("go") as stream:
        next(event for event in stream if isinstance(event, at))
        stream.send("Use euros.")
        return stream.finish(), model.requests


@pytest.mark.parametrize("at", [ToolCallDelta, ResponseReceived, ToolStarted, ToolFinished])
def test_a_message_joins_after_the_results_and_before_the_next_request(at):
    _, requests = steered([write("a"), "Done."], at)
    assert [(m.role, m.text) for m in requests[1].messages[2:]] == [("tool", ""), ("user", "Use euros.")]


@pytest.mark.parametrize("at", [TextDelta, ResponseReceived])
def test_a_message_during_the_answer_makes_another_request(at):
    result, _ = steered(["It is 5 dollars.", "It is 4 euros."], at)
    assert result.text == "It is 4 euros."
    assert [message.text for message in result.transcript] == ["go", "It is 5 dollars.", "Use euros.", "It is 4 euros."]


def test_a_message_during_a_reply_that_is_cut_is_answered_in_place_of_a_continuation():
    result, requests = steered([Reply("It is ten dol", finish="length"), "It is nine euros."], TextDelta)
    assert (result.text, [m.text for m in requests[1].messages]) == (
        "It is nine euros.",
        ["go", "It is ten dol", "Use euros."],
    )


@pytest.mark.parametrize("reply", ["<last>It is fo</last>ur euros.", "It is four euros."])
def test_a_message_that_joins_a_request_to_continue_may_get_either_answer(reply):
    result, requests = steered([Reply("It is fo", finish="length"), reply], Recovery)
    assert (result.text, requests[1].messages[-1].text) == ("It is four euros.", "Use euros.")


async def test_a_message_during_verify_is_answered_and_one_after_the_end_is_refused():
    config = ReActConfig(verify=lambda result: stream.send("More.") if result.text == "One." else None)
    stream = ReActExecutor(ScriptedModel(["One.", "Two."]), config=config).stream("go")
    assert (await stream.finish()).text == "Two."
    with pytest.raises(ConfigurationError, match="has ended"):
        stream.send("Too late.")


async def test_a_message_waits_out_a_pause_and_a_save():
    model = ScriptedModel([write("a", id="a"), "Done."])
    executor = ReActExecutor(model, [Tool(Disk().write_file, needs_approval=True)])
    async with executor.stream("go") as stream:
        async for event in stream:
            if isinstance(event, ResponseReceived):
                stream.send("Use euros.")
    await executor.resume(RunResult.from_json(stream.result.to_json()), {"a": True})
    assert model.requests[1].messages[-1].text == "Use euros."


class Receipt(BaseModel):
    total: int


@tool(ends_run=True, parallel=True)
def submit(total: int) -> Receipt:
    """Hand the work in."""
    if total < 0:
        raise ToolError("A total cannot be negative.")
    return Receipt(total=total)


async def test_a_tool_that_succeeds_ends_the_run_and_later_calls_are_skipped():
    disk = Disk()
    script = [Call("submit", {"total": -1}), Reply(calls=[write("a"), Call("submit", {"total": 5}), write("b")])]
    result = await ReActExecutor(ScriptedModel(script), [Tool(disk.write_file, parallel=True), submit]).run("go")
    assert (result.outcome, result.output, disk.written) == (Outcome.COMPLETED, Receipt(total=5), ["a"])
    assert result.skipped_calls[0].cause == "submit had ended the run"
    assert RunResult.from_json(result.to_json(), output=Receipt).output == Receipt(total=5)


async def test_verify_and_the_output_type_judge_what_a_tool_ends_the_run_with():
    config = ReActConfig(verify=lambda result: result.output.total > 5 or "Add the tax.")
    model = ScriptedModel([Call("submit", {"total": total}) for total in (5, 6)])
    assert (await ReActExecutor(model, [submit], config).run("go", output=Receipt)).output == Receipt(total=6)
    result = await ending(
        ReActExecutor(ScriptedModel(lambda _: Call("submit", {"total": 1})), [submit]), output=list[int]
    )
    assert (result.outcome, result.output) == (Outcome.UNVERIFIED, None)


async def test_a_fast_parallel_tool_is_reported_before_a_slow_one_ends():
    reported = asyncio.Event()

    @tool(parallel=True, timeout=5)
    async def work(name: str) -> str:
        await reported.wait() if name == "slow" else None
        return name

    model = ScriptedModel([Reply(calls=[Call("work", {"name": name}) for name in ("slow", "fast")]), "Done."])
    async with ReActExecutor(model, [work]).stream("go") as stream:
        order = [reported.set() or event.result.text async for event in stream if isinstance(event, ToolFinished)]
    assert (order, results_in(stream.result)) == (["fast", "slow"], ["slow", "fast"])
