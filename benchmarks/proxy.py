"""Measures `truestop proxy` beside other proxies, and what it does for other libraries' agents. Linux only.

All is on loopback. It exits with 1 if a mark is missed.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2
from libraries import PEERS, Server, install, serving
from report import Marks, setup, table, write_blocks
from run import MISHANDLED, fault_cells
from trials import CROWD, PACED_CHUNKS, new_prompt, seen_by_mock, text_of

ROUNDS = 3
FIRST_TOKEN_REQUESTS = 30
CROWD_SECONDS = 180
# The ways in which chunks come, each with the mock's script for it and the number of chunks.
WAYS = {"in a burst": ("burst", 5000), "one at a time": ("one_at_a_time", 1000)}

NO_PROXY = "no proxy"
KEY = "sk-local-test-only"
SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
TOOL = {"type": "function", "function": {"name": "read_file", "description": "Read a file.", "parameters": SCHEMA}}
LITELLM_CONFIG = """
model_list: [{model_name: m, litellm_params: {model: openai/m, api_base: "%s/v1", api_key: none}}]
litellm_settings: {telemetry: false, num_retries: 0}
router_settings: {num_retries: 0, disable_cooldowns: true}
general_settings: {master_key: %s}
"""


def faults(mock: Server, marks: Marks) -> str:
    """Tabulate the thirteen faults through each peer's own loop, alone, through the proxy and with a guard."""
    outcomes = [*MISHANDLED, "raises", "recovers"]
    peers = [peer for peer in PEERS if peer.has_loop]
    rows = []
    mishandled = 0
    with serving(sys.executable, "-m", "truestop", "proxy", mock.url, is_noisy=True) as proxy:
        for peer in peers:
            install(peer)
            alone = fault_cells(peer, mock.url)
            proxied = fault_cells(peer, proxy.url)
            installed = fault_cells(peer, mock.url, installs_guard=True)
            counts = [[count(cells, kind) for cells in (alone, proxied, installed)] for kind in outcomes]
            rows.append([peer.name, *(" / ".join(map(str, each)) for each in counts)])
            mishandled += count([*proxied, *installed], MISHANDLED)
    marks.at_most("Faults that run a cut call or end silently", mishandled, "", must=0)
    return table(["Alone / proxy / installed", "Runs cut", "Silent", "Raises", "Recovers"], rows)


def count(cells: list[str], outcome: str | tuple[str, ...]) -> int:
    return len([cell for cell in cells if cell.startswith(outcome)])


def speed(mock: Server, marks: Marks, litellm: Path | None, forge: Path | None) -> str:
    """Start the proxies, and tabulate what each costs."""
    commands = {"truestop": [sys.executable, "-m", "truestop", "proxy", mock.url]}
    packages = []
    with ExitStack() as stack:
        if litellm:
            config = Path(stack.enter_context(tempfile.TemporaryDirectory()), "gateway.yaml")
            config.write_text(LITELLM_CONFIG % (mock.url, KEY))
            flags = ["--config", config, "--host", "127.0.0.1", "--telemetry", "False"]
            commands["LiteLLM"] = [litellm.absolute() / "bin/litellm", *flags]
            packages += litellm.glob("lib/*/*/litellm-*.dist-info")
        if forge:
            flags = ["--backend-url", mock.url]
            commands["forge-guardrails"] = [forge.absolute() / "bin/python", "-m", "forge.proxy", *flags]
            packages += forge.glob("lib/*/*/forge_guardrails-*.dist-info")
        # With no proxy, the CPU that counts is this process's own.
        servers = {NO_PROXY: Server(mock.url, os.getpid())}
        for name, command in commands.items():
            servers[name] = stack.enter_context(serving(*command, is_noisy=True))
        rows = asyncio.run(speed_rows(servers, marks))
    return "\n\n".join([setup(package.stem for package in packages), table(["", *servers], rows)])


async def speed_rows(servers: dict[str, Server], marks: Marks) -> list[list[str]]:
    # Each request has a connection of its own, since forge closes one that it has said it would keep.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
    headers = {"authorization": f"Bearer {KEY}"}
    async with httpx2.AsyncClient(limits=limits, headers=headers, timeout=600, trust_env=False) as client:
        for name, server in servers.items():
            reading = await read(client, server, new_prompt("burst", PACED_CHUNKS))
            if not reading.has_call:
                sys.exit(f"{name} did not pass on a whole call.")
        at_rest = memory_cells(servers, "VmRSS")
        costs = await chunk_costs(client, servers)
        first_tokens = await first_token_cells(client, servers)
        crowds = {name: await crowd(client, server, servers[NO_PROXY]) for name, server in servers.items()}
    fewest = min(crowds["truestop"])
    marks.require(f"{CROWD:,} streams at once, whole", str(fewest), "all", fewest == CROWD)
    crowd_cells = [" / ".join(map(str, counts)) for counts in crowds.values()]
    return [
        *(judged_chunk_row(way, costs[way], marks) for way in WAYS),
        ["Added to the first token, ms", *first_tokens],
        ["Memory after one request, MB", *at_rest],
        ["Peak memory, MB", *memory_cells(servers, "VmHWM")],
        [f"Of {CROWD:,} streams: the call, all, open at once", *crowd_cells],
    ]


@dataclass
class Reading:
    """What the client made of one reply, and when its first token came."""

    text: str = ""
    has_call: bool = False
    first_token_seconds: float = 0.0


async def read(client: httpx2.AsyncClient, server: Server, prompt: str) -> Reading:
    """Read one streamed reply with the floor's loop: httpx2's lines and `json.loads`."""
    body = {"model": "m", "messages": [{"role": "user", "content": prompt}], "tools": [TOOL], "stream": True}
    reading = Reading()
    text = []
    arguments = []
    start = time.perf_counter()
    async with client.stream("POST", f"{server.url}/v1/chat/completions", json=body) as reply:
        async for line in reply.aiter_lines():
            if not line.startswith("data: {"):
                continue
            choices = json.loads(line[6:]).get("choices")
            if not choices:
                continue
            delta = choices[0]["delta"]
            if delta.get("content"):
                text.append(delta["content"])
            elif delta.get("tool_calls"):
                arguments.append(delta["tool_calls"][0]["function"].get("arguments") or "")
            if not reading.first_token_seconds and (text or arguments):
                reading.first_token_seconds = time.perf_counter() - start
    reading.text = "".join(text)
    with suppress(ValueError):
        reading.has_call = json.loads("".join(arguments)) == {"path": "notes.txt"}
    return reading


async def chunk_costs(client: httpx2.AsyncClient, servers: dict[str, Server]) -> dict[str, dict[str, list]]:
    """Return the µs of CPU a chunk in each round, by way and by server. It is None if the chunks were not relayed."""
    costs = {way: defaultdict(list) for way in WAYS}
    for name, server in list(servers.items()) * ROUNDS:
        for way, (script, chunks) in WAYS.items():
            before = cpu_seconds(server)
            reading = await read(client, server, new_prompt(script, chunks))
            cost = 1e6 * (cpu_seconds(server) - before) / chunks
            is_whole = reading.has_call and reading.text == text_of(chunks)
            costs[way][name].append(cost if is_whole else None)
    return costs


def judged_chunk_row(way: str, costs: dict[str, list], marks: Marks) -> list[str]:
    """Return the table's row for one way, and add its marks."""
    least = {name: min(rounds) for name, rounds in costs.items() if None not in rounds}
    measure = f"CPU a chunk, {way}"
    marks.at_most(f"{measure}, against the floor", least["truestop"] / least[NO_PROXY], "×", must=4)
    if "LiteLLM" in least:
        ratio = least["truestop"] / least["LiteLLM"]
        if way == "in a burst":
            marks.at_most(f"{measure}, against LiteLLM", ratio, "×", must=0.1)
        else:  # The floor alone is over a tenth of LiteLLM.
            marks.at_most(f"{measure}, against LiteLLM", ratio, "×", must=None, goal=0.1)
    cells = {name: f"{cost:.0f} ({cost / least[NO_PROXY]:.1f}×)" for name, cost in least.items()}
    return [f"{measure}, µs", *(cells.get(name, "does not relay") for name in costs)]


async def first_token_cells(client: httpx2.AsyncClient, servers: dict[str, Server]) -> list[str]:
    waits = defaultdict(list)
    for name, server in list(servers.items()) * FIRST_TOKEN_REQUESTS:
        reading = await read(client, server, new_prompt("first_token", PACED_CHUNKS))
        waits[name].append(reading.first_token_seconds)
    direct = statistics.median(waits.pop(NO_PROXY))
    return ["", *(f"{1e3 * (statistics.median(seconds) - direct):.1f}" for seconds in waits.values())]


async def crowd(client: httpx2.AsyncClient, server: Server, mock: Server) -> tuple[int, int, int]:
    """Return how many streams gave their call, how many their text too, and how many the mock had open at once."""
    prompt = new_prompt("proxied_crowd", PACED_CHUNKS)
    streams = [asyncio.wait_for(read(client, server, prompt), CROWD_SECONDS) for _ in range(CROWD)]
    readings = await asyncio.gather(*streams, return_exceptions=True)
    texts = [reading.text for reading in readings if isinstance(reading, Reading) and reading.has_call]
    return len(texts), texts.count(text_of(PACED_CHUNKS)), seen_by_mock(mock.url, prompt)["open_at_once"]


def cpu_seconds(server: Server) -> float:
    if server.pid == os.getpid():
        return time.process_time()
    threads = Path(f"/proc/{server.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def memory_cells(servers: dict[str, Server], field: str) -> list[str]:
    cells = [""]
    for name, server in servers.items():
        if name != NO_PROXY:
            status = Path(f"/proc/{server.pid}/status").read_text()
            kilobytes = int(re.search(rf"{field}:\s+(\d+)", status)[1])
            cells.append(f"{kilobytes / 1024:.0f}")
    return cells


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["faults", "speed"], help="the part to run")
    parser.add_argument("--litellm", type=Path, metavar="VENV", help="a venv that has litellm[proxy]")
    parser.add_argument("--forge", type=Path, metavar="VENV", help="a venv that has forge-guardrails (Python 3.12)")
    parser.add_argument("--write", action="store_true", help="put the results into docs/comparison.md")
    options = parser.parse_args()
    if options.write and options.only != "faults" and not (options.litellm and options.forge):
        parser.error("--write needs --litellm and --forge, so that all the figures of a table come from one run.")

    blocks = {}
    marks = Marks()
    with serving(sys.executable, "-m", "mock_provider") as mock:
        if options.only != "speed":
            blocks["proxy-faults"] = faults(mock, marks)
        if options.only != "faults":
            blocks["proxy-speed"] = speed(mock, marks, options.litellm, options.forge)
    print(*blocks.values(), marks.table(), sep="\n\n")
    if options.write:
        write_blocks(blocks)
    return marks.is_any_missed


if __name__ == "__main__":
    sys.exit(main())
