"""Runs that release 0.1 saved, each beside the transcript that it showed for them."""

import json
from pathlib import Path

import pytest
from wire import results_in

from truestop import IncompleteRunError, Outcome, ReActConfig, ReActExecutor, RunResult, SavedRunError, Tool
from truestop.testing import Call, ScriptedModel

DATA = Path(__file__).parent.parent / "data"
LINES = (DATA / "runs-v1.jsonl").read_text(encoding="utf-8").splitlines()
SAMPLES = {sample["name"]: sample for sample in map(json.loads, LINES)}


def opened(name, change=lambda run: None):
    saved = json.loads(json.dumps(SAMPLES[name]["saved"]))
    change(saved["run"])
    return RunResult.from_json(json.dumps(saved))


def executor(script, **config):
    tools = [Tool(lambda amount: "paid", name="pay"), Tool(lambda amount: "asked", name="ask", needs_approval=True)]
    return ReActExecutor(ScriptedModel(script), tools, ReActConfig(**config))


def said(result):
    return [message.text for message in result.transcript if message.role == "assistant"]


@pytest.mark.parametrize("name", SAMPLES)
def test_it_opens_with_all_that_it_held(name):
    result, run = opened(name), SAMPLES[name]["saved"]["run"]
    assert (result.outcome, result.cause, result.text) == (run["outcome"], run["cause"], run["text"])
    assert [(s.call.id, s.cause, s.step) for s in result.skipped_calls] == [
        (s["call"]["id"], s["cause"], s["step"]) for s in run["skipped_calls"]
    ]
    assert [(r.spec, r.raw_finish_reason, r.usage.output_tokens) for r in result.responses] == [
        (r["metadata"]["spec"], r["metadata"]["raw_finish_reason"], r["usage"]["output_tokens"])
        for r in run["responses"]
    ]
    assert RunResult.from_json(result.to_json()) == result
    if name != "rejected":
        assert said(result) == SAMPLES[name]["transcript"]


def test_a_rejected_answer_is_no_longer_in_its_transcript():
    assert said(opened("rejected")) == [opened("rejected").text]


async def test_its_cut_text_is_continued():
    cut = opened("cut")
    assert (await executor([f"{cut.text} raised."]).resume(cut)).text == f"{cut.text} raised."


async def test_a_tool_that_it_was_cancelled_in_is_in_doubt():
    cancelled = opened("cancelled")
    assert [failed.call.id for failed in cancelled.failed_calls] == ["a", "c"]
    result = await executor([Call("pay", {"amount": 0})]).resume(cancelled)
    assert [call.arguments for call in result.calls_in_doubt + result.pending_calls] == [{"amount": 9}, {"amount": 0}]


async def test_its_decisions_hold_and_steps_before_its_last_resume_do_not_count():
    done = await executor(["Done."], max_iters=2).resume(opened("resumed"), {"c": True})
    assert done.outcome is Outcome.COMPLETED
    assert results_in(done)[2:4] == ["asked", "asked"] and "did not approve" in results_in(done)[4]


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("resumed", lambda run: run["pending_calls"].pop(), "pending calls"),
        ("cut", lambda run: run["recoveries"].append({"kind": "retry", "cause": "", "step": 9}), "recoveries"),
        ("cancelled", lambda run: run["messages"].insert(2, run["messages"].pop(3)), "out of order"),
        ("stitched", lambda run: run["messages"][2].update(role="system"), "messages"),
        ("cut", lambda run: run["messages"].append(run["messages"][0] | {"role": "system"}), "messages"),
    ],
)
def test_parts_that_contradict_each_other_are_damage(name, change, message):
    with pytest.raises(SavedRunError, match=message):
        opened(name, change)


@pytest.mark.parametrize(
    ("first", "second", "added"),
    [
        ("The sum is 4. ", "The", "The"),
        ("The sum is 4 or so", "The sum is 4", ""),
        ("0, 0, 0, 0, 0, 0, 1", "0, 0, 0, 0, 0, ", "0, 0, 0, 0, 0, "),
        ("Say haha", "hahaha", "hahaha"),
        ("1. a", "1. ab", "b"),
        ("x=1", "x=12", "2"),
        ("x=", "x=1", "x=1"),
        ("x=1", " x=12", " x=12"),
        ("So x=1", "x=12", "x=12"),
        ("Set x = 12 + 345", " x = 12 + 345 + 6", " + 6"),
        ("Set x = 12 + 34", "x = 12 + 345", "x = 12 + 345"),
        ("go\nx = 12 + 345\n", "x = 12 + 345\ny", "x = 12 + 345\ny"),
        ("Set x = 12 + 345", "x = 12 + 345 + 6", " + 6"),
        ("We saw the cat", " catch", " catch"),
        ("We concat", "catch", "catch"),
        ("We saw a cat", "catch", "ch"),
        ("We saw a cat", "cats.", "s."),
        ("We saw a cat", "cat.", "cat."),
        ("We saw a cat", "a cat.", "a cat."),
        ("We saw the cat", "the cat.", "."),
        ("We go", "gone", "gone"),
        ("We met at noon and agreed on a plan for the year", "**for the year** ahead", " ahead"),
        ("We met at noon and agreed on a plan for the year 2031", "*the year 2031* and on", " and on"),
        ("xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAbcdefghijklm", "`bcdefghijklm` y", "`bcdefghijklm` y"),
        ("We met at noon today", "*today* and", "*today* and"),
        ("aaaaaaaaaa ab ab ab ab ab ab ab ab ab ab ab ab", "*ab ab ab ab ab* c", "*ab ab ab ab ab* c"),
        ("Say abab", "ababc", "ababc"),
        ("Say abcab", "abcabd", "d"),
        ("Say aab", "aabd", "d"),
    ],
)
def test_a_seam_is_joined_as_it_was_then(first, second, added):
    """`added` is what release 0.1 kept of the continuation."""

    def with_two_pieces(run):
        del run["messages"][4:], run["responses"][2:], run["recoveries"][1:]
        for message, response, text in zip(run["messages"][1::2], run["responses"], (first, second), strict=True):
            message["content"][0]["text"] = response["content"][0]["text"] = text

    assert said(opened("stitched", with_two_pieces)) == [first + added]


@pytest.mark.parametrize("name", [name for name in SAMPLES if name != "cancelled"])
def test_its_text_follows_from_its_journal(name):
    """Only then is the text still right after the run has gone on. Text before a call is meant to go."""
    *entries, _ending = json.loads(opened(name).to_json())["journal"]
    assert RunResult.from_entries(map(json.dumps, entries)).text == opened(name).text


def test_a_file_with_no_run_in_it_is_damaged():
    with pytest.raises(SavedRunError, match="damaged"):
        RunResult.from_json(json.dumps(SAMPLES["cut"]["saved"] | {"run": None}))


async def test_all_its_steps_count_toward_max_iters_if_it_was_never_resumed():
    paused = RunResult.from_json((DATA / "run-v1.json").read_bytes())
    with pytest.raises(IncompleteRunError, match="MAX_ITERS"):
        await executor([], max_iters=len(paused.responses)).resume(paused, {"b": False})


async def test_the_answer_that_it_ended_unverified_with_is_not_part_of_the_next():
    assert (await executor(["It is right."]).resume(opened("unverified"))).text == "It is right."
