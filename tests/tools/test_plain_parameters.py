"""A tool whose parameters have JSON's own types does without pydantic, and nobody can tell."""

import json
import random
import subprocess
import sys
from typing import Annotated, Any, Literal, Optional

import pytest

from truestop import Tool, ToolCall

TYPES = [
    *(str, int, float, bool, Any, list, dict, Literal["a"], Literal["a", "1"], Literal[1, "a"]),
    *(list[str], list[float], list[list[int]], list[Any], dict[str, int], dict[str, Any], dict[str, list[bool]]),
    *(str | None, None | int, Optional[Any], list[str | None] | None, int | float, dict[int, str]),  # noqa: UP045
]
SCALARS = [
    '"a"',
    '"1"',
    '"é"',
    '"\\ud83d"',
    '"[1]"',
    "1",
    "1.0",
    "1.50",
    "0.12345678901234567890",
    "NaN",
    "true",
    "null",
]
NO_DEFAULT = object()


def tool_of(annotation, default) -> Tool:
    def take(x, y: int = 1):
        """Take it.

        Args:
            x: What to take.
        """

    take.__annotations__["x"] = annotation
    if default is not NO_DEFAULT:
        take.__defaults__ = (default, 1)
    return Tool(take)


def written(chance: random.Random, depth: int = 2) -> str:
    shape = chance.choice(["scalar", "list", "object"] if depth else ["scalar"])
    items = [written(chance, depth - 1) for _ in range(chance.randrange(3) * (shape != "scalar"))]
    if shape == "list":
        return f"[{', '.join(items)}]"
    if shape == "object":
        return "{" + ", ".join(f'"{key}": {item}' for key, item in zip(["1", "\\ud83d"], items, strict=False)) + "}"
    return chance.choice(SCALARS)


def outcome(tool: Tool, text: str) -> str:
    try:
        return repr(tool.validate(ToolCall("1", "take", json.loads(text), text)))
    except ValueError as problem:
        return f"refused: {problem}"


@pytest.mark.parametrize("annotation", TYPES, ids=str)
def test_plain_parameters_are_described_and_checked_as_by_pydantic(annotation):
    chance = random.Random(0)
    texts = ["{}", '{"y": 2}', '{"x": null, "z": 1}', *(f'{{"x": {written(chance)}}}' for _ in range(200))]
    for default in (NO_DEFAULT, None, "a", 1.5, float("inf")):
        plain = tool_of(annotation, default)
        typed = tool_of(Annotated[annotation, "only pydantic reads this"], default)

        assert json.dumps(plain.parameters) == json.dumps(typed.parameters)
        assert [outcome(plain, text) for text in texts] == [outcome(typed, text) for text in texts]


def test_a_tool_gets_a_copy_of_its_arguments():
    call = ToolCall("1", "take", {"x": [[1]]})
    tool_of(list[list[int]], NO_DEFAULT).validate(call)["x"][0].append(2)
    assert call.arguments == {"x": [[1]]}


def test_a_run_with_a_plain_tool_never_loads_pydantic():
    code = """
import sys
from truestop import ReActExecutor
from truestop.testing import Call, ScriptedModel

def search(query: str, tags: list[str] | None = None, limit: int = 5) -> str:
    return "found"

model = ScriptedModel([Call("search", {"query": "a", "tags": ["b"]}), "Done."])
result = ReActExecutor(model, [search]).run_sync("Go.")
assert result.messages[2].tool_results[0].text == "found"
assert not {"pydantic", "pydantic_core"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
