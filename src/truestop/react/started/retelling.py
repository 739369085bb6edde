"""The events of a turn, made from its entries for a reader who was not there. Each reply comes in one piece."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import replace

from truestop.core.arguments import read_arguments
from truestop.core.events import Discarded, TextDelta, ToolCallDelta
from truestop.core.parts import ToolCall, copy_of
from truestop.core.response import ChatResponse
from truestop.models.arrival import deltas_of
from truestop.react.events import ResponseReceived, RunEvent, ToolFinished, ToolStarted
from truestop.react.journal import entries
from truestop.react.journal.calls import as_recorded
from truestop.react.journal.entries import Entry, RecoveryKind, Use
from truestop.react.journal.state import Recovery, SkippedCall


class Retelling:
    """Is given a turn's entries in order. `step` is the number of responses before the turn."""

    def __init__(self, step: int) -> None:
        self._step = step
        self._step_of_calls = step
        self._calls: dict[str, ToolCall] = {}  # Those of the latest reply.
        self._latest: ChatResponse | None = None
        self._answer_length = 0
        self._why_again = ""

    def events_of(self, told: Iterable[Entry]) -> list[RunEvent]:
        return [event for entry in told for event in self._events_of(entry)]

    def _events_of(self, entry: Entry) -> Iterator[RunEvent]:
        match entry:
            case entries.Responded():
                self._step += 1
                self._latest = entry.response
                if entry.use is Use.KEPT:
                    yield from self._reply(entry)
            case entries.Joined():
                yield from self._piece(entry)
            case entries.Started() if entry.call_id in self._calls:
                yield ToolStarted(as_recorded(self._calls[entry.call_id], entry.arguments))
            case entries.Finished() | entries.Settled() if entry.result.call_id in self._calls:
                yield ToolFinished(copy_of(self._calls[entry.result.call_id]), entry.result)
            case entries.Skipped() if entry.call_id in self._calls:
                yield SkippedCall(copy_of(self._calls[entry.call_id]), entry.cause, self._step_of_calls)
            case entries.Rejected():
                self._why_again = entry.cause
            case entries.Recovered():
                self._why_again = entry.cause
                yield Recovery(entry.kind, entry.cause, self._step)
            case entries.Compacted():
                yield Recovery(RecoveryKind.COMPACTION, entry.cause, self._step)
            case entries.Told(rejects=True):
                yield Discarded(self._why_again, self._answer_length)
                self._answer_length = 0

    def _reply(self, entry: entries.Responded) -> Iterator[RunEvent]:
        response = replace(entry.response, content=copy.deepcopy(entry.response.content))
        deltas = list(deltas_of(response))
        text = response.text
        if entry.repeated is not None:
            text = response.answer[entry.repeated :]
            deltas = [TextDelta(text), *(delta for delta in deltas if isinstance(delta, ToolCallDelta))]
        self._calls = {call.id: call for call in entry.response.tool_calls}
        self._step_of_calls = self._step
        self._answer_length = 0 if self._calls else self._answer_length + len(text)
        yield from deltas
        yield ResponseReceived(response, self._step)

    def _piece(self, joined: entries.Joined) -> Iterator[RunEvent]:
        if not (self._calls and self._latest):
            return
        *earlier, call = self._calls.values()
        text = call.raw_arguments[: joined.kept] + joined.added
        if not text.startswith(call.raw_arguments):
            yield Discarded("the call's last characters were written anew")
            call = replace(call, raw_arguments="")
        yield ToolCallDelta(len(earlier), text[len(call.raw_arguments) :], call.name, call.id)
        call = replace(call, raw_arguments=text)
        arguments = read_arguments(text) if joined.is_whole else None
        if isinstance(arguments, dict):
            call = replace(call, arguments=arguments, truncated=False)
            yield ResponseReceived(replace(self._latest, content=(copy_of(call),)), self._step)
        self._calls[call.id] = call
