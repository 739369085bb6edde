"""Chat replies."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from truestop.core import events
from truestop.core.errors import ServerError
from truestop.core.events import Finished, WireEvent
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Usage
from truestop.providers.failures import error_from
from truestop.providers.openai_chat.deltas import DeltaDecoder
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
NOT_FINISHED = (None, "", "null")
_ALSO_MID_STREAM = {"end_turn", "REASON_INVALID"}
# OpenRouter can say `tool_calls` for a cut reply, and leave the truth to `native_finish_reason`.
_NATIVE_LENGTH = dict.fromkeys(
    ["length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"],
    FinishedReason.LENGTH,
)
_EXTRAS = ("id", "model", "provider", "system_fingerprint", "service_tier", "citations", "search_results")


class ChatDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._deltas = DeltaDecoder()
        self._is_identified = False

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        if not self._is_identified:
            self._is_identified = bool(chunk.get("id") or chunk.get("model"))
            yield _extras(chunk)
        counts, groq = chunk.get("usage"), chunk.get("x_groq")
        if groq and groq.get("error"):
            raise ServerError(f"The stream was stopped early: {groq['error']}")
        for choice in chunk.get("choices") or ():
            if choice.get("index"):
                continue  # Only the first choice is the answer.
            delta = choice.get("delta")
            # Perplexity sends both fields, streamed or not.
            is_whole = (delta is None or not self.streamed) and choice.get("message") is not None
            yield from self._deltas.decode(choice["message"] if is_whole else delta or {}, is_whole=is_whole)
            if choice.get("error"):
                raise error_from(choice)
            if choice.get("finish_reason") not in NOT_FINISHED:
                yield from _finish(choice)
                yield _extras(chunk)
                counts = counts or choice.get("usage") or (groq or {}).get("usage")
            if is_whole:
                yield events.Ended()
        if counts:
            yield self._usage(counts)

    def done(self) -> Iterable[WireEvent]:
        return [events.Ended()]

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
