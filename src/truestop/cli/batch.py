"""`truestop batch`. Each item goes to standard output as one line of JSON, and all else to standard error."""

import json
from argparse import Namespace
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from hashlib import sha256

from truestop.cli.prompt_files import PromptRow, read_rows, read_text
from truestop.cli.runs import store_at
from truestop.cli.terminal import Exit, note
from truestop.core.errors import ConfigurationError
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.core.serial import as_data
from truestop.models.chat import ChatModel
from truestop.react.batch import BatchItem
from truestop.react.executor import ReActExecutor
from truestop.react.journal.entries import Outcome

_SETTINGS = ("system", "max_tokens", "temperature", "reasoning_effort")


def run(options: Namespace) -> Exit:
    """Run each prompt of a file, and print a line of JSON for each as it finishes."""
    settings = {name: getattr(options, name) for name in _SETTINGS}
    model = ChatModel(options.spec, base_url=options.base_url, timeout=options.timeout, **settings)
    executor = ReActExecutor(model, store=None if options.store is None else store_at(options.store))
    schema = None if options.schema is None else _schema_in(options.schema)
    rows = _by_content(read_rows(options.file))
    # A stored answer stands only for the same question, so the id changes with all that shapes one.
    name = f"{options.name}-{_digest([model.spec, options.base_url, settings, schema])[:8]}"
    run_id = None if options.store is None else name
    prompts = {key: row.prompt for key, row in rows.items()}
    items = executor.map_sync(prompts, output=schema, concurrency=options.concurrency, run_id=run_id)
    outcomes = Counter[str]()
    try:
        with closing(items):
            for item in items:
                report = {"id": rows[item.key].id, **_report(item, is_stored=options.store is not None)}
                print(json.dumps(report), flush=True)
                outcomes[report["outcome"]] += 1
    finally:
        counts = "".join(f", {count:,} {outcome}" for outcome, count in outcomes.most_common())
        note(f"{outcomes.total():,} of {len(rows):,} ended{counts}.")
    return Exit.OK if outcomes[Outcome.COMPLETED.name] == len(rows) else Exit.FOUND


def _schema_in(file: str) -> Json:
    try:
        schema = json.loads(read_text(file))
    except (json.JSONDecodeError, RecursionError) as error:
        raise ConfigurationError(f"{file} is not JSON: {error}.") from None
    if not isinstance(schema, dict):
        raise ConfigurationError(f"{file} is not a JSON schema, which is an object with a 'type'.")
    return schema


def _by_content(rows: list[PromptRow]) -> dict[str, PromptRow]:
    """Keys that stay the same when lines are added or moved, so that only new and edited prompts are asked again."""
    keyed, seen = {}, Counter[str]()
    for row in rows:
        seen[digest := _digest(row.prompt)] += 1
        keyed[digest if seen[digest] == 1 else f"{digest}-{seen[digest]}"] = row
    return keyed


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _report(item: BatchItem[str, object], *, is_stored: bool) -> Json:
    result = item.result
    has_ending = result is not None and result.outcome is not Outcome.CANCELLED
    report = {
        "outcome": result.outcome.name if result and has_ending else Outcome.FAILED.name,
        "cause": result.cause if result and has_ending else str(item.error),
        "text": result.text if result else "",
        "output": as_data(result.output) if result else None,
        "usage": asdict(result.usage if result else Usage()),
        "cost": result and result.cost,
    }
    return report | ({"run_id": result and result.run_id} if is_stored else {})
