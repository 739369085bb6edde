"""The one place where a `ChatResponse` is built. Streamed chunks and whole bodies both reach it as events.

The accumulator only gathers: a draft of each part, and a draft of the ending. Nothing is judged until somebody asks
for the response, and then `verdict.py` says what is cut.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, assert_never

from truestop.core.errors import MalformedReplyError
from truestop.core.events import Delta, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json, Part, ProviderBlock, Signature, Text, Thinking, ToolCall
from truestop.core.response import ChatResponse, Usage
from truestop.replies import wire_events
from truestop.replies.call_drafts import CallDraft, JudgedCall, joined, judged_calls
from truestop.replies.ending_draft import EndingDraft
from truestop.replies.inline_thinking import ThinkingWatcher, with_thinking_apart
from truestop.replies.source import Source
from truestop.replies.verdict import Ending, why_reply_is_cut
from truestop.replies.wire_events import BlockReceived, CallRepeated, Note, PartKind, TextRepeated, WireEvent

MAX_CHARACTERS = 32_000_000
MAX_PARTS = 50_000

_NO_ARGUMENTS = ("", "{}", "null")
# A server may send these with every chunk, so they do not show that the model is getting on.
_NEVER_NEWS = (wire_events.MetadataGiven, Usage, wire_events.Billed, wire_events.UpstreamStopped, wire_events.Scored)


@dataclass(slots=True, eq=False)
class _TextDraft:
    """Text or thinking as it arrives."""

    kind: Literal["text", "thinking"]
    pieces: list[str] = field(default_factory=list)
    signature: Signature | None = None
    is_commentary: bool = False

    def finished(self) -> Text | Thinking:
        """Return the part that the pieces make."""
        if self.kind == "thinking":
            return Thinking(joined(self.pieces), self.signature)
        return Text(joined(self.pieces), self.signature, is_commentary=self.is_commentary)


_Draft: TypeAlias = _TextDraft | CallDraft


class Accumulator:
    """Folds events into a response. Until the reply has properly ended, that response is `INTERRUPTED`.

    Attributes:
        characters: How much text, thinking and argument text has arrived.
        news: How many other events told something new. Keep-alives and repeats do not.
        saw_end_marker: The protocol's end marker has arrived, so nothing more need be read.
    """

    def __init__(self, source: Source) -> None:
        self.characters = 0
        self.news = 0
        self.saw_end_marker = False
        self._source = source
        self._last_gists: dict[type, object] = {}

        self._parts: list[_Draft | BlockReceived] = []
        self._calls: list[CallDraft] = []
        self._declined_call_count = 0
        self._state: Json = {}
        self._drafts_by_key: dict[Hashable, _Draft] = {}
        self._open_draft: _Draft | None = None  # The next delta of the same kind adds to it.
        self._latest_call: CallDraft | None = None  # The one that grew last.
        self._watcher = ThinkingWatcher()
        self._ending = EndingDraft(source.cap, source.cap_counts_reasoning)

        self._metadata: Json = {}
        self._citations: list[Json] = []
        self._logprobs: list[Json] = []
        self._cost: float | None = None

    def add(self, event: WireEvent) -> Iterable[Delta]:
        """Fold in one event, and return the deltas that a stream's reader should see for it."""
        # This runs for every chunk, so text and thinking pass through without another call.
        draft = self._open_draft
        if isinstance(event, TextDelta):
            piece = event.text
            if draft is None or draft.kind != "text":
                draft = self._start("text")
        elif isinstance(event, ThinkingDelta):
            piece = event.text
            if draft is None or draft.kind != "thinking":
                draft = self._start("thinking")
        elif isinstance(event, ToolCallDelta):
            piece = event.arguments
            draft = self._reopen_call(event)
        else:
            return self._add_other(event)

        if not isinstance(piece, str):
            raise TypeError(f"text was expected, not {type(piece).__name__}")
        draft.pieces.append(piece)
        self._ending.model_wrote_last = True
        self.characters += len(piece)
        if self.characters > MAX_CHARACTERS:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_CHARACTERS:,} characters.")
        if self._watcher.is_done or draft.kind != "text":
            return (event,)
        return self._watcher.feed(piece)

    def end_of_body(self) -> Iterable[Delta]:
        """Note that the body ended cleanly, and return the deltas that were held back."""
        self._ending.body_ended = True
        return self._watcher.flush()

    @property
    def is_settled(self) -> bool:
        """Whether something final has arrived: the end marker, or a reason that was the reply's last word."""
        return self._ending.is_settled

    def ending(self) -> Ending:
        """Return how the reply has ended, as things stand."""
        return self._ending.judged(has_calls=len(self._calls) > self._declined_call_count)

    def response(self) -> ChatResponse:
        """Return the response as it stands, with the verdict on it and on each of its calls."""
        drafts = self._calls[self._declined_call_count :]
        ending = self.ending()
        calls = judged_calls(drafts, self._latest_call, self._last_filled_place(), ending, self._source)
        evidence = _evidence(ending, calls)
        limit = ending.limit
        if limit is None and (ending.at_cap or ending.at_round_count) and evidence:
            limit = "output"
        return ChatResponse(
            self._content({judged.draft: judged.call for judged in calls}),
            ending.reason,
            bool(evidence),
            self._ending.usage,
            self._all_metadata(),
            spec=self._source.spec,
            raw_finish_reason=ending.raw_reason,
            truncation_evidence=evidence,
            limit=limit,
            max_tokens=ending.cap,
            attempts=self._source.attempt,
            cost=self._cost,
        )

    # Parts.

    def _start(self, kind: PartKind) -> _Draft:
        self._check_room()
        draft: _Draft
        if kind in ("text", "thinking"):
            draft = _TextDraft(kind)
        else:
            draft = CallDraft(kind)
            self._calls.append(draft)
        self._parts.append(draft)
        self._open_draft = draft
        return draft

    def _reopen_call(self, delta: ToolCallDelta) -> CallDraft:
        """Return the call that the delta adds to, with its id and name brought up to date."""
        call = self._calls[delta.index]
        call.id = str(delta.id)
        call.name = str(delta.name)
        call.parts_before = len(self._parts)
        self._open_draft = call
        self._latest_call = call
        if not delta.arguments:
            self._count_if_new(ToolCallDelta, (call.id, call.name))
        return call

    def _add_block(self, block: BlockReceived) -> None:
        self._check_room()
        self._parts.append(block)
        self._open_draft = None

    def _drop_declined(self) -> None:
        """Keep only the text so far, and the blocks that are not left waiting for a result."""
        answered = self._answered_ids()
        kept: list[_Draft | BlockReceived] = []
        for part in self._parts:
            if isinstance(part, BlockReceived):
                is_kept = part.call_id in answered or not (part.call_id or part.awaited)
            else:
                is_kept = part.kind == "text"
            if is_kept:
                kept.append(part)
        self._parts = kept
        self._declined_call_count = len(self._calls)
        self._open_draft = None
        self._latest_call = None

    def _answered_ids(self) -> set[str]:
        return {part.answers for part in self._parts if isinstance(part, BlockReceived) and part.answers}

    def _mark_commentary(self, keys: Iterable[Hashable]) -> None:
        for key in keys:
            draft = self._drafts_by_key[key]
            if isinstance(draft, _TextDraft):
                draft.is_commentary = True

    def _check_room(self) -> None:
        if len(self._parts) + len(self._citations) >= MAX_PARTS:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_PARTS:,} parts.")

    # Events that are not deltas.

    def _add_other(self, event: TextRepeated | CallRepeated | Note) -> Iterable[Delta]:
        if isinstance(event, TextRepeated):
            return self._add_repeated_text(event.text)
        if isinstance(event, CallRepeated):
            return self._add_repeated_arguments(event.index, event.arguments)
        self._add_note(event)
        if not isinstance(event, _NEVER_NEWS):
            self._count_if_new(type(event), self._gist(event))
        return ()

    def _add_repeated_text(self, text: str) -> Iterable[Delta]:
        """Add only what the deltas lacked. A copy that disagrees with them is ignored."""
        pieces: list[str] = []
        for part in self._parts:
            if isinstance(part, _TextDraft) and part.kind == "text":
                pieces += part.pieces
        known = joined(pieces)
        new = text[len(known) :]
        if new and text.startswith(known):
            return self.add(TextDelta(new))
        return ()

    def _add_repeated_arguments(self, index: int, arguments: str) -> Iterable[Delta]:
        """Fill a call that is still empty. Otherwise the copy is only kept to compare, so it cannot close up a cut."""
        call = self._calls[index]
        if arguments.strip() in _NO_ARGUMENTS:
            return ()
        if "".join(call.pieces).strip() in _NO_ARGUMENTS:
            call.pieces.clear()
            return self.add(ToolCallDelta(index, arguments, call.name, call.id))
        call.copies.add(arguments)
        return ()

    def _add_note(self, note: Note) -> None:
        if isinstance(note, wire_events.EndingNote):
            self._ending.add(note)
            self.saw_end_marker = self._ending.saw_end_marker
            return
        match note:
            case wire_events.PartStarted():
                self._drafts_by_key[note.key] = self._start(note.kind)
            case wire_events.PartSigned():
                self._drafts_by_key[note.key].signature = Signature(self._source.origin, note.data)
            case wire_events.CallCompleted():
                self._calls[note.index].marked_complete = True
            case wire_events.CallUnfinished():
                self._calls[note.index].marked_unfinished = True
            case wire_events.CutSuspected():
                self._calls[note.index].sign_of_cut = note
            case wire_events.BlockReceived():
                self._add_block(note)
            case wire_events.Commented():
                self._mark_commentary(note.keys)
            case wire_events.StateGiven():
                self._state = note.data
            case wire_events.Declined():
                self._drop_declined()
            case wire_events.Cited():
                self._check_room()
                self._citations.append(note.citation)
            case wire_events.Scored():
                self._logprobs += note.tokens
            case wire_events.MetadataGiven():
                self._metadata |= {key: value for key, value in note.metadata.items() if value}
            case wire_events.Billed():
                self._cost = note.dollars
            case wire_events.Working():
                self.news += 1
            case _:
                assert_never(note)

    def _gist(self, note: Note) -> object:
        """Return what a note tells, less its key, which a server that repeats itself may change."""
        if isinstance(note, wire_events.PartStarted):
            return self.characters  # Another empty part is no news.
        if isinstance(note, wire_events.PartSigned):
            return note.data
        if isinstance(note, wire_events.Stopped):
            return self._ending.stop
        return note

    def _count_if_new(self, kind: type, gist: object) -> None:
        if self._last_gists.get(kind) != gist:
            self.news += 1
        self._last_gists[kind] = gist

    # The response.

    def _last_filled_place(self) -> int:
        """Return the place of the last part that holds anything, or -1."""
        for place in reversed(range(len(self._parts))):
            if _holds_anything(self._parts[place]):
                return place
        return -1

    def _content(self, calls: dict[CallDraft, ToolCall]) -> tuple[Part, ...]:
        content: list[Part] = []
        blocks = self._blocks_by_place()
        for place, part in enumerate(self._parts):
            if isinstance(part, BlockReceived):
                content.append(blocks[place])
            elif isinstance(part, CallDraft):
                if part in calls:  # A call that was delivered twice stands once.
                    content.append(calls[part])
            elif part.pieces or part.signature:
                content.append(part.finished())
        # Beside thinking alone, it would make a message that says nothing look like one to send.
        if self._state and any(map(_is_more_than_thinking, self._parts)):
            content.append(ProviderBlock(self._source.origin, self._state))
        served_model = str(self._metadata.get("model", ""))
        is_kept_apart = self._source.keeps_thinking_apart(served_model)
        return tuple(with_thinking_apart(content, self._source.origin, is_kept_apart=is_kept_apart))

    def _blocks_by_place(self) -> dict[int, ProviderBlock]:
        """Return the provider's blocks, marked where the rest of the reply leaves them waiting for the client."""
        answered = self._answered_ids()
        blocks = {}
        model_went_on = False
        for place, part in reversed(list(enumerate(self._parts))):
            if not isinstance(part, BlockReceived):
                model_went_on = model_went_on or _is_more_than_thinking(part)
                continue
            is_settled = part.call_id in answered or (part.waits_only_if_last and model_went_on)
            data = part.data() if callable(part.data) else part.data
            blocks[place] = ProviderBlock(self._source.origin, data, awaited="" if is_settled else part.awaited)
        return blocks

    def _all_metadata(self) -> Json:
        metadata = dict(self._metadata)
        if self._citations:
            metadata["citations"] = list(self._citations)
        if self._logprobs:
            metadata["logprobs"] = list(self._logprobs)
        return metadata


def _is_more_than_thinking(part: _Draft | BlockReceived) -> bool:
    is_thinking = isinstance(part, _TextDraft) and part.kind == "thinking"
    return not is_thinking and _holds_anything(part)


def _holds_anything(part: _Draft | BlockReceived) -> bool:
    if isinstance(part, _TextDraft):
        return any(piece.strip() for piece in part.pieces)
    if isinstance(part, CallDraft):
        return bool(part.name)
    return True


def _evidence(ending: Ending, calls: list[JudgedCall]) -> tuple[str, ...]:
    """Return each sign of a cut, in words: the reply's own first, then those of its calls."""
    evidence = []
    why_cut = why_reply_is_cut(ending)
    if why_cut:
        evidence.append(why_cut)
    for number, judged in enumerate(calls, start=1):
        if judged.why_cut:
            evidence.append(f"call {number} ({judged.call.name}): {judged.why_cut}")
    return tuple(evidence)
