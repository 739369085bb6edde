"""The one account of how a run ended."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from truestop.core.errors import TruestopError
from truestop.core.messages import Message
from truestop.core.parts import ToolCall
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.models.prices import cost_of
from truestop.react import saving
from truestop.react.records import Checkpoint, Outcome, Recovery, SkippedCall
from truestop.react.transcript import transcript_of

_SHOWN_ENTRIES = 5
_SHOWN_CHARACTERS = 300


@dataclass(frozen=True, slots=True, repr=False)
class RunResult:
    """What a run did, and why it ended. Printed, it explains itself.

    Attributes:
        cause: Why the run has this outcome, and what to change if it is not the one you wanted.
        text: The answer, with continuations stitched.
        messages: All that was sent and received, append-only. The executor's own prompts are marked `synthetic`.
        responses: Every step's response, including those that were discarded.
        skipped_calls: The calls that did not run, and why.
        pending_calls: The call that awaits approval, and those after it.
        output: The answer as the type that `output=` named.
    """

    outcome: Outcome
    cause: str
    text: str
    messages: list[Message]
    responses: list[ChatResponse]
    recoveries: list[Recovery]
    skipped_calls: list[SkippedCall]
    pending_calls: list[ToolCall]
    output: Any
    output_name: str | None
    checkpoint: Checkpoint

    # In a saved run, an unknown key is damage. Passing over it could turn `truncated` into its default.
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    @property
    def transcript(self) -> list[Message]:
        """The conversation without the synthetic messages, for showing and storing."""
        return transcript_of(self.messages)

    @property
    def usage(self) -> Usage:
        return total_usage(self.responses)

    @property
    def cost(self) -> float | None:
        """US dollars, or None if any part of it is unknown. It needs the `prices` extra."""
        return total_cost(self.responses)

    def to_json(self) -> str:
        """The run as JSON with a format version. It holds no key."""
        return saving.dump(self)

    @classmethod
    def from_json(cls, saved: str | bytes, *, output: Any = None) -> "RunResult":
        """Opens what `to_json` gave. With `output`, `.output` is that type again and not plain data.

        Raises:
            SavedRunError: The text is damaged, or a newer truestop wrote it.
        """
        return saving.load(cls, saved, output)

    def __str__(self) -> str:
        usage, cost = self.usage, self.cost
        steps = f"{len(self.responses)} request{'s' * (len(self.responses) != 1)}"
        lines = [f"{self.outcome.name} after {steps}: {self.cause}"]
        lines += [f"last response: {response.ending}" for response in self.responses[-1:]]
        lines += _latest(
            [f"not run: {skip.call.name} in step {skip.step}: {skip.cause}" for skip in self.skipped_calls]
        )
        lines += _latest(
            [f"{recovery.kind} after step {recovery.step}: {recovery.cause}" for recovery in self.recoveries]
        )
        lines += [f"pending: {call.name} {call.arguments} (id {call.id})" for call in self.pending_calls]
        price = "cost unknown" if cost is None else f"${cost:.4f}"
        lines.append(f"usage: {usage.input_tokens:,} tokens in, {usage.output_tokens:,} out, {price}")
        return "\n  ".join([_printable(lines[0]), *(_printable(_short(line)) for line in lines[1:])])

    def __repr__(self) -> str:
        return f"RunResult({self.outcome.name}, text={_short(self.text)!r}, requests={len(self.responses)})"


class IncompleteRunError(TruestopError):
    """The run ended without an answer that can be trusted. `result` holds all that it had done."""

    def __init__(self, result: RunResult) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        return str(self.result)


def is_broken(response: ChatResponse) -> bool:
    return response.finished_reason in (FinishedReason.INTERRUPTED, FinishedReason.FAILED)


def total_usage(responses: Iterable[ChatResponse]) -> Usage:
    return sum((response.usage for response in _billed(responses)), Usage())


def total_cost(responses: Iterable[ChatResponse]) -> float | None:
    # A reply that broke off before its usage arrived has nothing to price. It does not make the rest unknown.
    costs = [cost_of(r) for r in _billed(responses) if r.usage.total_tokens or not is_broken(r)]
    return None if None in costs or not costs else sum(filter(None, costs), 0.0)


def _billed(responses: Iterable[ChatResponse]) -> Iterator[ChatResponse]:
    for response in responses:
        yield from (*response.passed_over, response)


def _latest(lines: list[str]) -> list[str]:
    hidden = len(lines) - _SHOWN_ENTRIES
    return [f"({hidden} earlier entries left out)", *lines[hidden:]] if hidden > 0 else lines


def _short(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"


def _printable(line: str) -> str:
    """Names and causes quote the model, whose text must not steer a terminal."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in line)
