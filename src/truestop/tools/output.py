"""Structured output. Only a reply that ended normally is parsed: a cut one never becomes a plausible object."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from truestop.core.arguments import read_json
from truestop.core.errors import ConfigurationError, OutputError, describe_invalid
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.core.serial import as_data
from truestop.tools.schemas import RawSchema, map_children, tidied

_FENCED = re.compile(r"```[a-zA-Z]*\s(.*)```", re.DOTALL)
_TELLS_A_SCHEMA = {"type", "properties", "$ref", "anyOf", "oneOf", "allOf", "enum", "const"}
_STAYS_AT_THE_ROOT = ("$schema", "$defs", "definitions")


class OutputType(ABC):
    """What `output=` asks for.

    Attributes:
        schema: The JSON schema that asks a model for it. Providers take only an object at the root, so a list or a
            scalar is asked for as the `value` of one.
        is_raw: The user wrote the schema, so no provider's form of it may change what it allows.
        strict: False if the user asked that the provider not hold the model to the schema.
    """

    name: str
    schema: Json
    is_raw = False
    strict: bool | None = None
    _given: Any
    _is_enveloped: bool

    @abstractmethod
    def _validate(self, value: Any, *, is_enveloped: bool) -> Any: ...

    @abstractmethod
    def accept(self, value: Any) -> Any:
        """Return a tool's value, or saved data, as this type. Raises `ValueError` if it does not fit.

        An object that already has the type was validated when it was made, so it comes back as it is.
        """

    def parse(self, text: str) -> Any:
        """The value that `text` spells. Raises `ValueError` with what a model needs to put it right."""
        value = _read(text)
        return self._validate(value, is_enveloped=self._is_in_envelope(value))

    def written_in(self, text: str) -> Any:
        """Return the JSON value that `text` gives as its answer, without validating it."""
        value = _read(text)
        return value["value"] if self._is_in_envelope(value) else value

    def validate(self, written: Any) -> Any:
        """Return a JSON value that a model wrote as this type. Raises `ValueError` if it does not fit."""
        return self._validate(written, is_enveloped=False)

    def _is_in_envelope(self, value: Any) -> bool:
        return self._is_enveloped and isinstance(value, dict) and next(iter(value), None) == "value"

    def read(self, response: ChatResponse) -> Any:
        """The response's value, or None if the model calls tools first."""
        if response.truncated:
            evidence = "; ".join(response.truncation_evidence[:1])
            error = OutputError(f"The reply is cut, so it was not parsed: {evidence}.", "Raise max_tokens.")
        elif response.finished_reason in (FinishedReason.FILTERED, FinishedReason.FAILED, FinishedReason.PAUSED):
            error = OutputError(f"The reply ended {response.ending}, so it was not parsed.", "It is in .response.")
        elif response.tool_calls:
            return None
        else:
            try:
                return self.parse(response.text)
            except ValueError as invalid:
                advice = "ReActExecutor.run(..., output=...) asks again when that happens."
                error = OutputError(f"The reply is not a valid {self.name}: {invalid}", advice)
        error.spec, error.response = response.spec, response
        raise error

    def __reduce__(self) -> tuple[Any, ...]:
        return as_output_type, (self._given,)  # Validators cannot be pickled, so they are made again.


class _TypedOutput(OutputType):
    """A type that pydantic can validate."""

    def __init__(self, annotation: Any) -> None:
        from pydantic import PydanticUserError, create_model

        from truestop.tools.typed_values import TypedValue

        try:
            self._bare = TypedValue(annotation, lossless=False)
            schema = _with_root_inlined(self._bare.adapter.json_schema())
        except PydanticUserError as error:
            raise ConfigurationError(f"output={annotation!r} has no JSON schema. Use a pydantic model.") from error
        self._given, self._is_enveloped = annotation, schema.get("type") != "object"
        if self._is_enveloped:
            self._envelope = TypedValue(create_model("Output", value=(annotation, ...)), lossless=False)
            schema = self._envelope.adapter.json_schema()
        self.name, self.schema = _as_name(schema.get("title")), tidied(schema)

    def _validate(self, value: Any, *, is_enveloped: bool) -> Any:
        from pydantic import ValidationError

        try:
            return self._envelope.validate(value).value if is_enveloped else self._bare.validate(value)
        except ValidationError as error:
            raise ValueError(describe_invalid(error)) from None

    def accept(self, value: Any) -> Any:
        from pydantic import ValidationError

        if _is_made_as(value, self._given):
            return value
        adapter = self._bare.adapter
        data = as_data(value)
        try:
            if data == value:  # Even a strict type reads a date or a tuple from JSON.
                return adapter.validate_json(json.dumps(data), by_alias=False, by_name=True)
            return adapter.validate_python(value, from_attributes=True, by_alias=False, by_name=True)
        except ValidationError as error:
            raise ValueError(describe_invalid(error)) from None


class _SchemaOutput(OutputType):
    """A JSON schema, bare or inside a `response_format`. The output is plain data."""

    is_raw = True

    def __init__(self, given: Mapping[str, Any]) -> None:
        fields = _response_format(given)
        schema = fields.get("schema")
        if not isinstance(schema, Mapping) or not _TELLS_A_SCHEMA & schema.keys():
            raise ConfigurationError(
                f"output={str(given)[:80]} is not a JSON schema. Pass a type, or a schema with a 'type'."
            )
        schema = dict(schema) if "type" in schema or "properties" not in schema else {"type": "object", **schema}
        self._checked = RawSchema(schema, "output=")
        schema = _with_root_inlined(schema)
        self._given, self._is_enveloped = given, schema.get("type") != "object"
        self.name, self.strict = _as_name(fields.get("name") or schema.get("title")), fields.get("strict")
        self.schema = _enveloped(schema) if self._is_enveloped else schema
        if description := fields.get("description"):
            self.schema = {"description": description} | self.schema

    def _validate(self, value: Any, *, is_enveloped: bool) -> Any:
        return self._checked.validate(value["value"] if is_enveloped and len(value) == 1 else value, "answer")

    def accept(self, value: Any) -> Any:
        return self.validate(as_data(value))


@lru_cache(maxsize=128)
def _cached(annotation: Any) -> OutputType:
    return _TypedOutput(annotation)


def as_output_type(given: Any) -> OutputType | None:
    """Reads `output=`: a type, a JSON schema or an OpenAI `response_format`."""
    if isinstance(given, Mapping):
        return None if given == {"type": "text"} else _SchemaOutput(given)
    if isinstance(given, str) or not isinstance(given, Hashable):
        raise ConfigurationError("output takes a type, such as MyModel or list[MyModel], or a JSON schema as a dict.")
    return None if given is None else _cached(given)


def _is_made_as(value: Any, annotation: Any) -> bool:
    """Return True if the value is an object of the model or dataclass that is asked for, or a container of such."""
    from pydantic import BaseModel

    origin = get_origin(annotation)
    members = get_args(annotation)
    if origin in (Union, UnionType):
        return any(_is_made_as(value, member) for member in members)
    if origin is list and members and isinstance(value, list):
        return all(_is_made_as(item, members[0]) for item in value)
    if origin is dict and members[:1] == (str,) and isinstance(value, dict):
        return all(isinstance(key, str) and _is_made_as(item, members[1]) for key, item in value.items())
    if not isinstance(annotation, type):
        return False
    is_validated_when_made = issubclass(annotation, (BaseModel, NoneType)) or is_dataclass(annotation)
    return is_validated_when_made and isinstance(value, annotation)


def _read(text: str) -> Any:
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    try:
        return read_json(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"Invalid JSON: {_syntax_error(text) or error}") from None


def _syntax_error(text: str) -> str | None:
    """Pydantic's parser says more than Python's, such as "trailing comma at line 3"."""
    from pydantic_core import from_json

    try:
        from_json(text)
    except ValueError as error:
        return str(error)
    return None


def _response_format(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """The `schema`, with any `name`, `description` and `strict`, as Chat and Responses give them."""
    match given:
        case {"type": "json_object"}:
            return {"schema": given.get("schema", {"type": "object"}), "strict": False}
        case {"json_schema": Mapping() as fields}:
            return fields
        case {"schema": Mapping()} if given.get("type", "json_schema") == "json_schema":
            return given
    return {"schema": given}


def _as_name(title: str | None) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", title or "Output")[:64]


def _with_root_inlined(schema: Json) -> Json:
    """Pydantic gives a recursive model as a bare reference."""
    for key in ("$defs", "definitions"):
        target = schema.get(key, {}).get(schema.get("$ref", "").removeprefix(f"#/{key}/"))
        if isinstance(target, dict) and "type" not in schema:
            return {**target, key: schema[key]}
    return schema


def _enveloped(schema: Json) -> Json:
    def repointed(node: Json) -> Json:
        node, target = map_children(node, repointed), node.get("$ref", "")
        has_moved = (target == "#" or target.startswith("#/")) and not target[2:].startswith(_STAYS_AT_THE_ROOT)
        return node | {"$ref": f"#/properties/value{target[1:]}"} if has_moved else node

    value = repointed(schema)
    root = {key: value.pop(key) for key in _STAYS_AT_THE_ROOT if key in value}
    return {"type": "object", "properties": {"value": value}, "required": ["value"], **root}
