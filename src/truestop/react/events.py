"""What a run's stream gives."""

from dataclasses import dataclass
from typing import TypeAlias

from truestop.core.events import StreamEvent
from truestop.core.parts import ToolCall, ToolResult
from truestop.core.response import ChatResponse
from truestop.react.records import Recovery, SkippedCall
from truestop.react.result import RunResult


@dataclass(frozen=True, slots=True)
class ResponseReceived:
    """Response number `step` (from 1) has arrived whole. The run may well go on."""

    response: ChatResponse
    step: int


@dataclass(frozen=True, slots=True)
class ToolStarted:
    """The tool is about to run. A reader that leaves the stream here keeps it from running."""

    call: ToolCall


@dataclass(frozen=True, slots=True)
class ToolFinished:
    """The tool returned, raised or timed out."""

    call: ToolCall
    result: ToolResult


@dataclass(frozen=True, slots=True)
class RunFinished:
    """The last event, and the only one that says the run is over."""

    result: RunResult


RunEvent: TypeAlias = StreamEvent | ResponseReceived | ToolStarted | ToolFinished | SkippedCall | Recovery | RunFinished
