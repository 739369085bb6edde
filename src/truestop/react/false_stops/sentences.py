"""Turns the end of a reply, and the user's message, into the plain form that language files match.

Only a window of fixed size is read, so no pattern in a language file can cost more on a longer text.
"""

import unicodedata
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from truestop.core.lazy_patterns import lazy
from truestop.react.false_stops.language import Language, Rule, languages_of

WINDOW = 600
FENCE = "```"

_EMOJI = "\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_HTML_EMPHASIS = r"</?(?:b|i|em|strong|p|br ?/?)>"

_DECORATION = lazy(r"[*\r\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_HTML_EMPHASIS_PATTERN = lazy(_HTML_EMPHASIS)
_TAG_OR_CHARACTER = lazy(rf"{_HTML_EMPHASIS}|(?P<character>[^\sʼ])")
_UNDERSCORE_EMPHASIS = lazy(r"(?<!\w)_+(?=[^\s_])|(?<=[^\s_])_+(?!\w)")
_APOSTROPHE = lazy("[’‘ʼ´]")
_QUOTED = lazy(
    r"""`[^`\n]+`|"(?<![a-zA-Z0-9.!?]")[^"]+"|“[^”]+”|„[^“”]+[“”]|«[^»]+»|»[^«]+«|「[^」]+」|『[^』]+』|《[^》]+》"""
    r"""|'(?<![a-zA-ZÀ-ÿ0-9]')(?:[^'\n]|'(?=[a-zA-Z]))+'|://[^\s,]*[\w/]"""
)
_BLOCK_LINE = lazy(r"\s*(?:>|\||```|~~~)|(?: {4}|\t)\s*(?![-+•\d\s])")
_HEADING = lazy(r"#{1,6} .*\w")
_STEP_HEADING = lazy(r"#+ [^\w✅]*(?:[^\W\d]+ ?)?\d+[a-z]?[.:](?!\d)[^✅🎉!?]*\w[^\w✅🎉!?]*")
_STEP_LABEL = lazy(r"\w+ \d+: ")
_STEP_LIST = lazy(r"(?m)^\w+ \d+: .*\n+\w+ \d+: ")
_ITEM_MARKER = lazy(r"\s*(?:[-+•·]\s|\d{1,2}(?:[.)]\s|、|\.(?=[^\x00-\x7f])))")
_SENTENCE_END = lazy(r"[.!?。](?<!e\.g\.)(?<!i\.e\.)(?<! vs\.)(?<![.!?].)[.!?。)]*+(?:\s+|(?<=。)|(?=[ぁ-鿿]))")
_CLOSING_COMMAND = lazy(r"```(?i:bash|sh|shell|zsh|console|powershell)\r?\n(?:[^\n]*\n){1,4}```")
_WORD_CHARACTER = lazy(r"\w")
_LEAD = lazy(r"^\W+")
_EMOTICON = lazy(r"\s[:;]-?[)d](?=\W*$)")
_KANA = lazy("[ぁ-ヿ]")
_MASK = lazy("_{2,}")
_CLAUSE_BREAK = lazy(f"[,;—–~〜({_EMOJI}][\\s,;—–~{_EMOJI}]*")
_STRONG_BREAK = lazy(r"[;—–→]| --? ")
_COLON = lazy(r":(?!(?<=\d:)\d)\s*")


class Layout(Enum):
    """The kind of line that a sentence stands on."""

    PROSE = auto()
    LIST_ITEM = auto()
    BLOCK = auto()
    """Code, a table or a block quote: shown, not said."""


class Sentence(NamedTuple):
    """A sentence as it was written, and with each quotation and piece of code blanked out."""

    text: str
    masked: str
    layout: Layout


class PlainForm(NamedTuple):
    """A sentence as language files match it.

    Attributes:
        words: Lower case, with `_` for anything quoted, `, ` for any break between clauses, and no end mark but `…`.
        end_marks: The marks that ended it.
    """

    words: str
    end_marks: str


class UserMessage:
    """What the user asked for, in the user's language, which need not be the reply's.

    Attributes:
        text: The two ends of the message. They are put in plain form only when a rule is asked about.
    """

    def __init__(self, text: str) -> None:
        if len(text) > WINDOW:
            half = WINDOW // 2
            text = f"{text[:half]} {text[-half:]}"
        self.text = text

    def says(self, rule: Rule) -> bool:
        """Return True if the rule matches in any language that the message may be in."""
        if not self.text:
            return False
        return any(language.find(rule, words) for language, words in self._readings)

    @cached_property
    def _readings(self) -> list[tuple[Language, str]]:
        return readings(plain_passage(self.text))


def closing_sentences(text: str) -> list[Sentence]:
    """Return the sentences at the end of a text, in order."""
    text = text.rstrip()
    if _ends_inside_code(text):
        return [Sentence(FENCE, "___", Layout.BLOCK)]
    window = _undecorated(text[-WINDOW:])
    _, fence, after_code = window.rpartition(FENCE)
    if fence:
        # What comes before the end of the last code block is not the close, and its quotes may not pair up.
        return _sentences_in(f"{FENCE}\n{after_code}")
    sentences = _sentences_in(window)
    if len(text) > WINDOW and len(sentences) > 1:
        return sentences[1:]  # The window begins in the middle of the first.
    return sentences


def before_closing_command(text: str) -> str:
    """Return the text that leads up to a short closing block of shell commands, or "" if there is no such block."""
    text = text.rstrip()
    if not text.endswith(FENCE):
        return ""
    start = text.rfind(FENCE, -WINDOW, -len(FENCE))
    if start > 0 and _CLOSING_COMMAND.fullmatch(text, start):
        return text[:start]
    return ""


def is_step_heading(sentence: Sentence) -> bool:
    """Return True for a heading such as "### Step 4: Tests", which promises a section in any language."""
    return bool(_STEP_HEADING.fullmatch(sentence.masked))


def last_statement(masked: str) -> str:
    """Return what follows the last semicolon or dash, which can stand as a sentence, or "" if there is none."""
    statements = _STRONG_BREAK.split(masked)
    if len(statements) == 1:
        return ""
    return statements[-1]


def plain_form(masked: str) -> PlainForm:
    """Return a masked sentence in the form that language files match."""
    text = " ".join(masked.lower().split())
    text = _EMOTICON.sub("", text)
    text = text.replace(" -- ", ", ").replace(" - ", ", ")
    end = _end_of_words(text)
    words = _with_plain_breaks(text[:end])
    end_marks = text[end:]
    if "_" in words:
        words = _MASK.sub("_", words)
    if ".." in end_marks or "。。" in end_marks:
        words += "…"
    return PlainForm(words, end_marks)


def plain_passage(text: str) -> str:
    """Return a short passage in the form that language files match, as if it were one sentence."""
    return plain_form(_masked(_undecorated(text))).words


def readings(words: str) -> list[tuple[Language, str]]:
    """Return each language that these plain words may be in, with the words in that language's spelling."""
    return [(language, language.respell(words)) for language in languages_of(words)]


def letters(text: str, start: int = 0) -> list[tuple[int, str]]:
    """Return each letter and digit with its place. They are the same in a text and in the sentences read from it."""
    placed = []
    for found in _TAG_OR_CHARACTER.finditer(text, start):
        if not found["character"]:
            continue
        for letter in unicodedata.normalize("NFKD", found["character"]):
            if letter.isalnum():
                placed.append((found.start(), letter))
    return placed


def _ends_inside_code(text: str) -> bool:
    has_open_fence = text.count(FENCE) % 2 == 1
    if not has_open_fence or text.endswith(FENCE):
        return False
    before_last_line = text.rpartition("\n")[0]
    return FENCE in before_last_line


def _undecorated(text: str) -> str:
    """Return the text without emphasis, invisible characters or variant forms of a character."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _APOSTROPHE.sub("'", text))
    if "* " in text:
        text = "\n".join(map(_with_dash_for_bullet, text.split("\n")))
    if "_" in text:
        text = _UNDERSCORE_EMPHASIS.sub("", text)
    if "<" in text:
        text = _HTML_EMPHASIS_PATTERN.sub("", text)
    return _DECORATION.sub("", text)


def _with_dash_for_bullet(line: str) -> str:
    """Keep a list item's star from being taken for emphasis."""
    if line.lstrip().startswith("* "):
        return line.replace("*", "-", 1)
    return line


def _masked(text: str) -> str:
    """Blank out each quotation and piece of code. A place in the result is the same place in the text."""
    return _QUOTED.sub(lambda found: "_" * len(found[0]), text)


def _sentences_in(window: str) -> list[Sentence]:
    has_steps = bool(_STEP_LIST.search(window))
    sentences = []
    start = 0
    for masked in _masked(window).split("\n"):  # A quotation may span lines, so the window is masked as a whole.
        if masked:
            line = window[start : start + len(masked)]
            sentences += _split_line(line, masked, has_steps)
        start += len(masked) + 1
    return sentences


def _split_line(line: str, masked: str, has_steps: bool) -> list[Sentence]:
    """Return a line's sentences. With `has_steps`, a label such as "Step 2: " marks an item of a list."""
    if _BLOCK_LINE.match(line):
        return [Sentence(line, "_", Layout.BLOCK)]
    if _HEADING.match(line):
        return [Sentence(line.strip(), masked.strip(), Layout.PROSE)]
    marker = _ITEM_MARKER.match(masked)
    if marker is None and has_steps:
        marker = _STEP_LABEL.match(masked)
    layout = Layout.PROSE
    start = 0
    if marker:
        layout = Layout.LIST_ITEM
        start = marker.end()
    ends = [found.end() for found in _SENTENCE_END.finditer(masked, start)]
    sentences = []
    for end in [*ends, len(masked)]:
        if _WORD_CHARACTER.search(masked, start, end):
            sentences.append(Sentence(line[start:end].strip(), masked[start:end].strip(), layout))
        start = end
    return sentences


def _end_of_words(text: str) -> int:
    end = len(text)
    while end and not text[end - 1].isalnum() and text[end - 1] != "_":
        end -= 1
    return end


def _with_plain_breaks(words: str) -> str:
    """Return the words with no marks before them, `, ` for each break between clauses, and `: ` for each colon."""
    if "、" in words and _KANA.search(words):  # In Chinese it only joins the items of a list.
        words = words.replace("、", ",")
    words = _LEAD.sub("", words)
    words = _CLAUSE_BREAK.sub(", ", words).replace(" ,", ",")
    if ":" in words:
        words = _COLON.sub(": ", words).replace(" :", ":")
    return words
