"""What became of each reply in a journal: its fault, the recovery that followed, and the tokens which that wasted."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from truestop.core.response import ChatResponse, FinishedReason, Usage
from truestop.react.journal import entries
from truestop.react.journal.entries import Entry, Outcome, RecoveryKind, Use, with_its_run

_TOOL_NAME = re.compile(r"[\w.:/-]{1,128}")
_GOES_ON = (RecoveryKind.CONTINUATION, RecoveryKind.PIECE)
_KEEPS_THE_REPLY = (RecoveryKind.LOOP, RecoveryKind.FINAL_ANSWER)
_VOIDS_THE_WHOLE_TEXT = (RecoveryKind.TRUNCATED_CALL, RecoveryKind.INVALID_OUTPUT, RecoveryKind.VERIFICATION)


class Fault(StrEnum):
    """What was wrong with a reply. The values name the counts in the figures."""

    CUT = "cuts"
    FALSE_STOP = "false_stops"
    BREAK = "breaks"


@dataclass(slots=True)
class JudgedReply:
    """One reply that may be on the bill.

    Attributes:
        position: That of its entry in the journal.
        use: None if a retry or a fallback inside the model passed over it.
        tool: The one whose call was cut or broke off. For a false stop, the one whose result it answers.
        earlier_tokens: The output tokens of the cut replies that it goes on from.
        recovery: What the executor did about it.
        is_used: Whether anything that it wrote is kept.
    """

    position: int
    response: ChatResponse
    use: Use | None
    fault: Fault | None = None
    tool: str = ""
    earlier_tokens: int = 0
    recovery: RecoveryKind | None = None
    is_used: bool = True

    @property
    def was_cut_by_the_cap(self) -> bool:
        response = self.response
        met_a_limit = response.finished_reason is FinishedReason.LENGTH or bool(response.limit)
        return self.fault is Fault.CUT and met_a_limit and response.limit != "context"

    @property
    def is_a_hidden_cut(self) -> bool:
        return self.fault is Fault.CUT and self.response.finished_reason is not FinishedReason.LENGTH

    @property
    def waste(self) -> Usage:
        """All of its tokens if it was thrown away. If it was kept, its prompt, which the recovery sends again."""
        usage = self.response.usage
        if self.recovery is None:
            return Usage()
        if self.is_used:
            return Usage(usage.input_tokens)
        return Usage(usage.input_tokens, usage.output_tokens)


class Replies:
    """The replies of a run and of its inner runs, and the calls that they led to.

    Attributes:
        results: For each call that was started, its tool and whether it gave an error.
        skipped: For each call that was not run, its tool.
    """

    def __init__(self, journal: Sequence[Entry]) -> None:
        self.all: list[JudgedReply] = []
        self.results: list[tuple[str, bool]] = []
        self.skipped: list[str] = []
        threads: defaultdict[str, _Thread] = defaultdict(lambda: _Thread(self))
        for position, entry in enumerate(journal):
            inside, entry = with_its_run(entry)
            threads[inside].follow(position, entry)
            if isinstance(entry, entries.Ended) and entry.outcome is Outcome.CANCELLED:
                for thread in threads.values():
                    thread.excuse_the_last_break()

    @property
    def needed_help(self) -> bool:
        """Whether any of them had a fault, or led to a recovery."""
        return any(reply.fault or reply.recovery for reply in self.all)


class _Thread:
    """Follows the entries of one run, without those of its inner runs."""

    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._latest: JudgedReply | None = None
        self._just_set_aside: JudgedReply | None = None  # Only until the next entry.
        self._pieces: list[JudgedReply] = []  # The cut replies that the next one goes on from.
        self._tools: dict[str, str] = {}
        self._latest_tool = ""
        self._has_run_a_call = False

    def follow(self, position: int, entry: Entry) -> None:
        match entry:
            case entries.Responded():
                self._respond(position, entry)
                return
            case entries.Ended(outcome=Outcome.CANCELLED):
                return
            case entries.Recovered() if self._latest:
                self._recover(self._latest, entry.kind)
            case entries.Ended(outcome=Outcome.STALLED) | entries.Rejected(is_final=True) if self._latest:
                self._mark_false_stop(self._latest)
            case entries.Finished(result=result) | entries.Settled(result=result) if result.call_id in self._tools:
                self._latest_tool = self._tools.pop(result.call_id)
                self._replies.results.append((self._latest_tool, result.is_error))
                self._has_run_a_call = True
            case entries.Skipped() if entry.call_id in self._tools:
                self._replies.skipped.append(self._tools.pop(entry.call_id))
            case entries.Queued(is_steering=False):
                self._latest = None
                self._latest_tool = ""
        self._just_set_aside = None

    def excuse_the_last_break(self) -> None:
        """Take back the fault of a reply that only stopped because its run was cancelled."""
        if self._just_set_aside and self._just_set_aside.fault is Fault.BREAK:
            self._just_set_aside.fault = None

    def _respond(self, position: int, entry: entries.Responded) -> None:
        response = entry.response
        for passed in response.passed_over:
            self._replies.all.append(replace(_judged(position, passed, None), recovery=RecoveryKind.RETRY))
        if response.passed_over:
            response = replace(response, passed_over=())
        reply = _judged(position, response, entry.use)
        self._replies.all.append(reply)
        self._just_set_aside = None
        if entry.use is Use.ASIDE:
            self._just_set_aside = reply
            return
        if self._latest is None or self._latest.recovery is None:
            self._pieces = []
        if entry.use is Use.UNJOINED:
            reply.recovery = RecoveryKind.PIECE
        if entry.use is Use.PIECE or entry.repeated is not None:
            reply.earlier_tokens = sum(piece.response.answer_usage.output_tokens for piece in self._pieces)
        if entry.use is Use.PIECE and self._pieces:
            reply.tool = self._pieces[0].tool
        if entry.use is Use.KEPT:
            self._tools |= {call.id: call.name for call in response.tool_calls}
        self._latest = reply
        self._has_run_a_call = False

    def _recover(self, reply: JudgedReply, kind: RecoveryKind) -> None:
        if kind in _KEEPS_THE_REPLY:
            return
        reply.recovery = kind
        if kind is RecoveryKind.NUDGE:
            self._mark_false_stop(reply)
        has_written = bool(reply.response.text.strip() or reply.response.tool_calls)
        if kind in _GOES_ON and reply.is_used and has_written:
            self._pieces.append(reply)
            return
        reply.is_used = self._has_run_a_call
        if kind in _VOIDS_THE_WHOLE_TEXT or reply.use is Use.ASK_ANEW:
            for piece in self._pieces:
                piece.is_used = False
            self._pieces = []

    def _mark_false_stop(self, reply: JudgedReply) -> None:
        if reply.fault is None:
            reply.fault = Fault.FALSE_STOP
            reply.tool = self._latest_tool


def tool_name(written: str) -> str:
    """Return the name that a call gave, unless it is none. A model that is confused writes its arguments there."""
    return written if _TOOL_NAME.fullmatch(written) else "(no valid name)"


def _judged(position: int, response: ChatResponse, use: Use | None) -> JudgedReply:
    """Return the reply with the fault that shows in it alone."""
    reply = JudgedReply(position, response, use, is_used=use in (Use.KEPT, Use.PIECE))
    calls = response.tool_calls
    cut_calls = [call for call in calls if call.truncated]
    # The guard goes on from a broken reply whose text its client already has. Only the evidence still tells.
    has_broken_off = response.is_broken or "broke off" in "".join(response.truncation_evidence[:1])
    if has_broken_off or use is Use.BROKEN:
        reply.fault = Fault.BREAK
        cut_calls = calls[-1:]
    elif (response.truncated or cut_calls) and response.finished_reason is not FinishedReason.FILTERED:
        reply.fault = Fault.CUT
    if reply.fault and cut_calls:
        reply.tool = cut_calls[0].name
    return reply
