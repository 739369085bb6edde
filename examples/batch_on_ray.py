"""The batch job, spread over a Ray cluster. The executor is pickled; each worker reads the key from its environment.

pip install ray
python examples/batch_on_ray.py ollama:qwen3 examples/invoices.txt
"""

import asyncio
import json
import os
import sys
from typing import Any

import ray
from batch_extraction import extract_all, extractor, read_documents

from truestop import ChatModel, ReActExecutor

SHARDS = 2


@ray.remote
def extract_shard(executor: ReActExecutor, documents: list[str]) -> list[dict[str, Any]]:
    return [row | {"worker": os.getpid()} for row in asyncio.run(extract_all(executor, documents))]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(f"usage: {sys.argv[0]} SPEC FILE")
    executor, documents = extractor(ChatModel(sys.argv[1])), read_documents(sys.argv[2])
    for rows in ray.get([extract_shard.remote(executor, documents[start::SHARDS]) for start in range(SHARDS)]):
        for row in rows:
            print(json.dumps(row))
