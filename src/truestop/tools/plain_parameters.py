"""Parameters whose types are JSON's own, as those of most tools are.

Their schema is written here as pydantic writes it, and arguments that have exactly those types need no validating. So
pydantic, which takes longer to load than all of truestop, stays out until a model makes a slip.
"""

import math
from collections.abc import Callable
from inspect import Parameter
from itertools import chain
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin

from truestop.core.parts import Json, copied_json

_NAME_OF_SCALAR = {str: "string", int: "integer", float: "number", bool: "boolean"}


class _PlainType(NamedTuple):
    """A type's schema, and the test of whether pydantic would return each of some values as it is."""

    schema: Json
    takes: Callable[[list[Any]], bool]


class PlainParameters:
    """The schema that plain parameters make, and their values in a call that has no slip."""

    def __init__(self, types: dict[str, _PlainType], defaults: Json) -> None:
        self._types = types
        self._defaults = defaults
        properties = {name: plain.schema for name, plain in types.items()}
        for name, default in defaults.items():
            properties[name] = dict(sorted({**properties[name], "default": default}.items()))
        self.schema: Json = {"additionalProperties": False, "properties": properties}
        required = [name for name in types if name not in defaults]
        if required:
            self.schema["required"] = required
        self.schema["type"] = "object"

    def values_in(self, arguments: Json) -> Json | None:
        """Return a copy of the arguments with the defaults filled in, or None if pydantic must judge them."""
        values = self._defaults | arguments
        if values.keys() != self._types.keys():
            return None
        for name, given in arguments.items():
            if not self._types[name].takes([given]):
                return None
        return {name: copied_json(values[name]) for name in self._types}


def plain_parameters(parameters: list[Parameter], hints: Json) -> PlainParameters | None:
    """Return the parameters as plain ones, or None if any has a type or a default that needs pydantic."""
    types = {}
    defaults = {}
    for parameter in parameters:
        plain = _plain_type(hints.get(parameter.name, Any))
        if plain is None or parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD):
            return None
        types[parameter.name] = plain
        if parameter.default is not Parameter.empty:
            defaults[parameter.name] = parameter.default
    if not _are_scalars(list(defaults.values()), {NoneType, *_NAME_OF_SCALAR}):
        return None
    return PlainParameters(types, defaults)


def _plain_type(annotation: Any) -> _PlainType | None:
    origin = get_origin(annotation) or annotation
    members = get_args(annotation)
    if annotation is Any:  # A float here may have had more digits.
        return _PlainType({}, lambda values: _are_scalars(values, {NoneType, str, int, bool}))
    if type(annotation) is type and annotation in _NAME_OF_SCALAR:
        return _PlainType({"type": _NAME_OF_SCALAR[annotation]}, lambda values: _are_scalars(values, {annotation}))
    if origin is Literal and _are_all(members, {str}):
        return _choice_of(members)
    if origin is list and len(members) <= 1:
        return _holding(members[0] if members else Any, _list_of)
    if origin is dict and not members:
        return _holding(Any, _dict_of)
    if origin is dict and len(members) == 2 and members[0] is str:
        return _holding(members[1], _dict_of)
    if origin in (Union, UnionType) and len(members) == 2 and NoneType in members:
        return _holding(members[1] if members[0] is NoneType else members[0], _optional)
    return None


def _holding(member: Any, container_of: Callable[[_PlainType], _PlainType]) -> _PlainType | None:
    plain = _plain_type(member)
    return plain and container_of(plain)


def _choice_of(choices: tuple[str, ...]) -> _PlainType:
    def takes(values: list[Any]) -> bool:
        return _are_scalars(values, {str}) and set(values) <= set(choices)

    if len(choices) == 1:
        return _PlainType({"const": choices[0], "type": "string"}, takes)
    return _PlainType({"enum": list(choices), "type": "string"}, takes)


def _list_of(item: _PlainType) -> _PlainType:
    def takes(values: list[Any]) -> bool:
        return _are_all(values, {list}) and item.takes(list(chain.from_iterable(values)))

    return _PlainType({"items": item.schema, "type": "array"}, takes)


def _dict_of(item: _PlainType) -> _PlainType:
    def takes(values: list[Any]) -> bool:
        if not _are_all(values, {dict}) or not _are_scalars(list(chain.from_iterable(values)), {str}):
            return False
        return item.takes(list(chain.from_iterable(map(dict.values, values))))

    return _PlainType({"additionalProperties": item.schema or True, "type": "object"}, takes)


def _optional(member: _PlainType) -> _PlainType:
    def takes(values: list[Any]) -> bool:
        return member.takes([value for value in values if value is not None])

    return _PlainType({"anyOf": [member.schema, {"type": "null"}]}, takes)


def _are_all(values: Any, types: set[type]) -> bool:
    return types.issuperset(map(type, values))


def _are_scalars(values: list[Any], types: set[type]) -> bool:
    """Return True if each value has one of these very types, and is neither infinite, NaN nor half an emoji."""
    if not _are_all(values, types):
        return False
    for value in set(values):
        if type(value) is float and not math.isfinite(value):
            return False
        if type(value) is str and not value.isascii() and value.encode(errors="ignore").decode() != value:
            return False
    return True
