"""The rows of the executor's table that keep a tool from running on what the model did not finish."""

import logging

import pytest
from history_rules import assert_valid_history
from wire import Disk, ending, model_on, whole, write

from truestop import (
    ContentFilterError,
    Discarded,
    FallbackModel,
    FinishedReason,
    IncompleteRunError,
    MalformedCallError,
    Message,
    Outcome,
    OutputLimitError,
    RateLimitError,
    ReActConfig,
    ReActExecutor,
    ServerError,
    Text,
    Tool,
    ToolCall,
    Usage,
)
from truestop.testing import Call, Drop, InBandError, Reply, ScriptedModel

CUT = write("cut").cut()
BROKEN = Reply("The answer is th", [write("cut")], finish=FinishedReason.INTERRUPTED)
REJECT = {"reject_truncated_tool_call": True}


async def play(script, **config):
    disk, model = Disk(), ScriptedModel(script, max_tokens=500)
    result = await ending(ReActExecutor(model, [disk.write_file], ReActConfig(**config)))
    assert len(model.requests) == len(script)
    return result, disk.written


async def test_by_default_a_cut_call_ends_the_run_and_the_error_names_both_remedies(server, prefix, streamed):
    disk = Disk()
    server.play([Reply(calls=[Call("write_file", {})], finish=FinishedReason.LENGTH)])
    with pytest.raises(IncompleteRunError, match=r"max_tokens.*reject_truncated_tool_call") as caught:
        await ReActExecutor(model_on(server, prefix), [disk.write_file], ReActConfig(stream=streamed)).run("go")
    result = caught.value.result
    assert (result.outcome, disk.written, result.skipped_calls[0].cause) == (Outcome.TRUNCATED, [], "it was cut off")


@pytest.mark.parametrize(
    "cut",
    [CUT, Reply(calls=CUT.calls), Reply(calls=[Call("write_file", {})], usage=Usage(10, 500))],
    ids=["reported", "mislabelled", "hidden"],
)
async def test_a_rejected_call_is_explained_to_the_model(cut):
    result, written = await play([cut, write("good"), "Done."], **REJECT)
    (told,) = result.messages[2].tool_results
    assert told.is_error and "limit" in told.text and "smaller pieces" in told.text
    assert (written, result.outcome, [r.kind for r in result.recoveries]) == (["good"], "completed", ["truncated_call"])


async def test_whole_calls_before_a_cut_one_run_and_those_after_it_do_not():
    result, written = await play([Reply(calls=[write("a"), *CUT.calls, write("b")])])
    assert (written, len(result.skipped_calls), result.outcome) == (["a"], 2, Outcome.TRUNCATED)


@pytest.mark.parametrize("finish", ["stop", "length", "brand_new"])
async def test_whole_calls_run_under_a_normal_length_or_unknown_reason(finish):
    assert (await play([Reply(calls=[write("a")], finish=finish), "Done."]))[1] == ["a"]


async def test_only_a_clean_round_in_which_a_tool_ran_refills_the_budget():
    mixed = Reply(calls=[write("a"), *CUT.calls], finish=FinishedReason.LENGTH)
    assert (await play([mixed, CUT, Call("unknown"), CUT, mixed], **REJECT))[0].outcome is Outcome.TRUNCATED
    assert (await play([CUT, CUT, CUT, write("a"), CUT, "Done."], **REJECT))[0].outcome is Outcome.COMPLETED


@pytest.mark.parametrize("broken", [BROKEN, Reply("The answer is th", [write("cut")], finish=FinishedReason.FAILED)])
async def test_nothing_of_a_broken_reply_runs_or_is_kept(broken):
    disk = Disk()
    async with ReActExecutor(ScriptedModel([broken, "Done."]), [disk.write_file]).stream("go") as stream:
        events = [event async for event in stream]
    assert (disk.written, [message.text for message in stream.result.messages]) == ([], ["go", "Done."])
    assert sum(isinstance(event, Discarded) for event in events) == 1
    assert (await play([broken] * 3))[0].outcome is Outcome.FAILED


async def test_the_executor_and_the_retry_layer_do_not_multiply(server):
    server.play(["Hello"], Drop(event=0, times=20))
    result = await ending(ReActExecutor(model_on(server, max_retries=2)))
    assert (result.outcome, len(server.requests)) == (Outcome.FAILED, 3)


async def test_a_passing_error_in_mid_stream_is_a_break_too(server):
    server.play(["Hello there, world"], InBandError(2))
    assert (await ReActExecutor(model_on(server)).run("go")).text == "Hello there, world"
    server.play(["Hello there, world"], InBandError(2, times=3))
    with pytest.raises(ServerError) as caught:
        await ReActExecutor(model_on(server)).run("go")
    assert len(caught.value.result.responses) == 3


async def test_nothing_of_a_filtered_reply_runs(server):
    result, written = await play([Reply("No.", [write("a")], finish=FinishedReason.FILTERED)])
    assert (result.outcome, result.text, written) == (Outcome.REFUSED, "No.", [])
    assert result.messages[-1].tool_results[0].is_error
    server.play([whole({"code": "DataInspectionFailed", "message": "Inappropriate."}, 400)])
    with pytest.raises(ContentFilterError) as caught:
        await ReActExecutor(model_on(server, "dashscope-native")).run("go")
    assert caught.value.result.outcome is Outcome.REFUSED


async def test_a_paused_turn_is_sent_back_as_it_is(server):
    server.play([Reply("Searching. ", finish="pause_turn"), "Found it."])
    assert (await ReActExecutor(model_on(server, "anthropic")).run("go")).text == "Searching. Found it."
    assert server.requests[1].body["messages"][-1]["role"] == "assistant"


@pytest.mark.parametrize("finish", ["brand_new", FinishedReason.UNKNOWN])
async def test_an_unknown_reason_is_returned_unconfirmed_and_logged(caplog, finish):
    result = await ReActExecutor(ScriptedModel([Reply("Done.", finish=finish)])).run("go")
    assert (result.outcome, result.text) == (Outcome.UNCONFIRMED, "Done.")
    assert [(r.levelno, "UNKNOWN" in r.message) for r in caplog.records] == [(logging.WARNING, True)]


async def test_a_check_that_passes_confirms_an_answer():
    model = ScriptedModel(lambda request: Reply("[1]", finish="brand_new"))
    assert (await ReActExecutor(model).run("go", output=list[int])).outcome is Outcome.COMPLETED
    assert (
        await ReActExecutor(model, config=ReActConfig(verify=lambda _: True)).run("go")
    ).outcome is Outcome.COMPLETED


async def test_an_error_that_reports_a_cut_is_handled_as_that_cut():
    model = ScriptedModel([OutputLimitError("Could not finish the message."), "Done."], max_tokens=10)
    result = await ReActExecutor(model, config=ReActConfig(max_tokens_ceiling=99)).run("go")
    assert (result.responses[0].finished_reason, model.requests[1].settings["max_tokens"]) == (
        FinishedReason.LENGTH,
        20,
    )
    result = await ending(ReActExecutor(ScriptedModel(lambda request: OutputLimitError("Could not finish."))))
    assert (result.outcome, len(result.responses)) == (Outcome.TRUNCATED, 4)


async def test_the_model_hears_of_a_call_that_its_provider_could_not_read():
    result, written = await play([MalformedCallError("Bad tag."), write("a"), "Done."])
    assert written == ["a"] and "Bad tag." in result.messages[1].text
    with pytest.raises(MalformedCallError) as caught:
        await play([MalformedCallError("Bad tag.")] * 3)
    assert caught.value.result.outcome is Outcome.FAILED


async def test_a_call_cut_under_a_normal_reason_does_not_blame_the_limit():
    result, _ = await play([Reply(calls=CUT.calls)])
    assert "unfinished JSON" in result.cause and "Raise max_tokens" not in result.cause


async def test_every_request_counts_toward_max_iters():
    result, written = await play([write("a"), Reply(), CUT], max_iters=3, **REJECT)
    assert (result.outcome, written, len(result.recoveries)) == (Outcome.MAX_ITERS, ["a"], 1)


async def test_a_model_error_carries_the_finished_work_and_the_run_goes_on_from_it():
    disk = Disk()
    executor = ReActExecutor(ScriptedModel([write("a"), RateLimitError("Slow down"), "Done."]), [disk.write_file])
    with pytest.raises(RateLimitError) as caught:
        await executor.run("go")
    assert ((await executor.run(caught.value.result.messages)).text, disk.written) == ("Done.", ["a"])


async def test_call_ids_are_unique_whatever_the_provider_sent(server):
    server.play([Reply(calls=[write("a", id="x"), write("b", id="x")]), write("c", id="x"), "Done."])
    disk = Disk()
    result = await ReActExecutor(model_on(server), [disk.write_file]).run("go")
    assert len({call.id for message in result.messages for call in message.tool_calls}) == 3 == len(disk.written)
    assert_valid_history("openai", server.requests[-1].body)


async def test_open_calls_in_a_given_history_are_closed_and_not_run():
    disk = Disk()
    history = ["go", Message("assistant", [Text("On it."), ToolCall("c", "write_file", {"path": "a"})])]
    result = await ReActExecutor(ScriptedModel(["Done."]), [disk.write_file]).run(history)
    assert (disk.written, result.messages[2].tool_results[0].is_error, result.text) == ([], True, "Done.")


async def test_a_forced_tool_choice_holds_until_the_model_has_called():
    model = ScriptedModel([write("a"), "Done."], tool_choice="required")
    await ReActExecutor(model, [Disk().write_file]).run("go")
    assert [request.settings["tool_choice"] for request in model.requests] == ["required", "auto"]


async def test_a_forced_choice_on_a_fallbacks_second_model_is_lifted_too():
    first, second = (
        ScriptedModel(lambda _: ServerError("Down")),
        ScriptedModel([write("a"), "Done."], tool_choice="required"),
    )
    await ReActExecutor(FallbackModel(first, second), [Disk().write_file]).run("go")
    assert [request.settings["tool_choice"] for request in second.requests] == ["required", "auto"]
    assert "tool_choice" not in first.requests[1].settings


async def test_a_call_stays_required_where_a_tool_can_end_the_run():
    model = ScriptedModel([write("a"), Call("submit")])
    tools = [Disk().write_file, Tool(lambda: "ok", name="submit", ends_run=True)]
    await ReActExecutor(model, tools, tool_choice="required").run("go")
    assert [request.settings["tool_choice"] for request in model.requests] == ["required"] * 2


async def test_ollamas_error_over_a_call_it_could_not_parse_is_asked_again(server):
    server.play(["Hello there, world", "Hello."], InBandError(1, "error parsing tool call: invalid character"))
    assert (await ReActExecutor(model_on(server, "ollama")).run("go")).text == "Hello."
