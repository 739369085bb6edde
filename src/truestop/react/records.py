"""What a run keeps account of. Recoveries and skipped calls are also events in its stream."""

from dataclasses import dataclass, field
from enum import StrEnum

from truestop.core.parts import ToolCall


class Outcome(StrEnum):
    """How a run ended. `run()` returns for the first three, and raises for the rest."""

    COMPLETED = "completed"
    AWAITING_APPROVAL = "awaiting_approval"
    STALLED = "stalled"
    TRUNCATED = "truncated"
    REFUSED = "refused"
    FAILED = "failed"
    MAX_ITERS = "max_iters"
    OVER_BUDGET = "over_budget"
    UNVERIFIED = "unverified"
    CANCELLED = "cancelled"


class RecoveryKind(StrEnum):
    """What the executor did about a reply that was not an answer."""

    RETRY = "retry"
    """The reply broke off or failed, so the same request was made again."""
    TRUNCATED_CALL = "truncated_call"
    CONTINUATION = "continuation"
    NUDGE = "nudge"
    INVALID_OUTPUT = "invalid_output"
    VERIFICATION = "verification"


@dataclass(frozen=True, slots=True)
class Recovery:
    """The executor asks the model again, because of response number `step` (from 1)."""

    kind: RecoveryKind
    cause: str
    step: int


@dataclass(frozen=True, slots=True)
class SkippedCall:
    """A call in response number `step` (from 1) did not run."""

    call: ToolCall
    cause: str
    step: int


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Where a run stands, so that it can go on in another process.

    Attributes:
        first_step: The responses up to here do not count toward `max_iters`.
        budgets_from: The recoveries for responses up to here do not count toward the budgets that reset.
        text_from: The answer is in the messages from this index on.
        approvals: The decisions on calls that have yet to run.
    """

    first_step: int = 0
    budgets_from: int = 0
    text_from: int = 0
    approvals: dict[str, bool] = field(default_factory=dict)
