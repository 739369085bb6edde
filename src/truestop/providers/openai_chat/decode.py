"""Chat replies."""

from collections.abc import Iterable, Iterator

from truestop.core import events
from truestop.core.errors import ServerError
from truestop.core.events import TextDelta, WireEvent
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.providers.failures import error_from
from truestop.providers.fields import bill, usage
from truestop.providers.openai_chat.deltas import DeltaDecoder, logprobs
from truestop.providers.protocol import Decoder
from truestop.providers.reasons import CHAT, UPSTREAM_FIELDS, UPSTREAM_WORD, finished, upstream_reason
from truestop.providers.vendors import Vendor

NOT_FINISHED = (None, "", "null")
_ALSO_MID_STREAM = ("end_turn", "REASON_INVALID")
_EXTRAS = ("id", "model", "provider", "system_fingerprint", "service_tier", "citations", "search_results")
_CACHE_READS = ("prompt_cache_hit_tokens", "cached_tokens", "num_cached_tokens")  # DeepSeek, Moonshot, Mistral


class ChatDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._deltas = DeltaDecoder()
        self._is_identified = self._has_deltas = False

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        # Nearly every chunk is a delta of the one choice, with nothing beside it. See test_fast_paths.py.
        choices = chunk.get("choices")
        if not (self._is_identified and self._has_deltas and self.streamed and choices and len(choices) == 1):
            return self._everything(chunk)
        if chunk.get("usage") or "x_groq" in chunk or UPSTREAM_WORD in chunk or chunk.get(UPSTREAM_FIELDS):
            return self._everything(chunk)
        choice = choices[0]
        for name in choice:
            if name != "delta" and choice[name]:
                return self._everything(chunk)
        delta = choice.get("delta") or {}
        text = delta.get("content")
        if text and len(delta) == 1 and isinstance(text, str):
            return (TextDelta(text),)
        if UPSTREAM_WORD in delta or delta.get(UPSTREAM_FIELDS):
            return self._everything(chunk)
        return self._deltas.decode(delta, is_whole=False)

    def _everything(self, chunk: Json) -> Iterator[WireEvent]:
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
            # Perplexity sends both a delta and a message, streamed or not.
            if delta is not None and (self.streamed or choice.get("message") is None):
                self._has_deltas = True
                yield from self._deltas.decode(delta, is_whole=False)
            yield from self._beside_the_delta(choice, chunk)
            counts = counts or choice.get("usage") or (groq or {}).get("usage")
        if counts:
            yield self._usage(counts)
            yield from bill(counts)
        yield from upstream_reason(chunk)

    def done(self) -> Iterable[WireEvent]:
        return [events.EndMarked()]

    def _beside_the_delta(self, choice: Json, chunk: Json) -> Iterator[WireEvent]:
        word, message = choice.get("finish_reason"), choice.get("message")
        is_finished = word not in NOT_FINISHED
        is_whole = message is not None and not self._has_deltas
        if message is not None and is_whole:
            yield from self._deltas.decode(message, is_whole=True)
            yield from _calls_that_claude_did_not_stop_for(message, word)
        elif message and (is_finished or choice.get("delta") is None):
            yield from self._deltas.decode_snapshot(message)
        yield from logprobs(choice)
        if choice.get("error"):
            raise error_from(choice)
        yield from upstream_reason(choice, choice.get("delta") or {}, message or {})
        if is_finished:
            yield from (finished(word, CHAT, provisional=word in _ALSO_MID_STREAM), _extras(chunk))
        if is_whole:
            yield events.EndMarked()

    def _usage(self, counts: Json) -> Usage:
        prompt, completion = counts.get("prompt_tokens") or 0, counts.get("completion_tokens") or 0
        cache = counts.get("prompt_tokens_details") or {}
        details = counts.get("completion_tokens_details") or counts
        reasoning = details.get("reasoning_tokens") or 0
        if not self.vendor.output_counts_reasoning or counts.get("total_tokens") == prompt + completion + reasoning:
            completion += reasoning
        read = cache.get("cached_tokens") or next(filter(None, map(counts.get, _CACHE_READS)), 0)
        written = cache.get("cache_write_tokens") or cache.get("cache_creation_input_tokens")
        return usage(prompt, completion, read, written, reasoning)


def _extras(chunk: Json) -> events.Noted:
    return events.Noted({name: chunk.get(name) for name in _EXTRAS})


def _calls_that_claude_did_not_stop_for(message: Json, word: object) -> Iterator[events.CallDoubted]:
    """LiteLLM says `tool_calls` when Claude stops for calls, and `stop` when a full context cuts one.

    That call arrives closed up. Only replies from Claude have `citations` among LiteLLM's own fields.
    """
    calls = message.get("tool_calls")
    if calls and word == "stop" and "citations" in (message.get("provider_specific_fields") or ()):
        yield events.CallDoubted(len(calls) - 1, "the gateway did not say that the model stopped to make it")
