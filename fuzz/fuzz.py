"""Fuzzes what reads untrusted input. Only truestop's own errors may escape.

pip install atheris
python fuzz/fuzz.py TARGET -max_total_time=180
"""

import asyncio
import json
import logging
import random
import re
import sqlite3
import sys
import warnings
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import atheris

with atheris.instrument_imports(include=["truestop"]):
    import proxy_targets

    import truestop as ts
    from truestop import Message, RunResult, TruestopError, detect_false_stop
    from truestop.core.arguments import read_arguments
    from truestop.prompts.request import Request
    from truestop.protocols.fitting import fit
    from truestop.protocols.recent_histories import RecentHistories
    from truestop.protocols.registry import all_protocols, protocol_named
    from truestop.providers.endpoint import Endpoint
    from truestop.react.journal import format_1  # noqa: F401 (a lazy import would not be instrumented)
    from truestop.stores import SqliteStore
    from truestop.testing import Call, HttpReply, Reply, ScriptedModel, read_cassette
    from truestop.testing.cassettes.files import parse_cassette
    from truestop.testing.traffic import Exchange

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
# In the order of all_protocols().
PATHS = [
    "/chat/completions",
    "/responses",
    "/v1/messages",
    "/m:generateContent",
    "/api/chat",
    "/aigc/text-generation/generation",
]
ODD_VALUES = [None, True, 0, -1, 1.5, 10**30, "", "x", "\ud83d", [], [None], [{}], {}, {"type": "x"}]
ODD_VALUES += [False, 1, 99, 10**400, float("nan"), "nan", [0, 0], [[1, 0]], [[-1, -1]], "tool", "assistant", "aside"]
ODD_CELLS = [None, 0, -1, 7, 2**63 - 1, 1.5, 1e300, -1e300, "", "x", b"", b"\xff"]
ENDPOINTS = [
    Endpoint("openai", "m", ""),
    Endpoint("openrouter", "anthropic/claude-sonnet-5.6", ""),
    Endpoint("openai-responses", "m", ""),
    Endpoint("anthropic", "claude-sonnet-5-6", ""),
    Endpoint("gemini", "m", ""),
    Endpoint("ollama", "m", ""),
    Endpoint("dashscope-native", "m", ""),
]
# One part for each kind of state that truestop reads out of a signature or a provider's block.
SIGNED = [
    ts.Thinking("a", ts.Signature("o", {"signature": "s", "bound_to": {"after": "d", "is_first": True}})),
    ts.Thinking("b", ts.Signature("o", {"field": "reasoning", "thinking_blocks": [{"signature": "s"}]})),
    ts.Thinking("c", ts.Signature("o", {"inline": ["<think>", "</think>"]})),
    ts.Text("d", ts.Signature("o", {"id": "m", "phase": "p", "thoughtSignature": "s"})),
    ts.ProviderBlock("o", {"type": "server_tool_use", "id": "t"}),
]
HISTORY = [
    Message("system", "s"),
    Message("user", ["u", ts.Image("image/png", "AA=="), ts.Document("application/pdf", url="https://example.com/a")]),
    Message("assistant", SIGNED, unfinished="cut", repeated=0),
    Message("user", "more", synthetic=True),
    Message("assistant", [ts.ToolCall("c", "pay", {"amount": 1.5}, '{"amount": 1.50}', False, ts.Signature("o", {}))]),
    Message("tool", [ts.ToolResult("c", "paid")]),
]


async def pay(amount: int = 0, path: str = "", content: str = "") -> str:
    return "paid" * 300


TOOLS = [
    ts.Tool(pay),
    ts.Tool(pay, name="write_file", needs_approval=True),
    ts.Tool(pay, name="end", ends_run=True, idempotent=True),
]


# The targets.


def decoders(data: bytes) -> None:
    """Read a reply, which must then be fit to send back. Two bytes pick its protocol, and its type and status."""
    if len(data) < 2:
        return
    path = PATHS[data[0] % len(PATHS)]
    content_type = "text/event-stream" if data[1] % 2 else "application/json"
    status = 400 if data[1] > 250 else 200
    response, error = Exchange("POST", path, b'{"model": "m"}', HttpReply(data[2:], content_type, status)).read()
    str(error)
    if response:
        prefix = response.metadata["spec"].partition(":")[0]
        endpoint = Endpoint(prefix, "m", "")
        request = Request((Message("user", "hi"), response.message))
        json.dumps(protocol_named(endpoint.vendor.protocol).encode(request, endpoint, RecentHistories()).body)


def arguments(data: bytes) -> None:
    """Read a call's arguments, which must then be the same when written as JSON and read again."""
    value = read_arguments(data.decode(errors="replace"))
    if isinstance(value, dict):
        assert read_arguments(json.dumps(value, allow_nan=False)) == value


def false_stops(data: bytes) -> None:
    """Judge a reply. What follows a zero byte is the user's message."""
    text, _, user = data.decode(errors="replace").partition("\0")
    detect_false_stop(text, after_tool_round=len(data) % 2 == 0, user=user)


def saved_runs(data: bytes) -> None:
    """Load a run. Unless it is rejected as damaged, it can be shown, saved, sent and resumed."""
    try:
        result = RunResult.from_json(data)
    except ts.SavedRunError:
        return
    str(result)
    repr(result)
    list(result.transcript)
    json.dumps(result.to_dict(), allow_nan=False)
    assert RunResult.from_json(result.to_json().encode()).to_json() == result.to_json()
    encode_for_all(result.messages)
    resume(result, overflows_first=len(data) % 2 == 0)


def resume(result: RunResult, *, overflows_first: bool) -> None:
    overflows = [ts.ContextOverflowError("Too long.")] if overflows_first else []
    replies = chain(overflows, repeat("Done."))
    config = ts.ReActConfig(compact=True, reject_truncated_tool_call=True, max_total_tokens=10**6, max_iters=20)
    executor = ts.ReActExecutor(ScriptedModel(lambda _: next(replies)), TOOLS, config)
    decisions = {call.id: True for call in result.pending_calls}
    prompt = None
    if result.outcome is ts.Outcome.COMPLETED:
        prompt = "More."
    with suppress(TruestopError):
        str(asyncio.run(executor.resume(result, decisions, prompt=prompt)))


def histories(data: bytes) -> None:
    """Load messages. Unless they are rejected as damaged, they can be saved, converted and sent."""
    try:
        messages = ts.load_messages(data)
    except ts.SavedRunError:
        return
    ts.load_messages(ts.dump_messages(messages).encode())
    with suppress(TruestopError):
        ts.to_openai(messages)
    encode_for_all(messages)


def encode_for_all(messages: list[Message]) -> None:
    """Encode the messages for each endpoint, as the origin of all signed state. It would not look at another's."""
    for endpoint in ENDPOINTS:
        own = tuple(issued_by(endpoint.origin, message) for message in messages)
        with suppress(TruestopError):
            fitted = fit(Request(own), endpoint)
            protocol = protocol_named(fitted.endpoint.vendor.protocol)
            protocol.encode(fitted.request, fitted.endpoint, RecentHistories()).content()


def issued_by(origin: str, message: Message) -> Message:
    parts = []
    for part in message.content:
        if getattr(part, "signature", None):
            part = replace(part, signature=replace(part.signature, origin=origin))
        elif isinstance(part, ts.ProviderBlock):
            part = replace(part, origin=origin)
        parts.append(part)
    return replace(message, content=parts)


def store_rows(data: bytes) -> None:
    """Read a store that has an entry for each line. Three bytes pick a row, a column and an odd value to put there."""
    if len(data) < 4:
        return
    rows: list[list[Any]] = [["r", position, 0.0, line] for position, line in enumerate(data[3:].split(b"\n"))]
    row = rows[data[0] % len(rows)]
    column = data[1] % 8
    if column < len(row):  # Half of the time, no cell is changed.
        row[column] = ODD_CELLS[data[2] % len(ODD_CELLS)]
    with TemporaryDirectory() as folder:
        store = SqliteStore(Path(folder, "runs.db"))
        store.delete_sync("r")  # This makes the table.
        with closing(sqlite3.connect(store.path)) as connection, connection:
            connection.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)", rows)
        with suppress(TruestopError):
            assert all(isinstance(run.cause, str) for run in store.list_sync())
        with suppress(TruestopError):
            str(store.load_sync("r"))
        with suppress(TruestopError):
            executor = ts.ReActExecutor(ScriptedModel(lambda _: "Done."), TOOLS, store=store)
            executor.resume_sync("r", prompt="More.")


def cassettes(data: bytes) -> None:
    """Read a cassette, and each reply in it."""
    with suppress(TruestopError):
        for exchange in parse_cassette(data, "fuzzed").exchanges:
            if exchange.protocol:
                exchange.read()


# The seeds.


def recorded_replies() -> Iterator[bytes]:
    """Yield the first five events and the last four of each recorded reply."""
    for path in ROOT.glob("cassettes/*/*.yaml"):
        for exchange in read_cassette(path).exchanges:
            if exchange.protocol is None:
                continue
            events = exchange.reply.events
            body = b"".join(events[:5] + events[5:][-4:])
            protocol_number = list(all_protocols().values()).index(exchange.protocol)
            yield bytes([protocol_number, exchange.reply.is_stream]) + body


def loose_arguments() -> Iterator[bytes]:
    yield b"```json\n{'a': [1, True,], b: \"c\\n\"}\n```"
    yield b'"{\\"a\\": 1e3}"'


def labelled_replies() -> Iterator[bytes]:
    for line in (ROOT / "tests/react/false_stops/replies.jsonl").read_bytes().splitlines():
        yield json.loads(line)["text"].encode()


def journals() -> Iterator[str]:
    """Yield saved runs that between them have most kinds of entry."""
    for name in ("run-v2.json", "run-v3.json"):
        yield (DATA / name).read_text(encoding="utf-8")
    cut = Reply("The first part is", finish="length")
    full = ts.ContextOverflowError("Too long.")
    scripts = [
        (HISTORY, ["Done."]),
        ("go", [Call("pay"), Call("pay"), full, full, "wrong", cut, "<last>first part is</last> here."]),
        ("go", [Call("write_file", id="w"), Reply("Hm", finish="pause_turn"), Call("end")]),
    ]
    config = ts.ReActConfig(compact=True, verify=lambda result: result.text != "wrong")
    for prompt, script in scripts:
        executor = ts.ReActExecutor(ScriptedModel(script, spec="openai:gpt-4o"), TOOLS, config)
        result = executor.run_sync(prompt, run_id="r")
        if result.pending_calls:
            result = executor.resume_sync(result, {"w": ts.Approve({"path": "a"})}, prompt="And more.")
        yield result.to_json()


def runs_of_every_format() -> Iterator[bytes]:
    yield (DATA / "run-v1.json").read_bytes()
    for line in (DATA / "runs-v1.jsonl").read_bytes().splitlines():
        yield json.dumps(json.loads(line)["saved"]).encode()
    for saved in journals():
        yield saved.encode()


def stored_journals() -> Iterator[bytes]:
    for saved in journals():
        lines = [json.dumps(entry) for entry in json.loads(saved)["journal"]]
        yield b"\0\7\0" + "\n".join(lines).encode()  # Column 7 changes no cell.


# Each target, with the function that gives its seeds.
TARGETS = {
    "decoders": (decoders, recorded_replies),
    "arguments": (arguments, loose_arguments),
    "false_stops": (false_stops, labelled_replies),
    "saved_runs": (saved_runs, runs_of_every_format),
    "histories": (histories, lambda: [ts.dump_messages(HISTORY).encode()]),
    "store_rows": (store_rows, stored_journals),
    "proxy_requests": (proxy_targets.proxy_requests, proxy_targets.client_requests),
    "proxy_replies": (proxy_targets.proxy_replies, lambda: [*recorded_replies(), *proxy_targets.cut_replies()]),
    "cassettes": (cassettes, lambda: [path.read_bytes() for path in ROOT.glob("cassettes/*/cut-text-whole.yaml")]),
}


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Return a changed input. Changed bytes seldom stay JSON, so often a value is swapped or a line is moved."""
    chance = random.Random(seed)
    roll = chance.random()
    changed = None
    if roll < 1 / 2:
        changed = with_odd_value(data, chance)
    elif roll < 5 / 8:
        changed = with_line_moved(data, chance)
    if changed is None:
        return bytes(atheris.Mutate(data, max_size))
    return changed[:max_size]


def with_odd_value(data: bytes, chance: random.Random) -> bytes | None:
    """Return the data with an odd value after one of its JSON keys, or None if no value can be read there."""
    starts = [key.end() for key in re.finditer(b'":', data)]
    if not starts:
        return None
    start = chance.choice(starts)
    rest = data[start:].decode(errors="replace").lstrip()
    try:
        _, end = json.JSONDecoder().raw_decode(rest)
    except (ValueError, RecursionError):
        return None
    odd = json.dumps(chance.choice(ODD_VALUES))
    return data[:start] + (odd + rest[end:]).encode()


def with_line_moved(data: bytes, chance: random.Random) -> bytes | None:
    """Return the data with one line dropped, moved or doubled elsewhere, or None if it has too few lines."""
    lines = data.split(b"\n")
    if len(lines) <= 2:
        return None
    line = lines.pop(chance.randrange(len(lines)))
    place = chance.randrange(len(lines))
    for _ in range(chance.randrange(3)):
        lines.insert(place, line)
    return b"\n".join(lines)


def main(name: str, *flags: str) -> None:
    logging.disable(logging.WARNING)  # Errors stay on, since the proxy's targets look for them.
    warnings.simplefilter("ignore", ts.UnsupportedSettingWarning)
    target, seeds = TARGETS[name]
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *flags], target, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: {sys.argv[0]} {'|'.join(TARGETS)} [libFuzzer flags]")
    main(*sys.argv[1:])
