"""What can go wrong with a reply."""

import json
import re
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, Literal

from truestop.core.parts import Json
from truestop.core.response import FinishedReason
from truestop.providers.protocol import Protocol
from truestop.testing.http_reply import HttpReply
from truestop.testing.rendering import frame, responses
from truestop.testing.script import word_for

# Inside a JSON string these quotes would be escaped, so a model's text cannot match.
_REASON_FIELD = re.compile(rb'("(?:finish_reason|stop_reason|finishReason|done_reason)"\s*:\s*)"(?!null")[^"]+"')
_FINAL_RESPONSES_EVENT = re.compile(rb'"type"\s*:\s*"response\.(completed|incomplete|failed)"')


@dataclass(frozen=True)
class Fault(ABC):
    """Spoils the server's reply number `reply` (from 0), the first `times` times that it is asked for."""

    _: KW_ONLY
    reply: int = 0
    times: int = 1

    @abstractmethod
    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply: ...


@dataclass(frozen=True)
class Cut(Fault):
    """The body ends cleanly, but after only `event` events or `byte` bytes. A negative number counts from the end."""

    event: int | None = None
    byte: int | None = None

    _then: ClassVar[Literal["end", "drop", "hang"]] = "end"

    def __post_init__(self) -> None:
        if (self.event is None) == (self.byte is None):
            raise ValueError(f"{type(self).__name__} takes either event= or byte=.")

    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply:
        body = reply.body[: self.byte] if self.event is None else b"".join(reply.events[: self.event])
        return replace(reply, body=body, then=self._then)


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

    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply:
        word = None if self.to is None else word_for(self.to, protocol.reasons)
        if protocol.name != "openai-responses":
            return replace(
                reply, body=_REASON_FIELD.sub(lambda field: field[1] + json.dumps(word).encode(), reply.body)
            )
        if not reply.is_stream:
            return replace(reply, body=json.dumps(json.loads(reply.body) | responses.status_fields(word)).encode())
        events = reply.events
        for position, event in enumerate(events):
            if _FINAL_RESPONSES_EVENT.search(event):
                final = json.loads(event[event.index(b"{") :])
                response = final["response"] | responses.status_fields(word)
                events[position] = frame(final | {"type": responses.final_event(word), "response": response}, protocol)
        return replace(reply, body=b"".join(events))


@dataclass(frozen=True)
class InBandError(Fault):
    """The status is 200, but after `event` events comes a server error in the protocol's own shape."""

    event: int = 0
    message: str = "The server is overloaded."

    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply:
        error = _error_body(protocol, 500, self.message)
        if not reply.is_stream:
            return HttpReply(json.dumps(error).encode())
        if protocol.name == "openai-responses":
            error = {"type": "error", "code": "server_error", "message": self.message}
        return replace(reply, body=b"".join([*reply.events[: self.event], frame(error, protocol)]))


@dataclass(frozen=True)
class Status(Fault):
    """An HTTP error such as 429 or 500 comes in the reply's place. `retry_after` is in seconds."""

    code: int
    retry_after: float | None = None
    message: str = "The fault server was told to fail."

    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply:
        headers = {} if self.retry_after is None else {"retry-after": f"{self.retry_after:g}"}
        body = json.dumps(_error_body(protocol, self.code, self.message)).encode()
        return HttpReply(body, status=self.code, headers=headers)


def _error_body(protocol: Protocol, status: int, message: str) -> Json:
    kind = "rate_limit_error" if status == 429 else "api_error" if status >= 500 else "invalid_request_error"
    match protocol.name:
        case "anthropic":
            return {"type": "error", "error": {"type": kind, "message": message}}
        case "gemini":
            return {"error": {"code": status, "message": message}}
        case "ollama":
            return {"error": message}
        case "dashscope":
            return {"code": "InternalError" if status >= 500 else kind, "message": message}
    return {"error": {"type": kind, "message": message}}
