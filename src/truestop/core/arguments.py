"""Reads a call's argument text. Sloppy punctuation is repaired, but a value is never guessed, closed or dropped."""

import json
import re
from enum import Enum, auto
from typing import Any

from truestop.core.exact_json import KeptFloat, has_float, is_kept, map_floats, quick_json
from truestop.core.lazy_patterns import lazy
from truestop.core.parts import Json, ToolCall
from truestop.core.strict_json import LONG_TEXT, floats_hold_every_number, read_json, read_plain_json

_TOKEN = lazy(
    r"""
      (?P<string> "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' )
    | (?P<open_string> ["'] )
    | (?P<mark> [][{}:,] )
    | (?P<word> [^][{}:,"'\s]++ )
    """,
    re.VERBOSE | re.DOTALL,
)
_OPENING_FENCE = lazy(r"`{1,3}[a-zA-Z]*")
_EMPTY_OBJECTS_FIRST = lazy(r"(?:\{\s*\}\s*)+(?=\{)")
_ESCAPE_OR_QUOTE = lazy(r'\\.|"')

_CLOSER_OF = {"{": "}", "[": "]"}
_CLOSERS = ("}", "]")
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_REQUOTED = {"\\'": "'", '"': '\\"'}


class Unusable(Enum):
    """Why a text gives no arguments."""

    UNFINISHED = auto()
    """It stops before its end, as a cut one does."""
    INVALID = auto()
    """It is whole, but it does not spell exactly one object."""


def read_arguments(text: str) -> Json | Unusable:
    """Return the object that `text` spells, with plain floats. No text, or `null`, means no arguments."""
    if len(text) >= LONG_TEXT:
        plain = read_plain_json(text)
        if isinstance(plain, dict):
            return plain
    arguments = read_exact_arguments(text)
    if isinstance(arguments, Unusable) or not has_float(arguments, is_kept):
        return arguments
    return dict(map_floats(arguments, float))


def read_exact_arguments(text: str) -> Json | Unusable:
    """Return the object that `text` spells, with every digit of its numbers."""
    text = text.strip()
    if text in ("", "null"):
        return {}
    announced = _EMPTY_OBJECTS_FIRST.match(text)  # Some servers announce a call with `{}`.
    if announced:
        text = text[announced.end() :]
    value = _read_sloppy_json(text)
    if isinstance(value, str) and value.lstrip().startswith("{"):  # Some encode the object twice.
        return read_exact_arguments(value)
    if isinstance(value, (dict, Unusable)):
        return value
    return Unusable.INVALID


def exact_arguments(call: ToolCall) -> Json:
    """Return a copy of the call's arguments, whose numbers have every digit of the model's text.

    The text gives only digits, since a call that a person made or edited may have no text, or an older one.

    Raises:
        ValueError: The call has no arguments, or they hold what JSON cannot.
    """
    import pydantic_core

    if call.arguments is None:
        raise ValueError("the arguments are not a whole JSON object")
    written = read_exact_arguments(call.raw_arguments)
    if isinstance(written, dict) and quick_json(written) == quick_json(call.arguments):  # `==` would take true for 1.
        return written
    arguments = read_json(json.dumps(call.arguments, default=pydantic_core.to_jsonable_python))
    return dict(_with_digits(arguments, written))


def long_plain_arguments(call: ToolCall) -> str | None:
    """Return the call's arguments as JSON, if they are long and `exact_arguments` would give them the same values."""
    written = call.raw_arguments
    is_a_long_object = call.arguments is not None and len(written) >= LONG_TEXT and written.lstrip().startswith("{")
    if is_a_long_object and floats_hold_every_number(written):
        return quick_json(call.arguments).decode()
    return None


def unquoted(value: Any) -> Any:
    """Return the list or object that a model sent as a string. Any other value comes back as it is."""
    if not isinstance(value, str):
        return value
    inside = _read_sloppy_json(value)
    if isinstance(inside, (dict, list)):
        return inside
    return value


def _with_digits(value: Any, written: Any) -> Any:
    """Return the value, with each float as it is in `written` wherever the two agree."""
    if isinstance(value, dict) and isinstance(written, dict):
        return {key: _with_digits(item, written.get(key)) for key, item in value.items()}
    if isinstance(value, list) and isinstance(written, list):
        added = value[len(written) :]
        return [*map(_with_digits, value, written), *added]
    if isinstance(value, float) and isinstance(written, KeptFloat) and value == written:
        return written
    return value


def _read_sloppy_json(text: str) -> Any:
    """Return the value that `text` spells, after repairs if it needs them, or why it is `Unusable`."""
    try:
        return read_json(text)
    except ValueError:
        return _read_repaired(text.strip())


def _read_repaired(text: str) -> Any:
    fence = _OPENING_FENCE.match(text)
    if fence:
        text = text[fence.end() :].rstrip("`").strip()
        if not text:
            return Unusable.UNFINISHED
    tokens = _tokens(text)
    if isinstance(tokens, Unusable):
        return tokens
    before_each = ["", *tokens]
    after_each = [*tokens[1:], ""]
    repaired = " ".join(map(_repaired_token, before_each, tokens, after_each))
    try:
        return read_json(repaired, strict=False)
    except ValueError:
        return Unusable.INVALID


def _tokens(text: str) -> list[str] | Unusable:
    """Return the text's strings, words and marks, if each string and each bracket in it closes."""
    tokens: list[str] = []
    awaited_closers: list[str] = []
    follows_a_value = False
    for match in _TOKEN.finditer(text):
        token = match[0]
        is_a_mark = match.lastgroup == "mark"
        if follows_a_value and not is_a_mark:
            # An unescaped quote, most likely. That is a mistake and not a cut, if the object closes at all.
            if awaited_closers and awaited_closers[0] not in text[match.start() :]:
                return Unusable.UNFINISHED
            return Unusable.INVALID
        if match.lastgroup == "open_string":
            return Unusable.UNFINISHED
        if token in _CLOSER_OF:
            awaited_closers.append(_CLOSER_OF[token])
        elif token in _CLOSERS:
            if not awaited_closers or awaited_closers[-1] != token:
                return Unusable.INVALID
            awaited_closers.pop()
        follows_a_value = not is_a_mark or token in _CLOSERS
        tokens.append(token)
    if awaited_closers:
        return Unusable.UNFINISHED
    return tokens


def _repaired_token(before: str, token: str, after: str) -> str:
    """Return the token as JSON spells it, given its neighbours."""
    is_a_trailing_comma = token == "," and after in _CLOSERS and before not in ("{", "[")
    if is_a_trailing_comma:
        return ""
    if token.startswith("'"):
        return _double_quoted(token)
    is_a_bare_key = after == ":" and token.isidentifier()
    if is_a_bare_key:
        return f'"{token}"'
    return _PYTHON_CONSTANTS.get(token, token)


def _double_quoted(single_quoted: str) -> str:
    inside = _ESCAPE_OR_QUOTE.sub(lambda found: _REQUOTED.get(found[0], found[0]), single_quoted[1:-1])
    return f'"{inside}"'
