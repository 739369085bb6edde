"""Units of work that check their own payload, and the clock that times them."""

import gc
import time
from collections.abc import Awaitable, Callable
from typing import Any

from drivers import Function
from payloads import HISTORY_MARK, TOOL_MARK, prompt_for, receipt_for, text_of

Work = Callable[[], Awaitable[None]]


async def cpu_seconds(work: Work) -> float:
    gc.collect()
    start = time.process_time()
    await work()
    return time.process_time() - start


def require(arrived: object, expected: object) -> None:
    if arrived != expected:
        raise AssertionError(f"Expected {str(expected)[:200]!r}, but got {str(arrived)[:200]!r}.")


def file_saver(saved: list[tuple[str, str]]) -> Function:
    def save_file(path: str, content: str, mode: str = "overwrite") -> str:
        """Saves text to a file."""
        saved.append((path, content))
        return f"Saved {path}."

    return save_file


def text_stream(driver: Any, chunks: int, *, in_loop: bool = False) -> Work:
    prompt, expected = prompt_for("text", chunks), text_of(chunks)
    ask = driver.prepare([{"role": "user", "content": prompt}], [])

    async def work() -> None:
        require(await (driver.run(prompt, file_saver([])) if in_loop else ask()), expected)

    return work


def long_call(driver: Any, messages: int, tools: int) -> Work:
    """The mock answers with how many messages and tools reached it."""
    texts = [f"{HISTORY_MARK} {text_of(24)} {number}" for number in range(messages)]
    texts[0] += f" {prompt_for('history', messages)}"
    # The user speaks first and last, which with an even count means twice at the start.
    roles = ["user" if number == 0 or (messages - number) % 2 else "assistant" for number in range(messages)]
    history = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
    ask = driver.prepare(history, [_schema(number) for number in range(tools)])

    async def work() -> None:
        require(await ask(), receipt_for(messages, tools))

    return work


def _schema(number: int) -> dict:
    properties = {
        "query": {"type": "string", "description": "What to look for."},
        "limit": {"type": "integer", "description": "The most records to return."},
        "tags": {"type": "array", "items": {"type": "string"}, "description": "Only records with all of these."},
    }
    parameters = {"type": "object", "properties": properties, "required": ["query"]}
    return {"name": f"{TOOL_MARK}{number}", "description": "Finds records in one table.", "parameters": parameters}
