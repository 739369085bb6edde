"""`truestop batch`, and `runs` and `explain` on the store that it leaves."""

import io
import json

import pytest

from truestop.testing import Reply, Status


@pytest.fixture
def batch(cli, server, tmp_path):
    def batch(content, *options, name="prompts.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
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
        ("prompt,system\na,b", "p.csv", "'system' cannot differ"),
        ("id,prompt\n7,a\n7,b", "p.csv", "line 3: line 2 has the id '7' too"),
        ("Rhyme quick, prompt, swift\nHi", "p.txt", "give --format lines"),
        (b"PK\x03\x04\0", "p.xlsx", "is a workbook"),
        ('{"prompt": "a"}\n\n{"prompt": "b', "p.txt", "line 3: this is not JSON"),
        ('My prompts\n{"prompt": "a"}', "p.txt", "line 1: this is not JSON"),
        ('[\n  "a"\n]', "p.txt", "one JSON document"),
        ("5", "p.json", "line 1: this is not an object"),
        ('{"text": "a"}', "p.txt", 'either "prompt" or "messages", and has text'),
        ('{"prompt": 5}', "p.txt", "line 1"),
        ('{"prompt": "a", "system": "b"}', "p.txt", "'system' cannot differ"),
        ('{"prompt": "a", "model": "b"}', "p.txt", "'model' cannot differ"),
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
