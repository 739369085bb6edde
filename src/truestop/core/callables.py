"""Looking through partials, decorators and callable objects."""

import functools
import inspect
from collections.abc import Callable
from typing import Any


def layers(function: Any) -> list[Any]:
    """The callable, and each one inside it."""
    inner = None
    if isinstance(function, functools.partial):
        inner = function.func
    elif hasattr(function, "__wrapped__"):
        inner = function.__wrapped__
    elif callable(function) and not inspect.isroutine(function) and not inspect.isclass(function):
        inner = type(function).__call__
    return [function] if inner is None else [function, *layers(inner)]


def underlying(function: Any) -> Any:
    """The callable behind any partials, whose name and docstring count."""
    return underlying(function.func) if isinstance(function, functools.partial) else function


def bound_keywords(function: Any) -> set[str]:
    """What partials bind. That is the user's choice, which a model must neither see nor override."""
    return {name for layer in layers(function) if isinstance(layer, functools.partial) for name in layer.keywords}


def wrapped(function: Callable[..., Any], before: Callable[..., None] | None = None) -> Callable[..., Any]:
    """A function that looks and acts like `function`, sync or async, and first shows its arguments to `before`."""

    def call(*args: Any, **kwargs: Any) -> Any:
        if before:
            before(*args, **kwargs)
        return function(*args, **kwargs)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await call(*args, **kwargs)

    wrapper: Callable[..., Any] = call_async if inspect.iscoroutinefunction(function) else call
    return functools.wraps(function)(wrapper)
