"""The options that choose runs by outcome, prefix and time."""

import re
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from truestop.core.errors import ConfigurationError
from truestop.react.store import outcome_named
from truestop.stores.selection import UNFINISHED, Selection

_AGO = re.compile(r"(\d+(?:\.\d+)?) *(s|m|h|d|w)(?:ec|econd|in|inute|r|our|ay|eek)?s?(?: ago)?")
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_DAYS_BACK = {"today": 0, "yesterday": 1}


def add_filters(parser: ArgumentParser) -> None:
    parser.add_argument("--outcome", action="append", metavar="NAMES", help="only these, such as truncated,failed")
    parser.add_argument("--prefix", default="", metavar="TEXT", help="only the runs whose ids begin so")
    parser.add_argument("--since", metavar="TIME", help="such as 12h, 7d, yesterday or '2026-12-31 22:00'")
    parser.add_argument("--until", metavar="TIME", help="the same; a day counts to its end")


def selection_in(options: Namespace) -> Selection:
    """Return the runs that the options of `add_filters` choose."""
    outcomes = [name if name == UNFINISHED else outcome_named(name).value for name in names_in(options.outcome)]
    since = _moment("--since", options.since, days_later=0)
    until = _moment("--until", options.until, days_later=1)
    if since and until and since >= until:
        raise ConfigurationError("--since is not before --until, so no run can match. Swap them.")
    return Selection(options.prefix, frozenset(outcomes), since, until)


def names_in(values: list[str] | None) -> list[str]:
    """Return the names in an option that may be repeated, and may hold several with commas between."""
    names = [name.strip().lower() for value in values or () for name in value.split(",")]
    return [re.sub("[- ]", "_", name) for name in names if name]


def _moment(option: str, given: str | None, *, days_later: int) -> datetime | None:
    """Return the time that an option names. One with no zone is local, and a day is the midnight `days_later`."""
    if given is None:
        return None
    text = given.strip().lower()
    ago = _AGO.fullmatch(text)
    day = _day(text)
    with suppress(ValueError, OverflowError):
        if ago:
            return datetime.now().astimezone() - timedelta(**{_UNITS[ago[2]]: float(ago[1])})
        if day:
            return datetime.combine(day + timedelta(days_later), time()).astimezone()
        return datetime.fromisoformat(text.upper()).astimezone()
    raise ConfigurationError(f"{option} takes a time such as 12h, 7d, yesterday or '2026-12-31 22:00', not {given!r}.")


def _day(text: str) -> date | None:
    if text in _DAYS_BACK:
        return date.today() - timedelta(_DAYS_BACK[text])
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None
