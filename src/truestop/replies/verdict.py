"""The truncation verdict. Valid JSON can be cut and a normal reason can hide a cut, so neither is trusted alone."""

from dataclasses import dataclass

from truestop.core.arguments import Unusable
from truestop.core.parts import Json
from truestop.core.response import FinishedReason

ORDINARY_REASONS = (FinishedReason.COMPLETED, FinishedReason.TOOL_CALLS, FinishedReason.UNKNOWN)
_ABRUPT_REASONS = (FinishedReason.LENGTH, FinishedReason.FILTERED, FinishedReason.FAILED, FinishedReason.INTERRUPTED)


@dataclass(frozen=True, slots=True)
class Ending:
    """How a reply ended.

    Attributes:
        cap: The output cap that the request carried.
        at_cap: The tokens that the cap counts equal it.
        unconfirmed: The stream ended after its reason, with neither usage nor an end marker.
        unfinished: The provider called the reply incomplete.
        rejects_whole_call: The provider failed the reply over a call that it had read to the end.
        stopped_for_calls: The provider said so in its own word, and not only by sending calls.
    """

    reason: FinishedReason
    cap: int | None
    at_cap: bool
    unconfirmed: bool
    unfinished: bool
    rejects_whole_call: bool
    stopped_for_calls: bool

    @property
    def hides_a_cut(self) -> bool:
        return self.at_cap and self.reason in ORDINARY_REASONS

    @property
    def is_abrupt(self) -> bool:
        return (self.reason in _ABRUPT_REASONS or self.unfinished) and not self.rejects_whole_call


@dataclass(frozen=True, slots=True)
class ArrivedCall:
    """What is known of a call.

    Attributes:
        has_text: Some argument text arrived, if only `{}`.
        takes_nothing: It names an offered tool that has no parameters.
        is_final: The model may have been writing it when the reply ended.
        is_followed: Something else was written after it.
        is_verbatim: The text is known to be the model's own, so nobody has closed it up.
        marked_complete: The provider said so, like the next.
        doubt: Another sign of a cut, in words.
    """

    arguments: Json | Unusable
    has_text: bool
    takes_nothing: bool
    is_final: bool
    is_followed: bool
    is_verbatim: bool
    marked_complete: bool
    marked_unfinished: bool
    doubt: str | None


def why_reply_is_cut(ending: Ending) -> str | None:
    """The evidence that the reply as a whole is truncated, or None."""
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
    """The evidence that the model may not have finished this call, or None when it is whole."""
    if call.arguments is Unusable.UNFINISHED:
        return "its arguments are unfinished JSON"
    if call.marked_unfinished and not (call.is_verbatim and call.arguments and ending.is_abrupt):
        return "the provider marked it incomplete"
    return (
        (call.is_final and _why_final_call_is_cut(call, ending)) or _why_empty_call_is_cut(call, ending) or call.doubt
    )


def _why_final_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    if ending.hides_a_cut:
        return "it is the last call of a reply that used its whole cap, and the server may have closed it up"
    if ending.unconfirmed and ending.cap and not ending.is_abrupt:
        return "the stream ended with neither usage nor an end marker, so a cut at the cap cannot be ruled out"
    if not ending.is_abrupt:
        return None
    if not call.arguments or call.arguments is Unusable.INVALID:
        return "the reply stopped before it had usable arguments"
    if not (call.is_followed or call.is_verbatim):
        return "it is the very end of a cut reply, and the server may have closed up its JSON"
    return None


def _why_empty_call_is_cut(call: ArrivedCall, ending: Ending) -> str | None:
    """A stream that dies after a call's name leaves the same as a call with no arguments. Only the ending tells."""
    if call.arguments or call.takes_nothing:
        return None
    if not (call.has_text or ending.stopped_for_calls or call.marked_complete):
        return "no arguments arrived, and the provider did not say that the model stopped to make a call"
    if ending.reason is FinishedReason.UNKNOWN:
        return "its arguments are empty, and the provider gave no known reason for stopping"
    return None
