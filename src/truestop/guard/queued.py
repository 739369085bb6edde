"""The downstream of every async front. The guard writes to it from a task of its own, and the front reads."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any

from truestop.bridge import call_off_loop
from truestop.guard import ends

_BUFFER_BYTES = 64 * 1024


class QueuedDownstream(ends.Downstream):
    """Gathers what is written while the reader is busy, so that events which arrive together leave as one chunk."""

    def __init__(self) -> None:
        super().__init__()
        self._queued = bytearray()
        self._has_news = asyncio.Event()
        self._has_room = asyncio.Event()
        self._is_quiet = False
        self._is_over = False
        self._working: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def write(self, data: bytes) -> bool:
        self._queued += data
        self._is_quiet = False
        self._has_news.set()
        return len(self._queued) > _BUFFER_BYTES

    async def room(self) -> None:
        while len(self._queued) > _BUFFER_BYTES:
            self._has_room.clear()
            await self._has_room.wait()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def call(self, function: Callable[[], Any]) -> Any:
        return await call_off_loop(function)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Begin the work that writes the reply."""
        self._working = asyncio.create_task(work)
        self._working.add_done_callback(self._note_the_end)
        self._look_again_later()

    async def begun(self) -> None:
        """Wait until the head is settled, or the work has ended without one."""
        while not (self.has_begun or self._is_over):
            self._has_news.clear()
            await self._has_news.wait()

    async def chunks(self) -> AsyncGenerator[bytes, None]:
        """Yield the body, until it is whole or nothing more will be written."""
        while True:
            if self._queued:
                chunk = bytes(self._queued)
                self._queued.clear()
                self._has_room.set()
                yield chunk
            elif self.is_whole or self._is_over:
                return
            else:
                self._has_news.clear()
                await self._has_news.wait()

    def cancel(self) -> None:
        """Have the work stop, which closes its upstream request. One that has written all may finish."""
        if self._working and not self.is_whole and not self._working.cancelling():
            self._working.cancel()

    def leave(self) -> None:
        """Cancel the work, since the client reads no more."""
        self.has_left = True
        self.cancel()

    async def stop(self) -> None:
        """Leave, and wait until the work has ended. Raise what it has raised."""
        self.leave()
        if self._working is None:
            return
        if not self._working.done():
            await asyncio.wait([self._working])
        if not self._working.cancelled():
            self._working.result()

    def _note_the_end(self, _: object) -> None:
        self._is_over = True
        self._has_news.set()
        if self._timer:
            self._timer.cancel()

    def _look_again_later(self) -> None:
        self._is_quiet = True
        self._timer = asyncio.get_running_loop().call_later(ends.KEEP_ALIVE_SECONDS / 2, self._look)

    def _look(self) -> None:
        """Keep the client awake if nothing was written since the last look."""
        if self._is_quiet and self.keep_awake and not (self._queued or self.is_whole):
            self.keep_awake()
        self._look_again_later()
