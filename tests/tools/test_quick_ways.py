"""A long text may take a quicker way to its value, which must end where the walk would."""

import dataclasses
import json
import random
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

import pytest
from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from truestop import Tool, ToolCall
from truestop.core.arguments import read_arguments
from truestop.core.strict_json import LONG_TEXT
from truestop.tools.output import as_output_type


class Row(BaseModel):
    name: str
    size: int = 0
    price: float | None = None
    tags: list[bool] = []


class Card(BaseModel):
    kind: Literal["card", 1]
    price: Decimal


class Voucher(BaseModel, extra="allow"):
    kind: Literal["voucher"]
    price: float | str


@dataclasses.dataclass
class Stay:
    name: Annotated[str, Field(min_length=1)] | float
    price: date


class Loose(TypedDict, total=False):
    name: Any
    tags: set[int]
    price: tuple[int, Decimal]


class Tree(BaseModel):
    size: Annotated[int, Field(strict=True)] = 0
    tags: list["Tree"] = []


class Name(BaseModel):
    name: str


TYPES = [
    *(Row, Loose, Tree, Card | Voucher | Row, Name | Row, list[Name] | list[Row]),
    *(list[Row], list[Stay], list[float], list[Decimal], list[float | Decimal], dict[int, float], dict[str, Row]),
]
SCALARS = {
    "string": ['"a"', '"a\\":b"', '"2027-01-02"', '"2027"', '"1.50"', '"NaN"', '"1e-5"', '"[1]"', '"{}"', '"card"'],
    "integer": ["0", "1", "-7", "123456789012345", "9007199254740993"],
    "number": ["1", "1.0", "1.50", "0.3", "1e2", "1e24", "1e999", "1e-999", "0.12345678901234567890", "NaN"],
    "boolean": ["true", "false"],
    "null": ["null"],
}


def written(schema: dict, definitions: dict, chance: random.Random, depth: int = 0) -> str:
    """Return JSON text that mostly fits the schema, with the slips that models make."""
    if chance.random() < 0.06 or depth > 4:
        return chance.choice([text for texts in SCALARS.values() for text in texts] + ["[]", "{}"])
    if "$ref" in schema:
        return written(definitions[schema["$ref"].rpartition("/")[2]], definitions, chance, depth)
    if "anyOf" in schema:
        return written(chance.choice(schema["anyOf"]), definitions, chance, depth)
    if "const" in schema or "enum" in schema:
        return json.dumps(chance.choice(schema.get("enum", [schema.get("const")])))
    kind = schema.get("type") or chance.choice([*SCALARS, "array", "object"])
    if kind == "array":
        items = schema.get("prefixItems") or [schema.get("items", {})] * chance.randrange(3)
        return f"[{', '.join(written(item, definitions, chance, depth + 1) for item in items)}]"
    if kind != "object":
        return chance.choice(SCALARS[kind])
    fields = [field for field in schema.get("properties", {}).items() if chance.random() < 0.9]
    while chance.random() < (0.1 if fields else 0.6):
        key = chance.choice(["name", "size", "1", "01", "other"])
        fields.insert(chance.randrange(len(fields) + 1), (key, schema.get("additionalProperties") or {}))
    pairs = [
        f'"{key}"{chance.choice(["", " "])}:{written({} if inner is True else inner, definitions, chance, depth + 1)}'
        for key, inner in fields
    ]
    return f"{{{','.join(pairs)}}}"


def outcome(read, text: str) -> str:
    try:
        return repr(read(text))
    except ValueError as problem:
        return f"refused: {problem}"


def readers(kind, padding: str) -> list:
    """Return each way to read JSON text as this type. White space is put into the text, to make it a long one."""

    def take(x): ...

    take.__annotations__ = {"x": kind}
    typed_tool = Tool(take)
    schema_tool = Tool(take, parameters=typed_tool.parameters)

    def as_answer(given):
        parse = as_output_type(given).parse
        return lambda text: parse(text + padding)

    def as_arguments(tool):
        return lambda text: tool.validate(ToolCall("1", "take", {"x": json.loads(text)}, f'{{"x": {text}{padding}}}'))

    def as_they_arrive(text):
        return read_arguments(f'{{"x": {text}{padding}}}')

    schema = TypeAdapter(kind).json_schema()
    return [as_answer(kind), as_answer(schema), as_arguments(typed_tool), as_arguments(schema_tool), as_they_arrive]


@pytest.mark.parametrize("kind", TYPES, ids=str)
def test_a_long_text_is_read_as_a_short_one_is(kind):
    chance = random.Random(0)
    schema = TypeAdapter(kind).json_schema()
    texts = [written(schema, schema.get("$defs", {}), chance) for _ in range(300)]
    texts += [f'{{"value": {text}}}' for text in texts[:150]]

    def outcomes(padding):
        return [(text, outcome(read, text)) for read in readers(kind, padding) for text in texts]

    short = outcomes("")
    assert outcomes(" " * LONG_TEXT) == short
    assert sum(not result.startswith("refused") for _, result in short[: len(texts)]) > 20


@pytest.mark.parametrize(
    ("last_row", "problem"),
    [
        ('{"name": "a", "size": true}', "should be a number"),
        ('{"name": "a", "name": "b"}', "has two values"),
        ('{"name": "a", "price": 1e999}', "out of range"),
        ('{"name": "a", "other": %s}' % ("[" * 99 + "]" * 99), "nested more than 100"),
        ('{"name": "a",}', "Invalid JSON: trailing comma"),
    ],
)
def test_one_bad_row_spoils_a_long_answer(last_row, problem):
    rows = '{"name": "a", "size": 1}, ' * 500
    with pytest.raises(ValueError, match=problem):
        as_output_type(list[Row]).parse(f'{{"value": [{rows}{last_row}]}}')


def test_an_answer_may_have_any_number_under_a_key_that_its_class_ignores():
    assert as_output_type(Row).parse('{"name": "a", "other": 0.12345678901234567890}') == Row(name="a")
