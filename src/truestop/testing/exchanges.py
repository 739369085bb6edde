"""A recorded request and its reply, read the way a live one would be."""

import json
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from truestop.core.errors import ModelError
from truestop.core.parts import Json
from truestop.core.response import ChatResponse
from truestop.protocols.protocol import WireProtocol
from truestop.protocols.reader import Reader
from truestop.protocols.registry import protocol_at
from truestop.testing.http_reply import HttpReply

_CHUNK_BYTES = 2**16


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and its reply."""

    method: str
    uri: str
    request_body: bytes
    reply: HttpReply

    @property
    def request(self) -> Json:
        """The request's body, or `{}` if that is not a JSON object."""
        with suppress(ValueError, RecursionError):
            if isinstance(body := json.loads(self.request_body), dict):
                return body
        return {}

    @property
    def protocol(self) -> WireProtocol | None:
        """None if this is not a chat call."""
        return protocol_at(self.uri) if self.method.upper() == "POST" else None

    def read(self) -> tuple[ChatResponse | None, ModelError | None]:
        """What `ChatModel` would have made of the reply: a response, an error, or an error with a partial response."""
        protocol = self.protocol
        if protocol is None:
            raise ValueError(f"{self.method} {self.uri} is not a chat call.")
        is_stream = self.reply.is_stream or protocol.asks_for_stream(unquote(self.uri), {}, self.request)
        reader = Reader.for_request(protocol, self.uri, self.request, streamed=is_stream)
        if not 200 <= self.reply.status < 300:
            return None, reader.error_for_status(self.reply.status, self.reply.body[:_CHUNK_BYTES])
        return reader.read_whole(self.reply.body)
