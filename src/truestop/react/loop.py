"""Turns and tool rounds, until the journal has an ending. An outer run and an inner one go round the same loop."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from types import NoneType
from typing import TypeVar

from truestop.bridge import call_off_loop
from truestop.core.errors import ConfigurationError
from truestop.models import tracing
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.react import notices
from truestop.react.events import RunEvent
from truestop.react.hooks import RunScope
from truestop.react.journal.entries import Ended, Outcome, RecoveryKind, Rejected, Told
from truestop.react.journal.outputs import live_output
from truestop.react.refused_messages import refusal_behind
from truestop.react.result import RunResult, result_of
from truestop.react.tool_round import Pause, ToolRound
from truestop.react.turn.actions import Check, EndOfTurn, RunTools, Stop
from truestop.react.turn.turn import Turn

Item = TypeVar("Item")


class Loop:
    """Drives the scope's journal. If it raises, the journal has no ending."""

    def __init__(self, model: Model, template: Request, scope: RunScope) -> None:
        self._template = template
        self._scope = scope
        self._journal = scope.journal
        prepare = scope.before_request if scope.hooks else None
        self._turn = Turn(model, template, scope.config, scope.journal, prepare=prepare)

    @property
    def answer_so_far(self) -> str:
        return self._turn.answer_so_far

    async def events(self, *, has_reader: bool) -> AsyncGenerator[RunEvent | Stop, None]:
        """Yield the run's events. If a turn stops the run, its `Stop` comes last."""
        journal = self._journal
        has_predicates = any(callable(tool.needs_approval) for tool in self._template.tools)
        journal.is_watched = has_reader or has_predicates or bool(self._scope.hooks)
        self._turn.has_reader = has_reader
        while not journal.state.ending:
            end = None
            async with aclosing(self._turn.take()) as items:
                async for item in items:
                    if isinstance(item, EndOfTurn):
                        end = item
                    else:
                        yield item
            if isinstance(end, RunTools):
                async with aclosing(self._run_tools(end)) as events:
                    async for event in events:
                        yield event
            elif isinstance(end, Check):
                for event in await self._conclude(end):
                    yield event
            elif isinstance(end, Stop):
                spec = end.error.spec if end.error else ""
                journal.record(Ended(end.outcome, end.cause, refused=refusal_behind(end, journal.state), spec=spec))
                yield end

    async def _run_tools(self, run_tools: RunTools) -> AsyncGenerator[RunEvent, None]:
        """Yield the events of the reply's tool round. If a call waits, the run ends for now."""
        async with aclosing(ToolRound(self._scope, run_tools.tools).events()) as items:
            async for item in items:
                if isinstance(item, Pause):
                    self._pause(item.cause)
                else:
                    yield item

    def _pause(self, cause: str) -> None:
        if self._journal.state.outer is None:
            cause += "; go on with resume()"
        self._journal.record(Ended(Outcome.AWAITING_APPROVAL, cause))

    async def _conclude(self, check: Check) -> list[RunEvent]:
        """End the run with its answer, or reject that and return the events which say so."""
        output_type = self._template.output
        check = self._with_the_tools_value(check)
        if output_type and check.problem is not None:
            cause = f"the answer is not a valid {output_type.name}: {check.problem}"
            return await self._reject(check, RecoveryKind.INVALID_OUTPUT, cause, notices.invalid_output(check.problem))
        ending = Ended(check.outcome, check.cause, check.value)
        objection = await self._objection_to(ending)
        if objection:
            cause = f"verify did not accept the answer: {objection}"
            return await self._reject(check, RecoveryKind.VERIFICATION, cause, notices.not_verified(objection))
        was_checked = output_type or self._scope.config.verify
        if check.outcome is Outcome.UNCONFIRMED and was_checked:
            ending = Ended(Outcome.COMPLETED, "the answer passed its check", check.value)
        in_doubt = sorted({call.name for call in self._journal.state.doubts.calls.values()})
        if in_doubt:
            ending = replace(ending, cause=f"{ending.cause}; a call to {', '.join(in_doubt)} was in doubt on the way")
        self._journal.end_unless_queued(ending)
        return []

    def _with_the_tools_value(self, check: Check) -> Check:
        """Return the check with what an `ends_run` tool returned, if one has ended the run."""
        state = self._journal.state
        if state.calls.final is None:
            return check
        value = live_output(state.calls.final.output, state, self._template, is_the_tools=True)
        if self._template.output is None:
            return replace(check, value=value)
        try:
            return replace(check, value=self._template.output.accept(value))
        except ValueError as problem:
            return replace(check, problem=str(problem))

    async def _objection_to(self, ending: Ended) -> str | None:
        """Return why `verify` does not accept the run with this ending, or None."""
        verify = self._scope.config.verify
        if verify is None:
            return None
        verdict = await call_off_loop(partial(verify, result_of(self._journal.state, ending)))
        if not isinstance(verdict, (str, bool, NoneType)):
            raise ConfigurationError(f"verify returned a {type(verdict).__name__}. Return None, a bool or a reason.")
        if verdict is False:
            return "the check failed"
        if verdict is True or not verdict:
            return None
        return str(verdict)

    async def _reject(self, check: Check, kind: RecoveryKind, cause: str, notice: str) -> list[RunEvent]:
        is_stalled = check.outcome is Outcome.STALLED
        if is_stalled:
            cause = f"{check.cause}, and {cause}"
        return await self._turn.record(Rejected(kind, cause, is_final=is_stalled), Told(notice, rejects=True))


def traced_run(
    events: AsyncGenerator[Item, None], spec: str, result: Callable[[], RunResult]
) -> AsyncGenerator[Item, None]:
    """Return the events inside an `invoke_agent` span, which describes the `result` at their end."""
    start = partial(tracing.Span, "invoke_agent", "", tracing.model_attributes(spec))
    return tracing.traced(events, start, partial(_describe, result))


def _describe(read_result: Callable[[], RunResult], span: tracing.Span) -> None:
    try:
        result = read_result()
    except ConfigurationError:  # The run could not be read from its store.
        return
    reasons = [response.raw_finish_reason or response.finished_reason.value for response in result.responses]
    span.set(
        {
            "gen_ai.conversation.id": result.run_id,
            "truestop.outcome": result.outcome.value,
            "truestop.recoveries": [recovery.kind.value for recovery in result.recoveries],
            "truestop.skipped_calls": len(result.skipped_calls),
            "gen_ai.response.finish_reasons": reasons,
            **tracing.usage_attributes(result.usage),
        }
    )
    span.set_content("truestop.cause", lambda: result.cause)
