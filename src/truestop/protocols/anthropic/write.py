"""Writing Anthropic replies. A block stays open until the next one starts, or the reply ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from truestop.core.arguments import read_exact_arguments
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter, as_piece, error_type

_ENDING_FIELDS = ("stop_sequence", "stop_details", "container")
_PIECE_FIELDS = {"text_delta": "text", "thinking_delta": "thinking", "input_json_delta": "partial_json"}


@dataclass(slots=True)
class _Block:
    fields: Json
    pieces: list[str] = field(default_factory=list)

    def whole(self) -> Json:
        kind, text = self.fields["type"], "".join(self.pieces)
        if kind in ("text", "thinking"):
            return self.fields | {kind: as_piece(self.fields.get(kind)) + text}
        given = read_exact_arguments(text)
        if not text or not isinstance(given, dict):
            return self.fields  # Unstreamed, a cut call arrives with `{}` as its input.
        return self.fields | {"input": given}


class AnthropicWriter(RelayWriter):
    reason_field = "stop_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head: Json = {"id": f"msg_{tag}", "type": "message", "role": "assistant", "model": model}
        self._blocks: list[_Block] = []
        self._has_started = self._is_open = False
        self._calls = 0
        self._ending: Json = {"stop_sequence": None}

    def follow(self, event: Json) -> None:
        match event.get("type", "message"):
            case "content_block_delta":
                delta, block = event["delta"], self._blocks[-1]
                if name := _PIECE_FIELDS.get(delta["type"]):
                    block.pieces.append(as_piece(delta[name]))
                elif delta["type"] == "signature_delta":
                    block.fields["signature"] = delta["signature"]
            case "content_block_start":
                self._blocks.append(_Block(dict(event["content_block"])))
                self._is_open = True
            case "content_block_stop":
                self._is_open = False
            case "message_start" | "message":
                self._head, self._has_started = event.get("message", event), True
                content = self._head.get("content") or ()
                self._blocks = [_Block(dict(block)) for block in content if block["type"] != "tool_use"]
                self._is_open = bool(self._blocks) and "message" not in event

    @property
    def said(self) -> str:
        return "".join(block.whole()["text"] for block in self._blocks if block.fields["type"] == "text")

    def adopt(self, metadata: Json, *, is_streamed: bool) -> None:
        self._ending |= {name: metadata[name] for name in _ENDING_FIELDS if name in metadata}

    def start(self, usage: Usage) -> bytes:
        if self._has_started:
            return b""
        counts = _input_counts(usage) | {"output_tokens": 0}
        return self._send({"type": "message_start", "message": self._message(None, counts)})

    def text(self, piece: str) -> bytes:
        return self._enter({"type": "text", "text": ""}) + self._delta({"type": "text_delta", "text": piece})

    def thinking(self, piece: str) -> bytes:
        opening = self._enter({"type": "thinking", "thinking": "", "signature": ""})
        return opening + self._delta({"type": "thinking_delta", "thinking": piece})

    def sign(self) -> bytes:
        return self._delta({"type": "signature_delta", "signature": f"anthropic-signature-{self._tag}"})

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        block: Json = {"type": "tool_use", "id": id or f"toolu_{self._tag}_{self._calls}", "name": name, "input": {}}
        self._calls += 1
        opening = self._open(block | (signed or {}))
        return opening + b"".join(self._delta({"type": "input_json_delta", "partial_json": piece}) for piece in pieces)

    def end(self, word: str | None, usage: Usage) -> bytes:
        # Gateways learn the input tokens late, and tell them only here.
        is_told = (self._head.get("usage") or {}).get("input_tokens") or not usage.input_tokens
        counts = _output_counts(usage) if is_told else _input_counts(usage) | _output_counts(usage)
        ending = {"type": "message_delta", "delta": {"stop_reason": word, **self._ending}, "usage": counts}
        return self._close() + self._send(ending, {"type": "message_stop"})

    def whole(self, word: str | None, usage: Usage) -> Json:
        return self._message(word, _input_counts(usage) | _output_counts(usage))

    @staticmethod
    def error_body(status: int, message: str) -> Json:
        return {"type": "error", "error": {"type": error_type(status), "message": message}}

    def _message(self, word: str | None, counts: Json) -> Json:
        content = [block.whole() for block in self._blocks]
        return {**self._head, **self._ending, "content": content, "stop_reason": word, "usage": counts}

    def _enter(self, block: Json) -> bytes:
        """Opens the block, unless one of its type is open."""
        return b"" if self._is_open and self._blocks[-1].fields["type"] == block["type"] else self._open(block)

    def _open(self, block: Json) -> bytes:
        start = {"type": "content_block_start", "index": len(self._blocks), "content_block": block}
        return self._close() + self._send(start)

    def _delta(self, delta: Json) -> bytes:
        return self._send({"type": "content_block_delta", "index": len(self._blocks) - 1, "delta": delta})

    def _close(self) -> bytes:
        return self._send({"type": "content_block_stop", "index": len(self._blocks) - 1}) if self._is_open else b""


def _input_counts(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens,
        "cache_read_input_tokens": usage.cache_read_tokens,
        "cache_creation_input_tokens": usage.cache_write_tokens,
    }


def _output_counts(usage: Usage) -> Json:
    return {"output_tokens": usage.output_tokens, "output_tokens_details": {"thinking_tokens": usage.reasoning_tokens}}
