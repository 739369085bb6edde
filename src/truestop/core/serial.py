"""Values as JSON data: in full for a client to read, and compact for storing.

The compact form is what saved runs and histories hold, so a change to it is a change of their format.
"""

import json
import math
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

from truestop.core.errors import describe_invalid
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse

_PLAIN_TYPES = frozenset({str, int, bool, type(None)})
_KEYS_THAT_LEAD_TO_PARTS = frozenset({"messages", "response", "passed_over", "content", "in_doubt"})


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


def from_data(annotation: Any, data: Any) -> Any:
    """Return the value of that type that compact data stands for, or raise `ValueError` with what is wrong."""
    from pydantic import ValidationError

    try:
        # An unknown key is damage. Passing over it could turn `truncated` into its default.
        return _adapter(annotation).validate_python(_with_arguments(data), extra="forbid")
    except ValidationError as error:
        raise ValueError(describe_invalid(error)) from None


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


def _with_arguments(data: Any) -> Any:
    """Return the data with each call's arguments read from its text again, where they were left out."""
    if isinstance(data, list):
        return [_with_arguments(item) for item in data]
    if not isinstance(data, dict):
        return data
    if data.get("type") == "tool_call" and "arguments" not in data:
        arguments = _parsed(data.get("raw_arguments"))
        if arguments is None:
            return data
        return data | {"arguments": arguments}
    holders = data.keys() & _KEYS_THAT_LEAD_TO_PARTS
    return data | {key: _with_arguments(data[key]) for key in holders}


def _parsed(text: Any) -> Any:
    """Return the JSON value that `text` spells, or None if it spells none."""
    try:
        return _DECODER.decode(text)
    except (TypeError, ValueError, RecursionError):
        return None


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
def _adapter(annotation: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(annotation)
