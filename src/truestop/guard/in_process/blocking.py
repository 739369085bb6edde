"""Running the guard for a blocking client, in the client's own thread and with no event loop.

Nothing that the guard awaits here ever waits for a loop: reading blocks, and so does sleeping. So its coroutine runs
straight on until it has written something, and pauses there until the client reads again.
"""

import asyncio
import inspect
import threading
import time
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from types import coroutine
from typing import Any

from truestop.bridge import block_on
from truestop.guard import ends


class BlockingDownstream(ends.Downstream):
    """Runs the guard's work only while the client waits for its reply."""

    def __init__(self) -> None:
        super().__init__()
        self._work: Coroutine[Any, Any, None] | None = None
        self._queued: list[bytes] = []
        self._last_write = time.monotonic()
        self._running = threading.Lock()

    def write(self, data: bytes) -> bool:
        self._queued.append(data)
        self._last_write = time.monotonic()
        return True

    async def room(self) -> None:
        if self._queued:
            await _pause()
        if self.has_left:
            raise asyncio.CancelledError

    async def sleep(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            nap = min(end - time.monotonic(), ends.KEEP_ALIVE_SECONDS / 4)
            time.sleep(max(nap, 0))  # noqa: ASYNC251 (this thread is the client's, and waits anyway)
            await self.stay_awake()

    async def call(self, function: Callable[[], Any]) -> Any:
        value = function()
        if inspect.isawaitable(value):
            return block_on(value)
        return value

    async def stay_awake(self) -> None:
        """Keep the client awake if it has had nothing for a while. There is no timer, so whoever waits calls this."""
        if self.keep_awake and time.monotonic() - self._last_write > ends.KEEP_ALIVE_SECONDS / 2:
            self.keep_awake()
        await self.room()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run the work until the head is settled, or it has ended without one."""
        self._work = work
        while self._work and not self.has_begun:
            self._go_on()

    def read(self) -> bytes:
        """Return the body's next bytes, or none at its end."""
        while True:
            data = b"".join(self._queued)
            self._queued.clear()
            if data or self._work is None:
                return data
            self._go_on()

    def stop(self) -> None:
        """Cancel the work. If another thread is running it, that stops at its next read."""
        self.has_left = True
        if self._work and not self._running.locked():
            self._go_on()

    def _go_on(self) -> None:
        with self._running, suppress(StopIteration, asyncio.CancelledError):
            work = self._work
            self._work = None
            if work:
                work.send(None)
                self._work = work


@coroutine
def _pause() -> Generator[None, None, None]:
    yield
