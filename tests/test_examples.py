import sys

import pytest
from batch_extraction import extract_all, extractor, read_documents
from coding_agent import work
from scenarios import CASSETTES

from truestop import Outcome, ServerError
from truestop.testing import Call, Reply, ScriptedModel

WRITE = Call("write_file", {"path": "src/hello.py", "content": "print(6 * 7)"})
RUN = Call("run", {"command": [sys.executable, "src/hello.py"]})


@pytest.mark.parametrize(("is_approved", "told"), [(True, "42"), (False, "did not approve")])
def test_the_coding_agent_gets_past_a_stall_and_a_cut_and_asks_before_it_runs(tmp_path, capsys, is_approved, told):
    escape = Call("read_file", {"path": "../secret"})
    model = ScriptedModel(["Writing the script now.", WRITE.cut(), WRITE, escape, RUN, "That is all."])
    result = work(model, "Write and run a script.", tmp_path, approve=lambda call: is_approved)
    assert (result.outcome, (tmp_path / "src" / "hello.py").read_text()) == (Outcome.COMPLETED, "print(6 * 7)")
    assert told in model.requests[-1].messages[-1].tool_results[0].text
    assert "outside the working folder" in capsys.readouterr().out


async def test_the_batch_job_gives_every_document_a_row():
    documents = read_documents(CASSETTES.parent / "examples" / "invoices.txt")
    replies = ['{"vendor": "Acme", "total": 57}', '{"vendor": "Blue"}', Reply(finish="filtered"), ServerError("Down")]
    model = ScriptedModel(lambda request: replies[documents.index(request.messages[0].text)])
    rows = await extract_all(extractor(model), documents)
    assert [row["outcome"] for row in rows] == ["COMPLETED", "UNVERIFIED", "REFUSED", "FAILED"]
    assert rows[0]["invoice"] == {"vendor": "Acme", "total": 57} and "total: Field required" in rows[1]["why"]
