"""Asking again after an error: whether to, how long to wait first, and which attempt that is.

The same request is sent again only from here, and only while the caller has seen nothing of the reply. A reply that
has been seen is the executor's to recover from.
"""

import logging
import random
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import replace
from itertools import count

from truestop.bridge.in_place import sleep
from truestop.core.errors import ModelError, RateLimitError
from truestop.core.response import ChatResponse
from truestop.models.arrival import Generated, billed_for, broken_off
from truestop.models.model import Model
from truestop.prompts.request import Request

_MAX_WAIT_SECONDS = 120.0
_FIRST_BACKOFF_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 8.0

_log = logging.getLogger("truestop")


async def with_retries(
    attempt: Callable[[int], Generated], max_retries: int, spec: str, *, is_paced: bool = False
) -> Generated:
    """Yield the reply of `attempt(1)`, or else of `attempt(2)` and so on, until one ends well or none should follow.

    Args:
        attempt: Sends the request once.
        max_retries: How many failures may be followed by another attempt.
        spec: The model, for errors and the log.
        is_paced: Each attempt waits for its turn. A rate limit then needs no backoff, and uses up no retry.
    """
    failures = 0
    broken: list[ChatResponse] = []  # Nobody saw them, but they are billed.
    for number in count(1):
        was_seen = False
        try:
            async with aclosing(attempt(number)) as items:
                async for item in items:
                    was_seen = True
                    if broken and isinstance(item, ChatResponse):
                        item = _after(broken, item)
                    yield item
            return
        except ModelError as error:
            error.spec = spec
            billed = billed_for(error, spec)
            if broken:
                error.response = _after(broken, error.response or broken_off(spec))
            if _asks_too_long_a_wait(error):
                error.advice = (
                    f"The server asks for a wait of {error.retry_after:g} seconds, and truestop waits at most "
                    f"{_MAX_WAIT_SECONDS:g}. Try again then; the figure is in .retry_after."
                )
            if was_seen or not is_passing(error):
                raise
            if is_paced and isinstance(error, RateLimitError):
                wait = error.retry_after or 0
            elif failures < max_retries:
                failures += 1
                wait = _wait_after(error, failures)
                _log.info("%s failed with %s; asking again in %.1f s", spec, type(error).__name__, wait)
            else:
                raise
            broken += billed
        await sleep(wait)


def allowed_retries(model: Model, request: Request) -> int:
    """Return the request's `max_retries`, or else that of the model which usually answers."""
    if request.max_retries is not None:
        return request.max_retries
    while model.inner_models:
        model = model.inner_models[0]
    return getattr(model, "max_retries", 0)


def is_passing(error: ModelError) -> bool:
    """Return True if a short wait may help."""
    return error.retryable and not _asks_too_long_a_wait(error)


def _after(earlier: list[ChatResponse], response: ChatResponse) -> ChatResponse:
    return replace(response, passed_over=(*earlier, *response.passed_over))


def _asks_too_long_a_wait(error: ModelError) -> bool:
    return error.retry_after is not None and error.retry_after > _MAX_WAIT_SECONDS


def _wait_after(error: ModelError, failures: int) -> float:
    """Return the seconds that the server asked for, or else a wait that doubles with each failure."""
    if error.retry_after is not None:
        return error.retry_after
    doublings = min(failures - 1, 10)
    backoff = min(_FIRST_BACKOFF_SECONDS * 2.0**doublings, _LONGEST_BACKOFF_SECONDS)
    return backoff * random.uniform(0.75, 1)
