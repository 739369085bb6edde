"""What format 3 records, and what the older formats left unsaid."""

import asyncio
import json
import time
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import BaseModel, field_validator

from truestop import Hooks, Outcome, ReActExecutor, RunResult, Tool, ToolResult, load_messages
from truestop.stores import SqliteStore
from truestop.testing import Call, ScriptedModel

DATA = Path(__file__).parent.parent / "data"
TIMED_OUT = (DATA / "run-v2-timeout.json").read_bytes()


class Receipt(BaseModel):
    total: float

    @field_validator("total")
    @classmethod
    def with_tax(cls, total):
        return total * 1.25


async def charge(order: int, memo: str = "") -> str:
    await asyncio.sleep(0)
    return "charged"


def repeating(**options):
    return ReActExecutor(ScriptedModel([Call("charge", {"order": 7}, "again"), "Done."]), [charge], **options)


def entries_in(result, kind):
    return [entry for entry in json.loads(result.to_json())["journal"] if entry["type"] == kind]


def test_a_typed_answer_of_format_2_is_not_taxed_again():
    opened = RunResult.from_json(TIMED_OUT, output=Receipt)
    assert opened.output.total == RunResult.from_json(opened.to_json(), output=Receipt).output.total == 125


@pytest.mark.parametrize(
    "history",
    [RunResult.from_json(TIMED_OUT).messages, load_messages((DATA / "messages-v1.json").read_bytes())],
    ids=["run", "messages"],
)
async def test_a_timeout_in_an_older_history_is_a_doubt(history):
    result = await repeating().run([*history, "Try again."])
    assert (result.outcome, [call.id for call in result.calls_in_doubt]) == (Outcome.AWAITING_APPROVAL, ["slow"])


async def test_a_stored_run_of_format_2_goes_on_in_format_3(tmp_path):
    store = SqliteStore(tmp_path / "runs.db")
    old_entries = [json.dumps(entry) for entry in json.loads(TIMED_OUT)["journal"]]
    await store.append("sample", 0, old_entries)
    executor = repeating(store=store)
    paused = await executor.resume("sample", prompt="Try again.")
    assert paused.outcome is Outcome.AWAITING_APPROVAL
    done = await executor.resume(paused, {"slow": ToolResult("slow", "charged"), "again": False})
    assert (done.text, done.calls_in_doubt) == ("Done.", [])
    assert await store.load("sample") == done
    assert (await store.read("sample"))[: len(old_entries)] == old_entries


async def test_a_run_saved_in_format_3_opens_whole_and_goes_on():
    def write_file(path: str, content: str) -> str:
        written.append(path)
        return "ok"

    written = []
    paused = RunResult.from_json((DATA / "run-v3.json").read_bytes())
    helper = ReActExecutor(ScriptedModel(["Both are there."]), [write_file]).as_tool("helper", "Hand a task over.")
    done = await ReActExecutor(ScriptedModel(["Done."]), [write_file, helper]).resume(paused, {"h/b": True})
    assert (done.text, written, [call.id for call in done.calls_in_doubt]) == ("Done.", ["/b"], ["s"])


async def test_each_entry_has_its_time_which_a_save_keeps():
    before = time.time() - 0.001
    result = await repeating().run("go")
    times = [entry["at"] for entry in json.loads(result.to_json())["journal"]]
    assert [before, *times] == sorted([before, *times]) and times[-1] <= time.time() + 0.001
    assert RunResult.from_json(result.to_json()).to_json() == result.to_json()


async def test_the_system_prompt_and_the_tools_are_recorded_when_they_change():
    class Closing(Hooks):
        def before_request(self, context, request):
            if len(request.messages) <= 3:
                return None
            return replace(request, tools=(), settings=request.settings | {"system": "Sum up."})

    model = ScriptedModel([Call("charge", {"order": 1}), Call("charge", {"order": 2}), "Done.", "Still done."])
    executor = ReActExecutor(model, [Tool(charge, description="Charge.")], hooks=[Closing()], system="Be brief.")
    result = await executor.resume(RunResult.from_json((await executor.run("go")).to_json()), prompt="Sure?")
    assert [entry["system"] for entry in entries_in(result, "instructed")] == ["Be brief.", "Sum up."]
    offers = [[tool["description"] for tool in entry["tools"]] for entry in entries_in(result, "offered")]
    assert offers == [["Charge."], []]


async def test_a_key_in_the_system_prompt_is_not_saved(monkeypatch):
    monkeypatch.setenv("BILLING_API_KEY", "k3y-0f-the-b1lling-service")
    result = await repeating(system="Call billing with k3y-0f-the-b1lling-service.").run("go")
    assert "Call billing" in result.to_json() and "b1lling" not in result.to_json()
