"""Guarding another program's Responses request."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from truestop.core.messages import Message
from truestop.core.parts import Json, Thinking, ToolCall
from truestop.protocols.fields import arguments_text
from truestop.protocols.openai_responses.encode import encode_turns
from truestop.protocols.openai_responses.write import ResponsesWriter, is_call
from truestop.protocols.protocol import objects
from truestop.protocols.relay import Flow, Relay, SentCall, Stored, inside, without
from truestop.providers.vendors import Vendor

_OPENINGS = ("response.created", "response.queued", "response.in_progress")


class ResponsesRelay(Relay):
    writer_type = ResponsesWriter
    turns_field = "input"
    stores_replies = True

    @property
    def tool_names(self) -> list[str]:
        namespaced = [tool for space in objects(self.body.get("tools")) for tool in objects(space.get("tools"))]
        return super().tool_names + [str(tool.get("name")) for tool in namespaced]

    @property
    def needs_a_guard(self) -> bool:
        """A background request gets only a receipt, and its reply is fetched later."""
        return super().needs_a_guard and not (self.body.get("background") and not self.body.get("stream"))

    @property
    def asks_for_json(self) -> bool:
        return inside(self.body, "text", "format", "type") not in (None, "text")

    def with_messages(self, body: Json, turns: list[Message], vendor: Vendor) -> Json:
        if body.get("conversation"):  # The server has added the earlier input and replies to it already.
            said = max((place for place, turn in enumerate(turns) if turn.role == "assistant"), default=-1)
            return body | {"input": encode_turns(turns[said + 1 :])}
        # Reasoning goes back by its id, which the server knows only if it stored the reply. It may be left out.
        return body | {"input": [*self.turns, *encode_turns(list(map(_without_thinking, turns)))]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return body | {"max_output_tokens": cap}

    def without_format(self, body: Json) -> Json:
        return body | {"text": without(body["text"], "format")}

    def redirected(self, stored: Mapping[str, Stored]) -> Json | None:
        earlier = stored.get(str(self.body.get("previous_response_id")))
        if earlier is None:
            return None
        results = encode_turns([Message("tool", earlier.results)])
        return self.body | {"previous_response_id": earlier.id, "input": [*results, *self.turns]}

    def flow(self, event: Json) -> Flow:
        kind = event.get("type") or "response"
        if kind.endswith(".delta"):
            return Flow.CALL if kind == "response.function_call_arguments.delta" else Flow.NOW
        if item := event.get("item"):
            is_closing = kind.endswith(".done") and (item["type"] == "message" or item.get("status") == "incomplete")
            return Flow.CALL if is_call(item) else Flow.WAIT if is_closing else Flow.NOW
        if kind in ("response", "error") or ("response" in event and kind not in _OPENINGS):
            return Flow.END
        return Flow.WAIT if kind.endswith(".done") else Flow.NOW

    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        added: list[Json] = []
        done: list[Json] = []
        final: list[Json] = []
        pieces: dict[object, list[str]] = defaultdict(list)
        for event in events:
            match event.get("type"):
                case "response.function_call_arguments.delta":
                    pieces[event.get("output_index", event.get("item_id"))].append(event["delta"])
                case "response.output_item.added":
                    added.append(event["item"] | {"place": event.get("output_index", _id_of(event["item"]))})
                case "response.output_item.done":
                    done.append(event["item"])
                case _:
                    final = objects(event.get("response", event).get("output")) or final
        copies: dict[str, list[Json]] = defaultdict(list)
        for item in (*done, *final):
            copies[_id_of(item)].append(item)
        # A client may go by any of the three lists, so a call that is doubled in one of them is doubled.
        calls = max((list(filter(is_call, items)) for items in (added, done, final)), key=len)
        return [
            _put_together(item, copies[_id_of(item)], pieces[item.get("place")])
            for item in calls
            if all(map(is_call, copies[_id_of(item)]))  # The server answers the calls of a hosted shell itself.
        ]

    def signed_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        """An item's id is refused without the reasoning that came before it."""
        signed = super().signed_for_client(call, has_its_thinking=has_its_thinking)
        return signed if has_its_thinking else without(signed, "id")

    def _is_result(self, turn: Json) -> bool:
        return str(turn.get("type")).endswith(("_output", "_approval_response"))


def _without_thinking(turn: Message) -> Message:
    return replace(turn, content=tuple(part for part in turn.content if not isinstance(part, Thinking)))


def _id_of(item: Json) -> str:
    return str(item.get("call_id") or item.get("id") or "")


def _put_together(item: Json, copies: list[Json], pieces: list[str]) -> SentCall:
    name = str(item.get("name") or item["type"])
    if item["type"] != "function_call":
        is_unfinished = not copies or any(copy.get("status") == "incomplete" for copy in copies)
        return SentCall(_id_of(item), name, fields=(copies or [item])[-1], is_unfinished=is_unfinished)
    # A client may go by the deltas, the finished item or the final list. Where they differ, they spell no call.
    texts = ["".join(pieces), *(arguments_text(copy.get("arguments")) for copy in copies)]
    return SentCall(str(item.get("call_id") or ""), name, "".join(dict.fromkeys(texts)))
