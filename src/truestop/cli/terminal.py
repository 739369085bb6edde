"""Writing to a terminal. All that is shown goes through `safe`, so a model's or a file's text stays text."""

import json
import os
import re
import sys
from collections.abc import Sequence
from enum import IntEnum
from typing import Any, Literal, TextIO

Colour = Literal["red", "green", "dim"]

_CODES: dict[Colour, int] = {"red": 31, "green": 32, "dim": 2}
# Control characters other than tab and newline, and the marks that reorder text.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Exit(IntEnum):
    """The exit codes."""

    OK = 0
    FOUND = 1
    """A reply was cut, filtered or failed, or an endpoint hides cuts."""
    USAGE = 2
    PROVIDER = 3
    INTERRUPTED = 130


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: "" if found[0] == "\r" else ascii(found[0])[1:-1], text)


def show(text: str = "", colour: Colour | None = None, *, end: str = "\n", file: TextIO | None = None) -> None:
    file, text = file or sys.stdout, safe(text)
    if colour and file.isatty() and not os.environ.get("NO_COLOR"):
        text = f"\x1b[{_CODES[colour]}m{text}\x1b[0m"
    print(text, end=end, file=file, flush=True)


def note(text: str, colour: Colour | None = "dim", *, end: str = "\n") -> None:
    """For people, beside the output proper."""
    show(text, colour, end=end, file=sys.stderr)


def show_json(value: Any) -> None:
    print(json.dumps(value, indent=2), flush=True)


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[one_line(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def one_line(text: str, limit: int = 160) -> str:
    """The text on one line, by its two ends if it is long."""
    text = safe(text).replace("\n", "\\n")
    return text if len(text) <= limit else f"{text[: limit // 2]} … {text[-limit // 2 :]}"
