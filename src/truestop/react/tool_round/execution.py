"""Carrying out one call that has been started, up to the commit of its result."""

import asyncio
import inspect

from truestop.core.errors import StoreError
from truestop.core.parts import Text, ToolResult
from truestop.core.secrets import chain_of, redacted
from truestop.core.tools import ToolError
from truestop.models.tracing import Span
from truestop.react import notices
from truestop.react.callbacks import log_failure
from truestop.react.events import ToolFinished
from truestop.react.journal.entries import Ended, Finished, Outcome
from truestop.react.scope import Scope
from truestop.react.tool_round.inner import InnerAgent, abandoned, concluded
from truestop.react.tool_round.runnable import Runnable


async def execute(runnable: Runnable, scope: Scope) -> ToolFinished | Ended:
    """Run the call and commit its result. If its inner run pauses, return that ending, and leave the call open."""
    call = runnable.call
    span = Span("execute_tool", call.name, {"gen_ai.tool.name": call.name, "gen_ai.tool.call.id": call.id})
    span.set_content("gen_ai.tool.call.arguments", lambda: call.arguments)
    with span.lifetime(), span.current():
        finished = await _invoked(runnable, scope, span)
        if isinstance(finished, Ended):
            return finished
        try:
            result = _fitted(await scope.after_tool(call, finished.result), runnable, scope)
        except BaseException:
            withheld = ToolResult(call.id, notices.RESULT_WITHHELD, is_error=True)
            scope.journal.record(Finished(withheld, is_in_doubt=True))
            raise
        span.set_content("gen_ai.tool.call.result", lambda: result.text)
    ends_run = runnable.tool.ends_run and not (result.is_error or finished.is_in_doubt)
    output = finished.output if ends_run else None
    await scope.journal.commit(Finished(result, finished.is_in_doubt, ends_run, output))
    return ToolFinished(call, result)


async def _invoked(runnable: Runnable, scope: Scope, span: Span) -> Finished | Ended:
    """Return the tool's result and value, before any hook. What goes wrong in it becomes an error result."""
    call = runnable.call
    timeout = runnable.tool.timeout or scope.config.tool_timeout
    deadline = asyncio.timeout(timeout)
    inner = scope.journal.state.inner_runs.get(call.id)
    try:
        async with deadline:
            if inner is None:
                return await _called(runnable, scope.until(deadline.when()))
            finished = await _gone_on_inside(runnable, scope.until(deadline.when()))
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
            raise
        if inner and isinstance(error, StoreError):  # It is the outer run's store.
            raise
        span.fail(type(error).__name__)
        told = notices.timed_out(timeout) if deadline.expired() else _told_of(error)
        if not isinstance(error, ToolError):
            log_failure(f"The tool {call.name} failed", error)
        if inner:
            return abandoned(call, inner, told)
        is_in_doubt = deadline.expired() or _came_of_a_timeout(error)
        return Finished(ToolResult(call.id, told, is_error=True), is_in_doubt)
    if isinstance(finished, Finished) and finished.result.is_error:
        span.fail(ToolError.__name__)
    return finished


async def _called(runnable: Runnable, scope: Scope) -> Finished:
    call = runnable.call
    function = runnable.tool.bind(runnable.validated, scope.context(call.id))
    value = await scope.threaded_calls.call(function, scope.give_up_at)
    if inspect.isgenerator(value) or inspect.isasyncgen(value):
        raise TypeError("the tool gave a generator, so its work was not done")
    return Finished(ToolResult(call.id, value), output=value)


async def _gone_on_inside(runnable: Runnable, scope: Scope) -> Finished | Ended:
    call, agent = runnable.call, runnable.tool.function
    inner = scope.journal.state.inner_runs[call.id]
    if not isinstance(agent, InnerAgent):
        raise ToolError("Its tool is no longer an executor.")
    ending = inner.ending or await agent.go_on(scope, call.id)
    if ending.outcome is Outcome.AWAITING_APPROVAL:
        return ending
    return concluded(call, inner, ending)


def _came_of_a_timeout(error: BaseException) -> bool:
    """Return True if a wait of the tool's own ran out. HTTP clients raise their errors from a `TimeoutError`."""
    return not isinstance(error, ToolError) and any(isinstance(link, TimeoutError) for link in chain_of(error))


def _told_of(error: BaseException) -> str:
    return redacted(str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}")


def _fitted(result: ToolResult, runnable: Runnable, scope: Scope) -> ToolResult:
    """One text, valid as UTF-8 and within the limit, then the files."""
    text = result.text.encode(errors="replace").decode()
    text = notices.shortened(text, scope.config.max_tool_output or len(text))
    if runnable.is_edited:
        text = f"{notices.edited(runnable.call.arguments or {})}\n{text}"
    return ToolResult(result.call_id, [Text(text), *result.media], result.is_error)


def _is_being_cancelled() -> bool:
    """If not, the tool only awaited something that was cancelled, which is its own failure."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0
