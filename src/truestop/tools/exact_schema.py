"""The JSON schema of a type as pydantic really reads it, which says more than the one that a model is sent."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.tools.context import RunContext

_WRAPPERS = ("function-before", "function-after", "function-wrap", "nullable")


class ExactSchema(GenerateJsonSchema):
    """Makes the schema that values are checked against. No model sees it.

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
