"""Writing Responses replies. An item stays open until the next one starts, or the reply ends."""

import json
import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from truestop.core.exact_json import json_bytes, read_float
from truestop.core.json_objects import text_or_empty
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.openai_responses.items import GAP, are_set_apart, is_call, is_commentary
from truestop.protocols.writer import RelayWriter, error_type

_STATUSES = (None, "completed", "incomplete", "failed", "cancelled", "queued", "in_progress")
_KNOWN_ITEMS = ("message", "reasoning", "function_call")
_FINAL_EVENT = re.compile(rb'"type"\s*:\s*"response\.(completed|incomplete|failed)"')
_SEQUENCE_NUMBER = re.compile(rb'("sequence_number"\s*:\s*)(\d{1,18})')


class _PartShape(NamedTuple):
    """How one kind of part is spelled: its type, the item's list that holds it, and the names of its events."""

    type: str
    held_in: str
    part_event: str
    text_event: str
    text_field: str = "text"


_TEXT = _PartShape("output_text", "content", "response.content_part", "response.output_text")
_SUMMARY = _PartShape("summary_text", "summary", "response.reasoning_summary_part", "response.reasoning_summary_text")
_REASONING = _PartShape("reasoning_text", "content", "response.content_part", "response.reasoning_text")
_REFUSAL = _PartShape("refusal", "content", "response.content_part", "response.refusal", "refusal")
_SHAPES_BY_TYPE = {shape.type: shape for shape in (_TEXT, _SUMMARY, _REASONING, _REFUSAL)}
_SHAPES_BY_DELTA_EVENT = {f"{shape.text_event}.delta": shape for shape in _SHAPES_BY_TYPE.values()}


@dataclass(slots=True, eq=False)
class _WrittenItem:
    """An output item that is not done.

    Attributes:
        shape: That of its open part, if it has one.
        pieces: Text that is not yet in `fields`. It belongs to the open part, or else to the arguments.
    """

    fields: Json
    index: int
    shape: _PartShape | None = None
    pieces: list[str] = field(default_factory=list)

    @property
    def place(self) -> Json:
        """The fields by which an event names this item and its open part."""
        place = {"item_id": self.fields.get("id"), "output_index": self.index}
        if self.shape:
            place[f"{self.shape.held_in}_index"] = len(self.fields[self.shape.held_in]) - 1
        return place

    def open_part(self, part: Json) -> None:
        self.settle()
        self.shape = _SHAPES_BY_TYPE.get(part["type"], _TEXT)
        earlier_parts = self.fields.get(self.shape.held_in) or ()
        self.fields[self.shape.held_in] = [*earlier_parts, dict(part)]

    def close_part(self) -> None:
        self.settle()
        self.shape = None

    def settle(self) -> None:
        """Move the pieces into `fields`."""
        text = "".join(self.pieces)
        self.pieces = []
        if self.shape:
            part = self.fields[self.shape.held_in][-1]
            part[self.shape.text_field] = text_or_empty(part.get(self.shape.text_field)) + text
        elif text:
            self.fields["arguments"] += text

    def closing_events(self) -> Iterator[Json]:
        """Yield the events that close its open part or its arguments, and then the item."""
        self.settle()
        shape = self.shape
        if shape:
            part = self.fields[shape.held_in][-1]
            text = {shape.text_field: part[shape.text_field]}
            yield {"type": f"{shape.text_event}.done", **self.place, **text, **_empty_logprobs(shape)}
            yield {"type": f"{shape.part_event}.done", **self.place, "part": part}
        elif self.fields["type"] == "function_call":
            yield {"type": "response.function_call_arguments.done", **self.place, "arguments": self.fields["arguments"]}
        yield {"type": "response.output_item.done", "output_index": self.index, "item": self._final_fields()}

    def _final_fields(self) -> Json:
        if "status" not in self.fields:
            return self.fields
        if self.fields["type"] in _KNOWN_ITEMS:
            return self.fields | {"status": "completed"}
        return self.fields | {"status": "incomplete"}  # A server's tool was at work.


class ResponsesWriter(RelayWriter):
    """Writes one Responses reply."""

    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head = {"id": f"resp_{tag}", "object": "response", "created_at": 0, "model": model}
        self._head |= {"error": None, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
        self._output: list[Json] = []
        self._open: list[_WrittenItem] = []  # llama.cpp leaves every item open until the end.
        self._has_started = False
        self._next_sequence_number = 0  # As the server counts.
        self._keep_alives = 0
        self._call_count = 0

    def start(self, usage: Usage) -> bytes:
        if self._has_started:
            return b""
        response = self._head | {"status": "in_progress", "output": []}
        return self._send({"type": "response.created", "response": response})

    def text(self, piece: str) -> bytes:
        item = {"type": "message", "role": "assistant", "status": "in_progress", "content": []}
        return self._piece(piece, _TEXT, item, id_prefix="msg")

    def thinking(self, piece: str) -> bytes:
        return self._piece(piece, _SUMMARY, {"type": "reasoning", "summary": []}, id_prefix="rs")

    def sign(self) -> bytes:
        self._open[-1].fields["encrypted_content"] = f"encrypted-{self._tag}"
        return b""

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        suffix = f"{self._stem}_{self._call_count}"
        self._call_count += 1
        ids = {"id": f"fc_{suffix}", "call_id": id or f"call_{suffix}"}
        item = {"type": "function_call", **ids, "name": name, "arguments": "", "status": "in_progress"}
        opening = self._open_item(item | (signed or {}))
        delta = {"type": "response.function_call_arguments.delta", **self._open[-1].place}
        deltas = [delta | {"delta": piece} for piece in pieces]
        return opening + self._send(*deltas)

    def other_call(self, fields: Json) -> bytes:
        if fields["type"] != "custom_tool_call":
            return self._open_item(fields) + self._close_call(fields)
        item = {"id": f"ctc_{self._stem}_{len(self._output)}", **fields, "status": "completed"}
        opening = self._open_item(item | {"input": "", "status": "in_progress"})
        place = self._open[-1].place
        delta = {"type": "response.custom_tool_call_input.delta", **place, "delta": item["input"]}
        done = {"type": "response.custom_tool_call_input.done", **place, "input": item["input"]}
        return opening + self._send(delta, done) + self._close_call(item)

    def end(self, word: str | None, usage: Usage) -> bytes:
        closing = self._close_items()
        return closing + self._send({"type": _final_event_type(word), "response": self.whole(word, usage)})

    def whole(self, word: str | None, usage: Usage) -> Json:
        self._close_items()
        return {**self._head, "error": None, "output": self._output, "usage": _counts(usage), **_status_fields(word)}

    def error(self, status: int, message: str) -> bytes:
        code = "server_error" if status >= 500 else error_type(status)
        return self._send(_error_event(code, message))

    def failure(self, status: int, message: str, *, may_help_to_retry: bool) -> bytes:
        """End with both events, as OpenAI does. Codex reads only the second, and retries most of its codes."""
        code = "invalid_prompt"
        if may_help_to_retry:
            code = "rate_limit_exceeded" if status == 429 else "server_error"
        opening = self.start(Usage())
        failed = self._snapshot("failed") | {"error": {"code": code, "message": message}}
        return opening + self._send(_error_event(code, message), {"type": "response.failed", "response": failed})

    def keep_alive(self) -> bytes:
        if not self._has_started:  # The openai SDK takes no event before `response.created`.
            return b": keep-alive\n\n"
        number = self._next_sequence_number + self._keep_alives
        self._keep_alives += 1
        progress = {"type": "response.in_progress", "response": self._snapshot("in_progress")}
        return self.frame(progress | {"sequence_number": number})

    def renumbered(self, events: bytes) -> bytes:
        if not self._keep_alives:
            return events
        return _SEQUENCE_NUMBER.sub(lambda found: b"%s%d" % (found[1], int(found[2]) + self._keep_alives), events)

    @classmethod
    def with_reason(cls, event: bytes, word: str | None) -> bytes:
        is_whole_body = event.lstrip().startswith(b"{")
        if is_whole_body:
            response = json.loads(event, parse_float=read_float)
            return json_bytes(response | _status_fields(word), is_spaced=True)
        if not _FINAL_EVENT.search(event):
            return event
        final = json.loads(event[event.index(b"{") :], parse_float=read_float)
        response = final["response"] | _status_fields(word)
        return cls.frame(final | {"type": _final_event_type(word), "response": response})

    def follow(self, event: Json) -> None:
        number = event.get("sequence_number")
        if isinstance(number, int):
            self._next_sequence_number = number + 1
        else:
            self._next_sequence_number += 1
        event_type = event.get("type", "response")
        shape = _SHAPES_BY_DELTA_EVENT.get(event_type)
        if shape and self._open:
            item = self._open[-1]
            if item.shape is not shape:
                item.open_part(_empty_part(shape))
            item.pieces.append(text_or_empty(event["delta"]))
            return
        match event_type:
            case "response.function_call_arguments.delta":
                self._open[-1].pieces.append(text_or_empty(event["delta"]))
            case "response.output_item.added":
                item = _WrittenItem({**deepcopy(event["item"])}, len(self._output))
                self._open.append(item)
                self._output.append(item.fields)
            case "response.content_part.added" | "response.reasoning_summary_part.added" if self._open:
                self._open[-1].open_part(event["part"])
            case "response.content_part.done" | "response.reasoning_summary_part.done" if self._open:
                self._open[-1].close_part()
            case "response.output_item.done":
                self._follow_item_done(event["item"])
            case "response.created" | "response.in_progress":
                self._head = {**event["response"]}
                self._has_started = True
            case "response":
                self._follow_whole_body(event)

    @property
    def said(self) -> str:
        for open_item in self._open:
            open_item.settle()
        said = ""
        earlier: Json | None = None  # The last message, unless a provider's item has come since.
        for item in self._output:
            if item["type"] not in ("message", "reasoning", "function_call"):
                earlier = None
            text = _text_of(item)
            if not text:
                continue
            if earlier and are_set_apart(earlier.get("phase"), item.get("phase")):
                said += GAP  # The response's text has it there too.
            said += text
            earlier = item
        return said

    def adopt(self, metadata: Json, *, is_streamed: bool) -> None:
        # The openai SDK rejects a stream whose id changes, so a stream keeps its first.
        if "id" in metadata and not is_streamed:
            self._head = self._head | {"id": metadata["id"]}

    @property
    def _stem(self) -> str:
        """What the ids of its items share. It comes from the reply's id, so a replay gives the same ones."""
        return re.sub(r"^resp_|[^\w-]", "", self.id)[-32:]

    def _snapshot(self, status: str) -> Json:
        """Return the response as the client has it so far."""
        for item in self._open:
            item.settle()
        return self._head | {"status": status, "output": self._output}

    def _close_call(self, fields: Json) -> bytes:
        return self._send({"type": "response.output_item.done", "output_index": self._open[-1].index, "item": fields})

    def _follow_item_done(self, fields: Json) -> None:
        """Put the fields in the place of the first open item of their type, or else at the end."""
        for item in self._open:
            if item.fields["type"] == fields["type"]:
                self._output[item.index] = fields
                self._open.remove(item)
                return
        self._output.append(fields)

    def _follow_whole_body(self, response: Json) -> None:
        """Start from a whole body. If it ends in a message, that is open, so that its text may go on."""
        self._head = response
        self._has_started = True
        self._output = [deepcopy(item) for item in response.get("output") or () if not is_call(item)]
        if not self._output:
            return
        last = self._output[-1]
        if last["type"] == "message" and last.get("content"):
            shape = _SHAPES_BY_TYPE.get(last["content"][-1]["type"])
            self._open = [_WrittenItem(last, len(self._output) - 1, shape)]

    def _piece(self, piece: str, shape: _PartShape, item: Json, id_prefix: str) -> bytes:
        """Return the events that add a piece to a part of this shape. They open `item` and the part where needed."""
        events = b""
        if not self._can_go_on_in(item["type"]):
            events += self._open_item({"id": f"{id_prefix}_{self._stem}_{len(self._output)}", **item})
        open_item = self._open[-1]
        if open_item.shape is not shape:
            earlier_parts = open_item.fields.get(shape.held_in) or ()
            place = open_item.place | {f"{shape.held_in}_index": len(earlier_parts)}
            events += self._send({"type": f"{shape.part_event}.added", **place, "part": _empty_part(shape)})
        delta = {"type": f"{shape.text_event}.delta", **open_item.place, "delta": piece, **_empty_logprobs(shape)}
        return events + self._send(delta)

    def _can_go_on_in(self, kind: str) -> bool:
        """Return True if an item of this type is open. What follows commentary may be the answer, so that is apart."""
        if not self._open:
            return False
        fields = self._open[-1].fields
        return fields["type"] == kind and not is_commentary(fields.get("phase"))

    def _open_item(self, item: Json) -> bytes:
        added = {"type": "response.output_item.added", "output_index": len(self._output), "item": item}
        return self._close_items() + self._send(added)

    def _close_items(self) -> bytes:
        events: list[Json] = []
        for item in self._open:
            events += item.closing_events()
        return self._send(*events)

    def _send(self, *events: Json) -> bytes:
        numbered = enumerate(events, start=self._next_sequence_number)
        return self.renumbered(super()._send(*(event | {"sequence_number": number} for number, event in numbered)))


def _error_event(code: str, message: str) -> Json:
    fields = {"code": code, "message": message, "param": None}
    # The event's documented fields are flat, but the openai SDK raises only for an `error` inside it.
    return {"type": "error", **fields, "error": fields | {"type": code}}


def _text_of(item: Json) -> str:
    if item["type"] != "message":
        return ""
    return "".join(text_or_empty(part.get("text") or part.get("refusal")) for part in item.get("content") or ())


def _empty_part(shape: _PartShape) -> Json:
    part: Json = {"type": shape.type, shape.text_field: ""}
    if shape is _TEXT:
        part["annotations"] = []
    return part


def _empty_logprobs(shape: _PartShape) -> Json:
    if shape is _TEXT:
        return {"logprobs": []}
    return {}


def _status_fields(word: str | None) -> Json:
    """Return the fields that give this word. One that is not a status is the reason why the reply is incomplete."""
    if word in _STATUSES:
        return {"status": word, "incomplete_details": None}
    return {"status": "incomplete", "incomplete_details": {"reason": word}}


def _final_event_type(word: str | None) -> str:
    status = _status_fields(word)["status"]
    if status in ("incomplete", "failed"):
        return f"response.{status}"
    return "response.completed"


def _counts(usage: Usage) -> Json:
    return {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "total_tokens": usage.total_tokens,
        "input_tokens_details": {
            "cached_tokens": usage.cache_read_tokens,
            "cache_write_tokens": usage.cache_write_tokens,
        },
        "output_tokens_details": {"reasoning_tokens": usage.reasoning_tokens},
    }
