"""Each model gets the nearest request that it takes, and the user is told of every change."""

import asyncio
import json
import runpy
import warnings
from dataclasses import replace
from pathlib import Path

import anthropic
import httpx2
import pytest
from google import genai
from google.oauth2.credentials import Credentials
from wire import KEY, WRITE, ask, model_on, sent, write_file

from truestop import (
    ChatModel,
    ConfigurationError,
    Document,
    FinishedReason,
    Image,
    Message,
    OutputError,
    Profile,
    ReActExecutor,
    ToolCall,
    ToolResult,
    UnsupportedError,
    UnsupportedSettingWarning,
)
from truestop.providers.families import ROWS, row_for
from truestop.testing import Call, Reply

ROOT = Path(__file__).parents[2]
PNG = Image.from_bytes(b"\x89PNG\r\n\x1a\n0000")
SVG = Image.from_bytes(b"<svg/>", "image/svg+xml")
PDF_URL = Document.from_url("https://example.com/a.pdf")


def read_file(path: str) -> str:
    return "text"


def at(body, path):
    for key in path.split("."):
        body = (body or {}).get(key)
    return body


@pytest.fixture
async def at_home(server):
    """Makes a model on its vendor's own address, whose requests are all taken to the fault server."""

    class ToTheServer(httpx2.AsyncHTTPTransport):
        async def handle_async_request(self, request):
            request.url = httpx2.URL(server.url).copy_with(raw_path=request.url.raw_path)
            return await super().handle_async_request(request)

    async with httpx2.AsyncClient(transport=ToTheServer()) as client:
        yield lambda spec, **options: ChatModel(spec, api_key=KEY, client=client, max_retries=0, **options)


@pytest.mark.parametrize(
    ("plain", "dressed"),
    [
        ("anthropic:claude-opus-5-5", "anthropic:us.anthropic.claude-opus-5-5-v1:0"),
        ("anthropic:claude-opus-5-5", "anthropic:claude-opus-5-5@20260901"),
        ("anthropic:claude-opus-5-5", "openrouter:anthropic/claude-opus-5.5:nitro"),
        ("anthropic:claude-opus-5-5", "litellm:bedrock/global.anthropic.Claude-Opus-5-5"),
        ("anthropic:claude-opus-5-5", "anthropic:claude-opus-12"),
        ("anthropic:claude-opus-4-0", "anthropic:claude-opus-4-20250514"),
        ("anthropic:claude-sonnet-4-5", "openrouter:anthropic/claude-4.5-sonnet"),
        ("openrouter:anthropic/claude-3.5-haiku", "anthropic:claude-3-5-haiku-20241022"),
        ("openai:gpt-5", "openai:gpt-5-2025-08-07"),
        ("openai:gpt-6.3-astra", "azure:prod-gpt-7"),
        ("gemini:gemini-3.1-pro-preview", "gemini:publishers/google/models/gemini-3.1-pro-preview"),
        ("vllm:glm-5.3", "fireworks:accounts/fireworks/models/glm-5p3"),
        ("vllm:glm-5.3", "mistral:zai-glm-5-3"),
        ("vllm:Qwen/Qwen3.8-27B", "cerebras:qwen-3.8-27b"),
        ("deepseek:deepseek-flash", "litellm:deepseek/deepseek-flash"),
        ("xai:grok-4.6", "xai:grok-5"),
    ],
)
def test_a_model_is_known_however_its_name_is_dressed_up_and_a_later_one_gets_the_newest_row(plain, dressed):
    first, second = (ChatModel(spec, base_url="http://127.0.0.1:1").profile for spec in (plain, dressed))
    assert first == second != Profile()


@pytest.mark.parametrize(
    "spec",
    ["ollama:qwen3:8b", "vllm:qwen3-8b", "azure:gpt-35-turbo", "vllm:qwen3-claude-opus-4.6-distill", "openai:photo3"],
)
def test_a_size_or_a_likeness_is_not_taken_for_a_known_model(spec):
    profile = ChatModel(spec, base_url="http://127.0.0.1:1").profile
    assert profile == Profile(keeps_thinking_apart=spec == "azure:gpt-35-turbo")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row.names} {row.since} {row.at}")
def test_no_row_is_hidden_by_one_above_it(row):
    for pattern in row.names.split():
        name = pattern.replace("#", row.since or "5").replace("*", "x1")
        assert row_for(name, row.at.partition(" ")[0]) is row


def test_the_page_of_models_is_current():
    page = runpy.run_path(ROOT / "scripts" / "models_page.py")["current_page"]()
    assert page == (ROOT / "docs" / "models.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("spec", "settings", "expected"),
    [
        ("openai:gpt-6-astra", {"reasoning_effort": "none"}, {"reasoning_effort": "low"}),
        ("openai:gpt-5.5", {"reasoning_effort": "minimal"}, {"reasoning_effort": "low"}),
        ("openai:gpt-4.1", {"reasoning_effort": "high"}, {"reasoning_effort": None}),
        ("openai-chat:gpt-5.6-sol", {"reasoning_effort": "max"}, {"reasoning_effort": "xhigh"}),
        ("openai:gpt-5.6-sol", {"temperature": 0}, {"temperature": None}),
        ("openai:gpt-5.4", {"stop": "END"}, {"stop": None}),
        ("openai:gpt-4o", {"max_tokens": 99_999}, {"max_completion_tokens": 16_384}),
        ("anthropic:claude-opus-5-6", {"reasoning_effort": "none"}, {"output_config.effort": "low"}),
        ("anthropic:claude-opus-4-6", {"reasoning_effort": "xhigh"}, {"output_config.effort": "max"}),
        ("anthropic:claude-opus-4-7", {"top_k": 5}, {"top_k": None}),
        ("anthropic:claude-sonnet-4-6", {"temperature": 1.5}, {"temperature": 1}),
        ("anthropic:claude-sonnet-4-6", {"top_p": 0.5, "temperature": 0}, {"top_p": None, "temperature": 0}),
        ("anthropic:claude-sonnet-4-6", {"temperature": 0, "reasoning_effort": "low"}, {"temperature": None}),
        ("anthropic:claude-haiku-4-5", {"top_p": 0.5, "reasoning_effort": "low"}, {"top_p": 0.95}),
        ("openrouter:anthropic/claude-opus-5.5", {"reasoning_effort": "none"}, {"reasoning.effort": "low"}),
        ("openrouter:google/gemini-2.5-pro", {"reasoning_effort": "none"}, {"reasoning.effort": "minimal"}),
        ("gemini:gemini-3.8-flash", {"reasoning_effort": "minimal"}, {"thinkingConfig.thinkingLevel": "LOW"}),
        ("gemini:gemini-3.5-flash", {"reasoning_effort": "xhigh"}, {"thinkingConfig.thinkingLevel": "HIGH"}),
        ("gemini:gemini-4-neon", {"reasoning_effort": "max"}, {"thinkingConfig.thinkingLevel": "XHIGH"}),
        ("gemini:gemini-2.5-pro", {"reasoning_effort": "none"}, {"thinkingConfig.thinkingBudget": 128}),
        ("mistral:mistral-small-latest", {"reasoning_effort": "minimal"}, {"reasoning_effort": "high"}),
        ("moonshot:kimi-k3", {"reasoning_effort": "medium"}, {"reasoning_effort": "high"}),
        ("moonshot:kimi-k2.6", {"temperature": 0}, {"temperature": None}),
        ("groq:qwen/qwen3-32b", {"reasoning_effort": "high"}, {"reasoning_effort": None}),
        ("ollama:gpt-oss:20b", {"reasoning_effort": "none"}, {"think": "low"}),
        ("xai:grok-4.7", {"stop": "END"}, {"stop": None}),
    ],
)
async def test_a_refused_setting_becomes_the_nearest_with_a_warning(server, spec, settings, expected):
    with pytest.warns(UnsupportedSettingWarning, match=next(iter(settings))) as caught:
        body = await sent(server, spec, **settings)
    assert {path: at(body.get("generationConfig", body), path) for path in expected} == expected
    assert len(caught) == 1


@pytest.mark.parametrize(
    ("spec", "settings", "expected"),
    [
        ("openai:unheard-of", {"temperature": 9, "reasoning_effort": "max"}, {"reasoning_effort": "max"}),
        ("openai:gpt-5.4", {"temperature": 0}, {"temperature": 0}),
        ("openai:gpt-5.6-sol", {"temperature": 1}, {"temperature": 1}),
        ("openai:gpt-5.6-sol", {"temperature": 0, "reasoning_effort": "none"}, {"temperature": 0}),
        ("openai:gpt-5.6-sol", {"temperature": 0, "extra_body": {"reasoning_effort": "none"}}, {"temperature": 0}),
        ("together:moonshotai/Kimi-K3", {"temperature": 0}, {"temperature": 0}),
        ("anthropic:claude-3-haiku-20240307", {}, {"max_tokens": 4096}),
        ("groq:openai/gpt-oss-20b", {}, {"max_completion_tokens": 4096}),
        ("together:m", {"reasoning_effort": "none"}, {"reasoning": {"enabled": False}}),
        ("minimax:MiniMax-M3", {"reasoning_effort": "low"}, {"thinking": {"type": "adaptive"}}),
        ("zai:glm-5.2", {"reasoning_effort": "none"}, {"thinking": {"type": "disabled"}}),
    ],
)
async def test_a_setting_that_the_model_takes_is_sent_as_it_is(server, spec, settings, expected):
    body = await sent(server, spec, **settings)
    assert {path: body.get(path) for path in expected} == expected


async def test_the_warning_points_at_the_callers_line(server):
    model = model_on(server, "anthropic:claude-opus-5-6", temperature=0)

    async def chat():
        await model.chat("hi")

    async def run():
        await ReActExecutor(model).run("hi")

    def stream_sync():
        list(model.stream_sync("hi"))

    def run_sync():
        ReActExecutor(model).run_sync("hi")

    for call in (chat, run, stream_sync, run_sync):
        server.play(["Hello."])
        with pytest.warns(UnsupportedSettingWarning) as caught:
            await (call() if call in (chat, run) else asyncio.to_thread(call))
        assert (caught[0].filename, caught[0].lineno) == (__file__, call.__code__.co_firstlineno + 1)


async def test_a_profile_of_the_users_replaces_ours(server):
    server.play(["ok", "ok"])
    await model_on(server, "anthropic:claude-opus-5-6", profile=Profile()).chat("hi", temperature=0)
    model = model_on(server, "azure:prod", profile=replace(ChatModel("openai:gpt-6-astra").profile, efforts=["high"]))
    with pytest.warns(UnsupportedSettingWarning):
        await model.chat("hi", reasoning_effort="low")
    assert (server.requests[0].body["temperature"], server.requests[1].body["reasoning_effort"]) == (0, "high")
    assert (model.max_output_tokens, model_on(server).max_output_tokens) == (128_000, None)


@pytest.mark.parametrize("fields", [{"efforts": ["hgih"]}, {"forced_calls": False}, {"max_output_tokens": "8k"}])
def test_a_wrong_profile_is_refused(fields):
    with pytest.raises(ConfigurationError):
        Profile(**fields)


@pytest.mark.parametrize(
    ("spec", "options", "path"),
    [
        ("openai:gpt-5.6-sol", {"tools": [write_file]}, "/responses"),
        ("openai:gpt-5.6-sol", {"tools": [write_file], "reasoning_effort": "none"}, "/completions"),
        ("openai:gpt-5.6-sol", {"tools": [write_file], "extra_body": {"reasoning_effort": "none"}}, "/completions"),
        ("openai:gpt-5.6-sol", {}, "/completions"),
        ("openai:gpt-5.6-sol", {"reasoning_effort": "max"}, "/responses"),
        ("openai:gpt-5.5", {"tools": [write_file]}, "/completions"),
        ("openai:gpt-5.5", {"tools": [write_file], "reasoning_effort": "low"}, "/responses"),
        ("openai:gpt-5.4-mini", {"tools": [write_file]}, "/completions"),
        ("openai:gpt-5.4-mini", {"tools": [write_file], "reasoning_effort": "low"}, "/responses"),
        ("openai:gpt-5.5-pro", {}, "/responses"),
        ("openai:gpt-5.2", {"prompt": ["Read it.", PDF_URL]}, "/responses"),
        ("openai-chat:gpt-6-astra", {"tools": [write_file]}, "/completions"),
    ],
)
async def test_what_openais_chat_refuses_goes_over_responses(server, at_home, spec, options, path):
    server.play(["ok"])
    response = await at_home(spec).chat(**{"prompt": "hi", **options})
    assert server.requests[0].path.endswith(path)
    assert (response.text, response.spec) == ("ok", spec)


async def test_another_host_behind_the_openai_prefix_keeps_getting_chat(server):
    body = await sent(server, "openai:gpt-5.6-sol", tools=[write_file])
    assert "messages" in body and "reasoning_effort" not in body


async def test_chat_alone_gets_tools_by_not_thinking(server):
    with pytest.warns(UnsupportedSettingWarning, match="reasoning_effort='none'"):
        body = await sent(server, "openai-chat:gpt-5.6-sol", tools=[write_file])
    assert body["reasoning_effort"] == "none"


async def test_reasoning_from_responses_goes_back_there_and_never_into_chat(server, at_home):
    model = at_home("openai:gpt-6.2-sol")
    server.play([Reply(calls=[WRITE], thinking="Hmm."), "Done.", "Bye."])
    result = await ReActExecutor(model, [write_file]).run("Go")
    await model.chat([*result.messages, "Thanks."])
    assert ["encrypted" in str(request.body) for request in server.requests] == [False, True, False]


async def test_azure_takes_a_bare_endpoint_and_routes_like_openai(server, at_home):
    server.play(["ok", "ok"])
    model = at_home("azure:gpt-6.2-sol", base_url="https://shop.openai.azure.com/")
    await model.chat("hi")
    await model.chat("hi", tools=[write_file], extra_body={"store": False})
    assert [request.path for request in server.requests] == ["/openai/v1/chat/completions", "/openai/v1/responses"]
    assert server.requests[1].headers["api-key"] == KEY
    assert server.requests[1].body["include"] == ["reasoning.encrypted_content"]


@pytest.mark.parametrize(
    ("spec", "settings", "expected"),
    [
        ("deepseek:deepseek-flash", {}, {"thinking": {"type": "disabled"}, "tool_choice": "required"}),
        ("dashscope:qwen3.8-max", {}, {"enable_thinking": False, "tool_choice": "required"}),
        ("anthropic:claude-haiku-4-5", {"reasoning_effort": "low"}, {"thinking": None, "tool_choice": {"type": "any"}}),
    ],
)
async def test_a_call_is_forced_with_thinking_off_where_the_two_do_not_mix(server, spec, settings, expected):
    with pytest.warns(UnsupportedSettingWarning, match="tool_choice"):
        body = await sent(server, spec, tools=[write_file], tool_choice="required", **settings)
    assert {name: body.get(name) for name in expected} == expected


async def test_claude_4_6_thinks_while_a_call_is_forced(server):
    options = {"tools": [write_file], "tool_choice": "required", "reasoning_effort": "low"}
    body = await sent(server, "anthropic:claude-sonnet-4-6", **options)
    assert (body["thinking"]["type"], body["tool_choice"]) == ("adaptive", {"type": "any"})


@pytest.mark.parametrize("spec", ["lmstudio", "llamacpp", "moonshot:kimi-k3"])
async def test_a_named_call_is_forced_by_offering_only_that_tool(server, spec):
    body = await sent(server, spec, tools=[read_file, write_file], tool_choice="write_file")
    assert ([tool["function"]["name"] for tool in body["tools"]], body["tool_choice"]) == (["write_file"], "required")


@pytest.mark.filterwarnings("ignore::truestop.UnsupportedSettingWarning")
@pytest.mark.parametrize("spec", ["anthropic:claude-opus-5-6", "openrouter:anthropic/claude-opus-5.6", "ollama", "zai"])
async def test_a_call_that_cannot_be_forced_is_asked_for_and_the_reply_is_checked(server, spec, streamed):
    options = {"tools": [read_file, write_file], "tool_choice": "write_file"}
    model = model_on(server, spec)
    server.play([WRITE, Reply("It is", finish=FinishedReason.LENGTH), "No need.", Call("read_file", {"path": "a"})])
    assert (await ask(model, streamed, **options)).tool_calls[0].name == "write_file"
    assert (await ask(model, streamed, **options)).truncated
    for did in ("called no tool", "called read_file"):
        with pytest.raises(OutputError, match=did) as caught:
            await ask(model, streamed, **options)
        assert caught.value.response.usage.total_tokens and caught.value.spec == model.spec
    body = server.requests[0].body
    assert "tool_choice" not in body and "calling the tool write_file" in str(body["messages"][-1])


@pytest.mark.parametrize("prefix", ["ollama", "zai"])
async def test_without_a_tool_choice_field_none_offers_no_tool(server, prefix):
    assert not {"tools", "tool_choice"} & (await sent(server, prefix, tools=[write_file], tool_choice="none")).keys()


@pytest.mark.parametrize(
    ("spec", "settings", "is_streamed"),
    [
        ("dashscope:qwen3-32b", {}, True),
        ("dashscope-native:qwen3-235b-a22b", {}, True),
        ("dashscope:qwen3-32b", {"reasoning_effort": "none"}, False),
        ("dashscope:qwen-plus", {}, False),
        ("fireworks", {"max_tokens": 20_000}, True),
    ],
)
async def test_a_whole_reply_is_fetched_as_a_stream_where_it_must_be(server, spec, settings, is_streamed):
    server.play(["Hello there."])
    assert (await model_on(server, spec).chat("hi", **settings)).text == "Hello there."
    assert bool(server.requests[0].body.get("stream") or "x-dashscope-sse" in server.requests[0].headers) == is_streamed


@pytest.mark.parametrize(
    ("spec", "settings"),
    [("dashscope:qwen-plus", {"reasoning_effort": "low"}), ("ollama:gpt-oss:120b-cloud", {}), ("minimax", {})],
)
async def test_typed_output_is_asked_for_in_the_prompt_where_no_mode_works(server, spec, settings):
    server.play(['{"value": [1]}'])
    assert (await model_on(server, spec).chat("hi", output=list[int], **settings)).output == [1]
    body = server.requests[0].body
    assert "JSON schema" in body["messages"][0]["content"] and not {"format", "response_format"} & body.keys()


@pytest.mark.parametrize(("spec", "is_moved"), [("vllm:Qwen/Qwen3.5-9B", True), ("vllm:Qwen/Qwen3-8B", False)])
async def test_a_late_system_message_moves_up_for_a_template_that_refuses_it(server, spec, is_moved):
    body = await sent(server, spec, ["hi", Message("assistant", "Hello."), Message("system", "Be brief."), "more"])
    assert [message["role"] for message in body["messages"]].index("system") == (0 if is_moved else 2)


@pytest.mark.parametrize(
    ("spec", "file"),
    [
        ("deepseek:deepseek-v4-pro", PNG),
        ("groq:openai/gpt-oss-120b", PNG),
        ("anthropic", SVG),
        ("gemini:gemini-3.8-flash", SVG),
        ("ollama", Document.from_bytes(b"%PDF-1.7")),
        ("openai", PDF_URL),
        ("anthropic:us.anthropic.claude-sonnet-4-6", Image.from_url("https://example.com/a.png")),
    ],
)
async def test_a_file_that_the_model_cannot_take_is_a_note_from_a_tool_and_an_error_from_the_user(server, spec, file):
    history = ["hi", Message("assistant", ToolCall("c", "f", {})), ToolResult("c", ["The chart.", file])]
    body = json.dumps(await sent(server, spec, history))
    assert "The chart." in body and f"a file of type {file.media_type}" in body
    assert not file.data or file.data not in body
    with pytest.raises(UnsupportedError):
        await sent(server, spec, ["What is this?", file])


@pytest.mark.parametrize(("spec", "is_shown"), [("gemini:gemini-3.8-flash", True), ("openai:gpt-5.2", False)])
async def test_a_tools_rarer_image_goes_only_to_a_model_known_to_read_it(server, spec, is_shown):
    photo = Image.from_bytes(b"a photo", "image/heic")
    history = ["hi", Message("assistant", ToolCall("c", "f", {})), ToolResult("c", photo)]
    assert (photo.data in json.dumps(await sent(server, spec, history))) == is_shown


@pytest.mark.parametrize("cloud", ["bedrock", "vertex"])
async def test_claude_on_a_cloud_gets_the_version_with_sampling_in_the_body_and_no_url(server, cloud):
    seen = []

    def answer(request):
        seen.append(json.loads(request.content))
        return httpx2.Response(200, json={"type": "message", "content": [], "stop_reason": "end_turn"})

    options = {"base_url": server.url, "http_client": httpx2.AsyncClient(transport=httpx2.MockTransport(answer))}
    if cloud == "bedrock":
        client = anthropic.AsyncAnthropicBedrock(aws_access_key="a", aws_secret_key="b", aws_region="r", **options)
    else:
        client = anthropic.AsyncAnthropicVertex(region="r", project_id="p", access_token=KEY, **options)
    async with client:
        model = ChatModel("anthropic:claude-sonnet-4-6", client=client)
        await model.chat("hi", temperature=0)
        await model.chat("hi")
        with pytest.raises(UnsupportedError, match="cannot fetch"):
            await model.chat(["Read it.", PDF_URL])
    assert [body["anthropic_version"].startswith(cloud) for body in seen] == [True, False]


async def test_gemini_on_vertex_takes_penalties(server):
    options = {
        "project": "p",
        "location": "l",
        "credentials": Credentials(KEY),
        "http_options": {"base_url": server.url},
    }
    async with genai.Client(vertexai=True, **options).aio as client:
        server.play(["ok"])
        with warnings.catch_warnings(action="error"):
            await ChatModel("gemini:gemini-3.5-flash", client=client).chat("hi", presence_penalty=0.5)
    assert server.requests[0].body["generationConfig"] == {"presencePenalty": 0.5}
