"""JSON schemas: walking them, and checking a value against one that a user or an MCP server wrote.

Nothing that a schema refers to is ever fetched.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias

from truestop.core.arguments import unquoted
from truestop.core.errors import MAX_PROBLEMS_SHOWN, ConfigurationError, describe_problems, dotted
from truestop.core.exact_json import as_decimal, map_floats, overfills_a_float
from truestop.core.parts import Json

if TYPE_CHECKING:
    from jsonschema_rs import ValidationError, Validator

# The keywords that hold subschemas.
_HOLD_ONE = ("items", "additionalProperties", "not", "propertyNames", "contains", "if", "then", "else")
_HOLD_A_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_A_MAP = ("properties", "$defs", "definitions", "patternProperties")

_ONLY_DESCRIBE = {"type", "title", "description", "$schema", "$id", "$comment"}

JsonPath: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a place in a JSON value."""


def has_parameters(schema: Json) -> bool:
    """Return True if a tool with this schema takes any argument."""
    return any(schema[key] for key in schema.keys() - _ONLY_DESCRIBE)


def map_children(schema: Json, change: Callable[[Json], Json]) -> Json:
    """Return a copy with `change` applied to each direct subschema. Property names and examples are not schemas."""

    def changed(child: Any) -> Any:
        if isinstance(child, dict):
            return change(child)
        return child

    result = dict(schema)
    for keyword, value in schema.items():
        if keyword in _HOLD_ONE:
            result[keyword] = changed(value)
        elif keyword in _HOLD_A_LIST:
            result[keyword] = [changed(child) for child in value]
        elif keyword in _HOLD_A_MAP:
            result[keyword] = {name: changed(child) for name, child in value.items()}
    return result


def tidied(schema: Json) -> Json:
    """Return pydantic's schema without its titles, which cost tokens and only repeat the names."""
    schema = map_children(schema, tidied)
    schema.pop("title", None)
    if "prefixItems" in schema:  # A tuple. OpenAI rejects an array that has no `items`.
        schema.setdefault("items", {"anyOf": schema["prefixItems"]})
    return schema


class RawSchema:
    """A JSON schema that somebody wrote, and the check of values against it.

    Args:
        owner: What an error calls the schema's owner, such as "the tool search".

    Raises:
        ConfigurationError: The schema itself is not valid.
    """

    def __init__(self, schema: Json, owner: str) -> None:
        try:
            self._validator = _compiled(schema)
        except ValueError as error:
            raise _invalid_schema(error, owner) from None

    def validate(self, value: Any, name: str) -> Any:
        """Return the value, with a quoted list or object unquoted wherever no string fits.

        Raises:
            ValueError: The value does not fit. The message calls it `name`.
        """
        while True:
            errors = list(self._validator.iter_errors(map_floats(value, as_decimal)))
            if not errors:
                return map_floats(value, _plain_if_exact)
            mended = _unquoted_at(_mistyped_places(errors), value)
            if mended == value:
                raise ValueError(describe_problems(_problems(errors, name)))
            value = mended  # What was unquoted may hold quoted values too.

    def takes_as_it_is(self, plain: Any) -> bool:
        """Return True if a value from `read_plain_json` fits, and needs no unquoting."""
        return self._validator.is_valid(plain)


def _compiled(schema: Json) -> "Validator":
    import jsonschema_rs

    options: Json = {"offline": True, "validate_formats": False, "mask": "the value"}
    try:
        return jsonschema_rs.validator_for(schema, **options)
    except ValueError:
        if "$schema" in schema:
            raise
        # A schema that names no draft may be written in an older one, as those from OpenAPI are.
        for older_validator in (jsonschema_rs.Draft7Validator, jsonschema_rs.Draft4Validator):
            with suppress(ValueError):
                return older_validator(schema, **options)
        raise


def _invalid_schema(error: ValueError, owner: str) -> ConfigurationError:
    verdict = f"The JSON schema of {owner} is not valid"
    place = dotted(getattr(error, "instance_path", ()))
    if place:
        verdict += f" at {place}"
    return ConfigurationError(
        f"{verdict}: {getattr(error, 'message', error)}\n"
        "Correct it, and put whatever a $ref names under its $defs, since nothing is fetched."
    )


def _plain_if_exact(number: float) -> float:
    """Return a plain float, unless that would lose digits."""
    if overfills_a_float(number):
        return number
    return float(number)


def _mistyped_places(errors: Iterable["ValidationError"]) -> set[JsonPath]:
    """Return the places whose value is of a type that the schema does not take there."""
    places: set[JsonPath] = set()
    for error in errors:
        here = tuple(error.instance_path)
        by_branch = [_mistyped_places(branch) for branch in _failed_branches(error)]
        no_branch_takes_it = bool(by_branch) and all(here in found for found in by_branch)
        if error.kind.name == "type" or no_branch_takes_it:
            places.add(here)
        for found in by_branch:
            places |= found - {here}
    return places


def _failed_branches(error: "ValidationError") -> list[list["ValidationError"]]:
    """Return what is wrong by each alternative of an `anyOf` or `oneOf`, or nothing unless all of them failed."""
    branches = getattr(error.kind, "context", [])
    if all(branches):
        return branches
    return []


def _unquoted_at(places: set[JsonPath], value: Any, path: JsonPath = ()) -> Any:
    if isinstance(value, dict):
        return {key: _unquoted_at(places, item, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_unquoted_at(places, item, (*path, index)) for index, item in enumerate(value)]
    if path in places:
        return unquoted(value)
    return value


def _problems(errors: Iterable["ValidationError"], name: str) -> Iterator[str]:
    """Yield what a model is told of each error."""
    from jsonschema_rs import ValidationErrorKind as Kind

    for error in errors:
        place = dotted((name, *error.instance_path))
        branches = _failed_branches(error)[:MAX_PROBLEMS_SHOWN]
        match error.kind:
            case Kind.Required(key):
                yield f"{place}.{key}: is required"
            case Kind.AdditionalProperties(keys):
                yield from (f"{place}.{key}: is not allowed" for key in keys)
            case Kind.Type(types):
                yield f"{place}: should be of type {' or '.join(types)}"
            case Kind.Enum(options):
                yield f"{place}: should be one of {options}"
            case _ if branches:
                first_of_each = [next(_problems(branch, name)) for branch in branches]
                yield ", or ".join(first_of_each)
            case _:
                yield f"{place}: {error.message}"
