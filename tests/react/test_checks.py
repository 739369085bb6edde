"""Typed answers and the caller's own check."""

import asyncio

import pytest
from pydantic import BaseModel
from wire import Disk, ending, on_screen, write

from truestop import IncompleteRunError, Outcome, ReActConfig, ReActExecutor
from truestop.testing import Reply, ScriptedModel


class Total(BaseModel):
    value: int
    note: str = ""


async def test_an_invalid_answer_is_asked_for_again_with_the_problem():
    model = ScriptedModel([write("a"), '{"value": "many"}', '{"value": 3, "note": "Writing the module now:"}'])
    result = await ReActExecutor(model, [Disk().write_file]).run("go", output=Total)
    assert (result.output.value, "many" in result.text) == (3, False)
    assert "value: Input should be a valid integer" in model.requests[2].messages[-1].text


@pytest.mark.parametrize("answer", ["Three.", ""])
async def test_an_output_type_that_is_never_met_ends_unverified(answer):
    with pytest.raises(IncompleteRunError, match="not a valid Total") as caught:
        await ReActExecutor(ScriptedModel([answer] * 3)).run("go", output=Total)
    assert (caught.value.result.outcome, caught.value.result.output) == (Outcome.UNVERIFIED, None)


async def test_verify_sends_the_model_back_with_its_reason():
    disk = Disk()

    async def verify(result):
        return None if disk.written else f"You said {result.text!r}, but there is no file."

    model = ScriptedModel(["All done.", write("a"), "Written."])
    result = await ReActExecutor(model, [disk.write_file], ReActConfig(verify=verify)).run("go")
    assert (result.text, [recovery.kind for recovery in result.recoveries]) == ("Written.", ["verification"])
    assert "You said 'All done.', but there is no file." in model.requests[1].messages[-1].text


async def test_tool_rounds_do_not_refill_the_bound_on_verify():
    model = ScriptedModel(["Done.", write("a")] * 2 + ["Done."])
    result = await ending(ReActExecutor(model, [Disk().write_file], ReActConfig(verify=lambda result: False)))
    assert (result.outcome, result.text) == (Outcome.UNVERIFIED, "Done.")


async def test_verify_sees_the_typed_answer_and_its_own_error_loses_no_work():
    config = ReActConfig(verify=lambda result: 1 / result.output.value)
    with pytest.raises(ZeroDivisionError) as caught:
        await ReActExecutor(ScriptedModel(['{"value": 0}']), config=config).run("go", output=Total)
    assert caught.value.result.text == '{"value": 0}'


def no_salaries(result):
    return "Give no salaries." if "90,000" in result.text else None


async def test_a_rejected_answer_leaves_the_screen_and_the_transcript(streamed):
    script = [Reply("Looking. ", [write("a")]), Reply("It is 90", finish="length"), ",000.", "I cannot say.", "Bye."]
    executor = ReActExecutor(
        ScriptedModel(script), [Disk().write_file], ReActConfig(verify=no_salaries, stream=streamed)
    )
    screen = ""
    async with executor.stream("go") as stream:
        async for event in stream:
            screen = on_screen(screen, event)
    assert (screen, stream.result.text) == ("Looking. I cannot say.", "I cannot say.")
    later = await executor.run([*stream.result.messages, "Thanks."])
    assert [message.text for message in later.transcript] == ["go", "Looking. ", "", "I cannot say.", "Thanks.", "Bye."]


async def test_the_last_rejected_answer_is_not_in_the_transcript_either():
    model = ScriptedModel(["It is 90,000."] * 3 + ["No."])
    executor = ReActExecutor(model, config=ReActConfig(verify=no_salaries))
    result = await ending(executor)
    assert (result.outcome, [message.text for message in result.transcript]) == (Outcome.UNVERIFIED, ["Do the work."])
    assert "90,000" not in str(result.to_dict())
    assert (await executor.resume(result)).text == "No."


async def test_a_run_that_was_cancelled_in_verify_does_not_ask_the_model_again():
    checking = asyncio.Event()

    async def hang(result):
        checking.set()
        await asyncio.Event().wait()

    stream = ReActExecutor(ScriptedModel(["Done."]), config=ReActConfig(verify=hang)).stream("go")
    task = asyncio.create_task(stream.finish())
    await checking.wait()
    task.cancel()
    await asyncio.wait([task])
    result = await ReActExecutor(ScriptedModel([]), config=ReActConfig(verify=no_salaries)).resume(stream.result)
    assert (stream.result.outcome, result.outcome, result.text) == (Outcome.CANCELLED, Outcome.COMPLETED, "Done.")
