"""A model whose requests keep to the pace that its server takes, found from nothing but the server's rate limits.

A server limits either the requests that it has at once, or those that start in a span of time, and it does not say
which. So a `_Window` of requests at once comes first, and each rejected request takes one off it. If that explains
the rejections badly, the limit is on time, and a `_Spacing` between starts takes over. Both keep testing the limit,
gently after a rejection and harder the longer none comes, so a limit that rises is found too.

Only `PacedModel` reads a clock or waits. The factors trade rejections against unused room. They were chosen on
simulated servers, like those in tests/models/test_pacing.py.
"""

import asyncio
import copy
import logging
import math
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from functools import partial

from truestop.core.errors import RateLimitError
from truestop.core.response import ChatResponse
from truestop.models.arrival import Generated
from truestop.models.fallback import FallbackModel
from truestop.models.model import Model, WrapperModel
from truestop.models.retries import allowed_retries, is_passing, with_retries
from truestop.prompts.request import Request

_PATIENCE_SECONDS = 90.0  # A limit for each minute has lifted by then.

_ANSWERS_PER_TRIAL = 16
_SHORTEST_TRIAL_SECONDS = 0.02
_DOUBTFUL_SHRINKING = 4
_FIRST_GAP_SECONDS = 0.005
_SHORTEST_GAP_SECONDS = 0.001
_LONGEST_GAP_SECONDS = 20.0

_AT_ONCE = -math.inf

_log = logging.getLogger("truestop")


def paced(model: Model, most_at_once: int) -> Model:
    """Return the model with its requests paced.

    Each model of a `FallbackModel` gets its own pace, so that a passing rate limit is no reason to fall back.
    """
    if not isinstance(model, FallbackModel):
        return PacedModel(model, most_at_once)
    fallback = copy.copy(model)
    fallback.models = tuple(paced(each, most_at_once) for each in model.models)
    return fallback


class PacedModel(WrapperModel):
    """Starts each request in its turn. It takes over the wrapped model's retries, since it must see each rejection."""

    def __init__(self, model: Model, most_at_once: int) -> None:
        super().__init__(model)
        self._pace = _Pace(most_at_once)
        self._first_in_line = asyncio.Lock()
        self._changed = asyncio.Event()
        self._rejected_since: float | None = None
        self._hopeless: RateLimitError | None = None

    def generate(self, request: Request) -> Generated:
        attempt = partial(self._attempt, replace(request, max_retries=0))
        return with_retries(attempt, allowed_retries(self, request), self.specs[0], is_paced=True)

    async def _attempt(self, request: Request, number: int) -> Generated:
        """Send the request once, in its turn, and yield its reply."""
        started = await self._wait_for_turn()
        was_seen = False
        rejection = None
        try:
            async with aclosing(self.wrapped.generate(request)) as items:
                async for item in items:
                    was_seen = True
                    if number > 1 and isinstance(item, ChatResponse):
                        item = replace(item, attempts=number)
                    yield item
        except RateLimitError as error:
            if not was_seen and is_passing(error):
                rejection = error
            raise
        finally:
            self._changed.set()
            if rejection is None:
                self._note_end()
            else:
                self._note_rejection(rejection, started)

    async def _wait_for_turn(self) -> float:
        """Wait until the request may start, and return the loop's time then."""
        clock = asyncio.get_running_loop().time
        async with self._first_in_line:
            while self._pace.next_start > clock():
                if self._hopeless:  # Only a request that is due still tries, in case the server has recovered.
                    raise copy.copy(self._hopeless)
                self._changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(self._pace.next_start):
                        await self._changed.wait()
            now = clock()
            self._pace.start(now)
            return now

    def _note_end(self) -> None:
        self._pace.end()
        self._rejected_since = None
        self._hopeless = None

    def _note_rejection(self, error: RateLimitError, started: float) -> None:
        """Slow down. If the server has taken nothing for too long, make the error one that is not retried."""
        now = asyncio.get_running_loop().time()
        self._pace.reject(now, now - started)
        _log.debug("%s refused a request, so the batch slows down", self.specs[0])
        if self._rejected_since is None:
            self._rejected_since = now
        if now - self._rejected_since > _PATIENCE_SECONDS and not self._pace.in_flight:
            error.retryable = False
            error.advice = f"It has taken no request for {_PATIENCE_SECONDS:g} seconds. Check the account's limits."
            self._hopeless = copy.copy(error)


class _Pace:
    """When the next request may start. Until the first rejection, that is at once."""

    def __init__(self, most_at_once: int) -> None:
        self.in_flight = 0
        self._most_at_once = most_at_once
        self._window: _Window | None = None
        self._spacing: _Spacing | None = None

    @property
    def next_start(self) -> float:
        start = _AT_ONCE
        if self._window and self.in_flight >= self._window.size:
            start = self._window.next_trial
        if self._spacing:
            start = max(start, self._spacing.next_start)
        return start

    def start(self, now: float) -> None:
        if self._window and self.in_flight >= self._window.size:
            self._window.widen(now)
        if self._spacing:
            self._spacing.start(now)
        self.in_flight += 1

    def end(self) -> None:
        """Note that a request which was not rejected is over."""
        self.in_flight -= 1
        if self._window:
            self._window.answers += 1

    def reject(self, now: float, seconds: float) -> None:
        """Note that a request was rejected, `seconds` after it started."""
        self.in_flight -= 1
        if self._window is None:
            self._window = _Window(self._most_at_once, now)
        self._window.reject()
        if self._spacing:
            self._spacing.reject(now, seconds)
        if self._window.is_disproved:
            self._window = None
            if self._spacing is None:
                self._spacing = _Spacing(now)


@dataclass(slots=True)
class _Window:
    """How many requests may be in flight. A trial is one more than that, and widens it."""

    size: int
    last_trial: float
    trial_gap: float = 0.25
    answers: int = 0
    was_rejected: bool = False
    widest_taken: int = 0

    @property
    def next_trial(self) -> float:
        if self.answers >= _ANSWERS_PER_TRIAL:
            return _AT_ONCE
        return self.last_trial + self.trial_gap

    @property
    def is_disproved(self) -> bool:
        """Whether the server rejects a lone request, or far fewer at once than it has taken before."""
        return self.size <= max(self.widest_taken - _DOUBTFUL_SHRINKING, 0)

    def widen(self, now: float) -> None:
        """Begin a trial. The next comes later if the last one failed, and otherwise sooner."""
        waited = max(min(self.trial_gap, now - self.last_trial), _SHORTEST_TRIAL_SECONDS)
        if self.was_rejected:
            self.trial_gap = waited * 1.5
        else:
            self.trial_gap = waited * 0.6
            self.widest_taken = max(self.widest_taken, self.size)
        self.size += 1
        self.last_trial = now
        self.answers = 0
        self.was_rejected = False

    def reject(self) -> None:
        self.size -= 1
        self.was_rejected = True


@dataclass(slots=True)
class _Spacing:
    """The gap between starts. A round lasts from one row of rejections to the next, and shows what the server allows.

    A start counts as taken unless a rejection comes before the next one. Its answer could be minutes away.

    Attributes:
        recent_seconds: The rounds' lengths, in a sum where each counts twice as much as the one before it.
        recently_taken: The starts that they took, summed in the same way.
        round_gap: The gap with which this round began.
        taken: The starts that this round has taken.
        rejected_since: When the current row of rejections began, or None outside one.
        rejection_seconds: How long the latest rejection took to come.
    """

    round_began: float
    last_round_seconds: float = 0.0
    recent_seconds: float = 0.0
    recently_taken: float = 0.0
    round_gap: float = _FIRST_GAP_SECONDS
    gap: float = _FIRST_GAP_SECONDS
    taken: int = 0
    last_start: float = -math.inf
    was_rejected: bool = False
    rejected_since: float | None = None
    rejection_seconds: float = 0.0

    @property
    def next_start(self) -> float:
        if self.rejected_since is None:
            return self.last_start + self.gap
        if not self.was_rejected:  # The last start may end the row, unless its rejection is still on the way.
            time_to_hear = min(self.rejection_seconds * 1.5, 1)
            return self.last_start + max(self.gap, time_to_hear)
        # A limit for each second or minute lifts after about as long as it did the last time.
        lifts_at = self.round_began + self.last_round_seconds * 0.95
        if self.last_start < lifts_at:
            wait = min(self.last_start - self.rejected_since, lifts_at - self.last_start)
        else:
            overdue = self.last_start - max(lifts_at, self.rejected_since)
            wait = overdue * 0.15
        wait = max(wait, self.gap / 2, self.last_round_seconds / 100)
        return self.last_start + min(wait, _LONGEST_GAP_SECONDS)

    def start(self, now: float) -> None:
        if not self.was_rejected:
            # Timers are late. Counting from when this start was due keeps that from slowing the pace.
            due = min(self.next_start, now)
            now = max(due, now - self.gap / 2)
            if self.rejected_since is not None:
                self._begin_round()
            quickening = 1 + max(self.taken, 0) / 3000
            self.gap = max(self.gap / quickening, self.round_gap / 30)
        self.taken += 1
        self.was_rejected = False
        self.last_start = now

    def reject(self, now: float, seconds: float) -> None:
        self.rejection_seconds = seconds
        self.taken -= 1
        self.was_rejected = True
        if self.rejected_since is None:
            self.rejected_since = now

    def _begin_round(self) -> None:
        """Set the gap a little below what the recent rounds took, and start counting anew."""
        self.last_round_seconds = max(self.last_start - self.round_began, 0)
        taken = max(self.taken - 1, 1)
        # A round that held an outage says little, so no round counts as much slower than those before it.
        counted_seconds = min(self.last_round_seconds, taken * self.round_gap * 2.5)
        self.recent_seconds = self.recent_seconds / 2 + counted_seconds
        self.recently_taken = self.recently_taken / 2 + taken
        self.round_gap = max(self.recent_seconds / self.recently_taken * 0.95, _SHORTEST_GAP_SECONDS)
        self.gap = self.round_gap
        self.round_began = self.last_start
        self.taken = 1
        self.rejected_since = None
