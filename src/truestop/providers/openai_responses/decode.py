"""Responses replies. Finished items fill in only what was never streamed, so they cannot close up a cut call."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from truestop.core import events
from truestop.core.events import PartKind, TextDelta, ThinkingDelta, ToolCallDelta, WireEvent
from truestop.core.parts import Json
from truestop.core.response import FinishedReason
from truestop.providers.failures import error_from, is_failure
from truestop.providers.protocol import Decoder, finished, usage
from truestop.providers.vendors import Vendor

# The word is `incomplete_details.reason` where there is one, and `status` otherwise.
REASONS = {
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
_KINDS: dict[str, PartKind] = {"message": "text", "reasoning": "thinking", "function_call": "call"}
_SIGNED_FIELDS = {"text": ("id", "phase"), "call": ("id", "caller", "namespace")}


@dataclass(slots=True, eq=False)
class _Item:
    kind: PartKind | None
    call_number: int = -1
    name: str = ""
    call_id: str = ""
    has_content: bool = False


class ResponsesDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._items: list[_Item] = []
        self._by_name: dict[str | int, _Item] = {}
        self._open: dict[PartKind | None, dict[_Item, None]] = defaultdict(dict)  # Ordered sets.
        self._calls = 0
        self._has_cut_message = False

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        match chunk.get("type"):
            case "response.output_text.delta":
                yield from self._text(chunk, "text")
            case "response.function_call_arguments.delta":
                item = self._find(chunk.get("item_id"), chunk, "call")
                if item is None:
                    raise KeyError("arguments for a call that was never announced")
                yield _call_delta(item, chunk["delta"])
            case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
                yield from self._text(chunk, "thinking")
            case "response.reasoning_summary_part.added" if chunk.get("summary_index"):
                yield ThinkingDelta("\n\n")
            case "response.refusal.delta":
                yield events.Refused()
                yield from self._text(chunk, "text")
            case "response.output_item.added":
                yield from self._start(chunk["item"], chunk.get("output_index"))
            case "response.output_item.done":
                item = chunk["item"]
                yield from self._finish(self._find(item.get("id"), chunk, _KINDS.get(item["type"])), item)
            case "response.completed" | "response.incomplete" | "response.failed":
                yield from self._end({"status": chunk["type"].removeprefix("response.")} | chunk["response"])
            case "error":
                raise error_from(chunk)
            case None | "response":
                yield from self._end(chunk)
            case _ if chunk.get("delta"):
                yield events.Working()

    def _find(self, item_id: str | None, chunk: Json, kind: PartKind | None) -> _Item | None:
        """Copilot changes an item's id on every event, and llama.cpp sends no index and names a call by its call_id."""
        for name in (chunk.get("output_index"), item_id):
            if name is not None and (item := self._by_name.get(name)) and item in self._open[kind]:
                return item
        return next(iter(self._open[kind]), None)

    def _start(self, fields: Json, index: int | None = None) -> Iterator[WireEvent]:
        item = _Item(_KINDS.get(fields["type"]))
        self._items.append(item)
        self._open[item.kind][item] = None
        self._by_name |= {name: item for name in (index, fields.get("id"), fields.get("call_id")) if name is not None}
        if item.kind:
            yield events.PartStarted(item.kind, item)
        if item.kind == "call":
            item.call_number, item.name, item.call_id = self._calls, fields["name"], fields.get("call_id") or ""
            self._calls += 1
            yield _call_delta(item, "")

    def _text(self, chunk: Json, kind: PartKind) -> Iterator[WireEvent]:
        if not (text := chunk["delta"]):
            return
        item = self._items[-1] if self._items else None
        if item is None or item.kind != kind:
            item = self._find(chunk.get("item_id"), chunk, kind)
        if item is None:
            fields = {"type": "message" if kind == "text" else "reasoning", "id": chunk.get("item_id")}
            yield from self._start(fields, chunk.get("output_index"))
            item = self._items[-1]
        item.has_content = True
        yield TextDelta(text) if kind == "text" else ThinkingDelta(text)

    def _finish(self, item: _Item | None, fields: Json) -> Iterator[WireEvent]:
        if item is None:
            yield from self._start(fields)
            item = self._items[-1]
        del self._open[item.kind][item]
        self._has_cut_message |= item.kind == "text" and fields.get("status") == "incomplete"
        if item.kind is None:
            yield events.BlockReceived(fields)
            return
        if not item.has_content:
            yield from _content(item, fields)
        if item.kind == "call" and fields.get("status") == "incomplete":
            yield events.CallUnfinished(item)
        for block in fields.get("content") or ():
            yield from map(events.Cited, block.get("annotations") or ())
        kept = _SIGNED_FIELDS.get(item.kind) or fields.keys() - {"status"}
        yield events.PartSigned(
            item, {name: value for name, value in fields.items() if name in kept and value is not None}
        )

    def _end(self, response: Json) -> Iterator[WireEvent]:
        if is_failure(response):
            raise error_from({"error": response["error"]})
        yield from self._unstreamed(response.get("output") or [])
        yield events.Noted({name: response.get(name) for name in ("id", "model", "service_tier")})
        status, why = response.get("status"), (response.get("incomplete_details") or {}).get("reason")
        if word := why or status:
            yield finished(word, REASONS, unfinished=bool(why) or status == "incomplete" or self._has_cut_message)
        if counts := response.get("usage"):
            cache = counts.get("input_tokens_details") or {}
            yield usage(
                counts.get("input_tokens"),
                counts.get("output_tokens"),
                cache.get("cached_tokens"),
                cache.get("cache_write_tokens"),
                (counts.get("output_tokens_details") or {}).get("reasoning_tokens"),
            )
        yield events.Ended()

    def _unstreamed(self, output: list[Json]) -> Iterator[WireEvent]:
        """The final list repeats the stream, under ids that may differ. So its items are matched by kind and order."""
        seen = {kind: iter([item for item in self._items if item.kind == kind]) for kind in (*_KINDS.values(), None)}
        for fields in output:
            item = next(seen[_KINDS.get(fields["type"])], None)
            if item is None or item in self._open[item.kind]:
                yield from self._finish(item, fields)


def _call_delta(item: _Item, arguments: str) -> ToolCallDelta:
    item.has_content |= bool(arguments)
    return ToolCallDelta(item.call_number, arguments, item.name, item.call_id)


def _content(item: _Item, fields: Json) -> Iterator[WireEvent]:
    blocks = [*(fields.get("summary") or ()), *(fields.get("content") or ())]
    if item.kind == "call":
        yield _call_delta(item, fields.get("arguments") or "")
    elif item.kind == "thinking":
        if text := "\n\n".join(block["text"] for block in blocks if block.get("text")):
            yield ThinkingDelta(text)
    else:
        yield from (events.Refused() for block in blocks if block.get("refusal"))
        if text := "".join(block.get("text") or block.get("refusal") or "" for block in blocks):
            yield TextDelta(text)
