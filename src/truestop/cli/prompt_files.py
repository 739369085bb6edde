"""Reading the file of `truestop batch`: JSON Lines, or one prompt a line.

All of it is checked before the first request, so a slip on the last line costs nothing.
"""

import json
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.prompts.prompt import Prompt, as_messages
from truestop.prompts.settings import Settings

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_TABLE_SUFFIXES = (".csv", ".tsv")
_FOR_THE_WHOLE_BATCH = {*Settings.__annotations__, "model", "system_prompt", "system_message"}
_PROMPT_KEY = re.compile(r'\{.*"\s*(prompt|messages)\s*"\s*:', re.IGNORECASE)
_SHAPE = 'Each line of JSON Lines is one object, such as {"id": "a1", "prompt": "Hello"}.'


@dataclass(frozen=True, slots=True)
class PromptRow:
    """A prompt, with the file's id for it or else its position from 0."""

    id: str | int
    prompt: Prompt


def read_rows(file: str) -> list[PromptRow]:
    name, suffix = "Standard input" if file == "-" else file, Path(file).suffix.lower()
    if suffix in _TABLE_SUFFIXES:
        raise ConfigurationError(f"{name} is a table. Give one prompt a line in a .txt file, or JSON Lines. {_SHAPE}")
    # Not splitlines(), which also splits at separators that a prompt may hold.
    numbered = enumerate(re.split(r"\r\n?|\n", read_text(file)), start=1)
    lines = {number: text for number, line in numbered if (text := line.removeprefix("\ufeff").strip())}
    if not lines:
        raise ConfigurationError(f"{name} holds no prompt.")
    if suffix not in _JSON_SUFFIXES and not _looks_like_json([*lines.values()]):
        _check_plain(name, [*lines.values()])
        return [PromptRow(position, line) for position, line in enumerate(lines.values())]
    rows, lines_by_id = [], dict[str | int, int]()
    for position, (number, line) in enumerate(lines.items()):
        try:
            rows.append(row := _row(line, position))
            if (first := lines_by_id.setdefault(row.id, number)) != number:
                raise ValueError(f"line {first} has the id {row.id!r} too. Give each line its own.")
        except (ValueError, RecursionError) as problem:
            raise ConfigurationError(f"{name}, line {number}: {problem}") from None
    return rows


def read_text(file: str) -> str:
    content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    with suppress(UnicodeDecodeError):
        if b"\0" not in content:
            return content.decode("utf-8-sig")
    raise ConfigurationError(f"{file} is not UTF-8 text. Save it as UTF-8.")


def _looks_like_json(lines: list[str]) -> bool:
    """Sending a damaged or indented JSON file line by line would cost money and answer nothing."""
    return lines[0] in ("{", "[") or lines[0].startswith(('{"', '[{"', '["')) or any(map(_PROMPT_KEY.match, lines))


def _check_plain(name: str, lines: list[str]) -> None:
    if lines[0].startswith("{\\rtf"):
        raise ConfigurationError(f"{name} is rich text. Save it as plain text.")
    if "\t" in lines[0] and sum("\t" in line for line in lines) > max(1, len(lines) / 2):
        raise ConfigurationError(f"{name} looks like a table with tabs between its cells. Give JSON Lines. {_SHAPE}")


def _row(line: str, position: int) -> PromptRow:
    if line.startswith("[") or line == "{":
        raise ValueError(f"this begins one JSON document, not JSON Lines. {_SHAPE}")
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON ({error.msg} at column {error.colno}). {_SHAPE}") from None
    if not isinstance(value, (dict, str)):
        raise ValueError(f"this is not an object. {_SHAPE}")
    given = value if isinstance(value, dict) else {"prompt": value}
    fields: Json = {key.strip().lower(): item for key, item in given.items() if item is not None}
    if ("prompt" in fields) == ("messages" in fields):
        raise ValueError(f'it needs either "prompt" or "messages", and has {", ".join(fields) or "no value"}. {_SHAPE}')
    if setting := min(fields.keys() & _FOR_THE_WHOLE_BATCH, default=None):
        raise ValueError(f"{setting!r} cannot differ from line to line. Give it as an option, or take it out.")
    row_id = fields.get("id", fields.get("custom_id", position))
    if isinstance(row_id, bool) or not isinstance(row_id, (str, int)):
        raise ValueError(f"an id is a string or a whole number, not {row_id!r}.")
    prompt = fields["prompt" if "prompt" in fields else "messages"]
    as_messages(prompt)  # It raises what a run would.
    return PromptRow(row_id, prompt)
