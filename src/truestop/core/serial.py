"""Values as JSON data: in full for a client to read, and compact for storing.

The compact form is what saved runs and histories hold, so a change to it is a change of their format.
"""

import json
import math
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from truestop.core.errors import describe_invalid
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse

if TYPE_CHECKING:
    from pydantic_core import SchemaValidator, ValidationError

_PLAIN_TYPES = frozenset({str, int, bool, type(None)})


def as_data(value: Any, *, compact: bool = False) -> Any:
    """Return the value in JSON's types. With `compact`, leave out the fields that `from_data` can fill in again."""
    if type(value) in _PLAIN_TYPES:
        return value
    if isinstance(value, Enum):
        return as_data(value.value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        return [as_data(item, compact=compact) for item in value]
    if isinstance(value, dict):
        return {str(as_data(key)): as_data(item, compact=compact) for key, item in value.items()}
    is_ours = is_dataclass(value) and type(value).__module__.startswith("truestop.")
    if not is_ours:
        return _users_data(value)
    named = _stored_fields(value) if compact else _shown_fields(value)
    return {name: as_data(item, compact=compact) for name, item in named.items()}


def stored_json(text: str | bytes) -> Any:
    """Return what `json.loads` would, in half the time."""
    import pydantic_core

    try:
        return pydantic_core.from_json(text, cache_strings="keys")
    except (ValueError, TypeError):  # Python's parser also takes half an emoji, and deeper nesting.
        return json.loads(text)


def from_data(annotation: Any, data: Any) -> Any:
    """Return the value of that type that compact data stands for, or raise `ValueError` with what is wrong."""
    validator = _validator(annotation)
    try:
        # An unknown key is damage. Passing over it could turn `truncated` into its default.
        return validator.validate_python(data, extra="forbid")
    except ValueError as error:
        raise ValueError(describe_invalid(cast("ValidationError", error))) from None


def _shown_fields(value: Any) -> Json:
    """Return the fields for a client, which has no use for signatures."""
    shown = {field.name: getattr(value, field.name) for field in fields(value) if field.name != "signature"}
    if isinstance(value, ChatResponse):
        shown["text"] = value.text
    return shown


def _stored_fields(value: Any) -> Json:
    """Return the value's `type`, and the fields that neither a default nor another field can give again."""
    stored: Json = {}
    if hasattr(value, "type"):
        stored["type"] = value.type
    for field in fields(value):
        item = getattr(value, field.name)
        # False equals 0, so the types must agree too.
        is_default = item is field.default or (type(item) is type(field.default) and item == field.default)
        if not is_default:
            stored[field.name] = item
    if isinstance(value, ChatResponse):
        stored["metadata"] = value.extras
    if isinstance(value, ToolCall) and _text_gives_arguments(value):
        del stored["arguments"]
    return stored


def _text_gives_arguments(call: ToolCall) -> bool:
    return call.arguments is not None and _parsed(call.raw_arguments) == call.arguments


def _with_arguments(call: Any) -> Any:
    """Return a call's data with its arguments read from its text again, if they were left out."""
    if not isinstance(call, dict) or "arguments" in call:
        return call
    arguments = _parsed(call.get("raw_arguments"))
    if arguments is None:
        return call
    return call | {"arguments": arguments}


def _parsed(text: Any) -> Any:
    """Return the JSON value that `text` spells, or None if it spells none."""
    if not isinstance(text, str):
        return None
    text = text.strip(" \t\r\n")
    try:
        value, end = _DECODER.raw_decode(text)
    except (ValueError, RecursionError):
        return None
    return value if end == len(text) else None


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


_DECODER = json.JSONDecoder(parse_constant=_refuse)


def _users_data(value: Any) -> Any:
    from pydantic_core import to_jsonable_python

    try:
        return to_jsonable_python(value, by_alias=False, round_trip=True, inf_nan_mode="strings", fallback=str)
    except ValueError:  # An odd value, such as bytes that are not text, must not keep a run from being saved.
        return repr(value)


@cache
def _validator(annotation: Any) -> "SchemaValidator":
    from pydantic import TypeAdapter
    from pydantic_core import SchemaValidator

    schema: Any = TypeAdapter(annotation).core_schema
    definitions = {definition["ref"]: definition for definition in schema.get("definitions", ())}
    return SchemaValidator(_for_compact_data(schema, definitions))


def _for_compact_data(schema: Any, definitions: Json) -> Any:
    """Return pydantic's core schema, changed to fill in a call's arguments and to pick each part by its `type`."""
    from pydantic_core import core_schema

    if isinstance(schema, list):
        return [_for_compact_data(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _for_compact_data(item, definitions) for key, item in schema.items()}
    if schema.get("cls") is ToolCall:
        schema["schema"] = core_schema.no_info_before_validator_function(_with_arguments, schema["schema"])
    if schema.get("type") == "union":  # Left alone, pydantic would try every class on every part.
        by_tag = {_tag_of(choice, definitions): choice for choice in schema["choices"]}
        if None not in by_tag:
            return core_schema.tagged_union_schema(by_tag, "type", ref=schema.get("ref"))
    return schema


def _tag_of(schema: Json, definitions: Json) -> str | None:
    """Return the `type` of the dataclass that a core schema describes, or None if it has none."""
    schema = definitions.get(schema.get("schema_ref", ""), schema)
    if schema["type"] != "dataclass":
        return None
    return next((str(field.default) for field in fields(schema["cls"]) if field.name == "type"), None)
