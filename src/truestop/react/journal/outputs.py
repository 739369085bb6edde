"""A run's output as it is saved, and the proof that a restored value is the one that the run had.

JSON cannot hold every value: it masks secrets, and leaves out excluded fields and types. Validating it again can change
it. So an output is saved as plain data with a digest of the whole value, and is restored only as a value that has that
digest.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import partial
from itertools import chain
from typing import Any, TypeAlias, get_type_hints

from truestop.core.arguments import exact_arguments
from truestop.core.errors import SavedRunError
from truestop.core.exact_json import json_text
from truestop.core.lazy_patterns import lazy
from truestop.core.light_classes import dataclass
from truestop.core.parts import SCALARS
from truestop.core.serial import as_data
from truestop.prompts.request import Request
from truestop.react.journal.state import RunState
from truestop.tools.output import OutputType, as_output_type
from truestop.tools.signatures import underlying
from truestop.tools.tool import Tool

Candidate: TypeAlias = Callable[[], object]

_MASKED_SECRET = lazy(r"Secret\w*\(b?'\*{10}'\)")  # What pydantic makes of a secret that it has written out.


@dataclass(frozen=True, slots=True)
class SavedValue:
    """An output as plain data. Formats 1 and 2 kept no digest."""

    data: Any
    digest: str | None

    @classmethod
    def of(cls, value: object) -> "SavedValue":
        if isinstance(value, SavedValue):
            return value
        return cls(as_data(value), _digest(value))

    def is_of(self, value: object) -> bool:
        """Return True if this was saved from a value like that one."""
        if self.digest is None:
            return _covers(as_data(value), self.data) and not _MASKED_SECRET.search(_spelling(value))
        return self.digest == _digest(value) and _covers(as_data(value), self.data)


def plain(output: object) -> object:
    """Return a live output as it is, and a saved one as its data."""
    return output.data if isinstance(output, SavedValue) else output


def live_output(output: object, state: RunState, template: Request, *, is_the_tools: bool = False) -> object:
    """Return the run's output as it was before any save. With `is_the_tools`, it has not been through `output=` yet."""
    if not isinstance(output, SavedValue):
        return output
    output_type = template.output
    as_returned = _tools_candidates(output, state, template.tools)
    if output_type is None:
        return restored(output, as_returned, None)
    as_typed = typed_candidates(output, state, output_type)
    if is_the_tools:
        return restored(output, chain(as_returned, as_typed), output_type.name)
    return restored(output, as_typed, output_type.name)


def restored(saved: SavedValue, candidates: Iterable[Candidate], type_name: str | None) -> object:
    """Return the first candidate that is the saved value.

    Raises:
        SavedRunError: None is.
    """
    for candidate in candidates:
        with suppress(ValueError):
            value = candidate()
            if saved.is_of(value):
                return value
    raise SavedRunError(
        f"The saved output would not come back as {type_name or 'its tool returned it'} with the value that it had. "
        "If its class or schema has changed, ask anew under another run_id or batch name. If not, JSON cannot hold "
        "all of it: an ends_run tool should return JSON data, or exactly the pydantic model that its annotation names. "
        "store.load() and from_json() give it as plain data if you leave output= out."
    )


def typed_candidates(saved: SavedValue, state: RunState, output_type: OutputType) -> Iterator[Candidate]:
    """Yield the ways to make the saved value again, first those that start from what it was first made of."""
    final = state.calls.final
    if final is None:
        text = state.conversation.answer
        yield partial(output_type.parse, text)
        yield lambda: output_type.validate(_with_gaps_filled(output_type.written_in(text), saved.data))
    else:
        with suppress(ValueError):
            arguments = exact_arguments(state.as_it_ran(state.calls.by_id[final.result.call_id]))
            for written in (*arguments.values(), arguments):
                yield partial(output_type.validate, written)
                yield partial(output_type.validate, _with_gaps_filled(written, saved.data))
        yield partial(output_type.accept, _with_gaps_filled(plain(final.output), saved.data))
    yield partial(output_type.accept, saved.data)


def _tools_candidates(saved: SavedValue, state: RunState, tools: Iterable[Tool]) -> Iterator[Candidate]:
    """Yield the ways to make again what an `ends_run` tool returned: as data, as an argument, or as its annotation."""
    yield lambda: saved.data
    if state.calls.final is None:
        return
    call = state.as_it_ran(state.calls.by_id[state.calls.final.result.call_id])
    for tool in tools:
        if tool.name != call.name:
            continue
        for name in call.arguments or ():
            yield partial(lambda tool, name: tool.validate(call).get(name), tool, name)
        with suppress(ValueError, NameError, TypeError):
            annotation = get_type_hints(underlying(tool.function)).get("return")
            returned_type = as_output_type(annotation)
            if returned_type:
                yield from typed_candidates(saved, state, returned_type)


def _with_gaps_filled(written: Any, saved: Any) -> Any:
    """Add to what the model wrote the saved values that it left out, such as an id that a default made up."""
    if isinstance(written, dict) and isinstance(saved, dict):
        return saved | {key: _with_gaps_filled(item, saved.get(key)) for key, item in written.items()}
    if isinstance(written, list) and isinstance(saved, list) and len(written) == len(saved):
        return list(map(_with_gaps_filled, written, saved))
    return written


def _covers(data: Any, saved: Any) -> bool:
    """Return True if the data has all that was saved. Its class may have gained a field since."""
    if isinstance(data, dict) and isinstance(saved, dict):
        return all(key in data and _covers(data[key], item) for key, item in saved.items())
    if isinstance(data, list) and isinstance(saved, list) and len(data) == len(saved):
        # A set has another order in each process.
        return all(map(_covers, data, saved)) or sorted(map(json_text, data)) == sorted(map(json_text, saved))
    return bool(data == saved)


def _digest(value: object) -> str:
    return hashlib.sha256(_spelling(value).encode(errors="surrogatepass")).hexdigest()[:32]


def _spelling(value: Any) -> str:
    """Write out the whole value, with its types and secrets, in the same way in every process."""
    if type(value) is float and value.is_integer():
        return repr(int(value))  # A dataclass may hold 0 where its field says float.
    if type(value) in SCALARS:
        return repr(value)
    from pydantic import BaseModel

    if hasattr(value, "get_secret_value"):
        items = [_spelling(value.get_secret_value())]
    elif isinstance(value, (list, tuple)):
        items = [_spelling(item) for item in value]
    elif isinstance(value, (set, frozenset)):
        items = sorted(map(_spelling, value))
    elif isinstance(value, Mapping):
        items = sorted(f"{_spelling(key)}:{_spelling(item)}" for key, item in value.items())
    elif isinstance(value, BaseModel) or is_dataclass(value):
        items = [_spelling(_fields_of(value))]
    elif hasattr(value, "isoformat"):
        # Equal offsets have many classes, but a zone with a name is more than its offset.
        items = [value.isoformat(), getattr(getattr(value, "tzinfo", None), "key", "")]
    else:
        items = [repr(value)]
    return f"{type(value).__name__}({','.join(items)})"


def _fields_of(value: Any) -> dict[str, Any]:
    """Return the fields of a pydantic model or a dataclass that differ from their defaults."""
    if is_dataclass(value):
        defaults = {field.name: field.default for field in fields(value)}
    else:
        defaults = {name: field.default for name, field in type(value).model_fields.items()}
    named = dict(getattr(value, "model_extra", None) or {})
    named |= getattr(value, "__pydantic_private__", None) or {}
    for name, default in defaults.items():
        item = getattr(value, name, MISSING)
        if type(item) is not type(default) or item != default:
            named[name] = item
    return named
