"""Parsing a reply once for the holder, which sees each chunk first, and for the reader, which sees it next."""

from collections.abc import Iterable, Iterator

from truestop.core.errors import MalformedReplyError
from truestop.core.parts import Json
from truestop.replies.framing import EventSplitter, Framer


class ReadAhead:
    """Splits a reply for the holder, and is then its reader's framer. They share the objects, so neither changes any.

    Attributes:
        rest: The bytes of an event that has not ended yet.
        error: Why nothing more can be read. The reader meets it after the objects that came before.
    """

    def __init__(self, arguments_key: str, *, are_lines: bool) -> None:
        self._framer = Framer(arguments_key)
        self._splitter = EventSplitter(are_lines=are_lines)
        self._in_the_event: list[Json | None] = []
        self._in_the_chunk: list[Json | None] = []
        self._has_ended = False
        self.rest = self._splitter.rest
        self.error: Exception | None = None

    # For the holder.

    @property
    def is_inside_a_value(self) -> bool:
        return self._framer.is_inside_a_value

    def split(self, chunk: bytes) -> Iterator[tuple[bytes, list[Json | None]]]:
        """Yield the bytes and the objects of each event that this chunk ends."""
        self._in_the_chunk = []
        read_before = len(self.rest)
        for event in self._splitter.feed(chunk):
            self._read(event[read_before:])
            yield event, self._in_the_event
            self._in_the_event = []
            read_before = 0
        if self.rest:  # The reader goes by lines, since some servers never end an event.
            self._read(bytes(self.rest[read_before:]))

    def objects_in_the_rest(self) -> list[Json | None]:
        """Return the objects of the event that the body has left without an end."""
        if not self._has_ended:
            self._has_ended = True
            self._in_the_chunk = []
            self._read(None)
        return self._in_the_event

    def _read(self, piece: bytes | None) -> None:
        """Note the objects that this piece completes. None stands for the body's end."""
        if self.error:
            return
        try:
            for found in self._framer.flush() if piece is None else self._framer.feed(piece):
                self._in_the_event.append(found)
                self._in_the_chunk.append(found)
        except (MalformedReplyError, ValueError) as error:
            self.error = error

    # For the reader.

    @property
    def events(self) -> int:
        return self._framer.events

    def feed(self, chunk: bytes) -> Iterable[Json | None]:
        """Return the objects of this chunk, which has just been split."""
        if self.error:
            return _ending_in(self.error, self._in_the_chunk)
        return self._in_the_chunk

    def flush(self) -> Iterable[Json | None]:
        self.objects_in_the_rest()
        return self.feed(b"")


def _ending_in(error: Exception, objects: list[Json | None]) -> Iterator[Json | None]:
    yield from objects
    raise error
