"""Calling users' functions: tools, hooks, predicates and checks.

A sync function gets a thread. An async one is awaited where its run is.
"""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Any

from truestop.bridge.jobs import Job
from truestop.bridge.loops import call_soon, current_background_loop, free_loops, settle


async def call_off_loop(function: Callable[[], Any]) -> Any:
    """Call a sync or async function, and return its value."""
    if inspect.iscoroutinefunction(function):
        return await function()
    value = await _in_thread(function)
    if inspect.isawaitable(value):
        return await _awaited(value)
    return value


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
            await self._outwait(thread, give_up_at)
            if not _has_done_its_work(thread):
                raise
            while task.cancelling():
                task.uncancel()
            return thread.result()
        self.tasks.discard(task)
        value = thread.result()
        if inspect.isawaitable(value):
            return await _awaited(value)
        return value

    def give_up(self) -> None:
        """Stop waiting for the threads, which leaves their calls in doubt. Any thread may call this."""
        self._has_given_up = True
        for task in self.tasks.copy():
            call_soon(task.get_loop(), task.cancel)

    async def _outwait(self, thread: "asyncio.Future[Any]", give_up_at: float | None) -> None:
        """Wait for the thread, whatever is cancelled. If it takes too long, cancel its future."""
        clock = asyncio.get_running_loop().time
        while not thread.done() and not self._has_given_up:
            seconds_left = None if give_up_at is None else give_up_at - clock()
            if seconds_left is not None and seconds_left <= 0:
                break
            with suppress(asyncio.CancelledError):
                await asyncio.wait([thread], timeout=seconds_left)
        thread.cancel()


async def _awaited(work: Awaitable[Any]) -> Any:
    """Await what a sync function returned. Nothing showed that it was async, so its run may be on the private loop."""
    background = current_background_loop()
    if background and background.purpose == "private":
        return await Job(work).run_on(free_loops("shared"))
    return await work


def _has_done_its_work(thread: "asyncio.Future[Any]") -> bool:
    """Return False if the thread was too late, or has only made an awaitable. A coroutine is then closed."""
    if thread.cancelled():
        return False
    if thread.exception() is not None:
        return True
    value = thread.result()
    if inspect.iscoroutine(value):
        value.close()
    return not inspect.isawaitable(value)


def _in_thread(function: Callable[[], Any]) -> "asyncio.Future[Any]":
    """Start the function in a daemon thread of its own, and return the future of its value.

    A pool would not do: a tool that hangs must hold up neither other runs nor the exit.
    """
    outcome = asyncio.get_running_loop().create_future()

    def run() -> None:
        try:
            settle(outcome, function())
        except StopIteration:  # A future cannot carry this one.
            settle(outcome, error=RuntimeError("the function raised StopIteration"))
        except BaseException as error:
            settle(outcome, error=error)

    threading.Thread(target=copy_context().run, args=[run], name="truestop tool", daemon=True).start()
    return outcome
