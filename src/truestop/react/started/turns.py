"""Starting, following and cancelling the latest turn of a conversation, whichever process has it."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any, TypeVar

from truestop.core.errors import ConfigurationError, RunConflictError
from truestop.models.model import OutputSpec
from truestop.react.events import RunEvent
from truestop.react.journal.state import RunState
from truestop.react.opening import Say
from truestop.react.reading import Reading
from truestop.react.result import RunResult, result_of
from truestop.react.run import Run
from truestop.react.started import polling
from truestop.react.started.cancelling import cancel_through
from truestop.react.started.live import LiveTurn, live_turns
from truestop.react.started.news import News
from truestop.react.store import Store, address_of

Seen = TypeVar("Seen")

# A worker that has just ended, and a follower that looks for one, hold the claim for a moment.
_PAUSES_AFTER_A_CONFLICT = (0.02, 0.08)


class Turns:
    """The turns of one store's conversations."""

    def __init__(self, store: Store | None) -> None:
        if not isinstance(store, Store):
            raise ConfigurationError("A conversation lives in a Store. Give the executor store=SqliteStore('runs.db').")
        self.store = store

    async def start(self, say: Say, new_run: Callable[[], Run], spec: str) -> str:
        """Begin the turn, and return the id of its message once that is committed."""
        address = address_of(self.store, say.run_id)
        pauses = list(_PAUSES_AFTER_A_CONFLICT)
        while True:
            turn = LiveTurn(new_run(), spec, self.store)
            other = live_turns.setdefault(address, turn)
            if other is turn:
                turn.begin()
                try:
                    turns_id = await asyncio.wrap_future(turn.opened)
                    return say.message_id or turns_id
                except RunConflictError:
                    pass
            elif await other.has_opened() and not other.has_nothing_to_do:
                pauses.clear()
            else:
                await asyncio.wrap_future(other.ended)
                continue
            if await self._is_stored_already(say):
                return say.message_id
            if not pauses:
                raise RunConflictError(
                    f"The conversation {say.run_id!r} has a turn under way, so nothing was added. Send this again "
                    "once that has ended."
                )
            await asyncio.sleep(pauses.pop(0))

    async def events_of(self, run_id: str, output: OutputSpec[Any]) -> AsyncGenerator[RunEvent, None]:
        async with aclosing(self.news_of(run_id, output)) as all_news:
            async for news in all_news:
                for event in news.events:
                    yield event

    async def news_of(self, run_id: str, output: OutputSpec[Any] = None) -> AsyncGenerator[News, None]:
        """Yield the latest turn from its start, up to `RunFinished`."""
        turn = await self.live_turn_of(run_id)
        async with aclosing(turn.news() if turn else polling.news_from(self.store, run_id, output)) as all_news:
            async for news in all_news:
                yield news

    async def result_of(self, run_id: str) -> RunResult | None:
        return await self._look_at(run_id, result_of)

    async def has_had(self, run_id: str, message_id: str) -> bool:
        return bool(await self._look_at(run_id, lambda state: message_id in state.said))

    async def live_turn_of(self, run_id: str) -> LiveTurn | None:
        turn = live_turns.get(address_of(self.store, run_id))
        return turn if turn and await turn.has_opened() else None

    async def cancel(self, run_id: str) -> bool:
        """Stop the turn, and wait until the conversation is free. Return False if none was under way."""
        turn = await self.live_turn_of(run_id)
        if turn and not turn.has_nothing_to_do:
            turn.cancel()
            await asyncio.wrap_future(turn.ended)
            return True
        return await cancel_through(self.store, run_id)

    async def wait_for_all(self) -> None:
        while turns := [turn for address, turn in live_turns.copy().items() if self._has(address, turn)]:
            await asyncio.wrap_future(turns[0].ended)

    def _has(self, address: object, turn: LiveTurn) -> bool:
        return address == address_of(self.store, turn.run_id)

    async def _is_stored_already(self, say: Say) -> bool:
        if not say.message_id:
            return False
        return bool(await self._look_at(say.run_id, say.is_known_to))

    async def _look_at(self, run_id: str, look: Callable[[RunState], Seen]) -> Seen | None:
        """Return what the function finds in the stored run, or None if there is none."""
        reading = Reading(self.store, run_id)
        state = await reading.catch_up()
        if state is None:
            return None
        seen = look(state)
        reading.leave(state)
        return seen
