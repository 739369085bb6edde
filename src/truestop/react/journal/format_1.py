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
from truestop.react.journal.entries import VERSION, Outcome, RecoveryKind
from truestop.react.journal.outputs import SavedValue
from truestop.react.journal.state import Recovery, RunState, SkippedCall

_REJECTIONS = (RecoveryKind.INVALID_OUTPUT, RecoveryKind.VERIFICATION)
_GO_ON = "Go on from where the conversation stands. If the work is done, or you need the user, say so."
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
    if isinstance(data, dict) and "responses" in data:
        data = data | {"responses": _with_fields(data["responses"])}
    run: _Run = from_data(_Run, data)
    run_id = hashlib.sha256(ascii(data).encode()).hexdigest()[:32]  # The same file is the same run to a store.
    state = _Migration(run, run_id).state()
    is_paused = run.outcome is Outcome.AWAITING_APPROVAL
    if run.pending_calls != [call for call in state.calls.open if is_paused and not call.truncated]:
        raise ValueError("its pending calls do not match its messages")
    if [(m.role, m.content) for m in state.conversation.messages] != [(m.role, m.content) for m in run.messages]:
        raise ValueError("its messages do not match its responses")
    if state.recoveries != run.recoveries:
        raise ValueError("its recoveries do not match its responses")
    return state


class _Migration:
    def __init__(self, run: _Run, run_id: str) -> None:
        self._run = run
        self._places = _places_of_responses(run)
        self._skips = {(skip.step, skip.call.id): skip.cause for skip in run.skipped_calls}
        self._recoveries = deque(run.recoveries)
        self._state = RunState(entries.Opened(VERSION, run_id, self._prompt(), run.output_name))

    def state(self) -> RunState:
        run, state = self._run, self._state
        for step, response in enumerate(run.responses, start=1):
            self._catch_up(self._places.get(step))
            if step - 1 == run.checkpoint.first_step > 0:
                state.apply(entries.Ended(Outcome.MAX_ITERS, "the run ended here, and was resumed"))
                state.apply(entries.Resumed())
            state.apply(self._responded(response, is_placed=step in self._places))
        self._catch_up(len(run.messages))
        for call in state.calls.open:
            if call.id in run.checkpoint.approvals:
                state.apply(entries.Decided(call.id, run.checkpoint.approvals[call.id]))
        output = None if run.output is None else SavedValue(run.output, digest=None)
        state.apply(entries.Ended(run.outcome, run.cause, output, None if run.text == state.text else run.text))
        return state

    def _prompt(self) -> tuple[Message, ...]:
        """All before the first response, but for the notices and results that the run itself put there."""
        messages, end = self._run.messages, min(self._places.values(), default=len(self._run.messages))
        own_results = {call_id for step, call_id in self._skips if step == 0}
        while end > 1 and (
            messages[end - 1].synthetic or {r.call_id for r in messages[end - 1].tool_results} & own_results
        ):
            end -= 1
        prompt: list[Message] = []
        text = ""
        for message in messages[:end]:
            if message.role == "assistant":
                repeated = _repeated_length(text, message.text) if text else None
                message = replace(message, repeated=repeated)
                text = text + message.text[repeated:] if message.unfinished == "cut" else ""
            elif not message.synthetic:
                text = ""
            prompt.append(message)
        return tuple(with_old_doubts_marked(prompt))

    def _responded(self, response: ChatResponse, *, is_placed: bool) -> entries.Responded:
        if response.is_broken:
            was_judged = not response.tool_calls or (self._state.step + 1, response.tool_calls[0].id) in self._skips
            return entries.Responded(response, "broken" if was_judged else "aside")
        if not is_placed and (response.text.strip() or response.tool_calls or response.thinking or response.truncated):
            return entries.Responded(response, "aside")
        conversation = self._state.conversation
        repeated = (
            _repeated_length(conversation.answer, response.text)
            if conversation.is_cut and (is_placed or conversation.answer)
            else None
        )
        return entries.Responded(response, repeated=repeated)

    def _catch_up(self, end: int | None) -> None:
        """Applies the results, recoveries and notices that came after the latest response, and before `end`."""
        state, messages = self._state, self._run.messages
        while state.calls.open and (at := len(state.conversation.messages)) < len(messages):
            (result,) = messages[at].tool_results
            if cause := self._skips.get((state.step, result.call_id)):
                state.apply(entries.Skipped(result.call_id, cause, result.text))
            else:
                state.apply(entries.Started(result.call_id))
                state.apply(entries.Finished(result, is_in_doubt=is_old_notice_of_doubt(result)))
            if len(state.conversation.messages) == at:
                raise ValueError("its tool results are out of order")
        while self._recoveries and self._recoveries[0].step == state.step:
            recovery = self._recoveries.popleft()
            state.apply(entries.Recovered(recovery.kind, recovery.cause))
            if recovery.kind not in (RecoveryKind.RETRY, RecoveryKind.TRUNCATED_CALL):
                self._tell(rejects=recovery.kind in _REJECTIONS)
        while len(state.conversation.messages) < (end or 0):
            self._tell(rejects=False)

    def _tell(self, *, rejects: bool) -> None:
        conversation = self._state.conversation
        at = len(conversation.messages)
        message = self._run.messages[at]
        if not message.synthetic:
            raise ValueError("its messages do not match its responses")
        # Format 1 kept an earlier answer whole, or not at all.
        unsaid = (0, len(conversation.answer) if at <= self._run.checkpoint.text_from else 0)
        continues = conversation.is_cut and message.text != _GO_ON
        self._state.apply(entries.Told(message.text, None if continues else unsaid, rejects))


def _with_fields(responses: Any) -> list[Json]:
    """Format 1 kept in a response's metadata what now has fields."""
    changed: list[Json] = []
    for response in from_data(list[dict[str, Any]], responses):
        metadata = from_data(dict[str, Any], response.get("metadata"))
        facts = {name: metadata[name] for name in MIRRORED_FIELDS if name in metadata}
        changed.append(response | facts | {"passed_over": _with_fields(response.get("passed_over"))})
    return changed


def _places_of_responses(run: _Run) -> dict[int, int]:
    """For each step whose response joined the conversation, the position of its message."""
    asked_at = max((at for at, m in enumerate(run.messages) if m.role == "user" and not m.synthetic), default=0)
    turns = [at for at, message in enumerate(run.messages) if message.role == "assistant" and at > asked_at]
    steps = [step for step, response in enumerate(run.responses, start=1) if not response.is_broken]

    def matched(steps: list[int], turns: list[int]) -> dict[int, int]:
        places: dict[int, int] = {}
        for step in steps:
            if len(places) < len(turns) and run.messages[turns[len(places)]].content == run.responses[step - 1].content:
                places[step] = turns[len(places)]
        return places

    # Backwards tells the run's own turns from its prompt's. Forwards gives twins to the earlier step, which was kept.
    return matched(steps, sorted(matched(steps[::-1], turns[::-1]).values()))


def _repeated_length(before: str, after: str) -> int:
    """How much of a continuation format 1 took for a repeat. It saved only the joined text of the last answer."""
    body = after.lstrip()
    indent = len(after) - len(body)
    if len(body.rstrip()) >= 12 and before.lstrip().startswith(body.rstrip()) and not _is_pattern(body.rstrip()):
        return len(after)
    gap = re.escape(before[len(before.rstrip()) :])
    if (asked := _anchor(before.rstrip())) and (found := re.match(_DRESSED.format(re.escape(asked), gap), after)):
        return found.end()
    overlap = _longest_overlap(before, body)
    repeated = body[:overlap]
    if not overlap or _is_pattern(repeated):
        return 0
    started_over = repeated == before.lstrip() and overlap >= 3 and not indent
    if started_over or (overlap >= 12 and not repeated.endswith("\n")):
        return indent + overlap
    starts_a_word = not indent and not before[-overlap - 1 : -overlap].isalnum()
    goes_on = " " in repeated or body[overlap : overlap + 1].isalpha()
    return overlap if starts_a_word and goes_on and re.fullmatch(r"[^\W\d_]{3,}(?: [^\W\d_]+)*", repeated) else 0


def _anchor(text: str) -> str:
    size = min(40, len(text) // 3)
    tail = text[len(text) - size :]
    if gap := re.search(r"\s", tail[: max(0, size - 12)]):
        tail = tail[gap.end() :]
    tail = tail.lstrip()
    return tail if len(tail) >= 12 and not _is_pattern(tail) else ""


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
        length += text[position] == text[length]
        borders[position] = length
    return length
