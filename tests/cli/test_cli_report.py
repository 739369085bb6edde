"""`truestop report`: its figures, its sources, and what its page holds. tests/browser has how the page behaves."""

import asyncio
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sdk_clients import Chat
from wire import write

import truestop as ts
from truestop.guard import Guard
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel, Status

DATA = Path(__file__).parents[1] / "data"
SAVE = Call("save", {"text": "SECRET argument, and more of it"})


def save(text: str) -> str:
    """Save a text."""
    if not text:
        raise ts.ToolError("SECRET error")
    return "SECRET result"


def run(store, script, run_id=None, prompt="SECRET prompt", spec="scripted:a", tools=(save,), **config):
    model = ScriptedModel(script, spec=spec, max_tokens=100)
    executor = ts.ReActExecutor(model, tools, ts.ReActConfig(**config), store=store, system="SECRET system")
    try:
        return executor.run_sync(prompt, run_id=run_id)
    except ts.TruestopError as error:
        return error.result


def cut_at(tokens):
    return Reply(calls=SAVE.cut().calls, finish="length", usage=ts.Usage(50, tokens))


@pytest.fixture
def figures(cli):
    return lambda *arguments: json.loads(cli("report", *arguments, "--json")[1])


@pytest.fixture
def page(cli, tmp_path):
    def page(*arguments):
        assert cli("report", *arguments)[0] == 0
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return page


@pytest.fixture
def night(store):
    return [
        run(store, [Reply("SECRET answer", thinking="SECRET thought", usage=ts.Usage(100, 80, cache_read_tokens=60))]),
        run(store, [cut_at(100), SAVE, "Saved."], reject_truncated_tool_call=True),
        run(store, [cut_at(100)]),
        run(store, [Call("save", {"text": ""}), "Let me save it now.", "Let me save it now."], max_nudges=1),
        run(store, [Reply("SECRET ha", finish="interrupted"), "Whole."], spec="scripted:b"),
        run(store, [ts.RateLimitError("SECRET words")], spec="scripted:b"),
    ]


def test_the_figures_are_exact(figures, place, night):
    found = figures(place)
    assert found["outcomes"] == {"completed": 3, "failed": 1, "stalled": 1, "truncated": 1}
    assert [found[name] for name in ("runs", "recovered", "replies", "cuts", "false_stops", "breaks")] == [
        6,
        2,
        10,
        2,
        2,
        1,
    ]
    assert ts.Usage(**found["usage"]) == sum((result.usage for result in night), ts.Usage())
    assert found["cache_hit_rate"] == 60 / found["usage"]["input_tokens"]
    assert found["tools"] == {"save": {"calls": 2, "errors": 1, "not_run": 2, "cuts": 2, "false_stops": 2, "breaks": 0}}
    by_model = {name: (model["runs"], model["cuts"], model["breaks"]) for name, model in found["models"].items()}
    assert by_model == {"scripted:a": (4, 2, 0), "scripted:b": (1, 0, 1), "(no reply)": (1, 0, 0)}
    waste = {kind: (each["input_tokens"], each["output_tokens"]) for kind, each in found["wasted"].items()}
    assert (waste["truncated_call"], waste["nudge"]) == ((50, 100), (10, 5))
    assert found["wasted_tokens"] == sum(map(sum, waste.values()))
    lengths = found["models"]["scripted:a"]["output_tokens"]
    assert [lengths[name] for name in ("cut", "longest", "caps", "suggested_max_tokens")] == [2, 80, [100], 200]
    periods = found["over_time"]["periods"]
    assert [sum(period[name] for period in periods) for name in ("completed", "not_completed", "cuts")] == [3, 3, 2]
    advice = {cause["outcome"]: cause["advice"] for cause in found["causes"]}
    assert "max_tokens" in advice["truncated"] and "max_nudges" in advice["stalled"] and advice["failed"]
    assert "SECRET" not in json.dumps(found)


def test_cost_is_the_runs_own_and_unknown_where_a_price_is(figures, store, place):
    priced = [run(store, [SAVE, "Saved."], spec="openai:gpt-4o") for _ in range(3)]
    assert figures(place)["cost"] == pytest.approx(sum(result.cost for result in priced))
    run(store, ["Free?"])
    found = figures(place)
    assert (found["cost"], found["unpriced_replies"]) == (None, 1) and found["known_cost"] > 0


def test_an_inner_run_and_an_earlier_try_are_on_the_bill_once(figures, store, place):
    inner = ts.ReActExecutor(ScriptedModel([cut_at(100)], spec="scripted:inner"), [save])
    outer = run(store, [Call("ask", {"task": "Save."}), "No luck."], tools=[inner.as_tool("ask", "Ask.")])
    for reply in (Reply(finish="filtered"), "Yes."):
        [item] = ts.ReActExecutor(ScriptedModel([reply]), store=store).map_sync(["a"], run_id="night", retry="refused")
    found = figures(place)
    assert (found["outcomes"], found["models"]["scripted:inner"]["cuts"]) == ({"completed": 2}, 1)
    assert ts.Usage(**found["usage"]) == outer.usage + item.result.usage


def test_a_model_keeps_its_failures_and_the_tries_that_another_mended(figures, store, place, server):
    server.play(["Unsent.", Reply(finish="filtered")], Status(400))
    failing = ts.ChatModel("openai-compatible:a", base_url=server.url)
    for model, retry in ((failing, None), (ScriptedModel(["Yes."], spec="scripted:b"), "refused")):
        list(ts.ReActExecutor(model, store=store).map_sync(["x", "y"], run_id="night", concurrency=1, retry=retry))
    outcomes = {name: model["outcomes"] for name, model in figures(place)["models"].items()}
    assert outcomes == {"openai-compatible:a": {"failed": 1, "refused": 1}, "scripted:b": {"completed": 1}}


def test_a_completed_run_with_a_call_in_doubt_is_a_cause(figures, page, store, place):
    def save(text: str) -> str:
        """Save a text."""
        raise TimeoutError

    run(store, [SAVE, Call("SECRET name", {}), "Perhaps."], "doubt", tools=[save])
    run(store, ["Fine."], "newer")
    found = figures(place)
    assert (found["runs_in_doubt"], [cause["outcome"] for cause in found["causes"]]) == (1, ["completed"])
    assert json.dumps(found["tools"]["save"]["errors"]) == "1"
    html = page(place, "--no-conversations")
    assert html.index("<b>doubt</b>") < html.index("<b>newer</b>") and "SECRET" not in html


def test_the_suggested_cap_has_room_for_all_the_pieces_of_a_cut_text(figures, store, place):
    pieces = [Reply(text, finish="length", usage=ts.Usage(9, 100)) for text in ("One", "<last>One</last>, two")]
    run(store, pieces, max_continuations=1)
    assert figures(place)["models"]["scripted:a"]["output_tokens"]["suggested_max_tokens"] == 400


async def test_a_run_with_no_ending_is_counted_and_shows_its_running_tool(figures, page, store, place):
    seen = []

    async def save(text: str) -> str:
        """Save a text."""
        seen.extend(await asyncio.to_thread(lambda: (figures(place), page(place))))
        return ""

    await ts.ReActExecutor(ScriptedModel([SAVE, "Saved."]), [save], store=store).run("Save.")
    assert seen[0]["outcomes"] == {"unfinished": 1} and "save has started, and has no result" in seen[1]


def test_a_timeline_has_the_conversation_and_the_place_of_the_cut(page, place, night):
    html = page(place)
    assert {"prompt", "system", "answer", "thought", "argument", "result", "error", "ha", "words"} == set(
        re.findall(r"SECRET (\w+)", html)
    )
    assert "and more of i<mark>cut here</mark>" in html and "SECRET ha<mark>broke off here</mark>" in html
    outcomes = re.findall(r'class="run" [^>]*data-outcome="(\w+)"', html)
    assert (set(outcomes[:3]), outcomes[3:]) == ({"truncated", "stalled", "failed"}, ["completed"] * 3)


def test_a_flag_leaves_the_conversations_out(page, place, night):
    html = page(place, "--no-conversations")
    assert "SECRET" not in html and html.count('class="run"') == 6


def test_no_key_reaches_the_page_and_only_its_owner_may_read_it(page, store, place, monkeypatch, tmp_path):
    key = "not-a-real-key-0123456789"
    run(store, [f"It is {key}."], prompt=f"My key is {key}.")
    monkeypatch.setenv("OPENAI_API_KEY", key)
    html = page(place)
    assert key not in html and "My key is" in html and "truestop:truestop" not in html
    assert (tmp_path / "report.html").stat().st_mode & 0o077 == 0


def test_a_damaged_run_is_counted_and_named(cli, figures, page):
    store = SqliteStore("runs.db")
    for run_id in ("garbled", "gap", "good", "last", "odd"):
        run(store, [SAVE, "Saved."], run_id)
    with closing(sqlite3.connect("runs.db")) as database, database:
        [(last,)] = database.execute("SELECT max(position) FROM entries")
        [column] = [row[1] for row in database.execute("PRAGMA table_info(entries)")][-1:]
        for run_id, position, text in (("garbled", 1, '{"SECRET'), ("last", last, b"\xff"), ("odd", 1, '["SECRET"]')):
            database.execute(
                f"UPDATE entries SET {column} = ? WHERE run_id = ? AND position = ?", (text, run_id, position)
            )
        database.execute("DELETE FROM entries WHERE run_id = 'gap' AND position = 2")
    found = figures("runs.db")
    assert (found["outcomes"], found["damaged"]) == ({"completed": 1}, 4)
    assert [damaged["name"] for damaged in found["damaged_runs"]] == ["gap", "garbled", "last", "odd"]
    html = page("runs.db", "--no-conversations")
    assert "4 runs could not be read" in html and "<b>garbled</b>" in html and "SECRET" not in html
    assert cli("runs", "runs.db")[0] == 0


def test_saved_runs_of_every_format_are_read_once_each(figures, page, tmp_path):
    folder = tmp_path / "saved"
    folder.mkdir()
    saved = [ts.RunResult.from_json(Path(shutil.copy(file, folder)).read_text()) for file in DATA.glob("run-v*.json")]
    (folder / "cut.json").write_text((DATA / "run-v3.json").read_text()[:200])
    (folder / "._run-v3.json").write_bytes(b"\0")
    found = figures("saved/", "saved/run-v3.json")
    assert (found["runs"], [damaged["name"] for damaged in found["damaged_runs"]]) == (4, ["saved/cut.json"])
    assert ts.Usage(**found["usage"]) == sum((result.usage for result in saved), ts.Usage())
    assert page("saved").count('class="run"') == 4


def test_the_guards_store_is_read(figures, page, server):
    server.play([write("cut").cut(), write("good")])
    body = {"model": "m", "messages": [{"role": "user", "content": "Go."}], "tools": Chat.tools}
    with Guard(store=SqliteStore("guard.db")).client() as client:
        client.post(f"{server.url}/chat/completions", json=body)
    found = figures("guard.db")
    assert [found[name] for name in ("runs", "guard_runs", "recovered", "cuts")] == [1, 1, 1, 1]
    assert "came from the guard" in page("guard.db")


def test_a_page_stays_under_10_mb_and_has_every_failure_first(page):
    store = SqliteStore("runs.db")
    run(store, [Reply("<" * 3_000_000, finish="filtered")], "oldest")
    model = ScriptedModel(lambda request: "&" * 3000)
    assert len(list(ts.ReActExecutor(model, store=store).map_sync(["Go."] * 2001, run_id="fine"))) == 2001
    html = page("runs.db")
    assert len(html.encode()) < 10_000_000 and re.search(r"a sample of [\d,]+ of the 2,002 runs", html)
    assert html.index("<b>oldest</b>") < html.index("<b>fine/") and "characters left out" in html


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_drawn_only_on_a_terminal(figures, place, night, monkeypatch, is_terminal):
    monkeypatch.setattr("sys.stderr", screen := io.StringIO())
    screen.isatty = lambda: is_terminal
    figures(place)
    assert ("0/6" in screen.getvalue()) is is_terminal


@pytest.mark.parametrize(("output", "words"), [("runs.db", "not overwritten"), ("missing/a.html", "no folder")])
def test_a_page_that_could_not_be_written_is_refused_first(cli, output, words):
    run(SqliteStore("runs.db"), ["Hi."], "kept")
    code, _, err = cli("report", "runs.db", "-o", output)
    assert code == 2 and words in err and SqliteStore("runs.db").load_sync("kept").text == "Hi."


def test_the_demo_ends_with_a_report_of_its_runs(cli, tmp_path):
    code, out, _ = cli("demo", "--report")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert code == 0 and "report.html" in out and html.count('class="run"') == 2 and "cut here" in html
