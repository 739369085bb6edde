"""How many tokens one model's replies took, against the caps that cut them."""

import math
from collections import Counter

from truestop.core.parts import Json
from truestop.report.replies import JudgedReply

_HEADROOM = 1.25
_MOST_BARS = 24


class Lengths:
    """Counts replies by their output tokens. One that was written in pieces counts once as whole, with all of them."""

    def __init__(self) -> None:
        self._whole = Counter[int]()
        self._cut = Counter[int]()
        self._caps = Counter[int]()
        self._longest_cut = 0

    def add(self, reply: JudgedReply) -> None:
        response = reply.response
        tokens = response.answer_usage.output_tokens
        if response.max_tokens:
            self._caps[response.max_tokens] += 1
        if tokens <= 0:
            return
        if reply.was_cut_by_the_cap:
            self._cut[tokens] += 1
            self._longest_cut = max(self._longest_cut, reply.earlier_tokens + tokens)
        elif not response.truncated and not response.is_broken:
            self._whole[reply.earlier_tokens + tokens] += 1

    def as_data(self) -> Json:
        return {
            "whole": self._whole.total(),
            "cut": self._cut.total(),
            "median": self._percentile(50),
            "p95": self._percentile(95),
            "p99": self._percentile(99),
            "longest": self._percentile(100),
            "caps": sorted(cap for cap, _ in self._caps.most_common(4)),
            "suggested_max_tokens": self._suggested_cap(),
            "histogram": self._histogram(),
        }

    def _percentile(self, percent: int) -> int | None:
        """Return the least number of tokens in which this share of the whole replies fits."""
        left = math.ceil(self._whole.total() * percent / 100)
        for tokens in sorted(self._whole):
            left -= self._whole[tokens]
            if left <= 0:
                return tokens
        return None

    def _suggested_cap(self) -> int | None:
        """Return room for the longest whole reply and a quarter more, and for twice the longest cut one."""
        needed = max(_HEADROOM * max(self._whole, default=0), 2 * self._longest_cut)
        if not needed:
            return None
        step = _round_number_from(needed / 10)
        return math.ceil(needed / step) * step

    def _histogram(self) -> list[Json]:
        """Return bars of one width. Each has the replies of more than `above` tokens, and at most `up_to`."""
        longest = max([*self._whole, *self._cut], default=0)
        width = _round_number_from(longest / _MOST_BARS)
        bars = [{"above": above, "up_to": above + width, "whole": 0, "cut": 0} for above in range(0, longest, width)]
        for kind, counts in (("whole", self._whole), ("cut", self._cut)):
            for tokens, count in counts.items():
                bars[(tokens - 1) // width][kind] += count
        return bars


def _round_number_from(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20, 50 and so on that is at least this."""
    power: int = 10 ** math.floor(math.log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
