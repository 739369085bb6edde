"""Tools: plain functions, and the options that can be set on them."""

import copy
import functools
import inspect
import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeAlias, TypedDict, TypeVar, Unpack, cast, overload

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.parts import Json
from truestop.core.schemas import violations
from truestop.core.signatures import Parameters, parameters_of, underlying

Function = TypeVar("Function", bound=Callable[..., Any])

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_OPTIONS = "__truestop_tool__"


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


class Tool:
    """A sync or async function that a model may call. Its signature and docstring describe it."""

    def __init__(self, function: Callable[..., Any], **options: Unpack[ToolOptions]) -> None:
        if not callable(function):
            raise ConfigurationError(
                f"A tool is a function, not a {type(function).__name__}. For a JSON schema, use "
                "Tool(function, parameters=schema). A provider's own tools go in extra_body={'tools': [...]}."
            )
        target = underlying(function)
        self._given_options = options
        options = cast(ToolOptions, getattr(target, _OPTIONS, {})) | options
        for unknown in options.keys() - ToolOptions.__annotations__.keys():
            raise ConfigurationError(
                f"Unknown tool option {unknown!r}. {did_you_mean(unknown, ToolOptions.__annotations__)}"
            )
        self.function = function
        self.name = options.get("name") or str(getattr(target, "__name__", type(target).__name__))
        if not _NAME.fullmatch(self.name):
            raise ConfigurationError(
                f"Providers refuse the tool name {self.name!r}. Pass Tool(function, name=...) with up to 64 ASCII "
                "letters, digits, _ or -."
            )
        self.needs_approval = options.get("needs_approval", False)
        self.timeout = options.get("timeout")
        self.parallel = options.get("parallel", False)
        self._signature: Parameters | None = None
        if "parameters" in options:
            self.parameters: Json = {"type": "object", "properties": {}} | options["parameters"]
            self.description = options.get("description", inspect.getdoc(target) or "")
        else:
            self._signature = parameters_of(function)
            self.parameters = self._signature.schema
            self.description = options.get("description", self._signature.description)

    def validate(self, arguments: Json) -> Json:
        """The arguments as the function takes them. Raises `ValueError` with what is wrong."""
        if self._signature:
            return self._signature.validate(arguments)
        if problems := list(violations(arguments, self.parameters)):
            raise ValueError("; ".join(problems[:10]))
        return copy.deepcopy(arguments)

    def bind(self, validated: Json) -> Callable[[], Any]:
        """The function with its arguments in place."""
        keywords = dict(validated)
        positional = [keywords.pop(name) for name in self._signature.positional_only] if self._signature else []
        return functools.partial(self.function, *positional, **keywords)

    def __reduce__(self) -> tuple[Any, ...]:
        # The validator is a class made at run time, so it is made again and not pickled.
        return functools.partial(Tool, **self._given_options), (self.function,)

    def __repr__(self) -> str:
        return f"Tool({self.name!r})"


ToolLike: TypeAlias = Tool | Callable[..., Any]


@overload
def tool(function: Function, /, **options: Unpack[ToolOptions]) -> Function: ...
@overload
def tool(**options: Unpack[ToolOptions]) -> Callable[[Function], Function]: ...
def tool(function: Any = None, /, **options: Unpack[ToolOptions]) -> Any:
    """Sets options on a function or method, which stays one: `@tool(needs_approval=True)`."""
    if function is None:
        return functools.partial(tool, **options)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **kwargs)

    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **kwargs)

    # A wrapper, so that the same function can serve elsewhere with other options.
    marked = functools.wraps(function)(cast(Any, call_async if inspect.iscoroutinefunction(function) else call))
    setattr(marked, _OPTIONS, getattr(function, _OPTIONS, {}) | options)
    return marked


def as_tools(tools: Iterable[ToolLike] | None) -> tuple[Tool, ...]:
    if isinstance(tools, Tool) or callable(tools):
        raise ConfigurationError("tools takes a list: tools=[function].")
    by_name: dict[str, Tool] = {}
    for given in tools or ():
        made = given if isinstance(given, Tool) else Tool(given)
        if by_name.setdefault(made.name, made) is not made:
            raise ConfigurationError(f"Two tools are named {made.name!r}. Rename one with Tool(function, name=...).")
    return tuple(by_name.values())
