"""Writing Chat replies."""

from collections import defaultdict
from collections.abc import Iterable

from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter, as_piece

_HEAD = ("id", "created", "model", "system_fingerprint", "service_tier")
_TEXTS = ("content", "reasoning_content", "refusal")
_THINKING = ("reasoning_content", "reasoning", "reasoning_details", "thinking_blocks", "encrypted_content")


class ChatWriter(RelayWriter):
    reason_field = "finish_reason"

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head: Json = {"id": f"chatcmpl-{tag}", "object": "chat.completion.chunk", "created": 0, "model": model}
        self._message: Json = {}
        self._texts: dict[str, list[str]] = defaultdict(list)
        self._calls: list[Json] = []
        self._followed_id: str | None = None

    def follow(self, event: Json) -> None:
        if event.get("id") != self._followed_id or not self._followed_id:
            self._followed_id = event.get("id")
            self._head |= {name: event[name] for name in _HEAD if event.get(name)}
        for choice in (event.get("choices") or ())[:1]:
            self._note(choice.get("delta") or choice.get("message") or {})

    @property
    def said(self) -> str:
        return "".join([*self._texts.get("content", ()), *self._texts.get("refusal", ())])

    def salvage(self, events: Iterable[Json]) -> bytes:
        """Gateways send the signature of the thinking beside the call, or with the finish reason."""
        deltas = [choice.get("delta") or {} for event in events for choice in (event.get("choices") or ())[:1]]
        kept = [{name: delta[name] for name in (*_THINKING, "annotations") if delta.get(name)} for delta in deltas]
        return b"".join(map(self._delta, filter(None, kept)))

    def start(self, usage: Usage) -> bytes:
        return b"" if "role" in self._message else self._delta({"role": "assistant", "content": ""})

    def text(self, piece: str) -> bytes:
        return self._delta({"content": piece})

    def thinking(self, piece: str) -> bytes:
        return self._delta({"reasoning_content": piece})

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        index, pieces = len(self._calls), list(pieces)
        call = {"id": id or f"call_{self._tag}_{index}", "type": "function", **(signed or {})}
        self._calls.append(call | {"function": {"name": name, "arguments": "".join(pieces)}})
        fragments = [call | {"function": {"name": name, "arguments": ""}}]
        fragments += [{"function": {"arguments": piece}} for piece in pieces]
        return b"".join(self._delta({"tool_calls": [{"index": index, **fragment}]}) for fragment in fragments)

    def other_call(self, fields: Json) -> bytes:
        self._calls.append(fields)
        return self._delta({"tool_calls": [{"index": len(self._calls) - 1, **fields}]})

    def end(self, word: str | None, usage: Usage) -> bytes:
        """An empty `Usage()` is left out, for a client that did not ask for it."""
        counts = self.frame({**self._head, "choices": [], "usage": _usage(usage)}) if usage.total_tokens else b""
        return self._chunk({}, word) + counts + b"data: [DONE]\n\n"

    def whole(self, word: str | None, usage: Usage) -> Json:
        choice = {"index": 0, "message": self._whole_message(), "finish_reason": word}
        return {**self._head, "object": "chat.completion", "choices": [choice], "usage": _usage(usage)}

    def _whole_message(self) -> Json:
        texts = {name: "".join(pieces) for name, pieces in self._texts.items()}
        calls = {"tool_calls": self._calls} if self._calls else {}
        return {"role": "assistant", "content": "", **self._message, **texts, **calls}

    def _note(self, delta: Json) -> None:
        for name, value in delta.items():
            if name in _TEXTS and isinstance(value, str):
                self._texts[name].append(value)
            elif name == "content" and isinstance(value, list):  # Mistral's blocks.
                self._texts[name] += [as_piece(block.get("text")) for block in value]
            elif value and name not in ("tool_calls", "function_call"):
                self._message[name] = value

    def _delta(self, delta: Json) -> bytes:
        self._note(delta)
        return self._chunk(delta, None)

    def _chunk(self, delta: Json, word: str | None) -> bytes:
        return self.frame({**self._head, "choices": [{"index": 0, "delta": delta, "finish_reason": word}]})


class FunctionCallWriter(ChatWriter):
    """For a client of the older `functions` API, whose reply has one call at most."""

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        if "function_call" in self._message:
            return b""
        self._message["function_call"] = {"name": name, "arguments": "".join(pieces)}
        return self._delta({"function_call": self._message["function_call"]})

    def end(self, word: str | None, usage: Usage) -> bytes:
        return super().end("function_call" if word == "tool_calls" else word, usage)

    def whole(self, word: str | None, usage: Usage) -> Json:
        return super().whole("function_call" if word == "tool_calls" else word, usage)


def _usage(usage: Usage) -> Json:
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
