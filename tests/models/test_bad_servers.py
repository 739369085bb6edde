"""A bad server gets a clear error, in bounded time and memory."""

import asyncio
import json
from itertools import repeat

import httpx2
import pytest
from wire import ask, delta, model_on, sse, whole

from truestop import ChatModel, MalformedReplyError, ModelError, ServerError, StreamInterruptedError
from truestop.testing import HttpReply

PAGE = b"<!DOCTYPE html>\n<html><body>Please sign in to the proxy</body></html>"


async def endless(pieces, pause=0.0, status=200, **options):
    async def body():
        for piece in pieces:
            await asyncio.sleep(pause)
            yield piece

    transport = httpx2.MockTransport(lambda _: httpx2.Response(status, content=body()))
    async with httpx2.AsyncClient(transport=transport) as client:
        await ask(ChatModel("openai:m", base_url="http://127.0.0.1", client=client, max_retries=0, **options), True)


@pytest.mark.parametrize(("status", "error"), [(200, MalformedReplyError), (502, ServerError)])
async def test_a_proxys_page_is_quoted(server, prefix, streamed, status, error):
    server.play([HttpReply(PAGE, "text/html", status)])
    with pytest.raises(error, match="DOCTYPE html"):
        await ask(model_on(server, prefix), streamed)


WRONG_SHAPES = [
    {},
    {"hello": "world"},
    [1, 2],
    "text",
    None,
    {"choices": 7, "candidates": 7, "message": 7, "content": 7, "output": 7},
    {"choices": [7], "candidates": [7], "message": {"content": 7}, "content": [7], "output": [7]},
]


@pytest.mark.parametrize("body", WRONG_SHAPES, ids=str)
async def test_json_of_the_wrong_shape_is_refused(server, prefix, streamed, body):
    server.play([whole(body)])
    with pytest.raises(MalformedReplyError):
        await ask(model_on(server, prefix), streamed)


async def test_a_whole_reply_with_no_choice_is_not_an_empty_answer(server):
    server.play([whole({"id": "c", "choices": []})])
    with pytest.raises(MalformedReplyError, match='"choices"'):
        await model_on(server).chat("hi")


async def test_a_garbled_event_is_never_skipped(server):
    events = sse(delta(content="rm -r "), delta(content="build"), delta("stop"), done=True).events
    server.play([HttpReply(events[0] + events[1][:30] + b"\n\n" + b"".join(events[2:]), "text/event-stream")])
    with pytest.raises(MalformedReplyError) as caught:
        await ask(model_on(server), streamed=True)
    assert caught.value.response.text == "rm -r "


async def test_a_bare_error_in_a_gemini_stream_is_raised(server):
    text = sse({"candidates": [{"content": {"parts": [{"text": "Hi"}]}}]}).body
    error = json.dumps({"error": {"code": 503, "message": "Overloaded"}}, indent=2).encode()
    server.play([HttpReply(text + error, "text/event-stream")])
    with pytest.raises(ServerError, match="Overloaded"):
        await ask(model_on(server, "gemini"), streamed=True)


async def test_deep_nesting_is_refused(server, streamed):
    server.play([HttpReply(b'{"choices":' + b"[" * 100_000 + b"]" * 100_000 + b"}")])
    with pytest.raises(MalformedReplyError, match="nests"):
        await ask(model_on(server), streamed)


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        (b'data: {"a": "' + b"x" * 2**20, "32 MiB"),
        (sse(delta(content="x" * 2**20)).body, "32,000,000 characters"),
        (b"\n" * 2**20, "does not end"),
        (sse(delta(content="x"), delta(reasoning_content="y")).body * 1000, "50,000 parts"),
    ],
    ids=["line", "text", "blank lines", "parts"],
)
async def test_what_never_ends_hits_a_limit(piece, message):
    with pytest.raises(MalformedReplyError, match=message):
        await endless(repeat(piece, 200))


@pytest.mark.parametrize(
    "piece", [b": keep-alive\n\n", b" ", sse(delta(), {"choices": [], "usage": {"prompt_tokens": 1}}).body]
)
async def test_keep_alives_do_not_hold_off_the_timeout(piece):
    with pytest.raises(StreamInterruptedError, match="keep-alives"):
        await endless(repeat(piece, 400), pause=0.005, timeout=0.05)


async def test_an_endless_error_body_is_cut_short():
    with pytest.raises(ModelError) as caught:
        await endless(repeat(b"x" * 1000), status=500)
    assert len(str(caught.value)) < 2000


async def test_a_connection_left_open_after_the_end_marker_is_not_waited_for(server):
    server.play([HttpReply(sse(delta("stop", content="Hi"), done=True).body, "text/event-stream", then="hang")])
    assert (await ask(model_on(server, timeout=None), streamed=True)).text == "Hi"


async def test_a_block_of_a_strange_type_does_not_break_the_next_request(server):
    content = [{"type": {}, "tool_use_id": []}]
    server.play([whole({"type": "message", "content": content, "stop_reason": "max_tokens"}), "ok"])
    model = model_on(server, "anthropic")
    assert (await model.chat(["hi", await model.chat("hi"), "more"])).text == "ok"


@pytest.mark.parametrize(
    "event",
    [
        b'error: {"code": 500, "message": "boom"}',
        b'event: error\ndata: {"message": "boom"}',
        b'data: {"object": "error", "message": "boom"}',
        b'data: {"choices": [], "x_groq": {"error": "boom"}}',
        b'data: {"choices": [{"error": {"message": "boom"}, "finish_reason": "error"}]}',
    ],
)
async def test_no_shape_of_error_in_a_stream_is_passed_over(event):
    with pytest.raises(ModelError, match="boom"):
        await endless([sse(delta(content="The answer is")).body, event, b"\n\ndata: [DONE]\n\n"])
