"""Walks a JSON value beside its type's schema, and mends or rejects what pydantic would misread.

Left alone, it would drop unknown keys, round a `Decimal` through a float, and read true as 1 or "NaN" as a number.
"""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Any

from truestop.core.arguments import unquoted
from truestop.core.errors import did_you_mean, dotted
from truestop.core.exact_json import as_decimal, overfills_a_float
from truestop.core.parts import Json
from truestop.tools.places import KIND_OF_TYPE, NUMBER_KINDS, Place
from truestop.tools.schemas import JsonPath


@dataclass(slots=True)
class Walk:
    """One pass over one value.

    Attributes:
        problems: What could not be mended.
        met_union: Whether some object could be of more than one class.
        met_open_class: Whether some object could be of a class that allows or ignores unknown keys.
        welcome_extras: Each such key, with the mended object that holds it.
    """

    lossless: bool
    problems: list[str] = field(default_factory=list)
    met_union: bool = False
    met_open_class: bool = False
    welcome_extras: list[tuple[Json, str]] = field(default_factory=list)

    def over(self, value: Any, place: Place, path: JsonPath) -> Any:
        """Return the value as pydantic should get it. What cannot be mended goes to `problems`."""
        if type(value) in place.safe_types:
            return value
        if not isinstance(value, (dict, list)):
            try:
                value = mended_scalar(value, place, self.lossless)
            except ValueError as problem:
                self._reject(path, str(problem))
        if isinstance(value, dict):
            return self._over_object(value, place, path)
        if isinstance(value, list):
            return self._over_array(value, place, path)
        return value

    def _over_object(self, value: Json, place: Place, path: JsonPath) -> Json:
        fields = place.fields_of(value)
        self.met_union |= place.is_a_union
        self.met_open_class |= fields.is_open
        mended: Json = {}
        for key, item in value.items():
            if key not in fields.named:
                if self.lossless and not fields.allows_others:
                    self._reject((*path, key), f"is not allowed. {did_you_mean(key, fields.named)}".removesuffix("."))
                if fields.is_open:
                    self.welcome_extras.append((mended, key))
            mended[key] = self.over(item, fields.named.get(key, fields.others), (*path, key))
        if fields.are_numbered and not are_distinct_numbers(value):
            self._reject(path, "should have a different finite number for each key")
        return mended

    def _over_array(self, value: list[Any], place: Place, path: JsonPath) -> list[Any]:
        mended = [self.over(item, place.item(index), (*path, index)) for index, item in enumerate(value)]
        if self.lossless and place.is_a_set and has_repeats(mended):
            self._reject(path, "should hold each item only once")
        return mended

    def _reject(self, path: JsonPath, problem: str) -> None:
        if path:
            problem = f"{dotted(path)}: {problem}"
        self.problems.append(problem)


def has_repeats(items: list[Any]) -> bool:
    distinct = {json.dumps(item, sort_keys=True) for item in items}
    return len(distinct) < len(items)


def are_distinct_numbers(keys: Iterable[str]) -> bool:
    """Return True if the keys are finite numbers that all differ, as "1" and "01" do not.

    Those that are no number at all are left for pydantic to reject.
    """
    numbers = [number for number in map(_as_number, keys) if number is not None]
    return all(number.is_finite() for number in numbers) and len(set(numbers)) == len(numbers)


def mended_scalar(value: Any, place: Place, lossless: bool) -> Any:
    """Return the scalar as pydantic should get it, which may be the list or the object that it quotes."""
    if isinstance(value, (str, bool)) and place.is_a_choice(value):
        return value
    if isinstance(value, str) and place.may_be_quoted:
        inside = unquoted(value)
        if KIND_OF_TYPE.get(type(inside)) in place.kinds:
            return inside
    return _with_its_meaning(value, place.kinds, lossless)


def _with_its_meaning(value: Any, kinds: set[str], lossless: bool) -> Any:
    """Return the scalar as pydantic should get it, or raise `ValueError` if pydantic would change its meaning."""
    takes_numbers = not kinds.isdisjoint(NUMBER_KINDS)
    if isinstance(value, bool) and takes_numbers:
        raise ValueError("should be a number, not true or false")
    number = _as_number(value)
    if number is None:
        return value
    if "moment" in kinds and not takes_numbers:  # Pydantic would read 2027 as seconds since 1970.
        raise ValueError("should be in ISO 8601 form, not a number")
    if isinstance(value, int):
        becomes_a_float = "number" in kinds and "integer" not in kinds
        if not becomes_a_float or float(number) == value:
            return value
    if kinds & {"number", "decimal"} and not _is_in_range_of_float(number):
        raise ValueError("should be a finite number that a float can hold")
    if isinstance(value, str):
        return value
    return _mended_number(value, kinds, lossless)


def _mended_number(number: float, kinds: set[str], lossless: bool) -> Any:
    """Return the number in a form that survives pydantic's parser, which reads any fraction as a float."""
    if "number" in kinds and not overfills_a_float(number):
        return number
    if "decimal" in kinds and "string" not in kinds:
        return repr(number)
    written = as_decimal(number)
    if "integer" in kinds and written == int(written):
        return int(written)
    if _may_round(number, kinds, lossless) or not overfills_a_float(number):
        return number
    raise ValueError("has more digits than can be kept")


def _may_round(number: float, kinds: set[str], lossless: bool) -> bool:
    if "number" not in kinds:
        return False
    if not lossless:
        return True
    # A parameter that is a `float` asks for the nearest one. But a whole number that long is an id, not a measure.
    return "untyped" not in kinds and isinstance(number, float)


def _as_number(value: Any) -> Decimal | None:
    """Return the number that the value is or spells, or None if it is none."""
    try:
        nearest = float(str(value))
        return Decimal(str(value))
    except InvalidOperation:  # Its exponent is too large even for a Decimal.
        return Decimal(nearest)
    except ValueError:
        return None


def _is_in_range_of_float(number: Decimal) -> bool:
    if not number.is_finite():
        return False
    return number == 0 or 0 < abs(float(number)) < math.inf
