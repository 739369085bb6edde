"""What keeps a conversation going: bad messages, summaries of turns, a final answer, and what a reader is shown."""

import pytest
from pydantic import BaseModel
from wire import delta, model_on, sse, write_file

import truestop as ts
from truestop import Message, Outcome, ReActConfig, ReActExecutor
from truestop.testing import Call, Reply, ScriptedModel

PDF = ts.Document.from_bytes(b"%PDF-1.7")


async def said(executor, result, prompt=None):
    try:
        return await (executor.resume(result, prompt=prompt) if result else executor.run(prompt))
    except (ts.IncompleteRunError, ts.ModelError) as error:
        return error.result


def picky(request):
    sent = ts.dump_messages(request.messages)
    if "application/pdf" in sent:
        return ts.InvalidRequestError("Invalid file data.")
    if len(sent) > 6000:
        return ts.ContextOverflowError("Too long.")
    if "forbidden" in sent:
        return ts.ContentFilterError("No.")
    if "rude" in sent:
        return Reply("I will not.", finish="filtered")
    return Reply("Fine. " * 20, usage=ts.Usage(len(sent) // 4, 20))


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize(
    ("bad", "mark"), [(["Read.", PDF], "file"), ("x" * 7000, "size"), ("forbidden", "filter"), ("rude", "filter")]
)
async def test_a_refused_message_is_marked_and_left_out_once_another_follows(bad, mark, compact):
    executor = ReActExecutor(model := ScriptedModel(picky), config=ReActConfig(compact=compact))
    result = await executor.run("Hi")
    for _ in range(2):
        result = await said(executor, ts.RunResult.from_json(result.to_json()), bad)
    copied = ts.load_messages(ts.dump_messages(result.messages))
    for after in (await said(executor, result, "Never mind."), await executor.run([*copied, "Never mind."])):
        assert after.outcome is Outcome.COMPLETED and {message.refused for message in after.transcript} == {None, mark}
        assert [message.text for message in model.requests[-1].messages] == ["Hi", "Fine. " * 20, "Never mind."]


async def test_a_refused_message_that_another_model_takes_loses_its_mark():
    refused = await said(ReActExecutor(ScriptedModel(picky)), None, ["Read.", PDF])
    executor = ReActExecutor(model := ScriptedModel(["Read.", "Yes."]))
    result = await executor.resume(await executor.resume(refused), prompt="Sure?")
    assert not result.transcript[0].refused and PDF in model.requests[-1].messages[0].content


@pytest.mark.parametrize("error", [ts.ServerError("Down."), ts.InvalidRequestError("temperature must be at most 1")])
async def test_a_message_is_not_blamed_for_another_fault(error):
    executor = ReActExecutor(model := ScriptedModel([error, "Fine."]))
    await executor.resume(await said(executor, None, ["Hi", PDF]), prompt="Hello?")
    assert [message.text for message in model.requests[-1].messages] == ["Hi", "Hello?"]


@pytest.mark.parametrize("config", [ReActConfig(compact=True), ReActConfig(compact_at=700)])
async def test_earlier_turns_are_summarised_but_never_the_system_or_the_prompt(config):
    executor = ReActExecutor(model := ScriptedModel(picky), config=config)
    result = await executor.run([Message("system", "Be brief."), "Hi"])
    for number in range(40):
        prompt = f"Question {number}. " + "words " * 40
        result = await executor.resume(result, prompt=prompt)
        assert [model.requests[-1].messages[position].text for position in (0, -1)] == ["Be brief.", prompt]
    assert len(result.transcript) == 83 and 0 < len(result.recoveries) < 15
    assert config.compact_at is None or max(len(ts.dump_messages(each.messages)) for each in model.requests) < 6000


async def test_a_threshold_below_what_must_stay_costs_no_summaries():
    model = ScriptedModel(lambda _: Reply("Fine.", usage=ts.Usage(9000, 1)))
    executor = ReActExecutor(model, config=ReActConfig(compact_at=5000))
    assert not (await executor.resume(await executor.run("Hi"), prompt="More.")).recoveries


@pytest.mark.parametrize(
    ("last", "text", "cause"),
    [
        ("So far.", "So far.", "answer so far"),
        (Reply("So f", finish="length"), "So f", "ended length"),
        (Call("write_file", {"path": "late"}), "", "ended tool_calls"),
        (ts.ServerError("Down."), "", "No final answer could be had"),
    ],
)
async def test_a_final_answer_takes_one_request_with_no_tools(last, text, cause):
    model = ScriptedModel(
        [Call("write_file", {"path": "a"}), Call("write_file", {"path": "b"}), last, "All done.", "All done."]
    )
    executor = ReActExecutor(model, [write_file], ReActConfig(max_iters=2, final_answer=True))
    result = await said(executor, None, "Go.")
    assert (result.outcome, result.text) == (Outcome.MAX_ITERS, text) and cause.lower() in result.cause.lower()
    assert [request.settings.get("tool_choice") for request in model.requests] == [None, None, "none"]
    assert (await executor.resume(result)).outcome is Outcome.COMPLETED and "tool_choice" not in model.requests[
        3
    ].settings


async def test_a_call_that_was_decided_early_is_not_asked_about_again():
    calls = [Call("write_file", {"path": path}) for path in ("a", "free", "b")] + [Call("write_file", {"no": 1})]
    tool = ts.Tool(write_file, needs_approval=lambda arguments: arguments["path"] != "free")
    executor = ReActExecutor(ScriptedModel([Reply(calls=calls), "Done."]), [tool])
    paused = await executor.run("Go.")
    first, second = paused.calls_to_decide
    assert second.arguments == {"path": "b"} and len(paused.pending_calls) == 4
    paused = await executor.resume(ts.RunResult.from_json(paused.to_json()), {second.id: False})
    assert paused.calls_to_decide == [first]
    assert not (await executor.resume(paused, {first.id: True})).calls_to_decide


@pytest.mark.parametrize("ids", [("", ""), ("same", "same"), ("", "late")])
async def test_a_call_has_one_id_from_its_first_delta_that_stands(server, ids):
    def fragment(call_id, **function):
        return delta(tool_calls=[{"index": 0, "id": call_id, "function": function}])

    reply = sse(
        fragment(ids[0], name="write_file", arguments='{"path"'),
        fragment(ids[1], arguments=': "a"}'),
        delta("tool_calls"),
        done=True,
    )
    server.play([reply, reply, "Done."])
    shown, started = set(), []
    async for event in ReActExecutor(model_on(server, "openai-compatible"), [write_file]).stream("Go."):
        if isinstance(event, ts.ToolCallDelta):
            shown.add(event.id)
        elif isinstance(event, ts.Discarded):
            shown.clear()
        elif isinstance(event, ts.ToolStarted):
            assert shown == {event.call.id}
            started.append(shown.pop())
    assert len(set(started)) == 2


class Plan(BaseModel):
    title: str
    steps: list[int]


async def test_the_typed_answer_so_far_grows_and_starts_over():
    script = [
        Reply('{"title": "Lost and gone', finish="interrupted"),
        '```json\n{"title": "A long plan", "steps": [1, 2]}\n```',
    ]
    seen = []
    async with ReActExecutor(ScriptedModel(script)).stream("Plan.", output=Plan) as stream:
        async for event in stream:
            seen.append(stream.partial_output)
            assert not isinstance(event, ts.Discarded) or stream.partial_output is None
    titles = {each.get("title") for each in seen if each}
    assert seen[-1] == {"title": "A long plan", "steps": [1, 2]} and len(titles) > 3


def test_a_models_stream_has_the_answer_so_far_too():
    with ScriptedModel(['{"value": [1, 22, 333]}']).stream_sync("Count.", output=list[int]) as stream:
        assert stream.partial_output is None
        list(stream)
        assert stream.partial_output == [1, 22, 333]


async def test_a_call_that_was_edited_early_is_shown_as_it_will_run():
    calls = [Call("write_file", {"path": path}) for path in "ab"]
    executor = ReActExecutor(ScriptedModel([Reply(calls=calls)]), [ts.Tool(write_file, needs_approval=True)])
    paused = await executor.run("Go.")
    paused = await executor.resume(paused, {paused.calls_to_decide[1].id: ts.Approve({"path": "c"})})
    assert paused.pending_calls[1].arguments == {"path": "c"}
