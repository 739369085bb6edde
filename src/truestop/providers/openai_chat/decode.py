"""Chat replies. A whole body's `message` is read as one large `delta`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from truestop.core import events
from truestop.core.events import Finished, TextDelta, ThinkingDelta, WireEvent
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.providers.failures import error_from
from truestop.providers.openai_chat.calls import CallSorter
from truestop.providers.protocol import Decoder, finished, usage
from truestop.providers.vendors import Vendor

REASONS = {
    "stop": FinishedReason.COMPLETED,
    "eos": FinishedReason.COMPLETED,  # Together
    "end_turn": FinishedReason.COMPLETED,  # xAI
    "REASON_STOP": FinishedReason.COMPLETED,  # xAI
    "tool_calls": FinishedReason.TOOL_CALLS,
    "function_call": FinishedReason.TOOL_CALLS,
    "REASON_TOOL_CALLS": FinishedReason.TOOL_CALLS,  # xAI
    "length": FinishedReason.LENGTH,
    "model_length": FinishedReason.LENGTH,  # Mistral
    "model_context_window_exceeded": FinishedReason.LENGTH,  # Z.ai
    "REASON_MAX_LEN": FinishedReason.LENGTH,  # xAI
    "REASON_MAX_CONTEXT": FinishedReason.LENGTH,  # xAI
    "content_filter": FinishedReason.FILTERED,
    "sensitive": FinishedReason.FILTERED,  # Z.ai
    "error": FinishedReason.FAILED,  # OpenRouter, Mistral
    "insufficient_system_resource": FinishedReason.FAILED,  # DeepSeek
    "aborted": FinishedReason.FAILED,  # DeepSeek
    "abort": FinishedReason.FAILED,  # vLLM
    "network_error": FinishedReason.FAILED,  # Z.ai
    "REASON_TIME_LIMIT": FinishedReason.FAILED,  # xAI
    "REASON_INVALID": FinishedReason.UNKNOWN,  # xAI's "not set"
}
_ALSO_MID_STREAM = {"end_turn", "REASON_INVALID"}
# OpenRouter can say `tool_calls` for a cut reply, and leave the truth to `native_finish_reason`.
_NATIVE_LENGTH = dict.fromkeys(
    ["length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"],
    FinishedReason.LENGTH,
)
_EXTRAS = ("id", "model", "provider", "system_fingerprint", "service_tier", "citations", "search_results")
_SIGNED_FIELDS = ("encrypted_content", "extra_content")
_THINKING = "thinking"


class ChatDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._calls = CallSorter()
        self._is_identified = False
        self._reasoning: Json | None = None

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        if not self._is_identified:
            self._is_identified = bool(chunk.get("id") or chunk.get("model"))
            yield _extras(chunk)
        counts = chunk.get("usage")
        for choice in chunk.get("choices") or ():
            if choice.get("index"):
                continue  # Only the first choice is the answer.
            delta = choice.get("delta")
            # Perplexity sends both fields, streamed or not.
            is_whole = (delta is None or not self.streamed) and choice.get("message") is not None
            yield from self.decode_message(choice["message"] if is_whole else delta or {}, is_whole)
            if choice.get("error"):
                raise error_from(choice)
            if choice.get("finish_reason"):
                yield from _finish(choice)
                yield _extras(chunk)
                counts = counts or choice.get("usage") or (chunk.get("x_groq") or {}).get("usage")
            if is_whole:
                yield events.Ended()
        if counts:
            yield self._usage(counts)

    def done(self) -> Iterable[WireEvent]:
        return [events.Ended()]

    def decode_message(self, message: Json, is_whole: bool) -> Iterator[WireEvent]:
        content = message.get("content")
        if not content or len(message) > 1:
            yield from self._decode_reasoning(message)
        if isinstance(content, list):
            yield from _decode_blocks(content)
        elif content:
            yield TextDelta(content)
        if content and len(message) == 1:
            return
        if refusal := message.get("refusal"):
            yield from (events.Refused(), TextDelta(refusal))
        for fragment in message.get("tool_calls") or ():
            yield from self._calls.decode(fragment, is_whole=is_whole)
        if (function := message.get("function_call")) and not message.get("tool_calls"):
            yield from self._calls.decode({"function": function}, is_whole=is_whole)
        yield from map(events.Cited, message.get("annotations") or ())
        if message.get("executed_tools"):
            yield events.Noted({"executed_tools": message["executed_tools"]})

    def _decode_reasoning(self, message: Json) -> Iterator[WireEvent]:
        """Signs the thinking with what must go back, and with the name of the field that it came in."""
        field = "reasoning_content" if message.get("reasoning_content") else "reasoning"
        text, details = message.get(field), message.get("reasoning_details")
        signed = {name: message[name] for name in _SIGNED_FIELDS if message.get(name)}
        if not (text or details or signed):
            return
        if self._reasoning is None:
            self._reasoning = {}
            yield from (events.PartStarted("thinking", _THINKING), events.PartSigned(_THINKING, self._reasoning))
        self._reasoning |= signed
        for detail in details or ():
            _merge_detail(self._reasoning.setdefault("reasoning_details", []), detail)
        if text:
            self._reasoning["field"] = field
        if text := text or "".join(detail.get("text") or detail.get("summary") or "" for detail in details or ()):
            yield ThinkingDelta(text)

    def _usage(self, counts: Json) -> Usage:
        prompt, completion = counts.get("prompt_tokens") or 0, counts.get("completion_tokens") or 0
        cache = counts.get("prompt_tokens_details") or {}
        details = counts.get("completion_tokens_details") or counts
        reasoning = details.get("reasoning_tokens") or 0
        if not self.vendor.output_counts_reasoning or counts.get("total_tokens") == prompt + completion + reasoning:
            completion += reasoning
        read = cache.get("cached_tokens") or counts.get("prompt_cache_hit_tokens") or counts.get("cached_tokens")
        written = cache.get("cache_write_tokens") or cache.get("cache_creation_input_tokens")
        return usage(prompt, completion, read, written, reasoning)


def _extras(chunk: Json) -> events.Noted:
    return events.Noted({name: chunk.get(name) for name in _EXTRAS})


def _finish(choice: Json) -> Iterator[events.Noted | Finished]:
    word, native = choice["finish_reason"], choice.get("native_finish_reason")
    finish = finished(word, REASONS, provisional=word in _ALSO_MID_STREAM)
    upstream = finished(str(native).lower(), _NATIVE_LENGTH)
    if upstream.reason is FinishedReason.LENGTH:
        finish = replace(upstream, raw=finish.raw)
    yield from (events.Noted({"native_finish_reason": native}), finish)


def _decode_blocks(blocks: list[Any]) -> Iterator[WireEvent]:
    """Mistral and DashScope may give content as a list."""
    for block in blocks:
        if block.get("type") == "thinking":
            yield from (ThinkingDelta(inner["text"]) for inner in block["thinking"] if inner.get("text"))
        elif block.get("text"):
            yield TextDelta(block["text"])
        elif "text" not in block:
            yield events.BlockReceived(block)


def _merge_detail(details: list[Json], fragment: Json) -> None:
    """OpenRouter streams each reasoning detail in pieces, and wants it back whole."""
    last = details[-1] if details else {}
    is_same = all(last.get(key) == fragment.get(key) for key in ("type", "index")) and "data" not in fragment
    if not details or not is_same or last.get("signature"):
        details.append(dict(fragment))
        return
    for key, value in fragment.items():
        if key in ("text", "summary") and value:
            # Popping leaves one reference, so that Python grows the string in place.
            grown = last.pop(key, None) or ""
            grown += value
            last[key] = grown
        elif value:
            last[key] = value
