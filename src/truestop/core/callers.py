"""Warnings that point at the user's own line, even when the work runs in another task or on the background loop."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType
from typing import Any, TypeAlias

from truestop.core.errors import UnsupportedSettingWarning

_NOT_THE_USERS = {"truestop", "asyncio", "contextlib", "concurrent", "threading"}

_Place: TypeAlias = tuple[str, int, dict[str, Any]]
"""A file, a line in it, and its module's globals."""

_remembered_place: ContextVar[_Place | None] = ContextVar("truestop_caller", default=None)


def warn_caller(message: str) -> None:
    """Issue an `UnsupportedSettingWarning`. By default, Python shows it once for each line of the user's."""
    place = _users_place()
    if place is None:
        place = (__file__, 1, globals())
    file, line, namespace = place
    module = namespace.get("__name__", file)
    already_shown = namespace.setdefault("__warningregistry__", {})
    warnings.warn_explicit(message, UnsupportedSettingWarning, file, line, module, already_shown)


@contextmanager
def remembering_caller() -> Iterator[None]:
    """Have tasks that start in this block warn at the user's line that led here. Their own stacks do not show it."""
    token = _remembered_place.set(_users_place())
    try:
        yield
    finally:
        _remembered_place.reset(token)


def _users_place() -> _Place | None:
    """Return the nearest line of the user's on this task's stack, or else the one that was remembered for it."""
    remembered = _remembered_place.get()
    frame: FrameType | None = sys._getframe()
    while frame:
        module = str(frame.f_globals.get("__name__"))
        if remembered and module == "asyncio.events":  # The task ends here. Further up is only whoever runs the loop.
            return remembered
        package = module.partition(".")[0]
        if package not in _NOT_THE_USERS:
            return frame.f_code.co_filename, frame.f_lineno, frame.f_globals
        frame = frame.f_back
    return remembered
