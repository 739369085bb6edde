"""What the official SDKs get through the guard, for each way that a reply can end."""

import json
import logging

import pytest
from sdk_clients import ASKED, ERRORS
from wire import KEY, whole, write

from truestop import FinishedReason, Usage
from truestop.react.turn.seams import element_of
from truestop.testing import Call, Cut, Drop, Hang, InBandError, Reply, Status

GOOD, CUT = write("good"), write("cut").cut()
HALF = Reply("The answer is for", finish=FinishedReason.LENGTH)
TOO_LONG = whole({"error": {"message": "The prompt is too long."}}, 400)
QUOTE = element_of(HALF.text)


def test_a_whole_reply_and_its_request_pass_byte_for_byte(front, server, client, http, streamed):
    server.play([Reply("Here.", [write("a"), write("b")], "Let me think.")])
    body = client.body(streamed, a_new_field=1)
    reply = http.post(client.path, json=body, headers={"authorization": "Bearer mine"})
    assert reply.content == server.exchanges[0].reply.body
    assert server.requests[0].body == json.loads(json.dumps(body))
    assert server.requests[0].headers["authorization"] == "Bearer mine"
    assert (front.tally.guarded, front.tally.caught) == (1, {})


@pytest.mark.parametrize(
    "first",
    [
        CUT,
        Reply(calls=[write("cut")], finish=FinishedReason.LENGTH),
        Reply(calls=[write("cut")], usage=Usage(10, 500)),
    ],
    ids=["unfinished", "closed up", "closed up and called normal"],
)
def test_a_cut_call_is_asked_for_again(server, client, streamed, first):
    server.play([first, GOOD])
    got = client.ask(streamed)
    assert (got.paths, got.ending, got.usage) == (["good"], "calls", (10, first.usage.output_tokens + 5))
    asked, again = (request.body for request in server.requests)
    assert again[client.turns][0] == ASKED and "cut off" in json.dumps(again[client.turns][-1])
    assert {name for name in again if again[name] != asked.get(name)} - {"stream"} == {client.turns, client.cap}


def test_whole_calls_before_a_cut_one_end_normally(server, client, streamed):
    server.play([Reply("Both.", [write("a"), *CUT.calls], finish=FinishedReason.LENGTH)])
    got = client.ask(streamed)
    assert (got.text, got.paths, got.ending, len(server.requests)) == ("Both.", ["a"], "calls", 1)


def test_a_call_that_stays_cut_is_an_error_that_names_it(front, server, client, streamed):
    server.play([CUT] * 6)
    with pytest.raises(ERRORS, match="write_file was cut off"):
        client.ask(streamed)
    assert [request.body[client.cap] for request in server.requests] == [500, 1000, 2000, 2000, 2000, 2000]
    assert (front.tally.follow_ups, front.tally.unrecovered) == (5, 1)


def test_the_cap_grows_only_up_to_a_ceiling(front, server, client, streamed):
    front.guard(server.url, max_tokens_ceiling=1500)
    server.play([CUT, CUT, CUT, GOOD])
    assert client.ask(streamed).paths == ["good"]
    assert [request.body[client.cap] for request in server.requests] == [500, 1000, 1500, 1500]


@pytest.mark.parametrize("rest", [f"{QUOTE}ty-two.", "The answer is forty-two."])
def test_cut_text_is_continued(server, client, streamed, rest):
    server.play([HALF, rest])
    got = client.ask(streamed)
    assert (got.text, got.ending, got.usage) == ("The answer is forty-two.", "stop", (10, 10))


def test_a_continuation_with_no_proof_never_reaches_the_client(server, client, streamed):
    server.play([HALF, "ty-two.", "The answer is forty-two."])
    assert client.ask(streamed).text == "The answer is forty-two."
    # A stream has sent the start on, so the proof is asked for again. A whole reply is asked for anew.
    assert (QUOTE in json.dumps(server.requests[2].body[client.turns][-1])) is streamed


def test_the_cut_text_stands_if_no_new_answer_comes(server, client, streamed):
    server.play([HALF, "ty-two.", TOO_LONG, TOO_LONG])
    got = client.ask(streamed)
    assert (got.text, got.ending) == (HALF.text, "length")


def test_a_call_that_never_got_its_arguments_is_not_passed_on_beside_one_that_did(server, client):
    server.play([Reply(calls=[Call("write_file", ""), GOOD])])
    assert client.ask(True).paths == ["good"]


def test_text_that_stays_cut_ends_with_the_length_reason(front, server, client, streamed):
    front.guard(server.url, max_continuations=1)
    server.play([HALF, Reply(f"{QUOTE}ty-t", usage=Usage(10, 1000))])
    got = client.ask(streamed)
    assert (got.text, got.ending) == ("The answer is forty-t", "length")


def test_a_false_stop_is_nudged_in_the_same_reply(server, client, streamed):
    server.play(["Writing the module now.", Reply("Here it is.", [GOOD])])
    got = client.ask(streamed)
    assert (got.text, got.paths, got.ending) == ("Writing the module now.\n\nHere it is.", ["good"], "calls")


@pytest.mark.parametrize("first", [Reply(), Reply(thinking="Hm."), Reply('<tool_call>{"name": "write_file"}')])
def test_a_reply_with_no_answer_is_nudged(server, client, streamed, first):
    server.play([first, GOOD])
    assert client.ask(streamed).paths == ["good"]


def test_a_reply_that_stays_stalled_is_given_as_it_is(server, client, streamed):
    server.play(["Writing the module now."] * 3)
    got = client.ask(streamed)
    assert (got.text, got.ending, len(server.requests)) == ("Writing the module now.", "stop", 3)


def test_a_model_that_says_nothing_however_it_is_nudged_is_an_error(front, server, client, streamed):
    server.play([Reply()] * 3)
    with pytest.raises(ERRORS, match="no answer, in 3 tries"):
        client.ask(streamed)
    for switch in ({"surface": "messaging"}, {"max_nudges": 0}):
        front.guard(server.url, **switch)
        server.play([Reply()] * 3)
        assert client.ask(streamed).ending == "stop"


def test_a_lead_in_that_is_said_again_counts_once(server, client, streamed):
    server.play([Reply("I will write it.", CUT.calls, finish=FinishedReason.LENGTH), Reply("I will write it.", [GOOD])])
    assert client.ask(streamed).text == "I will write it."


@pytest.mark.parametrize("switch", [{"false_stop_detection": False}, {"surface": "messaging"}, {"max_nudges": 0}])
def test_nudges_can_be_turned_off(front, server, client, switch):
    front.guard(server.url, **switch)
    server.play(["Writing the module now."])
    assert client.ask(True).text == "Writing the module now." and len(server.requests) == 1


def test_a_filtered_reply_keeps_its_ending_and_loses_its_calls(server, client, streamed):
    server.play([Reply("I would rather not.", [write("a"), write("b")], finish=FinishedReason.FILTERED)])
    got = client.ask(streamed)
    assert (got.text, got.calls, got.ending, len(server.requests)) == ("I would rather not.", [], "filtered", 1)


def test_a_paused_reply_is_left_to_the_client(server, sdk_clients, streamed):
    server.play([Reply("Searching.", finish=FinishedReason.PAUSED)])
    assert sdk_clients["messages"].ask(streamed).ending == "pause_turn" and len(server.requests) == 1


def test_sloppy_arguments_are_mended(front, server, client):
    server.play([Call("write_file", "{'path': 'a', content: \"b\",}")])
    assert client.ask(True).calls == [{"path": "a", "content": "b"}]
    assert front.tally.caught == {"mended call": 1}


def test_a_doubled_call_arrives_once(server, client, streamed):
    server.play([Reply(calls=[write("a", id="call_1"), write("a", id="call_1")])])
    assert client.ask(streamed).paths == ["a"]


@pytest.mark.parametrize("fault", [Cut, Drop, InBandError])
def test_a_stream_that_breaks_after_any_event_is_mended(server, client, fault):
    first = Reply("I have the whole text.", [write("a")], "Let me think.")
    server.play([first])
    client.ask(True)
    for count in range(1, len(server.exchanges[0].reply.events) - 3):
        server.play([first, GOOD], fault(event=count))
        got = client.ask(True)
        assert first.text.startswith(got.text) and got.paths in (["a"], ["good"]), count
        assert (got.ending, len(server.requests)) == ("calls", 2)


def test_a_whole_body_that_breaks_off_is_asked_for_again(server, client):
    server.play([Reply("Here.", [GOOD])], Drop(byte=-20))
    got = client.ask(False)
    assert (got.text, got.paths) == ("Here.", ["good"]) and server.requests[0].body == server.requests[1].body


def test_text_goes_on_after_a_break(server, client):
    server.play([Reply(HALF.text, finish=FinishedReason.INTERRUPTED), f"{QUOTE}ty-two."])
    got = client.ask(True)
    assert (got.text, got.ending) == ("The answer is forty-two.", "stop")


def test_a_silent_upstream_counts_as_a_break(front, server, client):
    front.guard(server.url, timeout=0.3)
    server.play([GOOD], Hang(event=2))
    assert client.ask(True).paths == ["good"]


@pytest.mark.parametrize("text", ["", "and so on "])
def test_a_reply_that_stays_broken_is_an_error(server, client, streamed, text):
    server.play([Reply(text, finish=FinishedReason.INTERRUPTED)] * 4)
    with pytest.raises(ERRORS, match=r"ended before|broke off"):
        client.ask(streamed)


@pytest.mark.parametrize(("first", "ending"), [(HALF, "length"), (Reply("Writing the module now."), "stop")])
def test_a_follow_up_that_is_declined_leaves_the_reply_as_it_was(server, client, streamed, first, ending):
    server.play([first, TOO_LONG, TOO_LONG])
    got = client.ask(streamed)
    assert (got.text, got.ending) == (first.text, ending)


@pytest.mark.parametrize(
    "message", ["Could not finish the message because max_tokens was reached.", "error parsing tool call: {"]
)
def test_an_error_that_reports_a_bad_call_is_recovered_from(server, client, streamed, message):
    server.play([GOOD, GOOD], Status(400, message=message))
    assert client.ask(streamed).paths == ["good"]


def test_a_follow_ups_thinking_is_not_passed_on(server, client, http, streamed):
    server.play([Reply("", CUT.calls, "First thought.", FinishedReason.LENGTH), Reply("", [GOOD], "Later on")])
    text = http.post(client.path, json=client.body(streamed)).text
    assert "First th" in text and "Later on" not in text and "signature-1" not in text and "encrypted-1" not in text


def test_claudes_thinking_goes_back_to_it_with_the_cut_call(server, sdk_clients):
    server.play([Reply("", CUT.calls, "First thought.", FinishedReason.LENGTH), GOOD])
    sdk_clients["messages"].ask(True)
    assert [block["type"] for block in server.requests[1].body["messages"][1]["content"]] == ["thinking", "tool_use"]


def test_inline_thinking_that_was_cut_is_closed_before_the_answer(server, client, streamed):
    server.play([Reply("<think>Let me see", finish=FinishedReason.LENGTH), "<think>Quickly.</think>It is 42."])
    assert client.ask(streamed).text == "<think>Let me see</think>\n\nIt is 42."


def test_thinking_with_no_opening_tag_stays_out_of_a_seam(server, client, streamed):
    first = Reply("Hm.\n</think>\n\nThe answer is for", finish=FinishedReason.LENGTH)
    server.play([first, "so many thoughts " * 30 + f"\n</think>\n\n{QUOTE}ty-two."])
    assert client.ask(streamed).text == f"{first.text}ty-two."


def test_each_recovery_is_one_log_line_with_true_totals_and_no_secret(server, client, caplog, settled):
    server.play(["Writing the secret module now.", CUT, GOOD])
    with caplog.at_level(logging.DEBUG, "truestop"):
        client.ask(True)
        settled(lambda: len(caplog.records) == 2)
    assert [line.partition(" from")[0] for line in caplog.messages] == ["false stop", "cut call"]
    assert all(line.endswith("requests 3, input tokens 30, output tokens 15.") for line in caplog.messages)
    assert not any(secret in caplog.text for secret in (KEY, "secret", ASKED["content"]))
