"""Native Ollama replies. A call arrives whole and parsed, or not at all."""

from collections.abc import Iterable, Iterator

from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json
from truestop.protocols.fields import arguments_text, usage
from truestop.protocols.protocol import Decoder
from truestop.replies import wire_events
from truestop.replies.reasons import OLLAMA, finished, upstream_reason
from truestop.replies.wire_events import WireEvent


class OllamaDecoder(Decoder):
    _calls = 0

    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        message = chunk.get("message") or {}
        has_more = chunk.get("done") or "logprobs" in chunk or len(message) > 1 + ("role" in message)
        if not has_more and (text := message.get("content")):
            return (TextDelta(text),)  # Nearly every line holds just this.
        return self._everything(chunk, message)

    def _everything(self, chunk: Json, message: Json) -> Iterator[WireEvent]:
        if thinking := message.get("thinking"):
            yield ThinkingDelta(thinking)
        if text := message.get("content"):
            yield TextDelta(text)
        for call in message.get("tool_calls") or ():
            function = call["function"]
            yield wire_events.PartStarted("parsed call")
            arguments = "{}" if function.get("arguments") is None else arguments_text(function["arguments"])
            yield ToolCallDelta(self._calls, arguments, function["name"], call.get("id") or "")
            self._calls += 1
        if tokens := chunk.get("logprobs"):
            yield wire_events.Scored(tokens)
        if chunk.get("done"):
            if word := chunk.get("done_reason"):
                yield finished(word, OLLAMA)
            yield from upstream_reason(chunk)
            yield usage(chunk.get("prompt_eval_count"), chunk.get("eval_count"), chunk.get("prompt_eval_cached_count"))
            yield wire_events.Noted({"model": chunk.get("model")})
            yield wire_events.EndMarked()
