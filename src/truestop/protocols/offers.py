"""A request's tools and typed output, in the forms that its endpoint takes."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from truestop.core.parts import Json
from truestop.prompts.request import Request
from truestop.protocols.schema_rules import adapted, nodes, optional_fields, plain, strict
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import SchemaRule
from truestop.tools.output import OutputType

SchemaForm = Callable[[Json], Json | None]
"""Gives a schema in the form for one mode, or None if that mode cannot hold it."""


class Offer(NamedTuple):
    """A tool as the model is told of it."""

    name: str
    description: str
    parameters: Json
    strict: bool


def offers(request: Request, endpoint: Endpoint, strict_form: SchemaForm, output: Json | None = None) -> list[Offer]:
    """The request's tools. `output` is the schema of its typed output, which counts toward the same limits."""
    rules = endpoint.vendor.schema_rules + endpoint.profile.schema_rules
    offered: list[Offer] = []
    for tool in request.tools:
        offer = Offer(tool.name, tool.description, _adapted(json.dumps(tool.parameters, default=str), rules), False)
        if tool.strict:
            earlier = [other.parameters for other in offered if other.strict]
            closed = strict_form({"properties": {}} | offer.parameters)
            if not endpoint.vendor.strict_tools:
                endpoint.warn(f"has no strict tools, so {tool.name} was sent as an ordinary one")
            elif closed and _is_within_limits([*earlier, closed], output, endpoint):
                offer = offer._replace(parameters=closed, strict=True)
            else:
                endpoint.warn(f"cannot take the schema of {tool.name} as strict, so it was sent as an ordinary tool")
        offered.append(offer)
    return offered


def all_required(schema: Json) -> Json | None:
    """OpenAI's strict form, which has no optional field."""
    return strict(schema, all_required=True)


def named_schema(output: OutputType) -> Json:
    """The `json_schema` format of Chat and Responses, strict where the schema can be."""
    schema = adapted(output.schema, ["object at the top"])
    has_optional = output.is_raw and any(map(optional_fields, nodes(schema)))
    closed = all_required(schema) if may_be_closed(output) and not has_optional else None
    return {"name": output.name, "schema": closed or schema, "strict": closed is not None}


def may_be_closed(output: OutputType) -> bool:
    """Whether a strict mode may be used. A schema that the user wrote keeps the keys that it lets in."""
    is_open = output.is_raw and any(node.get("additionalProperties") for node in nodes(output.schema))
    return output.strict is not False and not is_open


def output_schema(request: Request, endpoint: Endpoint, form: SchemaForm) -> tuple[Request, Json | None]:
    """The schema for the provider's own schema mode. Where that cannot serve, the system prompt asks for it."""
    if request.output is None:
        return request, None
    has_mode = endpoint.output == "schema" and (endpoint.vendor.schema_with_tools or not request.tools)
    schema = form(request.output.schema) if has_mode else None
    if schema and _is_within_limits([], schema, endpoint):
        return request, schema
    asked = "Give your final answer as one JSON value that matches this JSON schema, with no other text:\n"
    system = [request.settings.get("system"), asked + json.dumps(request.output.schema, ensure_ascii=False)]
    return replace(request, settings=request.settings | {"system": "\n\n".join(filter(None, system))}), None


@lru_cache(maxsize=1024)  # A run offers the same tools with every request.
def _adapted(schema: str, rules: tuple[SchemaRule, ...]) -> Json:
    return adapted(json.loads(schema), rules)


def _is_within_limits(tools: list[Json], output: Json | None, endpoint: Endpoint) -> bool:
    if endpoint.profile.schema_limits is None:
        return True
    most_tools, most_optional, most_unions = endpoint.profile.schema_limits
    every = [node for schema in (*tools, output or {}) for node in nodes(plain(schema))]
    optional = sum(len(optional_fields(node)) for node in every)
    unions = sum("anyOf" in node or isinstance(node.get("type"), list) for node in every)
    is_recursive = any("$ref" in node for node in every)
    return len(tools) <= most_tools and optional <= most_optional and unions <= most_unions and not is_recursive
