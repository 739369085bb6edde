"""A reply's calls: what is gathered of each while it arrives, and the `ToolCall`s that they become.

Servers slip in how they deliver a call: they send it twice, repeat its arguments, or leave a marker after its name.
A slip is mended only on the finished reply, and only where it has one reading. Mending never closes up a cut call.
"""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import field, replace
from itertools import pairwise
from typing import NamedTuple

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, Signature, ToolCall
from truestop.replies.call_ids import made_up_id
from truestop.replies.source import Source
from truestop.replies.verdict import ArrivedCall, Ending, why_call_is_cut
from truestop.replies.wire_events import CutSuspected, PartKind

# Special tokens and closing tags, and the channel that gpt-oss names after one. An opening tag is none of these: what
# follows it may be arguments that the server failed to read.
_MARKED_NAME = re.compile(
    r"\s*+([\w.-]++)(?:\s*+(?:<[|｜][^<>]++>(?:commentary|analysis|final|json)?+|</[\w:-]++>|\[[A-Z_]++\]))*+\s*+"
)
_NOT_SPACE = re.compile(r"\S")
_PLAIN_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


@dataclass(slots=True, eq=False)
class CallDraft:
    """A call as it arrives.

    Attributes:
        pieces: Its argument text, as the deltas gave it.
        copies: Its argument text, as snapshots repeated it.
        parts_before: How many parts the reply had when this call last grew.
    """

    kind: PartKind
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    copies: set[str] = field(default_factory=set)
    parts_before: int = 0
    signature: Signature | None = None
    marked_complete: bool = False
    marked_unfinished: bool = False
    sign_of_cut: CutSuspected | None = None

    @property
    def has_text(self) -> bool:
        """Whether any argument text has arrived, if only `{}`."""
        return any(piece.strip() for piece in self.pieces)


class JudgedCall(NamedTuple):
    """A draft, the call that it became, and any evidence that the call is cut."""

    draft: CallDraft
    call: ToolCall
    why_cut: str | None


@dataclass(frozen=True, slots=True)
class _MendedCall:
    """A draft with its name and argument text mended, ready for the verdict."""

    draft: CallDraft
    name: str
    text: str
    arrived: ArrivedCall


def judged_calls(
    drafts: list[CallDraft], latest: CallDraft | None, last_filled_place: int, ending: Ending, source: Source
) -> list[JudgedCall]:
    """Return each distinct call with its verdict.

    Args:
        latest: The call that grew last.
        last_filled_place: The place of the reply's last part that holds anything.
    """
    if not drafts:
        return []
    final = _possibly_final(drafts, latest)
    calls = []
    for draft in drafts:
        is_followed = last_filled_place >= draft.parts_before
        calls.append(_mended(draft, source, is_final=draft in final, is_followed=is_followed))
    return [_judged(call, number, ending, source) for number, call in enumerate(_distinct(calls))]


def joined(pieces: Sequence[str]) -> str:
    """Return the pieces as one text. A server may split an emoji's two surrogates over two chunks; this pairs them."""
    text = "".join(pieces)
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _possibly_final(drafts: list[CallDraft], latest: CallDraft | None) -> set[CallDraft]:
    """Return the calls that the model may have been writing when the reply ended."""
    final = {drafts[-1]}
    if latest:
        final.add(latest)
    # Parallel calls can all be announced before any gets its arguments, so each still-empty one may be the final one.
    for draft in reversed(drafts):
        if draft.has_text:
            break
        final.add(draft)
    return final


def _mended(draft: CallDraft, source: Source, *, is_final: bool, is_followed: bool) -> _MendedCall:
    name = _mended_name(draft.name, source.tools)
    text, arguments = _mended_arguments(draft.pieces)
    takes_nothing = source.takes_nothing(name)
    arrived = ArrivedCall(
        arguments,
        has_text=draft.has_text,
        takes_nothing=takes_nothing,
        is_final=is_final,
        is_followed=is_followed,
        is_verbatim=source.is_verbatim and draft.kind != "parsed call",
        marked_complete=draft.marked_complete,
        marked_unfinished=draft.marked_unfinished,
        sign_of_cut=_sign_of_cut(draft, text, arguments, takes_nothing),
    )
    return _MendedCall(draft, name, text, arrived)


def _sign_of_cut(draft: CallDraft, text: str, arguments: Json | Unusable, takes_nothing: bool) -> str | None:
    """Return the decoder's sign of a cut if it holds, or else say so if a copy has other arguments."""
    if draft.sign_of_cut:
        lacks_arguments = arguments == {} and not takes_nothing
        if lacks_arguments or not draft.sign_of_cut.only_if_empty:
            return draft.sign_of_cut.why
    if isinstance(arguments, Unusable):
        return None
    for copy in draft.copies - {text}:
        copied = read_arguments(copy)
        if isinstance(copied, dict) and copied != arguments:
            return "it arrived twice, with different arguments"
    return None


def _judged(mended: _MendedCall, number: int, ending: Ending, source: Source) -> JudgedCall:
    draft = mended.draft
    call_id = draft.id or made_up_id(source.id_seed, number)
    signature = draft.signature
    if signature is None and not _PLAIN_ID.fullmatch(call_id):
        # An unusual id may carry state, as LiteLLM's do for Gemini. The signature says whom it can go back to.
        signature = Signature(source.origin, {})
    arguments = None
    if isinstance(mended.arrived.arguments, dict):
        arguments = mended.arrived.arguments
    why_cut = why_call_is_cut(mended.arrived, ending)
    call = ToolCall(call_id, mended.name, arguments, mended.text, bool(why_cut), signature)
    return JudgedCall(draft, call, why_cut)


# A call that was delivered twice.


def _distinct(calls: list[_MendedCall]) -> list[_MendedCall]:
    """Return the calls, less each that only repeats the last one with its id and name."""
    distinct: list[_MendedCall] = []
    places: dict[tuple[str, str], int] = {}
    for call in calls:
        key = (call.draft.id, call.name)
        if key in places:
            merged = _as_one(distinct[places[key]], call)
            if merged:
                distinct[places[key]] = merged
                continue
        if call.draft.id:
            places[key] = len(distinct)
        distinct.append(call)
    return distinct


def _as_one(first: _MendedCall, second: _MendedCall) -> _MendedCall | None:
    """Return two deliveries as one call, or None if they are two calls, which some servers give one id."""
    earlier = first.arrived
    later = second.arrived
    if earlier.arguments is Unusable.UNFINISHED:
        return first  # A copy cannot close up a cut call.
    if not later.is_empty:
        if earlier.is_empty:
            return second  # The first only announced it.
        if later.arguments != earlier.arguments:
            return None
    both = replace(
        earlier,
        is_final=earlier.is_final or later.is_final,
        is_followed=later.is_followed,
        marked_unfinished=earlier.marked_unfinished or later.marked_unfinished,
        sign_of_cut=earlier.sign_of_cut or later.sign_of_cut,
    )
    return replace(first, arrived=both)


# Slips in a name, and in argument text.


def _mended_name(name: str, offered: Collection[str]) -> str:
    """Return an offered tool's name, less a chat template's marker that the server left after it."""
    if name in offered:
        return name
    marked = _MARKED_NAME.fullmatch(name)
    if marked and marked[1] in offered:
        return marked[1]
    return name


def _mended_arguments(pieces: Sequence[str]) -> tuple[str, Json | Unusable]:
    """Return a call's argument text, and what it spells. Pieces that join into a good object are never touched."""
    text = joined(pieces)
    arguments = read_arguments(text)
    if isinstance(arguments, Unusable):
        mended = _only_object(text) or _last_if_cumulative(pieces, text)
        if mended:
            return mended, read_arguments(mended)
    return text, arguments


def _only_object(text: str) -> str | None:
    """Return the one object in the text, or None. Some servers send the whole object again, or `{}` beside it."""
    decoder = json.JSONDecoder()
    objects = set()
    found = _NOT_SPACE.search(text)
    while found:
        try:
            value, end = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError):
            return None
        if value != {}:
            objects.add(text[found.start() : end])
        found = _NOT_SPACE.search(text, end)
    if len(objects) > 1:
        return None
    return objects.pop() if objects else "{}"


def _last_if_cumulative(pieces: Sequence[str], text: str) -> str | None:
    """Return the last piece if each holds all the arguments so far, as some servers send them, or else None."""
    filled = [piece for piece in pieces if piece]
    if len(filled) < 2:
        return None
    if not all(later.startswith(earlier) for earlier, later in pairwise(filled)):
        return None
    if len(filled) == 2:
        added = filled[1].removeprefix(filled[0])
        if not added.strip('"]} \n'):  # The second piece only closes up the first, which may have been cut.
            return None
    # `{"a":` and `{"a":1}` look cumulative, and are also the start of `{"a":{"a":1}}`.
    if _may_be_start_of_json(text) or not _is_json(filled[-1]):
        return None
    return joined(filled[-1:])


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _may_be_start_of_json(text: str) -> bool:
    """Return True unless the text has a mistake that no further text could put right."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        return error.pos == len(text) or error.msg.startswith("Unterminated string")
    except (ValueError, RecursionError):
        pass
    return True
