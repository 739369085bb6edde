"""Reading a batch's prompts: from a table, from JSON Lines, or one a line.

All of a file is checked before the first request, so a slip on the last line costs nothing.
"""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.prompts.prompt import Prompt, as_messages
from truestop.prompts.settings import Settings
from truestop.react.opening import checked_prompt

Record = TypeVar("Record")

FORMATS = ("csv", "jsonl", "lines")

_FORMATS_BY_SUFFIX = {".csv": "csv", ".tsv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl"}
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\0"
_LINES_ABOVE_A_HEADER = 10
_FOR_THE_WHOLE_BATCH = {*Settings.__annotations__, "model", "system_prompt", "system_message"}
_OBJECT_WITH_A_PROMPT = re.compile(r'\{.*"\s*(prompt|messages)\s*"\s*:', re.IGNORECASE)
_COLUMN_NAME = re.compile(r"[\w #()/-]{0,40}")
_LINE_BREAK = re.compile(r"\r\n?|\n")  # `splitlines` would also split at separators that a prompt may hold.
_SHAPE = 'Each line of JSON Lines is one object, such as {"id": "a1", "prompt": "Hello"}.'


@dataclass(frozen=True, slots=True)
class PromptRow:
    """A prompt, with the file's id for it or else its position from 0."""

    id: str | int
    prompt: Prompt


class _Header(NamedTuple):
    """The line that names a table's columns. Lines count from 1."""

    line: int
    delimiter: str
    names: list[str]
    is_first: bool


def read_prompts(file: str, file_format: str | None, encoding: str) -> list[PromptRow]:
    """Return the prompts in a file, or raise `ConfigurationError` with what is wrong and where."""
    name = _name_of(file)
    suffix = Path(file).suffix.lower()
    if suffix in _WORKBOOKS:
        raise ConfigurationError(f'{name} is a workbook. Save its sheet as "CSV UTF-8".')
    text = _text_of(file, encoding)
    lines = _filled_lines(text)
    file_format = file_format or _FORMATS_BY_SUFFIX.get(suffix)
    rows = _rows_in(name, text, lines, file_format) if lines else []
    if not rows:
        raise ConfigurationError(f"{name} holds no prompt.")
    return rows


def _text_of(file: str, encoding: str) -> str:
    """Return the text of a file, or of standard input for "-"."""
    content = sys.stdin.buffer.read() if file == "-" else Path(file).expanduser().read_bytes()
    try:
        text = content.decode(encoding)
    except LookupError:
        raise ConfigurationError(f"There is no encoding {encoding!r}. Try cp1252 or utf-16.") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:  # UTF-16 has them, and may still pass as UTF-8.
        raise ConfigurationError(
            f"{_name_of(file)} is not {encoding.removesuffix('-sig').upper()} text. Save it as UTF-8 (in Excel, "
            '"CSV UTF-8"), or name its encoding: --encoding cp1252 for Excel\'s "CSV", utf-16 for its "Unicode Text".'
        )
    return text


def _name_of(file: str) -> str:
    return "Standard input" if file == "-" else file


def _rows_in(name: str, text: str, lines: dict[int, str], file_format: str | None) -> list[PromptRow]:
    """Return the prompts in this format, or else in the one that the text shows."""
    texts = list(lines.values())
    if file_format == "lines":
        return [PromptRow(position, line) for position, line in enumerate(texts)]
    if texts[0].startswith("```"):
        raise ConfigurationError(f"{name} is in a Markdown fence. Take out the lines with ```, or give --format lines.")
    header = None if file_format == "jsonl" else _header_in(text)
    is_json = file_format == "jsonl" or (file_format is None and _looks_like_json(texts, header))
    if is_json:
        return _checked_rows(name, lines.items(), _fields_on)
    if header and (file_format or _is_plainly_a_table(text, header)):
        return _table_rows(name, text, header)
    if file_format:
        raise ConfigurationError(f"{name} has no column named prompt. Its first line is {texts[0][:100]!r}.")
    if header and all(map(_COLUMN_NAME.fullmatch, header.names)):
        raise ConfigurationError(
            f"{name}, line {header.line}: this may be a header or a prompt. Give --format csv or --format lines."
        )
    _refuse_what_is_not_plain(name, texts)
    return _rows_in(name, text, lines, "lines")


def _is_plainly_a_table(text: str, header: _Header) -> bool:
    """Return True if the header comes first, and every row below has as many cells."""
    if not header.is_first:
        return False
    try:
        widths = {len(cells) for _, cells in _cells_below("", text, header)}
    except ConfigurationError:
        return False
    return widths == {len(header.names)}


def _filled_lines(text: str) -> dict[int, str]:
    """Return the lines that are not empty, by their numbers from 1."""
    lines = {}
    for number, line in enumerate(_LINE_BREAK.split(text), start=1):
        line = _trimmed(line)
        if line:
            lines[number] = line
    return lines


def _trimmed(text: str) -> str:
    return text.removeprefix("\ufeff").strip()  # Files that were joined keep their byte order marks.


def _looks_like_json(lines: list[str], header: _Header | None) -> bool:
    """Return True even for damaged or indented JSON. Sending it line by line would cost money and answer nothing."""
    first = lines[0]
    if first in ("{", "[") or first.startswith(('{"', '[{"', '["')):
        return True
    return header is None and any(_OBJECT_WITH_A_PROMPT.match(line) for line in lines)


def _refuse_what_is_not_plain(name: str, lines: list[str]) -> None:
    first = lines[0]
    if first.startswith("{\\rtf"):
        raise ConfigurationError(f"{name} is rich text. Save it as plain text.")
    lines_with_tabs = [line for line in lines if "\t" in line]
    has_tabs = "\t" in first and len(lines_with_tabs) > max(1, len(lines) / 2)
    names_columns = len(lines) > 1 and re.fullmatch(r'"?[^\W\d][\w-]*"?([,;]"?[^\W\d][\w-]*"?)+', first)
    if has_tabs or names_columns:
        raise ConfigurationError(f"{name} looks like a table with no column named prompt. If not, give --format lines.")


def _header_in(text: str) -> _Header | None:
    """Return the first line that has a cell named prompt. A title may stand above it."""
    filled = (pair for pair in enumerate(StringIO(text, newline=None), start=1) if pair[1].strip(f"{_DELIMITERS} \n"))
    for position, (number, line) in enumerate(islice(filled, _LINES_ABOVE_A_HEADER + 1)):
        # With one column, a spreadsheet quotes only its own delimiter, which the header then does not show.
        for delimiter in (_NO_DELIMITER, *_DELIMITERS):
            with suppress(csv.Error):
                names = _as_names(next(_reader([line.removeprefix("\ufeff")], delimiter), []))
                if "prompt" in names:
                    return _Header(number, delimiter, names, is_first=position == 0)
    return None


def _table_rows(name: str, text: str, header: _Header) -> list[PromptRow]:
    for column in ("prompt", "id"):
        if header.names.count(column) > 1:
            raise ConfigurationError(f"{name} has two columns named {column}. Rename one.")
    return _checked_rows(name, _cells_below(name, text, header), partial(_fields_under, header))


def _cells_below(name: str, text: str, header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that holds something, with the line on which it begins."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    reader = _reader(StringIO(text, newline=None).readlines()[header.line :], header.delimiter)
    line = header.line + 1
    try:
        for cells in reader:
            if any(map(_trimmed, cells)) and _as_names(cells) != header.names:  # Joined files repeat their header.
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error:
        problem = "a quoted cell does not end where it should. Inside one, write each quotation mark twice."
        raise ConfigurationError(f"{name}, line {line}: {problem}") from None


def _reader(lines: Iterable[str], delimiter: str) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _as_names(cells: list[str]) -> list[str]:
    return [_trimmed(cell).lower() for cell in cells]


def _fields_under(header: _Header, cells: list[str]) -> Json:
    """Return the cells of a row that are not empty, by the names of their columns."""
    if any(map(_trimmed, cells[len(header.names) :])):
        raise ValueError(f"it has more cells than the header. Put a cell with {header.delimiter!r} in quotation marks.")
    named = zip(header.names, map(_trimmed, cells), strict=False)
    return {"prompt": ""} | {name: cell for name, cell in named if cell and name != "messages"}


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


def _checked_rows(
    name: str, records: Iterable[tuple[int, Record]], fields_of: Callable[[Record], Json]
) -> list[PromptRow]:
    """Return the prompt in each record, or raise for the first that is wrong, with its line."""
    rows = []
    lines_by_id: dict[str | int, int] = {}
    for position, (line, record) in enumerate(records):
        try:
            row = _row_of(fields_of(record), position)
            if row.id in lines_by_id:
                raise ValueError(f"line {lines_by_id[row.id]} has the id {row.id!r} too. Give each line its own.")
        except (ValueError, RecursionError) as problem:
            raise ConfigurationError(f"{name}, line {line}: {problem}") from None
        lines_by_id[row.id] = line
        rows.append(row)
    return rows


def _row_of(fields: Json, position: int) -> PromptRow:
    """Return the prompt in one line's fields, or raise `ValueError` with what is wrong."""
    if ("prompt" in fields) == ("messages" in fields):
        given = ", ".join(fields) or "no value"
        raise ValueError(f'it needs either "prompt" or "messages", and has {given}. {_SHAPE}')
    settings = sorted(fields.keys() & _FOR_THE_WHOLE_BATCH)
    if settings:
        raise ValueError(f"{settings[0]!r} is for the whole batch. Give it as an option, and take it out or rename it.")
    row_id = fields.get("id", fields.get("custom_id", position))
    if isinstance(row_id, bool) or not isinstance(row_id, (str, int)):
        raise ValueError(f"an id is a string or a whole number, not {row_id!r}.")
    prompt = fields["prompt"] if "prompt" in fields else fields["messages"]
    if isinstance(prompt, str) and not prompt.strip():
        raise ValueError("the prompt is empty. Fill it in, or take the line out.")
    checked_prompt(as_messages(prompt))  # It raises what a run would.
    return PromptRow(row_id, prompt)
