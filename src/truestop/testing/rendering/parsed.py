"""Gemini and Ollama, whose calls arrive parsed. A call that does not parse is dropped, as those servers do."""

from base64 import b64encode
from collections.abc import Iterator

from truestop.core.arguments import read_arguments
from truestop.core.parts import Json
from truestop.providers.protocol import without_none
from truestop.testing.script import Reply, fragments


def gemini(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    split = fragments if stream else lambda text: [text] * bool(text)
    parts: list[Json] = [{"text": piece, "thought": True} for piece in split(reply.thinking)]
    parts += [{"text": piece} for piece in split(reply.text)]
    calls: list[Json] = [{"functionCall": call} for call in _calls(reply, "args")]
    if calls and reply.thinking:
        calls[0]["thoughtSignature"] = b64encode(f"gemini-signature-{number}".encode()).decode()
    usage = {
        "promptTokenCount": reply.usage.input_tokens,
        "cachedContentTokenCount": reply.usage.cache_read_tokens,
        "candidatesTokenCount": reply.usage.output_tokens - reply.usage.reasoning_tokens,
        "thoughtsTokenCount": reply.usage.reasoning_tokens,
        "totalTokenCount": reply.usage.total_tokens,
    }

    def chunk(some: list[Json], *, is_last: bool) -> Json:
        candidate = {"index": 0, "content": {"role": "model", "parts": some}, "finishReason": word if is_last else None}
        head = {"responseId": f"response-{number}", "modelVersion": "scripted"}
        return without_none(
            {**head, "candidates": [without_none(candidate)], "usageMetadata": usage if is_last else None}
        )

    if not stream:
        return [chunk(parts + calls, is_last=True)]
    ending = [] if reply.breaks_off else [chunk([{"text": ""}], is_last=True)]
    return [chunk([part], is_last=False) for part in parts + calls] + ending


def ollama(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    calls = [without_none({"id": call.pop("id", None), "function": call}) for call in _calls(reply, "arguments")]
    counts = {"prompt_eval_count": reply.usage.input_tokens, "eval_count": reply.usage.output_tokens}
    ending = without_none({"done": True, "done_reason": word, **counts})

    def line(**fields: object) -> Json:
        message = {"role": "assistant", "content": ""} | {name: value for name, value in fields.items() if value}
        return {"model": "scripted", "created_at": "2026-01-01T00:00:00Z", "message": message, "done": False}

    if not stream:
        return [line(content=reply.text, thinking=reply.thinking, tool_calls=calls) | ending]
    lines = [line(thinking=piece) for piece in fragments(reply.thinking)]
    lines += [line(content=piece) for piece in fragments(reply.text)] + [line(tool_calls=[call]) for call in calls]
    return lines if reply.breaks_off else [*lines, line() | ending]


def _calls(reply: Reply, field: str) -> Iterator[Json]:
    for call in reply.calls:
        if isinstance(arguments := read_arguments(call.text), dict):
            yield without_none({"id": call.id or None, "name": call.name, field: arguments})
