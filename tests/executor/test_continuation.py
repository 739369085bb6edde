import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel
from wire import Disk, ending, write

from truestop import ContextOverflowError, Outcome, ReActConfig, ReActExecutor, TextDelta, Usage
from truestop.testing import Reply, ScriptedModel

MINUTES = "The board met at noon and agreed that the budget would be "


def cut(text, **more):
    return Reply(text, finish="length", **more)


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [
        ("The answer is for", "ty-two.", "The answer is forty-two."),
        ("The answer is for", "forty-two.", "The answer is forty-two."),
        ("The answer is for", "The answer is forty-two.", "The answer is forty-two."),
        (
            "It was late. The rain fell on the",
            "\nThe rain fell on the roof.",
            "It was late. The rain fell on the roof.",
        ),
        ("It is very", " very good.", "It is very very good."),
        ("The total is 100", "100 units.", "The total is 100100 units."),
        ("It was ban", "ana bread.", "It was banana bread."),
        ("[0, 0, 0, 0, 0, 0, 0, 0, ", "0, 0, 0, 0, 0, 0, 0]", "[" + "0, " * 14 + "0]"),
        ("def f():\n    x = 1\n", "    return x\n", "def f():\n    x = 1\n    return x\n"),
        (MINUTES, "the budget would be cut.", f"{MINUTES}cut."),
        (MINUTES, "**budget would be** cut.", f"{MINUTES}cut."),
        (MINUTES, "<last>budget would be</last> cut.", f"{MINUTES}cut."),
        (MINUTES, "...budget would be\ncut.", f"{MINUTES}\ncut."),
        ("x = [\n  [0, 1, 0, 0, 1],\n", "  [0, 1, 0, 0, 1],\n]", "x = [\n  [0, 1, 0, 0, 1],\n  [0, 1, 0, 0, 1],\n]"),
        ("答案是四十", "二。", "答案是四十二。"),
    ],
)
async def test_cut_text_is_stitched_with_nothing_lost_or_doubled(streamed, first, second, whole):
    executor = ReActExecutor(ScriptedModel([cut(first), second]), config=ReActConfig(stream=streamed))
    async with executor.stream("go") as stream:
        shown = "".join([event.text async for event in stream if isinstance(event, TextDelta)])
    assert stream.result.text == shown == stream.result.transcript[-1].text == whole


STORY = (
    "Once upon a time, a fox lived by the river.\n\nEach dawn it swam across, and came back at dusk. 它很快乐。The end."
)


@given(places=st.sets(st.sampled_from(range(1, len(STORY), 3)), min_size=1, max_size=3))
async def test_a_model_that_repeats_the_ending_as_asked_is_stitched_exactly(places):
    ends, written = [*sorted(places), len(STORY)], 0

    def write_on(request):
        nonlocal written
        repeat = re.search(r"<last>(.*)</last>", request.messages[-1].text, re.DOTALL)
        text, written = (repeat[1] if repeat else "") + STORY[written : ends[0]], ends.pop(0)
        return cut(text) if ends else text

    assert (await ReActExecutor(ScriptedModel(write_on)).run("go")).text == STORY


async def test_continuations_are_bounded_and_the_run_goes_on_from_its_messages():
    pieces = ["Alpha is fir", "st. Beta is sec", "ond. Gamma is thi", "rd. Delta is la"]
    executor = ReActExecutor(ScriptedModel([*map(cut, pieces), "st."]))
    first = await ending(executor)
    assert (first.outcome, first.text, len(first.recoveries)) == (Outcome.TRUNCATED, "".join(pieces), 3)
    second = await executor.run(first.messages)
    assert (second.text, second.messages[: len(first.messages)]) == ("".join(pieces) + "st.", first.messages)


async def test_a_hidden_cut_is_continued_too():
    model = ScriptedModel([Reply("The answer is for", usage=Usage(5, 9)), "ty-two."], max_tokens=9)
    assert (await ReActExecutor(model).run("go")).text == "The answer is forty-two."


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([Reply("A long answer th", finish="model_context_window_exceeded")], "context is full"),
        ([cut("A long answer th"), ContextOverflowError("Too long")], "context is full"),
        ([cut("A long answer th"), "A long answer"], "repeats itself"),
        ([cut("A long answer th"), cut("A long answer th")], "repeats itself"),
    ],
)
async def test_it_stops_early_when_going_on_is_pointless(script, cause):
    result = await ending(ReActExecutor(ScriptedModel(script)))
    assert (result.outcome, result.text) == (Outcome.TRUNCATED, "A long answer th")
    assert cause in result.cause


@pytest.mark.parametrize("reply", [cut(""), cut("", thinking="Let me think about")])
async def test_the_model_is_told_when_the_limit_left_nothing_visible(reply):
    model = ScriptedModel([reply, write("a"), "Done."])
    await ReActExecutor(model, [Disk().write_file]).run("go")
    assert re.search("before any of it was visible.*smaller pieces", model.requests[1].messages[-1].text)


async def test_cut_json_is_continued_outside_the_schema_mode():
    class Note(BaseModel):
        text: str

    model = ScriptedModel([cut('{"text": "a long no'), 'te"}'])
    assert (await ReActExecutor(model).run("go", output=Note)).output == Note(text="a long note")
    assert [request.output is not None for request in model.requests] == [True, False]


async def test_a_piece_that_is_only_whitespace_is_kept():
    model = ScriptedModel([cut("def f():"), cut("\n    "), "return 1"])
    assert (await ReActExecutor(model).run("go")).text == "def f():\n    return 1"


@pytest.mark.parametrize("silence", [Reply(), Reply(thinking="Hmm.")])
async def test_silence_does_not_finish_cut_text(silence):
    config = ReActConfig(false_stop_detection=False)
    result = await ending(ReActExecutor(ScriptedModel([cut(MINUTES), *[silence] * 3]), config=config))
    assert (result.outcome, result.text) == (Outcome.TRUNCATED, MINUTES)
