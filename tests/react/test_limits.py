"""Cancellation, budgets, and the account that a run gives of itself."""

import asyncio
import signal
import socket
import threading

import pytest
from wire import Disk, ending, write

from truestop import (
    ChatModel,
    ConfigurationError,
    Outcome,
    ReActConfig,
    ReActExecutor,
    ToolStarted,
    Usage,
    tool,
)
from truestop.testing import Call, Reply, ScriptedModel

COSTLY = Reply(calls=[write("a")], usage=Usage(100_000, 10_000, cache_read_tokens=50_000))
PRICED = "openai:gpt-4.1"


def answers(result):
    return [found.text for message in result.messages for found in message.tool_results]


async def test_cancelling_in_a_tool_propagates_and_leaves_a_valid_history():
    started = asyncio.Event()

    @tool(parallel=True)
    async def work(slow: bool) -> str:
        if slow:
            started.set()
            await asyncio.Event().wait()
        return "finished"

    calls = [Call("work", {"slow": False}), Call("work", {"slow": True}), write("never")]
    disk = Disk()
    task = asyncio.create_task(ReActExecutor(ScriptedModel([Reply(calls=calls)]), [work, disk.write_file]).run("go"))
    await started.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError) as caught:
        await task
    result = caught.value.result
    assert (task.cancelled(), result.outcome, disk.written) == (True, Outcome.CANCELLED, [])
    finished, interrupted, unstarted = answers(result)
    assert (finished, "may or may not" in interrupted, unstarted) == ("finished", True, "This call was not run.")


async def test_cancelling_in_a_request_closes_the_connection():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        loop = asyncio.get_running_loop()
        stream = ReActExecutor(ChatModel("ollama:m", base_url=f"127.0.0.1:{listener.getsockname()[1]}")).stream("go")
        task = asyncio.create_task(stream.finish())
        connection, _ = await loop.sock_accept(listener)
        with connection:
            await loop.sock_recv(connection, 1)
            task.cancel()
            async with asyncio.timeout(10):
                while await loop.sock_recv(connection, 4096):
                    pass
    await asyncio.wait([task])
    assert (task.cancelled(), [message.text for message in stream.result.messages]) == (True, ["go"])


def test_leaving_the_stream_at_a_tools_start_keeps_it_from_running():
    disk = Disk()
    with ReActExecutor(ScriptedModel([write("a")]), [disk.write_file]).stream_sync("go") as stream:
        next(event for event in stream if isinstance(event, ToolStarted))
    assert (disk.written, stream.result.outcome, answers(stream.result)) == (
        [],
        "cancelled",
        ["This call was not run."],
    )


def test_ctrl_c_in_a_blocking_run_keeps_the_finished_work():
    async def interrupt():
        await asyncio.sleep(0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        await asyncio.Event().wait()

    with pytest.raises(KeyboardInterrupt) as caught:
        ReActExecutor(ScriptedModel([write("a"), Call("interrupt")]), [Disk().write_file, interrupt]).run_sync("go")
    assert (caught.value.result.outcome, answers(caught.value.result)[0]) == (Outcome.CANCELLED, "ok")


@pytest.mark.parametrize("limit", [{"max_total_tokens": 200_000}, {"max_cost": 0.3}])
async def test_a_budget_ends_the_run_before_the_next_request(limit):
    result = await ending(
        ReActExecutor(ScriptedModel([COSTLY] * 2, spec=PRICED), [Disk().write_file], ReActConfig(**limit))
    )
    assert (result.outcome, answers(result), result.usage) == (
        Outcome.OVER_BUDGET,
        ["ok"] * 2,
        COSTLY.usage + COSTLY.usage,
    )
    assert result.cost == pytest.approx(2 * (0.05 * 2 + 0.05 * 0.5 + 0.01 * 8))


@pytest.mark.parametrize("limit", [{"max_total_tokens": 9}, {"max_cost": 9}])
async def test_a_budget_that_cannot_be_measured_is_not_ignored(limit):
    model = ScriptedModel([Reply(calls=[write("a")], usage=Usage())], spec=PRICED)
    result = await ending(ReActExecutor(model, [Disk().write_file], ReActConfig(**limit)))
    assert (result.outcome, result.cost) == (Outcome.OVER_BUDGET, None)


@pytest.mark.parametrize("spec", ["ollama:qwen3", "openai:no-such-model"])
async def test_an_unknown_price_is_none_and_a_limit_on_it_is_an_error(spec):
    assert (await ReActExecutor(ScriptedModel(["ok"], spec=spec)).run("go")).cost is None
    with pytest.raises(ConfigurationError, match="No price is known"):
        ReActExecutor(ChatModel(spec), config=ReActConfig(max_cost=1))


@pytest.mark.parametrize(
    "config", [{"max_iters": 0}, {"max_nudges": -1}, {"surface": "chat"}, {"false_stop_detection": "off"}]
)
def test_a_wrong_config_is_named(config):
    with pytest.raises(ConfigurationError, match=next(iter(config))):
        ReActConfig(**config)


async def test_a_printed_result_explains_itself_and_cannot_steer_a_terminal():
    model = ScriptedModel(["", Call("\x1b[2J"), write("a").cut()], spec=PRICED)
    assert str(await ending(ReActExecutor(model, [Disk().write_file]))).splitlines()[1:] == [
        "  last response: LENGTH (raw reason 'length')",
        "  not run: \\x1b[2J in step 2: there is no such tool",
        "  not run: write_file in step 3: it was cut off",
        "  nudge after step 1: false stop (empty): the reply is empty",
        "  usage: 30 tokens in, 15 out, $0.0002",
    ]


@pytest.mark.parametrize(("limit", "steps"), [(1.0, 1), (2.5, 3), (3.5, 4)])
async def test_max_cost_counts_each_response_once_and_stops_at_the_limit(limit, steps):
    dollar = Usage(input_tokens=500_000)
    script = [Reply("Hal", finish="interrupted", usage=Usage())]
    script += [Reply(calls=[write(str(number))], usage=dollar) for number in range(4)]
    model = ScriptedModel(script, spec=PRICED)
    result = await ending(ReActExecutor(model, [Disk().write_file], ReActConfig(max_cost=limit)))
    assert (result.outcome, result.cost) == (Outcome.OVER_BUDGET, steps)


async def test_a_run_that_has_asked_nothing_has_no_cost_and_a_broken_reply_has_its_own():
    assert ReActExecutor(ScriptedModel([], spec=PRICED)).stream("go").result.cost is None
    model = ScriptedModel([Reply("Hal", finish="failed"), "Done."], spec=PRICED)
    assert (await ReActExecutor(model).run("go")).cost == pytest.approx(2 * (10 * 2e-6 + 5 * 8e-6))


async def test_one_whole_reply_with_no_usage_makes_the_cost_unknown():
    model = ScriptedModel([Reply(usage=Usage()), "Done."], spec=PRICED)
    assert (await ReActExecutor(model).run("go")).cost is None
