"""A blocking call that needs no event loop runs in its caller's thread, and can still be stopped."""

import asyncio
import signal
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel, field_validator
from raw_server import STREAM_HEAD, event, framed, raw_server, sending
from wire import model_on

from truestop import ChatModel, FallbackModel, FinishedReason, ModelTimeoutError, NetworkError, ReActExecutor
from truestop.testing import Status

BEGUN = STREAM_HEAD + framed(event(content="One"))
TOO_BUSY = b"HTTP/1.1 429 Busy\r\nretry-after: 100\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


def test_a_validator_runs_in_the_callers_thread_and_may_ask_models_in_every_way(server):
    model = model_on(server)
    seen = []

    class Answer(BaseModel):
        city: str

        @field_validator("city")
        @classmethod
        def check(cls, city):
            seen.append(threading.current_thread())
            seen.append(model.chat_sync("hi").text)
            seen.append(asyncio.run(asyncio.wait_for(model.chat("hi"), 10)).text)
            seen.append(ReActExecutor(model).run_sync("hi").text)
            return city

    server.play(["lost", '{"city": "Oslo"}', "One.", "Two.", "Three."], Status(400))
    assert FallbackModel(model_on(server, "anthropic"), model).chat_sync("hi", output=Answer).output.city == "Oslo"
    assert seen == [threading.current_thread(), "One.", "Two.", "Three."]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs pthread_kill")
@pytest.mark.parametrize("method", ["chat_sync", "stream_sync"])
@pytest.mark.parametrize("reply", [b"", BEGUN, TOO_BUSY], ids=["before", "inside", "backing off"])
def test_ctrl_c_ends_the_wait_and_closes_the_connection(method, reply):
    ctrl_c = threading.Timer(0.1, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT])

    def serve(connection):
        ctrl_c.start()
        return sending(reply)(connection)

    with raw_server(serve) as server:
        with pytest.raises(KeyboardInterrupt):
            list(getattr(model_on(server, max_retries=1), method)("hi"))
        assert server.sees_a_close() and len(server.heads) == 1


@pytest.mark.parametrize("reply", [b"", BEGUN, TOO_BUSY], ids=["before", "inside", "backing off"])
def test_another_thread_may_close_a_stream_that_is_being_read(reply):
    was_asked = threading.Event()

    def serve(connection):
        connection.sendall(reply)
        was_asked.set()
        return True

    with ThreadPoolExecutor(1) as pool, raw_server(serve) as server:
        stream = model_on(server, max_retries=1).stream_sync("hi")
        reading = pool.submit(list, stream)
        assert was_asked.wait(10)
        stream.close()
        assert len(reading.result(10)) <= 1 and server.sees_a_close()
    assert stream.response.finished_reason is FinishedReason.INTERRUPTED and len(server.heads) == 1


def test_a_dropped_stream_lets_go_of_its_connection():
    with raw_server(sending(BEGUN)) as server:
        assert next(model_on(server).stream_sync("hi")).text == "One"
        assert server.sees_a_close()


@pytest.fixture
def never():
    """Give a function that blocks until the test has ended, and then fails."""
    has_ended = threading.Event()

    def wait(*_, **__):
        has_ended.wait(60)
        raise OSError("The test has ended.")

    yield wait
    has_ended.set()


def test_a_lookup_that_hangs_is_a_timeout(server, never, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", never)
    with pytest.raises(ModelTimeoutError):
        model_on(server, timeout=0.2).chat_sync("hi")


def test_a_name_that_is_not_found_is_a_fault_of_the_network(server, monkeypatch):
    def not_found(*_, **__):
        raise socket.gaierror("Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    with pytest.raises(NetworkError, match="not known"):
        model_on(server).chat_sync("hi")


def test_an_address_that_is_dead_holds_up_no_other(server, never, monkeypatch):
    look_up = socket.getaddrinfo
    connect = socket.create_connection

    def with_a_dead_one(host, port, *arguments, **options):
        found = look_up("127.0.0.1", port, *arguments, **options)
        return [(*found[0][:4], ("dead", port)), *found] if host == "localhost" else found

    def unless_dead(address, *arguments, **options):
        return never() if address[0] == "dead" else connect(address, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", with_a_dead_one)
    monkeypatch.setattr(socket, "create_connection", unless_dead)
    server.play(["ok"])
    assert model_on(server, base_url=server.url.replace("127.0.0.1", "localhost")).chat_sync("hi").text == "ok"


def test_another_machine_is_reached_through_the_proxy_with_its_deadlines(monkeypatch):
    monkeypatch.setattr("truestop.transports.shared_clients._shared", {})
    reply = STREAM_HEAD + framed(event("stop", content="ok") + b"data: [DONE]\n\n")  # Its body never ends.
    with raw_server(sending(reply)) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        assert model_on(proxy, base_url="http://models.invalid", timeout=None).chat_sync("hi").text == "ok"
    assert proxy.heads[0].startswith(b"post http://models.invalid/")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs pthread_kill")
def test_a_timeout_error_of_the_callers_own_is_not_retried():
    def give_up(*_):
        raise TimeoutError("mine")

    alarm = threading.Timer(0.1, signal.pthread_kill, [threading.main_thread().ident, signal.SIGUSR1])
    before = signal.signal(signal.SIGUSR1, give_up)
    try:
        with raw_server(lambda _: alarm.start() or True) as server, pytest.raises(TimeoutError, match="mine"):
            model_on(server, timeout=20, max_retries=2).chat_sync("hi")
    finally:
        signal.signal(signal.SIGUSR1, before)
    assert len(server.heads) == 1


@pytest.mark.parametrize("timeout", [float("inf"), sys.maxsize])
def test_a_timeout_may_be_endless(server, timeout):
    server.play(["Hello."])
    assert model_on(server, timeout=timeout).chat_sync("hi").text == "Hello."


def test_a_host_that_cannot_be_spelled_is_a_network_error():
    with pytest.raises(NetworkError):
        ChatModel("openai-compatible:m", base_url="http://a..localhost:1/v1", max_retries=0).chat_sync("hi")
