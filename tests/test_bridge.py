import asyncio
import contextvars
import multiprocessing
import queue
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openai
import pytest
from wire import KEY, model_on, write_file

from truestop import (
    ChatModel,
    ConfigurationError,
    FinishedReason,
    Hooks,
    RateLimitError,
    ReActConfig,
    ReActExecutor,
    TextDelta,
    Tool,
    ToolStarted,
    WrapperModel,
)
from truestop.stores import SqliteStore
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


def results_of(result):
    return [found.text for message in result.messages for found in message.tool_results]


def within_seconds(work):
    """A deadlock fails the test, and does not hang the suite."""
    outcome = []
    thread = threading.Thread(target=lambda: outcome.append(work()), daemon=True)
    thread.start()
    thread.join(20)
    assert outcome, "it hangs or raises"
    return outcome[0]


def nested_run(kinds):
    """A run whose tool starts the next run, for each kind of tool in turn."""
    if not kinds:
        return ScriptedModel(["innermost"]).chat_sync("hi").text

    def in_a_pool():
        with ThreadPoolExecutor(1) as pool:  # Its thread gets no context variables.
            return pool.submit(nested_run, kinds[1:]).result()

    def sync_tool() -> str:
        return in_a_pool() if "pool" in kinds[0] else nested_run(kinds[1:])

    async def async_tool() -> str:
        return sync_tool()

    tool = async_tool if "async" in kinds[0] else sync_tool
    return results_of(ReActExecutor(ScriptedModel([Call(tool.__name__), "Done."]), [tool]).run_sync("go"))[0]


@pytest.mark.parametrize(
    "kinds",
    [
        ["async", "sync", "async", "sync", "async", "async", "sync"],
        ["async pool"],
        ["async", "sync pool", "async pool", "sync"],
        ["sync pool", "sync", "async pool"],
    ],
    ids=", ".join,
)
def test_nested_calls_do_not_deadlock(kinds, monkeypatch):
    monkeypatch.setattr("truestop.bridge.jobs.PATIENCE_SECONDS", 0.1)
    assert within_seconds(lambda: nested_run(kinds)) == "innermost"


def run_with(tool, **options):
    return ReActExecutor(ScriptedModel([Call(tool.__name__), "Done."]), [tool], **options).run_sync("go")


@pytest.mark.parametrize("method", ["chat_sync", "run_sync", "map_sync"])
def test_an_async_tool_may_block_on_a_call_that_has_already_begun(server, method):
    server.play(["inner"], Status(429, retry_after=0.05))
    model = model_on(server, max_retries=1)
    calls = {
        "chat_sync": lambda: model.chat_sync("hi"),
        "run_sync": lambda: ReActExecutor(model, [write_file]).run_sync("hi"),
        "map_sync": lambda: next(ReActExecutor(model).map_sync(["hi"])).result,
    }

    async def wait_for_it() -> str:
        answers = queue.SimpleQueue()
        threading.Thread(target=lambda: answers.put(calls[method]().text), daemon=True).start()
        while not server.requests:  # noqa: ASYNC110 (another thread fills it)
            await asyncio.sleep(0.001)
        return answers.get(timeout=10)

    assert results_of(run_with(wait_for_it)) == ["inner"]


def test_an_async_hook_may_block_and_what_it_puts_in_the_context_stays():
    user = contextvars.ContextVar("user")

    class LogIn(Hooks):
        async def before_request(self, context, request):
            user.set(ScriptedModel(["ada"]).chat_sync("Who is it?").text)

    def who() -> str:
        return user.get()

    assert results_of(within_seconds(lambda: run_with(who, hooks=[LogIn()]))) == ["ada"]


@pytest.mark.parametrize(("swallows", "told"), [(True, "saved"), (False, "0.05 seconds")])
def test_an_async_tool_gets_its_cancellation_and_unwinds_before_the_run_goes_on(swallows, told):
    unwound = []

    async def slow() -> str:
        try:
            await asyncio.sleep(60)
        except asyncio.CancelledError:
            await asyncio.sleep(0.01)
            unwound.append(True)
            if not swallows:
                raise
        return "saved"

    result = run_with(slow, config=ReActConfig(tool_timeout=0.05))
    assert told in results_of(result)[0] and unwound


class Asking(WrapperModel):
    """Asks the wrapped model by a blocking call."""

    async def generate(self, request):
        yield self.wrapped.chat_sync(request.messages)


def test_a_models_own_code_may_make_blocking_calls():
    model = Asking(Asking(Asking(ScriptedModel(["innermost"]))))
    assert within_seconds(lambda: ReActExecutor(model).run_sync("go")).text == "innermost"


@pytest.fixture(params=["openai", "httpx2"])
def model_with_a_client(request, server):
    if request.param == "openai":
        client = openai.AsyncOpenAI(base_url=server.url, api_key=KEY)
        model, close = ChatModel("openai:m", client=client, max_retries=0, timeout=5), client.close
    else:
        client = httpx2.AsyncClient()
        model, close = model_on(server, client=client, timeout=5), client.aclose
    yield model

    async def close_client() -> None:
        await close()

    assert (
        "Error"
        not in results_of(ReActExecutor(ScriptedModel([Call("close_client"), "."]), [close_client]).run_sync("go"))[0]
    )


def test_threads_share_a_client(server, model_with_a_client):
    server.play(["ok"] * 48)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: model_with_a_client.chat_sync("hi").text, range(48))) == ["ok"] * 48


def test_an_async_tool_may_block_on_the_client_of_its_own_run(server, model_with_a_client):
    async def ask() -> str:
        return model_with_a_client.chat_sync("hi").text

    server.play([Call("ask"), "inner", "Done."])
    result = within_seconds(lambda: ReActExecutor(model_with_a_client, [ask]).run_sync("go"))
    assert (results_of(result), result.text) == (["inner"], "Done.")


def test_an_async_tool_may_await_the_client_of_its_own_run(server, model_with_a_client):
    async def ask() -> str:
        async with model_with_a_client.stream("hi") as left:
            await anext(left)
        with pytest.raises(RateLimitError):
            await model_with_a_client.chat("hi")
        return "".join([event.text async for event in model_with_a_client.stream("hi")])

    server.play([Call("ask"), "left", "limited", "In several pieces", "Done."], Status(429, reply=2))
    model_with_a_client.max_retries = 0
    result = within_seconds(lambda: ReActExecutor(model_with_a_client, [ask]).run_sync("go"))
    assert (results_of(result), result.text) == (["In several pieces"], "Done.")


def test_an_async_tool_may_have_a_client_of_its_own(server):
    async def ask() -> str:
        async with httpx2.AsyncClient() as client:
            await client.post(f"{server.url}/v1/chat/completions", json={"messages": []})
            return (await model_on(server, client=client).chat("hi")).text

    server.play(["direct", "by the model"])
    assert results_of(run_with(ask)) == ["by the model"]


def test_a_models_own_code_may_block_on_a_client_that_is_in_use(server, model_with_a_client):
    server.play(["first", "second"])
    model_with_a_client.chat_sync("hi")
    assert within_seconds(lambda: Asking(model_with_a_client).chat_sync("hi")).text == "second"


def test_an_async_tool_may_use_the_client_of_its_run_by_itself(server):
    client = openai.AsyncOpenAI(base_url=server.url, api_key=KEY, timeout=5, max_retries=0)

    async def ask() -> str:
        completion = await client.chat.completions.create(model="m", messages=[])
        await client.close()
        return completion.choices[0].message.content

    server.play([Call("ask"), "direct"])
    executor = ReActExecutor(ChatModel("openai:m", client=client), [Tool(ask, ends_run=True)])
    assert within_seconds(lambda: executor.run_sync("go")).output == "direct"


def test_a_users_model_and_store_share_the_loop_of_async_tools(tmp_path):
    loops = set()

    async def note() -> None:
        loops.add(asyncio.get_running_loop())

    class NotingModel(WrapperModel):
        async def generate(self, request):
            await note()
            async for item in self.wrapped.generate(request):
                yield item

    class NotingStore(SqliteStore):
        async def read(self, run_id):
            await note()
            return await super().read(run_id)

    store = NotingStore(tmp_path / "runs.db")
    NotingModel(ScriptedModel(["Hi."])).chat_sync("hi")
    store.load_sync(run_with(note, store=store).run_id)
    run_with(note)
    ReActExecutor(ScriptedModel([Call("hidden"), "Done."]), [Tool(lambda: note(), name="hidden")]).run_sync("go")
    assert len(loops) == 1


def test_what_one_async_hook_opens_another_may_close():
    user = contextvars.ContextVar("user")
    tokens = []

    class LogIn(Hooks):
        async def before_request(self, context, request):
            if tokens:
                user.reset(tokens.pop())
            else:
                tokens.append(user.set("ada"))

    def who() -> str:
        return user.get()

    assert (results_of(run_with(who, hooks=[LogIn()])), tokens) == (["ada"], [])


def test_an_async_tool_that_blocks_past_its_timeout_keeps_its_result():
    async def pay() -> str:
        threading.Event().wait(0.05)
        return "paid"

    result = run_with(pay, config=ReActConfig(tool_timeout=0.01))
    assert (results_of(result), result.calls_in_doubt) == (["paid"], [])


def test_async_tools_of_all_threads_share_one_loop():
    loops = set()

    async def note() -> None:
        loops.add(asyncio.get_running_loop())
        await asyncio.sleep(0.01)

    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(lambda _: ReActExecutor(ScriptedModel([Call("note"), "Done."]), [note]).run_sync("go"), range(16))
        )
    assert len(loops) == 1


def test_a_loop_that_is_only_overloaded_keeps_its_callers():
    loops, is_busy = [], threading.Event()

    async def note() -> None:
        loops.append(asyncio.get_running_loop())

    async def many_short_waits() -> None:
        await note()
        is_busy.set()
        for _ in range(60):
            threading.Event().wait(0.01)

    def run(tool):
        ReActExecutor(ScriptedModel([Call(tool.__name__), "Done."]), [tool]).run_sync("go")

    with ThreadPoolExecutor(1) as pool:
        pool.submit(run, many_short_waits)
        assert is_busy.wait(10)
        run(note)
    assert loops[0] is loops[1]


def test_no_tool_starts_until_its_reader_asks_for_the_event_after_its_start():
    ran = []

    async def act() -> None:
        ran.append(True)

    with ReActExecutor(ScriptedModel([Call("act", {}), "Done."]), [act]).stream_sync("go") as stream:
        next(event for event in stream if isinstance(event, ToolStarted))
        ScriptedModel(["The loop has had its turns."]).chat_sync("hi")
    assert ran == []


class Endless(WrapperModel):
    """Counts its deltas. It waits for nothing, unless it is given something to wait for after the first."""

    def __init__(self, hold=None):
        super().__init__(ScriptedModel([]))
        self.hold, self.made, self.closed = hold, 0, threading.Event()

    async def generate(self, request):
        try:
            while True:
                self.made += 1
                yield TextDelta("word ")
                if self.hold:
                    await self.hold()
        finally:
            self.closed.set()


def test_a_stream_runs_only_so_far_ahead_of_its_reader():
    model = Endless()
    with model.stream_sync("hi") as stream:
        next(stream)
        ScriptedModel(["The loop has had its turns."]).chat_sync("hi")
        assert 1 < model.made < 1000
        assert len([next(stream) for _ in range(3000)]) == 3000
    assert model.closed.is_set() and list(stream) == []


def test_a_delta_is_not_kept_waiting_for_the_next():
    model = Endless(hold=lambda: asyncio.sleep(60))
    with model.stream_sync("hi") as stream:
        assert within_seconds(lambda: next(stream)) == TextDelta("word ")


@pytest.mark.parametrize("output", [None, int])
async def test_a_stream_that_is_dropped_is_closed(output):
    blocking, awaited = Endless(), Endless()
    for _ in blocking.stream_sync("hi", output=output):
        break
    async for _ in awaited.stream("hi", output=output):
        break
    assert await asyncio.to_thread(lambda: blocking.closed.wait(5) and awaited.closed.wait(5))


async def test_a_stream_without_with_can_be_read_in_stages_and_leaves_no_task():
    stream, tasks = ScriptedModel(["A reply in several pieces"]).stream("hi"), asyncio.all_tasks()
    async for first in stream:  # noqa: B007
        break
    await asyncio.sleep(0)
    assert first.text + "".join([event.text async for event in stream]) == "A reply in several pieces"
    await asyncio.sleep(0.01)
    assert asyncio.all_tasks() == tasks


def test_a_stream_that_its_own_loop_would_wait_for_is_refused():
    errors = []

    async def read_on() -> None:
        with pytest.raises(ConfigurationError, match="begun outside") as caught:
            next(stream)
        errors.append(caught.value)

    with Endless().stream_sync("hi") as stream:
        next(stream)
        within_seconds(lambda: ReActExecutor(ScriptedModel([Call("read_on"), "Done."]), [read_on]).run_sync("go"))
    assert errors


def test_the_callers_context_reaches_the_work():
    user = contextvars.ContextVar("user")

    async def who() -> str:
        return user.get()

    def executor():
        return ReActExecutor(ScriptedModel([Call("who"), "Done."]), [who])

    user.set("ada")
    with executor().stream_sync("go") as stream:
        list(stream)
    assert results_of(stream.result) == results_of(executor().run_sync("go")) == ["ada"]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs pthread_kill")
@pytest.mark.parametrize("method", ["chat_sync", "stream_sync"])
def test_ctrl_c_unwinds_the_work_before_it_is_raised(method):
    async def press_ctrl_c():
        await asyncio.to_thread(time.sleep, 0.05)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        await asyncio.sleep(60)

    model = Endless(hold=press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        list(getattr(model, method)("hi"))
    assert model.closed.is_set()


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


def test_streams_that_are_left_without_with_end_quietly(server):
    server.play(["A reply in several pieces"] * 8, *(Hang(event=3, reply=number) for number in range(8)))
    finished = run_python(f"""
import asyncio, truestop
model = truestop.ChatModel("openai:m", base_url="{server.url}")
async def leave(turns):
    global kept
    await anext(kept := model.stream(f"kept {{turns}}"))
    async for _ in model.stream(f"dropped {{turns}}"):
        break
    for _ in range(turns):
        await asyncio.sleep(0)
for turns in (0, 2, 4):
    asyncio.run(leave(turns))
next(model.stream_sync("dropped"))
next(blocking := model.stream_sync("kept"))""")
    assert (finished.stderr, len(server.requests)) == ("", 8)


def test_dependencies_are_imported_only_when_needed():
    finished = run_python(
        "import sys, truestop; truestop.ChatModel('openai:m')\n"
        "print({'pydantic', 'httpx2', 'vcr', 'yaml', 'docstring_parser', 'openai', 'opentelemetry'} & set(sys.modules))"
    )
    assert finished.stdout == "set()\n"
