"""Anthropic replies. A whole body is read as a stream whose blocks all start full."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json
from truestop.protocols.fields import arguments_text, bill, usage
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.reasons import ANTHROPIC, finished, upstream_reason
from truestop.replies.wire_events import WireEvent

_EXTRAS = ("id", "model", "container", "stop_details", "stop_sequence")
_OUR_BLOCKS = ("text", "thinking", "redacted_thinking", "tool_use")


@dataclass(slots=True)
class _Block:
    start: Json
    call_number: int = -1
    citations: list[Json] = field(default_factory=list)
    server_input: list[str] = field(default_factory=list)


class AnthropicDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._blocks: dict[int, _Block] = {}
        self._calls = 0
        self._counts: Json = {}

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        if chunk.get("type") == "content_block_delta" and (delta := chunk["delta"])["type"] == "text_delta":
            return (TextDelta(delta["text"]),) if delta["text"] else ()  # Text deltas are read only here.
        return self._everything(chunk)

    def _everything(self, chunk: Json) -> Iterator[WireEvent]:
        match chunk.get("type", "message"):
            case "content_block_delta":
                yield from self._delta(chunk.get("index", 0), chunk["delta"])
            case "content_block_start":
                block = chunk["content_block"]
                yield from self._start(chunk.get("index", 0), block, is_parsed=bool(block.get("input")))
            case "content_block_stop":
                yield from self._stop(chunk.get("index", 0))
            case "message_start":
                yield from self._message(chunk["message"])
            case "message_delta":
                yield from self._message(chunk["delta"] | {"usage": chunk.get("usage")})
                yield from upstream_reason(chunk)
            case "message_stop":
                yield wire_events.EndMarked()
            case "message":
                yield from self._message(chunk)
                yield wire_events.EndMarked()

    def _message(self, message: Json) -> Iterator[WireEvent]:
        blocks = message.get("content") or ()
        if blocks and self._blocks:  # A snapshot of what was streamed. The accumulator tells a repeated call by its id.
            yield wire_events.TextRepeated("".join(block["text"] for block in blocks if block["type"] == "text"))
            blocks = [block for block in blocks if block["type"] == "tool_use"]
        for index, block in enumerate(blocks):
            yield from self._start(index, block, is_parsed=True)
            yield from self._stop(index)
        yield wire_events.Noted({name: message.get(name) for name in _EXTRAS})
        if word := message.get("stop_reason"):
            yield finished(word, ANTHROPIC)
        yield from upstream_reason(message)
        if reported := message.get("usage"):
            counts = self._counts = self._counts | {name: n for name, n in reported.items() if n is not None}
            read, written = counts.get("cache_read_input_tokens", 0), counts.get("cache_creation_input_tokens", 0)
            thinking = counts.get("output_tokens_details", {}).get("thinking_tokens")
            yield usage(
                counts.get("input_tokens", 0) + read + written, counts.get("output_tokens"), read, written, thinking
            )
            yield from bill(counts)

    def _start(self, index: int, start: Json, *, is_parsed: bool) -> Iterator[WireEvent]:
        block = self._blocks[index] = _Block(start)
        match start["type"]:
            case "text":
                yield wire_events.PartStarted("text", index)
                yield from [TextDelta(start["text"])] if start.get("text") else []
                for citation in start.get("citations") or ():
                    yield from _cite(index, block, citation)
            case "thinking":
                yield wire_events.PartStarted("thinking", index)
                yield from [ThinkingDelta(start["thinking"])] if start.get("thinking") else []
                yield from _sign(index, start.get("signature"))
            case "redacted_thinking":
                yield from (wire_events.PartStarted("thinking", index), wire_events.PartSigned(index, start))
            case "tool_use":
                block.call_number = self._calls
                self._calls += 1
                yield wire_events.PartStarted("parsed call" if is_parsed else "call", index)
                if signed := _must_go_back(start):
                    yield wire_events.PartSigned(index, signed)
                yield _call_delta(block, arguments_text(start.get("input")) if is_parsed else "")

    def _delta(self, index: int, delta: Json) -> Iterator[WireEvent]:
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
            case "signature_delta":
                yield from _sign(index, delta["signature"])
            case "citations_delta":
                yield from _cite(index, self._blocks[index], delta["citation"])
            case "compaction_delta":
                self._blocks[index].start |= {name: value for name, value in delta.items() if name != "type"}

    def _stop(self, index: int) -> Iterator[WireEvent]:
        block = self._blocks.get(index)
        if block is None or block.start["type"] in _OUR_BLOCKS:
            return
        if not block.server_input:
            yield wire_events.BlockReceived(block.start)
        elif not isinstance(given := read_arguments("".join(block.server_input)), Unusable):
            yield wire_events.BlockReceived(block.start | {"input": given})


def _call_delta(block: _Block, arguments: str) -> ToolCallDelta:
    return ToolCallDelta(block.call_number, arguments, block.start["name"], block.start.get("id") or "")


def _must_go_back(call: Json) -> Json:
    """The provider's own tool that made the call, and Gemini's signature where LiteLLM puts it."""
    proofs = {"caller": "tool_id", "provider_specific_fields": "signature"}
    return {name: call[name] for name, key in proofs.items() if (call.get(name) or {}).get(key)}


def _sign(index: int, signature: str | None) -> Iterator[WireEvent]:
    if signature:
        yield wire_events.PartSigned(index, {"signature": signature})


def _cite(index: int, block: _Block, citation: Json) -> Iterator[WireEvent]:
    block.citations.append(citation)
    yield from (wire_events.Cited(citation), wire_events.PartSigned(index, {"citations": block.citations}))
