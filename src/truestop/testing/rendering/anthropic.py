"""Anthropic Messages. Unstreamed, a cut call arrives with `{}` as its input."""

from collections.abc import Iterator

from truestop.core.arguments import read_arguments
from truestop.core.parts import Json
from truestop.testing.script import Reply, fragments


def render(reply: Reply, word: str | None, number: int, stream: bool) -> list[Json]:
    counts = reply.usage
    usage = {
        "input_tokens": counts.input_tokens - counts.cache_read_tokens - counts.cache_write_tokens,
        "cache_read_input_tokens": counts.cache_read_tokens,
        "cache_creation_input_tokens": counts.cache_write_tokens,
    }
    output = {
        "output_tokens": counts.output_tokens,
        "output_tokens_details": {"thinking_tokens": counts.reasoning_tokens},
    }
    message = {
        "id": f"msg_{number}",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "stop_sequence": None,
    }
    blocks = list(_blocks(reply, number))
    if not stream:
        return [{**message, "content": [whole for whole, _, _ in blocks], "stop_reason": word, "usage": usage | output}]
    opening: Json = {**message, "content": [], "stop_reason": None, "usage": usage | {"output_tokens": 0}}
    events: list[Json] = [{"type": "message_start", "message": opening}]
    for index, (whole, emptied, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": whole | emptied})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    if reply.breaks_off:
        return events[:-1] if blocks else events
    ending = {"type": "message_delta", "delta": {"stop_reason": word, "stop_sequence": None}, "usage": output}
    return [*events, ending, {"type": "message_stop"}]


def _blocks(reply: Reply, number: int) -> Iterator[tuple[Json, Json, list[Json]]]:
    """Each block whole, the fields that a stream starts empty, and the deltas that fill them."""
    if reply.thinking:
        signature = f"anthropic-signature-{number}"
        deltas = [{"type": "thinking_delta", "thinking": piece} for piece in fragments(reply.thinking)]
        deltas.append({"type": "signature_delta", "signature": signature})
        whole = {"type": "thinking", "thinking": reply.thinking, "signature": signature}
        yield whole, {"thinking": "", "signature": ""}, deltas
    if reply.text:
        deltas = [{"type": "text_delta", "text": piece} for piece in fragments(reply.text)]
        yield {"type": "text", "text": reply.text}, {"text": ""}, deltas
    for index, call in enumerate(reply.calls):
        arguments = read_arguments(call.text)
        block = {"type": "tool_use", "id": call.id or f"toolu_{number}_{index}", "name": call.name}
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in fragments(call.text)]
        yield {**block, "input": arguments if isinstance(arguments, dict) else {}}, {"input": {}}, deltas
