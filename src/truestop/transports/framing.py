"""Bytes in, JSON objects out: server-sent events, JSON lines and whole bodies, however the bytes are split.

Servers mislabel their content types and mix these forms (Gemini puts a bare error into an event stream), so each line
is judged by its looks. Lines are split as bytes, because U+2028 and U+0085 are legal inside JSON strings.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from truestop.core.digits import read_float
from truestop.core.errors import MalformedReplyError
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
_LF, _CR = b"\n\r"
_BOM = b"\xef\xbb\xbf"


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
