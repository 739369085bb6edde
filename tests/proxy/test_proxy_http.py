"""The proxy as an HTTP server: whom it serves, where requests go, and what happens when either side fails."""

import asyncio
import gzip
import json
import socket
from contextlib import suppress
from urllib.parse import unquote

import httpx2
import pytest
from fastapi import FastAPI
from sdk_clients import Chat
from wire import delta, write

from truestop import ConfigurationError, ReActConfig
from truestop.proxy import Proxy
from truestop.testing import Drop, FaultServer, Hang, HttpReply, InBandError, Reply, Status

CHAT = "/v1/chat/completions"
GUARDED = {"model": "m", "messages": [], "tools": Chat.tools, "stream": True}
GUARDED["stream_options"] = {"include_usage": True}
PLAIN = {"model": "m", "messages": [], "stream": True}
EITHER = pytest.mark.parametrize("body", [GUARDED, PLAIN, {"stream": True}], ids=["guarded", "watched", "no chat"])
SSE_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n"


def raw_request(target, body=b"{}", headers=""):
    return (
        f"POST {target} HTTP/1.1\r\nhost: localhost\r\n{headers or f'content-length: {len(body)}'}\r\n\r\n".encode()
        + body
    )


def status_of(proxy, request):
    with socket.create_connection(("127.0.0.1", proxy.port), timeout=10) as connection:
        connection.sendall(request)
        return int(connection.recv(4096).split()[1])


@pytest.fixture
def by_hand(proxy):
    """The two sockets of one request, the client's and the upstream's, once the upstream has begun its stream."""
    opened = []

    def begin(body):
        opened.append(listener := socket.create_server(("127.0.0.1", 0)))
        proxy.guard(f"http://127.0.0.1:{listener.getsockname()[1]}")
        opened.append(client := socket.create_connection(("127.0.0.1", proxy.port), timeout=10))
        client.sendall(raw_request(CHAT, content := json.dumps(body).encode()))
        opened.append(upstream := listener.accept()[0])
        upstream.settimeout(10)
        read_until(upstream, content)
        upstream.sendall(SSE_HEAD)
        return client, upstream

    yield begin
    for connection in opened:
        connection.close()


def read_until(connection, wanted):
    received = b""
    while wanted not in received:
        more = connection.recv(65536)
        assert more, received
        received += more
    return received


def event(**fields):
    return f"data: {json.dumps(delta(**fields))}\n\n".encode()


def test_text_flows_at_once_and_a_call_waits_with_keep_alives(by_hand, monkeypatch):
    monkeypatch.setattr("truestop.guard.ends.KEEP_ALIVE_SECONDS", 0.02)
    client, upstream = by_hand(GUARDED)
    call = {"index": 0, "id": "c", "function": {"name": "write_file", "arguments": '{"path": "a"}'}}
    upstream.sendall(event(content="Here.") + event(tool_calls=[call]))
    assert b"write_file" not in read_until(client, b"Here.") + read_until(client, b'"delta": {}')
    upstream.sendall(event(finish="tool_calls") + b"data: [DONE]\n\n")
    assert b"write_file" in read_until(client, b"[DONE]")


def test_events_may_be_split_anywhere_and_end_in_crlf(by_hand):
    client, upstream = by_hand(GUARDED)
    upstream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for text in ("One.", "Two."):
        sent = event(content=text).replace(b"\n", b"\r\n")
        for byte in sent:
            upstream.sendall(bytes([byte]))
        read_until(client, sent)


@EITHER
def test_a_client_that_leaves_closes_the_upstream_request(by_hand, body):
    client, upstream = by_hand(body)
    upstream.sendall(event(content="Here."))
    read_until(client, b"Here.")
    client.close()
    assert upstream.recv(1) == b""


@EITHER
def test_a_slow_client_slows_its_upstream(by_hand, body):
    _, upstream = by_hand(body)
    upstream.settimeout(0.5)
    sent, piece = 0, event(content="word " * 4000)
    with suppress(TimeoutError):
        while sent < 28 * 2**20:
            upstream.sendall(piece)
            sent += len(piece)
    assert sent < 28 * 2**20  # The kernel's buffers take some megabytes.


def test_a_follow_up_whose_connection_is_closed_is_sent_again(proxy):
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(("127.0.0.1", proxy.port)) as client,
    ):
        listener.settimeout(10)
        proxy.guard(f"http://127.0.0.1:{listener.getsockname()[1]}")
        client.sendall(raw_request(CHAT, json.dumps(GUARDED).encode()))
        for reply in (event(content="It is for", finish="length"), None, event(content="It is forty.", finish="stop")):
            with listener.accept()[0] as upstream:
                read_until(upstream, b"true}")
                upstream.sendall(SSE_HEAD + reply + b"data: [DONE]\n\n" if reply else b"")
        assert b"ty." in read_until(client, b"[DONE]")


def test_held_events_have_a_limit(proxy, server, http, monkeypatch):
    monkeypatch.setattr("truestop.guard.holding.MAX_HELD_BYTES", 2000)
    server.play([write("a" * 500)])
    reply = http.post(proxy.url + CHAT, json=GUARDED)
    assert "that may be held" in reply.text and "write_file" not in reply.text and len(server.requests) == 1


def test_a_request_over_the_limit_is_refused_before_it_is_read(proxy, server, monkeypatch):
    assert status_of(proxy, raw_request(CHAT, b"", f"content-length: {65 * 2**20}")) == 413
    monkeypatch.setattr("truestop.guard.admission.MAX_REQUEST_BYTES", 10)
    assert status_of(proxy, raw_request(CHAT, b"10\r\n" + b"x" * 16 + b"\r\n", "transfer-encoding: chunked")) == 413
    assert not server.requests


def test_a_websocket_is_told_to_use_http(proxy, server, http):
    reply = http.get(f"{proxy.url}/v1/responses", headers={"connection": "Upgrade", "upgrade": "WebSocket"})
    assert reply.status_code == 426 and not server.requests


def test_the_upstream_is_asked_not_to_compress_a_chat_reply(proxy, server, http):
    server.play(["ok"])
    http.post(proxy.url + CHAT, json=GUARDED, headers={"accept-encoding": "exotic"})
    assert server.requests[0].headers["accept-encoding"] == "identity"


@EITHER
def test_an_upstream_error_passes_with_its_status_body_and_retry_after(proxy, server, http, body):
    server.play(["ok"], Status(429, retry_after=7, message="x" * 100_000))
    reply = http.post(proxy.url + CHAT, json=body)
    assert (reply.status_code, reply.headers["retry-after"], reply.content) == (
        429,
        "7",
        server.exchanges[0].reply.body,
    )


def test_an_error_that_opens_a_stream_passes_unchanged(proxy, server, client, http):
    server.play(["ok"], InBandError(event=0))
    assert http.post(proxy.url + client.path, json=client.body(True)).content == server.exchanges[0].reply.body


@pytest.mark.parametrize("tools", [True, False])
def test_a_dead_upstream_is_a_502_in_the_protocols_shape(proxy, client, http, tools):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        proxy.guard(f"http://127.0.0.1:{unused.getsockname()[1]}")
        reply = http.post(proxy.url + client.path, json=client.body(True, **({} if tools else {"tools": []})))
    assert reply.status_code == 502 and "connection to 127.0.0.1" in reply.json()["error"]["message"]
    assert (reply.json().get("type") == "error") == (client.path == "/v1/messages")


@EITHER
def test_an_upstream_that_never_answers_is_a_504(proxy, http, body):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        proxy.guard(f"http://127.0.0.1:{deaf.getsockname()[1]}", timeout=0.1)
        assert http.post(proxy.url + CHAT, json=body).status_code == 504


@pytest.mark.parametrize("fault", [Drop(event=2), Hang(event=2)])
def test_a_body_that_is_passed_through_breaks_off_for_the_client_too(proxy, server, http, fault):
    proxy.guard(server.url, timeout=0.3)
    server.play(["A long answer that breaks off."], fault)
    with pytest.raises(httpx2.RemoteProtocolError):
        http.post(proxy.url + CHAT, json=PLAIN)


def test_other_paths_pass_through_as_they_are(proxy, server, http):
    server.play([HttpReply(gzip.compress(b"[1]"), headers={"content-encoding": "gzip", "x-request-id": "r"})])
    reply = http.post(f"{proxy.url}/v1/a%2Fb?api-version=1&x=%20", json={"tools": [1]})
    assert (reply.json(), reply.headers["x-request-id"]) == ([1], "r")
    assert server.requests[0].path == "/v1/a%2Fb?api-version=1&x=%20"


@EITHER
def test_hop_by_hop_headers_stay_on_their_side(proxy, server, http, body):
    server.play([HttpReply(b"{}", status=400, headers={"connection": "x-hop", "x-hop": "1", "set-cookie": "a=b"})] * 2)
    own = {"connection": "x-mine", "x-mine": "1", "proxy-authorization": "Basic x", "te": "trailers", "x-kept": "1"}
    for _ in range(2):
        assert "x-hop" not in http.post(proxy.url + CHAT, json=body, headers=own).headers
        http.cookies.clear()
    headers = server.requests[1].headers
    assert (own.keys() | {"cookie"}) & headers.keys() == {"x-kept"} and headers["host"] in server.url


@EITHER
def test_a_redirect_is_neither_followed_nor_passed_on(proxy, server, http, body):
    with FaultServer(["ok"]) as other:
        server.play([HttpReply(b"", status=307, headers={"location": f"{other.url}{CHAT}?key=secret"})])
        reply = http.post(proxy.url + CHAT, json=body, follow_redirects=True)
    assert reply.status_code == 502 and "redirects" in reply.text and "secret" not in reply.text and not other.requests


@pytest.mark.parametrize(
    "target", ["http://{}/x", "//{}/x", "@{}/x", "/@{}/x", "/../x", "/a/%2e%2E/x", "/a/..%5Cx", "*"]
)
def test_no_path_leads_anywhere_but_below_the_upstream(proxy, server, target):
    proxy.guard(f"{server.url}/base")
    with FaultServer(["ok"]) as other:
        assert status_of(proxy, raw_request(target.format(other.url.removeprefix("http://")))) == 400
    assert not other.requests and all(request.path.startswith("/base/") for request in server.requests)
    assert not any(".." in unquote(request.path) for request in server.requests)


@pytest.mark.parametrize("base", ["/openai/v1", "/openai/v1/", "/openai/v1/chat/completions"])
@pytest.mark.parametrize("path", ["/openai/v1/chat/completions", CHAT, "/chat/completions"])
def test_the_upstreams_own_path_counts_once(proxy, server, http, base, path):
    proxy.guard(f" {server.url}{base} ")
    server.play(["ok"])
    http.post(proxy.url + path, json=GUARDED)
    assert server.requests[0].path == "/openai/v1/chat/completions" and proxy.app.tally.guarded == 1


@pytest.mark.parametrize(
    "headers", [{"origin": "https://example.com"}, {"origin": "null"}, {"host": "example.com"}, {"host": "localhost.a"}]
)
def test_a_web_page_is_refused(proxy, server, http, headers):
    reply = http.post(proxy.url + CHAT, json=GUARDED, headers=headers)
    assert reply.status_code == 403 and "--allow-" in reply.text and not server.requests


@pytest.mark.parametrize("host", ["LOCALHOST:8787", "[::1]:8787", "127.0.0.1", "agents.internal:80"])
def test_this_machine_and_an_allowed_host_are_served(proxy, server, http, host):
    proxy.guard(server.url, allow_hosts=["Agents.Internal"])
    server.play(["ok"])
    assert http.post(proxy.url + CHAT, json=GUARDED, headers={"host": host}).status_code == 200


def test_an_allowed_page_passes_its_preflight_and_can_read_the_reply(proxy, server, http):
    proxy.guard(server.url, allow_origins=["http://LOCALHOST:3000/"])
    server.play(["ok"])
    page = {"origin": "http://localhost:3000"}
    preflight = http.options(proxy.url + CHAT, headers=page | {"access-control-request-headers": "authorization"})
    assert preflight.headers["access-control-allow-headers"] == "authorization" and not server.requests
    assert (
        http.post(proxy.url + CHAT, json=GUARDED, headers=page).headers["access-control-allow-origin"] == page["origin"]
    )


def test_it_can_be_mounted_in_another_app(proxy, server, http):
    proxy.app = FastAPI()
    proxy.app.mount("/llm", Proxy(server.url))
    server.play([write("cut").cut(), write("good")])
    assert "good" in http.post(f"{proxy.url}/llm{CHAT}", json=GUARDED).text and server.requests[0].path == CHAT


async def test_streams_at_once_do_not_mix(proxy, server):
    server.play([Reply(f"This is answer {number:03}.") for number in range(40)])
    async with httpx2.AsyncClient(trust_env=False) as http:
        replies = await asyncio.gather(*(http.post(proxy.url + CHAT, json=GUARDED) for _ in range(40)))
    assert sorted(reply.content for reply in replies) == sorted(each.reply.body for each in server.exchanges)


def test_a_fault_in_the_guard_passes_on_nothing_and_logs_no_text(proxy, server, http, caplog):
    def detector(text, **_):
        raise RuntimeError(text)

    proxy.guard(server.url, false_stop_detector=detector)
    server.play(["Private words."])
    reply = http.post(proxy.url + CHAT, json=GUARDED | {"stream": False})
    assert reply.status_code == 502 and "RuntimeError" in caplog.text and "Private" not in caplog.text + reply.text


@pytest.mark.parametrize("url", ["ftp://127.0.0.1", "http://me:secret@127.0.0.1", "http://127.0.0.1?key=secret", ""])
def test_a_bad_upstream_is_refused_without_quoting_it(url):
    with pytest.raises(ConfigurationError) as raised:
        Proxy(url)
    assert "secret" not in str(raised.value)


def test_switches_that_need_the_conversation_are_refused():
    with pytest.raises(ConfigurationError, match="compact"):
        Proxy("http://127.0.0.1", ReActConfig(compact=True))


async def test_a_reply_that_is_ready_reaches_its_client_though_on_reply_is_cancelled(server):
    server.play([write("good")])
    is_told = asyncio.Event()
    outcomes, sent = [], []

    async def on_reply(result):
        outcomes.append(result.outcome)
        is_told.set()
        await asyncio.sleep(30)

    async def send(message):
        sent.append(message)

    received = asyncio.Queue()
    body = {"model": "m", "messages": [], "tools": Chat.tools, "stream": True}
    received.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
    scope = {"type": "http", "method": "POST", "path": CHAT, "query_string": b"", "headers": []}
    proxy = Proxy(server.url, on_reply=on_reply)
    serving = asyncio.create_task(proxy(scope, received.get, send))
    await asyncio.wait_for(is_told.wait(), 10)
    serving.cancel()
    await asyncio.wait([serving], timeout=10)
    text = b"".join(message.get("body", b"") for message in sent).decode()
    assert "good" in text and "503" not in text and text.endswith("[DONE]\n\n")
    assert (outcomes, proxy.tally.unrecovered, serving.cancelled()) == (["completed"], 0, True)
