"""A `dataclass` whose frozen classes are quick to define.

The standard one compiles six methods for each, which for truestop's values would be nearly half of its import. Here
it still reads the fields and makes the slots, but five methods are shared, and `__init__` is compiled on first use.
"""

import dataclasses
from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, fields
from functools import cache
from operator import attrgetter
from reprlib import recursive_repr
from typing import TYPE_CHECKING, Any

__all__ = ["dataclass"]


def _dataclass(**options: bool) -> Callable[[type], type]:
    """Return a decorator like `dataclasses.dataclass(**options)`."""
    if not (options.get("frozen") and options.get("slots")):
        return dataclasses.dataclass(**options)
    return lambda cls: _frozen(cls, options)


def _frozen(cls: Any, options: dict[str, bool]) -> Any:
    """Return the class with slots, and with each method that the options ask for and it has not written itself."""
    bases = [base.__dataclass_params__ for base in cls.__mro__ if "__dataclass_params__" in vars(base)]
    for base in bases:  # The standard one would insist on its own way of freezing what extends a frozen class.
        base.frozen = False
    without_methods = options | {"init": False, "repr": False, "eq": False, "frozen": False}
    cls = dataclasses.dataclass(**without_methods)(cls)
    for parameters in (*bases, cls.__dataclass_params__):
        parameters.frozen = True
    for option in ("init", "repr", "eq"):
        setattr(cls.__dataclass_params__, option, options.get(option, True))
    cls.__setattr__ = _set
    cls.__delattr__ = _delete
    methods: dict[str, Any] = {"__getstate__": _state, "__setstate__": _restore}
    if options.get("init", True):
        methods["__init__"] = _InitOnFirstUse(cls)
    if options.get("repr", True):
        methods["__repr__"] = _repr
    if options.get("eq", True):
        methods |= {"__eq__": _equals, "__hash__": _hash}
    for name, method in methods.items():
        if name not in vars(cls):
            setattr(cls, name, method)
    return cls


class _InitOnFirstUse:
    """Stands in for a class's `__init__` until somebody asks for that."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type) -> Any:
        init = _compiled_init(self._cls)
        self._cls.__init__ = init
        return init.__get__(instance, owner)


class _Factory:
    """The default of a parameter whose value a factory makes."""

    def __repr__(self) -> str:
        return "<factory>"


def _compiled_init(cls: Any) -> Any:
    """Return an `__init__` that takes each field and writes it straight to its slot."""
    namespace: dict[str, Any] = {"__name__": cls.__module__, "_FACTORY": _Factory()}
    positional = ["self"]
    keywords: list[str] = []
    lines = []
    for field in fields(cls):
        name = field.name
        parameter = name
        namespace[f"_set_{name}"] = getattr(cls, name).__set__
        namespace[f"_field_{name}"] = field
        if field.default is not MISSING:
            parameter += f"=_field_{name}.default"
        if field.default_factory is not MISSING:
            parameter += "=_FACTORY"
            lines.append(f"if {name} is _FACTORY: {name} = _field_{name}.default_factory()")
        lines.append(f"_set_{name}(self, {name})")
        if field.kw_only:
            keywords.append(parameter)
        else:
            positional.append(parameter)
    if keywords:
        positional.append("*")
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    header = f"def __init__({', '.join(positional + keywords)}):"
    exec("\n    ".join([header, *lines, "return"]), namespace)
    init = namespace["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {field.name: field.type for field in fields(cls)} | {"return": None}
    return init


@cache
def _getter_of_compared(cls: type) -> Callable[[Any], object]:
    return attrgetter("__class__", *(field.name for field in fields(cls) if field.compare))


def _equals(self: Any, other: Any) -> Any:
    if type(other) is not type(self):
        return NotImplemented
    compared = _getter_of_compared(self.__class__)
    return compared(self) == compared(other)


def _hash(self: Any) -> int:
    hashed = [field for field in fields(self) if field.compare and field.hash is not False]
    return hash(tuple(getattr(self, field.name) for field in hashed))


@recursive_repr()
def _repr(self: Any) -> str:
    shown = [f"{field.name}={getattr(self, field.name)!r}" for field in fields(self) if field.repr]
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _set(self: Any, name: str, value: Any) -> None:
    _refuse_if_frozen(self, name)
    object.__setattr__(self, name, value)


def _delete(self: Any, name: str) -> None:
    _refuse_if_frozen(self, name)
    object.__delattr__(self, name)


def _refuse_if_frozen(self: Any, name: str) -> None:
    """Raise unless the attribute is a plain subclass's own."""
    if name in self.__dataclass_fields__ or "__dataclass_fields__" in vars(type(self)):
        raise FrozenInstanceError(f"cannot change field {name!r}")


def _state(self: Any) -> list[Any]:
    return [getattr(self, field.name) for field in fields(self)]


def _restore(self: Any, state: list[Any]) -> None:
    for field, value in zip(fields(self), state, strict=False):
        object.__setattr__(self, field.name, value)


if TYPE_CHECKING:
    from dataclasses import dataclass
else:
    dataclass = _dataclass
