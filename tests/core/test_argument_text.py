"""Reading the text of a call's arguments. The cut and sloppy forms are in tests/replies/test_verdict.py."""

import json

import pytest
from calling import call_with


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ('{}{"a": 1}', {"a": 1}),
        (' { } {}\n{"a": {}}', {"a": {}}),
        ("{}{}", {}),
        ('{"a": "{}{"}', {"a": "{}{"}),
        ('{"a": [1], "a": [1]}', {"a": [1]}),
        ('{"a": 0e0, "b": -0.0, "c": 0.00E+00, "d": 5e-324}', {"a": 0.0, "b": -0.0, "c": 0.0, "d": 5e-324}),
        ('{"a": 1.10, "b": [1E2]}', {"a": 1.1, "b": [100.0]}),
        ("{'a': [1,], 'b': False, c: {d: 1,},}", {"a": [1], "b": False, "c": {"d": 1}}),
        ('`{"a": 1}`', {"a": 1}),
        ("{'a': 'b\\nc'}", {"a": "b\nc"}),
        ('" {\\"a\\": 1} "', {"a": 1}),
        (" null ", {}),
    ],
)
def test_a_text_with_one_reading_is_read(text, arguments):
    assert repr(call_with(text).arguments) == repr(arguments)


@pytest.mark.parametrize(
    "text",
    [
        '{"a": 1}{"b": 2}',
        '{"a": 1, "a": true}',
        '{"a": [0], "a": [false]}',
        '{"a": 0.10000000000000000001, "a": 0.10000000000000000002}',
        '{"a": {"b": 1, "b": 2}}',
        '{"a": [-Infinity]}',
        '{"a": 1e-400}',
        '{"a": 0e99999999999999999999}',
        "{'a': 1e400}",
        '{"a": ' + "1" * 5000 + "}",
        '{"a": [,]}',
        "{,}",
        '{"a": 1,,}',
        '```{"a": 1}X```',
        '{"a": [1] "b}',
        '{"a": {} "b}',
        '{"a": 1}}',
        '{"a": [{]',
        "{1: 2}",
        '"text"',
        '{"a":' + "[" * 100_000 + "]" * 100_000 + "}",
    ],
    ids=lambda text: text[:25],
)
def test_a_text_that_would_lose_a_value_gives_no_arguments(text):
    call = call_with(text)
    assert (call.arguments, call.truncated) == (None, False)


@pytest.mark.parametrize("text", ['{}{"a": "b', '{"a": [1] "b', "{}{", r'"{\"a\": 1', "```json\n```"])
def test_an_opening_that_leads_nowhere_is_a_cut(text):
    assert call_with(text).truncated


def test_arguments_may_be_a_hundred_deep():
    deepest = '{"a":' * 100 + "1" + "}" * 100
    assert call_with(deepest).arguments == json.loads(deepest)
    assert call_with(f'{{"a": {deepest}}}').arguments is None
