"""Which of a reply's bytes go to the client at once, and which are held until the verdict is in."""

import re
from collections.abc import Iterator

from truestop.core.errors import MalformedReplyError
from truestop.core.parts import Json
from truestop.protocols.failures import is_failure
from truestop.protocols.relay import Flow, Relay
from truestop.protocols.writer import RelayWriter
from truestop.replies.framing import Framer

MAX_HELD_BYTES = 64 * 2**20

ODD_SHAPES = (AttributeError, LookupError, TypeError, ValueError)
"""What reading an event raises when it is not as its protocol prescribes."""

_EVENT_END = re.compile(rb"\r?\n\r?\n")
_COMMENTS = re.compile(rb"(?:(?::|retry:)[^\n]*+\n|\r?\n)*+")


class Holder:
    """Lets whole events pass until one needs the verdict. From there on it holds all, so the order never changes.

    Args:
        arguments_key: The protocol's key for a call's arguments.
        writer: It is told each event that passes. With None, nothing passes.

    Attributes:
        held: The rest of the body, from the first event that has not passed.
    """

    def __init__(self, relay: Relay, arguments_key: str, writer: RelayWriter | None = None) -> None:
        self._relay, self._writer = relay, writer
        self._arguments_key = arguments_key
        self._framer = Framer(arguments_key)
        self._waiting: list[Json] = []
        self._judged = 0  # The events in `held` up to here wait, and what follows is not a whole event yet.
        self.held = bytearray()
        self.has_passed = False

    def feed(self, chunk: bytes) -> bytes:
        """The bytes that may go now."""
        held, passing = self.held, 0
        # Nearly every chunk of a stream is one whole event, with nothing held before it.
        if not held and self._writer and chunk.find(b"\n\n") == len(chunk) - 2 > 0 and b"\r" not in chunk:
            if self._judge(chunk, self._writer) is Flow.NOW:
                return chunk
            held += chunk
            self._judged = len(held)
            return b""
        search_from = max(len(held) - 3, self._judged)
        held += chunk
        while self._writer and (end := _EVENT_END.search(held, search_from)):
            start = self._judged
            search_from = self._judged = end.end()
            flow = self._judge(bytes(held[start:search_from]), self._writer)
            passing = search_from if flow is Flow.NOW else start if flow is Flow.CALL else passing
        passed = bytes(held[:passing])
        del held[:passing]
        self._judged -= passing
        if len(held) > MAX_HELD_BYTES:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_HELD_BYTES >> 20} MiB that may be held.")
        return passed

    def shut(self) -> None:
        """From now on, nothing passes."""
        self._writer = None

    def events(self) -> Iterator[Json]:
        """The held events, as far as they can be read."""
        return (event for _, events in self.pieces() for event in events)

    def pieces(self) -> Iterator[tuple[bytes, list[Json]]]:
        """The held bytes, split after each event, each with the objects that it holds."""
        framer = Framer(self._arguments_key)
        held = bytes(self.held)
        start = 0
        try:
            for end in _EVENT_END.finditer(held):
                yield held[start : end.end()], list(filter(None, framer.feed(held[start : end.end()])))
                start = end.end()
            yield held[start:], list(filter(None, [*framer.feed(held[start:]), *framer.flush()]))
        except MalformedReplyError:
            yield held[start:], []

    def _judge(self, piece: bytes, writer: RelayWriter) -> Flow:
        """Takes the bytes of one event, and tells the writer of all that may go with it."""
        try:
            events = list(self._framer.feed(piece))
            flow = self._flow_of(piece, events)
            if flow is Flow.NOW or flow is Flow.WAIT:
                self._waiting += filter(None, events)
            if flow is Flow.NOW or flow is Flow.CALL:
                for event in self._waiting:
                    writer.follow(event)
                    self.has_passed = True
                self._waiting.clear()
        except (MalformedReplyError, *ODD_SHAPES):  # The reader will say what is wrong with it, if anything is.
            flow = Flow.END
        if flow is Flow.CALL or flow is Flow.END:
            self.shut()
        return flow

    def _flow_of(self, piece: bytes, events: list[Json | None]) -> Flow:
        if len(events) == 1 and (event := events[0]) is not None and not is_failure(event):
            return self._relay.flow(event)
        if not events and _COMMENTS.fullmatch(piece):
            return Flow.WAIT if self._waiting else Flow.NOW
        return Flow.END
