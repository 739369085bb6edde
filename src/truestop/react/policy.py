"""What to do next: pure functions of the state. The rows of the executor's table stand here, in order."""

from dataclasses import dataclass
from typing import TypeAlias

from truestop.core.errors import ContentFilterError, ContextOverflowError, ModelError
from truestop.core.output import OutputType
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react import notices
from truestop.react.config import ReActConfig
from truestop.react.false_stops import FalseStop
from truestop.react.records import Outcome, RecoveryKind
from truestop.react.result import is_broken, total_cost, total_usage
from truestop.react.stalls import find_false_stop
from truestop.react.state import RunState
from truestop.react.stitching import only_repeats
from truestop.react.transcript import answers, open_calls

MAX_RETRIES = 2


@dataclass(frozen=True, slots=True)
class Ask:
    """Send the conversation to the model."""


@dataclass(frozen=True, slots=True)
class Recover:
    """Note a recovery, add its prompt if it has one, and ask again."""

    kind: RecoveryKind
    cause: str
    prompt: str | None = None


@dataclass(frozen=True, slots=True)
class RunTools:
    """Settle the open calls."""


@dataclass(frozen=True, slots=True)
class Stop:
    """End the run."""

    outcome: Outcome
    cause: str


@dataclass(frozen=True, slots=True)
class Check:
    """Put the answer to the output type and the caller's check. If it passes, `then` ends the run."""

    then: Stop


Action: TypeAlias = Ask | Recover | RunTools | Check | Stop


@dataclass(frozen=True, slots=True)
class Policy:
    config: ReActConfig
    tool_names: tuple[str, ...]
    output: OutputType | None
    may_nudge: bool

    def after_response(self, state: RunState) -> Action:
        response = state.responses[-1]
        if is_broken(response):
            return self._after_broken_reply(state)
        if response.finished_reason is FinishedReason.FILTERED:
            return Stop(Outcome.REFUSED, f"the model refused, or a filter stopped it: {response.ending}")
        if response.finished_reason is FinishedReason.PAUSED:
            return Ask()
        if response.tool_calls:
            return RunTools()
        if response.truncated or state.cut_text:
            return self._after_cut_text(state)
        is_typed_answer = self.output is not None and self.output.fits(state.latest_answer)
        if (
            self.may_nudge
            and not is_typed_answer
            and (false_stop := find_false_stop(state, self.config, self.tool_names))
        ):
            return self._after_false_stop(state, false_stop)
        return Check(Stop(Outcome.COMPLETED, "the model finished its answer"))

    def after_tools(self, state: RunState) -> Action:
        if waiting := open_calls(state.messages):
            return Stop(Outcome.AWAITING_APPROVAL, f"{waiting[0].name} needs approval; go on with resume()")
        response = state.responses[-1]
        cut = next((call for call in response.tool_calls if call.truncated), None)
        if cut is None:
            return Ask()
        cause = f"the call to {cut.name} was cut off and did not run"
        if _context_is_full(response):
            return Stop(Outcome.TRUNCATED, f"{cause}, and the context is full. Shorten the conversation")
        if not self.config.reject_truncated_tool_call:
            remedies = (
                "Raise max_tokens, or set ReActConfig(reject_truncated_tool_call=True) to let the model try again"
            )
            return Stop(Outcome.TRUNCATED, f"{cause}. {remedies}")
        if len(state.used(RecoveryKind.TRUNCATED_CALL)) >= self.config.max_truncation_retries:
            return Stop(Outcome.TRUNCATED, f"{cause}, and no retry is left. Raise max_tokens or max_truncation_retries")
        return Recover(RecoveryKind.TRUNCATED_CALL, cause)

    def after_error(self, state: RunState, error: ModelError) -> Stop:
        after_cuts = (RecoveryKind.CONTINUATION, RecoveryKind.TRUNCATED_CALL)
        follows_a_cut = any(last.kind in after_cuts and last.step == state.step for last in state.recoveries[-1:])
        if follows_a_cut and isinstance(error, ContextOverflowError):
            return Stop(Outcome.TRUNCATED, "the reply was cut off, and the context is full. Shorten the conversation")
        outcome = Outcome.REFUSED if isinstance(error, ContentFilterError) else Outcome.FAILED
        return Stop(outcome, f"{type(error).__name__}: {error.message[:300]}")

    def after_failed_check(self, state: RunState, kind: RecoveryKind, problem: str, check: Check) -> Action:
        if kind is RecoveryKind.INVALID_OUTPUT:
            cause, prompt = f"the answer is not a valid {state.output_name}: {problem}", notices.invalid_output(problem)
            bound = self.config.max_output_retries
        else:
            cause, prompt = f"verify did not accept the answer: {problem}", notices.not_verified(problem)
            bound = self.config.max_verify_retries
        if check.then.outcome is Outcome.STALLED:
            return Stop(Outcome.UNVERIFIED, f"{check.then.cause}, and {cause}")
        return Recover(kind, cause, prompt) if len(state.used(kind)) < bound else Stop(Outcome.UNVERIFIED, cause)

    def limit_reached(self, state: RunState) -> Stop | None:
        """The limit that forbids another request, if one does."""
        config = self.config
        if config.max_total_tokens and state.responses:
            tokens = total_usage(state.responses).total_tokens
            if not (state.responses[-1].usage.total_tokens or is_broken(state.responses[-1])):
                return Stop(Outcome.OVER_BUDGET, "the server reports no usage, so max_total_tokens cannot be kept")
            if tokens >= config.max_total_tokens:
                return Stop(Outcome.OVER_BUDGET, f"it used {tokens:,} tokens. Raise max_total_tokens to go on")
        if config.max_cost and not all(map(is_broken, state.responses)):
            if (cost := total_cost(state.responses)) is None:
                return Stop(Outcome.OVER_BUDGET, "a response has no usage or no price, so max_cost cannot be kept")
            if cost >= config.max_cost:
                return Stop(Outcome.OVER_BUDGET, f"it cost ${cost:.4f}. Raise max_cost to go on")
        if state.step - state.checkpoint.first_step >= config.max_iters:
            return Stop(Outcome.MAX_ITERS, "the model was still working. Raise max_iters, or go on with resume()")
        return None

    def _after_broken_reply(self, state: RunState) -> Action:
        response = state.responses[-1]
        cause = f"the reply ended {response.ending}"
        # The model's own retries count too, so that the two layers do not multiply.
        broken = [response, *(state.responses[recovery.step - 1] for recovery in state.used(RecoveryKind.RETRY))]
        if sum(reply.metadata.get("attempts", 1) for reply in broken) > MAX_RETRIES:
            return Stop(Outcome.FAILED, f"{cause}, and asking again did not help. Go on with resume() later")
        return Recover(RecoveryKind.RETRY, cause)

    def _after_cut_text(self, state: RunState) -> Action:
        response, has_tools = state.responses[-1], bool(self.tool_names)
        if _context_is_full(response):
            return Stop(Outcome.TRUNCATED, "the context is full. Shorten the conversation")
        if (before := _continued_text(state)) and only_repeats(before, response.text):
            return Stop(Outcome.TRUNCATED, "the text was cut off, and the model only repeats itself. Raise max_tokens")
        if len(state.used(RecoveryKind.CONTINUATION)) >= self.config.max_continuations:
            return Stop(Outcome.TRUNCATED, "the reply is still cut off. Raise max_tokens or max_continuations")
        if not response.text.strip() and not state.cut_text.strip():
            cause = "the limit left nothing visible"
            return Recover(RecoveryKind.CONTINUATION, cause, notices.nothing_visible(has_tools=has_tools))
        prompt = notices.continuation(state.cut_text, has_tools=has_tools)
        return Recover(RecoveryKind.CONTINUATION, "the text was cut off", prompt)

    def _after_false_stop(self, state: RunState, false_stop: FalseStop) -> Action:
        cause = f"false stop ({false_stop.kind}): {false_stop.evidence}"
        if len(state.used(RecoveryKind.NUDGE)) >= self.config.max_nudges:
            return Check(Stop(Outcome.STALLED, f"no nudge is left after a {cause}"))
        text = self.config.nudge_text or notices.nudge(false_stop, has_tools=bool(self.tool_names))
        return Recover(RecoveryKind.NUDGE, cause, text(false_stop) if callable(text) else text)


def _context_is_full(response: ChatResponse) -> bool:
    return response.metadata.get("limit") == "context"


def _continued_text(state: RunState) -> str:
    """The cut text that the latest reply was to continue, if there was any."""
    earlier = state.messages[state.checkpoint.text_from : -1]
    turns = [message for message in earlier if message.role == "assistant"]
    return answers(earlier)[-1] if turns and turns[-1].unfinished == "cut" else ""
