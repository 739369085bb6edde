"""An answer is validated once, and comes back from a save as it was or not at all."""

import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Annotated
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

import pytest
from pydantic import BaseModel, Field, SecretStr, create_model, field_serializer, field_validator, model_validator
from wire import ending

from truestop import ReActConfig, ReActExecutor, RunResult, SavedRunError, ServerError, Tool, ToolFinished, Usage
from truestop.stores import SqliteStore
from truestop.testing import Call, Reply, ScriptedModel


class Invoice(BaseModel):
    total: Decimal
    iban: SecretStr
    note: str = Field("", exclude=True)
    tags: set[str] = set()
    due: date | None = Field(None, alias="dueOn")

    @model_validator(mode="after")
    def with_tax(self):
        self.total *= Decimal("1.2")
        return self

    @field_serializer("total")
    def in_dollars(self, total):
        return f"${total}"


class Ticket(BaseModel):
    total: float
    id: UUID = Field(default_factory=uuid4)
    opened: datetime = Field(default_factory=lambda: datetime.now(UTC))

    @field_validator("total")
    @classmethod
    def with_tax(cls, total):
        return total * 1.2


@dataclass
class Point:
    x: int
    y: Annotated[int, Field(alias="why")]


INVOICE = {"total": 100, "iban": "DE89", "note": "keep", "tags": ["a", "b", "c"], "dueOn": "2027-01-05"}
LONG = '{"total": 1234567890.123456789012, "iban": "DE89"}'


@pytest.fixture
def store(tmp_path):
    return SqliteStore(tmp_path / "runs.db")


@pytest.mark.parametrize(
    ("output", "text"),
    [
        (Invoice, json.dumps(INVOICE)),
        (Invoice, f"```json\n{LONG}\n```"),
        (list[Invoice], json.dumps({"value": [INVOICE, INVOICE]})),
        (Ticket, '{"total": 100}'),
        (list[Ticket], '{"value": [{"total": 100}, {"total": 5}]}'),
        (Point, '{"x": 1, "why": 2}'),
        (tuple[int, float], '{"value": [1, 2]}'),
        (bool, '{"value": false}'),
        ({"type": "object"}, LONG),
    ],
)
async def test_a_stored_answer_comes_back_the_same(store, output, text):
    executor = ReActExecutor(ScriptedModel([text]), store=store)
    first = await executor.run("go", output=output, run_id="r")
    copies = [
        await executor.run("go", output=output, run_id="r"),
        await store.load("r", output=output),
        RunResult.from_json(RunResult.from_json(first.to_json()).to_json(), output=output),
    ]
    assert all(copy == first and type(copy.output) is type(first.output) for copy in copies)


async def test_an_answer_is_validated_once():
    class Counted(BaseModel):
        total: int

        @field_validator("total")
        @classmethod
        def count(cls, total):
            seen.append(total)
            return total

    seen = []
    await ReActExecutor(ScriptedModel(['{"total": 1}']), config=ReActConfig(verify=bool)).run("go", output=Counted)
    assert seen == [1]


async def test_an_answer_that_its_class_would_now_change_is_refused_and_one_with_a_new_field_is_not():
    saved = (await ReActExecutor(ScriptedModel(['{"total": 100}'])).run("go", output=Ticket)).to_json()
    dearer = create_model("Ticket", __base__=Ticket, __validators__={"more": field_validator("total")(lambda n: n + 1)})
    with pytest.raises(SavedRunError, match="would not come back as Ticket"):
        RunResult.from_json(saved, output=dearer)
    wider = create_model("Ticket", __base__=Ticket, owner=(str, "nobody"))
    assert RunResult.from_json(saved, output=wider).output.total == RunResult.from_json(saved).output["total"] == 120


def hand_in(invoice: Invoice):
    return invoice


def hand_in_all(invoice: Invoice):
    return [invoice]


def hand_in_data(invoice: dict):
    return {"total": invoice["total"]}


def hand_in_date(invoice: dict) -> date:
    return date(2027, 1, 5)


def submitting(function, store=None):
    model = ScriptedModel([Call("submit", {"invoice": INVOICE})])
    return ReActExecutor(model, [Tool(function, name="submit", ends_run=True)], store=store)


@pytest.mark.parametrize(
    ("function", "output", "expected"),
    [
        (hand_in, Invoice, Invoice(**INVOICE)),
        (hand_in, Invoice | None, Invoice(**INVOICE)),
        (hand_in, None, Invoice(**INVOICE)),
        (hand_in_date, None, date(2027, 1, 5)),
        (hand_in_date, date, date(2027, 1, 5)),
    ],
)
async def test_a_tools_value_is_not_validated_again_and_survives_a_save_before_or_after_the_end(
    store, function, output, expected
):
    executor = submitting(function, store)
    async with executor.stream("go", output=output, run_id="r") as stream:
        await anext(event async for event in stream if isinstance(event, ToolFinished))
    assert [(await executor.run("go", output=output, run_id="r")).output for _ in range(2)] == [expected] * 2


async def test_a_tools_plain_data_is_validated_once():
    result = await submitting(hand_in_data).run("go", output=Ticket)
    assert result.output.total == 120 and RunResult.from_json(result.to_json(), output=Ticket) == result


async def test_a_tools_value_that_cannot_be_made_again_is_refused(store):
    executor = submitting(hand_in_all, store)
    assert (await executor.run("go", output=list[Invoice], run_id="r")).output == [Invoice(**INVOICE)]
    with pytest.raises(SavedRunError, match="plain data"):
        await executor.run("go", output=list[Invoice], run_id="r")
    assert (await store.load("r")).output[0]["total"] == "$120.0"


async def test_a_turn_with_no_reply_has_no_text():
    model = ScriptedModel([Reply("Order 7 is refunded.", usage=Usage(1000, 100))])
    executor = ReActExecutor(model, config=ReActConfig(max_total_tokens=1000))
    stream = executor.resume_stream(await executor.run("And order 7?"), prompt="And order 8?")
    with pytest.raises(Exception, match="OVER_BUDGET"):
        await stream.finish()
    assert stream.result.text == RunResult.from_json(stream.result.to_json()).text == ""


async def test_a_turn_never_has_the_cut_text_of_the_one_before():
    script = [Reply("Order 7 is ref", finish="length"), ServerError("Down."), ServerError("Down.")]
    executor = ReActExecutor(ScriptedModel(script))
    with pytest.raises(ServerError) as first:
        await executor.run("And order 7?")
    with pytest.raises(ServerError) as second:
        await executor.resume(first.value.result, prompt="And order 8?")
    assert (first.value.result.text, second.value.result.text) == ("Order 7 is ref", "")


@pytest.mark.parametrize(
    ("calls", "ran"),
    [
        ([Call("purge", ""), Call("purge", {"days": 45})], ["purge 45"]),
        ([Call("purge", {"days": 45}), Call("purge", " ")], ["purge 45"]),
        ([Call("purge", ""), *Call("purge", {"days": 45}).cut().calls], []),
        ([Call("purge", "{}"), Call("purge", {"days": 45})], ["purge 0", "purge 45"]),
        ([Call("purge", ""), Call("look", "{}")], ["purge 0", "look"]),
        ([Call("look", ""), Call("look", "{}")], ["look", "look"]),
    ],
)
async def test_a_call_with_no_argument_text_is_skipped_beside_one_to_its_tool_that_has_some(calls, ran):
    seen = []
    tools = [
        Tool(lambda days=0: seen.append(f"purge {days}"), name="purge"),
        Tool(lambda: seen.append("look"), name="look"),
    ]
    await ending(ReActExecutor(ScriptedModel([Reply(calls=calls), "Done."]), tools))
    assert seen == ran


class Visit(BaseModel):
    at: datetime
    _room: str = ""


def in_a_named_zone() -> Visit:
    return Visit(at=datetime(2027, 1, 5, 12, tzinfo=ZoneInfo("Europe/Paris")))


def with_a_private_value() -> Visit:
    visit = Visit(at=datetime(2027, 1, 5, 12, tzinfo=UTC))
    visit._room = "B2"
    return visit


@pytest.mark.parametrize("function", [in_a_named_zone, with_a_private_value])
async def test_a_value_that_json_holds_only_in_part_is_refused(function):
    executor = ReActExecutor(ScriptedModel([Call(function.__name__)]), [Tool(function, ends_run=True)])
    saved = (await executor.run("go", output=Visit)).to_json()
    with pytest.raises(SavedRunError, match="JSON cannot hold"):
        RunResult.from_json(saved, output=Visit)


@dataclass
class Sum:
    total: float


async def test_a_whole_number_in_a_float_field_is_restored():
    executor = ReActExecutor(ScriptedModel([Call("add")]), [Tool(lambda: Sum(sum([])), name="add", ends_run=True)])
    assert RunResult.from_json((await executor.run("go", output=Sum)).to_json(), output=Sum).output == Sum(0)
