"""Following one `Model.generate` call, so that there is a response however it ends."""

from asyncio import CancelledError
from collections import defaultdict
from collections.abc import AsyncGenerator, Coroutine, Iterable, Iterator
from contextlib import aclosing
from dataclasses import replace
from itertools import groupby
from typing import Any, TypeAlias

from truestop.core.errors import ConfigurationError, ModelError, ModelTimeoutError, StreamInterruptedError
from truestop.core.events import Discarded, StreamEvent, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Part, Text, Thinking, ToolCall
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.replies.call_ids import made_up_id
from truestop.tools.output import OutputType

Generated: TypeAlias = AsyncGenerator[StreamEvent | ChatResponse, None]


class Arrival:
    """One reply, as it arrives. With `output`, the whole reply is read as that type."""

    def __init__(self, spec: str, output: OutputType | None = None) -> None:
        self._spec = spec
        self._output = output
        self._deltas: list[StreamEvent] = []
        self._response: ChatResponse | None = None

    @property
    def response(self) -> ChatResponse:
        """The model's response. Until there is one, what its deltas have said, as `INTERRUPTED`."""
        return self._response or broken_off(self._spec, _parts_of(self._deltas.copy()))

    @property
    def partial_output(self) -> Any:
        """The answer so far as plain data, if a type was asked for."""
        return self._output.so_far_in(self.response.answer) if self._output else None

    async def events(self, generated: Generated) -> AsyncGenerator[StreamEvent, None]:
        """Yield the model's events. A reply that came whole is given as deltas too, so readers need not care."""
        _check_that_it_yields(generated, self._spec)
        try:
            async with aclosing(generated):
                async for item in generated:
                    if isinstance(item, ChatResponse):
                        self._response = item
                        continue
                    if isinstance(item, Discarded):
                        self._deltas.clear()
                    else:
                        self._deltas.append(item)
                    yield item
        except ModelError as error:
            self._response = error.response
            raise
        if self._response is None:
            raise ConfigurationError(f"generate() of {self._spec} ended without a ChatResponse. Yield one last.")
        if not self._deltas:
            for delta in deltas_of(self._response):
                yield delta
        self._deltas.clear()
        if self._output:
            self._response = replace(self._response, output=self._output.read(self._response))


def text_added_by(event: StreamEvent) -> int:
    """Return by how many characters the event lengthens the text on a reader's screen."""
    if isinstance(event, TextDelta):
        return len(event.text)
    if isinstance(event, Discarded):
        return -event.characters
    return 0


def broken_off(spec: str, content: Iterable[Part] = ()) -> ChatResponse:
    """Return the response of a model that never got to say why it stopped."""
    evidence = ("the reply broke off before its end",)
    return ChatResponse(
        tuple(content), FinishedReason.INTERRUPTED, True, Usage(), spec=spec, truncation_evidence=evidence
    )


def may_be_billed(response: ChatResponse, error: BaseException | None) -> bool:
    """Return True if something of the reply arrived, or if the wait for it ended while it was being written."""
    has_arrived = bool(response.content or response.usage.total_tokens or response.cost)
    return has_arrived or isinstance(error, (ModelTimeoutError, StreamInterruptedError, CancelledError))


def billed_for(error: ModelError, spec: str) -> list[ChatResponse]:
    """Return the replies of a failed attempt that may be on the bill."""
    response = error.response or broken_off(spec)
    billed = list(response.passed_over)
    if may_be_billed(response, error):
        billed.append(replace(response, passed_over=()))
    return billed


def _check_that_it_yields(generated: object, spec: str) -> None:
    if isinstance(generated, Coroutine):
        generated.close()
        raise ConfigurationError(f"generate() of {spec} has no `yield`. It must yield its ChatResponse.")


def _parts_of(deltas: list[StreamEvent]) -> Iterator[Part]:
    """Yield the parts that the deltas add up to. Every call counts as cut."""
    said = [delta for delta in deltas if isinstance(delta, (TextDelta, ThinkingDelta))]
    for kind, pieces in groupby(said, key=type):
        text = "".join(piece.text for piece in pieces)
        yield Text(text) if kind is TextDelta else Thinking(text)
    calls: defaultdict[int, list[ToolCallDelta]] = defaultdict(list)
    for delta in deltas:
        if isinstance(delta, ToolCallDelta):
            calls[delta.index].append(delta)
    for index, fragments in sorted(calls.items()):
        last = fragments[-1]
        arguments = "".join(fragment.arguments for fragment in fragments)
        yield ToolCall(last.id or made_up_id(None, index), last.name, None, arguments, truncated=True)


def deltas_of(response: ChatResponse) -> Iterator[StreamEvent]:
    """Yield the deltas that would have made up the response."""
    for part in response.content:
        if isinstance(part, Text) and part.text:
            yield TextDelta(part.text)
        elif isinstance(part, Thinking) and part.text:
            yield ThinkingDelta(part.text)
    for index, call in enumerate(response.tool_calls):
        yield ToolCallDelta(index, call.raw_arguments, call.name, call.id)
