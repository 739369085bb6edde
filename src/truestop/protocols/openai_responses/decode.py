"""Decoding Responses replies.

A stream tells each item up to three times: in deltas, when it is done, and in the final list. The later ones fill in
only what was never streamed, so they cannot close up a cut call.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.json_objects import without, without_none
from truestop.core.parts import Json
from truestop.protocols.failures import error_from, is_failure
from truestop.protocols.fields import arguments_text, bill, usage
from truestop.protocols.openai_responses.items import GAP, are_set_apart, is_commentary, providers_item
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.blocks import AudioDraft, modality_tokens, unknown_block
from truestop.replies.reasons import RESPONSES, stopped_by, upstream_reason
from truestop.replies.wire_events import PartKind, WireEvent

_METADATA = (
    "id",
    "model",
    "service_tier",
    "tool_usage",
    "moderation",
    "input_transformations",
    "prompt_cache_diagnostics",
)
_KINDS: dict[str, PartKind] = {"message": "text", "reasoning": "thinking", "function_call": "call"}
# What must go back with an item. Reasoning goes back with all its fields but `status`.
_SIGNED_FIELDS: dict[PartKind | None, tuple[str, ...]] = {
    "text": ("id", "phase"),
    "call": ("id", "caller", "namespace", "async"),
}


@dataclass(slots=True, eq=False)
class _ReadItem:
    """What the stream has told of one output item. It is also the key of its part.

    Attributes:
        kind: None for an item that only the provider understands.
        call_number: Its place among the reply's calls, if it is one.
        announced_arguments: The arguments that a call had when it was added.
        gaps: The keys of the blank lines that set a message apart from its neighbours.
    """

    kind: PartKind | None
    id: str | None = None
    call_number: int = -1
    name: str = ""
    call_id: str = ""
    announced_arguments: str = ""
    has_content: bool = False
    has_logprobs: bool = False
    is_encrypted: bool = False
    phase: str | None = None
    gaps: list[Hashable] = field(default_factory=list)


class ResponsesDecoder(Decoder):
    """Decodes one Responses reply."""

    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._items: list[_ReadItem] = []
        self._by_index_or_id: dict[str | int, _ReadItem] = {}
        self._open: dict[PartKind | None, dict[_ReadItem, None]] = defaultdict(dict)  # An ordered set for each kind.
        self._call_count = 0
        self._last_message: _ReadItem | None = None  # The latest that has had text.
        self._audio = AudioDraft()
        self._has_cut_message = False
        self._is_in_text = False  # The latest item is open and has had text, so its next delta needs no search.

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        # Nearly every event holds just text. See test_fast_paths.py.
        if self._is_in_text and chunk.get("type") == "response.output_text.delta" and not chunk.get("logprobs"):
            text = chunk["delta"]
            if text:
                return (TextDelta(text),)
        return self._decode_in_full(chunk)

    def _decode_in_full(self, chunk: Json) -> Iterator[WireEvent]:
        match chunk.get("type"):
            case "response.output_text.delta":
                yield from self._text_or_thinking(chunk, "text")
            case "response.function_call_arguments.delta":
                item = self._find_open("call", chunk.get("output_index"), chunk.get("item_id"))
                if item is None:
                    raise KeyError("arguments for a call that was never announced")
                yield _call_delta(item, chunk["delta"])
            case "response.function_call_arguments.done":  # LM Studio has the arguments only here.
                item = self._find_open("call", chunk.get("output_index"), chunk.get("item_id"))
                if item:
                    yield wire_events.CallRepeated(item.call_number, arguments_text(chunk.get("arguments")))
            case "response.reasoning_summary_text.delta" | "response.reasoning_text.delta":
                yield from self._text_or_thinking(chunk, "thinking")
            case "response.reasoning_summary_part.added" if chunk.get("summary_index"):
                yield ThinkingDelta("\n\n")
            case "response.refusal.delta":
                yield wire_events.Refused()
                yield from self._text_or_thinking(chunk, "text")
            case "response.output_item.added":
                yield from self._start_item(chunk["item"], chunk.get("output_index"))
            case "response.output_item.done":
                yield from self._item_done(chunk["item"], chunk.get("output_index"))
            case "response.completed" | "response.incomplete" | "response.failed":
                yield from self._ending(_response_in(chunk))
                yield from self._empty_call_after_a_break(chunk)
            case "error":
                raise error_from(chunk)
            case "response.audio.delta":
                yield from self._audio.add({"data": chunk["delta"]})
            case "response.audio.transcript.delta":
                yield from self._audio.add({"transcript": chunk["delta"]})
            case None | "response" if chunk:  # An empty object is a keep-alive.
                yield from self._ending(chunk)
            case _ if chunk.get("delta"):
                yield wire_events.Working()

    def _find_open(self, kind: PartKind | None, index: int | None, item_id: str | None) -> _ReadItem | None:
        """Return the open item of this kind that has the index or the id, or else the first, or None.

        Copilot changes an item's id on every event, and llama.cpp sends no index and names a call by its `call_id`.
        """
        open_items = self._open[kind]
        for key in (index, item_id):
            if key is not None:
                item = self._by_index_or_id.get(key)
                if item in open_items:
                    return item
        return next(iter(open_items), None)

    def _start_item(self, fields: Json, index: int | None = None) -> Iterator[WireEvent]:
        """Add an open item at the end of `_items`, and yield the start of its part."""
        item = _ReadItem(_KINDS.get(fields["type"]), fields.get("id"), phase=fields.get("phase"))
        self._items.append(item)
        self._is_in_text = False
        self._open[item.kind][item] = None
        for key in (index, item.id, fields.get("call_id")):
            if key is not None:
                self._by_index_or_id[key] = item
        if item.kind:
            yield wire_events.PartStarted(item.kind, item)
        if item.kind == "call":
            item.call_number = self._call_count
            item.name = fields["name"]
            item.call_id = fields.get("call_id") or ""
            item.announced_arguments = arguments_text(fields.get("arguments"))
            self._call_count += 1
            yield _call_delta(item, "")

    def _text_or_thinking(self, chunk: Json, kind: PartKind) -> Iterator[WireEvent]:
        """Yield the events for a delta. If no item was announced for it, one starts here."""
        text = chunk["delta"]
        if not text:
            return
        item: _ReadItem | None
        if self._goes_on_in_last_item(kind, chunk.get("output_index")):
            item = self._items[-1]
        else:
            item = self._find_open(kind, chunk.get("output_index"), chunk.get("item_id"))
        if item is None:
            item_type = "message" if kind == "text" else "reasoning"
            yield from self._start_item({"type": item_type, "id": chunk.get("item_id")}, chunk.get("output_index"))
            item = self._items[-1]
        if kind == "text" and not item.has_content:
            yield from self._begin_text(item)
        item.has_content = True
        if kind == "text":
            self._is_in_text = item is self._items[-1] and item in self._open[kind]
            yield TextDelta(text)
        else:
            self._is_in_text = False
            yield ThinkingDelta(text)
        if chunk.get("logprobs"):
            item.has_logprobs = True
            yield wire_events.Scored(chunk["logprobs"])

    def _goes_on_in_last_item(self, kind: PartKind, index: int | None) -> bool:
        """Return True if the last item is of this kind, unless it is done and the delta names a later one."""
        if not self._items or self._items[-1].kind != kind:
            return False
        return self._items[-1] in self._open[kind] or index is None or index in self._by_index_or_id

    def _begin_text(self, item: _ReadItem) -> Iterator[WireEvent]:
        """Yield what comes before a message's first text: a blank line, if it must be set apart from the last one."""
        earlier = self._last_message
        self._last_message = item
        if earlier and are_set_apart(earlier.phase, item.phase):
            gap = (earlier, item)
            earlier.gaps.append(gap)
            item.gaps.append(gap)
            yield wire_events.PartStarted("text", gap)
            yield TextDelta(GAP)
            yield wire_events.PartStarted("text", item)
            yield from _commentary(earlier)
        if item.phase:  # A message that is cut may never be done.
            yield wire_events.PartSigned(item, {"phase": item.phase})
            yield from _commentary(item)

    def _item_done(self, fields: Json, index: int | None) -> Iterator[WireEvent]:
        kind = _KINDS.get(fields["type"])
        if _is_cut_message(fields):
            self._has_cut_message = True
        item = self._find_open(kind, index, fields.get("id"))
        earlier = self._by_index_or_id.get(fields.get("id") or "")
        is_repeat = item is None and earlier is not None and earlier.kind == kind
        if is_repeat and kind != "call":  # The accumulator tells a repeated call, and compares its arguments too.
            return
        yield from self._close_item(item, fields, default_status="completed")

    def _close_item(self, item: _ReadItem | None, fields: Json, default_status: str | None) -> Iterator[WireEvent]:
        """Yield what an item's final fields add to its deltas. `item` is None if it was never announced."""
        was_announced = item is not None
        if item is None:
            yield from self._start_item(fields)
            item = self._items[-1]
        del self._open[item.kind][item]
        self._is_in_text = False
        item.phase = fields.get("phase") or item.phase
        if item.kind is None:
            self._last_message = None  # Texts are joined as they came around a provider's block, on every protocol.
            yield providers_item(fields)
            return
        if item.kind == "call":
            yield _final_arguments(item, fields, was_announced=was_announced)
            yield from _call_status(item, fields, default_status)
        elif not item.has_content:
            events = list(_content(item, fields))
            if events and item.kind == "text":
                yield from self._begin_text(item)
            yield from events
        for block in fields.get("content") or ():
            yield from map(wire_events.Cited, block.get("annotations") or ())
            if block.get("logprobs") and not item.has_logprobs:
                yield wire_events.Scored(block["logprobs"])
        yield _sign(item, fields)
        if item.kind == "text":
            yield from _commentary(item)
            yield from _other_content(fields)

    def _ending(self, response: Json) -> Iterator[WireEvent]:
        """Yield the events for a whole response, or for the one that closes a stream."""
        if is_failure(response):
            raise error_from({"error": response["error"]})
        status = response.get("status")
        incomplete_details = response.get("incomplete_details") or {}
        why_incomplete = incomplete_details.get("reason")
        yield from self._final_list(response.get("output") or [], status)
        yield wire_events.MetadataGiven({name: response.get(name) for name in _METADATA})
        word = why_incomplete or status
        if word:
            is_unfinished = bool(why_incomplete) or status == "incomplete" or self._has_cut_message
            yield stopped_by(word, RESPONSES, unfinished=is_unfinished)
        yield from upstream_reason(response)
        counts = response.get("usage")
        if counts:
            yield from _usage(counts)
            yield from bill(counts)
            cap = response.get("max_output_tokens")
            if cap and cap == counts.get("output_tokens"):
                yield wire_events.CapReached(cap)
        yield wire_events.EndMarked()

    def _final_list(self, output: list[Json], status: str | None) -> Iterator[WireEvent]:
        """Yield what `output` adds to the stream. Its ids may differ, so its items are matched by kind and order."""
        streamed: dict[PartKind | None, Iterator[_ReadItem]] = {}
        for kind in (*_KINDS.values(), None):
            streamed[kind] = iter([item for item in self._items if item.kind == kind])
        for fields in output:
            if _is_cut_message(fields):
                self._has_cut_message = True
            kind = _KINDS.get(fields["type"])
            item = next(streamed[kind], None)
            if item is None or item in self._open[kind]:
                yield from self._close_item(item, fields, default_status=status)
            elif kind == "call" and item.call_id == fields.get("call_id"):
                yield wire_events.CallRepeated(item.call_number, arguments_text(fields.get("arguments")))
                if fields.get("status") == "incomplete":
                    yield wire_events.CallUnfinished(item.call_number)
            elif kind == "thinking" and fields.get("encrypted_content") and not item.is_encrypted:
                yield _sign(item, fields)  # LiteLLM has Claude's signature only here.
            elif kind == "text" and fields.get("phase") and not item.phase:
                yield _sign(item, fields)
                item.phase = fields["phase"]
                yield from _commentary(item)

    def _empty_call_after_a_break(self, event: Json) -> Iterator[wire_events.CutSuspected]:
        """Yield a sign that the last call is cut, if the stream looks as LiteLLM's does when its upstream has died.

        When that happens just after a call's name, LiteLLM completes the call with `{}`, and the reply too. It names
        the model on each event, and builds the item's id from the call's. The break shows only in the usage, which it
        then estimates. An estimate never says that there were 0 reasoning tokens, so that clears the call.
        """
        if not self._items:
            return
        last = self._items[-1]
        is_litellms_call = "model" in event and last.id == f"fc_{last.call_id}"
        counts = event["response"].get("usage") or {}
        output_details = counts.get("output_tokens_details") or {}
        if is_litellms_call and output_details.get("reasoning_tokens") != 0:
            why = "it is empty, and this gateway writes the same when a stream breaks; its Chat route does not"
            yield wire_events.CutSuspected(last.call_number, why, only_if_empty=True)


def _response_in(closing_event: Json) -> Json:
    """Return the response that closes a stream. Where it and the event's name disagree, the bad news stands."""
    response = without_none(closing_event["response"])
    if response.get("status") in (None, "completed"):
        response["status"] = closing_event["type"].removeprefix("response.")
    return response


def _is_cut_message(fields: Json) -> bool:
    return bool(fields["type"] == "message" and fields.get("status") == "incomplete")


def _call_delta(item: _ReadItem, arguments: str) -> ToolCallDelta:
    return ToolCallDelta(item.call_number, arguments, item.name, item.call_id)


def _final_arguments(item: _ReadItem, fields: Json, *, was_announced: bool) -> WireEvent:
    arguments = arguments_text(fields.get("arguments"))
    if was_announced:
        return wire_events.CallRepeated(item.call_number, arguments or item.announced_arguments)
    return _call_delta(item, arguments)


def _call_status(item: _ReadItem, fields: Json, default_status: str | None) -> Iterator[WireEvent]:
    """Yield what the provider says of the call. The default can make it complete, but never incomplete."""
    own_status = fields.get("status")
    if own_status == "incomplete":
        yield wire_events.CallUnfinished(item.call_number)
    elif (own_status or default_status) == "completed":
        yield wire_events.CallCompleted(item.call_number)


def _content(item: _ReadItem, fields: Json) -> Iterator[WireEvent]:
    """Yield all the text or thinking of an item that had no deltas."""
    blocks = [*(fields.get("summary") or ()), *(fields.get("content") or ())]
    if item.kind == "thinking":
        thinking = "\n\n".join(block["text"] for block in blocks if block.get("text"))
        if thinking:
            yield ThinkingDelta(thinking)
        return
    for block in blocks:
        if block.get("refusal"):
            yield wire_events.Refused()
    text = "".join(block.get("text") or block.get("refusal") or "" for block in blocks)
    if text:
        yield TextDelta(text)


def _commentary(item: _ReadItem) -> Iterator[wire_events.Commented]:
    if is_commentary(item.phase):
        yield wire_events.Commented((item, *item.gaps))


def _other_content(message: Json) -> Iterator[wire_events.BlockReceived]:
    """Yield each part of a message that is not text, in a message of its own, as it must go back."""
    for block in message.get("content") or ():
        if block.get("type") not in (None, "output_text", "refusal") and "text" not in block:
            yield unknown_block({"type": "message", "role": "assistant", "content": [block]}, str(block["type"]))


def _sign(item: _ReadItem, fields: Json) -> wire_events.PartSigned:
    """Return the event that signs the item's part, and note whether the signature has the encrypted reasoning."""
    item.is_encrypted = bool(fields.get("encrypted_content"))
    signed = without(without_none(fields), "status")
    if item.phase:
        signed.setdefault("phase", item.phase)
    if not signed.get("async"):
        signed.pop("async", None)
    if item.kind in _SIGNED_FIELDS:
        signed = {name: value for name, value in signed.items() if name in _SIGNED_FIELDS[item.kind]}
    return wire_events.PartSigned(item, signed)


def _usage(counts: Json) -> Iterator[WireEvent]:
    cache = counts.get("input_tokens_details") or {}
    output_details = counts.get("output_tokens_details") or {}
    yield usage(
        counts.get("input_tokens"),
        counts.get("output_tokens"),
        cache.get("cached_tokens"),
        cache.get("cache_write_tokens"),
        output_details.get("reasoning_tokens"),
    )
    yield from modality_tokens(
        cache.get("audio_tokens"), output_details.get("audio_tokens"), output_details.get("image_tokens")
    )
    yield wire_events.MetadataGiven({"cache_write_tokens_details": cache.get("cache_write_tokens_details")})
