"""Each encoder against its official SDK: the SDK's request types, and what the SDK sends for one conversation."""

import base64
import json
import types
import typing
from collections import abc

import anthropic
import dashscope
import ollama
import openai
import pytest
import typing_extensions
from anthropic.types import message_create_params
from google import genai
from google.genai import types as google
from openai.types.chat import completion_create_params
from openai.types.responses import response_create_params
from pydantic import BaseModel
from wire import KEY, ask, model_on

from truestop import Document, Image, Message, Tool, ToolCall, ToolResult
from truestop.testing import Call, Reply

PNG = b"\x89PNG\r\n\x1a\n0000"
PNG_TEXT = base64.b64encode(PNG).decode()
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
WEATHER = Tool(lambda city: "", name="weather", description="Look it up.", parameters=SCHEMA)
FUNCTION = {"name": "weather", "description": "Look it up.", "parameters": SCHEMA}
CONVERSATION = [
    Message("user", ["Where is this?", Image.from_bytes(PNG)]),
    Message("assistant", ["Oslo.", ToolCall("call_1", "weather", {"city": "Oslo"})]),
    ToolResult("call_1", "Rain."),
]
CHAT_CALL = {"id": "call_1", "type": "function", "function": {"name": "weather", "arguments": '{"city":"Oslo"}'}}


async def assert_same_request(server, prefix, sdk_call, ours_only=(), **settings):
    server.play(["ok", "ok"])
    await sdk_call
    await model_on(server, prefix).chat(CONVERSATION, tools=[WEATHER], system="Be brief.", max_tokens=99, **settings)
    theirs, ours = server.requests
    assert {name: value for name, value in ours.body.items() if name not in ours_only} == theirs.body
    assert ours.path == theirs.path
    for header in ("authorization", "x-goog-api-key", "anthropic-version", "content-type"):
        assert ours.headers.get(header) == theirs.headers.get(header)


async def test_chat_matches_the_sdk(server):
    image = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG_TEXT}"}}
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Where is this?"}, image]},
        {"role": "assistant", "content": "Oslo.", "tool_calls": [CHAT_CALL]},
        {"role": "tool", "tool_call_id": "call_1", "content": "Rain."},
    ]
    async with openai.AsyncOpenAI(base_url=server.url, api_key=KEY) as client:
        tools = [{"type": "function", "function": FUNCTION}]
        call = client.chat.completions.create(
            model="m", messages=messages, tools=tools, max_completion_tokens=99, stop=["END"], stream=False
        )
        await assert_same_request(server, "openai", call, stop="END")
    server.play(["ok"])
    await model_on(server).chat(messages)
    assert server.requests[0].body["messages"] == messages


async def test_responses_matches_the_sdk(server):
    image = {"type": "input_image", "image_url": f"data:image/png;base64,{PNG_TEXT}", "detail": "auto"}
    items = [
        {"role": "user", "content": [{"type": "input_text", "text": "Where is this?"}, image]},
        {"type": "message", "role": "assistant", "content": "Oslo."},
        {"type": "function_call", "call_id": "call_1", **CHAT_CALL["function"]},
        {"type": "function_call_output", "call_id": "call_1", "output": "Rain."},
    ]
    async with openai.AsyncOpenAI(base_url=server.url, api_key=KEY) as client:
        tools = [{"type": "function", **FUNCTION, "strict": False}]
        call = client.responses.create(
            model="m", instructions="Be brief.", input=items, tools=tools, max_output_tokens=99, stream=False
        )
        await assert_same_request(server, "openai-responses", call)


async def test_anthropic_matches_the_sdk(server):
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG_TEXT}}
    use = {"type": "tool_use", "id": "call_1", "name": "weather", "input": {"city": "Oslo"}}
    result = {
        "type": "tool_result",
        "tool_use_id": "call_1",
        "content": [{"type": "text", "text": "Rain."}],
        "is_error": False,
    }
    messages = [
        {"role": "user", "content": [{"type": "text", "text": "Where is this?"}, image]},
        {"role": "assistant", "content": [{"type": "text", "text": "Oslo."}, use]},
        {"role": "user", "content": [result]},
    ]
    async with anthropic.AsyncAnthropic(base_url=server.url, api_key=KEY) as client:
        tools = [{"name": "weather", "description": "Look it up.", "input_schema": SCHEMA}]
        call = client.messages.create(
            model="m", system="Be brief.", messages=messages, tools=tools, max_tokens=99, stream=False
        )
        await assert_same_request(server, "anthropic", call)


async def test_gemini_matches_the_sdk(server):
    call = google.Part.from_function_call(name="weather", args={"city": "Oslo"})
    call.thought_signature = base64.urlsafe_b64decode("skip_thought_signature_validator")
    contents = [
        google.UserContent(["Where is this?", google.Part.from_bytes(data=PNG, mime_type="image/png")]),
        google.ModelContent(["Oslo.", call]),
        google.UserContent([google.Part.from_function_response(name="weather", response={"output": "Rain."})]),
    ]
    declaration = google.FunctionDeclaration(name="weather", description="Look it up.", parameters_json_schema=SCHEMA)
    config = google.GenerateContentConfig(
        system_instruction="Be brief.",
        tools=[google.Tool(function_declarations=[declaration])],
        tool_config={"function_calling_config": {"mode": "ANY", "allowed_function_names": ["weather"]}},
        thinking_config={"thinking_level": "LOW", "include_thoughts": True},
        max_output_tokens=99,
        top_p=0.5,
    )
    server.play(["ok", "ok"])
    with genai.Client(api_key=KEY, http_options={"base_url": server.url}) as client:
        client.models.generate_content(model="m", contents=contents, config=config)
    settings = {
        "system": "Be brief.",
        "max_tokens": 99,
        "top_p": 0.5,
        "tool_choice": "weather",
        "reasoning_effort": "low",
    }
    await model_on(server, "gemini").chat(CONVERSATION, tools=[WEATHER], **settings)
    theirs, ours = server.requests
    del theirs.body["systemInstruction"]["role"]  # The API ignores it.

    def without_casing(body):  # The API takes both snake_case and camelCase, and the SDK mixes them.
        return json.loads(json.dumps(body).replace("_", "").lower())

    assert without_casing(ours.body) == without_casing(theirs.body)
    assert (ours.path, ours.headers["x-goog-api-key"]) == (theirs.path, theirs.headers["x-goog-api-key"])


async def test_ollama_matches_the_sdk_but_for_what_the_sdk_drops(server):
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Where is this?", "images": [PNG]},
        {
            "role": "assistant",
            "content": "Oslo.",
            "tool_calls": [{"function": {"name": "weather", "arguments": {"city": "Oslo"}}}],
        },
        {"role": "tool", "content": "Rain.", "tool_name": "weather"},
    ]
    server.play(["ok", "ok"])
    async with ollama.AsyncClient(server.url) as client:
        await client.chat(
            "m", messages, tools=[{"type": "function", "function": FUNCTION}], options={"num_predict": 99}
        )
    await model_on(server, "ollama").chat(CONVERSATION, tools=[WEATHER], system="Be brief.", max_tokens=99)
    theirs, ours = server.requests
    assert (ours.body.pop("truncate"), ours.body.pop("shift")) == (False, False)
    assert ours.body["messages"][2]["tool_calls"][0].pop("id") == ours.body["messages"][3].pop("tool_call_id")
    assert (ours.path, ours.body) == (theirs.path, theirs.body)


async def test_dashscope_matches_the_sdk_on_both_paths(server):
    text = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Oslo.", "tool_calls": [CHAT_CALL]}]
    text.append({"role": "tool", "tool_call_id": "call_1", "content": "Rain."})
    picture = [
        {"role": "user", "content": [{"text": "Where is this?"}, {"image": f"data:image/png;base64,{PNG_TEXT}"}]}
    ]
    server.play(["ok"] * 4)
    async with dashscope.AsyncClient(base_url=server.url, api_key=KEY, protocol="native") as client:
        tools = [{"type": "function", "function": FUNCTION}]
        async for _ in await client.chat.completions.create(
            model="m", messages=text, tools=tools, max_tokens=99, stream=True
        ):
            pass
        await client.multimodal.chat.create(model="m", messages=picture)
    await ask(model_on(server, "dashscope-native"), True, text, tools=[WEATHER], max_tokens=99)
    await model_on(server, "dashscope-native").chat(CONVERSATION[0])
    for theirs, ours in zip(server.requests[:2], server.requests[2:], strict=True):
        assert (ours.path, ours.body) == (theirs.path, theirs.body)
        assert ours.headers.get("x-dashscope-sse") == theirs.headers.get("x-dashscope-sse")


def conforms(value, annotation):
    """Whether a JSON value is of an SDK's request type, with no key missing and none unknown."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if typing_extensions.is_typeddict(annotation):
        hints = typing_extensions.get_type_hints(annotation, include_extras=True)
        required = {name for name, hint in hints.items() if typing.get_origin(hint) is typing.Required}
        fits = isinstance(value, dict) and required <= value.keys() <= hints.keys()
        return fits and all(conforms(item, hints[name]) for name, item in value.items())
    if origin in (typing.Required, typing.Annotated):
        return conforms(value, arguments[0])
    if origin in (typing.Union, types.UnionType):
        return any(conforms(value, option) for option in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, abc.Iterable, abc.Sequence):
        return isinstance(value, list) and all(conforms(item, arguments[0]) for item in value)
    kind = origin or annotation
    return isinstance(kind, type) and isinstance(value, kind)


class Forecast(BaseModel):
    rain: bool


async def everything(server, prefix, media):
    """A request with signed thinking, calls, an error result, files and every setting that the protocol has."""
    model = model_on(server, prefix)
    server.play([Reply("Oslo.", [Call("weather", {"city": "Oslo"})] * 2, "Hmm."), '{"rain": true}'])
    first = await ask(model, streamed=True)
    results = [ToolResult(first.tool_calls[0].id, ["Rain.", media[0]]), ToolResult(first.tool_calls[1].id, "No.", True)]
    settings = {"system": "Be brief.", "max_tokens": 9000, "reasoning_effort": "high", "cache": True}
    await ask(
        model,
        True,
        ["Where?", *media, first, *results],
        tools=[WEATHER],
        output=Forecast,
        tool_choice="auto",
        **settings,
    )
    return server.requests[1].body


FILES = [Image.from_bytes(PNG), Image.from_url("https://example.com/a.png"), Document.from_bytes(b"%PDF-1.7")]


@pytest.mark.parametrize(
    ("prefix", "request_type"),
    [
        ("openai", completion_create_params.CompletionCreateParamsStreaming),
        ("openai-responses", response_create_params.ResponseCreateParamsStreaming),
        ("anthropic", message_create_params.MessageCreateParamsStreaming),
    ],
)
async def test_a_full_request_is_of_the_sdks_request_type(server, prefix, request_type):
    body = await everything(server, prefix, FILES)
    for message in body.get("messages", []):
        message.pop("reasoning_content", None)  # The fault server sent it, so it goes back; OpenAI never does.
    assert conforms(body, request_type)
    assert not conforms(body | {"made_up": 1}, request_type)


async def test_a_full_gemini_request_is_of_the_sdks_types(server):
    body = await everything(server, "gemini", FILES)
    contents = [google.Content.model_validate_json(json.dumps(content)) for content in body.pop("contents")]
    config = google.GenerateContentConfig.model_validate(body.pop("generationConfig") | body)
    assert contents[1].parts[1].thought_signature == b"gemini-signature-0"
    assert config.thinking_config.thinking_level is google.ThinkingLevel.HIGH


async def test_a_full_ollama_request_is_of_the_sdks_type(server):
    body = await everything(server, "ollama", FILES[:1])
    request = ollama._types.ChatRequest.model_validate(body)
    assert body.keys() - type(request).model_fields.keys() == {"truncate", "shift"}
    assert (request.think, body["messages"][2]["thinking"]) == ("high", "Hmm.")
