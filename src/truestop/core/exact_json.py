"""JSON that keeps its digits. A float holds about 16, and a model may write more, as in an amount of money."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Self

from truestop.core.lazy_patterns import lazy

_FLOAT = lazy(r"(?<!\d)\d++(?=[.eE])(?:\.\d++)?(?:[eE][-+]?\d++)?")
LARGEST_EXACT_INTEGER = 2**53
_NO_FLOATS = frozenset({str, int, bool, type(None)})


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
    """Return a plain float if that prints as `text`, and else a `KeptFloat`. Give it to `json.loads(parse_float=)`."""
    number = float(text)
    if repr(number) == text:
        return number
    return KeptFloat(text)


def is_kept(number: float) -> bool:
    return isinstance(number, KeptFloat)


def may_hold_a_kept_float(text: str) -> bool:
    """Return True if the JSON text has a float that would print otherwise. One inside a string counts too."""
    return any(is_kept(read_float(number)) for number in _FLOAT.findall(text))


def as_decimal(number: float) -> Decimal:
    """Return the number as it was written."""
    return Decimal(repr(number))


def overfills_a_float(number: float) -> bool:
    """Return True if the nearest float would print as another number."""
    if type(number) is float:
        return False
    written = as_decimal(number)
    return written != as_decimal(float(written))


def has_float(value: Any, is_wanted: Callable[[float], bool] = lambda _: True) -> bool:
    """Return True if a JSON value has a float anywhere in it that passes the test."""
    if isinstance(value, float):
        return is_wanted(value)
    if isinstance(value, (dict, list)):
        items = value.values() if isinstance(value, dict) else value
        for item in items:
            if type(item) not in _NO_FLOATS and has_float(item, is_wanted):
                return True
    return False


def map_floats(value: Any, change: Callable[[float], Any]) -> Any:
    """Return a copy of a JSON value, with `change` applied to each float in it."""
    if isinstance(value, dict):
        return {key: map_floats(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_floats(item, change) for item in value]
    if isinstance(value, float):
        return change(value)
    return value


def json_text(value: Any, *, is_spaced: bool = False, default: Callable[[Any], Any] | None = None) -> str:
    """Return a JSON value as text, with every digit.

    Args:
        is_spaced: Whether a space follows each comma and colon. It does not if the value holds a `KeptFloat`.
        default: Turns a value that is not JSON into one that is, as for `json.dumps`.
    """
    if has_float(value, is_kept):
        return _spelled_out(value, default)
    separators = (", ", ": ") if is_spaced else (",", ":")
    return json.dumps(value, ensure_ascii=False, separators=separators, default=default)


def json_bytes(value: Any, *, is_spaced: bool = False) -> bytes:
    """Return `json_text` in UTF-8. Half of a surrogate pair, as of an emoji that was cut, becomes its escape."""
    return json_text(value, is_spaced=is_spaced).encode(errors="backslashreplace")


def quick_json(value: Any, fallback: Callable[[Any], Any] | None = None) -> bytes:
    """Return the value as JSON for a parser to read, with its floats rounded.

    Pydantic writes what is not JSON, and `fallback` what pydantic cannot.
    """
    import pydantic_core

    try:
        return pydantic_core.to_json(value, fallback=fallback)
    except ValueError:  # Only Python's encoder takes half an emoji.
        return json.dumps(value, default=fallback or pydantic_core.to_jsonable_python).encode()


def _spelled_out(value: Any, default: Callable[[Any], Any] | None) -> str:
    """Write the value piece by piece, since `json.dumps` would round a `KeptFloat`."""
    if isinstance(value, dict):
        fields = (f"{_spelled_key(key)}:{_spelled_out(item, default)}" for key, item in value.items())
        return "{" + ",".join(fields) + "}"
    if isinstance(value, list):
        return "[" + ",".join(_spelled_out(item, default) for item in value) + "]"
    if isinstance(value, KeptFloat):
        return repr(value)
    return json.dumps(value, ensure_ascii=False, default=default)


def _spelled_key(key: Any) -> str:
    if not isinstance(key, str):  # A key is always text, so a number gets quotes.
        key = json.dumps(key)
    return json.dumps(key, ensure_ascii=False)
