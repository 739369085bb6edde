"""Looking into JSON whose shape is not trusted, and copying objects without some fields. No input is changed."""

from typing import Any

from truestop.core.parts import Json


def objects(values: Any) -> list[Json]:
    """Return the objects in a list. Anything that is not a list has none."""
    if not isinstance(values, list):
        return []
    found = []
    for value in values:  # Most lists have one item, and for that a comprehension takes twice as long.
        if isinstance(value, dict):
            found.append(value)
    return found


def inside(value: Any, *keys: Any) -> Any:
    """Return what nested objects hold under these keys, or None."""
    for key in keys:
        if not (isinstance(value, dict) and isinstance(key, str)):
            return None
        value = value.get(key)
    return value


def object_or_empty(value: object) -> Json:
    """Return the value if it is an object, and else `{}`."""
    return value if isinstance(value, dict) else {}


def text_or_empty(value: object) -> str:
    """Return the value if it is text, and else "". Servers send null where they have no text."""
    return value if isinstance(value, str) else ""


def without(fields: Json, *names: str) -> Json:
    """Return a copy without the named fields."""
    return {name: value for name, value in fields.items() if name not in names}


def without_none(fields: Json) -> Json:
    """Return a copy without the fields that are None."""
    return {name: value for name, value in fields.items() if value is not None}
