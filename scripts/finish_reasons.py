"""Writes the tables of finish reasons into docs/finish-reasons.md."""

from collections.abc import Mapping
from pathlib import Path

from truestop import FinishedReason
from truestop.protocols.registry import PROTOCOLS
from truestop.replies.reasons import UPSTREAMS

PAGE = Path(__file__).parent.parent / "docs" / "finish-reasons.md"
MARK = "<!-- tables -->\n"


def table(title: str, reasons: Mapping[str, FinishedReason]) -> str:
    rows = [f"### {title}", "", "| `FinishedReason` | Words |", "|---|---|"]
    for reason in FinishedReason:
        if words := [f"`{word}`" for word, meaning in reasons.items() if meaning is reason]:
            rows.append(f"| `{reason.name}` | {', '.join(words)} |")
    return "\n".join(rows)


def current_page() -> str:
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    tables = {name: protocol.reasons for name, protocol in PROTOCOLS.items()} | {"Only behind gateways": UPSTREAMS}
    return prose + MARK + "".join(f"\n{table(title, reasons)}\n" for title, reasons in tables.items())


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
