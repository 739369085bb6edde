"""Finds the part of a reply that is only its false stop, so that the rest can be kept as the answer.

Words that may say something of their own are never in the span: an announcement that is left in does no harm.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from truestop.core.lazy_patterns import lazy
from truestop.react.false_stops.kinds import FalseStop, FalseStopKind
from truestop.react.false_stops.language import Language, Rule
from truestop.react.false_stops.leaks import start_of_leak, starts_a_call
from truestop.react.false_stops.markup import end_of_call
from truestop.react.false_stops.sentences import (
    WINDOW,
    Layout,
    Sentence,
    before_closing_command,
    closing_sentences,
    is_step_heading,
    letters,
    plain_form,
    readings,
)
from truestop.react.false_stops.wording import ANNOUNCEMENTS, clause_start, detect_false_stop
from truestop.replies.inline_thinking import without_inline_thinking

_MOST_MARKS_BEFORE = 40
_BOLD = "**"

_MARKS_BEFORE = lazy(
    r"""
    (?: [\s\ufeff]*(?<![^\n\ufeff])[^\w\n`]+  # a heading's marks, or an emoji that opens the line
      | \s*[,;，；、—–]\s* | \s+-+[ ] | [\s\ufeff]* )
    (?: [*_(（\[`"“「¡¿] | <\w+> )* \Z
    """,
    re.VERBOSE,
)
_MARKS_AFTER = lazy(r"(?:</\w+>|[^\w\s]|_)*(?:\W+\Z)?")
_FULL_STOP = lazy(r"(?<!\.)[.。][*_\s]*\Z")
_CLOSING_EMPHASIS = lazy(r"\*\*\s*\Z")
_CLAUSE_OR_FIGURE = lazy(r"[,:] |\d")
_LETTER_OR_QUOTATION = lazy(r"_+|\w")
_NEXT_LINES = lazy(r"\s*(?P<line>[^\n]{0,200}\n)?\s*")


class _Slice(NamedTuple):
    start: int
    end: int


def false_stop_span(text: str, false_stop: FalseStop) -> tuple[int, int]:
    """Return the slice of a reply that is only its announcement or its leaked markup.

    `text[:start] + text[end:]` is what the reply says besides. Of "The total is 42, let me save it." that is
    "The total is 42."

    Args:
        text: The reply as the model wrote it.
        false_stop: What a detector found in the reply.

    Returns:
        `(start, end)`. The slice is empty if the evidence is not in the text, or cannot be parted from the answer.
    """
    visible = without_inline_thinking(text)
    if false_stop.kind is FalseStopKind.LEAKED_CALL:
        span = _leaked_calls(visible, false_stop.evidence)
    elif false_stop.kind is FalseStopKind.MISSING_CALL:
        span = _closing_announcement(visible)
    else:
        span = _announcement(visible, false_stop)
    if span is None:
        return len(text), len(text)
    offset = len(text) - len(visible)
    return offset + span.start, offset + span.end


# The span of leaked calls.


def _leaked_calls(text: str, evidence: str) -> _Slice | None:
    """Return the span of a call, of the calls that follow straight on, and of the announcements that lead to them."""
    start = start_of_leak(text, evidence)
    if start is None:
        return None
    end = _end_of_last_call(text, start)
    before = text[:start].rstrip()
    lead_in = _closing_announcement(before)
    if lead_in and lead_in.end == len(before):
        before = before[: lead_in.start]
    after = text[end:].lstrip()
    if not before.lstrip("\ufeff"):
        return _Slice(0, len(text) - len(after))
    if not after:
        return _Slice(len(before), len(text))
    # The space on one side stays, to part the two texts.
    start = len(before)
    if text[start].isspace() and not text[end].isspace():
        start += 1
    return _Slice(start, end)


def _end_of_last_call(text: str, first: int) -> int:
    end = end_of_call(text, first)
    while True:
        start = _next_call(text, end, first)
        if not start:
            return end
        next_end = end_of_call(text, start)
        if next_end <= start:
            return end
        end = next_end


def _next_call(text: str, end: int, first: int) -> int | None:
    """Return the start of a call that follows `end` at once, or after a line that only announces it."""
    following = _NEXT_LINES.match(text, end)
    if following is None:
        return None
    line = following["line"]
    if line and starts_a_call(text, following.start("line"), like=first):
        return following.start("line")
    if not starts_a_call(text, following.end(), like=first):
        return None
    if line and _closing_announcement(line) != _Slice(0, len(line)):
        return None
    return following.end()


# The span of an announcement.


def _closing_announcement(text: str) -> _Slice | None:
    found = detect_false_stop(text, after_tool_round=True)
    if found is None or found.kind is FalseStopKind.LEAKED_CALL:
        return None
    return _announcement(text, found)


def _announcement(text: str, false_stop: FalseStop) -> _Slice | None:
    """Return the span of the announcement that the evidence shows, with the sentences around it that go with it."""
    prose = (before_closing_command(text) or text).rstrip()
    sentences = closing_sentences(prose)
    shown = _last_that_shows(sentences, false_stop.evidence)
    if shown is None:
        return None
    offset = _start_of_announcement(sentences[shown])
    if offset is None:
        if not _is_a_bare_placeholder(sentences[shown], false_stop):
            return None
        offset = 0

    first = shown
    if offset == 0:
        while first > 0 and _only_announces(sentences[first - 1]):
            first -= 1
    last = shown
    while last + 1 < len(sentences) and _goes_with(sentences[last + 1], sentences[last]):
        last += 1

    places = _places_of_letters(prose, sentences[first:])
    kept_letters = len(_spelling(sentences[first].text[:offset]))
    if not all(places) or kept_letters >= len(places[0]):
        return None
    start = _with_marks_before(text, places[0][kept_letters])
    end = len(text)
    if last + 1 < len(sentences):
        end = _with_marks_after(text, places[last - first][-1] + 1)
    return _trimmed(text, start, end, is_part_of_a_sentence=offset > 0)


def _last_that_shows(sentences: list[Sentence], evidence: str) -> int | None:
    """Return the index of the last sentence that the evidence quotes.

    Evidence may be the end of a long sentence or, from a user's detector, several sentences.
    """
    quoted = _spelling(evidence)
    if not quoted:
        return None
    for index in reversed(range(len(sentences))):
        spelling = _spelling(sentences[index].text)
        if spelling and (quoted in spelling or quoted.endswith(spelling)):
            return index
    return None


def _is_a_bare_placeholder(sentence: Sentence, false_stop: FalseStop) -> bool:
    """Take a detector's word that an unknown phrase only asks for a wait, if it is one clause with no figure."""
    return (
        false_stop.kind is FalseStopKind.PROGRESS_PLACEHOLDER
        and _spelling(false_stop.evidence) == _spelling(sentence.text)
        and not _CLAUSE_OR_FIGURE.search(plain_form(sentence.masked).words)
    )


def _only_announces(sentence: Sentence) -> bool:
    """Return True if the whole sentence says who acts, or asks for a wait. With no subject, it could be a fact."""
    if sentence.layout is not Layout.PROSE:
        return False
    found = detect_false_stop(sentence.text)
    if found is None or found.kind is FalseStopKind.NARRATED_CONTINUATION:
        return False
    return _start_of_announcement(sentence) == 0


def _goes_with(sentence: Sentence, previous: Sentence) -> bool:
    """Return True if a sentence after an announcement is an item of its agenda, more of it, or mere courtesy."""
    if sentence.layout is Layout.LIST_ITEM:
        return previous.layout is Layout.LIST_ITEM or previous.text.endswith((":", "。", "."))
    return _only_announces(sentence) or _is_filler(sentence)


def _is_filler(sentence: Sentence) -> bool:
    plain = plain_form(sentence.masked)
    return any(language.find(Rule.FILLER, words) for language, words in readings(plain.words))


def _start_of_announcement(sentence: Sentence) -> int | None:
    """Return the place from which a sentence does nothing but announce, or None if there is no such place."""
    if is_step_heading(sentence):
        return 0
    rules = [Rule.AGENDA]
    if detect_false_stop(sentence.text.rstrip(":"), after_tool_round=True):
        rules = list(ANNOUNCEMENTS)
    # The plain form keeps every letter and quotation, so a count of them leads back to the sentence as it was written.
    places = [found.start() for found in _LETTER_OR_QUOTATION.finditer(sentence.masked)]
    for language, words in readings(plain_form(sentence.masked).words):
        before = _words_before_announcement(language, rules, words)
        if before is None:
            continue
        count = len(_LETTER_OR_QUOTATION.findall(before))
        if count < len(places):
            return places[count] if count else 0
    return None


def _words_before_announcement(language: Language, rules: Iterable[Rule], words: str) -> str | None:
    """Return the words before a closing clause that only announces, or None if there is no such clause.

    The rules are tried in order, since those with a subject are the surest of where an announcement begins.
    """
    for rule in rules:
        found = language.find(rule, words)
        if found is None:
            continue
        start = clause_start(found)
        before = _without_lead(language, words[:start])
        if before is None:
            continue
        announcement = language.without(Rule.SEQUEL, words[len(before) :])
        has_further_clause = _CLAUSE_OR_FIGURE.search(announcement, start - len(before))
        if not has_further_clause and not language.find(Rule.FACT, announcement):
            return before
    return None


def _without_lead(language: Language, before: str) -> str | None:
    """Return the words before an announcement, less those that lead into it, or None if it begins in mid-clause."""
    lead = language.find(Rule.LEAD, before)
    if lead:
        return before[: lead.start()]
    if not before or before.endswith(", "):
        return before
    if before.count(" ") == 1:
        return ""  # A lone word, such as "Now", says nothing by itself.
    return None


# From sentences back to the text as it was written.


def _spelling(text: str) -> str:
    return "".join(letter for _, letter in letters(text))


def _places_of_letters(text: str, sentences: list[Sentence]) -> list[list[int]]:
    """Return where each letter of each closing sentence stands in the text, which decoration has made longer."""
    placed = letters(text, start=max(len(text) - WINDOW, 0))
    earlier = "".join(letter for _, letter in placed)
    places = []
    for sentence in reversed(sentences):
        # A sentence with no letters is looked for as a space, and so is not found.
        earlier, found, _ = earlier.rpartition(_spelling(sentence.text) or " ")
        start = len(earlier)
        places.append([place for place, _ in placed[start : start + len(found)]])
    return places[::-1]


def _with_marks_before(text: str, start: int) -> int:
    """Return the start of the spaces, punctuation and emphasis that belong to the words at `start`."""
    marks = _MARKS_BEFORE.search(text, max(start - _MOST_MARKS_BEFORE, 0), start)
    return marks.start() if marks else start


def _with_marks_after(text: str, end: int) -> int:
    """Return the end of the punctuation and emphasis that belong to the words before `end`."""
    marks = _MARKS_AFTER.match(text, end)
    return marks.end() if marks else end


def _trimmed(text: str, start: int, end: int, *, is_part_of_a_sentence: bool) -> _Slice:
    """Return the span, changed so that what is left keeps its full stop, pairs its bold marks and opens with a word."""
    if is_part_of_a_sentence:
        full_stop = _FULL_STOP.search(text, start, end)
        if full_stop:
            end = full_stop.start()
    has_unpaired_bold = text.count(_BOLD, start, end) % 2 == 1
    if has_unpaired_bold:
        starts_in_bold = text.count(_BOLD, 0, start) % 2 == 1
        closing = _CLOSING_EMPHASIS.search(text, start, end)
        if starts_in_bold and text.startswith(_BOLD, start):
            start += len(_BOLD)
        elif closing:
            end = closing.start()
    if start == 0:
        end = len(text) - len(text[end:].lstrip())
    return _Slice(start, end)
