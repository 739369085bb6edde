"""Tools: plain functions, and the options that can be set on them."""

import functools
import inspect
import re
import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MethodType
from typing import Any, NoReturn, TypeAlias, TypedDict, TypeVar, Unpack, overload

from truestop.core.arguments import exact_arguments
from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.parts import Json, ToolCall
from truestop.tools.context import RunContext
from truestop.tools.signatures import (
    Parameters,
    bound_keywords,
    layers,
    parameters_of,
    raw_parameters,
    underlying,
    wrapped,
)

Function = TypeVar("Function", bound=Callable[..., Any])

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_MARK = "__truestop_tool__"


class ToolError(Exception):
    """Raise it in a tool to give the model an error result with exactly this message."""


class ToolOptions(TypedDict, total=False):
    """What `@tool` and `Tool` take."""

    name: str
    description: str
    parameters: Json
    """A JSON schema to use in place of the signature. The function gets the arguments as keywords."""
    needs_approval: bool | Callable[[Json], bool | Awaitable[bool]]
    """True, or a predicate on the dict of validated arguments."""
    timeout: float | None
    parallel: bool
    """Whether it is safe to run together with neighbouring calls that say the same."""
    ends_run: bool
    """Once it succeeds, the run ends, and what it returned is the run's `output`."""
    idempotent: bool
    """Whether running it twice does no harm, so that it may run again after a crash or a timeout."""
    effect_key: str | tuple[str, ...]
    """The parameters that tell one effect from another. A call in doubt holds back only calls that agree in them."""
    strict: bool
    """Asks the provider to hold the model to the schema, where it can."""


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Tool:
    """A sync or async function that a model may call. Its signature and docstring describe it.

    Given another `Tool`, it is a copy with these options changed. Given an OpenAI-style dict, it has no function:
    `chat` can offer it, and an executor cannot run it.
    """

    function: Callable[..., Any]
    options: ToolOptions
    """Those given here. The ones that `@tool` set stay on the function."""
    name: str
    description: str
    parameters: Json
    needs_approval: bool | Callable[[Json], bool | Awaitable[bool]]
    timeout: float | None
    parallel: bool
    ends_run: bool
    idempotent: bool
    effect_key: tuple[str, ...]
    strict: bool
    _parameters: Parameters

    def __init__(self, function: "OfferedTool", **options: Unpack[ToolOptions]) -> None:
        if isinstance(function, Tool):
            options, function = function.options | options, function.function
        elif isinstance(function, Mapping):
            options, function = _options_in(function) | options, _no_function
        target, chosen = underlying(function), _marks_on(function) | options
        name = chosen.get("name") or str(getattr(target, "__name__", type(target).__name__))
        _check(function, name, chosen)
        is_raw = "parameters" in chosen
        parameters = raw_parameters(function, chosen["parameters"], name) if is_raw else parameters_of(function)
        vars(self).update(
            function=function,
            options=options,
            name=name,
            description=chosen.get("description", parameters.description),
            parameters=parameters.schema,
            needs_approval=chosen.get("needs_approval", False),
            timeout=chosen.get("timeout"),
            parallel=chosen.get("parallel", False),
            ends_run=chosen.get("ends_run", False),
            idempotent=chosen.get("idempotent", False),
            effect_key=_checked_effect_key(chosen.get("effect_key", ()), name, parameters.schema),
            strict=chosen.get("strict", False),
            _parameters=parameters,
        )

    @property
    def is_runnable(self) -> bool:
        """False for a tool that was given as a dict, with no function."""
        return self.function is not _no_function

    def validate(self, call: ToolCall) -> Json:
        """The call's arguments as the function takes them. Raises `ValueError` with what is wrong."""
        arguments = exact_arguments(call)
        if hidden := arguments.keys() & {*bound_keywords(self.function), *self._parameters.contexts}:
            raise ValueError(f"{', '.join(sorted(hidden))}: is not allowed")
        return self._parameters.validate(arguments)

    def bind(self, validated: Json, context: RunContext[object]) -> Callable[[], Any]:
        """The function with its arguments in place, and `context` for each `RunContext` parameter."""
        keywords = validated | dict.fromkeys(self._parameters.contexts, context)
        positional = [keywords.pop(name) for name in self._parameters.positional_only]
        return functools.partial(self.function, *positional, **keywords)

    def __reduce__(self) -> tuple[Any, ...]:
        # The validator is a class made at run time, so it is made again and not pickled.
        function, options = self.function, self.options
        original = getattr(function, "__wrapped__", None)
        if original and hasattr(function, _MARK) and original is _found_by_name(original):
            function, options = original, _marks_on(function) | options  # `tool(f)` made a copy that has no name.
        return functools.partial(Tool, **options), (function,)

    def __repr__(self) -> str:
        return f"Tool({self.name!r})"


ToolLike: TypeAlias = Tool | Callable[..., Any]
OfferedTool: TypeAlias = ToolLike | Mapping[str, Any]
"""What `chat` takes. It runs no tool, so an OpenAI-style dict will do."""


@overload
def tool(function: Function, /, **options: Unpack[ToolOptions]) -> Function: ...
@overload
def tool(**options: Unpack[ToolOptions]) -> Callable[[Function], Function]: ...
def tool(function: Any = None, /, **options: Unpack[ToolOptions]) -> Any:
    """Sets options on a function or method, which stays one: `@tool(needs_approval=True)`."""
    if function is None:
        return functools.partial(tool, **options)
    if isinstance(function, Tool):
        return Tool(function, **options)
    if isinstance(function, (staticmethod, classmethod)):
        return type(function)(tool(function.__func__, **options))
    # A copy, so that the same function can serve elsewhere with other options.
    becomes_a_method = hasattr(function, "__get__") and not isinstance(function, (functools.partial, MethodType))
    marked = wrapped(function) if becomes_a_method else functools.partial(function)
    setattr(marked, _MARK, _marks_on(function) | options)
    return marked


def as_tools(tools: Iterable[OfferedTool] | None) -> tuple[Tool, ...]:
    """The tools to offer a model."""
    if isinstance(tools, (Tool, Mapping)) or callable(tools):
        raise ConfigurationError("tools takes a list: tools=[function].")
    by_name: dict[str, Tool] = {}
    for given in tools or ():
        made = given if isinstance(given, Tool) else Tool(given)
        if by_name.setdefault(made.name, made) is not made:
            raise ConfigurationError(f"Two tools are named {made.name!r}. Rename one with Tool(function, name=...).")
    return tuple(by_name.values())


def runnable_tools(tools: Iterable[ToolLike] | None) -> tuple[Tool, ...]:
    """The tools for an executor, which needs a function for each."""
    made = as_tools(tools)
    if name := next((one.name for one in made if not one.is_runnable), None):
        raise ConfigurationError(
            f"The tool {name} was given as a dict, so there is no function to run. "
            f"Pass the function itself, or Tool(function, name={name!r}, parameters=schema)."
        )
    return made


def _no_function(**_: Any) -> NoReturn:
    raise ConfigurationError("This tool was given as a dict, so there is no function to run.")


def _options_in(given: Mapping[str, Any]) -> ToolOptions:
    """Reads a tool as Chat, Responses or Anthropic's API spells it."""
    inner = given.get("function")
    fields = {**given, **inner, "function": None} if isinstance(inner, Mapping) else dict(given)
    kind, name = fields.pop("type", None), fields.pop("name", None)
    schema = fields.pop("parameters", None) or fields.pop("input_schema", None)
    is_a_function = kind in (None, "function") or (kind == "custom" and schema)  # "custom" is Anthropic's word.
    if not (is_a_function and isinstance(name, str) and name):
        raise ConfigurationError(
            f"The dict {str(given)[:80]} is not a function tool with a name. For a JSON schema, use "
            "Tool(function, parameters=schema). A provider's own tools go in extra_body={'tools': [...]}."
        )
    description, strict = fields.pop("description", None), fields.pop("strict", None)
    for unread in filter(fields.get, fields):
        warn_caller(f"The {unread!r} field of {name} does not carry over between providers, so it was left out.")
    return ToolOptions(name=name, description=description or "", parameters=schema or {}, strict=bool(strict))


def _marks_on(function: Any) -> ToolOptions:
    """The options that `@tool` set, however deep. Losing one could lose an approval."""
    options = ToolOptions()
    for layer in reversed(layers(function)):
        options |= getattr(layer, _MARK, ToolOptions())
    return options


def _found_by_name(function: Any) -> Any:
    return getattr(sys.modules.get(function.__module__), getattr(function, "__qualname__", ""), None)


def _checked_effect_key(given: object, name: str, schema: Json) -> tuple[str, ...]:
    """Return the key as a tuple of the tool's parameter names."""
    keys = (given,) if isinstance(given, str) else given
    if not isinstance(keys, (tuple, list)):
        raise ConfigurationError(
            f"The effect_key of {name} takes a parameter's name or a tuple of them, not {given!r}."
        )
    parameters = list(schema.get("properties", {}))
    for key in keys:
        if key not in parameters:
            raise ConfigurationError(
                f"The effect_key of {name} names {key!r}, which is not one of its parameters. "
                f"{did_you_mean(str(key), parameters)}"
            )
    return tuple(keys)


def _check(function: Any, name: str, options: ToolOptions) -> None:
    if not callable(function):
        hint = " Use executor.as_tool(name, description)." * hasattr(function, "as_tool")
        raise ConfigurationError(
            f"A tool is a function or an OpenAI-style dict, not a {type(function).__name__}.{hint}"
        )
    if not _NAME.fullmatch(name):
        raise ConfigurationError(
            f"Providers refuse the tool name {name!r}. Pass Tool(function, name=...) with up to 64 ASCII letters, "
            "digits, _ or -."
        )
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ConfigurationError(f"The tool {name} is a generator. Have it return its result, such as a list.")
    if unknown := min(options.keys() - ToolOptions.__annotations__.keys(), default=None):
        raise ConfigurationError(
            f"Unknown tool option {unknown!r}. {did_you_mean(unknown, ToolOptions.__annotations__)}"
        )
    if (timeout := options.get("timeout")) is not None and not (isinstance(timeout, (int, float)) and timeout > 0):
        raise ConfigurationError(f"The timeout of {name} takes seconds above 0, not {timeout!r}.")
