"""Guarding another program's Gemini request. The API takes each field's name in two spellings."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from truestop.core.json_objects import inside, objects, text_or_empty, without
from truestop.core.messages import Message
from truestop.core.parts import Json
from truestop.protocols.fields import parsed_arguments_text
from truestop.protocols.gemini.encode import encode_messages
from truestop.protocols.gemini.write import GeminiArrayWriter, GeminiWriter, first_candidate, parts_of
from truestop.protocols.relay import CallCollector, Flow, Relay, SentCall, WholeCalls
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor

_FORMAT_FIELDS = ("responseMimeType", "responseSchema", "responseJsonSchema")


class GeminiRelay(Relay):
    """One `generateContent` request."""

    writer_type = GeminiWriter
    messages_field = "contents"
    calls_need_ids = False

    @property
    def is_chat(self) -> bool:
        return isinstance(self.body.get("contents"), (list, dict))

    @property
    def obstacle(self) -> str | None:
        if _field(self.body, "toolConfig", "functionCallingConfig", "streamFunctionCallArguments"):
            return "its calls would come as partialArgs. Turn streamFunctionCallArguments off"
        return None

    @property
    def forbids_calls(self) -> bool:
        return _field(self.body, "toolConfig", "functionCallingConfig", "mode") in ("NONE", "none")

    @property
    def asks_for_json(self) -> bool:
        return str(_field(self.body, "generationConfig", "responseMimeType")) == "application/json"

    @property
    def has_many_answers(self) -> bool:
        return _field(self.body, "generationConfig", "candidateCount") not in (None, 0, 1)

    @cached_property
    def messages(self) -> list[Json]:
        contents = self.body["contents"]
        return objects(contents) or objects([contents])

    def _is_result(self, message: Json) -> bool:
        return any(_field(part, "functionResponse") for part in objects(message.get("parts")))

    def _is_the_users(self, message: Json) -> bool:
        return message.get("role") != "model"

    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        given = [{"role": "user"} | message for message in self.messages]  # Only a lone message may have no role.
        return body | {"contents": [*given, *encode_messages(messages)]}

    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        return _with_config(body, _config_without(body, "maxOutputTokens") | {"maxOutputTokens": cap})

    def without_format(self, body: Json) -> Json:
        return _with_config(body, _config_without(body, *_FORMAT_FIELDS))

    def flow(self, event: Json) -> Flow:
        if self._is_an_array:
            return Flow.END
        flow = Flow.NOW
        for candidate in objects(event.get("candidates")):
            for part in parts_of(candidate):
                if "functionCall" in part:
                    return Flow.CALL
            if candidate.get("finishReason"):
                flow = Flow.END
        if "promptFeedback" in event and inside(event, "promptFeedback", "blockReason"):
            return Flow.END
        return flow

    def call_collector(self) -> CallCollector:
        return WholeCalls(_calls_in)

    def answers_in(self, events: list[Json]) -> Iterator[list[Json]]:
        answers: dict[object, list[Json]] = defaultdict(list)
        for event in events:
            for candidate in objects(event.get("candidates")):
                answers[candidate.get("index") or 0].append({"candidates": [candidate | {"index": 0}]})
        yield from answers.values()

    def writer(self, tag: str) -> RelayWriter:
        model = self.target.partition("?")[0].rpartition("/")[2].partition(":")[0]
        if self._is_an_array:
            return GeminiArrayWriter(tag, model)
        return GeminiWriter(tag, model)

    @property
    def _is_an_array(self) -> bool:
        """Whether a stream would come as one JSON array, which is held whole."""
        return "alt=sse" not in self.target


def _calls_in(event: Json) -> list[SentCall]:
    calls = [part["functionCall"] for part in parts_of(first_candidate(event)) if "functionCall" in part]
    return [
        SentCall(text_or_empty(call.get("id")), call["name"], parsed_arguments_text(call.get("args"))) for call in calls
    ]


@cache
def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


def _field(value: Any, *names: str) -> Any:
    """Return what nested objects hold under these names, in either spelling, or None."""
    for name in names:
        value = inside(value, name) or inside(value, _snake_case(name))
    return value


def _config_without(body: Json, *names: str) -> Json:
    config = _field(body, "generationConfig")
    if not isinstance(config, dict):
        return {}
    return without(config, *names, *map(_snake_case, names))


def _with_config(body: Json, config: Json) -> Json:
    return without(body, "generation_config") | {"generationConfig": config}
