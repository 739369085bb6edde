"""What a stream's reader is shown of each reply, so that the screen always ends up as the conversation has it."""

from collections.abc import AsyncGenerator, Iterator, Set
from contextlib import aclosing
from dataclasses import replace

from truestop.core.events import Discarded, StreamEvent, TextDelta, ToolCallDelta
from truestop.core.parts import ToolCall, copy_of
from truestop.core.response import ChatResponse
from truestop.react.events import ResponseReceived, RunEvent
from truestop.react.journal.entries import Responded
from truestop.react.journal.state import RunState
from truestop.react.turn.actions import Ask
from truestop.react.turn.growing_call import GrowingCall
from truestop.react.turn.seams import Seam
from truestop.replies.call_ids import made_up_id, unique_id


class Screen:
    """Follows what one reader has.

    Args:
        earlier_ids: Those that a new call may not have.
    """

    def __init__(self, state: RunState, earlier_ids: Set[str]) -> None:
        self._state = state
        self._earlier_ids = earlier_ids
        self._call_ids: dict[int, str] = {}  # Of the latest reply's calls, by index.
        self._answer_length = 0
        self._text: list[str] = []  # Of the latest reply.
        self._call_delta: ToolCallDelta | None = None  # The latest reply's last.
        self._cut_call: GrowingCall | None = None

    @property
    def answer(self) -> str:
        """The answer as far as it has arrived."""
        conversation = self._state.conversation
        arriving = "".join(self._text)
        return conversation.cut_text + arriving if arriving else conversation.answer

    def shown(
        self, events: AsyncGenerator[StreamEvent, None], ask: Ask, *, id_seed: int
    ) -> AsyncGenerator[StreamEvent, None]:
        """Return a reply's events as the reader may see them. `id_seed` is that of the ids made up for its calls."""
        self._forget_the_reply()
        self._call_delta = None
        if self._state.calls.is_finishing:
            return self._growing_call().deltas(events, ask.place)
        return self._without_repeats(events, "" if ask.prefill else self._state.conversation.cut_text, id_seed)

    def without_reply(self, cause: str) -> Discarded:
        """Return the event that takes the latest reply off."""
        discarded = Discarded(cause, sum(map(len, self._text)))
        self._forget_the_reply()
        return discarded

    def without_answer(self, cause: str) -> Discarded:
        """Return the event that takes the whole answer off."""
        discarded = Discarded(cause, self._answer_length)
        self.begin_answer()
        return discarded

    def begin_answer(self) -> None:
        self._answer_length = 0

    def with_reply(self, entry: Responded) -> Iterator[RunEvent]:
        """Yield what the reader lacks of a reply that was kept."""
        response = entry.response
        text = response.text if entry.repeated is None else response.answer[entry.repeated :]
        shown = "".join(self._text)
        has_other_ids = self._call_ids and not {call.id for call in response.tool_calls} <= {*self._call_ids.values()}
        if has_other_ids or not text.startswith(shown):
            yield self.without_reply("the reply is not what its deltas said")
            if text:
                yield TextDelta(text)
            for index, call in enumerate(response.tool_calls):
                self._call_delta = ToolCallDelta(index, call.raw_arguments, call.name, call.id)
                yield self._call_delta
        elif text != shown:
            yield TextDelta(text[len(shown) :])
        self._forget_the_reply()
        self._answer_length += len(text)
        self._cut_call = None
        if response.tool_calls:
            self.begin_answer()
        if response.tool_calls and response.truncated and self._call_delta:
            self._cut_call = GrowingCall(replace(self._call_delta, arguments=response.tool_calls[-1].raw_arguments))

    def with_piece(self, piece: ChatResponse) -> Iterator[RunEvent]:
        """Yield what the reader lacks of the call that a piece has joined, and then the call itself if it is whole."""
        *_, call = self._state.calls.by_id.values()
        yield from self._growing_call().brought_up_to(call.raw_arguments)
        if not call.truncated:
            yield self.received(replace(piece, content=(call,)))

    async def _without_repeats(
        self, events: AsyncGenerator[StreamEvent, None], cut_text: str, id_seed: int
    ) -> AsyncGenerator[StreamEvent, None]:
        """Yield the events, less what only repeats the cut text, and each call under its final id."""
        seam = Seam(cut_text) if cut_text else None
        text = self._text
        async with aclosing(events):
            async for event in events:
                if isinstance(event, TextDelta):
                    if seam:
                        event = TextDelta(seam.feed(event.text))
                        if not event.text:
                            continue
                    text.append(event.text)
                elif isinstance(event, ToolCallDelta):
                    call_id = self._call_ids.get(event.index) or self._new_call_id(event, id_seed)
                    if call_id != event.id:
                        event = ToolCallDelta(event.index, event.arguments, event.name, call_id)
                    self._call_delta = event
                elif isinstance(event, Discarded):  # A fallback starts the reply over.
                    event = self.without_reply(event.cause)
                    seam = Seam(cut_text) if cut_text else None
                yield event

    def _forget_the_reply(self) -> None:
        self._text.clear()
        self._call_ids.clear()

    def _new_call_id(self, first: ToolCallDelta, id_seed: int) -> str:
        own_id = first.id or made_up_id(id_seed, first.index)
        self._call_ids[first.index] = unique_id(own_id, self._earlier_ids, {*self._call_ids.values()})
        return self._call_ids[first.index]

    def _growing_call(self) -> GrowingCall:
        """Return the cut call as the reader has it. One who came with a resume has none of it."""
        if self._cut_call is None:
            *earlier, call = self._state.calls.by_id.values()
            self._cut_call = GrowingCall(ToolCallDelta(len(earlier), "", call.name, call.id))
        return self._cut_call

    def received(self, response: ChatResponse) -> ResponseReceived:
        """Return the event for a whole reply. It has copies of the calls, since a reader may change their arguments."""
        parts = [copy_of(part) if isinstance(part, ToolCall) else part for part in response.content]
        return ResponseReceived(replace(response, content=tuple(parts)), self._state.step)
