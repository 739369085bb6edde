"""Following a turn through its store, as one must if it has ended or another process has it."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator
from typing import Any

from truestop.core.errors import ConfigurationError, RunConflictError
from truestop.models.model import OutputSpec
from truestop.react.events import RunFinished
from truestop.react.journal.entries import Ended, Entry, Outcome
from truestop.react.reading import Reading
from truestop.react.result import result_of, typed_result
from truestop.react.started import news
from truestop.react.started.news import News, latest_messages
from truestop.react.started.retelling import Retelling
from truestop.react.store import Store

POLL_SECONDS = 0.1
PROBE_SECONDS = 1.0

_chance = random.SystemRandom()  # Followers in step would each take another's probe for the worker.
_WORKER_LOST = Ended(Outcome.CANCELLED, "its worker stopped before the turn had ended. Go on with start(run_id)")


async def news_from(store: Store, run_id: str, output: OutputSpec[Any]) -> AsyncGenerator[News, None]:
    """Yield each reply as it is committed. While nothing is, look now and then whether the worker lives."""
    reading = Reading(store, run_id)
    async with store.kept_open():
        state = await reading.catch_up()
        if state is None:
            raise ConfigurationError(f"{store!r} has no run {run_id!r}. Begin it with start().")
        first_entry, first_step = state.turn_start
        retelling = Retelling(first_step)
        events = retelling.events_of(state.entries[first_entry:])
        is_abandoned = False
        told_at = probed_at = float("-inf")
        while not (state.ending or is_abandoned):
            if events or time.monotonic() - told_at >= news.LONGEST_SILENCE_SECONDS:
                yield News(events, latest_messages(state))
                told_at = time.monotonic()
            await asyncio.sleep(POLL_SECONDS * _chance.uniform(0.5, 1))
            if time.monotonic() - max(told_at, probed_at) >= PROBE_SECONDS:
                is_abandoned = await _is_abandoned(store, reading, run_id)
                probed_at = time.monotonic()
            events = retelling.events_of(await entries_up_to_an_ending(reading, run_id))
    result = typed_result(state, output) if state.ending else result_of(state, _WORKER_LOST)
    last = News([*events, RunFinished(result)], latest_messages(state))
    reading.leave(state)
    yield last


async def entries_up_to_an_ending(reading: Reading, run_id: str) -> list[Entry]:
    """Return the new entries, but none of a later turn."""
    texts = await reading.new_texts()
    if texts is None:
        raise ConfigurationError(f"The run {run_id!r} was deleted while it was being followed.")
    new_entries = []
    for entry in reading.applying(texts):
        new_entries.append(entry)
        if isinstance(entry, Ended):
            break
    return new_entries


async def _is_abandoned(store: Store, reading: Reading, run_id: str) -> bool:
    """Return True if no worker has the run, and none has added to it since it was read."""
    try:
        async with store.claim(run_id):
            return await reading.new_texts() == []
    except RunConflictError:
        return False
