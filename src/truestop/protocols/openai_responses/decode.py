"""Responses replies. Stopped items fill in only what was never streamed, so they cannot close up a cut call."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.failures import error_from, is_failure
from truestop.protocols.fields import arguments_text, bill, usage
from truestop.protocols.protocol import Decoder, without_none
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.reasons import RESPONSES, finished, upstream_reason
from truestop.replies.wire_events import PartKind, WireEvent

_KINDS: dict[str, PartKind] = {"message": "text", "reasoning": "thinking", "function_call": "call"}
_SIGNED_FIELDS: dict[PartKind | None, tuple[str, ...]] = {
    "text": ("id", "phase"),
    "call": ("id", "caller", "namespace"),
}


@dataclass(slots=True, eq=False)
class _Item:
    kind: PartKind | None
    call_number: int = -1
    name: str = ""
    call_id: str = ""
    id: str | None = None
    announced_arguments: str = ""
    has_content: bool = False
    has_logprobs: bool = False
    is_encrypted: bool = False


class ResponsesDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._items: list[_Item] = []
        self._by_name: dict[str | int, _Item] = {}
        self._open: dict[PartKind | None, dict[_Item, None]] = defaultdict(dict)  # Ordered sets.
        self._calls = 0
        self._has_cut_message = self._is_in_text = False

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        if self._is_in_text and chunk.get("type") == "response.output_text.delta" and not chunk.get("logprobs"):
            return (TextDelta(chunk["delta"]),) if chunk["delta"] else ()  # Nearly every event is this.
        return self._everything(chunk)

    def _everything(self, chunk: Json) -> Iterator[WireEvent]:
        match chunk.get("type"):
            case "response.output_text.delta":
                yield from self._text(chunk, "text")
            case "response.function_call_arguments.delta":
                item = self._find(chunk.get("item_id"), chunk, "call")
                if item is None:
                    raise KeyError("arguments for a call that was never announced")
                yield _call_delta(item, chunk["delta"])
            case "response.function_call_arguments.done":
                if item := self._find(chunk.get("item_id"), chunk, "call"):  # LM Studio has the arguments only here.
                    yield wire_events.CallRepeated(item.call_number, arguments_text(chunk.get("arguments")))
            case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
                yield from self._text(chunk, "thinking")
            case "response.reasoning_summary_part.added" if chunk.get("summary_index"):
                yield ThinkingDelta("\n\n")
            case "response.refusal.delta":
                yield wire_events.Refused()
                yield from self._text(chunk, "text")
            case "response.output_item.added":
                yield from self._start(chunk["item"], chunk.get("output_index"))
            case "response.output_item.done":
                yield from self._done(chunk["item"], chunk)
            case "response.completed" | "response.incomplete" | "response.failed":
                status = chunk["type"].removeprefix("response.")
                yield from self._end({"status": status} | without_none(chunk["response"]), says=status)
                yield from self._empty_call_after_a_break(chunk)
            case "error":
                raise error_from(chunk)
            case None | "response":
                yield from self._end(chunk)
            case _ if chunk.get("delta"):
                yield wire_events.Working()

    def _find(self, item_id: str | None, chunk: Json, kind: PartKind | None) -> _Item | None:
        """Copilot changes an item's id on every event, and llama.cpp sends no index and names a call by its call_id."""
        for name in (chunk.get("output_index"), item_id):
            if name is not None and (item := self._by_name.get(name)) and item in self._open[kind]:
                return item
        return next(iter(self._open[kind]), None)

    def _start(self, fields: Json, index: int | None = None) -> Iterator[WireEvent]:
        item = _Item(_KINDS.get(fields["type"]), id=fields.get("id"))
        self._items.append(item)
        self._is_in_text = False
        self._open[item.kind][item] = None
        self._by_name |= {name: item for name in (index, fields.get("id"), fields.get("call_id")) if name is not None}
        if item.kind:
            yield wire_events.PartStarted(item.kind, item)
        if item.kind == "call":
            item.call_number, item.name, item.call_id = self._calls, fields["name"], fields.get("call_id") or ""
            item.announced_arguments = arguments_text(fields.get("arguments"))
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
        self._is_in_text = kind == "text" and item is self._items[-1]  # Only then does the next delta need no search.
        yield TextDelta(text) if kind == "text" else ThinkingDelta(text)
        if tokens := chunk.get("logprobs"):
            item.has_logprobs = True
            yield wire_events.Scored(tokens)

    def _done(self, fields: Json, chunk: Json) -> Iterator[WireEvent]:
        kind = _KINDS.get(fields["type"])
        self._has_cut_message |= _is_cut_message(fields)
        item, earlier = self._find(fields.get("id"), chunk, kind), self._by_name.get(fields.get("id") or "")
        is_repeat = item is None and earlier is not None and earlier.kind == kind != "call"
        if not is_repeat:  # The accumulator tells a repeated call, and compares its arguments too.
            yield from self._finish(item, fields, "completed")

    def _finish(self, item: _Item | None, fields: Json, usual_status: str | None) -> Iterator[WireEvent]:
        is_announced, status = item is not None, fields.get("status") or usual_status
        if item is None:
            yield from self._start(fields)
            item = self._items[-1]
        del self._open[item.kind][item]
        if item.kind is None:
            yield wire_events.BlockReceived(fields)
            return
        if item.kind == "call":
            yield from _arguments(item, fields, is_announced)
            if status == "completed":
                yield wire_events.CallCompleted(item.call_number)
            elif fields.get("status") == "incomplete":
                yield wire_events.CallUnfinished(item.call_number)
        elif not item.has_content:
            yield from _content(item, fields)
        for block in fields.get("content") or ():
            yield from map(wire_events.Cited, block.get("annotations") or ())
            if block.get("logprobs") and not item.has_logprobs:
                yield wire_events.Scored(block["logprobs"])
        yield _signed(item, fields)

    def _end(self, response: Json, says: str | None = None) -> Iterator[WireEvent]:
        """`says` is the status that the closing event's own name gives."""
        if is_failure(response):
            raise error_from({"error": response["error"]})
        status, why = response.get("status"), (response.get("incomplete_details") or {}).get("reason")
        if status == "completed":
            status = says or status  # Where the two disagree, the bad news stands.
        yield from self._unstreamed(response.get("output") or [], status)
        yield wire_events.Noted({name: response.get(name) for name in ("id", "model", "service_tier")})
        if word := why or status:
            yield finished(word, RESPONSES, unfinished=bool(why) or status == "incomplete" or self._has_cut_message)
        yield from upstream_reason(response)
        if counts := response.get("usage"):
            yield _usage(counts)
            yield from bill(counts)
            if (cap := response.get("max_output_tokens")) and cap == counts.get("output_tokens"):
                yield wire_events.CapReached(cap)
        yield wire_events.EndMarked()

    def _unstreamed(self, output: list[Json], status: str | None) -> Iterator[WireEvent]:
        """The final list repeats the stream, under ids that may differ. So its items are matched by kind and order."""
        seen = {kind: iter([item for item in self._items if item.kind == kind]) for kind in (*_KINDS.values(), None)}
        for fields in output:
            self._has_cut_message |= _is_cut_message(fields)
            item = next(seen[_KINDS.get(fields["type"])], None)
            if item is None or item in self._open[item.kind]:
                yield from self._finish(item, fields, status)
            elif item.kind == "call" and item.call_id == fields.get("call_id"):
                yield wire_events.CallRepeated(item.call_number, arguments_text(fields.get("arguments")))
                if fields.get("status") == "incomplete":
                    yield wire_events.CallUnfinished(item.call_number)
            elif item.kind == "thinking" and fields.get("encrypted_content") and not item.is_encrypted:
                yield _signed(item, fields)  # LiteLLM has Claude's signature only here.

    def _empty_call_after_a_break(self, event: Json) -> Iterator[wire_events.CallDoubted]:
        """When its upstream dies just after a call's name, LiteLLM completes the call with `{}`, and the reply too.

        It names the model on each event, and builds the item's id from the call's. The break shows only in the usage,
        which it then estimates. An estimate never says that there were 0 reasoning tokens, so that clears the call.
        """
        last = self._items[-1] if self._items else None
        details = (event["response"].get("usage") or {}).get("output_tokens_details") or {}
        if last and "model" in event and last.id == f"fc_{last.call_id}" and details.get("reasoning_tokens") != 0:
            why = "it is empty, and this gateway writes the same when a stream breaks; its Chat route does not"
            yield wire_events.CallDoubted(last.call_number, why, only_if_empty=True)


def _is_cut_message(fields: Json) -> bool:
    return bool(fields["type"] == "message" and fields.get("status") == "incomplete")


def _call_delta(item: _Item, arguments: str) -> ToolCallDelta:
    return ToolCallDelta(item.call_number, arguments, item.name, item.call_id)


def _arguments(item: _Item, fields: Json, is_announced: bool) -> Iterator[WireEvent]:
    arguments = arguments_text(fields.get("arguments"))
    if not is_announced:
        yield _call_delta(item, arguments)
    else:
        yield wire_events.CallRepeated(item.call_number, arguments or item.announced_arguments)


def _content(item: _Item, fields: Json) -> Iterator[WireEvent]:
    blocks = [*(fields.get("summary") or ()), *(fields.get("content") or ())]
    if item.kind == "thinking":
        if text := "\n\n".join(block["text"] for block in blocks if block.get("text")):
            yield ThinkingDelta(text)
    else:
        yield from (wire_events.Refused() for block in blocks if block.get("refusal"))
        if text := "".join(block.get("text") or block.get("refusal") or "" for block in blocks):
            yield TextDelta(text)


def _signed(item: _Item, fields: Json) -> wire_events.PartSigned:
    item.is_encrypted = bool(fields.get("encrypted_content"))
    kept = _SIGNED_FIELDS.get(item.kind) or fields.keys() - {"status"}
    return wire_events.PartSigned(item, {name: value for name, value in without_none(fields).items() if name in kept})


def _usage(counts: Json) -> Usage:
    cache = counts.get("input_tokens_details") or {}
    return usage(
        counts.get("input_tokens"),
        counts.get("output_tokens"),
        cache.get("cached_tokens"),
        cache.get("cache_write_tokens"),
        (counts.get("output_tokens_details") or {}).get("reasoning_tokens"),
    )
