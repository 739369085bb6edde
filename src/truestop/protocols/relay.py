"""What the guard needs to know of a protocol, for a request that another program made."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple

from truestop.core.json_objects import inside, objects
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall
from truestop.core.response import Usage
from truestop.protocols.fields import tools_in
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor

AS_IT_CAME = "as_it_came"
"""The key under which a call that is not to a function has its own fields, in its signature."""


class Flow(Enum):
    """When an event of a stream may go to the client."""

    NOW = auto()
    """It goes at once, after what waited."""
    WAIT = auto()
    """It closes something that a recovery might go on with, so it goes once the reply has moved on."""
    CALL = auto()
    """A call begins. What waited may go, but this and all that follows needs the verdict."""
    END = auto()
    """The reply is ending. This, what waited and all that follows needs the verdict."""


@dataclass(slots=True)
class SentCall:
    """A call as a client that mends nothing would put it together.

    Attributes:
        fields: All of a call that is not to a function, such as a custom tool's.
        free_text: The input of a custom tool's call, which need not be JSON.
        is_unfinished: Such a call was never closed, or the provider marked it so.
        grew_last: Nothing was added to another call after this one's last piece.
    """

    id: str = ""
    name: str = ""
    arguments: str = ""
    fields: Json | None = None
    free_text: str | None = None
    is_unfinished: bool = False
    grew_last: bool = False

    @property
    def kind(self) -> str:
        """Its type, as the Responses API names it."""
        return str(inside(self.fields, "type") or "function_call")


class CallCollector(ABC):
    """Puts a reply's calls together, from a stream's events from the first call on, or from a whole body."""

    @abstractmethod
    def add(self, event: Json) -> None: ...

    @abstractmethod
    def calls(self) -> list[SentCall]:
        """Return the calls for the client to run."""


class WholeCalls(CallCollector):
    """The collector for a protocol whose calls never come in pieces."""

    def __init__(self, calls_in: Callable[[Json], Iterable[SentCall]]) -> None:
        self._calls_in = calls_in
        self._calls: list[SentCall] = []

    def add(self, event: Json) -> None:
        self._calls += self._calls_in(event)

    def calls(self) -> list[SentCall]:
        return self._calls


class Stored(NamedTuple):
    """The reply that a server has stored, where that is not the one that the client got.

    Attributes:
        withheld: The type of each of its calls that the client never saw, by id. The server insists on their results.
    """

    id: str
    withheld: dict[str, str]


class Relay(ABC):
    """One client's request, and the events of its reply. The body may be anyone's, so no shape in it is trusted.

    Args:
        target: The request's path and query.
    """

    writer_type: ClassVar[type[RelayWriter]]
    messages_field: ClassVar[str] = "messages"
    calls_need_ids: ClassVar[bool] = True

    def __init__(self, body: Json, target: str) -> None:
        self.body = body
        self.target = target

    # What the client asks for.

    @property
    @abstractmethod
    def is_chat(self) -> bool:
        """Whether the body has the fields that the protocol requires. Other services have such paths too."""

    @property
    def obstacle(self) -> str | None:
        """Why the reply could not be guarded, and what to change, if it could not."""
        return None

    @property
    def wants_an_answer(self) -> bool:
        """Whether it asks the model to answer, and not only to warm a cache, compact or load."""
        return True

    @property
    def tools(self) -> dict[str, Json]:
        """The schema of each offered tool's parameters, by its name. It is empty where the tool shows none."""
        return {name: schema or {} for name, schema in tools_in(self.body).items()}

    @property
    def forbids_calls(self) -> bool:
        choice = self.body.get("tool_choice") or self.body.get("function_call")
        return "none" in (choice, inside(choice, "type"))

    @property
    def forces_a_call(self) -> bool:
        choice = self.body.get("tool_choice")
        return (inside(choice, "type") or choice) not in (None, "auto", "none")

    @property
    @abstractmethod
    def asks_for_json(self) -> bool: ...

    @property
    def has_many_answers(self) -> bool:
        """Whether the reply holds several answers to choose from. Then `answers_in` tells them apart."""
        return False

    @cached_property
    def messages(self) -> list[Json]:
        """The conversation, as the client wrote it. A bare string is one message of the user's."""
        given = self.body.get(self.messages_field)
        if isinstance(given, str):
            return [{"role": "user", "content": given}]
        return objects(given)

    @property
    def is_prefilled(self) -> bool:
        """Whether the client has begun the assistant's turn itself."""
        messages = self.messages
        return bool(messages) and messages[-1].get("role") in ("assistant", "model")

    def opening(self) -> tuple[Message, ...]:
        """Return as much of the conversation as a turn looks at.

        That is the user's latest words, and then an empty tool message if a tool has answered since.
        """
        words = ""
        has_result = False
        for message in reversed(self.messages):
            if self._is_result(message):
                has_result = True
            elif self._is_the_users(message):
                words = _text_of(message.get("content") or message.get("parts"))
                break
        if has_result:
            return Message("user", words), Message("tool", [])
        return (Message("user", words),)

    @abstractmethod
    def _is_result(self, message: Json) -> bool:
        """Return True if the message is a tool's answer."""

    def _is_the_users(self, message: Json) -> bool:
        return message.get("role") == "user"

    # Replies that the server stores.

    @property
    def has_reply_stored(self) -> bool:
        """Whether a later request can go on from this one's reply, by its id."""
        return False

    @property
    def previous_id(self) -> str:
        """The id of the stored reply that this request goes on from, or ""."""
        return ""

    def going_on_from(self, stored: Stored, told: str) -> Json:
        """Return the body, going on from this reply instead. `told` is the result of each call that was withheld."""
        raise NotImplementedError("This protocol stores no replies.")

    # The bodies to send upstream.

    def asking_for_usage(self, vendor: Vendor) -> Json | None:
        """Return the body, changed so that its stream will tell the usage, or None if it needs no change."""
        return None

    def as_a_stream(self, body: Json) -> Json | None:
        """Return `body`, asking for a stream, or None if that would take another path."""
        return None

    def keeping_cut_calls(self, body: Json) -> Json:
        """Return `body`, asking Claude for each argument as it is written. Otherwise it drops one that is cut."""
        return body

    def without_grammars(self, body: Json) -> Json:
        """Return `body` with custom tools that take any text, as a piece of their input is."""
        return body

    @abstractmethod
    def with_messages(self, body: Json, messages: list[Message], vendor: Vendor) -> Json:
        """Return `body` with these messages after the client's. They must be a valid history."""

    @abstractmethod
    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json:
        """Return `body` with another output cap."""

    @abstractmethod
    def without_format(self, body: Json) -> Json:
        """Return `body`, no longer asking for JSON."""

    # What the upstream replies.

    @abstractmethod
    def flow(self, event: Json) -> Flow:
        """Return when the event may go. It takes the events of one stream in order, until one needs the verdict."""

    def is_only_usage(self, event: Json) -> bool:
        """Return True if the event is the one that `asking_for_usage` adds to a stream."""
        return False

    @abstractmethod
    def call_collector(self) -> CallCollector:
        """Return a new collector, for one reply."""

    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        """Return the calls that a collector makes of these events."""
        collector = self.call_collector()
        for event in events:
            collector.add(event)
        return collector.calls()

    def answers_in(self, events: list[Json]) -> Iterator[list[Json]]:
        """Yield the events of each answer, as if it were the only one."""
        yield events

    # What the client is told.

    def writer(self, tag: str) -> RelayWriter:
        """Return a new writer of replies that this client can read."""
        return self.writer_type(tag, str(self.body.get("model", "")))

    def told_usage(self, usage: Usage) -> Usage:
        """Return the usage that the ending of a stream tells this client."""
        return usage

    def signed_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        """Return the part of a call's signature that is of use to the client."""
        if call.signature is None:
            return {}
        return dict(call.signature.data)

    def other_call_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        """Return the fields of a call that is not to a function, with its id and its input as they now are."""
        raise NotImplementedError("In this protocol, every call is to a function.")


def own_fields(call: ToolCall) -> Json | None:
    """Return the fields that a call came with if it is not to a function, and else None."""
    if call.signature is None:
        return None
    fields: Json | None = call.signature.data.get(AS_IT_CAME)
    return fields


def _text_of(content: object) -> str:
    if isinstance(content, str):
        return content
    texts = [part.get("text") for part in objects(content)]
    return "\n\n".join(text for text in texts if isinstance(text, str))
