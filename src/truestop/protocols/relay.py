"""What the proxy needs to know of a protocol, to guard a request that another program made."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar

from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import Usage
from truestop.protocols.protocol import objects
from truestop.protocols.reader import offered_tools
from truestop.protocols.writer import RelayWriter
from truestop.providers.vendors import Vendor


class Flow(Enum):
    """When an event of a stream may go to the client."""

    NOW = auto()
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
    turns_field: ClassVar[str] = "messages"
    stores_replies: ClassVar[bool] = False
    """Whether a request can go on from a reply that the server has stored, by its id."""

    def __init__(self, body: Json) -> None:
        self.body = body

    @property
    def tool_names(self) -> list[str]:
        """The offered tools, of any kind. One that has no name goes by its type."""
        tools = objects(self.body.get("tools") or self.body.get("functions"))
        return [str(tool.get("name") or inside(tool, tool.get("type"), "name") or tool.get("type")) for tool in tools]

    @property
    def tools(self) -> dict[str, Json]:
        """The schema of each offered tool's parameters, by its name. It is empty where the tool shows none."""
        schemas = dict(offered_tools(self.body))
        return {name: schemas.get(name, {}) for name in self.tool_names}

    @property
    def needs_a_guard(self) -> bool:
        return bool(self.tool_names)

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
    def turns(self) -> list[Json]:
        given = self.body.get(self.turns_field)
        return [{"role": "user", "content": given}] if isinstance(given, str) else objects(given)

    @property
    def is_prefilled(self) -> bool:
        """Whether the client has begun the assistant's turn itself."""
        return any(turn.get("role") == "assistant" for turn in self.turns[-1:])

    def opening(self) -> tuple[Message, ...]:
        """As much of the conversation as a turn looks at: the user's latest words, and whether a tool has answered."""
        since: tuple[Message, ...] = ()
        for turn in reversed(self.turns):
            if self._is_result(turn):
                since = (Message("tool", []),)
            elif turn.get("role") == "user":
                return (Message("user", _text_of(turn.get("content"))), *since)
        return (Message("user", ""), *since)

    def asking_for_usage(self, vendor: Vendor) -> Json | None:
        """The body, changed so that its stream will tell the usage. None if it needs no change."""
        return None

    @abstractmethod
    def with_messages(self, body: Json, turns: list[Message], vendor: Vendor) -> Json:
        """`body`, with a valid history of further turns appended."""

    @abstractmethod
    def with_cap(self, body: Json, cap: int, vendor: Vendor) -> Json: ...

    @abstractmethod
    def without_format(self, body: Json) -> Json:
        """`body`, no longer asking for JSON."""

    def redirected(self, stored: Mapping[str, Stored]) -> Json | None:
        """The body, going on from what the server has stored under another id. None if it needs no change."""
        return None

    def writer(self, tag: str) -> RelayWriter:
        return self.writer_type(tag, str(self.body.get("model", "")))

    def told_usage(self, usage: Usage) -> Usage:
        """What the ending of a stream tells this client."""
        return usage

    @abstractmethod
    def flow(self, event: Json) -> Flow:
        """Takes the events of one stream in order, until one needs the verdict."""

    def is_only_usage(self, event: Json) -> bool:
        """Whether the event is the one that `asking_for_usage` adds to a stream."""
        return False

    @abstractmethod
    def calls_in(self, events: Iterable[Json]) -> list[SentCall]:
        """The calls for the client to run, in a stream's events from the first call on, or in a whole body."""

    def answers_in(self, events: list[Json]) -> Iterator[list[Json]]:
        """The events of each answer, as if it were the only one."""
        yield events

    def signed_for_client(self, call: ToolCall, *, has_its_thinking: bool) -> Json:
        """What of a call's signature is of use to the client."""
        return call.signature.data if call.signature else {}

    @abstractmethod
    def _is_result(self, turn: Json) -> bool:
        """Whether the turn is a tool's answer."""


def inside(value: Any, *keys: Any) -> Any:
    """What nested objects hold under these keys, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) and isinstance(key, str) else None
    return value


def without(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if name not in names}


def _text_of(content: Any) -> str:
    texts = [content] if isinstance(content, str) else [part.get("text") for part in objects(content)]
    return "\n\n".join(text for text in texts if isinstance(text, str))
