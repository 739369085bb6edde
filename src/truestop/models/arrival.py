"""Following one `Model.generate` call, so that there is a response however it ends."""

from collections.abc import AsyncGenerator, Coroutine, Iterable, Iterator
from contextlib import aclosing
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias, cast

from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.events import Discarded, StreamEvent, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Part, Text, Thinking, ToolCall
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.replies.call_ids import made_up_id
from truestop.tools.output import OutputType

Generated: TypeAlias = AsyncGenerator[StreamEvent | ChatResponse, None]


class Arrival:
    """One reply, as it arrives. With `output`, the whole reply is read as that type."""

    def __init__(self, spec: str, output: OutputType | None = None) -> None:
        self._spec, self._output = spec, output
        self._deltas: list[StreamEvent] = []
        self._response: ChatResponse | None = None

    @property
    def response(self) -> ChatResponse:
        """The model's response. Until there is one, what its deltas have said, as `INTERRUPTED`."""
        return self._response or broken_off(self._spec, _parts_of(self._deltas))

    async def events(self, generated: Generated) -> AsyncGenerator[StreamEvent, None]:
        """The model's events. A reply that came whole is given as deltas too, so readers need not care."""
        if isinstance(given := cast(object, generated), Coroutine):
            given.close()
            raise ConfigurationError(f"generate() of {self._spec} has no `yield`. It must yield its ChatResponse.")
        deltas = self._deltas
        try:
            async with aclosing(generated):
                async for item in generated:
                    if type(item) is TextDelta:  # Nearly every item is.
                        deltas.append(item)
                    elif isinstance(item, ChatResponse):
                        self._response = item
                        continue
                    elif isinstance(item, Discarded):
                        deltas.clear()
                    else:
                        deltas.append(item)
                    yield item
        except ModelError as error:
            self._response = error.response
            raise
        if self._response is None:
            raise ConfigurationError(f"generate() of {self._spec} ended without a ChatResponse. Yield one last.")
        if not deltas:
            for delta in _deltas_of(self._response):
                yield delta
        deltas.clear()
        if self._output:
            self._response = replace(self._response, output=self._output.read(self._response))


def text_added_by(event: StreamEvent) -> int:
    """By how many characters the event lengthens the text on a reader's screen."""
    return len(event.text) if isinstance(event, TextDelta) else -event.characters if isinstance(event, Discarded) else 0


def broken_off(spec: str, content: Iterable[Part] = ()) -> ChatResponse:
    """The response of a model that never got to say why it stopped."""
    evidence = ("the reply broke off before its end",)
    return ChatResponse(
        tuple(content), FinishedReason.INTERRUPTED, True, Usage(), spec=spec, truncation_evidence=evidence
    )


def _parts_of(deltas: list[StreamEvent]) -> Iterator[Part]:
    said = [delta for delta in deltas if isinstance(delta, (TextDelta, ThinkingDelta))]
    for kind, pieces in groupby(said, key=type):
        yield (Text if kind is TextDelta else Thinking)("".join(piece.text for piece in pieces))
    fragments = sorted((delta for delta in deltas if isinstance(delta, ToolCallDelta)), key=lambda delta: delta.index)
    for index, group in groupby(fragments, key=lambda delta: delta.index):
        call = list(group)
        text = "".join(fragment.arguments for fragment in call)
        yield ToolCall(call[-1].id or made_up_id("cut", index), call[-1].name, None, text, truncated=True)


def _deltas_of(response: ChatResponse) -> Iterator[StreamEvent]:
    for part in response.content:
        if isinstance(part, (Text, Thinking)) and part.text:
            yield TextDelta(part.text) if isinstance(part, Text) else ThinkingDelta(part.text)
    for index, call in enumerate(response.tool_calls):
        yield ToolCallDelta(index, call.raw_arguments, call.name, call.id)
