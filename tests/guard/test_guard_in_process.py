"""`Guard().install()`: which clients it reaches, and what it leaves as it was."""

import asyncio
import gc
import io
import json
import socket
import subprocess
import sys
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import anthropic
import httpx
import httpx2
import ollama
import openai
import pytest
import requests
from google import genai
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from sdk_clients import ASKED, Chat, Messages, Responses
from wire import KEY, delta, model_on, sse, whole, write, write_file

from truestop import ConfigurationError, FinishedReason, ReActConfig
from truestop.guard import Guard
from truestop.testing import CassetteMissError, Drop, Hang, Reply, Status, use_cassette

GOOD = write("good")
CUT = Reply("I have it.", [write("half")], finish=FinishedReason.LENGTH)
BODY = {"model": "m", "messages": [ASKED], "tools": Chat.tools, "stream": True}
GEMINI = {
    "model": "m",
    "contents": "Go.",
    "config": {"tools": [write_file], "automatic_function_calling": {"disable": True}},
}


@pytest.fixture
def guard():
    with Guard().installed() as guard:
        yield guard


@pytest.fixture
def url(server):
    return server.url + Chat.path


def blocking_calls(url):
    """Return a function for each SDK's blocking client, whole and streamed."""
    chat = openai.OpenAI(base_url=f"{url}/v1", api_key=KEY)
    claude = anthropic.Anthropic(base_url=url, api_key=KEY)
    gemini = genai.Client(api_key=KEY, http_options={"base_url": url})
    local = ollama.Client(url)
    return [chat, claude, gemini, local._client], calls_of(chat, claude, gemini.models, local)


def dumped(chunks):
    return str([chunk.model_dump() for chunk in chunks])


def calls_of(chat, claude, gemini, local):
    to_claude = {"model": "m", "max_tokens": 500, "messages": [ASKED], "tools": Messages.tools}
    return [
        lambda stream: chat.chat.completions.create(**BODY | {"stream": stream}),
        lambda stream: claude.messages.create(**to_claude, stream=stream),
        lambda stream: (gemini.generate_content_stream if stream else gemini.generate_content)(**GEMINI),
        lambda stream: local.chat("m", [ASKED], tools=Chat.tools, stream=stream),
    ]


def test_it_guards_each_blocking_sdk_that_exists_already(server, streamed):
    clients, calls = blocking_calls(server.url)
    with Guard().installed() as guard:
        for call in calls:
            server.play([CUT, GOOD])
            got = dumped(call(True) if streamed else [call(False)])
            assert "goo" in got and "half" not in got
    assert (guard.tally.guarded, guard.tally.caught) == (4, {"cut call": 4})
    for client in clients:
        client.close()


@pytest.mark.filterwarnings("ignore:Inheritance class AiohttpClientSession")
async def test_it_guards_each_async_sdk(server, guard, streamed):
    chat = openai.AsyncOpenAI(base_url=f"{server.url}/v1", api_key=KEY)
    claude = anthropic.AsyncAnthropic(base_url=server.url, api_key=KEY)
    gemini = genai.Client(api_key=KEY, http_options={"base_url": server.url})  # It is on aiohttp.
    local = ollama.AsyncClient(server.url)
    async with chat, claude, gemini.aio, local._client:
        for call in calls_of(chat, claude, gemini.aio.models, local):
            server.play([CUT, GOOD])
            reply = await call(streamed)
            got = dumped([chunk async for chunk in reply] if streamed else [reply])
            assert "goo" in got and "half" not in got
    assert guard.tally.caught == {"cut call": 4}


async def test_an_sdk_that_sends_through_aiohttp_is_guarded_once(server, guard):
    server.play([CUT, GOOD])
    async with openai.AsyncOpenAI(
        base_url=f"{server.url}/v1", api_key=KEY, http_client=openai.DefaultAioHttpClient()
    ) as sdk:
        assert "good" in str(await sdk.chat.completions.create(**BODY | {"stream": False}))
    assert guard.tally.guarded == 1


def test_a_library_that_is_imported_later_is_guarded_too(server, url):
    server.play([CUT, GOOD])
    program = "from truestop.guard import Guard; Guard().install()"
    program += f"; import httpx; print(httpx.post({url!r}, json={BODY}).text)"
    assert "good" in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


def test_the_latest_guard_stands_until_it_is_uninstalled(server, url):
    server.play(["ok"] * 4)
    outer, inner = Guard().install(), Guard().install()
    httpx.post(url, json=BODY)
    with outer.client() as own:
        own.post(url, json=BODY)
    inner.uninstall()
    httpx2.post(url, json=BODY)
    outer.uninstall()
    outer.uninstall()
    httpx2.post(url, json=BODY)
    assert (inner.tally.guarded, outer.tally.guarded, len(server.requests)) == (1, 2, 4)


async def test_truestops_own_models_are_not_guarded_twice(server, guard, prefix):
    server.play([CUT, CUT])
    assert (await model_on(server, prefix).chat("Go.", tools=[write_file])).truncated
    async with guard.async_client() as client:
        assert (await model_on(server, prefix, client=client).chat("Go.", tools=[write_file])).truncated
    assert (guard.tally.guarded, len(server.requests)) == (0, 2)


async def test_a_blocking_call_works_inside_a_running_loop(server, guard, url):
    server.play([CUT, GOOD])
    assert "good" in httpx.post(url, json=BODY).text  # noqa: ASYNC210


def test_threads_share_one_guard(server, guard, url):
    server.play([GOOD] * 40)
    with httpx2.Client() as client, ThreadPoolExecutor(8) as pool:
        assert all("good" in reply.text for reply in pool.map(lambda _: client.post(url, json=BODY), range(40)))
    assert guard.tally.guarded == 40


def test_a_follow_up_has_the_clients_auth_hooks_and_context(server, url):
    tracer, seen = TracerProvider().get_tracer("test"), []
    hooks = {"response": [lambda response: seen.append((response.read()[:6], trace.get_current_span().name))]}
    server.play([CUT, GOOD])
    with Guard().client(auth=("me", "secret"), event_hooks=hooks) as client, tracer.start_as_current_span("agent"):
        reply = client.post(url, json=BODY)
    assert "good" in reply.text and reply.elapsed.total_seconds() > 0 and seen == [(b"data: ", "agent")] * 2
    assert [request.headers["authorization"][:5] for request in server.requests] == ["Basic"] * 2


@pytest.mark.parametrize("is_installed_first", [True, False])
def test_a_cassette_holds_the_upstreams_own_replies(server, url, tmp_path, is_installed_first):
    def post(**options):
        blocks = [Guard().installed(), use_cassette(tmp_path / "run.yaml", **options)]
        first, second = blocks if is_installed_first else reversed(blocks)
        with first, second:
            return httpx2.post(url, json=BODY).text

    server.play([CUT, GOOD])
    assert "good" in post(record=True) and "good" in post() and len(server.requests) == 2
    with use_cassette(tmp_path / "run.yaml"):
        assert '"length"' in httpx2.post(url, json=BODY | {"stream_options": {"include_usage": True}}).text


async def test_a_cassette_replays_through_aiohttp_too(server, guard, url, tmp_path):
    server.play([CUT, GOOD])
    for record in (True, False):
        with use_cassette(tmp_path / "run.yaml", record):
            async with aiohttp.ClientSession() as session, session.post(url, json=BODY) as reply:
                assert "good" in await reply.text()
    assert len(server.requests) == 2


def test_a_follow_up_that_is_not_in_the_cassette_says_so(server, url, tmp_path):
    server.play([CUT])
    with use_cassette(tmp_path / "run.yaml", record=True):
        httpx2.post(url, json=BODY)
    with pytest.raises(CassetteMissError), Guard().installed(), use_cassette(tmp_path / "run.yaml"):
        httpx2.post(url, json=BODY)


async def test_the_clients_own_network_errors_stay_its_own(guard):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        dead = f"http://127.0.0.1:{unused.getsockname()[1]}{Chat.path}"
        with pytest.raises(httpx.ConnectError):
            await asyncio.to_thread(httpx.post, dead, json=BODY)
        async with httpx2.AsyncClient() as client, aiohttp.ClientSession() as session:
            with pytest.raises(httpx2.ConnectError):
                await client.post(dead, json=BODY)
            with pytest.raises(aiohttp.ClientConnectorError):
                await session.post(dead, json=BODY)
            unused.listen()
            with pytest.raises(httpx2.ReadTimeout):
                await client.post(dead, json=BODY, timeout=httpx2.Timeout(10, read=0.1))


def test_a_redirect_is_followed_as_the_client_would_and_still_guarded(server, guard, url):
    moved = whole({}, 307, location=f"/moved{Chat.path}")
    server.play([moved, CUT, moved, GOOD, moved])
    reply = httpx2.post(url, json=BODY, follow_redirects=True)
    assert "good" in reply.text and [earlier.status_code for earlier in reply.history] == [307]
    assert reply.url.path.startswith("/moved") and httpx2.post(url, json=BODY).status_code == 307
    server.play([moved, GOOD])
    with guard.client() as client:
        assert "good" in client.post(url, json=BODY).text


def test_an_upload_to_a_path_like_chats_is_not_read(guard):
    def parts():
        raise AssertionError("It was read.")
        yield

    class Deaf(httpx2.BaseTransport):
        def handle_request(self, request):
            return httpx2.Response(202)

    with httpx2.Client(transport=Deaf()) as client:
        reply = client.post("http://mail/messages", content=parts(), headers={"content-type": "video/mp4"})
    assert reply.status_code == 202


class Upstream:
    """Sends one event of text, and then tells whether its client has hung up."""

    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}{Chat.path}"
        self.was_left = threading.Event()
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self):
        with self.listener, self.listener.accept()[0] as connection:
            connection.sendall(
                b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n" + sse(delta(content="Hi")).body
            )
            while connection.recv(65536):
                pass
        self.was_left.set()


@pytest.mark.parametrize("is_closed", [True, False], ids=["closed", "dropped"])
def test_a_blocking_client_that_leaves_closes_the_upstream_request(guard, is_closed):
    upstream = Upstream()
    with httpx.Client() as client:
        reply = client.send(client.build_request("POST", upstream.url, json=BODY), stream=True)
        if is_closed:
            assert b"Hi" in next(reply.iter_bytes())
            reply.close()
        del reply
        gc.collect()
        assert upstream.was_left.wait(10)
    assert (guard.tally.follow_ups, guard.tally.unrecovered) == (0, 0)


@pytest.mark.parametrize("way", ["closed", "dropped", "cancelled", "aiohttp"])
async def test_an_async_client_that_leaves_closes_the_upstream_request(guard, way):
    upstream = Upstream()
    async with httpx2.AsyncClient() as client, aiohttp.ClientSession() as session:
        if way == "aiohttp":
            async with session.post(upstream.url, json=BODY) as reply:
                assert b"Hi" in await reply.content.readline()
        elif way == "cancelled":
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(client.post(upstream.url, json=BODY), 0.3)
        else:
            reply = await client.send(client.build_request("POST", upstream.url, json=BODY), stream=True)
            if way == "closed":
                await reply.aclose()
            del reply
            gc.collect()
        assert await asyncio.to_thread(upstream.was_left.wait, 10)
    assert (guard.tally.follow_ups, guard.tally.unrecovered) == (0, 0)


async def test_a_break_reaches_an_aiohttp_reader_as_its_own_error(server, guard, url):
    server.play(["A long answer that breaks off."], Drop(event=2))
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.ClientPayloadError):
            await (await session.post(url, json=BODY | {"tools": []})).read()


async def test_an_aiohttp_session_keeps_its_base_url_query_and_headers(server, guard):
    server.play([CUT, Reply("word " * 40_000, [GOOD])])
    async with aiohttp.ClientSession(server.url, headers={"x-mine": "1"}) as session:
        reply = await session.post(Chat.path, params={"v": "a b"}, data=json.dumps(BODY | {"stream": False}))
        assert "good" in str(await reply.json()) and reply.headers["truestop-outcome"] == "completed"
    assert [(request.path, request.headers["x-mine"]) for request in server.requests] == [
        (f"{Chat.path}?v=a+b", "1")
    ] * 2


async def pieces_of(content):
    yield content[:9]
    yield content[9:]


@pytest.mark.parametrize(
    "form", [bytearray, io.BytesIO, pieces_of, lambda content: aiohttp.JsonPayload(json.loads(content))]
)
async def test_an_aiohttp_body_is_read_in_any_form_and_only_a_chat_call_is_changed(server, guard, url, form):
    server.play([CUT, GOOD, whole({})])
    async with aiohttp.ClientSession(headers={"content-type": "application/json"}) as session:
        assert "good" in await (await session.post(url, data=form(json.dumps(BODY).encode()))).text()
        mail = b'{"to": "a@example.com"}'
        length = {"content-length": str(len(mail))}
        async with session.post(f"{server.url}/v3/messages", data=form(mail), headers=length) as reply:
            assert await reply.json() == {}
    assert server.requests[-1].body == {"to": "a@example.com"}


async def test_an_aiohttp_session_keeps_its_own_settings(server, guard, url):
    settings = {"json_serialize": lambda body: json.dumps(body, default=str), "raise_for_status": True}
    server.play([CUT, Reply("x" * 600_000, [GOOD])], Status(429, retry_after=0.01, reply=1))
    async with aiohttp.ClientSession(read_bufsize=2**22, **settings) as session:
        reply = await session.post(url, json=BODY | {"stream": False, "user": Chat})
        assert b"good" in await reply.content.readline()
        server.play([whole({}, 401)])
        with pytest.raises(aiohttp.ClientResponseError):
            await session.post(url, json=BODY)


async def test_an_agent_behind_its_own_chat_endpoint_is_guarded_inside_too(server, guard, url):
    async def agent(request):
        async with httpx2.AsyncClient() as inner:
            got.append((await inner.post(url, json=BODY)).text)
        return httpx2.Response(202)

    got = []
    server.play([CUT, GOOD])
    async with httpx2.AsyncClient(transport=httpx2.MockTransport(agent)) as outer:
        await outer.post(f"http://agent{Chat.path}", json={"model": "agent", "messages": [ASKED]})
    assert "good" in got[0]


def test_a_timeout_after_the_headers_is_still_the_clients_own(server, guard, url, streamed):
    server.play([GOOD], Hang(byte=20, times=9))
    with pytest.raises(httpx2.ReadTimeout):
        httpx2.post(url, json=BODY | {"stream": streamed}, timeout=httpx2.Timeout(10, read=0.1))


def test_a_key_with_a_line_break_reaches_no_report(server, url):
    results = []
    with Guard(on_reply=results.append).client() as client, pytest.raises(httpx2.LocalProtocolError):
        client.post(url, json=BODY, headers={"api-key": f"{KEY}\n"})
    assert KEY not in str([result.to_json() for result in results])


def test_a_recovered_reply_is_the_same_at_each_replay(server, guard, tmp_path):
    server.play([CUT, GOOD])
    body = {"model": "m", "input": "Go.", "tools": Responses.tools, "store": False}
    outputs = []
    for record in (True, False):
        with use_cassette(tmp_path / "run.yaml", record):
            outputs.append(httpx2.post(server.url + Responses.path, json=body).json()["output"])
    assert outputs[0] == outputs[1]


def with_urllib(url, json):
    with urllib.request.urlopen(urllib.request.Request(url, sys.modules["json"].dumps(json).encode())) as reply:
        return reply.read()


@pytest.mark.parametrize(("post", "library"), [(requests.post, "requests"), (with_urllib, "urllib")])
def test_a_library_that_cannot_be_guarded_does_not_go_unnoticed(server, url, caplog, post, library):
    server.play([whole({}), "ok", CUT])
    with Guard().installed():
        with pytest.raises(ConfigurationError, match=f"cannot see into {library}"):
            post(url, json=BODY)
        post(f"{server.url}/v1/messages", json={"to": "a@example.com"})
        assert not caplog.text
        post(url, json=BODY | {"tools": []})
    with Guard(allow_unguarded=True).installed() as guard:
        post(url, json=BODY)
    assert (len(server.requests), guard.tally.unguarded, caplog.text.count("passes unguarded")) == (3, 1, 2)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"config": ReActConfig(compact=True)}, "compact"),
        ({"config": print}, "config"),
        ({"store": "runs.db"}, "Store"),
    ],
)
def test_a_setting_that_cannot_work_is_named(options, named):
    with pytest.raises(ConfigurationError, match=named):
        Guard(**options)
