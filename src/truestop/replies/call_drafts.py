"""Slips of servers in how they deliver a call. Each is mended only on the finished reply, and only with one reading.

A reply's calls: what is gathered of each while it arrives, and the `ToolCall`s that they become.
"""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from truestop.core.arguments import Unusable, read_arguments
from truestop.core.parts import Json, Signature, ToolCall
from truestop.replies.call_ids import made_up_id
from truestop.replies.source import Source
from truestop.replies.verdict import ArrivedCall, Ending, why_call_is_cut
from truestop.replies.wire_events import CallDoubted

# Special tokens and closing tags, and the channel that gpt-oss names after one. An opening tag is none of these: what
# follows it may be arguments that the server failed to read.
_MARKED_NAME = re.compile(
    r"\s*+([\w.-]++)(?:\s*+(?:<[|｜][^<>]++>(?:commentary|analysis|final|json)?+|</[\w:-]++>|\[[A-Z_]++\]))*+\s*+"
)
_NOT_SPACE = re.compile(r"\S")

_PLAIN_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_DISPUTED = "it arrived twice, with different arguments"


def joined(pieces: Sequence[str]) -> str:
    # A server may split an emoji's two surrogates over two chunks. The round trip pairs them again.
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def mended_name(name: str, offered: Collection[str]) -> str:
    """An offered tool's name, less a chat template's marker that the server left after it."""
    marked = None if name in offered else _MARKED_NAME.fullmatch(name)
    return marked[1] if marked and marked[1] in offered else name


def mended_arguments(pieces: Sequence[str]) -> tuple[str, Json | Unusable]:
    """A call's argument text, and what it spells. Pieces that join into a good object are never touched."""
    text = joined(pieces)
    arguments = read_arguments(text)
    if isinstance(arguments, Unusable) and (mended := _only_object(text) or _last_if_cumulative(pieces, text)):
        return mended, read_arguments(mended)
    return text, arguments


def _only_object(text: str) -> str | None:
    """Some servers send the whole object again, or `{}` beside it."""
    decoder, objects, position = json.JSONDecoder(), set(), 0
    try:
        while start := _NOT_SPACE.search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            if value != {}:
                objects.add(text[start.start() : position])
    except (ValueError, RecursionError):
        return None
    return None if len(objects) > 1 else next(iter(objects), "{}")


def _last_if_cumulative(pieces: Sequence[str], text: str) -> str | None:
    """Some servers put all the arguments so far into each piece."""
    said = [piece for piece in pieces if piece]
    if len(said) < 2 or not all(later.startswith(earlier) for earlier, later in pairwise(said)):
        return None
    only_closes_up = len(said) == 2 and not said[1].removeprefix(said[0]).strip('"]} \n')
    return None if only_closes_up or _is_cut_json(text) or not _is_json(said[-1]) else joined(said[-1:])


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _is_cut_json(text: str) -> bool:
    """`{"a":` and `{"a":1}` look cumulative, and are also the start of `{"a":{"a":1}}`."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        return error.pos == len(text) or error.msg.startswith("Unterminated string")
    except (ValueError, RecursionError):
        pass
    return True


@dataclass(slots=True, eq=False)
class CallDraft:
    """A call as it arrives.

    Attributes:
        is_parsed: It came as an object and not as text, so its being valid JSON proves nothing.
        copies: Its argument text as snapshots repeated it.
        parts_before: How many parts the reply had when this call last grew.
    """

    is_parsed: bool
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    copies: set[str] = field(default_factory=set)
    parts_before: int = 0
    signature: Signature | None = None
    marked_complete: bool = False
    marked_unfinished: bool = False
    doubt: CallDoubted | None = None

    @property
    def has_text(self) -> bool:
        return any(piece.strip() for piece in self.pieces)


@dataclass(frozen=True, slots=True)
class _Read:
    draft: CallDraft
    name: str
    text: str
    arrived: ArrivedCall


def judged_calls(
    drafts: list[CallDraft], latest: CallDraft | None, last_said: int, ending: Ending, source: Source
) -> Iterator[tuple[CallDraft, ToolCall, str | None]]:
    """Each distinct call, with the evidence that it is cut.

    Args:
        latest: The call that grew last.
        last_said: The position of the reply's last part that holds anything.
    """
    # Parallel calls can all be announced before any gets its arguments, so each still-empty one may be the final one.
    last_begun = max((number for number, draft in enumerate(drafts) if draft.has_text), default=-1)
    reads = [
        _read(draft, source, draft in (drafts[-1], latest) or number > last_begun, last_said >= draft.parts_before)
        for number, draft in enumerate(drafts)
    ]
    for number, read in enumerate(_distinct(reads)):
        draft, why = read.draft, why_call_is_cut(read.arrived, ending)
        arguments = None if isinstance(read.arrived.arguments, Unusable) else read.arrived.arguments
        call_id = draft.id or made_up_id(source.id_seed, number)
        # An unusual id may carry state, as LiteLLM's do for Gemini. The signature says whom it can go back to.
        signature = draft.signature or (None if _PLAIN_ID.fullmatch(call_id) else Signature(source.origin, {}))
        yield draft, ToolCall(call_id, read.name, arguments, read.text, bool(why), signature), why


def _read(draft: CallDraft, source: Source, is_final: bool, is_followed: bool) -> _Read:
    name, (text, arguments) = mended_name(draft.name, source.tools), mended_arguments(draft.pieces)
    takes_nothing = source.takes_nothing(name)
    arrived = ArrivedCall(
        arguments,
        has_text=draft.has_text,
        takes_nothing=takes_nothing,
        is_final=is_final,
        is_followed=is_followed,
        is_verbatim=source.is_verbatim and not draft.is_parsed,
        marked_complete=draft.marked_complete,
        marked_unfinished=draft.marked_unfinished,
        doubt=_doubt(draft, text, arguments, takes_nothing),
    )
    return _Read(draft, name, text, arrived)


def _doubt(draft: CallDraft, text: str, arguments: Json | Unusable, takes_nothing: bool) -> str | None:
    if draft.doubt and not (draft.doubt.only_if_empty and (arguments or takes_nothing)):
        return draft.doubt.why
    copies = map(read_arguments, draft.copies - {text})
    is_disputed = isinstance(arguments, dict) and any(isinstance(copy, dict) and copy != arguments for copy in copies)
    return _DISPUTED if is_disputed else None


def _distinct(reads: list[_Read]) -> list[_Read]:
    """Takes out a call that was delivered again: the same id, name and arguments as the last one with that id."""
    distinct: list[_Read] = []
    places: dict[tuple[str, str], int] = {}
    for read in reads:
        key = read.draft.id, read.name
        if key in places and (merged := _as_one(distinct[places[key]], read)):
            distinct[places[key]] = merged
            continue
        if read.draft.id:
            places[key] = len(distinct)
        distinct.append(read)
    return distinct


def _as_one(first: _Read, again: _Read) -> _Read | None:
    """None if they are two calls, which some servers give one id."""
    was, now = first.arrived, again.arrived
    if was.arguments is Unusable.UNFINISHED:
        return first  # A copy cannot close up a cut call.
    if now.arguments and not was.arguments:
        return again  # The first only announced it.
    if now.arguments and now.arguments != was.arguments:
        return None
    either = replace(
        was,
        is_final=was.is_final or now.is_final,
        is_followed=now.is_followed,
        marked_unfinished=was.marked_unfinished or now.marked_unfinished,
        doubt=was.doubt or now.doubt,
    )
    return replace(first, arrived=either)
