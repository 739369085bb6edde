"""Streams of events. The work starts when the first event is asked for, and stops when the `with` block is left."""

import asyncio
import threading
import weakref
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, Generic, Self, TypeVar, cast

from truestop.bridge.jobs import Job, block_on
from truestop.bridge.loops import settle
from truestop.core.errors import ConfigurationError
from truestop.core.events import StreamEvent, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.response import ChatResponse, Output
from truestop.models.arrival import Arrival, Generated
from truestop.tools.output import OutputType

Event = TypeVar("Event")

_DELTAS = frozenset({TextDelta, ThinkingDelta, ToolCallDelta})
_MOST_AHEAD = 512
_END = object()


class Stream(Generic[Event]):
    """Use it with `async with` and `async for`. Without `with`, it is closed once nothing refers to it.

    So `events` must not refer to the stream.
    """

    def __init__(self, events: AsyncGenerator[Event, None]) -> None:
        self._events = events
        self._is_entered = False
        self._release: Callable[[], object] | None = None

    def __aiter__(self) -> AsyncIterator[Event]:
        if self._is_entered:
            return self._events  # The `with` block closes it, so no event need pass through `__anext__`.
        return self

    async def __anext__(self) -> Event:
        if not self._is_entered and self._release is None:
            self._release = weakref.finalize(self, _close_later(self._events))
        try:
            return await anext(self._events)
        except BaseException:
            if self._release and not _is_running(self._events):
                self._release()
            raise

    async def __aenter__(self) -> Self:
        self._is_entered = True
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._events.aclose()
        if self._release:
            self._release()

    async def drain(self) -> None:
        """Run to the end without looking at the events."""
        async for _ in self._events:
            pass


class BlockingStream(Generic[Event]):
    """Use it with `with` and `for`. Without `with`, it is closed once nothing refers to it.

    The work runs ahead of the reader only over deltas, and only a few hundred. After any other event it waits until
    the reader asks for the next, so a tool never starts before the reader has seen that it will.
    """

    def __init__(self, stream: Stream[Event], *, is_private: bool = False) -> None:
        self._stream = stream
        self._is_private = is_private  # Whether the work may run on the bridge's private loop.
        self._handed: SimpleQueue[object] = SimpleQueue()  # Events and pauses, and last `_END`.
        self._job: Job[None] | None = None
        self._has_ended = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        if self._has_ended:
            raise StopIteration
        job = self._job or self._new_job(_hand_over(self._stream, self._handed.put))
        is_new_reader = job.starter is not threading.current_thread()
        if is_new_reader and job.starter and job.may_need_this_thread():
            raise ConfigurationError("An async tool cannot read a blocking stream that was begun outside it.")
        try:
            if job.starter is None:
                job.start(is_private=self._is_private)
            item = self._handed.get()
            while isinstance(item, _Pause):
                settle(item.ended)
                item = self._handed.get()
        except BaseException as error:
            self._has_ended = True
            job.interrupt()
            if isinstance(error, KeyboardInterrupt):
                self._after_ctrl_c()
            raise
        if item is _END:
            self._end(job)
            raise StopIteration
        return item  # type: ignore[return-value]  # `cast` would be a call for each event.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        was_open = not self._has_ended
        self.close()
        if kind is KeyboardInterrupt and was_open:
            self._after_ctrl_c()

    def close(self) -> None:
        """Stop the work, and wait until it has let go of its connection."""
        self._has_ended = True
        if self._job is None:
            block_on(self._stream.aclose(), is_private=self._is_private)
        elif not self._job.outcome.done():
            self._job.stop()

    def drain(self) -> None:
        """Run to the end without looking at the events."""
        if self._job is None and not self._has_ended:
            self._new_job(_drain(self._stream))
        for _ in self:
            pass

    def _after_ctrl_c(self) -> None:
        """Wait for any work that must not be cut short. A second Ctrl-C ends the wait."""

    def _new_job(self, work: Awaitable[None]) -> Job[None]:
        hand = self._handed.put  # The job must not refer to this object, or it would never be collected.
        self._job = Job(work)
        self._job.outcome.add_done_callback(lambda _: hand(_END))
        finalizer = weakref.finalize(self, self._job.cancel)
        finalizer.atexit = False  # The loop's own end cancels the work, and a second time would cut its unwinding.
        return self._job

    def _end(self, job: Job[None]) -> None:
        """Raise what the work raised, unless the stream was closed before that."""
        self._handed.put(_END)  # Another thread may be reading too.
        if not self._has_ended:
            self._has_ended = True
            job.outcome.result()


class ResponseStream(Stream[StreamEvent], Generic[Output]):
    """The deltas of one reply."""

    def __init__(self, generated: Generated, spec: str, output: OutputType | None) -> None:
        self._arrival = Arrival(spec, output)
        super().__init__(self._arrival.events(generated))

    @property
    def response(self) -> ChatResponse[Output]:
        """What `chat()` would give. Before the end, it is what has arrived, as `INTERRUPTED`."""
        return cast(ChatResponse[Output], self._arrival.response)

    @property
    def partial_output(self) -> Any:
        """With `output=`, the answer so far as plain data, or None. It is unvalidated, so it is for display only."""
        return self._arrival.partial_output


class BlockingResponseStream(BlockingStream[StreamEvent], Generic[Output]):
    """The blocking twin of `ResponseStream`."""

    _stream: ResponseStream[Output]

    @property
    def response(self) -> ChatResponse[Output]:
        return self._stream.response

    @property
    def partial_output(self) -> Any:
        return self._stream.partial_output


class _Pause:
    """Handed to a blocking reader in an event's place. The work waits until the reader has come this far."""

    def __init__(self) -> None:
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()


async def _drain(stream: Stream[Event]) -> None:
    async with stream:
        await stream.drain()


async def _hand_over(stream: Stream[Event], hand: Callable[[object], None]) -> None:
    ahead = 0
    async with stream:
        async for event in stream:
            hand(event)
            ahead += 1
            if type(event) not in _DELTAS or ahead == _MOST_AHEAD:
                pause = _Pause()
                hand(pause)
                await pause.ended
                ahead = 0


def _close_later(events: AsyncGenerator[Event, None]) -> Callable[[], None]:
    """Return a function that closes `events`. If nobody calls it, they are closed when the event loop shuts down.

    Left to itself, asyncio would close the generators inside `events` all at once, and print their quarrels.
    """
    released = asyncio.get_running_loop().create_future()

    async def close() -> None:
        try:
            await released
        finally:
            if not _is_running(events):
                await events.aclose()

    asyncio.create_task(close())  # noqa: RUF006 (the future holds it)
    return partial(settle, released)


def _is_running(events: object) -> bool:
    """Return True if another task is waiting for an event."""
    return bool(getattr(events, "ag_running", False))
