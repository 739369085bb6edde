import pytest
from history_rules import assert_valid_history
from wire import Disk, ending, model_on, sent, write

from truestop import (
    ConfigurationError,
    FalseStop,
    FalseStopKind,
    Outcome,
    ReActConfig,
    ReActExecutor,
    Recovery,
    RunFinished,
    Thinking,
)
from truestop.testing import Reply, ScriptedModel

ANNOUNCE = "Writing the module now."
LEAK = '<tool_call>{"name": "write_file", "arguments": {"path": "leaked"}}</tool_call>'
DSML = '<｜DSML｜invoke name="write_file">\n<｜DSML｜parameter name="path">leaked</｜DSML｜parameter>'


async def play(script, prompt="Do the work.", has_tools=True, **config):
    disk, model = Disk(), ScriptedModel(script)
    result = await ending(ReActExecutor(model, [disk.write_file] * has_tools, ReActConfig(**config)), prompt)
    assert len(model.requests) == len(script)
    assert "leaked" not in disk.written
    return result


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (Reply(), "empty"),
        (Reply(" \n"), "empty"),
        (Reply(thinking="The answer is 42."), "thinking_only"),
        (Reply("<think>The answer is 42.</think>"), "thinking_only"),
        (Reply("Let me check the logs.", finish="tool_calls"), "missing_call"),
        (Reply(finish="tool_calls"), "missing_call"),
        (Reply(LEAK), "leaked_call"),
        (Reply("Done.", thinking=f"I need the tool.\n{LEAK}"), "leaked_call"),
        (Reply(thinking=DSML), "leaked_call"),
        (Reply("接下来读取文件："), "colon_preamble"),
        (Reply("Let me confirm the imports, then write the module.", finish="brand_new"), "imminent_action"),
        (Reply("확인 중입니다. 잠시만 기다려 주세요."), "progress_placeholder"),
    ],
)
@pytest.mark.parametrize("before", [[], [write("first")]], ids=["at once", "after a tool"])
async def test_a_false_stop_is_nudged(before, reply, kind):
    result = await play([*before, reply, write("good"), "Done."])
    (recovery,) = result.recoveries
    assert (result.outcome, result.text, recovery.kind) == (Outcome.COMPLETED, "Done.", "nudge")
    assert kind in recovery.cause


@pytest.mark.parametrize(
    ("prompt", "text"),
    [
        ("Do the work.", "Now the tests pass."),
        ("Do the work.", "Should I delete the old file too?"),
        ("What is 6 times 7?", "42"),
        ("How are calls marked?", f"Models wrap a call like this: `{LEAK}`. The server then parses it."),
        ("Give me a plan only. Don't change anything yet.", "First I'll read the config. Then I'll update the loader."),
    ],
)
async def test_an_answer_is_accepted_as_it_is(prompt, text):
    result = await play([text], prompt)
    assert (result.outcome, result.text, result.recoveries) == (Outcome.COMPLETED, text, [])


async def test_without_tools_only_structure_is_judged():
    assert (await play([ANNOUNCE], has_tools=False)).recoveries == []
    assert (await play([LEAK], has_tools=False)).recoveries == []
    assert (await play(["", "<think>Hmm.</think>", "Hello."], has_tools=False)).outcome is Outcome.COMPLETED


async def test_nudges_are_bounded_and_a_stall_is_logged_and_returned(caplog):
    result = await ReActExecutor(ScriptedModel([ANNOUNCE] * 3), [Disk().write_file]).run("go")
    assert (result.outcome, result.text, len(result.recoveries)) == (Outcome.STALLED, ANNOUNCE, 2)
    assert "stalled" in caplog.text


@pytest.mark.parametrize("silence", [Reply(thinking="Hmm.", finish="end_turn"), Reply(finish="tool_use")])
async def test_with_no_text_at_all_a_placeholder_names_the_raw_reason(silence):
    result = await play([silence] * 3)
    assert result.outcome is Outcome.STALLED and silence.finish in result.text


async def test_a_tool_round_refills_the_nudges():
    assert (await play([ANNOUNCE, "", write("a"), ANNOUNCE, "", "Done."])).outcome is Outcome.COMPLETED


async def test_a_wrong_guess_never_costs_the_answer():
    answer = f"The total is 42. {ANNOUNCE}"
    assert (await play([answer, "Nothing is left to do."])).text == "The total is 42.\n\nNothing is left to do."
    assert (await play([answer, "", ""])).text == "The total is 42."
    assert (await play([answer, write("a"), "Saved."])).text == "The total is 42.\n\nSaved."
    assert (await play([f"It is 42.\n{LEAK}", write("a"), "Saved."])).text == "It is 42.\n\nSaved."
    assert (await play([answer, "The total is 42. It is saved."])).text == "The total is 42. It is saved."


async def test_the_gate():
    assert (await play([ANNOUNCE], surface="messaging")).recoveries == []
    assert len((await play(["", "Hello."], surface="messaging")).recoveries) == 1
    assert len((await play([ANNOUNCE, "Done."], surface="messaging", false_stop_detection=True)).recoveries) == 1
    assert (await play([""], false_stop_detection=False)).outcome is Outcome.COMPLETED


async def test_the_environment_switch_turns_every_nudge_off(monkeypatch):
    monkeypatch.setenv("TRUESTOP_DISABLE_STALL_RECOVERY", "1")
    assert (await play([""], false_stop_detection=True)).recoveries == []


async def test_the_detector_and_the_nudge_can_be_replaced():
    asked = []

    def detector(text, *, after_tool_round, user):
        asked.append((text, after_tool_round, user))
        return FalseStop(FalseStopKind.PROGRESS_PLACEHOLDER, text) if text == "brb" else None

    script = [write("a"), "brb", ANNOUNCE]
    result = await play(script, false_stop_detector=detector, nudge_text=lambda stop: f"You said {stop.evidence}.")
    assert asked == [("brb", True, "Do the work."), (ANNOUNCE, True, "Do the work.")]
    assert [message.text for message in result.messages if message.synthetic] == ["You said brb."]


async def test_the_detector_may_be_async():
    async def judge(text, *, after_tool_round, user):
        return FalseStop(FalseStopKind.PROGRESS_PLACEHOLDER, text) if text == "brb" else None

    assert (await play(["brb", "Done."], false_stop_detector=judge)).text == "Done."
    with pytest.raises(ConfigurationError, match="returned a bool"):
        await play(["brb"], false_stop_detector=lambda text, **_: True)


async def test_a_nudge_is_an_event_and_the_run_finishes_once():
    async with ReActExecutor(ScriptedModel([ANNOUNCE, "Done."]), [Disk().write_file]).stream("go") as stream:
        events = [event async for event in stream]
    marks = [event for event in events if isinstance(event, (Recovery, RunFinished))]
    assert marks == [*stream.result.recoveries, RunFinished(stream.result)] and events[-1] is marks[-1]
    assert "no new permission" in stream.result.messages[2].text


async def test_messages_and_transcript_are_both_valid_to_send(server, prefix):
    server.play([Reply(ANNOUNCE, thinking="One."), "", Reply("Here.", [write("a")], "Two."), "Done."])
    result = await ReActExecutor(model_on(server, prefix), [Disk().write_file]).run("go")
    assert [message.synthetic for message in result.messages] == [False, False, True, True, False, False, False]
    assert [(m.role, m.text) for m in result.transcript] == [
        ("user", "go"),
        ("assistant", f"{ANNOUNCE}\n\nHere."),
        ("tool", ""),
        ("assistant", "Done."),
    ]
    thoughts = [part for part in result.transcript[1].content if isinstance(part, Thinking)]
    first = next(part for part in result.messages[1].content if isinstance(part, Thinking))
    assert thoughts == [first, Thinking("Two.")]
    for history in (result.messages, result.transcript):
        assert_valid_history(prefix, await sent(server, prefix, [*history, "more"]))


async def test_resuming_keeps_the_text_from_before_a_nudge():
    model = ScriptedModel([f"The total is 42. {ANNOUNCE}", "All done."])
    executor = ReActExecutor(model, [Disk().write_file], ReActConfig(max_iters=1))
    assert (await executor.resume(await ending(executor))).text == "The total is 42.\n\nAll done."
