"""Fuzzes what reads untrusted input. Only truestop's own errors may escape.

pip install atheris
python fuzz/fuzz.py TARGET -max_total_time=180
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import atheris

with atheris.instrument_imports(include=["truestop"]):
    from truestop import Message, RunResult, TruestopError, detect_false_stop
    from truestop.core.arguments import read_arguments
    from truestop.core.request import Request
    from truestop.providers.endpoint import Endpoint
    from truestop.providers.registry import PROTOCOLS
    from truestop.testing import HttpReply, read_cassette
    from truestop.testing.cassette_files import parse_cassette
    from truestop.testing.exchanges import Exchange

ROOT = Path(__file__).parent.parent
PATHS = [
    "/chat/completions",
    "/responses",
    "/v1/messages",
    "/m:generateContent",
    "/api/chat",
    "/aigc/text-generation/generation",
]
ODD_VALUES = [None, True, 0, -1, 1.5, 10**30, "", "x", "\ud83d", [], [None], [{}], {}, {"type": "x"}]


def decoders(data: bytes) -> None:
    """Whatever is read must also be fit to send back."""
    if len(data) < 2:
        return
    reply = HttpReply(
        data[2:], "text/event-stream" if data[1] % 2 else "application/json", 400 if data[1] > 250 else 200
    )
    response, error = Exchange("POST", PATHS[data[0] % len(PATHS)], b'{"model": "m"}', reply).read()
    str(error)
    if response:
        prefix = response.metadata["spec"].partition(":")[0]
        endpoint = Endpoint(prefix, "m", "")
        request = Request((Message("user", "hi"), response.message))
        json.dumps(PROTOCOLS[endpoint.vendor.protocol].encode(request, endpoint).body)


def arguments(data: bytes) -> None:
    text = data.decode(errors="replace")
    if isinstance(value := read_arguments(text), dict):
        assert read_arguments(json.dumps(value, allow_nan=False)) == value


def false_stops(data: bytes) -> None:
    text, _, user = data.decode(errors="replace").partition("\0")
    detect_false_stop(text, after_tool_round=len(data) % 2 == 0, user=user)


def saved_runs(data: bytes) -> None:
    with suppress(TruestopError):
        result = RunResult.from_json(data)
        str(result), result.transcript, result.to_json()


def cassettes(data: bytes) -> None:
    with suppress(TruestopError):
        for exchange in parse_cassette(data, "fuzzed").exchanges:
            if exchange.protocol:
                exchange.read()


def recorded_replies() -> Iterator[bytes]:
    for path in ROOT.glob("cassettes/*/*.yaml"):
        for exchange in read_cassette(path).exchanges:
            events = exchange.reply.events
            body = b"".join(events[:5] + events[5:][-4:])
            yield bytes([list(PROTOCOLS.values()).index(exchange.protocol), exchange.reply.is_stream]) + body


def labelled_replies() -> Iterator[bytes]:
    for line in (ROOT / "tests/false_stops/replies.jsonl").read_bytes().splitlines():
        yield json.loads(line)["text"].encode()


TARGETS: dict[str, tuple[Callable[[bytes], None], Callable[[], Any]]] = {
    "decoders": (decoders, recorded_replies),
    "arguments": (arguments, lambda: [b"```json\n{'a': [1, True,], b: \"c\\n\"}\n```", b'"{\\"a\\": 1e3}"']),
    "false_stops": (false_stops, labelled_replies),
    "saved_runs": (saved_runs, lambda: [(ROOT / "tests/data/run-v1.json").read_bytes()]),
    "cassettes": (cassettes, lambda: [path.read_bytes() for path in ROOT.glob("cassettes/*/cut-text-whole.yaml")]),
}


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Changed bytes seldom stay JSON, so half the time one JSON value is swapped for an odd one."""
    starts = [position + 2 for position in range(len(data)) if data.startswith(b'":', position)]
    if seed % 2 and starts:
        start = starts[(seed >> 8) % len(starts)]
        rest = data[start:].decode(errors="replace").lstrip()
        with suppress(ValueError, RecursionError):
            _, end = json.JSONDecoder().raw_decode(rest)
            odd = json.dumps(ODD_VALUES[(seed >> 1) % len(ODD_VALUES)])
            return (data[:start] + (odd + rest[end:]).encode())[:max_size]
    return bytes(atheris.Mutate(data, max_size))


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"usage: {sys.argv[0]} {'|'.join(TARGETS)} [libFuzzer flags]")
    target, seeds = TARGETS[sys.argv[1]]
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=10", *sys.argv[2:]], target, custom_mutator=mutate)
        atheris.Fuzz()
