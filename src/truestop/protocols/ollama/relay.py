"""Guarding another program's request to Ollama's native API."""

from truestop.core.json_objects import inside, objects, text_or_empty, without
from truestop.core.messages import Message
from truestop.core.parts import Json
from truestop.protocols.fields import parsed_arguments_text
from truestop.protocols.ollama.encode import encode_messages
from truestop.protocols.ollama.write import OllamaWriter
from truestop.protocols.relay import CallCollector, Flow, Relay, SentCall, WholeCalls
from truestop.providers.vendors import Vendor


class OllamaRelay(Relay):
    """One `/api/chat` request."""

    writer_type = OllamaWriter
    calls_need_ids = False

    @property
    def is_chat(self) -> bool:
        return "model" in self.body and isinstance(self.body.get("messages"), list)

    @property
    def wants_an_answer(self) -> bool:
        only_loads = not self.messages
        return not only_loads and not self.body.get("_debug_render_only")

    @property
    def asks_for_json(self) -> bool:
        return bool(self.body.get("format"))

    def _is_result(self, message: Json) -> bool:
        return message.get("role") == "tool"

    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        return body | {"messages": [*self.messages, *encode_messages(messages)]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        options = body.get("options")
        if not isinstance(options, dict):
            options = {}
        return body | {"options": options | {"num_predict": cap}}

    def without_format(self, body: Json) -> Json:
        return without(body, "format")

    def flow(self, event: Json) -> Flow:
        if inside(event, "message", "tool_calls"):
            return Flow.CALL
        if event.get("done"):
            return Flow.END
        return Flow.NOW

    def call_collector(self) -> CallCollector:
        return WholeCalls(_calls_in)


def _calls_in(event: Json) -> list[SentCall]:
    return [_sent(call) for call in objects(inside(event, "message", "tool_calls"))]


def _sent(call: Json) -> SentCall:
    function = call["function"]
    return SentCall(text_or_empty(call.get("id")), function["name"], parsed_arguments_text(function.get("arguments")))
