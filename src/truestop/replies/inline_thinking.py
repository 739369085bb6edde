"""Thinking that a server left in a reply's text.

It is a `<think>` block that opens the reply, closed or not, or all that comes before a lone `</think>` line outside
code, which is what remains when a chat template wrote the opening tag. It becomes a `Thinking` part, whose signature
keeps the tags and the space around them, so that the text can go back to its origin as it came.

A lone `</think>` is only text if the model has no such template, or if the reply has its thinking in a field or block.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from truestop.core.events import TextDelta, ThinkingDelta
from truestop.core.parts import Part, Signature, Text, Thinking

_OPEN, _CLOSE = "<think>", "</think>"
_LEAD = re.compile(r"[\s\ufeff]*+")
# The answer's first line keeps its indentation.
_GAP = re.compile(r"\s*+\Z|\s*\n|\s*")
_LANDMARK = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?P<info>[^\n]*)"
    r"|^ {0,3}(?P<close></think>)[ \t\r]*+$"
    r"|(?<!`)(?P<open><think>)",
    re.MULTILINE,
)


class _Span(NamedTuple):
    """Where the thinking starts and ends in a text, and where the answer starts."""

    start: int
    end: int
    answer: int


def with_thinking_apart(parts: list[Part], origin: str, *, is_kept_apart: bool) -> list[Part]:
    """Return the parts, with the inline thinking taken out of their text, however many parts that runs over.

    Args:
        is_kept_apart: No chat template opens a `<think>` block for this model.
    """
    has_thinking = any(isinstance(part, Thinking) for part in parts)
    whole_text = "".join([part.text for part in parts if isinstance(part, Text)])
    span = _opening_block(whole_text)
    if span is None and not is_kept_apart and not has_thinking:
        span = _before_lone_tag(whole_text)
    if span is None:
        return parts
    apart: list[Part] = []
    offset = 0
    for part in parts:
        if not isinstance(part, Text) or offset >= span.answer:
            apart.append(part)
            continue
        text = part.text
        start, end, answer = (max(position - offset, 0) for position in span)
        apart.append(Thinking(text[start:end], Signature(origin, {"inline": [text[:start], text[end:answer]]})))
        if text[answer:] or part.signature:
            apart.append(replace(part, text=text[answer:]))
        offset += len(text)
    return apart


def as_it_came(parts: Iterable[Part]) -> tuple[Part, ...]:
    """The parts, with inline thinking put back into the text. Take out other origins' signatures first."""
    restored: list[Part] = []
    follows_thinking = False
    for part in parts:
        if isinstance(part, Thinking) and part.signature and "inline" in part.signature.data:
            before, after = part.signature.data["inline"]
            restored.append(Text(before + part.text + after))
            follows_thinking = True
            continue
        if follows_thinking and isinstance(part, Text) and isinstance(thinking := restored.pop(), Text):
            part = replace(part, text=thinking.text + part.text)
        restored.append(part)
        follows_thinking = False
    return tuple(restored)


def _opening_block(text: str) -> _Span | None:
    start = _skip(_LEAD, text, 0)
    if not text.startswith(_OPEN, start):
        return None
    start += len(_OPEN)
    end = text.find(_CLOSE, start)
    if end < 0:
        return _Span(start, len(text), len(text))
    return _Span(start, end, _skip(_GAP, text, end + len(_CLOSE)))


def _before_lone_tag(text: str) -> _Span | None:
    if _CLOSE not in text:
        return None
    end = _lone_closing_tag(text)
    if end is None:
        return None
    return _Span(0, end, _skip(_GAP, text, end + len(_CLOSE)))


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _lone_closing_tag(text: str) -> int | None:
    fence = ""
    for mark in _LANDMARK.finditer(text):
        if mark["fence"] and not fence:
            fence = mark["fence"]
        elif mark["fence"] and mark["fence"].startswith(fence) and not mark["info"].strip():
            fence = ""
        elif not fence:
            return mark.start("close") if mark["close"] else None  # After an opening tag, it would not be lone.
    return None


class ThinkingWatcher:
    """Turns the text deltas of an opening `<think>` block into thinking deltas, wherever its tags are split.

    Attributes:
        is_done: The answer has begun, so that deltas can pass by.
    """

    def __init__(self) -> None:
        self._place: Literal["before", "inside", "after"] = "before"
        self._spaces: list[str] = []
        self._half_tag = ""
        self.is_done = False

    def feed(self, piece: str) -> list[TextDelta | ThinkingDelta]:
        text, self._half_tag = self._half_tag + piece, ""
        read = self._inside if self._place == "inside" else self._before if self._place == "before" else self._after
        return list(read(text))

    def flush(self) -> Iterator[TextDelta | ThinkingDelta]:
        """What was held back in case it began a tag."""
        held, self._spaces, self._half_tag = "".join(self._spaces) + self._half_tag, [], ""
        if held and self._place != "after":
            yield TextDelta(held) if self._place == "before" else ThinkingDelta(held)

    def _before(self, text: str) -> Iterator[TextDelta | ThinkingDelta]:
        lead = _skip(_LEAD, text, 0)
        if text.startswith(_OPEN, lead):
            self._place, self._spaces = "inside", []
            yield from self._inside(text[lead + len(_OPEN) :])
        elif _OPEN.startswith(text[lead:]):
            self._spaces.append(text[:lead])
            self._half_tag = text[lead:]
        else:
            yield self._answer("".join(self._spaces) + text)

    def _inside(self, text: str) -> Iterator[TextDelta | ThinkingDelta]:
        thinking, tag, rest = text.partition(_CLOSE)
        if not tag and (last := text.rfind("<")) >= 0 and _CLOSE.startswith(text[last:]):
            thinking, self._half_tag = text[:last], text[last:]
        if thinking:
            yield ThinkingDelta(thinking)
        if tag:
            self._place = "after"
            yield from self._after(rest)

    def _after(self, text: str) -> Iterator[TextDelta]:
        self._spaces.append(text)
        if text.strip():
            rest = "".join(self._spaces)
            yield self._answer(rest[_skip(_GAP, rest, 0) :])

    def _answer(self, text: str) -> TextDelta:
        self.is_done, self._spaces = True, []
        return TextDelta(text)
