"""Running a reply's calls in the model's order. Only this module starts a tool.

Each start is committed before the tool begins, and each result as soon as it is in.
"""

import asyncio
import inspect
from collections.abc import AsyncGenerator, Awaitable, Iterable, Mapping
from contextlib import aclosing
from typing import TypeVar

from truestop.core.errors import StoreError
from truestop.core.light_classes import dataclass
from truestop.core.parts import Text, ToolCall, ToolResult
from truestop.core.secrets import chain_of, redacted
from truestop.models.tracing import Span
from truestop.react import notices
from truestop.react.admission import Admission, Obstacle, Runnable, Waiting, log_failure
from truestop.react.events import RunEvent, ToolFinished, ToolStarted
from truestop.react.hooks import RunScope
from truestop.react.inner_calls import InnerAgent, abandoned, concluded, opening
from truestop.react.journal.entries import Ended, Finished, Outcome, Skipped, Started, Withdrawn
from truestop.tools.tool import Tool, ToolError

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Pause:
    """The round stopped early, since a call waits for a decision."""

    cause: str


class ToolRound:
    """Each whole call is run or turned down, up to the first that waits for a decision."""

    def __init__(self, scope: RunScope, tools: Mapping[str, Tool]) -> None:
        self._scope = scope
        self._tools = tools
        self._journal = scope.journal
        self._state = scope.journal.state
        self._admission = Admission(scope, tools)
        self._waiting: dict[str, str] = {}  # Why each call waits, by its id.

    async def events(self) -> AsyncGenerator[RunEvent | Pause, None]:
        """Yield the round's events, and last a `Pause` if a call waits."""
        while calls := self._next_calls():
            batch, obstacle = await self._next_batch(calls)
            async with aclosing(self._run(batch)) as events:
                async for event in events:
                    yield event
            if isinstance(obstacle, Waiting):
                self._journal.record(obstacle.entry)
                self._waiting[obstacle.entry.call_id] = obstacle.cause
            elif isinstance(obstacle, Skipped):
                await self._journal.commit(obstacle)
                yield self._state.skipped_calls[-1]
            elif isinstance(obstacle, Finished):
                await self._journal.commit(obstacle)
                yield ToolFinished(calls[len(batch)], obstacle.result)
        causes = [self._waiting[call.id] for call in self._state.calls.open if call.id in self._waiting]
        if causes:
            await self._hold_later_calls()
            yield Pause(causes[0])

    async def _hold_later_calls(self) -> None:
        """Hold each call that would wait when its time came, so that a person can decide on all at once."""
        calls = self._state.calls
        for call in calls.runnable:
            if call.id not in self._waiting and not calls.latest_start(call):
                admission = await self._admission.admit(call)
                if isinstance(admission, Waiting):
                    self._journal.record(admission.entry)

    def _next_calls(self) -> list[ToolCall]:
        """Return the calls that are still to be settled. Once one waits, only those that had begun beside it go on."""
        calls = self._state.calls
        if not self._waiting:
            return calls.runnable
        return [call for call in calls.runnable if calls.latest_start(call) and call.id not in self._waiting]

    async def _next_batch(self, calls: list[ToolCall]) -> tuple[list[Runnable], Obstacle | None]:
        """Return the calls that may start together now, and what became of the next one if it may not run."""
        batch: list[Runnable] = []
        for call in calls:
            if batch and not (self._is_parallel(batch[0].call) and self._is_parallel(call)):
                break
            admission = await self._admission.admit(call)
            if not isinstance(admission, Runnable):
                return batch, admission
            batch.append(admission)
        return batch, None

    def _is_parallel(self, call: ToolCall) -> bool:
        tool = self._tools.get(call.name)
        return tool is not None and tool.parallel and not tool.ends_run

    async def _run(self, batch: list[Runnable]) -> AsyncGenerator[RunEvent, None]:
        """Commit each start, and then run the calls together."""
        not_begun: list[Withdrawn] = []
        try:
            for runnable in batch:
                self._record_start(runnable)
                if runnable.call.id not in self._state.inner_runs:
                    not_begun.append(Withdrawn(runnable.call.id))
                await self._journal.commit()
                yield ToolStarted(runnable.call)
        except BaseException:
            self._journal.record(*not_begun)
            raise
        # Even a lone tool gets a task: one that swallows its cancellation must not keep the run going.
        tasks = [asyncio.create_task(self._outcome(runnable)) for runnable in batch]
        failures: list[BaseException] = []
        try:
            for task in _as_they_finish(tasks):
                outcome = await task
                if isinstance(outcome, ToolFinished):
                    yield outcome
                elif outcome is not None:  # The others may finish, so that their results are kept.
                    failures.append(outcome)
        finally:
            cancelled = {task for task in tasks if task.cancel()}
            unwinding = cancelled - self._scope.threaded_calls.tasks
            if unwinding:
                await asyncio.wait(unwinding)
        if failures:
            raise failures[0]

    def _record_start(self, runnable: Runnable) -> None:
        """Record that the call starts, and with it any inner run. One that goes on after a stop has started already."""
        call = runnable.call
        tool = runnable.tool
        if call.id in self._state.inner_runs:
            return
        self._journal.record(Started(call.id, runnable.edit, tool.idempotent, runnable.repeats))
        if isinstance(tool.function, InnerAgent):
            task = str(runnable.validated.get("task", ""))
            self._journal.record(opening(call.id, task, self._state))

    async def _outcome(self, runnable: Runnable) -> ToolFinished | BaseException | None:
        """Run the call, and return None if its inner run pauses.

        An error is returned too, since a task that raises `SystemExit` or `KeyboardInterrupt` stops the whole loop.
        """
        try:
            ended = await _execute(runnable, self._scope)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            return error
        if isinstance(ended, ToolFinished):
            return ended
        self._waiting[runnable.call.id] = ended.cause
        return None


def _as_they_finish(tasks: list[asyncio.Task[Value]]) -> Iterable[Awaitable[Value]]:
    """Return the tasks' results in the order that they come. Giving up a wait cancels no task."""
    if len(tasks) == 1:
        return [asyncio.shield(tasks[0])]
    return asyncio.as_completed(tasks)


async def _execute(runnable: Runnable, scope: RunScope) -> ToolFinished | Ended:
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


async def _invoked(runnable: Runnable, scope: RunScope, span: Span) -> Finished | Ended:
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


async def _called(runnable: Runnable, scope: RunScope) -> Finished:
    call = runnable.call
    function = runnable.tool.bind(runnable.validated, scope.context(call.id))
    value = await scope.threaded_calls.call(function, scope.give_up_at)
    if inspect.isgenerator(value) or inspect.isasyncgen(value):
        raise TypeError("the tool gave a generator, so its work was not done")
    return Finished(ToolResult(call.id, value), output=value)


async def _gone_on_inside(runnable: Runnable, scope: RunScope) -> Finished | Ended:
    """Drive the call's inner run, and return its result, or its ending if that is a pause."""
    call = runnable.call
    agent = runnable.tool.function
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
    """Return what the model is told of a tool's exception."""
    if isinstance(error, ToolError):
        return redacted(str(error))
    return redacted(f"{type(error).__name__}: {error}")


def _fitted(result: ToolResult, runnable: Runnable, scope: RunScope) -> ToolResult:
    """Return the result as one text, valid as UTF-8 and within the limit, and then its files."""
    text = result.text.encode(errors="replace").decode()
    text = notices.shortened(text, scope.config.max_tool_output or len(text))
    if runnable.is_edited:
        text = f"{notices.edited(runnable.call.arguments or {})}\n{text}"
    content = (Text(text), *result.media)
    if content == result.content:
        return result
    return ToolResult(result.call_id, content, result.is_error)


def _is_being_cancelled() -> bool:
    """Return False if the tool only awaited something that was cancelled, which is its own failure."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0
