"""A call that is longer than any reply reaches the client whole, by quote or by prefill."""

import json
from dataclasses import replace

import httpx2
import pytest
from sdk_clients import ERRORS, Chat
from wire import whole, write
from writers import served

from truestop.guard import Guard
from truestop.protocols.registry import protocol_at
from truestop.react.turn.seams import element_of
from truestop.testing import Call, Status
from truestop.testing.script import render

START = " ".join(map(str, range(99)))
MIDDLE = " " + " ".join(map(str, range(100, 199)))
FIRST = Call("write_file", {"path": "a", "content": START}).cut(-2)
SECOND = Call("write_file", {"content": element_of(START) + MIDDLE}).cut(-2)
LAST = Call("write_file", {"content": element_of(START + MIDDLE) + " and the rest"})
WHOLE = {"path": "a", "content": f"{START}{MIDDLE} and the rest"}


def test_a_call_in_three_pieces_arrives_as_one(front, server, client, streamed):
    hides_the_cut_text = client.path == "/v1/messages" and not streamed
    server.play([FIRST] * hides_the_cut_text + [FIRST, SECOND, LAST])
    got = client.ask(streamed)
    assert (got.calls, got.ending, set(front.tally.caught)) == ([WHOLE], "calls", {"cut call"})
    assert server.requests[-1].asks_for_stream is (streamed or hides_the_cut_text)


def test_a_piece_that_nothing_proves_never_reaches_the_client(server, client):
    server.play([FIRST, Call("write_file", {"path": "rest", "content": MIDDLE}), write("good")])
    assert client.ask(True).paths == ["good"]


def test_an_outage_between_two_pieces_loses_none(server, client):
    server.play([FIRST, SECOND, LAST], Status(503, reply=2, times=3))
    assert client.ask(True).calls == [WHOLE]


def test_no_piece_is_passed_on_when_the_outage_lasts(server, client):
    server.play([FIRST, SECOND, LAST], Status(503, reply=2, times=9))
    with pytest.raises(ERRORS, match="try 6; no call is passed on"):
        client.ask(True)


@pytest.mark.parametrize("switch", [{"max_pieces": 0}, {"reject_truncated_tool_call": True}])
def test_finishing_can_be_turned_off(front, server, client, switch):
    front.guard(server.url, **switch)
    server.play([FIRST, write("good")])
    assert client.ask(True).paths == ["good"] and "<last>" not in json.dumps(server.requests[1].body)


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_follow_up_asks_claude_to_keep_a_cut_call(server, sdk_clients, is_refused):
    refusal = whole({"error": {"message": "eager_input_streaming: Extra inputs are not permitted"}}, 400)
    server.play([write("cut").cut(), *[refusal] * is_refused, write("good")])
    assert sdk_clients["messages"].ask(True, model="claude-opus-5").paths == ["good"]
    asked = ["eager_input_streaming" in request.body["tools"][0] for request in server.requests]
    assert asked == [False, True, *[False] * is_refused]


@pytest.mark.parametrize("limit", [400, 10_000], ids=["cut again", "whole"])
def test_llama_cpp_is_known_by_its_reply_and_goes_on_from_the_very_next_token(streamed, limit):
    text, paths = json.dumps(WHOLE), []

    def llama_cpp(request):
        paths.append(request.url.path)
        last = json.loads(request.content)["messages"][-1]
        if request.url.path == "/apply-template":
            return httpx2.Response(200, json={"prompt": rendered(json.loads(request.content))})
        written = len(last["content"].removeprefix("<call>")) if last["role"] == "assistant" else 0
        room = written + (limit if written else 300)
        return served(
            Call("write_file", text).cut(room) if room < len(text) else Call("write_file", text),
            request,
            server="llama.cpp",
        )

    with Guard().client(transport=httpx2.MockTransport(llama_cpp)) as http:
        assert Chat(http).ask(streamed).calls == [WHOLE]
    assert paths.count(Chat.path) == (3 if limit == 400 else 2)


def rendered(body):
    """Return the prompt under a template that leaves a last assistant message open."""
    said = []
    for message in body["messages"]:
        calls = [f"<call>{call['function']['arguments']}" for call in message.get("tool_calls", ())]
        said.append(f"<{message['role']}>{message['content']}{''.join(calls)}")
    return "".join(said)


def test_a_server_that_only_names_itself_llama_cpp_is_asked_by_quote(server, sdk_clients):
    first = replace(render(FIRST, protocol_at(Chat.path), 0, stream=True), headers={"server": "llama.cpp"})
    server.play([first, SECOND, LAST])
    assert sdk_clients["chat"].ask(True).calls == [WHOLE]
