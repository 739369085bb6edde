"""Cancelling a turn through its store, as one must if another process has it.

A store carries no messages, so claims on two made-up ids stand for them. The one who cancels holds "asked", which the
worker looks at now and then. The worker then holds "heard" until its turn has ended. Both go if their process dies.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from hashlib import sha256

from truestop.core.errors import RunConflictError, StoreError
from truestop.react.journal.entries import Outcome
from truestop.react.journal.journal import Journal
from truestop.react.reading import Reading
from truestop.react.run import cancellation
from truestop.react.started import polling
from truestop.react.store import Store

SECONDS_TO_BE_HEARD = 5.0


async def cancel_when_asked(store: Store, run_id: str, cancel: Callable[[], None]) -> None:
    """Call `cancel` once another process asks for that. The worker runs this for as long as it has the turn."""
    is_asked = False
    while not is_asked:
        await asyncio.sleep(polling.PROBE_SECONDS)
        with suppress(Exception):  # If the store is failing, the turn's next commit says so.
            is_asked = await _is_held(store, _signal("asked", run_id))
    cancel()
    while True:
        with suppress(StoreError):
            async with store.claim(_signal("heard", run_id)):
                await asyncio.Future()
        await asyncio.sleep(polling.POLL_SECONDS)


async def cancel_through(store: Store, run_id: str) -> bool:
    """Ask the turn's worker to stop, and wait for the ending. Return False if there was no turn, or it ended first."""
    reading = Reading(store, run_id)
    async with store.kept_open(), AsyncExitStack() as signals:
        state = await reading.catch_up()
        if state is None:
            return False
        was_under_way = state.ending is None
        heard_at = time.monotonic()
        while not state.ending:
            if time.monotonic() - heard_at > SECONDS_TO_BE_HEARD:
                await _require_a_listener(store, run_id)
                heard_at = time.monotonic()
            if not await _has_ended_it_for_a_dead_worker(store, run_id):
                with suppress(RunConflictError):  # It is being asked for already, here or by another.
                    await signals.enter_async_context(store.claim(_signal("asked", run_id)))
                await asyncio.sleep(polling.POLL_SECONDS)
            await polling.entries_up_to_an_ending(reading, run_id)
    is_cancelled = was_under_way and state.ending.outcome is Outcome.CANCELLED
    reading.leave(state)
    return is_cancelled


async def _has_ended_it_for_a_dead_worker(store: Store, run_id: str) -> bool:
    """Record the cancellation if no worker has the run, so that nothing takes the turn up."""
    with suppress(RunConflictError):
        async with store.claim(run_id):
            state = await Reading(store, run_id).catch_up()
            if state and not state.ending:
                journal = Journal(state)
                journal.keep_in(store.append, stored=len(state.entries))
                await journal.commit(cancellation())
                return True
    return False


async def _require_a_listener(store: Store, run_id: str) -> None:
    if not await _is_held(store, _signal("heard", run_id)):
        raise RunConflictError(
            f"The turn of {run_id!r} was not cancelled, since its worker did not answer. Only a turn that start() "
            "began listens. Cancel the task that runs it, or wait for it with follow()."
        )


async def _is_held(store: Store, signal: str) -> bool:
    try:
        async with store.claim(signal):
            return False
    except RunConflictError:
        return True


def _signal(word: str, run_id: str) -> str:
    """Return an id that no run has, and that is short however long the run's is."""
    return f"truestop/cancel/{word}/{sha256(run_id.encode(errors='surrogatepass')).hexdigest()}"
