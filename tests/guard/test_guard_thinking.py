"""The guard goes by the model too, when it meets a lone `</think>`."""

import pytest
from sdk_clients import Chat, Messages

ANSWER = "The log ends with this line.\n</think>"


@pytest.mark.parametrize(("model", "requests"), [("claude-opus-5", 1), ("qwen3", 2)])
def test_only_an_open_model_is_nudged_for_saying_nothing_after_the_tag(server, client, streamed, model, requests):
    server.play([ANSWER, "Done."])
    assert client.ask(streamed, model=model).text.startswith(ANSWER)
    assert len(server.requests) == requests


@pytest.mark.parametrize(
    ("path", "tools"),
    [
        ("/model/us.anthropic.claude-opus-5-v1%3A0/invoke", Messages.tools),
        ("/v1/publishers/anthropic/models/claude-opus-5:rawPredict", Messages.tools),
        ("/openai/deployments/gpt-5/chat/completions", Chat.tools),
    ],
)
def test_the_model_may_be_named_in_the_path(server, http, path, tools):
    server.play([ANSWER, "Done."])
    reply = http.post(path, json={"messages": [], "tools": tools, "max_tokens": 500})
    assert (reply.status_code, len(server.requests)) == (200, 1)
