"""What a decoder tells the accumulator, beside the deltas. No reader of a stream sees these events.

An `index` counts the reply's calls, from 0. A `key` is whatever the decoder named a part by when it started.
"""

from collections.abc import Callable, Hashable
from typing import Literal, TypeAlias

from truestop.core.events import Delta
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Limit, Usage

# A "parsed call" came as an object and not as text, so its being valid JSON proves nothing.
PartKind: TypeAlias = Literal["text", "thinking", "call", "parsed call"]


@dataclass(frozen=True, slots=True)
class PartStarted:
    """A new part begins, which later events name by `key`. Text and thinking may also begin with a bare delta."""

    kind: PartKind
    key: Hashable = None


@dataclass(frozen=True, slots=True)
class PartSigned:
    """The part carries state that must go back with it."""

    key: Hashable
    data: Json


@dataclass(frozen=True, slots=True)
class Commented:
    """These text parts are commentary."""

    keys: tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class TextRepeated:
    """All the reply's text so far, as a closing snapshot gives it. Only what the deltas lacked is new."""

    text: str


@dataclass(frozen=True, slots=True)
class CallRepeated:
    """A call's argument text, given again in full. It fills a call that is empty, and never closes up a cut one."""

    index: int
    arguments: str


@dataclass(frozen=True, slots=True)
class CallCompleted:
    """The provider marks this call as complete."""

    index: int


@dataclass(frozen=True, slots=True)
class CallUnfinished:
    """The provider marks this call as incomplete."""

    index: int


@dataclass(frozen=True, slots=True)
class CutSuspected:
    """The reply has the look that a gateway is known to give a cut call."""

    index: int
    why: str
    only_if_empty: bool = False


@dataclass(frozen=True, slots=True)
class BlockReceived:
    """A block that only the provider understands.

    Attributes:
        data: The block, or a function that returns all of it so far if it comes in pieces.
        awaited: Its kind, if it waits for the client unless the reply also has its result.
        call_id: What its result would name it by.
        answers: The `call_id` of the block whose result it is.
        waits_only_if_last: It does not look like a request, so it waits for nothing if the model went on after it.
    """

    data: Json | Callable[[], Json]
    awaited: str = ""
    call_id: str = ""
    answers: str = ""
    waits_only_if_last: bool = False


@dataclass(frozen=True, slots=True)
class StateGiven:
    """State that the next request needs and that belongs to no part. It becomes the reply's last block."""

    data: Json


@dataclass(frozen=True, slots=True)
class Declined:
    """The model gave way to another, which goes on from its text. Its thinking and its open calls are void."""


@dataclass(frozen=True, slots=True)
class Cited:
    """A source that the text rests on."""

    citation: Json


@dataclass(frozen=True, slots=True)
class Scored:
    """The log probabilities of some more tokens, one entry for each, in the provider's own shape."""

    tokens: list[Json]


@dataclass(frozen=True, slots=True)
class Billed:
    """What the provider charged for the reply."""

    dollars: float


@dataclass(frozen=True, slots=True)
class AnswerCounted:
    """The usage has a compaction's or another model's tokens too. Only these count against the cap."""

    usage: Usage


@dataclass(frozen=True, slots=True)
class CapReached:
    """The provider names the output cap that it applied, and the reply used all of it."""

    cap: int


@dataclass(frozen=True, slots=True)
class MetadataGiven:
    """Entries for the response's metadata. Empty values are ignored."""

    metadata: Json


@dataclass(frozen=True, slots=True)
class Working:
    """The model is writing something that shows later, such as the input of a provider's own tool.

    Unlike a keep-alive, it counts as progress.
    """


@dataclass(frozen=True, slots=True)
class Refused:
    """The text is a refusal, whatever reason follows."""


@dataclass(frozen=True, slots=True)
class Stopped:
    """The provider said why the model stopped.

    Attributes:
        limit: Which limit a `LENGTH` means, where the word tells.
        provisional: The word also occurs mid-stream, so it counts only once the reply has ended properly.
        final: The protocol has no end marker, so this word is the proper end.
        unfinished: The provider says that the reply is incomplete, for a reason we may not know.
        rejects_whole_call: The failure is that a finished call was not allowed, so nothing was cut.
    """

    raw: str | None
    reason: FinishedReason
    limit: Limit | None = None
    provisional: bool = False
    final: bool = False
    unfinished: bool = False
    rejects_whole_call: bool = False


@dataclass(frozen=True, slots=True)
class UpstreamStopped:
    """Beside its own word, a gateway passed on that of the provider behind it."""

    finish: Stopped


@dataclass(frozen=True, slots=True)
class EndMarked:
    """The end marker: nothing follows."""


EndingNote: TypeAlias = Refused | Usage | AnswerCounted | CapReached | Stopped | UpstreamStopped | EndMarked
CallNote: TypeAlias = CallCompleted | CallUnfinished | CutSuspected
Extra: TypeAlias = Cited | Scored | Billed | MetadataGiven
PartNote: TypeAlias = PartStarted | PartSigned | Commented | BlockReceived | StateGiven | Declined
Note: TypeAlias = PartNote | Working | CallNote | Extra | EndingNote
WireEvent: TypeAlias = Delta | TextRepeated | CallRepeated | Note
