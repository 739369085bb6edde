"""Decides whether a reply ends by announcing work.

A false alarm is worse than a miss: an announcement counts only if nothing in its sentence, the sentences around it or
the user's request gives it another reading. The worst one nudges a model that is waiting for consent, so that is
looked for first, and in the whole close of the reply.
"""

import re
from collections.abc import Iterable, Iterator

from truestop.core.lazy_patterns import lazy
from truestop.react.false_stops.kinds import MAX_EVIDENCE, FalseStop, FalseStopKind
from truestop.react.false_stops.language import Language, Rule, languages_of
from truestop.react.false_stops.leaks import find_leaked_call
from truestop.react.false_stops.sentences import (
    Layout,
    PlainForm,
    Sentence,
    UserMessage,
    before_closing_command,
    closing_sentences,
    is_step_heading,
    last_statement,
    plain_form,
)
from truestop.replies.inline_thinking import without_inline_thinking

# The rules that find an announcement, in the order in which they are tried, and the kind that each shows.
ANNOUNCEMENTS = {
    Rule.IMMINENT: FalseStopKind.IMMINENT_ACTION,
    Rule.FUTURE: FalseStopKind.IMMINENT_ACTION,
    Rule.PLACEHOLDER: FalseStopKind.PROGRESS_PLACEHOLDER,
    Rule.NARRATION: FalseStopKind.NARRATED_CONTINUATION,
    Rule.NEXT_STEP: FalseStopKind.NARRATED_CONTINUATION,
    Rule.BARE_STEP: FalseStopKind.NARRATED_CONTINUATION,
}
_WITHOUT_SUBJECT = (Rule.NARRATION, Rule.NEXT_STEP, Rule.BARE_STEP)
_WITHOUT_TIME = (Rule.FUTURE, *_WITHOUT_SUBJECT)

# How many sentences may stand between an announcement and the end, or between a request and an announcement.
_REACH = 3
# The most sentences that a working note has. A longer reply is a report.
_LONGEST_NOTE = 5

_VISIBLE = lazy(r"[^\s\u200b-\u200f\u2060\ufeff]")
_SUM = lazy(r" [=≈] \W?\d")
_END_OF_JSON = lazy(r'"\s*[}\]][\s}\]]*\Z')


def detect_false_stop(text: str, *, after_tool_round: bool = False, user: str = "") -> FalseStop | None:
    """Judge, by its wording alone, a reply that ended with no tool call.

    Args:
        text: The whole reply.
        after_tool_round: Whether the reply follows tool results. Terse notes such as "Next, the router." count only
            then, or straight after a list.
        user: The request that the reply answers. A plan, a translation or a story that it asks for is left alone.

    Returns:
        The false stop, or None for an answer, a question, a hand-off or an offer.
    """
    visible = without_inline_thinking(text)
    if not _VISIBLE.search(visible):
        if visible != text:
            return FalseStop(FalseStopKind.THINKING_ONLY, text.strip()[:MAX_EVIDENCE])
        return FalseStop(FalseStopKind.EMPTY, "")
    leak = find_leaked_call(visible, user=user)
    if leak:
        return leak
    return _announced_work(visible, after_tool_round, UserMessage(user))


def clause_start(found: re.Match[str]) -> int:
    """Return where an announcement begins. Its match may take in the clause before, as in "Two to go, updating"."""
    lead, comma, _ = found[0].rpartition(", ")
    return found.start() + len(lead + comma)


def _announced_work(text: str, after_tool_round: bool, user: UserMessage) -> FalseStop | None:
    """Read the close of the text in each language that it may be in, and return the first false stop found."""
    before_command = before_closing_command(text)
    sentences = closing_sentences(before_command or text)
    if not sentences or sentences[-1].layout is Layout.BLOCK:
        return None
    if _END_OF_JSON.search(text.rstrip()[-80:]):
        return None
    sample = "".join(sentence.masked for sentence in sentences[-2:])
    for language in languages_of(sample.lower()):
        reading = _Reading(language, sentences, after_tool_round, user)
        # A closing shell command is for the user, unless the model says that it is running it.
        if before_command and not reading.says_it_runs_a_command():
            continue
        found = reading.false_stop()
        if found and not reading.awaits_consent():
            return found
    return None


class _Reading:
    """The close of a reply, read in one language. An `index` is that of one of its sentences."""

    def __init__(
        self, language: Language, sentences: list[Sentence], after_tool_round: bool, user: UserMessage
    ) -> None:
        self._language = language
        self._find = language.find
        self._sentences = sentences
        self._last = len(sentences) - 1
        self._after_tool_round = after_tool_round
        self._user = user
        self._plain_forms: dict[int, PlainForm] = {}

    def false_stop(self) -> FalseStop | None:
        """Return the false stop that the close shows. The shape of its last sentence says which to look for."""
        sentence = self._sentences[self._last]
        words, end_marks = self._plain(self._last)
        if ":" in end_marks and "?" not in end_marks:
            return self._colon_preamble(words)
        if is_step_heading(sentence) and not self._may_be_words_asked_for(words):
            return self._stop(FalseStopKind.NARRATED_CONTINUATION, self._last)
        if sentence.layout is Layout.LIST_ITEM and not words.endswith("…"):
            agenda = self._agenda()
            if agenda:
                return agenda
            if not self.says_it_runs_a_command():
                return None
        return self._open_announcement()

    def says_it_runs_a_command(self) -> bool:
        return bool(self._find(Rule.COMMAND, self._plain(self._last).words))

    def awaits_consent(self) -> bool:
        """Return True if any closing sentence asks for the user's word, or makes the work depend on it."""
        last_words = self._plain(self._last).words
        if self._find(Rule.MEANWHILE, last_words):  # That work does not wait for what was asked before it.
            return bool(self._find(Rule.CONSENT, last_words))
        return any(self._find(Rule.CONSENT, self._plain(index).words) for index in range(len(self._sentences)))

    # The three shapes of a close.

    def _colon_preamble(self, words: str) -> FalseStop | None:
        """Judge a closing colon. It promises something in any language, unless the user is the one to supply it."""
        found = self._find(Rule.IMMINENT, words)
        if found:
            words = self._without_embedded_clauses(found)
        if self._is_field_of_a_blank_form(words):
            return None
        if self._find(Rule.HANDOFF, words) or self._may_be_words_asked_for(words):
            return None
        return self._stop(FalseStopKind.COLON_PREAMBLE, self._last)

    def _agenda(self) -> FalseStop | None:
        """Judge a closing list. It is content, unless it is introduced as the model's own next steps."""
        index = self._last
        while index > 0 and self._sentences[index].layout is Layout.LIST_ITEM:
            index -= 1
        words = self._plain(index).words
        found = self._find(Rule.AGENDA, words)
        if not found or self._find(Rule.HANDOFF, words):
            return None
        if not self._is_meant_now(Rule.FUTURE, words, found.start()):
            return None
        if any("?" in item.masked for item in self._sentences[index:]):
            return None
        if not self._fits_context(Rule.FUTURE, index, words):
            return None
        return self._stop(FalseStopKind.IMMINENT_ACTION, index)

    def _open_announcement(self) -> FalseStop | None:
        """Read back from the end for an announcement, past sentences that leave the work still to be done.

        A look may be answered by whatever follows it, so only an aside can follow one. An edit is open until it is
        reported.
        """
        only_asides_follow = True
        first = max(len(self._sentences) - _REACH, 0)
        for index in reversed(range(first, len(self._sentences))):
            words, end_marks = self._plain(index)
            if "?" in end_marks and not self._find(Rule.OWN_QUESTION, words):
                return None

            announcements: Iterable[tuple[Rule, re.Match[str]]] = ()
            announces_something = False
            if only_asides_follow or self._find(Rule.EDIT, words):
                announcements = self._announcements_in(index)
            for rule, found in announcements:
                announces_something = True
                lead = words.removesuffix(found.string)  # The match may be in the sentence's last statement alone.
                main_clauses = lead + self._without_embedded_clauses(found)
                if self._find(Rule.HANDOFF, main_clauses):
                    return None
                start = len(lead) + clause_start(found)
                if self._is_meant_now(rule, main_clauses, start) and self._fits_context(rule, index, main_clauses):
                    return self._stop(ANNOUNCEMENTS[rule], index)

            if not self._follows(Layout.PROSE, index):
                return None
            if announces_something:
                continue
            if only_asides_follow and not self._find(Rule.ASIDE, words):
                only_asides_follow = False
            may_be_open = only_asides_follow or self._leaves_an_edit_open(words)
            if not may_be_open or self._find(Rule.HANDOFF, words):
                return None
        return None

    # What one sentence says.

    def _announcements_in(self, index: int) -> Iterator[tuple[Rule, re.Match[str]]]:
        """Yield each rule that matches the sentence, or its last statement, as in "It expired; renewing it."."""
        words = self._plain(index).words
        statement = last_statement(self._sentences[index].masked)
        if statement:
            statement = self._language.respell(plain_form(statement).words)
        is_between_steps = self._after_tool_round or self._follows(Layout.LIST_ITEM, index)
        for rule in ANNOUNCEMENTS:
            if rule is Rule.NEXT_STEP and not is_between_steps:
                continue
            if rule is Rule.BARE_STEP and not self._is_a_note():
                continue
            found = self._find(rule, words)
            if not found and rule in _WITHOUT_SUBJECT:
                found = self._find(rule, statement)
            if found:
                yield rule, found

    def _without_embedded_clauses(self, found: re.Match[str]) -> str:
        """Return the matched sentence, less the clauses after the match that only say what is looked at.

        In "Let me see what happens when you log in", the "when you" is no condition on the looking.
        """
        before = found.string[: found.end()]
        after = found.string[found.end() :]
        return before + self._language.without(Rule.EMBEDDED, after)

    def _is_meant_now(self, rule: Rule, words: str, start: int) -> bool:
        """Return True if the sentence itself makes this an act of the model's, due now and not yet done."""
        before = words[:start]
        onward = words[start:]
        if self._find(Rule.CONDITION, words) or self._find(Rule.EXAMPLE, before):
            return False
        if self._find(Rule.TALK, onward) or _SUM.search(onward):
            return False
        if rule in _WITHOUT_TIME and (self._find(Rule.INSTRUCTION, before) or self._find(Rule.LATER, words)):
            return False
        if rule in _WITHOUT_SUBJECT:
            return not (self._find(Rule.REMARK, words) or self._find(Rule.STATEMENT, onward))
        return True

    def _leaves_an_edit_open(self, words: str) -> bool:
        return self._is_a_note() and not self._find(Rule.REPORT, words)

    # What stands around it.

    def _fits_context(self, rule: Rule, index: int, words: str) -> bool:
        """Return True unless the user's request or the sentences before give the announcement another reading."""
        if self._may_be_words_asked_for(words):
            return False
        if rule in _WITHOUT_TIME and self._user.says(Rule.WANTS_NO_ACTION):
            return False
        if self._may_be_plan_asked_for(rule):
            return False
        if self._rests_on_earlier_words(rule, index):
            return bool(self._find(Rule.MEANWHILE, words))
        return True

    def _may_be_words_asked_for(self, words: str) -> bool:
        """Return True if the sentence may be the very thing asked for: a translation, a line of a story, a title."""
        if self._after_tool_round or not self._user.says(Rule.WANTS_WORDS):
            return False
        return not (self._find(Rule.TOOL_WORK, words) or self._user.says(Rule.TOOL_WORK))

    def _may_be_plan_asked_for(self, rule: Rule) -> bool:
        if rule is Rule.PLACEHOLDER:
            return False
        shortest_plan = 2 if rule in _WITHOUT_TIME else 3
        return len(self._sentences) >= shortest_plan and self._user.says(Rule.WANTS_PLAN)

    def _rests_on_earlier_words(self, rule: Rule, index: int) -> bool:
        """Return True if the sentences before ask the user for something first, or present this one as a sample."""
        prose = [earlier for earlier in range(index) if self._sentences[earlier].layout is Layout.PROSE]
        for earlier in prose[-_REACH:]:
            words, end_marks = self._plain(earlier)
            if ":" in end_marks and self._find(Rule.EXAMPLE, words):
                return True
            is_just_before = earlier == prose[-1]
            if (rule is Rule.FUTURE or is_just_before) and self._find(Rule.HANDOFF, words):
                return True
            # "Why does it fail? Let me look." asks nobody; "Which file? I'll fix it." does.
            if rule is Rule.FUTURE and ("?" in end_marks or self._find(Rule.INSTRUCTION, words)):
                return True
        return False

    def _is_field_of_a_blank_form(self, last_words: str) -> bool:
        """Return True for a short label after another, as in "Name:" and then "Date:"."""
        if self._last == 0 or len(last_words.split()) > 2:
            return False
        return ":" in self._plain(self._last - 1).end_marks

    def _is_a_note(self) -> bool:
        if len(self._sentences) > _LONGEST_NOTE:
            return False
        return all(sentence.layout is Layout.PROSE for sentence in self._sentences)

    def _follows(self, layout: Layout, index: int) -> bool:
        return index > 0 and self._sentences[index - 1].layout is layout

    def _plain(self, index: int) -> PlainForm:
        if index not in self._plain_forms:
            words, end_marks = plain_form(self._sentences[index].masked)
            self._plain_forms[index] = PlainForm(self._language.respell(words), end_marks)
        return self._plain_forms[index]

    def _stop(self, kind: FalseStopKind, index: int) -> FalseStop:
        evidence = self._sentences[index].text.lstrip("# ")
        return FalseStop(kind, evidence[-MAX_EVIDENCE:])
