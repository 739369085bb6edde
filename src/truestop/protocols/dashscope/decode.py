"""Native DashScope replies. There is no end marker: the reason is the end."""

from collections.abc import Iterator

from truestop.core.parts import Json
from truestop.protocols.failures import error_from
from truestop.protocols.fields import usage
from truestop.protocols.openai_chat.decode import NOT_FINISHED, DeltaDecoder, logprobs
from truestop.protocols.protocol import Decoder
from truestop.providers.vendors import Vendor
from truestop.replies import wire_events
from truestop.replies.reasons import DASHSCOPE, finished, upstream_reason
from truestop.replies.wire_events import WireEvent


class DashScopeDecoder(Decoder):
    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        super().__init__(vendor, streamed)
        self._deltas = DeltaDecoder()

    def decode(self, chunk: Json) -> Iterator[WireEvent]:
        if chunk.get("code") and not chunk.get("output"):
            raise error_from(chunk)
        output = chunk["output"]
        # In the older text format, the output itself is the only choice.
        choice = (output.get("choices") or [output])[0]
        message = choice.get("message") or {"content": output.get("text")}
        yield from self._deltas.decode(message, is_whole=not self.streamed)
        if choice.get("logprobs"):
            yield from logprobs(choice)
        word = choice.get("finish_reason") or output.get("finish_reason")
        is_last = word not in NOT_FINISHED
        if is_last or "search_info" in output:
            sources = (output.get("search_info") or {}).get("search_results")
            yield wire_events.Noted({"request_id": chunk.get("request_id"), "citations": sources})
        if is_last or (word and not self.streamed):
            yield from (finished(word, DASHSCOPE, final=True), *upstream_reason(choice))
        if (counts := chunk.get("usage")) and (is_last or not self.streamed):
            cache = counts.get("prompt_tokens_details") or counts
            yield usage(
                counts.get("input_tokens"),
                counts.get("output_tokens"),
                cache.get("cached_tokens"),
                cache.get("cache_creation_input_tokens"),
                (counts.get("output_tokens_details") or {}).get("reasoning_tokens"),
            )
        if not self.streamed:
            yield wire_events.EndMarked()
