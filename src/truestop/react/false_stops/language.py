"""Reads the files in `languages/` and picks the ones that fit a text.

A file holds all that is known about its language; the logic knows only the names in `Rule`.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Any

from .patterns import any_word, lazy


class Rule(StrEnum):
    """The pattern lists that a language file may give under `[rules]`."""

    # Announcements.
    IMMINENT = "imminent"
    FUTURE = "future"
    NARRATION = "narration"
    NEXT_STEP = "next_step"
    PLACEHOLDER = "placeholder"
    AGENDA = "agenda"
    # What cancels one.
    HANDOFF = "handoff"
    INSTRUCTION = "instruction"
    CONDITION = "condition"
    LATER = "later"
    TALK = "talk"
    STATEMENT = "statement"
    EXAMPLE = "example"
    # What lets one stand.
    EMBEDDED = "embedded"
    ASIDE = "aside"
    MEANWHILE = "meanwhile"
    TOOL_WORK = "tool_work"
    # What the user asked for.
    WANTS_WORDS = "wants_words"
    WANTS_PLAN = "wants_plan"
    WANTS_NO_ACTION = "wants_no_action"


_BUILT_IN_PHRASES = {"start": r"(?:^|(?<=[,;:] ))", "end": r"…?$", "pause": r"(?=[,;…]|$)"}

# Japanese and Korean may hold Han characters too, so their own scripts are looked for first.
_SCRIPTS = {
    "kana": lazy("[ぁ-ヿ]"),
    "hangul": lazy("[가-힣]"),
    "han": lazy("[一-鿿]"),
    "cyrillic": lazy("[Ѐ-ӿ]"),
}
_reference = lazy(r"\{([a-z_]+)\}")
_line_break = lazy(r"\n *")
_word = lazy(r"\w+")


class Language:
    """One language file. Each rule is compiled when it is first used."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.script: str = data["script"]
        self.common_words = frozenset(data.get("common", "").split())
        self._data = data
        self._spellings = {ord(variant): usual for variant, usual in data.get("spellings", "").split()}
        self._rules = {Rule(name): patterns for name, patterns in data["rules"].items()}
        self._compiled: dict[Rule, re.Pattern[str]] = {}

    def respell(self, text: str) -> str:
        """Replaces variant letters with the ones that the patterns are written in."""
        return text.translate(self._spellings) if self._spellings else text

    def find(self, rule: Rule, text: str) -> re.Match[str] | None:
        """Returns the first place where the rule matches."""
        if rule not in self._compiled:
            self._compiled[rule] = self._compile(rule)
        return self._compiled[rule].search(text)

    def _compile(self, rule: Rule) -> re.Pattern[str]:
        pattern = self._any_pattern(self._rules.get(rule) or ["(?!)"])
        if self._data.get("whole_words", True):
            pattern = rf"\b(?! ){pattern}(?!(?<=\w)\w)"
        return re.compile(pattern)

    def _any_pattern(self, patterns: list[str]) -> str:
        joined = _line_break().sub("", "|".join(patterns))
        return _reference().sub(lambda found: self._expand(found[1]), f"(?:{joined})")

    def _expand(self, name: str) -> str:
        if name in _BUILT_IN_PHRASES:
            return f"(?:{_BUILT_IN_PHRASES[name]})"
        if name in self._data.get("phrases", {}):
            return self._any_pattern(self._data["phrases"][name])
        return f"(?:{any_word(self._words(name))})"

    def _words(self, name: str) -> list[str]:
        if form := self._data.get("forms", {}).get(name):
            return [_inflect(word, form["endings"]) for word in self._words(form["of"])]
        return list(self._data["words"][name].split())


def _inflect(word: str, endings: list[list[str]]) -> str:
    for ending, replacement in endings:
        if re.search(f"{ending}$", word):
            return re.sub(f"{ending}$", replacement, word, count=1)
    return word


@cache
def _languages_by_script() -> dict[str, list[Language]]:
    # Imported here because they cost more than the rest of the package.
    import tomllib
    from importlib.resources import files

    by_script: dict[str, list[Language]] = {}
    for file in sorted((files(__package__) / "languages").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            language = Language(tomllib.loads(file.read_text(encoding="utf-8")))
            by_script.setdefault(language.script, []).append(language)
    return by_script


def languages_of(text: str) -> list[Language]:
    """Returns the languages that a lower-case text may be in: those of its script with most of their common words."""
    by_script = _languages_by_script()
    words = set(_word().findall(text))
    latin, latin_words = _likeliest(by_script["latin"], words)
    if not text.isascii():
        for script, letter in _SCRIPTS.items():
            # An English sentence may name something in another script.
            if (letters := len(letter().findall(text))) and letters >= latin_words:
                return _likeliest(by_script.get(script, []), words)[0] + (latin if latin_words > 1 else [])
    return latin


def _likeliest(languages: list[Language], words: set[str]) -> tuple[list[Language], int]:
    scores = [len(language.common_words & words) for language in languages]
    best = max(scores, default=0)
    return [language for language, score in zip(languages, scores, strict=True) if score == best], best
