"""Decoding Anthropic replies. A whole body is read as a stream whose blocks all start full."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.json_objects import inside, without, without_none
from truestop.core.parts import Json
from truestop.protocols.anthropic.container import container_block
from truestop.protocols.anthropic.usage import usage_events
from truestop.protocols.fields import arguments_text
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.blocks import unknown_block
from truestop.replies.reasons import ANTHROPIC, stopped_by, upstream_reason
from truestop.replies.wire_events import WireEvent

_METADATA = (
    "id",
    "model",
    "container",
    "stop_details",
    "stop_sequence",
    "context_management",
    "diagnostics",
    "input_transformations",
)
_KNOWN_BLOCKS = ("text", "thinking", "redacted_thinking", "tool_use")
_SERVERS_CALLS = ("server_tool_use", "mcp_tool_use")
_SERVERS_NOTES = ("compaction", "container_upload", "fallback", "mcp_tool_listing")


@dataclass(slots=True)
class _ReadBlock:
    """What the stream has told of one block.

    Attributes:
        fields: The block as it started.
        call_number: Its place among the reply's calls, if it is one.
        server_input: The pieces of its input, if it is a call that the server answers itself.
    """

    fields: Json
    call_number: int = -1
    citations: list[Json] = field(default_factory=list)
    server_input: list[str] = field(default_factory=list)


class AnthropicDecoder(Decoder):
    """Decodes one Anthropic reply."""

    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._blocks: dict[int, _ReadBlock] = {}
        self._call_count = 0
        self._counts: Json = {}  # A stream tells some at its start, and the rest at its end.

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        if chunk.get("type") != "content_block_delta":
            return self._other_event(chunk)
        delta = chunk["delta"]
        if delta["type"] != "text_delta":
            return self._other_delta(chunk.get("index", 0), delta)
        text = delta["text"]
        if not text:
            return ()
        return (TextDelta(text),)

    def _other_delta(self, index: int, delta: Json) -> Iterator[WireEvent]:
        match delta["type"]:
            case "thinking_delta" if delta["thinking"]:
                yield ThinkingDelta(delta["thinking"])
            case "input_json_delta" if delta["partial_json"]:
                block = self._blocks[index]
                if block.call_number >= 0:
                    yield _call_delta(block, delta["partial_json"])
                else:
                    block.server_input.append(delta["partial_json"])
                    yield wire_events.Working()
            case "signature_delta" if delta["signature"]:
                yield wire_events.PartSigned(index, {"signature": delta["signature"]})
            case "citations_delta":
                yield from _citation(index, self._blocks[index], delta["citation"])
            case "compaction_delta":
                block = self._blocks[index]
                block.fields = block.fields | without(delta, "type")

    def _other_event(self, chunk: Json) -> Iterator[WireEvent]:
        match chunk.get("type", "message"):
            case "content_block_start":
                fields = chunk["content_block"]
                yield from self._start_block(chunk.get("index", 0), fields, is_parsed=bool(fields.get("input")))
            case "content_block_stop" if chunk.get("incomplete"):
                yield from self._leave_incomplete(chunk.get("index", 0))
            case "content_block_stop":
                yield from self._stop_block(chunk.get("index", 0))
            case "message_start":
                yield from self._message(chunk["message"])
            case "message_delta":
                yield from self._message(chunk | chunk["delta"] | {"usage": chunk.get("usage")})
                yield from upstream_reason(chunk)
            case "message_stop":
                yield wire_events.EndMarked()
            case "message" if chunk:  # An empty object is a keep-alive.
                yield from self._message(chunk)
                yield wire_events.EndMarked()

    def _message(self, message: Json) -> Iterator[WireEvent]:
        """Yield the events for a whole message, or for the part of one that opens or closes a stream."""
        blocks = message.get("content") or ()
        is_whole = not self._blocks and "delta" not in message  # A server may answer so where a stream was asked for.
        if blocks and self._blocks:  # A snapshot of what was streamed. The accumulator tells a repeated call by its id.
            yield wire_events.TextRepeated("".join(block["text"] for block in blocks if block["type"] == "text"))
            blocks = _calls_that_stand(blocks)
        for index, block in enumerate(blocks):
            yield from self._start_block(index, block, is_parsed=True)
            yield from self._stop_block(index)
        if is_whole:
            for index, left_out in enumerate(message.get("incomplete_content") or (), start=len(blocks)):
                yield from self._left_out_block(index, left_out)
        if inside(message, "container", "id"):
            yield wire_events.StateGiven(container_block(message["container"]))
        yield wire_events.MetadataGiven({name: message.get(name) for name in _METADATA})
        word = message.get("stop_reason")
        if word:
            yield stopped_by(word, ANTHROPIC)
        yield from upstream_reason(message)
        if message.get("usage"):
            self._counts |= without_none(message["usage"])
            yield from usage_events(self._counts)

    def _start_block(self, index: int, fields: Json, *, is_parsed: bool) -> Iterator[WireEvent]:
        """Yield what a block starts with. With `is_parsed`, a call's input is all there already."""
        block = _ReadBlock(fields)
        self._blocks[index] = block
        match fields["type"]:
            case "text":
                yield wire_events.PartStarted("text", index)
                if fields.get("text"):
                    yield TextDelta(fields["text"])
                for citation in fields.get("citations") or ():
                    yield from _citation(index, block, citation)
            case "thinking":
                yield wire_events.PartStarted("thinking", index)
                if fields.get("thinking"):
                    yield ThinkingDelta(fields["thinking"])
                if fields.get("signature"):
                    yield wire_events.PartSigned(index, {"signature": fields["signature"]})
            case "redacted_thinking":
                yield wire_events.PartStarted("thinking", index)
                yield wire_events.PartSigned(index, fields)
            case "tool_use":
                yield from self._start_call(index, block, is_parsed=is_parsed)
            case "fallback":
                yield wire_events.Declined()
                yield wire_events.MetadataGiven({"model": inside(fields, "to", "model")})

    def _left_out_block(self, index: int, fields: Json) -> Iterator[WireEvent]:
        """Yield what a stream would have told of a block that a whole body lists apart, since it is cut."""
        kind = fields["type"].removeprefix("incomplete_")
        fields = fields | {"type": kind, "id": fields.get("tool_use_id")}
        yield from self._start_block(index, fields, is_parsed=False)
        if kind == "tool_use":
            yield _call_delta(self._blocks[index], fields["partial_json"])
        yield from self._leave_incomplete(index)

    def _leave_incomplete(self, index: int) -> Iterator[WireEvent]:
        """Yield that the block is cut, if it is a call. Text stays as it is, and a server's call is dropped."""
        block = self._blocks.get(index)
        if block and block.call_number >= 0:
            yield wire_events.CutSuspected(block.call_number, "the provider marked it incomplete")

    def _start_call(self, index: int, block: _ReadBlock, *, is_parsed: bool) -> Iterator[WireEvent]:
        block.call_number = self._call_count
        self._call_count += 1
        yield wire_events.PartStarted("parsed call" if is_parsed else "call", index)
        signed = _fields_that_must_go_back(block.fields)
        if signed:
            yield wire_events.PartSigned(index, signed)
        arguments = ""
        if is_parsed:
            arguments = arguments_text(block.fields.get("input"))
        yield _call_delta(block, arguments)

    def _stop_block(self, index: int) -> Iterator[WireEvent]:
        """Yield a block that only the provider understands, now that it is whole. One with cut input is dropped."""
        block = self._blocks.get(index)
        if block is None or block.fields["type"] in _KNOWN_BLOCKS:
            return
        if not block.server_input:
            yield _providers_block(block.fields)
            return
        arguments = read_arguments("".join(block.server_input))
        if not isinstance(arguments, Unusable):
            yield _providers_block(block.fields | {"input": arguments})


def _calls_that_stand(blocks: list[Json]) -> list[Json]:
    """Return the `tool_use` blocks, less those of a model that then declined."""
    calls = []
    for block in blocks:
        if block["type"] == "tool_use":
            calls.append(block)
        elif block["type"] == "fallback":
            calls.clear()
    return calls


def _providers_block(fields: Json) -> wire_events.BlockReceived:
    kind = str(fields["type"])
    if kind in _SERVERS_CALLS:
        return wire_events.BlockReceived(fields, call_id=str(fields.get("id") or ""))
    if kind in _SERVERS_NOTES:
        return wire_events.BlockReceived(fields)
    return unknown_block(fields, kind, call_id=fields.get("id"), answers=fields.get("tool_use_id"))


def _call_delta(block: _ReadBlock, arguments: str) -> ToolCallDelta:
    return ToolCallDelta(block.call_number, arguments, block.fields["name"], block.fields.get("id") or "")


def _fields_that_must_go_back(call: Json) -> Json:
    signed = {}
    caller = call.get("caller") or {}
    if caller.get("tool_id"):  # A tool of the provider's own made the call.
        signed["caller"] = caller
    if call.get("toolset_name"):
        signed["toolset_name"] = call["toolset_name"]
    litellms_fields = call.get("provider_specific_fields") or {}
    if litellms_fields.get("signature"):  # It is Gemini's.
        signed["provider_specific_fields"] = litellms_fields
    return signed


def _citation(index: int, block: _ReadBlock, citation: Json) -> Iterator[WireEvent]:
    block.citations.append(citation)
    yield wire_events.Cited(citation)
    yield wire_events.PartSigned(index, {"citations": block.citations})
