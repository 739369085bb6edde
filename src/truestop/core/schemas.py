"""Walking, tidying and checking against JSON schemas."""

from collections.abc import Callable, Iterator
from typing import Any

from truestop.core.parts import Json

_HOLD_ONE = ("items", "additionalProperties", "not", "propertyNames", "contains", "if", "then", "else")
_HOLD_A_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_A_MAP = ("properties", "$defs", "definitions", "patternProperties")
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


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


def violations(value: Any, schema: Any, path: str = "arguments") -> Iterator[str]:
    """How `value` breaks the schema's `type`, `enum`, `required` and `additionalProperties`, at any depth."""
    if not isinstance(schema, dict):
        return
    names = [schema["type"]] if isinstance(schema.get("type"), str) else schema.get("type", [])
    kind = int if isinstance(value, float) and value.is_integer() else type(value)
    if names and not any(kind in _PYTHON_TYPES.get(name, (kind,)) for name in names):
        yield f"{path}: should be of type {' or '.join(names)}"
    elif "enum" in schema and value not in schema["enum"]:
        yield f"{path}: should be one of {schema['enum']}"
    elif isinstance(value, list) and "prefixItems" not in schema:
        for index, item in enumerate(value):
            yield from violations(item, schema.get("items"), f"{path}.{index}")
    elif isinstance(value, dict):
        properties = schema.get("properties", {})
        is_closed = schema.get("additionalProperties") is False and "patternProperties" not in schema
        yield from (f"{path}.{name}: is required" for name in schema.get("required", []) if name not in value)
        for name, item in value.items():
            if is_closed and name not in properties:
                yield f"{path}.{name}: is not allowed"
            yield from violations(item, properties.get(name), f"{path}.{name}")
