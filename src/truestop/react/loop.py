"""Turns and tool rounds, until the journal has an ending. An outer run and an inner one go round the same loop."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from types import NoneType

from truestop.bridge import call_off_loop
from truestop.core.errors import ConfigurationError, ModelError
from truestop.models import tracing
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.react import notices
from truestop.react.events import RunEvent
from truestop.react.hooks import RunScope
from truestop.react.journal.entries import Ended, Outcome, RecoveryKind, Rejected, Told
from truestop.react.journal.outputs import live_output
from truestop.react.result import RunResult, result_of
from truestop.react.tool_round import ToolRound
from truestop.react.turn.actions import Check, Stop
from truestop.react.turn.turn import Turn


class Loop:
    """Drives the scope's journal. If it raises, the journal has no ending."""

    def __init__(self, model: Model, template: Request, scope: RunScope) -> None:
        self._template, self._scope, self._journal = template, scope, scope.journal
        prepare = scope.before_request if scope.hooks else None
        self._turn = Turn(model, template, scope.config, scope.journal, prepare)

    @property
    def error(self) -> ModelError | None:
        """What the latest request raised, if anything."""
        return self._turn.error

    async def events(self, *, has_reader: bool) -> AsyncGenerator[RunEvent, None]:
        journal, turn = self._journal, self._turn
        has_predicates = any(callable(tool.needs_approval) for tool in self._template.tools)
        journal.is_watched = has_reader or has_predicates or bool(self._scope.hooks)
        while not journal.state.ending:
            async with aclosing(turn.events()) as events:
                async for event in events:
                    yield event
            if isinstance(turn.end, Stop):
                journal.record(Ended(turn.end.outcome, turn.end.cause))
            elif isinstance(turn.end, Check):
                for event in await self._conclude(turn.end):
                    yield event
            else:
                tool_round = ToolRound(self._scope, await turn.tools_on_offer())
                async with aclosing(tool_round.events()) as events:
                    async for event in events:
                        yield event
                if cause := tool_round.pause:
                    advice = "" if journal.state.outer else "; go on with resume()"
                    journal.record(Ended(Outcome.AWAITING_APPROVAL, cause + advice))

    async def _conclude(self, check: Check) -> list[RunEvent]:
        """End the run with its answer, or reject that and return the events which say so."""
        state = self._journal.state
        output_type = self._template.output
        final = state.calls.final
        output = live_output(final.output, state, self._template, is_the_tools=True) if final else None
        try:
            if output_type:
                output = output_type.accept(output) if final else self._turn.answer.parse(state)
        except ValueError as problem:
            cause = f"the answer is not a valid {output_type and output_type.name}: {problem}"
            return await self._reject(check, RecoveryKind.INVALID_OUTPUT, cause, notices.invalid_output(str(problem)))
        ending = Ended(check.outcome, check.cause, output)
        if reason := await self._objection_to(ending):
            cause = f"verify did not accept the answer: {reason}"
            return await self._reject(check, RecoveryKind.VERIFICATION, cause, notices.not_verified(reason))
        if check.outcome is Outcome.UNCONFIRMED and (output_type or self._scope.config.verify):
            ending = Ended(Outcome.COMPLETED, "the answer passed its check", output)
        if names := ", ".join(sorted({call.name for call in state.doubts.calls.values()})):
            ending = replace(ending, cause=f"{ending.cause}; a call to {names} was in doubt on the way")
        self._journal.end_unless_queued(ending)
        return []

    async def _objection_to(self, ending: Ended) -> str | None:
        """Return why `verify` does not accept the run with this ending, or None."""
        verify = self._scope.config.verify
        if verify is None:
            return None
        verdict = await call_off_loop(partial(verify, result_of(self._journal.state, ending)))
        if not isinstance(verdict, (str, bool, NoneType)):
            raise ConfigurationError(f"verify returned a {type(verdict).__name__}. Return None, a bool or a reason.")
        if verdict in (None, True, ""):
            return None
        return str(verdict or "the check failed")

    async def _reject(self, check: Check, kind: RecoveryKind, cause: str, notice: str) -> list[RunEvent]:
        is_stalled = check.outcome is Outcome.STALLED
        if is_stalled:
            cause = f"{check.cause}, and {cause}"
        return await self._turn.record(Rejected(kind, cause, is_stalled), Told(notice, rejects=True))


def traced_run(
    events: AsyncGenerator[RunEvent, None], spec: str, result: Callable[[], RunResult]
) -> AsyncGenerator[RunEvent, None]:
    """Return the events inside an `invoke_agent` span, which describes the `result` at their end."""
    start = partial(tracing.Span, "invoke_agent", "", tracing.model_attributes(spec))
    return tracing.traced(events, start, partial(_describe, result))


def _describe(read_result: Callable[[], RunResult], span: tracing.Span) -> None:
    try:
        result = read_result()
    except ConfigurationError:  # The run could not be read from its store.
        return
    span.set(
        {
            "gen_ai.conversation.id": result.run_id,
            "truestop.outcome": result.outcome.value,
            "truestop.recoveries": [recovery.kind.value for recovery in result.recoveries],
            "truestop.skipped_calls": len(result.skipped_calls),
            "gen_ai.response.finish_reasons": [
                response.raw_finish_reason or response.finished_reason.value for response in result.responses
            ],
            **tracing.usage_attributes(result.usage),
        }
    )
    span.set_content("truestop.cause", lambda: result.cause)
