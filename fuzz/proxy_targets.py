"""The targets of fuzz.py that go through the proxy. Its upstream is a function, so no socket is opened."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2

from truestop import ReActConfig, RunResult
from truestop.guard import upstream_model
from truestop.protocols.registry import protocol_at
from truestop.proxy import Proxy
from truestop.testing import Call, Reply
from truestop.testing.script import render

PATHS = ["/chat/completions", "/responses", "/v1/messages", "/api/chat", "/models/m:streamGenerateContent"]
RELAYS = [protocol_at(path).relay for path in PATHS]  # A lazy import would not be instrumented.
CALL = Call("write", {"path": "a.txt"})
CUT_CALL = Reply("Writing it.", CALL.cut().calls, "Let me think.", "length")
TOOL = {"type": "function", "name": "write", "function": {"name": "write"}, "input_schema": {"type": "object"}}

upstream_model.BACKOFF_SECONDS = (0, 0, 0)
upstream_model.LONGEST_WAIT_SECONDS = 0


def proxy_requests(data: bytes) -> None:
    """Send any body, which must be rejected, passed through or guarded.

    The first byte picks the protocol, and whether replies are streamed. Two are cut, to force follow-ups.
    """
    if not data:
        return
    path = path_for(data[0])
    stream = data[0] > 127
    script = [Reply("The answer is for", finish="length"), CUT_CALL, Reply(calls=[CALL])]
    replies = [render(reply, protocol_at(path), 0, stream=stream).body for reply in script]
    through_proxy(path, data[1:], replies)


def proxy_replies(data: bytes) -> None:
    """Answer with any reply, which must be passed on, recovered from or rejected.

    The first byte picks the protocol, and the second whether the client asks for a stream and offers a tool.
    """
    if len(data) < 2:
        return
    path = path_for(data[0])
    stream = data[1] % 2 == 1
    conversation = {"messages": [{"role": "user"}], "input": [], "contents": []}
    tools = [TOOL] if data[1] < 128 else []
    body = json.dumps({"model": "m", **conversation, "tools": tools, "stream": stream}).encode()
    whole = render(Reply("Here.", [CALL]), protocol_at(path), 1, stream=stream)
    through_proxy(path, body, [data[2:], whole.body])


def path_for(byte: int) -> str:
    return PATHS[byte % len(PATHS)]


def through_proxy(path: str, body: bytes, replies: list[bytes]) -> None:
    """Post the body to a proxy whose upstream gives these replies. It must end its response, and log no fault."""
    proxy = Proxy("http://127.0.0.1", ReActConfig(max_nudges=0), on_reply=RunResult.to_json)
    to_receive = [{"type": "http.request", "body": body}]
    sent = []
    faults = []

    @asynccontextmanager
    async def answer(_: object) -> AsyncIterator[httpx2.Response]:
        stream = httpx2.ByteStream(replies.pop(0) if replies else b"")
        yield httpx2.Response(200, stream=stream, request=httpx2.Request("POST", "http://127.0.0.1"))

    async def receive() -> dict[str, Any]:
        if to_receive:
            return to_receive.pop()
        return await asyncio.Future()  # The client never leaves.

    async def send(message: dict[str, Any]) -> None:
        sent.append(message)

    proxy.upstream.send = answer
    # The guard turns its own faults into a 502, and logs them.
    logging.getLogger("truestop.proxy").filters = [
        lambda record: record.levelno >= logging.ERROR and faults.append(record.getMessage())
    ]
    scope = {"type": "http", "method": "POST", "path": path, "query_string": b"alt=sse", "headers": []}
    asyncio.run(proxy(scope, receive, send))
    assert not faults, faults
    assert sent[-1]["more_body"] is False


def client_requests() -> Iterator[bytes]:
    """Yield a usual request and one with the rare fields, for each protocol, whole and streamed."""
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "Write it."}]},
        {"role": "tool", "type": "function_call_output", "content": [{"type": "tool_result"}]},
    ]
    usual = {
        "model": "m",
        "messages": messages,
        "input": messages,
        "contents": messages,
        "tools": [TOOL],
        "tool_choice": {"type": "auto"},
        "max_tokens": 9,
        "max_output_tokens": 9,
    }
    prefilled = [*messages, {"role": "assistant", "content": "Well,", "prefix": True}]
    json_format = {"type": "json_object"}
    rare = usual | {
        "messages": prefilled,
        "input": prefilled,
        "response_format": json_format,
        "text": {"format": json_format},
        "output_config": {"format": json_format},
        "n": 1,
        "stream_options": {"include_usage": False},
        "previous_response_id": "r",
        "conversation": None,
    }
    for first_byte in (*range(5), *range(130, 135)):
        for fields in (usual, rare):
            body = json.dumps(fields | {"stream": first_byte > 127})
            yield bytes([first_byte]) + body.encode()


def cut_replies() -> Iterator[bytes]:
    """Yield a cut call for each protocol, whole and streamed."""
    for number in range(10):
        reply = render(CUT_CALL, protocol_at(path_for(number)), 0, stream=number % 2 == 1)
        yield bytes([number, number]) + reply.body
