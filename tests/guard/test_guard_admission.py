"""Which requests are guarded, which are only watched, which pass untouched, and which are refused."""

import gzip
import json
import sys
import tracemalloc
import zlib

import httpx2
import pytest
from sdk_clients import ASKED, Chat, Messages, Responses
from wire import delta, sse, whole, write

from truestop import FinishedReason
from truestop.protocols.registry import protocol_at
from truestop.testing import Drop, HttpReply, Reply
from truestop.testing.script import render

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

GOOD, CUT = write("good"), write("cut").cut()
WITH_TOOLS = {"model": "m", "messages": [ASKED], "max_tokens": 500, "tools": Messages.tools}
NO_TOOLS = {"model": "m", "messages": [ASKED], "stream": True}
UNGUARDABLE = [
    ("/model/us.anthropic.claude-opus-5/invoke-with-response-stream", WITH_TOOLS, "binary frames"),
    ("/model/amazon.nova/converse", {"messages": [ASKED], "toolConfig": {"tools": [{"toolSpec": {}}]}}, "Converse"),
    ("/api/v1/services/aigc/text-generation/generation", {"model": "m", "input": {}, "tools": Chat.tools}, "DashScope"),
    (Responses.path, {"model": "m", "input": "Go.", "tools": Responses.tools, "background": True}, "background"),
]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v3/example.com/messages", {"to": "a@example.com", "text": "Hi", "tools": [{"name": "saw"}]}),
        ("/v1/messages", {"messages": [{"to": "a@example.com"}]}),
        ("/surveys/7/responses", {"input": {"age": 7}}),
        ("/v1/publishers/anthropic/models/count-tokens:rawPredict", WITH_TOOLS),
        ("/api/v2/chat", {"thread": "T1", "text": "Hi"}),
        ("/v1/interactions", {"thread": "T1", "input": "click"}),
        ("/v1/embeddings", {"model": "m", "input": "Hi"}),
    ],
)
def test_a_request_that_is_no_chat_call_is_left_alone(front, server, http, path, body):
    server.play([whole({"status": "queued"})])
    reply = http.post(path, json=body)
    assert (reply.json(), front.tally.guarded) == ({"status": "queued"}, 0) and "truestop-outcome" not in reply.headers


@pytest.mark.parametrize("path", ["/api/chat", Chat.path, "/messages"])
@pytest.mark.parametrize(
    "reply",
    [
        whole({"status": "queued"}),
        whole({"message": "Hello", "choices": 5, "content": 7}),
        whole({"detail": "No such room."}, 404),
        HttpReply(b"Plain words.\n\nAnd more.", "text/plain"),
        HttpReply(b"data: words\n\ndata: more words\n\n", "text/event-stream"),
        HttpReply(b'{"message": "a"}\n{"error": "b"}\n{"message": "c"}\n', "application/x-ndjson"),
        HttpReply(b""),
    ],
)
def test_with_no_tools_a_reply_of_another_shape_passes_unchanged(server, http, path, reply, streamed):
    server.play([reply])
    got = http.post(path, json=NO_TOOLS | {"stream": streamed})
    assert (got.status_code, got.content, len(server.requests)) == (reply.status, reply.body, 1)
    assert "truestop-outcome" not in got.headers


@pytest.mark.parametrize("start", [b"0:Plain words", b'data: {"token": "words"}\n\n', b"data: words\n\n"])
def test_a_stream_of_another_shape_flows(server, http, start):
    server.play([HttpReply(start, "text/event-stream", then="hang")])
    with http.stream("POST", "/messages", json=NO_TOOLS) as reply:
        assert any(b"words" in chunk for chunk in reply.iter_bytes())


def test_with_no_tools_a_break_stays_a_break(server, http, streamed):
    server.play(["A long answer that breaks off."], Drop(byte=-30))
    with pytest.raises(httpx2.RemoteProtocolError):
        http.post(Chat.path, json=NO_TOOLS | {"stream": streamed})
    assert len(server.requests) == 1


def test_a_call_is_judged_though_the_request_shows_no_tools(front, server, client, streamed):
    server.play([Reply("Here.", CUT.calls, finish=FinishedReason.LENGTH), GOOD])
    got = client.ask(streamed, tools=[])
    assert (got.text, got.paths, front.tally.guarded) == ("Here.", ["good"], 1)


def test_a_call_after_a_line_that_cannot_be_read_is_still_held(server, http):
    call = {"index": 0, "id": "c", "function": {"name": "write_file", "arguments": '{"path": "cu'}}
    body = sse(delta(content="Here.")).body + b"data: words\n\n" + sse(delta(tool_calls=[call])).body
    server.play([HttpReply(body, "text/event-stream")])
    assert "write_file" not in http.post(Chat.path, json=NO_TOOLS).text


@pytest.mark.parametrize("path", ["/messages", "/anthropic/v1/messages/"])
def test_messages_is_guarded_with_or_without_its_version(server, http, path):
    server.play([render(reply, protocol_at(Messages.path), 0, stream=True) for reply in (CUT, Reply(calls=[GOOD]))])
    assert "good" in http.post(path, json=WITH_TOOLS | {"stream": True}).text and len(server.requests) == 2


@pytest.mark.parametrize(("path", "body", "reason"), UNGUARDABLE)
def test_what_cannot_be_guarded_is_refused_unless_allowed(front, server, http, caplog, path, body, reason):
    server.play([whole({"status": "queued"})] * 2)
    refused = http.post(path, json=body)
    assert refused.status_code == 400 and reason in refused.text and "allow_unguarded" in refused.text
    assert not server.requests
    front.guard(server.url, allow_unguarded=True)
    assert [http.post(path, json=body).json() for _ in range(2)] == [{"status": "queued"}] * 2
    assert (front.tally.unguarded, caplog.text.count("passes unguarded")) == (2, 1)


def test_what_cannot_be_guarded_and_has_no_tools_passes_with_a_warning(server, http, caplog):
    server.play([whole({"status": "queued"})])
    assert http.post(Responses.path, json={"model": "m", "input": "Go.", "background": True}).status_code == 200
    assert "passes unguarded" in caplog.text


def test_a_request_that_is_not_json_does_not_slip_past_the_guard(server, http):
    assert http.post(Messages.path, content=json.dumps(WITH_TOOLS) + ",").status_code == 400 and not server.requests


@pytest.mark.parametrize(
    ("name", "pack"), [("gzip", gzip.compress), ("ZSTD", zstd.compress), ("deflate", zlib.compress)]
)
def test_a_compressed_request_is_guarded(server, sdk_clients, http, name, pack):
    server.play([CUT, GOOD])
    content = pack(json.dumps(sdk_clients["chat"].body(True, stream_options=None)).encode())
    assert "good" in http.post(Chat.path, content=content, headers={"content-encoding": name}).text
    assert "content-encoding" not in server.requests[1].headers


@pytest.mark.parametrize(("name", "status"), [("gzip", 400), ("exotic", 415)])
def test_compression_that_cannot_be_read_is_refused(server, http, name, status):
    reply = http.post(Chat.path, content=b"not packed", headers={"content-encoding": name})
    assert reply.status_code == status and not server.requests


@pytest.mark.parametrize(("name", "pack"), [("gzip", gzip.compress), ("zstd", zstd.compress)])
def test_a_body_that_unpacks_past_the_limit_is_refused_in_bounded_memory(server, http, monkeypatch, name, pack):
    monkeypatch.setattr("truestop.guard.admission.MAX_REQUEST_BYTES", 2**21)
    bomb = pack(b" " * 2**20) * 1000
    tracemalloc.start()
    try:
        reply = http.post(Chat.path, content=bomb, headers={"content-encoding": name})
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert reply.status_code == 413 and peak < 2**25 and not server.requests
