"""What a run's stream gives."""

from typing import ClassVar, TypeAlias

from truestop.core.events import Event, StreamEvent
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.react.journal.state import Recovery, SkippedCall
from truestop.react.result import RunResult


@dataclass(frozen=True, slots=True)
class ResponseReceived(Event):
    """Response number `step` (from 1) has arrived and joined the conversation. The run may well go on."""

    response: ChatResponse
    step: int

    type: ClassVar = "response_received"


@dataclass(frozen=True, slots=True)
class ToolStarted(Event):
    """The tool is about to run, on these arguments. A reader that leaves the stream here keeps it from running."""

    call: ToolCall

    type: ClassVar = "tool_started"


@dataclass(frozen=True, slots=True)
class ToolFinished(Event):
    """The tool returned, raised or timed out, or its result was lost in a crash."""

    call: ToolCall
    result: ToolResult

    type: ClassVar = "tool_finished"


@dataclass(frozen=True, slots=True)
class RunFinished(Event):
    """The last event, and the only one that says the run is over."""

    result: RunResult

    type: ClassVar = "run_finished"

    def to_dict(self) -> Json:
        return {"type": self.type, "result": self.result.to_dict()}


RunEvent: TypeAlias = StreamEvent | ResponseReceived | ToolStarted | ToolFinished | SkippedCall | Recovery | RunFinished
