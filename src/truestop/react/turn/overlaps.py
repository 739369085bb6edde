"""Telling when the rest of a text, though it follows a correct quote, writes again what the text already has."""

from truestop.core.lazy_patterns import lazy
from truestop.react.turn.seams import quote_of

_TELLING_LENGTH = 40
_NEAR_THE_END = 200
# What a model puts before a text that it takes up again.
_LEAD = lazy(r"(?:[\s.…]++|```\w*+|<last>)*+")
_START_OF_A_WORD = lazy(r"(?<=\s)\S|\b\w")
_MORE_THAN_CHANCE = lazy(r"[^\W\d]{2}|\S{6}")


def starts_over(kept: str, rest: str, *, is_cut: bool) -> bool:
    """Return True if the rest opens with the shortest start that stands only once in the kept text."""
    text = _without_lead(kept)
    body = _without_lead(rest)
    length = _TELLING_LENGTH
    while text.find(text[:length], 1) > 0:
        length *= 2
    start = text[:length]
    return bool(start and body) and (body.startswith(start) or (is_cut and start.startswith(body)))


def goes_back(kept: str, rest: str, *, is_cut: bool) -> bool:
    """Return True if the rest writes the end of the kept text again, where no repeat in that text explains it."""
    if is_cut and len(rest) >= _NEAR_THE_END and rest in kept:
        return quote_of(kept) + rest not in kept
    return _redoes_its_last_words(kept, rest) or _comes_to_its_end_again(kept, _without_lead(rest))


def _redoes_its_last_words(kept: str, rest: str) -> bool:
    for word in _START_OF_A_WORD.finditer(kept, max(len(kept) - _NEAR_THE_END, 0)):
        overlap = kept[word.start() :]
        if rest.startswith(overlap) and _MORE_THAN_CHANCE.search(overlap):
            return quote_of(kept) + overlap[:_TELLING_LENGTH] not in kept
    return False


def _comes_to_its_end_again(kept: str, body: str) -> bool:
    """Return True if the body leads up to the shortest ending that stands only once in the kept text."""
    words = kept.rstrip()
    length = len(quote_of(kept).rstrip())
    while words.find(words[-length:]) < len(words) - length:
        length *= 2
    before, ending, _ = body.partition(words[-length:])
    return length < len(words) and bool(ending) and words.endswith(before + ending)


def _without_lead(text: str) -> str:
    return _LEAD.sub("", text, count=1)
