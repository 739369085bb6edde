"""Turning JSON into values of a Python type, with nothing lost on the way.

Pydantic does the validating. Left alone, it would drop unknown keys, round a `Decimal` through a float, and read true
as 1 or "NaN" as a number. So the JSON is first walked beside the type's schema, to mend or refuse such things.

This module imports pydantic, which is slow to load, so it is itself imported only when a type is first used.
"""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from truestop.core.arguments import unquoted
from truestop.core.errors import MAX_PROBLEMS_SHOWN, ConfigurationError, did_you_mean, dotted
from truestop.core.exact_json import as_decimal, overfills_a_float
from truestop.core.parts import Json
from truestop.tools.context import RunContext
from truestop.tools.schemas import JsonPath

_KINDS = {int: "integer", float: "number", list: "array", dict: "object"}
_UNTYPED = {*_KINDS.values(), "string", "boolean", "untyped"}
_LIMITS_ON_TEXT = {"format", "pattern", "minLength", "maxLength"}
_NUMBERS = {"integer", "number", "decimal"}


class TypedValue:
    """A type that JSON can be turned into.

    Args:
        lossless: Also refuse what the type would only tidy away: unknown keys, repeats in a set, and digits that
            no `Decimal` or `int` asks for. A tool must get all that the model wrote; an answer need not.
    """

    def __init__(self, annotation: Any, *, lossless: bool) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self._schema = self.adapter.json_schema(schema_generator=_ExactSchema)
        self._lossless = lossless

    def validate(self, value: Any) -> Any:
        """The JSON value as this type. Raises `ValueError`, which may be pydantic's `ValidationError`."""
        walk = _Walk(self._schema.get("$defs", {}), self._lossless)
        mended = walk.over(value, [self._schema], ())
        # The walk cannot tell which class of a union pydantic will pick, so there pydantic must refuse unknown keys.
        must_forbid = self._lossless and walk.met_union
        typed = self.adapter.validate_json(
            json.dumps(mended), extra="forbid" if must_forbid and not walk.met_open_class else None
        )
        if walk.problems:
            raise ValueError("; ".join(walk.problems[:MAX_PROBLEMS_SHOWN]))
        if must_forbid and walk.met_open_class:  # "forbid" overrules every class, so first take out welcome extras.
            for holder, key in walk.welcome_extras:
                del holder[key]
            self.adapter.validate_json(json.dumps(mended), extra="forbid")
        return typed


@dataclass(slots=True)
class _Walk:
    """One pass over one value. A union gives a place several schemas, so each step takes all that may apply."""

    definitions: Json
    lossless: bool
    problems: list[str] = field(default_factory=list)
    met_union: bool = False
    met_open_class: bool = False
    welcome_extras: list[tuple[Json, str]] = field(default_factory=list)

    def over(self, value: Any, schemas: Iterable[Any], path: JsonPath) -> Any:
        """The value as pydantic should get it. What cannot be mended goes to `problems`."""
        options = list({id(option): option for option in self._alternatives(schemas)}.values())
        if any(_takes_as_it_is(option, value) for option in options):
            return value
        kinds = {kind for option in options for kind in _kinds(option)}
        if isinstance(value, str) and "string" not in kinds and _KINDS.get(type(inside := unquoted(value))) in kinds:
            value = inside
        if isinstance(value, dict):
            return self._object(value, [option for option in options if "object" in _kinds(option)] or [{}], path)
        if isinstance(value, list):
            return self._array(value, [option for option in options if "array" in _kinds(option)] or [{}], path)
        try:
            return _scalar(value, kinds, self.lossless)
        except ValueError as problem:
            self._refuse(path, str(problem))
            return value

    def _object(self, value: Json, options: list[Json], path: JsonPath) -> Json:
        self.met_union |= len(options) > 1
        options = [option for option in options if _could_be(option, value)] or options
        has_open_class = any(option.get("open") for option in options)
        self.met_open_class |= has_open_class
        known = {key: None for option in options for key in option.get("properties", {})}
        mended: Json = {}
        for key, item in value.items():
            schemas = [schema for option in options for schema in _schemas_of_key(option, key)]
            if self.lossless and not schemas:
                self._refuse((*path, key), f"is not allowed. {did_you_mean(key, known)}".removesuffix("."))
            if has_open_class and key not in known:
                self.welcome_extras.append((mended, key))
            mended[key] = self.over(item, schemas, (*path, key))
        if all(option.get("numbered") for option in options) and not _are_distinct_numbers(value):
            self._refuse(path, "should have a different finite number for each key")
        return mended

    def _array(self, value: list[Any], options: list[Json], path: JsonPath) -> list[Any]:
        mended = [
            self.over(item, [_schema_of_item(option, index) for option in options], (*path, index))
            for index, item in enumerate(value)
        ]
        is_a_set = self.lossless and any(option.get("uniqueItems") for option in options)
        if is_a_set and len({json.dumps(item, sort_keys=True) for item in mended}) < len(mended):
            self._refuse(path, "should hold each item only once")
        return mended

    def _alternatives(self, schemas: Iterable[Any]) -> Iterator[Json]:
        for schema in schemas:
            if not isinstance(schema, dict):
                yield {}
            elif "$ref" in schema:
                yield from self._alternatives([self.definitions.get(schema["$ref"].rpartition("/")[2])])
            elif members := schema.get("anyOf") or schema.get("oneOf"):
                yield from self._alternatives(members)
            else:
                yield schema

    def _refuse(self, path: JsonPath, problem: str) -> None:
        self.problems.append(f"{dotted(path)}: {problem}" if path else problem)


def _kinds(schema: Json) -> set[str | None]:
    """The JSON types that pydantic may turn a value into, and ours: decimal, moment (a date or time) and untyped."""
    if choices := _choices(schema):
        return {_KINDS.get(type(choice)) for choice in choices} - {None}
    if schema.get("format") in ("date", "time", "date-time"):
        return {"moment"}
    types = schema.get("type", _UNTYPED)
    return {types} if isinstance(types, str) else set(types)


def _choices(schema: Json) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _takes_as_it_is(schema: Json, value: Any) -> bool:
    """Whether null, true, false or a text fits here for certain, so that it cannot be taken for anything else."""
    if isinstance(value, bool):
        return "boolean" in _kinds(schema) or any(choice is value for choice in _choices(schema))
    if isinstance(value, str):
        return value in _choices(schema) or ("string" in _kinds(schema) and not _LIMITS_ON_TEXT & schema.keys())
    return value is None


def _could_be(schema: Json, value: Json) -> bool:
    """Whether an object's keys and tags fit this class of a union."""
    properties = schema.get("properties", {})
    tags = {key: tag["const"] for key, tag in properties.items() if isinstance(tag, dict) and "const" in tag}
    return value.keys() >= set(schema.get("required", ())) and all(
        _schemas_of_key(schema, key) and tags.get(key, item) == item for key, item in value.items()
    )


def _schemas_of_key(schema: Json, key: str) -> list[Any]:
    if key in schema.get("properties", {}):
        return [schema["properties"][key]]
    others = schema.get("additionalProperties", True)
    return list(schema.get("patternProperties", {}).values()) or ([] if others is False else [others])


def _schema_of_item(schema: Json, index: int) -> Any:
    by_position = schema.get("prefixItems", [])
    return by_position[index] if index < len(by_position) else schema.get("items")


def _are_distinct_numbers(keys: Iterable[str]) -> bool:
    """As numbers, "1" and "01" are one key. Those that are no number at all are left for pydantic to refuse."""
    numbers = [number for key in keys if (number := _as_number(key)) is not None]
    return all(number.is_finite() for number in numbers) and len(set(numbers)) == len(numbers)


def _as_number(value: Any) -> Decimal | None:
    try:
        nearest = float(str(value))
        return Decimal(str(value))
    except InvalidOperation:  # Its exponent is too large even for a Decimal.
        return Decimal(nearest)
    except ValueError:
        return None


def _scalar(value: Any, kinds: set[str | None], lossless: bool) -> Any:
    if isinstance(value, bool) and kinds & _NUMBERS:
        raise ValueError("should be a number, not true or false")
    if (number := _as_number(value)) is None:
        return value
    if "moment" in kinds and not kinds & _NUMBERS:  # Pydantic would read 2027 as seconds since 1970.
        raise ValueError("should be in ISO 8601 form, not a number")
    if isinstance(value, int) and ("integer" in kinds or "number" not in kinds or float(number) == value):
        return value
    if kinds & {"number", "decimal"} and not _is_in_range(number):
        raise ValueError("should be a finite number that a float can hold")
    return value if isinstance(value, str) else _number(value, kinds, lossless)


def _is_in_range(number: Decimal) -> bool:
    return number.is_finite() and (not number or 0 < abs(float(number)) < math.inf)


def _number(number: float, kinds: set[str | None], lossless: bool) -> Any:
    """The number in a form that survives pydantic's parser, which reads any fraction as a float."""
    written, overfills = as_decimal(number), overfills_a_float(number)
    if "number" in kinds and not overfills:
        return number
    if "decimal" in kinds and "string" not in kinds:
        return repr(number)
    if "integer" in kinds and written == int(written):
        return int(written)
    # A parameter that is a `float` asks for the nearest one. But a whole number that long is an id, not a measure.
    may_round = "number" in kinds and (not lossless or (isinstance(number, float) and "untyped" not in kinds))
    if overfills and not may_round:
        raise ValueError("has more digits than can be kept")
    return number


class _ExactSchema(GenerateJsonSchema):
    """A schema for the walk, which no model sees. It also marks decimals, numbers as keys, and open classes."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default", "skipped-discriminator"}  # noqa: RUF012

    def generate_inner(self, schema: Any) -> Json:
        core = _unwrapped(schema)
        return {"type": "decimal"} if core["type"] in ("decimal", "fraction") else super().generate_inner(schema)

    def complex_schema(self, schema: Any) -> Json:
        return {"type": "number"}

    def dict_schema(self, schema: Any) -> Json:
        keys = _unwrapped(schema.get("keys_schema", {"type": "any"}))
        return super().dict_schema(schema) | {"numbered": keys["type"] in ("int", "float", "decimal")}

    def model_schema(self, schema: Any) -> Json:
        described = super().model_schema(schema)
        return described if schema.get("root_model") else _with_all_keys(described, schema, schema["schema"])

    def dataclass_schema(self, schema: Any) -> Json:
        if issubclass(schema["cls"], RunContext):
            raise ConfigurationError("A RunContext must be a parameter of its own. Here the model would write it.")
        return _with_all_keys(super().dataclass_schema(schema), schema, schema["schema"])

    def typed_dict_schema(self, schema: Any) -> Json:
        return _with_all_keys(super().typed_dict_schema(schema), schema, schema)


def _unwrapped(schema: Any) -> Any:
    is_wrapper = schema["type"] in ("function-before", "function-after", "function-wrap", "nullable")
    return _unwrapped(schema["schema"]) if is_wrapper else schema


def _with_all_keys(described: Json, owner: Json, holder: Json) -> Json:
    """A class's schema with every name that a field goes by. It is closed, unless the class allows or ignores more."""
    config, fields = owner.get("config", {}), _unwrapped(holder).get("fields", {})
    properties = described.setdefault("properties", {})
    for name, core in fields.items() if isinstance(fields, dict) else [(core["name"], core) for core in fields]:
        paths = _alias_paths(core.get("validation_alias", name)) + [[name]] * bool(config.get("validate_by_name"))
        shown = next((properties[path[0]] for path in paths if path[0] in properties), None)
        for key, *deeper in paths if shown is not None or name in properties else ():
            properties.setdefault(key, {} if deeper else shown)
    described.setdefault("additionalProperties", config.get("extra_fields_behavior") == "ignore")
    return described | {"open": described["additionalProperties"] is not False}


def _alias_paths(alias: Any) -> list[list[Any]]:
    """Pydantic gives one key, one path of keys, or a choice of paths."""
    if isinstance(alias, str):
        return [[alias]]
    return alias if isinstance(alias[0], list) else [alias]
