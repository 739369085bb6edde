"""The verdict: whether a reply is cut, and whether each of its calls is.

Valid JSON can be cut and a normal reason can hide a cut, so neither is trusted alone. A verdict is the evidence of a
cut, in words, or None if there is none.
"""

from truestop.core.arguments import Unusable
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.core.response import FinishedReason, Limit

ORDINARY_REASONS = (FinishedReason.COMPLETED, FinishedReason.TOOL_CALLS, FinishedReason.UNKNOWN)
_ABRUPT_REASONS = (FinishedReason.LENGTH, FinishedReason.FILTERED, FinishedReason.FAILED, FinishedReason.INTERRUPTED)


@dataclass(frozen=True, slots=True)
class Ending:
    """How a reply ended.

    Attributes:
        raw_reason: The provider's own word.
        limit: Which limit a `LENGTH` means, where that word tells.
        cap: The output cap that the request carried.
        at_cap: The tokens that the cap counts equal it.
        at_round_count: No cap was sent, and the output tokens are a number that servers take for their own.
        unconfirmed: The stream ended after its reason, with neither usage nor an end marker.
        unfinished: The provider called the reply incomplete.
        rejects_whole_call: The provider failed the reply over a call that it had read to the end.
        stopped_for_calls: The provider's own word says that the model stopped to make a call.
    """

    reason: FinishedReason
    raw_reason: str | None
    limit: Limit | None
    cap: int | None
    at_cap: bool
    at_round_count: bool
    unconfirmed: bool
    unfinished: bool
    rejects_whole_call: bool
    stopped_for_calls: bool

    @property
    def hides_a_cut(self) -> bool:
        """Whether the reply used its whole cap, though its reason is a normal one."""
        return self.at_cap and self.reason in ORDINARY_REASONS

    @property
    def is_abrupt(self) -> bool:
        """Whether the model is known to have been stopped while it was writing."""
        if self.rejects_whole_call:
            return False
        return self.reason in _ABRUPT_REASONS or self.unfinished


@dataclass(frozen=True, slots=True)
class ArrivedCall:
    """What is known of a call.

    Attributes:
        has_text: Some argument text arrived, if only `{}`.
        takes_nothing: It names an offered tool that has no parameters.
        is_final: The model may have been writing it when the reply ended.
        is_followed: Something else was written after it.
        is_verbatim: The text is known to be the model's own, so nobody has closed it up.
        marked_complete: The provider flagged this call as complete.
        marked_unfinished: The provider flagged this call as incomplete.
        sign_of_cut: Another sign of a cut, in words.
    """

    arguments: Json | Unusable
    has_text: bool
    takes_nothing: bool
    is_final: bool
    is_followed: bool
    is_verbatim: bool
    marked_complete: bool
    marked_unfinished: bool
    sign_of_cut: str | None

    @property
    def is_empty(self) -> bool:
        """Whether its arguments are `{}`, which is also what no text at all reads as."""
        return self.arguments == {}


def why_reply_is_cut(ending: Ending) -> str | None:
    """Return the evidence that the reply as a whole is truncated, or None."""
    if ending.reason is FinishedReason.LENGTH:
        return "the provider reported a length limit"
    if ending.reason is FinishedReason.INTERRUPTED:
        return "the reply broke off before its end"
    if ending.hides_a_cut:
        return f"the output tokens equal the cap of {ending.cap}, though no limit was reported"
    if ending.unfinished and ending.reason in ORDINARY_REASONS:
        return "the provider marked the reply incomplete"
    return None


def why_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    """Return the first evidence that the model may not have finished this call, or None if it is whole."""
    if call.arguments is Unusable.UNFINISHED:
        return "its arguments are unfinished JSON"
    return (
        _why_marked_call_is_cut(call, ending)
        or _why_final_call_is_cut(call, ending)
        or _why_empty_call_is_cut(call, ending)
        or call.sign_of_cut
    )


def _why_marked_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    """Believe the provider's flag, unless the model itself closed the JSON just before the reply was stopped."""
    if not call.marked_unfinished:
        return None
    model_closed_it = call.is_verbatim and not call.is_empty
    if model_closed_it and ending.is_abrupt:
        return None
    return "the provider marked it incomplete"


def _why_final_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    """Judge the call that a cut would have hit. Some servers close up its JSON, so that it looks whole."""
    if not call.is_final:
        return None
    if ending.hides_a_cut:
        return "it is the last call of a reply that used its whole cap, and the server may have closed it up"
    if ending.is_abrupt:
        if call.is_empty or call.arguments is Unusable.INVALID:
            return "the reply stopped before it had usable arguments"
        if call.is_followed or call.is_verbatim:
            return None
        return "it is the very end of a cut reply, and the server may have closed up its JSON"
    if ending.at_round_count and not call.is_verbatim:
        return "the output tokens are a power of two, as at a server's own limit, and the server may have closed it up"
    if ending.unconfirmed and ending.cap:
        return "the stream ended with neither usage nor an end marker, so a cut at the cap cannot be ruled out"
    return None


def _why_empty_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    """Judge a call with no arguments by the ending, since a stream that dies after a call's name leaves the same."""
    if not call.is_empty or call.takes_nothing:
        return None
    looks_meant = call.has_text or call.marked_complete or ending.stopped_for_calls
    if not looks_meant:
        return "no arguments arrived, and the provider did not say that the model stopped to make a call"
    if ending.reason is FinishedReason.UNKNOWN:
        return "its arguments are empty, and the provider gave no known reason for stopping"
    return None
