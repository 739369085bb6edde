"""What a model has lately been sent, so that a longer history need not be fitted and encoded from its beginning.

A history is split before its last reply. The *start* is kept, and a later request that begins with the same messages
goes on from it. What is sent is always what would be sent if nothing had been kept.

A start is kept only for as long as the program holds on to the reply that follows it.
"""

import marshal
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field, replace
from functools import partial
from operator import attrgetter, is_
from typing import NamedTuple

from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.parts import Json, Media, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.prompts.request import Request
from truestop.protocols.binding import Binding, Progress
from truestop.protocols.history import History, history_for, may_split_before
from truestop.providers.endpoint import Endpoint

MAX_CHARACTERS = 32 * 2**20
MAX_HISTORIES = 1024
_FEWEST_MESSAGES = 6  # Fewer are encoded in the time that it takes to keep them.
_CHARACTERS_FOR_A_MESSAGE = 500  # About what its objects take, beside its text.
_BY_VALUE = 2  # Later versions of `marshal` also write down which objects are shared.
_HEAD_OF_A_TUPLE = 5  # The bytes in which `marshal` tells its type and length.


class _Encoding(NamedTuple):
    """The first `length` messages of a fitted history, as a protocol's items in one form."""

    form: object = None
    length: int = 0
    items: Sequence[Json] = ()
    progress: Progress | None = None


@dataclass(frozen=True, slots=True)
class _Start:
    """The first messages of a conversation, and what has been made of them. Nothing in it is ever changed.

    Attributes:
        rules: All else that their fitting depends on.
        mutables: The objects in them that their owner can change, such as a call's arguments.
        snapshot: The values that those had.
        characters: About how much memory it holds on to.
        reply: Refers to the first part of the reply that follows, and has the start forgotten when that is gone.
    """

    rules: object
    given: tuple[Message, ...] = ()
    mutables: tuple[Json | None, ...] = ()
    snapshot: bytes = b""
    characters: int = 0
    history: History = field(default_factory=History)
    encoding: _Encoding = field(default_factory=_Encoding)
    reply: weakref.ref[Part] | None = None

    def is_the_same_as(self, messages: tuple[Message, ...]) -> bool:
        """Return True if these are its messages, and nothing in them has changed."""
        if messages != self.given:
            return False
        # Equal is not enough for what can change: 1 equals True, and the order of keys does not count.
        are_the_very_ones = all(map(is_, messages, self.given))
        if not (are_the_very_ones or all(map(is_, _mutables_in(messages), self.mutables))):
            return False
        return _snapshot_of(self.mutables) == self.snapshot

    def followed_by(self, messages: tuple[Message, ...], endpoint: Endpoint, *, late_system: bool) -> "_Start":
        """Return the start with more messages, or as it is if a change to them could not be noticed."""
        mutables = _mutables_in(messages)
        snapshot = _snapshot_of(mutables)
        if snapshot is None:
            return self
        return _Start(
            self.rules,
            self.given + messages,
            self.mutables + mutables,
            self.snapshot + snapshot,
            self.characters + _characters_in(messages) + len(snapshot),
            self.history.followed_by(messages, endpoint, late_system=late_system),
            self.encoding,
        )


class ResumedHistory:
    """One request's valid history, of which the start may have been encoded before."""

    def __init__(self, whole: History, start: _Start, keep: Callable[[_Start], None]) -> None:
        self.system = whole.system
        self.messages = whole.messages
        self.has_long_numbers = whole.has_long_numbers
        self._start = start
        self._keep = keep

    def encoded(
        self, encode: Callable[[list[Message]], Iterable[Json]], form: object = None, binding: Binding | None = None
    ) -> list[Json]:
        """Return the items for all the messages. The list is the caller's, but no item in it may be changed.

        Args:
            encode: Gives the items for some of the messages. Each batch but the first begins with a reply.
            form: All that `encode` depends on, beside the endpoint and the binding.
            binding: The one that `encode` consults, which has followed nothing yet.
        """
        if not self._start.given:
            return list(encode(self.messages))
        start = self._encoded_start(encode, form, binding)
        self._keep(replace(self._start, encoding=start))
        return [*start.items, *encode(self.messages[start.length :])]

    def _encoded_start(
        self, encode: Callable[[list[Message]], Iterable[Json]], form: object, binding: Binding | None
    ) -> _Encoding:
        if binding:
            form = (form, binding.premises())
        known = self._start.encoding
        if known.form != form:
            known = _Encoding()
        if binding and known.progress:
            binding.resume(known.progress)
        messages = self._start.history.messages
        items = [*known.items, *encode(messages[known.length :])]
        return _Encoding(form, len(messages), items, binding.progress() if binding else None)


class RecentHistories:
    """The starts of one model's latest histories. Any number of threads and tasks may share it."""

    def __init__(self) -> None:
        # By the key of the reply that follows each, the oldest first. Each operation on a dict is atomic.
        self._starts: dict[int, _Start] = {}

    def history_for(self, request: Request, endpoint: Endpoint, *, late_system: bool = True) -> ResumedHistory:
        """Return the request's conversation, made valid. Without `late_system`, no message has the system role."""
        messages = request.messages
        rules = (endpoint.origin, endpoint.vendor, endpoint.profile, endpoint.refused.names, late_system)
        start = _Start(rules)
        split = _last_split(messages)
        if split:
            start = self._take(messages, split, rules) or start
            start = start.followed_by(messages[len(start.given) : split], endpoint, late_system=late_system)
        whole = history_for(request, endpoint, late_system=late_system, start=start.history)
        return ResumedHistory(whole, start, partial(self._keep, messages))

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Leave the histories out of a pickled or copied model."""
        return RecentHistories, ()

    def _take(self, messages: tuple[Message, ...], split: int, rules: object) -> _Start | None:
        """Remove the start that was last kept for this conversation, and return it if it still holds."""
        for position in range(split, _FEWEST_MESSAGES - 1, -1):
            message = messages[position]
            if message.role != "assistant" or not message.content:
                continue
            start = self._starts.pop(_key_of(message), None)
            if start is None or start.rules != rules:
                continue
            if may_split_before(messages, position) and start.is_the_same_as(messages[:position]):
                return start
        return None

    def _keep(self, messages: tuple[Message, ...], start: _Start) -> None:
        """Keep the start of these messages, and forget the oldest others that there is no room for."""
        if start.characters > MAX_CHARACTERS:
            return
        reply = messages[len(start.given)]
        key = _key_of(reply)
        self._starts[key] = replace(start, reply=weakref.ref(reply.content[0], lambda _: self._starts.pop(key, None)))
        starts = self._starts.copy()
        count = len(starts)
        characters = sum(map(attrgetter("characters"), starts.values()))
        for oldest_key, oldest in starts.items():
            if count <= MAX_HISTORIES and characters <= MAX_CHARACTERS:
                break
            self._starts.pop(oldest_key, None)
            count -= 1
            characters -= oldest.characters


def _last_split(messages: tuple[Message, ...]) -> int | None:
    """Return the length of the longest start that is worth keeping, if there is one."""
    for position in reversed(range(_FEWEST_MESSAGES, len(messages))):
        if may_split_before(messages, position):
            return position
    return None


def _key_of(reply: Message) -> int:
    """Return a hint of which conversation has this reply. Its parts stay the same where its message is made anew."""
    return id(reply.content[0])


def _mutables_in(messages: tuple[Message, ...]) -> tuple[Json | None, ...]:
    mutables: list[Json | None] = []
    for message in messages:
        for part in message.content:
            if isinstance(part, ToolCall):
                mutables.append(part.arguments)
            if isinstance(part, (Text, Thinking, ToolCall)):
                if part.signature:
                    mutables.append(part.signature.data)
            elif isinstance(part, ProviderBlock):
                mutables.append(part.data)
    return tuple(mutables)


def _snapshot_of(mutables: tuple[Json | None, ...]) -> bytes | None:
    """Return the values, one after the other, as bytes that differ if any type or order does.

    Return None if one is not of plain types.
    """
    try:
        return marshal.dumps(mutables, _BY_VALUE)[_HEAD_OF_A_TUPLE:]
    except ValueError:
        return None


def _characters_in(messages: tuple[Message, ...]) -> int:
    parts = [part for message in messages for part in message.content]
    return _CHARACTERS_FOR_A_MESSAGE * len(messages) + sum(map(_characters_of, parts))


def _characters_of(part: Part) -> int:
    if isinstance(part, (Text, Thinking)):
        return len(part.text)
    if isinstance(part, ToolCall):
        return len(part.raw_arguments)
    if isinstance(part, ToolResult):
        return sum(map(_characters_of, part.content))
    if isinstance(part, Media):
        return len(part.data)
    return 0
