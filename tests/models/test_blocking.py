import asyncio
import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from wire import model_on

from truestop import FinishedReason, RateLimitError, ReActExecutor
from truestop.testing import Call, Hang, ScriptedModel, Status


async def test_blocking_calls_work_inside_a_running_loop(server):
    server.play(["One", "Two, in several pieces"])
    model = model_on(server)
    assert model.chat_sync("hi").text == "One"
    with model.stream_sync("hi") as stream:
        assert "".join(event.text for event in stream) == "Two, in several pieces" == stream.response.text


def test_one_model_serves_several_threads_and_loops(server):
    server.play(["ok"] * 32)
    model = model_on(server)

    def call(number):
        return (model.chat_sync("hi") if number % 2 else asyncio.run(model.chat("hi"))).text

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(call, range(32))) == ["ok"] * 32


def test_errors_cross_the_bridge_and_a_stream_can_be_left(server):
    server.play(["A reply in several pieces"], Status(429), Hang(event=3))
    with pytest.raises(RateLimitError):
        model_on(server).stream_sync("hi").__next__()
    with model_on(server).stream_sync("hi") as stream:
        next(stream)
    assert stream.response.finished_reason is FinishedReason.INTERRUPTED


def test_tools_may_make_blocking_calls_of_their_own():
    async def ask_async() -> str:
        return ScriptedModel(["inner"]).chat_sync("hi").text

    def ask_sync() -> str:
        return ReActExecutor(ScriptedModel(["inner"])).run_sync("hi").text

    model = ScriptedModel([Call("ask_async"), Call("ask_sync"), "Done."])
    result = ReActExecutor(model, [ask_async, ask_sync]).run_sync("go")
    assert [found.text for message in result.messages for found in message.tool_results] == ["inner", "inner"]


@pytest.mark.skipif(sys.platform != "linux", reason="fork is safe only here")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_used_model_survives_a_fork(server):
    server.play(["parent", "child", "parent again"])
    model = model_on(server)
    assert model.chat_sync("hi").text == "parent"
    child = multiprocessing.get_context("fork").Process(target=lambda: sys.exit(model.chat_sync("hi").text != "child"))
    child.start()
    child.join(30)
    assert (child.exitcode, model.chat_sync("hi").text) == (0, "parent again")


def run_python(code):
    return subprocess.run([sys.executable, "-W", "error", "-c", code], capture_output=True, text=True, timeout=60)


def test_a_program_ends_with_no_socket_left_open(server):
    server.play(["a", "b", "c, which is left half read"])
    finished = run_python(
        f"import asyncio, truestop; m = truestop.ChatModel('openai:m', base_url='{server.url}')\n"
        "print(m.chat_sync('hi').text, asyncio.run(m.chat('hi')).text)\n"
        "with m.stream_sync('hi') as s: next(s)"
    )
    assert (finished.stdout, finished.stderr) == ("a b\n", "")


def test_dependencies_are_imported_only_when_needed():
    finished = run_python(
        "import sys, truestop; truestop.ChatModel('openai:m')\n"
        "print({'pydantic', 'httpx2', 'vcr', 'yaml', 'docstring_parser', 'openai', 'opentelemetry'} & set(sys.modules))"
    )
    assert finished.stdout == "set()\n"
