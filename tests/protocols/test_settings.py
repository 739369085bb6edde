"""Settings, files, schemas and structured output, on each provider."""

import json
from enum import Enum
from typing import Annotated, Literal

import jsonschema
import pytest
from pydantic import BaseModel, Field
from wire import WRITE, ask, model_on, sent, write_file

from truestop import (
    ChatModel,
    ConfigurationError,
    Document,
    FinishedReason,
    Image,
    Message,
    OutputError,
    ToolCall,
    ToolResult,
    UnsupportedError,
    UnsupportedSettingWarning,
    Usage,
)
from truestop.testing import Reply

PNG, PDF = b"\x89PNG\r\n\x1a\n0000", b"%PDF-1.7"


async def test_no_sampling_setting_is_sent_unless_set(server, prefix):
    body = json.dumps(await sent(server, prefix)).lower()
    assert not [
        name for name in ("temperature", "top_p", "topp", "seed", "stop", "tool", "think", "reasoning") if name in body
    ]


@pytest.mark.parametrize(
    ("spec", "settings", "expected"),
    [
        ("anthropic", {}, {"max_tokens": 32_000}),
        ("volcengine", {}, {"max_tokens": 32_000}),
        ("openai-compatible", {"max_tokens": 7, "top_k": 3}, {"max_tokens": 7, "top_k": 3}),
        ("moonshot", {"max_tokens": 7}, {"max_completion_tokens": 7}),
        ("mistral", {"seed": 0}, {"random_seed": 0}),
        ("anthropic", {"stop": "END"}, {"stop_sequences": ["END"]}),
        ("ollama", {"temperature": 0, "stop": ["a"]}, {"options": {"temperature": 0, "stop": ["a"]}}),
        ("openai", {"reasoning_effort": " High"}, {"reasoning_effort": "high"}),
        ("openai-responses", {"reasoning_effort": "low"}, {"reasoning": {"effort": "low"}}),
        ("openrouter", {"reasoning_effort": "low"}, {"reasoning": {"effort": "low"}}),
        ("deepseek", {"reasoning_effort": "none"}, {"thinking": {"type": "disabled"}}),
        ("dashscope", {"reasoning_effort": "low"}, {"enable_thinking": True, "thinking_budget": 2048}),
        ("ollama", {"reasoning_effort": "none"}, {"think": False}),
        ("anthropic:claude-sonnet-4-6", {"reasoning_effort": "max"}, {"output_config": {"effort": "max"}}),
        (
            "anthropic:claude-haiku-4-5",
            {"reasoning_effort": "high", "max_tokens": 4000},
            {"thinking": {"type": "enabled", "budget_tokens": 3000}},
        ),
        (
            "gemini:gemini-2.5-flash",
            {"reasoning_effort": "none"},
            {"generationConfig": {"thinkingConfig": {"thinkingBudget": 0, "includeThoughts": False}}},
        ),
        ("anthropic", {"cache": True}, {"cache_control": {"type": "ephemeral"}}),
        ("anthropic", {"tool_choice": "required"}, {"tool_choice": {"type": "any"}}),
        (
            "openai",
            {"tool_choice": "write_file"},
            {"tool_choice": {"type": "function", "function": {"name": "write_file"}}},
        ),
        (
            "openai-responses",
            {"tool_choice": "write_file"},
            {"tool_choice": {"type": "function", "name": "write_file"}},
        ),
    ],
)
async def test_a_setting_is_spelled_the_vendors_way(server, spec, settings, expected):
    body = await sent(server, spec, tools=[write_file], **settings)
    assert {name: body.get(name) for name in expected} == expected


async def test_a_calls_settings_win_and_none_takes_one_back(server):
    server.play(["ok"])
    model = model_on(server, temperature=1, seed=1, top_p=0.5, extra_body={"a": {"b": 1}, "tools": [{"type": "web"}]})
    await model.chat("hi", tools=[write_file], temperature=0, seed=None, extra_body={"a": {"c": 2}})
    body = server.requests[0].body
    assert (body["temperature"], body["top_p"], "seed" in body, body["a"]) == (0, 0.5, False, {"b": 1, "c": 2})
    assert [tool["type"] for tool in body["tools"]] == ["function", "web"]


async def test_anthropic_sampling_uses_the_api_version_that_takes_it(server):
    await sent(server, "anthropic", temperature=0)
    assert server.requests[0].headers["anthropic-version"] == "2023-06-01"


@pytest.mark.parametrize(
    ("prefix", "settings"),
    [
        ("openai", {"top_k": 3}),
        ("openai-responses", {"stop": "END"}),
        ("anthropic", {"seed": 1}),
        ("gemini", {"presence_penalty": 0.5}),
        ("gemini", {"reasoning_effort": "none"}),
    ],
)
async def test_a_setting_that_cannot_be_honoured_is_warned_of(server, prefix, settings):
    with pytest.warns(UnsupportedSettingWarning, match=next(iter(settings))):
        await sent(server, prefix, tools=[write_file], **settings)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"max_token": 5}, "Did you mean 'max_tokens'"),
        ({"max_tokens": 0}, "1 or more"),
        ({"temperature": "0.5"}, "takes float"),
        ({"reasoning_effort": "hgih"}, "Did you mean 'high'"),
        ({"tool_choice": "wrte_file"}, "Did you mean 'write_file'"),
        ({"extra_headers": {"x-a": "b\r\nx-evil: c"}}, "line break"),
    ],
)
async def test_a_wrong_setting_is_named(server, settings, message):
    with pytest.raises(ConfigurationError, match=message):
        await sent(server, "openai", tools=[write_file], **settings)


@pytest.mark.parametrize(
    "prompt", ["", " \n", [], 7, [{"role": "robot", "content": "x"}], [{"role": "user"}], Message("system", "x")]
)
async def test_a_prompt_that_cannot_be_sent_is_refused(server, prompt):
    with pytest.raises(ConfigurationError):
        await sent(server, "openai", prompt)


async def test_a_model_name_stays_text_in_the_url(server):
    await sent(server, "gemini:a b?c#d")
    assert server.requests[0].path == "/v1/models/a%20b%3Fc%23d:generateContent"


async def test_newer_qwen_models_take_the_multimodal_path_even_for_text(server):
    body = await sent(server, "dashscope-native:qwen3.5-plus")
    assert "multimodal" in server.requests[0].path
    assert body["input"]["messages"] == [{"role": "user", "content": [{"text": "hi"}]}]


async def test_an_image_reaches_every_provider(server, prefix, tmp_path):
    (tmp_path / "photo.JPG").write_bytes(PNG)
    image = Image.from_path(tmp_path / "photo.JPG")
    assert (image.media_type, Image.from_url(image.as_url())) == ("image/png", Image.from_bytes(PNG))
    assert image.data in json.dumps(await sent(server, prefix, ["What is this?", image]))


@pytest.mark.parametrize("prefix", ["openai-responses", "anthropic", "gemini", "openrouter", "mistral"])
async def test_pdfs_go_as_bytes_or_as_a_url(server, prefix):
    inline, linked = Document.from_bytes(PDF), Document.from_url("https://example.com/a.pdf")
    body = json.dumps(await sent(server, prefix, ["Compare.", inline, linked]))
    assert inline.data in body and linked.url in body


@pytest.mark.parametrize(
    ("prefix", "file"),
    [
        ("ollama", Document.from_bytes(PDF)),
        ("ollama", Image.from_url("https://example.com/a.png")),
        ("deepseek", Document.from_bytes(PDF)),
        ("dashscope-native", Document.from_bytes(PDF)),
        ("openai", Document.from_url("https://example.com/a.pdf")),
    ],
)
async def test_a_file_that_the_provider_cannot_take_is_an_error(server, prefix, file):
    with pytest.raises(UnsupportedError, match=f"{prefix}:m"):
        await sent(server, prefix, ["Read this.", file])
    assert server.requests == []


def test_a_path_is_never_taken_for_a_url():
    with pytest.raises(ValueError, match="from_path"):
        ChatModel("ollama:m").stream(
            [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "/a.png"}}]}]
        )


class Size(Enum):
    SMALL = "small"


class Cat(BaseModel):
    kind: Literal["cat"]
    title: str
    size: Size = Size.SMALL


class Dog(BaseModel):
    kind: Literal["dog"]
    age: int = Field(ge=0)


class Home(BaseModel):
    pets: list[Annotated[Cat | Dog, Field(discriminator="kind")]]


class Tree(BaseModel):
    children: list["Tree"]


def find(value, keys):
    if isinstance(value, dict):
        found = [item for key, item in value.items() if key in keys]
        return found + [deep for item in value.values() for deep in find(item, keys)]
    return [deep for item in value for deep in find(item, keys)] if isinstance(value, list) else []


async def test_a_tool_schema_means_the_same_in_every_dialect(server, prefix):
    def adopt(home: Home, family: Tree | None = None): ...

    body = await sent(server, prefix, tools=[adopt])
    schema = find(body, ("parameters", "input_schema", "parametersJsonSchema"))[-1]
    validator = jsonschema.Draft202012Validator(schema)
    assert validator.is_valid(
        {"home": {"pets": [{"kind": "cat", "title": "Sir"}]}, "family": {"children": [{"children": []}]}}
    )
    assert not validator.is_valid({"home": {"pets": [{"kind": "cat", "title": "Sir", "size": "huge"}]}})
    assert not validator.is_valid({"home": {"pets": []}, "family": {"children": [{"children": [1]}]}})
    if prefix in ("gemini", "ollama"):
        assert not find(schema["properties"]["home"], ("$ref", "oneOf", "const"))


async def test_structured_output_uses_the_providers_own_mode(server, prefix, streamed):
    server.play(['{"pets": [{"kind": "dog", "age": 3}]}'])
    response = await ask(model_on(server, prefix), streamed, output=Home)
    assert response.output == Home(pets=[Dog(kind="dog", age=3)])
    assert "pets" in str(server.requests[0].body)
    assert find(server.requests[0].body, ("response_format", "format", "responseJsonSchema"))


async def test_a_strict_schema_is_closed_and_one_that_cannot_be_is_not_narrowed(server):
    class Scores(BaseModel):
        by_name: dict[str, int]

    server.play(['{"pets": []}', '{"by_name": {}}', '{"by_name": {}}'])
    for prefix, output in (("openai", Home), ("openai", Scores), ("anthropic", Scores)):
        await model_on(server, prefix).chat("hi", output=output)
    closed, free, prompted = (request.body for request in server.requests)
    cat = closed["response_format"]["json_schema"]["schema"]["$defs"]["Cat"]
    assert (cat["required"], cat["additionalProperties"]) == (["kind", "title", "size"], False)
    assert free["response_format"]["json_schema"]["strict"] is False
    assert "by_name" in prompted["system"] and "output_config" not in prompted


@pytest.mark.parametrize(
    "reply",
    [
        Reply('{"pets": []}', finish=FinishedReason.LENGTH),
        Reply('{"pets": []}', finish=FinishedReason.FILTERED),
        Reply('{"pets": []}', usage=Usage(5, 50)),
        Reply('{"pets": 7}'),
    ],
)
async def test_a_cut_filtered_or_invalid_reply_is_never_parsed(server, streamed, reply):
    server.play([reply])
    with pytest.raises(OutputError) as caught:
        await ask(model_on(server), streamed, output=Home, max_tokens=50)
    assert (caught.value.response.text, caught.value.response.output) == (reply.text, None)


async def test_output_may_be_a_list_and_waits_for_tool_calls(server):
    server.play(['```json\n{"value": [1, 2]}\n```', WRITE, "[3]"])
    assert (await model_on(server).chat("hi", output=list[int])).output == [1, 2]
    assert (await model_on(server, "ollama").chat("hi", tools=[write_file], output=Home)).output is None
    assert "format" not in server.requests[1].body  # It would keep the model from calling tools.
    assert (await model_on(server).chat("hi", output=list[int])).output == [3]


@pytest.mark.parametrize(("value", "text"), [({"sky": "rain"}, '{"sky":"rain"}'), (["a"], '["a"]'), (42, "42")])
async def test_a_result_that_is_not_text_is_sent_as_json(server, value, text):
    history = ["hi", Message("assistant", ToolCall("c", "f", {})), ToolResult("c", value)]
    assert (await sent(server, "openai", history))["messages"][-1]["content"] == text


async def test_a_field_of_a_dict_that_is_left_out_is_warned_of(server):
    with pytest.warns(UnsupportedSettingWarning, match="'name'"):
        await sent(server, "openai", [{"role": "user", "content": "hi", "name": "reviewer"}])


async def test_a_tuple_parameter_has_items(server):
    def move(to: tuple[int, int]): ...

    assert (
        "items"
        in (await sent(server, "openai", tools=[move]))["tools"][0]["function"]["parameters"]["properties"]["to"]
    )


@pytest.mark.parametrize("prefix", ["anthropic", "gemini", "mistral"])
async def test_a_late_system_message_joins_the_first_where_there_can_be_only_one(server, prefix):
    history = ["hi", Message("assistant", "Hello."), Message("system", "Two."), "more"]
    assert "One.\\n\\nTwo." in json.dumps(await sent(server, prefix, history, system="One."))
