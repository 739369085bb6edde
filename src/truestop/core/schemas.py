"""Walking and tidying JSON schemas, and naming places in the values that they describe."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from truestop.core.parts import Json

Path: TypeAlias = tuple[str | int, ...]

MAX_PROBLEMS_SHOWN = 10

_HOLD_ONE = ("items", "additionalProperties", "not", "propertyNames", "contains", "if", "then", "else")
_HOLD_A_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_A_MAP = ("properties", "$defs", "definitions", "patternProperties")
_ONLY_DESCRIBES = {"type", "title", "description", "$schema", "$id", "$comment"}


def has_parameters(schema: Json) -> bool:
    """Return True if a tool with this schema takes any argument."""
    return any(schema[key] for key in schema.keys() - _ONLY_DESCRIBES)


def map_children(schema: Json, change: Callable[[Json], Json]) -> Json:
    """A copy with `change` applied to each direct subschema. Property names and example values are not schemas."""

    def changed(child: Any) -> Any:
        return change(child) if isinstance(child, dict) else child

    result = dict(schema)
    for keyword, value in schema.items():
        if keyword in _HOLD_ONE:
            result[keyword] = changed(value)
        elif keyword in _HOLD_A_LIST:
            result[keyword] = [changed(child) for child in value]
        elif keyword in _HOLD_A_MAP:
            result[keyword] = {name: changed(child) for name, child in value.items()}
    return result


def tidied(schema: Json) -> Json:
    """Pydantic's schema without its titles, which cost tokens and only repeat the names."""
    schema = {key: value for key, value in map_children(schema, tidied).items() if key != "title"}
    if "prefixItems" in schema:  # A tuple. OpenAI refuses an array that has no `items`.
        schema.setdefault("items", {"anyOf": schema["prefixItems"]})
    return schema


def dotted(path: Iterable[str | int]) -> str:
    """A place in a JSON value, for a message: `rooms.0.name`."""
    return ".".join(map(str, path))
