"""Writes the decoders' reason tables into docs/finish-reasons.md."""

from pathlib import Path

from truestop import FinishedReason
from truestop.providers.protocol import Protocol
from truestop.providers.registry import PROTOCOLS

PAGE = Path(__file__).parent.parent / "docs" / "finish-reasons.md"
MARK = "<!-- tables -->\n"


def table(protocol: Protocol) -> str:
    rows = [f"### {protocol.name}", "", "| `FinishedReason` | Words |", "|---|---|"]
    for reason in FinishedReason:
        if words := [f"`{word}`" for word, meaning in protocol.reasons.items() if meaning is reason]:
            rows.append(f"| `{reason.name}` | {', '.join(words)} |")
    return "\n".join(rows)


def current_page() -> str:
    prose = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return prose + MARK + "".join(f"\n{table(protocol)}\n" for protocol in PROTOCOLS.values())


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
