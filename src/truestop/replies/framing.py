"""Bytes in, JSON objects out: server-sent events, JSON lines and whole bodies, however the bytes are split.

Servers mislabel their content types and mix these forms (Gemini puts a bare error into an event stream), so each line
is judged by its looks. Lines are split as bytes, because U+2028 and U+0085 are legal inside JSON strings.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from truestop.core.errors import MalformedReplyError
from truestop.core.exact_json import read_float
from truestop.core.parts import Json

Value = TypeVar("Value")

MAX_EVENT_BYTES = 32 * 2**20
MAX_REPLY_BYTES = 512 * 2**20
MAX_EVENTS = 2_000_000
MAX_LINES = 8_000_000

_SSE_FIELDS = (b"event:", b":", b"id:", b"retry:")
_ERROR_EVENT = (b"event: error", b"event:error")
_OTHER_SSE_FIELD = re.compile(rb"[\w-]+(:|$)")
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_EVENT_NAME = re.compile(rb"event: [\w.]{1,80}\ndata:")
_EVENT_END = re.compile(rb"\r?\n\r?\n")
_LINE_END = re.compile(rb"\n")
_LONGEST_END = 4
_LF, _CR = b"\n\r"
_BOM = b"\xef\xbb\xbf"


class Frame(NamedTuple):
    """The bytes of one event of a stream, and the objects in them. `data: [DONE]` is None."""

    raw: bytes
    objects: list[Json | None]


def split_events(body: bytes, *, are_lines: bool = False) -> list[bytes]:
    """Return a whole stream split after each server-sent event, or with `are_lines` after each line."""
    splitter = EventSplitter(_LINE_END if are_lines else _EVENT_END)
    events = splitter.feed(body)
    if splitter.rest:
        events.append(bytes(splitter.rest))
    return events


def frames_of(body: bytes, arguments_key: str = "arguments") -> Iterator[Frame]:
    """Yield each event of a whole body with its objects. From the first that cannot be read, the rest is one frame."""
    framer = Framer(arguments_key)
    position = 0
    try:
        for raw in split_events(body):
            objects = list(framer.feed(raw))
            if position + len(raw) == len(body):
                objects += framer.flush()
            yield Frame(raw, objects)
            position += len(raw)
    except MalformedReplyError:
        yield Frame(body[position:], [])


class EventSplitter:
    """Finds where the events of a stream end, for those who pass its bytes on.

    Attributes:
        rest: The bytes of an event that has not ended yet.
    """

    def __init__(self, end: re.Pattern[bytes] = _EVENT_END) -> None:
        self._end = end
        self.rest = bytearray()

    def feed(self, chunk: bytes) -> list[bytes]:
        """Return the bytes of each event that this chunk ends."""
        is_one_event = chunk.find(b"\n\n") == len(chunk) - 2 > 0 and b"\r" not in chunk
        if is_one_event and not self.rest and self._end is _EVENT_END:  # Nearly every chunk is.
            return [chunk]
        search_from = max(len(self.rest) - _LONGEST_END + 1, 0)
        self.rest += chunk
        ends = [0, *(found.end() for found in self._end.finditer(self.rest, search_from))]
        events = [bytes(self.rest[start:end]) for start, end in pairwise(ends)]
        del self.rest[: ends[-1]]
        return events


class Framer:
    """Splits one reply. It yields None for `data: [DONE]`.

    Args:
        arguments_key: The key of a call's arguments. Where it holds an object, every number keeps its digits.
    """

    def __init__(self, arguments_key: str = "arguments") -> None:
        from pydantic_core import from_json

        self._from_json = from_json
        self._arguments_key = f'"{arguments_key}"'.encode()
        self._parsed_arguments = re.compile(re.escape(self._arguments_key) + rb"\s*:\s*[{[]")
        self._partial_line = bytearray()
        self._unparsed = bytearray()  # The lines of a JSON value that spans several.
        self._unparsed_is_event = self._is_sse = self._is_error_event = False
        self._is_between_events, self._opening = False, b"data:"
        self._bytes = self._lines = self.events = 0

    def feed(self, chunk: bytes) -> Iterable[Json | None]:
        self._bytes += len(chunk)
        # Nearly every chunk of a stream is one whole event, named as the one before was.
        rest = chunk.removeprefix(self._opening)
        text = rest.removesuffix(b"\n\n")
        has_both_ends = len(text) < len(rest) < len(chunk)
        if has_both_ends and self._is_between_events:
            is_plain = (
                _LF not in text and _CR not in text and self._bytes <= MAX_REPLY_BYTES and self.events <= MAX_EVENTS
            )
            if is_plain and (value := self._parse(text)) is not None:
                return (value,)
        return self._feed_lines(chunk)

    def _feed_lines(self, chunk: bytes) -> Iterator[Json | None]:
        if self._partial_line or not chunk.endswith(b"\n"):
            chunk = self._whole_lines(chunk)
        lines = chunk.splitlines()
        self._lines += len(lines)
        if self._bytes > MAX_REPLY_BYTES or self._lines > MAX_LINES or self.events > MAX_EVENTS:
            raise MalformedReplyError(
                f"The reply does not end: it passed {MAX_EVENTS:,} events, {MAX_LINES:,} lines or "
                f"{MAX_REPLY_BYTES >> 20} MiB."
            )
        for line in lines:
            if self._unparsed:
                yield from self._continue_value(line)
            elif not line:
                continue
            elif line.startswith(b"data:") and (value := self._parse(line[5:])) is not None:
                self._is_sse = True
                yield {"error": value} | value if self._is_error_event else value
            elif line.startswith(_SSE_FIELDS):
                self._is_sse = True
                self._is_error_event |= line in _ERROR_EVENT
            elif line.startswith(b"{") and (value := self._parse(line)) is not None:
                yield value
            else:
                yield from self._other_line(line)
        self._is_between_events = self._is_sse and not (self._partial_line or self._unparsed or self._is_error_event)
        if named := _EVENT_NAME.match(chunk):
            self._opening = named[0]

    def flush(self) -> Iterator[Json | None]:
        """What the body's last bytes hold. A value that they leave unfinished is dropped, never completed."""
        last, self._partial_line = bytes(self._partial_line), bytearray()
        if last and not any(name.startswith(last) for name in (b"data:", *_SSE_FIELDS)):
            yield from self.feed(last + b"\n")
        if self._unparsed:
            yield from self._finish_value(must_be_whole=False)

    def _whole_lines(self, chunk: bytes) -> bytes:
        head, newline, tail = chunk.rpartition(b"\n")
        lines = b""
        if newline:
            lines, self._partial_line = b"".join([self._partial_line, head, newline]), bytearray()
        _grow(self._partial_line, tail)
        return lines

    def _parse(self, text: bytes) -> Json | None:
        """The usual case: one line that holds one object."""
        try:
            value = self._from_json(text, allow_inf_nan=False)
        except ValueError:
            value = _parse_with_surrogates(text)
        if not isinstance(value, dict):
            return None
        self.events += 1
        if text.rpartition(self._arguments_key)[1]:  # For short bytes, this is faster than `in` or `find`.
            return self._with_every_digit(value, text)
        return value

    def _with_every_digit(self, value: Value, text: bytes) -> Value:
        """Parse the text again if it has arguments as an object, since the fast parser rounds their numbers."""
        if not self._parsed_arguments.search(text):
            return value
        exact: Value = json.loads(text, parse_float=read_float)
        return exact

    def _other_line(self, line: bytes) -> Iterator[Json | None]:
        line = line.removeprefix(_BOM).lstrip()
        is_event = line.startswith(b"data:")
        text = line[5:].strip() if is_event else line
        if text == b"[DONE]":
            yield None
        elif line.startswith(b"error:"):  # As older llama.cpp servers send one.
            yield {"error": self._parse(line[6:]) or line[6:].decode(errors="replace").strip()}
        elif (value := self._parse(text)) is not None:
            yield value
        elif is_event or text.startswith((b"{", b"[")):
            self._unparsed_is_event = is_event
            _grow(self._unparsed, text)
        elif text and not text.startswith(_SSE_FIELDS) and not (self._is_sse and _OTHER_SSE_FIELD.match(text)):
            raise _not_json(text)

    def _continue_value(self, line: bytes) -> Iterator[Json]:
        if not self._unparsed_is_event:
            _grow(self._unparsed, b"\n" + line)
        elif line.startswith(b"data:"):
            _grow(self._unparsed, b"\n" + line[5:])
        elif not line:
            yield from self._finish_value(must_be_whole=True)

    def _finish_value(self, *, must_be_whole: bool) -> Iterator[Json]:
        text = bytes(self._unparsed)
        try:
            value = self._from_json(text, allow_inf_nan=False)
        except ValueError as error:
            value = _parse_with_surrogates(text)
            is_cut = str(error).startswith("EOF") or text in b"[DONE]"
            if value is None and is_cut and not must_be_whole:
                return
        if value:
            value = self._with_every_digit(value, text)
        objects = value if isinstance(value, list) and value else [value]
        if not all(isinstance(item, dict) for item in objects):
            raise _not_json(text)
        self._unparsed.clear()
        self.events += len(objects)
        yield from objects


def _parse_with_surrogates(text: bytes) -> Any:
    """Half an emoji is valid JSON, and some servers stream one, but the fast parser refuses it."""
    try:
        return json.loads(text) if _SURROGATE.search(text) and text.count(b"[") + text.count(b"{") < 200 else None
    except ValueError:
        return None


def _grow(buffer: bytearray, more: bytes) -> None:
    if len(buffer) + len(more) > MAX_EVENT_BYTES:
        raise MalformedReplyError(f"One line or event of the reply passed the limit of {MAX_EVENT_BYTES >> 20} MiB.")
    buffer += more


def _not_json(text: bytes) -> MalformedReplyError:
    return MalformedReplyError(
        f"The reply is not a JSON object, or nests over 200 deep: {text[:8192].decode(errors='replace')!r}"
    )
