"""Separates an answer from thinking that the server left in its text."""

import re

from truestop.react.false_stops.patterns import lazy

_thinking = lazy(r"[\s\ufeff]*<(think|thinking|thought|reasoning)>.*?(?:</\1>\s*|\Z)", re.DOTALL | re.IGNORECASE)


def without_inline_thinking(text: str) -> str:
    """Returns the text without a leading `<think>…</think>` block and the white space around it.

    `<thinking>`, `<thought>` and `<reasoning>` count too. A block that is never closed runs to the end of the text.
    A lone `</think>` is left alone: only the reader of a reply knows the model, and so whether that ends thinking.
    """
    thinking = _thinking().match(text)
    return text[thinking.end() :] if thinking else text
