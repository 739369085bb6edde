"""Each provider's error becomes the one that says what to do about it."""

import pytest
from wire import model_on, sse, whole

import truestop


async def error_for(server, status, message="No.", prefix="openai-compatible", **fields):
    body = {"error": {"message": message, **fields}}
    server.play([sse(body) if status == 200 else whole(body, status)])
    with pytest.raises(truestop.ModelError) as caught:
        await model_on(server, prefix).chat("hi")
    return caught.value


@pytest.mark.parametrize(
    "message",
    [
        "prompt is too long: 210000 tokens > 200000 maximum",
        "Input is too long for requested model.",
        "Your input exceeds the context window of this model.",
        "This model's maximum prompt length is 131072 but the request contains 140000 tokens.",
        "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
        "prompt token count of 140000 exceeds the limit of 128000",
        "Input tokens exceed the configured limit of 272000 tokens.",
        "Input length 9000 exceeds the maximum allowed input length of 8192 tokens.",
        "The decoder prompt (length 9000) is longer than the maximum model length of 8192.",
        "Prompt exceeds max length",
        "tokens in request more than max tokens allowed",
        "too many tokens: size limit exceeded by 900 tokens",
        "`inputs` tokens + `max_new_tokens` must be <= 4096",
        "Please reduce the length of the messages or completion.",
        "Your request exceeded model token limit: 262144",
        "Range of input length should be [1, 30720]",
        "Prompt 超长",
    ],
)
async def test_a_full_context_is_known_in_each_vendors_words(server, message):
    assert type(await error_for(server, 400, message)) is truestop.ContextOverflowError


@pytest.mark.parametrize(
    ("status", "message", "kind"),
    [
        (400, "max_tokens is too large: 8000. This model supports at most 4096.", truestop.InvalidRequestError),
        (
            400,
            "Invalid 'user': string too long. Expected a string with maximum length 64.",
            truestop.InvalidRequestError,
        ),
        (400, "Unknown parameter: content_filter_level", truestop.InvalidRequestError),
        (400, "ThrottlingException: Too many tokens, please wait before trying again.", truestop.RateLimitError),
        (429, "Input tokens exceed your limit for this minute.", truestop.RateLimitError),
        (400, "Could not finish the message because max_tokens was reached.", truestop.OutputLimitError),
        (200, "Could not finish the tool call because max_tokens was reached.", truestop.OutputLimitError),
        (400, 'GroqException - {"code": "tool_use_failed"}', truestop.MalformedCallError),
    ],
)
async def test_the_words_decide_the_kind(server, status, message, kind):
    assert type(await error_for(server, status, message)) is kind


@pytest.mark.parametrize("status", [200, 400])
async def test_groq_tells_a_bad_call_from_a_cut(server, status):
    bad = await error_for(server, status, code="tool_use_failed", type="invalid_request_error", failed_generation="{")
    note = "max completion tokens reached before generating a valid document"
    cut = await error_for(server, status, code="json_validate_failed", failed_generation=note)
    assert (type(bad), bad.retryable, type(cut)) == (truestop.MalformedCallError, False, truestop.OutputLimitError)


@pytest.mark.parametrize("status", [200, 500])
async def test_a_call_that_a_local_server_cannot_parse_may_be_asked_for_again(server, status):
    error = await error_for(server, status, "error parsing tool call: unexpected end of JSON input")
    assert (type(error), error.retryable) == (truestop.MalformedCallError, True)


@pytest.mark.parametrize(
    ("prefix", "status", "code", "message", "retryable"),
    [
        ("openai", 429, "insufficient_quota", "No.", False),
        ("dashscope", 429, "insufficient_quota", "No.", True),
        ("dashscope", 200, "insufficient_quota", "No.", True),
        ("openai-compatible", 429, "insufficient_quota", "See help.aliyun.com/error-code#token-limit", True),
        ("dashscope", 429, "insufficient_quota", "Free allocated quota exceeded.", False),
        ("dashscope", 400, "Arrearage", "Access denied.", False),
    ],
)
async def test_a_throttle_is_told_from_a_spent_account(server, prefix, status, code, message, retryable):
    error = await error_for(server, status, message, prefix, code=code)
    assert (type(error), error.retryable) == (truestop.RateLimitError, retryable)


@pytest.mark.parametrize("status", [413, 429])
async def test_a_request_over_a_whole_minutes_limit_is_not_waited_for(server, status):
    message = "Request too large for m in organization o on tokens per min (TPM): Limit 30000, Requested 45000."
    error = await error_for(server, status, message, code="rate_limit_exceeded")
    assert (type(error), error.retryable, error.advice) == (
        truestop.InvalidRequestError,
        False,
        "Send a smaller request.",
    )


async def test_a_conflict_may_be_tried_again(server):
    assert (await error_for(server, 409)).retryable


async def test_an_upstreams_filter_inside_a_gateways_error_is_a_filter(server):
    error = await error_for(server, 502, code=502, metadata={"raw": "InternalError.Algo.DataInspectionFailed"})
    assert (type(error), error.retryable) == (truestop.ContentFilterError, False)
