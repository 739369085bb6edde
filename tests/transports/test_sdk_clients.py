import base64
import json
import pickle
import struct
import zlib

import anthropic
import dashscope
import httpx2
import ollama
import openai
import pytest
from google import genai
from wire import KEY, WRITE, ask, model_on

from truestop import ChatModel, ConfigurationError, FinishedReason, ServerError
from truestop.testing import HttpReply, Reply

AWS_CREDENTIALS = {"aws_access_key": "AKIATEST", "aws_secret_key": KEY, "aws_region": "us-east-1"}


@pytest.mark.parametrize(
    ("prefix", "make_client", "twin"),
    [
        ("openai", lambda: openai.OpenAI(api_key=KEY), "openai.AsyncOpenAI"),
        (
            "openai",
            lambda: openai.AzureOpenAI(api_key=KEY, azure_endpoint="http://127.0.0.1", api_version="v"),
            "AsyncAzure",
        ),
        ("anthropic", lambda: anthropic.Anthropic(api_key=KEY), "anthropic.AsyncAnthropic"),
        ("ollama", ollama.Client, "ollama.AsyncClient"),
        (
            "dashscope-native",
            lambda: dashscope.Client(api_key=KEY, base_url="http://127.0.0.1"),
            "dashscope.AsyncClient",
        ),
        ("openai", httpx2.Client, "httpx2.AsyncClient"),
    ],
)
def test_a_blocking_client_is_told_its_async_twin(prefix, make_client, twin):
    with make_client() as client, pytest.raises(ConfigurationError, match=twin):
        ChatModel(f"{prefix}:m", client=client)


async def test_a_client_that_does_not_fit_is_refused():
    async with openai.AsyncOpenAI(api_key=KEY) as client:
        with pytest.raises(ConfigurationError, match="cannot serve 'anthropic:'"):
            ChatModel("anthropic:m", client=client)
        with pytest.raises(ConfigurationError, match="its own base URL"):
            ChatModel("openai:m", client=client, api_key="other")
        with pytest.raises(TypeError, match="live client"):
            pickle.dumps(ChatModel("openai:m", client=client))
    with pytest.raises(ConfigurationError, match="Cannot use"):
        ChatModel("openai:m", client=object())


async def test_google_genai_neither_hides_continuation_nor_runs_functions(server, streamed):
    def write_file(path: str, content: str) -> str:
        raise AssertionError("the SDK ran the function")

    client = genai.Client(api_key=KEY, http_options={"base_url": server.url})
    server.play([Reply(calls=[WRITE], finish="CONTINUATION")])
    response = await ask(ChatModel("gemini:m", client=client), streamed, tools=[write_file])
    await client.aio.aclose()
    assert (response.finished_reason, response.metadata["raw_finish_reason"]) == ("length", "CONTINUATION")
    assert len(server.requests) == 1


def aws_frame(headers, payload):
    packed = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in headers.items()
    )
    prelude = struct.pack(">II", len(packed) + len(payload) + 16, len(packed))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + packed + payload
    return frame + struct.pack(">I", zlib.crc32(frame))


def aws_chunk(event):
    payload = json.dumps({"bytes": base64.b64encode(event).decode()}).encode()
    return aws_frame({":message-type": "event", ":event-type": "chunk"}, payload)


async def test_bedrock_keeps_the_digits_of_arguments_that_arrive_as_an_object(server):
    arguments = '{"amount":1234567890.123456789012}'
    call = f'{{"type": "tool_use", "id": "t", "name": "pay",\n"input": {arguments}}}'
    events = [
        f'{{"type": "content_block_start", "index": 0, "content_block": {call}}}',
        '{"type": "message_delta", "delta": {"stop_reason": "tool_use"}}',
        '{"type": "message_stop"}',
    ]
    frames = b"".join(aws_chunk(event.encode()) for event in events)
    server.play([HttpReply(frames, "application/vnd.amazon.eventstream")])
    async with anthropic.AsyncAnthropicBedrock(base_url=server.url, **AWS_CREDENTIALS) as client:
        response = await ask(ChatModel("anthropic:m", client=client), streamed=True)
    assert response.tool_calls[0].raw_arguments == arguments


async def test_bedrock_gives_what_direct_http_gives(server):
    server.play([WRITE.cut(), "Hello"])
    direct = await ask(model_on(server, "anthropic"), streamed=True)
    await model_on(server, "anthropic").chat("hi")
    stream, body = (exchange.reply for exchange in server.exchanges)
    frames = [aws_chunk(event.partition(b"data: ")[2]) for event in stream.events]
    failure = aws_frame(
        {":message-type": "exception", ":exception-type": "internalServerException"}, b'{"message": "Oops"}'
    )
    binary = "application/vnd.amazon.eventstream"
    server.play([HttpReply(b"".join(frames), binary), body, HttpReply(frames[0] + failure, binary)])
    async with anthropic.AsyncAnthropicBedrock(base_url=server.url, **AWS_CREDENTIALS) as client:
        model = ChatModel("anthropic:m", client=client, max_retries=0)
        cut = await ask(model, streamed=True)
        assert (await model.chat("hi")).text == "Hello"
        with pytest.raises(ServerError, match="Oops"):
            await ask(model, streamed=True)
    assert (cut, cut.finished_reason) == (direct, FinishedReason.LENGTH)
    assert server.requests[0].path == "/model/m/invoke-with-response-stream"
    assert server.requests[0].headers["authorization"].startswith("AWS4-HMAC-SHA256")
