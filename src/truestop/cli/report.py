"""`truestop report`. It only reads its sources, and sends no request."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from truestop.bridge import block_on
from truestop.cli.filters import add_filters, selection_in
from truestop.cli.runs import existing_store, is_store
from truestop.cli.terminal import Exit, note, one_line, show, show_json, totals
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.core.secrets import redacted
from truestop.report.figures import Figures
from truestop.report.replies import Replies
from truestop.report.sample import Sample
from truestop.report.sources import Damaged, SavedRuns, Source, StoredRuns
from truestop.stores import SqliteStore
from truestop.stores.selection import Selection

USUAL_PAGE = "report.html"

_DAMAGED_RUNS_NOTED = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="a store, a saved run, or a folder of saved runs")
    parser.add_argument("-o", "--output", metavar="FILE", help=f"the page to write; {USUAL_PAGE} by default")
    parser.add_argument("--no-conversations", action="store_true", help="leave out all that users and models wrote")
    add_filters(parser)


def run(options: Namespace) -> Exit:
    """Write one page that tells why many runs stopped, and what to change."""
    has_page = options.output is not None or not options.json
    page = checked_page(options.output or USUAL_PAGE) if has_page else None
    sources = _sources_at(options.sources, selection_in(options))
    figures = report_on(sources, _title_of(options), page, has_conversations=not options.no_conversations)
    for damaged in figures["damaged_runs"][:_DAMAGED_RUNS_NOTED]:
        note(redacted(one_line(f"{damaged['name']} could not be read. {damaged['problem']}", 300)), "red")
    if options.json:
        show_json(figures)
        return Exit.OK
    counts = {outcome.upper(): count for outcome, count in figures["outcomes"].items()}
    show(totals(counts))
    if figures["damaged"]:
        show(f"{figures['damaged']:,} more could not be read.", "red")
    show(f"The report is in {page}.")
    return Exit.OK


def checked_page(file: str) -> Path:
    """Return where the page will go, or raise now if it could not be written after the long wait."""
    if not (find_spec("jinja2") and find_spec("pygal")):
        raise ConfigurationError("The page needs Jinja and pygal. Install truestop with its `report` extra.")
    path = Path(file).expanduser()
    if path.is_dir():
        path /= USUAL_PAGE
    if not path.parent.is_dir():
        raise ConfigurationError(f"There is no folder {path.parent} for the page. Make it, or name another.")
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise ConfigurationError(f"{path} exists and is no .html file, so it is not overwritten. Name another.")
    return path


def report_on(sources: Sequence[Source], title: str, page: Path | None, *, has_conversations: bool = True) -> Json:
    """Return the figures of these runs, and write their page if it has a place."""
    return block_on(_report_on(sources, title, page, has_conversations), is_private=True)


async def _report_on(sources: Sequence[Source], title: str, page: Path | None, has_conversations: bool) -> Json:
    from tqdm import tqdm

    is_watched = sys.stderr.isatty()
    total = sum([await source.count() for source in sources]) if is_watched else None
    figures = Figures()
    sample = Sample()
    with tqdm(total=total, unit="run", dynamic_ncols=True, leave=False, disable=not is_watched) as progress:
        for source in sources:
            async for found in source.runs():
                progress.update()
                if isinstance(found, Damaged):
                    figures.add_damaged(found)
                    continue
                replies = Replies(found.state.entries)
                figures.add(found, replies)
                sample.offer(found, replies)
    data = figures.as_data()
    if page:
        from truestop.report.page import Page

        _write_privately(page, await Page(title, has_conversations=has_conversations).html(data, sample.choices()))
    return data


def _write_privately(path: Path, content: bytes) -> None:
    """Write a file that only its owner may read, like the store that it quotes."""
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)


def _sources_at(places: Sequence[str], selection: Selection) -> list[Source]:
    """Return the stores and the saved runs that a command line names, each once."""
    stores: dict[str, Source] = {}
    files: dict[Path, str] = {}
    for place in places:
        if is_store(place):
            store = existing_store(place)
            stores[str(store.path) if isinstance(store, SqliteStore) else place] = StoredRuns(store, selection)
        else:
            files |= {path.resolve(): str(path) for path in _files_at(place)}
    return [*stores.values(), SavedRuns(list(files.values()), selection)]


def _files_at(place: str) -> list[Path]:
    path = Path(place).expanduser()
    if not path.exists():
        raise ConfigurationError(f"There is no store, saved run or folder at {redacted(place)}.")
    if not path.is_dir():
        return [path]
    # A name with a dot first is a system's own file, such as those that macOS leaves in an archive.
    files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() == ".json" and file.is_file())
    if not files:
        raise ConfigurationError(f"The folder {path} has no .json file. For a store, name its file.")
    return files


def _title_of(options: Namespace) -> str:
    """Return what was read and which runs were chosen, with no folder, host or password."""
    first, *others = options.sources
    title = "PostgreSQL" if is_store(first) and not Path(first).expanduser().exists() else Path(first).resolve().name
    if others:
        title += f" and {len(others):,} more"
    filters = {name: getattr(options, name) for name in ("prefix", "since", "until")}
    filters["outcome"] = ",".join(options.outcome or ())
    return ", ".join([title, *(f"{name} {value}" for name, value in filters.items() if value)])
