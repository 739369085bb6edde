"""From a reply's bytes to the accumulator: frame, decode, fold. It does no I/O, so it reads recordings too."""

import re
from collections.abc import Iterable, Iterator
from typing import Self
from urllib.parse import unquote, urlsplit

from truestop.core.errors import MalformedReplyError, ModelError, StreamInterruptedError
from truestop.core.events import Delta
from truestop.core.exact_json import json_text
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.protocols.failures import error_from, error_from_status, is_failure
from truestop.protocols.protocol import WireProtocol, objects
from truestop.providers.endpoint import Endpoint
from truestop.providers.vendors import VENDORS, verbatim_protocols
from truestop.replies.accumulator import Accumulator
from truestop.replies.framing import Framer
from truestop.replies.source import Source
from truestop.replies.wire_events import Stopped

_CHUNK_BYTES = 2**16


class Reader:
    """Reads one reply. All that it knows of the request, such as the cap and the offered tools, is in the body.

    Args:
        streamed: Whether the request asked for a stream.
        id_seed: Keeps the ids that are made up for calls distinct within a conversation.
        attempt: Which try this is, from 1.

    Attributes:
        accumulator: Has the response.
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
    ) -> None:
        source = Source(
            endpoint.spec,
            endpoint.origin,
            protocol.cap_in(body),
            dict(offered_tools(body)),
            endpoint.vendor.cap_counts_reasoning,
            protocol.name in verbatim_protocols(endpoint.host),
            id_seed,
            attempt,
            keeps_thinking_apart=endpoint.keeps_thinking_apart,
        )
        self.accumulator = Accumulator(source)
        self._protocol, self._decoder = protocol, protocol.decoder(endpoint.vendor, streamed)
        self._framer = Framer(protocol.arguments_key)
        self._is_recognised = False
        self._first_object: Json | None = None

    @classmethod
    def for_request(cls, protocol: WireProtocol, url: str, body: Json, *, streamed: bool) -> Self:
        """A reader for a request that another program made, as in a cassette or the proxy."""
        return cls(protocol, endpoint_of(protocol, url, body), body, streamed=streamed)

    @property
    def progress(self) -> int:
        """Grows with each event that tells something new. Keep-alives and repeats do not."""
        return self.accumulator.characters + self.accumulator.news

    def error_for_status(self, status: int, body: bytes) -> ModelError:
        """The error for a reply whose status is not 2xx. Such a reply is not fed."""
        return error_from_status(status, body.decode(errors="replace"), self._decoder.vendor)

    def feed(self, chunk: bytes) -> Iterator[Delta]:
        return self._fold(self._framer.feed(chunk))

    def finish(self) -> Iterator[Delta]:
        """Call it when the body has ended cleanly. It raises if nothing final has arrived."""
        if not self.accumulator.saw_end_marker:
            yield from self._fold(self._framer.flush())
        yield from self.accumulator.end_of_body()
        if self.accumulator.is_settled:
            return
        is_whole_but_empty = not self._decoder.streamed and self._framer.events and not self.progress
        if is_whole_but_empty or (self._first_object is not None and not self._is_recognised):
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
        accumulator, chunk = self.accumulator, None
        try:
            for chunk in chunks:
                if chunk and is_failure(chunk):
                    raise error_from(chunk, vendor=self._decoder.vendor)
                if not (self._is_recognised or self._recognise(chunk)):
                    continue
                for event in self._decoder.done() if chunk is None else self._decoder.decode(chunk):
                    yield from accumulator.add(event)
                if accumulator.saw_end_marker:
                    return
        except ModelError:
            accumulator.add(Stopped(None, FinishedReason.FAILED, final=True))
            raise
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
            accumulator.add(Stopped(None, FinishedReason.FAILED, final=True))
            raise self._wrong_shape(chunk) from None

    def _recognise(self, chunk: Json | None) -> bool:
        if chunk is None:
            return self._first_object is None
        self._is_recognised = not self._protocol.marks.isdisjoint(chunk)
        self._first_object = chunk if self._first_object is None else self._first_object
        return self._is_recognised

    def _wrong_shape(self, chunk: Json | None) -> MalformedReplyError:
        return MalformedReplyError(
            f"The reply does not have the shape of {self._protocol.name}: {json_text(chunk)[:8192]}"
        )


def endpoint_of(protocol: WireProtocol, url: str, body: Json) -> Endpoint:
    """Whom another program's request asks: the vendor at that host, or else the protocol's most general one."""
    address = urlsplit(url)
    host = address.hostname or ""
    model = body.get("model") or _model_in(address.path)
    speakers = [prefix for prefix, vendor in VENDORS.items() if vendor.protocol == protocol.name]
    general = "openai-compatible" if "openai-compatible" in speakers else speakers[0]
    return Endpoint(next((prefix for prefix in speakers if VENDORS[prefix].owns(host)), general), str(model), host)


def _model_in(path: str) -> str:
    """Return the model that a path names, as Bedrock's, Azure's, Vertex's and Gemini's do."""
    named = re.search(r"/(?:model|deployments)/([^/]+)/", path)
    if named:
        return unquote(named[1])
    return path.rpartition("/")[2].partition(":")[0]


def offered_tools(body: Json) -> Iterator[tuple[str, Json]]:
    """Each tool's name and the schema of its parameters, in any protocol's shape. The body may be anyone's."""
    holders = objects([body, body.get("parameters")])
    listed = [tool for holder in holders for tool in objects(holder.get("tools") or holder.get("functions"))]
    for entry in listed:
        for tool in objects(entry.get("functionDeclarations") or [entry.get("function", entry)]):
            schemas = objects([tool.get(key) for key in ("parameters", "input_schema", "parametersJsonSchema")])
            # A provider's own tool, such as Anthropic's bash, has parameters though it shows no schema.
            if isinstance(tool.get("name"), str) and (schemas or tool.get("type", "function") == "function"):
                yield tool["name"], schemas[0] if schemas else {}
