"""`truestop batch`. Each item goes to standard output as one line of JSON, and all else to standard error.

Its file is JSON Lines, or has one prompt a line. All of it is checked before the first request, so a slip on the last
line costs nothing.
"""

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from truestop.cli.chat import SPEC_HELP, add_settings, settings_in
from truestop.cli.reports import item_report
from truestop.cli.runs import STORE_HELP, store_at
from truestop.cli.terminal import Exit, note
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.prompts.prompt import Prompt, as_messages
from truestop.prompts.settings import Settings
from truestop.react.executor import ReActExecutor
from truestop.react.journal.entries import Outcome

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_TABLE_SUFFIXES = (".csv", ".tsv")
_FOR_THE_WHOLE_BATCH = {*Settings.__annotations__, "model", "system_prompt", "system_message"}
_OBJECT_WITH_A_PROMPT = re.compile(r'\{.*"\s*(prompt|messages)\s*"\s*:', re.IGNORECASE)
_LINE_BREAK = re.compile(r"\r\n?|\n")  # `splitlines` would also split at separators that a prompt may hold.
_SHAPE = 'Each line of JSON Lines is one object, such as {"id": "a1", "prompt": "Hello"}.'


@dataclass(frozen=True, slots=True)
class _PromptRow:
    """A prompt, with the file's id for it or else its position from 0."""

    id: str | int
    prompt: Prompt


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", help=SPEC_HELP)
    parser.add_argument("file", help="JSON Lines, or one prompt a line; - is standard input")
    parser.add_argument("--schema", metavar="FILE", help="a JSON schema that each answer must fit")
    parser.add_argument("--store", help=f"{STORE_HELP}; the same command then goes on where it stopped")
    parser.add_argument("--name", default="batch", help="the batch's name in the store; a new one asks everything anew")
    parser.add_argument("--concurrency", type=int, default=16, metavar="N", help="the most prompts at once")
    add_settings(parser)


def run(options: Namespace) -> Exit:
    """Run each prompt of a file, and print a line of JSON for each as it finishes."""
    settings = settings_in(options)
    model = ChatModel(options.spec, base_url=options.base_url, timeout=options.timeout, **settings)
    is_stored = options.store is not None
    store = store_at(options.store) if is_stored else None
    executor = ReActExecutor(model, store=store)
    schema = _read_schema(options.schema)
    rows = _keyed_by_content(_read_rows(options.file))

    run_id = None
    if is_stored:
        # A stored answer stands only for the same question, so the id changes with all that shapes one.
        digest = _digest([model.spec, options.base_url, settings, schema])
        run_id = f"{options.name}-{digest[:8]}"
    prompts = {key: row.prompt for key, row in rows.items()}
    items = executor.map_sync(prompts, output=schema, concurrency=options.concurrency, run_id=run_id)

    outcomes = Counter[str]()
    try:
        with closing(items):
            for item in items:
                report = {"id": rows[item.key].id, **item_report(item, is_stored=is_stored)}
                print(json.dumps(report), flush=True)
                outcomes[report["outcome"]] += 1
    finally:
        counts = "".join(f", {count:,} {outcome}" for outcome, count in outcomes.most_common())
        note(f"{outcomes.total():,} of {len(rows):,} ended{counts}.")
    if outcomes[Outcome.COMPLETED.name] == len(rows):
        return Exit.OK
    return Exit.FOUND


def _keyed_by_content(rows: list[_PromptRow]) -> dict[str, _PromptRow]:
    """Give each row a key that survives adding and moving lines, so that only new and edited prompts are asked."""
    keyed = {}
    times_seen = Counter[str]()
    for row in rows:
        key = _digest(row.prompt)
        times_seen[key] += 1
        if times_seen[key] > 1:
            key = f"{key}-{times_seen[key]}"
        keyed[key] = row
    return keyed


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _read_schema(file: str | None) -> Json | None:
    if file is None:
        return None
    try:
        schema = json.loads(_read_text(file))
    except (json.JSONDecodeError, RecursionError) as error:
        raise ConfigurationError(f"{file} is not JSON: {error}.") from None
    if not isinstance(schema, dict):
        raise ConfigurationError(f"{file} is not a JSON schema, which is an object with a 'type'.")
    return schema


def _read_text(file: str) -> str:
    content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    if b"\0" not in content:  # UTF-16 has them, and may still pass as UTF-8.
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")
    raise ConfigurationError(f"{file} is not UTF-8 text. Save it as UTF-8.")


def _read_rows(file: str) -> list[_PromptRow]:
    """Return the prompts in a file, or raise `ConfigurationError` with what is wrong and where."""
    name = file
    if file == "-":
        name = "Standard input"
    suffix = Path(file).suffix.lower()
    if suffix in _TABLE_SUFFIXES:
        raise ConfigurationError(f"{name} is a table. Give one prompt a line in a .txt file, or JSON Lines. {_SHAPE}")
    lines_by_number = _filled_lines(_read_text(file))
    lines = list(lines_by_number.values())
    if not lines:
        raise ConfigurationError(f"{name} holds no prompt.")
    if suffix in _JSON_SUFFIXES or _looks_like_json(lines):
        return _json_rows(name, lines_by_number)
    return _plain_rows(name, lines)


def _filled_lines(text: str) -> dict[int, str]:
    """Return the lines that are not empty, by their numbers from 1."""
    lines = {}
    for number, line in enumerate(_LINE_BREAK.split(text), start=1):
        line = line.removeprefix("\ufeff").strip()  # Files that were joined keep their byte order marks.
        if line:
            lines[number] = line
    return lines


def _looks_like_json(lines: list[str]) -> bool:
    """Return True even for damaged or indented JSON. Sending it line by line would cost money and answer nothing."""
    first = lines[0]
    if first in ("{", "[") or first.startswith(('{"', '[{"', '["')):
        return True
    return any(_OBJECT_WITH_A_PROMPT.match(line) for line in lines)


def _plain_rows(name: str, lines: list[str]) -> list[_PromptRow]:
    if lines[0].startswith("{\\rtf"):
        raise ConfigurationError(f"{name} is rich text. Save it as plain text.")
    lines_with_tabs = [line for line in lines if "\t" in line]
    most_have_tabs = len(lines_with_tabs) > max(1, len(lines) / 2)
    if "\t" in lines[0] and most_have_tabs:
        raise ConfigurationError(f"{name} looks like a table with tabs between its cells. Give JSON Lines. {_SHAPE}")
    return [_PromptRow(position, line) for position, line in enumerate(lines)]


def _json_rows(name: str, lines_by_number: dict[int, str]) -> list[_PromptRow]:
    rows = []
    numbers_by_id: dict[str | int, int] = {}
    for position, (number, line) in enumerate(lines_by_number.items()):
        try:
            row = _json_row(line, position)
            if row.id in numbers_by_id:
                raise ValueError(f"line {numbers_by_id[row.id]} has the id {row.id!r} too. Give each line its own.")
        except (ValueError, RecursionError) as problem:
            raise ConfigurationError(f"{name}, line {number}: {problem}") from None
        numbers_by_id[row.id] = number
        rows.append(row)
    return rows


def _json_row(line: str, position: int) -> _PromptRow:
    """Return the prompt on one line of JSON Lines, or raise `ValueError` with what is wrong."""
    fields = _fields_on(line)
    if ("prompt" in fields) == ("messages" in fields):
        given = ", ".join(fields) or "no value"
        raise ValueError(f'it needs either "prompt" or "messages", and has {given}. {_SHAPE}')
    settings = sorted(fields.keys() & _FOR_THE_WHOLE_BATCH)
    if settings:
        raise ValueError(f"{settings[0]!r} cannot differ from line to line. Give it as an option, or take it out.")
    row_id = fields.get("id", fields.get("custom_id", position))
    if isinstance(row_id, bool) or not isinstance(row_id, (str, int)):
        raise ValueError(f"an id is a string or a whole number, not {row_id!r}.")
    prompt = fields["prompt"] if "prompt" in fields else fields["messages"]
    as_messages(prompt)  # It raises what a run would.
    return _PromptRow(row_id, prompt)


def _fields_on(line: str) -> Json:
    """Return a line's fields that are not null, with their names in lower case. A bare string is a prompt."""
    if line.startswith("[") or line == "{":
        raise ValueError(f"this begins one JSON document, not JSON Lines. {_SHAPE}")
    try:
        value = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON ({error.msg} at column {error.colno}). {_SHAPE}") from None
    if isinstance(value, str):
        return {"prompt": value}
    if not isinstance(value, dict):
        raise ValueError(f"this is not an object. {_SHAPE}")
    return {key.strip().lower(): item for key, item in value.items() if item is not None}
