"""The files in `languages/`: loading them, compiling their rules, and picking the ones that fit a text.

A file holds all that is known about its language; the logic knows only the names in `Rule`. Every pattern is compiled
no sooner than it is needed.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from truestop.core.lazy_patterns import lazy

_NEVER = "(?!)"
_BUILT_IN_PHRASES = {"start": r"(?:^|(?<=[,;:] ))", "end": r"…?$", "pause": r"(?=[,;…]|$)"}

# Japanese and Korean may hold Han characters too, so their own scripts are looked for first.
_SCRIPTS = {
    "kana": lazy("[ぁ-ヿ]"),
    "hangul": lazy("[가-힣]"),
    "han": lazy("[一-鿿]"),
    "cyrillic": lazy("[Ѐ-ӿ]"),
}
_REFERENCE = lazy(r"\{([a-z_]+)\}")
_LINE_BREAK = lazy(r"\n *")
_WORD = lazy(r"\w+")


class Rule(StrEnum):
    """The pattern lists that a language file may give under `[rules]`. `languages/README.md` describes each."""

    # Announcements.
    IMMINENT = "imminent"
    FUTURE = "future"
    NARRATION = "narration"
    NEXT_STEP = "next_step"
    BARE_STEP = "bare_step"
    PLACEHOLDER = "placeholder"
    AGENDA = "agenda"
    COMMAND = "command"
    # What cancels one.
    CONSENT = "consent"
    HANDOFF = "handoff"
    INSTRUCTION = "instruction"
    CONDITION = "condition"
    LATER = "later"
    TALK = "talk"
    STATEMENT = "statement"
    REMARK = "remark"
    EXAMPLE = "example"
    REPORT = "report"
    # What lets one stand.
    EMBEDDED = "embedded"
    ASIDE = "aside"
    EDIT = "edit"
    OWN_QUESTION = "own_question"
    MEANWHILE = "meanwhile"
    TOOL_WORK = "tool_work"
    # What the user asked for.
    WANTS_WORDS = "wants_words"
    WANTS_MARKUP = "wants_markup"
    WANTS_PLAN = "wants_plan"
    WANTS_NO_ACTION = "wants_no_action"
    # Where an announcement begins and ends.
    LEAD = "lead"
    SEQUEL = "sequel"
    FACT = "fact"
    FILLER = "filler"


class Language:
    """One language file. Its tables are parsed, and each rule is compiled, when first needed."""

    def __init__(self, source: str) -> None:
        head = _parse(source.partition("\n[")[0])
        self.script: str = head["script"]
        self.common_words = frozenset(head.get("common", "").split())
        self._source = source
        self._spellings = {ord(variant): usual for variant, usual in head.get("spellings", "").split()}
        self._compiled: dict[Rule, re.Pattern[str]] = {}
        self._word_patterns: dict[str, str] = {}

    def respell(self, text: str) -> str:
        """Return the text with each variant letter replaced by the one that the patterns are written in."""
        if not self._spellings:
            return text
        return text.translate(self._spellings)

    def find(self, rule: Rule, text: str) -> re.Match[str] | None:
        """Return the first place where the rule matches."""
        if not text:
            return None
        cue = self._cues.get(rule)
        if cue and not cue.search(text):
            return None
        if rule not in self._compiled:
            self._compiled[rule] = self._compile(rule)
        return self._compiled[rule].search(text)

    def without(self, rule: Rule, text: str) -> str:
        """Return the text with every match of the rule cut out."""
        found = self.find(rule, text)
        if found is None:
            return text
        return found.re.sub("", text)

    @cached_property
    def _data(self) -> dict[str, Any]:
        return _parse(self._source)

    @cached_property
    def _rules(self) -> dict[Rule, list[str]]:
        return {Rule(name): patterns for name, patterns in self._data["rules"].items()}

    @cached_property
    def _cues(self) -> dict[Rule, re.Pattern[str]]:
        """Cheap patterns, which spare a rule from being compiled for a text that cannot match it."""
        cues = self._data.get("cues", {})
        return {Rule(name): re.compile(self._any_pattern(patterns)) for name, patterns in cues.items()}

    def _compile(self, rule: Rule) -> re.Pattern[str]:
        pattern = self._any_pattern(self._rules.get(rule) or [_NEVER])
        if self._data.get("whole_words", True):
            pattern = rf"\b(?! ){pattern}(?!(?<=\w)\w)"
        return re.compile(pattern)

    def _any_pattern(self, patterns: list[str]) -> str:
        """Return one pattern for any of these, with each `{name}` expanded."""
        joined = _LINE_BREAK.sub("", "|".join(patterns))
        return _REFERENCE.sub(lambda found: self._expand(found[1]), f"(?:{joined})")

    def _expand(self, name: str) -> str:
        if name in _BUILT_IN_PHRASES:
            return f"(?:{_BUILT_IN_PHRASES[name]})"
        if name in self._data.get("phrases", {}):
            return self._any_pattern(self._data["phrases"][name])
        if name not in self._word_patterns:
            self._word_patterns[name] = f"(?:{_any_word(self._words(name))})"
        return self._word_patterns[name]

    def _words(self, name: str) -> list[str]:
        form = self._data.get("forms", {}).get(name)
        if form:
            return [_inflect(word, form["endings"]) for word in self._words(form["of"])]
        return list(self._data["words"][name].split())


def languages_of(text: str) -> list[Language]:
    """Return the languages that a lower-case text may be in: those of its script with most of their common words."""
    by_script = _languages_by_script()
    words = set(_WORD.findall(text))
    latin, latin_words = _likeliest(by_script["latin"], words)
    if text.isascii():
        return latin
    for script, letter in _SCRIPTS.items():
        letters = len(letter.findall(text))
        # An English sentence may name something in another script, so a few such letters do not decide.
        if letters and letters >= latin_words:
            languages, _ = _likeliest(by_script.get(script, []), words)
            if latin_words > 1:
                return languages + latin
            return languages
    return latin


def grouped_by_script(sources: Iterable[str]) -> dict[str, list[Language]]:
    """Return the languages of these files' texts, by their script."""
    by_script: dict[str, list[Language]] = {}
    for source in sources:
        language = Language(source)
        by_script.setdefault(language.script, []).append(language)
    return by_script


@cache
def _languages_by_script() -> dict[str, list[Language]]:
    from importlib.resources import files  # Costs more than the rest of the package.

    folder = files(__package__) / "languages"
    names = sorted(file.name for file in folder.iterdir() if file.name.endswith(".toml"))
    return grouped_by_script((folder / name).read_text(encoding="utf-8") for name in names)


def _likeliest(languages: list[Language], words: set[str]) -> tuple[list[Language], int]:
    """Return the languages that have the most of these words among their common ones, and how many that is."""
    scores = [len(language.common_words & words) for language in languages]
    best = max(scores, default=0)
    likeliest = [language for language, score in zip(languages, scores, strict=True) if score == best]
    return likeliest, best


def _parse(source: str) -> dict[str, Any]:
    import tomllib  # Costs more than the rest of the package.

    return tomllib.loads(source)


def _inflect(word: str, endings: list[list[str]]) -> str:
    """Return the word with the first ending that fits it replaced."""
    for ending, replacement in endings:
        if re.search(f"{ending}$", word):
            return re.sub(f"{ending}$", replacement, word, count=1)
    return word


def _any_word(words: Iterable[str]) -> str:
    """Return a pattern for any one of the words, the longest first."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
