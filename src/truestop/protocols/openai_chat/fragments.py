"""Sorting tool-call fragments into calls. Servers differ in which of `index`, `id` and `name` they send, and when.

Where it is unclear, a fragment joins the current call. Two calls glued together do not parse, so they do not run; a
call made up by mistake would.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from truestop.core.arguments import read_arguments
from truestop.core.events import ToolCallDelta
from truestop.core.parts import Json
from truestop.protocols.fields import arguments_text
from truestop.replies import wire_events
from truestop.replies.wire_events import WireEvent


@dataclass(slots=True)
class _SortedCall:
    """What the fragments so far have told of one call."""

    number: int
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)

    @property
    def is_closed(self) -> bool:
        """Whether its arguments are a whole JSON object."""
        ends_in_brace = bool(self.pieces) and self.pieces[-1].rstrip().endswith("}")
        return ends_in_brace and isinstance(read_arguments("".join(self.pieces)), dict)

    @property
    def is_empty(self) -> bool:
        """Whether it has no arguments yet. Some servers send `{}` first, and the real arguments after it."""
        return len(self.pieces) < 3 and "".join(self.pieces).strip() in ("", "{}")


@dataclass(slots=True)
class _OtherCall:
    """A call that is not to a function, such as a custom tool's, whose `input` comes in pieces."""

    kind: str
    fields: Json = field(default_factory=dict)
    details: Json = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)

    def add(self, fragment: Json) -> None:
        self.fields |= {name: value for name, value in fragment.items() if value and name != "index"}
        details = fragment.get(self.kind)
        if isinstance(details, dict):
            self.details |= {name: value for name, value in details.items() if value}
            self.pieces.append(arguments_text(details.get("input")))

    def block(self) -> Json:
        if self.kind != "custom":
            return dict(self.fields)
        return self.fields | {"custom": self.details | {"input": "".join(self.pieces)}}


class CallSorter:
    """Keeps track of the calls of one reply."""

    def __init__(self) -> None:
        self._calls: list[_SortedCall] = []
        self._by_index: dict[Any, _SortedCall] = {}
        self._by_index_and_id: dict[tuple[Any, str], _SortedCall] = {}
        self._others_by_index: dict[Any, _OtherCall] = {}

    @property
    def count(self) -> int:
        """How many calls to functions there are so far."""
        return len(self._calls)

    def decode_next(self, fragment: Json) -> Iterable[WireEvent]:
        """Return the events for a stream's next fragment."""
        # Nearly every one is only more argument text, under a known index. See test_fast_paths.py.
        index = fragment.get("index")
        function = fragment.get("function")
        if function and index is not None and index in self._by_index:
            call = self._by_index[index]
            arguments = function.get("arguments")
            has_more = fragment.get("id") or function.get("name") or "custom" in fragment or "extra_content" in fragment
            if arguments and isinstance(arguments, str) and not has_more:
                call.pieces.append(arguments)
                return (ToolCallDelta(call.number, arguments, call.name, call.id),)
        return self.decode(fragment, is_whole=False)

    def decode(self, fragment: Json, *, is_whole: bool) -> Iterator[WireEvent]:
        """Yield the events for one entry of `tool_calls`. In a whole message, each is a call of its own."""
        function = fragment.get("function") or {}
        if (not function or "custom" in fragment) and _kind_of(fragment) != "function":
            yield from self._decode_other(fragment, is_whole=is_whole)
            return
        index = fragment.get("index")
        call_id = fragment.get("id") or ""
        name = function.get("name") or ""
        arguments = arguments_text(function.get("arguments"))

        call = None
        if not is_whole:
            call = self._owner(index, call_id, name, arguments)
        if call is None:
            call = _SortedCall(len(self._calls))
            self._calls.append(call)
            is_parsed = isinstance(function.get("arguments"), dict)
            yield wire_events.PartStarted("parsed call" if is_parsed else "call", call.number)
        self._by_index[index] = call

        has_news = False
        if call_id and not call.id:
            call.id = call_id
            self._by_index_and_id[index, call_id] = call
            has_news = True
        # A name may come in pieces, until the arguments begin.
        if name and name != call.name and not (call.pieces and call.name):
            call.name += name
            has_news = True
        if arguments:
            call.pieces.append(arguments)
            has_news = True
        if fragment.get("extra_content"):
            yield wire_events.PartSigned(call.number, {"extra_content": fragment["extra_content"]})
        if has_news:
            yield ToolCallDelta(call.number, arguments, call.name, call.id)

    def decode_snapshot(self, fragments: list[Json]) -> Iterator[WireEvent]:
        """Yield the events for the calls of a message that closes a stream.

        Each repeats the streamed call with its id, or else the next one. If their names differ, it is a new call.
        """
        unmatched = dict(enumerate(self._calls))
        first_by_id = {call.id: call for call in reversed(self._calls) if call.id}
        other_ids = [other.fields.get("id") for other in self._others_by_index.values()]
        for fragment in fragments:
            if fragment.get("id") and fragment["id"] in other_ids:
                continue
            function = fragment.get("function") or {}
            call = first_by_id.pop(fragment.get("id") or "", None)
            if call is None:
                call = next(iter(unmatched.values()), None)
            if call and call.name == function.get("name"):
                unmatched.pop(call.number, None)
                yield wire_events.CallRepeated(call.number, arguments_text(function.get("arguments")))
            else:
                yield from self.decode(fragment, is_whole=True)

    def _decode_other(self, fragment: Json, *, is_whole: bool) -> Iterator[WireEvent]:
        """Yield the events for a fragment of a call that is not to a function. It becomes a block."""
        call = self._others_by_index.get(fragment.get("index"))
        if call is None or is_whole or fragment.get("id") not in (None, "", call.fields.get("id")):
            call = _OtherCall(_kind_of(fragment))
            self._others_by_index[fragment.get("index")] = call
            yield wire_events.BlockReceived(call.block, awaited=call.kind)
        call.add(fragment)
        yield wire_events.Working()

    def _owner(self, index: Any, call_id: str, name: str, arguments: str) -> _SortedCall | None:
        """Return the call that a fragment belongs to, or None if it opens a new one."""
        known = self._by_index_and_id.get((index, call_id))
        if known:
            return known
        if not self._calls:
            return None
        if index is None:
            current = self._calls[-1]
        elif index in self._by_index:
            current = self._by_index[index]
        elif name or call_id:
            return None
        else:
            return self._calls[-1]  # A new index, but only arguments under it.
        if name and _opens_another_call(current, call_id, name, arguments):
            return None
        return current


def is_custom(fragment: Json) -> bool:
    """Return True if the fragment is of a custom tool's call. Snowflake gives every call a `custom` of empty fields."""
    custom = fragment.get("custom")
    return isinstance(custom, dict) and any(custom.values())


def _kind_of(fragment: Json) -> str:
    if is_custom(fragment):
        return "custom"
    if fragment.get("function"):
        return "function"
    return str(fragment.get("type") or "function")


def _opens_another_call(current: _SortedCall, call_id: str, name: str, arguments: str) -> bool:
    """Return True if a fragment that has a name is not more of the current call."""
    if call_id and current.id:
        return True  # A new id, though the index may be the same.
    # With no id to go by, it takes a second object or another name, after arguments that are whole.
    opens_a_second_object = arguments.lstrip().startswith("{") and not current.is_empty
    if not ((opens_a_second_object or name != current.name) and current.is_closed):
        return False
    # A server that gives ids would have given a new call its own.
    is_sent_again = current.id and name == current.name and arguments == "".join(current.pieces)
    return not is_sent_again
