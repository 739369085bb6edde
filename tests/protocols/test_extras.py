"""What a reply holds beside its text and calls: counts, the bill, log probabilities and state that must go back."""

import pytest
from wire import ask, delta, model_on, sent, sse, whole

from truestop import Usage

TOKENS = [{"token": "Hel", "logprob": -0.5}, {"token": "lo", "logprob": -0.1}]


def chat(usage=None, **message):
    return whole({"choices": [{"message": {"content": "Hi", **message}, "finish_reason": "stop"}], "usage": usage})


@pytest.mark.parametrize(
    ("counts", "cost"),
    [
        ({"cost": 0.25}, 0.25),
        ({"cost": 0}, 0.0),
        ({"cost": {"total_cost": 0.5}}, 0.5),
        ({"cost_in_usd_ticks": 5 * 10**9}, 0.5),
        ({"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 5}}, 5.25),
        ({"cost": 0.25, "is_byok": False, "cost_details": {"upstream_inference_cost": 0.25}}, 0.25),
        ({"cost": "free"}, None),
        ({"cost": -1}, None),
    ],
)
async def test_the_bill_is_the_cost(server, counts, cost):
    replies = {
        "openrouter": chat(counts),
        "openai-responses": whole({"status": "completed", "output": [], "usage": counts}),
        "anthropic": whole({"type": "message", "stop_reason": "end_turn", "usage": counts}),
    }
    for prefix, reply in replies.items():
        server.play([reply])
        assert (await model_on(server, prefix).chat("hi")).cost == cost


async def test_mistrals_cached_tokens_are_counted(server):
    server.play([chat({"prompt_tokens": 90, "completion_tokens": 5, "num_cached_tokens": 64})])
    assert (await model_on(server, "mistral").chat("hi")).usage == Usage(90, 5, 64)


async def test_geminis_missing_prompt_count_follows_from_the_total(server):
    counts = {"candidatesTokenCount": 5, "thoughtsTokenCount": 3, "totalTokenCount": 98}
    server.play([whole({"candidates": [{"finishReason": "STOP"}], "usageMetadata": counts})])
    assert (await model_on(server, "gemini").chat("hi")).usage == Usage(90, 8, reasoning_tokens=3)


async def test_geminis_continuation_token_is_kept(server):
    server.play([whole({"candidates": [{"finishReason": "CONTINUATION", "continuationToken": "abc"}]})])
    response = await model_on(server, "gemini").chat("hi")
    assert (response.truncated, response.metadata["continuation_token"]) == (True, "abc")


def scored_stream(prefix):
    choices = [{"delta": {"content": "x"}, "logprobs": {"content": [token]}} for token in TOKENS]
    message = {"type": "message", "content": [{"type": "output_text", "text": "xx", "logprobs": TOKENS}]}
    return {
        "openai": [*({"choices": [choice]} for choice in choices), delta("stop")],
        "openai-responses": [
            *({"type": "response.output_text.delta", "delta": "x", "logprobs": [token]} for token in TOKENS),
            {"type": "response.completed", "response": {"output": [message]}},
        ],
        "gemini": [
            *({"candidates": [{"logprobsResult": {"chosenCandidates": [token]}}]} for token in TOKENS),
            {"candidates": [{"finishReason": "STOP"}]},
        ],
        "ollama": [*({"message": {"content": "x"}, "logprobs": [token]} for token in TOKENS), {"done": True}],
        "dashscope-native": [*({"output": {"choices": [c]}} for c in choices), {"output": {"finish_reason": "stop"}}],
    }[prefix]


@pytest.mark.parametrize("prefix", ["openai", "openai-responses", "gemini", "ollama", "dashscope-native"])
async def test_streamed_logprobs_are_kept_in_order(server, prefix):
    server.play([sse(*scored_stream(prefix))])
    assert (await ask(model_on(server, prefix), True)).metadata["logprobs"] == TOKENS


async def test_whole_logprobs_are_kept(server):
    server.play([whole({"choices": [{"message": {"content": "Hello"}, "logprobs": {"content": TOKENS}}]})])
    assert (await model_on(server).chat("hi")).metadata["logprobs"] == TOKENS
    server.play([whole({"status": "completed", **scored_stream("openai-responses")[-1]["response"]})])
    assert (await model_on(server, "openai-responses").chat("hi")).metadata["logprobs"] == TOKENS


@pytest.mark.parametrize("beside_the_signature", ["", "Let me see."])
async def test_a_gateways_thinking_blocks_go_back_whole(server, beside_the_signature):
    def piece(text, **more):
        return delta(
            reasoning_content="" if more else text, thinking_blocks=[{"type": "thinking", "thinking": text} | more]
        )

    hidden = {"type": "redacted_thinking", "data": "opaque"}
    pieces = [piece("Let me "), piece("see."), piece(beside_the_signature, signature="s1")]
    server.play([sse(*pieces, delta(thinking_blocks=[hidden]), delta("stop", content="Hi"), done=True)])
    response = await ask(model_on(server, "openai-compatible"), True)
    returned = (await sent(server, "openai-compatible", ["hi", response.message, "More."]))["messages"][1]
    assert response.thinking == "Let me see."
    assert returned["thinking_blocks"] == [{"type": "thinking", "thinking": "Let me see.", "signature": "s1"}, hidden]


async def test_an_id_that_carries_a_signature_goes_back_unchanged(server):
    call_id = "call_1__thought__" + "c2lnbmVk+/" * 9 + "=="
    server.play([chat(tool_calls=[{"id": call_id, "function": {"name": "f", "arguments": "{}"}}])])
    response = await model_on(server, "openai-compatible").chat("hi")
    returned = (await sent(server, "openai-compatible", ["hi", response.message]))["messages"][1]
    assert returned["tool_calls"][0]["id"] == call_id
