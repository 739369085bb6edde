"""Writing Anthropic replies. A block stays open until the next one starts, or the reply ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from truestop.core.arguments import read_exact_arguments
from truestop.core.json_objects import text_or_empty
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter, error_type

_ENDING_FIELDS = ("stop_sequence", "stop_details", "container")
# For each type of delta that adds to a block, the field that holds its piece.
_PIECE_FIELDS = {"text_delta": "text", "thinking_delta": "thinking", "input_json_delta": "partial_json"}


@dataclass(slots=True)
class _WrittenBlock:
    """A block as it started, and the pieces of its text, thinking or input since."""

    fields: Json
    pieces: list[str] = field(default_factory=list)

    def whole(self) -> Json:
        """Return the block as a whole body has it."""
        kind = self.fields["type"]
        text = "".join(self.pieces)
        if kind in ("text", "thinking"):
            return self.fields | {kind: text_or_empty(self.fields.get(kind)) + text}
        arguments = read_exact_arguments(text)
        if not text or not isinstance(arguments, dict):
            return self.fields  # Unstreamed, a cut call arrives with `{}` as its input.
        return self.fields | {"input": arguments}


class AnthropicWriter(RelayWriter):
    """Writes one Anthropic reply."""

    reason_field = "stop_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head = {"id": f"msg_{tag}", "type": "message", "role": "assistant", "model": model}
        self._blocks: list[_WrittenBlock] = []
        self._index = -1  # That of the last block, as the client counts them.
        self._has_started = False
        self._has_open_block = False
        self._call_count = 0
        self._ending: Json = {"stop_sequence": None}

    def start(self, usage: Usage) -> bytes:
        if self._has_started:
            return b""
        counts = _input_counts(usage) | {"output_tokens": 0}
        return self._send({"type": "message_start", "message": self._message(None, counts)})

    def text(self, piece: str) -> bytes:
        opening = self._open_unless_in({"type": "text", "text": ""})
        return opening + self._delta({"type": "text_delta", "text": piece})

    def thinking(self, piece: str) -> bytes:
        opening = self._open_unless_in({"type": "thinking", "thinking": "", "signature": ""})
        return opening + self._delta({"type": "thinking_delta", "thinking": piece})

    def sign(self) -> bytes:
        return self._delta({"type": "signature_delta", "signature": f"anthropic-signature-{self._tag}"})

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        call_id = id or f"toolu_{self._tag}_{self._call_count}"
        self._call_count += 1
        opening = self._open({"type": "tool_use", "id": call_id, "name": name, "input": {}, **(signed or {})})
        return opening + b"".join(self._delta({"type": "input_json_delta", "partial_json": piece}) for piece in pieces)

    def end(self, word: str | None, usage: Usage) -> bytes:
        counts = _output_counts(usage)
        told_at_start = self._head.get("usage") or {}
        if not told_at_start.get("input_tokens") and usage.input_tokens:
            counts = _input_counts(usage) | counts  # Gateways learn the input tokens late, and tell them only here.
        ending = {"type": "message_delta", "delta": {"stop_reason": word, **self._ending}, "usage": counts}
        return self._close() + self._send(ending, {"type": "message_stop"})

    def whole(self, word: str | None, usage: Usage) -> Json:
        return self._message(word, _input_counts(usage) | _output_counts(usage))

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        return {"type": "error", "error": {"type": error_type(status), "message": message}}

    def follow(self, event: Json) -> None:
        match event.get("type", "message"):
            case "content_block_delta":
                delta = event["delta"]
                block = self._blocks[-1]
                piece_field = _PIECE_FIELDS.get(delta["type"])
                if piece_field:
                    block.pieces.append(text_or_empty(delta[piece_field]))
                elif delta["type"] == "signature_delta":
                    block.fields["signature"] = delta["signature"]
            case "content_block_start":
                self._blocks.append(_WrittenBlock(dict(event["content_block"])))
                self._index += 1
                self._has_open_block = True
            case "content_block_stop":
                self._has_open_block = False
                if event.get("incomplete"):  # The client drops the block, and the next one takes its place.
                    self._index -= 1
            case "message_start" | "message":
                self._follow_message(event)

    @property
    def said(self) -> str:
        return "".join(block.whole()["text"] for block in self._blocks if block.fields["type"] == "text")

    def keep_alive(self) -> bytes:
        return self.frame({"type": "ping"})

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Write the blocks around a `fallback` block, but no call that is left open. The client must send them back."""
        blocks = _streamed_blocks(events)
        kinds = [fields["type"] for fields, _ in blocks]
        if "fallback" not in kinds:
            return b""
        answered = [fields["tool_use_id"] for fields, _ in blocks if "tool_use_id" in fields]
        written = b""
        for fields, deltas in blocks:
            is_open_call = fields["type"].endswith("tool_use") and fields.get("id") not in answered
            if not is_open_call:
                written += self._open(fields) + b"".join(map(self._delta, deltas))
        return written

    def adopt(self, metadata: Json, *, is_streamed: bool) -> None:
        self._ending |= {name: metadata[name] for name in _ENDING_FIELDS if name in metadata}

    def _follow_message(self, event: Json) -> None:
        """Start from the event that opens a stream, or from a whole body, whose last block may then go on."""
        is_whole_body = "message" not in event
        self._head = event.get("message", event)
        self._has_started = True
        content = self._head.get("content") or ()
        self._blocks = [_WrittenBlock(dict(block)) for block in content if block["type"] != "tool_use"]
        self._index = len(self._blocks) - 1
        self._has_open_block = is_whole_body and bool(self._blocks)

    def _message(self, word: str | None, counts: Json) -> Json:
        content = [block.whole() for block in self._blocks]
        return {**self._head, **self._ending, "content": content, "stop_reason": word, "usage": counts}

    def _open_unless_in(self, block: Json) -> bytes:
        """Open the block, unless one of its type is open."""
        if self._has_open_block and self._blocks[-1].fields["type"] == block["type"]:
            return b""
        return self._open(block)

    def _open(self, block: Json) -> bytes:
        start = {"type": "content_block_start", "index": self._index + 1, "content_block": block}
        return self._close() + self._send(start)

    def _delta(self, delta: Json) -> bytes:
        return self._send({"type": "content_block_delta", "index": self._index, "delta": delta})

    def _close(self) -> bytes:
        if not self._has_open_block:
            return b""
        return self._send({"type": "content_block_stop", "index": self._index})


def _streamed_blocks(events: Iterable[Json]) -> list[tuple[Json, list[Json]]]:
    """Return each block that these events start, with its deltas."""
    blocks: list[tuple[Json, list[Json]]] = []
    for event in events:
        if event.get("type") == "content_block_start":
            blocks.append((event["content_block"], []))
        elif event.get("type") == "content_block_delta" and blocks:
            blocks[-1][1].append(event["delta"])
    return blocks


def _input_counts(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens,
        "cache_read_input_tokens": usage.cache_read_tokens,
        "cache_creation_input_tokens": usage.cache_write_tokens,
    }


def _output_counts(usage: Usage) -> Json:
    return {"output_tokens": usage.output_tokens, "output_tokens_details": {"thinking_tokens": usage.reasoning_tokens}}
