"""What is special to `client=aiohttp.ClientSession()`. The contract and the secrets are tested with every client."""

import asyncio
import subprocess
import sys
import time

import aiohttp
import pytest
from raw_server import STREAM_HEAD, event, framed, raw_server
from wire import KEY, WRITE, ask, model_on, whole, write_file

from truestop import ChatModel, ConfigurationError, ModelError, ReActExecutor
from truestop.guard import Guard
from truestop.testing import CassetteMissError, FaultServer, Reply, sweep, use_cassette


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


async def test_the_sessions_own_timeouts_do_not_cut_a_long_reply():
    def serve(connection):
        connection.sendall(STREAM_HEAD + framed(event(content="One")))
        time.sleep(0.2)
        connection.sendall(framed(event("stop", content=" two")) + framed(b""))

    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=0.05, sock_read=0.05)) as session:
        with raw_server(serve) as server:
            assert (await ask(model_on(server, client=session), streamed=True)).text == "One two"


async def test_the_sessions_headers_and_middlewares_are_used_but_not_its_proxy_for_this_machine(server):
    async def stamp(request, send):
        request.headers["x-stamp"] = "1"
        return await send(request)

    key = "in-the-session-0123456789"
    server.play([whole({"error": {"message": f"No such key: {key}."}}, 401)])
    with FaultServer() as proxy:
        options = {"headers": {"X-Api-Key": key}, "middlewares": [stamp], "proxy": proxy.url}
        async with aiohttp.ClientSession(**options) as session:
            with pytest.raises(ModelError, match="No such key") as caught:
                await model_on(server, client=session).chat("hi")
    assert server.requests[0].headers.items() >= {("x-api-key", key), ("x-stamp", "1")}
    assert key not in str(caught.value) and not proxy.requests


async def test_another_machine_is_reached_through_the_sessions_proxy(server):
    server.play(["proxied"])
    async with aiohttp.ClientSession(proxy=server.url) as session:
        model = ChatModel("ollama:m", base_url="http://models.invalid", client=session)
        assert (await model.chat("hi")).text == "proxied"


def test_aiohttp_is_not_imported_unless_it_is_given(server):
    server.play(["ok"])
    call = f"truestop.ChatModel('openai:m', base_url='{server.url}').chat_sync('hi')"
    subprocess.run(
        [sys.executable, "-c", f"import sys, truestop; {call}; assert 'aiohttp' not in sys.modules"], check=True
    )


async def test_a_key_function_is_called(server, session):
    server.play(["ok"])
    await model_on(server, client=session, api_key=lambda: KEY).chat("hi")
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


async def test_a_blocking_call_another_loop_and_a_closed_session_get_a_clear_error(server, session):
    model = model_on(server, client=session)
    with pytest.raises(ConfigurationError, match="_sync methods"):
        model.chat_sync("hi")
    with pytest.raises(ConfigurationError, match="_sync methods"):
        model.stream_sync("hi").drain()
    with pytest.raises(ConfigurationError, match="event loop that made it"):
        await asyncio.to_thread(asyncio.run, model.chat("hi"))
    await session.close()
    with pytest.raises(ConfigurationError, match="closed"):
        await model.chat("hi")


@pytest.mark.parametrize("records_on_aiohttp", [True, False])
@pytest.mark.parametrize("prompt", ["hi", "x" * 1_100_000], ids=["small", "large"])
async def test_a_cassette_plays_on_either_client(server, session, tmp_path, streamed, records_on_aiohttp, prompt):
    path = tmp_path / "cassette.yaml"
    url = f"{server.url}/v1?key=in-the-query-0123456789"
    on_aiohttp, on_httpx2 = (model_on(server, base_url=url, client=client) for client in (session, None))
    server.play([Reply("Héllo", [WRITE])])
    with use_cassette(path, record=True):
        recorded = await ask(on_aiohttp if records_on_aiohttp else on_httpx2, streamed, prompt)
    for model in (on_aiohttp, on_httpx2):
        with use_cassette(path):
            assert await ask(model, streamed, prompt) == recorded
    assert len(server.requests) == 1 and KEY not in path.read_text() and "in-the-query" not in path.read_text()
    with pytest.raises(CassetteMissError), use_cassette(path):
        await on_aiohttp.chat("Something else")


@pytest.mark.parametrize("way", ["aiohttp", "blocking"])
async def test_an_installed_guard_leaves_the_model_alone(server, session, way):
    server.play([WRITE.cut()])
    guard = Guard()
    guard.install()
    try:
        if way == "aiohttp":
            response = await model_on(server, client=session).chat("hi", tools=[write_file])
        else:
            response = model_on(server).chat_sync("hi", tools=[write_file])
    finally:
        guard.uninstall()
    assert response.truncated and len(server.requests) == 1 and guard.tally.guarded == 0


def test_an_agent_on_aiohttp_passes_a_sweep():
    async def agent(url, tools):
        async with aiohttp.ClientSession() as session:
            model = ChatModel("openai:m", base_url=url, api_key=KEY, client=session, max_retries=0)
            await ReActExecutor(model, tools).run("Write it.")

    report = sweep(agent, [WRITE, "Done."], [write_file])
    assert report and report.cuts > 20
