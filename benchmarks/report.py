"""The results as Markdown tables and as a chart, and their way into docs/comparison.md."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from libraries import PROJECT

PAGE = PROJECT / "docs" / "comparison.md"
BAR_COLOURS = {"truestop": "#0b6bcb", "floor": "#d0d5dc"}
PEER_COLOUR = "#8792a0"


class Marks:
    """truestop's figures against what each must reach, and against its goal."""

    def __init__(self) -> None:
        self.rows = []
        self.is_any_missed = False

    def require(self, measure: str, figure: str, must: str, is_met: bool) -> None:
        self.rows.append([measure, figure, _judged(must, is_met), ""])
        self.is_any_missed |= not is_met

    def at_most(self, measure: str, value: float, unit: str, must: float | None, goal: float | None = None) -> None:
        figure = f"{value:.3g}{unit}"
        if must is None:
            self.rows.append([measure, figure, "", ""])
        else:
            self.require(measure, figure, f"{must:g}{unit}", value <= must)
        if goal is not None:
            self.rows[-1][-1] = _judged(f"{goal:g}{unit}", value <= goal)

    def table(self) -> str:
        return table(["Measure", "truestop", "Must reach", "Goal"], self.rows)


def _judged(limit: str, is_met: bool) -> str:
    return f"{limit}: met" if is_met else f"{limit}: **missed**"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def setup(versions: Iterable[str]) -> str:
    """Return the lines that say when, on what and against what the figures were measured."""
    processor = platform.machine()
    if platform.system() == "Linux":
        names = re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
        if names:
            processor = names[0]
    machine = f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"
    return f"Measured on {date.today()}: {machine}.\nAgainst {', '.join(versions) or 'no peer'}."


def write_blocks(blocks: dict[str, str]) -> None:
    """Put each block between the page's comments of its name."""
    page = PAGE.read_text(encoding="utf-8")
    for name, block in blocks.items():
        before = page[: page.index(f"<!-- {name} -->")]
        after = page[page.index(f"<!-- /{name} -->") :]
        page = f"{before}<!-- {name} -->\n\n{block}\n\n{after}"
    PAGE.write_text(page, encoding="utf-8")


def write_chart(panels: dict[str, dict[str, float]]) -> None:
    """Draw four panels, each with a title and up to six bars by library. Every scale starts at zero."""
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="860" height="396" viewBox="0 0 860 396" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">',
        '<rect width="860" height="396" fill="#fff"/>',  # So that it reads on a dark page too.
    ]
    corners = [(20, 20), (430, 20), (20, 198), (430, 198)]
    for (left, top), (title, bars) in zip(corners, panels.items(), strict=True):
        lines.append(f'<text x="{left}" y="{top + 14}" font-size="14" font-weight="bold">{title}</text>')
        for row, name in enumerate(sorted(bars, key=bars.get)):
            lines += _bar(name, bars[name], max(bars.values()), x=left + 100, y=top + 28 + 22 * row)
    caption = "OpenAI Chat on loopback. Shorter is better. The floor is httpx2 and json.loads alone."
    lines.append(f'<text x="20" y="380" fill="#59636e">{caption}</text>\n</svg>\n')
    PAGE.with_suffix(".svg").write_text("\n".join(lines), encoding="utf-8")


def _bar(name: str, value: float, largest: float, x: int, y: int) -> list[str]:
    length = round(250 * value / largest)
    digits = 2 if largest < 10 else 0
    weight = "bold" if name == "truestop" else "normal"
    style = f'y="{y + 12}" font-weight="{weight}"'
    return [
        f'<text x="{x - 8}" {style} text-anchor="end">{name}</text>',
        f'<rect x="{x}" y="{y}" width="{length}" height="15" fill="{BAR_COLOURS.get(name, PEER_COLOUR)}"/>',
        f'<text x="{x + length + 6}" {style}>{value:.{digits}f}</text>',
    ]
