"""Panels of horizontal bars, as one SVG. Every scale starts at zero."""

from collections.abc import Iterator, Sequence
from html import escape

from libraries import FLOOR, TRUESTOP

from report.findings import Panel

_COLUMNS = 2
_MARGIN, _PANEL_WIDTH, _LABEL_WIDTH, _LONGEST_BAR = 20, 410, 100, 250
_TITLE_HEIGHT, _ROW_HEIGHT, _BAR_HEIGHT, _PANEL_GAP = 28, 22, 15, 18
_COLOURS = {TRUESTOP.name: "#0b6bcb", FLOOR.name: "#d0d5dc"}
_PEER_COLOUR = "#8792a0"


def chart(panels: Sequence[Panel]) -> str:
    shapes, top = [], _MARGIN
    for start in range(0, len(panels), _COLUMNS):
        row = panels[start : start + _COLUMNS]
        for column, panel in enumerate(row):
            shapes += _panel(panel, _MARGIN + column * _PANEL_WIDTH, top)
        top += _TITLE_HEIGHT + _ROW_HEIGHT * max(len(panel.bars) for panel in row) + _PANEL_GAP
    width, height = 2 * _MARGIN + _COLUMNS * _PANEL_WIDTH, top + _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',  # So that it reads on a dark page too.
        *shapes,
        f'<text x="{_MARGIN}" y="{top + 4}" fill="#59636e">OpenAI Chat on loopback. Shorter is better. '
        "The floor is httpx2 and json.loads alone.</text>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _panel(panel: Panel, left: int, top: int) -> Iterator[str]:
    yield f'<text x="{left}" y="{top + 14}" font-size="14" font-weight="bold">{escape(panel.title)}</text>'
    axis, largest = left + _LABEL_WIDTH, max(panel.bars.values())
    for row, (name, value) in enumerate(sorted(panel.bars.items(), key=lambda bar: bar[1])):
        y, length = top + _TITLE_HEIGHT + row * _ROW_HEIGHT, round(_LONGEST_BAR * value / largest)
        style = f'y="{y + 12}" font-weight="{"bold" if name == TRUESTOP.name else "normal"}"'
        colour = _COLOURS.get(name, _PEER_COLOUR)
        yield f'<text x="{axis - 8}" {style} text-anchor="end">{escape(name)}</text>'
        yield f'<rect x="{axis}" y="{y}" width="{length}" height="{_BAR_HEIGHT}" fill="{colour}"/>'
        yield f'<text x="{axis + length + 6}" {style}>{value:.{2 if largest < 10 else 0}f}</text>'
