"""A call written out as text is found; markup that an answer talks about is not."""

import pytest

from truestop import detect_false_stop
from truestop.react.false_stops import FalseStop, FalseStopKind, find_leaked_call

TOOLS = ["search", "read_file"]
CALL = '{"name": "search", "arguments": {"q": "herons"}}'
HERMES = f"<tool_call>\n{CALL}\n</tool_call>"

MARKED = {
    "hermes": HERMES,
    "qwen-coder": "<function=search>\n<parameter=q>\nherons\n</parameter>\n</function>",
    "invoke": '<function_calls>\n<invoke name="search">\n<parameter name="q">herons</parameter>\n</invoke>',
    "deepseek": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>search",
    "dsml": '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="search">',
    "dsml-ascii": '<|DSML|invoke name="search">\n',
    "dsml-doubled": '<｜｜DSML｜｜function_calls>\n<｜｜DSML｜｜invoke name="search">',
    "dsml-spaced": '< | DSML | invoke name="search">\n',
    "kimi": "<|tool_calls_section_begin|><|tool_call_begin|>functions.search:0<|tool_call_argument_begin|>{}",
    "mistral": f"[TOOL_CALLS] [{CALL}]",
    "mistral-args": '[TOOL_CALLS]search[ARGS]{"q": "herons"}',
    "llama": '<|python_tag|>search.call(q="herons")',
    "harmony": "<|channel|>commentary to=functions.search <|constrain|>json<|message|>{}",
    "gemma": '<|tool_call>call:search{q:<|"|>herons<|"|>}<tool_call|>',
    "function-gemma": "<start_function_call>call:search{q:herons}<end_function_call>",
    "gemma-fence": '```tool_code\nsearch(q="herons")\n```',
    "glm": "<tool_call>search\n<arg_key>q</arg_key>\n<arg_value>herons</arg_value>\n</tool_call>",
    "minimax": '<minimax:tool_call>\n<invoke name="search">',
    "transcript": '[Called tool search with {"q": "herons"}]',
    "unclosed-opener": "<tool_call>",
    "cut-opener": "<function=sea",
    "cut-arguments": '<tool_call>{"name": "sea',
    "stray-closer": "</tool_call>",
    "stray-closers": "herons\n</parameter>\n</function>",
    "headless-dsml": "｜DSML｜tool_calls>",
}
BARE = {
    "json": CALL,
    "json-list": f"[{CALL}]",
    "json-indented": '{\n  "name": "search",\n  "parameters": {\n    "q": "herons"\n  }\n}',
    "json-wrapped": f'{{"type": "function", "function": {CALL}}}',
    "json-reversed": '{"arguments": {"q": "herons"}, "name": "search"}',
    "json-fenced": f"```json\n{CALL}\n```",
    "pythonic": 'search(q="herons")',
    "pythonic-list": '[search(q="herons"), read_file(path="a")]',
    "name-then-json": 'search{"q": "herons"}',
    "stripped-harmony": 'to=functions.search json{"q": "herons"}',
    "react": "Action: search\nAction Input: herons",
    "tool-named-tag": "<read_file>\n<path>a.py</path>\n</read_file>",
}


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
