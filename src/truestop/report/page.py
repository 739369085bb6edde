"""The report as one HTML page, which loads nothing and stays under 10 MB.

Jinja escapes every value, and the page's policy lets no script run but its own.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from typing import NamedTuple

import jinja2
from markupsafe import Markup, escape

from truestop.core.errors import SavedRunError, StoreError, terminal_safe
from truestop.core.parts import Json
from truestop.core.secrets import redactor
from truestop.react.journal.entries import Outcome
from truestop.react.journal.state import RunState
from truestop.report import charts
from truestop.report.causes import Cause, cause_of, outcome_in
from truestop.report.sample import Choice
from truestop.report.timeline import Row, rows_of
from truestop.stores.selection import UNFINISHED

_BYTES_FOR_TIMELINES = 8_000_000
_MOST_BYTES_FOR_ONE = 2_000_000
_BYTES_IN_A_ROW = 500
_FEWEST_ROWS = 40
_MOST_QUOTES_IN_A_ROW = 24
_SHORTEST_EXCERPT = 400
_LONGEST_NAME = 200
_NOT_RETRIED = (Outcome.COMPLETED, Outcome.AWAITING_APPROVAL, Outcome.CANCELLED, UNFINISHED)


class Timeline(NamedTuple):
    number: int
    cause: Cause | None
    html: Markup


class Page:
    """Writes the page.

    Args:
        title: What the runs are, such as the name of their store.
    """

    def __init__(self, title: str, *, has_conversations: bool) -> None:
        self._title = title
        self._has_conversations = has_conversations
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("truestop.report"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= _FILTERS | {"excerpt": partial(_excerpt, redactor())}

    async def html(self, figures: Json, sample: Sequence[Choice]) -> bytes:
        script = _asset("page.js")
        page = self._templates.get_template("page.html").render(
            title=self._title,
            figures=figures,
            timelines=await self._timelines(sample),
            has_conversations=self._has_conversations,
            retry=[outcome for outcome in figures["outcomes"] if outcome not in _NOT_RETRIED],
            charts=charts,
            styles=_asset("page.css"),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            version=version("truestop"),
        )
        return _encoded(page)

    async def _timelines(self, sample: Sequence[Choice]) -> list[Timeline]:
        """Return the timelines that fit. The first, which are the failures, may each take a few times an even share."""
        timelines: list[Timeline] = []
        bytes_left = _BYTES_FOR_TIMELINES
        for number, choice in enumerate(sample):
            try:
                state = await choice.source.read_again(choice.name)
            except (SavedRunError, StoreError, OSError):  # It was deleted since. The figures are still worth having.
                continue
            even_share = bytes_left // (len(sample) - number)
            share = min(4 * even_share, max(even_share, bytes_left // 4), _MOST_BYTES_FOR_ONE)
            html = self._within(share, state, choice.updated, len(timelines) + 1)
            bytes_left -= len(_encoded(html))
            if bytes_left < 0:
                break
            timelines.append(Timeline(len(timelines) + 1, cause_of(state), html))
        return timelines

    def _within(self, share: int, state: RunState, updated: datetime, number: int) -> Markup:
        """Return the run's timeline, shortened until it has about this many bytes or is as short as it may be."""
        rows = rows_of(state)
        most_rows = max(_FEWEST_ROWS, share // _BYTES_IN_A_ROW)
        characters = max(_SHORTEST_EXCERPT, share // 2)
        while True:
            html = self._templates.get_template("timeline.html").render(
                number=number,
                state=state,
                updated=updated,
                outcome=outcome_in(state),
                cause=cause_of(state),
                rows=_ends_of(rows, most_rows),
                left_out=len(rows) - most_rows,
                characters=characters,
                most_quotes=_MOST_QUOTES_IN_A_ROW,
                has_conversations=self._has_conversations,
            )
            if len(_encoded(html)) <= share or characters == _SHORTEST_EXCERPT:
                return Markup(html)
            characters = max(_SHORTEST_EXCERPT, characters // 3)


def _ends_of(rows: list[Row], most: int) -> list[Row | None]:
    """Return the first rows and the last, with None for any between. A run mostly goes wrong near its end."""
    if len(rows) <= most:
        return [*rows]
    first = most // 4
    return [*rows[:first], None, *rows[first - most :]]


def _asset(name: str) -> Markup:
    return Markup(files("truestop.report").joinpath("templates", name).read_text(encoding="utf-8"))


def _encoded(html: str) -> bytes:
    return html.encode(errors="backslashreplace")  # A reply that was cut can end in half an emoji.


def _excerpt(redacted: Callable[[str], str], text: str, characters: int = _LONGEST_NAME) -> Markup:
    """Return somebody's words with no key or control character in them, and only their ends if they are long."""
    text = redacted(text)
    left_out = len(text) - characters
    if left_out <= 0:
        return escape(terminal_safe(text))
    start = terminal_safe(text[: characters // 2])
    end = terminal_safe(text[characters // 2 - characters :])
    return Markup('{}<i class="gap">{:,} characters left out</i>{}').format(start, left_out, end)


def _with_code(words: str) -> Markup:
    """Return our own words, with what stands in backticks as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(words))))


def _number(value: int | None) -> str:
    return "–" if value is None else f"{value:,}"


def _share(part: float, whole: float = 1) -> str:
    """Return a percentage that reads 0% or 100% only if it is."""
    if not whole:
        return "–"
    percent = 100 * part / whole
    if 0 < percent < 0.1:
        return "<0.1%"
    if 99.9 < percent < 100:
        return ">99.9%"
    return f"{percent:.1f}".removesuffix(".0") + "%"


def _dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 1 or not amount else f"${amount:.4f}"


def _duration(seconds: float) -> str:
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= length:
            return f"{seconds / length:.1f}".removesuffix(".0") + f" {unit}"
    return f"{seconds * 1000:.0f} ms"


def _time(time: str | datetime) -> str:
    return f"{datetime.fromisoformat(str(time)):%Y-%m-%d %H:%M:%S}"


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


_FILTERS = {
    "with_code": _with_code,
    "number": _number,
    "share": _share,
    "dollars": _dollars,
    "duration": _duration,
    "time": _time,
    "counted": _counted,
}
