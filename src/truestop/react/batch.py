"""The runs of a batch that are under way, each in a task of its own.

A batch's progress bar. It is drawn on standard error, and only if that is a terminal.

Ctrl-C while the caller's own code has a batch's item.

Reading prompts and handing out items.

A prompt is read only when an item has been taken, so memory does not grow with the batch. Prompts are read in the
caller's own thread, which a database cursor insists on.
"""

import asyncio
import contextvars
import logging
import queue
import signal
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable, Iterator, Mapping, Sized
from concurrent.futures import wait
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TextIO, TypeVar

from truestop.bridge import UNWIND_SECONDS, block_on
from truestop.core.callers import remembering_caller
from truestop.core.errors import (
    AuthenticationError,
    ConfigurationError,
    ModelError,
    ModelTimeoutError,
    NetworkError,
    RateLimitError,
    RunConflictError,
    StoreError,
)
from truestop.core.response import Output
from truestop.models.pacing import is_passing
from truestop.prompts.prompt import Prompt
from truestop.react.journal.entries import Ended, Outcome
from truestop.react.opening import checked_id
from truestop.react.result import RunResult
from truestop.react.run import RunStream

Key = TypeVar("Key")

_TELLING_ROW = 5

_log = logging.getLogger("truestop")


@dataclass(frozen=True, slots=True)
class BatchItem(Generic[Key, Output]):
    """How one prompt of a batch ended.

    Attributes:
        key: The prompt's key in the mapping, or its position from 0.
        result: What the run did, even if it failed. It is None only if the run could not begin.
        error: What `run()` would have raised, or None.
    """

    key: Key
    result: RunResult[Output] | None
    error: Exception | None = None


class Runs(Generic[Key, Output]):
    """Each run reports once, unless it is stopped: an item, or an error that ends the batch."""

    def __init__(
        self,
        run: Callable[[Key, Prompt], Awaitable[RunResult[Output]]],
        report: Callable[[BatchItem[Key, Output] | BaseException], None],
    ) -> None:
        self._run, self._report = run, report
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_stopping = False
        self._suspects_in_a_row = 0

    def start(self, key: Key, prompt: Prompt) -> None:
        with remembering_caller():
            task = asyncio.create_task(self._run_and_report(key, prompt))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def cancel(self) -> None:
        """Cancels the runs, once."""
        if not self._is_stopping:
            self._is_stopping = True
            for task in self._tasks:
                task.cancel()

    async def stop(self) -> None:
        """Cancels the runs, and waits until each has recorded that, unless a tool that is still running keeps it."""
        self.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    async def _run_and_report(self, key: Key, prompt: Prompt) -> None:
        try:
            item = BatchItem(key, await self._run(key, prompt))
        except Exception as error:
            result = getattr(error, "result", None)
            item = BatchItem(key, result if isinstance(result, RunResult) else None, error)
        except (asyncio.CancelledError, KeyboardInterrupt, SystemExit) as error:
            if not self._is_stopping:
                self._report(error)
            return
        if not _may_be_shared(item.error):
            self._suspects_in_a_row = 0
        elif not _had_failed_before(item.result):  # A rerun meets the scattered failures of the first run all at once.
            self._suspects_in_a_row += 1
        if item.error and (_is_shared(item.error) or self._suspects_in_a_row >= _TELLING_ROW):
            item.error.add_note(f"The batch stopped at item {key!r}, since the rest would fail in the same way.")
            self._report(item.error)
        else:
            self._report(item)


def _is_shared(error: Exception) -> bool:
    """A bad key, a spent quota or a failed store."""
    if isinstance(error, RateLimitError):
        return not is_passing(error) and error.status != 413
    if isinstance(error, StoreError):
        return not isinstance(error, RunConflictError)
    return isinstance(error, AuthenticationError) and error.status != 403


def _had_failed_before(result: RunResult[Output] | None) -> bool:
    earlier = result.journal[:-1] if result else ()
    return any(isinstance(entry, Ended) and entry.outcome is Outcome.FAILED for entry in earlier)


def _may_be_shared(error: Exception | None) -> bool:
    """One prompt can get these: from a firewall, for an image that the model cannot take, by a dropped connection."""
    if isinstance(error, NetworkError):
        return not isinstance(error, ModelTimeoutError)
    return isinstance(error, ModelError) and error.status in (403, 404)


class ProgressBar:
    def __init__(self, total: int | None, *, is_wanted: bool) -> None:
        self._bar = None
        self._failed = self._tokens = 0
        self._cost: float | None = 0.0
        if is_wanted and _is_terminal(sys.stderr):
            from tqdm import tqdm

            self._bar = tqdm(total=total, unit="run", dynamic_ncols=True, miniters=1)

    def add(self, result: RunResult[object] | None, *, has_failed: bool) -> None:
        if self._bar is None:
            return
        self._failed += has_failed
        if result and result.responses:
            self._tokens += result.usage.total_tokens
            self._cost = None if self._cost is None or (cost := result.cost) is None else self._cost + cost
        price = "cost unknown" if self._cost is None else f"${self._cost:.4f}"
        self._bar.set_postfix_str(f"{self._failed:,} failed, {self._tokens:,} tokens, {price}", refresh=False)
        self._bar.update()

    @contextmanager
    def out_of_the_way(self) -> Iterator[None]:
        """While the caller has an item, which it may print on the same screen."""
        bar = self._bar if self._bar is not None and _is_terminal(sys.stdout) else None
        if bar is not None:
            bar.clear()
        yield
        if bar is not None:
            bar.refresh()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


@contextmanager
def put_off_ctrl_c(stop: Callable[[], object]) -> Iterator[None]:
    """Turn a first Ctrl-C inside the block into a call of `stop`, and raise it once the block has ended.

    Raised in the body of the caller's loop, it would end that loop, and the items that have finished would be lost.
    A program that handles the signal itself is left alone.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    was_pressed = False

    def note_it(*_: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop()

    signal.signal(signal.SIGINT, note_it)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is note_it:
            with suppress(ValueError):  # Another thread has taken the batch over.
                signal.signal(signal.SIGINT, signal.default_int_handler)
    if was_pressed:
        raise KeyboardInterrupt


class Batch(Generic[Key, Output]):
    """However it ends, the items that have finished are handed out before an error is raised."""

    def __init__(
        self,
        stream: Callable[[Prompt, str | None], RunStream[Output]],
        prompts: Mapping[Key, Prompt] | Iterable[Prompt],
        concurrency: int,
        run_id: str | None,
        shows_progress: bool,
    ) -> None:
        if isinstance(prompts, (str, bytes)) or not isinstance(prompts, Iterable):
            raise ConfigurationError("map takes many prompts: a list, a generator or a dict. For one, call run().")
        if isinstance(prompts, Mapping) and {"role", "content"} <= prompts.keys():
            raise ConfigurationError("map takes many prompts, and this dict is one message. For one, call run().")
        self._stream = stream
        self._concurrency = concurrency
        self._run_id = None if run_id is None else checked_id(run_id)
        self._progress = partial(
            ProgressBar, len(prompts) if isinstance(prompts, Sized) else None, is_wanted=shows_progress
        )
        self._prompts: Iterator[tuple[Any, Any]] = (
            iter(prompts.items()) if isinstance(prompts, Mapping) else enumerate(prompts)
        )
        self._under_way = 0
        self._cancelled: list[RunStream[Output]] = []
        self._failure: BaseException | None = None
        self._unreadable: Exception | None = None

    async def items(self) -> AsyncGenerator[BatchItem[Key, Output], None]:
        reports: asyncio.Queue[BatchItem[Key, Output] | BaseException] = asyncio.Queue()
        runs = Runs(self._run, reports.put_nowait)
        with closing(self._progress()) as progress:
            try:
                while self._fill(runs.start):
                    for item in self._handed_out(await reports.get(), progress):
                        yield item
            finally:
                await runs.stop()
            while not reports.empty():
                for item in self._handed_out(reports.get_nowait(), progress):
                    yield item
        self._raise_failure()

    def items_sync(self) -> Generator[BatchItem[Key, Output], None, None]:
        reports: queue.SimpleQueue[BatchItem[Key, Output] | BaseException] = queue.SimpleQueue()
        runs = Runs(self._run, reports.put)
        loop, context = block_on(_loop_and_context())

        def start(key: Key, prompt: Prompt) -> None:
            loop.call_soon_threadsafe(runs.start, key, prompt, context=context)

        def stop_early() -> None:
            runs.cancel()
            _log.warning("The batch stops once it has given the items that have finished. Ctrl-C stops it at once.")

        def hand_out() -> Iterator[BatchItem[Key, Output]]:
            report = reports.get()
            with put_off_ctrl_c(partial(loop.call_soon_threadsafe, stop_early)):
                yield from self._handed_out(report, progress)

        with closing(self._progress()) as progress:
            try:
                while self._fill(start):
                    yield from hand_out()
            except KeyboardInterrupt as interrupt:
                self._failure = interrupt
            finally:
                if self._under_way and not loop.is_closed():
                    wait([asyncio.run_coroutine_threadsafe(runs.stop(), loop)], UNWIND_SECONDS)
            while not reports.empty():
                yield from self._handed_out(reports.get(), progress)
        if isinstance(self._failure, KeyboardInterrupt) and self._cancelled:
            RunStream.wait_for_tools(*self._cancelled)
        self._raise_failure()

    async def _run(self, key: Key, prompt: Prompt) -> RunResult[Output]:
        run_id = self._run_id and f"{self._run_id}/{key}"
        stream = self._stream(prompt, run_id)
        try:
            return await stream.finish()
        except asyncio.CancelledError:
            self._cancelled.append(stream)
            raise

    def _fill(self, start: Callable[[Key, Prompt], object]) -> bool:
        """Starts runs in the free places. False when there is nothing more to wait for."""
        if self._failure:
            return False
        try:
            while self._under_way < self._concurrency and not self._unreadable and (keyed := next(self._prompts, None)):
                self._under_way += 1
                start(*keyed)
        except Exception as error:  # The runs that are under way are paid for, so they may finish first.
            self._unreadable = error
        return self._under_way > 0

    def _handed_out(
        self, report: BatchItem[Key, Output] | BaseException, progress: ProgressBar
    ) -> Iterator[BatchItem[Key, Output]]:
        self._under_way -= 1
        if isinstance(report, BaseException):
            self._failure = self._failure or report
            return
        progress.add(report.result, has_failed=report.error is not None)
        with progress.out_of_the_way():
            yield report

    def _raise_failure(self) -> None:
        if error := self._failure or self._unreadable:
            raise error


async def _loop_and_context() -> tuple[asyncio.AbstractEventLoop, contextvars.Context]:
    return asyncio.get_running_loop(), contextvars.copy_context()
