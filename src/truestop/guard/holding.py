"""Which of a reply's bytes go to the client at once, and which are held until the verdict is in."""

from collections.abc import Iterator

from truestop.core.errors import MalformedReplyError
from truestop.core.parts import Json
from truestop.protocols.failures import is_failure
from truestop.protocols.relay import Flow, Relay
from truestop.protocols.writer import RelayWriter
from truestop.replies.framing import EventSplitter, Frame, Framer, frames_of

MAX_HELD_BYTES = 64 * 2**20

ODD_SHAPES = (AttributeError, LookupError, TypeError, ValueError)
"""What reading an event raises when it is not as its protocol prescribes."""


class Holder:
    """Lets whole events pass until one needs the verdict. From there on it holds all, so the order never changes.

    Args:
        arguments_key: The protocol's key for a call's arguments.
        writer: It is told each event that passes. With None, nothing passes.

    Attributes:
        has_passed: Whether an event that holds anything has gone to the client.
    """

    def __init__(self, relay: Relay, arguments_key: str, writer: RelayWriter | None) -> None:
        self._relay = relay
        self._writer = writer
        self._arguments_key = arguments_key
        self._splitter = EventSplitter()
        self._framer = Framer(arguments_key)
        self._held = bytearray()
        self._waiting: list[Json] = []  # The objects of the held events that may yet pass.
        self.has_passed = False

    @property
    def held(self) -> bytes:
        """The rest of the body, from the first event that has not passed."""
        return bytes(self._held + self._splitter.rest)

    def feed(self, chunk: bytes) -> bytes:
        """Return the bytes that may go now."""
        passing = b""
        if self._writer is None:
            self._held += self._splitter.rest + chunk
            self._splitter.rest.clear()
        else:
            for event in self._splitter.feed(chunk):
                flow = self._judge(event)
                if self._held and flow in (Flow.NOW, Flow.CALL):
                    passing += self._held
                    self._held.clear()
                if flow is Flow.NOW:
                    passing += event
                else:
                    self._held += event
        if len(self._held) + len(self._splitter.rest) > MAX_HELD_BYTES:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_HELD_BYTES >> 20} MiB that may be held.")
        return passing

    def shut(self) -> None:
        """Let nothing pass from now on."""
        self._writer = None

    def frames(self) -> Iterator[Frame]:
        """Yield each held event with its bytes."""
        return frames_of(self.held, self._arguments_key)

    def events(self) -> Iterator[Json]:
        """Yield the objects of the held events, as far as they can be read."""
        for frame in self.frames():
            yield from filter(None, frame.objects)

    def _judge(self, event: bytes) -> Flow:
        """Return when this event may go, and tell the writer of all that may go now."""
        writer = self._writer
        if writer is None:
            return Flow.END
        try:
            objects = list(self._framer.feed(event))
            flow = self._flow_of(event, objects)
            if flow is Flow.NOW or flow is Flow.WAIT:
                self._waiting += filter(None, objects)
            if flow is Flow.NOW or flow is Flow.CALL:
                for passing in self._waiting:
                    writer.follow(passing)
                    self.has_passed = True
                self._waiting.clear()
        except (MalformedReplyError, *ODD_SHAPES):  # The reader will say what is wrong with it, if anything is.
            flow = Flow.END
        if flow is Flow.CALL or flow is Flow.END:
            self.shut()
        return flow

    def _flow_of(self, event: bytes, objects: list[Json | None]) -> Flow:
        if len(objects) == 1 and objects[0] is not None and not is_failure(objects[0]):
            return self._relay.flow(objects[0])
        if objects or not _is_only_comments(event):
            return Flow.END
        return Flow.WAIT if self._waiting else Flow.NOW


def _is_only_comments(event: bytes) -> bool:
    lines = event.split(b"\n")
    return all(line in (b"", b"\r") or line.startswith((b":", b"retry:")) for line in lines)
