"""One contract, on every protocol, over direct HTTP, on aiohttp and through each official SDK's real client."""

import asyncio
import inspect
import traceback

import aiohttp
import anthropic
import dashscope
import httpx2
import ollama
import openai
import pytest
from google import genai
from google.oauth2.credentials import Credentials
from pydantic import BaseModel
from wire import KEY, PREFIXES, WRITE, ask, model_on, whole, write_file

import truestop
from truestop import ChatModel, FinishedReason, TextDelta, ThinkingDelta, ToolCallDelta, Usage
from truestop.testing import ChangeReason, Cut, Drop, FaultServer, Hang, HttpReply, InBandError, Reply, Status

VERTEX = {"vertexai": True, "project": "p", "location": "us-central1"}
CLIENTS = {
    **{prefix: (prefix, None) for prefix in PREFIXES},
    "httpx2": ("openai", lambda url: httpx2.AsyncClient()),
    **{f"aiohttp-{prefix}": (prefix, lambda url: aiohttp.ClientSession()) for prefix in PREFIXES},
    "sdk-openai": ("openai", lambda url: openai.AsyncOpenAI(base_url=url, api_key=KEY)),
    "sdk-responses": ("openai-responses", lambda url: openai.AsyncOpenAI(base_url=url, api_key=KEY)),
    "sdk-azure": ("openai", lambda url: openai.AsyncAzureOpenAI(azure_endpoint=url, api_key=KEY, api_version="v")),
    "sdk-anthropic": ("anthropic", lambda url: anthropic.AsyncAnthropic(base_url=url, api_key=KEY)),
    "sdk-anthropic-vertex": (
        "anthropic",
        lambda url: anthropic.AsyncAnthropicVertex(base_url=url, region="r", project_id="p", access_token=KEY),
    ),
    "sdk-gemini": ("gemini", lambda url: genai.Client(api_key=KEY, http_options={"base_url": url}).aio),
    "sdk-gemini-vertex": (
        "gemini",
        lambda url: genai.Client(**VERTEX, credentials=Credentials(KEY), http_options={"base_url": url}).aio,
    ),
    "sdk-ollama": ("ollama", lambda url: ollama.AsyncClient(url, headers={"authorization": f"Bearer {KEY}"})),
    "sdk-dashscope": ("dashscope-native", lambda url: dashscope.AsyncClient(base_url=url, api_key=KEY)),
    "sdk-dashscope-compatible": ("dashscope", lambda url: dashscope.AsyncClient(base_url=url, api_key=KEY)),
}
FULL = Reply("Héllo\u2028wörld 🌍", [WRITE, WRITE], "Let me think.", usage=Usage(30, 12))


@pytest.fixture(scope="module")
def server():
    with FaultServer() as running:
        yield running


@pytest.fixture(params=CLIENTS)
async def model(request, server):
    prefix, make_client = CLIENTS[request.param]
    client = make_client and make_client(server.url)
    if client is None or not request.param.startswith("sdk"):
        yield model_on(server, prefix, client=client)
    else:
        yield ChatModel(f"{prefix}:m", client=client, max_retries=0)
    if client is not None:
        closing = client.aclose() if hasattr(client, "aclose") else client.close()
        assert inspect.isawaitable(closing)
        await closing


async def test_a_full_reply_is_read_streamed_and_whole(server, model):
    for streamed in (True, False):
        server.play([FULL])
        response = await ask(model, streamed, tools=[write_file])
        assert (response.text, response.thinking, response.usage) == (FULL.text, FULL.thinking, FULL.usage)
        assert [(call.name, call.arguments) for call in response.tool_calls] == [("write_file", WRITE.arguments)] * 2
        assert len({call.id for call in response.tool_calls}) == 2
        assert (response.finished_reason, response.truncated) == (FinishedReason.TOOL_CALLS, False)
        assert any(KEY in value for value in server.requests[0].headers.values())


async def test_deltas_add_up_to_the_response(server, model):
    server.play([FULL])
    async with model.stream("hi") as stream:
        events = [event async for event in stream]
    assert "".join(event.text for event in events if isinstance(event, TextDelta)) == FULL.text
    assert "".join(event.text for event in events if isinstance(event, ThinkingDelta)) == FULL.thinking
    second = [event.arguments for event in events if isinstance(event, ToolCallDelta) and event.index == 1]
    assert "".join(second) == stream.response.tool_calls[1].raw_arguments


async def test_every_ending_is_reported_for_what_it_is(server, model):
    for streamed in (True, False):
        server.play([WRITE.cut()])
        response = await ask(model, streamed)
        assert (response.finished_reason, response.truncated) == (FinishedReason.LENGTH, True)
        assert all(call.truncated and call.arguments is None for call in response.tool_calls)

        server.play([Reply(calls=[WRITE], usage=Usage(10, 50))])
        response = await ask(model, streamed, max_tokens=50)
        assert (response.finished_reason, response.tool_calls[0].arguments) == (FinishedReason.TOOL_CALLS, None)

        server.play(["Hello"], ChangeReason("brand_new"))
        response = await ask(model, streamed)
        assert (response.finished_reason, response.metadata["raw_finish_reason"]) == ("unknown", "brand_new")


async def test_a_reply_that_breaks_off_raises_with_what_arrived(server, model):
    text = "A long answer that is never finished. " * 4
    for fault in (Cut(event=7), Drop(event=7), Hang(event=7)):
        server.play([text], fault)
        model.timeout = 0.5 if isinstance(fault, Hang) else 60
        with pytest.raises(truestop.StreamInterruptedError) as caught:
            await ask(model, streamed=True)
        partial = caught.value.response
        assert (partial.finished_reason, partial.truncated) == (FinishedReason.INTERRUPTED, True)
        assert partial.text and text.startswith(partial.text)
    model.timeout = 60
    for fault in (Cut(byte=60), Drop(byte=60)):
        server.play([text], fault)
        with pytest.raises(truestop.StreamInterruptedError):
            await model.chat("hi")


async def test_errors_have_one_type_the_providers_words_and_no_key(server, model):
    message = f"It went wrong for {KEY}."
    faults = {
        Status(400, message=message): truestop.InvalidRequestError,
        Status(400, message=f"prompt is too long. {message}"): truestop.ContextOverflowError,
        Status(401, message=message): truestop.AuthenticationError,
        Status(429, message=message): truestop.RateLimitError,
        Status(503, message=message): truestop.ServerError,
        InBandError(2, message): truestop.ModelError,
    }
    for fault, error_type in faults.items():
        for streamed in (True, False):
            server.play(["Hello there, world"], fault)
            with pytest.raises(error_type, match="It went wrong for") as caught:
                await ask(model, streamed)
            assert KEY not in "".join(traceback.format_exception(caught.value)) + repr(caught.value)
            assert len(server.requests) == 1


async def test_retries_do_not_multiply(server, model):
    model.max_retries = 2
    server.play(["ok"], Status(503, retry_after=0, times=9))
    with pytest.raises(truestop.ServerError):
        await model.chat("hi")
    assert len(server.requests) == 3


async def test_a_redirect_is_not_followed(server, model):
    with FaultServer(["ok"]) as elsewhere:
        server.play([HttpReply(b"", status=307, headers={"location": f"{elsewhere.url}/chat/completions"})])
        with pytest.raises(truestop.MalformedReplyError, match="redirects"):
            await model.chat("hi")
    assert elsewhere.requests == []


async def test_nothing_of_the_request_is_lost_on_the_way(server, model):
    class Point(BaseModel):
        latitude: float

    def visit(place: Point | None) -> str:
        return "ok"

    server.play(["ok"])
    await model.chat("hi", tools=[visit], extra_body={"custom": {"a": 1}}, extra_headers={"X-Trace": "7"})
    request = server.requests[0]
    assert "latitude" in str(
        request.body["parameters"]["tools"] if "parameters" in request.body else request.body["tools"]
    )
    assert (request.body["custom"], request.headers["x-trace"]) == ({"a": 1}, "7")


async def test_the_request_id_is_kept_on_errors(server, model):
    server.play([whole({"error": {"message": "no"}}, 400, **{"x-request-id": "req_7"})])
    with pytest.raises(truestop.InvalidRequestError) as caught:
        await model.chat("hi")
    assert (caught.value.request_id, caught.value.status) == ("req_7", 400)


async def test_a_caller_who_leaves_has_an_interrupted_response(server, model):
    server.play(["A long answer, in several pieces"], Hang(event=-2))
    async with asyncio.timeout(10), model.stream("hi") as stream:
        await anext(stream)
    assert (stream.response.finished_reason, stream.response.text) == (FinishedReason.INTERRUPTED, "A long a")
