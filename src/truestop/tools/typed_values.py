"""Turns JSON into values of a Python type, with nothing lost on the way.

Pydantic does the validating, and `mending.py` first mends or rejects what it would misread. Most texts have nothing of
the kind, so a long one goes to pydantic as it is if `orderly_json.py` or `screening.py` can prove that.

This module imports pydantic, which is slow to load, so it is itself imported only when a type is first used.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from pydantic import TypeAdapter, ValidationError

from truestop.core.errors import describe_invalid, describe_problems
from truestop.core.exact_json import quick_json
from truestop.core.strict_json import read_plain_json
from truestop.tools.exact_schema import ExactSchema
from truestop.tools.mending import Walk
from truestop.tools.orderly_json import recognizer
from truestop.tools.places import Places
from truestop.tools.screening import Screening


class TypedValue:
    """A type that JSON can be turned into.

    Args:
        lossless: Also reject what the type would only tidy away: unknown keys, repeats in a set, and digits that
            no `Decimal` or `int` asks for. A tool must get all that the model wrote; an answer need not.
    """

    def __init__(self, annotation: Any, *, lossless: bool) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self._schema = self.adapter.json_schema(schema_generator=ExactSchema)
        self._places = Places(self._schema)
        self._lossless = lossless

    def validate(self, value: Any) -> Any:
        """Return the JSON value as this type, or raise `ValueError` with what is wrong."""
        walk = Walk(self._lossless)
        mended = walk.over(value, self._places.root, ())
        # The walk cannot tell which class of a union pydantic will pick, so there pydantic must reject unknown keys.
        must_forbid_extras = self._lossless and walk.met_union
        typed = self._convert(quick_json(mended), forbid_extras=must_forbid_extras and not walk.met_open_class)
        if walk.problems:
            raise ValueError(describe_problems(walk.problems))
        if must_forbid_extras and walk.met_open_class:
            # Forbidding overrules every class, so it is a second check, without the extras that an open one welcomes.
            for holder, key in walk.welcome_extras:
                del holder[key]
            self._convert(quick_json(mended), forbid_extras=True)
        return typed

    def quick_way(self, text: str) -> Callable[[], Any] | None:
        """Return a function that does what `validate` would, if it is certain that the JSON text needs no mending."""
        if self._is_orderly(text):
            return partial(self._convert, text, forbid_extras=False)
        plain = read_plain_json(text)
        screening = Screening(self._lossless)
        if plain is None or not screening.passes([plain], self._places.root):
            return None
        must_forbid_extras = self._lossless and screening.met_union
        if must_forbid_extras and screening.met_open_class:
            return None
        return partial(self._convert, text, forbid_extras=must_forbid_extras)

    @cached_property
    def _is_orderly(self) -> Callable[[str], bool]:
        return recognizer(self._schema, self._places, lossless=self._lossless)

    def _convert(self, text: str | bytes, *, forbid_extras: bool) -> Any:
        try:
            return self.adapter.validate_json(text, extra="forbid" if forbid_extras else None)
        except ValidationError as error:
            raise ValueError(describe_invalid(error)) from None
