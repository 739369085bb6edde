"""Where an agent alone would have coped, it copes behind the guard: it waits, gets room, and hears of errors."""

import json
import time

import httpx2
import openai
import pytest
from raw_replies import claude_reply, responses_reply, said, use
from sdk_clients import ASKED, ERRORS, Chat, Messages, Responses
from wire import KEY, delta, sse, whole, write

from truestop import FinishedReason, Usage
from truestop.testing import Drop, Hang, HttpReply, Reply, Status

GOOD, CUT = write("good"), write("cut").cut()
BROKEN = Reply(calls=CUT.calls, finish=FinishedReason.INTERRUPTED)


def events_in(reply):
    return [json.loads(line[6:]) for line in reply.text.splitlines() if line.startswith("data: {")]


@pytest.mark.parametrize("lead_in", ["", "I have the text."])
def test_an_outage_is_waited_out_for_longer_each_time(server, client, streamed, monkeypatch, lead_in):
    monkeypatch.setattr("truestop.guard.upstream_model.BACKOFF_SECONDS", (0, 0.02, 0.05))
    server.play([Reply(lead_in, CUT.calls, finish=FinishedReason.INTERRUPTED)] * 3 + [Reply(lead_in, [GOOD])])
    began = time.monotonic()
    got = client.ask(streamed)
    assert (got.text, got.paths) == (lead_in, ["good"]) and time.monotonic() - began >= 0.07


def test_a_follow_ups_rate_limit_is_waited_out(server, client, streamed):
    server.play([CUT, GOOD], Status(429, retry_after=0.05, reply=1))
    began = time.monotonic()
    assert client.ask(streamed).paths == ["good"] and time.monotonic() - began >= 0.05


def test_a_rate_limit_too_long_to_wait_out_reaches_the_client(server, client, streamed):
    server.play([CUT, GOOD], Status(429, retry_after=700, message="Slow down.", reply=1))
    with pytest.raises(ERRORS, match="Slow down") as raised:
        client.ask(streamed)
    assert streamed or (raised.value.status_code, raised.value.response.headers["retry-after"]) == (429, "700")


def test_an_sdk_outlasts_an_outage_that_the_guard_could_not(server, http):
    server.play([CUT, GOOD, GOOD], Status(503, retry_after=0.01, reply=1, times=4))
    sdk = openai.OpenAI(base_url="http://front/v1", api_key=KEY, http_client=http, max_retries=2)
    assert "good" in str(sdk.chat.completions.create(model="m", messages=[ASKED], tools=Chat.tools))


@pytest.mark.parametrize("fault", [Status(500, reply=1, times=9), Status(429, retry_after=700, reply=1)])
def test_text_stands_when_no_follow_up_can_be_had(server, client, streamed, fault):
    server.play([Reply("The answer is that", finish=FinishedReason.LENGTH), "More."], fault)
    assert client.ask(streamed).text == "The answer is that"


def test_an_empty_reply_after_a_tool_is_no_error(server, http):
    server.play([Reply()] * 3)
    result = {"role": "tool", "tool_call_id": "c", "content": "Written."}
    reply = http.post(Chat.path, json={"model": "m", "messages": [ASKED, result], "tools": Chat.tools})
    assert (reply.status_code, reply.headers["truestop-outcome"]) == (200, "stalled")


def test_a_stream_with_no_cap_is_asked_for_its_usage_too(server, http):
    server.play([GOOD])
    reply = http.post(Chat.path, json={"model": "m", "messages": [ASKED], "tools": Chat.tools, "stream": True})
    assert server.requests[0].body["stream_options"] == {"include_usage": True} and "usage" not in reply.text


def test_a_dummy_key_garbles_no_message(server, http):
    server.play([BROKEN] * 4)
    body = {"model": "m", "messages": [ASKED], "tools": Chat.tools, "stream": True}
    assert "redacted" not in http.post(Chat.path, json=body, headers={"authorization": "Bearer e"}).text


def test_an_sdk_does_not_repeat_what_the_guard_has_given_up_on(server, http):
    server.play([CUT, GOOD], Drop(byte=20, reply=1, times=9))
    sdk = openai.OpenAI(base_url="http://front/v1", api_key=KEY, http_client=http, max_retries=2)
    with pytest.raises(openai.InternalServerError):
        sdk.chat.completions.create(model="m", messages=[ASKED], tools=Chat.tools)
    assert len(server.requests) == 5


def test_an_error_in_a_stream_opens_with_its_status(server, client):
    server.play([BROKEN] * 4)
    with pytest.raises(ERRORS, match="502 truestop: "):
        client.ask(True)


@pytest.mark.parametrize(
    ("script", "faults", "code"),
    [
        ([CUT] * 6, [], "invalid_prompt"),
        ([BROKEN] * 4, [], "invalid_prompt"),
        ([CUT, GOOD], [Status(429, retry_after=700, reply=1)], "rate_limit_exceeded"),
    ],
)
def test_a_responses_stream_fails_with_a_code_that_says_whether_to_retry(
    server, sdk_clients, http, script, faults, code
):
    server.play(script, *faults)
    events = events_in(http.post(Responses.path, json=sdk_clients["responses"].body(True)))
    assert [event["type"] for event in events] == ["response.created", "error", "response.failed"]
    assert (events[2]["response"]["error"]["code"], events[2]["response"]["id"]) == (code, "resp_0")


def test_a_quiet_stream_is_kept_awake_with_events_that_its_sdk_takes(server, client, http, monkeypatch):
    monkeypatch.setattr("truestop.guard.ends.KEEP_ALIVE_SECONDS", 0.01)
    script = [Reply("I have it.", CUT.calls, finish=FinishedReason.LENGTH), GOOD]
    server.play(script, Status(429, retry_after=0.1, reply=1))
    events = events_in(http.post(client.path, json=client.body(True)))
    is_awake = {
        Chat.path: lambda event: event["choices"] == [{"index": 0, "delta": {}, "finish_reason": None}],
        Responses.path: lambda event: event["type"] == "response.in_progress",
        Messages.path: lambda event: event["type"] == "ping",
    }[client.path]
    assert any(map(is_awake, events))
    server.play(script, Status(429, retry_after=0.1, reply=1))
    got = client.ask(True)
    assert (got.text, got.paths) == ("I have it.", ["good"])


@pytest.mark.parametrize("filler", [b"data: null\n\n", b"data: {}\n\n", b"event: ping\n\n", b"data: ping\n\n"])
def test_a_servers_own_keep_alive_holds_no_text_back(server, sdk_clients, http, filler):
    server.play([HttpReply(filler + sse(delta(content="It flows.")).body, "text/event-stream", then="hang")])
    with http.stream("POST", Chat.path, json=sdk_clients["chat"].body(True)) as reply:
        assert any("It flows." in line for line in reply.iter_lines())


def test_a_server_that_never_ends_its_body_holds_nobody_up(server, sdk_clients):
    server.play([GOOD], Hang(event=99))
    assert sdk_clients["chat"].ask(True).paths == ["good"]


def test_with_no_cap_the_servers_own_is_doubled(server, sdk_clients):
    cut = [Reply(calls=CUT.calls, finish=FinishedReason.LENGTH, usage=Usage(10, cap)) for cap in (300, 600, 1200)]
    server.play([*cut, GOOD])
    assert sdk_clients["chat"].ask(True, max_tokens=None).paths == ["good"]
    assert [request.body["max_tokens"] for request in server.requests] == [None, 600, 1200, 1200]


def test_the_cap_stops_at_the_models_maximum(server, sdk_clients):
    server.play([CUT, CUT, GOOD])
    sdk_clients["chat"].ask(True, model="gpt-4o", max_tokens=10_000)
    assert [request.body["max_tokens"] for request in server.requests] == [10_000, 16_384, 16_384]


def test_a_cap_that_the_upstream_refuses_is_taken_back(server, client, streamed):
    server.play([CUT, whole({"error": {"message": "Unsupported value."}}, 400), CUT, GOOD])
    assert client.ask(streamed).paths == ["good"]
    assert [request.body[client.cap] for request in server.requests] == [500, 1000, 500, 500]
    assert "smaller pieces" in json.dumps(server.requests[3].body[client.turns][-1])


@pytest.mark.parametrize(
    ("name", "fields", "reply"),
    [
        ("messages", {"max_tokens": 0}, claude_reply([], "max_tokens", False)),
        ("messages", {"max_tokens": 1}, claude_reply([{"type": "text", "text": "I"}], "max_tokens", False)),
        ("responses", {"prompt_cache_options": {"prewarm": True}}, responses_reply([], False)),
        ("responses", {"input": [ASKED, {"type": "compaction_trigger"}]}, responses_reply([], False)),
    ],
)
def test_a_request_that_wants_no_answer_is_made_once(server, sdk_clients, http, name, fields, reply):
    server.play([reply])
    got = http.post(sdk_clients[name].path, json=sdk_clients[name].body(False, **fields))
    assert (got.content, len(server.requests)) == (reply.body, 1)


def test_a_hosted_search_is_not_the_clients_call(server, sdk_clients):
    search = {"type": "tool_search_call", "id": "tsc_1", "call_id": None, "execution": "server", "arguments": {}}
    server.play([responses_reply([search, said("Writing the module now.")], False), GOOD])
    assert sdk_clients["responses"].ask(False).paths == ["good"]


def test_a_signed_request_is_judged_and_never_changed(server, sdk_clients, http):
    server.play([CUT, GOOD])
    body = sdk_clients["chat"].body(True, stream_options=None)
    reply = http.post(Chat.path, json=body, headers={"authorization": "AWS4-HMAC-SHA256 Credential=a, Signature=b"})
    assert "a signed request can have no follow-up" in reply.text and "tool_calls" not in reply.text
    assert [request.body for request in server.requests] == [json.loads(json.dumps(body))]


def test_a_whole_reply_that_litellm_translated_is_asked_for_as_a_stream(front, server, sdk_clients):
    closed_up = claude_reply([use("toolu_1", "half")], "tool_use", False)
    translated = HttpReply(closed_up.body, headers={"x-litellm-model-name": "openai/m"})
    server.play([translated, Reply("Here.", [GOOD], "Hm."), Reply("Done.")])
    got = [sdk_clients["messages"].ask(False) for _ in range(2)]
    assert [(each.text, each.paths, each.ending) for each in got] == [
        ("Here.", ["good"], "calls"),
        ("Done.", [], "stop"),
    ]
    assert [request.asks_for_stream for request in server.requests] == [False, True, True]
    assert front.tally.follow_ups == 1


def test_a_follow_up_that_times_out_is_the_last(front, server, client):
    front.guard(server.url, timeout=0.2)
    server.play([CUT, GOOD], Hang(event=2, reply=1, times=9))
    with pytest.raises((*ERRORS, httpx2.ReadTimeout), match=r"in time|timed out|^$"):
        client.ask(True)
    assert len(server.requests) == 2


def test_an_item_that_is_no_object_still_ends_in_a_proper_error(server, sdk_clients, http):
    events = [
        {"type": "response.created", "response": {"id": "r"}},
        {"type": "response.output_item.added", "item": ""},
        {"type": "response.content_part.added", "part": {"type": "output_text", "text": ""}},
    ]
    server.play([sse(*events)] * 4)
    assert (
        events_in(http.post(Responses.path, json=sdk_clients["responses"].body(True)))[-1]["type"] == "response.failed"
    )


def test_a_cut_reply_with_a_negative_usage_is_recovered(server, sdk_clients):
    server.play([Reply(calls=CUT.calls, finish=FinishedReason.LENGTH, usage=Usage(10, -1)), GOOD])
    assert sdk_clients["chat"].ask(True, max_tokens=None).paths == ["good"]
