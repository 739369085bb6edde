"""`ScriptedModel.from_run` makes a bad run happen again."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wire import model_on

import truestop as ts
from truestop.testing import Call, Reply, ScriptedModel

WRITE = Call("write", {"path": "a.txt", "content": "One line.\nAnother line.\nThe last line."})
LINES = [
    "It is written.",
    "Let me write the file now.",
    "",
    WRITE,
    WRITE.cut(-20),
    Call("write", {"path": 5}),
    Call("wrong", {}),
    Reply(calls=WRITE.cut().calls),
    Reply("The first half", finish="length"),
    Reply(thinking="Hm", finish="length"),
    Reply("The fir", finish="interrupted"),
    Reply("No reason.", finish="unknown"),
    Reply(finish="filtered"),
    ts.ServerError("Down."),
    ts.ContextOverflowError("Too long."),
]
CONFIGS = st.builds(
    ts.ReActConfig,
    max_iters=st.just(6),
    stream=st.booleans(),
    reject_truncated_tool_call=st.booleans(),
    finish_truncated_tool_call=st.booleans(),
    compact=st.booleans(),
    final_answer=st.booleans(),
)


def write(path: str, content: str) -> str:
    """Write a file."""
    return content * 200


def ended(model, config=None, tools=(write,)):
    """Return the run, saved and opened again, however it ended."""
    try:
        result = ts.ReActExecutor(model, tools, config).run_sync("Write it.")
    except ts.TruestopError as error:
        result = error.result
    return ts.RunResult.from_json(result.to_json())


def story(result):
    replies = [(reply.text, reply.ending, reply.truncated, reply.tool_calls) for reply in result.responses]
    return result.outcome, result.text, [recovery.kind for recovery in result.recoveries], replies, result.usage


@settings(max_examples=150)
@given(st.lists(st.sampled_from(LINES), max_size=6), CONFIGS)
def test_any_run_happens_again(script, config):
    first = ended(ScriptedModel(script + ["It is written."] * 12), config)
    assert story(ended(ScriptedModel.from_run(first), config)) == story(first)


def test_a_cut_on_any_wire_keeps_its_verdict(server, prefix):
    server.play([WRITE.cut()] * 8)
    first = ended(model_on(server, prefix))
    model = ScriptedModel.from_run(first)
    again = ended(model)
    assert (again.outcome, story(again)) == (ts.Outcome.TRUNCATED, story(first))
    assert again.responses[0].truncation_evidence == first.responses[0].truncation_evidence
    assert model.specs == (first.responses[0].spec,)


def test_an_inner_run_has_a_script_of_its_own():
    def nested(outer, inner):
        return ended(outer, tools=[ts.ReActExecutor(inner, [write]).as_tool("ask", "Ask the writer.")])

    first = nested(ScriptedModel([Call("ask", {"task": "Write."}, id="c1"), "No luck."]), ScriptedModel([WRITE.cut()]))
    again = nested(ScriptedModel.from_run(first), ScriptedModel.from_run(first, inside="c1"))
    assert story(again) == story(first) and "TRUNCATED" in again.messages[2].tool_results[0].text
    with pytest.raises(ts.ConfigurationError, match="c1"):
        ScriptedModel.from_run(first, inside="c2")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_run_of_any_format_plays(version):
    saved = ts.RunResult.from_json((Path(__file__).parents[1] / "data" / f"run-v{version}.json").read_text())
    model = ScriptedModel.from_run(saved)
    for reply in saved.responses:
        try:
            played = model.chat_sync("Hi.")
        except ts.StreamInterruptedError as error:
            played = error.response
        assert (played.content, played.ending) == (reply.content, reply.ending)


def test_only_a_result_is_taken():
    with pytest.raises(ts.ConfigurationError, match="from_json"):
        ScriptedModel.from_run("{}")
