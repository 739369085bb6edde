"""Guarding another program's Messages request."""

from truestop.core.json_objects import inside, objects, text_or_empty, without
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolResult
from truestop.protocols.anthropic.container import container_for
from truestop.protocols.anthropic.encode import encode_messages
from truestop.protocols.anthropic.write import AnthropicWriter
from truestop.protocols.fields import arguments_text
from truestop.protocols.relay import CallCollector, Flow, Relay, SentCall, Stored
from truestop.providers.vendors import Vendor


class AnthropicRelay(Relay):
    """One Messages request."""

    writer_type = AnthropicWriter

    def __init__(self, body: Json, target: str) -> None:
        super().__init__(body, target)
        self._flow_in_block = Flow.NOW

    @property
    def is_chat(self) -> bool:
        is_for_a_model = "model" in self.body or "max_tokens" in self.body  # Clouds name the model in the path.
        only_counts = "/count-tokens:" in self.target
        return isinstance(self.body.get("messages"), list) and is_for_a_model and not only_counts

    @property
    def wants_an_answer(self) -> bool:
        return self.body.get("max_tokens") != 0 and not self.body.get("compaction")

    @property
    def asks_for_json(self) -> bool:
        return bool(inside(self.body, "output_config", "format") or self.body.get("output_format"))

    def _is_result(self, message: Json) -> bool:
        return any(block.get("type") == "tool_result" for block in objects(message.get("content")))

    @property
    def has_reply_stored(self) -> bool:
        return bool(self.body.get("thread"))

    @property
    def previous_id(self) -> str:
        return text_or_empty(inside(self.body, "thread", "previous_message_id"))

    def going_on_from(self, stored: Stored, told: str) -> Json:
        results = [ToolResult(call_id, told, is_error=True) for call_id in stored.withheld]
        # The API joins neighbours of one role, and results come first in a message.
        messages = [*encode_messages([Message("tool", results)]), *self.messages]
        return self.body | {"thread": self.body["thread"] | {"previous_message_id": stored.id}, "messages": messages}

    def as_a_stream(self, body: Json) -> Json | None:
        if "anthropic_version" in body:
            return None
        return body | {"stream": True}

    def keeping_cut_calls(self, body: Json) -> Json:
        tools = objects(body.get("tools"))
        if not tools:
            return body
        return body | {"tools": [_with_eager_input(tool) for tool in tools]}

    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        container = container_for(messages, body)
        if container:
            body = body | {"container": container}
        return body | {"messages": [*self.messages, *encode_messages(messages)]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return body | {"max_tokens": cap}

    def without_format(self, body: Json) -> Json:
        config = body.get("output_config")
        body = without(body, "output_format", "output_config")
        if isinstance(config, dict) and without(config, "format"):
            body["output_config"] = without(config, "format")
        return body

    def flow(self, event: Json) -> Flow:
        match event.get("type"):
            case "content_block_delta" | "ping":
                return self._flow_in_block
            case "content_block_start":
                return self._start_block(event["content_block"]["type"])
            case "content_block_stop":
                return Flow.WAIT
            case "message_start":
                message = event["message"]
                if message.get("content") or message.get("stop_reason"):
                    return Flow.END
                return Flow.NOW
            case "message_delta" | "message_stop" | "message" | "error" | None:
                return Flow.END
        return Flow.WAIT

    def _start_block(self, kind: str) -> Flow:
        # A history is rejected if it has a server's call with no result, so the call waits for its result.
        is_server_call = kind.endswith("_tool_use")
        self._flow_in_block = Flow.WAIT if is_server_call else Flow.NOW
        if kind == "tool_use":
            return Flow.CALL
        return self._flow_in_block

    def call_collector(self) -> CallCollector:
        return _CallBlocks()


class _CallBlocks(CallCollector):
    """The `tool_use` blocks of one reply. Those before a `fallback` block count too, since a client may run them."""

    def __init__(self) -> None:
        self._blocks: list[tuple[Json, list[str]]] = []
        self._pieces_by_index: dict[object, list[str]] = {}

    def add(self, event: Json) -> None:
        index = event.get("index")
        if event.get("type") == "content_block_delta":
            piece = event["delta"].get("partial_json") or ""
            if index in self._pieces_by_index:
                self._pieces_by_index[index].append(piece)
            return
        for block in _calls_started_by(event):
            self._pieces_by_index[index] = []
            self._blocks.append((block, self._pieces_by_index[index]))

    def calls(self) -> list[SentCall]:
        return [_put_together(block, pieces) for block, pieces in self._blocks]


def _with_eager_input(tool: Json) -> Json:
    if "input_schema" not in tool:  # It is one of Anthropic's own.
        return tool
    return {"eager_input_streaming": True} | tool


def _calls_started_by(event: Json) -> list[Json]:
    """Return the `tool_use` blocks of an event that starts a block or a message, or of a whole body."""
    message = event.get("message", event)
    content = message.get("content") or ()
    blocks = objects([event.get("content_block"), *content])
    return [block for block in blocks if block.get("type") == "tool_use"]


def _put_together(block: Json, pieces: list[str]) -> SentCall:
    """Return the call that a client makes of a block and the pieces of its input."""
    arguments = "".join(pieces) or arguments_text(block.get("input"))
    return SentCall(str(block.get("id") or ""), block["name"], arguments)
