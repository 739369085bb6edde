"""What a user's type checker sees."""

import re
import subprocess
import sys

import pytest

PROGRAM = """
from typing import assert_type

from pydantic import BaseModel

from truestop import ChatModel, ChatResponse, Deny, Hooks, IncompleteRunError, ModelError, ReActExecutor, RunContext
from truestop import RunResult, ToolCall


class City(BaseModel):
    name: str


class Rules(Hooks):
    async def before_tool(self, context: RunContext[int], call: ToolCall) -> Deny | None:
        return Deny() if context.deps else None


async def main(model: ChatModel, error: ModelError, incomplete: IncompleteRunError) -> None:
    executor = ReActExecutor(model, hooks=[Rules()])
    result = await executor.run("Hi", output=City, deps=1, temperature=0)
    assert_type(result.output.name, str)
    assert_type(executor.run_sync("Hi", output=list[City]).output, list[City])
    assert_type(executor.stream("Hi", output=City).result.output, City)
    executor.stream("Hi", output={"type": "object"})
    executor.stream("Hi", output=City | int)
    assert_type(await executor.resume(result, output=City), RunResult[City])
    assert_type(RunResult.from_json("", output=City), RunResult[City])
    assert_type(await model.chat("Hi", output=City), ChatResponse[City])
    await executor.resume(error.result)
    assert_type(incomplete.result.output, object)
    print((await executor.run("Hi")).output.name)  # wrong
    print(result.output.nmae)  # wrong
    print(model.chat_sync("Hi", output=City).output.nmae)  # wrong
    print(model.stream_sync("Hi", output=City).response.output.nmae)  # wrong
"""


@pytest.mark.parametrize(
    "checker", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]], ids=lambda c: c[0]
)
def test_a_type_checker_knows_the_output(tmp_path, monkeypatch, checker):
    monkeypatch.setenv("PYRIGHT_PYTHON_IGNORE_WARNINGS", "1")  # Or it would look for a newer version of itself.
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    report = subprocess.run([sys.executable, "-m", *checker, program], capture_output=True, text=True).stdout
    wrong = [str(number) for number, line in enumerate(PROGRAM.splitlines(), start=1) if line.endswith("# wrong")]
    assert re.findall(r"program\.py:(\d+)(?::\d+ -|:) error", report) == wrong, report
