"""Which of a reply's bytes go to the client at once, and which are held until the verdict is in."""

from collections.abc import Iterator

from truestop.core.errors import MalformedReplyError
from truestop.core.parts import Json
from truestop.guard.admission import ChatRequest
from truestop.guard.read_ahead import ReadAhead
from truestop.protocols.failures import is_failure
from truestop.protocols.relay import CallCollector, Flow, SentCall
from truestop.protocols.writer import RelayWriter
from truestop.replies.framing import frames_of

MAX_HELD_BYTES = 64 * 2**20

ODD_SHAPES = (AttributeError, LookupError, TypeError, ValueError)
"""What reading an event raises when it is not as its protocol prescribes."""

_RELEASING = (Flow.NOW, Flow.CALL)  # An event with such a flow lets those that wait pass.
_SHUTTING = (Flow.CALL, Flow.END)


class Holder:
    """Lets whole events pass until one needs the verdict. From there on it holds all, so the order never changes.

    Args:
        writer: It is told each event that passes. With None, nothing passes.

    Attributes:
        framer: For the reader of the same reply, which is to get each chunk straight after the holder.
        has_passed: Whether an event of the protocol has passed.
        has_met_a_call: Whether it was a call that first needed the verdict.
    """

    def __init__(self, chat: ChatRequest, writer: RelayWriter | None) -> None:
        self._relay = chat.relay
        self._protocol = chat.protocol
        self._may_be_foreign = not chat.expects_calls
        self._writer = writer
        self._waiting: list[Json] = []  # The objects of the held events that may yet pass.

        # Objects take far more memory than their bytes, so only what will be needed of them is kept.
        self._held = bytearray()
        self._usage_events: list[slice] = []  # Where they are in the held bytes.
        self._calls: CallCollector | None = chat.relay.call_collector()  # None if it lacks an event.

        are_lines = chat.relay.writer_type.content_type.endswith("ndjson")
        self.framer = ReadAhead(chat.protocol.arguments_key, are_lines=are_lines)
        self.has_passed = False
        self.has_met_a_call = False

    @property
    def held(self) -> bytes:
        """The rest of the body, from the first event that has not passed."""
        return b"".join([self._held, self.framer.rest])

    @property
    def held_without_usage(self) -> bytes:
        """The same, without the events that only tell the usage. Ask after `close`."""
        held = self.held
        kept = []
        start = 0
        for event in self._usage_events:
            kept.append(held[start : event.start])
            start = event.stop
        return b"".join([*kept, held[start:]])

    @property
    def is_inside_an_event(self) -> bool:
        return bool(self.framer.rest)

    def feed(self, chunk: bytes) -> bytes:
        """Return the bytes that may go now."""
        passing = []
        for event, objects in self.framer.split(chunk):
            if self._writer:
                flow = self._judge(objects, self._writer)
                if self._held and flow in _RELEASING:
                    passing.append(self._release())
                if flow is Flow.NOW:
                    passing.append(event)
                    continue
            self._note(event, objects)
            self._held += event
        if len(self._held) + len(self.framer.rest) > MAX_HELD_BYTES:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_HELD_BYTES >> 20} MiB that may be held.")
        return b"".join(passing)

    def shut(self) -> None:
        """Let nothing pass from now on."""
        self._writer = None

    def close(self) -> list[SentCall]:
        """Return the calls that a client would make of the held events, which are all there. Odd shapes raise."""
        self._note(self.framer.rest, self.framer.objects_in_the_rest())
        if self._calls and not self.framer.error:
            return self._calls.calls()
        return self._relay.calls_in(self.events())

    def give_up(self) -> bytes:
        """Return all that is held, and hold it no longer."""
        held = self._release() + self.framer.rest
        self.framer.rest.clear()
        self._calls = None
        return held

    def may_hide_a_call(self) -> bool:
        """Return True if held bytes that cannot be read have the key of a call's arguments."""
        key = self._protocol.arguments_key
        quoted = f'"{key}"'.encode()
        return any(quoted in frame.raw for frame in frames_of(self.held, key) if not frame.objects)

    def events(self) -> Iterator[Json]:
        """Yield the objects of the held events anew, as far as they can be read."""
        for frame in frames_of(self.held, self._protocol.arguments_key):
            yield from filter(None, frame.objects)

    def _note(self, event: bytes | bytearray, objects: list[Json | None]) -> None:
        """Take what will be needed from the next event that is held, so that it need not be parsed again."""
        for found in objects:
            if not found:
                continue
            if self._relay.is_only_usage(found):
                self._usage_events.append(slice(len(self._held), len(self._held) + len(event)))
            if self._calls:
                try:
                    self._calls.add(found)
                except ODD_SHAPES:
                    self._calls = None

    def _release(self) -> bytes:
        """Return the whole events that are held, and forget all about them."""
        held = bytes(self._held)
        self._held.clear()
        self._usage_events.clear()
        self._calls = self._relay.call_collector()
        return held

    def _judge(self, objects: list[Json | None], writer: RelayWriter) -> Flow:
        """Return when the event with these objects may go, and tell the writer of all that may go now."""
        try:
            flow = self._flow_of(objects)
            if flow in _RELEASING:
                for passing in self._waiting:
                    writer.follow(passing)
                    self.has_passed = True
                self._waiting.clear()
        except ODD_SHAPES:  # The reader will say what is wrong with it, if anything is.
            flow = Flow.END
        if flow in _SHUTTING:
            self.has_met_a_call = flow is Flow.CALL
            self.shut()
        return flow

    def _flow_of(self, objects: list[Json | None]) -> Flow:
        """Return when the event that holds these objects may go. If that is before the verdict, they wait for it."""
        if self.framer.error:
            return Flow.END
        if not objects:  # It is a comment or a keep-alive, unless it has begun something.
            return Flow.END if self.framer.is_inside_a_value else self._flow_of_a_bystander()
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
