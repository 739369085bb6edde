"""Calling users' functions: tools, hooks, predicates and checks. None of them may hold up the event loop."""

import asyncio
import contextvars
import inspect
import logging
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


async def call_to_its_end(
    function: Callable[[], Any], threaded: set[asyncio.Task[Any]], give_up_at: float | None
) -> Any:
    """Call a tool like `call_off_loop`, but wait for its thread through a cancellation, until the time `give_up_at`.

    Args:
        threaded: Holds this task while the thread runs. After a cancellation, it does so until the task is done.
    """
    task = asyncio.current_task()
    if task is None or inspect.iscoroutinefunction(function):
        return await function()
    thread = _in_thread(function)
    threaded.add(task)
    try:
        await asyncio.wait([thread])
    except asyncio.CancelledError:
        task.add_done_callback(threaded.discard)
        if not await _has_done_its_work(thread, give_up_at):
            raise
        while task.uncancel():
            pass
        return thread.result()
    threaded.discard(task)
    value = thread.result()
    return await value if inspect.isawaitable(value) else value


async def _has_done_its_work(thread: "asyncio.Future[Any]", give_up_at: float | None) -> bool:
    """Wait for the thread, whatever is cancelled. Return False if it is too late, or has only made a coroutine."""
    clock = asyncio.get_running_loop().time
    while not thread.done() and (give_up_at is None or clock() < give_up_at):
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
