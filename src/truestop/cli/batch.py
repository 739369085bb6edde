"""`truestop batch`. Each item goes to standard output as one line of JSON, and all else to standard error."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing
from pathlib import Path

from truestop.bridge import block_on
from truestop.cli.chat import SPEC_HELP, add_settings, settings_in
from truestop.cli.filters import names_in
from truestop.cli.prompt_files import FORMATS, read_prompts
from truestop.cli.runs import STORE_HELP, store_at
from truestop.cli.stored_batches import batch_id, keyed_by_content
from truestop.cli.summaries import item_report
from truestop.cli.terminal import Exit, note
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.react.batch import outcomes_to_retry
from truestop.react.executor import ReActExecutor
from truestop.react.journal.entries import Outcome


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("spec", help=SPEC_HELP)
    parser.add_argument("file", help="CSV with a prompt column, JSON Lines, or one prompt a line; - is standard input")
    parser.add_argument("--format", choices=FORMATS, help="the file's format, if its name and content do not tell")
    parser.add_argument("--encoding", default="utf-8-sig", metavar="NAME", help="the file's encoding, if not UTF-8")
    parser.add_argument("--schema", metavar="FILE", help="a JSON schema that each answer must fit")
    parser.add_argument("--store", help=f"{STORE_HELP}; the same command then goes on where it stopped")
    parser.add_argument("--name", default="batch", help="the batch's name in the store; a new one asks everything anew")
    parser.add_argument(
        "--retry", action="append", metavar="OUTCOMES", help="ask again for the stored items that ended so"
    )
    parser.add_argument("--concurrency", type=int, default=16, metavar="N", help="the most prompts at once")
    add_settings(parser)


def run(options: Namespace) -> Exit:
    """Run each prompt of a file, and print a line of JSON for each as it finishes."""
    model = ChatModel(options.spec, base_url=options.base_url, timeout=options.timeout, **settings_in(options))
    store = None if options.store is None else store_at(options.store)
    retry = None if options.retry is None else outcomes_to_retry(names_in(options.retry))
    if retry is not None and store is None:
        raise ConfigurationError("--retry asks again for the items of a stored batch. Give the --store that has it.")
    schema = _read_schema(options.schema)
    rows = keyed_by_content(read_prompts(options.file, options.format, options.encoding))

    run_id = None
    if store:
        run_id = block_on(batch_id(store, options, model.spec, schema, rows.keys()), is_private=True)
    prompts = {key: row.prompt for key, row in rows.items()}
    executor = ReActExecutor(model, store=store)
    items = executor.map_sync(prompts, output=schema, concurrency=options.concurrency, run_id=run_id, retry=retry)

    outcomes = Counter[str]()
    worth_retrying = set()
    try:
        with closing(items):
            for item in items:
                report = {"id": rows[item.key].id, **item_report(item, is_stored=store is not None)}
                print(json.dumps(report), flush=True)
                outcomes[report["outcome"]] += 1
                if item.result and item.result.outcome is not Outcome.COMPLETED:
                    worth_retrying.add(report["outcome"].lower())
    finally:
        counts = "".join(f", {count:,} {outcome}" for outcome, count in outcomes.most_common())
        note(f"{outcomes.total():,} of {len(rows):,} ended{counts}.")
    if worth_retrying and store:
        names = ",".join(sorted(worth_retrying))
        note(f"`truestop report` tells why. To ask again for only those, add --retry {names}.")
    return Exit.OK if outcomes[Outcome.COMPLETED.name] == len(rows) else Exit.FOUND


def _read_schema(file: str | None) -> Json | None:
    if file is None:
        return None
    try:
        schema = json.loads(Path(file).expanduser().read_bytes())
    except (ValueError, RecursionError) as error:
        raise ConfigurationError(f"{file} is not JSON: {error}.") from None
    if not isinstance(schema, dict):
        raise ConfigurationError(f"{file} is not a JSON schema, which is an object with a 'type'.")
    return schema
