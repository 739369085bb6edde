"""Counts over time, in periods that grow longer as the times spread, so that there are never many."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from truestop.core.parts import Json

_MOST_PERIODS = 48
_DAY = 86_400
# Each divides the next, so periods merge without being split.
_SECONDS = (1, 5, 15, 60, 300, 900, 1800, 3600, 10_800, 21_600, _DAY, 7 * _DAY, 28 * _DAY, 364 * _DAY, 36_400 * _DAY)


class Periods:
    """Counts of these names, for each period from the first time to the last."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._seconds = _SECONDS[0]
        self._counts: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def add(self, time: datetime, name: str) -> None:
        known = len(self._counts)
        self._counts[self._start_of(time.timestamp())][name] += 1
        if len(self._counts) > known:
            self._merge_until_few()

    def as_data(self) -> Json:
        starts = range(min(self._counts, default=0), max(self._counts, default=-1) + 1, self._seconds)
        periods = []
        for start in starts:
            counts = {name: self._counts[start][name] for name in self._names}
            periods.append({"start": datetime.fromtimestamp(start, UTC).isoformat(), **counts})
        return {"seconds": self._seconds, "periods": periods}

    def _start_of(self, timestamp: float) -> int:
        return int(timestamp // self._seconds) * self._seconds

    def _merge_until_few(self) -> None:
        while max(self._counts) - min(self._counts) >= _MOST_PERIODS * self._seconds and self._seconds < _SECONDS[-1]:
            self._seconds = _SECONDS[_SECONDS.index(self._seconds) + 1]
            shorter = self._counts
            self._counts = defaultdict(Counter)
            for start, counts in shorter.items():
                self._counts[self._start_of(start)].update(counts)
