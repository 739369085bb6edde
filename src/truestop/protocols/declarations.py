"""A request's tools and typed output, in the forms that its endpoint takes.

A strict mode is used only where it can hold the schema. Elsewhere a tool goes as an ordinary one, with a warning, and
typed output is asked for in the system prompt.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from truestop.core.exact_json import quick_json
from truestop.core.parts import Json
from truestop.prompts.request import Request
from truestop.protocols.schema_rules import adapted, has_references, nodes, optional_fields, plain, plainest, strict
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import SchemaRule
from truestop.tools.output import OutputType

SchemaForm: TypeAlias = Callable[[Json], Json | None]
"""Gives a schema in the form for one mode, or None if that mode cannot hold it."""

_ASKING_FOR_JSON = "Give your final answer as one JSON value that matches this JSON schema, with no other text:\n"


@dataclass(slots=True)
class DeclaredTool:
    """A tool as the model is told of it."""

    name: str
    description: str
    parameters: Json
    strict: bool = False


def declared_tools(
    request: Request, endpoint: Endpoint, strict_form: SchemaForm, output: Json | None = None
) -> list[DeclaredTool]:
    """Return the request's tools. `output` is the schema of its typed output, which counts toward the same limits."""
    rules = endpoint.vendor.schema_rules + endpoint.profile.schema_rules
    declared: list[DeclaredTool] = []
    strict_schemas: list[Json] = []
    for tool in request.tools:
        key = schema_key(tool.parameters)
        was_refused = endpoint.refused.has("schema", key)
        parameters = _adapted(key, rules, was_refused)
        is_strict = False
        if tool.strict:
            closed = strict_form({"properties": {}} | parameters)
            if not endpoint.vendor.strict_tools:
                endpoint.warn(f"has no strict tools, so {tool.name} was sent as an ordinary one")
            elif closed and not was_refused and _is_within_limits([*strict_schemas, closed], output, endpoint):
                strict_schemas.append(closed)
                parameters = closed
                is_strict = True
            else:
                endpoint.warn(f"cannot take the schema of {tool.name} as strict, so it was sent as an ordinary tool")
        declared.append(DeclaredTool(tool.name, tool.description, parameters, is_strict))
    return declared


def declared_output(request: Request, endpoint: Endpoint, form: SchemaForm) -> tuple[Request, Json | None]:
    """Return the request, and the schema for the provider's own schema mode.

    Where that mode cannot serve, there is no schema, and the request's system prompt asks for the output.
    """
    if request.output is None:
        return request, None
    is_barred_by_tools = bool(request.tools) and not endpoint.vendor.schema_with_tools
    was_refused = bool(endpoint.refused.names) and endpoint.refused.has("schema", schema_key(request.output.schema))
    if endpoint.output == "schema" and not is_barred_by_tools and not was_refused:
        schema = form(request.output.schema)
        if schema and _is_within_limits([], schema, endpoint):
            return request, schema
    return _asking_in_words(request, request.output.schema), None


def schema_key(schema: Json) -> str:
    """Return what a schema is known by."""
    return quick_json(schema, fallback=str).decode()


def as_it_is(schema: Json) -> Json:
    """Return the schema unchanged, which is its form for a mode that holds any."""
    return schema


def all_required(schema: Json) -> Json | None:
    """Return OpenAI's strict form, which has no optional field, or None if the schema has no such form."""
    return strict(schema, all_required=True)


def named_schema(output: OutputType) -> Json:
    """Return the `json_schema` format of Chat and Responses, strict where the schema can be."""
    schema = adapted(output.schema, ["object at the top"])
    must_keep_optional_fields = output.is_raw and any(map(optional_fields, nodes(schema)))
    closed = None
    if may_be_closed(output) and not must_keep_optional_fields:
        closed = all_required(schema)
    return {"name": output.name, "schema": closed or schema, "strict": closed is not None}


def may_be_closed(output: OutputType) -> bool:
    """Return True if a strict mode may be used. A schema that the user wrote keeps the keys that it lets in."""
    is_open = output.is_raw and any(node.get("additionalProperties") for node in nodes(output.schema))
    return output.strict is not False and not is_open


def _asking_in_words(request: Request, schema: Json) -> Request:
    system = _ASKING_FOR_JSON + json.dumps(schema, ensure_ascii=False)
    own_system = request.settings.get("system")
    if own_system:
        system = f"{own_system}\n\n{system}"
    return replace(request, settings=request.settings | {"system": system})


@lru_cache(maxsize=1024)  # A run offers the same tools with every request.
def _adapted(key: str, rules: tuple[SchemaRule, ...], was_refused: bool) -> Json:
    schema = json.loads(key)
    return adapted(plainest(schema) if was_refused else schema, rules)


def _is_within_limits(tools: list[Json], output: Json | None, endpoint: Endpoint) -> bool:
    """Return True if a request may have these strict tools and this output. A limit also rules out recursion."""
    if endpoint.profile.schema_limits is None:
        return True
    most_tools, most_optional_fields, most_unions = endpoint.profile.schema_limits
    schemas = [plain(schema) for schema in (*tools, output or {})]
    if len(tools) > most_tools or any(map(has_references, schemas)):
        return False
    all_nodes = [node for schema in schemas for node in nodes(schema)]
    optional_count = sum(len(optional_fields(node)) for node in all_nodes)
    unions = [node for node in all_nodes if "anyOf" in node or isinstance(node.get("type"), list)]
    return optional_count <= most_optional_fields and len(unions) <= most_unions
