"""The bridge behind every `_sync` method. The async code runs on a background event loop, and the caller waits.

So blocking calls work inside a running loop (a notebook), from any number of threads, and after a fork. All threads
share the first loop, because clients and async tools keep connections that work on one loop only. A call goes to a
spare loop only if an async tool is holding up the ones before it, since that tool may be waiting for this very call.
A call that has begun cannot move, so an async tool must not block on one that began before the tool's last `await`.

Calling users' functions: tools, hooks, predicates and checks. None of them may hold up the event loop.
"""

import asyncio
import atexit
import contextvars
import inspect
import math
import os
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import ContextVar
from itertools import count
from types import FrameType
from typing import Any, Generic, TypeVar

from truestop.core.callers import remembering_caller

Result = TypeVar("Result")

UNWIND_SECONDS = 5.0
# A loop counts as held up once it has stood still this long: waiting for another thread, or doing anything else.
_WAITING_SECONDS = 0.25
_BUSY_SECONDS = 5.0
_POLL_SECONDS = 0.05

_depth: ContextVar[int] = ContextVar("truestop_loop_depth", default=0)


needs_own_connections: ContextVar[bool] = ContextVar("truestop_needs_own_connections", default=False)
"""Set on a spare event loop. A client's connections belong to the usual loop, and would never answer on this one."""


class _BackgroundLoop(threading.Thread):
    def __init__(self, depth: int) -> None:
        super().__init__(name="truestop", daemon=True)
        self.depth = depth
        self.loop: Future[asyncio.AbstractEventLoop] = Future()
        self.tasks: set[asyncio.Task[None]] = set()  # A loop itself holds its tasks only weakly.
        self.offers: dict[Future[None], float] = {}
        """The work that it has not yet looked at, with the time of each offer."""
        self._last_seen: tuple[FrameType | None, float] = None, 0.0
        self._stopping = asyncio.Event()

    def run(self) -> None:
        asyncio.run(self._serve())

    async def _serve(self) -> None:
        self.loop.set_result(asyncio.get_running_loop())
        await self._stopping.wait()

    def stop(self) -> None:
        if self.is_alive():
            self.loop.result().call_soon_threadsafe(self._stopping.set)
            self.join(UNWIND_SECONDS)

    def is_held_up(self) -> bool:
        """A loop that is only overloaded must not count, so a wait does only if it is the same one all along."""
        now = time.monotonic()
        first_offer = min(self.offers.copy().values(), default=None)
        if first_offer is None:
            return False
        frame, (seen, since) = sys._current_frames().get(self.ident or 0), self._last_seen
        if frame is not seen:
            since = now
            self._last_seen = frame, since
        return now - first_offer > _BUSY_SECONDS or (now - since > _WAITING_SECONDS and _waits_for_a_thread(frame))


def _waits_for_a_thread(frame: FrameType | None) -> bool:
    """Joins, queues, futures and events all wait inside `threading`. So does starting a thread, which always ends."""
    functions = []
    while frame and frame.f_globals is vars(threading):
        functions.append(frame.f_code.co_name)
        frame = frame.f_back
    return bool(functions) and "start" not in functions


_loops: dict[tuple[int, int], _BackgroundLoop] = {}


def _loop_at(depth: int) -> _BackgroundLoop:
    key = os.getpid(), depth
    if key not in _loops and _loops.setdefault(key, thread := _BackgroundLoop(depth)) is thread:
        thread.start()
        atexit.register(thread.stop)
    return _loops[key]


class Job(Generic[Result]):
    """Work on a background loop, in a copy of the context of the thread that starts it."""

    def __init__(self, work: Awaitable[Result]) -> None:
        self.outcome: Future[Result] = Future()
        self.thread: threading.Thread | None = None
        """The thread that runs the work, once it has started."""
        self._work = work
        self._task: asyncio.Task[None] | None = None
        self._is_cancelled = False

    def start(self) -> None:
        """Returns when a loop has taken the work."""
        caller = threading.current_thread()
        for depth in count(caller.depth + 1 if isinstance(caller, _BackgroundLoop) else _depth.get()):
            if self._is_taken_by(_loop_at(depth)):
                return

    def cancel(self) -> None:
        """Does not wait, so a finalizer may call it."""
        self._is_cancelled = True
        if self._task and not self.outcome.done():
            with suppress(RuntimeError):  # The loop has closed.
                self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    def stop(self, seconds: float | None = None) -> None:
        """Cancels the work, and waits for it to unwind."""
        self.cancel()
        if self.thread and self.thread.is_alive() and self.thread is not threading.current_thread():
            wait([self.outcome], seconds)

    def interrupt(self) -> None:
        """After Ctrl-C, the work gets only a few seconds to unwind."""
        self.stop(UNWIND_SECONDS)

    def _is_taken_by(self, thread: _BackgroundLoop) -> bool:
        if thread.is_held_up():
            return False
        offer: Future[None] = Future()  # The loop's taking it and our withdrawing it exclude each other.
        thread.offers[offer] = time.monotonic()
        with remembering_caller():
            thread.loop.result().call_soon_threadsafe(self._take, offer, thread)
        while not wait([offer], _POLL_SECONDS).done:
            if thread.is_held_up() and offer.cancel():
                return False
        return True

    def _take(self, offer: Future[None], thread: _BackgroundLoop) -> None:
        del thread.offers[offer]
        if offer.set_running_or_notify_cancel():
            _depth.set(thread.depth)  # Sync tools inherit it, and so pass over the held loops without a wait.
            needs_own_connections.set(thread.depth > 0)
            self.thread, self._task = thread, asyncio.create_task(self._run())
            thread.tasks.add(self._task)
            self._task.add_done_callback(thread.tasks.discard)
            offer.set_result(None)

    async def _run(self) -> None:
        try:
            if self._is_cancelled:  # While it waited for the loop.
                asyncio.ensure_future(self._work).cancel()
                raise asyncio.CancelledError
            self.outcome.set_result(await self._work)
        except BaseException as error:
            self.outcome.set_exception(error)


def block_on(work: Awaitable[Result]) -> Result:
    """Waits for `work`. Ctrl-C cancels it, and lets it unwind first."""
    job = Job(work)
    try:
        job.start()
        job.outcome.exception()
    except BaseException:
        job.interrupt()
        raise
    return job.outcome.result()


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
