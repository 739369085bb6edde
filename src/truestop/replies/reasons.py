"""Every word that providers have for why a model stopped.

Gateways pass on their upstream's word, so each protocol also knows the words of the others. Its own meaning comes
first. Letter case and separators do not count: `MAX_TOKENS`, `max-tokens` and `maxTokens` are one word.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Limit
from truestop.replies.wire_events import MetadataGiven, Stopped, UpstreamStopped

# A gateway gives its upstream's reason under the first key, which may stand inside the second.
UPSTREAM_WORD = "native_finish_reason"
UPSTREAM_FIELDS = "provider_specific_fields"

CHAT = {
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
    "repetition": FinishedReason.FAILED,  # vLLM, when it stops a loop of tokens
    "network_error": FinishedReason.FAILED,  # Z.ai
    "REASON_TIME_LIMIT": FinishedReason.FAILED,  # xAI
    "REASON_INVALID": FinishedReason.UNKNOWN,  # xAI's "not set"
}
# The word is `incomplete_details.reason` where there is one, and `status` otherwise.
RESPONSES = {
    "completed": FinishedReason.COMPLETED,
    "max_output_tokens": FinishedReason.LENGTH,
    "max_messages": FinishedReason.LENGTH,
    "reasoning_deadline_exceeded": FinishedReason.LENGTH,
    "content_filter": FinishedReason.FILTERED,
    "steered": FinishedReason.PAUSED,
    "incomplete": FinishedReason.FAILED,
    "failed": FinishedReason.FAILED,
    "cancelled": FinishedReason.FAILED,
    "queued": FinishedReason.INTERRUPTED,
    "in_progress": FinishedReason.INTERRUPTED,
}
ANTHROPIC = {
    "end_turn": FinishedReason.COMPLETED,
    "stop_sequence": FinishedReason.COMPLETED,
    "tool_use": FinishedReason.TOOL_CALLS,
    "max_tokens": FinishedReason.LENGTH,
    "model_context_window_exceeded": FinishedReason.LENGTH,
    "refusal": FinishedReason.FILTERED,
    "pause_turn": FinishedReason.PAUSED,
    "compaction": FinishedReason.PAUSED,
    "schema_enforcement_failed": FinishedReason.FAILED,
    "server_timeout": FinishedReason.PAUSED,
}
GEMINI = {
    "STOP": FinishedReason.COMPLETED,
    "MAX_TOKENS": FinishedReason.LENGTH,
    "CONTINUATION": FinishedReason.LENGTH,
    "SAFETY": FinishedReason.FILTERED,
    "RECITATION": FinishedReason.FILTERED,
    "LANGUAGE": FinishedReason.FILTERED,
    "BLOCKLIST": FinishedReason.FILTERED,
    "PROHIBITED_CONTENT": FinishedReason.FILTERED,
    "SPII": FinishedReason.FILTERED,
    "MODEL_ARMOR": FinishedReason.FILTERED,
    "ESCALATION": FinishedReason.FILTERED,
    "IMAGE_SAFETY": FinishedReason.FILTERED,
    "IMAGE_PROHIBITED_CONTENT": FinishedReason.FILTERED,
    "IMAGE_RECITATION": FinishedReason.FILTERED,
    "JAILBREAK": FinishedReason.FILTERED,  # Only as a prompt's block reason.
    "BLOCKED_REASON_UNSPECIFIED": FinishedReason.FILTERED,  # Only as a prompt's block reason.
    "MALFORMED_FUNCTION_CALL": FinishedReason.FAILED,
    "UNEXPECTED_TOOL_CALL": FinishedReason.FAILED,
    "TOO_MANY_TOOL_CALLS": FinishedReason.FAILED,
    "MISSING_THOUGHT_SIGNATURE": FinishedReason.FAILED,
    "MALFORMED_RESPONSE": FinishedReason.FAILED,
    "PUP_LIMITED_DISABLED": FinishedReason.FAILED,
    "NO_IMAGE": FinishedReason.FAILED,
    "IMAGE_OTHER": FinishedReason.FAILED,
    "OTHER": FinishedReason.FAILED,
    "FINISH_REASON_UNSPECIFIED": FinishedReason.UNKNOWN,
}
OLLAMA = {
    "stop": FinishedReason.COMPLETED,
    "length": FinishedReason.LENGTH,
    "load": FinishedReason.FAILED,  # The model was loaded or unloaded, and generated nothing.
    "unload": FinishedReason.FAILED,
}
DASHSCOPE = {
    "stop": FinishedReason.COMPLETED,
    "tool_calls": FinishedReason.TOOL_CALLS,
    "length": FinishedReason.LENGTH,
    "content_filter": FinishedReason.FILTERED,
    "null": FinishedReason.INTERRUPTED,  # The string, on every chunk but the last.
}
# Services that truestop reaches only through a gateway.
UPSTREAMS = {
    "COMPLETE": FinishedReason.COMPLETED,  # Cohere
    "eos_token": FinishedReason.COMPLETED,  # Hugging Face, watsonx
    "TOOL_CALL": FinishedReason.TOOL_CALLS,  # Cohere
    "ERROR_LIMIT": FinishedReason.LENGTH,  # Cohere
    "token_limit": FinishedReason.LENGTH,  # watsonx
    "ERROR_TOXIC": FinishedReason.FILTERED,  # Cohere
    "content_filtered": FinishedReason.FILTERED,  # Bedrock
    "guardrail_intervened": FinishedReason.FILTERED,  # Bedrock
    "malformed_model_output": FinishedReason.FAILED,  # Bedrock
    "malformed_tool_use": FinishedReason.FAILED,  # Bedrock
    "TIMEOUT": FinishedReason.FAILED,  # Cohere
    "time_limit": FinishedReason.FAILED,  # watsonx
}

# Which limit a word for `LENGTH` means, where it tells. The keys are in the form that `_plain` gives.
_LIMITS: dict[str, Limit] = {
    "maxtokens": "output",
    "maxoutputtokens": "output",
    "reasonmaxlen": "output",
    "modelcontextwindowexceeded": "context",
    "modellength": "context",
    "reasonmaxcontext": "context",
    "errorlimit": "context",
}


def stopped_by(word: object, own: Mapping[str, FinishedReason], **details: bool) -> Stopped:
    """Return the event for a provider's word. A word that no table has is `UNKNOWN`.

    Args:
        own: The table of the provider's protocol.
        details: Further fields of the event.
    """
    raw = str(word)
    plain = _plain(raw)
    reason = own.get(raw) or own.get(raw.lower())
    if reason is None:
        reason = _SHARED.get(plain, FinishedReason.UNKNOWN)
    rejects_whole_call = plain == "unexpectedtoolcall"
    return Stopped(raw, reason, _LIMITS.get(plain), rejects_whole_call=rejects_whole_call, **details)


def upstream_reason(*holders: Json) -> Iterator[MetadataGiven | UpstreamStopped]:
    """Yield the events for what a gateway's upstream said, from whichever of these objects the gateway put it in."""
    for holder in holders:
        word = holder.get(UPSTREAM_WORD)
        nested = holder.get(UPSTREAM_FIELDS)
        if not word and isinstance(nested, dict):
            word = nested.get(UPSTREAM_WORD)
        if word:
            yield MetadataGiven({"native_finish_reason": word})
            yield UpstreamStopped(stopped_by(word, {}))


@lru_cache(maxsize=256)
def _plain(word: str) -> str:
    """Return the word in lower case, with no separators."""
    return re.sub(r"[\s_-]", "", word).lower()


def _shared_words() -> dict[str, FinishedReason]:
    """Return the words of all the tables, in plain form. Where two tables have a word, the later one wins."""
    shared: dict[str, FinishedReason] = {}
    for table in (UPSTREAMS, DASHSCOPE, OLLAMA, GEMINI, ANTHROPIC, RESPONSES, CHAT):
        for word, reason in table.items():
            # "Not finished yet" tells of one protocol's own stream, and no gateway passes it on as an ending.
            if reason is not FinishedReason.INTERRUPTED:
                shared[_plain(word)] = reason
    return shared


_SHARED = _shared_words()
