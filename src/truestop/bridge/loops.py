"""The background event loops, and the two ways for a thread to reach into a loop."""

import asyncio
import atexit
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context, ContextVar
from itertools import count
from typing import Any, Literal, TypeAlias

Purpose: TypeAlias = Literal["private", "shared"]

UNWIND_SECONDS = 5.0

blocked_loops: ContextVar[tuple["BackgroundLoop", ...]] = ContextVar("truestop_blocked_loops", default=())
"""The loops that made the blocking calls which led to the current work. They stand still until it ends."""

# By process, purpose and rank. A child keeps its parent's loops: closing them would disturb the parent's sockets.
_loops: dict[tuple[int, Purpose, int], "BackgroundLoop"] = {}


def call_soon(loop: asyncio.AbstractEventLoop, callback: Callable[[], object], context: Context | None = None) -> None:
    """Have the loop call `callback`, unless it has closed. Any thread may call this, and it does not wait."""
    with suppress(RuntimeError):
        loop.call_soon_threadsafe(callback, context=context)


def settle(future: "asyncio.Future[Any]", value: object = None, error: BaseException | None = None) -> None:
    """Give the future its value or its error, unless it is done or its loop has closed. Any thread may call this."""

    def settle_on_its_loop() -> None:
        if future.done():
            return
        if error is None:
            future.set_result(value)
        else:
            future.set_exception(error)

    call_soon(future.get_loop(), settle_on_its_loop)


class BackgroundLoop(threading.Thread):
    """An event loop in a daemon thread. It runs until the program ends.

    Attributes:
        has_users_connections: It is the usual shared loop, and not a spare one.
    """

    def __init__(self, purpose: Purpose, rank: int) -> None:
        super().__init__(name=f"truestop {purpose}", daemon=True)
        self.purpose = purpose
        self.has_users_connections = purpose == "shared" and rank == 0
        self.tasks: set[asyncio.Task[None]] = set()  # A loop itself holds its tasks only weakly.
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._stopping = asyncio.Event()
        self._is_held_up = False

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        return self._loop.result()

    @property
    def is_free(self) -> bool:
        """Whether it can be expected to take work from the current context."""
        would_wait_for_itself = self is threading.current_thread() or self in blocked_loops.get()
        return not (would_wait_for_itself or self._is_held_up or self.loop.is_closed())

    def pass_over(self) -> None:
        """Count the loop as held up until it moves again."""
        self._is_held_up = True
        call_soon(self.loop, self._note_movement)

    def run(self) -> None:
        asyncio.run(self._serve())

    def stop(self) -> None:
        """Cancel the loop's tasks, and give them a few seconds to unwind."""
        if self.is_alive():
            call_soon(self.loop, self._stopping.set)
            self.join(UNWIND_SECONDS)

    async def _serve(self) -> None:
        self._loop.set_result(asyncio.get_running_loop())
        await self._stopping.wait()

    def _note_movement(self) -> None:
        self._is_held_up = False


def current_background_loop() -> BackgroundLoop | None:
    thread = threading.current_thread()
    return thread if isinstance(thread, BackgroundLoop) else None


def free_loops(purpose: Purpose) -> Iterator[BackgroundLoop]:
    """Yield the usual loop and then spare ones without end, but only those that are free. Each starts when needed."""
    for rank in count():
        key = (os.getpid(), purpose, rank)
        if key not in _loops:
            new = BackgroundLoop(purpose, rank)
            if _loops.setdefault(key, new) is new:  # Another thread may have been quicker.
                new.start()
                atexit.register(_stop_loops)  # Only now, so that it comes before the clean-up of what runs use.
        if _loops[key].is_free:
            yield _loops[key]


def _stop_loops() -> None:
    """Stop the private loops first. A run would take the cancellation of its tool alone for a failure, and go on."""
    for purpose in ("private", "shared"):
        for background in list(_loops.values()):
            if background.purpose == purpose:
                background.stop()
