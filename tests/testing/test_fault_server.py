"""Scripts are spoken well enough for other libraries."""

import anthropic
import ollama
import openai
import pytest
from google import genai
from wire import WRITE, ask, model_on

from truestop import FinishedReason, InvalidRequestError
from truestop.testing import ChangeReason, Cut, FaultServer, Reply, ScriptedModel, Status

REPLY = Reply("Hello there.", [WRITE], "Let me see.")


def test_the_official_accumulators_read_a_script():
    messages = [{"role": "user", "content": "hi"}]
    with FaultServer([REPLY] * 5) as server:
        with openai.OpenAI(base_url=server.url, api_key="none") as client:
            with client.chat.completions.stream(model="m", messages=messages) as stream:
                assert stream.get_final_completion().choices[0].message.tool_calls[0].function.arguments == WRITE.text
            with client.responses.stream(model="m", input="hi") as stream:
                assert stream.get_final_response().output_text == REPLY.text
        with (
            anthropic.Anthropic(base_url=server.url, api_key="none") as client,
            client.messages.stream(model="m", max_tokens=9, messages=messages) as stream,
        ):
            assert stream.get_final_message().content[2].input == WRITE.arguments
        with genai.Client(api_key="none", http_options={"base_url": server.url}) as client:
            assert client.models.generate_content(model="m", contents="hi").function_calls[0].args == WRITE.arguments
        with ollama.Client(server.url) as client:
            assert "".join(chunk.message.content for chunk in client.chat("m", messages, stream=True)) == REPLY.text


async def test_a_changed_reason_is_spelled_in_each_protocol(server, prefix, streamed):
    server.play(['Text with "finish_reason": "stop" in it'], ChangeReason(FinishedReason.LENGTH))
    response = await ask(model_on(server, prefix), streamed)
    assert (response.finished_reason, response.text) == ("length", 'Text with "finish_reason": "stop" in it')


async def test_a_retry_gets_the_reply_again_and_a_new_request_gets_the_next(server):
    server.play(["one", "two", "three"], Status(500, retry_after=0), ChangeReason("length", reply=1))
    model = model_on(server, max_retries=1)
    assert [(await model.chat(prompt)).text for prompt in "abc"] == ["one", "two", "three"]
    with pytest.raises(InvalidRequestError, match="no more replies"):
        await model.chat("d")


def test_a_fault_that_could_never_strike_is_refused():
    with pytest.raises(ValueError, match="no reply to spoil"):
        FaultServer(["one"], Cut(event=1, reply=1))
    with pytest.raises(ValueError, match="event= or byte="):
        Cut()


def test_a_scripted_model_keeps_its_requests_and_says_when_it_runs_out():
    model = ScriptedModel(["one"], system="Be brief.")
    assert model.chat_sync("hi", temperature=0).text == "one"
    assert (model.requests[0].messages[0].text, model.requests[0].settings) == (
        "hi",
        {"system": "Be brief.", "temperature": 0},
    )
    with pytest.raises(AssertionError, match="no reply for request 2"):
        model.chat_sync("again")


def test_a_server_takes_the_port_that_it_is_given():
    with FaultServer() as first:
        url = first.url
    with FaultServer(["Hello."], port=int(url.rpartition(":")[2])) as second:
        assert (second.url, model_on(second).chat_sync("hi").text) == (url, "Hello.")
