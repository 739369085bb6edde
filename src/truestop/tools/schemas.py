"""Walking and tidying JSON schemas, and naming places in the values that they describe.

Checking a value against a JSON schema that a user or an MCP server wrote. Nothing is ever fetched.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from truestop.core.arguments import unquoted
from truestop.core.errors import MAX_PROBLEMS_SHOWN, ConfigurationError, dotted
from truestop.core.exact_json import as_decimal, map_floats, overfills_a_float
from truestop.core.parts import Json

_HOLD_ONE = ("items", "additionalProperties", "not", "propertyNames", "contains", "if", "then", "else")
_HOLD_A_LIST = ("anyOf", "oneOf", "allOf", "prefixItems")
_HOLD_A_MAP = ("properties", "$defs", "definitions", "patternProperties")
_ONLY_DESCRIBES = {"type", "title", "description", "$schema", "$id", "$comment"}

JsonPath: TypeAlias = tuple[str | int, ...]


def has_parameters(schema: Json) -> bool:
    """Return True if a tool with this schema takes any argument."""
    return any(schema[key] for key in schema.keys() - _ONLY_DESCRIBES)


def map_children(schema: Json, change: Callable[[Json], Json]) -> Json:
    """A copy with `change` applied to each direct subschema. Property names and example values are not schemas."""

    def changed(child: Any) -> Any:
        return change(child) if isinstance(child, dict) else child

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
    """Pydantic's schema without its titles, which cost tokens and only repeat the names."""
    schema = {key: value for key, value in map_children(schema, tidied).items() if key != "title"}
    if "prefixItems" in schema:  # A tuple. OpenAI refuses an array that has no `items`.
        schema.setdefault("items", {"anyOf": schema["prefixItems"]})
    return schema


if TYPE_CHECKING:
    from jsonschema_rs import ValidationError, Validator

_Errors: TypeAlias = Iterable["ValidationError"]


class RawSchema:
    """A valid JSON schema. `owner` names it in errors, as in "the tool search"."""

    def __init__(self, schema: Json, owner: str) -> None:
        try:
            self._validator = _compiled(schema)
        except ValueError as error:
            place = dotted(getattr(error, "instance_path", ()))
            raise ConfigurationError(
                f"The JSON schema of {owner} is not valid{f' at {place}' if place else ''}: "
                f"{getattr(error, 'message', error)}\n"
                "Correct it, and put whatever a $ref names under its $defs, since nothing is fetched."
            ) from None

    def validate(self, value: Any, name: str) -> Any:
        """The value, with any quoted list or object unquoted. Raises `ValueError` with what is wrong in `name`."""
        while errors := list(self._validator.iter_errors(map_floats(value, as_decimal))):
            mended = _with_strings_unquoted(value, _mistyped(errors))
            if mended == value:
                raise ValueError("; ".join(islice(_problems(errors, name), MAX_PROBLEMS_SHOWN)))
            value = mended
        return map_floats(value, lambda number: number if overfills_a_float(number) else float(number))


def _compiled(schema: Json) -> "Validator":
    import jsonschema_rs

    options: Json = {"offline": True, "validate_formats": False, "mask": "the value"}
    try:
        return jsonschema_rs.validator_for(schema, **options)
    except ValueError:
        # A schema that names no draft may be written in an older one, as those from OpenAPI are.
        for older in () if "$schema" in schema else (jsonschema_rs.Draft7Validator, jsonschema_rs.Draft4Validator):
            try:
                return older(schema, **options)
            except ValueError:
                continue
        raise


def _branches(error: "ValidationError") -> list[list["ValidationError"]]:
    """What is wrong by each alternative of an `anyOf` or `oneOf`. It is empty unless all of them failed."""
    branches = getattr(error.kind, "context", [])
    return branches if all(branches) else []


def _mistyped(errors: _Errors) -> set[JsonPath]:
    """The places whose value is of a type that the schema does not take there."""
    places: set[JsonPath] = set()
    for error in errors:
        here = tuple(error.instance_path)
        by_branch = [_mistyped(branch) for branch in _branches(error)]
        if error.kind.name == "type" or (by_branch and all(here in found for found in by_branch)):
            places.add(here)
        places |= {place for found in by_branch for place in found if place != here}
    return places


def _with_strings_unquoted(value: Any, places: set[JsonPath], path: JsonPath = ()) -> Any:
    if isinstance(value, dict):
        return {key: _with_strings_unquoted(item, places, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_strings_unquoted(item, places, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, str) and path in places and (inside := unquoted(value)) is not None:
        return inside
    return value


def _problems(errors: _Errors, name: str) -> Iterator[str]:
    from jsonschema_rs import ValidationErrorKind as Kind

    for error in errors:
        place = dotted((name, *error.instance_path))
        match error.kind:
            case Kind.Required(key):
                yield f"{place}.{key}: is required"
            case Kind.AdditionalProperties(keys):
                yield from (f"{place}.{key}: is not allowed" for key in keys)
            case Kind.Type(types):
                yield f"{place}: should be of type {' or '.join(types)}"
            case Kind.Enum(options):
                yield f"{place}: should be one of {options}"
            case _ if branches := _branches(error):
                yield ", or ".join(next(_problems(branch, name)) for branch in branches[:MAX_PROBLEMS_SHOWN])
            case _:
                yield f"{place}: {error.message}"
