"""What a run did, and why it ended: a view of its journal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Generic, cast

from truestop.core.errors import TruestopError, terminal_safe
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, copy_of
from truestop.core.response import ChatResponse, Output, Usage
from truestop.core.serial import as_data
from truestop.models.costs import costs_of, is_cost_partial, total_cost
from truestop.react.journal import saving
from truestop.react.journal.calls import Doubts
from truestop.react.journal.conversation import transcript_of
from truestop.react.journal.entries import Ended, Entry, Held, Inner, Outcome, Responded, Resumed, Spent, innermost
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
        calls_to_decide: Those of them that need a decision.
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
    calls_to_decide: list[ToolCall]
    calls_in_doubt: list[ToolCall]
    usage: Usage
    journal: tuple[Entry, ...] = field(compare=False)

    @property
    def transcript(self) -> list[Message]:
        """The conversation for showing to people: without the executor's notices, and without rejected answers."""
        return transcript_of(self.messages)

    @property
    def has_ended(self) -> bool:
        """False while a worker is on the run, or if one died. The outcome then reads `CANCELLED`."""
        return isinstance(self.journal[-1], Ended)

    @property
    def cost(self) -> float | None:
        """US dollars, or None if any part of it is unknown."""
        return total_cost(costs_in(self.journal))

    @property
    def cost_is_partial(self) -> bool:
        """Whether a reply broke off before it had told all its usage, so that the bill may be above `cost`."""
        entries = map(innermost, self.journal)
        return is_cost_partial(entry.response for entry in entries if isinstance(entry, Responded))

    def to_dict(self) -> Json:
        """Return how the run ended as JSON data for a client, without a rejected answer. `to_json` saves the run."""
        calls = ("pending_calls", "calls_to_decide", "calls_in_doubt")
        names = ("run_id", "outcome", "cause", "text", "output", *calls, "usage")
        data = {name: as_data(getattr(self, name)) for name in names}
        if self.outcome is Outcome.UNVERIFIED:
            data["text"] = ""
        return data

    def to_json(self) -> str:
        """Return the run's journal as JSON with a format version. It holds all that the model and the tools said."""
        return saving.dump(self.journal)

    @staticmethod
    def from_json(saved: str | bytes, *, output: "OutputSpec[Typed]" = None) -> "RunResult[Typed]":
        """Open what `to_json` gave. With `output`, `.output` is that type again and not plain data.

        Raises:
            SavedRunError: The text is damaged, a newer truestop wrote it, or the output cannot be restored as it was.
        """
        return typed_result(saving.load(saved), output)

    @staticmethod
    def from_entries(entries: Iterable[str], *, output: "OutputSpec[Typed]" = None) -> "RunResult[Typed]":
        """Open a run from the entries that a store holds, like `from_json`."""
        return typed_result(saving.load_entries(entries), output)

    def __str__(self) -> str:
        requests = "1 request" if len(self.responses) == 1 else f"{len(self.responses)} requests"
        headline = f"{self.outcome.name} after {requests}: {self.cause}"
        lines = [headline, *map(_short, _details_of(self))]
        return "\n  ".join(terminal_safe(line, as_one_line=True) for line in lines)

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
    """Return the run as it stands. Unless it awaits approval, its messages answer every call, and can be sent on."""
    ending = ending or state.ending or _NOT_ENDED
    awaits_approval = ending.outcome is Outcome.AWAITING_APPROVAL
    messages = list(state.conversation.messages)
    skipped = list(state.skipped_calls)
    pending: list[ToolCall] = []
    if awaits_approval:
        pending += state.pending_calls()
    else:
        messages += [Message("tool", [state.result_for(call)]) for call in state.calls.held_back()]
        messages += state.inbox
        not_started = [call for call in state.calls.open if not state.calls.latest_start(call)]
        skipped += [SkippedCall(call, ending.cause, state.step_of_calls) for call in not_started]
    ids_to_decide = state.ids_to_decide()
    doubts = state.doubts.copy()
    state.doubt_running_calls(doubts)
    in_doubt = [copy_of(call) for call in doubts.calls.values() if call.id.startswith(state.full_id(""))]
    if state.outer is None:
        _mark_doubts(messages, doubts, state, awaits_approval=awaits_approval)
    return RunResult(
        run_id=state.opened.run_id,
        outcome=ending.outcome,
        cause=ending.cause,
        text=_text_of(state, ending),
        output=plain(ending.output),
        messages=messages,
        responses=list(state.responses),
        recoveries=list(state.recoveries),
        skipped_calls=skipped,
        failed_calls=list(state.failed_calls),
        pending_calls=pending,
        calls_to_decide=[call for call in pending if call.id in ids_to_decide],
        calls_in_doubt=in_doubt,
        usage=state.usage,
        journal=tuple(state.entries),
    )


def costs_in(entries: Iterable[Entry]) -> list[float | None]:
    """Return the cost of each reply in these entries, those of inner runs too. An unknown one is None."""
    costs: list[float | None] = []
    for entry in map(innermost, entries):
        if isinstance(entry, Responded):
            costs += costs_of([entry.response])
        elif isinstance(entry, Spent):
            costs.append(entry.cost)
    return costs


def possible_repeats(journal: Sequence[Entry]) -> set[str]:
    """Return the full ids of the calls that the latest pause holds because they may repeat an earlier one."""
    full_ids = set()
    for entry in takewhile(lambda entry: not isinstance(entry, Resumed), reversed(journal)):
        prefix = ""
        while isinstance(entry, Inner):
            prefix += f"{entry.call_id}/"
            entry = entry.entry
        if isinstance(entry, Held) and entry.may_repeat:
            full_ids.add(prefix + entry.call_id)
    return full_ids


def _mark_doubts(messages: list[Message], doubts: Doubts, state: RunState, *, awaits_approval: bool) -> None:
    """Mark each call that would be in doubt for a run which is given only these messages."""
    for call_id, inner in state.inner_runs.items():
        if inner.has_taken_effect:  # This run would go on with it, but that one cannot.
            doubts.add(state.as_it_ran(state.calls.by_id[call_id]), state.calls.position)
    if awaits_approval:
        doubts.calls |= state.doubts.untold
    doubts.mark(messages)


def _text_of(state: RunState, ending: Ended) -> str:
    text = state.text if ending.text is None else ending.text
    if ending.outcome is Outcome.STALLED and not text and state.responses:
        return f"[The model gave no answer. It ended {state.responses[-1].ending}.]"
    return text


def typed_result(state: RunState, output: "OutputSpec[Typed]") -> "RunResult[Typed]":
    """Return the result of a run that was loaded, with its output as the type again."""
    result = result_of(state)
    output_type = as_output_type(output)
    saved = state.ending.output if state.ending else None
    if output_type and isinstance(saved, SavedValue):
        result = replace(result, output=restored(saved, typed_candidates(saved, state, output_type), output_type.name))
    return cast("RunResult[Typed]", result)


def _details_of(result: RunResult) -> Iterator[str]:
    """Yield the lines that a printed result has below its outcome."""
    if result.responses:
        yield f"last response: {result.responses[-1].ending}"
    yield from _latest(
        [f"not run: {each.call.name} in step {each.step}: {each.cause}" for each in result.skipped_calls]
    )
    yield from _latest([f"failed: {each.call.name} in step {each.step}: {each.cause}" for each in result.failed_calls])
    yield from _latest([f"{each.kind} after step {each.step}: {each.cause}" for each in result.recoveries])
    for call in result.pending_calls:
        yield f"pending: {call.name} {call.arguments} (id {call.id})"
    for call in result.calls_in_doubt:
        yield f"in doubt: {call.name} {call.arguments} (id {call.id})"
    cost = result.cost
    price = "cost unknown" if cost is None else f"${cost:.4f}"
    if cost is not None and result.cost_is_partial:
        price = f"at least {price}"
    yield f"usage: {result.usage.input_tokens:,} tokens in, {result.usage.output_tokens:,} out, {price}"


def _latest(lines: list[str]) -> list[str]:
    left_out = len(lines) - _SHOWN_ENTRIES
    if left_out <= 0:
        return lines
    return [f"({left_out} earlier entries left out)", *lines[left_out:]]


def _short(text: str) -> str:
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    return f"{text[:_SHOWN_CHARACTERS]}…"
