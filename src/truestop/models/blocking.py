"""The bridge behind every `_sync` method. It holds no logic: the async code runs on a background event loop.

So blocking calls work inside a running loop (a notebook), from any number of threads, and after a fork.
"""

import asyncio
import atexit
import os
import threading
from collections.abc import Awaitable
from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")

_UNWIND_SECONDS = 5.0


class _BackgroundLoop(threading.Thread):
    def __init__(self, depth: int) -> None:
        super().__init__(name="truestop", daemon=True)
        self.depth = depth
        self.loop: Future[asyncio.AbstractEventLoop] = Future()
        self._stopping = asyncio.Event()

    def run(self) -> None:
        asyncio.run(self._serve())

    async def _serve(self) -> None:
        self.loop.set_result(asyncio.get_running_loop())
        await self._stopping.wait()

    def stop(self) -> None:
        if self.is_alive():
            self.loop.result().call_soon_threadsafe(self._stopping.set)
            self.join(_UNWIND_SECONDS)


_loops: dict[tuple[int, int], _BackgroundLoop] = {}


def _background_loop() -> asyncio.AbstractEventLoop:
    # An async tool that makes a blocking call is holding up its own loop, so that call needs the next one.
    caller = threading.current_thread()
    depth = caller.depth + 1 if isinstance(caller, _BackgroundLoop) else 0
    key = os.getpid(), depth
    if key not in _loops and _loops.setdefault(key, thread := _BackgroundLoop(depth)) is thread:
        thread.start()
        atexit.register(thread.stop)
    return _loops[key].loop.result()


def block_on(work: Awaitable[Result]) -> Result:
    """Waits for `work`. Ctrl-C cancels it, and lets it unwind first."""
    outcome: Future[Result] = Future()

    async def report() -> None:
        try:
            outcome.set_result(await work)
        except BaseException as error:
            outcome.set_exception(error)

    task = asyncio.run_coroutine_threadsafe(report(), _background_loop())
    try:
        outcome.exception()
    except BaseException:
        task.cancel()
        wait([outcome], _UNWIND_SECONDS)
        raise
    return outcome.result()
