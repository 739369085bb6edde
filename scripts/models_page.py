"""Writes the table of docs/models.md from the profiles: python scripts/models_page.py"""

from collections.abc import Iterator
from pathlib import Path

from truestop.providers.families import ROWS, Row
from truestop.providers.profiles import Profile, Ranges

PAGE = Path(__file__).parent.parent / "docs" / "models.md"
MARK = "<!-- The table is written by scripts/models_page.py. -->\n"
FORCED_CALLS = {"always": "yes", "without thinking": "thinking off", "unnamed": "yes", "never": "asked for"}
CHAT = {
    "tools without an effort": "Tools with an effort need Responses.",
    "tools without thinking": "Tools with thinking need Responses.",
    "nothing": "Only Responses serves it.",
}


def current_page() -> str:
    head = ["Models", "Efforts", "Most output", "Forced calls", "Other rules", "Source"]
    lines = [head, ["---"] * len(head), *map(cells, ROWS)]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n" + table


def cells(row: Row) -> list[str]:
    profile = row.profile
    models = ", ".join(f"`{name}`" for name in row.names.split())
    models += f" from {row.since}" * bool(row.since) + f" at {' and '.join(row.at.split())}" * bool(row.at)
    efforts = "as set" if profile.efforts is None else ", ".join(profile.efforts) or "no such setting"
    most = f"{profile.max_output_tokens:,}" if profile.max_output_tokens else ""
    return [models, efforts, most, FORCED_CALLS[profile.forced_calls], " ".join(rules(profile)), row.source]


def rules(profile: Profile) -> Iterator[str]:
    if profile.sampling:
        yield f"Takes {limits(profile.sampling)}."
    if profile.sampling_while_thinking:
        yield f"While thinking, takes {limits(profile.sampling_while_thinking)}."
    if profile.default_max_tokens:
        yield f"Gets `max_tokens={profile.default_max_tokens}` by default."
    if profile.chat_takes in CHAT:
        yield CHAT[profile.chat_takes]
    sentences = {
        "Thinks by default.": profile.thinks_by_default,
        "No `top_p` beside `temperature`.": profile.temperature_or_top_p,
        "Reads only text.": not profile.images,
        "No schema mode.": profile.output != "schema",
        "No JSON mode while thinking.": not profile.json_while_thinking,
        "Thinks only in a stream.": profile.streams_to_think,
        "No late system message.": not profile.late_system,
        "A lone `</think>` is text.": profile.keeps_thinking_apart,
        "Binds its thinking.": profile.binds_thinking,
        "Needs its own form of call id.": profile.numbered_calls,
    }
    yield from (sentence for sentence, holds in sentences.items() if holds)


def limits(ranges: Ranges) -> str:
    words = []
    for name, span in ranges.items():
        name = "penalties" if name.endswith("_penalty") else f"`{name}`"
        words.append(f"{name} of {span[0]} to {span[1]}" if span and span[0] < span[1] else f"no {name}")
    return ", ".join(dict.fromkeys(words))


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
