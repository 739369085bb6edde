import asyncio
import contextvars
import threading
from datetime import date

import pytest
from pydantic import BaseModel
from wire import model_on

from truestop import (
    Image,
    ReActConfig,
    ReActExecutor,
    Tool,
    ToolError,
    ToolFinished,
    ToolStarted,
    tool,
)
from truestop.testing import Call, Reply, ScriptedModel


async def results_of(tools, *calls, **config):
    model = ScriptedModel([Reply(calls=calls), "Done."])
    result = await ReActExecutor(model, tools, ReActConfig(**config)).run("go")
    return [found for message in result.messages for found in message.tool_results]


async def result_of(function, arguments=None, **config):
    made = function if isinstance(function, Tool) else Tool(function, name="f")
    (result,) = await results_of([made], Call(made.name, arguments or {}), **config)
    return result


class Stay(BaseModel):
    first_day: date


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (KeyError("k"), "KeyError: 'k'"),
        (ToolError("No such room."), "No such room."),
        (TimeoutError("its own"), "TimeoutError: its own"),
        (asyncio.CancelledError("its own"), "CancelledError: its own"),
        (SystemExit(2), "SystemExit: 2"),
        (StopIteration(), "RuntimeError: the function raised StopIteration"),
    ],
)
async def test_a_tools_exception_becomes_an_error_result(error, told, caplog):
    def fail():
        raise error

    result = await result_of(fail)
    assert (result.is_error, result.text) == (True, told)
    assert ("The tool f failed\nTraceback" in caplog.text) != isinstance(error, ToolError)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (None, ""),
        ({"a": [1]}, '{"a":[1]}'),
        (Stay(first_day="2027-01-02"), '{"first_day":"2027-01-02"}'),
        (b"a", "a"),
        ("a\udcff", "a?"),
    ],
    ids=ascii,
)
async def test_what_a_tool_returns_becomes_text(value, text):
    assert (await result_of(lambda: value)).text == text


async def test_oversized_output_keeps_both_ends_and_a_mark():
    text = (await result_of(lambda: f"start{'x' * 1000}end", max_tool_output=20)).text
    assert text.startswith("start") and text.endswith("end") and "988 characters left out" in text


async def test_an_image_in_a_result_reaches_the_model(server, prefix):
    image = Image.from_bytes(b"\x89PNG1234")
    server.play([Call("screenshot"), "Done."])
    await ReActExecutor(model_on(server, prefix), [Tool(lambda: ["Here.", image], name="screenshot")]).run("go")
    assert image.data in str(server.requests[1].body)


async def test_a_sync_tool_runs_off_the_loop_with_the_callers_context():
    user = contextvars.ContextVar("user")
    user.set("first")
    assert (
        await result_of(lambda: [user.get(), threading.current_thread() is threading.main_thread()])
    ).text == '["first",false]'


async def test_a_tool_that_overruns_its_timeout_is_given_up():
    release = threading.Event()

    @tool(timeout=0.01)
    async def wait_async():
        await asyncio.Event().wait()

    def wait_sync():
        release.wait()

    results = await results_of([wait_async, wait_sync], Call("wait_async"), Call("wait_sync"), tool_timeout=0.02)
    release.set()
    assert [result.text.split(" seconds")[0] for result in results] == [
        f"The tool timed out after {s}" for s in (0.01, 0.02)
    ]


async def test_calls_run_in_order_unless_declared_safe_together():
    log, meeting = [], asyncio.Barrier(2)

    @tool(parallel=True, timeout=5)
    async def read(name: str):
        await meeting.wait()
        log.append("read")
        return name

    async def change(name: str):
        log.append(f"start {name}")
        await asyncio.sleep(0)
        log.append(f"end {name}")
        return name

    calls = [
        Call(tool_name, {"name": name})
        for tool_name, name in zip(["change", "read", "read", "change"], "abcd", strict=True)
    ]
    assert [result.text for result in await results_of([read, change], *calls)] == list("abcd")
    assert log == ["start a", "end a", "read", "read", "start d", "end d"]


async def test_the_stream_tells_the_whole_story_in_order():
    model = ScriptedModel([Reply("On it.", [Call("f"), Call("missing")]), "Done."])
    async with ReActExecutor(model, [Tool(lambda: "ok", name="f")]).stream("go") as stream:
        events = [event async for event in stream]
    assert " ".join(type(event).__name__ for event in events) == (
        "TextDelta ToolCallDelta ToolCallDelta ResponseReceived ToolStarted ToolFinished SkippedCall "
        "TextDelta ResponseReceived RunFinished"
    )
    call = stream.result.responses[0].tool_calls[0]
    assert events[4:6] == [ToolStarted(call), ToolFinished(call, stream.result.messages[2].tool_results[0])]


async def test_one_executor_serves_many_runs_at_once():
    everyone = threading.Barrier(40)

    def echo(word: str) -> str:
        everyone.wait(20)
        return word

    def answer(request):
        last = request.messages[-1]
        return last.tool_results[0].text if last.role == "tool" else Call("echo", {"word": last.text})

    executor, words = ReActExecutor(ScriptedModel(answer), [echo]), [f"word {n}" for n in range(40)]
    assert [result.text for result in await asyncio.gather(*map(executor.run, words))] == words


def lines():
    yield "work"


async def async_lines():
    yield "work"


@pytest.mark.parametrize("generator", [lines, async_lines])
async def test_a_tool_that_gives_a_generator_has_not_done_its_work(generator):
    assert "gave a generator" in (await result_of(lambda: generator())).text


async def test_output_is_whole_where_the_limit_is_off():
    assert len((await result_of(lambda: "x" * 200_000, max_tool_output=None)).text) == 200_000


async def test_an_unknown_tool_after_a_parallel_one_is_answered_in_its_turn():
    results = await results_of([Tool(lambda: "ok", name="f", parallel=True)], Call("f"), Call("g"), Call("f"))
    assert [result.is_error for result in results] == [False, True, False]


async def test_leaving_a_run_waits_until_its_parallel_tools_have_cleaned_up():
    cleaned = []

    async def work(ticks: int) -> str:
        try:
            await (asyncio.Event().wait() if ticks else asyncio.sleep(0))
        finally:
            for _ in range(ticks):
                await asyncio.sleep(0)
            cleaned.append(ticks)
        return "ok"

    model = ScriptedModel([Reply(calls=[Call("work", {"ticks": ticks}) for ticks in (0, 1, 20)])])
    async with ReActExecutor(model, [Tool(work, parallel=True)]).stream("go") as stream:
        async for event in stream:
            if isinstance(event, ToolFinished):
                break
    assert cleaned == [0, 1, 20]


async def test_a_tool_that_fails_while_it_is_cancelled_does_not_keep_the_run_going():
    async def work() -> str:
        task.cancel()
        try:
            await asyncio.Event().wait()
        finally:
            raise OSError("The rollback failed.")

    stream = ReActExecutor(ScriptedModel([Call("work"), "Done."]), [work]).stream("go")
    task = asyncio.create_task(stream.finish())
    await asyncio.wait([task])
    assert [failed.cause for failed in stream.result.failed_calls] == ["OSError: The rollback failed."]
    assert task.cancelled() and len(stream.result.responses) == 1


async def test_a_keyboard_interrupt_in_a_tool_reaches_the_caller_with_the_run():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        await result_of(interrupted)
    assert caught.value.result.outcome == "cancelled"
