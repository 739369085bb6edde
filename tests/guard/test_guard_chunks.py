"""What the guard sends either way does not depend on how the bytes were written or how they arrive."""

import gzip
import json
import random
from itertools import pairwise

import httpx2
import pytest

from truestop import FinishedReason, ReActConfig, Usage
from truestop.guard import Guard
from truestop.protocols.protocol import word_for
from truestop.protocols.registry import protocol_at
from truestop.replies.framing import split_events

CHAT = "/v1/chat/completions"
PATHS = [CHAT, "/v1/responses", "/v1/messages", "/v1beta/models/m:streamGenerateContent?alt=sse", "/api/chat"]
ASKED = {"model": "m", "stream": True, "messages": [], "input": [], "contents": [], "tools": [{"name": "write"}]}
USAGE = Usage(10, 21)


def stream_for(path, usage=USAGE):
    protocol = protocol_at(path.partition("?")[0])
    writer = protocol.writer("tag", "m")
    events = [writer.start(USAGE), writer.thinking("Hmm."), writer.text("One"), writer.text(" moment.")]
    events.append(writer.call("write", ['{"path":', '"a",', '"size":1.10}']))
    return b"".join(events) + writer.end(word_for(FinishedReason.TOOL_CALLS, protocol.reasons), usage)


async def relayed(path, chunks, **request):
    """Return the one request that the upstream gets, and the bytes that the client gets."""
    requests = []

    async def body():
        for chunk in chunks:
            yield chunk

    def answer(sent):
        requests.append(sent)
        return httpx2.Response(200, content=body())

    async with Guard().async_client(transport=httpx2.MockTransport(answer)) as client:
        reply = await client.post(f"http://127.0.0.1:1{path}", **request)
    [sent] = requests
    return sent, reply.content


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize("path", PATHS)
async def test_a_whole_call_passes_byte_for_byte_however_it_is_split(path, line_end):
    dice = random.Random(path)
    stream = stream_for(path).replace(b"\n", line_end)
    expected = stream
    if path == CHAT:  # The client has not asked for the usage.
        expected = stream_for(path, Usage()).replace(b"\n", line_end)
    splittings = [split_events(stream), stream.splitlines(keepends=True)]
    for count in range(12):
        places = sorted(dice.sample(range(1, len(stream)), count * count))
        splittings.append([stream[start:end] for start, end in pairwise([0, *places, len(stream)])])
    for chunks in splittings:
        _, got = await relayed(path, chunks, json=ASKED)
        assert got == expected


async def test_an_unknown_field_before_a_call_changes_nothing():
    events = split_events(stream_for(CHAT, Usage()))
    events[4] = b"trace: 1\n" + events[4]
    _, got = await relayed(CHAT, events, json=ASKED)
    assert got == b"".join(events)


async def test_asking_for_usage_leaves_the_clients_own_bytes_as_they_are():
    content = json.dumps(ASKED | {"user": "é"}, indent=2).encode()
    sent, _ = await relayed(CHAT, [stream_for(CHAT)], content=content + b"\n")
    assert sent.content == content[:-1] + b',"stream_options":{"include_usage":true}}'


@pytest.mark.parametrize(
    ("content", "headers"),
    [
        (json.dumps(ASKED).encode("utf-8-sig"), {}),
        (json.dumps(ASKED).encode("utf-16-le"), {}),
        (json.dumps(ASKED | {"stream_options": None}).encode(), {}),
        (gzip.compress(json.dumps(ASKED).encode(), mtime=0), {"content-encoding": "gzip"}),
    ],
    ids=["byte order mark", "UTF-16", "a field to replace", "compressed"],
)
async def test_a_body_in_any_form_is_sent_as_plain_json_with_the_field_added(content, headers):
    sent, _ = await relayed(CHAT, [stream_for(CHAT)], content=content, headers=headers)
    assert json.loads(sent.content.decode()) == ASKED | {"stream_options": {"include_usage": True}}
    assert sent.content.count(b"stream_options") == 1
    assert "content-encoding" not in sent.headers


@pytest.mark.parametrize("extra", ['"plain"', '"half an emoji \\ud83d"', "[" * 210 + "]" * 210], ids=len)
async def test_a_body_that_is_written_anew_keeps_each_number_as_it_was_written(extra):
    dice = random.Random(extra)
    spellings = ["0.1", "0.10", "1e-1", "0.1000000000000000000001", "-0.0", "1E999", "NaN", "7", "9" * 40]
    for _ in range(10):
        first, second, third, void = dice.choices(spellings, k=4)
        numbers = f'"a":{first},"b":[{second},{{"c":{third}}}],"extra":{extra}'
        content = f'{{"a":{void},{numbers},"stream_options":null,{json.dumps(ASKED)[1:]}'
        sent, _ = await relayed(CHAT, [stream_for(CHAT)], content=content)
        assert sent.content.decode().startswith(f'{{{numbers},"stream_options":{{"include_usage":true}}')


async def test_a_request_that_loses_a_note_and_its_follow_up_keep_every_digit():
    number = b"0.500000000000000000001"
    result = {"role": "tool", "tool_call_id": "c__truestop_", "content": "ok", "score": 0.5}
    content = json.dumps(ASKED | {"messages": [result], "top_p": 0.5}).encode().replace(b"0.5", number)
    replies = [stream_for(CHAT).replace(b"1.10}", b"1"), stream_for(CHAT)]
    sent = []

    def answer(request):
        sent.append(request.content)
        return httpx2.Response(200, content=replies.pop(0))

    guard = Guard(ReActConfig(reject_truncated_tool_call=True))
    async with guard.async_client(transport=httpx2.MockTransport(answer)) as client:
        await client.post(f"http://127.0.0.1:1{CHAT}", content=content)
    assert [(body.count(number), b"__truestop_" in body) for body in sent] == [(2, False)] * 2
