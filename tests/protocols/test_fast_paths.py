"""A fast path must give what its slow path gives.

Each stream is read twice. The second time it is padded with fields that mean nothing, and that no fast path takes.
Anthropic's decoder has no second way to read text, so it has nothing to compare.
"""

import json
from dataclasses import replace
from unittest.mock import patch

import httpx2
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from wire import KEY, WRITE, Disk, delta, model_on, sse

from truestop import ChatModel, FinishedReason, Message, ModelError, Thinking, ToolCall, ToolResult
from truestop.core.arguments import exact_arguments
from truestop.core.exact_json import json_text
from truestop.core.parts import Signature, Text
from truestop.prompts.request import Request
from truestop.protocols import history
from truestop.providers.endpoint import Endpoint

PADDING = {"padding": True}
CUT = {"native_finish_reason": "MAX_TOKENS"}
CHAT_CALL = {"index": 0, "id": "c", "function": {"name": WRITE.name, "arguments": WRITE.text}}

texts = st.sampled_from(["One", " two", ""])
many = settings(max_examples=150)


def with_rare_fields(usual, *rare):
    """Return a strategy for an object that has its usual fields, and at times one of the rare ones."""
    extras = st.sampled_from([{}] * 2 * len(rare) + list(rare))
    return st.builds(lambda fields, extra: fields | extra, st.fixed_dictionaries(usual), extras)


def at_times_with_role(messages):
    return messages | messages.map(lambda message: {"role": "assistant", **message})


def streams(chunks):
    return st.lists(chunks, min_size=2, max_size=6)


def one(strategy):
    return st.lists(strategy, min_size=1, max_size=1)


def padded(value, under):
    """Return a copy in which each object that stands under one of these keys has the padding."""
    if isinstance(value, list):
        return [padded(item, under) for item in value]
    if not isinstance(value, dict):
        return value
    copy = {key: padded(item, under) for key, item in value.items()}
    for key in under & copy.keys():
        is_list = isinstance(copy[key], list)
        copy[key] = [item | PADDING for item in copy[key]] if is_list else copy[key] | PADDING
    return copy


async def read(prefix, chunks):
    """Return the events, the response and the kind of error that a stream of these chunks gives."""
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
    transport = httpx2.MockTransport(lambda request: httpx2.Response(200, text=body))
    events = []
    async with httpx2.AsyncClient(transport=transport) as client:
        model = ChatModel(f"{prefix}:m", base_url="http://127.0.0.1:1", api_key=KEY, client=client, max_retries=0)
        try:
            async with model.stream("hi") as stream:
                async for event in stream:
                    events.append(event)
        except ModelError as error:
            return events, error.response, type(error)
    return events, stream.response, None


UPSTREAM = [CUT, {"provider_specific_fields": CUT}, {"provider_specific_fields": None}]
chat_deltas = with_rare_fields(
    {"content": texts},
    *UPSTREAM,
    {"reasoning_content": "Hm."},
    {"reasoning_content": None},
    {"refusal": "No."},
    {"content": [{"type": "text", "text": "Listed"}]},
    {"tool_calls": [CHAT_CALL]},
    {"annotations": [{"url": "u"}]},
)
chat_choices = with_rare_fields(
    {"index": st.just(0), "delta": at_times_with_role(chat_deltas)},
    *UPSTREAM,
    {"index": 1},
    {"finish_reason": None},
    {"finish_reason": "length"},
    {"message": {}},
    {"message": {"content": "One two three"}},
    {"logprobs": {"content": [{"token": "One"}]}},
    {"usage": {"completion_tokens": 3}},
    {"error": {"message": "Down."}},
)
chat_chunks = with_rare_fields(
    {"id": st.just("r"), "choices": one(chat_choices)},
    *UPSTREAM,
    {"id": ""},
    {"choices": []},
    {"usage": None},
    {"usage": {"completion_tokens": 2}},
    {"x_groq": {"usage": {"completion_tokens": 4}}},
    {"x_groq": {"error": "Over capacity."}},
)


@many
@given(streams(chat_chunks))
async def test_chat(chunks):
    chunks = [*chunks, delta("stop")]
    assert await read("openai", chunks) == await read("openai", padded(chunks, {"choices", "delta"}))


chat_fragments = with_rare_fields(
    {"index": st.sampled_from([0, 0, 1, None]), "function": with_rare_fields({"arguments": texts}, {"name": "g"})},
    {"id": "c"},
    {"id": "other"},
    {"id": None, "type": None},
    {"function": {"arguments": {"a": 1}}},
    {"custom": {"name": "c", "input": "x"}},
    {"extra_content": {"signature": "s"}},
)
chat_thoughts = st.dictionaries(st.sampled_from(["reasoning", "reasoning_content", "content", ""]), texts, max_size=2)


@many
@given(streams(st.fixed_dictionaries({"tool_calls": one(chat_fragments)}) | chat_thoughts))
async def test_chat_calls_and_thinking(deltas):
    chunks = [delta(**fields) | {"id": "r"} for fields in [{"tool_calls": [CHAT_CALL]}, *deltas]]
    chunks.append(delta("stop"))
    assert await read("openai", chunks) == await read("openai", padded(chunks, {"delta"}))


dashscope_chunks = at_times_with_role(chat_deltas).map(lambda message: {"output": {"choices": [{"message": message}]}})


@many
@given(streams(dashscope_chunks))
async def test_dashscope(chunks):
    chunks = [*chunks, {"output": {"finish_reason": "stop"}}]
    assert await read("dashscope-native", chunks) == await read("dashscope-native", padded(chunks, {"message"}))


gemini_parts = with_rare_fields(
    {"text": texts}, {"thought": True}, {"thoughtSignature": "c2ln"}, {"functionCall": {"name": "f", "args": {}}}
)
gemini_candidates = with_rare_fields(
    {"content": st.fixed_dictionaries({"parts": st.lists(gemini_parts, max_size=2)})},
    {"index": 0},
    {"index": 1},
    {"finishReason": "MAX_TOKENS"},
    {"finishReason": "STOP", **CUT},
    {"citationMetadata": {"citations": [{"uri": "u"}]}},
)


@many
@given(streams(st.fixed_dictionaries({"candidates": one(gemini_candidates)})))
async def test_gemini(chunks):
    chunks = [*chunks, {"candidates": [{"finishReason": "STOP"}]}]
    assert await read("gemini", chunks) == await read("gemini", padded(chunks, {"candidates", "parts"}))


ollama_messages = with_rare_fields(
    {"content": texts}, {"thinking": "Hm."}, {"tool_calls": [{"function": {"name": "f"}}]}
)
ollama_lines = with_rare_fields(
    {"message": at_times_with_role(ollama_messages)},
    *UPSTREAM,
    {"done": False},
    {"done": True, "done_reason": "length"},
    {"logprobs": [{"token": "One"}]},
)


@many
@given(streams(ollama_lines))
async def test_ollama(chunks):
    chunks = [*chunks, {"done": True, "done_reason": "stop"}]
    assert await read("ollama", chunks) == await read("ollama", padded(chunks, {"message"}))


ITEMS = [
    {"type": "message", "id": "m0", "content": [{"text": "First"}]},
    {"type": "message", "id": "m1", "content": [{"text": "Second"}]},
    {"type": "reasoning", "id": "r2"},
    {"type": "function_call", "id": "f3", "call_id": "c", "name": "f", "arguments": "{}"},
]


def item_event(kind, index):
    return {"type": f"response.output_item.{kind}", "output_index": index, "item": ITEMS[index]}


def delta_event(kind, index, text):
    return {"type": f"response.{kind}.delta", "output_index": index, "item_id": ITEMS[index]["id"], "delta": text}


responses_events = st.one_of(
    st.builds(item_event, st.sampled_from(["added", "done"]), st.integers(0, 3)),
    st.builds(delta_event, st.just("output_text"), st.integers(0, 1), texts),
    st.builds(delta_event, st.sampled_from(["reasoning_text", "refusal"]), st.integers(0, 2), texts),
)


@many
@given(st.lists(responses_events, min_size=3, max_size=10))
@example(
    [
        *(item_event("added", index) for index in range(3)),
        delta_event("output_text", 0, "First"),
        delta_event("output_text", 1, "Second"),
        item_event("done", 1),
    ]
)
async def test_responses(events):
    """Only log probabilities lead off this fast path, so they are the padding."""
    events = [*events, {"type": "response.completed", "response": {}}]
    fast_events, fast, fast_error = await read("openai-responses", events)
    slow_events, slow, slow_error = await read("openai-responses", [e | {"logprobs": [PADDING]} for e in events])
    metadata = {name: value for name, value in slow.metadata.items() if name != "logprobs"}
    assert (fast_events, fast, fast_error) == (slow_events, replace(slow, metadata=metadata), slow_error)


@pytest.mark.parametrize("word", [CUT, {"provider_specific_fields": CUT}], ids=["bare", "nested"])
@pytest.mark.parametrize("place", ["delta", "choice", "chunk", "chunk with no choice"])
async def test_an_upstreams_cut_counts_wherever_it_stands_in_a_chat_stream(server, word, place):
    chunks = {
        "delta": delta(**word),
        "choice": {"choices": [{"delta": {"content": " "}, **word}]},
        "chunk": delta(role="assistant") | word,
        "chunk with no choice": {"choices": [], **word},
    }
    server.play([sse(delta(tool_calls=[CHAT_CALL]) | {"id": "r"}, chunks[place], delta("tool_calls"), done=True)])
    async with model_on(server).stream("hi", tools=[Disk().write_file]) as stream:
        await stream.drain()
    assert stream.response.finished_reason is FinishedReason.LENGTH
    assert stream.response.metadata["native_finish_reason"] == "MAX_TOKENS"


ENDPOINT = Endpoint("openai", "m", "127.0.0.1")
signatures = st.sampled_from([None, Signature(ENDPOINT.origin, {"id": "own"}), Signature("other", {"id": "foreign"})])
text_parts = st.builds(Text, texts | st.just(" "), signatures)
assistant_parts = text_parts | st.builds(Thinking, texts, signatures) | st.just(ToolCall("c", "f", {}))
messages = st.one_of(
    st.builds(Message, st.sampled_from(["system", "user", "assistant"]), text_parts),
    st.builds(Message, st.just("assistant"), st.lists(assistant_parts, max_size=3)),
    st.just(Message("tool", ToolResult("c", "Done."))),
)


@many
@given(st.lists(messages, max_size=6))
def test_plain_text_in_a_history(conversation):
    request = Request((*conversation, Message("user", "Go on.")))
    fast = history.history_for(request, ENDPOINT)
    with patch.object(history, "_is_plain_text", return_value=False):
        assert fast == history.history_for(request, ENDPOINT)


NUMBERS = [
    "1",
    "-1",
    "1.5",
    "-0.0",
    "1.10",
    "-0.10",
    "1e2",
    "1E-7",
    "1e-07",
    "1e22",
    "1.5e+22",
    "0.1234567890123456789",
]
scalars = st.sampled_from([*NUMBERS, '"a"', '"1.10e"', "null"])
json_texts = st.recursive(scalars, lambda inner: inner.map("[{}]".format) | inner.map("[0, {}]".format), max_leaves=2)


@many
@given(json_texts)
def test_arguments_whose_floats_print_as_written(value):
    text = f'{{"a": {value}}}'
    call = ToolCall("c", "f", json.loads(text), text)
    request = Request((Message("user", "hi"), Message("assistant", call)))
    [sent] = history.history_for(request, Endpoint("openai", "m", "")).messages[1].tool_calls
    assert json_text(sent.arguments) == json_text(exact_arguments(call))
