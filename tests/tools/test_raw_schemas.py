"""A tool's own JSON schema means what JSON Schema says."""

import copy
import json
import pickle
from decimal import Decimal

import pytest
from calling import call_with, received, rejection, result_of, with_schema
from pydantic import BaseModel

from truestop import ConfigurationError, Tool

LIST = {"type": "array", "items": {"type": "integer"}}
NULL = {"type": "null"}


def echo(**arguments):
    """Give it back."""
    return arguments


async def test_a_raw_schema_is_sent_as_it_is_and_checked():
    schema = {"type": "object", "properties": {"n": {"type": "array", "items": {"enum": [1, 2]}}}, "required": ["n"]}
    raw = Tool(echo, parameters=schema)
    assert (raw.parameters, raw.description) == (schema, "Give it back.")
    assert (await result_of(raw, {"n": [1]})).text == '{"n":[1]}'
    for wrong, told in (({}, "n: is required"), ({"n": "1"}, "type array"), ({"n": [3]}, "n.0: should be one of")):
        assert told in (await result_of(raw, wrong)).text


@pytest.mark.parametrize(
    ("schema", "right", "wrong", "told"),
    [
        ({"$ref": "#/$defs/list"}, "[1]", '["a"]', "arguments.x.0: should be of type integer"),
        ({"type": ["integer", "null"]}, "null", "true", "type null or integer"),
        ({"enum": [1]}, "1", "true", "arguments.x: should be one of [1]"),
        ({"maximum": 1}, "1.0", "1.00000000000000000001", "arguments.x: the value is greater than the maximum of 1"),
        ({"multipleOf": 0.01}, "19.99", "19.991", "multiple"),
        ({"pattern": "^a+$"}, '"aa"', '"ab"', "does not match"),
        ({"uniqueItems": True}, "[1, 2]", "[1, 1]", "unique"),
        ({"prefixItems": [True], "items": False}, "[1]", "[1, 2]", "arguments.x"),
        ({"properties": {"a": {}}, "additionalProperties": False}, "{}", '{"b": 1}', "arguments.x.b: is not allowed"),
        ({"dependentRequired": {"a": ["b"]}}, '{"b": 1}', '{"a": 1}', "arguments.x.b: is required"),
        ({"anyOf": [LIST, NULL]}, "null", '["a"]', "x.0: should be of type integer, or arguments.x: should be of type"),
        ({"oneOf": [LIST, {"maxItems": 1}, NULL]}, "[1, 2]", "[1]", "more than one"),
        ({"items": [{"type": "string"}], "contains": {"const": 1}}, '["a", 1]', '["a"]', "arguments.x"),
        ({"minimum": 1, "exclusiveMinimum": True}, "2", "1", "minimum"),
    ],
)
def test_every_keyword_counts(schema, right, wrong, told):
    tool = with_schema(schema, **{"$defs": {"list": LIST}})
    assert received(tool, right) == json.loads(right)
    assert told in rejection(tool, wrong)


def test_a_format_only_describes():
    draft = {"$schema": "http://json-schema.org/draft-07/schema#"}
    assert received(with_schema({"format": "email"}, **draft), '"me"') == "me"


def test_only_the_first_problems_are_told():
    assert rejection(with_schema(LIST), json.dumps([None] * 30)).split("; ")[9:] == [
        "arguments.x.9: should be of type integer"
    ]
    assert rejection(with_schema({"anyOf": [{"const": n} for n in range(30)]}), "-1").count(", or ") == 9


def test_a_number_is_a_float_that_keeps_its_digits():
    short, long = received(with_schema({}), "[1.50, 1.234567890123456789]")
    assert (type(short), long * 2) == (float, 1.234567890123456789 * 2)
    assert {Decimal(str(number)) for number in (long, copy.deepcopy(long))} == {Decimal("1.234567890123456789")}


@pytest.mark.parametrize(
    ("schema", "text", "expected"),
    [
        (LIST, '"[1]"', [1]),
        (LIST, '"[]"', []),
        ({"anyOf": [LIST, NULL]}, '"[1]"', [1]),
        ({"allOf": [LIST, {"description": "Any."}]}, '"[1]"', [1]),
        ({"items": LIST}, '[[1], "[2]"]', [[1], [2]]),
        ({"anyOf": [{"type": "object", "properties": {"a": LIST}}, NULL]}, '{"a": "[1]"}', {"a": [1]}),
        ({"type": "object", "properties": {"a": LIST}}, r'"{\"a\": \"[1]\", \"b\": \"[2]\"}"', {"a": [1], "b": "[2]"}),
        ({"type": ["array", "string"]}, '"[1]"', "[1]"),
    ],
)
def test_a_quoted_list_or_object_is_read_where_no_string_fits(schema, text, expected):
    assert received(with_schema(schema), text) == expected


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        (LIST, '"[1"'),
        (LIST, '"[true]"'),
        ({"type": "integer"}, '"1"'),
        ({"type": ["array", "string"], "maxLength": 1}, '"[1]"'),
        ({"anyOf": [LIST, {"type": "string", "maxLength": 1}]}, '"[1]"'),
    ],
)
def test_nothing_else_is_mended(schema, text):
    assert rejection(with_schema(schema), text).startswith("arguments.x")


def test_the_tool_cannot_change_the_call():
    call = call_with('{"x": [1]}')
    with_schema(LIST).validate(call)["x"].append(2)
    assert call.arguments == {"x": [1]}


@pytest.mark.parametrize(
    ("schema", "told"),
    [
        ({"properties": {"a": {"type": "str"}}}, "the tool echo is not valid at properties.a.type"),
        ({"properties": {"a": {"pattern": "("}}}, "regex"),
        ({"$ref": "#/$defs/missing"}, "is not valid: Pointer '/.defs/missing' does not exist\n"),
        ({"$schema": "https://json-schema.org/draft/2020-12/schema", "items": [{}]}, "at items"),
        ({"default": object()}, "Unsupported type"),
        (BaseModel, "take a JSON schema as a dict"),
    ],
)
def test_a_bad_schema_is_refused_when_the_tool_is_made(schema, told):
    with pytest.raises(ConfigurationError, match=told) as caught:
        Tool(echo, parameters=schema)
    assert len(str(caught.value).splitlines()) <= 2


@pytest.mark.parametrize("keyword", ["$ref", "$schema"])
def test_nothing_is_fetched(server, tmp_path, keyword):
    (file := tmp_path / "schema.json").write_text("{}")
    server.play(["{}"])
    for address in (file.as_uri(), f"{server.url}/v1/chat/completions"):
        with pytest.raises(ConfigurationError, match="nothing is fetched"):
            Tool(echo, parameters={keyword: address})
    assert server.requests == []


def test_it_pickles_and_still_checks():
    shipped = pickle.loads(pickle.dumps(Tool(echo, parameters={"properties": {"x": LIST}})))
    assert (received(shipped, "[1]"), rejection(shipped, "1")) == ([1], "arguments.x: should be of type array")


async def test_a_function_with_no_signature_can_have_a_schema():
    assert (await result_of(Tool(dict, parameters={}), {"a": 1})).text == '{"a":1}'
