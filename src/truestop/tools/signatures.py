"""Looking through partials, decorators and callable objects.

What a function's signature and docstring tell a model, and how a model's arguments are checked against them.
"""

import functools
import inspect
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints
from weakref import WeakKeyDictionary

from truestop.core.errors import ConfigurationError, describe_invalid
from truestop.core.parts import Json
from truestop.tools.context import is_context
from truestop.tools.schemas import RawSchema, tidied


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


if TYPE_CHECKING:
    from pydantic import BaseModel


@dataclass(frozen=True, slots=True)
class Parameters:
    """A function's parameters as a model sees them.

    Attributes:
        validate: Gives the arguments as Python values, or raises `ValueError` with what is wrong.
        contexts: The parameters that take the `RunContext`. They are not in the schema.
    """

    description: str
    schema: Json
    validate: Callable[[Json], Json]
    positional_only: tuple[str, ...]
    contexts: tuple[str, ...]


# Reading a signature builds a pydantic model, and `chat(tools=[...])` may bring the same functions on every call.
_FUNCTIONS: WeakKeyDictionary[Callable[..., Any], Parameters] = WeakKeyDictionary()
_METHODS: WeakKeyDictionary[Callable[..., Any], Parameters] = WeakKeyDictionary()


def parameters_of(function: Callable[..., Any]) -> Parameters:
    cache, key = (_METHODS, function.__func__) if inspect.ismethod(function) else (_FUNCTIONS, function)
    if not inspect.isfunction(key):
        return _read(function)
    if key not in cache:
        cache[key] = _read(function)
    return cache[key]


def raw_parameters(function: Callable[..., Any], schema: Json, name: str) -> Parameters:
    """The parameters of a tool that has its own JSON schema. Only its `RunContext` is read from its signature."""
    if not isinstance(schema, Mapping):
        raise ConfigurationError(f"The parameters of {name} take a JSON schema as a dict, not {schema!r}.")
    schema = {"type": "object", "properties": {}, **schema}
    validate = partial(RawSchema(schema, f"the tool {name}").validate, name="arguments")
    try:
        contexts = _contexts(function)
    except ValueError:  # Some built-in functions have no signature.
        contexts = []
    if shown := next((p.name for p in contexts if p.name in schema["properties"]), None):
        raise ConfigurationError(f"The schema of {name} lists {shown!r}, which is its RunContext. Take it out.")
    positional_only = tuple(p.name for p in contexts if p.kind is p.POSITIONAL_ONLY)
    description = inspect.getdoc(underlying(function)) or ""
    return Parameters(description, schema, validate, positional_only, tuple(p.name for p in contexts))


def _read(function: Callable[..., Any]) -> Parameters:
    import docstring_parser
    from pydantic import PydanticUserError

    parameters, contexts = _unbound(function), tuple(p.name for p in _contexts(function))
    try:
        typed = _TypedArguments([p for p in parameters if p.name not in contexts], _globals_of(function))
    except (PydanticUserError, NameError) as error:
        raise ConfigurationError(
            f"Cannot make a JSON schema for the parameters of {function!r}: {str(error).splitlines()[0]}\n"
            "Use types that pydantic knows and that are defined at module level, or pass Tool(..., parameters=schema)."
        ) from error
    docstring = docstring_parser.parse(inspect.getdoc(underlying(function)) or layers(function)[-1].__doc__ or "")
    for documented in docstring.params:
        if documented.description and documented.arg_name in typed.schema["properties"]:
            typed.schema["properties"][documented.arg_name].setdefault("description", documented.description)
    positional_only = tuple(p.name for p in parameters if p.kind is p.POSITIONAL_ONLY)
    return Parameters((docstring.description or "").strip(), typed.schema, typed.validate, positional_only, contexts)


class _TypedArguments:
    """The schema that annotated parameters make, and the check of arguments against them."""

    def __init__(self, parameters: list[inspect.Parameter], namespace: Json) -> None:
        from pydantic.fields import FieldInfo

        from truestop.tools.typed_values import TypedValue

        named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        takes_more = any(p.kind is p.VAR_KEYWORD for p in parameters)
        closed = _as_model(named, namespace, "forbid")
        self.schema = tidied((_as_model(named, namespace, "allow") if takes_more else closed).model_json_schema())
        self._fields = {str(info.alias): field for field, info in closed.model_fields.items()}
        self._defaults = {
            p.name: p.default for p in named if p.default is not p.empty and not isinstance(p.default, FieldInfo)
        }
        # `**more` is checked apart. A model that allowed extras would pass that on to the dataclasses inside it.
        self._named = TypedValue(closed, lossless=True)
        self._more = TypedValue(Json, lossless=True) if takes_more else None

    def validate(self, arguments: Json) -> Json:
        from pydantic import ValidationError

        more = {key: value for key, value in arguments.items() if self._more and key not in self._fields}
        try:
            values = self._named.validate({key: value for key, value in arguments.items() if key not in more})
            more = self._more.validate(more) if self._more else {}
        except ValidationError as error:
            raise ValueError(describe_invalid(error)) from None
        named = {name: getattr(values, field) for name, field in self._fields.items()}
        # Pydantic copies a mutable default, and the function expects its own.
        return named | {name: default for name, default in self._defaults.items() if name not in arguments} | more


def _as_model(named: list[inspect.Parameter], namespace: Json, extra: Any) -> "type[BaseModel]":
    from pydantic import ConfigDict, Field, create_model

    annotations = {p.name: Any if p.annotation is p.empty else p.annotation for p in named}
    hints = get_type_hints(SimpleNamespace(__annotations__=annotations), namespace, include_extras=True)
    # Fields are numbered and aliased, since a parameter may have a name that pydantic reserves, such as `schema`.
    fields: dict[str, Any] = {
        f"field_{number}": (Annotated[hints[p.name], Field(alias=p.name)], ... if p.default is p.empty else p.default)
        for number, p in enumerate(named)
    }
    return create_model("Arguments", __config__=ConfigDict(extra=extra), **fields)


def _unbound(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """The parameters that no partial has filled."""
    if isinstance(function, partial):  # After `update_wrapper`, its signature would show what it binds.
        function = partial(function.func, *function.args, **function.keywords)
    if sys.version_info >= (3, 14):  # There, an annotation may name a type that is only imported for type checkers.
        from annotationlib import Format

        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    else:
        signature = inspect.signature(function)
    withheld = bound_keywords(function)
    return [p for p in signature.parameters.values() if p.name not in withheld]


def _contexts(function: Callable[..., Any]) -> list[inspect.Parameter]:
    return [p for p in _unbound(function) if is_context(p.annotation, _globals_of(function))]


def _globals_of(function: Callable[..., Any]) -> Json:
    target = layers(function)[-1]
    return getattr(target, "__globals__", None) or vars(inspect.getmodule(target) or inspect)
