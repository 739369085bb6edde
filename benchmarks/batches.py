"""Measures how much of a server's limit `map` uses, and how its memory grows.

python benchmarks/batches.py pace
python benchmarks/batches.py memory

The server speaks OpenAI Chat on loopback, from a process of its own.
"""

import asyncio
import json
import multiprocessing
import random
import resource
import socket
import sys
import time
from collections import deque
from contextlib import contextmanager, suppress

from truestop import ChatModel, ReActExecutor

PROMPTS = 1200
LIMIT = 20  # Requests a second.
ANSWER_SECONDS = 0.4
CHUNK = {"choices": [{"delta": {"content": "Done."}, "finish_reason": "stop"}]}


def http(status, kind, body):
    return f"HTTP/1.1 {status}\r\ncontent-type: {kind}\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()


ANSWER = http("200 OK", "text/event-stream", f"data: {json.dumps(CHUNK)}\n\ndata: [DONE]\n\n")
TOO_MANY = http("429 Too Many Requests", "application/json", '{"error": {"message": "Slow down."}}')


class LimitedServer:
    def __init__(self, limit, answer_seconds):
        self.limit = limit
        self.answer_seconds = answer_seconds
        self.chance = random.Random(0)
        self.in_flight = 0
        self.latest_starts = deque([-2.0] * LIMIT, maxlen=LIMIT)
        self.bucket_full_at = 0.0

    def allows(self, now):
        match self.limit:
            case "at_once":
                return self.in_flight < LIMIT * ANSWER_SECONDS
            case "token_bucket":
                return self.bucket_full_at - now < 1
            case "fixed_window":
                return self.latest_starts[0] < int(now)
            case "sliding_window":
                return self.latest_starts[0] < now - 1
        return True

    async def answer(self):
        now = time.monotonic()
        if not self.allows(now):
            return TOO_MANY
        self.latest_starts.append(now)
        self.bucket_full_at = max(self.bucket_full_at, now) + 1 / LIMIT
        self.in_flight += 1
        await asyncio.sleep(self.answer_seconds * self.chance.uniform(0.5, 1.5))
        self.in_flight -= 1
        return ANSWER

    async def serve_connection(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                length = head.lower().split(b"content-length:")[1].split()[0]
                await reader.readexactly(int(length))
                writer.write(await self.answer())
        writer.close()

    def run(self, listener):
        loop = asyncio.new_event_loop()
        loop.run_until_complete(asyncio.start_server(self.serve_connection, sock=listener))
        loop.run_forever()


@contextmanager
def executor_for(server):
    """Start the server, and yield an executor that has had one answer from it."""
    with socket.create_server(("127.0.0.1", 0), backlog=256) as listener:
        process = multiprocessing.get_context("spawn").Process(target=server.run, args=[listener], daemon=True)
        process.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            executor = ReActExecutor(ChatModel("openai-compatible:m", base_url=url))
            executor.run_sync("Are you up?")
            yield executor
        finally:
            process.kill()


def pace():
    print("| Limit | Used | Refused requests | Failed items |\n|---|---|---|---|")
    for limit in ("at_once", "token_bucket", "fixed_window", "sliding_window"):
        with executor_for(LimitedServer(limit, ANSWER_SECONDS)) as executor:
            start = time.monotonic()
            items = list(executor.map_sync(["Hello."] * PROMPTS, concurrency=64))
            used = PROMPTS / LIMIT / (time.monotonic() - start)
        refused = sum(response.attempts - 1 for item in items for response in item.result.responses)
        failed = [item for item in items if item.error]
        print(f"| {limit} | {used:.0%} | {refused} | {len(failed)} |", flush=True)


def memory():
    print("| Items | Peak memory, MB |\n|---|---|")
    with executor_for(LimitedServer(None, 0)) as executor:
        prompts = (f"Document {number}. ".ljust(1000, "x") for number in range(100_000))
        for done, item in enumerate(executor.map_sync(prompts, concurrency=64), start=1):
            if item.error:
                raise item.error
            if done in (1000, 10_000, 100_000):
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                units_in_a_megabyte = 1e6 if sys.platform == "darwin" else 1e3
                print(f"| {done:,} | {peak / units_in_a_megabyte:.1f} |", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["pace"]:
            pace()
        case ["memory"]:
            memory()
        case _:
            sys.exit(__doc__)
