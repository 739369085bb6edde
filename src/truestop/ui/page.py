"""The chunks that bring one assistant message on a page up to date.

A page can take back only its last step. That is enough, since a step is closed only by the results of its calls.
"""

import copy
from collections.abc import Iterator
from itertools import count

from truestop.core.events import Delta, TextDelta, ThinkingDelta
from truestop.core.parts import Json
from truestop.ui.parts import Step, is_open

_PROSE = ("reasoning", "text")


class Page:
    """Follows what the page has, given the steps that it has already."""

    def __init__(self, steps: list[Step]) -> None:
        self._step_count = len(steps)
        self._parts: Step = copy.deepcopy(steps[-1]) if steps else []  # Those of the last step.
        self._pieces: list[str] = []  # What has been added to its last part, if that is still being written.
        self._open_id = ""
        self._ids = map(str, count())

    def after_delta(self, delta: Delta) -> Iterator[Json]:
        if not self._step_count or self._is_step_closed():
            yield from self._next_step()
        if isinstance(delta, (TextDelta, ThinkingDelta)):
            yield from self._prose("text" if isinstance(delta, TextDelta) else "reasoning", delta.text)
            return
        if not any(part.get("toolCallId") == delta.id for part in self._parts):
            yield from self._new_part(
                {"type": f"tool-{delta.name}", "toolCallId": delta.id, "state": "input-streaming"}
            )
        if delta.arguments:
            yield {"type": "tool-input-delta", "toolCallId": delta.id, "inputTextDelta": delta.arguments}

    def brought_up_to(self, steps: list[Step]) -> Iterator[Json]:
        """Yield the chunks that leave the page with these steps."""
        if self._step_count:
            yield from self._last_step_as(steps[self._step_count - 1] if self._step_count <= len(steps) else [])
        for step in steps[self._step_count :]:
            yield from self._next_step()
            yield from self._last_step_as(step)

    def finished(self) -> Iterator[Json]:
        yield from self._end_of_prose()
        if self._step_count:
            yield {"type": "finish-step"}

    def _is_step_closed(self) -> bool:
        calls = [part for part in self._parts if "toolCallId" in part]
        return bool(calls) and not any(map(is_open, calls))

    def _next_step(self) -> Iterator[Json]:
        yield from self.finished()
        self._step_count += 1
        self._parts = []
        yield {"type": "start-step"}

    def _last_step_as(self, step: Step) -> Iterator[Json]:
        self._take_in_pieces()
        if not self._can_grow_into(step):
            self._parts = []
            self._open_id = ""
            yield {"type": "reset-step"}
        for position, wanted in enumerate(step):
            if wanted["type"] in _PROSE:
                shown = self._parts[position]["text"] if position < len(self._parts) else ""
                yield from self._prose(wanted["type"], wanted["text"][len(shown) :])
                continue
            if position == len(self._parts):
                yield from self._new_part(wanted | {"state": "input-streaming"} if "state" in wanted else wanted)
            if "toolCallId" in wanted:
                yield from _changes_to_a_call(self._parts[position], wanted)
                self._parts[position] = wanted

    def _can_grow_into(self, step: Step) -> bool:
        """Return True if each part is the step's own, but for a text that is still being written."""
        if len(self._parts) > len(step):
            return False
        for shown, wanted in zip(self._parts, step, strict=False):
            if any(shown.get(name) != wanted.get(name) for name in ("type", "toolCallId", "url")):
                return False
            is_being_written = self._open_id and shown is self._parts[-1]
            if "text" in shown and shown["text"] != wanted["text"][: len(shown["text"]) if is_being_written else None]:
                return False
        return True

    def _prose(self, kind: str, text: str) -> Iterator[Json]:
        if not text:
            return
        if not (self._open_id and self._parts[-1]["type"] == kind):
            yield from self._end_of_prose()
            self._open_id = next(self._ids)
            self._parts.append({"type": kind, "text": ""})
            yield {"type": f"{kind}-start", "id": self._open_id}
        self._pieces.append(text)
        yield {"type": f"{kind}-delta", "id": self._open_id, "delta": text}

    def _new_part(self, part: Json) -> Iterator[Json]:
        yield from self._end_of_prose()
        self._parts.append(part)
        yield {"type": "tool-input-start", **_names_of(part)} if "toolCallId" in part else part

    def _end_of_prose(self) -> Iterator[Json]:
        if self._open_id:
            self._take_in_pieces()
            yield {"type": f"{self._parts[-1]['type']}-end", "id": self._open_id}
            self._open_id = ""

    def _take_in_pieces(self) -> None:
        if self._pieces:
            self._parts[-1]["text"] += "".join(self._pieces)
            self._pieces.clear()


def _changes_to_a_call(shown: Json, wanted: Json) -> Iterator[Json]:
    state = wanted["state"]
    call = {"toolCallId": wanted["toolCallId"]}
    if state == "input-streaming" or shown == wanted:
        return
    if shown["state"] == "input-streaming" or state == "input-available" or shown["input"] != wanted["input"]:
        yield {"type": "tool-input-available", **_names_of(wanted), "input": wanted["input"]}
    if "approval" in wanted:
        approval = wanted["approval"]
        reason = {"reason": approval["requestReason"]} if "requestReason" in approval else {}
        yield {"type": "tool-approval-request", "approvalId": approval["id"], **call, **reason}
    if state == "output-denied":
        yield {"type": "tool-approval-response", "approvalId": wanted["approval"]["id"], "approved": False}
    if state.startswith("output-"):
        result: Json = {name: wanted[name] for name in ("output", "errorText") if name in wanted}
        yield {"type": f"tool-{state}", **call, **result}


def _names_of(part: Json) -> Json:
    return {"toolCallId": part["toolCallId"], "toolName": part["type"].removeprefix("tool-")}
