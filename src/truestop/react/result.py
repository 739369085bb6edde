"""What a run did, and why it ended: a view of its journal."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Generic, cast

from truestop.core.errors import TruestopError, terminal_safe
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import ChatResponse, Output, Usage
from truestop.core.serial import as_data
from truestop.models.costs import costs_of, total_cost
from truestop.react import notices
from truestop.react.journal import saving
from truestop.react.journal.conversation import transcript_of
from truestop.react.journal.entries import Ended, Entry, Inner, Outcome, Responded, Spent
from truestop.react.journal.outputs import SavedValue, plain, restored, typed_candidates
from truestop.react.journal.state import FailedCall, Recovery, RunState, SkippedCall
from truestop.tools.output import as_output_type

if TYPE_CHECKING:
    import typing_extensions

    from truestop.models.model import OutputSpec

    Typed = typing_extensions.TypeVar("Typed", default=object)

_SHOWN_ENTRIES = 5
_SHOWN_CHARACTERS = 300
_NOT_ENDED = Ended(Outcome.CANCELLED, "the run has not ended")


@dataclass(frozen=True, slots=True, repr=False)
class RunResult(Generic[Output]):
    """What a run did, and why it ended. Printed, it explains itself.

    Attributes:
        cause: Why the run has this outcome, and what to change if it is not the one you wanted.
        text: The latest turn's answer, with its continuations joined.
        output: The answer as the type that `output=` named, or what an `ends_run` tool returned. It is None if the
            run has no accepted answer, so look at `outcome` first.
        messages: All that was sent and received. The executor's own notices are marked `synthetic`.
        responses: Every step's response, including those that were discarded.
        skipped_calls: The calls that did not run, and why.
        failed_calls: The calls that were started and gave an error.
        pending_calls: The call that awaits approval, and those after it. An inner run's have the id of the call that
            began that run, a slash, and their own.
        calls_in_doubt: The calls that were started and may have taken effect, but whose result is unknown.
        usage: The tokens of all requests, with those of executors that ran as tools.
    """

    run_id: str
    outcome: Outcome
    cause: str
    text: str
    output: Output
    messages: list[Message]
    responses: list[ChatResponse]
    recoveries: list[Recovery]
    skipped_calls: list[SkippedCall]
    failed_calls: list[FailedCall]
    pending_calls: list[ToolCall]
    calls_in_doubt: list[ToolCall]
    usage: Usage
    journal: tuple[Entry, ...] = field(compare=False)

    @property
    def transcript(self) -> list[Message]:
        """The conversation for showing to people: without the executor's notices, and without rejected answers."""
        return transcript_of(self.messages)

    @property
    def cost(self) -> float | None:
        """US dollars, or None if any part of it is unknown."""
        return total_cost([cost for entry in self.journal for cost in _costs_in(entry)])

    def to_dict(self) -> Json:
        """How the run ended, as JSON data for a client, without a rejected answer. `to_json` saves the run."""
        names = ("run_id", "outcome", "cause", "text", "output", "pending_calls", "calls_in_doubt", "usage")
        data = {name: as_data(getattr(self, name)) for name in names}
        return data | {"text": ""} if self.outcome is Outcome.UNVERIFIED else data

    def to_json(self) -> str:
        """The run's journal, as JSON with a format version. It holds all that the model and the tools said."""
        return saving.dump(self.journal)

    @staticmethod
    def from_json(saved: str | bytes, *, output: "OutputSpec[Typed]" = None) -> "RunResult[Typed]":
        """Opens what `to_json` gave. With `output`, `.output` is that type again and not plain data.

        Raises:
            SavedRunError: The text is damaged, a newer truestop wrote it, or the output cannot be restored as it was.
        """
        return _typed_result(saving.load(saved), output)

    @staticmethod
    def from_entries(entries: Iterable[str], *, output: "OutputSpec[Typed]" = None) -> "RunResult[Typed]":
        """Opens a run from the entries that a store holds, like `from_json`."""
        return _typed_result(saving.load_entries(entries), output)

    def __str__(self) -> str:
        usage, cost = self.usage, self.cost
        steps = f"{len(self.responses)} request{'s' * (len(self.responses) != 1)}"
        lines = [f"{self.outcome.name} after {steps}: {self.cause}"]
        lines += [f"last response: {response.ending}" for response in self.responses[-1:]]
        lines += _latest(f"not run: {skip.call.name} in step {skip.step}: {skip.cause}" for skip in self.skipped_calls)
        lines += _latest(f"failed: {fail.call.name} in step {fail.step}: {fail.cause}" for fail in self.failed_calls)
        lines += _latest(
            f"{recovery.kind} after step {recovery.step}: {recovery.cause}" for recovery in self.recoveries
        )
        lines += [f"pending: {call.name} {call.arguments} (id {call.id})" for call in self.pending_calls]
        lines += [f"in doubt: {call.name} {call.arguments} (id {call.id})" for call in self.calls_in_doubt]
        price = "cost unknown" if cost is None else f"${cost:.4f}"
        lines.append(f"usage: {usage.input_tokens:,} tokens in, {usage.output_tokens:,} out, {price}")
        shortened = [lines[0], *map(_short, lines[1:])]
        return "\n  ".join(terminal_safe(line, as_one_line=True) for line in shortened)

    def __repr__(self) -> str:
        return f"RunResult({self.outcome.name}, text={_short(self.text)!r}, requests={len(self.responses)})"


class IncompleteRunError(TruestopError):
    """The run ended without an answer that can be trusted. `result` holds all that it had done."""

    def __init__(self, result: RunResult) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        return str(self.result)


def result_of(state: RunState, ending: Ended | None = None) -> RunResult:
    """The run as it stands. Unless it awaits approval, `messages` answers every call, so that it can be sent on."""
    ending = ending or state.ending or _NOT_ENDED
    is_paused = ending.outcome is Outcome.AWAITING_APPROVAL
    messages = list(state.conversation.messages)
    skipped = list(state.skipped_calls)
    if not is_paused:
        messages += [Message("tool", [_result_for(call, state)]) for call in state.calls.held_back()]
        messages += state.inbox
        not_started = [call for call in state.calls.open if not state.calls.latest_start(call)]
        skipped += [SkippedCall(call, ending.cause, state.step) for call in not_started]
    doubts = state.doubts.copy()
    state.doubt_running_calls(doubts)
    in_doubt = [copy.deepcopy(call) for call in doubts.calls.values() if call.id.startswith(state.full_id(""))]
    if state.outer is None:
        # This run would go on with an inner one, but a run that is given only the messages cannot.
        for call_id, inner in state.inner_runs.items():
            if inner.has_taken_effect:
                doubts.add(state.as_it_ran(state.calls.by_id[call_id]), state.calls.position)
        if is_paused:
            doubts.calls |= state.doubts.untold
        doubts.mark(messages)
    text = state.text if ending.text is None else ending.text
    if ending.outcome is Outcome.STALLED and not text and state.responses:
        text = f"[The model gave no answer. It ended {state.responses[-1].ending}.]"
    return RunResult(
        run_id=state.opened.run_id,
        outcome=ending.outcome,
        cause=ending.cause,
        text=text,
        output=plain(ending.output),
        messages=messages,
        responses=list(state.responses),
        recoveries=list(state.recoveries),
        skipped_calls=skipped,
        failed_calls=list(state.failed_calls),
        pending_calls=list(state.pending_calls()) if is_paused else [],
        calls_in_doubt=in_doubt,
        usage=state.usage,
        journal=tuple(state.entries),
    )


def _result_for(call: ToolCall, state: RunState) -> ToolResult:
    """Return the call's result, or else what a model should be told of it if the run never goes on."""
    if call.id in state.calls.results:
        return state.calls.results[call.id]
    if call.id in state.inner_runs:
        made = [effect.call for effect in state.inner_runs[call.id].effects()]
        told = notices.unfinished_task("It was interrupted.", made)
    elif state.calls.latest_start(call):
        told = notices.IN_DOUBT
    else:
        told = notices.NOT_RUN
    return ToolResult(call.id, told, is_error=True)


def _typed_result(state: RunState, output: "OutputSpec[Typed]") -> "RunResult[Typed]":
    """Return the result of a run that was loaded, with its output as the type again."""
    result = result_of(state)
    output_type = as_output_type(output)
    saved = state.ending.output if state.ending else None
    if output_type and isinstance(saved, SavedValue):
        result = replace(result, output=restored(saved, typed_candidates(saved, state, output_type), output_type.name))
    return cast("RunResult[Typed]", result)


def _costs_in(entry: Entry) -> list[float | None]:
    match entry:
        case Responded():
            return costs_of([entry.response])
        case Inner():
            return _costs_in(entry.entry)
        case Spent():
            return [entry.cost]
    return []


def _latest(lines: Iterable[str]) -> list[str]:
    lines = list(lines)
    hidden = len(lines) - _SHOWN_ENTRIES
    return [f"({hidden} earlier entries left out)", *lines[hidden:]] if hidden > 0 else lines


def _short(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"
