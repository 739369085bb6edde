"""Reads the JSON that a model wrote, and refuses what Python's parser would lose or providers would not take back.

That is a key with two values, a number that is NaN or out of a float's range, and very deep nesting.
"""

import json
import math
from functools import cache
from typing import Any, NoReturn

from truestop.core.exact_json import read_float
from truestop.core.lazy_patterns import lazy
from truestop.core.parts import Json

_MAX_DEPTH = 100
_TOO_DEEP = f"it is nested more than {_MAX_DEPTH} deep"
_ZERO = lazy(r"-?[0.]+(?:[eE][-+]?\d{1,3})?")

LONG_TEXT = 1000
"""The length from which it pays to look for a quicker way to read a text."""

# A text's outline has only visible ASCII and no signs, and each digit and point in it is a 0.
_OUTLINE = bytes.maketrans(b"123456789.E", b"0000000000e")
_NOT_IN_THE_OUTLINE = bytes([*range(33), *range(128, 256), *b"+-"])
_MANY_DIGITS = b"0" * 16
_EXPONENT = b"0e0"
_LONG_OR_SCALED_NUMBER = lazy(rb"[:,\[](?:0{16}|0+e0)")


def read_json(text: str, *, strict: bool = True) -> Any:
    """Return the value that `text` spells, with every digit. Unless `strict`, a string may hold raw line breaks.

    Raises:
        ValueError: The text is not JSON, or `json.loads` would lose something, such as one of a key's two values.
    """
    try:
        value = _decoder(strict).decode(text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    if len(text) > 2 * _MAX_DEPTH:  # A shorter one has too few brackets.
        _count_keys(value)
    return value


def read_plain_json(text: str) -> Any:
    """Return what `read_json` would, in a third of the time, or None if a look at the text leaves any doubt of that.

    Its floats are all plain. They have the value that was written, though 1.50 prints as 1.5.
    """
    import pydantic_core

    outline = _outline(text)
    if _shows_a_doubtful_number(outline):
        return None
    try:
        value = pydantic_core.from_json(text.encode(), allow_inf_nan=False, cache_strings="keys")
        may_repeat_a_key = outline.count(b'":') > _count_keys(value)
    except ValueError:
        return None
    return None if may_repeat_a_key else value


def floats_hold_every_number(text: str) -> bool:
    """Return True if it is certain that each number in the JSON text has the same value as a float."""
    return not _shows_a_doubtful_number(_outline(text))


def _outline(text: str) -> bytes:
    return b"," + text.encode(errors="ignore").translate(_OUTLINE, _NOT_IN_THE_OUTLINE)


def _shows_a_doubtful_number(outline: bytes) -> bool:
    is_worth_a_search = _MANY_DIGITS in outline or _EXPONENT in outline
    return is_worth_a_search and bool(_LONG_OR_SCALED_NUMBER.search(outline))


@cache
def _decoder(strict: bool) -> json.JSONDecoder:
    return json.JSONDecoder(strict=strict, object_pairs_hook=_object_of, parse_float=_in_range, parse_constant=_refuse)


def _object_of(pairs: list[tuple[str, Any]]) -> Json:
    """Return the pairs as a dict, or raise `ValueError` if a key has two different values."""
    kept = dict(pairs)
    if len(kept) == len(pairs):
        return kept
    for key, item in pairs:
        if item is not kept[key] and repr(item) != repr(kept[key]):  # `==` would take true for 1.
            raise ValueError(f"the key {key!r} has two values")
    return kept


def _count_keys(value: Any) -> int:
    """Return how many keys there are anywhere in the value, or raise `ValueError` if it is nested too deep."""
    count = 0
    level = [value]
    for _ in range(_MAX_DEPTH):
        inside: list[Any] = []
        for item in level:
            kind = type(item)
            if kind is dict:
                count += len(item)
                inside += item.values()
            elif kind is list:
                inside += item
        if not inside:
            return count
        level = inside
    if any(isinstance(item, (dict, list)) for item in level):
        raise ValueError(_TOO_DEEP)
    return count


def _in_range(text: str) -> float:
    """Return the number with every digit, or raise `ValueError` if no float is near it."""
    number = read_float(text)
    if not (0 < abs(number) < math.inf or _ZERO.fullmatch(text)):  # Python also reads 1e-400 as 0.
        _refuse(text)
    return number


def _refuse(_number: str) -> NoReturn:
    raise ValueError("a number is NaN, infinite or out of range")
