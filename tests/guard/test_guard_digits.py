"""The guard rounds no number in a call whose arguments arrive as a JSON object."""

import re

import pytest
from parsed_calls import parsed_call
from wire import write

LONG = "1234567890.123456789012"
PREFIXES = {"/v1/chat/completions": "openai", "/v1/responses": "openai-responses", "/v1/messages": "anthropic"}


@pytest.mark.parametrize("before", [[], [write("cut").cut()]], ids=["first reply", "follow-up"])
def test_the_client_gets_every_digit(server, client, http, streamed, before):
    server.play([*before, parsed_call(PREFIXES[client.path], f'{{"amount":{LONG}}}', streamed)])
    reply = http.post(client.path, json=client.body(streamed))
    assert set(re.findall(r"1234567890\.\d+", reply.text)) == {LONG}
    assert len(server.requests) == len(before) + 1
