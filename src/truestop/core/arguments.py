"""Reading a call's argument text. Sloppy punctuation is repaired; a value is never guessed, closed or dropped."""

import json
import math
import re
from enum import Enum, auto
from typing import Any

from truestop.core.exact_json import KeptFloat, map_floats, read_float
from truestop.core.parts import Json, ToolCall

MAX_DEPTH = 100
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} deep"


class Unusable(Enum):
    """Why a text gives no arguments."""

    UNFINISHED = auto()
    INVALID = auto()


_TOKEN = re.compile(
    r"""
      (?P<string> "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' )
    | (?P<open_string> ["'] )
    | (?P<mark> [][{}:,] )
    | (?P<word> [^][{}:,"'\s]++ )
    """,
    re.VERBOSE | re.DOTALL,
)
_OPENING_FENCE = re.compile(r"`{1,3}[a-zA-Z]*")
_EMPTY_OBJECTS_FIRST = re.compile(r"\A(?:\{\s*\}\s*)+(?=\{)")
_ZERO = re.compile(r"-?[0.]+(?:[eE][-+]?\d{1,3})?")
_CLOSERS = {"{": "}", "[": "]"}
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_REQUOTED = {"\\'": "'", '"': '\\"'}


def read_arguments(text: str) -> Json | Unusable:
    """The object that `text` spells, with plain floats. No text, or `null`, means no arguments."""
    value = read_exact_arguments(text)
    return value if isinstance(value, Unusable) else dict(map_floats(value, float))


def exact_arguments(call: ToolCall) -> Json:
    """A copy of the call's arguments, whose numbers have every digit of the model's text. Raises `ValueError`.

    The text gives only digits, since a call that a person made or edited may have no text, or an older one.
    """
    from pydantic_core import to_jsonable_python

    if call.arguments is None:
        raise ValueError("the arguments are not a whole JSON object")
    arguments = read_json(json.dumps(call.arguments, default=to_jsonable_python))
    return dict(_with_digits(arguments, read_exact_arguments(call.raw_arguments)))


def read_json(text: str, *, strict: bool = True) -> Any:
    """The value that `text` spells, with every digit. Raises `ValueError` where `json.loads` would lose something."""
    try:
        value = json.loads(text, strict=strict, object_pairs_hook=_unique, parse_float=read_float)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_limits(value, MAX_DEPTH)
    return value


def unquoted(text: str) -> Json | list[Any] | None:
    """The list or object that a model sent as a string, or None if the string is not one."""
    value = _read(text)
    return value if isinstance(value, (dict, list)) else None


def read_exact_arguments(text: str) -> Json | Unusable:
    """Return the object that `text` spells, with every digit."""
    if (text := text.strip()) in ("", "null"):
        return {}
    value = _read(_EMPTY_OBJECTS_FIRST.sub("", text))  # Some servers announce a call with `{}`.
    if isinstance(value, str) and value.lstrip().startswith("{"):
        return read_exact_arguments(value)  # Some encode the object twice.
    return value if isinstance(value, (dict, Unusable)) else Unusable.INVALID


def _read(text: str) -> Any:
    try:
        return read_json(text)
    except ValueError:
        return _repair(text.strip())


def _repair(text: str) -> Any:
    if fence := _OPENING_FENCE.match(text):
        text = text[fence.end() :].rstrip("`").strip()
        if not text:
            return Unusable.UNFINISHED
    tokens = _tokens(text)
    if isinstance(tokens, Unusable):
        return tokens
    neighbours = zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
    try:
        return read_json(" ".join(_as_json(*trio) for trio in neighbours), strict=False)
    except ValueError:
        return Unusable.INVALID


def _tokens(text: str) -> list[str] | Unusable:
    tokens: list[str] = []
    awaited: list[str] = []
    after_value = False
    for match in _TOKEN.finditer(text):
        token, is_mark = match[0], match.lastgroup == "mark"
        if after_value and not is_mark:
            # An unescaped quote, most likely. That is a mistake and not a cut, if the object closes at all.
            is_left_open = awaited and awaited[0] not in text[match.start() :]
            return Unusable.UNFINISHED if is_left_open else Unusable.INVALID
        if match.lastgroup == "open_string":
            return Unusable.UNFINISHED
        if token in _CLOSERS:
            awaited.append(_CLOSERS[token])
        elif token in ("}", "]") and (not awaited or awaited.pop() != token):
            return Unusable.INVALID
        after_value = not is_mark or token in ("}", "]")
        tokens.append(token)
    return Unusable.UNFINISHED if awaited else tokens


def _as_json(before: str, token: str, after: str) -> str:
    if token == "," and after in ("}", "]") and before not in ("{", "["):
        return ""
    if token.startswith("'"):
        return '"' + re.sub(r'\\.|"', lambda match: _REQUOTED.get(match[0], match[0]), token[1:-1]) + '"'
    if after == ":" and token.isidentifier():
        return f'"{token}"'
    return _PYTHON_CONSTANTS.get(token, token)


def _unique(pairs: list[tuple[str, Any]]) -> Json:
    value = dict(pairs)
    for key, item in pairs:
        if item is not value[key] and repr(item) != repr(value[key]):  # `==` would take true for 1.
            raise ValueError(f"the key {key!r} has two values")
    return value


def _check_limits(value: Any, depth: int) -> None:
    """Python's parser lets NaN, infinities and any depth through, and reads 1e-400 as 0. Providers do not."""
    if isinstance(value, (dict, list)):
        if not depth:
            raise ValueError(_TOO_DEEP)
        for item in value.values() if isinstance(value, dict) else value:
            _check_limits(item, depth - 1)
    elif isinstance(value, float) and not (math.isfinite(value) and (value or _ZERO.fullmatch(repr(value)))):
        raise ValueError("a number is NaN, infinite or out of range")


def _with_digits(value: Any, written: Any) -> Any:
    if isinstance(value, dict) and isinstance(written, dict):
        return {key: _with_digits(item, written.get(key)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(written, list):
        return [*map(_with_digits, value, written), *value[len(written) :]]
    return written if isinstance(value, float) and isinstance(written, KeptFloat) and value == written else value
