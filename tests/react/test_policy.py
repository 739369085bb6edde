"""Where two of the executor's rules meet: which one wins, what the model is told, and what the ending says."""

from dataclasses import replace

import pytest
from wire import ending, results_in

from truestop import (
    ContextOverflowError,
    MalformedCallError,
    Message,
    ModelError,
    OutputLimitError,
    ReActConfig,
    ReActExecutor,
    Recovery,
    ResponseReceived,
    Tool,
    Usage,
    WrapperModel,
    detect_false_stop,
)
from truestop.testing import Call, Reply, ScriptedModel

FULL = "model_context_window_exceeded"
TOOLS = [Tool(lambda a=0, b=0: "x" * 500, name="read"), Tool(lambda: "over", name="end", ends_run=True)]
READ, GUARD = Call("read"), {"reject_truncated_tool_call": True}
CUT_CALL = Call("read", {"a": 1000}).cut()
CUT_TEXT = Reply("The total comes to", finish="length")
REST = "<last>total comes to</last> 3."
WHOLE = "The total comes to 3."
BROKEN, PAUSE = Reply("Hal", finish="interrupted"), Reply("One. ", finish="pause_turn")
ANNOUNCES = "Writing the module now."


def full(reply):
    return replace(reply, finish=FULL)


def executor(script, **config):
    return ReActExecutor(ScriptedModel(script), TOOLS, ReActConfig(**config))


async def result_of(script, **config):
    try:
        return await ending(executor(script, **config))
    except ModelError as error:
        return error.result


ENDINGS = {
    "pauses count as requests": ([PAUSE] * 2, {"max_iters": 2}, "max_iters", "still working"),
    "a compaction is no way past a limit": (
        [READ, READ, full(CUT_TEXT)],
        {"max_iters": 3, "compact": True},
        "max_iters",
        "",
    ),
    "no nudge is sent past a limit": ([ANNOUNCES], {"max_iters": 1}, "max_iters", ""),
    "a stall outranks an unknown reason": (
        [Reply(ANNOUNCES, finish="unknown")],
        {"max_nudges": 0},
        "stalled",
        "no nudge",
    ),
    "silence after a pause": ([PAUSE, ""], {"max_nudges": 0}, "stalled", "the reply is empty"),
    "verify has its own bound": (["No."], {"verify": lambda _: False, "max_verify_retries": 0}, "unverified", "verify"),
    "breaks": ([BROKEN] * 3, {}, "failed", "the reply ended INTERRUPTED"),
    "a break before any text": ([replace(BROKEN, text=""), "Done."], {}, "completed", "finished"),
    "unreadable calls": ([MalformedCallError("Bad.")] * 3, {}, "failed", "could not be used: Bad."),
    "the same results": ([READ] * 2, {"max_repeats": 1}, "stuck", "to read repeat, with the same results"),
    "no call can run": ([Call("nope")], {"max_repeats": 1}, "stuck", "to nope repeat, and none can run"),
    "the same calls in another order": (
        [Reply(calls=[READ, Call("read", {"a": 1, "b": 2})]), Reply(calls=[Call("read", {"b": 2, "a": 1}), READ])],
        {"max_repeats": 1},
        "stuck",
        "",
    ),
    "no retry": ([CUT_CALL], GUARD | {"max_truncation_retries": 0}, "truncated", "no retry is left"),
    "a full context needs compaction": ([full(CUT_CALL)], GUARD, "truncated", "compact=True, reject_truncated"),
    "a full context needs the guard": (
        [full(CUT_CALL)],
        {"compact": True},
        "truncated",
        "compact=True, reject_truncated",
    ),
    "text in a full context": (
        [full(CUT_TEXT)],
        {"max_continuations": 0},
        "truncated",
        "Set ReActConfig(compact=True)",
    ),
    "text in a compacted one": (
        [full(CUT_TEXT)],
        {"max_continuations": 0, "compact": True},
        "truncated",
        "Raise max_cont",
    ),
    "text at the limit": ([CUT_TEXT], {"max_continuations": 0, "compact": True}, "truncated", "Raise max_tokens or"),
    "a full context outranks a limit": ([full(CUT_TEXT)], {"max_iters": 1}, "truncated", "context is full"),
    "an answer may come with thinking": ([Reply("Done.", thinking="Hmm.")], {}, "completed", "finished"),
    "nothing to compact": ([full(CUT_TEXT)], {"compact": True}, "truncated", "can free nothing more"),
    "an overflow after a nudge": ([ANNOUNCES, ContextOverflowError("No.")], {}, "failed", "the context is full"),
    "an overflow long after a cut": ([CUT_CALL, READ, ContextOverflowError("No.")], GUARD, "failed", "context is full"),
    "a summary that fails": (
        [Call("nope"), ContextOverflowError("No."), ModelError("Down.")],
        {"compact": True},
        "failed",
        "Down.",
    ),
    "a break has no usage to report": (
        [replace(BROKEN, usage=Usage()), "Done."],
        {"max_total_tokens": 99},
        "completed",
        "finished",
    ),
    "each kind has its own bound": ([ANNOUNCES, CUT_TEXT, REST], {"max_continuations": 1}, "completed", "finished"),
}


@pytest.mark.parametrize(("script", "config", "outcome", "cause"), ENDINGS.values(), ids=ENDINGS)
async def test_the_ending_names_its_cause(script, config, outcome, cause):
    result = await result_of(script, **config)
    assert result.outcome == outcome and cause in result.cause
    assert result.failed_calls == []
    assert not ((outcome == "max_iters" or cause == "Down.") and result.recoveries)


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ([Reply("First this.", [READ]), "Done."], "Done."),
        ([replace(CUT_CALL, text="First this."), ""], ""),
        ([Reply("All is well.", [Call("end")])], "All is well."),
        ([Reply("I cannot.", [READ], finish="filtered")], "I cannot."),
        ([Reply("First this.", [READ]), ModelError("Down.")], ""),
        ([replace(CUT_CALL, text="First this."), ModelError("Down.")], ""),
        ([CUT_TEXT, Reply("Let me see.", finish="filtered")], "Let me see."),
        ([CUT_TEXT, replace(PAUSE, text="Let me see."), WHOLE], "The total comes to 3."),
    ],
)
async def test_text_before_a_call_is_the_answer_only_if_the_run_ends_there(script, text):
    assert (await result_of(script, false_stop_detection=False, **GUARD)).text == text


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(replace(PAUSE, calls=[READ]), "the turn was paused"), (replace(BROKEN, calls=[READ]), "ended INTERRUPTED")],
)
async def test_the_calls_of_a_paused_or_broken_reply_are_listed_as_not_run(reply, cause):
    (skipped,) = (await result_of([reply, "Done."])).skipped_calls
    assert cause in skipped.cause


async def test_a_whole_call_after_a_cut_one_is_told_why_it_waits():
    result = await result_of([replace(CUT_CALL, calls=[*CUT_CALL.calls, READ, *CUT_CALL.calls])])
    assert ["a call before it" in told for told in results_in(result)] == [False, True, False]


async def test_a_continuation_says_whether_it_is_the_first_or_follows_a_doubt():
    result = await result_of([CUT_TEXT, replace(PAUSE, text="Let me see."), WHOLE])
    first, second = (recovery.cause for recovery in result.recoveries)
    assert first == "the text was cut off" and "nothing proves" in second


async def test_a_typed_answer_is_not_nudged_if_it_fits_and_is_if_it_does_not():
    result = await executor([ANNOUNCES, f'["{ANNOUNCES}"]'], false_stop_detector=always).run("go", output=list[str])
    assert ([recovery.kind for recovery in result.recoveries], result.output) == (["nudge"], [ANNOUNCES])


def always(text, **circumstances):
    return detect_false_stop(ANNOUNCES)


class Retried(WrapperModel):
    """Its first reply took two requests."""

    async def generate(self, request):
        async for item in self.wrapped.generate(request):
            yield replace(item, attempts=2) if hasattr(item, "attempts") and len(self.wrapped.requests) == 1 else item


async def test_the_models_own_retries_for_an_earlier_break_count_too():
    result = await ending(ReActExecutor(Retried(ScriptedModel([Reply("x", finish="failed")] * 3))))
    assert (result.outcome, len(result.responses)) == ("failed", 2)


@pytest.mark.parametrize(
    ("script", "settings", "limits"),
    [
        ([CUT_TEXT, REST], {}, [None, 10]),
        ([CUT_TEXT, f"{REST} {ANNOUNCES}", "Done."], {"max_tokens": 50}, [50, 100, 100]),
        ([CUT_TEXT, "Let me see.", WHOLE], {"max_tokens": 50}, [50, 100, 100]),
        ([READ, READ, full(CUT_TEXT), REST], {"max_tokens": 50}, [50] * 4),
        ([replace(CUT_CALL, finish="tool_calls"), "Done."], {}, [None, None]),
        ([OutputLimitError("Cut."), "Done."], {"max_tokens": 50}, [50, 100]),
    ],
    ids=["from the usage", "kept", "not for a doubt", "not for the context", "not on a guess", "from the request"],
)
async def test_the_limit_grows_only_after_it_has_cut_a_reply(script, settings, limits):
    grower = executor(script, max_tokens_ceiling=999, compact=True, **GUARD)
    await grower.run("go", **settings)
    assert [request.settings.get("max_tokens") for request in grower.model.requests] == limits


async def test_no_room_is_promised_where_the_limit_is_unknown():
    result = await result_of([replace(CUT_CALL, usage=Usage()), "Done."], max_tokens_ceiling=999, **GUARD)
    assert "smaller pieces" in results_in(result)[0]


@pytest.mark.parametrize(
    ("script", "config"),
    [([Call("end"), "Done."], {}), ([Call("nope"), "Done."], {"max_repeats": 1}), ([ANNOUNCES, "Done."], {})],
    ids=["an ending by a tool", "a loop", "a nudge"],
)
async def test_a_message_from_the_user_comes_before(script, config):
    async with executor(script, **config).stream("go") as stream:
        async for event in stream:
            if isinstance(event, ResponseReceived) and event.step == 1:
                stream.send("One more thing.")
    assert (stream.result.text, stream.result.recoveries) == ("Done.", [])


async def test_a_hidden_cut_at_the_limit_blames_the_limit():
    result = await ending(executor([replace(CUT_CALL, finish="tool_calls")]), max_tokens=5)
    assert "Raise max_tokens" in result.cause


async def test_a_history_that_ends_in_a_pause_is_sent_as_it_is():
    result = await executor(["Two."]).run(["go", Message("assistant", "One. ", unfinished="paused")])
    assert (result.text, len(result.messages)) == ("One. Two.", 3)


@pytest.mark.parametrize(
    ("script", "turns"),
    [
        ([Reply(thinking="Hmm."), " ", "Done."], [None, None]),
        ([CUT_TEXT, READ, "Done."], ["cut", None, None]),
        ([CUT_TEXT, Reply(thinking="Hmm.", finish="pause_turn"), REST], ["cut", "paused", None]),
    ],
)
async def test_each_kept_turn_says_truly_whether_it_is_unfinished(script, turns):
    assert [m.unfinished for m in (await result_of(script)).messages if m.role == "assistant"] == turns


async def test_resuming_after_a_failure_refills_the_latest_recovery_too():
    runner = executor([CUT_TEXT, ModelError("Down."), replace(CUT_TEXT, text=REST[:-1]), WHOLE], max_continuations=1)
    with pytest.raises(ModelError) as caught:
        await runner.run("go")
    assert (await runner.resume(caught.value.result)).text == "The total comes to 3."


async def test_a_choice_of_one_tool_is_lifted_though_another_can_end_the_run():
    runner = executor([READ, "Done."])
    await runner.run("go", tool_choice="read")
    assert runner.model.requests[1].settings.get("tool_choice") != "read"


async def test_a_limit_that_has_grown_does_not_lower_one_given_on_resuming():
    runner = executor([CUT_TEXT, REST], max_tokens_ceiling=999)
    async with runner.stream("go", max_tokens=50) as stream:
        async for event in stream:
            if isinstance(event, Recovery):
                break
    await runner.resume(stream.result, max_tokens=500)
    assert runner.model.requests[1].settings["max_tokens"] == 500


async def test_a_summary_is_paid_for():
    result = await result_of([Call("nope"), ContextOverflowError("No."), "A summary.", "Done."], compact=True)
    assert (result.text, result.usage) == ("Done.", Usage(30, 15))


async def test_one_call_made_twice_in_a_round_may_have_two_results():
    letters = iter("ab")
    tools = [Tool(lambda: next(letters), name="read")]
    result = await ReActExecutor(ScriptedModel([Reply(calls=[READ, READ]), "Done."]), tools).run("go")
    assert results_in(result) == ["a", "b"]
