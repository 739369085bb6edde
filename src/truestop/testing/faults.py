"""What can go wrong with a reply. A fault takes the good reply's bytes, and returns those to send in their place."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, Literal

from truestop.core.exact_json import json_bytes
from truestop.core.response import FinishedReason
from truestop.protocols.protocol import WireProtocol, word_for
from truestop.testing.traffic import HttpReply


@dataclass(frozen=True)
class Fault(ABC):
    """Spoils the server's reply number `reply` (from 0), the first `times` times that it is asked for."""

    _: KW_ONLY
    reply: int = 0
    times: int = 1

    @abstractmethod
    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        """Return what to send in place of this reply."""


@dataclass(frozen=True)
class Cut(Fault):
    """The body ends cleanly, but after only `event` events or `byte` bytes. A negative number counts from the end."""

    event: int | None = None
    byte: int | None = None

    _then: ClassVar[Literal["end", "drop", "hang"]] = "end"

    def __post_init__(self) -> None:
        if (self.event is None) == (self.byte is None):
            raise ValueError(f"{type(self).__name__} takes either event= or byte=.")

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        if self.event is None:
            return replace(reply, body=reply.body[: self.byte], then=self._then)
        return replace(reply, body=b"".join(reply.events[: self.event]), then=self._then)


class Drop(Cut):
    """The connection is dropped after `event` events or `byte` bytes."""

    _then = "drop"


class Hang(Cut):
    """After `event` events or `byte` bytes, nothing more comes, and the connection stays open."""

    _then = "hang"


@dataclass(frozen=True)
class ChangeReason(Fault):
    """The finish reason becomes a `FinishedReason` or a raw word. With None it is missing."""

    to: FinishedReason | str | None

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        word = None
        if self.to is not None:
            word = word_for(self.to, protocol.reasons)
        events = [protocol.writer.with_reason(event, word) for event in reply.events]
        return replace(reply, body=b"".join(events))


@dataclass(frozen=True)
class InBandError(Fault):
    """The status is 200, but after `event` events comes a server error in the protocol's own shape."""

    event: int = 0
    message: str = "The server is overloaded."

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        if not reply.is_stream:
            return HttpReply(_error_body(protocol, 500, self.message))
        good_events = b"".join(reply.events[: self.event])
        error_event = protocol.writer("error", "scripted").error(500, self.message)
        return replace(reply, body=good_events + error_event)


@dataclass(frozen=True)
class Status(Fault):
    """An HTTP error such as 429 or 500 comes in the reply's place. `retry_after` is in seconds."""

    code: int
    retry_after: float | None = None
    message: str = "The fault server was told to fail."

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        headers = {}
        if self.retry_after is not None:
            headers["retry-after"] = f"{self.retry_after:g}"
        return HttpReply(_error_body(protocol, self.code, self.message), status=self.code, headers=headers)


def _error_body(protocol: WireProtocol, status: int, message: str) -> bytes:
    return json_bytes(protocol.writer.error_body(status, message), is_spaced=True)
