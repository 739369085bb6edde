"""Values as JSON data, in full for a client to read and compactly for storing."""

import json
import math
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, ClassVar

from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse

_PLAIN = frozenset({str, int, bool, type(None)})


class Event:
    """Something that a stream gives."""

    __slots__ = ()
    type: ClassVar[str]

    def to_dict(self) -> Json:
        """The event as JSON data, with a `type` that names its kind."""
        return {"type": self.type, **as_data(self)}


def as_data(value: Any, *, compact: bool = False) -> Any:
    """The value in JSON's types. With `compact`, without the fields that `from_data` can fill in again."""
    if type(value) in _PLAIN:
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
    if is_dataclass(value) and type(value).__module__.startswith("truestop."):
        named = _stored_fields(value) if compact else _shown_fields(value)
        return {name: as_data(item, compact=compact) for name, item in named.items()}
    return _users_data(value)


def from_data(annotation: Any, data: Any) -> Any:
    """The value that compact data stands for. Raises `ValueError` with what is wrong."""
    from pydantic import ValidationError

    from truestop.core.errors import describe_invalid

    try:
        # An unknown key is damage. Passing over it could turn `truncated` into its default.
        return _adapter(annotation).validate_python(_with_arguments(data), extra="forbid")
    except ValidationError as error:
        raise ValueError(describe_invalid(error)) from None


def _shown_fields(value: Any) -> Json:
    shown = {field.name: getattr(value, field.name) for field in fields(value) if field.name != "signature"}
    return shown | {"text": value.text} if isinstance(value, ChatResponse) else shown


def _stored_fields(value: Any) -> Json:
    stored: Json = {"type": value.type} if hasattr(value, "type") else {}
    for field in fields(value):
        item, default = getattr(value, field.name), field.default
        if item is not default and (type(item) is not type(default) or item != default):
            stored[field.name] = item
    if isinstance(value, ChatResponse):
        stored["metadata"] = value.extras
    if isinstance(value, ToolCall) and value.arguments is not None and _parsed(value.raw_arguments) == value.arguments:
        del stored["arguments"]
    return stored


def _with_arguments(data: Any) -> Any:
    """Reads each call's arguments from its text again. It follows only the keys that lead to parts."""
    if isinstance(data, list):
        return [_with_arguments(item) for item in data]
    if not isinstance(data, dict):
        return data
    if data.get("type") == "tool_call" and "arguments" not in data:
        arguments = _parsed(data.get("raw_arguments"))
        return data if arguments is None else data | {"arguments": arguments}
    holders = data.keys() & {"messages", "response", "passed_over", "content", "in_doubt"}
    return data | {key: _with_arguments(data[key]) for key in holders}


def _parsed(text: Any) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError):
        return None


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
