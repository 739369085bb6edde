"""A typed parameter gets what the model wrote, or the tool does not run."""

import dataclasses
from datetime import date, datetime, time
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

import pydantic
import pytest
from calling import call_with, received, rejection, result_of, taking
from hypothesis import given
from hypothesis import strategies as st
from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    RootModel,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema
from typing_extensions import TypedDict

from truestop import ReActExecutor, RunResult, Tool, ToolCall
from truestop.testing import Call, ScriptedModel

LONG = "1.234567890123456789"
NOT_FINITE = "should be a finite number that a float can hold"


class Options(BaseModel):
    path: str
    dry_run: bool = False


@dataclasses.dataclass
class PlainOptions:
    path: str
    dry_run: bool = False


@pydantic.dataclasses.dataclass
class CheckedOptions:
    path: str
    dry_run: bool = False


class DictOptions(TypedDict, total=False):
    path: str
    dry_run: bool


class OwnInit(Options):
    def __init__(self, **fields):
        super().__init__(**fields)


class Validated(Options):
    @model_validator(mode="before")
    @classmethod
    def look_first(cls, fields):
        return fields


class Allowing(BaseModel, extra="allow"):
    options: Options | None = None


@pydantic.dataclasses.dataclass(config=ConfigDict(extra="allow"))
class AllowingData: ...


class Ignoring(Options, extra="ignore"): ...


@pydantic.with_config(ConfigDict(extra="ignore"))
class IgnoringDict(TypedDict):
    path: str


class Cat(BaseModel):
    name: str
    lives: int


class Dog(BaseModel):
    name: str


class Card(BaseModel):
    kind: Literal["card"]
    amount: Decimal


class Voucher(BaseModel):
    kind: Literal["voucher"]
    amount: str


class Tree(BaseModel):
    weight: Decimal = Decimal(0)
    children: list["Tree"] = []


class Level(IntEnum):
    LOW = 1


class Line(NamedTuple):
    count: int
    price: Decimal


def holding(kind):
    return pydantic.create_model("Holder", inner=(kind, ...))


@pytest.mark.parametrize("kind", [Options, PlainOptions, CheckedOptions, DictOptions, OwnInit, Validated])
@pytest.mark.parametrize(
    ("place", "text"),
    [
        (lambda kind: kind, "%s"),
        (lambda kind: kind | None, "%s"),
        (lambda kind: list[kind], "[%s]"),
        (lambda kind: tuple[int, kind], "[1, %s]"),
        (lambda kind: dict[str, kind], '{"a": %s}'),
        (lambda kind: dict[Annotated[str, Field(pattern="a")], kind], '{"a": %s}'),
        (lambda kind: Dog | kind, "%s"),
        (lambda kind: RootModel[kind], "%s"),
        (holding, '{"inner": %s}'),
    ],
)
def test_an_unknown_key_is_refused_at_any_depth(kind, place, text):
    tool = taking(place(kind))
    assert "True" in repr(received(tool, text % '{"path": "a", "dry_run": true}'))
    assert "dryRun" in rejection(tool, text % '{"path": "a", "dryRun": true}')


def test_the_model_is_told_where_the_key_is_and_what_it_may_have_meant():
    assert rejection(taking(list[Options]), '[{"path": "a", "dryRun": true}]') == (
        "x.0.dryRun: is not allowed. Did you mean 'dry_run'? The choices are: path, dry_run"
    )


@pytest.mark.parametrize("item", ["true", "null"])
def test_only_the_first_problems_are_told(item):
    text = f"[{','.join([item] * 30)}]"
    assert [problem.partition(":")[0] for problem in rejection(taking(list[int]), text).split("; ")] == [
        f"x.{number}" for number in range(10)
    ]


def test_a_type_may_say_what_to_do_with_extras():
    assert received(taking(Allowing), '{"more": 1}').model_extra == {"more": 1}
    assert received(taking(Allowing | Dog), "{}").model_extra == {}
    assert received(taking(Ignoring), '{"path": "a", "more": 1}') == Ignoring(path="a")
    assert received(taking(Ignoring | Dog), '{"path": "a", "more": 1}') == Ignoring(path="a")
    assert received(taking(AllowingData), '{"more": 1}').more == 1
    assert received(taking(IgnoringDict), '{"path": "a", "more": 1}') == {"path": "a"}
    assert "dryRun" in rejection(taking(Allowing), '{"options": {"path": "a", "dryRun": true}}')


def test_a_union_does_not_fall_back_on_a_class_that_drops_a_key():
    assert received(taking(Dog | Cat), '{"name": "a", "lives": 9}') == Cat(name="a", lives=9)
    assert "lives" in rejection(taking(Dog | Cat), '{"name": "a", "lives": "many"}')
    in_order = taking(Annotated[Dog | Cat, Field(union_mode="left_to_right")])
    assert received(in_order, '{"name": "a", "lives": 9}') == Cat(name="a", lives=9)


def test_an_open_class_does_not_open_its_neighbours():
    tool = taking(tuple[Dog | Cat, Allowing, Dog])
    pet, more, _ = received(tool, '[{"name": "a", "lives": 9}, {"more": 1}, {"name": "b"}]')
    assert (pet.lives, more.more) == (9, 1)
    assert "lives" in rejection(tool, '[{"name": "a", "lives": "many"}, {"more": 1}, {"name": "b"}]')


def test_a_validator_may_add_keys_of_its_own():
    class MetadataGiven(Options):
        @model_validator(mode="before")
        @classmethod
        def note(cls, fields):
            return fields | {"seen": True}

    assert received(taking(tuple[MetadataGiven, Allowing]), '[{"path": "a"}, {}]')[0] == MetadataGiven(path="a")


@pytest.mark.parametrize(
    "text", ['{"Sum": %s}', '{"total": %s}', '{"amount": %s}', '{"inner": [1], "Sum": %s}', '{"Sum": %s, "rank": 1}']
)
def test_every_name_of_a_field_is_known(text):
    class Bill(BaseModel, validate_by_name=True):
        amount: Decimal = Field(validation_alias=AliasChoices("Sum", "total"))
        rank: int = Field(0, validation_alias=AliasPath("inner", 0))

    assert received(taking(Bill), text % LONG).amount == Decimal(LONG)


def test_the_holder_of_a_deep_alias_is_not_taken_for_the_field():
    class Job(BaseModel):
        dog: Dog = Field(validation_alias=AliasChoices("dog", AliasPath("pets", "first")))

    assert received(taking(Job), '{"pets": {"first": {"name": "a"}}}').dog == Dog(name="a")


@pytest.mark.parametrize("key", ["dry_run", "secret"])
def test_a_name_that_the_class_does_not_offer_is_refused(key):
    class Job(BaseModel):
        dry_run: bool = Field(False, alias="dryRun")
        secret: SkipJsonSchema[bool] = False

    assert received(taking(Job), '{"dryRun": true}').dry_run
    assert f"x.{key}: is not allowed" in rejection(taking(Job), f'{{"{key}": true}}')


def test_keywords_take_any_name_and_leave_typed_parameters_closed():
    def f(options: PlainOptions, **more): ...

    tool = Tool(f)
    assert tool.parameters["additionalProperties"] is True
    assert tool.validate(call_with('{"options": {"path": "a"}, "field_0": [1]}')) == {
        "options": PlainOptions("a"),
        "field_0": [1],
    }
    for text, told in [('{"path": "a", "dryRun": true}', "dryRun"), (f'{{"path": "a"}}, "n": {LONG}', "n: has more")]:
        with pytest.raises(ValueError, match=told):
            tool.validate(call_with(f'{{"options": {text}}}'))


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (Decimal, LONG, Decimal(LONG)),
        (Decimal, "1.10", Decimal("1.10")),
        (Decimal, "12345678901234567890123456789012345", Decimal("12345678901234567890123456789012345")),
        (Decimal, f'"{LONG}"', Decimal(LONG)),
        (Decimal | None, LONG, Decimal(LONG)),
        (Decimal | float, LONG, Decimal(LONG)),
        (Decimal | float, "1.5", 1.5),
        (float | Decimal, "9007199254740993", Decimal("9007199254740993")),
        (float | int, "9007199254740993", 9007199254740993),
        (Decimal | int, "7", 7),
        (Decimal | str, "1.5", Decimal("1.5")),
        (Annotated[Decimal, WithJsonSchema({"type": "number"})], LONG, Decimal(LONG)),
        (Annotated[Decimal, Field(gt=0, strict=True)], LONG, Decimal(LONG)),
        *[
            (Annotated[Decimal, validator, WithJsonSchema({"type": "number"})], LONG, Decimal(LONG))
            for validator in (AfterValidator(abs), BeforeValidator(str), WrapValidator(lambda x, inner: inner(x)))
        ],
        (dict[str, list[Decimal]], f'{{"a": [{LONG}]}}', {"a": [Decimal(LONG)]}),
        (Line, f"[1, {LONG}]", Line(1, Decimal(LONG))),
        (Tree, f'{{"children": [{{"weight": {LONG}}}]}}', Tree(children=[Tree(weight=LONG)])),
        (Voucher | Card, f'{{"kind": "card", "amount": {LONG}}}', Card(kind="card", amount=LONG)),
        (
            Annotated[Voucher | Card, Field(discriminator="kind")],
            f'{{"kind": "card", "amount": {LONG}}}',
            Card(kind="card", amount=LONG),
        ),
        (Decimal | Literal["all"], LONG, Decimal(LONG)),
        (Annotated[Decimal | None, WithJsonSchema({"type": "number"})], LONG, Decimal(LONG)),
        (int | Literal[False], "false", False),
        (dict[int, str], '{"1": "a", "2": "b"}', {1: "a", 2: "b"}),
        (dict[str, str], '{"1": "a", "01": "b"}', {"1": "a", "01": "b"}),
        (float, '"0"', 0.0),
        (Annotated[int, BeforeValidator(len)], '"nan"', 3),
        (float, str(2**63), 2.0**63),
        (Annotated[str, Field(coerce_numbers_to_str=True)], "12345678901234567890123", "12345678901234567890123"),
        (Fraction, LONG, Fraction(LONG)),
        (int, "12345678901234567890123", 12345678901234567890123),
        (int, "1" + "0" * 400, 10**400),
        (int, "9007199254740993.0", 9007199254740993),
        (int, "1e22", 10**22),
        (int, '"2"', 2),
        (int | float, "2.0", 2.0),
        (float, "3.14159265358979323846", 3.141592653589793),
        (float, "602214076000000000000000", 6.02214076e23),
        (float, '"1.5"', 1.5),
        (float | None, "null", None),
        (float | str, '"NaN"', "NaN"),
        (int | bool, "true", True),
        (Literal[1, True], "true", True),
        (Literal[1, None], "null", None),
        (Literal["inf", 1.5], '"inf"', "inf"),
        (Any, "[1.50, 12345678901234567890123, true]", [1.5, 12345678901234567890123, True]),
        (date, '"2027-01-02"', date(2027, 1, 2)),
        (datetime | int, "2027", 2027),
        (set[int], "[1, 2]", {1, 2}),
        (list[int], "[1, 1]", [1, 1]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_value_arrives_as_it_was_written(kind, text, expected):
    assert repr(received(taking(kind), text)) == repr(expected)


def test_a_union_member_is_told_by_its_keys():
    class Price(BaseModel):
        amount: Decimal
        currency: str = "EUR"

    class Label(BaseModel):
        amount: str

    class Coupon(Label):
        code: str

    assert received(taking(Label | Price), f'{{"amount": {LONG}, "currency": "NOK"}}').amount == Decimal(LONG)
    assert received(taking(Coupon | Price), f'{{"amount": {LONG}}}').amount == Decimal(LONG)


@pytest.mark.parametrize(
    ("kind", "text", "told"),
    [
        *[
            (float, f'"{word}"', NOT_FINITE)
            for word in ("NaN", "inf", "-Infinity", "1e400", "1e-400", "-1e400", "1e" + "9" * 30)
        ],
        (float, "1" + "0" * 400, NOT_FINITE),
        (list[float | None], '["nan"]', NOT_FINITE),
        (Annotated[Decimal, Field(allow_inf_nan=True)], '"NaN"', NOT_FINITE),
        (Literal["auto"] | float, '"NaN"', NOT_FINITE),
        (Annotated[str, Field(max_length=2)] | float, '"NaN"', NOT_FINITE),
        (int | Literal[False], "true", "should be a number, not true or false"),
        (dict[int, str], '{"1": "a", "01": "b"}', "should have a different finite number for each key"),
        (dict[Decimal, str], '{"1.0": "a", "1.00": "b"}', "should have a different finite number for each key"),
        (dict[float, str], '{"NaN": "a"}', "should have a different finite number for each key"),
        (complex, '"nan"', NOT_FINITE),
        *[(kind, "true", "should be a number, not true or false") for kind in (int, float, Level, Literal[1, "a"])],
        (int, "1.0000000000000000001", "has more digits than can be kept"),
        (float, "9007199254740993", "has more digits than can be kept"),
        (Any, LONG, "has more digits than can be kept"),
        (dict, f'{{"a": [{LONG}]}}', "has more digits than can be kept"),
        (Decimal | str, LONG, "has more digits than can be kept"),
        (Line, f'{{"count": 1, "price": {LONG}}}', "has more digits than can be kept"),
        *[(kind, "0", "should be in ISO 8601 form, not a number") for kind in (date, time, datetime)],
        (datetime, '"2027"', "should be in ISO 8601 form, not a number"),
        (set[str], '["a", "b", "a"]', "should hold each item only once"),
        (set[int] | list[int], "[1, 1]", "should hold each item only once"),
        (frozenset[int], "[1, 1.0]", "should hold each item only once"),
        (int, "1.5", "Input should be a valid integer, got a number with a fractional part"),
        (str, "true", "Input should be a valid string"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_value_that_would_change_is_refused(kind, text, told):
    assert rejection(taking(kind), text).endswith(f": {told}")


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (list[str], r'"[\"heron\", \"dusk\"]"', ["heron", "dusk"]),
        (list[str] | None, "\"['heron']\"", ["heron"]),
        (list[str], '"[]"', []),
        (list[Decimal], f'"[{LONG}]"', [Decimal(LONG)]),
        (list[Options], r'["{\"path\": \"a\"}"]', [Options(path="a")]),
        (list[str] | Literal["all"], '"[]"', []),
        (list[str] | str, '"[1]"', "[1]"),
        (Any, '{"a": "[1]"}', {"a": "[1]"}),
        (list[int] | Annotated[str, Field(min_length=1)], '"[1]"', "[1]"),
        (Annotated[list[str], BeforeValidator(str.split)], '"a b"', ["a", "b"]),
        (Annotated[list[str], BeforeValidator(str.split)], '"{}"', ["{}"]),
    ],
)
def test_a_quoted_list_or_object_is_read_where_no_string_fits(kind, text, expected):
    assert received(taking(kind), text) == expected


@pytest.mark.parametrize("text", ['"[1, 2"', '"1"', '""', '"null"', '"[NaN]"', '"[true]"', '"[1] [2]"'])
def test_a_quoted_value_is_held_to_the_same_rules(text):
    assert rejection(taking(list[float] | None), text).startswith("x")


@given(st.decimals(allow_nan=False, allow_infinity=False, min_value=-(10**40), max_value=10**40, places=25))
def test_any_decimal_keeps_its_digits(amount):
    assert received(taking(Decimal), str(amount)).as_tuple() == amount.as_tuple()


@pytest.mark.parametrize("text", ["{'x': %s,}", '```json\n{"x": %s}\n```', r'"{\"x\": %s}"', '{}{"x": %s}'])
def test_digits_survive_a_repair(text):
    assert taking(Decimal).validate(call_with(text % LONG)) == {"x": Decimal(LONG)}


async def test_digits_survive_saving():
    def pay(amount: Decimal) -> str:
        return str(amount)

    tools = [Tool(pay, needs_approval=True)]
    paused = await ReActExecutor(ScriptedModel([Call("pay", f'{{"amount": {LONG}}}')]), tools).run("Pay.")
    opened = RunResult.from_json(paused.to_json())
    result = await ReActExecutor(ScriptedModel(["Paid."]), tools).resume(opened, {opened.pending_calls[0].id: True})
    assert result.messages[2].tool_results[0].text == LONG


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ([float(LONG), 2.5], [LONG, "2.5"]),
        ([2.5], ["2.5"]),
        ([Decimal("0.10")], ["0.10"]),
        ([1.5, 1], ["1.5", "1"]),
        ([float(LONG), 1.0, 3], [LONG, "1.00", "3"]),
    ],
)
def test_an_edit_wins_over_the_text_and_what_it_left_keeps_its_digits(edited, expected):
    call = dataclasses.replace(call_with(f'{{"x": [{LONG}, 1.00]}}'), arguments={"x": edited})
    assert list(map(str, taking(list[Decimal]).validate(call)["x"])) == expected


def test_a_call_made_by_hand_needs_no_text():
    assert taking(Options).validate(ToolCall("c", "f", {"x": Options(path="a")})) == {"x": Options(path="a")}
    assert taking(list[float]).validate(ToolCall("c", "f", {"x": [1.5]})) == {"x": [1.5]}
    for arguments, told in [({"x": float("nan")}, "NaN"), (None, "not a whole JSON object")]:
        with pytest.raises(ValueError, match=told):
            taking(float).validate(ToolCall("c", "f", arguments))


async def test_a_refused_call_does_not_run():
    ran = []

    def delete(options: Options):
        ran.append(options)

    result = await result_of(delete, {"options": {"path": "a", "dryRun": True}})
    assert (ran, result.is_error, "dry_run" in result.text) == ([], True, True)
