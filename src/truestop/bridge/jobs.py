"""Handing work to a background loop, and waiting for it from a thread or from another loop."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Generic, TypeVar

from truestop.bridge.loops import (
    UNWIND_SECONDS,
    BackgroundLoop,
    blocked_loops,
    call_soon,
    current_background_loop,
    free_loops,
    settle,
)
from truestop.core.callers import remembering_caller

Result = TypeVar("Result")

# A loop that takes no work for this long may be waiting for that very work, through a thread that we know nothing of.
# A loop that is only busy must not count, since what its functions keep does not work on a spare one.
PATIENCE_SECONDS = 5.0


def block_on(work: Awaitable[Result], *, is_private: bool = False) -> Result:
    """Run `work` on the shared or the private loop, and return its result. Ctrl-C cancels it, and lets it unwind."""
    job = Job(work)
    try:
        job.start(is_private=is_private)
        job.outcome.exception()
    except BaseException:
        job.interrupt()
        raise
    return job.outcome.result()


def is_our_own(thing: object) -> bool:
    """Return True if the object's class is truestop's, so that its methods are none of the user's code."""
    return type(thing).__module__.startswith("truestop.")


class Job(Generic[Result]):
    """Work for a background loop, in a copy of its starter's context.

    It is offered to one loop after another, and the first that looks at it takes it.

    Attributes:
        outcome: What the work returned or raised.
        starter: The thread that called `start`, once one has.
    """

    def __init__(self, work: Awaitable[Result]) -> None:
        self.outcome: Future[Result] = Future()
        self.starter: threading.Thread | None = None
        self._work = work
        self._context = copy_context()
        self._claim = threading.Lock()  # Whoever gets it first either runs the work or drops it.
        self._is_claimed = threading.Event()
        self._background: BackgroundLoop | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_cancelled = False
        self._has_met_cancellation = False

    def start(self, *, is_private: bool) -> None:
        """Begin the work for a thread that will block on it. Return once a loop has taken it."""
        self.starter = threading.current_thread()
        with remembering_caller():
            self._context = copy_context()
        if isinstance(self.starter, BackgroundLoop):
            self._context.run(blocked_loops.set, (*blocked_loops.get(), self.starter))
        for background in free_loops("private" if is_private else "shared"):
            self._offer_to(background)
            if self._is_claimed.wait(PATIENCE_SECONDS):
                return
            background.pass_over()

    async def run_on(self, loops: Iterable[BackgroundLoop]) -> Result:
        """Run the work on the first of `loops` that takes it, as if it were awaited here.

        So it gets this task's cancellations and may swallow them, and the context variables that it sets stay set.
        """
        ended = asyncio.get_running_loop().create_future()
        self.outcome.add_done_callback(lambda _: settle(ended))
        try:
            for background in loops:
                self._offer_to(background)
                await asyncio.wait([ended], timeout=PATIENCE_SECONDS)
                if self._is_claimed.is_set():
                    break
                background.pass_over()
            await asyncio.shield(ended)
        except asyncio.CancelledError:
            while not self.outcome.done():
                self.cancel()
                with suppress(asyncio.CancelledError):
                    await asyncio.shield(ended)
            if not self._has_met_cancellation:
                raise
        for variable, value in self._context.items():
            variable.set(value)
        return self.outcome.result()

    def call_soon(self, callback: Callable[[], object]) -> None:
        """Have the loop that took the work, if one has, call `callback` in the work's context."""
        if self._background:
            call_soon(self._background.loop, callback, self._context)

    def cancel(self) -> None:
        """Cancel the work. This does not wait, so a finalizer may call it."""
        self._is_cancelled = True
        if self._claim.acquire(blocking=False):
            self._is_claimed.set()
            self._drop()
        elif self._task and not self.outcome.done():
            call_soon(self._task.get_loop(), self._cancel_task)

    def stop(self, seconds: float | None = None) -> None:
        """Cancel the work, and wait for it to unwind, unless this thread's waiting would keep it from that."""
        self.cancel()
        is_in_this_process = self._background is not None and self._background.is_alive()
        if is_in_this_process and not self.may_need_this_thread():
            wait([self.outcome], seconds)

    def interrupt(self) -> None:
        """Stop the work after Ctrl-C, which leaves it only a few seconds to unwind."""
        self.stop(UNWIND_SECONDS)

    def may_need_this_thread(self) -> bool:
        """Return True on a background loop that the work may use. It keeps off only the one that started it."""
        background = current_background_loop()
        return background is not None and background is not self.starter

    def _offer_to(self, background: BackgroundLoop) -> None:
        call_soon(background.loop, partial(self._take, background))

    def _take(self, background: BackgroundLoop) -> None:
        if not self._claim.acquire(blocking=False):
            return
        self._background = background
        self._task = asyncio.create_task(self._run(), context=self._context)
        background.tasks.add(self._task)
        self._task.add_done_callback(background.tasks.discard)
        self._is_claimed.set()

    async def _run(self) -> None:
        if self._is_cancelled:  # While the loop was taking it.
            self._drop()
            return
        try:
            self.outcome.set_result(await self._work)
        except BaseException as error:
            self.outcome.set_exception(error)

    def _cancel_task(self) -> None:
        if self._task and self._task.cancel():
            self._has_met_cancellation = True

    def _drop(self) -> None:
        if inspect.iscoroutine(self._work):
            self._work.close()
        self.outcome.set_exception(asyncio.CancelledError())
