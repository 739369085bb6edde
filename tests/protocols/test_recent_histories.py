"""A model that has seen the start of a history must send just what it would send if it encoded all of it at once."""

import asyncio
import base64
import copy
import gc
import json
import pickle
import random
import weakref
from dataclasses import replace
from http import HTTPMethod
from unittest.mock import patch

import httpx2
import pytest
from wire import KEY, PREFIXES, model_on, write_file

from truestop import ChatModel, Image, Message, ReActExecutor, Thinking, ToolCall, ToolResult, TruestopError, Usage
from truestop.core.parts import ProviderBlock, Signature, Text
from truestop.protocols import recent_histories
from truestop.protocols.registry import protocol_at
from truestop.testing import Call

SPECS = [
    *(f"{prefix}:m" for prefix in PREFIXES),
    "anthropic:claude-opus-5-5",
    "openrouter:anthropic/claude-opus-5.5",
    "dashscope-native:qwen-vl-max",
    "deepseek:m",
    "mistral:m",
    "moonshot:kimi-k2",
]
PICTURE = Image("image/jpeg", base64.b64encode(b"\x89PNG, whatever its name says").decode())
LONG_NUMBER = '{"n": 0.1234567890123456789}'
VALUES = [1, 1.0, True, "1", [1], {"a": 1, "b": 2}, {"b": 2, "a": 1}, HTTPMethod.GET]
REFUSALS = ["It is bound to a different conversation.", "Invalid image."]
OPTIONS = [{"tools": []}, {"system": "Be brief."}, {"cache": True}, {"cache": "1h"}, {}]


class Words(str):
    """Text that can be referred to weakly, and that counts how often it is looked at."""

    looks = 0

    def strip(self):
        self.looks += 1
        return super().strip()


class Provider:
    """Thinks and calls a tool in each reply, in the protocol of the request."""

    def __init__(self):
        self.client = httpx2.AsyncClient(transport=httpx2.MockTransport(self.answer))
        self.refusal = ""

    def model(self, spec):
        return ChatModel(spec, base_url="http://127.0.0.1:1", api_key=KEY, client=self.client, max_retries=0)

    def answer(self, request):
        self.latest = (request.url, request.content)
        writer = protocol_at(request.url.path).writer(str(len(request.content)), "m")
        if self.refusal:
            body = writer.error_body(400, self.refusal)
            self.refusal = ""
            return httpx2.Response(400, json=body)
        writer.start(Usage())
        writer.thinking("Hmm.")
        writer.sign()
        writer.call("write_file", ['{"path": "a", "lines": [1]}'])
        return httpx2.Response(200, json=writer.whole(None, Usage(1, 1)))

    async def outcome(self, model, messages, options, refusal=""):
        """Return the last request that this call makes, and the parts of its reply."""
        self.refusal = refusal
        try:
            response = await model.chat(messages, **{"tools": [write_file], **options})
        except TruestopError as error:
            return str(error), ()
        return self.latest, response.content

    async def outcome_in_one_piece(self, spec, messages, options, refusal=""):
        """Return the outcome for a new model that splits no history."""
        with patch.object(recent_histories, "_last_split", return_value=None):
            return await self.outcome(self.model(spec), messages, options, refusal)


def odd_messages(origin):
    """Return messages that are left out, joined to others, moved or changed on their way to some provider."""
    signature = Signature(origin, {"signature": "s"})
    call = ToolCall("c", "write_file", {"path": "b"})
    replies = [
        "Done. ",
        " ",
        [],
        [call, call, replace(call, id="x" * 70)],
        [Thinking("Hmm.", Signature("elsewhere", {})), call],
        [Thinking("Anew.", Signature(origin, {"signature": "t", "bound_to": {"is_first": True}})), call],
        [Thinking("Hmm.", signature)],
        [Thinking("Hmm.", signature), Text("So.", signature)],
        [Text("Looking.", is_commentary=True), call],
        [ToolCall("n", "f", json.loads(LONG_NUMBER), LONG_NUMBER)],
        [ProviderBlock(origin, {"type": "server_tool_use", "id": "s"})],
        [ProviderBlock(origin, {"type": "container", "id": "k"})],
    ]
    others = [
        Message("user", "Go on."),
        Message("user", " "),
        Message("user", PICTURE, synthetic=True),
        Message("system", "Mind the time."),
        Message("tool", []),
        Message("tool", ToolResult("c", ["Seen.", PICTURE])),
    ]
    return [Message("assistant", reply, unfinished="cut") for reply in replies] + others


def odd_message(dice, origin):
    return dice.choice(odd_messages(origin))


def change_in_place(dice, messages):
    parts = [part for message in messages for part in message.content]
    objects = [part.arguments for part in parts if isinstance(part, ToolCall)]
    objects += [part.data for part in parts if isinstance(part, ProviderBlock)]
    objects += [part.signature.data for part in parts if getattr(part, "signature", None)]
    if objects:
        changed = dice.choice(objects)
        changed.get("lines", []).append(2)
        changed["value"] = dice.choice(VALUES)


def disturb(dice, messages, origin):
    """Do one of the things that users, hooks and compaction do to a history, or nothing."""
    position = dice.randrange(len(messages))
    match dice.randrange(14):
        case 0:
            change_in_place(dice, messages)
        case 1:
            messages[position] = odd_message(dice, origin)
        case 2:
            messages[position] = copy.deepcopy(messages[position])
        case 3:
            messages[:] = map(replace, messages)
        case 4:
            del messages[max(position, len(messages) - 3) + 1 :]
        case 5:
            messages[:position] = [Message("user", "A summary.")]
        case 6 | 7 | 8:
            messages += [odd_message(dice, origin) for _ in range(dice.randint(1, 4))]
        case 9:
            messages.insert(max(len(messages) - 2, 0), odd_message(dice, origin))


@pytest.mark.filterwarnings("ignore:.*cach")
@pytest.mark.parametrize("spec", SPECS)
async def test_overlapping_and_changing_conversations_are_sent_as_they_are_in_one_piece(spec):
    dice = random.Random(spec)
    provider = Provider()
    model = provider.model(spec)
    origin = f"{spec}@127.0.0.1"
    conversations = [[Message("user", "One.")], [Message("user", "Two.")]]
    options = {}
    for step in range(100):
        if step % 40 == 39:
            conversations[0] = list(conversations[1])
        if step % 20 == 19:
            options = dice.choice(OPTIONS)
        messages = dice.choice(conversations)
        disturb(dice, messages, origin)
        refusal = dice.choice(REFUSALS) if step % 20 == 9 else ""

        _, reply = expected = await provider.outcome_in_one_piece(spec, messages, options, refusal)
        assert await provider.outcome(model, messages, options, refusal) == expected

        if step % 10 == 9:
            _, reply = await provider.outcome(provider.model(dice.choice(SPECS)), messages, {})
        results = [ToolResult(part.id, "ok") for part in reply if isinstance(part, ToolCall)]
        messages += [Message("assistant", reply), Message("tool", results)]


def rounds(arguments, result="ok"):
    """Return a conversation that is long enough to be kept. Its first call has these arguments and this result."""
    messages = [Message("user", "Go."), Message("assistant", ToolCall("c", "f", arguments)), ToolResult("c", result)]
    for number in range(4):
        messages += [Message("assistant", f"Step {number}."), Message("user", "Go on.")]
    return messages


@pytest.mark.parametrize("spec", ["anthropic:claude-opus-5-5", "openrouter:anthropic/claude-opus-5.5", "gemini:m"])
async def test_no_odd_message_shows_where_a_history_was_split(spec):
    provider = Provider()
    model = provider.model(spec)
    origin = f"{spec}@127.0.0.1"
    user = Message("user", "And?")
    plain = Message("assistant", "Yes.")
    for odd in odd_messages(origin):
        reply = Message("assistant", [Thinking("Hmm.", Signature(origin, {"signature": "r"})), "Well."])
        only_thinking = Message("assistant", reply.content[0])
        messages = rounds({})
        for added in ([reply, user], [odd, user], [reply, user], [plain, odd], [reply, user]):
            for ending in (added, [only_thinking, user, plain, user], added):
                expected = await provider.outcome_in_one_piece(spec, messages + ending, {})
                assert await provider.outcome(model, messages + ending, {}) == expected
            messages += added


@pytest.mark.parametrize("is_in_place", [True, False], ids=["changed", "replaced"])
async def test_arguments_that_only_compare_equal_are_sent_as_they_now_are(server, prefix, is_in_place):
    model = model_on(server, prefix)
    messages = rounds({"n": 1})
    server.play(["ok", "ok"])
    await model.chat(messages)
    if is_in_place:
        messages[1].tool_calls[0].arguments["n"] = True
    else:
        messages[1] = Message("assistant", ToolCall("c", "f", {"n": True}))
    await model.chat(messages)
    assert '"n":true' in json.dumps(server.requests[1].body, separators=(",", ":")).replace("\\", "")


async def test_a_loop_of_chats_does_not_read_its_early_messages_again(server, prefix):
    model = model_on(server, prefix)
    words = Words("Long ago.")
    messages = [words, *rounds({})]
    server.play(["ok"] * 3)
    messages += [await model.chat(messages), "More."]
    looks = words.looks
    messages += [await model.chat(messages), "More."]
    await model.chat(messages)
    assert words.looks == looks > 0
    assert words in str(server.requests[2].body)


@pytest.mark.parametrize(("bound", "value"), [("MAX_HISTORIES", 1), ("MAX_CHARACTERS", 30_000)])
async def test_the_oldest_history_is_let_go(server, monkeypatch, bound, value):
    monkeypatch.setattr(recent_histories, bound, value)
    model = model_on(server)
    texts = [Words("x" * 20_000), Words("y" * 20_000)]
    references = [weakref.ref(text) for text in texts]
    conversations = [rounds({}, text) for text in texts]
    server.play(["ok", "ok"])
    await model.chat(conversations[0])
    await model.chat(conversations[1])
    last_replies = [conversation[-2] for conversation in conversations]
    del texts, conversations
    assert [reference() is None for reference in references] == [True, False]
    del last_replies


async def test_a_history_is_let_go_when_the_program_drops_it(server, prefix):
    model = model_on(server, prefix)
    text = Words("A private matter.")
    reference = weakref.ref(text)
    server.play(["ok"])
    await model.chat(rounds({}, text))
    del text
    gc.collect()
    assert reference() is None


async def test_a_model_holds_nothing_of_a_run_whose_result_is_dropped(server, prefix):
    async def read(page: int) -> str:
        """Read a page."""
        return f"Page {page}."

    model = model_on(server, prefix)
    server.play([*(Call("read", {"page": page}) for page in range(6)), "They count up."])
    result = await ReActExecutor(model, [read]).run("Go.")
    first_call = weakref.ref(result.messages[1].tool_calls[0])
    del result
    await asyncio.sleep(0)
    gc.collect()
    assert first_call() is None


async def test_a_pickled_model_holds_no_history(server):
    model = model_on(server)
    server.play(["ok"])
    await model.chat(rounds({}, "A private matter."))
    assert b"private" not in pickle.dumps(model)
