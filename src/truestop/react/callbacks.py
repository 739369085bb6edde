"""Calling users' functions: tools, hooks, predicates and checks. None of them may hold up the event loop."""

import asyncio
import contextvars
import inspect
import logging
import math
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from truestop.core.secrets import redacted

_log = logging.getLogger("truestop")


async def call_off_loop(function: Callable[[], Any]) -> Any:
    """Awaits an async function, and gives a sync one a thread."""
    value = function() if inspect.iscoroutinefunction(function) else await _in_thread(function)
    return await value if inspect.isawaitable(value) else value


class ThreadedCalls:
    """Calls a run's tools. A thread cannot be cancelled, so a call that is in one outlasts a cancellation.

    Attributes:
        tasks: Those whose tool is in a thread. One that has been cancelled stays until it is done.
    """

    def __init__(self) -> None:
        self.tasks: set[asyncio.Task[Any]] = set()
        self._has_given_up = False

    async def call(self, function: Callable[[], Any], give_up_at: float | None) -> Any:
        """Return the tool's value. A cancellation waits for its thread, until the loop's time `give_up_at`."""
        task = asyncio.current_task()
        if task is None or inspect.iscoroutinefunction(function):
            return await function()
        thread = _in_thread(function)
        self.tasks.add(task)
        try:
            await asyncio.wait([thread])
        except asyncio.CancelledError:
            task.add_done_callback(self.tasks.discard)
            if not await self._has_done_its_work(thread, give_up_at):
                raise
            while task.uncancel():
                pass
            return thread.result()
        self.tasks.discard(task)
        value = thread.result()
        return await value if inspect.isawaitable(value) else value

    def give_up(self) -> None:
        """Stop waiting for the threads, which leaves their calls in doubt. Any thread may call this."""
        self._has_given_up = True
        for task in self.tasks.copy():
            task.get_loop().call_soon_threadsafe(task.cancel)

    async def _has_done_its_work(self, thread: "asyncio.Future[Any]", give_up_at: float | None) -> bool:
        """Wait for the thread, whatever is cancelled. Return False if it is too late, or has only made a coroutine."""
        clock = asyncio.get_running_loop().time
        while not (thread.done() or self._has_given_up) and clock() < (give_up_at or math.inf):
            with suppress(asyncio.CancelledError):
                await asyncio.wait([thread], timeout=give_up_at and give_up_at - clock())
        if thread.cancel():
            return False
        value = thread.exception() or thread.result()
        if inspect.iscoroutine(value):
            value.close()
        return not inspect.isawaitable(value)


def log_failure(what: str, error: BaseException) -> None:
    """Logs a warning. The traceback goes in as text, since a handler would show `exc_info` with its secrets."""
    _log.warning("%s\n%s", what, redacted("".join(traceback.format_exception(error))).rstrip())


def _in_thread(function: Callable[[], Any]) -> "asyncio.Future[Any]":
    """Its own daemon thread, and not a pool's: a tool that hangs must hold up neither other runs nor the exit."""
    outcome: Future[Any] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(function())
        except StopIteration:  # A future cannot carry this one.
            outcome.set_exception(RuntimeError("the function raised StopIteration"))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=[run], name="truestop tool", daemon=True).start()
    return asyncio.wrap_future(outcome)
