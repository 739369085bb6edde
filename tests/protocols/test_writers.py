"""A writer takes over a reply at any event, and the official SDKs read the whole as one reply."""

import json
from contextlib import closing

import anthropic
import httpx2
import openai
import pytest
from wire import WRITE

from truestop import Usage
from truestop.core.exact_json import json_bytes
from truestop.protocols.registry import protocol_named
from truestop.testing import Reply
from truestop.testing.script import render

BEGUN = Reply("The first half, ", thinking="Let me think it over.", finish="interrupted")
MESSAGES = [{"role": "user", "content": "hi"}]
USAGE = Usage(10, 5)


def client_of(sdk, body, content_type):
    transport = httpx2.MockTransport(
        lambda _: httpx2.Response(200, content=body, headers={"content-type": content_type})
    )
    return closing(sdk(api_key="none", base_url="http://127.0.0.1", http_client=httpx2.Client(transport=transport)))


def read_chat(body, streamed):
    with client_of(openai.OpenAI, body, "text/event-stream" if streamed else "application/json") as client:
        if streamed:
            with client.chat.completions.stream(model="m", messages=MESSAGES) as stream:
                reply = stream.get_final_completion()
        else:
            reply = client.chat.completions.create(model="m", messages=MESSAGES)
    message = reply.choices[0].message
    return reply.id, message.content, [json.loads(call.function.arguments) for call in message.tool_calls]


def read_responses(body, streamed):
    with client_of(openai.OpenAI, body, "text/event-stream" if streamed else "application/json") as client:
        if streamed:
            with client.responses.stream(model="m", input="hi") as stream:
                events = list(stream)
                reply = stream.get_final_response()
            assert [event.sequence_number for event in events] == list(range(len(events)))
            assert reply.output_text == "".join(e.delta for e in events if e.type == "response.output_text.delta")
        else:
            reply = client.responses.create(model="m", input="hi")
    calls = [json.loads(item.arguments) for item in reply.output if item.type == "function_call"]
    return reply.id, reply.output_text, calls


def read_messages(body, streamed):
    with client_of(anthropic.Anthropic, body, "text/event-stream" if streamed else "application/json") as client:
        if streamed:
            with client.messages.stream(model="m", max_tokens=9, messages=MESSAGES) as stream:
                reply = stream.get_final_message()
            assert body.count(b"event: content_block_start") == body.count(b"event: content_block_stop")
        else:
            reply = client.messages.create(model="m", max_tokens=9, messages=MESSAGES)
    text = "".join(block.text for block in reply.content if block.type == "text")
    return reply.id, text, [block.input for block in reply.content if block.type == "tool_use"]


READERS = {"openai-chat": read_chat, "openai-responses": read_responses, "anthropic": read_messages}
WORDS = {"openai-chat": "tool_calls", "openai-responses": "completed", "anthropic": "tool_use"}


@pytest.mark.parametrize("name", READERS)
def test_a_stream_is_taken_over_after_any_event(name):
    events = render(BEGUN, protocol_named(name), 7, stream=True).events
    texts = set()
    for count in range(1, len(events) + 1):
        writer = protocol_named(name).writer("later", "m")
        for event in events[:count]:
            writer.follow(json.loads(event[event.index(b"{") :]))
        rest = [writer.start(USAGE), writer.keep_alive(), writer.text("and the rest."), writer.call("w", [WRITE.text])]
        body = b"".join([*events[:count], *rest, writer.end(WORDS[name], USAGE)])
        reply_id, text, calls = READERS[name](body, streamed=True)
        assert reply_id.endswith("7") and calls == [WRITE.arguments]
        texts.add(text)
    assert texts == {f"{BEGUN.text[:end]}and the rest." for end in (0, 8, 16)}


@pytest.mark.parametrize("name", READERS)
def test_a_whole_body_is_taken_over_without_its_calls(name):
    cut = Reply(BEGUN.text, WRITE.cut().calls, BEGUN.thinking, "length")
    writer = protocol_named(name).writer("later", "m")
    writer.follow(json.loads(render(cut, protocol_named(name), 7, stream=False).body))
    writer.text("and the rest.")
    writer.call("w", [WRITE.text])
    body = json_bytes(writer.whole(WORDS[name], USAGE))
    reply_id, text, calls = READERS[name](body, streamed=False)
    assert (reply_id[-1], text, calls) == ("7", "The first half, and the rest.", [WRITE.arguments])
    assert BEGUN.thinking.encode() in body and b'"incomplete"' not in body


@pytest.mark.parametrize("name", READERS)
def test_an_error_in_a_stream_makes_the_sdk_raise(name):
    writer = protocol_named(name).writer("0", "m")
    body = writer.start(USAGE) + writer.text("Half") + writer.error(502, "It was cut three times.")
    with pytest.raises((openai.APIError, anthropic.APIError), match="cut three times"):
        READERS[name](body, streamed=True)
