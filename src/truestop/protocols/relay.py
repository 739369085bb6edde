"""What the proxy needs to know of a protocol, to guard a request that another program made."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import Usage
from truestop.protocols.fields import tools_in
from truestop.protocols.json_objects import inside, objects
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor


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
        fields: All of a call that is not to a function, such as a custom tool's. Its input need not be JSON.
    """

    id: str = ""
    name: str = ""
    arguments: str = ""
    fields: Json | None = None
    is_unfinished: bool = False


@dataclass(frozen=True, slots=True)
class Stored:
    """The reply that a server has stored, where that is not the one that the client got.

    Attributes:
        results: The answers to those of its calls that the client never saw. The server insists on one for each.
    """

    id: str
    results: tuple[ToolResult, ...] = ()


class Relay(ABC):
    """One client's request, and the events of its reply. The body may be anyone's, so no shape in it is trusted."""

    writer_type: ClassVar[type[RelayWriter]]
    messages_field: ClassVar[str] = "messages"
    stores_replies: ClassVar[bool] = False
    """Whether a request can go on from a reply that the server has stored, by its id."""

    def __init__(self, body: Json) -> None:
        self.body = body

    # What the client asks for.

    @property
    def tools(self) -> dict[str, Json]:
        """The schema of each offered tool's parameters, by its name. It is empty where the tool shows none."""
        return {name: schema or {} for name, schema in tools_in(self.body).items()}

    @property
    def needs_a_guard(self) -> bool:
        """Whether the reply may hold a call."""
        return bool(self.tools)

    @property
    def forbids_calls(self) -> bool:
        choice = self.body.get("tool_choice") or self.body.get("function_call")
        return "none" in (choice, inside(choice, "type"))

    @property
    @abstractmethod
    def asks_for_json(self) -> bool: ...

    @property
    def has_many_answers(self) -> bool:
        """Whether the reply holds several answers to choose from. Then `answers_in` tells them apart."""
        return False

    @property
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
        return bool(messages) and messages[-1].get("role") == "assistant"

    def opening(self) -> tuple[Message, ...]:
        """Return as much of the conversation as a turn looks at.

        That is the user's latest words, and then an empty tool message if a tool has answered since.
        """
        words = ""
        has_result = False
        for message in reversed(self.messages):
            if self._is_result(message):
                has_result = True
            elif message.get("role") == "user":
                words = _text_of(message.get("content"))
                break
        if has_result:
            return Message("user", words), Message("tool", [])
        return (Message("user", words),)

    @abstractmethod
    def _is_result(self, message: Json) -> bool:
        """Return True if the message is a tool's answer."""

    # The bodies to send upstream.

    def asking_for_usage(self, vendor: Vendor) -> Json | None:
        """Return the body, changed so that its stream will tell the usage, or None if it needs no change."""
        return None

    def redirected(self, stored: Mapping[str, Stored]) -> Json | None:
        """Return the body, going on from what the server has stored under another id, or None if it needs no change."""
        return None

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
    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        """Return the calls for the client to run, in a stream's events from the first call on, or in a whole body."""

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


def _text_of(content: object) -> str:
    if isinstance(content, str):
        return content
    texts = [part.get("text") for part in objects(content)]
    return "\n\n".join(text for text in texts if isinstance(text, str))
