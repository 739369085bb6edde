"""Which of a reply's bytes go to the client at once, and which are held until the verdict is in."""

from collections.abc import Iterator

from truestop.core.errors import MalformedReplyError
from truestop.core.parts import Json
from truestop.guard.admission import ChatRequest
from truestop.protocols.failures import is_failure
from truestop.protocols.relay import Flow
from truestop.protocols.writer import RelayWriter
from truestop.replies.framing import EventSplitter, Frame, Framer, frames_of

MAX_HELD_BYTES = 64 * 2**20

ODD_SHAPES = (AttributeError, LookupError, TypeError, ValueError)
"""What reading an event raises when it is not as its protocol prescribes."""


class Holder:
    """Lets whole events pass until one needs the verdict. From there on it holds all, so the order never changes.

    Args:
        writer: It is told each event that passes. With None, nothing passes.

    Attributes:
        has_passed: Whether an event of the protocol has passed.
        has_met_a_call: Whether it was a call that first needed the verdict.
    """

    def __init__(self, chat: ChatRequest, writer: RelayWriter | None) -> None:
        self._relay = chat.relay
        self._protocol = chat.protocol
        self._may_be_foreign = not chat.expects_calls
        self._writer = writer
        self._splitter = EventSplitter(are_lines=chat.relay.writer_type.content_type.endswith("ndjson"))
        self._framer = Framer(chat.protocol.arguments_key)
        self._held = bytearray()
        self._waiting: list[Json] = []  # The objects of the held events that may yet pass.
        self.has_passed = False
        self.has_met_a_call = False

    @property
    def held(self) -> bytes:
        """The rest of the body, from the first event that has not passed."""
        return bytes(self._held + self._splitter.rest)

    @property
    def is_inside_an_event(self) -> bool:
        return bool(self._splitter.rest)

    def feed(self, chunk: bytes) -> bytes:
        """Return the bytes that may go now."""
        passing = b""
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

    def give_up(self) -> bytes:
        """Return all that is held, and hold it no longer."""
        held = self.held
        self._held.clear()
        self._splitter.rest.clear()
        return held

    def may_hide_a_call(self) -> bool:
        """Return True if held bytes that cannot be read have the key of a call's arguments."""
        key = f'"{self._protocol.arguments_key}"'.encode()
        return any(key in frame.raw for frame in self.frames() if not frame.objects)

    def frames(self) -> Iterator[Frame]:
        """Yield each held event with its bytes."""
        return frames_of(self.held, self._protocol.arguments_key)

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
            flow = self._flow_of(list(self._framer.feed(event)))
            if flow is Flow.NOW or flow is Flow.CALL:
                for passing in self._waiting:
                    writer.follow(passing)
                    self.has_passed = True
                self._waiting.clear()
        except (MalformedReplyError, *ODD_SHAPES):  # The reader will say what is wrong with it, if anything is.
            flow = Flow.END
        if flow is Flow.CALL or flow is Flow.END:
            self.has_met_a_call = flow is Flow.CALL
            self.shut()
        return flow

    def _flow_of(self, objects: list[Json | None]) -> Flow:
        """Return when the event that holds these objects may go. If that is before the verdict, they wait for it."""
        if not objects:  # It is a comment or a keep-alive, unless it has begun something.
            return Flow.END if self._framer.is_inside_a_value else self._flow_of_a_bystander()
        event = objects[0]
        if len(objects) > 1 or event is None or is_failure(event):
            return Flow.END
        if not event or (self._may_be_foreign and self._protocol.marks.isdisjoint(event)):
            return self._flow_of_a_bystander()
        flow = self._relay.flow(event)
        if flow is Flow.NOW or flow is Flow.WAIT:
            self._waiting.append(event)
        return flow

    def _flow_of_a_bystander(self) -> Flow:
        return Flow.WAIT if self._waiting else Flow.NOW
