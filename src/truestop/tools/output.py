"""Structured output. Only a reply that ended normally is parsed: a cut one never becomes a plausible object."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from dataclasses import is_dataclass
from functools import lru_cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from truestop.core.errors import ConfigurationError, OutputError, describe_invalid
from truestop.core.lazy_patterns import lazy
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.core.serial import as_data
from truestop.core.strict_json import LONG_TEXT, read_json, read_plain_json
from truestop.tools.schemas import RawSchema, map_children, tidied

_FENCED = lazy(r"```[a-zA-Z]*\s(.*)```", re.DOTALL)
_START_OF_JSON = lazy(r"[{\[]")
_START_OF_AN_ENVELOPE = lazy(r'\s*\{\s*"value"')
_SCHEMA_KEYWORDS = {"type", "properties", "$ref", "anyOf", "oneOf", "allOf", "enum", "const"}
_STAYS_AT_THE_ROOT = ("$schema", "$defs", "definitions")
_NEVER_PARSED = (FinishedReason.FILTERED, FinishedReason.FAILED, FinishedReason.PAUSED)


class OutputType(ABC):
    """What `output=` asks for: a schema to send, and the way to read the answer.

    Attributes:
        name: What providers that want a name for the schema are told.
        schema: The JSON schema that asks a model for it. Providers take only an object at the root, so a list or a
            scalar is asked for in an envelope: as the `value` of an object.
        is_raw: Whether the user wrote the schema, so that no provider's form of it may change what it allows.
        strict: False if the user asked that the provider not hold the model to the schema.
    """

    name: str
    schema: Json
    is_raw = False
    strict: bool | None = None
    _given: Any
    _needs_envelope: bool

    def read(self, response: ChatResponse) -> Any:
        """Return the response's answer as this type, or None if the model calls tools first.

        Raises:
            OutputError: The reply is cut, did not end normally, or does not fit the type.
        """
        if response.truncated:
            evidence = "; ".join(response.truncation_evidence[:1])
            raise _output_error(response, f"The reply is cut, so it was not parsed: {evidence}.", "Raise max_tokens.")
        if response.finished_reason in _NEVER_PARSED:
            message = f"The reply ended {response.ending}, so it was not parsed."
            raise _output_error(response, message, "It is in .response.")
        if response.tool_calls:
            return None
        try:
            return self.parse(response.answer)
        except ValueError as invalid:
            message = f"The reply is not a valid {self.name}: {invalid}"
        # Raised out here, so that it is not chained to an error that says the same.
        raise _output_error(response, message, "ReActExecutor.run(..., output=...) asks again when that happens.")

    def parse(self, text: str) -> Any:
        """Return the answer in `text` as this type, or raise `ValueError` with what a model needs to put it right."""
        text = _unfenced(text)
        quick_way = len(text) >= LONG_TEXT and self._quick_way(text)
        if quick_way:
            return quick_way()
        value = _json_of(text)
        return self._validate(value, is_in_envelope=self._is_in_envelope(value))

    def written_in(self, text: str) -> Any:
        """Return the JSON value that `text` gives as its answer, without validating it."""
        value = _json_of(_unfenced(text))
        if self._is_in_envelope(value):
            return value["value"]
        return value

    def so_far_in(self, text: str) -> Any:
        """Return what the start of an answer says, as plain data that nothing has validated, or None."""
        from pydantic_core import from_json

        start = _START_OF_JSON.search(text)
        if start is None:
            return None
        try:
            written = text[start.start() :].encode(errors="ignore")  # A delta may end in half an emoji.
            value = from_json(written, allow_partial="trailing-strings")
        except ValueError:
            return None
        if self._needs_envelope and value == {}:
            return None
        return value["value"] if self._is_in_envelope(value) else value

    def validate(self, written: Any) -> Any:
        """Return a JSON value that a model wrote as this type, or raise `ValueError` if it does not fit."""
        return self._validate(written, is_in_envelope=False)

    @abstractmethod
    def accept(self, value: Any) -> Any:
        """Return a tool's value, or saved data, as this type, or raise `ValueError` if it does not fit.

        An object that already has the type was validated when it was made, so it comes back as it is.
        """

    @abstractmethod
    def _validate(self, value: Any, *, is_in_envelope: bool) -> Any: ...

    @abstractmethod
    def _quick_way(self, text: str) -> Callable[[], Any] | None:
        """Return a function that gives the answer, if it is certain that the text needs no mending."""

    def _is_in_envelope(self, value: Any) -> bool:
        """Return True if the model used the envelope that it was asked for. It may also answer without one."""
        if not self._needs_envelope or not isinstance(value, dict):
            return False
        first_key = next(iter(value), None)
        return first_key == "value"

    def __reduce__(self) -> tuple[Any, ...]:
        return as_output_type, (self._given,)  # Validators cannot be pickled, so they are made again.


def as_output_type(given: Any) -> OutputType | None:
    """Read `output=`: a type, a JSON schema or an OpenAI `response_format`. Return None if it asks for plain text."""
    if given is None:
        return None
    if isinstance(given, Mapping):
        if given == {"type": "text"}:
            return None
        return _SchemaOutput(given)
    if isinstance(given, str) or not isinstance(given, Hashable):
        raise ConfigurationError("output takes a type, such as MyModel or list[MyModel], or a JSON schema as a dict.")
    return _typed_output(given)


@lru_cache(maxsize=128)  # Making one builds pydantic's validators, and each call may bring the same type.
def _typed_output(annotation: Any) -> OutputType:
    return _TypedOutput(annotation)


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
        self._given = annotation
        self._needs_envelope = schema.get("type") != "object"
        if self._needs_envelope:
            self._envelope = TypedValue(create_model("Output", value=(annotation, ...)), lossless=False)
            schema = self._envelope.adapter.json_schema()
        self.name = _as_name(schema.get("title"))
        self.schema = tidied(schema)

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

    def _validate(self, value: Any, *, is_in_envelope: bool) -> Any:
        if is_in_envelope:
            return self._envelope.validate(value).value
        return self._bare.validate(value)

    def _quick_way(self, text: str) -> Callable[[], Any] | None:
        if not self._needs_envelope:
            return self._bare.quick_way(text)
        if _START_OF_AN_ENVELOPE.match(text):
            envelope = self._envelope.quick_way(text)
            return envelope and (lambda: envelope().value)
        if text.lstrip().startswith("["):
            return self._bare.quick_way(text)
        return None


class _SchemaOutput(OutputType):
    """A JSON schema, bare or inside a `response_format`. The output is plain data."""

    is_raw = True

    def __init__(self, given: Mapping[str, Any]) -> None:
        fields = _response_format_fields(given)
        schema = fields.get("schema")
        if not isinstance(schema, Mapping) or _SCHEMA_KEYWORDS.isdisjoint(schema):
            raise ConfigurationError(
                f"output={str(given)[:80]} is not a JSON schema. Pass a type, or a schema with a 'type'."
            )
        schema = dict(schema)
        if "properties" in schema and "type" not in schema:
            schema = {"type": "object", **schema}
        self._raw_schema = RawSchema(schema, "output=")
        schema = _with_root_inlined(schema)

        self._given = given
        self._needs_envelope = schema.get("type") != "object"
        self.name = _as_name(fields.get("name") or schema.get("title"))
        self.strict = fields.get("strict")
        if self._needs_envelope:
            schema = _in_envelope(schema)
        if fields.get("description"):
            schema = {"description": fields["description"]} | schema
        self.schema = schema

    def accept(self, value: Any) -> Any:
        return self.validate(as_data(value))

    def _validate(self, value: Any, *, is_in_envelope: bool) -> Any:
        if is_in_envelope:
            value = self._without_envelope(value)
        return self._raw_schema.validate(value, "answer")

    def _quick_way(self, text: str) -> Callable[[], Any] | None:
        plain = self._without_envelope(read_plain_json(text))
        if plain is not None and self._raw_schema.takes_as_it_is(plain):
            return lambda: plain
        return None

    def _without_envelope(self, value: Any) -> Any:
        if self._is_in_envelope(value) and len(value) == 1:
            return value["value"]
        return value


def _output_error(response: ChatResponse, message: str, advice: str) -> OutputError:
    error = OutputError(message, advice)
    error.spec = response.spec
    error.response = response
    return error


def _unfenced(text: str) -> str:
    """Return what is inside the text's code fence, or all of it if it has none."""
    fenced = _FENCED.fullmatch(text.strip())
    if fenced:
        return fenced[1]
    return text


def _json_of(text: str) -> Any:
    """Return the JSON value that the text spells, with every digit."""
    try:
        return read_json(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"Invalid JSON: {_syntax_error(text) or error}") from None


def _syntax_error(text: str) -> str | None:
    """Return what pydantic's parser finds wrong. It says more than Python's, such as "trailing comma at line 3"."""
    from pydantic_core import from_json

    try:
        from_json(text)
    except ValueError as error:
        return str(error)
    return None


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


def _response_format_fields(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return the `schema`, with any `name`, `description` and `strict`, wherever Chat or Responses keeps them."""
    match given:
        case {"type": "json_object"}:
            return {"schema": given.get("schema", {"type": "object"}), "strict": False}
        case {"json_schema": Mapping() as fields}:
            return fields
        case {"schema": Mapping()} if given.get("type", "json_schema") == "json_schema":
            return given
    return {"schema": given}


def _as_name(title: str | None) -> str:
    """Return the title in the characters and the length that providers take."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", title or "Output")[:64]


def _with_root_inlined(schema: Json) -> Json:
    """Return the schema with the definition that its root refers to in place, as a recursive model needs."""
    if "type" in schema:
        return schema
    for section in ("$defs", "definitions"):
        name = schema.get("$ref", "").removeprefix(f"#/{section}/")
        definition = schema.get(section, {}).get(name)
        if isinstance(definition, dict):
            return {**definition, section: schema[section]}
    return schema


def _in_envelope(schema: Json) -> Json:
    """Return the schema of an object whose `value` fits this schema."""
    value = _with_references_moved(schema)
    envelope: Json = {"type": "object", "properties": {"value": value}, "required": ["value"]}
    for keyword in _STAYS_AT_THE_ROOT:
        if keyword in value:
            envelope[keyword] = value.pop(keyword)
    return envelope


def _with_references_moved(schema: Json) -> Json:
    """Return a copy in which each reference to the schema itself, or into it, leads into the envelope."""
    schema = map_children(schema, _with_references_moved)
    target = schema.get("$ref", "")
    is_local = target == "#" or target.startswith("#/")
    if is_local and not target.removeprefix("#/").startswith(_STAYS_AT_THE_ROOT):
        schema["$ref"] = "#/properties/value" + target.removeprefix("#")
    return schema
