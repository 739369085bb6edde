"""A batch job: one typed record from each line of a file, and for each line that gave none, the reason.

python examples/batch_extraction.py ollama:qwen3 examples/invoices.txt invoices.db

Kill it and start it again: the finished documents come from the store, and only the rest are asked for.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel, Field

from truestop import BatchItem, Model, ReActConfig, ReActExecutor
from truestop.stores import SqliteStore, Store


class Invoice(BaseModel):
    vendor: str
    total: float = Field(gt=0)


def extractor(model: Model | str, store: Store) -> ReActExecutor:
    system = "Extract the vendor and the total of the invoice as JSON."
    return ReActExecutor(model, config=ReActConfig(max_iters=5), store=store, system=system, max_tokens=2000)


def extract_all(executor: ReActExecutor, documents: Mapping[int, str], name: str) -> Iterator[dict[str, object]]:
    """Yield a row for each document, as it finishes."""
    for item in executor.map_sync(documents, output=Invoice, concurrency=64, run_id=name):
        yield row_for(item)


def row_for(item: BatchItem) -> dict[str, object]:
    result = item.result
    if result is None:
        return {"line": item.key, "outcome": "FAILED", "why": str(item.error)}
    if result.output is None:
        return {"line": item.key, "outcome": result.outcome.name, "why": result.cause}
    return {"line": item.key, "outcome": result.outcome.name, "invoice": result.output.model_dump()}


def read_documents(path: Path) -> dict[int, str]:
    """Return each line that is not blank, by its number."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return {number: line.strip() for number, line in enumerate(lines, start=1) if line.strip()}


def main(spec: str, file: str, database: str) -> None:
    executor = extractor(spec, SqliteStore(database))
    path = Path(file)
    for row in extract_all(executor, read_documents(path), path.name):
        print(json.dumps(row), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(f"usage: {sys.argv[0]} SPEC FILE STORE")
    main(*sys.argv[1:])
