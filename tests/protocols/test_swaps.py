"""Histories that one provider wrote and another must accept."""

import json
from itertools import pairwise, product

import pytest
from history_rules import assert_valid_history
from wire import KEY, PREFIXES, WRITE, Disk, ask, delta, ending, model_on, sent, sse, whole, write, write_file

from truestop import ChatModel, FinishedReason, Message, ReActConfig, ReActExecutor, Thinking, ToolCall, ToolResult
from truestop.testing import Call, Reply

SIGNED = {"anthropic": "anthropic-signature-0", "openai-responses": "encrypted-0", "gemini": "Z2VtaW5pLXNpZ25hdHVyZS0w"}
VENDORS = [*PREFIXES, "deepseek", "moonshot", "mistral"]


@pytest.mark.parametrize(("source", "target"), list(product(PREFIXES, VENDORS)))
async def test_a_run_with_thinking_parallel_calls_and_a_cut_call_goes_on_elsewhere(server, source, target):
    disk = Disk()
    odd_ids = [write("a", id="functions.write_file:0"), write("b", id="x" * 70)]
    cut = Call("write_file", {"path": "cut"} if source in ("gemini", "ollama") else '{"path": "cut", "conte')
    server.play([Reply("On it.", odd_ids, "Two files."), Reply("", [cut], "One more.", FinishedReason.LENGTH), "Done."])
    first = await ending(ReActExecutor(model_on(server, source), [disk.write_file]))
    second = await ReActExecutor(model_on(server, target), [disk.write_file]).resume(first)

    assert (first.outcome, second.text, disk.written) == ("truncated", "Done.", ["a", "b"])
    body = server.requests[-1].body
    assert_valid_history(target, body, issued=[call.id for call in odd_ids] if source == target else [])
    assert '"cut' not in json.dumps(body).replace("\\", "")
    for origin, signature in SIGNED.items():
        assert (signature in json.dumps(body)) == (origin == source == target)


async def test_a_signature_goes_to_no_other_model_or_host(server):
    server.play([Reply("Hi", thinking="Hmm.")])
    history = ["hi", await model_on(server, "anthropic:one").chat("hi"), "more"]
    assert SIGNED["anthropic"] in str(await sent(server, "anthropic:one", history))
    assert SIGNED["anthropic"] not in str(await sent(server, "anthropic:two", history))
    server.play(["ok"])
    await ChatModel("anthropic:one", base_url=server.url.replace("127.0.0.1", "localhost")).chat(history)
    assert SIGNED["anthropic"] not in str(server.requests[0].body)


async def test_each_request_of_a_run_extends_the_one_before(server):
    cut = Reply("", WRITE.cut().calls, "Hmm.", FinishedReason.LENGTH)
    server.play(
        [Reply("", [write("a", id="a.b")], "Hmm."), cut, Reply(thinking="Hmm."), "Writing it now.", WRITE, "Done."]
    )
    config = ReActConfig(reject_truncated_tool_call=True)
    await ReActExecutor(model_on(server, "anthropic"), [write_file], config, system="Be brief.").run("Go")
    blocks = [[block for message in r.body["messages"] for block in message["content"]] for r in server.requests]
    assert len(blocks) == 6
    for earlier, later in pairwise(blocks):
        assert later[: len(earlier)] == earlier


@pytest.mark.parametrize("prefix", ["deepseek", "moonshot"])
async def test_reasoning_content_is_there_where_it_is_required(server, prefix):
    contents = [[ToolCall("a", "write_file", {})], [Thinking("Hmm."), ToolCall("b", "write_file", {})]]
    body = await sent(
        server, prefix, ["hi", Message("assistant", contents[0]), "on", Message("assistant", contents[1])]
    )
    assert [m["reasoning_content"] for m in body["messages"] if m["role"] == "assistant"] == [" ", "Hmm."]


async def test_foreign_thinking_is_not_sent_to_a_server_that_may_refuse_the_field(server):
    history = ["hi", Message("assistant", [Thinking("Hmm."), "Hello"]), "more"]
    assert "Hmm." not in str(await sent(server, "openai-compatible", history))


async def test_openrouters_reasoning_details_go_back_whole(server):
    detail = {"type": "reasoning.text", "index": 0}
    pieces = [detail | {"text": "Let me "}, detail | {"text": "see."}, detail | {"signature": "sig"}]
    server.play([sse(*(delta(reasoning_details=[piece]) for piece in pieces), delta("stop", content="Hi"), done=True)])
    response = await ask(model_on(server, "openrouter"), streamed=True)
    body = await sent(server, "openrouter", ["hi", response, "more"])
    assert response.thinking == "Let me see."
    assert body["messages"][1]["reasoning_details"] == [detail | {"text": "Let me see.", "signature": "sig"}]


async def test_server_tool_blocks_and_citations_are_kept_and_go_back_only_to_their_origin(server):
    citation = {"type": "web_search_result_location", "url": "https://example.com"}
    content = [
        {"type": "redacted_thinking", "data": "opaque"},
        {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "q"}},
        {"type": "web_search_tool_result", "tool_use_id": "s1", "content": []},
        {"type": "text", "text": "Found.", "citations": [citation]},
    ]
    server.play([whole({"type": "message", "content": content, "stop_reason": "end_turn"}, **{"request-id": "req_1"})])
    response = await model_on(server, "anthropic").chat("hi")
    assert (response.metadata["citations"], response.metadata["request_id"]) == ([citation], "req_1")
    assert (response.tool_calls, response.finished_reason) == ([], FinishedReason.COMPLETED)
    assert (await sent(server, "anthropic", ["hi", response, "more"]))["messages"][1]["content"] == content
    assert (await sent(server, "openai", ["hi", response, "more"]))["messages"][1]["content"] == "Found."


@pytest.mark.parametrize("prefix", VENDORS)
async def test_a_poisoned_history_is_made_valid(server, prefix):
    broken = {"id": "c", "type": "function", "function": {"name": "write file?", "arguments": '{"path": "a'}}
    history = [
        {"role": "user", "content": "hi"},
        {"role": "assistant", "content": ""},
        {"role": "tool", "tool_call_id": "nobody", "content": "an orphan"},
        {"role": "assistant", "content": None, "tool_calls": [broken, broken]},
        {"role": "User ", "content": "hurry"},
        {"role": "tool", "tool_call_id": "c", "content": ""},
    ]
    body = await sent(server, prefix, history)
    assert_valid_history(prefix, body)
    assert "an orphan" in str(body) and "hurry" in str(body)


async def test_mistral_never_gets_a_user_turn_straight_after_a_tool(server):
    history = ["hi", Message("assistant", [ToolCall("c", "f", {})]), ToolResult("c", "ok"), "more"]
    roles = [message["role"] for message in (await sent(server, "mistral", history))["messages"]]
    assert roles == ["user", "assistant", "tool", "assistant", "user"]


def chat_call(call_id, arguments="{}", **message):
    call = {"id": call_id, "type": "function", "function": {"name": "write_file", "arguments": arguments}}
    return whole({"choices": [{"message": {"tool_calls": [call], **message}, "finish_reason": "tool_calls"}]})


@pytest.mark.parametrize("call_id", ["functions.write_file:0", "call_1__thought__" + "QUJD+/=" * 40])
async def test_an_id_goes_back_unchanged_only_to_the_endpoint_that_issued_it(server, call_id):
    server.play([chat_call(call_id)])
    history = ["hi", await model_on(server, "litellm").chat("hi"), ToolResult(call_id, "ok")]
    assert (await sent(server, "litellm", history))["messages"][-1]["tool_call_id"] == call_id
    assert_valid_history("openai", await sent(server, "openai", history))


async def test_kimi_gets_ids_of_its_own_form_even_when_it_repeats_one(server):
    turn = [Message("assistant", ToolCall("functions.f:0", "f", {})), ToolResult("functions.f:0", "ok")]
    body = await sent(server, "together:moonshotai/Kimi-K3", ["hi", *turn, *turn])
    assert [m["tool_call_id"] for m in body["messages"] if m["role"] == "tool"] == ["functions.f:0", "functions.f:1"]


async def test_a_gateways_thinking_blocks_go_back_whole(server):
    blocks = [{"type": "thinking", "thinking": "Hmm.", "signature": "sig"}, {"type": "redacted_thinking", "data": "x"}]
    server.play([chat_call("c", reasoning_content="Hmm.", thinking_blocks=blocks)])
    history = ["hi", await model_on(server, "litellm").chat("hi"), ToolResult("c", "ok")]
    assert (await sent(server, "litellm", history))["messages"][1]["thinking_blocks"] == blocks


async def test_mistral_gets_its_thinking_back_as_a_chunk(server):
    content = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}, {"type": "text", "text": "Hi"}]
    server.play([whole({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]})])
    history = ["hi", await model_on(server, "mistral").chat("hi"), "more"]
    assert (await sent(server, "mistral", history))["messages"][1]["content"] == content


async def test_dashscope_leaves_a_chunk_of_thinking_out_of_multimodal_content(server):
    content = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}, {"type": "text", "text": "Hi"}]
    server.play([whole({"output": {"choices": [{"message": {"content": content}, "finish_reason": "stop"}]}}), "ok"])
    model = ChatModel("dashscope-native:qwen3-vl", base_url=server.url, api_key=KEY)
    await model.chat(["hi", await model.chat("hi"), "more"])
    assert server.requests[1].body["input"]["messages"][1]["content"] == [{"text": "Hi"}]


async def test_inline_thinking_goes_back_as_it_came_and_to_no_one_else(server, streamed):
    text = "<think>\nHmm.\n</think>\n\nHello."
    server.play([text])
    history = ["hi", await ask(model_on(server, "minimax"), streamed), "more"]
    assert (await sent(server, "minimax", history))["messages"][1] == {"role": "assistant", "content": text}
    assert (await sent(server, "openai", history))["messages"][1] == {"role": "assistant", "content": "Hello."}


@pytest.mark.parametrize("prefix", ["openai", "openai-responses", "dashscope-native"])
async def test_numbers_go_back_with_their_digits(server, prefix):
    written = '{"amount": 0.12345678901234567890, "price": [19.90, 1e3], "note": "1.50"}'
    call = ToolCall("c", "pay", json.loads(written), written)
    body = await sent(server, prefix, ["hi", Message("assistant", call)])
    assert json.dumps(written.replace(" ", "")) in json.dumps(body)


async def test_arguments_that_were_edited_go_back_as_edited(server):
    call = ToolCall("c", "pay", {"amount": 2.5}, '{"amount": 19.90}')
    body = await sent(server, "openai", ["hi", Message("assistant", call)])
    assert body["messages"][1]["tool_calls"][0]["function"]["arguments"] == '{"amount":2.5}'
