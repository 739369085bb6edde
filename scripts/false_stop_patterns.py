"""Proves that every false-stop pattern is needed: python scripts/false_stop_patterns.py [LANGUAGE ...]

Takes each pattern out of its language file in turn and judges the test rows without it. A pattern that no row misses
is printed, as is a word list that no pattern names, and the exit status is 1. Write a row for it, or delete it.
"""

import json
import re
import sys
import tomllib
from functools import partial
from pathlib import Path
from unittest.mock import patch

from truestop.react.false_stops import detect_false_stop, false_stop_span, language

LANGUAGES = Path(language.__file__).with_name("languages")
ROWS = Path(__file__).parent.parent / "tests/react/false_stops/replies.jsonl"
NEVER = "(?!)"
PATTERN_TABLES = ("phrases", "cues", "rules")


def main(names):
    rows = [json.loads(line) for line in ROWS.read_text(encoding="utf-8").splitlines()]
    sources = {file.stem: file.read_text(encoding="utf-8") for file in sorted(LANGUAGES.glob("*.toml"))}
    if some_row_fails(rows, sources):
        return "Some rows fail with every pattern in place. Run the tests first."
    total = 0
    spare = 0
    for name in names or sources:
        # The first row to fail ends a trial, so the likeliest go first.
        rows.sort(key=partial(is_in_another_language, language.Language(sources[name])))
        trials = list(without_each_pattern(sources[name]))
        unneeded = [label for label, source in trials if not some_row_fails(rows, sources | {name: source})]
        for label in unneeded + unused_lists(sources[name]):
            print(name, " ".join(label.split()))
            spare += 1
        total += len(trials)
    print(f"{total} patterns, {spare} that no row needs")
    return 1 if spare else 0


def some_row_fails(rows, sources):
    """Return True if a row is misjudged when these sources stand in for the language files."""
    by_script = language.grouped_by_script(sources.values())
    with patch.object(language, "_languages_by_script", lambda: by_script):
        return not all(map(is_judged_rightly, rows))


def is_judged_rightly(row):
    text = row["text"]
    found = detect_false_stop(text, after_tool_round=row["after_tool_round"], user=row["user"])
    if found and "kept" in row:
        start, end = false_stop_span(text, found)
        return text[:start] + text[end:] == row["kept"]
    return bool(found) == row["stall"]


def is_in_another_language(own, row):
    likely = language.languages_of(row["text"].lower())
    return not any((each.script, each.common_words) == (own.script, own.common_words) for each in likely)


def without_each_pattern(source):
    """Yield a label for each pattern, with the file's source as it is when that pattern matches nothing."""
    position = 0
    for table, lists in tomllib.loads(source).items():
        if table not in PATTERN_TABLES:
            continue
        for name, patterns in lists.items():
            position = source.index(f"\n{name} = [", position)
            for pattern in patterns:
                quoted = re.compile(f"['\"]{re.escape(pattern)}['\"]")
                start = quoted.search(source, position).start() + 1
                position = start + len(pattern)
                yield f"{name}: {pattern}", source[:start] + NEVER + source[position:]


def unused_lists(source):
    """Return a label for each word list that no pattern names and no form inflects."""
    data = tomllib.loads(source)
    inflected = {form["of"] for form in data.get("forms", {}).values()}
    names = [*data.get("words", {}), *data.get("forms", {})]
    return [f"word list: {name}" for name in names if name not in inflected and f"{{{name}}}" not in source]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
