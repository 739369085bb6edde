"""Batches: many runs at once, whose items are handed out as they finish.

A prompt is read only when an item has been taken, so memory does not grow with the batch. Prompts are read in the
caller's own thread, which a database cursor insists on.
"""

import asyncio
import logging
import queue
import signal
import sys
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable, Iterator, Mapping, Sized
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any, Generic, TextIO, TypeAlias, TypeVar

from truestop.bridge.jobs import Job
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
from truestop.core.light_classes import dataclass
from truestop.core.response import Output
from truestop.models.costs import total_cost
from truestop.models.retries import is_passing
from truestop.prompts.prompt import Prompt
from truestop.react.journal.entries import Ended, Outcome
from truestop.react.opening import USUALLY_RETRIED, checked_id
from truestop.react.result import RunResult
from truestop.react.run import RunStream
from truestop.react.store import outcome_named

Key = TypeVar("Key")
Retry: TypeAlias = Iterable[Outcome | str] | str | None

_MOST_SUSPECTS_IN_A_ROW = 5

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


_Report: TypeAlias = BatchItem[Key, Output] | BaseException
"""What a run tells its batch: an item, or an error that ends the batch."""


class Batch(Generic[Key, Output]):
    """Reads prompts and hands out items. However it ends, the finished items come out before an error is raised."""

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
        if run_id is not None:
            run_id = checked_id(run_id)
        self._stream = stream
        self._concurrency = concurrency
        self._run_id = run_id
        self._shows_progress = shows_progress
        self._total = len(prompts) if isinstance(prompts, Sized) else None
        self._prompts = _with_keys(prompts)
        self._under_way = 0
        self._cancelled: list[RunStream[Output]] = []
        self._failure: BaseException | None = None
        self._error_in_prompts: Exception | None = None

    async def items(self) -> AsyncGenerator[BatchItem[Key, Output], None]:
        """Yield each item as its run finishes."""
        reports: asyncio.Queue[_Report[Key, Output]] = asyncio.Queue()
        runs = _Runs(self._run, reports.put_nowait)
        with closing(_ProgressBar(self._total, is_wanted=self._shows_progress)) as progress:
            try:
                while self._fill(runs.start):
                    for item in self._hand_out(await reports.get(), progress):
                        yield item
            finally:
                runs.cancel()
                await runs.wait()
            while not reports.empty():
                for item in self._hand_out(reports.get_nowait(), progress):
                    yield item
        self._raise_any_failure()

    def items_sync(self, *, is_private: bool) -> Generator[BatchItem[Key, Output], None, None]:
        """Yield each item as its run finishes. The runs go on in the background while the caller has an item."""
        reports: queue.SimpleQueue[_Report[Key, Output]] = queue.SimpleQueue()
        runs = _Runs(self._run, reports.put)
        with closing(_ProgressBar(self._total, is_wanted=self._shows_progress)) as progress:
            host = Job(runs.host())

            def start(key: Key, prompt: Prompt) -> None:
                host.call_soon(partial(runs.start, key, prompt))

            try:
                host.start(is_private=is_private)
                while self._fill(start):
                    report = reports.get()
                    with _put_off_ctrl_c(partial(host.call_soon, runs.stop_early)):
                        yield from self._hand_out(report, progress)
            except KeyboardInterrupt as interrupt:
                self._failure = interrupt
            finally:
                host.call_soon(runs.cancel)
                host.interrupt()
            while not reports.empty():
                yield from self._hand_out(reports.get(), progress)
        if isinstance(self._failure, KeyboardInterrupt) and self._cancelled:
            RunStream.wait_for_tools(*self._cancelled)
        self._raise_any_failure()

    async def _run(self, key: Key, prompt: Prompt) -> RunResult[Output]:
        run_id = None if self._run_id is None else f"{self._run_id}/{key}"
        stream = self._stream(prompt, run_id)
        try:
            return await stream.finish()
        except asyncio.CancelledError:
            self._cancelled.append(stream)
            raise

    def _fill(self, start: Callable[[Key, Prompt], object]) -> bool:
        """Start runs in the free places. Return False if there is nothing more to wait for."""
        if self._failure:
            return False
        if self._error_in_prompts is None:
            free_places = self._concurrency - self._under_way
            try:
                for key, prompt in islice(self._prompts, free_places):
                    self._under_way += 1
                    start(key, prompt)
            except Exception as error:  # The runs that are under way are paid for, so they may finish first.
                self._error_in_prompts = error
        return self._under_way > 0

    def _hand_out(self, report: _Report[Key, Output], progress: "_ProgressBar") -> Iterator[BatchItem[Key, Output]]:
        """Yield the report if it is an item. If it is an error, keep the first such for the end."""
        self._under_way -= 1
        if isinstance(report, BaseException):
            if self._failure is None:
                self._failure = report
            return
        progress.add(report)
        with progress.out_of_the_way():
            yield report

    def _raise_any_failure(self) -> None:
        if self._failure:
            raise self._failure
        if self._error_in_prompts:
            raise self._error_in_prompts


def outcomes_to_retry(retry: Retry) -> frozenset[Outcome]:
    """Return the outcomes that `retry=` names, or raise for one that another try cannot mend."""
    if retry is None:
        return frozenset(USUALLY_RETRIED)
    if isinstance(retry, str):
        retry = [retry]
    if not isinstance(retry, Iterable):
        raise ConfigurationError(f"retry takes outcomes, such as {{Outcome.TRUNCATED}}, not {retry!r}.")
    outcomes = frozenset(map(outcome_named, retry))
    if Outcome.COMPLETED in outcomes:
        raise ConfigurationError("A completed item is not retried. To ask for all anew, give the batch a new name.")
    if Outcome.AWAITING_APPROVAL in outcomes:
        raise ConfigurationError("An item that awaits approval needs a decision. Give it with resume(run_id, ...).")
    return outcomes


def _with_keys(prompts: Mapping[Key, Prompt] | Iterable[Prompt]) -> Iterator[tuple[Any, Any]]:
    if isinstance(prompts, Mapping):
        return iter(prompts.items())
    return enumerate(prompts)


class _Runs(Generic[Key, Output]):
    """The runs that are under way, each in a task of its own. Each reports once, unless it is stopped."""

    def __init__(
        self,
        run: Callable[[Key, Prompt], Awaitable[RunResult[Output]]],
        report: Callable[[_Report[Key, Output]], None],
    ) -> None:
        self._run = run
        self._report = report
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_stopping = False
        self._suspects_in_a_row = 0

    async def host(self) -> None:
        """Lend this task's loop and context to a blocking batch's runs. Once it is cancelled, it ends with them."""
        try:
            await asyncio.Event().wait()
        finally:
            await self.wait()

    def start(self, key: Key, prompt: Prompt) -> None:
        with remembering_caller():
            task = asyncio.create_task(self._run_and_report(key, prompt))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def cancel(self) -> None:
        """Cancel the runs, once."""
        if not self._is_stopping:
            self._is_stopping = True
            for task in self._tasks:
                task.cancel()

    def stop_early(self) -> None:
        """Cancel the runs after a Ctrl-C that was put off, and tell the user."""
        self.cancel()
        _log.warning("The batch stops once it has given the items that have finished. Ctrl-C stops it at once.")

    async def wait(self) -> None:
        """Wait until each run has recorded its ending, unless a tool that is still running keeps it."""
        if self._tasks:
            await asyncio.wait(self._tasks)

    async def _run_and_report(self, key: Key, prompt: Prompt) -> None:
        try:
            item = BatchItem(key, await self._run(key, prompt))
        except Exception as error:
            item = BatchItem(key, _result_in(error), error)
        except (asyncio.CancelledError, KeyboardInterrupt, SystemExit) as error:
            if not self._is_stopping:
                self._report(error)
            return
        if not _may_be_shared(item.error):
            self._suspects_in_a_row = 0
        elif not _had_failed_before(item.result):  # A rerun meets the scattered failures of the first run all at once.
            self._suspects_in_a_row += 1
        is_too_many = self._suspects_in_a_row >= _MOST_SUSPECTS_IN_A_ROW
        if item.error and (is_too_many or _is_shared(item.error)):
            item.error.add_note(f"The batch stopped at item {key!r}, since the rest would fail in the same way.")
            self._report(item.error)
        else:
            self._report(item)


def _result_in(error: Exception) -> RunResult[Any] | None:
    result = getattr(error, "result", None)
    return result if isinstance(result, RunResult) else None


def _is_shared(error: Exception) -> bool:
    """Return True if every run would meet this error: a bad key, a spent quota or a failed store."""
    if isinstance(error, RateLimitError):
        return not is_passing(error) and error.status != 413
    if isinstance(error, StoreError):
        return not isinstance(error, RunConflictError)
    return isinstance(error, AuthenticationError) and error.status != 403


def _may_be_shared(error: Exception | None) -> bool:
    """Return True if this error may be every run's, or only one's.

    One prompt can get these from a firewall, for an image that the model cannot take, or by a dropped connection.
    """
    if isinstance(error, NetworkError):
        return not isinstance(error, ModelTimeoutError)
    return isinstance(error, ModelError) and error.status in (403, 404)


def _had_failed_before(result: RunResult[Output] | None) -> bool:
    if result is None:
        return False
    return any(isinstance(entry, Ended) and entry.outcome is Outcome.FAILED for entry in result.journal[:-1])


class _ProgressBar:
    """A batch's progress. It is drawn on standard error, and only if that is a terminal."""

    def __init__(self, total: int | None, *, is_wanted: bool) -> None:
        self._bar = None
        self._failed = 0
        self._tokens = 0
        self._cost: float | None = 0.0
        if is_wanted and _is_terminal(sys.stderr):
            from tqdm import tqdm

            self._bar = tqdm(total=total, unit="run", dynamic_ncols=True, miniters=1)

    def add(self, item: BatchItem[Any, Any]) -> None:
        if self._bar is None:
            return
        if item.error is not None:
            self._failed += 1
        if item.result and item.result.responses:
            self._tokens += item.result.usage.total_tokens
            if self._cost is not None:
                self._cost = total_cost([self._cost, item.result.cost])
        price = "cost unknown" if self._cost is None else f"${self._cost:.4f}"
        self._bar.set_postfix_str(f"{self._failed:,} failed, {self._tokens:,} tokens, {price}", refresh=False)
        self._bar.update()

    @contextmanager
    def out_of_the_way(self) -> Iterator[None]:
        """Hide the bar while the caller has an item, which it may print on the same screen."""
        if self._bar is None or not _is_terminal(sys.stdout):
            yield
            return
        self._bar.clear()
        yield
        self._bar.refresh()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


@contextmanager
def _put_off_ctrl_c(stop: Callable[[], object]) -> Iterator[None]:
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
