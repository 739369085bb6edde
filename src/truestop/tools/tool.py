"""Tools: plain functions, and the options that can be set on them."""

import functools
import inspect
import sys
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MethodType
from typing import Any, NoReturn, TypeAlias, TypedDict, TypeVar, Unpack, overload

from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.lazy_patterns import lazy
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

_NAME = lazy(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_MARK = "__truestop_tool__"  # The attribute in which `@tool` leaves its options.


class ToolError(Exception):
    """Raise it in a tool to give the model an error result with exactly this message."""


class ToolOptions(TypedDict, total=False):
    """The options that `@tool` and `Tool` take."""

    name: str
    """What the model calls it: up to 64 ASCII letters, digits, `_` or `-`. The default is the function's name."""
    description: str
    """What the model is told that it does. The default comes from the function's docstring."""
    parameters: Json
    """A JSON schema to use in place of the signature. The function gets the arguments as keywords."""
    needs_approval: bool | Callable[[Json], bool | Awaitable[bool]]
    """Whether a call waits for a decision before it runs: True, or a predicate on the dict of validated arguments."""
    timeout: float | None
    """The seconds that one call may take. The default is the executor's `tool_timeout`."""
    parallel: bool
    """Whether it is safe to run together with neighbouring calls that say the same."""
    ends_run: bool
    """Whether the run ends once it succeeds. What it returned is then the run's `output`."""
    idempotent: bool
    """Whether running it twice does no harm, so that it may run again after a crash or a timeout."""
    effect_key: str | tuple[str, ...]
    """The parameters that tell one effect from another. A call in doubt holds back only calls that agree in them."""
    strict: bool
    """Whether to ask the provider to hold the model to the schema, where it can."""


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Tool:
    """A sync or async function that a model may call. Its signature and docstring describe it.

    Given another `Tool`, it is a copy with these options changed. Given an OpenAI-style dict, it has no function:
    `chat` can offer it, and an executor cannot run it. `ToolOptions` says what each option means.

    Raises:
        ConfigurationError: An option is wrong, or the function's parameters make no JSON schema.
    """

    function: Callable[..., Any]
    options: ToolOptions
    """The options that were given here. The ones that `@tool` set stay on the function."""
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
            options = function.options | options
            function = function.function
        elif isinstance(function, Mapping):
            options = _options_in_dict(function) | options
            function = _no_function

        chosen = _marks_on(function) | options
        name = chosen.get("name") or _name_of(function)
        _check_function(function, name)
        _check_options(chosen, name)
        if "parameters" in chosen:
            parameters = raw_parameters(function, chosen["parameters"], name)
        else:
            parameters = parameters_of(function)

        vars(self).update(  # The class is frozen, so its attributes cannot be assigned.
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
        """Whether it has a function. A tool that was given as a dict has none."""
        return self.function is not _no_function

    def validate(self, call: ToolCall) -> Json:
        """Return the call's arguments as the function takes them, or raise `ValueError` with what is wrong."""
        hidden = bound_keywords(self.function).union(self._parameters.contexts)
        forbidden = hidden.intersection(call.arguments or ())
        if forbidden:
            raise ValueError(f"{', '.join(sorted(forbidden))}: is not allowed")
        return self._parameters.validate(call)

    def bind(self, validated: Json, context: RunContext[object]) -> Callable[[], Any]:
        """Return the function with its arguments in place, and `context` for each `RunContext` parameter."""
        keywords = validated | dict.fromkeys(self._parameters.contexts, context)
        positional = [keywords.pop(name) for name in self._parameters.positional_only]
        return functools.partial(self.function, *positional, **keywords)

    def __reduce__(self) -> tuple[Any, ...]:
        # The validator is a class made at run time, so it is made again and not pickled.
        function = self.function
        options = self.options
        original = getattr(function, "__wrapped__", None)
        # Pickle finds a function by its name. After `tool(f)`, that leads to `f`, and not to the copy with the options.
        if original and hasattr(function, _MARK) and _is_found_by_its_name(original):
            options = _marks_on(function) | options
            function = original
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
    """Set options on a function or a method, which stays one: `@tool(needs_approval=True)`.

    A function that needs no options is a tool without this. The options go on a copy, so the same function can serve
    elsewhere with others.
    """
    if function is None:
        return functools.partial(tool, **options)
    if isinstance(function, Tool):
        return Tool(function, **options)
    if isinstance(function, (staticmethod, classmethod)):
        return type(function)(tool(function.__func__, **options))
    becomes_a_method = hasattr(function, "__get__") and not isinstance(function, (functools.partial, MethodType))
    marked = wrapped(function) if becomes_a_method else functools.partial(function)
    setattr(marked, _MARK, _marks_on(function) | options)
    return marked


def as_tools(tools: Iterable[OfferedTool] | None) -> tuple[Tool, ...]:
    """Return the tools to offer a model, or raise `ConfigurationError` if two have the same name."""
    if isinstance(tools, (Tool, Mapping)) or callable(tools):
        raise ConfigurationError("tools takes a list: tools=[function].")
    by_name: dict[str, Tool] = {}
    for given in tools or ():
        made = given if isinstance(given, Tool) else Tool(given)
        if made.name in by_name and by_name[made.name] is not made:
            raise ConfigurationError(f"Two tools are named {made.name!r}. Rename one with Tool(function, name=...).")
        by_name[made.name] = made
    return tuple(by_name.values())


def runnable_tools(tools: Iterable[ToolLike] | None) -> tuple[Tool, ...]:
    """Return the tools for an executor, which needs a function for each."""
    offered = as_tools(tools)
    for one in offered:
        if not one.is_runnable:
            raise ConfigurationError(
                f"The tool {one.name} was given as a dict, so there is no function to run. "
                f"Pass the function itself, or Tool(function, name={one.name!r}, parameters=schema)."
            )
    return offered


def _no_function(**_: Any) -> NoReturn:
    raise ConfigurationError("This tool was given as a dict, so there is no function to run.")


def _options_in_dict(given: Mapping[str, Any]) -> ToolOptions:
    """Read a tool as Chat, Responses or Anthropic's API spells it, and warn of each field that is left out."""
    unread = dict(given)
    if isinstance(given.get("function"), Mapping):  # Chat keeps the fields one level down.
        unread.update(given["function"])
        del unread["function"]

    kind = unread.pop("type", None)
    name = unread.pop("name", None)
    schema = unread.pop("parameters", None) or unread.pop("input_schema", None)
    description = unread.pop("description", None)
    strict = unread.pop("strict", None)

    is_a_function = kind in (None, "function") or (kind == "custom" and schema)  # "custom" is Anthropic's word.
    has_a_name = isinstance(name, str) and name != ""
    if not (is_a_function and has_a_name):
        raise ConfigurationError(
            f"The dict {str(given)[:80]} is not a function tool with a name. For a JSON schema, use "
            "Tool(function, parameters=schema). A provider's own tools go in extra_body={'tools': [...]}."
        )
    for field, value in unread.items():
        if value:
            warn_caller(f"The {field!r} field of {name} does not carry over between providers, so it was left out.")
    return ToolOptions(name=name, description=description or "", parameters=schema or {}, strict=bool(strict))


def _marks_on(function: Any) -> ToolOptions:
    """Return the options that `@tool` set, however deep. Losing one could lose an approval."""
    options = ToolOptions()
    for layer in reversed(layers(function)):
        options |= getattr(layer, _MARK, ToolOptions())
    return options


def _name_of(function: Any) -> str:
    """Return the function's name, or for a callable object, the name of its class."""
    target = underlying(function)
    return str(getattr(target, "__name__", type(target).__name__))


def _is_found_by_its_name(function: Any) -> bool:
    module = sys.modules.get(function.__module__)
    name = getattr(function, "__qualname__", "")
    return getattr(module, name, None) is function


def _check_function(function: Any, name: str) -> None:
    if not callable(function):
        message = f"A tool is a function or an OpenAI-style dict, not a {type(function).__name__}."
        if hasattr(function, "as_tool"):
            message += " Use executor.as_tool(name, description)."
        raise ConfigurationError(message)
    if not _NAME.fullmatch(name):
        raise ConfigurationError(
            f"Providers refuse the tool name {name!r}. Pass Tool(function, name=...) with up to 64 ASCII letters, "
            "digits, _ or -."
        )
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ConfigurationError(f"The tool {name} is a generator. Have it return its result, such as a list.")


def _check_options(options: ToolOptions, name: str) -> None:
    known = ToolOptions.__annotations__
    for option in sorted(options):
        if option not in known:
            raise ConfigurationError(f"Unknown tool option {option!r}. {did_you_mean(option, known)}")
    timeout = options.get("timeout")
    is_positive = isinstance(timeout, (int, float)) and timeout > 0
    if timeout is not None and not is_positive:
        raise ConfigurationError(f"The timeout of {name} takes seconds above 0, not {timeout!r}.")


def _checked_effect_key(given: object, name: str, schema: Json) -> tuple[str, ...]:
    """Return the key as a tuple of the tool's parameter names."""
    if isinstance(given, str):
        given = (given,)
    if not isinstance(given, (tuple, list)):
        raise ConfigurationError(
            f"The effect_key of {name} takes a parameter's name or a tuple of them, not {given!r}."
        )
    parameters = list(schema.get("properties", {}))
    for key in given:
        if key not in parameters:
            raise ConfigurationError(
                f"The effect_key of {name} names {key!r}, which is not one of its parameters. "
                f"{did_you_mean(str(key), parameters)}"
            )
    return tuple(given)
