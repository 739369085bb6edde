"""Reading a call's argument text. Sloppy punctuation is repaired; a value is never guessed, closed or dropped."""

import json
import math
import re
from enum import Enum, auto
from typing import Any

from truestop.core.parts import Json

MAX_DEPTH = 100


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
_CLOSERS = {"{": "}", "[": "]"}
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}
_REQUOTED = {"\\'": "'", '"': '\\"'}


def read_arguments(text: str) -> Json | Unusable:
    """The object that `text` spells. No text, or `null`, means no arguments."""
    if text.strip() in ("", "null"):
        return {}
    try:
        value = json.loads(text, object_pairs_hook=_unique)
    except (ValueError, RecursionError):
        value = _repair(text.strip())
    if isinstance(value, str) and value.lstrip().startswith("{"):
        return read_arguments(value)  # Some servers encode the object twice.
    if isinstance(value, Unusable):
        return value
    return value if isinstance(value, dict) and _can_be_sent_back(value, MAX_DEPTH) else Unusable.INVALID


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
        return json.loads(" ".join(_as_json(*trio) for trio in neighbours), strict=False, object_pairs_hook=_unique)
    except (ValueError, RecursionError):
        return Unusable.INVALID


def _tokens(text: str) -> list[str] | Unusable:
    tokens: list[str] = []
    awaited: list[str] = []
    after_value = False
    for match in _TOKEN.finditer(text):
        token, is_mark = match[0], match.lastgroup == "mark"
        if after_value and not is_mark:
            return Unusable.INVALID  # An unescaped quote, most likely. That is a mistake, not a cut.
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
    if token == "," and after in ("}", "]") and before not in ("{", "[", ","):
        return ""
    if token.startswith("'"):
        return '"' + re.sub(r'\\.|"', lambda match: _REQUOTED.get(match[0], match[0]), token[1:-1]) + '"'
    if after == ":" and token.isidentifier():
        return f'"{token}"'
    return _PYTHON_CONSTANTS.get(token, token)


def _unique(pairs: list[tuple[str, Any]]) -> Json:
    value = dict(pairs)
    if len(value) < len(pairs) and any(value[key] != item for key, item in pairs):
        raise ValueError("a repeated key would lose a value")
    return value


def _can_be_sent_back(value: Any, depth: int) -> bool:
    """Python's parser lets NaN, infinities and any depth through. Providers do not."""
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_can_be_sent_back(item, depth - 1) for item in items)
    return not isinstance(value, float) or math.isfinite(value)
