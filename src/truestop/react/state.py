"""All that a run knows. It only ever grows."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from truestop.core.messages import Message
from truestop.core.output import OutputType
from truestop.core.parts import Part, Text, ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.react.records import Checkpoint, Outcome, Recovery, RecoveryKind, SkippedCall
from truestop.react.result import RunResult
from truestop.react.stitching import starts_over_in_vain
from truestop.react.transcript import answer_text, answers, open_calls, unfinished_from

# A tool round does not refill these, or a model could work and fail its check for ever.
_BOUNDED_FOR_THE_RUN = (RecoveryKind.INVALID_OUTPUT, RecoveryKind.VERIFICATION)


@dataclass(slots=True)
class RunState:
    messages: list[Message]
    checkpoint: Checkpoint
    output_name: str | None
    responses: list[ChatResponse] = field(default_factory=list)
    recoveries: list[Recovery] = field(default_factory=list)
    skipped_calls: list[SkippedCall] = field(default_factory=list)
    held: str | None = None
    """The call that paused the run. It waits for a decision, whatever this executor's tools would say."""
    output: Any = None
    _call_ids: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self._call_ids = {call.id for message in self.messages for call in message.tool_calls}

    @classmethod
    def starting(cls, messages: Sequence[Message], output: OutputType | None) -> "RunState":
        return cls(list(messages), Checkpoint(text_from=unfinished_from(messages)), output.name if output else None)

    @classmethod
    def resuming(cls, result: RunResult, approvals: dict[str, bool], output: OutputType | None) -> "RunState":
        """A pause goes on where it was. After any other ending, the bounds on requests and recoveries start anew."""
        steps = len(result.responses)
        if result.outcome is Outcome.AWAITING_APPROVAL:
            checkpoint = replace(result.checkpoint, approvals=result.checkpoint.approvals | approvals)
        else:
            is_void = result.outcome in (Outcome.UNVERIFIED, Outcome.REFUSED) or result.messages[-1].role == "tool"
            checkpoint = Checkpoint(steps, steps, len(result.messages) if is_void else result.checkpoint.text_from)
        account = list(result.responses), list(result.recoveries), list(result.skipped_calls)
        held = result.pending_calls[0].id if result.pending_calls else None
        return cls(list(result.messages), checkpoint, output.name if output else None, *account, held)

    @property
    def step(self) -> int:
        return len(self.responses)

    @property
    def latest_answer(self) -> str:
        """The latest assistant turn's text, stitched to any cut turns that it continues."""
        return next(reversed(answers(self.messages[self.checkpoint.text_from :])), "")

    @property
    def cut_text(self) -> str:
        """The text that the next reply is to continue, if there is any."""
        start = unfinished_from(self.messages)
        turns = [message for message in self.messages[start:] if not message.synthetic]
        return answers(turns)[-1] if turns and turns[-1].unfinished == "cut" else ""

    def used(self, kind: RecoveryKind) -> list[Recovery]:
        """The recoveries of this kind that count toward its bound."""
        since = self.checkpoint.first_step if kind in _BOUNDED_FOR_THE_RUN else self.checkpoint.budgets_from
        return [recovery for recovery in self.recoveries if recovery.kind is kind and recovery.step > since]

    def add_response(self, response: ChatResponse, *, keep: bool) -> ChatResponse:
        """Accounts for a response, with its call ids made unique. With `keep`, it also joins the conversation."""
        if response.tool_calls:
            response = replace(response, content=tuple(map(self._with_unique_id, response.content)))
        self.responses.append(response)
        message = response.message
        if (before := self.cut_text) and not (response.tool_calls or message.unfinished):
            adds_nothing = not response.text.strip() or starts_over_in_vain(before, response.text)
            message = replace(message, unfinished="cut" if adds_nothing else None)
        if keep and any(
            not isinstance(part, Text) or part.text.strip() or message.unfinished for part in message.content
        ):
            self.messages.append(message)
        return response

    def add_result(self, result: ToolResult) -> None:
        self.messages.append(Message("tool", [result]))

    def add_prompt(self, text: str) -> None:
        self.messages.append(Message("user", text, synthetic=True))

    def skip(self, call: ToolCall, cause: str, told: str | None) -> SkippedCall:
        """Notes that a call did not run. The model is `told` so, unless the call is not part of the conversation."""
        if told:
            self.add_result(ToolResult(call.id, told, is_error=True))
        self.skipped_calls.append(SkippedCall(call, cause, self.step))
        return self.skipped_calls[-1]

    def close_round(self) -> None:
        """Refills the budgets, if a tool ran and no call was cut."""
        calls = self.responses[-1].tool_calls
        skipped = sum(skip.step == self.step for skip in self.skipped_calls)
        if skipped < len(calls) and not any(call.truncated for call in calls):
            self.checkpoint = replace(self.checkpoint, budgets_from=self.step)
        self.checkpoint = replace(self.checkpoint, approvals={})

    def start_new_answer(self) -> None:
        self.checkpoint = replace(self.checkpoint, text_from=len(self.messages))
        self.output = None

    def result(self, outcome: Outcome, cause: str) -> RunResult:
        text = answer_text(self.messages[self.checkpoint.text_from :])
        if outcome is Outcome.STALLED and not text:
            text = f"[The model gave no answer. It ended {self.responses[-1].ending}.]"
        is_paused = outcome is Outcome.AWAITING_APPROVAL
        return RunResult(
            outcome=outcome,
            cause=cause,
            text=text,
            messages=list(self.messages),
            responses=list(self.responses),
            recoveries=list(self.recoveries),
            skipped_calls=list(self.skipped_calls),
            pending_calls=[call for call in open_calls(self.messages) if is_paused and not call.truncated],
            output=self.output if outcome in (Outcome.COMPLETED, Outcome.STALLED) else None,
            output_name=self.output_name,
            checkpoint=self.checkpoint,
        )

    def _with_unique_id(self, part: Part) -> Part:
        if not isinstance(part, ToolCall):
            return part
        if part.id in self._call_ids:
            candidates = (f"{part.id}_{number}" for number in count(len(self._call_ids)))
            part = replace(part, id=next(name for name in candidates if name not in self._call_ids))
        self._call_ids.add(part.id)
        return part
