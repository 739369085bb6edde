"""The tools that a request body offers are found in every protocol's shape."""

import pytest

from truestop.protocols.fields import tools_in
from truestop.protocols.registry import protocol_named

SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}}
FUNCTION = {"name": "f", "parameters": SCHEMA}

BODIES = {
    "Chat": {"tools": [{"type": "function", "function": FUNCTION}]},
    "Chat with no type": {"tools": [{"function": FUNCTION}]},
    "Chat's older functions": {"functions": [FUNCTION]},
    "Responses": {"tools": [{"type": "function", **FUNCTION}]},
    "Anthropic": {"tools": [{"name": "f", "input_schema": SCHEMA}]},
    "Gemini": {"tools": [{"functionDeclarations": [{"name": "f", "parametersJsonSchema": SCHEMA}]}]},
    "DashScope": {"parameters": {"tools": [{"type": "function", "function": FUNCTION}]}},
}
OTHER_KINDS = [
    {"type": "function", "name": "bare"},
    {"type": "custom", "custom": {"name": "grammar"}},
    {"type": "bash_20250124", "name": "bash"},
    {"type": "web_search"},
    {"type": "namespace", "name": "files", "tools": [{"type": "function", "name": "read"}]},
]


@pytest.mark.parametrize("shape", BODIES)
def test_a_function_is_found_with_its_schema(shape):
    assert tools_in(BODIES[shape]) == {"f": SCHEMA}


def test_only_a_function_with_no_schema_is_known_to_take_nothing():
    unknown = dict.fromkeys(["grammar", "bash", "web_search", "files", "read"])
    assert tools_in({"tools": OTHER_KINDS}) == {"bare": {}, **unknown}


def test_a_relay_has_a_schema_for_every_kind_of_tool():
    relay = protocol_named("openai-responses").relay({"tools": OTHER_KINDS}, "/responses")
    assert relay.tools == {name: {} for name in ["bare", "grammar", "bash", "web_search", "files", "read"]}


@pytest.mark.parametrize("tools", [None, 3, "f", {"name": "f"}, [None, "f", []]])
def test_what_is_not_a_list_of_objects_offers_nothing(tools):
    assert tools_in({"tools": tools}) == {}
