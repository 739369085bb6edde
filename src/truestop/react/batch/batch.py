"""Reading prompts and handing out items.

A prompt is read only when an item has been taken, so memory does not grow with the batch. Prompts are read in the
caller's own thread, which a database cursor insists on.
"""

import asyncio
import contextvars
import copy
import logging
import queue
from collections.abc import AsyncGenerator, Callable, Generator, Iterable, Iterator, Mapping, Sized
from concurrent.futures import wait
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from truestop.core.errors import ConfigurationError
from truestop.core.prompts import Prompt
from truestop.core.response import Output
from truestop.models.blocking import UNWIND_SECONDS, block_on
from truestop.react.batch.ctrl_c import put_off_ctrl_c
from truestop.react.batch.paced_model import paced
from truestop.react.batch.progress import ProgressBar
from truestop.react.batch.runs import BatchItem, Key, Runs
from truestop.react.opening import checked_id
from truestop.react.result import RunResult
from truestop.react.streams import RunStream

if TYPE_CHECKING:
    from truestop.models.model import OutputSpec
    from truestop.react.executor import ReActExecutor, RunOptions

_log = logging.getLogger("truestop")


class Batch(Generic[Key, Output]):
    """However it ends, the items that have finished are handed out before an error is raised."""

    def __init__(
        self,
        executor: "ReActExecutor",
        prompts: Mapping[Key, Prompt] | Iterable[Prompt],
        output: "OutputSpec[Output]",
        concurrency: int,
        run_id: str | None,
        shows_progress: bool,
        options: "RunOptions",
    ) -> None:
        if isinstance(prompts, (str, bytes)) or not isinstance(prompts, Iterable):
            raise ConfigurationError("map takes many prompts: a list, a generator or a dict. For one, call run().")
        if isinstance(prompts, Mapping) and {"role", "content"} <= prompts.keys():
            raise ConfigurationError("map takes many prompts, and this dict is one message. For one, call run().")
        if not isinstance(concurrency, int) or concurrency < 1:
            raise ConfigurationError(f"concurrency takes a whole number above 0, not {concurrency!r}.")
        if run_id is not None and executor.store is None:
            raise ConfigurationError(
                "run_id names a batch in a store, and this executor has none, so nothing would be kept. Give it "
                "store=SqliteStore('runs.db'), or leave run_id out."
            )
        self._executor = copy.copy(executor)
        self._executor.model = paced(executor.model, concurrency)
        self._output, self._options, self._concurrency = output, options, concurrency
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
        stream = self._executor.stream(prompt, output=self._output, run_id=run_id, **self._options)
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
