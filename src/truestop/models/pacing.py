"""Finding the pace that a server takes, from nothing but its refusals. Nothing here reads a clock or waits.

A server limits either the requests that it has at once, or those that start in a span of time, and it does not say
which. So a `Window` of requests at once comes first, and each refusal takes one off it. If that explains the refusals
badly, the limit is on time, and a `Spacing` between starts takes over. Both keep testing the limit, gently after a
refusal and harder the longer none comes, so a limit that rises is found too.

The factors trade refusals against unused room.
They were chosen on simulated servers, like those in tests/test_pace.py.

A model whose requests keep to one pace, and wait out rate limits together.
"""

import asyncio
import copy
import logging
import math
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace

from truestop.core.errors import RateLimitError
from truestop.core.response import ChatResponse
from truestop.models.arrival import Generated
from truestop.models.fallback import FallbackModel
from truestop.models.model import Model, WrapperModel
from truestop.models.retries import MAX_WAIT_SECONDS, with_retries
from truestop.prompts.request import Request

_ANSWERS_PER_TRIAL = 16
_SHORTEST_TRIAL_SECONDS = 0.02
_DOUBTFUL_SHRINKING = 4
_FIRST_GAP_SECONDS = 0.005
_LONGEST_GAP_SECONDS = 20.0

_PATIENCE_SECONDS = 90.0  # A limit for each minute has lifted by then.

_log = logging.getLogger("truestop")


@dataclass(slots=True)
class Window:
    """How many requests may be in flight. A trial is one more than that, and widens it."""

    size: int
    last_trial: float
    trial_gap: float = 0.25
    answers: int = 0
    was_refused: bool = False
    widest_taken: int = 0

    @property
    def next_trial(self) -> float:
        return -math.inf if self.answers >= _ANSWERS_PER_TRIAL else self.last_trial + self.trial_gap

    @property
    def is_disproved(self) -> bool:
        """Whether the server refuses a lone request, or far fewer at once than it has taken before."""
        return self.size <= max(self.widest_taken - _DOUBTFUL_SHRINKING, 0)

    def widen(self, now: float) -> None:
        waited = max(min(self.trial_gap, now - self.last_trial), _SHORTEST_TRIAL_SECONDS)
        self.trial_gap = waited * (1.5 if self.was_refused else 0.6)
        if not self.was_refused:
            self.widest_taken = max(self.widest_taken, self.size)
        self.size += 1
        self.last_trial, self.answers, self.was_refused = now, 0, False

    def refuse(self) -> None:
        self.size -= 1
        self.was_refused = True


@dataclass(slots=True)
class Spacing:
    """The gap between starts. A round lasts from one row of refusals to the next, and shows what the server allows.

    A start counts as taken unless a refusal comes before the next one. Its answer could be minutes away.
    """

    round_began: float
    last_round_seconds: float = 0.0
    recent_seconds: float = 0.0
    recently_taken: float = 0.0
    round_gap: float = _FIRST_GAP_SECONDS
    gap: float = _FIRST_GAP_SECONDS
    taken: int = 0
    last_start: float = -math.inf
    was_refused: bool = False
    refused_since: float | None = None
    refusal_seconds: float = 0.0

    @property
    def next_start(self) -> float:
        if self.refused_since is None:
            return self.last_start + self.gap
        if not self.was_refused:  # The last start may end the row, unless its refusal is still on the way.
            return self.last_start + max(self.gap, min(self.refusal_seconds * 1.5, 1))
        # A limit for each second or minute lifts after about as long as it did the last time.
        due = self.round_began + self.last_round_seconds * 0.95
        if self.last_start < due:
            wait = min(self.last_start - self.refused_since, due - self.last_start)
        else:
            wait = (self.last_start - max(due, self.refused_since)) * 0.15
        return self.last_start + min(max(wait, self.gap / 2, self.last_round_seconds / 100), _LONGEST_GAP_SECONDS)

    def start(self, now: float) -> None:
        if not self.was_refused:
            # Timers are late. Counting from when this start was due keeps that from slowing the pace.
            now = max(min(self.next_start, now), now - self.gap / 2)
            if self.refused_since is not None:
                self._begin_round()
            self.gap = max(self.gap / (1 + max(self.taken, 0) / 3000), self.round_gap / 30)
        self.taken += 1
        self.was_refused, self.last_start = False, now

    def refuse(self, now: float, seconds: float) -> None:
        self.refusal_seconds = seconds
        self.taken -= 1
        self.was_refused = True
        self.refused_since = self.refused_since or now

    def _begin_round(self) -> None:
        self.last_round_seconds = max(self.last_start - self.round_began, 0)
        taken = max(self.taken - 1, 1)
        # A round that held an outage says little, so no round counts as much slower than those before it.
        self.recent_seconds = self.recent_seconds / 2 + min(self.last_round_seconds, taken * self.round_gap * 2.5)
        self.recently_taken = self.recently_taken / 2 + taken
        self.gap = self.round_gap = max(self.recent_seconds / self.recently_taken * 0.95, _FIRST_GAP_SECONDS / 5)
        self.round_began, self.taken, self.refused_since = self.last_start, 1, None


class Pace:
    """When the next request may start. Until the first refusal, that is at once."""

    def __init__(self, most_at_once: int) -> None:
        self.in_flight = 0
        self._most_at_once = most_at_once
        self._window: Window | None = None
        self._spacing: Spacing | None = None

    @property
    def next_start(self) -> float:
        window, spacing = self._window, self._spacing
        for_window = window.next_trial if window and self.in_flight >= window.size else -math.inf
        return max(for_window, spacing.next_start if spacing else -math.inf)

    def start(self, now: float) -> None:
        if self._window and self.in_flight >= self._window.size:
            self._window.widen(now)
        if self._spacing:
            self._spacing.start(now)
        self.in_flight += 1

    def end(self) -> None:
        """A request that was not refused is over."""
        self.in_flight -= 1
        if self._window:
            self._window.answers += 1

    def refuse(self, now: float, seconds: float) -> None:
        """A request was refused, `seconds` after it started."""
        self.in_flight -= 1
        self._window = self._window or Window(self._most_at_once, now)
        self._window.refuse()
        if self._spacing:
            self._spacing.refuse(now, seconds)
        if self._window.is_disproved:
            self._window, self._spacing = None, self._spacing or Spacing(now)


def paced(model: Model, most_at_once: int) -> Model:
    """Each model of a `FallbackModel` gets its own pace, so that a passing rate limit is no reason to fall back."""
    if not isinstance(model, FallbackModel):
        return PacedModel(model, most_at_once)
    fallback = copy.copy(model)
    fallback.models = tuple(paced(each, most_at_once) for each in model.models)
    return fallback


class PacedModel(WrapperModel):
    """It does the wrapped model's retrying, since it must see every refusal. Rate limits do not use up the retries."""

    def __init__(self, model: Model, most_at_once: int) -> None:
        super().__init__(model)
        self._pace = Pace(most_at_once)
        self._first_in_line = asyncio.Lock()
        self._changed = asyncio.Event()
        self._refused_since: float | None = None
        self._hopeless: RateLimitError | None = None

    def generate(self, request: Request) -> Generated:
        max_retries = _max_retries_of(self.wrapped) if request.max_retries is None else request.max_retries
        once, attempts = replace(request, max_retries=0), 0

        async def until_taken(_: int) -> Generated:
            nonlocal attempts
            while True:
                started = await self._wait_for_turn()
                attempts += 1
                was_seen, refusal = False, None
                try:
                    async with aclosing(self.wrapped.generate(once)) as items:
                        async for item in items:
                            was_seen = True
                            if attempts > 1 and isinstance(item, ChatResponse):
                                item = replace(item, attempts=attempts)
                            yield item
                    return
                except RateLimitError as error:
                    if was_seen or not is_passing(error):
                        raise
                    refusal = error
                finally:
                    self._end(started, refusal)
                await asyncio.sleep(refusal.retry_after or 0)

        return with_retries(until_taken, max_retries, self.specs[0])

    async def _wait_for_turn(self) -> float:
        clock = asyncio.get_running_loop().time
        async with self._first_in_line:
            while (start := self._pace.next_start) > clock():
                if self._hopeless:  # Only a request that is due still tries, in case the server has recovered.
                    raise copy.copy(self._hopeless)
                self._changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(start):
                        await self._changed.wait()
            self._pace.start(now := clock())
            return now

    def _end(self, started: float, refusal: RateLimitError | None) -> None:
        self._changed.set()
        if refusal is None:
            self._pace.end()
            self._refused_since = self._hopeless = None
            return
        now = asyncio.get_running_loop().time()
        self._pace.refuse(now, now - started)
        _log.debug("%s refused a request, so the batch slows down", self.specs[0])
        self._refused_since = self._refused_since or now
        if now - self._refused_since > _PATIENCE_SECONDS and not self._pace.in_flight:
            refusal.retryable = False
            refusal.advice = f"It has taken no request for {_PATIENCE_SECONDS:g} seconds. Check the account's limits."
            self._hopeless = copy.copy(refusal)
            raise refusal


def is_passing(error: RateLimitError) -> bool:
    """Whether a short wait will help."""
    return error.retryable and (error.retry_after or 0) <= MAX_WAIT_SECONDS


def _max_retries_of(model: Model) -> int:
    if isinstance(model, FallbackModel):
        return _max_retries_of(model.models[0])
    return _max_retries_of(model.wrapped) if isinstance(model, WrapperModel) else getattr(model, "max_retries", 0)
