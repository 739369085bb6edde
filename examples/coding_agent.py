"""A small coding agent that reads, writes and runs in a scratch folder, and asks before each command.

python examples/coding_agent.py ollama:qwen3 "Write fizzbuzz.py and run it."
"""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

from truestop import (
    ChatModel,
    Discarded,
    IncompleteRunError,
    Model,
    ModelError,
    Outcome,
    ReActConfig,
    ReActExecutor,
    Recovery,
    RunEvent,
    RunResult,
    SkippedCall,
    TextDelta,
    ToolCall,
    ToolError,
    ToolFinished,
    tool,
)


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    @tool(parallel=True)
    def read_file(self, path: str) -> str:
        """Read a file."""
        return self._inside(path).read_text(encoding="utf-8")

    def write_file(self, path: str, content: str) -> str:
        """Write a file."""
        target = self._inside(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(content, encoding="utf-8")
        return "ok"

    # The folder does not confine a command. The user's approval is what stands in its way.
    @tool(needs_approval=True, timeout=60)
    async def run(self, command: list[str]) -> str:
        """Run a program.

        Args:
            command: The program and its arguments. There is no shell.
        """
        pipes = asyncio.subprocess
        process = await asyncio.create_subprocess_exec(
            *command, cwd=self.folder, stdin=pipes.DEVNULL, stdout=pipes.PIPE, stderr=pipes.STDOUT
        )
        try:
            output, _ = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
        return f"{output.decode(errors='replace')}[exit code {process.returncode}]"

    def _inside(self, path: str) -> Path:
        target = (self.folder / path).resolve()
        if not target.is_relative_to(self.folder):
            raise ToolError("That path is outside the working folder.")
        return target


def show(event: RunEvent) -> None:
    match event:
        case TextDelta(text):
            print("".join(c for c in text if c.isprintable() or c in "\n\t"), end="", flush=True)
        case ToolFinished(call, result):
            print(f"\n[{call.name} {call.arguments!r:.100} gave {result.text!r:.100}]")
        case Recovery(cause=cause) | SkippedCall(cause=cause) | Discarded(cause=cause):
            print(f"\n[{type(event).__name__}: {cause!r}]")


def ask_user(call: ToolCall) -> bool:
    return input(f"\nAllow {call.name} {call.arguments!r}? [y/N] ").strip().lower() in ("y", "yes")


def work(model: Model, task: str, folder: Path, approve: Callable[[ToolCall], bool] = ask_user) -> RunResult:
    workspace = Workspace(folder)
    tools = [workspace.read_file, workspace.write_file, workspace.run]
    executor = ReActExecutor(model, tools, ReActConfig(reject_truncated_tool_call=True))
    stream = executor.stream_sync(task)
    while True:
        with stream:
            for event in stream:
                show(event)
        if stream.result.outcome is not Outcome.AWAITING_APPROVAL:
            return stream.result
        call = stream.result.pending_calls[0]
        stream = executor.resume_stream_sync(stream.result, {call.id: approve(call)})


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(f"usage: {sys.argv[0]} SPEC TASK [FOLDER]")
    spec, task, *given = sys.argv[1:]
    scratch = Path(given[0] if given else mkdtemp(prefix="agent-"))
    print(f"Working in {scratch}")
    try:
        print(f"\n{work(ChatModel(spec), task, scratch)}")
    except (IncompleteRunError, ModelError) as error:
        sys.exit(f"\n{error}")
