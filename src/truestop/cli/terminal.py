"""What a command gives its shell: text, JSON and an exit code.

Text goes through `terminal_safe`, so what a model or a file says cannot steer the terminal.
"""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, Literal, TextIO

from truestop.core.errors import terminal_safe

Colour = Literal["red", "green", "dim"]

_COLOUR_CODES: dict[Colour, int] = {"red": 31, "green": 32, "dim": 2}


class Exit(IntEnum):
    """The exit codes."""

    OK = 0
    FOUND = 1
    """A reply was cut, filtered or failed, or an endpoint hides cuts."""
    USAGE = 2
    PROVIDER = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


def show(text: str = "", colour: Colour | None = None, *, end: str = "\n") -> None:
    """Print the output proper, on standard output."""
    _print(text, colour, end, sys.stdout)


def note(text: str, colour: Colour | None = "dim", *, end: str = "\n") -> None:
    """Print a remark for people, on standard error."""
    _print(text, colour, end, sys.stderr)


def show_json(value: Any) -> None:
    print(json.dumps(value, indent=2), flush=True)


def colour_for(is_good: bool) -> Colour:
    return "green" if is_good else "red"


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Return a line for each row, with the columns aligned."""
    texts = []
    for row in rows:
        texts.append([one_line(str(cell)) for cell in row])
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    lines = []
    for cells in texts:
        padded = [cell.ljust(width) for cell, width in zip(cells, widths, strict=True)]
        lines.append("  ".join(padded).rstrip())
    return lines


def totals(outcomes: Mapping[str, int]) -> str:
    """Return a sentence with how many runs there are, and how many had each outcome."""
    total = sum(outcomes.values())
    runs = "1 run" if total == 1 else f"{total:,} runs"
    largest_first = sorted(outcomes.items(), key=lambda pair: (-pair[1], pair[0]))
    counts = ", ".join(f"{count:,} {outcome}" for outcome, count in largest_first)
    return f"{runs}: {counts}." if counts else f"{runs}."


def one_line(text: str, limit: int = 160) -> str:
    """Return the text on one line, or only its two ends if it is long."""
    # Not `as_one_line`, which would also spell out tabs, no-break spaces and the joiners inside emoji.
    text = terminal_safe(text).replace("\n", "\\n")
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} … {text[-limit // 2 :]}"


def _print(text: str, colour: Colour | None, end: str, file: TextIO) -> None:
    text = terminal_safe(text)
    if colour and file.isatty() and not os.environ.get("NO_COLOR"):
        text = f"\x1b[{_COLOUR_CODES[colour]}m{text}\x1b[0m"
    print(text, end=end, file=file, flush=True)
