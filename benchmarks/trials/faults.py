"""One scripted fault through a library's own loop."""

import asyncio
from typing import Any

from drivers import UnfinishedError
from payloads import new_run, prompt_for

from trials.witness import seen_by_mock
from trials.work import file_saver


def observe(driver_class: type, root: str, fault: int, protocol: str, stream: bool) -> dict[str, Any]:
    run = new_run()
    saved: list[tuple[str, str]] = []
    prompt = f"Save both files. {prompt_for('fault', fault, run)}"

    async def ending() -> dict[str, str]:
        driver = driver_class(protocol, root, stream)
        try:
            return {"text": await driver.run(prompt, file_saver(saved)) or ""}
        except UnfinishedError as error:
            return {"unfinished": str(error)}
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"}

    return asyncio.run(ending()) | {"saved": [path for path, _ in saved]} | seen_by_mock(root, run)
