import pytest
from history_rules import assert_valid_history
from wire import WRITE, ask, model_on, write_file

from truestop import (
    ChatModel,
    Discarded,
    FallbackModel,
    FinishedReason,
    RateLimitError,
    ReActExecutor,
    ServerError,
    StreamInterruptedError,
    Usage,
)
from truestop.testing import Reply, ScriptedModel


async def test_it_moves_on_after_errors(streamed):
    model = FallbackModel(
        ChatModel("openai:no-key"), ScriptedModel([RateLimitError("Slow down")]), ScriptedModel(["Hi"])
    )
    response = await ask(model, streamed)
    assert response.text == "Hi"
    assert [cause.split()[2] for cause in response.metadata["fallbacks"]] == ["AuthenticationError:", "RateLimitError:"]


async def test_the_last_error_stands_and_tells_of_the_others():
    model = FallbackModel(ScriptedModel([RateLimitError("first")]), ScriptedModel([ServerError("second")]))
    with pytest.raises(ServerError, match="second") as caught:
        await model.chat("hi")
    assert "first" in caught.value.__notes__[0]


async def test_it_moves_on_after_chosen_reasons_and_voids_what_was_shown():
    refusing = ScriptedModel([Reply("No.", finish=FinishedReason.FILTERED)] * 2)
    assert (await FallbackModel(refusing, ScriptedModel([])).chat("hi")).text == "No."
    async with FallbackModel(refusing, ScriptedModel(["Yes."]), on=[FinishedReason.FILTERED]).stream("hi") as stream:
        events = [event async for event in stream]
    assert [getattr(event, "text", type(event)) for event in events] == ["No.", Discarded, "Yes."]
    assert (stream.response.text, stream.response.passed_over[0].text) == ("Yes.", "No.")


async def test_a_stream_that_has_begun_moves_on_only_when_asked_to():
    broken = ScriptedModel([Reply("The ans", finish=FinishedReason.INTERRUPTED)] * 2)
    with pytest.raises(StreamInterruptedError):
        await ask(FallbackModel(broken, ScriptedModel([])), streamed=True)
    model = FallbackModel(broken, ScriptedModel(["Whole."]), on=FinishedReason.INTERRUPTED)
    assert (await ask(model, streamed=True)).text == "Whole."


async def test_it_is_a_model_and_each_attempt_gets_its_own_history(server):
    hidden_cut = Reply("cut", usage=Usage(10, 32_000))
    server.play([Reply("", [WRITE], "Hmm."), hidden_cut, "Done."])
    inner = FallbackModel(model_on(server, "anthropic"), model_on(server, "deepseek"), on=[FinishedReason.LENGTH])
    result = await ReActExecutor(FallbackModel(inner), [write_file]).run("go")
    assert (result.text, result.usage) == ("Done.", Usage(30, 32_010))
    assert_valid_history("deepseek", server.requests[2].body)
    assert "anthropic-signature" in str(server.requests[1].body) and "signature" not in str(server.requests[2].body)
