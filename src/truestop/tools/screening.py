"""Tells that a value needs no mending, far sooner than the walk could.

It looks at all the values of one place together, such as the price of every row. Mostly their types alone settle it.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from truestop.core.exact_json import LARGEST_EXACT_INTEGER
from truestop.core.parts import Json
from truestop.tools.mending import are_distinct_numbers, has_repeats, mended_scalar
from truestop.tools.places import Fields, Place


@dataclass(slots=True)
class Screening:
    """One look at one value. `met_union` and `met_open_class` end as they would in a `Walk`."""

    lossless: bool
    met_union: bool = False
    met_open_class: bool = False

    def passes(self, values: list[Any], place: Place) -> bool:
        """Return True if the walk would change none of these values, and would find nothing in them."""
        types = set(map(type, values))
        for kind in types - place.safe_types:
            alike = values
            if len(types) > 1:
                alike = [value for value in values if type(value) is kind]
            if kind is dict:
                is_sound = self._passes_objects(alike, place)
            elif kind is list:
                is_sound = self._passes_arrays(alike, place)
            else:
                is_sound = self._passes_scalars(alike, place)
            if not is_sound:
                return False
        return True

    def _passes_objects(self, objects: list[Json], place: Place) -> bool:
        if not place.is_a_union:
            return self._passes_fields(objects, place.fields_of(objects[0]))
        self.met_union = True
        by_keys_and_tags: dict[object, list[Json]] = defaultdict(list)
        try:
            for each in objects:
                by_keys_and_tags[*each, *map(each.get, place.tags)].append(each)
        except TypeError:  # A tag is a list or an object.
            return False
        return all(self._passes_fields(alike, place.fields_of(alike[0])) for alike in by_keys_and_tags.values())

    def _passes_fields(self, objects: list[Json], fields: Fields) -> bool:
        self.met_open_class |= fields.is_open
        if fields.are_numbered and not all(map(are_distinct_numbers, objects)):
            return False
        if fields.allows_others and not fields.named:
            return self.passes(list(chain.from_iterable(map(dict.values, objects))), fields.others)
        keys: set[str] = set().union(*objects)
        for key in keys.intersection(fields.named):
            column = list(map(dict.get, objects, repeat(key)))  # A key that is left out gives None, which is safe.
            if not self.passes(column, fields.named[key]):
                return False
        if fields.named.keys() >= keys:
            return True
        if self.lossless and not fields.allows_others:
            return False
        others = [item for each in objects for key, item in each.items() if key not in fields.named]
        return self.passes(others, fields.others)

    def _passes_arrays(self, arrays: list[list[Any]], place: Place) -> bool:
        if self.lossless and place.is_a_set and any(map(has_repeats, arrays)):
            return False
        for index in range(place.fixed_items):
            column = [array[index] for array in arrays if index < len(array)]
            if not self.passes(column, place.item(index)):
                return False
        if place.fixed_items:
            arrays = [array[place.fixed_items :] for array in arrays]
        return self.passes(list(chain.from_iterable(arrays)), place.item(place.fixed_items))

    def _passes_scalars(self, scalars: list[Any], place: Place) -> bool:
        """Return True if mending leaves each of these as it is. They are all of one type."""
        if type(scalars[0]) is int and "number" in place.kinds:
            largest: int = max(map(abs, scalars))
            return largest <= LARGEST_EXACT_INTEGER
        try:
            return all(mended_scalar(scalar, place, self.lossless) is scalar for scalar in set(scalars))
        except ValueError:
            return False
