"""Calls as odd servers and gateways deliver them: each runs once as the model wrote it, or not at all."""

import json
from itertools import pairwise

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from wire import KEY, WRITE, ask, delta, model_on, sse, whole, write_file

from truestop import ChatModel, FinishedReason, StreamInterruptedError, TextDelta, Tool, ToolCallDelta
from truestop.testing import Call, ChangeReason, Reply, ScriptedModel

TEXT = json.dumps(WRITE.arguments)


def purge(older_than_days: int = 0) -> str:
    """Delete old logs."""
    return "ok"


def clock() -> str:
    """Tell the time."""
    return "noon"


def fragment(arguments, index=0, id="a", name="write_file"):
    return delta(tool_calls=[{"index": index, "id": id, "function": {"name": name, "arguments": arguments}}])


def snapshot(*calls, finish="tool_calls", **fields):
    listed = [{"id": id, "function": {"name": name, "arguments": text}} for id, name, text in calls]
    return {"choices": [{"message": {"tool_calls": listed, **fields}, "finish_reason": finish}]}


async def read(server, *chunks, prefix="openai-compatible"):
    server.play([sse(*chunks, done=True)])
    return await ask(model_on(server, prefix), True, tools=[write_file, purge, clock])


def arguments_of(response):
    return [call.arguments for call in response.tool_calls]


@pytest.mark.parametrize(
    ("spec", "url", "is_whole_when"),
    [
        ("openai:m", None, {True, False}),
        ("openai-responses:m", None, {True, False}),
        ("openai-compatible:m", "https://eu.api.openai.com/v1", {True, False}),
        ("deepseek:m", None, {True, False}),
        ("anthropic:m", None, {True}),
        ("anthropic:m", "https://api.deepseek.com/anthropic", set()),
        ("openai:m", "https://notopenai.com/v1", set()),
        ("openrouter:m", None, set()),
        ("gemini:m", None, set()),
    ],
)
async def test_complete_json_at_the_limit_is_whole_only_from_a_vendor_that_never_closes_it_up(
    server, streamed, spec, url, is_whole_when
):
    server.play([Reply(calls=[WRITE], finish=FinishedReason.LENGTH)])
    await ask(model_on(server, spec), streamed)
    answer = httpx2.Response(200, content=server.exchanges[0].reply.body)
    async with httpx2.AsyncClient(transport=httpx2.MockTransport(lambda _: answer)) as client:
        response = await ask(ChatModel(spec, base_url=url, api_key=KEY, client=client), streamed)
    assert response.tool_calls[0].truncated is (streamed not in is_whole_when)


def test_a_scripted_call_is_the_models_own():
    response = ScriptedModel([Reply(calls=[WRITE], finish=FinishedReason.LENGTH)]).chat_sync("hi")
    assert arguments_of(response) == [WRITE.arguments]


@pytest.mark.parametrize(
    ("chunks", "arguments"),
    [
        pytest.param([fragment(TEXT), delta(content="And th")], [WRITE.arguments], id="text after"),
        pytest.param([fragment(TEXT), delta(reasoning="Now")], [WRITE.arguments], id="thinking after"),
        pytest.param([fragment(TEXT), delta(content="\n")], [None], id="space after"),
        pytest.param([delta(content="So:"), fragment(TEXT)], [None], id="text before"),
        pytest.param([fragment(TEXT[:9]), delta(content="x"), fragment(TEXT[9:])], [None], id="text within"),
        pytest.param([fragment(TEXT), fragment("", 1, "b")], [WRITE.arguments, None], id="a name after"),
        pytest.param([fragment(TEXT[:9]), fragment(TEXT, 1, "b"), fragment(TEXT[9:])], [None, None], id="interleaved"),
    ],
)
async def test_only_what_comes_after_a_call_proves_that_the_limit_fell_later(server, chunks, arguments):
    assert arguments_of(await read(server, *chunks, delta("length"))) == arguments


@pytest.mark.parametrize(
    ("name", "text", "word", "is_cut"),
    [
        ("purge", "", "tool_calls", False),
        ("purge", "", "tool_use", False),
        ("purge", "", "stop", True),
        ("purge", " ", "stop", True),
        ("purge", "", None, True),
        ("purge", "{}", "stop", False),
        ("purge", "{}", None, True),
        ("purge", "null", "brand_new", True),
        ("purge", '{"older_than_days": 9}', None, False),
        ("clock", "", "stop", False),
        ("clock", "{}", None, False),
        ("clock", "", "length", True),
        ("not_offered", "", "stop", True),
    ],
)
async def test_an_empty_call_needs_the_providers_word_or_a_tool_with_no_parameters(server, name, text, word, is_cut):
    response = await read(server, fragment(text, name=name), delta(word))
    scripted = ScriptedModel([Reply(calls=[Call(name, text)], finish=word or FinishedReason.UNKNOWN)])
    for found in (response, await scripted.chat("hi", tools=[purge, clock])):
        assert (found.tool_calls[0].truncated, found.truncated) == (is_cut, is_cut)


async def test_every_protocol_knows_which_offered_tools_have_no_parameters(server, prefix, streamed):
    server.play([Reply(calls=[Call("clock"), Call("purge")])], ChangeReason("brand_new"))
    assert arguments_of(await ask(model_on(server, prefix), streamed, tools=[purge, clock])) == [{}, None]


async def test_a_call_with_no_arguments_runs_on_every_protocol(server, prefix, streamed):
    server.play([Call("purge", "")])
    assert arguments_of(await ask(model_on(server, prefix), streamed, tools=[purge])) == [{}]


@pytest.mark.parametrize("schema", [{"additionalProperties": True}, {"anyOf": [{"required": ["a"]}]}])
async def test_a_schema_can_have_parameters_without_listing_them(schema):
    model = ScriptedModel([Reply(calls=[Call("f", "")], finish="stop")])
    assert (await model.chat("hi", tools=[Tool(lambda **_: "", name="f", parameters=schema)])).truncated


async def test_a_providers_own_tool_has_parameters_though_it_shows_none(server):
    server.play([Reply(calls=[Call("bash", "")], finish="end_turn")])
    tools = {"tools": [{"type": "bash_20250124", "name": "bash"}]}
    assert (await ask(model_on(server, "anthropic"), True, extra_body=tools)).truncated


async def test_an_earlier_empty_call_is_not_proven_by_a_later_one(server):
    chunks = [fragment("", name="purge"), fragment(TEXT, 1, "b")]
    assert arguments_of(await read(server, *chunks, delta("stop"))) == [None, WRITE.arguments]
    server.play([sse(delta("tool_calls"), *chunks)])
    with pytest.raises(StreamInterruptedError) as caught:
        await ask(model_on(server), True, tools=[purge])
    assert arguments_of(caught.value.response) == [None, None]


@pytest.mark.parametrize(("given", "arguments"), [([], {}), ([1], None), (0, None), (False, None)])
async def test_arguments_of_another_type_are_not_taken_for_none(server, given, arguments):
    assert arguments_of(await read(server, fragment(given, name="purge"), delta("tool_calls"))) == [arguments]


async def test_a_call_delivered_twice_is_one_call(server, prefix, streamed):
    server.play([Reply(calls=[Call(WRITE.name, WRITE.arguments, id) for id in "aab"])])
    response = await ask(model_on(server, prefix), streamed)
    assert [(call.id, call.arguments) for call in response.tool_calls] == [(id, WRITE.arguments) for id in "ab"]


@pytest.mark.parametrize(
    ("chunks", "arguments"),
    [
        pytest.param([fragment(TEXT), fragment(TEXT)], [WRITE.arguments], id="same index"),
        pytest.param([fragment(TEXT), fragment(TEXT, id=None)], [WRITE.arguments], id="id left out"),
        pytest.param([fragment("{}"), fragment(TEXT)], [WRITE.arguments], id="{} before"),
        pytest.param([fragment(TEXT), fragment("{}")], [WRITE.arguments], id="{} after"),
        pytest.param([fragment("{}"), fragment(" {}")], [{}], id="{} twice"),
        pytest.param([fragment(""), fragment(TEXT, 1)], [WRITE.arguments], id="announced apart"),
        pytest.param([fragment(TEXT), fragment("{}", 1)], [WRITE.arguments], id="{} apart"),
        pytest.param([fragment(TEXT[:9]), fragment(TEXT, 1)], [None], id="closed up by its copy"),
        pytest.param([fragment(TEXT), fragment('{"path": "b"}')], [None], id="two objects"),
        pytest.param([fragment(TEXT), fragment(TEXT, 1, name="purge")], [WRITE.arguments] * 2, id="another name"),
        pytest.param([fragment(TEXT, id=None), fragment(TEXT, 1, id=None)], [WRITE.arguments] * 2, id="no ids"),
    ],
)
async def test_a_repeat_is_mended_only_where_it_has_one_reading(server, chunks, arguments):
    assert arguments_of(await read(server, *chunks, delta("tool_calls"))) == arguments


async def test_a_copy_at_the_end_of_a_cut_reply_does_not_vouch_for_its_original(server):
    assert arguments_of(await read(server, fragment(TEXT), fragment(TEXT, 1), delta("length"))) == [None]


@pytest.mark.parametrize("id", ["a", "another", None])
async def test_a_closing_snapshot_adds_only_what_the_stream_lacked(server, id):
    closing = snapshot((id, "write_file", TEXT), ("b", "clock", "{}"), content="Writing it.", reasoning="Hmm.")
    usage = {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 7}}
    server.play([sse(delta(reasoning="Hmm."), delta(content="Writing"), fragment(TEXT), closing, usage, done=True)])
    async with model_on(server).stream("hi") as stream:
        shown = [event async for event in stream]
    response = stream.response
    assert (response.text, response.thinking, arguments_of(response)) == ("Writing it.", "Hmm.", [WRITE.arguments, {}])
    assert [event.text for event in shown if isinstance(event, TextDelta)] == ["Writing", " it."]
    assert [event.arguments for event in shown if isinstance(event, ToolCallDelta)] == [TEXT, "{}"]
    assert response.usage.output_tokens == 7


@pytest.mark.parametrize(
    ("streamed_text", "repeated", "arguments"),
    [
        ("", TEXT, WRITE.arguments),
        ("{}", TEXT, WRITE.arguments),
        ("", "{}", None),
        (TEXT, "{}", WRITE.arguments),
        (TEXT, TEXT.replace(" ", "", 1), WRITE.arguments),
        (TEXT, TEXT[:9], WRITE.arguments),
        (TEXT[:-2], TEXT, None),
        ('{"path": "a.txt"}', TEXT, None),
    ],
)
async def test_a_snapshot_fills_an_empty_call_and_never_overrules_the_stream(
    server, streamed_text, repeated, arguments
):
    response = await read(server, fragment(streamed_text), snapshot(("a", "write_file", repeated), finish="stop"))
    assert (arguments_of(response), response.truncated) == ([arguments], arguments is None)


async def test_a_snapshot_with_other_text_changes_nothing(server):
    assert (await read(server, delta(content=" Hi"), snapshot(finish="stop", content="Hi there"))).text == " Hi"


async def test_an_anthropic_snapshot_counts_once(server):
    call = {"type": "tool_use", "id": "t", "name": "write_file"}
    content = [{"type": "text", "text": "Hi"}, call | {"input": WRITE.arguments}]
    response = await read(
        server,
        {"type": "content_block_start", "index": 0, "content_block": content[0]},
        {"type": "content_block_start", "index": 1, "content_block": call},
        {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta", "partial_json": TEXT}},
        {"type": "message", "content": content, "stop_reason": "tool_use"},
        prefix="anthropic",
    )
    assert (response.text, arguments_of(response)) == ("Hi", [WRITE.arguments])


@pytest.mark.parametrize(
    ("pieces", "arguments", "is_cut"),
    [
        ([TEXT[:size] for size in range(1, len(TEXT) + 1)], WRITE.arguments, False),
        (["", TEXT[:12], TEXT[:24], TEXT, TEXT], WRITE.arguments, False),
        (["{", TEXT], WRITE.arguments, False),
        (['{"a":', '{"a":1}}'], {"a": {"a": 1}}, False),
        (['{"a":', '{"a":1}'], None, True),
        (["{'a':", "{'a':1}"], None, True),
        (['{"a": "rm -r b', '{"a": "rm -r b"}'], None, False),
    ],
)
async def test_fragments_that_each_hold_all_so_far_are_read_once(server, pieces, arguments, is_cut):
    (call,) = (await read(server, *map(fragment, pieces), delta("tool_calls"))).tool_calls
    assert (call.arguments, call.truncated) == (arguments, is_cut)


nested = st.recursive(st.just({}) | st.just('{"a":'), lambda inner: st.fixed_dictionaries({"a": inner}), max_leaves=3)


@given(value=nested, places=st.sets(st.integers(1, 30), max_size=4))
async def test_mending_never_changes_a_good_call_or_completes_a_cut_one(server, value, places):
    text = json.dumps({"a": value}, separators=(",", ":"))
    for sent, arguments in ((text, {"a": value}), (text[:-1], None)):
        pieces = [sent[start:end] for start, end in pairwise([0, *sorted(places), None])]
        assert arguments_of(await read(server, *map(fragment, pieces), delta("tool_calls"))) == [arguments]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("write_file<|channel|>commentary", "write_file"),
        ("write_file<|channel|>analysis <|constrain|>json", "write_file"),
        ("write_file<｜tool▁sep｜>", "write_file"),
        (" write_file\n</function>", "write_file"),
        ("write_file[ARGS]", "write_file"),
        ("write_files<|channel|>commentary", None),
        ("write_file<arg_key>path", None),
        ("write_file<|channel|>purge", None),
    ],
)
def test_a_templates_marker_after_an_offered_name_is_taken_off(written, name):
    response = ScriptedModel([Call(written, WRITE.arguments)]).chat_sync("hi", tools=[write_file])
    assert response.tool_calls[0].name == (name or written)


ITEM = {"type": "function_call", "id": "fc_1", "call_id": "c", "name": "purge", "arguments": ""}
DAYS = '{"older_than_days": 90}'


def responses_stream(added="", done=None, item="", final="", status="completed", **response):
    closed = ITEM | {"status": status}
    return [
        {"type": "response.output_item.added", "item": ITEM | {"arguments": added}},
        *[{"type": "response.function_call_arguments.done", "item_id": "fc_1", "arguments": done}] * bool(done),
        {"type": "response.output_item.done", "item": closed | {"arguments": item}},
        {"type": "response.completed", "response": {"output": [closed | {"arguments": final}], **response}},
    ]


@pytest.mark.parametrize("where", ["added", "done", "item", "final"])
async def test_responses_arguments_are_found_in_any_one_event(server, where):
    others = {"final": "{}"} if where == "added" else {"item": "{}", "final": "{}"}
    response = await read(server, *responses_stream(**others | {where: DAYS}), prefix="openai-responses")
    assert arguments_of(response) == [{"older_than_days": 90}]


@pytest.mark.parametrize(("status", "arguments"), [("completed", {}), (None, {}), ("in_progress", None)])
async def test_an_empty_responses_call_needs_a_completed_item(server, status, arguments):
    response = await read(server, *responses_stream(status=status), prefix="openai-responses")
    assert arguments_of(response) == [arguments]


async def test_a_responses_item_that_is_done_twice_counts_once(server):
    message = {"type": "message", "id": "m", "content": [{"type": "output_text", "text": "Hi"}]}
    twice = [{"type": "response.output_item.done", "item": item} for item in (message, ITEM | {"arguments": DAYS})] * 2
    response = await read(server, *twice, {"type": "response.completed", "response": {}}, prefix="openai-responses")
    assert (response.text, len(response.tool_calls)) == ("Hi", 1)


async def test_a_call_that_any_responses_event_marks_incomplete_is_cut(server):
    events = responses_stream(item=DAYS, final=DAYS)
    events[-1]["response"]["output"][0]["status"] = "incomplete"
    doubled = [{"type": "response.output_item.done", "item": ITEM | {"arguments": DAYS, "status": "incomplete"}}]
    for stream in (events, [*events[:2], *doubled, {"type": "response.completed", "response": {}}]):
        response = await read(server, *stream, prefix="openai-responses")
        assert response.truncation_evidence == ("call 1 (purge): the provider marked it incomplete",)


async def test_a_cap_that_a_responses_gateway_applied_shows_a_hidden_cut(server):
    for used, arguments in ((40, None), (39, {"older_than_days": 90})):
        usage = {"output_tokens": used, "output_tokens_details": {"reasoning_tokens": 5}}
        events = responses_stream(item=DAYS, max_output_tokens=40, usage=usage)
        assert arguments_of(await read(server, *events, prefix="openai-responses")) == [arguments]


async def test_a_closing_event_that_says_failed_outranks_its_snapshot(server):
    failed = {"type": "response.failed", "response": {"status": "completed"}}
    assert (await read(server, failed, prefix="openai-responses")).finished_reason is FinishedReason.FAILED


async def test_an_anthropic_call_with_no_input_is_not_an_empty_object(server):
    call = {"type": "tool_use", "id": "t", "name": "purge"}
    server.play([whole({"type": "message", "content": [call], "stop_reason": "end_turn"})])
    assert (await model_on(server, "anthropic").chat("hi", tools=[purge])).truncated


@pytest.mark.parametrize(
    ("name", "text", "event", "details", "is_cut"),
    [
        ("purge", "{}", {"model": "m"}, None, True),
        ("purge", "{}", {"model": "m"}, {"reasoning_tokens": 2}, True),
        ("purge", "{}", {"model": "m"}, {"reasoning_tokens": 0}, False),
        ("purge", "{}", {}, None, False),
        ("purge", DAYS, {"model": "m"}, None, False),
        ("clock", "{}", {"model": "m"}, None, False),
    ],
)
async def test_litellms_empty_responses_call_needs_usage_that_it_did_not_invent(
    server, name, text, event, details, is_cut
):
    item = ITEM | {"id": "fc_c", "name": name, "arguments": text}
    response = {"output": [item], "usage": {"output_tokens": 9, "output_tokens_details": details}}
    closing = {"type": "response.completed", "response": response} | event
    assert (await read(server, closing, prefix="openai-responses")).truncated is is_cut


@pytest.mark.parametrize(
    ("host", "status", "is_cut"),
    [
        ("api.openai.com", "incomplete", False),
        ("api.openai.com", "completed", True),
        ("example.com", "incomplete", True),
    ],
)
async def test_a_complete_call_marked_incomplete_is_whole_only_as_the_models_own_in_a_cut_reply(host, status, is_cut):
    after = {"type": "message", "content": [{"type": "output_text", "text": "And"}]}
    body = {"status": status, "output": [ITEM | {"arguments": DAYS, "status": "incomplete"}, after]}
    async with httpx2.AsyncClient(transport=httpx2.MockTransport(lambda _: httpx2.Response(200, json=body))) as client:
        response = await ChatModel("openai-responses:m", base_url=f"https://{host}", api_key=KEY, client=client).chat(
            "hi"
        )
    assert response.tool_calls[0].truncated is is_cut


async def test_a_name_after_a_call_shows_that_a_hidden_cut_fell_later(server):
    usage = {"choices": [], "usage": {"completion_tokens": 40}}
    server.play([sse(fragment(TEXT), fragment("", 1, "b"), delta("tool_calls"), usage, done=True)])
    assert arguments_of(await ask(model_on(server), True, max_tokens=40)) == [WRITE.arguments, None]


async def test_no_call_of_a_cut_reply_is_whole_before_any_has_its_arguments(server):
    announced = [fragment("", index, id, "clock") for index, id in enumerate("ab")]
    assert arguments_of(await read(server, *announced, delta("length"))) == [None, None]


async def test_doubt_about_one_copy_of_a_call_is_doubt_about_the_call(server):
    other = snapshot(("a", "write_file", '{"path": "b"}'))
    assert arguments_of(await read(server, fragment(TEXT), fragment(TEXT, 1), other)) == [None]


@pytest.mark.parametrize("words", [("stop", "tool_calls"), ("tool_calls", "stop")])
async def test_a_stop_beside_the_word_for_calls_does_not_erase_it(server, words):
    assert arguments_of(await read(server, fragment("", name="purge"), *map(delta, words))) == [{}]


@pytest.mark.parametrize(
    ("before", "after", "is_cut"), [(None, 1, False), (None, 9, False), (None, 0, True), (9, None, True)]
)
async def test_only_a_count_after_the_reason_stands_in_for_the_end_marker(server, before, after, is_cut):
    def counted(tokens):
        return [] if tokens is None else [{"choices": [], "usage": {"prompt_tokens": 5, "completion_tokens": tokens}}]

    server.play([sse(fragment(TEXT), *counted(before), delta("tool_calls"), *counted(after))])
    assert (await ask(model_on(server), True, max_tokens=40)).truncated is is_cut


async def test_geminis_reason_is_its_end_marker(server):
    call = {"functionCall": {"name": "write_file", "args": WRITE.arguments}}
    server.play([sse({"candidates": [{"content": {"parts": [call]}, "finishReason": "STOP"}]})])
    assert not (await ask(model_on(server, "gemini"), True, max_tokens=40)).truncated


async def test_only_an_unusual_id_needs_a_signature(server):
    response = await read(server, fragment(TEXT), fragment(TEXT, 1, "functions.write_file:1"), delta("tool_calls"))
    assert [bool(call.signature) for call in response.tool_calls] == [False, True]
