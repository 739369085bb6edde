"""Guarding another program's Chat request."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from truestop.core.json_objects import inside, objects, without
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall
from truestop.core.response import Usage
from truestop.protocols.fields import arguments_text
from truestop.protocols.openai_chat.deltas import NOT_FINISHED
from truestop.protocols.openai_chat.encode import encode_messages
from truestop.protocols.openai_chat.fragments import is_custom
from truestop.protocols.openai_chat.write import ChatWriter, FunctionCallWriter
from truestop.protocols.relay import AS_IT_CAME, CallCollector, Flow, Relay, SentCall, own_fields
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor

_CAP_FIELDS = ("max_completion_tokens", "max_tokens")
# With these, a server goes on with the last message. They hold only while that is the client's own.
_PREFILL_FIELDS_OF_BODY = ("continue_final_message", "add_generation_prompt")
_PREFILL_FIELDS_OF_MESSAGE = ("prefix", "partial")


class ChatRelay(Relay):
    """One Chat request, with `tools` or with the older `functions`."""

    writer_type = ChatWriter

    @property
    def is_chat(self) -> bool:
        return isinstance(self.body.get("messages"), list)  # Azure and llama.cpp need no model.

    @property
    def asks_for_json(self) -> bool:
        return inside(self.body, "response_format", "type") not in (None, "text")

    @property
    def has_many_answers(self) -> bool:
        return self.body.get("n") not in (None, 0, 1)

    @property
    def _asks_for_usage(self) -> bool:
        return bool(inside(self.body, "stream_options", "include_usage"))

    def _is_result(self, message: Json) -> bool:
        return message.get("role") in ("tool", "function")

    def asking_for_usage(self, vendor: Vendor) -> Json | None:
        if self._asks_for_usage or not vendor.asks_for_usage:
            return None
        options = self.body.get("stream_options")
        if not isinstance(options, dict):
            options = {}
        return self.body | {"stream_options": {**options, "include_usage": True}}

    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        given = self.messages
        if self.is_prefilled:
            body = without(body, *_PREFILL_FIELDS_OF_BODY)
            given = [*given[:-1], without(given[-1], *_PREFILL_FIELDS_OF_MESSAGE)]
        follows_a_result = bool(given) and self._is_result(given[-1])
        added = encode_messages(messages, vendor, follows_a_result=follows_a_result)
        return body | {"messages": [*given, *map(_with_calls_as_they_came, added)]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        names = [name for name in _CAP_FIELDS if body.get(name)]
        if not names:
            names = [vendor.cap_field]
        return body | dict.fromkeys(names, cap)

    def without_format(self, body: Json) -> Json:
        return without(body, "response_format")

    def without_grammars(self, body: Json) -> Json:
        return body | {"tools": [_without_grammar(tool) for tool in objects(body.get("tools"))]}

    def flow(self, event: Json) -> Flow:
        choices = event.get("choices")
        if not choices:
            return Flow.END if event.get("usage") else Flow.NOW
        for choice in choices:
            delta = choice.get("delta")
            if _has_calls(delta) or _has_calls(choice.get("message")):
                return Flow.CALL
            if choice.get("finish_reason") not in NOT_FINISHED or delta is None or choice.get("error"):
                return Flow.END
        return Flow.NOW

    def is_only_usage(self, event: Json) -> bool:
        return bool(event.get("usage")) and not event.get("choices")

    def call_collector(self) -> CallCollector:
        return _Fragments(is_streamed=bool(self.body.get("stream")))

    def answers_in(self, events: list[Json]) -> Iterator[list[Json]]:
        answers: dict[object, list[Json]] = defaultdict(list)
        for event in events:
            for choice in objects(event.get("choices")):
                answers[choice.get("index")].append({"choices": [choice | {"index": 0}]})
        # The usage is that of all answers together, so it says nothing of a cap. It does confirm the ending.
        confirmation = {"choices": [], "usage": {"completion_tokens": 1}}
        return ([*answer, confirmation] for answer in answers.values())

    def writer(self, tag: str) -> RelayWriter:
        if self.body.get("functions") and not self.body.get("tools"):
            return FunctionCallWriter(tag, str(self.body.get("model")))
        return super().writer(tag)

    def told_usage(self, usage: Usage) -> Usage:
        if self._asks_for_usage:
            return usage
        return Usage()  # A client that did not ask may take `choices[0]` for granted.

    def other_call_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        fields = own_fields(call) or {}
        return _custom_call(call.id, fields["custom"] | (call.arguments or {}))


@dataclass(slots=True)
class _GrowingCall:
    """The call that a client makes of the fragments of one index.

    Attributes:
        ids: The distinct ones, in order.
    """

    is_custom: bool
    has_index: bool
    ids: dict[str, None] = field(default_factory=dict)
    name: str = ""
    pieces: list[str] = field(default_factory=list)

    def add(self, fragment: Json) -> None:
        if fragment.get("id"):
            self.ids[str(fragment["id"])] = None
        if self.is_custom:
            details = fragment.get("custom") or {}
            self.pieces.append(details.get("input") or "")
        else:
            details = fragment.get("function") or {}
            self.pieces.append(arguments_text(details.get("arguments")))
        if details.get("name"):
            self.name += details["name"]

    def as_sent(self) -> SentCall:
        call_id = "".join(self.ids)
        text = "".join(self.pieces)
        if self.is_custom:
            fields = _custom_call(call_id, {"name": self.name, "input": text})
            return SentCall(call_id, self.name, fields=fields, free_text=text)
        if not self.has_index:  # The openai SDK cannot place such a fragment at all.
            return SentCall(call_id, self.name)
        return SentCall(call_id, self.name, text)


class _Fragments(CallCollector):
    """The calls in the first choice of one reply."""

    def __init__(self, *, is_streamed: bool) -> None:
        self._is_streamed = is_streamed
        self._by_index: dict[object, _GrowingCall] = {}
        self._last_index: object = None

    def add(self, event: Json) -> None:
        for choice in event.get("choices") or ():
            if choice.get("index"):
                continue
            delta = choice.get("delta")
            if self._is_streamed and delta is not None:
                for fragment in _fragments_in(delta):
                    self._last_index = fragment.get("index")
                    self._add_at(self._last_index, fragment)
            else:
                for position, call in enumerate(_fragments_in(choice.get("message"))):
                    self._add_at(position, call)

    def calls(self) -> list[SentCall]:
        calls = {index: call.as_sent() for index, call in self._by_index.items()}
        if self._last_index in calls:
            calls[self._last_index].grew_last = True
        return list(calls.values())

    def _add_at(self, index: object, fragment: Json) -> None:
        if index not in self._by_index:
            self._by_index[index] = _GrowingCall(is_custom(fragment), has_index=index is not None)
        self._by_index[index].add(fragment)


def _custom_call(call_id: str, custom: Json) -> Json:
    return {"id": call_id, "type": "custom", "custom": custom}


def _with_calls_as_they_came(message: Json) -> Json:
    """Return an encoded message with each custom tool's call as that. It was encoded as a function's."""
    if "tool_calls" not in message:
        return message
    calls = []
    for call in message["tool_calls"]:
        if AS_IT_CAME in call:
            call = _custom_call(call["id"], call[AS_IT_CAME]["custom"] | json.loads(call["function"]["arguments"]))
        calls.append(call)
    return message | {"tool_calls": calls}


def _without_grammar(tool: Json) -> Json:
    if not isinstance(tool.get("custom"), dict):
        return tool
    return tool | {"custom": without(tool["custom"], "format")}


def _has_calls(message: Json | None) -> bool:
    return message is not None and bool(message.get("tool_calls") or message.get("function_call"))


def _fragments_in(message: Json | None) -> list[Json]:
    """Return the `tool_calls` of a message or delta. The one call of the `functions` API is given their shape."""
    if not message:
        return []
    if message.get("tool_calls"):
        return list(message["tool_calls"])
    if message.get("function_call"):
        return [{"index": 0, "id": "function_call", "function": message["function_call"]}]
    return []
