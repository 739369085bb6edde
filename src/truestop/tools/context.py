"""What a tool or a hook is told about its run, and how a parameter that asks for it is recognized.

Such a parameter is found even where its annotation cannot be evaluated in full.
"""

import builtins
from dataclasses import field
from types import UnionType
from typing import Annotated, Any, ForwardRef, Generic, TypeVar, Union, get_args, get_origin

from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.core.response import Usage

Deps = TypeVar("Deps", covariant=True)


@dataclass(frozen=True, slots=True)
class RunContext(Generic[Deps]):
    """What a tool or a hook is told about the run that it is part of.

    Give a tool a parameter of this type to receive it. The model never sees that parameter.

    Attributes:
        deps: What the run was given as `deps=`, such as a database or the current user. It is never saved.
        run_id: The id of the run.
        call_id: The id of the call that is being handled, or "" before a request.
        step: How many responses the run has had.
        usage: The tokens that the run has used so far.
    """

    deps: Deps = field(repr=False)
    run_id: str = ""
    call_id: str = ""
    step: int = 0
    usage: Usage = field(default_factory=Usage)


def is_context(annotation: Any, namespace: Json) -> bool:
    """Return True for `RunContext`: generic or not, optional, aliased, or as a string to look up in `namespace`."""
    if isinstance(annotation, ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        return _spells_context(annotation, namespace)
    origin = get_origin(annotation)
    if origin is Annotated:
        return is_context(get_args(annotation)[0], namespace)
    if origin in (Union, UnionType):
        return any(is_context(member, namespace) for member in get_args(annotation))
    named = origin or annotation
    if type(named).__name__ == "TypeAliasType":  # From a `type` statement, or from typing_extensions.
        return is_context(named.__value__, namespace)
    return isinstance(named, type) and issubclass(named, RunContext)


def _spells_context(text: str, namespace: Json) -> bool:
    try:
        annotation = eval(text, {}, _NamesWithStandIns(vars(builtins) | namespace))
        return is_context(annotation, namespace)
    except Exception:  # Not a type. Where that matters, making the schema says so.
        return False


class _NamesWithStandIns(dict[str, Any]):
    """A module's names, and stand-ins for those that it imports only under `TYPE_CHECKING` or inside a function."""

    def __missing__(self, name: str) -> Any:
        return _stand_in(name)


class _StandIn(type):
    """A class that can be subscripted and looked into, as `db.Pool[int]` needs."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):  # What `typing` asks of any class.
            raise AttributeError(name)
        return _stand_in(name)

    def __getitem__(cls, _: Any) -> Any:
        return cls


def _stand_in(name: str) -> Any:
    if name == "RunContext":
        return RunContext
    return _StandIn(name, (), {})
