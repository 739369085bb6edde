import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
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
from truestop.testing import Reply, ScriptedModel, Status

SAMPLE = (Path(__file__).parent.parent / "data" / "run-v1.json").read_text(encoding="utf-8")


@tool(needs_approval=lambda arguments: arguments["path"].startswith("/"))
def write_file(path: str, content: str) -> list:
    return [f"wrote {path}", Image.from_bytes(b"\x89PNG")]


class Total(BaseModel):
    value: int


def results(run):
    return [found.text for message in run.messages for found in message.tool_results if not found.is_error]


async def test_a_run_saved_in_format_1_opens_whole_and_goes_on(server):
    paused = RunResult.from_json(SAMPLE)
    assert json.loads(paused.to_json()) == json.loads(SAMPLE)
    server.play(["Done."])
    done = await ReActExecutor(model_on(server, "gemini"), [write_file]).resume(paused, {"b": True})
    assert (done.text, results(done)) == ("Done.", ["wrote a", "wrote /b"])
    assert [recovery.kind for recovery in done.recoveries] == ["nudge", "truncated_call"]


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
    server.play([write("a").cut(), "ok"], Status(429, retry_after=99, reply=1))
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
        (SAMPLE.replace('"version": 1', '"version": 2'), "Upgrade"),
        (SAMPLE.replace('"awaiting_approval"', '"sleeping"'), "outcome"),
        (SAMPLE.replace('"responses"', '"responzes"'), "responses"),
        (SAMPLE.replace('"truncated": true', '"truncatd": true', 1), "damaged"),
        (SAMPLE.replace('"role": "tool"', '"role": "system"'), "damaged"),
        (SAMPLE.replace('"path": "/b"', '"path": "/other"', 1), "pending calls"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_or_newer_file_gets_a_clear_error(saved, message):
    with pytest.raises(SavedRunError, match=message):
        RunResult.from_json(saved)
