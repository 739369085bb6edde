"""Seeded properties that hold on every protocol."""

import json
from itertools import pairwise

import httpx2
import pytest
from history_rules import assert_valid_history
from hypothesis import given
from hypothesis import strategies as st
from wire import Disk, ask, ending, model_on, sent, write

from truestop import (
    ChatModel,
    FinishedReason,
    Image,
    Message,
    ReActExecutor,
    StreamInterruptedError,
    Thinking,
    ToolCall,
    ToolResult,
)
from truestop.testing import Call, Cut, Reply, ScriptedModel

texts = st.text('aé漢🌍 \n\r\u2028\x85"\\{}:,', max_size=20)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | texts, lambda inner: st.lists(inner, max_size=3), max_leaves=4
)
arguments = st.dictionaries(texts, values, min_size=1, max_size=3)
calls = st.lists(st.builds(Call, st.just("f"), arguments), max_size=3)
replies = st.builds(Reply, texts, calls, texts, st.sampled_from([FinishedReason.COMPLETED, FinishedReason.LENGTH]))


async def read_in_pieces(prefix, pieces):
    async def body():
        for piece in pieces:
            yield piece

    async with httpx2.AsyncClient(
        transport=httpx2.MockTransport(lambda _: httpx2.Response(200, content=body()))
    ) as client:
        return await ask(ChatModel(f"{prefix}:m", base_url="http://127.0.0.1", client=client, max_retries=0), True)


@given(reply=replies, newline=st.sampled_from([b"\n", b"\r\n"]), size=st.integers(1, 50), bom=st.booleans())
async def test_however_the_bytes_are_split_the_response_is_the_same(server, prefix, reply, newline, size, bom):
    server.play([reply])
    expected = await ask(model_on(server, prefix), streamed=True)
    body = b"\xef\xbb\xbf" * bom + server.exchanges[0].reply.body.replace(b"\n", newline)
    assert await read_in_pieces(prefix, [body[start : start + size] for start in range(0, len(body), size)]) == expected


@given(reply=replies)
async def test_streamed_equals_whole(server, prefix, reply):
    def seen(response):
        settled = response.tool_calls[:-1] if reply.finish is FinishedReason.LENGTH else response.tool_calls
        found = [(call.id, call.name, call.arguments) for call in settled]
        return response.text, response.thinking, found, response.ending, response.truncated, response.usage

    responses = []
    for streamed in (True, False):
        server.play([reply])
        responses.append(await ask(model_on(server, prefix), streamed))
    assert seen(responses[0]) == seen(responses[1])
    assert (responses[0].text, responses[0].thinking) == (reply.text, reply.thinking)


@given(reply=replies, places=st.lists(st.floats(0, 1), min_size=5, max_size=5))
async def test_no_cut_reply_passes_as_complete(server, prefix, reply, places):
    server.play([reply])
    await ask(model_on(server, prefix), streamed=True)
    body = server.exchanges[0].reply.body
    for place in places:
        try:
            response = await read_in_pieces(prefix, [body[: int(place * len(body))]])
            assert (response.text, len(response.tool_calls)) == (reply.text, len(reply.calls))
        except StreamInterruptedError as error:
            response = error.response
        for arrived, scripted in zip(response.tool_calls, reply.calls, strict=False):
            assert arrived.arguments in (None, scripted.arguments)


async def test_at_every_event_no_tool_runs_on_partial_arguments(server, prefix):
    script = [Reply("Two files.", [write("a"), write("b")], "Hmm."), "Done."]
    server.play(script)
    await ask(model_on(server, prefix), streamed=True)
    for event in range(len(server.exchanges[0].reply.events)):
        disk = Disk()
        server.play(script, Cut(event))
        result = await ending(ReActExecutor(model_on(server, prefix), [disk.write_file]))
        assert (disk.written, result.text) == (["a", "b"], "Done.")


@given(value=arguments)
def test_every_proper_prefix_of_arguments_is_truncated(value):
    text = json.dumps(value, ensure_ascii=False)
    prefixes = [Call("f", text[:end]) for end in range(1, len(text))]
    assert all(call.truncated for call in ScriptedModel([Reply(calls=prefixes)]).chat_sync("hi").tool_calls)


ids = st.sampled_from(["", "a", "a", "functions.f:0", "x" * 70, "é"])
image = Image.from_bytes(b"\x89PNG")
assistant_parts = (
    texts
    | st.builds(Thinking, texts)
    | st.builds(ToolCall, ids, st.sampled_from(["f", "", "a b"]), st.none() | arguments)
)
messages = (
    st.builds(Message, st.just("assistant"), st.lists(assistant_parts, max_size=4))
    | st.builds(Message, st.just("user"), st.lists(texts | st.just(image), max_size=2))
    | st.builds(Message, st.just("system"), texts)
    | st.builds(ToolResult, ids, st.lists(texts | st.just(image), max_size=2), st.booleans())
)


@pytest.mark.parametrize(
    "prefix", ["openai", "openai-responses", "anthropic", "gemini", "ollama", "dashscope-native", "mistral"]
)
@given(history=st.lists(messages, max_size=10))
async def test_any_history_encodes_to_a_valid_request(server, prefix, history):
    assert_valid_history(prefix, await sent(server, prefix, [*history, "Go on."]))


async def test_an_emoji_split_over_two_chunks_is_put_together():
    halves = [
        b'data: {"choices":[{"delta":{"content":"\\ud83c"}}]}\n\n',
        b'data: {"choices":[{"delta":{"content":"\\udf0d"}}]}\n\n',
    ]
    assert (await read_in_pieces("openai", [*halves, b"data: [DONE]\n\n"])).text == "🌍"


async def test_comments_other_fields_and_data_over_several_lines_are_read():
    body = (
        b': ping\n\nretry: 5\nnovel: x\n\ndata:\n\ndata:{"choices":\ndata: [{"delta":{"content":"Hi"}}]}\n\ndata:[DONE]'
    )
    cuts = [0, *range(3, len(body), 7), len(body)]
    assert (await read_in_pieces("openai", [body[start:end] for start, end in pairwise(cuts)])).text == "Hi"
