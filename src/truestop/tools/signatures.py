"""What a function's signature and docstring tell a model, and how a model's arguments are checked against them.

A function may stand behind partials, decorators or a callable object. All of those are looked through.
"""

import functools
import inspect
import sys
from collections.abc import Callable, Mapping
from inspect import Parameter
from types import SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints
from weakref import WeakKeyDictionary

from truestop.core.arguments import exact_arguments, long_plain_arguments
from truestop.core.errors import ConfigurationError
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ToolCall
from truestop.core.strict_json import read_plain_json
from truestop.tools.context import is_context
from truestop.tools.plain_parameters import plain_parameters
from truestop.tools.schemas import RawSchema, tidied

if TYPE_CHECKING:
    from pydantic import BaseModel

_SIGNS_OF_SECTIONS = frozenset(":@\n")
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


@dataclass(frozen=True, slots=True)
class Parameters:
    """A function's parameters as a model sees them.

    Attributes:
        validate: Returns a call's arguments as Python values, or raises `ValueError` with what is wrong.
        contexts: The parameters that take the `RunContext`. They are not in the schema.
    """

    description: str
    schema: Json
    validate: Callable[[ToolCall], Json]
    positional_only: tuple[str, ...]
    contexts: tuple[str, ...]


# Reading a signature builds a pydantic model, and `chat(tools=[...])` may bring the same functions on every call.
# A method has a cache of its own, since its function has one more parameter when it is not bound.
_read_functions: WeakKeyDictionary[Callable[..., Any], Parameters] = WeakKeyDictionary()
_read_methods: WeakKeyDictionary[Callable[..., Any], Parameters] = WeakKeyDictionary()


def parameters_of(function: Callable[..., Any]) -> Parameters:
    """Return the parameters that the function's signature and docstring describe."""
    if inspect.ismethod(function):
        cache = _read_methods
        key = function.__func__
    else:
        cache = _read_functions
        key = function
    if not inspect.isfunction(key):
        return _read_parameters(function)
    if key not in cache:
        cache[key] = _read_parameters(function)
    return cache[key]


def raw_parameters(function: Callable[..., Any], schema: Json, name: str) -> Parameters:
    """Return the parameters of a tool that has its own JSON schema. Its signature gives only the `RunContext`."""
    if not isinstance(schema, Mapping):
        raise ConfigurationError(f"The parameters of {name} take a JSON schema as a dict, not {schema!r}.")
    schema = {"type": "object", "properties": {}, **schema}
    raw_schema = RawSchema(schema, f"the tool {name}")
    try:
        contexts = _context_parameters(function)
    except ValueError:  # Some built-in functions have no signature.
        contexts = []
    for context in contexts:
        if context.name in schema["properties"]:
            raise ConfigurationError(
                f"The schema of {name} lists {context.name!r}, which is its RunContext. Take it out."
            )
    return Parameters(
        description=inspect.getdoc(underlying(function)) or "",
        schema=schema,
        validate=functools.partial(_validate_by_schema, raw_schema),
        positional_only=_positional_only(contexts),
        contexts=tuple(context.name for context in contexts),
    )


def layers(function: Any) -> list[Any]:
    """Return the callable and each one inside it, the outermost first."""
    inner = None
    if isinstance(function, functools.partial):
        inner = function.func
    elif hasattr(function, "__wrapped__"):
        inner = function.__wrapped__
    elif callable(function) and not inspect.isroutine(function) and not inspect.isclass(function):
        inner = type(function).__call__
    if inner is None:
        return [function]
    return [function, *layers(inner)]


def underlying(function: Any) -> Any:
    """Return the callable behind any partials, whose name and docstring count."""
    while isinstance(function, functools.partial):
        function = function.func
    return function


def bound_keywords(function: Any) -> set[str]:
    """Return the keywords that partials bind. They are the user's choice, which a model may not see or override."""
    names: set[str] = set()
    for layer in layers(function):
        if isinstance(layer, functools.partial):
            names.update(layer.keywords)
    return names


def wrapped(function: Callable[..., Any], before: Callable[..., None] | None = None) -> Callable[..., Any]:
    """Return a function that looks and acts like this one, sync or async, and first shows its arguments to `before`."""

    def call(*args: Any, **kwargs: Any) -> Any:
        if before:
            before(*args, **kwargs)
        return function(*args, **kwargs)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await call(*args, **kwargs)

    if inspect.iscoroutinefunction(function):
        return functools.update_wrapper(call_async, function)
    return functools.update_wrapper(call, function)


def _validate_by_schema(schema: RawSchema, call: ToolCall) -> Json:
    text = long_plain_arguments(call)
    if text:
        plain = read_plain_json(text)
        if plain is not None and schema.takes_as_it_is(plain):
            return dict(plain)
    return dict(schema.validate(exact_arguments(call), "arguments"))


def _read_parameters(function: Callable[..., Any]) -> Parameters:
    parameters = _unbound_parameters(function)
    contexts = tuple(context.name for context in _context_parameters(function))
    shown = [parameter for parameter in parameters if parameter.name not in contexts]
    try:
        schema, validate = _schema_and_check(shown, _hints_of(shown, _globals_of(function)))
    except Exception as error:
        from pydantic import PydanticUserError

        if not isinstance(error, (PydanticUserError, NameError)):
            raise
        raise ConfigurationError(
            f"Cannot make a JSON schema for the parameters of {function!r}: {str(error).splitlines()[0]}\n"
            "Use types that pydantic knows and that are defined at module level, or pass Tool(..., parameters=schema)."
        ) from error

    description, documented = _read_docstring(_docstring_of(function))
    for name, meaning in documented:
        if name in schema["properties"]:
            schema["properties"][name].setdefault("description", meaning)
    return Parameters(
        description=description,
        schema=schema,
        validate=validate,
        positional_only=_positional_only(parameters),
        contexts=contexts,
    )


def _schema_and_check(parameters: list[Parameter], hints: Json) -> tuple[Json, Callable[[ToolCall], Json]]:
    """Return the parameters' schema, and the function that validates a call against them."""
    typed = functools.cache(lambda: _TypedArguments(parameters, hints))
    plain = plain_parameters(parameters, hints)
    if plain is None:
        return typed().schema, typed().validate

    def validate(call: ToolCall) -> Json:
        if call.arguments is not None:
            values = plain.values_in(call.arguments)
            if values is not None:
                return values
        return typed().validate(call)

    return plain.schema, validate


class _TypedArguments:
    """The schema that annotated parameters make, and the check of arguments against them."""

    def __init__(self, parameters: list[Parameter], hints: Json) -> None:
        from truestop.tools.typed_values import TypedValue

        named = [parameter for parameter in parameters if parameter.kind not in _VARIADIC]
        takes_extras = any(parameter.kind is Parameter.VAR_KEYWORD for parameter in parameters)

        closed_model = _as_model(named, hints, extra="forbid")
        shown_model = closed_model
        if takes_extras:
            shown_model = _as_model(named, hints, extra="allow")
        self.schema = tidied(shown_model.model_json_schema())

        self._field_of = {str(info.alias): field for field, info in closed_model.model_fields.items()}
        self._defaults = {parameter.name: parameter.default for parameter in named if _has_plain_default(parameter)}
        self._named = TypedValue(closed_model, lossless=True)
        # What `**extras` takes is checked apart. A model that allowed it would pass that on to the dataclasses inside.
        self._extras: TypedValue | None = None
        if takes_extras:
            self._extras = TypedValue(Json, lossless=True)

    def validate(self, call: ToolCall) -> Json:
        text = long_plain_arguments(call)
        quick_way = text and self._named.quick_way(text)
        if quick_way:
            return self._values_of(quick_way(), call.arguments or {})
        arguments = exact_arguments(call)
        if self._extras is None:
            return self._values_of(self._named.validate(arguments), arguments)
        named = {name: value for name, value in arguments.items() if name in self._field_of}
        extras = {name: value for name, value in arguments.items() if name not in self._field_of}
        return self._values_of(self._named.validate(named), named) | dict(self._extras.validate(extras))

    def _values_of(self, model: "BaseModel", arguments: Json) -> Json:
        values = {name: getattr(model, field) for name, field in self._field_of.items()}
        # Pydantic copies a mutable default, and the function expects its own.
        defaults = {name: default for name, default in self._defaults.items() if name not in arguments}
        return values | defaults


def _hints_of(parameters: list[Parameter], namespace: Json) -> Json:
    """Return the types of the named parameters that have an annotation."""
    annotations = {
        parameter.name: parameter.annotation
        for parameter in parameters
        if parameter.annotation is not Parameter.empty and parameter.kind not in _VARIADIC
    }
    return get_type_hints(SimpleNamespace(__annotations__=annotations), namespace, include_extras=True)


def _as_model(named: list[Parameter], hints: Json, extra: Literal["allow", "forbid"]) -> "type[BaseModel]":
    """Return a pydantic model with a field for each parameter."""
    from pydantic import ConfigDict, Field, create_model

    fields: dict[str, Any] = {}
    for number, parameter in enumerate(named):
        hint = hints.get(parameter.name, Any)
        default = parameter.default
        if default is Parameter.empty:
            default = ...  # Pydantic's mark for a required field.
        # Fields are numbered and aliased, since a parameter may have a name that pydantic reserves, such as `schema`.
        fields[f"field_{number}"] = (Annotated[hint, Field(alias=parameter.name)], default)
    return create_model("Arguments", __config__=ConfigDict(extra=extra), **fields)


def _has_plain_default(parameter: Parameter) -> bool:
    """Return True if the parameter has a default, and that is not a pydantic `Field(...)`."""
    from pydantic.fields import FieldInfo

    return parameter.default is not Parameter.empty and not isinstance(parameter.default, FieldInfo)


def _unbound_parameters(function: Callable[..., Any]) -> list[Parameter]:
    """Return the parameters that no partial has filled."""
    if isinstance(function, functools.partial):  # After `update_wrapper`, its signature would show what it binds.
        function = functools.partial(function.func, *function.args, **function.keywords)
    if sys.version_info >= (3, 14):  # There, an annotation may name a type that is only imported for type checkers.
        from annotationlib import Format

        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    else:
        signature = inspect.signature(function)
    bound = bound_keywords(function)
    return [parameter for parameter in signature.parameters.values() if parameter.name not in bound]


def _context_parameters(function: Callable[..., Any]) -> list[Parameter]:
    namespace = _globals_of(function)
    return [parameter for parameter in _unbound_parameters(function) if is_context(parameter.annotation, namespace)]


def _positional_only(parameters: list[Parameter]) -> tuple[str, ...]:
    return tuple(parameter.name for parameter in parameters if parameter.kind is Parameter.POSITIONAL_ONLY)


def _docstring_of(function: Callable[..., Any]) -> str:
    """Return the callable's docstring, or else that of the innermost one, such as an object's `__call__`."""
    innermost = layers(function)[-1]
    return inspect.getdoc(underlying(function)) or innermost.__doc__ or ""


def _read_docstring(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Return what a docstring says of its function, and of each parameter by name."""
    if _SIGNS_OF_SECTIONS.isdisjoint(text):  # The parser is slow to load.
        return text.strip(), []

    import docstring_parser

    docstring = docstring_parser.parse(text)
    documented = [(each.arg_name, each.description) for each in docstring.params if each.description]
    return (docstring.description or "").strip(), documented


def _globals_of(function: Callable[..., Any]) -> Json:
    """Return the names that the callable's annotations may use."""
    innermost = layers(function)[-1]
    own_globals: Json | None = getattr(innermost, "__globals__", None)
    if own_globals:
        return own_globals
    module = inspect.getmodule(innermost)  # A class has no globals of its own.
    if module is None:
        return {}
    return vars(module)
