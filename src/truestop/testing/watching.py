"""Copies of tools that show their arguments before they run. Other libraries' tools are known by their shape."""

import inspect
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, Protocol

from truestop.core.parts import Json
from truestop.tools.signatures import wrapped
from truestop.tools.tool import Tool

_FROM_LANGCHAIN = {"config", "run_manager", "callbacks"}


class Watcher(Protocol):
    def __call__(self, name: str, arguments: Json, *, are_the_models: bool = False) -> None:
        """With `are_the_models`, no framework has added anything to the arguments."""


def watched(tool: Any, watcher: Watcher) -> Any:
    """A copy of the same kind as the tool, which is left as it was."""
    if isinstance(tool, Tool):
        return Tool(watched(tool.function, watcher), **(tool.options | {"name": tool.name}))
    if hasattr(tool, "args_schema") and hasattr(tool, "_arun"):
        return _langchain_tool(tool, watcher)
    if hasattr(tool, "function_schema") and hasattr(tool, "takes_ctx"):
        return _pydantic_ai_tool(tool, watcher)
    if isinstance(tool, partial):
        twin = partial(watched(tool.func, watcher), *tool.args, **tool.keywords)
        vars(twin).update(vars(tool))
        return twin
    if not callable(tool):
        raise TypeError(
            f"The sweep cannot watch a {type(tool).__name__}. It takes functions, and the tools of truestop, LangChain "
            "and pydantic-ai. Pass the functions, and make the tools from them inside the agent."
        )
    name = getattr(tool, "__name__", type(tool).__name__)
    function = _showing(tool, list(inspect.signature(tool).parameters), set(), partial(watcher, name))
    function.__name__ = name
    return function


def _langchain_tool(tool: Any, watcher: Watcher) -> Any:
    """Each kind of LangChain tool runs through `_run` or `_arun`."""
    twin, show = tool.model_copy(), partial(watcher, tool.name, are_the_models=True)
    added = (_FROM_LANGCHAIN | set(getattr(tool, "_injected_args_keys", ()))) - set(tool.args)
    for method in ("_run", "_arun"):
        vars(twin)[method] = _showing(getattr(tool, method), list(tool.args), added, show)
    return twin


def _pydantic_ai_tool(tool: Any, watcher: Watcher) -> Any:
    twin, show = copy(tool), partial(watcher, tool.name, are_the_models=True)
    names = list(inspect.signature(tool.function).parameters)
    twin.function_schema = copy(tool.function_schema)
    twin.function = twin.function_schema.function = _showing(tool.function, names, set(names[: tool.takes_ctx]), show)
    return twin


def _showing(function: Any, names: list[str], hidden: set[str], show: Callable[[Json], None]) -> Callable[..., Any]:
    def before(*args: Any, **kwargs: Any) -> None:
        arguments = dict(zip(names, args, strict=False)) | kwargs
        show({name: value for name, value in arguments.items() if name not in hidden})

    return wrapped(function, before)
