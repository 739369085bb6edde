"""The caller learns why each reply ended: from a header or a comment, from `on_reply`, and from a store."""

import asyncio

import pytest
from sdk_clients import ASKED, Chat
from wire import whole, write

from truestop import FinishedReason, Outcome, RecoveryKind, RunResult, Usage
from truestop.stores import SqliteStore
from truestop.testing import Reply, Status

GOOD, CUT = write("good"), write("cut").cut()
HALF = Reply("The answer is for", finish=FinishedReason.LENGTH)
ENDINGS = {
    "completed": [CUT, GOOD],
    "truncated": [CUT] * 6,
    "stalled": ["Writing the module now."] * 3,
    "refused": [Reply("No.", [GOOD], finish=FinishedReason.FILTERED)],
    "failed": [Reply(finish=FinishedReason.INTERRUPTED)] * 4,
}


@pytest.mark.parametrize("outcome", ENDINGS)
def test_each_outcome_is_told_and_kept(front, server, client, http, streamed, tmp_path, outcome):
    store, seen = SqliteStore(tmp_path / "runs.db"), []
    front.guard(server.url, on_reply=seen.append, store=store)
    server.play(ENDINGS[outcome])
    reply = http.post(client.path, json=client.body(streamed))
    if streamed:
        assert reply.text.endswith(f"\n\n: truestop-outcome: {outcome}\n\n")
    else:
        assert reply.headers["truestop-outcome"] == outcome
    assert [result.outcome for result in seen] == [Outcome(outcome)]
    assert RunResult.from_json(seen[0].to_json()).cause == seen[0].cause
    kept = [store.load_sync(run.run_id) for run in store.list_sync()]
    assert [(run.outcome, run.usage, run.messages) for run in kept] == [(outcome, seen[0].usage, seen[0].messages)]


def test_on_reply_has_the_recoveries_and_the_true_usage(front, server, client, streamed):
    seen = []

    async def note(result):
        await asyncio.sleep(0)
        seen.append(result)

    front.guard(server.url, on_reply=note)
    server.play(["Writing the module now.", CUT, GOOD], Status(503, reply=2))
    assert client.ask(streamed).usage == (10, 15)
    assert [recovery.kind for recovery in seen[0].recoveries] == [RecoveryKind.NUDGE, RecoveryKind.TRUNCATED_CALL]
    assert (seen[0].usage, seen[0].calls_in_doubt, len(seen[0].skipped_calls)) == (Usage(30, 15), [], 1)


def test_a_reply_that_needed_no_help_is_told_but_not_kept(front, server, sdk_clients, http, tmp_path):
    store, seen = SqliteStore(tmp_path / "runs.db"), []
    front.guard(server.url, on_reply=seen.append, store=store)
    server.play([GOOD, HALF])
    after_a_tool = [ASKED, {"role": "tool", "tool_call_id": "1", "content": "ok"}]
    bodies = [sdk_clients["chat"].body(False, messages=after_a_tool), sdk_clients["chat"].body(False, tools=[])]
    assert [http.post(Chat.path, json=body).headers["truestop-outcome"] for body in bodies] == [
        "completed",
        "truncated",
    ]
    assert [RunResult.from_json(result.to_json()).outcome for result in seen] == ["completed", "truncated"]
    assert store.list_sync() == []


def test_a_report_that_fails_costs_no_reply(front, server, client, tmp_path, caplog):
    def complain(result):
        raise RuntimeError(result.messages[0].text)

    (tmp_path / "runs.db").write_text("This is no database. " * 99)
    front.guard(server.url, on_reply=complain, store=SqliteStore(tmp_path / "runs.db"))
    server.play([CUT, GOOD])
    assert client.ask(True).paths == ["good"]
    assert (
        "could not be stored" in caplog.text and "RuntimeError" in caplog.text and ASKED["content"] not in caplog.text
    )


@pytest.mark.parametrize("place", ["header", "query"])
def test_no_key_reaches_a_kept_run(front, server, sdk_clients, http, tmp_path, place):
    key, seen = "Zx81kq0Pw7Lm3Nv5", []
    front.guard(server.url, on_reply=seen.append)
    server.play([CUT, *[whole({"error": {"message": f"{key} is not valid."}}, 401)] * 2])
    sent = {"headers": {"authorization": f"Bearer {key}"}} if place == "header" else {"params": {"key": key}}
    reply = http.post(Chat.path, json=sdk_clients["chat"].body(True), **sent)
    assert "is not valid" in seen[0].cause and key not in seen[0].to_json() + reply.text
