"""Guarding another program's Responses request."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from truestop.core.json_objects import inside, objects, text_or_empty, without
from truestop.core.messages import Message
from truestop.core.parts import Json, Thinking, ToolCall
from truestop.protocols.fields import arguments_text
from truestop.protocols.openai_responses.encode import encode_messages
from truestop.protocols.openai_responses.items import call_id_of, is_call
from truestop.protocols.openai_responses.write import ResponsesWriter
from truestop.protocols.relay import AS_IT_CAME, CallCollector, Flow, Relay, SentCall, Stored, own_fields
from truestop.providers.vendors import Vendor

_OPENING_EVENTS = ("response.created", "response.queued", "response.in_progress")
_CALL_DELTAS = ("response.function_call_arguments.delta", "response.custom_tool_call_input.delta")
_CUSTOM = "custom_tool_call"


class ResponsesRelay(Relay):
    """One Responses request."""

    writer_type = ResponsesWriter
    messages_field = "input"

    @property
    def is_chat(self) -> bool:
        fields = self.body.keys()
        has_input = not fields.isdisjoint(("input", "prompt", "previous_response_id", "conversation"))
        return has_input and not fields.isdisjoint(("model", "prompt", "tools"))

    @property
    def obstacle(self) -> str | None:
        if self.body.get("background") and not self.body.get("stream"):
            return "a background reply is fetched later, past the guard. Ask for it as a stream"
        return None

    @property
    def wants_an_answer(self) -> bool:
        only_warms = inside(self.body, "prompt_cache_options", "prewarm") or self.body.get("generate") is False
        only_compacts = any(item.get("type") == "compaction_trigger" for item in self.messages[-1:])
        return not only_warms and not only_compacts

    @property
    def asks_for_json(self) -> bool:
        return inside(self.body, "text", "format", "type") not in (None, "text")

    def _is_result(self, message: Json) -> bool:
        return str(message.get("type")).endswith(("_output", "_approval_response"))

    @property
    def has_reply_stored(self) -> bool:
        return self.body.get("store") is not False and not self.body.get("conversation")

    @property
    def previous_id(self) -> str:
        return text_or_empty(self.body.get("previous_response_id"))

    def going_on_from(self, stored: Stored, told: str) -> Json:
        results = [_result(call_id, kind, told) for call_id, kind in stored.withheld.items()]
        return self.body | {"previous_response_id": stored.id, "input": [*results, *self.messages]}

    def as_a_stream(self, body: Json) -> Json | None:
        return body | {"stream": True}

    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        # Reasoning goes back by its id, which the server knows only if it stored the reply. It may be left out.
        added = list(_as_they_came(encode_messages([_without_thinking(message) for message in messages])))
        if body.get("conversation"):  # The server has added the earlier input and replies to it already.
            new_items = len(encode_messages(_since_the_last_reply(messages)))
            return body | {"input": added[len(added) - new_items :]}
        return body | {"input": [*self.messages, *added]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return body | {"max_output_tokens": cap}

    def without_format(self, body: Json) -> Json:
        return body | {"text": without(body["text"], "format")}

    def without_grammars(self, body: Json) -> Json:
        return _without_grammars(body) | {"input": [_without_grammars(item) for item in objects(body["input"])]}

    def flow(self, event: Json) -> Flow:
        event_type = event.get("type") or "response"
        if event_type in _CALL_DELTAS:
            return Flow.CALL
        if event_type.endswith(".delta"):
            return Flow.NOW
        is_done = event_type.endswith(".done")
        if event.get("item"):
            return _flow_of_item(event["item"], is_done=is_done)
        if event_type in ("response", "error"):
            return Flow.END
        if "response" in event and event_type not in _OPENING_EVENTS:
            return Flow.END
        return Flow.WAIT if is_done else Flow.NOW

    def call_collector(self) -> CallCollector:
        return _ToldItems()

    def signed_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        signed = super().signed_for_client(call, has_its_thinking=has_its_thinking)
        if has_its_thinking:
            return signed
        return without(signed, "id")  # An item's id is rejected without the reasoning that came before it.

    def other_call_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        fields = own_fields(call) or {}
        if fields["type"] != _CUSTOM:
            return fields
        if not has_its_thinking:
            fields = without(fields, "id")
        return fields | {"call_id": call.id} | (call.arguments or {})


class _ToldItems(CallCollector):
    """The items of one reply, in each of the ways that it tells them. A client may go by any of those."""

    def __init__(self) -> None:
        self._added: list[Json] = []
        self._done: list[Json] = []
        self._final: list[Json] = []
        self._pieces_by_place: dict[object, list[str]] = defaultdict(list)  # A place is an index, or else an id.

    def add(self, event: Json) -> None:
        match event.get("type"):
            case "response.function_call_arguments.delta" | "response.custom_tool_call_input.delta":
                place = event.get("output_index", event.get("item_id"))
                self._pieces_by_place[place].append(event["delta"])
            case "response.output_item.added":
                place = event.get("output_index", call_id_of(event["item"]))
                self._added.append(event["item"] | {"place": place})
            case "response.output_item.done":
                self._done.append(event["item"])
            case _:
                response = event.get("response", event)
                output = objects(response.get("output"))
                if output:
                    self._final = output

    def calls(self) -> list[SentCall]:
        """Return the calls of the list that has the most, so that a call which is doubled in any list is doubled."""
        copies_by_id: dict[str, list[Json]] = defaultdict(list)
        for item in (*self._done, *self._final):
            copies_by_id[call_id_of(item)].append(item)
        lists = [_calls_among(items) for items in (self._added, self._done, self._final)]
        calls: list[SentCall] = []
        for item in max(lists, key=len):
            copies = copies_by_id[call_id_of(item)]
            if all(map(is_call, copies)):  # The server answers the calls of a hosted shell itself.
                calls.append(_put_together(item, copies, self._pieces_by_place[item.get("place")]))
        return calls


def _as_they_came(items: list[Json]) -> Iterator[Json]:
    """Yield encoded items with each call and result as what it is. All were encoded as a function's."""
    kinds: dict[str, str] = {}
    for item in items:
        fields = item.get(AS_IT_CAME)
        if fields:
            kinds[item["call_id"]] = fields["type"]
            if fields["type"] == _CUSTOM:  # The API would reject a cut call of another type, so that is left out.
                yield without(fields, "id", "status") | {"call_id": item["call_id"]} | json.loads(item["arguments"])
        elif item.get("type") == "function_call_output" and item["call_id"] in kinds:
            yield _result(item["call_id"], kinds[item["call_id"]], item["output"])
        else:
            yield item


def _result(call_id: str, kind: str, told: str) -> Json:
    """Return the item that answers a call of this type. Where a result cannot be plain text, it is a message."""
    if kind in (_CUSTOM, "function_call"):
        return {"type": f"{kind}_output", "call_id": call_id, "output": told}
    return {"role": "user", "content": f"About your {kind}: {told}"}


def _without_grammars(holder: Json) -> Json:
    """Return a body, item, namespace or tool, with no custom tool in it that has a format."""
    if holder.get("type") == "custom":
        return without(holder, "format")
    if "tools" in holder:
        return holder | {"tools": [_without_grammars(tool) for tool in objects(holder["tools"])]}
    return holder


def _since_the_last_reply(messages: list[Message]) -> list[Message]:
    start = 0
    for position, message in enumerate(messages):
        if message.role == "assistant":
            start = position + 1
    return messages[start:]


def _without_thinking(message: Message) -> Message:
    return replace(message, content=tuple(part for part in message.content if not isinstance(part, Thinking)))


def _flow_of_item(item: Json, *, is_done: bool) -> Flow:
    if is_call(item):
        return Flow.CALL
    may_go_on = item["type"] == "message" or item.get("status") == "incomplete"
    if is_done and may_go_on:
        return Flow.WAIT
    return Flow.NOW


def _calls_among(items: list[Json]) -> list[Json]:
    return [item for item in items if is_call(item)]


def _put_together(item: Json, copies: list[Json], pieces: list[str]) -> SentCall:
    """Return the call that a client makes of an item, its finished copies, and the pieces of its arguments."""
    name = str(item.get("name") or item["type"])
    if item["type"] == "function_call":
        # A client may go by the deltas, the finished item or the final list. Where they differ, they spell no call.
        texts = ["".join(pieces), *(arguments_text(copy.get("arguments")) for copy in copies)]
        distinct_texts = dict.fromkeys(texts)
        return SentCall(str(item.get("call_id") or ""), name, "".join(distinct_texts))
    fields = without(copies[-1] if copies else item, "place")
    call = SentCall(call_id_of(item), name, fields=fields)
    call.is_unfinished = not copies or any(copy.get("status") == "incomplete" for copy in copies)
    if item["type"] == _CUSTOM:
        call.free_text = "".join(pieces) or text_or_empty(fields.get("input"))
        call.fields = fields | {"input": call.free_text}
        call.is_unfinished |= any(copy.get("input") != call.free_text for copy in copies)
    return call
