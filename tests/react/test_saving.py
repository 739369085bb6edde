import gc
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel
from wire import ending, model_on, write

from truestop import (
    ConfigurationError,
    FallbackModel,
    Image,
    IncompleteRunError,
    Outcome,
    RateLimitError,
    ReActConfig,
    ReActExecutor,
    RunResult,
    SavedRunError,
    tool,
)
from truestop.testing import Call, Reply, ScriptedModel, Status

SAMPLE = (Path(__file__).parent.parent / "data" / "run-v1.json").read_text(encoding="utf-8")
SAMPLE_2 = (Path(__file__).parent.parent / "data" / "run-v2.json").read_text(encoding="utf-8")
SAMPLE_3 = (Path(__file__).parent.parent / "data" / "run-v3.json").read_text(encoding="utf-8")
LISTS = ("messages", "responses", "recoveries", "skipped_calls", "pending_calls")


@tool(needs_approval=lambda arguments: arguments["path"].startswith("/"))
def write_file(path: str, content: str) -> list:
    return [f"wrote {path}", Image.from_bytes(b"\x89PNG")]


class Total(BaseModel):
    value: int


def results(run):
    return [found.text for message in run.messages for found in message.tool_results if not found.is_error]


async def test_a_run_saved_in_format_1_opens_whole_and_goes_on(server):
    paused = RunResult.from_json(SAMPLE)
    saved = json.loads(SAMPLE)["run"]
    assert RunResult.from_json(paused.to_json()) == paused and (paused.text, paused.cause) == (
        saved["text"],
        saved["cause"],
    )
    assert [len(getattr(paused, name)) for name in LISTS] == [len(saved[name]) for name in LISTS]
    server.play(["Done."])
    done = await ReActExecutor(model_on(server, "gemini"), [write_file]).resume(paused, {"b": True})
    assert (done.text, results(done)) == ("Done.", ["wrote a", "wrote /b"])
    assert [recovery.kind for recovery in done.recoveries] == ["nudge", "truncated_call"]


async def test_a_run_saved_in_format_2_opens_whole_and_goes_on():
    paused = RunResult.from_json(SAMPLE_2)
    assert RunResult.from_json(paused.to_json()) == paused
    done = await ReActExecutor(ScriptedModel(["Done."]), [write_file]).resume(paused, {"b": True})
    assert (done.text, results(done)) == ("Done.", ["wrote a", "wrote /b"])


async def test_an_argument_is_saved_once_and_deps_never():
    call = Call("write_file", {"path": "/b", "content": "a long poem \ud83d"})
    paused = await ReActExecutor(ScriptedModel([call]), [write_file]).run("go", deps="the database password")
    assert paused.to_json().count("a long poem") == 1 and "password" not in paused.to_json()


def leaves(data, path=()):
    yield path
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield from leaves(data[key], (*path, key))


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE_2, SAMPLE_3], ids=["format 1", "format 2", "format 3"])
@settings(max_examples=120)
@given(data=st.data(), junk=st.sampled_from([..., None, 0, -1, 99, 10**400, True, "", "x", [], [1], {}, {"a": 1}]))
async def test_a_damaged_file_is_refused_when_it_is_loaded_or_does_no_harm(sample, data, junk):
    holder = document = json.loads(sample)
    *path, key = data.draw(st.sampled_from(list(leaves(document))[1:]))
    for step in path:
        holder = holder[step]
    holder.pop(key) if junk is ... else holder.__setitem__(key, junk)
    try:
        result = RunResult.from_json(json.dumps(document))
    except SavedRunError:
        return
    assert str(result) and result.transcript and RunResult.from_json(result.to_json()) == result
    with suppress(ConfigurationError):
        executor = ReActExecutor(ScriptedModel(lambda _: "Done."), [write_file])
        assert (await executor.resume(result, {call.id: True for call in result.pending_calls})).text


def resume_elsewhere(executor, saved):
    return executor.resume_sync(RunResult.from_json(saved), {"b": True})


async def test_a_run_resumes_in_another_process_on_another_provider(server):
    server.play([Reply("", [write("a"), write("/b", id="b")], "Hmm."), "Done."])
    paused = await ReActExecutor(model_on(server, "anthropic"), [write_file]).run("go")
    assert RunResult.from_json(paused.to_json()) == paused
    other = ReActExecutor(
        FallbackModel(model_on(server, "ollama")), [write_file], ReActConfig(max_iters=9), system="Hi"
    )
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        done = pool.submit(resume_elsewhere, other, paused.to_json()).result(60)
    assert (done.outcome, results(done)) == (Outcome.COMPLETED, ["wrote a", "wrote /b"])


async def test_errors_pickle_with_their_results(server):
    server.play([write("a").cut(), "ok"], Status(429, retry_after=999, reply=1))
    for error_type in (IncompleteRunError, RateLimitError):
        with pytest.raises(error_type) as caught:
            await ReActExecutor(model_on(server), [write_file]).run("go")
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (type(copy), str(copy), copy.result) == (error_type, str(caught.value), caught.value.result)


async def test_a_typed_answer_is_saved_as_data_and_opens_as_its_type():
    saved = (await ReActExecutor(ScriptedModel(['{"value": 3}'])).run("go", output=Total)).to_json()
    assert RunResult.from_json(saved).output == {"value": 3}
    assert RunResult.from_json(saved, output=Total).output == Total(value=3)


async def test_resuming_a_typed_run_needs_its_type():
    executor = ReActExecutor(ScriptedModel([write("/b", id="b"), '{"value": 3}']), [write_file])
    paused = await ending(executor, output=Total)
    with pytest.raises(ConfigurationError, match="output=Total"):
        await executor.resume(paused, {"b": True})
    assert (await executor.resume(paused, {"b": True}, output=Total)).output == Total(value=3)


async def test_text_that_is_not_valid_unicode_is_saved_all_the_same():
    result = await ReActExecutor(ScriptedModel(["ok"])).run("file-\udcff.txt")
    assert RunResult.from_json(result.to_json().encode()).messages[0].text.startswith("file-")


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + SAMPLE, SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"), SAMPLE.encode("utf-16")],
    ids=["bom", "crlf", "utf-16"],
)
def test_a_file_opens_as_editors_save_it(saved):
    assert RunResult.from_json(saved) == RunResult.from_json(SAMPLE)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (SAMPLE[:500], "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("{}", "not a saved run"),
        (SAMPLE.replace('"version": 1', '"version": 4'), "Upgrade"),
        (SAMPLE.replace('"awaiting_approval"', '"sleeping"'), "outcome"),
        (SAMPLE.replace('"responses"', '"responzes"'), "responses"),
        (SAMPLE.replace('"truncated": true', '"truncatd": true', 1), "damaged"),
        (SAMPLE.replace('"role": "tool"', '"role": "system"'), "damaged"),
        (SAMPLE.replace('"path": "/b"', '"path": "/other"', 1), "damaged"),
        (SAMPLE_2.replace('"version":2', '"version":4'), "Upgrade"),
        (SAMPLE_2.replace('"truncated":true', '"truncatd":true'), "truncat"),
        (SAMPLE_2.replace('"type":"started"', '"type":"begun"'), "no known type"),
        (SAMPLE_2.replace('"call_id":"a"', '"call_id":"z"'), "no open call"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_or_newer_file_gets_a_clear_error(saved, message):
    with pytest.raises(SavedRunError, match=message):
        RunResult.from_json(saved)


OPENED, *MIDDLE, PAUSE = json.loads(SAMPLE_2)["journal"]


@pytest.mark.parametrize(
    ("journal", "message"),
    [
        ([*MIDDLE, PAUSE], "does not begin with its prompt"),
        ([OPENED, OPENED], "begins twice"),
        ([OPENED | {"messages": []}], "no messages"),
        ([OPENED, "ended"], "no known type"),
        ([OPENED, *MIDDLE, PAUSE, PAUSE], "after its ending"),
        ([OPENED, *MIDDLE, MIDDLE[-1]], "no open call"),
        ([OPENED, {"type": "withdrawn", "call_id": "a"}], "is not there"),
        ([OPENED, *MIDDLE, PAUSE | {"outcome": "truncated"}], "has no result"),
        ([OPENED, *MIDDLE, MIDDLE[0] | {"use": "aside"}], "has no result"),
        ([OPENED, *MIDDLE, {"type": "delivered"}], "has no result"),
        ([OPENED, *MIDDLE, {"type": "rejected", "kind": "verification", "cause": ""}], "has no result"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_journal_that_no_run_could_have_written_is_refused(journal, message):
    with pytest.raises(SavedRunError, match=message):
        RunResult.from_entries(map(json.dumps, journal))


@pytest.mark.parametrize("was_enabled", [True, False])
def test_opening_a_run_leaves_the_garbage_collector_as_it_was(was_enabled):
    if not was_enabled:
        gc.disable()
    try:
        with pytest.raises(SavedRunError, match="no list of entries"):
            RunResult.from_json('{"format": "truestop.run", "version": 3}')
        assert gc.isenabled() is was_enabled
    finally:
        gc.enable()
