"""What a model answered, and why it stopped."""

from dataclasses import field
from enum import StrEnum
from typing import TYPE_CHECKING, Generic, Literal, TypeAlias, TypeVar

from truestop.core.light_classes import dataclass
from truestop.core.messages import Message, Unfinished
from truestop.core.parts import HasParts, Json, Part
from truestop.core.refusals import Refusals

if TYPE_CHECKING:
    import typing_extensions

    Output = typing_extensions.TypeVar("Output", covariant=True, default=object)
else:  # Python 3.11's TypeVar takes no default, and only type checkers need it.
    Output = TypeVar("Output", covariant=True)

Limit: TypeAlias = Literal["output", "context"]

# The fields of a response that its `metadata` repeats.
MIRRORED_FIELDS = ("spec", "raw_finish_reason", "truncation_evidence", "limit", "max_tokens", "attempts")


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
        cache_read_tokens: The part of the prompt that was read from the provider's cache.
        cache_write_tokens: The part of the prompt that was written to that cache.
        reasoning_tokens: The part of the output that was reasoning.
    """

    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0

    @property
    def total_tokens(self) -> int:
        """The input and the output together."""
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
class ChatResponse(HasParts, Generic[Output]):
    """A model's reply, and why it stopped.

    Attributes:
        content: Its parts, in order. `text`, `thinking` and `tool_calls` are views of them.
        finished_reason: Why the model stopped, as the provider said it.
        truncated: Whether the reply is cut. This is truestop's verdict, which also catches cuts that the provider
            did not report.
        usage: The tokens that the request took, with those of any compaction, advisor or declined attempt in it.
        metadata: The provider's extras, such as `model`, `request_id` and `citations`. The fields from `spec` to
            `attempts` are in it too.
        passed_over: The replies that a retry or a `FallbackModel` moved on from. They were paid for too.
        output: The parsed reply, when the call gave `output=`. It is None if the model calls tools first.
        spec: The model that answered.
        raw_finish_reason: The provider's own word for why the model stopped.
        truncation_evidence: Why the reply counts as truncated.
        limit: Which limit cut the reply, where that is known.
        max_tokens: The output limit that the request carried.
        attempts: How many requests it took, counting retries.
        cost: US dollars, if the provider sent its bill or the model has prices of its own.
        refusals: Set if the server refused the request at first: all that the conversation's later ones do without.
        may_prefill: The reply is cut, and its server may be able to go on from the very next token.
        is_prefilled: The reply goes on from the very next token of its request's last message.
        is_kept_by_server: The reply is cut, and the server keeps the history, so no request can show it otherwise.
        has_own_prices: Its model's prices are not those of its prefix, so no table stands in for a `cost` of None.
    """

    content: tuple[Part, ...]
    finished_reason: FinishedReason
    truncated: bool
    usage: Usage
    metadata: Json = field(default_factory=dict)
    passed_over: tuple["ChatResponse", ...] = field(default=(), repr=False)
    output: Output = None  # type: ignore[assignment]
    spec: str = field(default="", repr=False)
    raw_finish_reason: str | None = field(default=None, repr=False)
    truncation_evidence: tuple[str, ...] = field(default=(), repr=False)
    limit: Limit | None = field(default=None, repr=False)
    max_tokens: int | None = field(default=None, repr=False)
    attempts: int = field(default=1, repr=False)
    cost: float | None = field(default=None, repr=False)
    refusals: Refusals | None = field(default=None, repr=False)
    may_prefill: bool = field(default=False, repr=False)
    is_prefilled: bool = field(default=False, repr=False)
    is_kept_by_server: bool = field(default=False, repr=False)
    has_own_prices: bool = field(default=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        metadata: Json = {"raw_finish_reason": self.raw_finish_reason, "spec": self.spec}
        if self.metadata:
            metadata |= self.extras
        if self.truncation_evidence:
            metadata["truncation_evidence"] = list(self.truncation_evidence)
        if self.limit:
            metadata["limit"] = self.limit
        if self.max_tokens:
            metadata["max_tokens"] = self.max_tokens
        if self.attempts > 1:
            metadata["attempts"] = self.attempts
        object.__setattr__(self, "metadata", metadata)

    @property
    def extras(self) -> Json:
        """The metadata that is not also a field."""
        return {key: value for key, value in self.metadata.items() if key not in MIRRORED_FIELDS}

    @property
    def answer_usage(self) -> Usage:
        """The part of `usage` that the answering model took, without a compaction, advisor or declined attempt."""
        counts = self.metadata.get("answer_usage")
        if counts is None:
            return self.usage
        return Usage(**counts)

    @property
    def is_broken(self) -> bool:
        """Whether the reply broke off or failed, so that nothing in it can be used."""
        return self.finished_reason in (FinishedReason.INTERRUPTED, FinishedReason.FAILED)

    @property
    def message(self) -> Message:
        """This reply as the assistant's message, marked `unfinished` if it is cut or paused."""
        return Message("assistant", self.content, unfinished=unfinished_as(self))

    @property
    def ending(self) -> str:
        """Why the model stopped, for people: `LENGTH (raw reason 'max_tokens')`."""
        reasons = f"raw reason {self.raw_finish_reason!r}"
        upstream = self.metadata.get("native_finish_reason")
        if upstream and upstream != self.raw_finish_reason:
            reasons += f", upstream {upstream!r}"
        return f"{self.finished_reason.name} ({reasons})"


def unfinished_as(response: ChatResponse) -> Unfinished | None:
    """Return why the response's message has more to come, or None if it is whole."""
    if response.finished_reason is FinishedReason.PAUSED:
        return "paused"
    if response.truncated:
        return "cut"
    return None
