"""The batch job, spread over a Ray cluster, with PostgreSQL as the store that all workers share.

pip install ray
python examples/batch_on_ray.py ollama:qwen3 examples/invoices.txt postgresql://localhost/runs

The executor is pickled, and each worker reads the key from its own environment. When a worker dies, Ray gives its
shard to another, which finds the finished documents in the store.
"""

import json
import os
import sys
from pathlib import Path

import ray
from batch_extraction import extract_all, extractor, read_documents

from truestop import ReActExecutor
from truestop.stores import PostgresStore

SHARDS = 2


@ray.remote(max_retries=3)
def extract_shard(executor: ReActExecutor, documents: dict[int, str], name: str) -> list[dict[str, object]]:
    return [row | {"worker": os.getpid()} for row in extract_all(executor, documents, name)]


def main(spec: str, file: str, dsn: str) -> None:
    executor = extractor(spec, PostgresStore(dsn))
    path = Path(file)
    documents = list(read_documents(path).items())
    # A run's id holds its line number, not its shard, so the number of shards may change between starts.
    shards = [dict(documents[start::SHARDS]) for start in range(SHARDS)]
    tasks = [extract_shard.remote(executor, shard, path.name) for shard in shards]
    for rows in ray.get(tasks):
        for row in rows:
            print(json.dumps(row))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(f"usage: {sys.argv[0]} SPEC FILE DSN")
    main(*sys.argv[1:])
