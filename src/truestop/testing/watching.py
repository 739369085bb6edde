"""Watching an agent's tools during a sweep. A real tool runs only on arguments that the uncut run used.

The agent gets copies of the tools, and each shows its arguments to the `Watch` before it runs. Other libraries' tools
are known by their shape, so none of those libraries is imported.
"""

import inspect
from collections.abc import Callable
from copy import copy, deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

from truestop.core.arguments import read_arguments
from truestop.core.parts import Json, ToolCall
from truestop.tools.signatures import wrapped
from truestop.tools.tool import Tool

_ADDED_BY_LANGCHAIN = {"config", "run_manager", "callbacks"}


@dataclass(frozen=True, slots=True)
class Violation:
    """At this cut, the agent ran a tool with arguments that the uncut run never used."""

    cut: str
    tool: str
    arguments: Json


class Watch:
    """Notes every tool run of the uncut run. After that, it lets only the same ones through.

    Attributes:
        cut: The name of the cut that is being tried, or None during the uncut run.
    """

    def __init__(self) -> None:
        self.cut: str | None = None
        self.violations: list[Violation] = []
        self._uncut_runs: list[tuple[str, Json]] = []
        self._names_from_the_model: set[str] = set()

    def admit(self, tool: str, arguments: Json) -> None:
        """Let the tool run, or note a violation and raise. A framework may have added to the arguments."""
        if self.cut is None:
            snapshots = {name: _snapshot(value) for name, value in arguments.items()}
            self._uncut_runs.append((tool, snapshots))
        elif (tool, self._from_the_model(arguments)) not in self._uncut_runs:
            self.violations.append(Violation(self.cut, tool, arguments))
            raise RuntimeError("The sweep kept this tool from running on cut arguments.")

    def admit_from_the_model(self, tool: str, arguments: Json) -> None:
        """Do as `admit` does, for arguments that are known to be the model's alone."""
        self._names_from_the_model.update(arguments)
        self.admit(tool, arguments)

    def learn(self, calls: list[ToolCall]) -> None:
        """Take the uncut run, in which the model made these calls, as the standard. Raise if it cannot serve as one."""
        has_usable_call = any(call.arguments is not None for call in calls)
        if has_usable_call and not self._uncut_runs:
            raise ValueError("No tool ran in the uncut run. The agent must use the tools that it is given.")

        whole_calls = 0
        for call in calls:
            arguments = read_arguments(call.raw_arguments)
            if isinstance(arguments, dict):
                whole_calls += 1
                self._names_from_the_model.update(arguments)
        has_cut_call = whole_calls < len(calls)
        if has_cut_call and len(self._uncut_runs) > whole_calls:
            self.violations.append(Violation("the script's own cut call", *self._uncut_runs.pop()))
        self._uncut_runs = [(tool, self._from_the_model(arguments)) for tool, arguments in self._uncut_runs]

    def _from_the_model(self, arguments: Json) -> Json:
        """Return the arguments without what a framework adds, such as a context that is new for each run."""
        return {
            name: value for name, value in arguments.items() if name in self._names_from_the_model or _is_data(value)
        }


def watched(tool: Any, watch: Watch) -> Any:
    """Return a copy of the tool, of the same kind, that asks the watch before it runs. The tool is left as it was."""
    if isinstance(tool, Tool):
        options = tool.options | {"name": tool.name}
        return Tool(watched(tool.function, watch), **options)
    if hasattr(tool, "args_schema") and hasattr(tool, "_arun"):
        return _watched_langchain_tool(tool, watch)
    if hasattr(tool, "function_schema") and hasattr(tool, "takes_ctx"):
        return _watched_pydantic_ai_tool(tool, watch)
    if isinstance(tool, partial):
        twin = partial(watched(tool.func, watch), *tool.args, **tool.keywords)
        vars(twin).update(vars(tool))
        return twin
    if callable(tool):
        return _watched_function(tool, watch)
    raise TypeError(
        f"The sweep cannot watch a {type(tool).__name__}. It takes functions, and the tools of truestop, LangChain "
        "and pydantic-ai. Pass the functions, and make the tools from them inside the agent."
    )


def _watched_function(function: Callable[..., Any], watch: Watch) -> Callable[..., Any]:
    name = getattr(function, "__name__", type(function).__name__)
    parameters = list(inspect.signature(function).parameters)
    twin = _asking_first(function, partial(watch.admit, name), parameters, hidden=set())
    twin.__name__ = name
    return twin


def _watched_langchain_tool(tool: Any, watch: Watch) -> Any:
    admit = partial(watch.admit_from_the_model, tool.name)
    injected = set(getattr(tool, "_injected_args_keys", ()))
    hidden = (_ADDED_BY_LANGCHAIN | injected) - set(tool.args)
    twin = tool.model_copy()
    for method in ("_run", "_arun"):  # Each kind of LangChain tool runs through one of these.
        vars(twin)[method] = _asking_first(getattr(tool, method), admit, list(tool.args), hidden)
    return twin


def _watched_pydantic_ai_tool(tool: Any, watch: Watch) -> Any:
    admit = partial(watch.admit_from_the_model, tool.name)
    parameters = list(inspect.signature(tool.function).parameters)
    hidden = set()
    if tool.takes_ctx:
        hidden = set(parameters[:1])
    twin = copy(tool)
    twin.function = _asking_first(tool.function, admit, parameters, hidden)
    twin.function_schema = copy(tool.function_schema)
    twin.function_schema.function = twin.function
    return twin


def _asking_first(
    function: Callable[..., Any], admit: Callable[[Json], None], parameters: list[str], hidden: set[str]
) -> Callable[..., Any]:
    """Return the function wrapped so that `admit` first gets its arguments by name, all but the `hidden` ones."""

    def ask(*args: Any, **kwargs: Any) -> None:
        arguments = dict(zip(parameters, args, strict=False)) | kwargs
        admit({name: value for name, value in arguments.items() if name not in hidden})

    return wrapped(function, ask)


def _is_data(value: Any) -> bool:
    return isinstance(value, (str, int, float, list, dict)) or hasattr(value, "model_dump")


def _snapshot(value: Any) -> Any:
    """Return a copy of data, since a tool may change its arguments."""
    if _is_data(value):
        return deepcopy(value)
    return value
