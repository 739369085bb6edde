"""A call written out as text is found; markup that an answer talks about is not."""

import pytest
from leak_samples import BARE, CALL, HERMES, MARKED, TOOLS

from truestop import detect_false_stop
from truestop.react.false_stops import FalseStop, FalseStopKind, find_leaked_call


@pytest.mark.parametrize("call", MARKED.values(), ids=MARKED)
@pytest.mark.parametrize("lead_in", ["", "\ufeff", "Let me check the format:\r\n"])
def test_markup_is_found_without_knowing_the_tools(call, lead_in):
    assert find_leaked_call(lead_in + call).kind is FalseStopKind.LEAKED_CALL


@pytest.mark.parametrize("call", BARE.values(), ids=BARE)
@pytest.mark.parametrize("lead_in", ["", "I have what I need.\n\n"])
def test_bare_call_counts_only_when_its_tool_is_offered(call, lead_in):
    assert find_leaked_call(lead_in + call, tool_names=TOOLS).kind is FalseStopKind.LEAKED_CALL
    assert find_leaked_call(lead_in + call, tool_names=["weather"]) is None


def test_call_in_the_middle_of_thinking_is_found():
    found = find_leaked_call(f"The user's notes don't say, so I need a search.\n{HERMES}\nThen I can answer.")
    assert found.evidence.startswith("<tool_call>")


@pytest.mark.parametrize(
    "text",
    [
        "The server looks for `<tool_call>{...}</tool_call>` in the output.",
        "Calls sit between <tool_call> and </tool_call> in that template.",
        "The block is closed by </tool_call>",
        'It printed "<tool_call>{}" and stopped.',
        "[TOOL_CALLS] is a control token.",
        f"Hermes models write this:\n\n```xml\n{HERMES}\n```",
        f"```\n{HERMES}\n```\n\nThe server parses the JSON inside.",
        f"A call looks like this:\n{HERMES}",
        f"调用格式如下：\n{HERMES}",
        f"For example:\n```json\n{CALL}\n```",
        f"The log holds:\n> <tool_call>{CALL}",
        'Use the client:\n```python\nsearch(q="herons")\n```',
        "search(q) returns a list of titles.",
        '{"name": "Ada", "born": 1815}',
        '{"name": "search", "parameters": {"type": "object", "properties": {}}}',
        "",
    ],
)
def test_quoted_or_explained_markup_is_left_alone(text):
    assert find_leaked_call(text, tool_names=TOOLS) is None


def test_real_call_after_a_quoted_one_is_found():
    assert find_leaked_call(f"The tag is `<tool_call>`.\n{HERMES}") == FalseStop(FalseStopKind.LEAKED_CALL, HERMES)


def test_markup_that_the_user_asked_to_see_is_no_false_stop():
    assert detect_false_stop(HERMES, user="Show me an example of a Hermes call") is None


def test_evidence_of_a_long_call_is_short():
    assert len(find_leaked_call("<tool_call>{" + "x" * 10_000).evidence) == 200


@pytest.mark.parametrize(
    "user",
    ["What does a Hermes tool call look like?", "Repeat this verbatim: <tool_call>", "给我一个工具调用的例子"],
)
def test_markup_that_the_user_asked_to_see_is_spared_when_the_tool_is_offered(user):
    assert find_leaked_call(HERMES, tool_names=TOOLS, user=user) is None


@pytest.mark.parametrize("user", ["Find a bird, for example a heron", "Show me herons", "Search, and answer in JSON"])
@pytest.mark.parametrize("call", [HERMES, CALL])
def test_request_about_something_else_spares_no_call(call, user):
    assert find_leaked_call(call, tool_names=TOOLS, user=user).kind is FalseStopKind.LEAKED_CALL


@pytest.mark.parametrize(
    "data",
    [
        '{"name": "Ada", "input": "keyboard"}',
        '{"name": "resnet", "parameters": 25000000}',
        '{"name": "adam", "params": {"lr": 0.1}}',
        '{"action": "buy", "parameters": {"ticker": "ACME"}}',
        '[{"name": "Debate", "arguments": ["cost", "speed"]}]',
        '{"name": "nightly_build", "parameters": {"branch": "main"}, "status": "passed"}',
        '```json\n{"name": "Starter plan", "parameters": {"seats": 5}}\n```',
    ],
)
def test_json_data_is_an_answer(data):
    assert detect_false_stop(data) is None


def test_json_shaped_like_a_call_is_an_answer_when_json_was_asked_for():
    data = '{"name": "daily_report", "parameters": {"hour": 9}}'
    assert detect_false_stop(data, user="Describe the job as JSON") is None
    assert detect_false_stop(data, user="Run the job in jobs.json").kind is FalseStopKind.LEAKED_CALL
