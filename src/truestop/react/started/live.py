"""A turn that this process is running. It only adds to one list, so no follower can hold it up."""

import asyncio
import logging
import os
import threading
from collections.abc import AsyncGenerator, Hashable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from truestop.bridge.loops import call_soon, settle
from truestop.core.errors import RunConflictError
from truestop.core.events import TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.messages import Message
from truestop.react.admission import log_failure
from truestop.react.events import RunEvent, RunFinished
from truestop.react.journal.entries import Entry, Outcome
from truestop.react.run import Run, RunStream
from truestop.react.started import news
from truestop.react.started.cancelling import cancel_when_asked
from truestop.react.started.news import News, latest_messages
from truestop.react.started.retelling import Retelling
from truestop.react.store import Store, address_of

Value = TypeVar("Value")

DELTAS = (TextDelta, ThinkingDelta, ToolCallDelta)

live_turns: dict[Hashable, "LiveTurn"] = {}
"""By the address of its run. A turn is here from before its claim until it has given that up."""

_log = logging.getLogger("truestop")


class LiveTurn:
    """Any thread may follow it, cancel it or wait for it.

    Attributes:
        opened: It has the id of the turn's message once that is committed, or the reason why it is not.
        has_nothing_to_do: Its message had been answered before.
        ended: It is done once the run is free again.
    """

    def __init__(self, run: Run, spec: str, store: Store) -> None:
        self.run_id = run.run_id
        self.opened: Future[str] = _uncancellable(Future())
        self.ended: Future[None] = _uncancellable(Future())
        self.has_nothing_to_do = False
        self._run = run
        self._spec = spec
        self._store = store
        self._task: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None
        self._earlier_entries: list[Entry] = []
        self._first_step = 0
        self._events: list[RunEvent] = []
        self._messages: list[Message] = []
        self._waiting: set[asyncio.Future[None]] = set()
        self._lock = threading.Lock()

    def begin(self) -> None:
        self._task = asyncio.create_task(self._drive())
        self._task.add_done_callback(self._end)

    def cancel(self) -> None:
        if self._task:
            call_soon(self._task.get_loop(), self._task.cancel)

    async def has_opened(self) -> bool:
        """Wait until its message is committed. If that never is, wait until the turn is gone, and return False."""
        with suppress(Exception):
            await asyncio.wrap_future(self.opened)
            return True
        return False

    async def news(self) -> AsyncGenerator[News, None]:
        """Yield the turn from its start up to `RunFinished`, once it has opened."""
        earlier = Retelling(self._first_step).events_of(self._earlier_entries)
        seen = 0
        is_first = True
        while True:
            more = asyncio.get_running_loop().create_future()
            with self._lock:
                latest = News([*earlier, *self._events[seen:]], self._messages)
                seen = len(self._events)
                self._waiting.add(more)
            try:
                if latest.events or is_first:
                    yield latest
                if latest.events and isinstance(latest.events[-1], RunFinished):
                    return
                done, _ = await asyncio.wait([more], timeout=news.LONGEST_SILENCE_SECONDS)
                if not done:
                    yield News([], latest.messages)
            finally:
                with self._lock:
                    self._waiting.discard(more)
            earlier = []
            is_first = False

    async def _drive(self) -> None:
        run = self._run
        try:
            async with RunStream[object](run, self._spec) as stream:
                self._note_the_opening()
                self._listening = asyncio.create_task(cancel_when_asked(self._store, self.run_id, self.cancel))
                async for event in stream:
                    if isinstance(event, RunFinished):
                        break
                    self._publish(event)
        except Exception as error:
            if not self.opened.done():
                raise
            log_failure("A started turn failed", error)
        finally:
            await run.wound_up()

    def _note_the_opening(self) -> None:
        state = self._run.state
        self.has_nothing_to_do = state.ending is not None
        first_entry, self._first_step = state.turn_start
        self._earlier_entries = state.entries[first_entry:]
        self._messages = latest_messages(state)
        self.opened.set_result(next((message.id for message in state.prompt if message.role == "user"), ""))

    def _publish(self, event: RunEvent) -> None:
        messages = self._messages
        if not isinstance(event, (*DELTAS, RunFinished)):  # At the end, the state may already serve the next turn.
            messages = latest_messages(self._run.state)
        with self._lock:
            self._events.append(event)
            self._messages = messages
            waiting, self._waiting = self._waiting, set()
        for follower in waiting:
            settle(follower)

    def _end(self, task: "asyncio.Task[None]") -> None:
        if self._listening:
            self._listening.cancel()
        live_turns.pop(address_of(self._store, self.run_id), None)
        error = None if task.cancelled() else task.exception()
        if self.opened.done():
            result = self._run.result
            if result.outcome is Outcome.FAILED:  # Nobody may be following.
                _log.warning("A started turn ended failed: %r", result.cause)
            self._publish(RunFinished(result))
        elif error:
            self.opened.set_exception(error)
        else:
            self.opened.set_exception(RunConflictError("The turn was cancelled as it began. Send the message again."))
        self.ended.set_result(None)


def _uncancellable(future: Future[Value]) -> Future[Value]:
    """Return the future in a state where a waiter that gives up cannot cancel it for the others."""
    future.set_running_or_notify_cancel()
    return future


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=live_turns.clear)
