"""Which batch in a store a `truestop batch` command means, and the keys of its prompts."""

import json
import re
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Collection
from hashlib import sha256

from truestop.cli.chat import settings_in
from truestop.cli.prompt_files import PromptRow
from truestop.cli.terminal import note
from truestop.core.errors import ConfigurationError, SavedRunError
from truestop.core.parts import Json
from truestop.react.result import typed_result
from truestop.react.store import folded
from truestop.stores.selection import Selection
from truestop.stores.worker import ThreadedStore
from truestop.tools.output import as_output_type


def keyed_by_content(rows: list[PromptRow]) -> dict[str, PromptRow]:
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


async def batch_id(
    store: ThreadedStore, options: Namespace, spec: str, schema: Json | None, keys: Collection[str]
) -> str:
    """Return the id of the batch for this model, schema and settings, or with `--retry` the one to retry."""
    own = await _id_for_these_settings(store, options, spec, schema)
    if options.retry is None:
        return own
    batches = await _runs_by_batch(store, options.name, keys)
    if not batches:
        raise ConfigurationError(
            f"The store has no batch named {options.name!r} with these prompts, so there is nothing to retry. Check "
            "--store and --name, or leave --retry out to ask for them all."
        )
    fullest = max(batches, key=lambda batch: len(batches[batch]))
    if len(batches.get(own, ())) == len(batches[fullest]):
        return own
    if len(batches) > 1:
        choices = ", ".join(f"{batch} has {len(run_ids):,}" for batch, run_ids in batches.items())
        raise ConfigurationError(
            f"These prompts were asked with several models or settings: {choices}. Say which batch to retry, as with "
            f"--name {fullest}."
        )
    await _require_a_fit(store, batches[fullest], schema)
    note(f"Retrying in {fullest}, whose other answers stand.")
    return fullest


async def _id_for_these_settings(store: ThreadedStore, options: Namespace, spec: str, schema: Json | None) -> str:
    """Return an id that changes with all that shapes an answer. A cap does not: a whole answer is whole under any."""
    settings = settings_in(options)
    with_cap = f"{options.name}-{_digest([spec, options.base_url, settings, schema])[:8]}"
    if await store.find(prefix=f"{with_cap}/", limit=1):  # Release 0.2.0 stored a batch so.
        return with_cap
    return f"{options.name}-{_digest([spec, options.base_url, settings | {'max_tokens': None}, schema])[:8]}"


async def _runs_by_batch(store: ThreadedStore, name: str, keys: Collection[str]) -> dict[str, list[str]]:
    """Return the ids of the stored runs of these prompts, for each batch that has this name or id."""
    has_the_name = re.compile(re.escape(name) + "(-[0-9a-f]{8})?")
    found = defaultdict(list)
    async for page in Selection(prefix=name).pages_in(store):
        for stored in page:
            batch, _, key = stored.run_id.rpartition("/")
            if key in keys and has_the_name.fullmatch(batch):
                found[batch].append(stored.run_id)
    return found


async def _require_a_fit(store: ThreadedStore, run_ids: list[str], schema: Json | None) -> None:
    """Raise if one of the runs was asked for another kind of answer, or has one that does not fit the schema."""
    output_type = as_output_type(schema)
    output_name = output_type.name if output_type else None
    misfit = ConfigurationError(
        "The stored answers were asked for with another --schema, and would not all stand. Give that schema, or one "
        "with its title that they fit. Or leave --retry out to ask for all anew."
    )
    async with store.kept_open():
        for run_id in run_ids:
            try:
                state = await folded(await store.read(run_id))
            except SavedRunError:  # Its own line will say that it is damaged.
                continue
            if state.output_name != output_name:
                raise misfit
            try:
                typed_result(state, schema)
            except SavedRunError:
                raise misfit from None


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
