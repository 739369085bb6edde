"""The events of a streamed reply. They are for display: only the finished response says how the reply ended."""

from typing import ClassVar, TypeAlias

from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.core.serial import as_data


class Event:
    """Something that a stream gives."""

    __slots__ = ()
    type: ClassVar[str]

    def to_dict(self) -> Json:
        """Return the event as JSON data, with a `type` that names its kind."""
        return {"type": self.type, **as_data(self)}


@dataclass(frozen=True, slots=True)
class TextDelta(Event):
    """The next piece of the reply's visible text."""

    text: str

    type: ClassVar = "text_delta"


@dataclass(frozen=True, slots=True)
class ThinkingDelta(Event):
    """The next piece of the model's reasoning."""

    text: str

    type: ClassVar = "thinking_delta"


@dataclass(frozen=True, slots=True)
class ToolCallDelta(Event):
    """The next piece of a tool call. It is for display: only the finished response says whether the call is whole.

    Attributes:
        index: Which of the reply's calls this belongs to.
        arguments: The next fragment of the argument text.
        name: The tool's name, as far as it is known.
        id: The provider's id for the call, if it has sent one.
    """

    index: int
    arguments: str
    name: str
    id: str

    type: ClassVar = "tool_call_delta"


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """The latest reply is void, so take its deltas off the screen.

    Attributes:
        cause: Why the reply is void.
        characters: How much to take off the end of the text that `TextDelta`s have given.
    """

    cause: str
    characters: int = 0

    type: ClassVar = "discarded"


Delta: TypeAlias = TextDelta | ThinkingDelta | ToolCallDelta
StreamEvent: TypeAlias = Delta | Discarded
