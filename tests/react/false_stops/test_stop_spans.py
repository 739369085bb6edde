"""What stays of a reply once its announcement or leaked markup is taken out."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from leak_samples import BARE, HERMES, MARKED, TOOLS

from truestop import FalseStop, FalseStopKind, detect_false_stop
from truestop.react.false_stops import false_stop_span, find_leaked_call

CUT_CALLS = {"unclosed-opener", "cut-opener", "cut-arguments", "stray-closers", "headless-dsml", "deepseek"}
CUT_CALLS |= {"dsml", "dsml-ascii", "dsml-doubled", "dsml-spaced", "minimax"}
WHOLE_CALLS = {name: call for name, call in MARKED.items() if name not in CUT_CALLS | {"stray-closer", "gemma-fence"}}


def kept(text, false_stop=None):
    false_stop = (
        false_stop or find_leaked_call(text, tool_names=TOOLS) or detect_false_stop(text, after_tool_round=True)
    )
    start, end = false_stop_span(text, false_stop)
    assert 0 <= start <= end <= len(text)
    return text[:start] + text[end:]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Let me check the lockfile.", ""),
        ("\ufeffOkay, first, let me check the lockfile.\r\n", ""),
        ("The sum is 42. Let me check that once more.", "The sum is 42."),
        ("Let me check. It is 42. Let me check.", "Let me check. It is 42."),
        ("Removing the cache fixed it. Let me run the tests.", "Removing the cache fixed it."),
        ("Removing the cache fixed it and now I'll run the tests.", "Removing the cache fixed it."),
        ("It is 42.\n\nI will:\n1. Read the file\n2. Fix it", "It is 42."),
        ("The total is 42, let me save it.", "The total is 42."),
        ("The total is 42 and I'll save it now", "The total is 42"),
        ("The key is stale, so I'll rebuild it:", "The key is stale"),
        ("The `a, b` pair is wrong — fixing it now.", "The `a, b` pair is wrong."),
        ("It is **42**. **Let me fix `make_key`.** 🚀", "It is **42**."),
        ("**It is 42. Let me save it.**", "**It is 42.**"),
        ("It is 42. <b>Let me save it.</b>", "It is 42."),
        ("It is ½ ﬁxed. Let’s check the ﬁle…", "It is ½ ﬁxed."),
        ("合计是４２元。**接下来我来保存文件：**", "合计是４２元。"),
        ("合计是42元，我来保存一下。", "合计是42元。"),
        ("It is 42. Let me save it. This may take a moment.", "It is 42."),
        ("It is 42. Let me look. The cache is probably stale.", "It is 42. The cache is probably stale."),
        ("It is 42. I'll read the file. Then I'll fix it.", "It is 42."),
        ("It is 42.\n\nI'll do the following:\n1. Read the file\n2. Fix it", "It is 42."),
        ("It is 42.\n\nLet me run the tests:\n```bash\nmake test\n```", "It is 42."),
        ("It is 42.\n\n## 🔧 Let me run the tests", "It is 42."),
        ("It is:\n```\n42\n```\nLet me save it.", "It is:\n```\n42\n```"),
        ("It is 42. Let me check " + "the very " * 40 + "last file.", "It is 42."),
        ("<think>Let me add.</think>It is 42. Let me save it.", "<think>Let me add.</think>It is 42."),
    ],
)
def test_only_the_announcement_is_taken_out(text, answer):
    assert kept(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "The cache ignores the locale:",
        "Removing the cache fixed it:",
        "Let me save the total, which is 42.",
        "Let me fix that; the key ignores the locale.",
        "I'll fix the key because it ignores the locale.",
    ],
)
def test_announcement_that_carries_substance_stays(text):
    assert kept(text) == text


@pytest.mark.parametrize("name", sorted((MARKED | BARE).keys() - {"stray-closers"}))
def test_leaked_call_is_taken_out_with_its_announcement(name):
    assert kept("It is 42. Let me look that up:\n\n" + (MARKED | BARE)[name] + "\n") == "It is 42."


@pytest.mark.parametrize("call", WHOLE_CALLS.values(), ids=WHOLE_CALLS)
def test_text_after_the_markup_stays(call):
    assert kept(f"It is 42.\n\n{call}\n\nHerons eat fish.") == "It is 42.\n\nHerons eat fish."
    assert kept(f"{call}\nHerons eat fish.") == "Herons eat fish."


@pytest.mark.parametrize("call", [HERMES, MARKED["qwen-coder"], BARE["json"], BARE["pythonic"], BARE["react"]])
@pytest.mark.parametrize("between", ["\n", "\n\nNow let me read the second:\n"])
def test_several_calls_are_taken_out_together(call, between):
    assert kept(f"It is 42.\n{call}{between}{call}") == "It is 42."


def test_answer_between_two_calls_stays():
    assert "It is 42." in kept(f"{HERMES}\nIt is 42.\n{HERMES}")


def test_quotation_of_the_markup_stays():
    assert kept("The tag is `<tool_call>`.\n<tool_call>") == "The tag is `<tool_call>`."


@pytest.mark.parametrize("text", ["It is 42.", "The tag is `<tool_call>`", "It is:\n```\n<tool_call>\n```"])
def test_leak_in_the_thinking_takes_nothing_from_the_text(text):
    assert kept(text, FalseStop(FalseStopKind.LEAKED_CALL, "<tool_call>")) == text


@pytest.mark.parametrize(("text", "answer"), [("It is 42. Saving it now.", "It is 42."), ("It is 42.", "It is 42.")])
def test_missing_call_takes_a_closing_announcement(text, answer):
    assert kept(text, FalseStop(FalseStopKind.MISSING_CALL, "the reply ended tool_calls with no call")) == answer


@pytest.mark.parametrize(
    ("text", "evidence", "answer"),
    [
        ("It is 42. Brb!", "brb or so", "It is 42. Brb!"),
        ("It is 42. Brb!", "", "It is 42. Brb!"),
        ("It is 42. Brb!", "Brb!", "It is 42."),
        ("It is 42, brb!", "It is 42, brb!", "It is 42, brb!"),
        ("The sky is blue. It is late.", "The sky is blue. It is late.", "The sky is blue. It is late."),
        ("It is 42. Let me save it.", "It is 42. Let me save it.", "It is 42."),
    ],
)
def test_evidence_of_another_detector_is_trusted_only_as_far_as_it_is_plain(text, evidence, answer):
    assert kept(text, FalseStop(FalseStopKind.PROGRESS_PLACEHOLDER, evidence)) == answer


def test_answer_that_another_detector_takes_for_an_announcement_stays():
    assert kept("Quito is warm.", FalseStop(FalseStopKind.IMMINENT_ACTION, "Quito is warm.")) == "Quito is warm."


def test_known_replies_keep_their_answers():
    rows = [json.loads(line) for line in Path(__file__).with_name("replies.jsonl").read_text("utf-8").splitlines()]
    answers = {row["text"]: row["kept"] for row in rows if "kept" in row}
    assert answers
    assert {text: kept(text) for text in answers} == answers


def test_answer_after_a_call_that_was_never_closed_stays():
    assert "It is 42." in kept(f'<tool_call>{{"name": "search"}}\nIt is 42.\n{HERMES}')


PIECES = ["Let me check", "我来看看", "```", "\n", ":", ". ", ", ", '"', "<tool_call>", "</tool_call>", "{", "- ", "**"]


@settings(deadline=None, derandomize=True)
@given(st.lists(st.text(max_size=5) | st.sampled_from(PIECES)))
def test_answer_before_any_false_stop_stays(pieces):
    text = "The total is 42.\n\n" + "".join(pieces)
    if found := detect_false_stop(text, after_tool_round=True):
        assert kept(text, found).startswith("The total is 42.")
