"""OpenAI Responses."""

from collections.abc import Iterator

from truestop.core.parts import Json
from truestop.testing.script import Reply, fragments

_STATUSES = (None, "completed", "incomplete", "failed", "cancelled", "queued", "in_progress")


def render(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    items = list(_items(reply, number))
    usage = {
        "input_tokens": reply.usage.input_tokens,
        "output_tokens": reply.usage.output_tokens,
        "total_tokens": reply.usage.total_tokens,
        "input_tokens_details": {
            "cached_tokens": reply.usage.cache_read_tokens,
            "cache_write_tokens": reply.usage.cache_write_tokens,
        },
        "output_tokens_details": {"reasoning_tokens": reply.usage.reasoning_tokens},
    }
    head = {"id": f"resp_{number}", "object": "response", "created_at": 0, "model": "scripted", "error": None}
    head |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    response = {**head, "output": items, "usage": usage, **status_fields(word)}
    if not stream:
        return [response]
    events: list[Json] = [{"type": "response.created", "response": {**head, "status": "in_progress", "output": []}}]
    events += [event for index, item in enumerate(items) for event in _item_events(item, index)]
    if reply.breaks_off:
        events = events[:-1] if items else events
    else:
        events.append({"type": final_event(word), "response": response})
    return [event | {"sequence_number": position} for position, event in enumerate(events)]


def status_fields(word: str | None) -> Json:
    if word in _STATUSES:
        return {"status": word, "incomplete_details": None}
    return {"status": "incomplete", "incomplete_details": {"reason": word}}


def final_event(word: str | None) -> str:
    status = status_fields(word)["status"]
    return f"response.{status if status in ('incomplete', 'failed') else 'completed'}"


def _items(reply: Reply, number: int) -> Iterator[Json]:
    if reply.thinking:
        summary = [{"type": "summary_text", "text": reply.thinking}]
        yield {
            "type": "reasoning",
            "id": f"rs_{number}",
            "summary": summary,
            "encrypted_content": f"encrypted-{number}",
        }
    if reply.text:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        yield {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": content}
    for index, call in enumerate(reply.calls):
        ids = {"id": f"fc_{number}_{index}", "call_id": call.id or f"call_{number}_{index}"}
        yield {"type": "function_call", **ids, "name": call.name, "arguments": call.text, "status": "completed"}


def _item_events(item: Json, index: int) -> Iterator[Json]:
    at = {"item_id": item["id"], "output_index": index}
    field = {"reasoning": "summary", "message": "content", "function_call": "arguments"}[item["type"]]
    yield {"type": "response.output_item.added", "output_index": index, "item": item | {field: item[field][:0]}}
    if field == "arguments":
        delta, text = "function_call_arguments", item[field]
    else:
        part, delta = (
            ("content_part", "output_text")
            if field == "content"
            else ("reasoning_summary_part", "reasoning_summary_text")
        )
        at[f"{field}_index"], text = 0, item[field][0]["text"]
        yield {"type": f"response.{part}.added", **at, "part": item[field][0] | {"text": ""}}
    yield from ({"type": f"response.{delta}.delta", **at, "delta": piece} for piece in fragments(text))
    yield {"type": "response.output_item.done", "output_index": index, "item": item}
