"""Reading what an Anthropic reply used.

The counts at the top are only those of the model that answered. A compaction, an advisor and a model that declined
show only in `iterations`.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace

from truestop.core.json_objects import inside, objects
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.fields import bill, usage
from truestop.replies.wire_events import AnswerCounted, MetadataGiven, WireEvent

_METADATA = ("service_tier", "speed", "inference_geo", "server_tool_use")
_ANSWERING_TYPES = ("message", "fallback_message")


def usage_events(counts: Json) -> Iterator[WireEvent]:
    """Yield the events for a message's `usage`."""
    metadata = {name: counts.get(name) for name in _METADATA}
    metadata["cache_write_1h_tokens"] = _written_for_an_hour(counts)
    answer = _usage(counts)
    total = answer
    iterations = _all_iterations(counts)
    if len(iterations) > 1:
        metadata["iterations"] = [_summary_of(iteration) for iteration in iterations]
        metadata["answer_usage"] = asdict(answer)
        total = sum(map(_usage, iterations), Usage())
        yield AnswerCounted(answer)
    yield replace(total, reasoning_tokens=answer.reasoning_tokens)  # No iteration tells its thinking.
    yield MetadataGiven(metadata)
    yield from bill(counts)


def _all_iterations(counts: Json) -> list[Json]:
    """Return the reply's iterations. The counts at the top stand for the answer, unless the list covers them."""
    listed = objects(counts.get("iterations"))
    answering = [iteration for iteration in listed if iteration.get("type") in _ANSWERING_TYPES]
    covered = sum(map(_usage, answering), Usage())
    if answering and covered.total_tokens >= _usage(counts).total_tokens:
        return listed
    others = [iteration for iteration in listed if iteration not in answering]
    return [*others, counts | {"type": "message"}]


def _summary_of(iteration: Json) -> Json:
    return {
        "type": iteration.get("type"),
        "model": iteration.get("model"),
        "usage": asdict(_usage(iteration)),
        "cache_write_1h_tokens": _written_for_an_hour(iteration),
    }


def _usage(counts: Json) -> Usage:
    cache_read = counts.get("cache_read_input_tokens") or 0
    cache_write = counts.get("cache_creation_input_tokens") or 0
    uncached = counts.get("input_tokens") or 0
    input_tokens = uncached + cache_read + cache_write  # Anthropic counts the three apart.
    thinking = inside(counts, "output_tokens_details", "thinking_tokens")
    return usage(input_tokens, counts.get("output_tokens"), cache_read, cache_write, thinking)


def _written_for_an_hour(counts: Json) -> int:
    return int(inside(counts, "cache_creation", "ephemeral_1h_input_tokens") or 0)
