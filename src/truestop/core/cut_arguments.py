"""Finding one's way in argument text that a limit has cut. Nothing that is read here is ever given to a tool.

Only plain JSON is followed, and only as far as it is sure. All of this is linear.
"""

import json
import re
from collections.abc import Iterator

from truestop.core.arguments import read_arguments
from truestop.core.lazy_patterns import lazy
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json

_OPENING = lazy(r"\s*+(?:\{\s*+\}\s*+)*+\{\s*+")  # Some servers announce a call with `{}`.
_KEY = lazy(r'("(?:[^"\\]++|\\.)*+")\s*+:\s*+')
_COMMA = lazy(r"\s*+,\s*+")
_BEGUN_ESCAPE = lazy(r"\\(?:u[0-9a-fA-F]{0,3})?\Z")
_ESCAPE = lazy(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.")
_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True, slots=True)
class Argument:
    """One top-level argument, and where it stands in the text.

    Attributes:
        value: For a string that is not whole, the characters that are.
        start: Where its key begins.
        value_start: Where its value begins.
        end: Where its value ends, or as much of it as can be read.
    """

    key: str
    value: object
    is_whole: bool
    start: int
    value_start: int
    end: int


@dataclass(frozen=True, slots=True)
class OpenString:
    """Argument text that stops inside a top-level string, between two characters.

    Attributes:
        key: The string's.
        arguments: What the text would spell if it were closed there.
    """

    text: str
    key: str
    arguments: Json

    @property
    def value(self) -> str:
        value: str = self.arguments[self.key]
        return value


def arguments_in(text: str) -> Iterator[Argument]:
    """Yield the text's top-level arguments. Only the last may be less than whole, and only if it is a string."""
    mark = _OPENING.match(text)
    while mark:
        argument = _argument_at(text, mark.end())
        if argument is None:
            return
        yield argument
        mark = _COMMA.match(text, argument.end)


def opened_at(text: str, string: Argument, length: int) -> OpenString | None:
    """Return the text up to this many characters of one of its strings, or None if that much cannot be read."""
    kept = text[: position_in(text, string, length)]
    arguments = read_arguments(kept + '"}')
    if not isinstance(arguments, dict):
        return None
    return OpenString(kept, string.key, arguments)


def without_doubtful_end(text: str) -> str:
    """Return the text without what a model should write again when it goes on from the very next token.

    That is white space, which a server's parser may drop, and half a character. Of whole JSON it is all after the last
    word, since it may be the server that closed it.
    """
    if isinstance(read_arguments(text), dict):
        return re.sub(r"(?<=\w)\W*+\Z|\A\W*+\Z", "", text)
    return text.rstrip().rstrip("\ufffd")


def last_string(text: str) -> OpenString | None:
    """Return the text up to the last word of its last top-level string that has one."""
    for argument in reversed(list(arguments_in(text))):
        if isinstance(argument.value, str) and argument.value.strip():
            return opened_at(text, argument, len(argument.value.rstrip()))
    return None


def position_in(text: str, string: Argument, length: int) -> int:
    """Return where in the text the string's first `length` characters end. An escape is one character."""
    if not string.is_whole and length == len(str(string.value)):
        return string.end
    position = string.value_start + 1 + length
    for escape in _ESCAPE.finditer(text, string.value_start, string.end):
        if escape.start() >= position:
            break
        position += len(escape[0]) - 1
    return position


def _argument_at(text: str, start: int) -> Argument | None:
    key = _KEY.match(text, start)
    if key is None:
        return None
    try:
        name = _DECODER.decode(key[1])
    except ValueError:
        return None
    try:
        value, end = _DECODER.raw_decode(text, key.end())
    except (ValueError, RecursionError):
        return _cut_string(text, name, start, key.end())
    if isinstance(value, (int, float)) and text[end : end + 2] in ("", ".", "e", "E"):
        return None  # More digits may follow.
    return Argument(name, value, True, start, key.end(), end)


def _cut_string(text: str, key: str, start: int, value_start: int) -> Argument | None:
    """Return the string that begins here, if it runs to the end of the text."""
    if not text.startswith('"', value_start):
        return None
    end = _end_of_whole_characters(text)
    try:
        value = _DECODER.decode(text[value_start:end] + '"')
    except ValueError:
        return None
    return Argument(key, value, False, start, value_start, end)


def _end_of_whole_characters(text: str) -> int:
    """Return the text's length, less any escape that it ends inside."""
    escape = _BEGUN_ESCAPE.search(text, max(len(text) - len(r"\u000"), 0))
    if escape is None:
        return len(text)
    before = text[: escape.start()]
    is_itself_escaped = (len(before) - len(before.rstrip("\\"))) % 2
    return len(text) if is_itself_escaped else escape.start()
