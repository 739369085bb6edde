"""`truestop batch`, and `runs` and `explain` on the store that it leaves."""

import io
import json
import os
import subprocess
import sys

import pytest

from truestop import ReActExecutor
from truestop.stores import SqliteStore
from truestop.testing import Reply, ScriptedModel, Status


@pytest.fixture
def batch(cli, server, tmp_path, monkeypatch):
    def batch(content, *options, name="prompts.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO((tmp_path / name).read_bytes())))
        code, out, err = cli(
            "batch", "openai-compatible:m", name, "--base-url", server.url, "--concurrency", "1", *options
        )
        return code, [json.loads(line) for line in out.splitlines()], err

    return batch


def asked(server):
    return [request.body["messages"][-1]["content"] for request in server.requests]


def test_each_line_gets_its_outcome_and_cause(batch, server):
    server.play(["One.", Reply(finish="filtered"), "Unsent."], Status(400, message="Bad prompt.", reply=2))
    code, rows, err = batch("a\nb\nc\n")
    assert [(row["id"], row["outcome"], row["text"]) for row in rows] == [
        (0, "COMPLETED", "One."),
        (1, "REFUSED", ""),
        (2, "FAILED", ""),
    ]
    assert "Bad prompt." in rows[2]["cause"]
    assert (code, err) == (1, "3 of 3 ended, 1 COMPLETED, 1 REFUSED, 1 FAILED.\n")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Grüß dich\na\u2028b", "p.txt"),
        ("\ufeff\r\n  Grüß dich \r\n\t\r\na\u2028b\r\n\r\n", "p.txt"),
        ("Grüß dich\ra\u2028b\r", "p"),
        ('{"prompt": "Grüß dich", "note": 1}\n\n{"messages": [{"role": "user", "content": "a\u2028b"}]}', "p.txt"),
        ('\ufeff{" Prompt": "Grüß dich", "messages": null}\r\n\ufeff"a\u2028b"\r\n', "P.JSONL"),
    ],
)
def test_a_file_is_read_however_it_was_saved(batch, server, content, name):
    server.play(["One.", "Two."])
    code, rows, _ = batch(content, name=name)
    assert (code, [row["id"] for row in rows], asked(server)) == (0, [0, 1], ["Grüß dich", "a\u2028b"])


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        ("\n \n", "p.txt", "holds no prompt"),
        ("Grüß".encode("cp1252"), "p.txt", "Save it as UTF-8"),
        ("Hi".encode("utf-16-le"), "p.txt", "Save it as UTF-8"),
        ("id,question\n1,Hi", "p.csv", "no column named prompt. Its first line is 'id,question'"),
        ("id,question\n1,Hi", "p.txt", "no column named prompt"),
        ("id,prompt\r\n,\r\n", "p.csv", "holds no prompt"),
        ('id,prompt\n1,"Two\nlines"\n2, \n', "p.csv", "line 4: the prompt is empty"),
        ("id,note,prompt\n1,a,Hi\n2", "p.csv", "line 3: the prompt is empty"),
        ('{"prompt": "a"}\n{"prompt": " "}', "p.jsonl", "line 2: the prompt is empty"),
        ('{"messages": [{"role": "system", "content": "a"}]}', "p.jsonl", "line 1: The prompt is empty"),
        ("id,prompt\n1,Hello, world", "p.csv", "line 2: it has more cells than the header"),
        ('id,prompt\n1,"Hello\n2,Hi', "p.csv", "line 2: a quoted cell does not end"),
        ("prompt,Prompt\na,b", "p.csv", "two columns named prompt"),
        ("prompt,system\na,b", "p.csv", "'system' is for the whole batch"),
        ("id,prompt\n7,a\n7,b", "p.csv", "line 3: line 2 has the id '7' too"),
        ("Rhyme quick, prompt, swift\nHi", "p.txt", "or --format lines"),
        ("quick\nswift\nprompt\nrapid", "p.txt", "line 3: this may be a header"),
        ("Last night\nid,prompt\n1,Hi", "-", "Give --format csv"),
        ("```csv\nprompt\nHi\n```", "p.csv", "Markdown fence"),
        (b"PK\x03\x04\0", "p.xlsx", "is a workbook"),
        ('{"prompt": "a"}\n\n{"prompt": "b', "p.txt", "line 3: this is not JSON"),
        ('My prompts\n{"prompt": "a"}', "p.txt", "line 1: this is not JSON"),
        ('[\n  "a"\n]', "p.txt", "one JSON document"),
        ("5", "p.json", "line 1: this is not an object"),
        ('{"text": "a"}', "p.txt", 'either "prompt" or "messages", and has text'),
        ('{"prompt": 5}', "p.txt", "line 1"),
        ('{"prompt": "a", "system": "b"}', "p.txt", "'system' is for the whole batch"),
        ('{"prompt": "a", "model": "b"}', "p.txt", "'model' is for the whole batch"),
        ('id\ttext\r\n1\t"Two\nlines"\r\n2\tHi', "p.txt", "looks like a table"),
        ("{\\rtf1\\ansi Hi\\par\n}", "p.txt", "rich text"),
        ('["a", "b"]', "p.txt", "one JSON document"),
        ('{"prompt": "a", "custom_id": 7}\n{"prompt": "b", "id": 7}', "p.txt", "has the id 7 too"),
        ('{"prompt": "a", "id": [1]}', "p.txt", "an id is"),
        ('{"prompt": "a", "id": 7}\n{"prompt": "b", "id": 7}', "p.txt", "line 2: line 1 has the id 7 too"),
    ],
)
def test_a_faulty_file_is_refused_before_any_request(batch, server, content, name, words):
    code, rows, err = batch(content, name=name)
    assert (code, rows, server.requests) == (2, [], []) and words in err


def test_standard_input_and_a_schema(cli, server, monkeypatch, tmp_path):
    server.play(['{"total": "five"}', '{"total": 5}'])
    (tmp_path / "s.json").write_text('\ufeff{"type": "object", "properties": {"total": {"type": "integer"}}}', "utf-8")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"id": "a1", "prompt": "Five."}')))
    code, out, _ = cli("batch", "openai-compatible:m", "-", "--base-url", server.url, "--schema", "s.json")
    assert (code, json.loads(out)["id"], json.loads(out)["output"]) == (0, "a1", {"total": 5})


@pytest.mark.parametrize("name", ["p.csv", "p.txt", "-"])
@pytest.mark.parametrize(
    "table",
    [
        'id,prompt\na,"Grüß, ""du""\nda"\nb,Hi\n',
        '\ufeffID, Prompt ,Note\r\na,"Grüß, ""du""\r\nda",x\r\n,,\r\nb, Hi ,\r\n\r\n',
        'prompt;id\n"Grüß, ""du""\nda";a\nHi;b',
        'id\tprompt\ra\t"Grüß, ""du""\rda"\rb\tHi',
        ';\n"id";"prompt"\n"a";"Grüß, ""du""\nda"\nid;prompt\n"b";"Hi"',
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(batch, server, table, name):
    server.play(["One.", "Two."])
    code, rows, _ = batch(table, name=name)
    assert (code, [row["id"] for row in rows], asked(server)) == (0, ["a", "b"], ['Grüß, "du"\nda', "Hi"])


@pytest.mark.parametrize(
    ("content", "options", "prompts"),
    [
        (b"Last night\n\nid,prompt,note\n1,Hi\n2,Bye", [], ["Hi", "Bye"]),
        (b"prompt\nHello, world; hi\nBye", [], ["Hello, world; hi", "Bye"]),
        ("id;prompt\n1;Grüß\n2;Hi".encode("cp1252"), ["--encoding", "cp1252"], ["Grüß", "Hi"]),
        ("id\tprompt\n1\tGrüß\n2\tHi".encode("utf-16"), ["--encoding", "UTF-16"], ["Grüß", "Hi"]),
        (b"id,prompt\n1,Hi", ["--format", "lines"], ["id,prompt", "1,Hi"]),
    ],
)
def test_a_title_one_column_another_encoding_and_a_named_format(batch, server, content, options, prompts):
    server.play(["One.", "Two."])
    assert (batch(content, *options, name="p.csv")[0], asked(server)) == (0, prompts)


@pytest.mark.parametrize("first", [[], ["Name a colour, a fruit"]])
def test_a_prompt_that_lists_the_word_prompt_is_no_header(batch, server, first):
    prompts = [*first, "Use these: quick, prompt, fast", "Hello, how are you", "Sort these: b, a, c"]
    server.play(["Fine."] * len(prompts))
    assert (batch("\n".join(prompts))[0], asked(server)) == (0, prompts)


def test_a_closed_pipe_is_not_success(server):
    server.play(["One."])
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "truestop", "batch", "openai-compatible:m", "-", "--base-url", server.url]
    with os.fdopen(writing, "wb") as closed:
        ended = subprocess.run(command, input=b"a", stdout=closed, stderr=subprocess.PIPE, timeout=60)
    assert (ended.returncode, ended.stderr) == (141, b"0 of 1 ended.\n")


def test_retry_asks_only_for_those_outcomes_with_the_present_settings(batch, server, place):
    server.play(["One.", *(Reply(word, finish="length") for word in ("T", "w", "o", " and")), Reply(finish="filtered")])
    first = batch("a\nb\nc", "--store", place, "--max-tokens", "9")
    assert "add --retry refused,truncated" in first[2]

    server.play([])
    assert batch("a\nb\nc", "--store", place, "--max-tokens", "99")[1] == first[1]

    server.play(["Two."])
    _, rows, _ = batch("a\nb\nc", "--store", place, "--max-tokens", "99", "--retry", " Truncated")
    assert [(row["outcome"], row["text"]) for row in rows] == [
        ("COMPLETED", "One."),
        ("COMPLETED", "Two."),
        ("REFUSED", ""),
    ]
    assert [(request.body["messages"], request.body["max_tokens"]) for request in server.requests] == [
        ([{"role": "user", "content": "b"}], 99)
    ]

    server.play(["Three."])
    code, rows, _ = batch("a\nb\nc", "--store", place, "--system", "Be kind.", "--retry", "refused,failed")
    assert (code, [row["text"] for row in rows]) == (0, ["One.", "Two.", "Three."])
    assert server.requests[0].body["messages"][0]["content"] == "Be kind."


def test_the_hint_names_an_outcome_that_raises_no_error(batch, server, place):
    server.play([Reply("Perhaps whole.", finish="unknown")])
    assert "add --retry unconfirmed" in batch("a", "--store", place)[2]


def test_retry_never_guesses_which_batch(batch, server, place):
    assert "Give the --store" in batch("a", "--retry", "refused")[2]
    assert "nothing to retry" in batch("a", "--store", place, "--retry", "refused")[2]
    assert "truncated" in batch("a", "--store", place, "--retry", "truncted")[2].lower()
    server.play([Reply(finish="filtered")] * 2 + ["Yes."])
    run_ids = [batch("a", "--store", place, "--system", system)[1][0]["run_id"] for system in "xy"]
    code, _, err = batch("a", "--store", place, "--retry", "refused")
    assert code == 2 and "several" in err
    _, [row], _ = batch("a", "--store", place, "--retry", "refused", "--name", run_ids[1].partition("/")[0])
    assert (row["run_id"], row["text"]) == (run_ids[1], "Yes.")


def test_a_small_trial_is_not_taken_for_the_batch_to_retry(batch, server, place):
    server.play(["One.", Reply(finish="filtered"), "Trial."])
    batch("a\nb", "--store", place)
    batch("a", "--store", place, "--system", "Be kind.")
    code, rows, err = batch("a\nb", "--store", place, "--system", "Be kind.", "--retry", "refused")
    assert (code, rows, len(server.requests)) == (2, [], 3) and "has 2" in err and "has 1" in err


def test_a_retry_takes_another_schema_only_if_the_stored_answers_fit_it(batch, server, place, tmp_path):
    for kind in ("integer", "string", "number"):
        (tmp_path / kind).write_text(json.dumps({"type": "object", "properties": {"total": {"type": kind}}}))
    server.play(['{"total": 5}', Reply(finish="filtered")])
    batch("a\nb", "--store", place, "--schema", "integer")
    server.play(['{"total": 6.5}'])
    for schema in (["--schema", "string"], []):
        code, rows, err = batch("a\nb", "--store", place, *schema, "--retry", "refused")
        assert (code, rows) == (2, []) and "another --schema" in err
    _, rows, err = batch("a\nb", "--store", place, "--schema", "number", "--retry", "refused")
    assert [row["output"] for row in rows] == [{"total": 5}, {"total": 6.5}] and "other answers stand" in err


def test_a_batch_whose_id_holds_its_cap_is_found(cli, server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    (tmp_path / "p.txt").write_text("a")
    executor = ReActExecutor(ScriptedModel(["Stored."]), store=SqliteStore("runs.db"))
    executor.run_sync("a", run_id="batch-052fe7de/ac8d8342bbb2362d")  # As 0.2.0 named it.
    _, out, _ = cli("batch", "openai:m", "p.txt", "--store", "runs.db", "--max-tokens", "50")
    assert json.loads(out)["text"] == "Stored."


def test_a_bad_key_ends_the_batch_and_keeps_what_was_printed(batch, server):
    server.play(["One.", "Unsent."], Status(401, reply=1))
    code, rows, err = batch("a\nb\nc")
    assert (code, [row["text"] for row in rows], len(server.requests)) == (3, ["One."], 2) and "1 of 3 ended" in err


def test_five_failures_in_a_row_end_a_batch_unless_they_had_failed_before(batch, server, place):
    forbidden = [Status(403, reply=number) for number in range(5)]
    server.play(["Unsent."] * 5, *forbidden)
    code, rows, err = batch("a\nb\nc\nd\ne\nf", "--store", place)
    assert (code, len(rows)) == (3, 4) and "The batch stopped at item" in err
    server.play(["Unsent."] * 5 + ["New."], *forbidden)
    code, rows, _ = batch("a\nb\nc\nd\ne\nf", "--store", place)
    assert (code, [row["outcome"] for row in rows]) == (1, ["FAILED"] * 5 + ["COMPLETED"])


def test_with_a_store_only_a_new_question_is_asked(batch, server, place):
    server.play(["A1.", "B.", "A2.", "New.", "Brief.", "Again."])
    batch("a\nb\na", "--store", place)
    assert [row["text"] for row in batch("new\nb\na\na", "--store", place)[1]] == ["New.", "B.", "A1.", "A2."]
    assert batch("a", "--store", place, "--system", "Be brief.")[1][0]["text"] == "Brief."
    assert batch("a", "--store", place, "--name", "second")[1][0]["text"] == "Again."


def test_runs_lists_a_store_and_explain_reads_one_run(batch, cli, server, place):
    server.play(["One.", Reply("No\x1b[2J", finish="filtered")])
    good, refused = (row["run_id"] for row in batch("a\nb", "--store", place)[1])
    assert [line.split()[:2] for line in cli("runs", place)[1].splitlines()[:3]] == [
        ["RUN", "OUTCOME"],
        [good, "COMPLETED"],
        [refused, "REFUSED"],
    ]
    assert [run["run_id"] for run in json.loads(cli("runs", place, "--json")[1])["runs"]] == [good, refused]
    code, out, _ = cli("explain", place, refused)
    assert code == 1 and "FILTERED" in out and "\x1b" not in out
    assert json.loads(cli("explain", place, "--json", good)[1])["exchanges"][0]["text"] == "One."
    assert "name one of its runs" in cli("explain", place)[2] and "has no run 'x'" in cli("explain", place, "x")[2]


@pytest.mark.parametrize("command", ["runs", "explain", "report"])
@pytest.mark.parametrize("place", ["missing.db", "mysql://me:hunter2@127.0.0.1/db"])
def test_a_store_that_is_not_there_is_not_made(cli, tmp_path, command, place):
    code, out, err = cli(command, place, "--json")
    assert (code, list(tmp_path.iterdir())) == (2, []) and "hunter2" not in out + err
