"""Opening a run that was saved in format 1, which held a result's fields and no journal.

The journal is rebuilt from those fields, and must fold back into the same messages, recoveries and calls.
"""

import hashlib
import re
from collections import deque
from dataclasses import dataclass, replace
from typing import Any

from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall
from truestop.core.response import MIRRORED_FIELDS, ChatResponse
from truestop.core.serial import from_data
from truestop.prompts.stored_messages import is_old_notice_of_doubt, with_old_doubts_marked
from truestop.react.journal import entries
from truestop.react.journal.conversation import is_from_the_user
from truestop.react.journal.entries import KEEP_ALL, VERSION, Outcome, RecoveryKind, Use
from truestop.react.journal.outputs import SavedValue
from truestop.react.journal.state import Recovery, RunState, SkippedCall

_REJECTIONS = (RecoveryKind.INVALID_OUTPUT, RecoveryKind.VERIFICATION)
_GO_ON = "Go on from where the conversation stands. If the work is done, or you need the user, say so."
_WORDS = r"[^\W\d_]{3,}(?: [^\W\d_]+)*"
_DRESSED = r"""\s*+(?:(<last>|[*`"'“«]+)|\.\.\.|…)?\s*+{}(?(1)(?:</last>|[*`"'”»]+)?)(?:{})?"""


@dataclass(frozen=True)
class _Checkpoint:
    first_step: int
    budgets_from: int
    text_from: int
    approvals: dict[str, bool]


@dataclass(frozen=True)
class _Run:
    outcome: Outcome
    cause: str
    text: str
    messages: list[Message]
    responses: list[ChatResponse]
    recoveries: list[Recovery]
    skipped_calls: list[SkippedCall]
    pending_calls: list[ToolCall]
    output: Any
    output_name: str | None
    checkpoint: _Checkpoint


def migrated(data: Any) -> RunState:
    """Return the state of a run of format 1. Raise `ValueError` if its fields contradict each other."""
    if isinstance(data, dict) and "responses" in data:
        data = data | {"responses": _with_fields(data["responses"])}
    run: _Run = from_data(_Run, data)
    run_id = hashlib.sha256(ascii(data).encode()).hexdigest()[:32]  # The same file is the same run to a store.
    state = _Migration(run, run_id).state()
    pending = []
    if run.outcome is Outcome.AWAITING_APPROVAL:
        pending = [call for call in state.calls.open if not call.truncated]
    if pending != run.pending_calls:
        raise ValueError("its pending calls do not match its messages")
    if _said(state.conversation.messages) != _said(run.messages):
        raise ValueError("its messages do not match its responses")
    if state.recoveries != run.recoveries:
        raise ValueError("its recoveries do not match its responses")
    return state


class _Migration:
    """Replays one run of format 1 as entries."""

    def __init__(self, run: _Run, run_id: str) -> None:
        self._run = run
        self._places = _places_of_responses(run)
        self._skips = {(skip.step, skip.call.id): skip.cause for skip in run.skipped_calls}
        self._recoveries = deque(run.recoveries)
        self._state = RunState(entries.Opened(VERSION, run_id, self._prompt(), run.output_name))

    def state(self) -> RunState:
        run = self._run
        state = self._state
        for step, response in enumerate(run.responses, start=1):
            self._catch_up(self._places.get(step))
            was_resumed_here = step > 1 and step - 1 == run.checkpoint.first_step
            if was_resumed_here:
                state.apply(entries.Ended(Outcome.MAX_ITERS, "the run ended here, and was resumed"))
                state.apply(entries.Resumed())
            state.apply(self._responded(response, is_placed=step in self._places))
        self._catch_up(len(run.messages))
        for call in state.calls.open:
            if call.id in run.checkpoint.approvals:
                state.apply(entries.Decided(call.id, run.checkpoint.approvals[call.id]))
        ending = entries.Ended(run.outcome, run.cause)
        if run.output is not None:
            ending = replace(ending, output=SavedValue(run.output, digest=None))
        if run.text != state.text:
            ending = replace(ending, text=run.text)
        state.apply(ending)
        return state

    def _prompt(self) -> tuple[Message, ...]:
        """Return all before the first response, but for the notices and results that the run itself put there."""
        messages = self._run.messages
        end = min(self._places.values(), default=len(messages))
        while end > 1 and self._is_the_runs_own(messages[end - 1]):
            end -= 1
        prompt: list[Message] = []
        cut_text = ""
        for message in messages[:end]:
            if message.role == "assistant":
                repeated = _repeated_length(cut_text, message.text) if cut_text else None
                message = replace(message, repeated=repeated)
                cut_text += message.text[repeated:]
                if message.unfinished != "cut":
                    cut_text = ""
            elif not message.synthetic:
                cut_text = ""
            prompt.append(message)
        return tuple(with_old_doubts_marked(prompt))

    def _is_the_runs_own(self, message: Message) -> bool:
        """Return True for a notice, and for the result of a call that was skipped before the first step."""
        return message.synthetic or any((0, result.call_id) in self._skips for result in message.tool_results)

    def _responded(self, response: ChatResponse, *, is_placed: bool) -> entries.Responded:
        """Return the entry for a response, given whether it has a message in the conversation."""
        if response.is_broken:
            was_judged = not response.tool_calls or (self._state.step + 1, response.tool_calls[0].id) in self._skips
            return entries.Responded(response, Use.BROKEN if was_judged else Use.ASIDE)
        is_empty = not (response.text.strip() or response.tool_calls or response.thinking or response.truncated)
        if not is_placed and not is_empty:
            return entries.Responded(response, Use.ASIDE)
        conversation = self._state.conversation
        if conversation.is_cut and (is_placed or conversation.answer):
            return entries.Responded(response, repeated=_repeated_length(conversation.answer, response.text))
        return entries.Responded(response)

    def _catch_up(self, end: int | None) -> None:
        """Apply the results, recoveries and notices that came after the latest response, and before `end`."""
        state = self._state
        while state.calls.open and len(state.conversation.messages) < len(self._run.messages):
            self._answer_next_call()
        while self._recoveries and self._recoveries[0].step == state.step:
            recovery = self._recoveries.popleft()
            state.apply(entries.Recovered(recovery.kind, recovery.cause))
            if recovery.kind not in (RecoveryKind.RETRY, RecoveryKind.TRUNCATED_CALL):
                self._tell(rejects=recovery.kind in _REJECTIONS)
        while len(state.conversation.messages) < (end or 0):
            self._tell(rejects=False)

    def _answer_next_call(self) -> None:
        state = self._state
        position = len(state.conversation.messages)
        (result,) = self._run.messages[position].tool_results
        cause = self._skips.get((state.step, result.call_id))
        if cause:
            state.apply(entries.Skipped(result.call_id, cause, result.text))
        else:
            state.apply(entries.Started(result.call_id))
            state.apply(entries.Finished(result, is_in_doubt=is_old_notice_of_doubt(result)))
        if len(state.conversation.messages) == position:
            raise ValueError("its tool results are out of order")

    def _tell(self, *, rejects: bool) -> None:
        conversation = self._state.conversation
        position = len(conversation.messages)
        message = self._run.messages[position]
        if not message.synthetic:
            raise ValueError("its messages do not match its responses")
        # Format 1 kept an earlier answer whole, or not at all.
        if conversation.is_cut and message.text != _GO_ON:
            unsaid = None
        elif position <= self._run.checkpoint.text_from:
            unsaid = (0, len(conversation.answer))
        else:
            unsaid = KEEP_ALL
        self._state.apply(entries.Told(message.text, unsaid, rejects))


def _said(messages: list[Message]) -> list[object]:
    return [(message.role, message.content) for message in messages]


def _with_fields(responses: Any) -> list[Json]:
    """Return the responses with fields for the facts that format 1 kept in their metadata."""
    changed: list[Json] = []
    for response in from_data(list[dict[str, Any]], responses):
        metadata = from_data(dict[str, Any], response.get("metadata"))
        facts = {name: metadata[name] for name in MIRRORED_FIELDS if name in metadata}
        changed.append(response | facts | {"passed_over": _with_fields(response.get("passed_over"))})
    return changed


def _places_of_responses(run: _Run) -> dict[int, int]:
    """Return the position of each step's message, for the steps whose response joined the conversation."""
    messages = list(enumerate(run.messages))
    asked_at = max((position for position, message in messages if is_from_the_user(message)), default=0)
    replies = [position for position, message in messages if message.role == "assistant" and position > asked_at]
    steps = [step for step, response in enumerate(run.responses, start=1) if not response.is_broken]
    # Backwards tells the run's own replies from its prompt's. Forwards gives twins to the earlier step, which was kept.
    own_replies = _matched(run, steps[::-1], replies[::-1]).values()
    return _matched(run, steps, sorted(own_replies))


def _matched(run: _Run, steps: list[int], positions: list[int]) -> dict[int, int]:
    """Give each position, in order, to the next step whose response has that message's content."""
    places: dict[int, int] = {}
    waiting = deque(positions)
    for step in steps:
        if waiting and run.messages[waiting[0]].content == run.responses[step - 1].content:
            places[step] = waiting.popleft()
    return places


def _repeated_length(before: str, after: str) -> int:
    """Return how much of a continuation format 1 took for a repeat. These were its rules, and must never change."""
    body = after.lstrip()
    indent = len(after) - len(body)
    if len(body.rstrip()) >= 12 and before.lstrip().startswith(body.rstrip()) and not _is_pattern(body.rstrip()):
        return len(after)
    gap = re.escape(before[len(before.rstrip()) :])
    asked = _anchor(before.rstrip())
    quoted = re.match(_DRESSED.format(re.escape(asked), gap), after)
    if asked and quoted:
        return quoted.end()
    overlap = _longest_overlap(before, body)
    repeated = body[:overlap]
    if not overlap or _is_pattern(repeated):
        return 0
    started_over = repeated == before.lstrip() and overlap >= 3 and not indent
    if started_over or (overlap >= 12 and not repeated.endswith("\n")):
        return indent + overlap
    starts_a_word = not indent and not before[-overlap - 1 : -overlap].isalnum()
    goes_on = " " in repeated or body[overlap : overlap + 1].isalpha()
    if starts_a_word and goes_on and re.fullmatch(_WORDS, repeated):
        return overlap
    return 0


def _anchor(text: str) -> str:
    """Return the ending that format 1 asked the model to repeat, if any."""
    size = min(40, len(text) // 3)
    tail = text[len(text) - size :]
    gap = re.search(r"\s", tail[: max(0, size - 12)])
    if gap:
        tail = tail[gap.end() :]
    tail = tail.lstrip()
    if len(tail) < 12 or _is_pattern(tail):
        return ""
    return tail


def _is_pattern(text: str) -> bool:
    return len(text) > 1 and 2 * _longest_overlap(text[1:], text) >= len(text)


def _longest_overlap(before: str, after: str) -> int:
    """Return the length of the longest ending of `before` that `after` starts with, by the prefix function."""
    size = min(len(before), len(after))
    text = [*after[:size], None, *before[len(before) - size :]]
    borders = [0] * len(text)
    length = 0
    for position in range(1, len(text)):
        while length and text[position] != text[length]:
            length = borders[length - 1]
        if text[position] == text[length]:
            length += 1
        borders[position] = length
    return length
