"""Writing Chat replies."""

from collections import defaultdict
from collections.abc import Iterable

from truestop.core.json_objects import text_or_empty
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter

_HEAD_FIELDS = ("id", "created", "model", "system_fingerprint", "service_tier")
_TEXT_FIELDS = ("content", "reasoning_content", "refusal")
_THINKING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks", "encrypted_content")
_SALVAGED_FIELDS = (*_THINKING_FIELDS, "annotations")


class ChatWriter(RelayWriter):
    """Writes one Chat reply."""

    reason_field = "finish_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head = {"id": f"chatcmpl-{tag}", "object": "chat.completion.chunk", "created": 0, "model": model}
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._calls: list[Json] = []
        self._other_fields: Json = {}  # What the message has beside its texts and `tool_calls`.
        self._followed_id: str | None = None

    def start(self, usage: Usage) -> bytes:
        if "role" in self._other_fields:
            return b""
        return self._delta({"role": "assistant", "content": ""})

    def text(self, piece: str) -> bytes:
        return self._delta({"content": piece})

    def thinking(self, piece: str) -> bytes:
        return self._delta({"reasoning_content": piece})

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        pieces = list(pieces)
        index = len(self._calls)
        call = {"id": id or f"call_{self._tag}_{index}", "type": "function", **(signed or {})}
        self._calls.append(call | {"function": {"name": name, "arguments": "".join(pieces)}})
        opening = self._fragment(index, call | {"function": {"name": name, "arguments": ""}})
        return opening + b"".join(self._fragment(index, {"function": {"arguments": piece}}) for piece in pieces)

    def other_call(self, fields: Json) -> bytes:
        index = len(self._calls)
        self._calls.append(fields)
        return self._fragment(index, fields)

    def end(self, word: str | None, usage: Usage) -> bytes:
        """Return the events that close a stream. An empty `Usage()` is left out, for a client that did not ask."""
        events = self._chunk({}, word)
        if usage.total_tokens:
            events += self.frame({**self._head, "choices": [], "usage": _counts(usage)})
        return events + b"data: [DONE]\n\n"

    def whole(self, word: str | None, usage: Usage) -> Json:
        choice = {"index": 0, "message": self._whole_message(), "finish_reason": word}
        return {**self._head, "object": "chat.completion", "choices": [choice], "usage": _counts(usage)}

    def follow(self, event: Json) -> None:
        if event.get("id") != self._followed_id or not self._followed_id:
            self._followed_id = event.get("id")
            self._head |= {name: event[name] for name in _HEAD_FIELDS if event.get(name)}
        choices = event.get("choices")
        if choices:
            self._note(choices[0].get("delta") or choices[0].get("message") or {})

    @property
    def said(self) -> str:
        return "".join([*self._texts.get("content", ()), *self._texts.get("refusal", ())])

    def keep_alive(self) -> bytes:
        return self._chunk({}, None)

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Write the events' thinking and annotations. Gateways send a signature beside the call, or with the reason."""
        deltas = [event["choices"][0].get("delta") or {} for event in events if event.get("choices")]
        salvaged = [_salvaged_from(delta) for delta in deltas]
        return b"".join(self._delta(fields) for fields in salvaged if fields)

    def _whole_message(self) -> Json:
        message = {"role": "assistant", "content": "", **self._other_fields}
        for name, pieces in self._texts.items():
            message[name] = "".join(pieces)
        if self._calls:
            message["tool_calls"] = self._calls
        return message

    def _note(self, delta: Json) -> None:
        """Add all of a delta but its calls to the message."""
        for name, value in delta.items():
            if name in _TEXT_FIELDS and isinstance(value, str):
                self._texts[name].append(value)
            elif name == "content" and isinstance(value, list):  # Mistral's blocks.
                self._texts[name] += [_text_of(block) for block in value]
            elif value and name not in ("tool_calls", "function_call"):
                self._other_fields[name] = value

    def _fragment(self, index: int, fields: Json) -> bytes:
        return self._delta({"tool_calls": [{"index": index, **fields}]})

    def _delta(self, delta: Json) -> bytes:
        self._note(delta)
        return self._chunk(delta, None)

    def _chunk(self, delta: Json, word: str | None) -> bytes:
        return self.frame({**self._head, "choices": [{"index": 0, "delta": delta, "finish_reason": word}]})


class FunctionCallWriter(ChatWriter):
    """Writes for a client of the older `functions` API, whose reply has one call at most."""

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        if "function_call" in self._other_fields:
            return b""
        call = {"name": name, "arguments": "".join(pieces)}
        self._other_fields["function_call"] = call
        return self._delta({"function_call": call})

    def end(self, word: str | None, usage: Usage) -> bytes:
        return super().end(_older_word(word), usage)

    def whole(self, word: str | None, usage: Usage) -> Json:
        return super().whole(_older_word(word), usage)


def _text_of(block: Json | str | None) -> str:
    if isinstance(block, dict):
        return text_or_empty(block.get("text"))
    return text_or_empty(block)


def _older_word(word: str | None) -> str | None:
    return "function_call" if word == "tool_calls" else word


def _salvaged_from(delta: Json) -> Json:
    return {name: delta[name] for name in _SALVAGED_FIELDS if delta.get(name)}


def _counts(usage: Usage) -> Json:
    return {
        "prompt_tokens": usage.input_tokens,
        "completion_tokens": usage.output_tokens,
        "total_tokens": usage.total_tokens,
        "prompt_tokens_details": {
            "cached_tokens": usage.cache_read_tokens,
            "cache_write_tokens": usage.cache_write_tokens,
        },
        "completion_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
    }
