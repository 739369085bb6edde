"""The shared connections: how many are kept, for how long, and what happens when the server has closed one."""

import asyncio
import shutil
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from raw_server import answer, raw_server, sending
from wire import model_on

from truestop import NetworkError

BURST = 40


@pytest.fixture(params=["async", "blocking"])
def chat(request):
    async def ask(model):
        if request.param == "async":
            return (await model.chat("hi")).text
        outcome = asyncio.get_running_loop().run_in_executor(threads, model.chat_sync, "hi")
        return (await outcome).text

    with ThreadPoolExecutor(BURST) as threads:
        yield ask


async def test_a_second_burst_opens_no_connection(chat):
    all_are_open = threading.Barrier(BURST, timeout=20)

    def serve(connection):
        all_are_open.wait()
        return sending(answer())(connection)

    with raw_server(serve) as server:
        for _ in range(2):
            assert await asyncio.gather(*(chat(model_on(server)) for _ in range(BURST))) == ["ok"] * BURST
    assert len(server.sockets) == BURST


async def test_a_connection_that_the_server_has_closed_costs_no_error_and_no_request(chat):
    with raw_server(sending(answer(), stays_open=False)) as server:
        for _ in range(3):
            assert await chat(model_on(server)) == "ok"
            assert await asyncio.to_thread(server.sees_a_close)
    assert len(server.heads) == 3


async def test_a_request_that_the_server_has_read_is_not_sent_again_unasked(chat):
    replies = [sending(answer()), sending(b"", stays_open=False)]
    with raw_server(lambda connection: replies.pop(0)(connection)) as server:
        await chat(model_on(server))
        with pytest.raises(NetworkError):
            await chat(model_on(server))
    assert len(server.heads) == 2


async def test_an_idle_connection_is_closed(chat, monkeypatch):
    monkeypatch.setattr("truestop.transports.shared_clients._IDLE_SECONDS", 0.05)
    monkeypatch.setattr("truestop.transports.shared_clients._shared", {})
    with raw_server(sending(answer())) as server:
        for _ in range(2):
            await chat(model_on(server))
            assert await asyncio.to_thread(server.sees_a_close)


async def test_no_cookie_is_sent_back(chat):
    with raw_server(sending(answer(b"set-cookie: account=one\r\n"))) as server:
        await chat(model_on(server))
        await chat(model_on(server, api_key="another-key"))
    assert b"cookie" not in server.heads[1]


@pytest.mark.skipif(not shutil.which("openssl"), reason="it needs the openssl command")
async def test_a_tls_connection_is_verified_and_kept(chat, tmp_path, monkeypatch):
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    await asyncio.to_thread(subprocess.run, f"{certify} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    trusting = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    monkeypatch.setattr("truestop.transports.shared_clients._ssl_context", lambda _: trusting)
    monkeypatch.setattr("truestop.transports.shared_clients._shared", {})
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with raw_server(sending(answer()), tls) as server:
        assert [await chat(model_on(server)) for _ in range(2)] == ["ok", "ok"]
        assert len(server.sockets) == 1
        with pytest.raises(NetworkError, match="CERTIFICATE_VERIFY_FAILED"):
            await chat(model_on(server, base_url=server.url.replace("127.0.0.1", "localhost")))


async def test_connections_that_a_balancer_has_forgotten_cost_one_retry(chat):
    all_are_open = threading.Barrier(4, timeout=20)
    forgotten = []

    def serve(connection):
        if connection in forgotten:
            return False
        if not forgotten:
            all_are_open.wait()
        return sending(answer())(connection)

    with raw_server(serve) as server:
        await asyncio.gather(*(chat(model_on(server)) for _ in range(4)))
        forgotten += server.sockets
        assert await chat(model_on(server, max_retries=1)) == "ok"
