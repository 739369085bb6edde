"""Builds regular expressions, no sooner than they are needed."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby


def lazy(pattern: str, flags: int = 0) -> Callable[[], re.Pattern[str]]:
    """Returns a function that compiles the pattern on its first call."""
    return cache(lambda: re.compile(pattern, flags))


def any_word(words: Iterable[str]) -> str:
    """Returns a pattern for any one of the words.

    `re` tries alternatives one by one, so shared beginnings are factored out: a list of hundreds costs a few steps.
    """
    ordered = sorted(set(words))
    branches = [
        re.escape(first) + any_word(word[1:] for word in group)
        for first, group in groupby(filter(None, ordered), key=lambda word: word[0])
    ]
    if not branches:
        return ""
    if not ordered[0]:
        return f"(?:{'|'.join(branches)})?"
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
