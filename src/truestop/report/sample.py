"""Choosing the runs that a page has room for: the failures first, and of each cause the newest."""

import heapq
from collections import defaultdict
from datetime import datetime
from itertools import chain, count, zip_longest
from typing import NamedTuple

from truestop.report.causes import Cause, cause_of
from truestop.report.replies import Replies
from truestop.report.sources import FoundRun, Source

MOST_TIMELINES = 2000


class Choice(NamedTuple):
    """Where to find a run again. The newest sorts last."""

    updated: datetime
    number: int
    source: Source
    name: str


class Sample:
    """Keeps the places of the runs that may yet be chosen."""

    def __init__(self) -> None:
        self._numbers = count()
        self._failed: defaultdict[Cause, list[Choice]] = defaultdict(list)
        self._recovered: list[Choice] = []
        self._clean: list[Choice] = []

    def offer(self, run: FoundRun, replies: Replies) -> None:
        cause = cause_of(run.state)
        if cause:
            newest = self._failed[cause]
        elif replies.needed_help:
            newest = self._recovered
        else:
            newest = self._clean
        heapq.heappush(newest, Choice(run.updated, next(self._numbers), run.source, run.name))
        if len(newest) > MOST_TIMELINES:
            heapq.heappop(newest)

    def choices(self) -> list[Choice]:
        """Return the sample in order. The causes take turns, so that a rare one is not crowded out."""
        by_cause = [sorted(newest, reverse=True) for newest in self._failed.values()]
        failed = [choice for choice in chain.from_iterable(zip_longest(*by_cause)) if choice]
        completed = [*sorted(self._recovered, reverse=True), *sorted(self._clean, reverse=True)]
        return [*failed, *completed][:MOST_TIMELINES]
