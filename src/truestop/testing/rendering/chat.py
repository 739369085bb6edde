"""OpenAI Chat, and native DashScope, which wraps the same messages."""

from collections.abc import Iterator

from truestop.core.parts import Json
from truestop.providers.protocol import without_none
from truestop.testing.script import Reply, fragments


def openai_chat(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    head = {
        "id": f"chatcmpl-{number}",
        "object": "chat.completion" + ".chunk" * stream,
        "created": 0,
        "model": "scripted",
    }
    usage = {
        "prompt_tokens": reply.usage.input_tokens,
        "completion_tokens": reply.usage.output_tokens,
        "total_tokens": reply.usage.total_tokens,
        "prompt_tokens_details": {
            "cached_tokens": reply.usage.cache_read_tokens,
            "cache_write_tokens": reply.usage.cache_write_tokens,
        },
        "completion_tokens_details": {"reasoning_tokens": reply.usage.reasoning_tokens},
    }
    if not stream:
        choice = {"index": 0, "message": _message(reply, number), "finish_reason": word}
        return [{**head, "choices": [choice], "usage": usage}]
    chunks = [{**head, "choices": [{"index": 0, "delta": d, "finish_reason": None}]} for d in _deltas(reply, number)]
    ending: list[Json] = [
        {**head, "choices": [{"index": 0, "delta": {}, "finish_reason": word}]},
        {**head, "choices": [], "usage": usage},
    ]
    return chunks if reply.breaks_off else chunks + ending


def dashscope(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    usage = {
        "input_tokens": reply.usage.input_tokens,
        "output_tokens": reply.usage.output_tokens,
        "total_tokens": reply.usage.total_tokens,
        "prompt_tokens_details": {
            "cached_tokens": reply.usage.cache_read_tokens,
            "cache_creation_input_tokens": reply.usage.cache_write_tokens,
        },
        "output_tokens_details": {"reasoning_tokens": reply.usage.reasoning_tokens},
    }

    def chunk(message: Json, reason: str | None) -> Json:
        choice = {"message": {"role": "assistant", "content": ""} | message, "finish_reason": reason}
        return {"request_id": f"request-{number}", "output": {"choices": [choice]}, "usage": usage}

    if not stream:
        return [chunk(_message(reply, number), word)]
    return [chunk(delta, "null") for delta in _deltas(reply, number)] + [chunk({}, word)] * (not reply.breaks_off)


def _message(reply: Reply, number: int) -> Json:
    calls = [_call(reply, number, index, call.text) for index, call in enumerate(reply.calls)]
    extras = {"reasoning_content": reply.thinking or None, "tool_calls": calls or None}
    return {"role": "assistant", "content": reply.text, **without_none(extras)}


def _deltas(reply: Reply, number: int) -> Iterator[Json]:
    yield {"role": "assistant", "content": ""}
    yield from ({"reasoning_content": piece} for piece in fragments(reply.thinking))
    yield from ({"content": piece} for piece in fragments(reply.text))
    for index, call in enumerate(reply.calls):
        yield {"tool_calls": [{"index": index, **_call(reply, number, index, "")}]}
        yield from (
            {"tool_calls": [{"index": index, "function": {"arguments": piece}}]} for piece in fragments(call.text)
        )


def _call(reply: Reply, number: int, index: int, arguments: str) -> Json:
    call = reply.calls[index]
    function = {"name": call.name, "arguments": arguments}
    return {"id": call.id or f"call_{number}_{index}", "type": "function", "function": function}
