"""A client's request body: reading it quickly, and writing a changed one with no number rounded."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from truestop.core.exact_json import json_bytes, map_floats, read_float
from truestop.core.json_objects import without
from truestop.core.parts import Json


@dataclass(frozen=True, slots=True)
class ClientsBody:
    """The bytes of a JSON object, and its fields, in which a float may be rounded."""

    content: bytes = field(repr=False)
    fields: Json = field(repr=False)

    @classmethod
    def read(cls, content: bytes) -> Self | None:
        """Return the body, or None if it is not a JSON object."""
        fields = _value_of(content)
        if not isinstance(fields, dict):
            return None
        return cls(content, fields)

    def changed_to(self, fields: Json) -> bytes:
        """Return the bytes for these fields, which were made from its own. If they only add some, its bytes stay."""
        content = self.content.strip()
        is_plain_utf8 = content.startswith(b"{") and content.endswith(b"}")
        keeps_every_field = all(name in fields and fields[name] is value for name, value in self.fields.items())
        added = without(fields, *self.fields)
        if not (is_plain_utf8 and keeps_every_field and added):
            return self.rewritten_as(fields)
        own_fields = memoryview(content)[:-1]
        added_fields = json_bytes(added).removeprefix(b"{")
        return b",".join([own_fields, added_fields])

    def rewritten_as(self, fields: Json) -> bytes:
        """Return the fields as JSON, with each float that they have taken from its own as the client wrote it."""
        rounded = _floats_in(self.fields)
        if not rounded:
            return json_bytes(fields)
        written = _floats_in(json.loads(self.content, parse_float=read_float))
        written_by_id = dict(zip(map(id, rounded), written, strict=True))  # Two numbers may round to the same value.
        return json_bytes(map_floats(fields, lambda number: written_by_id.get(id(number), number)))


def _value_of(content: bytes) -> Any:
    """Return what the bytes spell, or None if they are not JSON."""
    from pydantic_core import from_json

    with suppress(ValueError):
        return from_json(content, cache_strings="keys")
    with suppress(ValueError, RecursionError):  # Only Python's parser takes UTF-16, half an emoji and deep nesting.
        return json.loads(content)
    return None


def _floats_in(value: Any) -> list[float]:
    floats: list[float] = []
    map_floats(value, floats.append)
    return floats
