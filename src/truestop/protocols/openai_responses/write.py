"""Writing Responses replies. An item stays open until the next one starts, or the reply ends."""

import json
import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from truestop.core.exact_json import json_bytes, read_float
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.protocols.writer import RelayWriter, as_piece, error_type

_STATUSES = (None, "completed", "incomplete", "failed", "cancelled", "queued", "in_progress")
_OUR_ITEMS = ("message", "reasoning", "function_call")
_FINAL_EVENT = re.compile(rb'"type"\s*:\s*"response\.(completed|incomplete|failed)"')


class _Kind(NamedTuple):
    """A kind of part: its type, the item's list that holds it, and the names of its events."""

    type: str
    held_in: str
    part_event: str
    text_event: str
    text_field: str = "text"


_TEXT = _Kind("output_text", "content", "response.content_part", "response.output_text")
_SUMMARY = _Kind("summary_text", "summary", "response.reasoning_summary_part", "response.reasoning_summary_text")
_REASONING = _Kind("reasoning_text", "content", "response.content_part", "response.reasoning_text")
_REFUSAL = _Kind("refusal", "content", "response.content_part", "response.refusal", "refusal")
_BY_TYPE = {kind.type: kind for kind in (_TEXT, _SUMMARY, _REASONING, _REFUSAL)}
_BY_DELTA = {f"{kind.text_event}.delta": kind for kind in _BY_TYPE.values()}


@dataclass(slots=True, eq=False)
class _Item:
    """An item that is not done. `pieces` belong to its open part, which is of `kind`, or else to its arguments."""

    fields: Json
    index: int
    kind: _Kind | None = None
    pieces: list[str] = field(default_factory=list)

    def add_part(self, part: Json) -> None:
        self.settle()
        self.kind = _BY_TYPE.get(part["type"], _TEXT)
        self.fields[self.kind.held_in] = [*(self.fields.get(self.kind.held_in) or ()), dict(part)]

    def settle(self) -> None:
        """Moves the pieces to where they belong."""
        text, self.pieces = "".join(self.pieces), []
        if self.kind:
            part = self.fields[self.kind.held_in][-1]
            part[self.kind.text_field] = as_piece(part.get(self.kind.text_field)) + text
        elif text:
            self.fields["arguments"] += text

    @property
    def place(self) -> Json:
        place = {"item_id": self.fields.get("id"), "output_index": self.index}
        return place | ({f"{self.kind.held_in}_index": len(self.fields[self.kind.held_in]) - 1} if self.kind else {})

    def closing_events(self) -> Iterator[Json]:
        self.settle()
        if kind := self.kind:
            part = self.fields[kind.held_in][-1]
            yield {
                "type": f"{kind.text_event}.done",
                **self.place,
                kind.text_field: part[kind.text_field],
                **_no_logprobs(kind),
            }
            yield {"type": f"{kind.part_event}.done", **self.place, "part": part}
        elif self.fields["type"] == "function_call":
            yield {"type": "response.function_call_arguments.done", **self.place, "arguments": self.fields["arguments"]}
        status = "completed" if self.fields["type"] in _OUR_ITEMS else "incomplete"  # A server's tool was at work.
        item = self.fields | {"status": status} if "status" in self.fields else self.fields
        yield {"type": "response.output_item.done", "output_index": self.index, "item": item}


class ResponsesWriter(RelayWriter):
    def __init__(self, tag: str, model: str) -> None:
        super().__init__(tag, model)
        self._head: Json = {"id": f"resp_{tag}", "object": "response", "created_at": 0, "model": model}
        self._head |= {"error": None, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
        self._output: list[Json] = []
        self._open: list[_Item] = []  # llama.cpp leaves every item open until the end.
        self._has_started = False
        self._next_number = self._calls = 0

    def follow(self, event: Json) -> None:
        number = event.get("sequence_number")
        self._next_number = (number if isinstance(number, int) else self._next_number) + 1
        match name := event.get("type", "response"):
            case _ if (kind := _BY_DELTA.get(name)) and self._open:
                if self._open[-1].kind is not kind:
                    self._open[-1].add_part(_empty_part(kind))
                self._open[-1].pieces.append(as_piece(event["delta"]))
            case "response.function_call_arguments.delta":
                self._open[-1].pieces.append(as_piece(event["delta"]))
            case "response.output_item.added":
                self._open.append(_Item(deepcopy(event["item"]), len(self._output)))
                self._output.append(self._open[-1].fields)
            case "response.content_part.added" | "response.reasoning_summary_part.added" if self._open:
                self._open[-1].add_part(event["part"])
            case "response.content_part.done" | "response.reasoning_summary_part.done" if self._open:
                self._open[-1].settle()
                self._open[-1].kind = None
            case "response.output_item.done":
                self._follow_done(event["item"])
            case "response.created" | "response.in_progress":
                self._head, self._has_started = {**event["response"]}, True
            case "response":
                self._follow_whole(event)

    @property
    def said(self) -> str:
        for item in self._open:
            item.settle()
        parts = [part for item in self._output if item["type"] == "message" for part in item.get("content") or ()]
        return "".join(as_piece(part.get("text") or part.get("refusal")) for part in parts)

    def adopt(self, metadata: Json, *, is_streamed: bool) -> None:
        """The openai SDK refuses a stream whose id changes, so a stream keeps its first."""
        if "id" in metadata and not is_streamed:
            self._head = self._head | {"id": metadata["id"]}

    def start(self, usage: Usage) -> bytes:
        if self._has_started:
            return b""
        return self._send(
            {"type": "response.created", "response": self._head | {"status": "in_progress", "output": []}}
        )

    def text(self, piece: str) -> bytes:
        message = {"type": "message", "role": "assistant", "status": "in_progress", "content": []}
        return self._say(piece, _TEXT, message, "msg")

    def thinking(self, piece: str) -> bytes:
        return self._say(piece, _SUMMARY, {"type": "reasoning", "summary": []}, "rs")

    def sign(self) -> bytes:
        self._open[-1].fields["encrypted_content"] = f"encrypted-{self._tag}"
        return b""

    def call(self, name: str, pieces: Iterable[str], id: str = "", signed: Json | None = None) -> bytes:
        ids = {"id": f"fc_{self._tag}_{self._calls}", "call_id": id or f"call_{self._tag}_{self._calls}"}
        self._calls += 1
        item = {"type": "function_call", **ids, "name": name, "arguments": "", "status": "in_progress"}
        opening = self._add(item | (signed or {}))
        delta = {"type": "response.function_call_arguments.delta", **self._open[-1].place}
        return opening + self._send(*(delta | {"delta": piece} for piece in pieces))

    def other_call(self, fields: Json) -> bytes:
        opening = self._add(fields)
        return opening + self._send({"type": "response.output_item.done", **self._open[-1].place, "item": fields})

    def end(self, word: str | None, usage: Usage) -> bytes:
        return self._close() + self._send({"type": _final_event(word), "response": self.whole(word, usage)})

    def whole(self, word: str | None, usage: Usage) -> Json:
        self._close()
        return {**self._head, "error": None, "output": self._output, "usage": _usage(usage), **_status_fields(word)}

    def error(self, status: int, message: str) -> bytes:
        """The event's documented fields are flat, but the openai SDK raises only for an `error` inside it."""
        fields = {"code": "server_error" if status >= 500 else error_type(status), "message": message, "param": None}
        return self._send({"type": "error", **fields, "error": fields})

    @classmethod
    def with_reason(cls, event: bytes, word: str | None) -> bytes:
        if event.lstrip().startswith(b"{"):
            return json_bytes(json.loads(event, parse_float=read_float) | _status_fields(word), is_spaced=True)
        if not _FINAL_EVENT.search(event):
            return event
        final = json.loads(event[event.index(b"{") :], parse_float=read_float)
        return cls.frame(final | {"type": _final_event(word), "response": final["response"] | _status_fields(word)})

    def _follow_done(self, fields: Json) -> None:
        item = next((item for item in self._open if item.fields["type"] == fields["type"]), None)
        if item is None:
            self._output.append(fields)
        else:
            self._output[item.index] = fields
            self._open.remove(item)

    def _follow_whole(self, response: Json) -> None:
        self._head, self._has_started = response, True
        self._output = [deepcopy(item) for item in response.get("output") or () if not is_call(item)]
        if self._output and (last := self._output[-1])["type"] == "message" and last.get("content"):
            self._open = [_Item(last, len(self._output) - 1, _BY_TYPE.get(last["content"][-1]["type"]))]

    def _say(self, piece: str, kind: _Kind, item: Json, id_prefix: str) -> bytes:
        sent = b""
        if not self._open or self._open[-1].fields["type"] != item["type"]:
            sent += self._add({"id": f"{id_prefix}_{self._tag}_{len(self._output)}", **item})
        open_item = self._open[-1]
        if open_item.kind is not kind:
            place = open_item.place | {f"{kind.held_in}_index": len(open_item.fields.get(kind.held_in) or ())}
            sent += self._send({"type": f"{kind.part_event}.added", **place, "part": _empty_part(kind)})
        delta = {"type": f"{kind.text_event}.delta", **open_item.place, "delta": piece, **_no_logprobs(kind)}
        return sent + self._send(delta)

    def _add(self, item: Json) -> bytes:
        added = {"type": "response.output_item.added", "output_index": len(self._output), "item": item}
        return self._close() + self._send(added)

    def _close(self) -> bytes:
        return self._send(*(event for item in self._open for event in item.closing_events()))

    def _send(self, *events: Json) -> bytes:
        return super()._send(*(event | {"sequence_number": n} for n, event in enumerate(events, self._next_number)))


def is_call(item: Json) -> bool:
    """Whether the item asks the client to act. A server's own tools have no `call_id`."""
    kind = item["type"]
    return kind in ("function_call", "mcp_approval_request") or ("call_id" in item and not kind.endswith("_output"))


def _empty_part(kind: _Kind) -> Json:
    return {"type": kind.type, kind.text_field: "", **({"annotations": []} if kind is _TEXT else {})}


def _no_logprobs(kind: _Kind) -> Json:
    return {"logprobs": []} if kind is _TEXT else {}


def _status_fields(word: str | None) -> Json:
    if word in _STATUSES:
        return {"status": word, "incomplete_details": None}
    return {"status": "incomplete", "incomplete_details": {"reason": word}}


def _final_event(word: str | None) -> str:
    status = _status_fields(word)["status"]
    return f"response.{status if status in ('incomplete', 'failed') else 'completed'}"


def _usage(usage: Usage) -> Json:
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
