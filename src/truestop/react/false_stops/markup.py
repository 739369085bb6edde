"""Finds where a leaked call ends.

Every format is a row of tags, names and bracketed values, so one reader serves them all. It reads on while a call is
open, and stops at the first thing that could be prose.
"""

import re
from typing import NamedTuple

from truestop.core.lazy_patterns import lazy
from truestop.react.false_stops.sentences import FENCE

# More tags, names and values than any format has in a call. It bounds the search for closers.
_MAX_PIECES = 40

_SPACE = lazy(r"\s*")
_TAG = lazy(r"<(?P<name>/?[\w:]+)?[^<>\n]*(?:>|\s*\Z)|[|｜]DSML[|｜]\w+>|\[(?:TOOL_\w+|END_TOOL_\w+|ARGS)\]")
_CLOSING_TAG = lazy(r"</|\[END|<tool_call\||<\|call\||.*(?:[_▁]end|end_|eo[mt])")
_VALUE_TAG = lazy(r"<(?:[\w:]*parameter|arg_value|[|｜\s]+DSML[|｜\s]+parameter)")
_FENCE = lazy(r"```.*?(?:```|\Z)", re.DOTALL)
_NAME = lazy(r"(?:\w+ ?)?to=[\w.]+(?: ?json)?|Action:.*\s*Action Input:|[\w.:-]+(?=[(\[<\r\n]| ?\{|\Z)")
_REST_OF_LINE = lazy(r"[^\r\n]*")
_BRACKET_OR_STRING = lazy(r""""(?:[^"\\]|\\.)*+(?:"|\\?\Z)|(?<!\w)'(?:[^'\\\n]|\\.)*+'|[(\[{}\])]|\n\r?\n""", re.DOTALL)


class _Piece(NamedTuple):
    """Where a tag, name or value ends, and whether the call needs more after it."""

    end: int
    needs_more: bool


def end_of_call(text: str, start: int) -> int:
    """Return where the call that begins at `start` ends. A call that was cut ends with the text."""
    piece = _Piece(start, needs_more=True)
    for _ in range(_MAX_PIECES):
        position = _end_of(_SPACE, text, piece.end)
        if position == len(text):
            break
        if not piece.needs_more and not _is_closing_tag_at(text, position):
            break
        following = _piece_at(text, position)
        if following.end == position:
            break
        piece = following
    return piece.end


def _is_closing_tag_at(text: str, start: int) -> bool:
    if not text.startswith("<", start):
        return False
    tag = text[start : _end_of(_TAG, text, start)]
    return bool(_CLOSING_TAG.match(tag))


def _piece_at(text: str, start: int) -> _Piece:
    tag = _TAG.match(text, start)
    if tag:
        return _tagged_piece(text, tag)
    if text[start] in "([{":
        return _Piece(_end_of_brackets(text, start), needs_more=False)
    if text.startswith(FENCE, start):
        return _Piece(_end_of(_FENCE, text, start), needs_more=False)
    end = _end_of(_NAME, text, start)
    has_brackets_next = text[end : end + 8].lstrip().startswith(("{", "["))
    if text.endswith("Input:", start, end) and not has_brackets_next:  # A ReAct prompt's input may be plain words.
        return _Piece(_end_of(_REST_OF_LINE, text, end), needs_more=False)
    return _Piece(end, needs_more=True)


def _tagged_piece(text: str, tag: re.Match[str]) -> _Piece:
    """Return the piece that a tag begins: its whole element if that is closed, or else the tag alone."""
    if _CLOSING_TAG.match(tag[0]) or tag[0].endswith("/>"):
        return _Piece(tag.end(), needs_more=False)
    end = _end_of_element(text, tag)
    if end is not None:
        return _Piece(end, needs_more=False)
    if _VALUE_TAG.match(tag[0]):  # A value that is never closed was cut.
        return _Piece(len(text), needs_more=False)
    return _Piece(tag.end(), needs_more=True)


def _end_of_element(text: str, tag: re.Match[str]) -> int | None:
    """Return the end of the tag's closer, unless the same tag opens again first."""
    if tag["name"]:
        name = tag["name"]
    elif "DSML" in tag[0]:
        name = tag[0][1:].partition(" name=")[0].rstrip(">")
    else:
        return None
    limit = text.find(f"<{name}", tag.end())
    if limit < 0:
        limit = len(text)
    closer = f"</{name}>"
    place = text.find(closer, tag.end(), limit)
    if place < 0:
        return None
    return place + len(closer)


def _end_of_brackets(text: str, start: int) -> int:
    """Return the end of a bracketed value. Brackets that are never closed end with their paragraph."""
    depth = 0
    for found in _BRACKET_OR_STRING.finditer(text, start):
        token = found[0]
        if token.startswith("\n"):
            return found.start()
        if token in "([{":
            depth += 1
        elif token in ")]}":
            depth -= 1
        if depth == 0:
            return found.end()
    return len(text)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Return the end of what the pattern matches at `start`, or `start` if it does not match."""
    found = pattern.match(text, start)
    return found.end() if found else start
