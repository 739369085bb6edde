"""Guarding another program's Chat request."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from truestop.core.messages import Message
from truestop.core.parts import Json, ToolResult
from truestop.core.response import Usage
from truestop.protocols.fields import arguments_text
from truestop.protocols.openai_chat.decode import NOT_FINISHED
from truestop.protocols.openai_chat.encode import encode_turns
from truestop.protocols.openai_chat.write import ChatWriter, FunctionCallWriter
from truestop.protocols.protocol import objects
from truestop.protocols.relay import Flow, Relay, SentCall, inside, without
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor

_CAPS = ("max_completion_tokens", "max_tokens")
# With these, a server goes on with the last message. They hold only while that is the client's own.
_PREFILL_FIELDS, _PREFILL_MARKS = ("continue_final_message", "add_generation_prompt"), ("prefix", "partial")


class ChatRelay(Relay):
    writer_type = ChatWriter

    @property
    def asks_for_json(self) -> bool:
        return inside(self.body, "response_format", "type") not in (None, "text")

    @property
    def has_many_answers(self) -> bool:
        return self.body.get("n") not in (None, 0, 1)

    def asking_for_usage(self, vendor: Vendor) -> Json | None:
        if self._asks_for_usage or not vendor.asks_for_usage:
            return None
        options = self.body.get("stream_options")
        return self.body | {"stream_options": (options if isinstance(options, dict) else {}) | {"include_usage": True}}

    def with_messages(self, body: Json, turns: list[Message], vendor: Vendor) -> Json:
        given = self.turns
        if self.is_prefilled:
            body, given = without(body, *_PREFILL_FIELDS), [*given[:-1], without(given[-1], *_PREFILL_MARKS)]
        # Some vendors refuse a user's turn straight after a tool's, so the encoder must know of that one.
        before = [Message("tool", [ToolResult("", "")])] * any(map(self._is_result, given[-1:]))
        return body | {"messages": [*given, *encode_turns([*before, *turns], vendor)[len(before) :]]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return body | dict.fromkeys([name for name in _CAPS if body.get(name)] or [vendor.cap_field], cap)

    def without_format(self, body: Json) -> Json:
        return without(body, "response_format")

    def writer(self, tag: str) -> RelayWriter:
        return super().writer(tag) if self.body.get("tools") else FunctionCallWriter(tag, str(self.body.get("model")))

    def told_usage(self, usage: Usage) -> Usage:
        return (
            usage if self._asks_for_usage else Usage()
        )  # A client that did not ask may take `choices[0]` for granted.

    def flow(self, event: Json) -> Flow:
        choices = event.get("choices")
        if not choices:
            return Flow.END if event.get("usage") else Flow.NOW
        for choice in choices:
            if _has_calls(choice.get("delta")) or _has_calls(choice.get("message")):
                return Flow.CALL
            if choice.get("finish_reason") not in NOT_FINISHED or choice.get("delta") is None or choice.get("error"):
                return Flow.END
        return Flow.NOW

    def is_only_usage(self, event: Json) -> bool:
        return bool(event.get("usage")) and not event.get("choices")

    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        fragments: dict[object, list[Json]] = defaultdict(list)
        is_streamed = self.body.get("stream")
        for choice in (choice for event in events for choice in event.get("choices") or () if not choice.get("index")):
            is_whole = not is_streamed or choice.get("delta") is None
            said = choice.get("message" if is_whole else "delta") or {}
            older = [{"index": 0, "id": "function_call", "function": said["function_call"]}] if _is_older(said) else []
            for position, fragment in enumerate(said.get("tool_calls") or older):
                fragments[position if is_whole else fragment.get("index")].append(fragment)
        return [_put_together(pieces, has_index=index is not None) for index, pieces in fragments.items()]

    def answers_in(self, events: list[Json]) -> Iterator[list[Json]]:
        answers: dict[object, list[Json]] = defaultdict(list)
        for event in events:
            for choice in objects(event.get("choices")):
                answers[choice.get("index")].append({"choices": [choice | {"index": 0}]})
        # The usage is that of all answers together, so it says nothing of a cap. It does confirm the ending.
        confirmation = {"choices": [], "usage": {"completion_tokens": 1}}
        return ([*answer, confirmation] for answer in answers.values())

    @property
    def _asks_for_usage(self) -> bool:
        return bool(inside(self.body, "stream_options", "include_usage"))

    def _is_result(self, turn: Json) -> bool:
        return turn.get("role") in ("tool", "function")


def _has_calls(said: Json | None) -> bool:
    return said is not None and bool(said.get("tool_calls") or said.get("function_call"))


def _is_older(said: Json) -> bool:
    """Whether it has the one call of the `functions` API, which has no id."""
    return bool(said.get("function_call"))


def _put_together(fragments: list[Json], *, has_index: bool) -> SentCall:
    kind = "custom" if fragments[0].get("custom") else "function"
    said = [fragment.get(kind) or {} for fragment in fragments]
    ids = dict.fromkeys(str(fragment.get("id") or "") for fragment in fragments)
    call = SentCall("".join(ids), "".join(piece.get("name") or "" for piece in said))
    if kind == "custom":
        custom = {"name": call.name, "input": "".join(piece.get("input") or "" for piece in said)}
        call.fields = {"id": call.id, "type": kind, kind: custom}
    elif has_index:  # With none, the openai SDK cannot place a fragment at all.
        call.arguments = "".join(arguments_text(piece.get("arguments")) for piece in said)
    return call
