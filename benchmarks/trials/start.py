"""A fresh process's first moments. Its CPU time includes starting the interpreter."""

import resource
import sys
import time


def cold(driver_class: type, root: str, protocol: str, chunks: int) -> dict[str, float]:
    driver = driver_class(protocol, root, stream=True)
    ready = time.process_time()

    # Imported late, so that a library that needs neither is not charged for them before it is ready.
    import asyncio

    from trials.work import text_stream

    async def talk() -> float:
        await text_stream(driver, 2)()
        first_reply = time.process_time()
        await text_stream(driver, chunks)()
        return first_reply

    first_reply = asyncio.run(talk())
    peak_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"ready": ready, "first_reply": first_reply, "peak_mb": peak_bytes / 2**20}
