"""Tools, messages and keywords as the openai and anthropic SDKs and litellm spell them."""

import json
import pickle

import anthropic.types
import openai.types.chat as chat
import openai.types.responses as responses
import pytest
from calling import call_with
from pydantic import BaseModel, TypeAdapter
from wire import model_on

from truestop import (
    ChatModel,
    ConfigurationError,
    Document,
    Image,
    Message,
    ReActExecutor,
    SavedRunError,
    Text,
    Thinking,
    Tool,
    ToolCall,
    ToolResult,
    UnsupportedSettingWarning,
    load_messages,
    to_openai,
)
from truestop.testing import Call, ScriptedModel

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
WEATHER = {"name": "weather", "description": "Look it up.", "parameters": SCHEMA, "strict": True}
CALL = ToolCall("c1", "weather", {"city": "Oslo"}, '{"city": "Oslo"}')
CHAT_CALL = {"id": "c1", "type": "function", "function": {"name": "weather", "arguments": CALL.raw_arguments}}
IMAGE, PDF = Image.from_bytes(b"\x89PNG1234"), Document.from_bytes(b"%PDF-1.7")


def request_for(prompt="go", **options):
    model = ScriptedModel(["Done."])
    model.chat_sync(prompt, **options)
    return model.requests[0]


def read(*history):
    return list(request_for(history).messages)


@pytest.mark.parametrize(
    "given",
    [
        {"type": "function", "function": WEATHER},
        {"type": "function", **WEATHER, "defer_loading": False},
        WEATHER,
        {"type": "custom", "name": "weather", "description": "Look it up.", "input_schema": SCHEMA, "strict": True},
    ],
)
def test_a_tool_dict_is_taken_in_each_spelling(given):
    (made,) = pickle.loads(pickle.dumps(request_for(tools=[given]).tools))
    assert (made.name, made.description, made.parameters) == ("weather", "Look it up.", SCHEMA)
    assert (made.strict, made.is_runnable) == (True, False)


def test_a_tool_dict_needs_only_a_name():
    made = Tool({"type": "function", "name": "now", "description": None, "parameters": None, "strict": None})
    assert (made.description, made.parameters, made.strict) == ("", {"type": "object", "properties": {}}, False)
    assert Tool(WEATHER, name="other").name == "other"


async def test_a_tool_dict_works_on_every_protocol(server, prefix):
    server.play([Call("weather", {"city": "Oslo"})])
    response = await model_on(server, prefix).chat("go", tools=[WEATHER | {"strict": False}])
    assert (response.tool_calls[0].arguments, "Look it up." in str(server.requests[0].body)) == (CALL.arguments, True)


@pytest.mark.parametrize(
    "given",
    [{"type": "web_search"}, {"type": "bash_20250124", "name": "bash"}, {"type": "custom", "name": "a"}, SCHEMA],
)
def test_a_providers_own_tool_is_pointed_to_extra_body(given):
    with pytest.raises(ConfigurationError, match="extra_body"):
        request_for(tools=[given])


def test_a_field_of_a_tool_that_is_left_out_is_warned_of():
    with pytest.warns(UnsupportedSettingWarning, match="'cache_control' field of weather"):
        request_for(tools=[{"type": "function", "function": WEATHER, "cache_control": {"type": "ephemeral"}}])


async def test_an_executor_refuses_a_tool_with_no_function():
    with pytest.raises(ConfigurationError, match=r"no function to run.*Tool\(function, name='weather'"):
        ReActExecutor(ScriptedModel([]), [WEATHER])
    with pytest.raises(ConfigurationError, match="no function to run"):
        await ReActExecutor(ScriptedModel([])).run("go", tools=[Tool(WEATHER)])


def test_the_openai_sdks_messages_are_read():
    message = chat.ChatCompletionMessage.construct(role="assistant", tool_calls=[CHAT_CALL], reasoning_content="Hm.")
    rebuilt = {"role": "assistant", "content": None, "reasoning": "Hm.", "tool_calls": message.tool_calls}
    assert read(message) == read(rebuilt) == [Message("assistant", [Thinking("Hm."), CALL])]
    assert read(chat.ChatCompletionMessage(role="assistant", refusal="No.")) == [Message("assistant", "No.")]


def test_a_message_shaped_like_litellms_is_read():
    class LitellmMessage(BaseModel, extra="allow"):
        role: str = "assistant"

    blocks = [{"type": "thinking", "thinking": "Hm.", "signature": "s"}]
    message = LitellmMessage(content="", reasoning_content="Hm.", thinking_blocks=blocks, tool_calls=[CHAT_CALL])
    assert read(message, {"role": "tool", "tool_call_id": "c1", "name": "weather", "content": "Rain."}) == [
        Message("assistant", [Thinking("Hm."), CALL]),
        Message("tool", [ToolResult("c1", "Rain.")]),
    ]


def test_the_items_of_the_responses_api_are_read():
    files = [{"type": "input_image", "image_url": IMAGE.as_url()}, {"type": "input_file", "file_data": PDF.as_url()}]
    said = [{"type": "output_text", "text": "One moment.", "annotations": []}]
    assert read(
        {"role": "user", "content": [{"type": "input_text", "text": "Look."}, *files]},
        responses.ResponseReasoningItem(id="r", type="reasoning", summary=[{"type": "summary_text", "text": "Hm."}]),
        responses.ResponseOutputMessage(id="m", type="message", role="assistant", status="completed", content=said),
        responses.ResponseFunctionToolCall(type="function_call", call_id="c1", **CHAT_CALL["function"]),
        {"type": "function_call_output", "call_id": "c1", "output": "Rain."},
    ) == [
        Message("user", ["Look.", IMAGE, PDF]),
        *(Message("assistant", [part]) for part in (Thinking("Hm."), "One moment.", CALL)),
        Message("tool", [ToolResult("c1", "Rain.")]),
    ]


def anthropic_message(stop_reason):
    content = [
        {"type": "thinking", "thinking": "Hm.", "signature": "s"},
        {"type": "redacted_thinking", "data": "d"},
        {"type": "tool_use", "id": "c1", "name": "weather", "input": CALL.arguments},
    ]
    return anthropic.types.Message.construct(role="assistant", content=content, stop_reason=stop_reason)


def test_the_anthropic_sdks_messages_are_read():
    message = anthropic_message("tool_use")
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": IMAGE.data}}
    result = {"type": "tool_result", "tool_use_id": "c1", "content": [image], "is_error": True}
    linked = [
        {"type": kind, "source": {"type": "url", "url": "https://example.com/a"}} for kind in ("image", "document")
    ]
    assert read(message) == read({"role": "assistant", "content": message.content})
    assert read(message, {"role": "user", "content": [result, *linked]}) == [
        Message("assistant", [Thinking("Hm."), CALL]),
        Message(
            "user",
            [ToolResult("c1", IMAGE, True), *(kind.from_url("https://example.com/a") for kind in (Image, Document))],
        ),
    ]


def test_a_call_that_its_own_message_calls_cut_stays_cut():
    item = {"type": "function_call", "call_id": "c1", "status": "incomplete", **CHAT_CALL["function"]}
    assert [message.tool_calls[0].truncated for message in read(anthropic_message("max_tokens"), item)] == [True, True]


def test_a_call_that_a_full_context_cut_stays_cut():
    given = anthropic_message("model_context_window_exceeded")
    (message,) = read(given)
    assert (message.unfinished, message.tool_calls[0].truncated) == ("cut", True)
    assert "tool_calls" not in to_openai([given])[0]


@pytest.mark.parametrize(
    ("item", "named"),
    [
        ({"role": "user", "content": "Hi", "name": "a"}, "'name'"),
        (
            {"role": "user", "content": [{"type": "input_image", "image_url": IMAGE.as_url(), "detail": "low"}]},
            "detail",
        ),
        ({"role": "assistant", "content": [{"type": "server_tool_use", "id": "s"}]}, "server_tool_use"),
        ({"type": "web_search_call", "id": "s"}, "web_search_call"),
    ],
)
def test_what_is_left_out_of_a_message_is_warned_of_at_the_callers_line(item, named):
    with pytest.warns(UnsupportedSettingWarning, match=named) as caught:
        to_openai([item])
    assert caught[0].filename == __file__


def test_a_whole_completion_is_pointed_to_its_message():
    with pytest.raises(ConfigurationError, match=r"\.choices\[0\]\.message"):
        read(chat.ChatCompletion.construct(choices=[]))


@pytest.mark.parametrize(
    ("keywords", "hint"),
    [
        ({"response_format": {"type": "json_object"}}, "Use output="),
        ({"stream": True}, r"\.stream\(\)"),
        ({"messages": []}, "first argument"),
        ({"max_completion_tokens": 5}, "Use max_tokens"),
        ({"api_base": "x"}, "base_url="),
        ({"num_retries": 1}, "max_retries="),
        ({"timeout": 1}, r"ChatModel\(spec, timeout="),
        ({"top_logprobs": 5}, r"metadata\['logprobs'\]"),
        ({"parallel_tool_calls": False}, "extra_body={'parallel_tool_calls'"),
        ({"tool_choice": {"type": "function", "function": {"name": "weather"}}}, "tool_choice='weather'"),
        ({"tool_choice": {"type": "tool", "name": "weather"}}, "tool_choice='weather'"),
        ({"tool_choice": {"type": "auto"}}, "tool_choice='auto'"),
        ({"tool_choice": {"type": "any"}}, "tool_choice='required'"),
        ({"n": 2}, "one reply"),
        ({"extra_body": {"n": 2}}, "one reply"),
        ({"extra_body": {"parameters": {"n": 2}}}, "one reply"),
        ({"extra_body": {"generationConfig": {"candidateCount": 2}}}, "'candidateCount' out of extra_body"),
    ],
)
def test_a_foreign_keyword_gets_the_right_hint(keywords, hint):
    with pytest.raises(ConfigurationError, match=hint):
        request_for(**keywords)


def test_one_reply_may_be_asked_for():
    assert request_for(n=1, extra_body={"n": 1}).settings == {"extra_body": {"n": 1}}


def test_tools_given_to_the_model_are_pointed_to_the_call():
    with pytest.raises(ConfigurationError, match="Give it to the call"):
        ChatModel("openai:gpt-6.2-sol", tools=[WEATHER])


def valid_for_the_sdk(history):
    dicts = to_openai(history)
    adapter = TypeAdapter(list[chat.ChatCompletionMessageParam])
    for message in adapter.validate_python(dicts):
        for value in message.values():
            list(value or "")  # The SDK's lists are checked as they are read.
    assert to_openai(json.loads(json.dumps(dicts))) == dicts
    return dicts


def test_a_history_makes_the_round_trip():
    history = [
        Message("system", "Be brief."),
        Message("user", ["Look.", IMAGE, PDF, Image.from_url("https://example.com/a.gif")]),
        Message("assistant", [Thinking("Hm."), "One moment.", ToolCall("c1", "f", {"a": "é"}, '{"a":"é"}')]),
        Message("tool", [ToolResult("c1", "Rain.")]),
        Message("assistant", "It rains."),
        Message("assistant", "Still."),
    ]
    assert read(*valid_for_the_sdk(history)) == history


def test_results_follow_their_calls_with_errors_marked_and_files_after():
    second = ToolCall("c2", "draw", {})
    dicts = valid_for_the_sdk(
        [
            *(Message("assistant", [call]) for call in (CALL, second)),
            Message("user", [ToolResult("c2", IMAGE), Text("Well?")]),
            ToolResult("c1", "No such city.", is_error=True),
        ]
    )
    assert [message["role"] for message in dicts] == ["assistant", "tool", "tool", "user", "user"]
    assert (dicts[0]["content"], [call["id"] for call in dicts[0]["tool_calls"]]) == (None, ["c1", "c2"])
    assert (dicts[2]["content"], dicts[4]["content"]) == ("Error: No such city.", "Well?")
    assert dicts[3]["content"][1] == {"type": "image_url", "image_url": {"url": IMAGE.as_url()}}


def test_arguments_go_out_as_valid_json_with_their_digits():
    (message,) = valid_for_the_sdk(Message("assistant", [call_with("{'a': [1.234567890123456789, 1], b: 2,}")]))
    assert message["tool_calls"][0]["function"]["arguments"] == '{"a":[1.234567890123456789,1],"b":2}'


def test_no_other_library_gets_a_cut_call_to_run():
    cut = Message("assistant", [ToolCall("c1", "delete", None, '{"path": "/"}', truncated=True)])
    assert valid_for_the_sdk([cut]) == [{"role": "assistant", "content": ""}]
    answered, _ = valid_for_the_sdk([cut, ToolResult("c1", "It was cut.")])
    assert answered["tool_calls"][0]["function"] == {"name": "delete", "arguments": "{}"}


def test_a_call_that_a_filter_stopped_is_not_handed_on():
    assert "tool_calls" not in to_openai([anthropic_message("refusal")])[0]


def test_a_stored_call_whose_text_is_not_json_is_refused():
    call = {"type": "tool_call", "id": "c", "name": "pay", "raw_arguments": '{"a": NaN}'}
    saved = {"format": "truestop.messages", "version": 2, "messages": [{"role": "assistant", "content": [call]}]}
    with pytest.raises(SavedRunError, match="damaged"):
        load_messages(json.dumps(saved))
