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
    """

    reason: FinishedReason
    cap: int | None
    at_cap: bool
    unconfirmed: bool
    unfinished: bool
    rejects_whole_call: bool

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
        is_final: No other call follows it, or none that had begun its arguments while this one had not.
        is_parsed_tail: It arrived as an object, and nothing at all came after it.
        marked_unfinished: The provider said so.
    """

    arguments: Json | Unusable
    is_final: bool
    is_parsed_tail: bool
    marked_unfinished: bool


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
    if call.marked_unfinished and (not call.arguments or not ending.is_abrupt):
        return "the provider marked it incomplete"
    if not call.is_final:
        return None
    if ending.hides_a_cut:
        return "it is the last call of a reply that used its whole cap, and the server may have closed it up"
    if ending.unconfirmed and ending.cap and not ending.is_abrupt:
        return "the stream ended with neither usage nor an end marker, so a cut at the cap cannot be ruled out"
    if ending.is_abrupt and (not call.arguments or call.arguments is Unusable.INVALID):
        return "the reply stopped before it had usable arguments"
    if ending.is_abrupt and call.is_parsed_tail:
        return "it arrived already parsed at the very end of a cut reply, where valid JSON proves nothing"
    return None
