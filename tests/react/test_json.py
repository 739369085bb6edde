"""Messages and events as JSON."""

import json

import pytest
from wire import Disk, model_on, write

from truestop import (
    Image,
    Message,
    ReActConfig,
    ReActExecutor,
    RunResult,
    SavedRunError,
    Signature,
    Thinking,
    dump_messages,
    load_messages,
)
from truestop.testing import Call, Reply, ScriptedModel

SCRIPT = [
    Reply("Hal", finish="interrupted"),
    Reply("On it.", [write("a"), Call("missing")], "Hmm."),
    Reply("[1, 2, 3, ", finish="length"),
    "[1, 2, 3, 4]",
]


async def test_every_event_is_json_with_its_type_and_no_signature(server):
    server.play(SCRIPT)
    async with ReActExecutor(model_on(server, "anthropic"), [Disk().write_file]).stream(
        "go", output=list[int]
    ) as stream:
        events = {data["type"]: data async for event in stream if (data := json.loads(json.dumps(event.to_dict())))}
    assert list(events) == [
        "text_delta", "discarded", "recovery", "thinking_delta", "tool_call_delta", "response_received", "tool_started",
        "tool_finished", "skipped_call", "run_finished",
    ]  # fmt: skip
    assert events["tool_started"]["call"]["arguments"]["path"] == "a" and "signature" not in str(events)
    assert (events["run_finished"]["result"]["outcome"], events["run_finished"]["result"]["output"]) == (
        "completed",
        [1, 2, 3, 4],
    )


async def test_a_history_is_stored_whole(server):
    server.play([*SCRIPT, "Bye."])
    executor = ReActExecutor(model_on(server, "anthropic"), [Disk().write_file], ReActConfig())
    result = await executor.run(["go \ud83d", Image.from_bytes(b"\x89PNG")])
    history = load_messages(dump_messages(result.messages).encode("utf-8-sig"))
    assert history == result.messages
    assert (await executor.run([*history, "Thanks."])).transcript[:-2] == result.transcript


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (('"version":2', '"version":3'), "Upgrade"),
        (('"user"', '"robot"'), "damaged"),
        (("messages", "run"), "dump_messages"),
    ],
)
def test_a_damaged_or_newer_history_gets_a_clear_error(change, message):
    with pytest.raises(SavedRunError, match=message):
        load_messages(dump_messages("Hello").replace(*change))


@pytest.mark.parametrize("data", [{"inline": []}, {"inline": [1, 2]}, {"bound_to": 0}, {"field": [None]}], ids=str)
async def test_a_damaged_signature_is_refused_when_it_is_loaded(data):
    history = ["Hi.", Message("assistant", [Thinking("Hmm.", Signature("origin", data)), "Hello."]), "Go on."]
    with pytest.raises(SavedRunError, match="signature"):
        load_messages(dump_messages(history))
    with pytest.raises(SavedRunError, match="signature"):
        RunResult.from_json((await ReActExecutor(ScriptedModel(["Done."])).run(history)).to_json())
