"""A blocking call and a call on aiohttp end just as an async call on httpx2 does, whatever the server sends."""

import asyncio
import gzip
import random
import socket
import struct
import threading
import time
import zlib
from types import SimpleNamespace

import aiohttp
import pytest
from raw_server import STREAM_HEAD, answer, event, framed, raw_server, sending
from wire import PREFIXES, WRITE, model_on, write_file

from truestop import ModelError, ModelTimeoutError, NetworkError, StreamInterruptedError
from truestop.testing import Cut, Drop, InBandError, Reply, Status


@pytest.fixture(params=["async", "blocking", "aiohttp"])
async def way(request):
    async with aiohttp.ClientSession(raise_for_status=True, auto_decompress=False) as session:
        yield Way(request.param, session)


class Way:
    def __init__(self, name, session=None):
        self.name = name
        self.client = session if name == "aiohttp" else None

    async def ask(self, server, streamed, prefix="openai", prompt="hi", on_event=None, **options):
        model = model_on(server, prefix, client=self.client, **options)
        if self.name == "blocking" and not streamed:
            return model.chat_sync(prompt, tools=[write_file])
        if not streamed:
            return await model.chat(prompt, tools=[write_file])
        if self.name == "blocking":
            with model.stream_sync(prompt, tools=[write_file]) as stream:
                for _ in stream:
                    await (on_event or nothing)()
        else:
            async with model.stream(prompt, tools=[write_file]) as stream:
                async for _ in stream:
                    await (on_event or nothing)()
        return stream.response

    async def ending(self, *args):
        try:
            return await self.ask(*args)
        except ModelError as error:
            return type(error), error.status, error.retryable, error.retry_after, error.response


async def nothing():
    pass


@pytest.mark.parametrize("seed", range(30))
async def test_the_request_and_its_ending_are_the_same(server, way, seed):
    chance = random.Random(seed)
    prefix, streamed = chance.choice(PREFIXES), chance.random() < 0.5
    reply = Reply("".join(chance.choices("ab \né😀", k=60)), [WRITE] * chance.randrange(3))
    at = chance.randrange(4 if streamed else 1)
    faults = [[], [Cut(byte=chance.randrange(200))], [Drop(event=at)], [InBandError(event=at)], [Status(429, 7)]]
    fault = chance.choice(faults)
    seen = []
    for each in (Way("async"), way):
        server.play([reply], *fault)
        ending = await each.ending(server, streamed, prefix)
        seen.append((ending, [(request.path, request.body) for request in server.requests]))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("is_compressed", [False, True])
@pytest.mark.parametrize("events", [5, 3000])
async def test_a_slow_reader_gets_all_that_arrived_before_a_drop(way, events, is_compressed):
    pieces = [event(content=f"{number:0500}") for number in range(events)]
    head = STREAM_HEAD
    if is_compressed:
        packer = zlib.compressobj(wbits=31)
        pieces = [packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH) for piece in pieces]
        head = head.replace(b"\r\n\r\n", b"\r\ncontent-encoding: gzip\r\n\r\n")
    naps = [0.01] * 10

    def serve(connection):
        connection.sendall(head + framed(pieces[0]))
        time.sleep(0.01)
        connection.sendall(b"".join(map(framed, pieces[1:])))

    async def dawdle():
        await asyncio.sleep(naps.pop() if naps else 0)

    with raw_server(serve) as server, pytest.raises(StreamInterruptedError) as caught:
        await way.ask(server, True, on_event=dawdle)
    assert caught.value.response.text == "".join(f"{number:0500}" for number in range(events))


async def test_a_reader_that_is_slower_than_the_timeout_is_not_cut_off(way):
    body = [event(content="One"), event("stop", content=" two"), b"data: [DONE]\n\n", b""]
    with raw_server(sending(STREAM_HEAD + b"".join(map(framed, body)))) as server:
        response = await way.ask(server, True, on_event=lambda: asyncio.sleep(0.6), timeout=0.5)
    assert response.text == "One two"


@pytest.mark.parametrize("begun", [b"", STREAM_HEAD + framed(event(content="One"))], ids=["before", "inside"])
async def test_silence_is_a_timeout(way, begun, streamed):
    with raw_server(sending(begun)) as server, pytest.raises((ModelTimeoutError, StreamInterruptedError)) as caught:
        await way.ask(server, streamed, timeout=0.3)
    assert "in time" in str(caught.value) or "did not begin" in str(caught.value)


async def test_headers_that_drip_are_a_timeout(way):
    def drip(connection):
        for _ in range(1000):
            connection.sendall(b"HTTP/1.1 102 Processing\r\n\r\n")
            time.sleep(0.02)

    with raw_server(drip) as server, pytest.raises(ModelTimeoutError):
        await way.ask(server, False, timeout=0.3)


async def test_a_server_that_reads_nothing_is_a_timeout(way):
    with socket.create_server(("127.0.0.1", 0)) as deaf, pytest.raises(ModelTimeoutError):
        server = SimpleNamespace(url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        await way.ask(server, False, prompt="x" * 20_000_000, timeout=0.5)


async def test_a_body_that_never_ends_after_its_last_event_is_not_waited_for(way, streamed):
    reply = STREAM_HEAD + framed(event("stop", content="ok") + b"data: [DONE]\n\n")
    with raw_server(sending(reply)) as server:
        assert (await way.ask(server, streamed, timeout=None)).text == "ok"


@pytest.mark.parametrize("reply", [b"", b"no HTTP at all\r\n\r\n"])
async def test_what_is_no_http_is_a_fault_of_the_network(way, reply, streamed):
    with raw_server(sending(reply, stays_open=False)) as server, pytest.raises(NetworkError) as caught:
        await way.ask(server, streamed, timeout=10)
    assert caught.value.retryable and not isinstance(caught.value, ModelTimeoutError)


@pytest.mark.parametrize("is_reset", [False, True])
async def test_a_stream_that_turns_into_noise_keeps_its_text(way, is_reset):
    has_read = threading.Event()

    def serve(connection):
        connection.sendall(STREAM_HEAD + framed(event(content="One")))
        has_read.wait(10)
        if is_reset:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.sendall(b"no chunk\r\n")

    async def note():
        has_read.set()

    with raw_server(serve) as server, pytest.raises(StreamInterruptedError) as caught:
        await way.ask(server, True, on_event=note, timeout=10)
    assert caught.value.response.text == "One" and "in time" not in str(caught.value)


async def test_long_lines_long_headers_and_compression_are_taken(way, streamed):
    text = "x" * 3_000_000
    body = gzip.compress(event("stop", content=text) + b"data: [DONE]\n\n")
    head = STREAM_HEAD.replace(b"\r\n\r\n", b"\r\ncontent-encoding: gzip\r\nX-Request-Id: %s\r\n\r\n" % (b"r" * 20_000))
    with raw_server(sending(head + framed(body) + framed(b""))) as server:
        response = await way.ask(server, streamed, prompt=text)
    assert (response.text, response.metadata["request_id"]) == (text, "r" * 20_000)


async def test_an_errors_body_that_drips_is_not_waited_for(way, monkeypatch):
    monkeypatch.setattr("truestop.models.exchange._ERROR_BODY_SECONDS", 0.1)

    def drip(connection):
        connection.sendall(b"HTTP/1.1 500 Broken\r\ncontent-length: 100000\r\n\r\n")
        while True:
            connection.sendall(b"x")
            time.sleep(0.02)

    with raw_server(drip) as server, pytest.raises(ModelError) as caught:
        await way.ask(server, False)
    assert caught.value.status == 500


async def test_a_url_is_sent_as_it_is_spelled(way):
    with raw_server(sending(answer())) as server:
        await way.ask(server, False, base_url=f"{server.url}/a%3Ab%2Fé/v1?x=%3D%2F&y=1+2")
    assert server.heads[0].startswith(b"post /a%3ab%2f%c3%a9/v1/chat/completions?x=%3d%2f&y=1+2 ")


async def test_a_redirect_is_not_followed(way, server):
    redirect = f"HTTP/1.1 307 Moved\r\nLocation: {server.url}/v1\r\ncontent-length: 0\r\n\r\n".encode()
    with raw_server(sending(redirect)) as moved, pytest.raises(ModelError, match=r"redirects to 127\.0\.0\.1/v1"):
        await way.ask(moved, False)
    assert not server.requests


async def test_a_passing_fault_is_retried(way, server):
    server.play(["ok"], Status(429, retry_after=0.01))
    assert (await way.ask(server, False, max_retries=1)).attempts == 2
