"""Recognizes, without parsing it, JSON that is written exactly as its schema asks.

Such a text has its keys in the schema's order, so none is there twice, and each value is plainly of its field's type.
Nothing in it needs mending. A model that is held to a schema writes no other, and one pattern tells in a single pass.
The pattern does not check the syntax, which pydantic does next.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import SchemaError, SchemaValidator, core_schema

from truestop.core.parts import Json
from truestop.tools.places import Places, choices_of, kinds_of, takes_any_text

_MAX_DEPTH = 20
_MAX_PATTERN = 20_000

_NOTHING = r"[^\s\S]"
_SPACE = r"[ \t\r\n]*"
_REST_OF_A_TEXT = r'(?:[^"\\]|\\.)*"'
# It begins as a date, a UUID or an address does, and as no number can.
_TEXT_THAT_IS_NO_NUMBER = rf'"(?:[0-9A-Za-z-]*[0-9A-DF-Za-df-z]-|[0-9A-Za-z]+[:@/]){_REST_OF_A_TEXT}'
# A float holds any 15 digits.
_INTEGER = r"-?[0-9]{1,15}"
_FRACTION = r"-?(?:[0-9]{1,9}\.[0-9]{1,6}|[0-9]{1,3}\.[0-9]{1,12})"
_NUMBER = f"{_INTEGER}|{_FRACTION}"
_ROUNDED_NUMBER = rf"{_INTEGER}(?:\.[0-9]{{1,30}})?(?:[eE]-[0-9]{{1,2}})?"
_SCALARS = {
    "null": "null",
    "boolean": "true|false",
    "integer": _INTEGER,
    "number": _NUMBER,
    "decimal": f'{_INTEGER}|"(?:{_NUMBER})"',
}


def recognizer(schema: Json, places: Places, *, lossless: bool) -> Callable[[str], bool]:
    """Return the test of whether a text is orderly. For a very large type, none is."""
    scalars = _SCALARS
    if "'decimal'" not in repr(schema):  # Then no field could have more of a fraction's digits than a float does.
        scalars = scalars | {"number": _ROUNDED_NUMBER}
    try:
        pattern = rf"\A{_SPACE}{_Patterns(places, scalars, lossless).value(schema)}{_SPACE}\z"
        # Pydantic's engine never goes back, and is several times as fast as `re`.
        return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex")).isinstance_python
    except (OverflowError, SchemaError):
        return lambda _: False


@dataclass(slots=True)
class _Patterns:
    """Writes the patterns of one type.

    Attributes:
        around: The ids of the schemas that are being written, to end a recursion.
    """

    places: Places
    scalars: dict[str, str]
    lossless: bool
    around: list[int] = field(default_factory=list)

    def value(self, schema: Any) -> str:
        """Return the pattern of a value, or raise `OverflowError` if it is too long."""
        options = list(self.places.options([schema]))
        if self.lossless and _may_lose_something(options):
            return _NOTHING
        branches = [_NOTHING]
        for option in options:
            if id(option) not in self.around and len(self.around) < _MAX_DEPTH:
                self.around.append(id(option))
                branches.append(self._option(option))
                self.around.pop()
        pattern = f"(?:{'|'.join(branches)})"
        if len(pattern) > _MAX_PATTERN:
            raise OverflowError
        return pattern

    def _option(self, schema: Json) -> str:
        choices = choices_of(schema)
        kind = schema.get("type")
        if choices:
            return "|".join(map(_literal, choices))
        if takes_any_text(schema) and kind == "string":
            return f'"{_REST_OF_A_TEXT}'
        if kind == "string":
            return _TEXT_THAT_IS_NO_NUMBER
        if kind == "array" and "prefixItems" not in schema:
            item = _SPACE + self.value(schema.get("items")) + _SPACE
            return rf"\[(?:{item}(?:,{item})*|{_SPACE})\]"
        if kind == "object":
            return self._object(schema)
        if "format" in schema:
            return _NOTHING
        return self.scalars.get(str(kind), _NOTHING)

    def _object(self, schema: Json) -> str:
        pairs = []
        for key, described in schema.get("properties", {}).items():
            pair = f"{_literal(key)}{_SPACE}:{_SPACE}{self.value(described)}{_SPACE},?{_SPACE}"
            if key not in schema.get("required", ()):
                pair = f"(?:{pair})?"
            pairs.append(pair)
        return rf"\{{{_SPACE}{''.join(pairs)}\}}"


def _may_lose_something(options: list[Json]) -> bool:
    """Return True for a set, which drops repeats, and for a choice of classes, where the wrong one drops keys."""
    containers = [option for option in options if not kinds_of(option).isdisjoint({"array", "object"})]
    return len(containers) > 1 or any(option.get("uniqueItems") for option in containers)


def _literal(value: Any) -> str:
    if isinstance(value, (float, list, dict)):
        return _NOTHING
    return "".join(map(_escaped, json.dumps(value, ensure_ascii=False)))


def _escaped(character: str) -> str:
    if character.isalnum():
        return character
    return rf"\x{{{ord(character):x}}}"
