"""The targets of fuzz.py that go through the proxy. Its upstream is a function, so no socket is opened."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

import httpx2

from truestop import ReActConfig
from truestop.protocols.registry import protocol_at
from truestop.proxy import Proxy
from truestop.testing import Call, Reply
from truestop.testing.rendering import render

PATHS = ["/chat/completions", "/responses", "/v1/messages"]
RELAYS = [protocol_at(path).relay for path in PATHS]  # A lazy import would not be instrumented.
CALL = Call("write", {"path": "a.txt"})
CUT_CALL = Reply("Writing it.", CALL.cut().calls, "Let me think.", "length")
TOOL = {"type": "function", "name": "write", "function": {"name": "write"}, "input_schema": {"type": "object"}}


def proxy_requests(data: bytes) -> None:
    """Any body is refused, passed through or guarded. The upstream cuts its first two replies, to force follow-ups."""
    if data:
        protocol = protocol_at(PATHS[data[0] % 3])
        script = [Reply("The answer is for", finish="length"), CUT_CALL, Reply(calls=[CALL])]
        through_proxy(data[0], data[1:], [render(reply, protocol, 0, stream=data[0] > 127).body for reply in script])


def proxy_replies(data: bytes) -> None:
    """Any reply is passed on, recovered from or refused."""
    if len(data) > 1:
        body = json.dumps({"model": "m", "tools": [TOOL], "stream": bool(data[1] % 2)}).encode()
        whole = render(Reply("Here.", [CALL]), protocol_at(PATHS[data[0] % 3]), 1, stream=bool(data[1] % 2))
        through_proxy(data[0], body, [data[2:], whole.body])


def through_proxy(path_number: int, body: bytes, replies: list[bytes]) -> None:
    proxy = Proxy("http://127.0.0.1", ReActConfig(max_tokens_ceiling=1000, max_nudges=0))
    received, sent, faults = [{"type": "http.request", "body": body}], [], []

    @asynccontextmanager
    async def answer(_: object) -> AsyncIterator[httpx2.Response]:
        stream = httpx2.ByteStream(replies.pop(0) if replies else b"")
        yield httpx2.Response(200, stream=stream, request=httpx2.Request("POST", "http://127.0.0.1"))

    async def receive() -> dict[str, Any]:
        return received.pop() if received else await asyncio.Future()

    async def send(message: dict[str, Any]) -> None:
        sent.append(message)

    proxy.upstream.open = answer
    # The guard turns its own faults into a 502, and logs them.
    logging.getLogger("truestop.proxy").filters = [lambda record: faults.append(record.getMessage())]
    scope = {"type": "http", "method": "POST", "path": PATHS[path_number % 3], "headers": []}
    asyncio.run(proxy(scope, receive, send))
    assert not faults and sent[-1]["more_body"] is False, faults


def client_requests() -> Iterator[bytes]:
    turns = [
        {"role": "user", "content": [{"type": "text", "text": "Write it."}]},
        {"role": "tool", "type": "function_call_output", "content": [{"type": "tool_result"}]},
        {"role": "assistant", "content": "Well,", "prefix": True},
    ]
    usual = {"model": "m", "tools": [TOOL], "tool_choice": {"type": "auto"}, "max_tokens": 9, "max_output_tokens": 9}
    json_format = {"format": {"type": "json_object"}}
    rare = {"response_format": json_format["format"], "text": json_format, "output_config": json_format, "n": 1}
    rare |= {"stream_options": {"include_usage": False}, "previous_response_id": "r", "conversation": None}
    for number in (0, 1, 2, 129, 130, 131):
        for fields in (usual, usual | rare):
            said = turns if "n" in fields else turns[:2]
            yield (
                bytes([number])
                + json.dumps(fields | {"stream": number > 127, "messages": said, "input": said}).encode()
            )


def cut_replies() -> Iterator[bytes]:
    for number in range(6):
        protocol = protocol_at(PATHS[number % 3])
        yield bytes([number, number]) + render(CUT_CALL, protocol, 0, stream=bool(number % 2)).body
