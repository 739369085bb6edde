"""Running a reply's calls in the model's order. Each start is committed first, and each result as soon as it is in."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing

from truestop.core.parts import ToolCall
from truestop.core.tools import Tool
from truestop.react.events import RunEvent, ToolFinished, ToolStarted
from truestop.react.journal.entries import Skipped, Started, Withdrawn
from truestop.react.scope import Scope
from truestop.react.tool_round import inner
from truestop.react.tool_round.execution import execute
from truestop.react.tool_round.gate import Gate, Obstacle, Waiting
from truestop.react.tool_round.runnable import Runnable


class ToolRound:
    """Each whole call is run or turned down, up to the first that waits for a decision.

    Attributes:
        pause: Why the round stopped early, if it did.
    """

    def __init__(self, scope: Scope, tools: Mapping[str, Tool]) -> None:
        self._scope, self._tools, self._journal = scope, tools, scope.journal
        self._state = scope.journal.state
        self._gate = Gate(scope, tools)
        self._waiting: dict[str, str] = {}

    @property
    def pause(self) -> str | None:
        return next((self._waiting[call.id] for call in self._state.calls.open if call.id in self._waiting), None)

    async def events(self) -> AsyncGenerator[RunEvent, None]:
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
            elif obstacle:
                await self._journal.commit(obstacle)
                yield ToolFinished(calls[len(batch)], obstacle.result)

    def _next_calls(self) -> list[ToolCall]:
        """Return the calls that are still to be settled. Once one waits, only those that had begun beside it go on."""
        calls = self._state.calls
        if not self._waiting:
            return calls.runnable
        return [call for call in calls.runnable if calls.latest_start(call) and call.id not in self._waiting]

    async def _next_batch(self, calls: list[ToolCall]) -> tuple[list[Runnable], Obstacle | None]:
        """The calls that may start together now, and what became of the next one if it may not run."""
        batch: list[Runnable] = []
        for call in calls:
            if batch and not (self._is_parallel(batch[0].call) and self._is_parallel(call)):
                break
            if not isinstance(admission := await self._gate.admit(call), Runnable):
                return batch, admission
            batch.append(admission)
        return batch, None

    def _is_parallel(self, call: ToolCall) -> bool:
        tool = self._tools.get(call.name)
        return tool is not None and tool.parallel and not tool.ends_run

    async def _run(self, batch: list[Runnable]) -> AsyncGenerator[RunEvent, None]:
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
            for task in asyncio.as_completed(tasks):
                outcome = await task
                if isinstance(outcome, ToolFinished):
                    yield outcome
                elif outcome is not None:  # The others may finish, so that their results are kept.
                    failures.append(outcome)
        finally:
            cancelled = {task for task in tasks if task.cancel()}
            if unwinding := cancelled - self._scope.threaded_calls.tasks:
                await asyncio.wait(unwinding)
        if failures:
            raise failures[0]

    def _record_start(self, runnable: Runnable) -> None:
        """Record that the call starts, and with it any inner run. One that goes on after a stop has started already."""
        call, tool = runnable.call, runnable.tool
        if call.id in self._state.inner_runs:
            return
        self._journal.record(Started(call.id, runnable.edit, tool.idempotent, runnable.repeats))
        if isinstance(tool.function, inner.InnerAgent):
            self._journal.record(inner.opening(runnable, self._state))

    async def _outcome(self, runnable: Runnable) -> ToolFinished | BaseException | None:
        """Run the call, and return None if its inner run pauses.

        An error is returned too, since a task that raises `SystemExit` or `KeyboardInterrupt` stops the whole loop.
        """
        try:
            ended = await execute(runnable, self._scope)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            return error
        if isinstance(ended, ToolFinished):
            return ended
        self._waiting[runnable.call.id] = ended.cause
        return None
