"""From a reply's bytes to the accumulator: frame, decode, fold. It does no I/O, so it reads recordings too."""

from collections.abc import Iterable, Iterator

from truestop.core.accumulator import Accumulator
from truestop.core.errors import MalformedReplyError, ModelError, StreamInterruptedError
from truestop.core.events import Delta, Finished, Noted
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.providers.failures import error_from, is_failure
from truestop.providers.protocol import Decoder, Protocol, as_text
from truestop.transports.framing import Framer


class Reader:
    """Reads one reply with status 200.

    Attributes:
        progress: Grows with each event that tells something. Keep-alives do not.
    """

    def __init__(self, protocol: Protocol, decoder: Decoder, accumulator: Accumulator) -> None:
        self._protocol, self._decoder, self._accumulator = protocol, decoder, accumulator
        self._framer = Framer()
        self._is_recognised = False
        self._first_object: Json | None = None
        self.progress = 0

    def feed(self, chunk: bytes) -> Iterator[Delta]:
        return self._fold(self._framer.feed(chunk))

    def finish(self) -> Iterator[Delta]:
        """Call it when the body has ended cleanly. It raises if nothing final has arrived."""
        if not self._accumulator.saw_end_marker:
            yield from self._fold(self._framer.flush())
        self._accumulator.end_of_body()
        if self._accumulator.is_settled:
            return
        is_whole_but_empty = not self._decoder.streamed and self._framer.events and not self.progress
        if is_whole_but_empty or (self._first_object is not None and not self._is_recognised):
            raise self._wrong_shape(self._first_object)
        raise StreamInterruptedError("The reply ended before the model had said why it stopped.")

    def _fold(self, chunks: Iterable[Json | None]) -> Iterator[Delta]:
        accumulator, chunk = self._accumulator, None
        try:
            for chunk in chunks:
                if chunk is not None and is_failure(chunk):
                    raise error_from(chunk)
                if not (self._is_recognised or self._recognise(chunk)):
                    continue
                for event in self._decoder.done() if chunk is None else self._decoder.decode(chunk):
                    if accumulator.add(event):
                        self.progress += 1
                        yield event
                    elif not isinstance(event, (Noted, Usage)):
                        self.progress += 1
                if accumulator.saw_end_marker:
                    return
        except ModelError:
            accumulator.add(Finished(None, FinishedReason.FAILED, final=True))
            raise
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            accumulator.add(Finished(None, FinishedReason.FAILED, final=True))
            raise self._wrong_shape(chunk) from None

    def _recognise(self, chunk: Json | None) -> bool:
        if chunk is None:
            return self._first_object is None
        self._is_recognised = not self._protocol.marks.isdisjoint(chunk)
        self._first_object = chunk if self._first_object is None else self._first_object
        return self._is_recognised

    def _wrong_shape(self, chunk: Json | None) -> MalformedReplyError:
        return MalformedReplyError(
            f"The reply does not have the shape of {self._protocol.name}: {as_text(chunk)[:8192]}"
        )
