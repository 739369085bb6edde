"""One run as rows for people to read, in the order of its journal.

All that a user, a model, a tool or a provider wrote is in a row's `quotes`, so a page can leave it out.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truestop.core.messages import Message
from truestop.core.parts import Json, Media, Part, ProviderBlock, Text, Thinking, ToolCall, ToolResult
from truestop.core.response import FinishedReason
from truestop.react.journal import entries
from truestop.react.journal.entries import Entry, Outcome, Use, with_its_run
from truestop.react.journal.state import RunState
from truestop.report.replies import Fault, JudgedReply, Replies, tool_name

_VERDICTS = {Fault.CUT: "cut", Fault.FALSE_STOP: "false stop", Fault.BREAK: "broke off"}
_USES = {
    None: "passed over",
    Use.ASIDE: "set aside",
    Use.BROKEN: "discarded",
    Use.ASK_ANEW: "could not be joined",
    Use.ASK_FOR_PROOF: "could not be joined",
    Use.UNJOINED: "could not be joined",
    Use.PIECE: "a piece of the cut call",
}


class Quote(NamedTuple):
    """Somebody's words.

    Attributes:
        mark: What to show at their end, where that is the place of a cut.
    """

    label: str
    text: str
    mark: str = ""


@dataclass(slots=True)
class Row:
    """One thing that happened.

    Attributes:
        verdict: A word or two, if it went wrong.
        inside: The id of the call that began its inner run.
        offset: The seconds since the run began.
        seconds: How long it took.
    """

    kind: Literal["prompt", "reply", "tool", "executor", "ending"]
    title: str
    quotes: list[Quote] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    verdict: str = ""
    inside: str = ""
    offset: float | None = None
    seconds: float | None = None


def rows_of(state: RunState) -> list[Row]:
    replies: defaultdict[int, list[JudgedReply]] = defaultdict(list)
    for reply in Replies(state.entries).all:
        replies[reply.position].append(reply)
    tellers: defaultdict[str, _Teller] = defaultdict(_Teller)
    rows = []
    for position, outer in enumerate(state.entries):
        inside, entry = with_its_run(outer)
        for row in tellers[inside].rows_for(entry, replies[position]):
            row.inside = inside
            row.offset = _seconds_between(state.opened.at, entry.at)
            rows.append(row)
    if state.ending is None:
        rows += tellers[""].rows_for_running_calls()
    return rows


class _Teller:
    """Makes the rows of one run, without those of its inner runs."""

    def __init__(self) -> None:
        self._steps = 0
        self._latest_time: float | None = None
        self._tools: dict[str, str] = {}
        self._running: dict[str, entries.Started] = {}

    def rows_for(self, entry: Entry, replies: list[JudgedReply]) -> list[Row]:
        if isinstance(entry, entries.Responded):
            self._steps += 1
            self._tools |= {call.id: tool_name(call.name) for call in entry.response.tool_calls}
            rows = [_row_for_reply(reply, self._steps) for reply in replies]
            rows[-1].seconds = _seconds_between(self._latest_time, entry.at)
            rows[-1].quotes += _quoted("Problem", entry.problem)
        else:
            rows = [*self._rows_for_call(entry), *_rows_for_run(entry)]
        self._latest_time = entry.at
        return rows

    def _rows_for_call(self, entry: Entry) -> Iterator[Row]:
        match entry:
            case entries.Started():
                self._running[entry.call_id] = entry
                if entry.arguments is not None:
                    yield Row("tool", f"{self._tool(entry.call_id)} got other arguments", _edited(entry.arguments))
            case entries.Withdrawn():
                self._running.pop(entry.call_id, None)
            case entries.Finished():
                row = self._row_for_result(entry.result, "ran")
                started = self._running.pop(entry.result.call_id, None)
                row.seconds = _seconds_between(started.at, entry.at) if started else None
                if entry.is_in_doubt:
                    row.verdict = "in doubt"
                yield row
            case entries.Settled():
                self._running.pop(entry.result.call_id, None)
                yield self._row_for_result(entry.result, "was left to the caller")
            case entries.Skipped():
                yield Row("tool", f"{self._tool(entry.call_id)} did not run", _quoted("Cause", entry.cause))
            case entries.Held():
                yield Row("tool", f"{self._tool(entry.call_id)} waits for a decision", _edited(entry.arguments))
            case entries.Decided():
                decision = "approved" if entry.is_approved else "denied"
                quotes = [*_quoted("Reason", entry.reason), *_edited(entry.arguments)]
                yield Row("tool", f"{self._tool(entry.call_id)} was {decision}", quotes)
            case entries.Ended() | entries.Resumed():
                yield from self.rows_for_running_calls()

    def rows_for_running_calls(self) -> list[Row]:
        rows = [
            Row("tool", f"{self._tool(call_id)} has started, and has no result", verdict="in doubt")
            for call_id in self._running
        ]
        self._running.clear()
        return rows

    def _row_for_result(self, result: ToolResult, what: str) -> Row:
        row = Row("tool", f"{self._tool(result.call_id)} {what}", _quotes_in([result], "Result"))
        if result.is_error:
            row.verdict = "error"
        return row

    def _tool(self, call_id: str) -> str:
        return self._tools.get(call_id) or "A tool"


def _rows_for_run(entry: Entry) -> Iterator[Row]:
    match entry:
        case entries.Opened() | entries.Queued():
            yield from map(_row_for_message, entry.messages)
        case entries.Instructed():
            yield Row("prompt", "System prompt", _quoted("", entry.system))
        case entries.Offered():
            names = ", ".join(str(tool.get("name")) for tool in entry.tools)
            yield Row("executor", "Tools on offer", facts=[names or "none"])
        case entries.Joined(is_whole=True):
            yield Row("executor", "The pieces are joined, and the call is whole")
        case entries.Abandoned():
            yield Row("executor", f"Gave up {entry.way}", _quoted("Cause", entry.cause))
        case entries.Rejected():
            yield Row("executor", "The answer was rejected", _quoted("Cause", entry.cause))
        case entries.Recovered():
            facts = [f"max_tokens raised to {entry.max_tokens:,}"] if entry.max_tokens else []
            yield Row("executor", f"Recovery: {entry.kind.replace('_', ' ')}", _quoted("Cause", entry.cause), facts)
        case entries.Told():
            yield Row("executor", "The model was told", _quoted("", entry.notice))
        case entries.Compacted():
            yield Row("executor", "Compaction", [*_quoted("Cause", entry.cause), *_quoted("Summary", entry.summary)])
        case entries.Resumed():
            yield Row("executor", "The run goes on")
        case entries.Replaced():
            yield Row("executor", "The earlier try is set aside")
        case entries.Ended():
            verdict = "" if entry.outcome is Outcome.COMPLETED else entry.outcome.replace("_", " ")
            yield Row("ending", "Ended" if verdict else "Completed", _quoted("Cause", entry.cause), verdict=verdict)


def _row_for_message(message: Message) -> Row:
    titles = {"user": "Prompt", "system": "System prompt", "assistant": "Earlier reply", "tool": "Earlier result"}
    return Row("prompt", titles[message.role], _quotes_in(message.content))


def _row_for_reply(reply: JudgedReply, step: int) -> Row:
    response = reply.response
    usage = response.usage
    output = f"{usage.output_tokens:,} out"
    if response.max_tokens:
        output += f" of {response.max_tokens:,}"
    row = Row("reply", f"Reply {step}", _quotes_in(response.content))
    row.facts = [response.spec, response.ending, f"{usage.input_tokens:,} tokens in, {output}"]
    if reply.use in _USES:
        row.facts.append(_USES[reply.use])
    if reply.fault:
        row.verdict = _VERDICTS[reply.fault]
    elif response.finished_reason is FinishedReason.FILTERED:
        row.verdict = "filtered"
    if reply.fault in (Fault.CUT, Fault.BREAK):
        _mark_the_place(row.quotes, f"{row.verdict} here")
    row.quotes += _quoted("Evidence", "; ".join(response.truncation_evidence))
    return row


def _mark_the_place(quotes: list[Quote], mark: str) -> None:
    """Mark the first call that is cut, or else the end of all that arrived."""
    if not quotes:
        quotes.append(Quote("", ""))
    place = next((number for number, quote in enumerate(quotes) if quote.label.startswith("Cut call")), -1)
    quotes[place] = quotes[place]._replace(mark=mark)


def _quotes_in(parts: Iterable[Part], label: str = "") -> list[Quote]:
    quotes = []
    for part in parts:
        match part:
            case Text():
                quotes += _quoted(label, part.text)
            case Thinking():
                quotes.append(Quote("Thinking", part.text or "(encrypted)"))
            case ToolCall():
                kind = "Cut call" if part.truncated else "Call"
                quotes.append(Quote(f"{kind} to {part.name}", _arguments_of(part)))
            case ToolResult():
                quotes += _quotes_in(part.content, "Result")
            case Media():
                quotes.append(Quote("File", part.media_type))
            case ProviderBlock():
                quotes.append(Quote("The provider's own block", str(part.data.get("type", ""))))
    return quotes


def _arguments_of(call: ToolCall) -> str:
    if call.raw_arguments or call.arguments is None:
        return call.raw_arguments
    return _json(call.arguments)


def _quoted(label: str, text: str) -> list[Quote]:
    return [Quote(label, text)] if text else []


def _edited(arguments: Json | None) -> list[Quote]:
    return [] if arguments is None else [Quote("Arguments", _json(arguments))]


def _json(arguments: Json) -> str:
    return json.dumps(arguments, ensure_ascii=False, default=str)


def _seconds_between(start: float | None, end: float | None) -> float | None:
    if start is None or end is None:
        return None
    return max(0.0, end - start)
