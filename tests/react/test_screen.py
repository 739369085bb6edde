"""A reader who adds each `TextDelta` and takes off what `Discarded` says has exactly the text that counts."""

from contextlib import suppress
from dataclasses import replace

import pytest
from wire import Disk, on_screen, write

from truestop import (
    ChatResponse,
    Discarded,
    FinishedReason,
    InvalidRequestError,
    Model,
    ModelError,
    OutputError,
    OutputLimitError,
    ReActConfig,
    ReActExecutor,
    ResponseReceived,
    ServerError,
    Text,
    TextDelta,
    Usage,
)
from truestop.testing import Reply, ScriptedModel

CUT = Reply("The total comes to", finish="length")
QUOTE = "<last>total comes to</last>"


class Raw(Model):
    """Gives each request's items as they are: deltas, then a response or an error."""

    specs = ("raw:model",)

    def __init__(self, *replies):
        self.settings, self.replies = {}, iter(replies)

    async def generate(self, request):
        for item in next(self.replies):
            if isinstance(item, Exception):
                raise item
            yield TextDelta(item) if isinstance(item, str) else item


def response(text, reason=FinishedReason.COMPLETED):
    return ChatResponse((Text(text),), reason, reason is FinishedReason.LENGTH, Usage(1, 1))


def failing(kind, partial):
    error = kind("It went wrong.")
    error.response = partial
    return error


async def read(model, sends_at=(), output=None):
    """The screen at the end, each `Discarded`, and the result. The user writes after the steps in `sends_at`."""
    screen, discards = "Earlier. ", []
    config = ReActConfig(verify=lambda result: "wrong" not in result.text)
    async with ReActExecutor(model, [Disk().write_file], config).stream("go", output=output) as stream:
        with suppress(ModelError):
            async for event in stream:
                assert event != TextDelta("")
                screen = on_screen(screen, event)
                discards += [event] if isinstance(event, Discarded) else []
                if isinstance(event, ResponseReceived) and event.step in sends_at:
                    stream.send("And then?")
    assert screen.startswith("Earlier. ")
    return screen.removeprefix("Earlier. "), discards, stream.result


@pytest.mark.parametrize(
    ("script", "sends_at", "screen"),
    [
        (["wrong", "wrong again", "Right."], (), "Right."),
        (["First.", "wrong", "Right."], (1,), "First.Right."),
        ([CUT, f"{QUOTE} wrong.", "Right."], (), "Right."),
        ([CUT, "wrong", "Right."], (1,), f"{CUT.text}Right."),
        ([Reply("Lead.", [write("a")]), "wrong", "Right."], (), "Lead.Right."),
        (["Writing the module now.", "Right."], (), "Writing the module now.Right."),
        (["Writing the module now.", "wrong", "Right."], (), "Right."),
    ],
)
async def test_a_rejection_voids_its_own_answer_and_no_more(script, sends_at, screen):
    assert (await read(ScriptedModel(script), sends_at))[0] == screen


async def test_a_typed_answer_that_is_asked_for_anew_is_voided_with_the_reason():
    _, discards, _ = await read(ScriptedModel([Reply("[1, ", finish="length"), "2]", "[1, 2]"]), output=list[int])
    assert [(discard.cause, discard.characters) for discard in discards] == [
        ("the continuation could not be joined", 0),
        ("nothing proves where the continuation begins", 4),
    ]


@pytest.mark.parametrize("between", [Reply(thinking="Hmm.", finish="length"), Reply("2", [write("a")])])
async def test_a_typed_answer_needs_no_proof_of_a_reply_with_no_text_or_with_a_call(between):
    script = [Reply("[1, ", finish="length"), between, "[1, 2]"]
    assert (await read(ScriptedModel(script), output=list[int]))[1] == []


async def test_a_model_that_starts_again_takes_back_only_what_was_shown():
    first = [response(CUT.text, FinishedReason.LENGTH)]
    second = [f"{QUOTE} 2", Discarded("It fell back.", len(QUOTE) + 2), QUOTE, " 3.", response(f"{QUOTE} 3.")]
    screen, discards, _ = await read(Raw(first, second))
    assert (screen, discards) == ("The total comes to 3.", [Discarded("It fell back.", 2)])


async def test_a_plain_reply_flows_again_after_its_model_starts_again():
    screen, discards, _ = await read(
        Raw(["Hal", Discarded("Again.", 3), "Hal", Discarded("Again.", 3), response("Yes.")])
    )
    assert (screen, [discard.characters for discard in discards]) == ("Yes.", [3, 3])


async def test_the_response_outranks_its_deltas():
    assert (await read(Raw(["The key is 7.", response("The key is hidden.")])))[0] == "The key is hidden."


async def test_an_error_that_ends_the_run_voids_what_had_arrived_and_counts_its_expense():
    screen, _, result = await read(Raw(["Hal", InvalidRequestError("No.")]))
    assert (screen, [r.text for r in result.responses]) == ("", ["Hal"])
    nothing = replace(response(""), content=(), usage=Usage())
    for paid in (replace(nothing, usage=Usage(1, 1)), replace(nothing, passed_over=(response("Hal"),))):
        _, discards, result = await read(Raw([failing(InvalidRequestError, paid)]))
        assert (discards, result.usage) == ([], Usage(1, 1))


@pytest.mark.parametrize("kind", [ServerError, OutputError])
async def test_a_reply_that_looks_whole_is_not_kept_if_an_error_follows_it(kind):
    screen, discards, result = await read(Raw(["Yes.", failing(kind, response("Yes."))], [response("No.")]))
    assert (screen, [recovery.kind for recovery in result.recoveries]) == ("No.", ["retry"])
    assert discards[0].cause.startswith("the reply ended")


async def test_a_cut_that_an_error_reports_keeps_its_text_and_its_limit():
    cut = failing(OutputLimitError, replace(response(CUT.text), max_tokens=7))
    screen, _, result = await read(Raw([cut], [response(f"{QUOTE} 3.")]))
    assert (screen, result.responses[0].max_tokens) == ("The total comes to 3.", 7)


@pytest.mark.parametrize("opening", ["<last>[1, </last>", ""])
async def test_a_long_typed_continuation_flows_only_with_proof(opening):
    script = [Reply("[1, ", finish="length"), f"{opening}{'2, ' * 200}3]", "[1]"]
    stream = ReActExecutor(ScriptedModel(script)).stream("go", output=list[int])
    pieces = [event.text async for event in stream if isinstance(event, TextDelta) and "2" in event.text]
    assert len(pieces) > 50 if opening else pieces == []
