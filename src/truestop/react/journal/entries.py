"""The facts that a run is made of. Each is recorded once, and is never changed.

These classes are the saved format. Once a version is released, any change here needs a new one, even a new entry or
kind, so that an older truestop says to upgrade. A changed class also needs a migration like `format_2.py`.
"""

from dataclasses import field
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from truestop.core.light_classes import dataclass
from truestop.core.messages import Message, RefusedFor
from truestop.core.parts import Json, ToolResult
from truestop.core.response import ChatResponse, Usage

VERSION = 3
KEEP_ALL = (0, 0)


class Outcome(StrEnum):
    """How a run ended. `run()` returns for the first four, and raises for the rest."""

    COMPLETED = "completed"
    """The model finished its answer, or a tool ended the run."""
    AWAITING_APPROVAL = "awaiting_approval"
    """A call waits for a decision."""
    STALLED = "stalled"
    """The model kept stopping without an answer, or kept announcing work."""
    UNCONFIRMED = "unconfirmed"
    """There is an answer, but the provider did not say that the model had finished it."""
    TRUNCATED = "truncated"
    """A call or the text was cut off, and no recovery is left."""
    REFUSED = "refused"
    """The model refused, or a filter stopped it."""
    FAILED = "failed"
    """The provider, the store or a function of yours failed."""
    MAX_ITERS = "max_iters"
    """The model was still working when the run had made all the requests that it may."""
    OVER_BUDGET = "over_budget"
    """The run reached its limit on tokens or cost."""
    UNVERIFIED = "unverified"
    """`output=` or `verify` kept rejecting the answer."""
    STUCK = "stuck"
    """The model kept making calls that lead nowhere, or waits for something that a run cannot give."""
    CANCELLED = "cancelled"
    """The run was cancelled or left, or has not ended yet."""


class RecoveryKind(StrEnum):
    """What the executor did about a reply that was not an answer."""

    RETRY = "retry"
    """The reply broke off or failed, so it was asked for again."""
    TRUNCATED_CALL = "truncated_call"
    """A call was cut off, and the model was told so."""
    PIECE = "piece"
    """A call was cut off, and the model was asked for its next piece."""
    CONTINUATION = "continuation"
    """The text was cut off, and the model was asked for the rest."""
    NUDGE = "nudge"
    """The model stopped before its work was done, and was told so."""
    INVALID_OUTPUT = "invalid_output"
    """The answer did not fit `output=`."""
    VERIFICATION = "verification"
    """`verify` sent the model back to work."""
    LOOP = "loop"
    """The model was told that its calls make no progress."""
    COMPACTION = "compaction"
    """The context was full, so older parts of the conversation were shortened."""
    FINAL_ANSWER = "final_answer"
    """The run had reached `max_iters`, so the model was asked to answer with what it had."""


class Use(StrEnum):
    """How a reply counts."""

    KEPT = "kept"
    """It joins the conversation. No other does."""
    BROKEN = "broken"
    """It broke off or failed, so it is asked for again."""
    ASK_ANEW = "unproven"
    """Nothing proves how it continues the cut text, so the whole answer is asked for anew."""
    ASK_FOR_PROOF = "in_doubt"
    """The same, but the cut text has been sent on, so the proof is asked for again."""
    ASIDE = "aside"
    """It is only paid for: a summary, a reply that the caller left, or a prefill of text that failed."""
    PIECE = "piece"
    """It is the next piece of a cut call. `Joined` says what it adds."""
    UNJOINED = "unjoined"
    """It was to be that piece, and nothing proves that it is."""


class Way(StrEnum):
    """A way of getting the rest of a cut reply that a run can give up."""

    PREFILL = "prefill"
    """The server goes on from the very next token."""
    FINISHING = "finishing"
    """Any way of keeping a cut call. What is left is to reject it."""


@dataclass(frozen=True, slots=True)
class Timed:
    """What every entry has.

    Attributes:
        at: When it was recorded, in seconds since 1970. Formats 1 and 2 kept no time.
    """

    at: float | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Opened(Timed):
    """The first entry: what the run was started with."""

    version: int
    run_id: str
    messages: tuple[Message, ...]
    output_name: str | None = None
    type: Literal["opened"] = field(default="opened", repr=False)


@dataclass(frozen=True, slots=True)
class Instructed(Timed):
    """Requests carry this system prompt from now on. It is a record, and is never sent from here."""

    system: str
    type: Literal["instructed"] = field(default="instructed", repr=False)


@dataclass(frozen=True, slots=True)
class Offered(Timed):
    """Requests describe these tools from now on, each by `name`, `description` and `parameters`. It is a record too."""

    tools: tuple[Json, ...]
    type: Literal["offered"] = field(default="offered", repr=False)


@dataclass(frozen=True, slots=True)
class Responded(Timed):
    """A request was answered.

    Attributes:
        repeated: For a continuation, how many of its first characters only repeat the text before it.
        withheld: The tools, of the run's own and of those called, that the request did not offer. They do not run.
        supplied: The tools that a hook put in, or in the place of the run's own.
        problem: What the provider found wrong with a broken reply, for the model to hear.
    """

    response: ChatResponse
    use: Use = Use.KEPT
    repeated: int | None = None
    withheld: tuple[str, ...] = ()
    supplied: tuple[str, ...] = ()
    problem: str = ""
    type: Literal["responded"] = field(default="responded", repr=False)


@dataclass(frozen=True, slots=True)
class Joined(Timed):
    """The cut call's text is now its first `kept` characters and `added`. With `is_whole`, that is all of it."""

    kept: int
    added: str
    is_whole: bool
    type: Literal["joined"] = field(default="joined", repr=False)


@dataclass(frozen=True, slots=True)
class Abandoned(Timed):
    """This way is not tried again until a tool has run."""

    way: Way
    cause: str
    type: Literal["abandoned"] = field(default="abandoned", repr=False)


@dataclass(frozen=True, slots=True)
class Held(Timed):
    """A call waits for a decision.

    Attributes:
        arguments: Those to decide on, if they are no longer the model's.
        may_repeat: It waits because an earlier call may have had the same effect.
    """

    call_id: str
    arguments: Json | None = None
    may_repeat: bool = False
    type: Literal["held"] = field(default="held", repr=False)


@dataclass(frozen=True, slots=True)
class Settled(Timed):
    """The caller gave the result of a call that is pending or in doubt. An inner run's goes by its full id."""

    result: ToolResult
    type: Literal["settled"] = field(default="settled", repr=False)


@dataclass(frozen=True, slots=True)
class Decided(Timed):
    """The caller approved or denied a call, and may have changed its arguments."""

    call_id: str
    is_approved: bool
    reason: str = ""
    arguments: Json | None = None
    type: Literal["decided"] = field(default="decided", repr=False)


@dataclass(frozen=True, slots=True)
class Started(Timed):
    """A tool is about to run. Until more is known, the call is in doubt.

    Attributes:
        arguments: Those that it runs on, if they are not the model's.
        repeats: The full ids of the calls, in doubt or replaced, that this one makes again. Its result settles them.
    """

    call_id: str
    arguments: Json | None = None
    is_idempotent: bool = False
    repeats: tuple[str, ...] = ()
    type: Literal["started"] = field(default="started", repr=False)


@dataclass(frozen=True, slots=True)
class Withdrawn(Timed):
    """The run stopped between `Started` and the tool's first line, so that start took no effect."""

    call_id: str
    type: Literal["withdrawn"] = field(default="withdrawn", repr=False)


@dataclass(frozen=True, slots=True)
class Finished(Timed):
    """A started call has a result for the model.

    Attributes:
        is_in_doubt: The result only says that the true one is unknown.
        output: What the tool returned, if it `ends_run`. In a run that was loaded, it is a `SavedValue`.
    """

    result: ToolResult
    is_in_doubt: bool = False
    ends_run: bool = False
    output: Any = None
    type: Literal["finished"] = field(default="finished", repr=False)


@dataclass(frozen=True, slots=True)
class Skipped(Timed):
    """A call did not run, and the model is `told` why."""

    call_id: str
    cause: str
    told: str
    type: Literal["skipped"] = field(default="skipped", repr=False)


@dataclass(frozen=True, slots=True)
class Inner(Timed):
    """An entry of the inner run that the call `call_id` started."""

    call_id: str
    entry: "Entry"
    type: Literal["inner"] = field(default="inner", repr=False)


@dataclass(frozen=True, slots=True)
class Spent(Timed):
    """An inner run cost this much. It is all that format 2 kept of one."""

    usage: Usage
    cost: float | None
    type: Literal["spent"] = field(default="spent", repr=False)


@dataclass(frozen=True, slots=True)
class Rejected(Timed):
    """`output=` or `verify` did not accept the answer. With `is_final`, the model gets no other try."""

    kind: RecoveryKind
    cause: str
    is_final: bool = False
    type: Literal["rejected"] = field(default="rejected", repr=False)


@dataclass(frozen=True, slots=True)
class Recovered(Timed):
    """The model is asked again, with room for `max_tokens` from now on if that is set."""

    kind: RecoveryKind
    cause: str
    max_tokens: int | None = None
    type: Literal["recovered"] = field(default="recovered", repr=False)


@dataclass(frozen=True, slots=True)
class Told(Timed):
    """The executor said something to the model.

    Attributes:
        unsaid: The answer so far is over, and stays in the result but for this slice of it. `KEEP_ALL` is an empty one.
        rejects: The answer so far is void, and a whole new one is awaited. With neither, the answer goes on.
    """

    notice: str
    unsaid: tuple[int, int] | None = None
    rejects: bool = False
    type: Literal["told"] = field(default="told", repr=False)


@dataclass(frozen=True, slots=True)
class Compacted(Timed):
    """From now on, less of the conversation is sent.

    Attributes:
        shortened: Each message whose tool results are shortened, by position, and the characters left of them.
        summary: It stands in for what the model and its tools said before the position `summary_end`.
        turns_end: It also stands in for what the user said before this position.
    """

    cause: str
    shortened: tuple[tuple[int, int], ...] = ()
    summary: str = ""
    summary_end: int = 0
    turns_end: int = 0
    type: Literal["compacted"] = field(default="compacted", repr=False)


@dataclass(frozen=True, slots=True)
class Queued(Timed):
    """The user said more. It waits until the conversation can take it.

    Attributes:
        is_steering: It was sent into a turn that was under way, and so does not begin a new one.
    """

    messages: tuple[Message, ...]
    is_steering: bool = False
    type: Literal["queued"] = field(default="queued", repr=False)


@dataclass(frozen=True, slots=True)
class Replaced(Timed):
    """The user took this message back, and with it all that came after. It stays on record, and is sent no more."""

    message_id: str
    type: Literal["replaced"] = field(default="replaced", repr=False)


@dataclass(frozen=True, slots=True)
class Retyped(Timed):
    """The run was resumed with another `output=`, or with a new prompt and none."""

    output_name: str | None
    type: Literal["retyped"] = field(default="retyped", repr=False)


@dataclass(frozen=True, slots=True)
class Delivered(Timed):
    """What was queued has joined the conversation."""

    type: Literal["delivered"] = field(default="delivered", repr=False)


@dataclass(frozen=True, slots=True)
class Ended(Timed):
    """The run stopped.

    Attributes:
        output: The typed answer, if there is one. In a run that was loaded, it is a `SavedValue`.
        text: The text that a run of format 1 was saved with, where today's rules would give another.
        refused: What the provider refused the user's latest words for, if that is what stopped the run.
        spec: The model whose error stopped the run, if one did.
    """

    outcome: Outcome
    cause: str
    output: Any = None
    text: str | None = None
    refused: RefusedFor | None = None
    spec: str = ""
    type: Literal["ended"] = field(default="ended", repr=False)


@dataclass(frozen=True, slots=True)
class Resumed(Timed):
    """The run goes on after an ending, or after its worker was lost."""

    type: Literal["resumed"] = field(default="resumed", repr=False)


Entry: TypeAlias = (
    Opened
    | Instructed
    | Offered
    | Responded
    | Joined
    | Abandoned
    | Held
    | Settled
    | Decided
    | Started
    | Withdrawn
    | Finished
    | Skipped
    | Inner
    | Spent
    | Rejected
    | Recovered
    | Told
    | Compacted
    | Queued
    | Replaced
    | Retyped
    | Delivered
    | Ended
    | Resumed
)


def innermost(entry: Entry) -> Entry:
    """Return the entry as the run that made it has it."""
    while isinstance(entry, Inner):
        entry = entry.entry
    return entry


def with_its_run(entry: Entry) -> tuple[str, Entry]:
    """Return the full id of the call that began the entry's run, or "" for the outermost, and the entry itself."""
    call_ids = []
    while isinstance(entry, Inner):
        call_ids.append(entry.call_id)
        entry = entry.entry
    return "/".join(call_ids), entry
