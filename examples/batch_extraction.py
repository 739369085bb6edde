"""A batch job: one typed record from each line of a file, and for each line that gave none, the reason.

python examples/batch_extraction.py ollama:qwen3 examples/invoices.txt
"""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from truestop import ChatModel, IncompleteRunError, Model, ModelError, ReActConfig, ReActExecutor


class Invoice(BaseModel):
    vendor: str
    total: float = Field(gt=0)


def extractor(model: Model) -> ReActExecutor:
    system = "Extract the vendor and the total of the invoice as JSON."
    return ReActExecutor(model, config=ReActConfig(max_iters=5), system=system, max_tokens=2000)


async def extract(executor: ReActExecutor, document: str) -> dict[str, Any]:
    """One row. A document that fails gets a row too, so it never takes the batch down."""
    try:
        result = await executor.run(document, output=Invoice)
    except (IncompleteRunError, ModelError) as error:
        result = error.result
    row = {"document": document, "outcome": result.outcome.name, "tokens": result.usage.total_tokens}
    return row | ({"invoice": result.output.model_dump()} if result.output else {"why": result.cause})


async def extract_all(executor: ReActExecutor, documents: list[str], at_once: int = 8) -> list[dict[str, Any]]:
    slots = asyncio.Semaphore(at_once)

    async def in_turn(document: str) -> dict[str, Any]:
        async with slots:
            return await extract(executor, document)

    return await asyncio.gather(*map(in_turn, documents))


def read_documents(path: str) -> list[str]:
    return [line.strip() for line in Path(path).read_text(encoding="utf-8-sig").splitlines() if line.strip()]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(f"usage: {sys.argv[0]} SPEC FILE")
    for row in asyncio.run(extract_all(extractor(ChatModel(sys.argv[1])), read_documents(sys.argv[2]))):
        print(json.dumps(row))
