"""Thinking that a server left in the text."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel
from wire import Disk, ask, delta, ending, model_on, sent, sse, whole

from truestop import Outcome, Profile, ReActConfig, ReActExecutor, TextDelta, ThinkingDelta
from truestop.testing import Reply, ScriptedModel

OPENED = [
    ("<think>Add them.</think>Four.", "Add them.", "Four."),
    ("\ufeff\n<think>\nIs a < b?\n</think>\n\n    Four.\n", "\nIs a < b?\n", "    Four.\n"),
    ("<think>Add.</think> Four. <think>x</think>", "Add.", "Four. <think>x</think>"),
    ("<think>Add.</think>\n\n", "Add.", ""),
    ("<think>Add them, </thi", "Add them, </thi", ""),
]
LONE = [
    ("Add them.\n</think>\n\nFour.", "Add them.\n", "Four."),
    ("Add.\r\n</think>\r\nFour.", "Add.\r\n", "Four."),
    ("</think>\nFour.", "", "Four."),
    ("Try:\n```\n</think>\n```\nNo `<think>`.\n</think>", "Try:\n```\n</think>\n```\nNo `<think>`.\n", ""),
]
PLAIN = [
    " \n",
    "<thi",
    "<thinker>A name.</thinker>",
    "It writes <think>a</think> first.",
    "The tag </think> ends it.",
    "The format is:\n<think>\nreasons\n</think>\nanswer",
    "```xml\n</think>\n```",
    "````\n```\n</think>\n````",
    "~~~\n~~~ x\n</think>",
    "Code:\n\n    </think>\n",
]
QUOTED_LOG = "Do not deploy. The log ends with:\n\n</think>\n\nThat is all."
CASES = [*OPENED, *LONE, *((text, "", text) for text in PLAIN)]


async def shown(model):
    async with model.stream("hi") as stream:
        events = [event async for event in stream]
    said = ["".join(event.text for event in events if isinstance(event, kind)) for kind in (ThinkingDelta, TextDelta)]
    return *said, stream.response


@pytest.mark.parametrize(("written", "thinking", "text"), CASES)
async def test_thinking_is_told_from_the_answer(written, thinking, text):
    *deltas, response = await shown(ScriptedModel([written]))
    assert (response.thinking, response.text) == (thinking, text)
    assert deltas == (["", written] if (written, thinking, text) in LONE else [thinking, text])


@given(case=st.sampled_from(OPENED), places=st.sets(st.integers(1, 40)))
async def test_a_tag_may_be_split_anywhere(server, case, places):
    written, *expected = case
    pieces = [written[start:end] for start, end in pairwise([0, *sorted(places), None])]
    server.play([sse(*(delta(content=piece) for piece in pieces), delta("stop"), done=True)])
    *deltas, response = await shown(model_on(server))
    assert deltas == [response.thinking, response.text] == expected


async def test_thinking_may_run_over_several_blocks(server):
    blocks = [{"type": "text", "text": text} for text in ("<thi", "nk>Add", " them.</think>\nFo", "ur.")]
    server.play([whole({"type": "message", "content": blocks, "stop_reason": "end_turn"})])
    response = await model_on(server, "anthropic").chat("hi")
    assert (response.thinking, response.text) == ("Add them.", "Four.")


@pytest.mark.parametrize("case", [OPENED[1], OPENED[4], LONE[0]])
async def test_it_goes_back_to_its_origin_as_it_came(server, prefix, streamed, case):
    written, thinking, text = case
    server.play([written])
    response = await ask(model_on(server, prefix), streamed)
    assert (response.thinking, response.text) == (thinking, text)
    assert repr(written) in repr(await sent(server, prefix, ["hi", response.message, "Go on."]))


async def test_another_model_gets_only_the_answer(server):
    response = await ScriptedModel(["<think>Add them.</think>Four."]).chat("hi")
    body = await sent(server, "openai", ["hi", response.message, "Go on."])
    assert body["messages"][1] == {"role": "assistant", "content": "Four."}


def test_a_typed_answer_may_follow_it():
    class Sum(BaseModel):
        total: int

    reply = Reply('<think>Not {"total": 3}.</think>\n{"total": 4}')
    assert ScriptedModel([reply]).chat_sync("hi", output=Sum).output == Sum(total=4)


@pytest.mark.parametrize("model", ["claude-sonnet-5-6", "gpt-5.2", "gemini-3-pro"])
async def test_a_lone_tag_is_text_from_a_model_that_keeps_its_thinking_apart(server, prefix, streamed, model):
    server.play([QUOTED_LOG])
    response = await ask(model_on(server, f"{prefix}:{model}"), streamed)
    assert (response.thinking, response.text) == ("", QUOTED_LOG)


@pytest.mark.parametrize(
    "spec",
    [
        "anthropic:us.anthropic.claude-opus-5-5-v1:0",
        "anthropic:claude-sonnet-4-5@20250929",
        "anthropic:anthropic.claude-v2:1",
        "litellm:bedrock/global.anthropic.claude-haiku-4-5",
        "litellm:vertex_ai/gemini-1.5-pro",
        "openrouter:anthropic/claude-sonnet-latest",
        "openrouter:google/gemini-2.5-flash-image",
        "openrouter:openai/o1",
        "openai:ft:gpt-4o-mini-2024-07-18:acme::abc123",
        "openai:gpt-4-turbo",
        "openai:chatgpt-4o-latest",
        "azure:gpt-35-turbo",
        "groq:openai/gpt-oss-120b",
    ],
)
async def test_such_a_model_is_known_wherever_it_is_served_and_whatever_its_profile(server, spec):
    server.play([QUOTED_LOG])
    assert (await model_on(server, spec, profile=Profile()).chat("hi")).text == QUOTED_LOG
    assert (await ScriptedModel([QUOTED_LOG], spec=spec).chat("hi")).text == QUOTED_LOG


@pytest.mark.parametrize(
    "spec",
    [
        "anthropic:qwen3-32b",
        "anthropic:deepseek-r1",
        "anthropic:claude-qwen3",
        "openai:Qwen/Qwen3-235B-A22B-Thinking-2507",
        "openai:qwen3.5-27b-claude-4.6-opus-reasoning",
        "openai-responses:deepseek-r1",
        "azure:DeepSeek-R1",
        "litellm:openai/qwq-32b",
    ],
)
async def test_an_open_model_on_an_endpoint_of_the_same_shape_is_not_one(server, spec):
    server.play([QUOTED_LOG])
    assert (await model_on(server, spec).chat("hi")).text == "That is all."


async def test_the_reply_or_a_profile_tells_what_an_alias_hides(server):
    named = whole({"model": "gpt-5.2-2026-01-01", "choices": [{"message": {"content": QUOTED_LOG}}]})
    server.play([named, QUOTED_LOG])
    assert (await model_on(server, "azure:prod").chat("hi")).text == QUOTED_LOG
    profile = Profile(keeps_thinking_apart=True)
    assert (await model_on(server, "litellm:prod", profile=profile).chat("hi")).text == QUOTED_LOG


async def test_a_lone_tag_is_text_in_a_reply_that_has_its_thinking_in_a_field(server, prefix, streamed):
    server.play([Reply(QUOTED_LOG, thinking="Read it.")])
    response = await ask(model_on(server, f"{prefix}:qwen3"), streamed)
    assert (response.thinking, response.text) == ("Read it.", QUOTED_LOG)


@pytest.mark.parametrize("answer", [QUOTED_LOG, "The log ends with this line.\n</think>", "</think>\nIt is the last."])
async def test_a_run_keeps_claudes_answer_whole_and_judges_all_of_it(server, answer):
    judged = []
    spying = ReActConfig(false_stop_detector=lambda text, **context: judged.append(text))
    for config in (ReActConfig(), spying):
        server.play([answer])
        result = await ending(
            ReActExecutor(model_on(server, "anthropic:claude-opus-5"), [Disk().write_file], config=config)
        )
        assert (result.outcome, result.text) == (Outcome.COMPLETED, answer)
    assert judged == [answer]


async def test_what_claude_says_before_a_lone_tag_counts_for_a_false_stop(server):
    """The request for consent stands before the tag. Without it, the last line would get a nudge."""
    close = "I'll delete the old files now."
    asking = f"Shall I go ahead?\n</think>\n{close}"
    server.play([asking, close, "Done."])
    executor = ReActExecutor(model_on(server, "anthropic:claude-opus-5"), [Disk().write_file])
    assert (await ending(executor)).text == asking
    assert (await ending(executor)).text == "Done."
