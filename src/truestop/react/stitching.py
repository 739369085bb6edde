"""Joining cut text with its continuation, so that nothing is lost or doubled.

Models drop a leading space, redo a cut word, or start over. So the model is asked to begin by repeating the text's
last words, which fixes the seam exactly; and whatever it did repeat is taken off.
"""

import re

_ANCHOR_CHARACTERS = 40
_SURE_OVERLAP = 12
_SHORTEST_OVERLAP = 3
_DRESSING = 20  # Room for what a model may put around the repeat.
_DRESSED = r"""\s*(?:(<last>|[*`"'“«]+)|\.\.\.|…)?\s*{}(?(1)(?:</last>|[*`"'”»]+)?)(?:{})?"""
_WORDS = re.compile(r"[^\W\d_]{3,}(?: [^\W\d_]+)*")


def anchor(text: str) -> str:
    """The ending for the model to repeat. Empty where a repeat could not be told from new text."""
    text = text.rstrip()
    size = min(_ANCHOR_CHARACTERS, len(text) // 3)  # A small cap must not be spent on the repeat.
    tail = text[len(text) - size :]
    if gap := re.search(r"\s", tail[: max(0, size - _SURE_OVERLAP)]):
        tail = tail[gap.end() :]
    tail = tail.lstrip()
    return tail if len(tail) >= _SURE_OVERLAP and not _is_pattern(tail) else ""


def repeated_length(before: str, after: str) -> int:
    """How many of `after`'s first characters only repeat `before`."""
    body = after.lstrip()
    indent = len(after) - len(body)
    if starts_over_in_vain(before, after):
        return len(after)
    if asked := anchor(before):
        gap = re.escape(before[len(before.rstrip()) :])
        if found := re.match(_DRESSED.format(re.escape(asked), gap), after):
            return found.end()
    overlap = _overlap(before, body)
    repeated = body[:overlap]
    if not overlap or _is_pattern(repeated):
        return 0
    started_over = repeated == before.lstrip() and overlap >= _SHORTEST_OVERLAP and not indent
    # Code and data often have one line twice, so a line that was finished is not taken for a repeat.
    if started_over or (overlap >= _SURE_OVERLAP and not repeated.endswith("\n")):
        return indent + overlap
    # A short overlap may be chance, unless the model has gone back to the start of a word that was cut.
    starts_a_word = not indent and not before[-overlap - 1 : -overlap].isalnum()
    goes_on = " " in repeated or body[overlap : overlap + 1].isalpha()
    return overlap if starts_a_word and goes_on and _WORDS.fullmatch(repeated) else 0


def starts_over_in_vain(before: str, after: str) -> bool:
    """Whether the model began the text again, and got no further."""
    body = after.strip()
    return len(body) >= _SURE_OVERLAP and before.lstrip().startswith(body) and not _is_pattern(body)


def only_repeats(before: str, after: str) -> bool:
    """Whether a continuation has text, and none of it is new."""
    body = after.strip()
    is_long_and_old = len(body) >= _SURE_OVERLAP and body in before
    return bool(body) and (is_long_and_old or not after[repeated_length(before, after) :].strip())


class Seam:
    """Takes the repeat off a continuation while it streams, so that readers see what the result will hold."""

    def __init__(self, before: str) -> None:
        self._before = before
        self._held: str | None = ""
        self._found_at = 0
        asked = anchor(before)
        self._undecided = len(asked) + len(before) - len(before.rstrip()) + _DRESSING if asked else 0

    def feed(self, text: str) -> str:
        """The text that can be shown now."""
        if self._held is None:
            return text
        self._held += text
        if len(self._held) <= self._undecided:
            return ""
        self._found_at = self._before.find(self._held.strip(), self._found_at)
        return "" if self._found_at >= 0 else self.flush()

    def flush(self) -> str:
        held, self._held = self._held or "", None
        return held[repeated_length(self._before, held) :]


def _overlap(before: str, after: str) -> int:
    """The length of the longest ending of `before` that `after` starts with. Linear, by the prefix function."""
    size = min(len(before), len(after))
    return _longest_border(f"{after[:size]}\0{before[-size:]}", limit=size) if size else 0


def _is_pattern(text: str) -> bool:
    """Whether the text is one unit over and over, as in `0, 0, 0, `."""
    return len(text) > 1 and 2 * _longest_border(text, limit=len(text)) >= len(text)


def _longest_border(text: str, *, limit: int) -> int:
    borders = [0] * len(text)
    length = 0
    for position in range(1, len(text)):
        while length and (length == limit or text[position] != text[length]):
            length = borders[length - 1]
        length += text[position] == text[length]
        borders[position] = length
    return length
