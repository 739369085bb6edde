"""What a model answered, and why it stopped."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from truestop.core.messages import Message, Unfinished
from truestop.core.parts import HasParts, Json, Part


class FinishedReason(StrEnum):
    """The provider's word for why the model stopped, in one vocabulary. It is never inferred from usage."""

    COMPLETED = "completed"
    """A normal end or a stop sequence, with no tool call."""
    TOOL_CALLS = "tool_calls"
    """A normal end with calls, or the provider's tool-call reason."""
    LENGTH = "length"
    """The output limit or the context limit."""
    FILTERED = "filtered"
    """A content filter, a blocked prompt or a refusal."""
    PAUSED = "paused"
    """Send the conversation again to go on."""
    FAILED = "failed"
    """Generation failed: a malformed call, no resources, aborted."""
    INTERRUPTED = "interrupted"
    """Nothing final arrived: the reply broke off, or the caller left."""
    UNKNOWN = "unknown"
    """A word that truestop does not know, or a proper end with no reason."""


@dataclass(frozen=True, slots=True)
class Usage:
    """Token counts, with one meaning on every provider. A count that the provider did not report is 0.

    Attributes:
        input_tokens: The whole prompt, cache reads and cache writes included.
        output_tokens: All that was generated, reasoning included.
    """

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.cache_read_tokens + other.cache_read_tokens,
            self.cache_write_tokens + other.cache_write_tokens,
            self.reasoning_tokens + other.reasoning_tokens,
        )


@dataclass(frozen=True, slots=True)
class ChatResponse(HasParts):
    """A model's reply.

    Attributes:
        content: Its parts, in order. `text`, `thinking` and `tool_calls` are views of them.
        finished_reason: What the provider said.
        truncated: truestop's verdict, which also catches cuts that the provider did not report.
        metadata: Always `raw_finish_reason` and `spec`. Where known, `truncation_evidence`, `limit`, `model`,
            `request_id`, `citations` and other extras of the provider's.
        passed_over: The replies that a `FallbackModel` moved on from. They were paid for too.
        output: The parsed reply, when the call gave `output=`.
    """

    content: tuple[Part, ...]
    finished_reason: FinishedReason
    truncated: bool
    usage: Usage
    metadata: Json
    passed_over: tuple["ChatResponse", ...] = field(default=(), repr=False)
    output: Any = None

    @property
    def message(self) -> Message:
        """This reply as a turn of the conversation."""
        unfinished: Unfinished | None = None
        if self.finished_reason is FinishedReason.PAUSED:
            unfinished = "paused"
        elif self.truncated:
            unfinished = "cut"
        return Message("assistant", self.content, unfinished=unfinished)

    @property
    def ending(self) -> str:
        """Why the model stopped, for people: `LENGTH (raw reason 'max_tokens')`."""
        return f"{self.finished_reason.name} (raw reason {self.metadata.get('raw_finish_reason')!r})"
