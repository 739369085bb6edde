"""What a worker does inside a library's venv: `python -m trials LIBRARY URL`.

Each line of input names a trial, and each line of output is its result. Every trial checks that its whole payload
arrived. Start-up time and memory are among the things measured, so heavy modules are imported where they are used.
"""

import gc
import json
import os
import resource
import signal
import socket
import sys
import time
from functools import partial
from types import CoroutineType

from drivers import DRIVERS, Truestop, UnfinishedError

TRIAL_SECONDS = 180

# What the trials and the mock provider agree on.
CROWD = 1000
PACED_CHUNKS = 20
SHORT_REPLY_CHUNKS = 20
HISTORY_MARK = "turn-of-history"
TOOL_MARK = "lookup_number_"
FINAL_ANSWER = "Both files are saved."
WHOLE_PATH = "whole.txt"
CUT_PATH = "cut.txt"
LIMIT_TOKENS = 2000  # To the mock, a token is eight characters.


def new_prompt(script, size):
    """Return a prompt that names the mock's script for it, and an id under which the mock counts its requests."""
    return f"script/{script}/{size}/{os.urandom(6).hex()}"


def text_of(chunks):
    """Return eight characters for each chunk. No two are alike, so a lost, repeated or swapped one shows."""
    return "".join([f"{number:07d}." for number in range(chunks)])


def receipt_for(messages, tools):
    return f"Received {messages} messages and {tools} tools."


def seen_by_mock(root, prompt):
    """Return what the mock saw of the requests that had this prompt."""
    from urllib.request import ProxyHandler, build_opener

    with build_opener(ProxyHandler({})).open(f"{root}/{prompt}", timeout=10) as response:
        return json.load(response)


# The trials.


def install_guard(driver, packages):
    """Guard all later trials. truestop's own dependencies come from `packages`, where the library lacks them."""
    sys.path.append(packages)
    from truestop.guard import Guard

    Guard().install()


async def fault(driver, number):
    """Return how the library's own loop ends after a fault, which paths its tool saved, and what the mock saw."""
    prompt = new_prompt("fault", number)
    saved = []
    try:
        ending = {"text": await driver.run(f"Save both files. {prompt}", file_saver(saved)) or ""}
    except UnfinishedError as error:
        ending = {"unfinished": str(error)}
    except Exception as error:
        ending = {"error": f"{type(error).__name__}: {error}"}
    return ending | {"saved": [path for path, _ in saved]} | seen_by_mock(driver.root, prompt)


async def large_file(driver, script):
    """Return how the loop ends on a file of four times the limit, how much of that it saved, and what the mock saw."""
    prompt = new_prompt(script, 4 * LIMIT_TOKENS)
    saved = []
    has_raised = False
    try:
        await driver.run(f"Save the file. {prompt}", file_saver(saved))
    except Exception:
        has_raised = True
    is_whole = "".join(content for _, content in saved) == text_of(4 * LIMIT_TOKENS)
    return {"has_raised": has_raised, "is_whole": is_whole, "calls": len(saved)} | seen_by_mock(driver.root, prompt)


async def chunk(driver, chunks, in_loop=False):
    """Return the CPU seconds for a streamed chunk, on a warm connection."""
    await text_stream(driver, 20, in_loop)()
    return await cpu_seconds(text_stream(driver, chunks, in_loop)) / chunks


async def small_request(driver):
    """Return the CPU seconds for a request with a short prompt and a short reply, on a warm connection."""
    work = text_stream(driver, SHORT_REPLY_CHUNKS)
    await work()
    return await cpu_seconds(work, times=50) / 50


def blocking_chunk(driver, chunks):
    """Return the same for the blocking API. The clock counts every thread."""
    driver.ask_blocking(new_prompt("text", 20))
    gc.collect()
    start = time.process_time()
    text = driver.ask_blocking(new_prompt("text", chunks))
    spent = time.process_time() - start
    require(text, text_of(chunks))
    return spent / chunks


def start_up(driver, chunks):
    """Return the CPU seconds of a fresh process to a ready model and to its first reply, and its peak memory."""
    figures = {"ready": time.process_time()}

    async def talk():
        await text_stream(driver, 2)()
        figures["first_reply"] = time.process_time()
        await text_stream(driver, chunks)()

    run_async(talk())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    units_in_a_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return figures | {"peak_mb": peak / units_in_a_megabyte}


async def history(driver, messages):
    """Return the CPU seconds for one call with a long history and many tools: a new one, and one sent before."""
    work = long_call(driver, messages)
    await work()
    new_calls = [long_call(driver, messages) for _ in range(10)]
    return {
        "new": await cpu_seconds(lambda: new_calls.pop()(), times=10) / 10,
        "sent before": await cpu_seconds(work, times=10) / 10,
    }


def crowd(driver, then_idle):
    """Read many slow streams at once. Sockets are counted after a pause, or else once the event loop has ended."""
    import asyncio

    prompt = new_prompt("paced", PACED_CHUNKS)

    def seen_after_closing():
        time.sleep(0.5)
        return seen_by_mock(driver.root, prompt)

    async def read_all():
        await text_stream(driver, 2)()
        ask = driver.prepare([{"role": "user", "content": prompt}], [])
        start = time.process_time()
        texts = await asyncio.gather(*(ask() for _ in range(CROWD)), return_exceptions=True)
        figures = {"cpu": (time.process_time() - start) / CROWD, "whole": texts.count(text_of(PACED_CHUNKS))}
        if then_idle:
            await asyncio.sleep(31)  # truestop keeps idle connections for 30 seconds.
            figures |= seen_after_closing()
        return figures

    figures = asyncio.run(read_all())
    if not then_idle:
        figures |= seen_after_closing()
    return figures


async def growth(driver, work_name, size, of_memory):
    """Return truestop's CPU seconds for some work, or the peak of bytes allocated. Tracing is too slow to give both."""
    import tracemalloc

    make_work = GROWING_WORK[work_name]
    await make_work(Truestop(driver.protocol, driver.root, driver.stream), 8)()  # The warm-up.
    work = make_work(driver, size)
    if not of_memory:
        return await cpu_seconds(work)
    tracemalloc.start()
    await work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


# The work. Each of these prepares it off the clock, and returns an async function that does it and checks it.


def text_stream(driver, chunks, in_loop=False):
    prompt = new_prompt("text", chunks)
    if in_loop:
        ask = partial(driver.run, prompt, file_saver([]))
    else:
        ask = driver.prepare([{"role": "user", "content": prompt}], [])
    return partial(require_answer, ask, text_of(chunks))


def long_call(driver, length):
    texts = [f"{HISTORY_MARK} {text_of(24)} {number}" for number in range(length)]
    texts[0] += f" {new_prompt('history', length)}"
    # The user speaks first and last, which with an even length means twice at the start.
    roles = ["assistant", "user"] * (length // 2)
    roles[0] = "user"
    messages = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
    tools = [lookup_tool(number) for number in range(20)]
    return partial(require_answer, driver.prepare(messages, tools), receipt_for(length, len(tools)))


def large_call(driver, fragments):
    content = text_of(fragments)

    async def work():
        saved = []
        require(await driver.run(new_prompt("call", fragments), file_saver(saved)), FINAL_ANSWER)
        require(saved, [(WHOLE_PATH, content)])

    return work


def finished_call(driver, size):
    from dataclasses import replace

    driver.config = replace(driver.config, finish_truncated_tool_call=True)
    tokens = max(size // len(text_of(1)), 800)

    async def work():
        saved = []
        require(await driver.run(new_prompt("tenths", tokens), file_saver(saved)), FINAL_ANSWER)
        require(saved, [(WHOLE_PATH, text_of(tokens))])

    return work


def long_run(driver, steps, resends_history=True):
    from dataclasses import replace

    from truestop import WrapperModel

    class FirstMessageOnly(WrapperModel):
        def generate(self, request):
            return self.wrapped.generate(replace(request, messages=request.messages[:1]))

    driver.config = replace(driver.config, max_iters=steps + 1)
    if not resends_history:
        driver.client = FirstMessageOnly(driver.client)

    async def work():
        saved = []
        require(await driver.run(new_prompt("steps", steps), file_saver(saved)), FINAL_ANSWER)
        require(len(set(saved)), steps)

    return work


GROWING_WORK = {
    "fragments": large_call,
    "bytes": lambda driver, size: large_call(driver, size // len(text_of(1))),
    "pieces": finished_call,
    "messages": long_call,
    "steps": partial(long_run, resends_history=False),
    "steps with history": long_run,
}


def file_saver(saved):
    def save_file(path: str, content: str, mode: str = "overwrite") -> str:
        """Saves text to a file."""
        saved.append((path, content))
        return f"Saved {path}."

    return save_file


def lookup_tool(number):
    properties = {
        "query": {"type": "string", "description": "What to look for."},
        "limit": {"type": "integer", "description": "The most records to return."},
        "tags": {"type": "array", "items": {"type": "string"}, "description": "Only records with all of these."},
    }
    parameters = {"type": "object", "properties": properties, "required": ["query"]}
    return {"name": f"{TOOL_MARK}{number}", "description": "Finds records in one table.", "parameters": parameters}


async def require_answer(ask, expected):
    require(await ask(), expected)


def require(arrived, expected):
    if arrived != expected:
        raise AssertionError(f"Expected {str(expected)[:200]!r}, but got {str(arrived)[:200]!r}.")


async def cpu_seconds(work, times=1):
    gc.collect()
    start = time.process_time()
    for _ in range(times):
        await work()
    return time.process_time() - start


# The worker.


def run_async(coroutine):
    import asyncio  # Late, so that a library that needs none is not charged for it before it is ready.

    return asyncio.run(coroutine)


def allow_only(mock_port):
    """Refuse every connection but to the mock. It is a net under the switches that turn telemetry off."""
    connect = socket.socket.connect
    resolve = socket.getaddrinfo

    def check(host, port):
        if host not in ("127.0.0.1", b"127.0.0.1") or str(port) != mock_port:
            print(f"refused a connection to {host!r}, port {port}", file=sys.stderr)
            raise OSError(f"The benchmark talks only to its mock, not to {host!r}.")

    def checked_connect(self, address):
        check(*address[:2])
        connect(self, address)

    def checked_resolve(host, port, *arguments, **options):
        check(host, port)
        return resolve(host, port, *arguments, **options)

    socket.socket.connect = checked_connect
    socket.getaddrinfo = checked_resolve


def main(library, root):
    allow_only(root.rpartition(":")[2])
    known = (install_guard, fault, large_file, chunk, small_request, blocking_chunk, start_up, history, crowd, growth)
    trials = {trial.__name__: trial for trial in known}
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Some libraries print.
    for line in sys.stdin:
        name, protocol, stream, arguments = json.loads(line)
        signal.alarm(TRIAL_SECONDS)
        driver = DRIVERS[library](protocol, root, stream)
        result = trials[name](driver, **arguments)
        if isinstance(result, CoroutineType):
            result = run_async(driver.perform(result))
        del driver
        signal.alarm(0)
        gc.collect()  # Or an SDK would close this trial's client during the next one.
        print(json.dumps(result), file=results, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
