"""Reading the fields that several protocols share: token counts, the bill, a call's arguments and the offered tools."""

import math
from collections.abc import Iterator
from typing import Any, TypeGuard

from truestop.core.exact_json import json_text
from truestop.core.json_objects import inside, objects
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.replies.wire_events import Billed

_XAI_TICKS_PER_DOLLAR = 10**10
_ITEMS_WITH_TOOLS = ("additional_tools", "tool_search_output")  # Of a Responses request's input.
_SCHEMA_KEYS = ("parameters", "input_schema", "parametersJsonSchema", "parameters_json_schema")


def usage(
    input_tokens: Any, output_tokens: Any, cache_read: Any = 0, cache_write: Any = 0, reasoning: Any = 0
) -> Usage:
    """Return the usage for counts that may be null."""
    counts = (input_tokens, output_tokens, cache_read, cache_write, reasoning)
    return Usage(*(int(count or 0) for count in counts))


def bill(counts: Json) -> Iterator[Billed]:
    """Yield what the reply cost, if its usage object tells."""
    cost = counts.get("cost")
    ticks = counts.get("cost_in_usd_ticks")
    if isinstance(cost, dict):
        cost = cost.get("total_cost")  # Perplexity
    elif _is_amount(ticks):
        cost = ticks / _XAI_TICKS_PER_DOLLAR
    if not _is_amount(cost):
        return
    if counts.get("is_byok"):  # With the user's own key at the upstream, OpenRouter's `cost` is only its fee.
        details = counts.get("cost_details") or {}
        upstream_cost = details.get("upstream_inference_cost")
        if not _is_amount(upstream_cost):
            return
        cost += upstream_cost
    yield Billed(float(cost))


def arguments_text(arguments: Any) -> str:
    """Return a call's arguments as text, whether they came as that or parsed. Missing ones are no text, not `{}`."""
    if isinstance(arguments, str):
        return arguments
    if arguments is None:
        return ""
    if arguments == []:  # PHP and Lua write an empty object so.
        return "{}"
    return json_text(arguments)


def parsed_arguments_text(arguments: Any) -> str:
    """Return the arguments as text, in a protocol whose calls always arrive parsed. Those leave empty ones out."""
    if arguments is None:
        return "{}"
    return arguments_text(arguments)


def tools_in(body: Json) -> dict[str, Json | None]:
    """Return the schema of each tool that a request body offers, by its name, in any protocol's shape.

    The body may be anyone's. A tool of any kind counts, and one that has no name goes by its type. The schema is None
    where it is unknown: a provider's own tool, such as Anthropic's bash, has parameters though it shows no schema.
    """
    entries: list[Json] = []
    for holder in objects([body, body.get("parameters")]):  # Native DashScope has its tools in the second.
        entries += objects(holder.get("tools") or holder.get("functions"))
    for item in objects(body.get("input")):
        if item.get("type") in _ITEMS_WITH_TOOLS:
            entries += objects(item.get("tools"))
    tools: dict[str, Json | None] = {}
    for entry in entries:
        for tool in _tools_in_entry(entry):
            tools[_name_of(tool)] = _schema_of(tool)
    for entry in entries:
        for member in objects(entry.get("tools")):  # A namespace of the Responses API.
            tools.setdefault(_name_of(member), None)
    return tools


def _tools_in_entry(entry: Json) -> list[Json]:
    """Return the tools that one entry of `tools` holds. Gemini lists several, Chat wraps one, and others are one."""
    declarations = entry.get("functionDeclarations") or entry.get("function_declarations")
    wrapped = objects(declarations or [entry.get("function")])
    return wrapped or [entry]


def _name_of(tool: Json) -> str:
    kind = tool.get("type")
    return str(tool.get("name") or inside(tool, kind, "name") or kind)


def _schema_of(tool: Json) -> Json | None:
    if not isinstance(tool.get("name"), str):
        return None
    for key in _SCHEMA_KEYS:
        schema = tool.get(key)
        if isinstance(schema, dict):
            return schema
    if tool.get("type", "function") == "function":
        return {}
    return None


def _is_amount(value: Any) -> TypeGuard[float]:
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
    return is_number and 0 <= value < math.inf
