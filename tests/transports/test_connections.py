"""What holds on every transport: no proxy for this machine, a bounded wait, and no key in what is raised or logged."""

import asyncio
import gzip
import logging
import random
import subprocess
import sys
import traceback
from contextlib import AsyncExitStack, suppress

import aiohttp
import anthropic
import dashscope
import httpx2
import ollama
import openai
import pytest
from google import genai
from wire import KEY, ask, model_on, whole

from truestop import ChatModel, ConfigurationError, ModelError, ModelTimeoutError, TruestopError
from truestop.testing import FaultServer


@pytest.fixture(params=["none", "httpx2", "aiohttp", "openai", "anthropic", "google", "ollama", "dashscope"])
async def model_at(request):
    """Makes a model for a URL, on each kind of client."""
    async with AsyncExitStack() as stack:

        async def make(url, key=KEY, **options):
            match request.param:
                case "none":
                    return ChatModel("openai:m", base_url=url, api_key=key, max_retries=0, **options)
                case "httpx2":
                    prefix, client = "openai-compatible", httpx2.AsyncClient(headers={"x-api-key": key})
                    options["base_url"] = url
                case "aiohttp":
                    prefix, client = "openai", aiohttp.ClientSession(trust_env=True)
                    options |= {"base_url": url, "api_key": key}
                case "openai":
                    prefix, client = "openai", openai.AsyncOpenAI(base_url=url, api_key=key)
                case "anthropic":
                    prefix, client = "anthropic", anthropic.AsyncAnthropic(base_url=url, api_key=key)
                case "google":
                    prefix, client = "gemini", genai.Client(api_key=key, http_options={"base_url": url}).aio
                case "ollama":
                    prefix, client = "ollama", ollama.AsyncClient(url, headers={"authorization": f"Bearer {key}"})
                case "dashscope":
                    prefix, client = "dashscope-native", dashscope.AsyncClient(api_key=key, base_url=url)
            await stack.enter_async_context(client)
            return ChatModel(f"{prefix}:m", client=client, max_retries=0, **options)

        yield make


def everything_in(error):
    """All that a crash reporter could find, even in exceptions that a traceback leaves out."""
    shown = "".join(traceback.format_exception(error))
    while error:
        shown += f"{error!r} {vars(error)}"
        error = error.__cause__ or error.__context__
    return shown


async def test_this_machine_is_not_reached_through_a_proxy(server, model_at, monkeypatch):
    server.play(["direct", "again"])
    with FaultServer(["proxied"] * 2) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        model = await model_at(server.url)
        assert [(await model.chat("hi")).text for _ in range(2)] == ["direct", "again"]


async def test_another_machine_is_reached_through_the_proxy(server, monkeypatch):
    server.play(["proxied"])
    monkeypatch.setenv("HTTP_PROXY", server.url)
    assert (await ChatModel("ollama:m", base_url="http://models.invalid").chat("hi")).text == "proxied"


async def test_the_timeout_bounds_the_wait_for_headers(model_at):
    async def drip(_, writer):
        with suppress(ConnectionError):
            while True:
                writer.write(b"HTTP/1.1 102 Processing\r\n\r\n")
                await writer.drain()
                await asyncio.sleep(0.02)
        writer.close()
        hung_up.set()

    hung_up = asyncio.Event()
    async with await asyncio.start_server(drip, "127.0.0.1", 0) as dripping, asyncio.timeout(10):
        model = await model_at(f"http://127.0.0.1:{dripping.sockets[0].getsockname()[1]}", timeout=0.4)
        with pytest.raises(ModelTimeoutError):
            await model.chat("hi")
        await hung_up.wait()


@pytest.mark.parametrize("seed", range(20))
async def test_a_reply_is_the_same_plain_or_compressed_wherever_it_is_split(server, seed):
    chance = random.Random(seed)
    text = "".join(chance.choices("ab \né😀", k=200)).strip()
    server.play([text])
    await ask(model_on(server), streamed=True)
    body = b"".join(server.exchanges[0].reply.events)

    async def read(content, **headers):
        async def pieces():
            cuts = sorted(chance.choices(range(len(content)), k=30))
            for start, end in zip([0, *cuts], [*cuts, None], strict=True):
                yield content[start:end]

        reply = httpx2.Response(200, headers={"content-type": "text/event-stream", **headers}, content=pieces())
        async with httpx2.AsyncClient(transport=httpx2.MockTransport(lambda _: reply)) as client:
            return await ask(model_on(server, client=client), streamed=True)

    plain = await read(body)
    assert plain == await read(gzip.compress(body), **{"content-encoding": "gzip"}) and plain.text == text


async def test_a_key_that_the_server_repeats_is_blanked(server, model_at, request):
    key = f"echoed-{request.node.callspec.id}-0123456789"
    server.play([whole({"error": {"message": f"No such key: {key}.", "code": key}}, 401)])
    with pytest.raises(ModelError, match="No such key") as caught:
        await (await model_at(server.url, key)).chat("hi")
    assert key not in everything_in(caught.value)


@pytest.mark.parametrize("flaw", ["\nsecond-line", "é"])
async def test_a_key_that_cannot_be_sent_is_not_quoted(server, model_at, flaw):
    try:
        model = await model_at(server.url, f"unsendable-0123456789{flaw}")
    except ValueError:
        pytest.skip("the client refuses this key itself")
    with pytest.raises(TruestopError) as caught:
        await model.chat("hi")
    assert "unsendable-0" not in everything_in(caught.value) and not getattr(caught.value, "retryable", False)


async def test_what_a_clients_own_hook_raises_holds_no_key(server):
    async def check(response):
        response.raise_for_status()

    server.play([whole({}, 403)])
    async with httpx2.AsyncClient(event_hooks={"response": [check]}) as client:
        with pytest.raises(httpx2.HTTPStatusError) as caught:
            await model_on(server, base_url=f"{server.url}?key=in-the-query-1", client=client).chat("hi")
    assert "in-the-query" not in str(caught.value)


async def test_the_query_of_a_base_url_is_not_logged(server, caplog):
    caplog.set_level(logging.INFO)
    server.play(["ok", whole({})])
    await model_on(server, base_url=f"{server.url}/v1?odd-name=in-the-query").chat("hi")
    httpx2.post(f"{server.url}/other?page=2", json={})
    assert "in-the-query" in server.requests[0].path and "in-the-query" not in caplog.text
    assert "/v1/chat/completions" in caplog.text and "page=2" in caplog.text


async def test_a_servers_escape_codes_do_not_reach_the_terminal(server):
    server.play([whole({"error": {"message": "\x1b]0;title\x07\x9b2J\rGone\nfor good"}}, 400)])
    with pytest.raises(ModelError) as caught:
        await model_on(server).chat("hi")
    assert "\\x1b]0;title\\x07\\x9b2JGone\nfor good" in str(caught.value)


@pytest.mark.parametrize(
    ("setup", "advice"),
    [
        ("sys.modules['socksio'] = None; os.environ['ALL_PROXY'] = 'socks5://127.0.0.1:1'", "httpx2[socks]"),
        ("os.environ['HTTPS_PROXY'] = 'ftp://me:proxy-password@127.0.0.1:1'", "is not valid"),
        ("os.environ.update(SSL_CERT_FILE='no-such.pem', HTTPS_PROXY='http://127.0.0.1:1')", "'no-such.pem'"),
    ],
)
def test_a_broken_network_setting_is_named(setup, advice):
    call = "truestop.ChatModel('ollama:m', base_url='https://models.invalid').chat_sync('hi')"
    code = f"import os, sys, truestop\n{setup}\n{call}"
    message = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr.splitlines()[-1]
    assert "ConfigurationError" in message and advice in message and "proxy-password" not in message


async def test_an_sdk_that_has_moved_its_private_parts_gets_a_clear_error(monkeypatch):
    async with ollama.AsyncClient() as client:
        with monkeypatch.context() as patch, pytest.raises(ConfigurationError, match="this version of ollama"):
            patch.delattr(client, "_client")
            ChatModel("ollama:m", client=client)
    async with genai.Client(api_key=KEY, http_options={"base_url": "http://127.0.0.1:1"}).aio as client:
        monkeypatch.delattr(type(client._api_client), "_build_request")
        with pytest.raises(ConfigurationError, match="this version of google-genai"):
            await ChatModel("gemini:m", client=client).chat("hi")
