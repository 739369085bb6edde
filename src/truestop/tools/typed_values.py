"""Turns JSON into values of a Python type, with nothing lost on the way.

Pydantic does the validating. Left alone, it would drop unknown keys, round a `Decimal` through a float, and read true
as 1 or "NaN" as a number. So the JSON is first walked beside the type's schema, to mend or reject such things.

This module imports pydantic, which is slow to load, so it is itself imported only when a type is first used.
"""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from truestop.core.arguments import unquoted
from truestop.core.errors import ConfigurationError, describe_invalid, describe_problems, did_you_mean, dotted
from truestop.core.exact_json import as_decimal, overfills_a_float
from truestop.core.parts import Json
from truestop.tools.context import RunContext
from truestop.tools.schemas import JsonPath

# A kind is one of JSON's types, or one of ours: "decimal", "moment" (a date or a time) and "untyped".
_KIND_OF_TYPE = {int: "integer", float: "number", list: "array", dict: "object"}
_KINDS_OF_UNTYPED = {"integer", "number", "array", "object", "string", "boolean", "untyped"}
_NUMBER_KINDS = {"integer", "number", "decimal"}

_LIMITS_ON_TEXT = {"format", "pattern", "minLength", "maxLength"}
_WRAPPERS = ("function-before", "function-after", "function-wrap", "nullable")


class TypedValue:
    """A type that JSON can be turned into.

    Args:
        lossless: Also reject what the type would only tidy away: unknown keys, repeats in a set, and digits that
            no `Decimal` or `int` asks for. A tool must get all that the model wrote; an answer need not.
    """

    def __init__(self, annotation: Any, *, lossless: bool) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self._schema = self.adapter.json_schema(schema_generator=_ExactSchema)
        self._lossless = lossless

    def validate(self, value: Any) -> Any:
        """Return the JSON value as this type, or raise `ValueError` with what is wrong."""
        walk = _Walk(self._schema.get("$defs", {}), self._lossless)
        mended = walk.over(value, [self._schema], ())
        # The walk cannot tell which class of a union pydantic will pick, so there pydantic must reject unknown keys.
        must_forbid_extras = self._lossless and walk.met_union
        typed = self._convert(mended, forbid_extras=must_forbid_extras and not walk.met_open_class)
        if walk.problems:
            raise ValueError(describe_problems(walk.problems))
        if must_forbid_extras and walk.met_open_class:
            # Forbidding overrules every class, so it is a second check, without the extras that an open one welcomes.
            for holder, key in walk.welcome_extras:
                del holder[key]
            self._convert(mended, forbid_extras=True)
        return typed

    def _convert(self, value: Any, *, forbid_extras: bool) -> Any:
        try:
            return self.adapter.validate_json(json.dumps(value), extra="forbid" if forbid_extras else None)
        except ValidationError as error:
            raise ValueError(describe_invalid(error)) from None


@dataclass(slots=True)
class _Walk:
    """One pass over one value. A union gives a place several schemas, its options, so each step takes them all.

    Attributes:
        problems: What could not be mended.
        met_union: Whether some object could be of more than one class.
        met_open_class: Whether some object could be of a class that allows or ignores unknown keys.
        welcome_extras: Each such key, with the mended object that holds it.
    """

    definitions: Json
    lossless: bool
    problems: list[str] = field(default_factory=list)
    met_union: bool = False
    met_open_class: bool = False
    welcome_extras: list[tuple[Json, str]] = field(default_factory=list)

    def over(self, value: Any, schemas: Iterable[Any], path: JsonPath) -> Any:
        """Return the value as pydantic should get it. What cannot be mended goes to `problems`."""
        options = self._distinct_options(schemas)
        if any(_takes_as_it_is(option, value) for option in options):
            return value
        kinds = {kind for option in options for kind in _kinds(option)}
        if "string" not in kinds:
            inside = unquoted(value)
            if _KIND_OF_TYPE.get(type(inside)) in kinds:
                value = inside
        if isinstance(value, dict):
            return self._over_object(value, _options_of_kind("object", options), path)
        if isinstance(value, list):
            return self._over_array(value, _options_of_kind("array", options), path)
        try:
            return _mended_scalar(value, kinds, self.lossless)
        except ValueError as problem:
            self._reject(path, str(problem))
            return value

    def _over_object(self, value: Json, options: list[Json], path: JsonPath) -> Json:
        if len(options) > 1:
            self.met_union = True
        fitting = [option for option in options if _could_be(option, value)]
        if fitting:
            options = fitting
        has_open_class = any(option.get("open") for option in options)
        if has_open_class:
            self.met_open_class = True

        properties: Json = {}
        for option in options:
            properties |= option.get("properties", {})
        mended: Json = {}
        for key, item in value.items():
            schemas = [schema for option in options for schema in _schemas_of_key(option, key)]
            if self.lossless and not schemas:
                self._reject((*path, key), f"is not allowed. {did_you_mean(key, properties)}".removesuffix("."))
            if has_open_class and key not in properties:
                self.welcome_extras.append((mended, key))
            mended[key] = self.over(item, schemas, (*path, key))

        has_numbers_as_keys = all(option.get("numbered") for option in options)
        if has_numbers_as_keys and not _are_distinct_numbers(value):
            self._reject(path, "should have a different finite number for each key")
        return mended

    def _over_array(self, value: list[Any], options: list[Json], path: JsonPath) -> list[Any]:
        mended = []
        for index, item in enumerate(value):
            schemas = [_schema_of_item(option, index) for option in options]
            mended.append(self.over(item, schemas, (*path, index)))
        is_a_set = any(option.get("uniqueItems") for option in options)
        if self.lossless and is_a_set and _has_repeats(mended):
            self._reject(path, "should hold each item only once")
        return mended

    def _distinct_options(self, schemas: Iterable[Any]) -> list[Json]:
        by_identity = {id(option): option for option in self._options(schemas)}
        return list(by_identity.values())

    def _options(self, schemas: Iterable[Any]) -> Iterator[Json]:
        """Yield the schemas, with references followed and unions taken apart."""
        for schema in schemas:
            if not isinstance(schema, dict):
                yield {}
                continue
            members = schema.get("anyOf") or schema.get("oneOf")
            if "$ref" in schema:
                name = schema["$ref"].rpartition("/")[2]
                yield from self._options([self.definitions.get(name)])
            elif members:
                yield from self._options(members)
            else:
                yield schema

    def _reject(self, path: JsonPath, problem: str) -> None:
        if path:
            problem = f"{dotted(path)}: {problem}"
        self.problems.append(problem)


def _kinds(schema: Json) -> set[str]:
    """Return the kinds that pydantic may turn a value into, where this is its schema."""
    choices = _choices(schema)
    if choices:
        return {_KIND_OF_TYPE[type(choice)] for choice in choices if type(choice) in _KIND_OF_TYPE}
    if schema.get("format") in ("date", "time", "date-time"):
        return {"moment"}
    types = schema.get("type", _KINDS_OF_UNTYPED)
    if isinstance(types, str):
        return {types}
    return set(types)


def _choices(schema: Json) -> list[Any]:
    """Return the values of a literal or an enum, and none for any other schema."""
    if "const" in schema:
        return [schema["const"]]
    return list(schema.get("enum", ()))


def _options_of_kind(kind: str, options: list[Json]) -> list[Json]:
    """Return the options that take this kind. If none does, return one that takes anything, and pydantic decides."""
    taking = [option for option in options if kind in _kinds(option)]
    return taking or [{}]


def _takes_as_it_is(schema: Json, value: Any) -> bool:
    """Return True if null, true, false or a text fits here for certain, so it cannot be taken for anything else."""
    if isinstance(value, bool):
        return "boolean" in _kinds(schema) or any(choice is value for choice in _choices(schema))
    if isinstance(value, str):
        takes_any_text = "string" in _kinds(schema) and _LIMITS_ON_TEXT.isdisjoint(schema)
        return takes_any_text or value in _choices(schema)
    return value is None


def _could_be(schema: Json, value: Json) -> bool:
    """Return True if an object's keys and tags fit this class of a union."""
    if any(key not in value for key in schema.get("required", ())):
        return False
    properties = schema.get("properties", {})
    for key, item in value.items():
        if not _schemas_of_key(schema, key):
            return False
        described = properties.get(key)
        is_a_tag = isinstance(described, dict) and "const" in described
        if is_a_tag and described["const"] != item:
            return False
    return True


def _schemas_of_key(schema: Json, key: str) -> list[Any]:
    """Return the schemas that may apply under this key of an object. There are none if the key is not allowed."""
    if key in schema.get("properties", {}):
        return [schema["properties"][key]]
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


def _has_repeats(items: list[Any]) -> bool:
    distinct = {json.dumps(item, sort_keys=True) for item in items}
    return len(distinct) < len(items)


def _are_distinct_numbers(keys: Iterable[str]) -> bool:
    """Return True if the keys are finite numbers that all differ, as "1" and "01" do not.

    Those that are no number at all are left for pydantic to reject.
    """
    numbers = [number for number in map(_as_number, keys) if number is not None]
    return all(number.is_finite() for number in numbers) and len(set(numbers)) == len(numbers)


def _mended_scalar(value: Any, kinds: set[str], lossless: bool) -> Any:
    """Return the scalar as pydantic should get it, or raise `ValueError` if pydantic would change its meaning."""
    takes_numbers = bool(kinds & _NUMBER_KINDS)
    if isinstance(value, bool) and takes_numbers:
        raise ValueError("should be a number, not true or false")
    number = _as_number(value)
    if number is None:
        return value
    if "moment" in kinds and not takes_numbers:  # Pydantic would read 2027 as seconds since 1970.
        raise ValueError("should be in ISO 8601 form, not a number")
    if isinstance(value, int):
        becomes_a_float = "number" in kinds and "integer" not in kinds
        if not becomes_a_float or float(number) == value:
            return value
    if kinds & {"number", "decimal"} and not _is_in_range_of_float(number):
        raise ValueError("should be a finite number that a float can hold")
    if isinstance(value, str):
        return value
    return _mended_number(value, kinds, lossless)


def _mended_number(number: float, kinds: set[str], lossless: bool) -> Any:
    """Return the number in a form that survives pydantic's parser, which reads any fraction as a float."""
    written = as_decimal(number)
    fits_a_float = not overfills_a_float(number)
    if "number" in kinds and fits_a_float:
        return number
    if "decimal" in kinds and "string" not in kinds:
        return repr(number)
    if "integer" in kinds and written == int(written):
        return int(written)
    if fits_a_float or _may_round(number, kinds, lossless):
        return number
    raise ValueError("has more digits than can be kept")


def _may_round(number: float, kinds: set[str], lossless: bool) -> bool:
    if "number" not in kinds:
        return False
    if not lossless:
        return True
    # A parameter that is a `float` asks for the nearest one. But a whole number that long is an id, not a measure.
    return "untyped" not in kinds and isinstance(number, float)


def _as_number(value: Any) -> Decimal | None:
    """Return the number that the value is or spells, or None if it is none."""
    try:
        nearest = float(str(value))
        return Decimal(str(value))
    except InvalidOperation:  # Its exponent is too large even for a Decimal.
        return Decimal(nearest)
    except ValueError:
        return None


def _is_in_range_of_float(number: Decimal) -> bool:
    if not number.is_finite():
        return False
    return number == 0 or 0 < abs(float(number)) < math.inf


class _ExactSchema(GenerateJsonSchema):
    """A schema for the walk, which no model sees.

    It also has the type "decimal", marks a dict with numbers as keys as "numbered", and marks a class that allows or
    ignores unknown keys as "open". Each method is given one of pydantic's core schemas.
    """

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default", "skipped-discriminator"}  # noqa: RUF012

    def generate_inner(self, schema: Any) -> Json:
        if _unwrapped(schema)["type"] in ("decimal", "fraction"):
            return {"type": "decimal"}
        return super().generate_inner(schema)

    def complex_schema(self, schema: Any) -> Json:
        return {"type": "number"}

    def dict_schema(self, schema: Any) -> Json:
        keys = _unwrapped(schema.get("keys_schema", {"type": "any"}))
        return super().dict_schema(schema) | {"numbered": keys["type"] in ("int", "float", "decimal")}

    def model_schema(self, schema: Any) -> Json:
        described = super().model_schema(schema)
        if schema.get("root_model"):
            return described
        return _with_all_keys(described, schema.get("config", {}), _core_fields(schema["schema"]))

    def dataclass_schema(self, schema: Any) -> Json:
        if issubclass(schema["cls"], RunContext):
            raise ConfigurationError("A RunContext must be a parameter of its own. Here the model would write it.")
        described = super().dataclass_schema(schema)
        return _with_all_keys(described, schema.get("config", {}), _core_fields(schema["schema"]))

    def typed_dict_schema(self, schema: Any) -> Json:
        described = super().typed_dict_schema(schema)
        return _with_all_keys(described, schema.get("config", {}), _core_fields(schema))


def _unwrapped(core_schema: Any) -> Any:
    """Return the core schema inside any validators, and inside `| None`."""
    while core_schema["type"] in _WRAPPERS:
        core_schema = core_schema["schema"]
    return core_schema


def _core_fields(core_schema: Json) -> Json:
    """Return a class's fields by name."""
    fields = _unwrapped(core_schema).get("fields", {})
    if isinstance(fields, dict):
        return fields
    return {core_field["name"]: core_field for core_field in fields}  # A dataclass keeps them in a list.


def _with_all_keys(described: Json, config: Json, core_fields: Json) -> Json:
    """Return a class's schema with every name that a field goes by. It is closed, unless the class is open."""
    properties = described.setdefault("properties", {})
    for name, core_field in core_fields.items():
        paths = _alias_paths(core_field.get("validation_alias", name))
        if config.get("validate_by_name"):
            paths = [*paths, [name]]
        _add_aliases(properties, name, paths)
    described.setdefault("additionalProperties", config.get("extra_fields_behavior") == "ignore")
    return described | {"open": described["additionalProperties"] is not False}


def _alias_paths(alias: Any) -> list[list[Any]]:
    """Return an alias as a choice of paths. Pydantic gives one key, one path of keys, or such a choice."""
    if isinstance(alias, str):
        return [[alias]]
    if isinstance(alias[0], list):
        return list(alias)
    return [alias]


def _add_aliases(properties: Json, name: str, paths: list[list[Any]]) -> None:
    """Add a property for the first key of each path to a field, unless the class hides the field from its schema."""
    shown = [properties[path[0]] for path in paths if path[0] in properties]
    if not shown and name not in properties:
        return
    field_schema = shown[0] if shown else {}
    for key, *deeper in paths:
        if deeper:  # The key only leads to the field, so the field's schema says nothing of it.
            properties.setdefault(key, {})
        else:
            properties.setdefault(key, field_schema)
