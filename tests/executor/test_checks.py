"""Typed answers and the caller's own check."""

import pytest
from pydantic import BaseModel
from wire import Disk, ending, write

from truestop import IncompleteRunError, Outcome, ReActConfig, ReActExecutor
from truestop.testing import ScriptedModel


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
