"""`truestop probe` finds a cut that leaves no trace, by comparing with the uncut reply."""

import json

import pytest

from truestop import Usage
from truestop.cli.main import main
from truestop.testing import Call, Reply

CONTENT = "The quick brown fox jumps over the lazy dog."
UNCUT = Reply(calls=[Call("write_file", {"path": "notes.txt", "content": CONTENT})], usage=Usage(9, 68))
CUT_TEXT = Reply("The bi", finish="length")


@pytest.fixture
def probe(server, capsys):
    def probe(text, call, *flags):
        server.play([UNCUT, UNCUT, text, text, call, call])
        code = main(["probe", "openai-compatible:m", "--base-url", server.url, *flags])
        return code, capsys.readouterr().out

    return probe


def write(**arguments):
    return Call("write_file", arguments)


@pytest.mark.parametrize(
    ("reply", "cut", "call", "safe"),
    [
        (write(path="notes.txt"), "unseen", "closed up", False),
        (write(path="notes.txt", content=CONTENT[:20]), "unseen", "closed up", False),
        (Reply(), "unseen", "dropped", False),
        (write(path="notes.txt", content="A fast brown fox."), "not cut", None, None),
        (Reply("I would rather not."), "not cut", None, None),
        (Reply(finish="content_filter"), "not cut", None, None),
        (UNCUT, "not cut", None, None),
        (Reply(calls=[write(path="notes.txt")], finish="length"), "reported", "closed up", True),
    ],
)
def test_a_call_that_passes_as_whole_is_compared_with_the_uncut_one(probe, reply, cut, call, safe):
    code, out = probe(CUT_TEXT, reply, "--json")
    report = json.loads(out)
    assert [(row["cut"], row["call"]) for row in report["rows"][2:]] == [(cut, call)] * 2
    assert (code, report["safe"]) == (1, safe)


@pytest.mark.parametrize(
    ("text", "cut"), [("The bicycle began as a", "unseen"), ("No.", "not cut"), ("It rolled on " * 40, "not cut")]
)
def test_an_essay_that_ends_in_mid_sentence_at_the_cap_was_cut(probe, text, cut):
    assert json.loads(probe(text, UNCUT, "--json")[1])["rows"][0]["cut"] == cut


def test_the_table_says_what_to_do_about_an_unseen_cut(probe):
    assert "Use another route" in probe(CUT_TEXT, write(path="notes.txt"))[1]
