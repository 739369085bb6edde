"""A sync tool cannot be cancelled, so it keeps its run until it has ended."""

import asyncio
import signal
import subprocess
import sys
import threading
from contextlib import suppress

import pytest
from wire import results_in

from truestop import ConfigurationError, Outcome, ReActConfig, ReActExecutor, RunConflictError, RunResult
from truestop.stores import SqliteStore
from truestop.testing import Call, ScriptedModel


class Transfer:
    def __init__(self):
        self.has_begun, self.may_end = threading.Event(), threading.Event()
        self.times = 0

    def move(self) -> str:
        self.times += 1
        self.has_begun.set()
        self.may_end.wait(30)
        return "moved"


@pytest.fixture
def transfer():
    made = Transfer()
    yield made
    made.may_end.set()


def calling(call):
    return ScriptedModel(lambda request: results_in(request)[-1] if results_in(request) else call)


async def cancelled_in(transfer, executor):
    stream = executor.stream("go", run_id="r")
    task = asyncio.create_task(stream.finish())
    assert await asyncio.to_thread(transfer.has_begun.wait, 30)
    for _ in range(5):  # Again and again, as anyio does.
        task.cancel()
        await asyncio.sleep(0)
    await asyncio.wait([task])
    return stream


async def once_free(executor):
    async with asyncio.timeout(30):
        while True:
            with suppress(RunConflictError):
                return await executor.run("go", run_id="r")
            await asyncio.sleep(0.005)


@pytest.mark.parametrize("is_inner", [False, True], ids=["own", "inner"])
async def test_a_cancelled_run_is_held_until_its_tool_ends_and_then_has_the_result(tmp_path, transfer, is_inner):
    executor = ReActExecutor(calling(Call("move")), [transfer.move], store=SqliteStore(tmp_path / "runs.db"))
    if is_inner:
        tools = [executor.as_tool("bank", "Bank.")]
        executor = ReActExecutor(calling(Call("bank", {"task": "Move."})), tools, store=executor.store)
    stream = await cancelled_in(transfer, executor)
    early = stream.result
    assert [call.name for call in early.calls_in_doubt] == ["move"] and RunResult.from_json(early.to_json()) == early
    with pytest.raises(RunConflictError):
        await executor.run("go", run_id="r")
    transfer.may_end.set()
    done = await once_free(executor)
    assert (done.text, done.calls_in_doubt, stream.result.calls_in_doubt, transfer.times) == ("moved", [], [], 1)


@pytest.mark.parametrize("is_inner", [False, True], ids=["own", "inner"])
async def test_a_cancelled_run_is_free_once_its_tools_timeout_has_passed(tmp_path, transfer, is_inner):
    model, tools = calling(Call("move")), [transfer.move]
    if is_inner:
        model, tools = calling(Call("bank", {"task": "Move."})), [ReActExecutor(model, tools).as_tool("bank", "Bank.")]
    executor = ReActExecutor(model, tools, ReActConfig(tool_timeout=0.3), store=SqliteStore(tmp_path / "runs.db"))
    await cancelled_in(transfer, executor)
    assert "move" in [call.name for call in (await once_free(executor)).calls_in_doubt] and transfer.times == 1


async def test_a_plain_function_that_gives_a_coroutine_is_cancelled_like_an_async_one(transfer):
    def move():
        transfer.move()
        return asyncio.sleep(60)

    stream = await cancelled_in(transfer, ReActExecutor(calling(Call("move")), [move]))
    transfer.may_end.set()
    await asyncio.to_thread(stream.wait_for_tools)
    assert (stream.result.cause, len(stream.result.calls_in_doubt)) == ("the run was cancelled", 1)


PROGRAM = """
import asyncio, os, truestop, truestop.testing as testing

def move() -> str:
    print("debit", flush=True)
    os.read(0, 1)
    print("credit", flush=True)
    return "moved"

executor = truestop.ReActExecutor(testing.ScriptedModel([testing.Call("move")]), [move])
try:
    {}
except KeyboardInterrupt as interrupt:
    in_doubt = interrupt.result.calls_in_doubt if hasattr(interrupt, "result") else []
    print("stopped", *[call.name for call in in_doubt])
"""
WAYS = {
    "run_sync": 'executor.run_sync("go")',
    "stream_sync": 'list(executor.stream_sync("go"))',
    "map_sync": 'list(executor.map_sync(["go"]))',
    "asyncio.run": 'asyncio.run(executor.run("go"))',
}


@pytest.mark.parametrize(
    ("way", "presses", "printed"),
    [*((way, 1, "credit\nstopped\n") for way in WAYS), ("run_sync", 2, "stopped move\n")],
)
def test_a_first_ctrl_c_lets_a_sync_tool_finish_and_a_second_does_not(way, presses, printed):
    command, pipe = [sys.executable, "-c", PROGRAM.format(WAYS[way])], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as program:
        try:
            assert program.stdout.readline() == "debit\n"
            program.send_signal(signal.SIGINT)
            assert "waits for a tool" in program.stderr.readline()
            if presses == 2:
                program.send_signal(signal.SIGINT)
                program.wait(30)
            assert program.communicate("\n", timeout=30)[0] == printed
        finally:
            program.kill()


def test_a_message_from_another_thread_is_answered_or_refused_however_late_it_comes():
    def send_until_refused(stream, taken):
        with suppress(ConfigurationError):
            for number in range(3):
                assert has_answered.acquire(timeout=30)
                stream.send(f"more {number}")
                taken.append(f"more {number}")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        for _ in range(150):
            has_answered, taken = threading.Semaphore(0), []
            model = ScriptedModel(lambda request, semaphore=has_answered: semaphore.release() or "Done.")
            stream = ReActExecutor(model, config=ReActConfig(stream=False)).stream_sync("go")
            sender = threading.Thread(target=send_until_refused, args=[stream, taken])
            sender.start()
            result = stream.finish()
            has_answered.release(3)
            sender.join()
            heard = [message.text for message in model.requests[-1].messages if message.role == "user"]
            assert (result.outcome, heard) == (Outcome.COMPLETED, ["go", *taken])
    finally:
        sys.setswitchinterval(interval)
