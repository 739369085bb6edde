"""Guarding another program's Messages request."""

from collections.abc import Iterable

from truestop.core.messages import Message
from truestop.core.parts import Json
from truestop.protocols.anthropic.encode import encode_turns
from truestop.protocols.anthropic.write import AnthropicWriter
from truestop.protocols.fields import arguments_text
from truestop.protocols.protocol import objects
from truestop.protocols.relay import Flow, Relay, SentCall, inside, without
from truestop.providers.vendors import Vendor


class AnthropicRelay(Relay):
    writer_type = AnthropicWriter
    _is_in_server_call = False

    @property
    def asks_for_json(self) -> bool:
        return bool(inside(self.body, "output_config", "format") or self.body.get("output_format"))

    def with_messages(self, body: Json, turns: list[Message], vendor: Vendor) -> Json:
        return body | {"messages": [*self.turns, *encode_turns(turns)]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return body | {"max_tokens": cap}

    def without_format(self, body: Json) -> Json:
        config = body.get("output_config")
        rest = without(config, "format") if isinstance(config, dict) else {}
        return without(body, "output_format", "output_config") | ({"output_config": rest} if rest else {})

    def flow(self, event: Json) -> Flow:
        match event.get("type"):
            case "content_block_delta" | "ping":
                return Flow.WAIT if self._is_in_server_call else Flow.NOW
            case "content_block_start":
                kind = event["content_block"]["type"]
                # A history is refused if it has a server's call with no result, so the call waits for its result.
                self._is_in_server_call = kind.endswith("_tool_use")
                return Flow.CALL if kind == "tool_use" else Flow.WAIT if self._is_in_server_call else Flow.NOW
            case "content_block_stop":
                return Flow.WAIT
            case "message_start":
                message = event["message"]
                return Flow.END if message.get("content") or message.get("stop_reason") else Flow.NOW
            case "message_delta" | "message_stop" | "message" | "error" | None:
                return Flow.END
        return Flow.WAIT

    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        calls: list[tuple[Json, list[str]]] = []
        by_index: dict[object, list[str]] = {}
        for event in events:
            if event.get("type") == "content_block_delta":
                by_index.get(event.get("index"), []).append(event["delta"].get("partial_json") or "")
                continue
            for block in objects([event.get("content_block"), *(event.get("message", event).get("content") or ())]):
                if block.get("type") == "tool_use":
                    by_index[event.get("index")] = []
                    calls.append((block, by_index[event.get("index")]))
        return [
            SentCall(str(block.get("id") or ""), block["name"], "".join(pieces) or arguments_text(block.get("input")))
            for block, pieces in calls
        ]

    def _is_result(self, turn: Json) -> bool:
        return any(block.get("type") == "tool_result" for block in objects(turn.get("content")))
