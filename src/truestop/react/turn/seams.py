"""Joining cut text with its continuation, only on proof that nothing is lost or doubled.

The model is asked to open with the text's ending in a `<last>` element. The proof is that element, the same ending with
no tags if it stands only once in the text, or the whole text. All of this is linear.
"""

from itertools import takewhile

_OPEN, _CLOSE = "<last>", "</last>"
_SHORTEST_QUOTE, _LONGEST_QUOTE = 12, 32
_PREFACE = 120  # How far into a reply an element is looked for.


def quote_of(text: str) -> str:
    """The ending for the model to repeat. It is short, so that a small limit is not spent on the repeat."""
    words = text.rstrip()
    size = max(_SHORTEST_QUOTE, min(_LONGEST_QUOTE, len(words) // 3))
    start = max(0, len(words) - size)
    # A model that is shown half a word tends to write all of it.
    word_starts = (at for at in range(start, max(start - _SHORTEST_QUOTE, -1), -1) if not at or words[at - 1].isspace())
    tail = words[next(word_starts, start) :]
    if (tag := max(tail.rfind(_OPEN), tail.rfind(_CLOSE))) >= 0:
        tail = tail[tag + 1 :]
    gap = text[len(words) :]
    return tail.lstrip() + (gap if len(gap) <= _LONGEST_QUOTE else "")


def proven_repeat(before: str, after: str) -> int | None:
    """Return how many characters at the start of `after` repeat the cut text `before`, or None if nothing proves it."""
    words, body = before.rstrip(), after.lstrip()
    gap, indent = before[len(words) :], len(after) - len(body)
    quote = quote_of(before).rstrip()

    def through_gap(end: int, gap: str) -> int:
        return end + sum(takewhile(bool, map(str.__eq__, gap, after[end:])))

    if body.startswith(_OPEN):
        quoted, is_closed, _ = body[len(_OPEN) :].partition(_CLOSE)
        if is_closed and quoted.rstrip().endswith(quote) and words.endswith(quoted.strip()):
            quoted_gap = len(quoted) - len(quoted.rstrip())
            return through_gap(indent + len(_OPEN + quoted + _CLOSE), gap[quoted_gap:])
        return None
    whole = words.lstrip()
    if len(whole) < _SHORTEST_QUOTE and indent and not after.startswith(words):
        return None  # A short text may well go on with a space and the same word.
    if body.startswith(whole):
        return through_gap(indent + len(whole), gap)
    if body.startswith(quote) and words.find(quote) == len(words) - len(quote):
        return through_gap(indent + len(quote), gap)
    return None


def opens_with_element(text: str) -> bool:
    return text.lstrip().startswith(_OPEN)


def has_element(text: str) -> bool:
    """Return True if a `<last>` tag stands near the text's start, or the text is the beginning of one."""
    body = text.strip()
    return _OPEN in body[:_PREFACE] or _CLOSE in body[:_PREFACE] or _OPEN.startswith(body)


class Seam:
    """Holds a continuation's deltas back until it is proven how it joins, so that readers never see a repeat."""

    def __init__(self, before: str) -> None:
        self._before = before
        self._held: list[str] = []
        self._size, self._next_look = 0, 2 * _PREFACE
        self._is_joined = False

    def feed(self, text: str) -> str:
        """Return the text that can be shown now."""
        if self._is_joined:
            return text
        self._held.append(text)
        self._size += len(text)
        if self._size < self._next_look and not (self._size < 2 * _PREFACE and _CLOSE in "".join(self._held)):
            return ""
        self._next_look = max(self._next_look, 2 * self._size)
        held = "".join(self._held)
        if held.strip() in self._before:
            return ""  # So far it may all be a repeat.
        repeated = proven_repeat(self._before, held)
        if repeated is None or not held[repeated:].strip():
            return ""
        self._is_joined = True
        return held[repeated:]
