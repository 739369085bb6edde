"""A custom tool's input is free text, so nothing in it shows a cut. Its call is held, judged and sent back as it is."""

import json
from dataclasses import dataclass

import pytest
from wire import delta, sse, whole

from truestop.react.turn.seams import element_of

PATCH = "*** Begin Patch\n" + "".join(f'+line "{number}"\n' for number in range(40))
GRAMMAR = {"type": "grammar", "syntax": "lark", "definition": "start: patch"}


def chat_reply(texts, streamed, is_cut=False, tokens=9):
    calls = [
        {"index": index, "id": f"call_{index}", "type": "custom", "custom": {"name": "patch", "input": text}}
        for index, text in enumerate(texts)
    ]
    reason, usage = "length" if is_cut else "tool_calls", {"usage": {"completion_tokens": tokens}}
    if streamed:
        return sse(*(delta(tool_calls=[call]) for call in calls), delta(reason) | usage, done=True)
    return whole({"choices": [{"index": 0, "message": {"tool_calls": calls}, "finish_reason": reason}]} | usage)


def responses_reply(texts, streamed, is_cut=False, tokens=9):
    items = [
        {"type": "custom_tool_call", "id": f"ctc_{index}", "call_id": f"call_{index}", "name": "patch", "input": text}
        | {"namespace": "files"}
        for index, text in enumerate(texts)
    ]
    final = {"id": "resp_1", "output": items, "status": "completed", "usage": {"output_tokens": tokens}}
    if is_cut:
        final |= {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    events = [{"type": "response.created", "response": {"id": "resp_1", "output": []}}]
    for index, item in enumerate(items):
        events += [
            {"type": "response.output_item.added", "output_index": index, "item": item | {"input": ""}},
            {"type": "response.custom_tool_call_input.delta", "output_index": index, "delta": item["input"]},
            {"type": "response.output_item.done", "output_index": index, "item": item},
        ]
    return sse(*events, {"type": f"response.{final['status']}", "response": final}) if streamed else whole(final)


@dataclass
class Agent:
    """It offers one custom tool, as Codex does in Responses, and sends no cap."""

    name: str
    http: object
    streamed: bool

    def reply(self, *texts, **options):
        return {"chat": chat_reply, "responses": responses_reply}[self.name](texts, self.streamed, **options)

    def post(self):
        asked = {"role": "user", "content": "Patch it."}
        body = {"model": "m", "stream": self.streamed, "store": False}
        if self.name == "chat":
            tool = {"type": "custom", "custom": {"name": "patch", "format": GRAMMAR}}
            return self.http.post("/v1/chat/completions", json=body | {"messages": [asked], "tools": [tool]})
        tool = {"type": "namespace", "name": "files", "tools": [{"type": "custom", "name": "patch", "format": GRAMMAR}]}
        return self.http.post(
            "/v1/responses", json=body | {"input": [{"type": "additional_tools", "tools": [tool]}, asked]}
        )

    def inputs(self):
        """Return the input of each call that it gets."""
        text = self.post().text
        events = [json.loads(line[6:]) for line in text.splitlines() if line.startswith("data: {")] or [
            json.loads(text)
        ]
        if self.name == "responses":
            output = events[-1].get("response", events[-1])["output"]
            assert all((item["type"], item["namespace"]) == ("custom_tool_call", "files") for item in output)
            return [item["input"] for item in output]
        messages = [choice.get("delta", choice.get("message")) for event in events for choice in event["choices"]]
        return [call["custom"]["input"] for message in messages for call in message.get("tool_calls", ())]


@pytest.fixture(params=["chat", "responses"])
def agent(request, http, streamed):
    return Agent(request.param, http, streamed)


def test_a_whole_call_passes_byte_for_byte(server, agent):
    server.play([agent.reply(PATCH)])
    assert agent.post().content == agent.reply(PATCH).body


@pytest.mark.parametrize("sign", [{"is_cut": True}, {"tokens": 4096}], ids=["reported", "at a server's own cap"])
def test_a_cut_call_goes_back_as_what_it_is(server, agent, sign):
    server.play([agent.reply("half a pa", **sign), agent.reply(PATCH)])
    assert agent.inputs() == [PATCH]
    again = server.requests[1].body
    if agent.name == "chat":
        call = {"id": "call_0", "type": "custom", "custom": {"name": "patch", "input": "half a pa"}}
        assert again["messages"][-2]["tool_calls"] == [call]
    else:
        call, result = again["input"][-2:]
        names = {"call_id": "call_0", "name": "patch", "namespace": "files"}
        assert call == {"type": "custom_tool_call", **names, "input": "half a pa"}
        assert (result["type"], result["call_id"]) == ("custom_tool_call_output", "call_0")


def test_a_whole_call_before_a_cut_one_is_kept(server, agent):
    server.play([agent.reply(PATCH, "half a pa", is_cut=True)])
    assert agent.inputs() == [PATCH] and len(server.requests) == 1


def test_a_long_call_is_finished_without_its_grammar(server, agent):
    server.play([agent.reply(PATCH, is_cut=True), agent.reply(f"{element_of(PATCH)}*** End Patch\n")])
    assert agent.inputs() == [f"{PATCH}*** End Patch\n"]
    assert ["lark" in json.dumps(request.body) for request in server.requests] == [True, False]


def test_the_rest_of_an_input_with_no_proof_is_never_passed_on(server, agent):
    server.play([agent.reply(PATCH, is_cut=True), agent.reply("+rm -r build\n"), agent.reply("a short patch")])
    assert agent.inputs() == ["a short patch"] and "lark" in json.dumps(server.requests[2].body)


def test_a_cut_call_of_another_type_is_told_of_in_words(server, http):
    shell = {"type": "local_shell_call", "id": "ls_1", "call_id": "call_1", "action": {"command": ["rm", "-r", "bu"]}}
    cut = {"output": [shell], "status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    server.play([whole(cut), "Done."])
    reply = http.post("/v1/responses", json={"model": "m", "input": "Clean up.", "tools": [{"type": "local_shell"}]})
    _, told = server.requests[1].body["input"]
    assert "local_shell_call" not in reply.text and told["role"] == "user" and "cut off" in told["content"]
