"""Writing a reply as a server would, piece by piece. Only the fault server and the guard load this."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.core.response import Usage


class Writer(ABC):
    """Writes one reply: `start`, then any of `text`, `thinking` and `call`, and last `end` or `error`.

    Each of these gives the bytes that a stream goes on with. For a reply that is not streamed, ignore those, and call
    `whole` in place of `end`. A `word` is a finish reason as the protocol spells it; `word_for` finds one.

    Args:
        tag: Makes the ids that the writer invents distinct from those of other replies.
        model: The model that the reply names.
    """

    content_type: ClassVar[str] = "text/event-stream"
    reason_field: ClassVar[str]
    """The key that holds the finish reason."""

    def __init__(self, tag: str, model: str) -> None:
        self._tag = tag
        self._model = model

    @abstractmethod
    def start(self, usage: Usage) -> bytes:
        """Return the events that open a stream. Some protocols tell the input tokens here."""

    @abstractmethod
    def text(self, piece: str) -> bytes:
        """Return the events that add to the text."""

    @abstractmethod
    def thinking(self, piece: str) -> bytes:
        """Return the events that add to the thinking."""

    def sign(self) -> bytes:
        """Give the thinking so far a made-up signature, in a protocol that signs it."""
        return b""

    @abstractmethod
    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        """Return the events of a call, from the pieces of its argument text. `signed` is its `Signature.data`."""

    @abstractmethod
    def end(self, word: str | None, usage: Usage) -> bytes:
        """Return the events that close a stream."""

    @abstractmethod
    def whole(self, word: str | None, usage: Usage) -> Json:
        """Return all that was written, as the body of a reply that is not streamed."""

    def error(self, status: int, message: str) -> bytes:
        """Return the event that ends a stream with an error."""
        return self.frame(self.error_body(status, message))

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        """Return the body of a reply that has this HTTP status."""
        return {"error": {"type": error_type(status), "message": message}}

    @staticmethod
    def frame(event: Json) -> bytes:
        """Return one object as an event of the stream."""
        data = b"data: %s\n\n" % json_bytes(event, is_spaced=True)
        if "type" in event:
            return f"event: {event['type']}\n".encode() + data
        return data

    @classmethod
    def with_reason(cls, event: bytes, word: str | None) -> bytes:
        """Return an event or a whole body, with `word` in place of any finish reason that it holds."""
        # Inside a JSON string these quotes would be escaped, so a model's text cannot match.
        field = rb'("%s"\s*:\s*)"(?!null")[^"]+"' % cls.reason_field.encode()
        return re.sub(field, lambda found: found[1] + json_bytes(word, is_spaced=True), event)


class RelayWriter(Writer):
    """A writer that can take over a reply that a server began, and keep its ids, indexes and numbering."""

    takes_comments: ClassVar[bool] = True
    """Whether the protocol's clients skip a comment in a stream."""
    _head: Json
    """The fields that name the reply, such as its id and model."""

    @property
    def id(self) -> str:
        """The reply's id, as the client knows it."""
        return str(self._head.get("id"))

    @abstractmethod
    def follow(self, event: Json) -> None:
        """Take note of a server's event that the client was sent. Once a reply has opened, `start` adds nothing.

        It also takes a whole body, and keeps all of it but the calls and the ending.
        """

    @property
    @abstractmethod
    def said(self) -> str:
        """All the text that the reply has so far."""

    @abstractmethod
    def keep_alive(self) -> bytes:
        """Return an event that adds nothing. It may stand between any two, and unlike a comment it resets timers."""

    def renumbered(self, events: bytes) -> bytes:
        """Return a stream's next events, with any numbers moved past those that keep-alives have taken."""
        return events

    def failure(self, status: int, message: str, *, may_help_to_retry: bool) -> bytes:
        """Return the events that end a stream with an error that clients show, and retry only if that may help."""
        return self.error(status, message)

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Write what these events hold beside text, calls and the ending. The client was not sent them."""
        return b""

    def other_call(self, fields: Json) -> bytes:
        """Return the events of a call that is not to a function, from its fields as the protocol has them."""
        raise NotImplementedError("In this protocol, every call is to a function.")

    def adopt(self, metadata: Json, *, is_streamed: bool) -> None:
        """Take what the ending should repeat from the metadata of the server's last response."""

    def _send(self, *events: Json) -> bytes:
        """Return the events as bytes, and follow them, so that the state is always what the client has seen."""
        for event in events:
            self.follow(event)
        return b"".join(map(self.frame, events))


def error_type(status: int) -> str:
    """Return the name that OpenAI and Anthropic give an error of this HTTP status."""
    if status == 429:
        return "rate_limit_error"
    if status >= 500:
        return "api_error"
    return "invalid_request_error"
