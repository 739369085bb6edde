"""Arguments that arrive as a JSON object keep every digit, as those that arrive as text do."""

import re
from datetime import date
from decimal import Decimal

import anthropic
import dashscope
import httpx2
import ollama
import openai
import pytest
from google import genai
from parsed_calls import parsed_call
from wire import KEY, ask, model_on, results_in, sent

from truestop import ChatModel, ConfigurationError, Message, ReActExecutor, ToolCall, dump_messages, load_messages
from truestop.testing import Call

LONG = "1234567890.123456789012"
ARGUMENTS = f'{{"amount":{LONG}}}'
SDK_CLIENTS = {
    "openai": lambda url: openai.AsyncOpenAI(base_url=url, api_key=KEY),
    "openai-responses": lambda url: openai.AsyncOpenAI(base_url=url, api_key=KEY),
    "anthropic": lambda url: anthropic.AsyncAnthropic(base_url=url, api_key=KEY),
    "gemini": lambda url: genai.Client(api_key=KEY, http_options={"base_url": url}).aio,
    "ollama": ollama.AsyncClient,
    "dashscope-native": lambda url: dashscope.AsyncClient(base_url=url, api_key=KEY),
}


def pay(amount: Decimal) -> str:
    """Pay."""
    return str(amount)


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "arguments",
    [
        ARGUMENTS,
        '{"amount":19.90}',
        '{"amount":9007199254740993e0}',
        '{"amount":123456789012345678901234567890}',
        f'{{"lines":[{{"amount":-{LONG}}}]}}',
    ],
)
async def test_a_call_has_the_digits_that_arrived(server, prefix, streamed, arguments, indent):
    server.play([parsed_call(prefix, arguments, streamed, indent)])
    response = await ask(model_on(server, prefix), streamed)
    assert [call.raw_arguments for call in response.tool_calls] == [arguments]


async def test_half_an_emoji_beside_a_number_does_not_round_it(server, prefix, streamed):
    server.play([parsed_call(prefix, f'{{"note":"\\ud83d","amount":{LONG}}}', streamed)])
    response = await ask(model_on(server, prefix), streamed)
    assert LONG in response.tool_calls[0].raw_arguments


async def test_a_tool_gets_every_digit(server, prefix):
    server.play([parsed_call(prefix, ARGUMENTS, streamed=True), "Done."])
    result = await ReActExecutor(model_on(server, prefix), [pay]).run("Pay.")
    assert results_in(result) == [LONG]


async def test_an_sdk_client_rounds_nothing(server, prefix, streamed):
    server.play([parsed_call(prefix, ARGUMENTS, streamed)])
    async with SDK_CLIENTS[prefix](server.url) as client:
        response = await ask(ChatModel(f"{prefix}:m", client=client), streamed)
    assert response.tool_calls[0].raw_arguments == ARGUMENTS


async def test_the_model_is_shown_its_call_with_every_digit(server, prefix):
    bodies = []

    async def keep(request):
        bodies.append(request.content)

    server.play([parsed_call(prefix, f'{{"amount":{LONG},"lines":[{{"tax":{LONG}}}]}}', streamed=False), "Done."])
    async with httpx2.AsyncClient(event_hooks={"request": [keep]}) as client:
        model = model_on(server, prefix, client=client)
        response = await model.chat("Pay.")
        await model.chat(load_messages(dump_messages(["Pay.", response])))
    assert re.findall(r"1234567890\.\d+", bodies[1].decode()) == [LONG, LONG]


async def test_a_long_number_changes_nothing_else_in_the_request(server, prefix):
    call = ToolCall("c", "pay", {"amount": float(LONG)}, ARGUMENTS)
    history = ["Pay.", Message("assistant", call)]
    extra = {"bias": {7: 1}, "day": date(2027, 1, 2), "tags": {"a"}}
    body = await sent(server, prefix, history, extra_body={"extra": extra})
    assert body["extra"] == {"bias": {"7": 1}, "day": "2027-01-02", "tags": ["a"]}
    with pytest.raises(ConfigurationError, match="The request is not JSON"):
        await sent(server, prefix, history, extra_body={"extra": object()})


async def test_the_fault_server_sends_the_digits_of_its_script(server, prefix, streamed):
    server.play([Call("pay", ARGUMENTS)])
    response = await ask(model_on(server, prefix), streamed)
    assert response.tool_calls[0].raw_arguments == ARGUMENTS
