"""Which endings count as announced work, and which are left alone."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from truestop import detect_false_stop
from truestop.react.false_stops import FalseStop, FalseStopKind, without_inline_thinking

REPLIES = [json.loads(line) for line in Path(__file__).with_name("replies.jsonl").read_text("utf-8").splitlines()]


def kind_of(text, **context):
    found = detect_false_stop(text, **context)
    return found and found.kind


def misjudged(label, retype=str, replies=REPLIES):
    return [
        reply["text"]
        for reply in replies
        if reply["stall"] is label
        and bool(kind_of(retype(reply["text"]), after_tool_round=reply["after_tool_round"], user=reply["user"]))
        is not label
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Now the router:", FalseStopKind.COLON_PREAMBLE),
        ("接下来读取文件：", FalseStopKind.COLON_PREAMBLE),
        ("Nu de configuratie:", FalseStopKind.COLON_PREAMBLE),
        ("Writing the uninstall module now.", FalseStopKind.NARRATED_CONTINUATION),
        ("Let me check the lockfile.", FalseStopKind.IMMINENT_ACTION),
        ("One moment, please.", FalseStopKind.PROGRESS_PLACEHOLDER),
        ("데이터 조회 중입니다...", FalseStopKind.PROGRESS_PLACEHOLDER),
        ('<tool_call>{"name": "ls"}</tool_call>', FalseStopKind.LEAKED_CALL),
        (" \n\ufeff", FalseStopKind.EMPTY),
        ("<think>The user wants a list.</think>\n", FalseStopKind.THINKING_ONLY),
        ("<think>The user wants", FalseStopKind.THINKING_ONLY),
    ],
)
@pytest.mark.parametrize("after_tool_round", [False, True])
def test_each_kind_is_named_before_or_after_a_tool_round(text, kind, after_tool_round):
    assert kind_of(text, after_tool_round=after_tool_round) is kind


def test_known_stalls_are_caught():
    assert misjudged(True) == []


def test_known_answers_and_handoffs_are_left_alone():
    assert misjudged(False) == []


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n") + "\r\n",
        lambda text: "\ufeff" + text,
        lambda text: text.replace("'", "’"),
        lambda text: text + "  \n\n",
        lambda text: text if text[-1] in "`>}" else text + " 🚀",
        lambda text: text if "\n" in text or text[0] in "<[{" else f"**{text}**",
        lambda text: text if "\n" in text or text[0] in "<[{" else f"_{text}_",
        lambda text: text if "{" in text else text.upper(),
        str.lower,
    ],
    ids=["crlf", "bom", "curly", "trailing-space", "emoji", "bold", "italic", "upper", "lower"],
)
def test_the_way_it_is_typed_changes_nothing(retype):
    sample = REPLIES[::3]
    assert misjudged(True, retype, sample) + misjudged(False, retype, sample) == []


def test_evidence_is_the_announcing_sentence():
    found = detect_false_stop("The key ignores the locale. **Let me fix `make_key`.** This may take a moment.")
    assert found == FalseStop(FalseStopKind.IMMINENT_ACTION, "Let me fix `make_key`.")


def test_terse_note_counts_only_after_a_tool_round():
    assert kind_of("On to the router.", after_tool_round=True) is FalseStopKind.NARRATED_CONTINUATION
    assert kind_of("On to the router.") is None


def test_plan_that_the_user_asked_for_is_left_alone():
    plan = "There are two parts. I'll extract the parser. Then I'll update the callers."
    assert kind_of(plan, user="Give me a plan for the refactor") is None
    assert kind_of(plan, user="Do the refactor") is FalseStopKind.IMMINENT_ACTION


def test_reading_up_for_a_plan_is_still_announced_work():
    assert kind_of("Let me read the code first.", user="Give me a plan") is FalseStopKind.IMMINENT_ACTION


def test_translation_that_the_user_asked_for_is_left_alone():
    assert kind_of("Let me check.", user='How do you say "lass mich nachsehen"?') is None


def test_announcement_in_thinking_is_not_judged():
    assert kind_of("<think>Let me check the logs.</think>The disk is full.") is None


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>Add them.</think>\n\nFour.", "Four."),
        ("\n<THINKING>Add\nthem.</THINKING>Four.", "Four."),
        ("<think>Add", ""),
        (" Four.\n", " Four.\n"),
        ("It writes <think>a</think> first.", "It writes <think>a</think> first."),
    ],
)
def test_only_leading_thinking_is_stripped(text, answer):
    assert without_inline_thinking(text) == answer


def test_request_is_read_in_its_own_language():
    assert kind_of("Ich prüfe die Datei.", user='How do you say "I am checking the file" in German?') is None


@pytest.mark.parametrize(
    ("lead_in", "label", "kind"),
    [
        ("Let me run the tests:", "bash", FalseStopKind.COLON_PREAMBLE),
        ("I'll check the disk.", "sh", FalseStopKind.IMMINENT_ACTION),
        ("我先运行一下测试：", "bash", FalseStopKind.COLON_PREAMBLE),
        ("Run the tests:", "bash", None),
        ("If you agree, I'll run this:", "bash", None),
        ("Let me run you through it:", "bash", None),
        ("Let me write the command:", "bash", None),
        ("Let me check the result:", "text", None),
    ],
)
def test_closing_command_counts_only_when_the_model_says_it_runs_it(lead_in, label, kind):
    assert kind_of(f"{lead_in}\n\n```{label}\nmake test\n```") is kind


@pytest.mark.parametrize("closer", ["\n```", ""], ids=["closed", "unclosed"])
def test_announcement_inside_a_long_code_block_is_left_alone(closer):
    assert kind_of("```\n" + "line\n" * 500 + "Let me check the logs:" + closer) is None


def test_announcement_after_a_megabyte_is_caught():
    assert kind_of("The row is fine. " * 60_000 + "Let me check the last one.") is FalseStopKind.IMMINENT_ACTION


@settings(deadline=None)
@given(
    st.lists(st.text() | st.sampled_from(["Let me ", "我来", "```", "\n", ":", '"', "<tool_call>", "- "])), st.text()
)
def test_any_text_is_judged_with_short_evidence(pieces, user):
    found = detect_false_stop("".join(pieces), after_tool_round=True, user=user)
    assert found is None or len(found.evidence) <= 200
