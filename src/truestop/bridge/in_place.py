"""Running async code in the thread that waits for it, with no event loop.

This serves work that waits only in `sleep`, and in blocking calls that ask `time_left`. Its coroutines then never
pause, so one `send` takes them to their end. Ctrl-C is raised inside the work, which unwinds as for any error.
"""

import asyncio
import math
import threading
import time
from collections.abc import Coroutine
from contextlib import AbstractAsyncContextManager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeVar, cast

Result = TypeVar("Result")


class Deadline(Protocol):
    def expired(self) -> bool: ...


@dataclass
class _Run:
    """Work that runs in place. `loop` is the one that it holds up, as in a notebook. Its time is monotonic."""

    loop: asyncio.AbstractEventLoop | None
    ends_at: float = math.inf


class _ThisThread(threading.local):
    run: _Run | None = None


_this_thread = _ThisThread()


def run_in_place(work: Coroutine[Any, Any, Result]) -> Result:
    """Run the work to its end in a copy of the caller's context, and return its result."""
    outer = _this_thread.run
    try:
        _this_thread.run = _Run(asyncio._get_running_loop())
        copy_context().run(work.send, None)
    except StopIteration as end:
        return cast(Result, end.value)
    finally:
        _this_thread.run = outer
    raise RuntimeError("Work that runs with no event loop has waited for one.")


def is_in_place() -> bool:
    """Return True if no event loop runs the calling code."""
    return _current_run() is not None


async def sleep(seconds: float) -> None:
    """Wait as `asyncio.sleep` does, on a loop or in place."""
    if is_in_place():
        time.sleep(seconds)  # noqa: ASYNC251 (this thread is the caller's, and waits anyway)
    else:
        await asyncio.sleep(seconds)


def deadline(seconds: float | None) -> AbstractAsyncContextManager[Deadline]:
    """Return a context that bounds its block as `asyncio.timeout` does, on a loop or in place."""
    run = _current_run()
    if run is None:
        return asyncio.timeout(seconds)
    return _DeadlineInPlace(run, math.inf if seconds is None else seconds)


def time_left(timeout: float | None) -> float | None:
    """Return the timeout, shortened so that it ends by the nearest deadline.

    Raises:
        TimeoutError: That deadline has passed.
    """
    run = _this_thread.run
    if run is None or run.ends_at == math.inf:
        return timeout
    seconds = run.ends_at - time.monotonic()
    if seconds <= 0:
        raise TimeoutError
    return min(seconds, timeout or math.inf)


def _current_run() -> _Run | None:
    run = _this_thread.run
    if run and run.loop is asyncio._get_running_loop():  # A validator or a log handler may start a loop of its own.
        return run
    return None


class _DeadlineInPlace:
    def __init__(self, run: _Run, seconds: float) -> None:
        self._run = run
        self._ends_at = time.monotonic() + seconds
        self._outer_end = run.ends_at

    def expired(self) -> bool:
        return time.monotonic() >= self._ends_at

    async def __aenter__(self) -> Self:
        self._run.ends_at = min(self._ends_at, self._outer_end)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._run.ends_at = self._outer_end
