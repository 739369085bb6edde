"""The runs of a batch that are under way, each in a task of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from truestop.core.callers import remembering_caller
from truestop.core.errors import (
    AuthenticationError,
    ModelError,
    ModelTimeoutError,
    NetworkError,
    RateLimitError,
    RunConflictError,
    StoreError,
)
from truestop.core.prompts import Prompt
from truestop.core.response import Output
from truestop.react.batch.paced_model import is_passing
from truestop.react.journal.entries import Ended, Outcome
from truestop.react.result import RunResult

Key = TypeVar("Key")

_TELLING_ROW = 5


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
