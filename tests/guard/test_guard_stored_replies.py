"""A client goes on from a reply that the server has stored, through any worker."""

import pytest
from raw_replies import claude_reply, use
from wire import write

from truestop import FinishedReason
from truestop.react.turn.seams import element_of
from truestop.testing import Call, Reply

GOOD, CUT = write("good"), write("cut").cut()


@pytest.fixture
def responses(sdk_clients):
    return sdk_clients["responses"]


@pytest.fixture
def reply_of(responses, streamed):
    options = {name: value for name, value in responses.body(streamed).items() if name != "stream"}
    return lambda **more: (responses.stream if streamed else responses.create)(options | more)


@pytest.fixture
def other_machine(front, server, monkeypatch, tmp_path):
    """Moves on to a worker that shares nothing with the last."""

    def move():
        front.guard(server.url)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    return move


def result_for(reply):
    return {"type": "function_call_output", "call_id": reply.output[-1].call_id, "output": "ok"}


def test_another_machine_goes_on_from_the_recovery(server, reply_of, other_machine):
    server.play([CUT, GOOD, "Done."])
    reply = reply_of(previous_response_id="resp_earlier")
    other_machine()
    reply_of(previous_response_id=reply.id, input=[result_for(reply)])
    assert [request.body["previous_response_id"] for request in server.requests] == [*["resp_earlier"] * 2, "resp_1"]
    assert [item["call_id"] for item in server.requests[2].body["input"]] == ["call_1_0"]


def test_a_joined_call_is_answered_as_its_last_piece(server, reply_of, other_machine):
    start = " ".join(map(str, range(99)))
    rest = Call("write_file", {"content": f"{element_of(start)} and the rest"})
    server.play([Call("write_file", {"path": "a", "content": start}).cut(-2), rest, "Done."])
    reply = reply_of()
    other_machine()
    reply_of(previous_response_id=reply.id, input=[result_for(reply)])
    sent = server.requests[2].body
    assert (sent["previous_response_id"], sent["input"][0]["call_id"]) == ("resp_1", "call_1_0")


def test_a_withheld_call_is_answered_for_the_client(server, reply_of, other_machine):
    server.play([Reply(calls=[GOOD, *CUT.calls], finish=FinishedReason.LENGTH), "Done."])
    reply = reply_of()
    other_machine()
    reply_of(previous_response_id=reply.id, input=[result_for(reply)])
    results = {item["call_id"]: item["output"] for item in server.requests[1].body["input"]}
    assert results == {"call_0_0": "ok", "call_0_1": "This call was not run."}


def test_another_worker_goes_on_from_continued_text(front, server, reply_of):
    server.play([Reply("The answer is for", finish=FinishedReason.LENGTH), "The answer is forty-two.", "Done."])
    reply = reply_of()
    front.guard(server.url)
    reply_of(previous_response_id=reply.id, tools=[])
    assert server.requests[2].body["previous_response_id"] == "resp_1"


def test_a_folder_that_cannot_be_written_costs_no_reply(server, responses, monkeypatch, caplog):
    monkeypatch.setenv("XDG_CACHE_HOME", __file__)
    server.play([Reply("The answer is for", finish=FinishedReason.LENGTH), "The answer is forty-two."])
    assert responses.ask(True).text == "The answer is forty-two." and "will lack its follow-ups" in caplog.text


def test_a_history_that_is_sent_in_full_has_the_upstreams_own_ids(server, reply_of):
    server.play([CUT, GOOD, "Done."])
    reply = reply_of()
    reply_of(input=[reply.output[-1].to_dict(), result_for(reply)])
    assert [item["call_id"] for item in server.requests[2].body["input"]] == ["call_1_0"] * 2
    assert "previous_response_id" not in server.requests[2].body


def test_with_nothing_stored_the_id_is_left_alone(server, reply_of):
    server.play([CUT, GOOD])
    assert reply_of(store=False).output[-1].call_id == "call_1_0"


def test_a_conversation_is_sent_only_what_is_new(server, responses):
    server.play([CUT, GOOD])
    assert responses.ask(True, conversation="conv_1").paths == ["good"]
    assert [item["type"] for item in server.requests[1].body["input"]] == ["function_call_output"]


def test_a_claude_thread_that_keeps_its_tools_goes_on_from_the_recovery(server, http, other_machine):
    def post(previous_id, content):
        thread = {"type": "continue", "previous_message_id": previous_id}
        body = {"model": "m", "max_tokens": 500, "thread": thread, "messages": [{"role": "user", "content": content}]}
        return http.post("/v1/messages", json=body).json()

    server.play([claude_reply([use("toolu_cut", "cut")], "max_tokens", False, id="msg_0"), GOOD, "Done."])
    reply = post("msg_earlier", "Write it.")
    other_machine()
    post(reply["id"], [{"type": "tool_result", "tool_use_id": reply["content"][0]["id"], "content": "ok"}])
    sent = server.requests[2].body
    assert (reply["content"][0]["input"]["path"], sent["thread"]["previous_message_id"]) == ("good", "msg_1")
    assert sent["messages"][0]["content"][0]["tool_use_id"] == "toolu_1_0"
