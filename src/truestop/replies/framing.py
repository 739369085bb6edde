"""Bytes in, JSON objects out: server-sent events, JSON lines and whole bodies, however the bytes are split.

Servers mislabel their content types and mix these forms (Gemini puts a bare error into an event stream), so each line
is judged by its looks. Lines are split as bytes, because U+2028 and U+0085 are legal inside JSON strings.

`Framer` gives a reply's objects. `EventSplitter` and `split_events` give the bytes of its events, and `frames_of` both.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from truestop.core.errors import MalformedReplyError
from truestop.core.exact_json import read_float
from truestop.core.parts import Json

Value = TypeVar("Value")

MAX_EVENT_BYTES = 32 * 2**20
MAX_REPLY_BYTES = 512 * 2**20
MAX_EVENTS = 2_000_000
MAX_LINES = 8_000_000
_MAX_DEPTH = 200  # The fast parser's own limit.

_SSE_FIELDS = (b"event:", b":", b"id:", b"retry:")  # Other than `data:`.
_UNKNOWN_SSE_FIELD = re.compile(rb"[\w-]+(:|$)")
_ERROR_EVENT = (b"event: error", b"event:error")
_KEEP_ALIVES = (b"null", b"ping", b"keep-alive", b"keepalive")  # As all the data of an event.
_OPENING = re.compile(rb"(event: [\w.]{1,80}\r?\n)?data:|(?={)")  # What stands before an event's one object.
_EVENT_END = re.compile(rb"\n\r?\n")
_LINE_END = re.compile(rb"\n")
_LONGEST_END = len(b"\n\r\n")
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_BOM = b"\xef\xbb\xbf"
_LF = ord("\n")
_CR = ord("\r")


class Framing(Protocol):
    """What a reader needs of a `Framer`."""

    @property
    def events(self) -> int: ...

    def feed(self, chunk: bytes) -> Iterable[Json | None]: ...

    def flush(self) -> Iterable[Json | None]: ...


class Framer:
    """Turns the chunks of one reply into JSON objects, with None for `data: [DONE]`.

    Args:
        arguments_key: The key of a call's arguments. Where it holds an object, every number keeps its digits.

    Attributes:
        events: How many objects it has read.
    """

    def __init__(self, arguments_key: str = "arguments") -> None:
        from pydantic_core import from_json

        self._from_json = from_json
        self._arguments_key = f'"{arguments_key}"'.encode()
        self._parsed_arguments = _parsed_value_of(self._arguments_key)

        self.events = 0
        self._bytes = 0
        self._lines = 0

        self._partial_line = bytearray()
        self._partial_value = bytearray()  # The lines so far of a JSON value that spans several.
        self._partial_value_is_sse = False
        self._is_sse = False
        self._saw_error_event = False
        # What stood around the latest event's object. There is no opening while the next line may not begin an event.
        self._usual_opening: bytes | None = None
        self._usual_ending = b""
        self._usual_wrapping = 0  # The length of both.

    @property
    def is_inside_a_value(self) -> bool:
        """Whether it has the start of something that later bytes must complete."""
        return bool(self._partial_line or self._partial_value or self._saw_error_event)

    def feed(self, chunk: bytes) -> Iterable[Json | None]:
        """Return the objects that this chunk completes. Read them all before feeding the next chunk."""
        self._bytes += len(chunk)
        # Nearly every chunk of a stream is one whole event, wrapped as the one before was. That needs no splitting.
        if self._usual_opening is not None and self._bytes <= MAX_REPLY_BYTES and self.events <= MAX_EVENTS:
            text = chunk.removeprefix(self._usual_opening).removesuffix(self._usual_ending)
            is_wrapped = len(chunk) - len(text) == self._usual_wrapping
            if is_wrapped and _LF not in text and _CR not in text:
                value = self._parse_object(text)
                if value is not None:
                    return (value,)
        return self._feed_lines(chunk)

    def flush(self) -> Iterator[Json | None]:
        """Yield what the body's last bytes hold. A value that they leave unfinished is dropped, never completed."""
        last_line = bytes(self._partial_line)
        self._partial_line.clear()
        if last_line and not _is_start_of_field_name(last_line):
            yield from self.feed(last_line + b"\n")
        if self._partial_value:
            yield from self._finish_value(must_be_whole=False)

    def _feed_lines(self, chunk: bytes) -> Iterator[Json | None]:
        self._usual_opening = None
        began_between_values = not self.is_inside_a_value
        if self._partial_line or not chunk.endswith(b"\n"):
            chunk = self._whole_lines(chunk)
        lines = chunk.splitlines()
        self._lines += len(lines)
        if self._bytes > MAX_REPLY_BYTES or self._lines > MAX_LINES or self.events > MAX_EVENTS:
            raise _endless_reply()

        # The usual lines are read in this loop, since a call for each would slow every stream.
        unread = iter(lines)
        for line in unread:
            if self._partial_value and self._partial_value_is_sse:
                yield from self._continue_event(line)
            elif self._partial_value:  # Such a value ends only with the body.
                _grow(self._partial_value, b"\n".join([b"", line, *unread]))
            elif not line:
                continue
            elif line.startswith(b"data:"):
                value = self._parse_object(line.removeprefix(b"data:"))
                if value is None:
                    yield from self._read_unusual_line(line)
                    continue
                self._is_sse = True
                if self._saw_error_event:
                    value = {"error": value} | value
                yield value
            elif line.startswith(_SSE_FIELDS):
                self._is_sse = True
                if line in _ERROR_EVENT:
                    self._saw_error_event = True
            elif line.startswith(b"{"):
                value = self._parse_object(line)
                if value is None:
                    yield from self._read_unusual_line(line)
                    continue
                yield value
            else:
                yield from self._read_unusual_line(line)

        if began_between_values and not self.is_inside_a_value:
            self._note_the_wrapping(chunk)

    def _note_the_wrapping(self, lines: bytes) -> None:
        """Expect the next chunk to open and end as these lines do."""
        opening = _OPENING.match(lines)
        if opening and (self._is_sse or not opening[0]):
            self._usual_opening = opening[0]
            self._usual_ending = lines[len(lines.rstrip(b"\r\n")) :]
            self._usual_wrapping = len(self._usual_opening) + len(self._usual_ending)

    def _whole_lines(self, chunk: bytes) -> bytes:
        """Return the lines that this chunk completes, and keep what follows them for the next."""
        head, newline, tail = chunk.rpartition(b"\n")
        lines = b""
        if newline:
            lines = b"".join([self._partial_line, head, newline])
            self._partial_line.clear()
        _grow(self._partial_line, tail)
        return lines

    def _read_unusual_line(self, line: bytes) -> Iterator[Json | None]:
        """Yield what a line holds that is not plainly one object. Raise if it is neither JSON nor part of a stream."""
        line = line.removeprefix(_BOM).lstrip()
        is_data = line.startswith(b"data:")
        text = line
        if is_data:
            text = line.removeprefix(b"data:").strip()
        if text == b"[DONE]":
            yield None
            return
        is_in_a_stream = is_data or self.events > 0
        if is_in_a_stream and (text.lower() in _KEEP_ALIVES or text.startswith(b":")):
            return
        if line.startswith(b"error:"):  # As older llama.cpp servers send one.
            error = line.removeprefix(b"error:")
            yield {"error": self._parse_object(error) or error.decode(errors="replace").strip()}
            return
        value = self._parse_object(text)
        if value is not None:
            yield value
        elif is_data or text.startswith((b"{", b"[")):
            self._partial_value_is_sse = is_data
            _grow(self._partial_value, text)
        elif not self._can_skip(text):
            raise _not_json(text)

    def _can_skip(self, line: bytes) -> bool:
        if not line or line.startswith(_SSE_FIELDS):
            return True
        return self._is_sse and bool(_UNKNOWN_SSE_FIELD.match(line))

    def _continue_event(self, line: bytes) -> Iterator[Json]:
        """Add a line to an event's partial value, which ends at a blank line."""
        if line.startswith(b"data:"):
            _grow(self._partial_value, b"\n" + line.removeprefix(b"data:"))
        elif not line:
            yield from self._finish_value(must_be_whole=True)

    def _finish_value(self, *, must_be_whole: bool) -> Iterator[Json]:
        """Yield the partial value's object, or each object if it is a list."""
        text = bytes(self._partial_value)
        try:
            value = self._from_json(text, allow_inf_nan=False)
        except ValueError as error:
            value = _parse_with_surrogates(text)
            is_cut = str(error).startswith("EOF") or text in b"[DONE]"
            if value is None and is_cut and not must_be_whole:
                return
        if value:
            value = self._with_every_digit(value, text)
        objects = [value]
        if isinstance(value, list) and value:
            objects = value
        if not all(isinstance(item, dict) for item in objects):
            raise _not_json(text)
        self._partial_value.clear()
        self.events += len(objects)
        yield from objects

    def _parse_object(self, text: bytes) -> Json | None:
        """Return the object that the text spells, and count it. Return None if the text is anything else."""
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


class EventSplitter:
    """Finds where the events of a stream end, for those who pass its bytes on.

    Args:
        are_lines: Each line is an event, as in JSON lines.

    Attributes:
        rest: The bytes of an event that has not ended yet.
    """

    def __init__(self, *, are_lines: bool = False) -> None:
        self._end = _LINE_END if are_lines else _EVENT_END
        self.rest = bytearray()

    def feed(self, chunk: bytes) -> list[bytes]:
        """Return the bytes of each event that this chunk ends."""
        if not self.rest:
            first_end = self._end.search(chunk)
            if first_end and first_end.end() == len(chunk):  # Nearly every chunk is one whole event.
                return [chunk]
        search_from = max(len(self.rest) - _LONGEST_END + 1, 0)  # An end may have begun in the chunk before.
        self.rest += chunk
        events = []
        start = 0
        for found in self._end.finditer(self.rest, search_from):
            events.append(bytes(self.rest[start : found.end()]))
            start = found.end()
        del self.rest[:start]
        return events


def split_events(body: bytes, *, are_lines: bool = False) -> list[bytes]:
    """Return a whole stream split after each server-sent event, or with `are_lines` after each line."""
    splitter = EventSplitter(are_lines=are_lines)
    events = splitter.feed(body)
    if splitter.rest:
        events.append(bytes(splitter.rest))
    return events


class Frame(NamedTuple):
    """The bytes of one event of a stream, and the objects in them. `data: [DONE]` is None."""

    raw: bytes
    objects: list[Json | None]


def frames_of(body: bytes, arguments_key: str = "arguments") -> Iterator[Frame]:
    """Yield each event of a whole body with its objects. From the first that cannot be read, the rest is one frame."""
    framer = Framer(arguments_key)
    position = 0
    try:
        for raw in split_events(body):
            objects = list(framer.feed(raw))
            is_last = position + len(raw) == len(body)
            if is_last:
                objects += framer.flush()
            yield Frame(raw, objects)
            position += len(raw)
    except MalformedReplyError:
        yield Frame(body[position:], [])


def _is_start_of_field_name(line: bytes) -> bool:
    """Return True for a line such as `dat`, which is what a stream leaves when it is cut there."""
    return any(name.startswith(line) for name in (b"data:", *_SSE_FIELDS))


def _parse_with_surrogates(text: bytes) -> Any:
    """Return the value of a text with half an emoji in it, or None.

    That is valid JSON, and some servers stream it, but the fast parser rejects it.
    """
    if not _SURROGATE.search(text):
        return None
    may_nest_too_deep = text.count(b"[") + text.count(b"{") >= _MAX_DEPTH
    if may_nest_too_deep:
        return None
    try:
        return json.loads(text)
    except ValueError:
        return None


def _grow(buffer: bytearray, more: bytes) -> None:
    if len(buffer) + len(more) > MAX_EVENT_BYTES:
        raise MalformedReplyError(f"One line or event of the reply passed the limit of {MAX_EVENT_BYTES >> 20} MiB.")
    buffer += more


def _endless_reply() -> MalformedReplyError:
    return MalformedReplyError(
        f"The reply does not end: it passed {MAX_EVENTS:,} events, {MAX_LINES:,} lines or {MAX_REPLY_BYTES >> 20} MiB."
    )


def _not_json(text: bytes) -> MalformedReplyError:
    start = text[:8192].decode(errors="replace")
    return MalformedReplyError(f"The reply is not a JSON object, or nests over {_MAX_DEPTH} deep: {start!r}")


@cache
def _parsed_value_of(key: bytes) -> re.Pattern[bytes]:
    """Return the pattern of the key with an object or an array for its value."""
    return re.compile(re.escape(key) + rb"\s*:\s*[{[]")
