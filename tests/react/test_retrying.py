"""`map(retry=...)` asks again for the stored items that ended badly, and for no others."""

import pytest
from pydantic import BaseModel

import truestop as ts
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel

NO_RECOVERY = ts.ReActConfig(max_continuations=0, max_nudges=0, max_output_retries=0)


class Total(BaseModel):
    total: int


@pytest.fixture
def store(tmp_path):
    return SqliteStore(tmp_path / "runs.db")


@pytest.fixture
def night(store):
    """Runs the stored batch with a script, and gives its results and the requests that it made."""

    def night(script, prompts=("a",), tools=(), config=NO_RECOVERY, **options):
        model = ScriptedModel(script)
        executor = ts.ReActExecutor(model, tools, config, store=store)
        items = executor.map_sync(prompts, run_id="night", concurrency=1, **options)
        return [item.result for item in items], model.requests

    return night


def texts(request):
    return [message.text for message in request.messages]


@pytest.mark.parametrize("retry", [{ts.Outcome.TRUNCATED}, ["TRUNCATED"], "truncated"])
def test_only_the_named_outcome_is_asked_anew_with_the_present_settings(night, store, retry):
    night(["One.", Reply("Tw", finish="length"), Reply(finish="filtered"), ts.ServerError("Down.")], list("abcd"))
    results, [request] = night(["Two."], list("abcd"), retry=retry, max_tokens=99)
    assert [result.outcome.name for result in results] == ["COMPLETED", "COMPLETED", "REFUSED", "FAILED"]
    assert (texts(request), request.settings["max_tokens"]) == (["b"], 99)

    stored = store.load_sync("night/1")
    assert (stored.text, [message.text for message in stored.messages]) == ("Two.", ["b", "Two."])
    assert [response.text for response in stored.responses] == ["Tw", "Two."]
    assert stored.usage == ts.Usage(20, 10)
    assert night([], list("abcd"), retry=retry)[0][1].text == "Two."


def test_a_retry_has_its_recoveries_and_steps_afresh(night):
    config = ts.ReActConfig(max_iters=2, max_nudges=1)
    tools = [ts.tool(lambda: "", name="look", description="Look.")]
    [first], _ = night(["Let me check the file now."] * 2, tools=tools, config=config)
    [second], _ = night(["Let me check the file now.", "It is fine."], tools=tools, config=config, retry="stalled")
    assert (first.outcome, second.outcome, second.text) == (ts.Outcome.STALLED, ts.Outcome.COMPLETED, "It is fine.")


def test_a_tool_that_ran_does_not_run_again(night):
    paid = []

    def pay(amount: int) -> str:
        """Pay."""
        paid.append(amount)
        return "Paid."

    night([Call("pay", {"amount": 1}), Call("pay", {"amount": 20000}).cut()], tools=[pay])
    [result], requests = night([Call("pay", {"amount": 20000}), "Both are paid."], tools=[pay], retry="truncated")
    assert (result.outcome, paid) == (ts.Outcome.COMPLETED, [1, 20000])
    assert requests[0].messages[2].tool_results[0].text == "Paid."


@pytest.mark.parametrize(
    ("bad", "outcome"),
    [(Reply("Half of the", finish="unknown"), "unconfirmed"), ("I'll write the file now.", "stalled")],
)
def test_a_bad_answer_after_a_tool_is_no_part_of_the_new_one(night, bad, outcome):
    tools = [ts.tool(lambda: "Seen.", name="look", description="Look.")]
    assert night([Call("look"), bad], tools=tools)[0][0].outcome == outcome
    [result], [request] = night(["Whole."], tools=tools, retry=outcome)
    assert (result.text, result.transcript[-1].text) == ("Whole.", "Whole.") and "set aside" in texts(request)[-1]


@pytest.mark.parametrize("decision", [False, ts.ToolResult("c1", "Wired by hand.")])
def test_a_persons_decision_stands(night, store, decision):
    tools = [ts.tool(lambda: "Wired.", name="wire", description="Wire.", needs_approval=True)]
    night([Call("wire", id="c1")], tools=tools)
    with pytest.raises(ts.IncompleteRunError) as refused:
        ts.ReActExecutor(ScriptedModel([Reply(finish="filtered")]), tools, store=store).resume_sync(
            "night/0", {"c1": decision}
        )
    _, [request] = night(["Fine."], tools=tools, retry="refused")
    assert request.messages[2].tool_results == refused.value.result.messages[2].tool_results


def test_a_run_that_reached_its_budget_keeps_its_text(night):
    night([Reply("The first", finish="length")], config=ts.ReActConfig(max_total_tokens=1))
    [result], _ = night(["<last>The first</last> half."], config=ts.ReActConfig(), retry="over_budget")
    assert result.text == "The first half."


def test_a_prompt_of_several_messages_is_asked_whole_and_once(night):
    prompt = [
        ts.Message("system", "Add."),
        ts.Message("user", "1"),
        ts.Message("assistant", "1"),
        ts.Message("user", "2"),
    ]
    _, [first] = night([Reply(finish="filtered")], [prompt])
    for reply in (Reply(finish="filtered"), "3"):
        [result], [again] = night([reply], [prompt], retry="refused")
        assert texts(again) == texts(first)
    assert night([], [prompt])[0][0].text == result.text == "3"


def test_a_typed_item_is_typed_whether_it_stood_or_was_retried(night):
    night(['{"total": 1}', "Two."], ["a", "b"], output=Total)
    results, _ = night(['{"total": 2}'], ["a", "b"], output=Total, retry="unverified")
    assert [result.output for result in results] == [Total(total=1), Total(total=2)]


def test_a_retry_that_failed_goes_on_without_the_earlier_try(night):
    night([Reply("On", finish="length")])
    night([ts.ServerError("Down.")], retry="truncated")
    [result], [request] = night(["One."])
    assert (result.text, texts(request)) == ("One.", ["a"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"retry": {ts.Outcome.COMPLETED}, "run_id": "night"}, "new name"),
        ({"retry": "awaiting_approval", "run_id": "night"}, "needs a decision"),
        ({"retry": "truncted", "run_id": "night"}, "(?i)truncated"),
        ({"retry": True, "run_id": "night"}, "takes outcomes"),
        ({"retry": "truncated"}, "run_id="),
    ],
)
def test_a_retry_that_cannot_be_meant_is_refused_at_once(store, options, words):
    with pytest.raises(ts.ConfigurationError, match=words):
        ts.ReActExecutor(ScriptedModel([]), store=store).map_sync(["a"], **options)
