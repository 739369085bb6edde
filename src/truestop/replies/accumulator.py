"""The one place where a `ChatResponse` is built. Streamed chunks and whole bodies both reach it as events."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, assert_never

from truestop.core.errors import MalformedReplyError
from truestop.core.events import Delta, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.parts import Json, Part, ProviderBlock, Signature, Text, Thinking, ToolCall
from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.replies import wire_events
from truestop.replies.call_drafts import CallDraft, joined, judged_calls
from truestop.replies.inline_thinking import ThinkingWatcher, with_thinking_apart
from truestop.replies.source import Source
from truestop.replies.verdict import ORDINARY_REASONS, Ending, why_reply_is_cut
from truestop.replies.wire_events import PartKind, Stopped, WireEvent

MAX_CHARACTERS = 32_000_000
MAX_PARTS = 50_000

_NO_REASON = Stopped(None, FinishedReason.UNKNOWN)
_NO_ARGUMENTS = ("", "{}", "null")
_BOOKKEEPING = (wire_events.Noted, Usage, wire_events.Billed, wire_events.UpstreamStopped, wire_events.Scored)


@dataclass(slots=True, eq=False)
class _Prose:
    kind: Literal["text", "thinking"]
    pieces: list[str] = field(default_factory=list)
    signature: Signature | None = None


_Draft: TypeAlias = _Prose | CallDraft


class Accumulator:
    """Folds events into a response. Until the reply has properly ended, that response is `INTERRUPTED`.

    Attributes:
        characters: How much text, thinking and argument text has arrived.
        news: How many other events told something new. Keep-alives and repeats do not.
    """

    def __init__(self, source: Source) -> None:
        self._source = source
        self._parts: list[_Draft | ProviderBlock] = []
        self._calls: list[CallDraft] = []
        self._by_key: dict[Hashable, _Draft] = {}
        self._prose: _Prose | None = None
        self._latest_call: CallDraft | None = None
        self._watcher = ThinkingWatcher()
        self.characters = self.news = 0
        self._last_told: dict[type, object] = {}
        self._metadata: Json = {}
        self._lists: dict[str, list[Json]] = {"citations": [], "logprobs": []}
        self._usage = Usage()
        self._cost: float | None = None
        self._finish: Stopped | None = None
        self._upstream = _NO_REASON
        self._usage_followed_finish = self._refused = self._spoke_last = self._body_ended = False
        self.saw_end_marker = False

    def add(self, event: WireEvent) -> Iterable[Delta]:
        """Folds in one event, and gives the deltas that stream readers should see for it."""
        prose = self._prose
        if isinstance(event, TextDelta):
            draft, piece = prose if prose and prose.kind == "text" else self._start("text"), event.text
        elif isinstance(event, ThinkingDelta):
            draft, piece = prose if prose and prose.kind == "thinking" else self._start("thinking"), event.text
        elif isinstance(event, ToolCallDelta):
            draft, piece = self._growing_call(event), event.arguments
        else:
            return self._add_other(event)
        if not isinstance(piece, str):
            raise TypeError(f"text was expected, not {type(piece).__name__}")
        draft.pieces.append(piece)
        self._spoke_last = True
        self.characters += len(piece)
        if self.characters > MAX_CHARACTERS:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_CHARACTERS:,} characters.")
        return (event,) if self._watcher.is_done or not isinstance(event, TextDelta) else self._watcher.feed(piece)

    def end_of_body(self) -> Iterable[Delta]:
        """The body ended cleanly, so a reason stands even without an end marker. Gives the deltas that were held."""
        self._body_ended = True
        return list(self._watcher.flush())

    @property
    def is_settled(self) -> bool:
        """Whether something final has arrived: the end marker, or a reason that was the reply's last word.

        In a protocol that has an end marker, such a reason stands only if the body has ended cleanly.
        """
        finish = self._finish
        if finish and finish.reason is FinishedReason.INTERRUPTED:
            return False
        if self.saw_end_marker or finish is None:
            return self.saw_end_marker
        return not (finish.provisional or self._spoke_last) and (finish.final or self._body_ended)

    def response(self) -> ChatResponse:
        """The response as it stands."""
        finish = _with_upstreams_word(self._finish or _NO_REASON, self._upstream)
        ending = self._ending(finish)
        evidence = [why] if (why := why_reply_is_cut(ending)) else []
        last_said = next((place for place in reversed(range(len(self._parts))) if _says(self._parts[place])), -1)
        calls: dict[CallDraft, ToolCall] = {}
        for draft, call, why in judged_calls(self._calls, self._latest_call, last_said, ending, self._source):
            calls[draft] = call
            if why:
                evidence.append(f"call {len(calls)} ({call.name}): {why}")
        return ChatResponse(
            self._content(calls),
            ending.reason,
            bool(evidence),
            self._usage,
            self._metadata | {name: list(entries) for name, entries in self._lists.items() if entries},
            spec=self._source.spec,
            raw_finish_reason=finish.raw,
            truncation_evidence=tuple(evidence),
            limit=finish.limit or ("output" if ending.at_cap and evidence else None),
            max_tokens=ending.cap,
            attempts=self._source.attempt,
            cost=self._cost,
        )

    def _add_other(
        self, event: wire_events.TextRepeated | wire_events.CallRepeated | wire_events.Note
    ) -> Iterable[Delta]:
        if isinstance(event, (wire_events.TextRepeated, wire_events.CallRepeated)):
            new = self._new_text(event) if isinstance(event, wire_events.TextRepeated) else self._new_arguments(event)
            return self.add(new) if new else ()
        self._note(event)
        if not isinstance(event, _BOOKKEEPING):
            self._count_if_new(type(event), self._gist(event))
        return ()

    def _growing_call(self, event: ToolCallDelta) -> CallDraft:
        call = self._latest_call = self._calls[event.index]
        call.id, call.name, call.parts_before = str(event.id), str(event.name), len(self._parts)
        self._prose = None
        if not event.arguments:
            self._count_if_new(ToolCallDelta, (call.id, call.name))
        return call

    def _new_text(self, snapshot: wire_events.TextRepeated) -> TextDelta | None:
        texts = [part for part in self._parts if isinstance(part, _Prose) and part.kind == "text"]
        known = joined([piece for text in texts for piece in text.pieces])
        new = snapshot.text[len(known) :]
        return TextDelta(new) if new and snapshot.text.startswith(known) else None

    def _new_arguments(self, snapshot: wire_events.CallRepeated) -> ToolCallDelta | None:
        call = self._calls[snapshot.index]
        if snapshot.arguments.strip() in _NO_ARGUMENTS:
            return None
        if "".join(call.pieces).strip() in _NO_ARGUMENTS:
            call.pieces.clear()
            return ToolCallDelta(snapshot.index, snapshot.arguments, call.name, call.id)
        call.copies.add(snapshot.arguments)
        return None

    def _note(self, event: wire_events.Note) -> None:
        match event:
            case wire_events.PartStarted():
                self._by_key[event.key] = self._start(event.kind)
            case wire_events.PartSigned():
                self._by_key[event.key].signature = Signature(self._source.origin, event.data)
            case wire_events.CallCompleted():
                self._calls[event.index].marked_complete = True
            case wire_events.CallUnfinished():
                self._calls[event.index].marked_unfinished = True
            case wire_events.CallDoubted():
                self._calls[event.index].doubt = event
            case wire_events.BlockReceived():
                self._append(ProviderBlock(self._source.origin, event.data))
            case wire_events.Cited():
                self._check_room()
                self._lists["citations"].append(event.citation)
            case wire_events.Scored():
                self._lists["logprobs"] += event.tokens
            case wire_events.Noted():
                self._metadata |= {key: value for key, value in event.metadata.items() if value}
            case wire_events.Billed():
                self._cost = event.dollars
            case wire_events.Working():
                self.news += 1
            case _:
                self._note_ending(event)

    def _note_ending(self, event: wire_events.EndingNote) -> None:
        match event:
            case wire_events.Refused():
                self._refused = True
            case Usage():
                self._usage = event if event.total_tokens else self._usage
                self._usage_followed_finish |= self._finish is not None and event.output_tokens > 0
            case wire_events.CapReached():
                self._source = replace(self._source, cap=event.cap, cap_counts_reasoning=True)
            case Stopped():
                self._finish = max(self._finish or event, event, key=_weight)
                self._spoke_last &= event.provisional
            case wire_events.UpstreamStopped():
                self._upstream = max(self._upstream, event.finish, key=_weight)
            case wire_events.EndMarked():
                self.saw_end_marker = True
            case _:
                assert_never(event)

    def _gist(self, event: wire_events.Note) -> object:
        """What a note tells, less the key, which a server that repeats itself may change."""
        if isinstance(event, wire_events.PartStarted):
            return self.characters  # Another empty part is no news.
        if isinstance(event, wire_events.PartSigned):
            return event.data
        return self._finish if isinstance(event, Stopped) else event

    def _count_if_new(self, kind: type, gist: object) -> None:
        self.news += self._last_told.get(kind) != gist
        self._last_told[kind] = gist

    def _start(self, kind: PartKind) -> _Draft:
        draft = _Prose(kind) if kind in ("text", "thinking") else CallDraft(is_parsed=kind == "parsed call")
        self._append(draft)
        if isinstance(draft, CallDraft):
            self._calls.append(draft)
        return draft

    def _append(self, part: _Draft | ProviderBlock) -> None:
        self._check_room()
        self._parts.append(part)
        self._prose = part if isinstance(part, _Prose) else None

    def _check_room(self) -> None:
        if len(self._parts) + len(self._lists["citations"]) >= MAX_PARTS:
            raise MalformedReplyError(f"The reply passed the limit of {MAX_PARTS:,} parts.")

    def _ending(self, finish: Stopped) -> Ending:
        reason = finish.reason
        if not self.is_settled:
            reason = FinishedReason.INTERRUPTED
        elif self._refused and reason in ORDINARY_REASONS:
            reason = FinishedReason.FILTERED
        elif self._calls and reason is FinishedReason.COMPLETED:
            reason = FinishedReason.TOOL_CALLS
        cap, output = self._source.cap, self._usage.output_tokens
        at_cap = cap == output - self._usage.reasoning_tokens or (self._source.cap_counts_reasoning and cap == output)
        return Ending(
            reason,
            cap,
            at_cap=bool(cap) and at_cap,
            unconfirmed=not (self.saw_end_marker or finish.final or self._usage_followed_finish),
            unfinished=finish.unfinished,
            rejects_whole_call=finish.rejects_whole_call,
            stopped_for_calls=self.is_settled and FinishedReason.TOOL_CALLS in (finish.reason, self._upstream.reason),
        )

    def _content(self, calls: dict[CallDraft, ToolCall]) -> tuple[Part, ...]:
        content: list[Part] = []
        for part in self._parts:
            if isinstance(part, ProviderBlock):
                content.append(part)
            elif isinstance(part, CallDraft):
                content += [calls[part]] if part in calls else []
            elif part.pieces or part.signature:
                content.append((Text if part.kind == "text" else Thinking)(joined(part.pieces), part.signature))
        is_kept_apart = self._source.keeps_thinking_apart(str(self._metadata.get("model", "")))
        return tuple(with_thinking_apart(content, self._source.origin, is_kept_apart=is_kept_apart))


def _says(part: _Draft | ProviderBlock) -> bool:
    if isinstance(part, _Prose):
        return any(piece.strip() for piece in part.pieces)
    return isinstance(part, ProviderBlock) or bool(part.name)


def _weight(finish: Stopped) -> tuple[bool, bool, bool]:
    """A later reason replaces an earlier one only when it tells more: `stop` never erases `length`."""
    return not finish.provisional, finish.reason not in ORDINARY_REASONS, finish.reason is FinishedReason.TOOL_CALLS


def _with_upstreams_word(finish: Stopped, upstream: Stopped) -> Stopped:
    """A gateway can give a normal reason for a reply that its upstream cut, filtered or failed."""
    if upstream.reason in ORDINARY_REASONS or finish.reason not in (*ORDINARY_REASONS, upstream.reason):
        return finish
    limit = upstream.limit or finish.limit
    return replace(finish, reason=upstream.reason, limit=limit, rejects_whole_call=upstream.rejects_whole_call)
