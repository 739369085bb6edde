"""Thinking that a server left in a reply's text.

It is a `<think>` block that opens the reply, closed or not, or all that comes before a lone `</think>` line outside
code, which is what remains when a chat template wrote the opening tag. It becomes a `Thinking` part, whose signature
keeps the tags and the space around them, so that the text can go back to its origin as it came.

A lone `</think>` is only text if the model has no such template, or if the reply has its thinking in a field or block.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from truestop.core.events import TextDelta, ThinkingDelta
from truestop.core.parts import Part, Signature, Text, Thinking

# Which tags open a block of thinking depends on what a mistake would cost.
# Taking a block out changes the reply's text, and a prompt may have asked for any tag but the chat templates' own.
_TAGS_TO_TAKE_OUT = re.compile("think")
# Looking past a block, to judge a false stop, leaves the text as it is. So the tags that prompts teach count too.
_TAGS_TO_LOOK_PAST = re.compile("think|thinking|thought|reasoning", re.IGNORECASE)

_OPEN = "<think>"
_CLOSE = "</think>"
_LEAD = re.compile(r"[\s\ufeff]*+")
_OPENING_TAG = re.compile(r"[\s\ufeff]*+<(?P<name>\w++)>")
# The answer's first line keeps its indentation.
_GAP = re.compile(r"\s*+\Z|\s*\n|\s*")
_FENCE_OR_TAG = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?P<info>[^\n]*)"
    r"|^ {0,3}(?P<close></think>)[ \t\r]*+$"
    r"|(?<!`)(?P<open><think>)",
    re.MULTILINE,
)

_Deltas: TypeAlias = list[TextDelta | ThinkingDelta]


class _Bounds(NamedTuple):
    """Where the thinking starts and ends in a text, and where the answer starts."""

    start: int
    end: int
    answer: int


def with_thinking_apart(parts: list[Part], origin: str, *, is_kept_apart: bool) -> list[Part]:
    """Return the parts, with the inline thinking taken out of their text, however many parts that runs over.

    Args:
        is_kept_apart: No chat template opens a `<think>` block for this model.
    """
    whole_text = "".join([part.text for part in parts if isinstance(part, Text)])
    if "<" not in whole_text:
        return parts
    has_thinking = any(isinstance(part, Thinking) for part in parts)
    bounds = _opening_block(whole_text, _TAGS_TO_TAKE_OUT)
    if bounds is None and not is_kept_apart and not has_thinking:
        bounds = _before_lone_tag(whole_text)
    if bounds is None:
        return parts
    apart: list[Part] = []
    offset = 0
    for part in parts:
        if isinstance(part, Text) and offset < bounds.answer:
            apart += _split_part(part, offset, bounds, origin)
            offset += len(part.text)
        else:
            apart.append(part)
    return apart


def as_it_came(parts: Iterable[Part]) -> tuple[Part, ...]:
    """Return the parts, with inline thinking put back into the text. Take out other origins' signatures first."""
    restored: list[Part] = []
    thinking: str | None = None  # With its tags, if the part before was inline thinking.
    for part in parts:
        if isinstance(part, Thinking) and part.signature and "inline" in part.signature.data:
            before, after = part.signature.data["inline"]
            thinking = before + part.text + after
            restored.append(Text(thinking))
            continue
        if thinking is not None and isinstance(part, Text):
            restored[-1] = replace(part, text=thinking + part.text)
        else:
            restored.append(part)
        thinking = None
    return tuple(restored)


def without_inline_thinking(text: str) -> str:
    """Return the text without a leading `<think>…</think>` block and the white space around it.

    `<thinking>`, `<thought>` and `<reasoning>` count too. A block that is never closed runs to the end of the text.
    A lone `</think>` is left alone: only the reader of a reply knows the model, and so whether that ends thinking.
    """
    bounds = _opening_block(text, _TAGS_TO_LOOK_PAST)
    if bounds is None:
        return text
    return text[bounds.answer :].lstrip()


class ThinkingWatcher:
    """Turns the text deltas of an opening `<think>` block into thinking deltas, wherever its tags are split.

    Attributes:
        is_done: The answer has begun, so that deltas can pass by.
    """

    def __init__(self) -> None:
        self.is_done = False
        self._place: Literal["before", "inside", "after"] = "before"
        self._held_spaces: list[str] = []
        self._half_tag = ""

    def feed(self, piece: str) -> _Deltas:
        """Return the deltas for the next piece of text. What may be the start of a tag is held back."""
        text = self._half_tag + piece
        self._half_tag = ""
        if self._place == "inside":
            return self._read_inside(text)
        if self._place == "before":
            return self._read_before(text)
        return self._read_after(text)

    def flush(self) -> _Deltas:
        """Return what was held back, now that no more text will come."""
        held = "".join(self._held_spaces) + self._half_tag
        self._held_spaces = []
        self._half_tag = ""
        if not held or self._place == "after":
            return []
        if self._place == "inside":
            return [ThinkingDelta(held)]
        return [TextDelta(held)]

    def _read_before(self, text: str) -> _Deltas:
        start = _skip(_LEAD, text, 0)
        if text.startswith(_OPEN, start):
            self._place = "inside"
            self._held_spaces = []
            return self._read_inside(text[start + len(_OPEN) :])
        if _OPEN.startswith(text[start:]):
            self._held_spaces.append(text[:start])
            self._half_tag = text[start:]
            return []
        return self._begin_answer("".join(self._held_spaces) + text)

    def _read_inside(self, text: str) -> _Deltas:
        thinking, tag, rest = text.partition(_CLOSE)
        if not tag:
            bracket = text.rfind("<")
            if bracket >= 0 and _CLOSE.startswith(text[bracket:]):
                thinking = text[:bracket]
                self._half_tag = text[bracket:]
        deltas: _Deltas = []
        if thinking:
            deltas.append(ThinkingDelta(thinking))
        if tag:
            self._place = "after"
            deltas += self._read_after(rest)
        return deltas

    def _read_after(self, text: str) -> _Deltas:
        if not text.strip():
            self._held_spaces.append(text)
            return []
        text = "".join(self._held_spaces) + text
        return self._begin_answer(text[_skip(_GAP, text, 0) :])

    def _begin_answer(self, text: str) -> _Deltas:
        self.is_done = True
        self._held_spaces = []
        return [TextDelta(text)]


def _opening_block(text: str, tags: re.Pattern[str]) -> _Bounds | None:
    """Return the bounds of a block that opens the text with one of these tags, or None."""
    opening = _OPENING_TAG.match(text)
    if opening is None or not tags.fullmatch(opening["name"]):
        return None
    closing = re.search(f"</{opening['name']}>", text, tags.flags)
    if closing is None:  # A block that is never closed runs to the end.
        return _Bounds(opening.end(), len(text), len(text))
    return _Bounds(opening.end(), closing.start(), _skip(_GAP, text, closing.end()))


def _before_lone_tag(text: str) -> _Bounds | None:
    """Return the bounds of all that comes before a lone `</think>` line outside code, or None."""
    if _CLOSE not in text:
        return None
    open_fence = ""
    for mark in _FENCE_OR_TAG.finditer(text):
        if open_fence:
            if _closes_fence(mark, open_fence):
                open_fence = ""
        elif mark["fence"]:
            open_fence = mark["fence"]
        elif mark["open"]:
            return None  # After an opening tag, a closing one would not be lone.
        else:
            return _Bounds(0, mark.start("close"), _skip(_GAP, text, mark.end("close")))
    return None


def _closes_fence(mark: re.Match[str], open_fence: str) -> bool:
    if not mark["fence"]:
        return False
    return mark["fence"].startswith(open_fence) and not mark["info"].strip()


def _split_part(part: Text, offset: int, bounds: _Bounds, origin: str) -> list[Part]:
    """Return the thinking in a part that starts at `offset` of the whole text, and then any answer in it."""
    text = part.text
    start = max(bounds.start - offset, 0)
    end = max(bounds.end - offset, 0)
    answer = bounds.answer - offset
    signature = Signature(origin, {"inline": [text[:start], text[end:answer]]})
    thinking = Thinking(text[start:end], signature)
    if text[answer:] or part.signature:
        return [thinking, replace(part, text=text[answer:])]
    return [thinking]


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Return the position after what the pattern matches there."""
    match = pattern.match(text, position)
    return match.end() if match else position
