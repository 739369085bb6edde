"""Many slow streams at once on one model."""

import asyncio
import time

from payloads import CROWD, PACED_CHUNKS, new_run, prompt_for, text_of

from trials.witness import seen_by_mock
from trials.work import text_stream

_IDLE_SECONDS = 6  # truestop keeps idle connections for five.
_CLOSING_SECONDS = 0.5


def streams(driver_class: type, root: str, protocol: str, then_idle: bool) -> dict[str, float]:
    """Sockets are counted by the mock: after a pause if `then_idle`, or else once the event loop has ended."""
    run = new_run()
    driver = driver_class(protocol, root, stream=True)

    def open_sockets() -> int:
        time.sleep(_CLOSING_SECONDS)
        return seen_by_mock(root, run)["open_sockets"]

    async def measure() -> dict[str, float]:
        await text_stream(driver, 2)()
        ask = driver.prepare([{"role": "user", "content": prompt_for("paced", PACED_CHUNKS, run)}], [])
        start = time.process_time()
        texts = await asyncio.gather(*(ask() for _ in range(CROWD)), return_exceptions=True)
        result = {"cpu": (time.process_time() - start) / CROWD, "whole": texts.count(text_of(PACED_CHUNKS))}
        if then_idle:
            await asyncio.sleep(_IDLE_SECONDS)
            result["sockets"] = open_sockets()
        return result

    result = asyncio.run(measure())
    if not then_idle:
        result["sockets"] = open_sockets()
    return result | {"at_once": seen_by_mock(root, run)["most_open_streams"]}
