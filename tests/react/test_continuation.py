import re
from dataclasses import replace
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel
from wire import Disk, ending, on_screen, write

from truestop import ContextOverflowError, Outcome, ReActConfig, ReActExecutor, TextDelta, Usage
from truestop.testing import Reply, ScriptedModel

MINUTES = "The board met at noon and agreed that the budget would be "


def cut(text, **more):
    return Reply(text, finish="length", **more)


def quote_in(request):
    found = re.search(r"<last>(.+?)</last>", request.messages[-1].text, re.DOTALL)
    return found and found[1]


async def watched(script, streamed=True, **options):
    """The result, once it is clear that a reader's screen and the transcript have the same text."""
    screen = ""
    executor = ReActExecutor(ScriptedModel(script), config=ReActConfig(stream=streamed))
    async with executor.stream("go", **options) as stream:
        async for event in stream:
            screen = on_screen(screen, event)
    assert stream.result.text == screen == stream.result.transcript[-1].text
    return stream.result


CODE = "```python\ndef total(items):\n    result = 0\n    for item in it"
ROWS = "id,price\n" + "1,coffee,3.50\n" * 4


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [
        ("The answer is for", "The answer is forty-two.", "The answer is forty-two."),
        (MINUTES, "<last>the budget would be </last>cut.", f"{MINUTES}cut."),
        (MINUTES, "\n<last>the budget would be</last> cut.", f"{MINUTES}cut."),
        (MINUTES, "<last>the budget would be </last> cut.", f"{MINUTES} cut."),
        (MINUTES, "the budget would be cut.", f"{MINUTES}cut."),
        (MINUTES, "<last>that the budget would be </last>cut.", f"{MINUTES}cut."),
        (MINUTES, "<think>Go on.</think>\n\n<last>the budget would be </last>cut.", f"{MINUTES}cut."),
        (MINUTES, f"\n{MINUTES}cut.", f"{MINUTES}cut."),
        (ROWS, "<last>1,coffee,3.50\n1,coffee,3.50\n</last>1,coffee,3.50\n", f"{ROWS}1,coffee,3.50\n"),
        (CODE, f"{CODE}ems:", f"{CODE}ems:"),
        (" Hi", "Hi all.", " Hi all."),
        (" Hi", " Hi all.", " Hi all."),
        ("Twelve signs", " Twelve signs here.", "Twelve signs here."),
        ("They walked down to the", "bank.", None),
        ("The answer is for", "ty-two.", None),
        ("It rained.", " We stayed in.", None),
        ("答案是四十", "二。", None),
        ("ha", " ha", None),
        (CODE, "```python\n<last>0\n    for item in it</last>ems:", None),
        (ROWS, "1,coffee,3.50\n1,coffee,3.50\n2,tea,2.00", None),
        ("The answer is for", "The answer is fifty.", None),
        (MINUTES, "<last>be </last>cut.", None),
        (MINUTES, "<last>so the budget would be </last>cut.", None),
        (MINUTES, "<last>the budget would be cut.", None),
        (MINUTES, "that the budget would be cut.", None),
        (MINUTES, "sure thing: <last>the budget would be </last>cut.", None),
        (MINUTES, "<la", None),
    ],
)
async def test_a_continuation_is_joined_on_proof_or_the_whole_answer_is_asked_for(streamed, first, second, whole):
    result = await watched([cut(first), second, "All of it."], streamed)
    assert (result.text, len(result.responses)) == ((whole, 2) if whole else ("All of it.", 3))


async def test_the_request_for_the_whole_answer_asks_for_no_quote_and_takes_no_continuation():
    model = ScriptedModel([cut(MINUTES), "cut.", "<last>the budget would be </last>cut.", f"{MINUTES}cut."])
    assert (await ReActExecutor(model).run("go")).text == f"{MINUTES}cut."
    assert not any("<last>" in message.text for message in model.requests[2].messages)


@pytest.mark.parametrize("opening", ["<last>the budget would be </last>", "the budget would be "])
async def test_a_long_continuation_is_shown_while_it_streams(opening):
    executor = ReActExecutor(ScriptedModel([cut(MINUTES), opening + "cut, or so they said. " * 50]))
    async with executor.stream("go") as stream:
        pieces = [event.text async for event in stream if isinstance(event, TextDelta)]
    assert "".join(pieces) == MINUTES + "cut, or so they said. " * 50 and max(map(len, pieces)) < (
        20 if "<" in opening else 300
    )


async def test_a_long_text_that_is_started_over_is_never_shown_twice():
    essay = "".join(f"Point {number} stands. " for number in range(200))
    executor = ReActExecutor(ScriptedModel([cut(essay[:2000]), essay]))
    async with executor.stream("go") as stream:
        assert "".join([event.text async for event in stream if isinstance(event, TextDelta)]) == essay


@pytest.mark.parametrize("text", ["Some words" + " " * 32_000, "It ends in <last>a tag</last>", "x"], ids=len)
async def test_any_ending_can_be_quoted(text):
    def model(request):
        return (
            f"<last>{quote}</last>{text[text.rindex(quote) + len(quote) :]}!"
            if (quote := quote_in(request))
            else cut(text)
        )

    assert (await watched(model)).text == f"{text}!"


async def test_a_reply_with_a_call_is_kept_though_its_text_does_not_join():
    disk = Disk()
    model = ScriptedModel([cut("I will write the"), Reply("Writing it now.", [write("a")]), "Done."])
    result = await ReActExecutor(model, [disk.write_file]).run("go")
    assert (disk.written, result.transcript[1].text) == (["a"], "I will write the\n\nWriting it now.")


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
    texts = list(accumulate([*pieces, "st."]))
    executor = ReActExecutor(ScriptedModel([*map(cut, texts[:-1]), texts[-1]]))
    first = await ending(executor)
    assert (first.outcome, first.text, len(first.recoveries)) == (Outcome.TRUNCATED, "".join(pieces), 3)
    second = await executor.run(first.messages)
    assert (second.text, second.messages[: len(first.messages)]) == ("".join(pieces) + "st.", first.messages)


async def test_a_hidden_cut_is_continued_too():
    model = ScriptedModel([Reply("The answer is for", usage=Usage(5, 9)), "The answer is forty-two."], max_tokens=9)
    assert (await ReActExecutor(model).run("go")).text == "The answer is forty-two."


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ([Reply("A long answer th", finish="model_context_window_exceeded")], "context is full"),
        ([cut("A long answer th"), ContextOverflowError("Too long")], "context is full"),
        ([cut("A long answer th"), "at ends."] * 2, "could not be joined"),
        ([cut("A long answer th")] * 4, "still cut off"),
        ([cut("A long answer th"), *["<last>long answer th</last>"] * 3], "still cut off"),
    ],
)
async def test_cut_text_that_cannot_be_finished_ends_the_run(script, cause):
    result = await ending(ReActExecutor(ScriptedModel(script)))
    assert (result.outcome, result.text) == (Outcome.TRUNCATED, "A long answer th")
    assert cause in result.cause


@pytest.mark.parametrize("reply", [cut(""), cut("", thinking="Let me think about")])
async def test_the_model_is_told_when_the_limit_left_nothing_visible(reply):
    model = ScriptedModel([reply, write("a"), "Done."])
    await ReActExecutor(model, [Disk().write_file]).run("go")
    assert re.search("before any of it was visible.*smaller pieces", model.requests[1].messages[-1].text)


class Note(BaseModel):
    text: str


async def test_cut_json_is_continued_outside_the_schema_mode():
    model = ScriptedModel([cut('{"text": "a long no'), '<last>{"text": "a long no</last>te"}'])
    assert (await ReActExecutor(model).run("go", output=Note)).output == Note(text="a long note")
    assert [request.output is not None for request in model.requests] == [True, False]


async def test_a_typed_answer_with_no_proof_at_its_seam_is_asked_for_whole():
    requests, replies = [], [cut('{"text": "a long no'), 'te"}', '{"text": "a note"}']
    result = await watched(lambda request: requests.append(request) or replies.pop(0), output=Note)
    assert (result.output, quote_in(requests[2]), requests[2].output.name) == (Note(text="a note"), None, "Note")


async def test_a_piece_that_is_only_whitespace_adds_nothing():
    model = ScriptedModel([cut("def f():"), cut("\n    "), "def f():\n    return 1"])
    assert (await ReActExecutor(model).run("go")).text == "def f():\n    return 1"


@pytest.mark.parametrize("silence", [Reply(), Reply(thinking="Hmm.")])
async def test_silence_does_not_finish_cut_text(silence):
    config = ReActConfig(false_stop_detection=False)
    result = await ending(ReActExecutor(ScriptedModel([cut(MINUTES), *[silence] * 3]), config=config))
    assert (result.outcome, result.text) == (Outcome.TRUNCATED, MINUTES)


def pause(text=""):
    return Reply(text, thinking="Searching.", finish="pause_turn")


def going_on(*replies):
    """A model that gives these replies, with `{}` for the element that it was last asked to open with."""
    script = iter(replies)

    def model(request):
        reply, asked = next(script), re.findall(r"<last>.+?</last>", "".join(m.text for m in request.messages))
        return replace(reply, text=reply.text.format(*asked[-1:]))

    return model


@pytest.mark.parametrize(
    ("paused", "rest"),
    [("", "{}raised."), ("Let me look that up.", f"{MINUTES}raised."), ("{}rai", "sed.")],
    ids=["silent", "unproven", "joined"],
)
async def test_a_pause_at_a_seam_neither_loses_the_cut_text_nor_shows_the_quote(paused, rest):
    assert (await watched(going_on(cut(MINUTES), pause(paused), Reply(rest)))).text == f"{MINUTES}raised."


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Hi there", "Hi there"),
        ("Wonderful things", "Wonderful things"),
        ("A wonderful thing", "wonderful thing"),
        ("It is a b c d e f g", "a b c d e f g"),
        ("x" * 30, "x" * 12),
        ("It ends with spaces" + " " * 32, "ends with spaces" + " " * 32),
        ("It ends with spaces  \n", "ends with spaces  \n"),
        ("It ends with spaces" + " " * 33, "ends with spaces"),
        ("We say </last> to end", "/last> to end"),
    ],
)
async def test_the_quote_is_short_and_starts_at_a_word(text, quote):
    model = ScriptedModel([cut(text), cut("")])
    await ending(ReActExecutor(model, config=ReActConfig(max_continuations=1)))
    assert quote_in(model.requests[1]) == quote
