"""What a type's schema says of each place in a JSON value. It is read once for a place, and not for every value there.

A union gives a place several schemas, its options. Places are made when a value first reaches them, and live as long
as their type. Two threads may each make the same one, which does no harm.
"""

from collections.abc import Iterable, Iterator
from types import NoneType
from typing import Any

from truestop.core.parts import Json

# A kind is one of JSON's types, or one of ours: "decimal", "moment" (a date or a time) and "untyped".
KIND_OF_TYPE = {int: "integer", float: "number", list: "array", dict: "object"}
NUMBER_KINDS = {"integer", "number", "decimal"}

_KINDS_OF_UNTYPED = {"integer", "number", "array", "object", "string", "boolean", "untyped"}
_LIMITS_ON_TEXT = {"format", "pattern", "minLength", "maxLength"}
_ANYTHING: Json = {}


class Places:
    """All the places of one schema. A recursive type comes back to the same ones, so they are few."""

    def __init__(self, schema: Json) -> None:
        self._definitions = schema.get("$defs", {})
        self._by_options: dict[tuple[int, ...], Place] = {}
        self.root = self.of([schema])

    def of(self, schemas: Iterable[Any]) -> "Place":
        """Return the place where any of these schemas may apply."""
        by_identity = {id(option): option for option in self.options(schemas)}
        key = tuple(by_identity)
        if key not in self._by_options:
            self._by_options[key] = Place(list(by_identity.values()), self)
        return self._by_options[key]

    def options(self, schemas: Iterable[Any]) -> Iterator[Json]:
        """Yield the schemas, with references followed and unions taken apart."""
        for schema in schemas:
            if not isinstance(schema, dict):
                yield _ANYTHING
                continue
            members = schema.get("anyOf") or schema.get("oneOf")
            if "$ref" in schema:
                name = schema["$ref"].rpartition("/")[2]
                yield from self.options([self._definitions.get(name)])
            elif members:
                yield from self.options(members)
            else:
                yield schema


class Place:
    """Where a value stands.

    Attributes:
        kinds: Those that pydantic may turn a value into.
        may_be_quoted: Whether a text here may be a list or an object that the model has put in quotes.
        safe_types: The Python types of which no value can be misread here.
        is_a_set: Whether an array here may become one.
        fixed_items: How many first items of an array have a schema of their own, as in a tuple.
        is_a_union: Whether an object here could be of more than one class.
        tags: The keys whose values tell those classes apart.
    """

    def __init__(self, options: list[Json], places: Places) -> None:
        self._places = places
        self.kinds = {kind for option in options for kind in kinds_of(option)}
        self._choices = [choice for option in options for choice in choices_of(option)]
        self.may_be_quoted = "string" not in self.kinds and not self.kinds.isdisjoint({"array", "object"})
        self.safe_types = self._safe_types(has_free_text=any(map(takes_any_text, options)))

        self._arrays = _options_of_kind("array", options)
        self.is_a_set = any(option.get("uniqueItems") for option in self._arrays)
        self.fixed_items = max(len(option.get("prefixItems", ())) for option in self._arrays)
        self._items: dict[int, Place] = {}

        self._classes = _options_of_kind("object", options)
        self.is_a_union = len(self._classes) > 1
        self.tags = list({key for option in self._classes for key in _tags(option)})
        self._fields: dict[tuple[int, ...], Fields] = {}

    def is_a_choice(self, value: str | bool) -> bool:
        """Return True if the value is one of a literal's or an enum's, so that it cannot be taken for anything else."""
        if isinstance(value, bool):
            return any(choice is value for choice in self._choices)
        return value in self._choices

    def item(self, index: int) -> "Place":
        """Return the place of an array's item."""
        index = min(index, self.fixed_items)
        if index not in self._items:
            self._items[index] = self._places.of(_schema_of_item(option, index) for option in self._arrays)
        return self._items[index]

    def fields_of(self, value: Json) -> "Fields":
        """Return the fields of the classes that the object could be of. If it fits none, they all count."""
        classes = self._classes
        if self.is_a_union:
            classes = [option for option in classes if _could_be(option, value)] or classes
        key = tuple(map(id, classes))
        if key not in self._fields:
            self._fields[key] = Fields(classes, self._places)
        return self._fields[key]

    def _safe_types(self, *, has_free_text: bool) -> set[type]:
        """Return the types whose values need no look. A plain `float` has all the digits that were written."""
        kinds = self.kinds
        takes_numbers = not kinds.isdisjoint(NUMBER_KINDS)
        may_be_a_moment = "moment" in kinds and not takes_numbers
        safe: set[type] = {NoneType}
        if "boolean" in kinds or not takes_numbers:
            safe.add(bool)
        if has_free_text or not (self.may_be_quoted or may_be_a_moment or "number" in kinds or "decimal" in kinds):
            safe.add(str)
        if "integer" in kinds or not (may_be_a_moment or "number" in kinds):
            safe.add(int)
        if "number" in kinds:
            safe.add(float)
        return safe


class Fields:
    """The places inside an object.

    Attributes:
        named: The place of each key that a class names.
        others: The place of any other key.
        allows_others: Whether there may be such a key.
        is_open: Whether that is because a class allows or ignores unknown keys.
        are_numbered: Whether the keys are read as numbers.
    """

    def __init__(self, classes: list[Json], places: Places) -> None:
        self.named: dict[str, Place] = {}
        for option in classes:
            for key in option.get("properties", {}):
                self.named[key] = places.of(schema for each in classes for schema in _schemas_of_key(each, key))
        others = [schema for option in classes for schema in _schemas_of_other_keys(option)]
        self.others = places.of(others or [_ANYTHING])
        self.allows_others = bool(others)
        self.is_open = any(option.get("open") for option in classes)
        self.are_numbered = all(option.get("numbered") for option in classes)


def kinds_of(schema: Json) -> set[str]:
    """Return the kinds that pydantic may turn a value into, where this is its schema."""
    choices = choices_of(schema)
    if choices:
        return {KIND_OF_TYPE[type(choice)] for choice in choices if type(choice) in KIND_OF_TYPE}
    if schema.get("format") in ("date", "time", "date-time"):
        return {"moment"}
    types = schema.get("type", _KINDS_OF_UNTYPED)
    if isinstance(types, str):
        return {types}
    return set(types)


def choices_of(schema: Json) -> list[Any]:
    """Return the values of a literal or an enum, and none for any other schema."""
    if "const" in schema:
        return [schema["const"]]
    return list(schema.get("enum", ()))


def _options_of_kind(kind: str, options: list[Json]) -> list[Json]:
    """Return the options that take this kind. If none does, return one that takes anything, and pydantic decides."""
    taking = [option for option in options if kind in kinds_of(option)]
    return taking or [_ANYTHING]


def takes_any_text(schema: Json) -> bool:
    return "string" in kinds_of(schema) and _LIMITS_ON_TEXT.isdisjoint(schema)


def _tags(schema: Json) -> Json:
    """Return the keys of a class that take only one value, with that value."""
    properties = schema.get("properties", {})
    return {key: each["const"] for key, each in properties.items() if isinstance(each, dict) and "const" in each}


def _could_be(schema: Json, value: Json) -> bool:
    """Return True if an object's keys and tags fit this class of a union."""
    if not value.keys() >= set(schema.get("required", ())):
        return False
    has_other_keys = not value.keys() <= schema.get("properties", {}).keys()
    if has_other_keys and not _schemas_of_other_keys(schema):
        return False
    return all(value[key] == tag for key, tag in _tags(schema).items() if key in value)


def _schemas_of_key(schema: Json, key: str) -> list[Any]:
    """Return the schemas that may apply under this key of an object. There are none if the key is not allowed."""
    if key in schema.get("properties", {}):
        return [schema["properties"][key]]
    return _schemas_of_other_keys(schema)


def _schemas_of_other_keys(schema: Json) -> list[Any]:
    if schema.get("patternProperties"):
        return list(schema["patternProperties"].values())
    others = schema.get("additionalProperties", True)
    if others is False:
        return []
    return [others]


def _schema_of_item(schema: Json, index: int) -> Any:
    by_position = schema.get("prefixItems", [])
    if index < len(by_position):
        return by_position[index]
    return schema.get("items")
