"""`truestop batch`. Each item goes to standard output as one line of JSON, and all else to standard error."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Collection
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from truestop.bridge import block_on
from truestop.cli.chat import SPEC_HELP, add_settings, settings_in
from truestop.cli.filters import names_in
from truestop.cli.prompt_files import FORMATS, PromptRow, read_prompts
from truestop.cli.runs import STORE_HELP, store_at
from truestop.cli.summaries import item_report
from truestop.cli.terminal import Exit, note
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.models.chat import ChatModel
from truestop.react.batch import outcomes_to_retry
from truestop.react.executor import ReActExecutor
from truestop.react.journal.entries import Outcome
from truestop.stores.selection import Selection
from truestop.stores.worker import ThreadedStore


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
    rows = _keyed_by_content(read_prompts(options.file, options.format, options.encoding))

    run_id = None
    if store:
        run_id = block_on(_batch_id(store, options, model.spec, schema, rows.keys()), is_private=True)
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
                if item.result and item.error:
                    worth_retrying.add(report["outcome"].lower())
    finally:
        counts = "".join(f", {count:,} {outcome}" for outcome, count in outcomes.most_common())
        note(f"{outcomes.total():,} of {len(rows):,} ended{counts}.")
    if worth_retrying and store:
        names = ",".join(sorted(worth_retrying))
        note(f"`truestop report` tells why. To ask again for only those, add --retry {names}.")
    return Exit.OK if outcomes[Outcome.COMPLETED.name] == len(rows) else Exit.FOUND


async def _batch_id(
    store: ThreadedStore, options: Namespace, spec: str, schema: Json | None, keys: Collection[str]
) -> str:
    """Return the id of the batch in the store.

    A stored answer stands only for the same question, so the id changes with all that shapes one. A cap does not, since
    a whole answer is whole under any. With `--retry`, the user says that the stored answers stand all the same.
    """
    settings = settings_in(options)
    with_cap = f"{options.name}-{_digest([spec, options.base_url, settings, schema])[:8]}"
    own = f"{options.name}-{_digest([spec, options.base_url, settings | {'max_tokens': None}, schema])[:8]}"
    for batch_id in (with_cap, own):  # Release 0.2.0 stored a batch under the first.
        if await store.find(prefix=f"{batch_id}/", limit=1):
            return batch_id
    if options.retry is None:
        return own
    batches = await _batches_with(keys, store, options.name)
    if not batches:
        raise ConfigurationError(
            f"The store has no batch named {options.name!r} with these prompts, so there is nothing to retry. Check "
            "--store and --name, or leave --retry out to ask for them all."
        )
    if len(batches) > 1:
        raise ConfigurationError(
            f"These prompts were asked with several other models or settings: {', '.join(batches)}. Say which batch "
            f"to retry, as with --name {batches[0]}."
        )
    return batches[0]


async def _batches_with(keys: Collection[str], store: ThreadedStore, name: str) -> list[str]:
    """Return the ids of the stored batches that have this name or id, and any of these prompts."""
    has_the_name = re.compile(re.escape(name) + "(-[0-9a-f]{8})?")
    found = set()
    async for page in Selection(prefix=name).pages_in(store):
        for stored in page:
            batch_id, _, key = stored.run_id.rpartition("/")
            if key in keys and has_the_name.fullmatch(batch_id):
                found.add(batch_id)
    return sorted(found)


def _keyed_by_content(rows: list[PromptRow]) -> dict[str, PromptRow]:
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
        schema = json.loads(Path(file).expanduser().read_bytes())
    except (ValueError, RecursionError) as error:
        raise ConfigurationError(f"{file} is not JSON: {error}.") from None
    if not isinstance(schema, dict):
        raise ConfigurationError(f"{file} is not a JSON schema, which is an object with a 'type'.")
    return schema
