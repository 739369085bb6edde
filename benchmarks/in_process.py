"""Measures the CPU that `Guard().install()` adds to a program's own requests, blocking and async, on loopback."""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

import aiohttp
import httpx2
from libraries import serving
from proxy import TOOL
from report import setup, table, write_blocks
from trials import new_prompt

from truestop.guard import Guard

ROUNDS = 7


class Work(NamedTuple):
    """Streamed Chat requests that offer a tool. Each reply is text and then a call."""

    chunks: int
    requests: int
    history_bytes: int = 0

    def body(self) -> dict:
        history = [{"role": "system", "content": "word " * 200}] * (self.history_bytes // 1000)
        messages = [{"role": "user", "content": new_prompt("burst", self.chunks)}, *history]
        return {"model": "m", "messages": messages, "tools": [TOOL], "stream": True}


WORKS = {
    "A reply of 10 chunks": Work(chunks=10, requests=100),
    "A reply of 5,000 chunks": Work(chunks=5000, requests=2),
    "A request of 400 kB": Work(chunks=10, requests=20, history_bytes=400_000),
}


def parse(line: str) -> None:
    if line.startswith("data: {"):
        json.loads(line[6:])


def blocking(url: str, work: Work) -> float:
    with httpx2.Client(trust_env=False, verify=False) as client:
        began = time.process_time()
        for _ in range(work.requests):
            with client.stream("POST", url, json=work.body()) as reply:
                for line in reply.iter_lines():
                    parse(line)
        return time.process_time() - began


async def on_httpx2(url: str, work: Work) -> float:
    async with httpx2.AsyncClient(trust_env=False, verify=False) as client:
        began = time.process_time()
        for _ in range(work.requests):
            async with client.stream("POST", url, json=work.body()) as reply:
                async for line in reply.aiter_lines():
                    parse(line)
        return time.process_time() - began


async def on_aiohttp(url: str, work: Work) -> float:
    async with aiohttp.ClientSession() as session:
        began = time.process_time()
        for _ in range(work.requests):
            async with session.post(url, json=work.body()) as reply:
                async for line in reply.content:
                    parse(line.decode())
        return time.process_time() - began


CLIENTS: dict[str, Callable[[str, Work], float]] = {
    "httpx2, blocking": blocking,
    "httpx2, async": lambda url, work: asyncio.run(on_httpx2(url, work)),
    "aiohttp": lambda url, work: asyncio.run(on_aiohttp(url, work)),
}


def least_with_and_without(measure: Callable[[], float]) -> tuple[float, float]:
    """Return the least seconds of interleaved rounds, alone and with a guard installed."""
    seconds: dict[bool, list[float]] = {False: [], True: []}
    for is_guarded in [False, True] * ROUNDS:
        with Guard().installed() if is_guarded else nullcontext():
            seconds[is_guarded].append(measure())
    return min(seconds[False]), min(seconds[True])


def cell(client: Callable[[str, Work], float], url: str, work: Work) -> str:
    alone, guarded = least_with_and_without(lambda: client(url, work) / work.requests)
    return f"{1e3 * alone:.1f} → {1e3 * guarded:.1f}"


def microseconds_added_to_other_requests(requests: int = 3000) -> float:
    """Time a POST that is no chat call, with no network, so that the difference shows."""
    client = httpx2.Client(transport=httpx2.MockTransport(lambda _: httpx2.Response(200)))
    request = client.build_request("POST", "http://127.0.0.1/orders", json={"id": 7})

    def post() -> float:
        began = time.process_time()
        for _ in range(requests):
            client.send(request)
        return (time.process_time() - began) / requests

    alone, guarded = least_with_and_without(post)
    return 1e6 * (guarded - alone)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md")
    options = parser.parse_args()
    with serving(sys.executable, "-m", "mock_provider") as mock:
        url = f"{mock.url}/v1/chat/completions"
        rows = [[name, *(cell(client, url, work) for client in CLIENTS.values())] for name, work in WORKS.items()]
    others = f"A request that is no chat call takes {microseconds_added_to_other_requests():.0f} µs more."
    block = "\n\n".join([setup([]).partition("\n")[0], table(["CPU, ms, alone → guarded", *CLIENTS], rows), others])
    print(block)
    if options.write:
        write_blocks({"in-process-speed": block})


if __name__ == "__main__":
    main()
