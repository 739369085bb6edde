"""Requests and replies that are particular to one protocol, or out of the ordinary."""

import gzip
import json
from dataclasses import replace

import pytest
from sdk_clients import ASKED, ERRORS, SCHEMA, TOOL
from wire import delta, sse, whole, write

from truestop import FinishedReason, Usage
from truestop.protocols.registry import protocol_at
from truestop.react.turn.seams import quote_of
from truestop.testing import Call, HttpReply, Reply, Status, sweep
from truestop.testing.script import render

GOOD, CUT = write("good"), write("cut").cut()
HALF_JSON = Reply('{"answer": "forty', finish=FinishedReason.LENGTH)
JSON_FORMATS = {
    "/v1/chat/completions": {"response_format": {"type": "json_object"}},
    "/v1/responses": {"text": {"format": {"type": "json_object"}}},
    "/v1/messages": {"output_config": {"format": {"type": "json_schema", "schema": SCHEMA}}},
}


@pytest.fixture
def chat(sdk_clients):
    return sdk_clients["chat"]


@pytest.fixture
def responses(sdk_clients):
    return sdk_clients["responses"]


def fragment(index=0, id=None, **function):
    return {"index": index, "id": id, "type": "function", "function": function}


def events_in(reply):
    return [json.loads(line[6:]) for line in reply.text.splitlines() if line.startswith("data: {")]


def test_without_tools_a_cut_passes_through(server, client, streamed):
    server.play([Reply("The answer is for", finish=FinishedReason.LENGTH)])
    assert client.ask(streamed, tools=[]).ending == "length" and len(server.requests) == 1


def test_two_calls_on_one_index_are_told_apart(server, chat):
    calls = [fragment(0, f"call_{path}", name="write_file", arguments=write(path).text) for path in "ab"]
    server.play([sse(*(delta(tool_calls=[call]) for call in calls), delta("tool_calls"), done=True)])
    assert chat.ask(True).paths == ["a", "b"]


def test_calls_with_no_id_get_ids_that_differ_between_requests(server, chat, http):
    call = delta("tool_calls", tool_calls=[fragment(name="write_file", arguments=GOOD.text)])
    server.play([sse(call, done=True)] * 2)
    replies = [events_in(http.post(chat.path, json=chat.body(True))) for _ in range(2)]
    assert len({reply[1]["choices"][0]["delta"]["tool_calls"][0]["id"] for reply in replies}) == 2


def test_text_and_signatures_that_came_with_the_ending_are_kept(server, chat, http):
    details = [{"type": "reasoning.encrypted", "data": "opaque"}]
    call = fragment(0, "call_1", name="write_file", arguments="{'path': 'a'}") | {"extra_content": {"google": "sig"}}
    last = delta("tool_calls", content=" it.", tool_calls=[call], reasoning_details=details)
    server.play([sse(delta(content="I have"), last, done=True)])
    deltas = [event["choices"][0]["delta"] for event in events_in(http.post(chat.path, json=chat.body(True)))]
    assert "".join(said.get("content", "") for said in deltas) == "I have it."
    assert {"reasoning_details": details} in deltas and '"extra_content": {"google": "sig"}' in json.dumps(deltas)


@pytest.mark.parametrize("cap", [500, 500.0])
def test_a_capped_stream_is_judged_by_usage_that_the_client_never_sees(server, chat, http, cap):
    body = chat.body(True, stream_options=None, max_tokens=cap)
    server.play([Reply(calls=[write("cut")], usage=Usage(10, 500)), GOOD, GOOD])
    for _ in ("recovered", "whole"):
        reply = http.post(chat.path, json=body)
        assert all(event["choices"] for event in events_in(reply)) and "[DONE]\n\n" in reply.text
        assert "cut" not in reply.text
    assert [request.body["stream_options"] for request in server.requests] == [{"include_usage": True}] * 3


def test_an_upstream_that_refuses_to_tell_usage_gets_the_clients_own_request(server, chat):
    server.play([GOOD, GOOD], Status(422, message="Extra inputs are not permitted: stream_options"))
    assert chat.ask(True, stream_options=None).paths == ["good"]
    assert server.requests[1].body["stream_options"] is None


def test_tool_choice_none_is_never_nudged_toward_a_call(server, client):
    server.play(["Writing the module now."])
    choice = {"type": "none"} if client.path == "/v1/messages" else "none"
    assert client.ask(True, tool_choice=choice).ending == "stop" and len(server.requests) == 1


def test_a_prefilled_turn_is_continued_but_not_judged(server, chat):
    turns = [ASKED, {"role": "assistant", "content": "Well,", "prefix": True}]
    server.play([Reply(" writing the mod", finish=FinishedReason.LENGTH), " writing the module now."])
    got = chat.ask(True, messages=turns, extra_body={"continue_final_message": True})
    again = server.requests[1].body
    assert got.text == " writing the module now." and len(server.requests) == 2
    assert again["messages"][1] == {"role": "assistant", "content": "Well,"} and "continue_final_message" not in again


def test_the_detector_gets_the_users_latest_words(front, server, client):
    seen = []
    front.guard(server.url, false_stop_detector=lambda text, **context: seen.append(context))
    result = {
        "/v1/chat/completions": {"role": "tool", "tool_call_id": "1", "content": "ok"},
        "/v1/responses": {"type": "function_call_output", "call_id": "1", "output": "ok"},
        "/v1/messages": {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "ok"}]},
    }[client.path]
    latest = {"role": "user", "content": [{"type": "text", "text": "Only plan."}]}
    server.play(["Done."])
    client.ask(False, **{client.turns: [ASKED, latest, result]})
    assert seen == [{"after_tool_round": True, "user": "Only plan."}]


def test_cut_json_is_joined_only_on_proof(server, client, streamed):
    server.play([HALF_JSON, f'<last>{quote_of(HALF_JSON.text)}</last>-two"}}'])
    assert json.loads(client.ask(streamed, **JSON_FORMATS[client.path]).text) == {"answer": "forty-two"}
    assert ["json_" in json.dumps(request.body) for request in server.requests] == [True, False]


def test_cut_json_with_no_proof_is_replaced_if_none_was_sent_and_else_stays_cut(server, client, streamed):
    server.play([HALF_JSON, '-two"}', '{"answer": "42"}'])
    got = client.ask(streamed, **JSON_FORMATS[client.path])
    assert (got.text, got.ending) == ((HALF_JSON.text, "length") if streamed else ('{"answer": "42"}', "stop"))


@pytest.mark.parametrize("second", [GOOD.text, CUT.calls[0].text], ids=["whole", "cut"])
def test_several_answers_pass_only_if_every_call_is_whole(server, chat, http, streamed, second):
    said = "delta" if streamed else "message"
    choices = [
        {
            "index": n,
            said: {"tool_calls": [fragment(0, "c", name="write_file", arguments=text)]},
            "finish_reason": "stop",
        }
        for n, text in enumerate([GOOD.text, second])
    ]
    upstream = (
        sse(*({"choices": [choice]} for choice in choices), done=True) if streamed else whole({"choices": choices})
    )
    server.play([upstream])
    reply = http.post(chat.path, json=chat.body(streamed, n=2))
    assert (
        reply.content == upstream.body if second == GOOD.text else "cut off" in reply.text and "path" not in reply.text
    )


def test_the_older_functions_api_is_guarded_in_its_own_shape(server, chat):
    def calling(arguments, reason):
        message = {"role": "assistant", "function_call": {"name": "write_file", "arguments": arguments}}
        return whole({"choices": [{"index": 0, "message": message, "finish_reason": reason}]})

    server.play([calling(CUT.calls[0].text, "length"), calling(GOOD.text, "function_call")])
    choice = chat.create({"model": "m", "messages": [ASKED], "functions": [TOOL | {"parameters": SCHEMA}]}).choices[0]
    assert (choice.message.function_call.arguments, choice.finish_reason) == (GOOD.text, "function_call")


def test_a_servers_call_that_has_no_result_is_not_left_in_the_reply(server, sdk_clients, http):
    client, search = sdk_clients["messages"], {"type": "server_tool_use", "id": "srv_1", "name": "search", "input": {}}
    start = {"type": "message_start", "message": {"id": "msg_1", "content": []}}
    server.play([sse(start, {"type": "content_block_start", "index": 0, "content_block": search}), "It is 42."])
    reply = http.post(client.path, json=client.body(True, tools=[{"type": "web_search", "name": "search"}]))
    assert "It is 42" in reply.text and "srv_1" not in reply.text


def test_a_follow_up_keeps_every_digit_and_drops_the_idempotency_key(server, chat, http):
    server.play([CUT, Call("write_file", '{"path": 0.12345678901234567890123,}')])
    content = json.dumps(chat.body(False, user="\ud83d")).encode()
    reply = http.post(chat.path, content=content, headers={"idempotency-key": "1"})
    assert "0.12345678901234567890123" in reply.text and server.requests[1].body["user"] == "\ud83d"
    assert ["idempotency-key" in request.headers for request in server.requests] == [True, False]


def test_a_compressed_reply_is_judged(server, chat):
    server.play([CUT])
    with pytest.raises(ERRORS):
        chat.ask(False)
    cut = server.exchanges[0].reply.body
    server.play([HttpReply(gzip.compress(cut), headers={"content-encoding": "gzip"}), GOOD])
    assert chat.ask(False).paths == ["good"]


@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b'{"choices": [{"message": {"tool_calls": 5}}]}'])
def test_a_reply_that_cannot_be_read_is_not_passed_on(server, chat, streamed, body):
    server.play([HttpReply(body)] * 3)
    with pytest.raises(ERRORS) as raised:
        chat.ask(streamed)
    assert raised.value.status_code == 502


@pytest.mark.parametrize("null", [b'"text": ""', b'"text": "Hello th"', b'"delta": "Hello th"'])
def test_a_null_among_the_events_that_were_sent_does_not_stop_a_recovery(server, client, http, null):
    cut = render(
        Reply("Hello there.", CUT.calls, finish=FinishedReason.LENGTH), protocol_at(client.path), 0, stream=True
    )
    server.play([replace(cut, body=cut.body.replace(null, null.partition(b":")[0] + b": null")), GOOD])
    assert "good" in http.post(client.path, json=client.body(True)).text


def test_an_odd_item_in_a_whole_body_does_not_stop_a_recovery(server, responses):
    message = {"type": "message", "content": [{"type": [], "text": "The answer is for"}]}
    cut = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}, "output": [message]}
    server.play([whole(cut), "The answer is forty-two."])
    assert responses.ask(False).text == "The answer is forty-two."


def test_a_whole_body_in_answer_to_a_stream_is_recovered_as_a_stream(server, client):
    server.play([Reply("I have it.", CUT.calls, finish=FinishedReason.LENGTH)])
    with pytest.raises(ERRORS):
        client.ask(False)
    server.play([server.exchanges[0].reply, GOOD])
    got = client.ask(True)
    assert (got.text, got.paths) == ("I have it.", ["good"])


def test_the_sweep_finds_nothing_in_a_naive_agent_behind_the_guard(front, client, http, plain_http, streamed):
    def write_file(path: str = "default", content: str = "") -> str:
        return "ok"

    def agent(url, tools):
        """It closes up any JSON and runs it, whatever the ending."""
        if is_guarded:
            front.guard(url)
            reply = http.post(client.path, json=client.body(streamed))
        else:
            reply = plain_http.post(url + client.path, json=client.body(streamed))
        for arguments in naive_calls(reply.text, streamed):
            tools[0](**arguments)

    script = [Reply("Both.", [write("a"), write("b")])]
    is_guarded = False
    assert not sweep(agent, script, [write_file])
    is_guarded = True
    assert sweep(agent, script, [write_file])


def naive_calls(body, streamed):
    from pydantic_core import from_json

    texts = {}
    for line in body.splitlines() if streamed else [f"data: {body}"]:
        event = from_json(line[6:], allow_partial="trailing-strings") if line.startswith("data: {") else {}
        for choice in event.get("choices", ()):
            for place, call in enumerate(choice.get("delta", choice.get("message", {})).get("tool_calls", ())):
                key = call.get("index", place)
                texts[key] = texts.get(key, "") + call.get("function", {}).get("arguments", "")
        if event.get("type") == "response.function_call_arguments.delta":
            texts[event.get("item_id")] = texts.get(event.get("item_id"), "") + event.get("delta", "")
        elif event.get("type") == "content_block_delta" and "partial_json" in event.get("delta", {}):
            texts[event["index"]] = texts.get(event["index"], "") + event["delta"]["partial_json"]
        for place, item in enumerate(event.get("output", event.get("content", ()))):
            texts[place] = item.get("arguments") or (json.dumps(item["input"]) if "input" in item else "")
    return [from_json(text, allow_partial="trailing-strings") for text in texts.values() if text]
