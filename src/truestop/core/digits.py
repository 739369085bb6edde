"""Numbers that keep their digits. A float holds about 16, and a model may write more, as in an amount of money."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Self


class KeptFloat(float):
    """A float that prints as it was written, so `Decimal(str(number))` has every digit."""

    __slots__ = ("_text",)
    _text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number._text = text
        return number

    def __repr__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return KeptFloat, (self._text,)


def read_float(text: str) -> float:
    """For `json.loads(parse_float=...)`. It gives a plain float wherever that prints the same."""
    number = float(text)
    return number if repr(number) == text else KeptFloat(text)


def as_decimal(number: float) -> Decimal:
    """The number as it was written."""
    return Decimal(repr(number))


def overfills_a_float(number: float) -> bool:
    """Whether the nearest float would print as another number."""
    written = as_decimal(number)
    return written != as_decimal(float(written))


def map_floats(value: Any, change: Callable[[float], Any]) -> Any:
    """A copy of a JSON value, with `change` applied to each float in it."""
    if isinstance(value, dict):
        return {key: map_floats(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_floats(item, change) for item in value]
    return change(value) if isinstance(value, float) else value


def has_kept_float(value: Any) -> bool:
    """Return True if a JSON value holds a number that `json.dumps` would not write as it came."""
    if isinstance(value, dict):
        return any(map(has_kept_float, value.values()))
    if isinstance(value, list):
        return any(map(has_kept_float, value))
    return isinstance(value, KeptFloat)


def compact_json(value: Any) -> str:
    """A JSON value as text, with no spaces and every digit. `json.dumps` would round a `KeptFloat`."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{compact_json(key)}:{compact_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(compact_json, value)) + "]"
    return repr(value) if isinstance(value, KeptFloat) else json.dumps(value, ensure_ascii=False)
