"""From a reply's bytes to the accumulator: frame, decode, fold. It does no I/O, so it reads recordings too."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Self
from urllib.parse import unquote, urlsplit

from truestop.core.errors import MalformedReplyError, ModelError, StreamInterruptedError
from truestop.core.events import Delta
from truestop.core.exact_json import json_text
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.protocols.failures import error_from, error_from_status, is_failure
from truestop.protocols.fields import tools_in
from truestop.protocols.prefilled import Prefilled, PrefilledDecoder
from truestop.protocols.protocol import WireProtocol
from truestop.providers.endpoint import Endpoint
from truestop.providers.vendors import VENDORS, verbatim_protocols
from truestop.replies.accumulator import Accumulator
from truestop.replies.framing import Framer, Framing
from truestop.replies.source import Source
from truestop.replies.wire_events import Stopped

_CHUNK_BYTES = 2**16
_MAX_QUOTED_CHARACTERS = 8192
# What a decoder raises when an object is not as its protocol has it.
_SHAPE_ERRORS = (AttributeError, LookupError, TypeError, ValueError, OverflowError)


class Reader:
    """Reads one reply. All that it knows of the request, such as the cap and the offered tools, is in the body.

    Args:
        streamed: Whether the request asked for a stream.
        id_seed: Keeps the ids that are made up for calls distinct within a conversation.
        attempt: Which try this is, from 1.
        prefilled: What the request had the server go on from, if anything.
        framer: Gives the objects in the reply's bytes, for a caller that has parsed them already.

    Attributes:
        accumulator: Gathers the response.
        headers: Those of the reply, once it has begun.
    """

    def __init__(
        self,
        protocol: WireProtocol,
        endpoint: Endpoint,
        body: Json,
        *,
        streamed: bool,
        id_seed: int | str = 0,
        attempt: int = 1,
        prefilled: Prefilled | None = None,
        framer: Framing | None = None,
    ) -> None:
        source = Source(
            spec=endpoint.spec,
            origin=endpoint.origin,
            cap=protocol.cap_in(body),
            tools=_offered_tools(body),
            cap_counts_reasoning=endpoint.vendor.cap_counts_reasoning,
            is_verbatim=protocol.name in verbatim_protocols(endpoint.host),
            id_seed=id_seed,
            attempt=attempt,
            keeps_thinking_apart=endpoint.keeps_thinking_apart,
        )
        self.accumulator = Accumulator(source)
        self.headers: Mapping[str, str] = {}
        self._protocol = protocol
        self._decoder = protocol.decoder(endpoint.vendor, streamed)
        self._decoder.has_alternatives = (body.get("n") or 1) != 1
        if prefilled:
            self._decoder = PrefilledDecoder(self._decoder, prefilled)
        self._is_kept_by_server = bool(body.get("conversation") or body.get("thread"))
        self._framer = framer or Framer(protocol.arguments_key)
        self._is_recognised = False
        self._first_object: Json | None = None

    @classmethod
    def for_request(cls, protocol: WireProtocol, url: str, body: Json, *, streamed: bool) -> Self:
        """Return a reader for a request that another program made, as in a cassette."""
        return cls(protocol, endpoint_of(protocol, url, body), body, streamed=streamed)

    @property
    def progress(self) -> int:
        """A count that grows with each event that tells something new. Keep-alives and repeats leave it as it is."""
        return self.accumulator.characters + self.accumulator.news

    def response(self) -> ChatResponse:
        """Return the response as it stands."""
        response = self.accumulator.response()
        if isinstance(self._decoder, PrefilledDecoder):
            response = self._decoder.marked(response)
        if response.truncated and self._is_kept_by_server:
            return replace(response, is_kept_by_server=True)
        return response

    def error_for_status(self, status: int, body: bytes) -> ModelError:
        """Return the error for a reply whose status is not 2xx. Such a reply is not fed."""
        return error_from_status(status, body.decode(errors="replace"), self._decoder.vendor)

    def feed(self, chunk: bytes) -> Iterator[Delta]:
        """Yield the deltas that these next bytes complete."""
        return self._fold(self._framer.feed(chunk))

    def finish(self) -> Iterator[Delta]:
        """Yield the last deltas of a body that has ended cleanly, and raise if nothing final has arrived."""
        if not self.accumulator.saw_end_marker:
            yield from self._fold(self._framer.flush())
        yield from self.accumulator.end_of_body()
        if self.accumulator.is_settled:
            return
        is_whole_but_empty = not self._decoder.streamed and self._framer.events and not self.progress
        is_of_another_protocol = self._first_object is not None and not self._is_recognised
        if is_whole_but_empty or is_of_another_protocol:
            raise self._wrong_shape(self._first_object)
        raise StreamInterruptedError("The reply ended before the model had said why it stopped.")

    def read_whole(self, body: bytes) -> tuple[ChatResponse, ModelError | None]:
        """Read a body that has all arrived, and return its response with any error that it ended in."""
        try:
            for start in range(0, len(body), _CHUNK_BYTES):
                if not self.accumulator.saw_end_marker:
                    list(self.feed(body[start : start + _CHUNK_BYTES]))
            list(self.finish())
        except ModelError as error:
            return self.accumulator.response(), error
        return self.accumulator.response(), None

    def _fold(self, chunks: Iterable[Json | None]) -> Iterator[Delta]:
        """Decode each object into the accumulator, and yield its deltas. None stands for a `[DONE]` line."""
        accumulator = self.accumulator
        chunk = None
        try:
            for chunk in chunks:
                if chunk and is_failure(chunk):
                    raise error_from(chunk, vendor=self._decoder.vendor)
                if not (self._is_recognised or self._recognise(chunk)):
                    continue
                events = self._decoder.done() if chunk is None else self._decoder.decode(chunk)
                for event in events:
                    yield from accumulator.add(event)
                if accumulator.saw_end_marker:
                    return
        except ModelError:
            accumulator.add(Stopped(None, FinishedReason.FAILED, final=True))
            raise
        except _SHAPE_ERRORS:
            accumulator.add(Stopped(None, FinishedReason.FAILED, final=True))
            raise self._wrong_shape(chunk) from None

    def _recognise(self, chunk: Json | None) -> bool:
        """Return True if the object is of this protocol. A `[DONE]` is, unless other objects came before it."""
        if chunk is None:
            return self._first_object is None
        if self._first_object is None:
            self._first_object = chunk
        self._is_recognised = not self._protocol.marks.isdisjoint(chunk)
        return self._is_recognised

    def _wrong_shape(self, chunk: Json | None) -> MalformedReplyError:
        quoted = json_text(chunk)[:_MAX_QUOTED_CHARACTERS]
        return MalformedReplyError(f"The reply does not have the shape of {self._protocol.name}: {quoted}")


def endpoint_of(protocol: WireProtocol, url: str, body: Json) -> Endpoint:
    """Return whom another program's request asks."""
    address = urlsplit(url)
    host = address.hostname or ""
    model = body.get("model") or _model_in(address.path)
    return Endpoint(_prefix_at(host, protocol.name), str(model), host)


def _offered_tools(body: Json) -> dict[str, Json]:
    """Return the schema of each tool whose parameters the body tells, by its name."""
    return {name: schema for name, schema in tools_in(body).items() if schema is not None}


@lru_cache(maxsize=256)
def _prefix_at(host: str, protocol_name: str) -> str:
    """Return the prefix of the vendor at that host, or else of the protocol's most general one."""
    speakers = [prefix for prefix, vendor in VENDORS.items() if vendor.protocol == protocol_name]
    for prefix in speakers:
        if VENDORS[prefix].owns(host):
            return prefix
    if "openai-compatible" in speakers:
        return "openai-compatible"
    return speakers[0]


def _model_in(path: str) -> str:
    """Return the model that a path names, as Bedrock's, Azure's, Vertex's and Gemini's do."""
    named = re.search(r"/(?:model|deployments)/([^/]+)/", path)
    if named:
        return unquote(named[1])
    return path.rpartition("/")[2].partition(":")[0]
