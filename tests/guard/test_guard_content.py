"""What a client gets of declined calls, containers, split choices and commentary."""

import json

import pytest
from raw_replies import calling, choices_reply, claude_events, claude_reply, responses_reply, said, use
from sdk_clients import Chat, Messages
from wire import sse

from truestop.replies.framing import frames_of

HOP = {"type": "fallback", "from": {"model": "first"}, "to": {"model": "second"}}
THINKING = {"type": "thinking", "thinking": "", "signature": "new"}


@pytest.fixture
def post(http):
    def events_of(path, tools, streamed, **more):
        body = {"model": "m", "messages": [{"role": "user", "content": "Go."}], "tools": tools, "stream": streamed}
        reply = http.post(path, json=body | more)
        assert reply.status_code == 200
        return [event for frame in frames_of(reply.content) for event in frame.objects if event]

    return events_of


def blocks_in(events):
    """Return the blocks that a client keeps, and check that their indexes leave no hole."""
    blocks = list(events[0].get("content", ()))
    for event in events:
        if event["type"] == "content_block_start":
            assert event["index"] == len(blocks)
            blocks.append(event["content_block"])
        elif event.get("incomplete"):
            blocks.pop()
    return blocks


@pytest.mark.parametrize(
    ("last", "reason"), [(use("new", "b"), "tool_use"), ({"type": "text", "text": "No."}, "end_turn")]
)
def test_a_declined_call_never_reaches_the_client(server, post, streamed, last, reason):
    server.play([claude_reply([use("declined", "a"), HOP, THINKING, last], reason, streamed)])
    events = post("/v1/messages", Messages.tools, streamed)
    assert [block["type"] for block in blocks_in(events)] == ["fallback", "thinking", last["type"]]
    assert "declined" not in json.dumps(events) and f'"stop_reason": "{reason}"' in json.dumps(events)


def test_a_block_that_the_client_drops_leaves_no_hole(server, post):
    events = claude_events([{"type": "text", "text": "I"}, HOP, use("a", "a"), use("b", "b")], "max_tokens")
    events[2]["incomplete"] = True
    for event in events[3:-2]:
        event["index"] -= 1
    events[-4]["delta"]["partial_json"] = '{"pa'
    server.play([sse(*events)])
    assert [block["type"] for block in blocks_in(post("/v1/messages", Messages.tools, True))] == [
        "fallback",
        "tool_use",
    ]


def test_a_follow_up_names_the_container(server, post):
    cut = claude_reply(
        [{"type": "text", "text": "The story goes on and"}], "max_tokens", False, container={"id": "box"}
    )
    server.play([cut, "The story goes on and ends."])
    post("/v1/messages", [*Messages.tools, {"type": "code_execution_20260120", "name": "code_execution"}], False)
    assert server.requests[1].body["container"] == "box"


def test_a_call_in_a_second_choice_is_moved_to_the_first(server, post, streamed):
    server.play([choices_reply(streamed, ({"content": "Saving."}, "stop"), (calling("a"), "tool_calls"))])
    choices = [choice for event in post("/v1/chat/completions", Chat.tools, streamed) for choice in event["choices"]]
    assert {choice["index"] for choice in choices} == {0}
    assert json.dumps(choices).count("call_a") == json.dumps(choices).count("Saving.") == 1


def test_an_answer_is_never_written_into_commentary(server, post, streamed):
    cut = responses_reply([said("I am reading the", "commentary")], streamed, is_cut=True)
    server.play([cut, "I am reading the table. It is six."])
    events = post("/v1/responses", [{"type": "function", "name": "f"}], streamed, input="Go.")
    last = events[-1].get("response", events[-1])["output"][-1]
    assert last["content"][0]["text"].endswith("It is six.") and not last.get("phase")
