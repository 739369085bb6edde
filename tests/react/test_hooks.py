"""Shaping a run from outside: deps, hooks and decisions."""

import asyncio
from dataclasses import replace
from decimal import Decimal
from itertools import count

import pytest
from wire import ending, results_in

from truestop import (
    Approve,
    ConfigurationError,
    Deny,
    Hooks,
    Outcome,
    ReActConfig,
    ReActExecutor,
    ResponseReceived,
    RunContext,
    RunResult,
    Tool,
    ToolResult,
    ToolStarted,
)
from truestop.testing import Call, Reply, ScriptedModel


class Till:
    def __init__(self):
        self.refunded = []

    def refund(self, amount: int) -> str:
        """Refund an order."""
        self.refunded.append(amount)
        return "refunded"


def refund(amount, id="r"):
    return Call("refund", {"amount": amount}, id)


def hooks(**methods):
    return type("Rules", (Hooks,), {name: staticmethod(method) for name, method in methods.items()})()


def shop(script, *rules, config=None, **options):
    till, model = Till(), ScriptedModel(script)
    return ReActExecutor(model, [Tool(till.refund, **options)], config, hooks=rules), till.refunded, model.requests


def deny_over(limit):
    return hooks(before_tool=lambda context, call: Deny("Too much.") if call.arguments["amount"] > limit else None)


def edit_to(amount):
    return hooks(before_tool=lambda context, call: Approve({"amount": amount}))


async def test_a_run_has_its_own_tools_settings_and_deps():
    seen = []

    def owner(context: RunContext[str]) -> str:
        seen.append(context)
        return context.deps

    model = ScriptedModel([Call("owner", id="c"), "Done.", "Again."])
    executor = ReActExecutor(model, [Till().refund], temperature=1, system="Be brief.")
    result = await executor.run("go", tools=[owner], deps="shop", temperature=0)
    await executor.run("go")
    assert seen == [RunContext("shop", result.run_id, "c", 1, result.responses[0].usage)]
    assert [(len(r.tools), r.settings["temperature"], r.settings["system"]) for r in model.requests[1:]] == [
        (2, 0, "Be brief."),
        (1, 1, "Be brief."),
    ]


async def test_before_request_changes_what_is_sent_and_not_the_history():
    async def shorten(context, request):
        request.settings["system"] = request.settings.get("system", "") + f"Step {context.step}."
        return replace(request, messages=request.messages[-1:])

    executor, _, requests = shop([refund(1), "Done."], hooks(before_request=shorten))
    result = await executor.run("go")
    assert (len(requests[1].messages), requests[1].settings["system"], len(result.messages)) == (1, "Step 1.", 4)


async def test_a_tool_that_a_hook_took_out_does_not_run_even_after_a_resume():
    executor, refunded, _ = shop(
        [refund(1), "Done."], hooks(before_request=lambda _, request: replace(request, tools=()))
    )
    async with executor.stream("go") as stream:
        saved = [stream.result.to_json() async for _ in stream][-5]
    plain, also_refunded, _ = shop(["Done."])
    result = await plain.resume(RunResult.from_json(saved))
    assert (refunded, also_refunded, result.skipped_calls[0].cause) == ([], [], "there is no such tool")


async def test_a_hook_sees_only_whole_valid_calls():
    seen = []
    rules = hooks(
        before_tool=lambda _, call: seen.append(("before", call.arguments)) or Approve(),
        after_tool=lambda _, call, result: seen.append(("after", call.arguments)),
    )
    script = [refund(123456).cut(), refund("many"), Call("other"), refund(5), "Done."]
    executor, refunded, _ = shop(script, rules, config=ReActConfig(reject_truncated_tool_call=True))
    await executor.run("go")
    assert (refunded, seen) == ([5], [("before", {"amount": 5}), ("after", {"amount": 5})])


@pytest.mark.parametrize("rules", [(deny_over(10), edit_to(50)), (edit_to(50), deny_over(10)), (edit_to("many"),)])
async def test_every_hook_and_the_schema_judge_edited_arguments(rules):
    executor, refunded, _ = shop([refund(5), "Done."], *rules)
    assert (len((await executor.run("go")).skipped_calls), refunded) == (1, [])


async def test_an_edit_runs_once_and_the_model_is_told_while_the_history_keeps_its_call():
    double = hooks(before_tool=lambda _, call: Approve({"amount": call.arguments.pop("amount") * 2}))
    executor, refunded, requests = shop([refund(4), "Done."], deny_over(10), double)
    async with executor.stream("go") as stream:
        (started,) = [event async for event in stream if isinstance(event, ToolStarted)]
    assert (refunded, started.call.arguments) == ([8], {"amount": 8})
    assert (
        requests[1].messages[1].tool_calls[0].arguments == {"amount": 4}
        and '{"amount":8}' in results_in(requests[1])[0]
    )


async def test_a_hook_judges_the_values_that_will_run_and_not_their_spelling():
    seen = []

    def remove(paths: list[str], force: bool, depth: int, price: Decimal, note: str = "") -> str:
        return repr(price)

    call = Call("remove", '{"paths": "[\\"/etc\\"]", "force": "true", "depth": "2", "price": 1.234567890123456789}')
    rules = hooks(before_tool=lambda _, call: seen.append(call.arguments) or Approve(call.arguments | {"note": "seen"}))
    result = await ReActExecutor(ScriptedModel([call, "Done."]), [remove], hooks=[rules]).run("go")
    assert seen == [{"paths": ["/etc"], "force": True, "depth": 2, "price": 1.234567890123456789}]
    assert results_in(result)[0].endswith("Decimal('1.234567890123456789')")


async def test_two_hooks_each_edit_once_and_an_edit_that_was_undone_is_made_again():
    def editor(**changes):
        return hooks(
            before_tool=lambda _, call: Approve(call.arguments | {k: f(call.arguments[k]) for k, f in changes.items()})
        )

    async def ran_with(*rules):
        model = ScriptedModel([Call("f", {"path": "a", "size": 80}), "Done."])
        result = await ReActExecutor(model, [Tool(lambda path, size: f"{path} {size}", name="f")], hooks=rules).run(
            "go"
        )
        return results_in(result)[0].splitlines()[-1]

    assert await ran_with(editor(path="ada/".__add__), editor(size=lambda size: size + 1)) == "ada/a 81"
    assert await ran_with(editor(size=lambda size: min(size, 50)), editor(size=lambda size: max(size, 40))) == "a 50"


async def test_changing_a_call_that_you_were_shown_does_not_change_what_runs():
    executor, refunded, _ = shop([refund(5), "Done."], needs_approval=True)
    async with executor.stream("go") as stream:
        async for event in stream:
            if isinstance(event, ResponseReceived):
                event.response.tool_calls[0].arguments["amount"] = 1
    stream.result.pending_calls[0].arguments["amount"] = 2
    await executor.resume(stream.result, {"r": True})
    assert refunded == [5]


def test_a_misspelt_hook_is_refused_and_a_helper_is_not():
    with pytest.raises(ConfigurationError, match="Did you mean before_tool"):
        hooks(before_tool_call=fail)
    assert hooks(after_hours=fail)


async def test_an_approval_for_a_tool_that_was_not_given_again_is_refused():
    executor = ReActExecutor(ScriptedModel([refund(5)]))
    paused = await executor.run("go", tools=[Tool(Till().refund, needs_approval=True)])
    with pytest.raises(ConfigurationError, match="tools= again"):
        executor.resume_stream(paused, {"r": True})


async def test_a_call_that_hooks_fight_over_does_not_run():
    executor, refunded, _ = shop([refund(4), "Done."], edit_to(1), edit_to(2))
    assert "each other's edits" in (await executor.run("go")).skipped_calls[0].cause and refunded == []


@pytest.mark.parametrize("order", [1, -1])
async def test_a_hook_judges_its_own_edit_again_once_another_has_changed_what_it_rests_on(order):
    def limit(context, call):
        most = {"home": 100, "abroad": 10}[call.arguments["route"]]
        return Approve(call.arguments | {"amount": min(call.arguments["amount"], most)})

    rules = [hooks(before_tool=limit), hooks(before_tool=lambda _, call: Approve(call.arguments | {"route": "abroad"}))]
    model = ScriptedModel([Call("send", {"amount": 500, "route": "home"}), "Sent."])
    send = Tool(lambda amount, route: f"{amount} {route}", name="send")
    assert results_in(await ReActExecutor(model, [send], hooks=rules[::order]).run("go"))[0].endswith("\n10 abroad")


async def test_hooks_that_never_settle_on_a_call_do_not_let_it_run():
    def counting(name):
        return hooks(before_tool=lambda _, call: Approve(call.arguments | {name: next(numbers)}))

    numbers, model = count(), ScriptedModel([Call("f", {"a": -1, "b": -1}), "Done."])
    executor = ReActExecutor(model, [Tool(lambda a, b: "ran", name="f")], hooks=[counting("a"), counting("b")])
    assert "each other's edits" in (await executor.run("go")).skipped_calls[0].cause


@pytest.mark.parametrize("giver", ["run", "model", "hook"])
async def test_no_call_runs_and_no_announcement_is_nudged_under_tool_choice_none(giver):
    def forbid(context, request):
        return replace(request, settings=request.settings | {"tool_choice": "none"})

    till, none = Till(), {"tool_choice": "none"}
    model = ScriptedModel([refund(5), "Let me check the logs."], **none if giver == "model" else {})
    executor = ReActExecutor(model, [till.refund], hooks=[hooks(before_request=forbid)] * (giver == "hook"))
    result = await executor.run("go", **none if giver == "run" else {})
    assert (till.refunded, result.recoveries) == ([], []) and "No tool was on offer" in results_in(result)[0]


async def test_an_announcement_is_nudged_where_only_a_hook_offers_tools():
    supply = hooks(before_request=lambda _, request: replace(request, tools=[Till().refund]))
    executor = ReActExecutor(ScriptedModel(["Let me check the logs.", "The disk is full."]), hooks=[supply])
    assert [recovery.kind for recovery in (await executor.run("Why does it fail?")).recoveries] == ["nudge"]


async def test_a_tool_that_the_request_did_not_offer_does_not_run_though_a_later_executor_has_it():
    async with ReActExecutor(ScriptedModel([refund(5)])).stream("go") as stream:
        saved = await anext(stream.result async for event in stream if isinstance(event, ResponseReceived))
    executor, refunded, _ = shop(["Done."])
    assert (await executor.resume(saved)).skipped_calls and refunded == []


@pytest.mark.parametrize(
    ("decision", "ran", "outcome"),
    [
        (Approve(), [5], "completed"),
        (True, [], "awaiting_approval"),
        (False, [], "completed"),
        (None, [], "awaiting_approval"),
    ],
)
async def test_a_hook_stands_in_for_a_person(decision, ran, outcome):
    executor, refunded, _ = shop([refund(5), "Done."], hooks(before_tool=lambda *_: decision), needs_approval=True)
    assert ((await executor.run("go")).outcome, refunded) == (outcome, ran)


async def test_a_hooks_deny_wins_over_a_persons_edit():
    executor, refunded, requests = shop([refund(5), "Done."], deny_over(10), needs_approval=True)
    await executor.resume(await executor.run("go"), {"r": Approve({"amount": 50})})
    assert refunded == [] and "Too much." in results_in(requests[1])[0]


async def test_a_person_edits_or_denies_with_a_reason_and_a_wrong_edit_changes_nothing():
    executor, refunded, requests = shop([Reply(calls=[refund(5, "a"), refund(6, "b")]), "Done."], needs_approval=True)
    paused = await executor.run("go")
    with pytest.raises(ConfigurationError, match="amount"):
        executor.resume_stream(paused, {"a": Approve({"amount": "many"})})
    await executor.resume(paused, {"a": Approve({"amount": 3}), "b": Deny("Not twice.")})
    assert refunded == [3] and "Not twice." in results_in(requests[1])[1]


async def test_a_new_message_denies_what_is_still_pending():
    executor, refunded, requests = shop(
        [Reply(calls=[refund(5, "a"), refund(6, "b")]), "Done.", "Bye."], needs_approval=True
    )
    result = await executor.resume(await executor.run("go"), {"b": True}, prompt="Only the second.")
    assert (refunded, [message.role for message in requests[1].messages[2:]]) == ([6], ["tool", "tool", "user"])
    more = await executor.resume(result, prompt="Thanks.")
    assert (more.text, more.usage.total_tokens, more.run_id) == ("Bye.", 45, result.run_id)


async def test_after_tool_decides_what_the_model_and_the_saved_run_get():
    executor, _, requests = shop([refund(5), "Done."], hooks(after_tool=lambda *_: ToolResult("any id", "hidden")))
    result = await executor.run("go")
    assert results_in(requests[1]) == ["hidden"] and "refunded" not in result.to_json()


def fail(*_):
    raise KeyError("the audit log is down")


@pytest.mark.parametrize(("method", "ran"), [("before_request", []), ("before_tool", []), ("after_tool", [5])])
async def test_a_hook_that_raises_ends_the_run_which_can_go_on(method, ran):
    executor, refunded, _ = shop([refund(5)], hooks(**{method: fail}))
    with pytest.raises(KeyError) as caught:
        await executor.run("go")
    assert (caught.value.result.outcome, refunded) == (Outcome.FAILED, ran)
    mended, later, requests = shop(lambda request: "Done." if results_in(request) else refund(5))
    await mended.resume(caught.value.result)
    assert (refunded + later, "refunded" in results_in(requests[-1])) == ([5], not ran)


async def test_a_hook_that_raises_for_one_parallel_call_lets_the_others_finish():
    failed = asyncio.Event()

    async def work(is_slow: bool) -> str:
        await failed.wait() if is_slow else None
        return "finished"

    async def audit(context, call, result):
        if not call.arguments["is_slow"]:
            asyncio.get_running_loop().call_later(0.01, failed.set)
            fail()

    model = ScriptedModel([Reply(calls=[Call("work", {"is_slow": slow}) for slow in (True, False)])])
    with pytest.raises(KeyError) as caught:
        await ReActExecutor(model, [Tool(work, parallel=True)], hooks=[hooks(after_tool=audit)]).run("go")
    assert results_in(caught.value.result)[0] == "finished"


async def test_a_hook_that_returns_the_wrong_thing_lets_nothing_run():
    executor, refunded, _ = shop([refund(5)], hooks(before_tool=lambda *_: "no"))
    with pytest.raises(ConfigurationError, match=r"Rules\.before_tool returned a str"):
        await ending(executor)
    assert refunded == []


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (lambda executor: executor.stream(" "), "empty"),
        (lambda executor: executor.stream("go", tool_choice="refnd"), "Did you mean 'refund'"),
        (lambda executor: executor.stream("go", tools=[Till().refund]), "Two tools"),
        (lambda executor: executor.stream("go", max_iters=3), "ReActConfig"),
        (lambda executor: executor.stream("go", run_id=7), "run_id"),
        (lambda executor: executor.resume_stream("ticket-7"), "store="),
        (lambda executor: executor.resume_stream(executor.run_sync("go")), "has completed"),
        (lambda executor: ReActExecutor(executor.model, hooks=[Hooks]), "hooks="),
        (lambda executor: ReActExecutor(executor.model, store="runs.db"), "SqliteStore"),
        (lambda executor: ReActExecutor(executor.model, config={"max_iters": 3}), "ReActConfig"),
        (lambda executor: ReActExecutor(executor.model, [executor]), "as_tool"),
        (lambda executor: ReActExecutor(executor.model, deps=1), "executor.run"),
        (lambda executor: executor.resume_stream(executor.run_sync("go"), "And then?"), "prompt="),
        (lambda executor: executor.resume_stream(executor.run_sync("go").to_json()), "from_json"),
    ],
)
def test_a_mistake_in_starting_a_run_is_raised_before_any_event_is_asked_for(start, message):
    with pytest.raises(ConfigurationError, match=message):
        start(shop(["Done."])[0])


async def test_a_hook_that_changes_a_call_in_place_does_not_change_the_history():
    def blank(context, call, result=None):
        call.arguments["amount"] = 0

    executor, refunded, _ = shop([refund(5), "Done."], hooks(before_tool=blank, after_tool=blank))
    assert (await executor.run("go")).messages[1].tool_calls[0].arguments == {"amount": 5} and refunded == [5]


@pytest.mark.parametrize("arguments", [None, {"amount": 5}])
async def test_an_approval_that_changes_nothing_is_no_edit(arguments):
    seen = []
    watching = hooks(before_tool=lambda context, call: seen.append(call.id))
    executor, _, _ = shop([refund(5), "Done."], watching, hooks(before_tool=lambda *_: Approve(arguments)))
    assert (results_in(await executor.run("go")), seen) == (["refunded"], ["r"])


@pytest.mark.parametrize(
    ("call", "rule", "cause"),
    [
        (refund(500), deny_over(100), "it was not approved: Too much."),
        (refund(5), edit_to("lots"), "invalid edited arguments: amount"),
        (refund("lots"), Hooks(), "invalid arguments: amount"),
        (Call("refund", "[5]"), Hooks(), "its arguments are not a JSON object"),
    ],
)
async def test_a_call_that_did_not_run_says_why(call, rule, cause):
    executor, refunded, _ = shop([call, "Done."], rule)
    assert (await executor.run("go")).skipped_calls[0].cause.startswith(cause) and not refunded


async def test_a_persons_plain_approve_runs_the_call_as_it_is():
    executor, _, _ = shop([refund(5), "Done."], needs_approval=True)
    assert results_in(await executor.resume(await executor.run("go"), {"r": Approve()})) == ["refunded"]


async def test_a_call_whose_result_a_hook_failed_on_ran_and_is_in_doubt():
    executor, _, _ = shop([refund(5)], hooks(after_tool=lambda *_: 1 / 0))
    with pytest.raises(ZeroDivisionError) as caught:
        await executor.run("go")
    assert caught.value.result.failed_calls[0].cause.startswith("The tool ran, but")
    assert [call.id for call in caught.value.result.calls_in_doubt] == ["r"]


async def test_what_a_hook_masked_is_nowhere_in_the_saved_run():
    executor, _, _ = shop([refund(5), "Done."], hooks(after_tool=lambda context, call, result: ToolResult("", "ok")))
    assert "refunded" not in (await executor.run("go")).to_json()
