"""One run, from its claim to its ending, and the streams of its events.

However a run ends, its result is there and can be resumed.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing, suppress
from functools import partial
from typing import Any, Generic, Self, cast

from truestop.bridge import ThreadedCalls, block_on
from truestop.core.errors import ConfigurationError, ModelError, StreamInterruptedError
from truestop.core.response import Output
from truestop.models.model import Model
from truestop.models.streams import BlockingStream, Stream
from truestop.prompts.prompt import Prompt, as_messages
from truestop.react.config import ReActConfig
from truestop.react.events import RunEvent, RunFinished, ToolFinished
from truestop.react.hooks import Hooks, RunScope
from truestop.react.journal.entries import Ended, Outcome, Queued
from truestop.react.journal.journal import Journal
from truestop.react.journal.state import RunState
from truestop.react.loop import Loop, traced_run
from truestop.react.opening import Opening, Resume, Say, checked_prompt
from truestop.react.reading import Reading
from truestop.react.result import IncompleteRunError, RunResult, result_of
from truestop.react.store import Store
from truestop.react.turn.actions import Stop

_MOST_ENTRIES_FOLDED_EARLY = 200
_RETURNED = (Outcome.COMPLETED, Outcome.AWAITING_APPROVAL, Outcome.STALLED, Outcome.UNCONFIRMED)
_WAITING_FOR_A_TOOL = (
    "The run has stopped, and waits for a tool that is still running. Ctrl-C leaves that call in doubt."
)

_log = logging.getLogger("truestop")


_winding_up: set[asyncio.Task[None]] = set()  # A loop itself holds its tasks only weakly.


def cancellation() -> Ended:
    return Ended(Outcome.CANCELLED, "the run was cancelled")


class Run:
    """Holds a journal while a `Loop` drives it. Making one checks all that can be checked without the store."""

    def __init__(
        self,
        model: Model,
        opening: Opening,
        config: ReActConfig,
        hooks: tuple[Hooks, ...],
        store: Store | None,
        deps: object,
    ) -> None:
        self._model = model
        self._opening = opening
        self._store = store
        self._threaded_calls = ThreadedCalls()
        self._scope_of = partial(RunScope, config=config, hooks=hooks, deps=deps, threaded_calls=self._threaded_calls)
        self._journal = None if store is not None and _is_left_to_the_store(opening) else opening.journal()
        self._reading = Reading(store, opening.run_id) if store is not None else None
        self._loop: Loop | None = None
        self._result: RunResult | None = None  # Once this is set, the state is no longer this run's.
        self._last_answer = ""
        self._winding_up: asyncio.Task[None] | None = None
        self._early_messages: list[Queued] = []
        self._sending = threading.Lock()
        self._claim = AsyncExitStack()
        self._is_open = store is None
        self._tools_ended: threading.Event | None = None
        self.has_reader = True

    @property
    def run_id(self) -> str:
        return self._opening.run_id

    @property
    def result(self) -> RunResult:
        """The ending. Before there is one, what has been done so far, as `CANCELLED`."""
        return self._result or result_of(self.state)

    @property
    def state(self) -> RunState:
        if self._journal is None:
            raise ConfigurationError(
                f"The run {self.run_id!r} has not been read from its store yet. Enter the stream first."
            )
        return self._journal.state

    @property
    def partial_output(self) -> Any:
        output = self._opening.template.output
        loop = self._loop
        return output.so_far_in(loop.answer_so_far if loop else self._last_answer) if output else None

    def send(self, prompt: Prompt) -> None:
        queued = Queued(checked_prompt(as_messages(prompt)), is_steering=True)
        with self._sending:
            if self._result:
                raise _has_ended()
            if self._is_open and self._journal:
                _queue(queued, self._journal)
            else:
                self._early_messages.append(queued)

    async def open(self) -> None:
        """Claim the run in its store, and read what that has of it."""
        if self._store is None or self._reading is None or self._is_open:
            return
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self._store.claim(self.run_id))
            stored = await self._reading.catch_up()
            stored_count = len(stored.entries) if stored else 0
            journal = self._opening.journal(stored)
            journal.keep_in(self._reading.append, stored=stored_count)
            with self._sending:
                self._journal = journal
                self._is_open = True
                for queued in self._early_messages:
                    _queue(queued, journal)
            await journal.commit()
            self._claim = stack.pop_all()

    async def close(self) -> None:
        """Give up the claim, unless a tool that is still running keeps it."""
        if self._tools_ended is None:
            await self._claim.aclose()

    async def wound_up(self) -> None:
        """Wait until the tools that outlasted a cancellation have ended, whatever is cancelled meanwhile."""
        while self._winding_up and not self._winding_up.done():
            with suppress(asyncio.CancelledError):
                await asyncio.wait([self._winding_up])

    @staticmethod
    def wait_for_tools(*runs: "Run") -> None:
        """Block until the tools that outlasted a cancellation have ended, and their results are committed."""
        endings = [run._tools_ended for run in runs if run._tools_ended and not run._tools_ended.is_set()]
        try:
            if endings:
                _log.warning(_WAITING_FOR_A_TOOL)
            for ending in endings:
                ending.wait()
        except KeyboardInterrupt:
            for run in runs:
                run._threaded_calls.give_up()
            raise

    async def events(self) -> AsyncGenerator[RunEvent, None]:
        """Yield the run's events up to `RunFinished`, and then raise if its outcome is not one that `run()` returns."""
        await self.open()
        assert self._journal
        journal = self._journal
        loop = Loop(self._model, self._opening.template, self._scope_of(journal))
        self._loop = loop
        had_ended = journal.state.ending is not None
        last_error = None
        try:
            for call, given in self._opening.answered_in(journal.state):
                yield ToolFinished(call, given)
            async with aclosing(loop.events(has_reader=self.has_reader)) as events:
                async for event in events:
                    if isinstance(event, Stop):
                        last_error = event.error
                    else:
                        yield event
            await journal.commit()
            self._let_go_of(journal.state)
        except BaseException as error:
            await self._abandon(journal, error)
            raise
        finally:
            await self.close()
        result = self.result
        if result.outcome in (Outcome.STALLED, Outcome.UNCONFIRMED) and not had_ended:
            _log.warning("The run ended %s: %r", result.outcome.value, result.cause)
        yield RunFinished(result)
        _raise_unless_returned(result, last_error)

    def _let_go_of(self, state: RunState) -> None:
        """Keep what may still be asked for, and leave the state to the conversation's next turn."""
        if self._reading is None:
            return
        self._last_answer = state.conversation.answer
        self._loop = None
        with self._sending:
            self._result = result_of(state)
        self._reading.leave(state)

    async def _abandon(self, journal: Journal, error: BaseException) -> None:
        """End the run after the caller left or cancelled, one of its functions raised, or the store failed."""
        if isinstance(error, Exception):
            ending = Ended(Outcome.FAILED, f"{type(error).__name__} was raised")
        else:
            ending = cancellation()
        if self._threaded_calls.tasks and not journal.state.ending:
            # The caller is let go at once, since a thread cannot be cancelled and may never end.
            self._tools_ended = threading.Event()
            task = asyncio.create_task(self._wind_up(journal, ending, self._tools_ended))
            self._winding_up = task
            _winding_up.add(task)
            task.add_done_callback(_winding_up.discard)
            _attach_result(error, self.result)
            return
        if not journal.state.ending:
            journal.record(ending)
        _attach_result(error, self.result)
        with suppress(Exception):  # What the store has is true as it stands, and the first error matters more.
            await journal.commit()

    async def _wind_up(self, journal: Journal, ending: Ended, tools_ended: threading.Event) -> None:
        """Keep the claim until the tools that are still running have ended, and then record the ending."""
        try:
            while self._threaded_calls.tasks:
                try:
                    await asyncio.wait(self._threaded_calls.tasks)
                except asyncio.CancelledError:  # The event loop is shutting down, and waits for this task.
                    _log.warning(_WAITING_FOR_A_TOOL)
            with suppress(Exception):  # Nobody is left to tell, and what the store has is true.
                async with self._claim:
                    await journal.commit(ending)
        finally:
            tools_ended.set()


class RunStream(Stream[RunEvent], Generic[Output]):
    """The events of one run. After `RunFinished` it raises wherever `run()` would."""

    def __init__(self, run: Run, spec: str) -> None:
        super().__init__(traced_run(run.events(), spec, lambda: run.result))
        self._run = run

    @property
    def run_id(self) -> str:
        return self._run.run_id

    @property
    def result(self) -> RunResult[Output]:
        """How the run ended. Before that, or if it was left, what has been done so far, as `CANCELLED`."""
        return cast(RunResult[Output], self._run.result)

    @property
    def partial_output(self) -> Any:
        """With `output=`, the answer so far as plain data, or None. It is unvalidated, so it is for display only."""
        return self._run.partial_output

    def send(self, prompt: Prompt) -> None:
        """Add a message from the user. It joins before the next request, and the run makes one if need be."""
        self._run.send(prompt)

    async def open(self) -> Self:
        """Claim the run in its store, as `async with` does. Call it early to learn of a conflict before any event."""
        await self._run.open()
        return self

    async def finish(self) -> RunResult[Output]:
        """Run to the end without looking at the events."""
        await self.drain()
        return self.result

    async def drain(self) -> None:
        self._run.has_reader = False
        await super().drain()

    def wait_for_tools(self, *others: "RunStream[Output]") -> None:
        """Block until the sync tools that outlasted a cancellation have ended. Call it off the runs' event loop."""
        Run.wait_for_tools(self._run, *(other._run for other in others))

    async def __aenter__(self) -> Self:
        await self.open()
        return await super().__aenter__()

    async def aclose(self) -> None:
        try:
            await super().aclose()
        finally:
            await self._run.close()


class BlockingRunStream(BlockingStream[RunEvent], Generic[Output]):
    """The blocking twin of `RunStream`."""

    _stream: RunStream[Output]

    @property
    def run_id(self) -> str:
        return self._stream.run_id

    @property
    def result(self) -> RunResult[Output]:
        return self._stream.result

    @property
    def partial_output(self) -> Any:
        return self._stream.partial_output

    def send(self, prompt: Prompt) -> None:
        self._stream.send(prompt)

    def finish(self) -> RunResult[Output]:
        try:
            self.drain()
        except KeyboardInterrupt as interrupt:
            with suppress(ConfigurationError):  # The run had not been read from its store yet.
                _attach_result(interrupt, self.result)
            raise
        return self.result

    def __enter__(self) -> Self:
        block_on(self._stream.open(), is_private=self._is_private)
        return self

    def _after_ctrl_c(self) -> None:
        self._stream.wait_for_tools()


def _is_left_to_the_store(opening: Opening) -> bool:
    """Return True if the journal is not there before the store is read, or would take long to fold twice."""
    if isinstance(opening, Resume):
        return opening.result is None or len(opening.result.journal) > _MOST_ENTRIES_FOLDED_EARLY
    return isinstance(opening, Say)


def _attach_result(error: BaseException, result: RunResult) -> None:
    """Put the result on the exception, so that no way out of a run loses its finished work."""
    with suppress(AttributeError):
        error.result = result  # type: ignore[attr-defined]


def _queue(queued: Queued, journal: Journal) -> None:
    if not journal.queue_unless_ended(queued):
        raise _has_ended()


def _has_ended() -> ConfigurationError:
    return ConfigurationError("This run has ended. To add a turn, call resume(result, prompt=...).")


def _raise_unless_returned(result: RunResult, error: ModelError | None) -> None:
    """Raise the provider's error where that is what ended the run, and otherwise `IncompleteRunError`."""
    if result.outcome in _RETURNED:
        return
    if error:
        error.result = result
        is_the_cause = result.outcome in (Outcome.FAILED, Outcome.REFUSED)
        if is_the_cause and not isinstance(error, StreamInterruptedError):
            raise error
    raise IncompleteRunError(result) from error
