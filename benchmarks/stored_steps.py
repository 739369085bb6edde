"""Measures what a stored step costs in truestop and in LangGraph, each on SQLite with a commit before the run goes on.

python benchmarks/stored_steps.py

A step is one reply of a scripted model and one tool call with a result of 1 kB. Each trial is a new process, which
makes a short run first, so that imports are not counted. The CPU time is that of all its threads. LangGraph is
installed into a venv of its own, with its tracing off.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from libraries import ENVIRONMENT, Library, install

LANGGRAPH = Library(
    "langgraph", "langgraph", ("langchain==1.7.1", "langgraph==1.3.6", "langgraph-checkpoint-sqlite==3.2.0")
)
# LangGraph stores the whole history at each step, so 2,000 steps would take gigabytes.
TRIALS = [("truestop", 20), ("langgraph", 20), ("truestop", 200), ("langgraph", 200), ("truestop", 2000)]
ROUNDS = 3


def page(number: int) -> str:
    """Read a page."""
    return f"Page {number}. ".ljust(1000, "x")


def run_truestop(steps, path):
    from truestop import ReActConfig, ReActExecutor
    from truestop.stores import SqliteStore
    from truestop.testing import Call, ScriptedModel

    calls = [Call("page", {"number": number}) for number in range(steps)]
    model = ScriptedModel([*calls, "Done."])
    executor = ReActExecutor(model, [page], ReActConfig(max_iters=steps + 1), store=SqliteStore(path))
    messages = executor.run_sync("Read it all.").messages
    return [result.text for message in messages for result in message.tool_results]


def run_langgraph(steps, path):
    import sqlite3

    from langchain.agents import create_agent
    from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
    from langchain_core.messages import AIMessage
    from langgraph.checkpoint.sqlite import SqliteSaver

    class Scripted(GenericFakeChatModel):
        def bind_tools(self, tools, **options):
            return self

    calls = [{"name": "page", "args": {"number": number}, "id": f"call_{number}"} for number in range(steps)]
    replies = [AIMessage("", tool_calls=[call]) for call in calls]
    model = Scripted(messages=iter([*replies, AIMessage("Done.")]))
    with closing(sqlite3.connect(path, check_same_thread=False)) as connection:
        agent = create_agent(model, [page], checkpointer=SqliteSaver(connection))
        config = {"configurable": {"thread_id": "run"}, "recursion_limit": 2 * steps + 5}
        state = agent.invoke({"messages": ["Read it all."]}, config, durability="sync")
    return [message.content for message in state["messages"] if message.type == "tool"]


def trial(library, steps):
    """Return the CPU seconds and the wall seconds of one run, and the bytes that it stored."""
    run = run_truestop if library == "truestop" else run_langgraph
    with tempfile.TemporaryDirectory() as folder:
        run(3, Path(folder, "warm.db"))
        cpu_start = time.process_time()
        wall_start = time.perf_counter()
        results = run(steps, Path(folder, "runs.db"))
        cpu = time.process_time() - cpu_start
        wall = time.perf_counter() - wall_start
        if results != [page(number) for number in range(steps)]:
            sys.exit(f"{library} did not make all {steps} steps.")
        return cpu, wall, sum(file.stat().st_size for file in Path(folder).glob("runs.db*"))


def compare():
    install(LANGGRAPH)
    pythons = {"truestop": sys.executable, "langgraph": LANGGRAPH.python}
    figures = {key: [] for key in TRIALS}
    for library, steps in TRIALS * ROUNDS:
        command = [pythons[library], __file__, "--trial", library, str(steps)]
        figures[library, steps].append(json.loads(subprocess.check_output(command, env=ENVIRONMENT)))
    print(f"The least of {ROUNDS} interleaved rounds, on {os.cpu_count()} cores.\n")
    print("| Library | Steps | CPU a step, ms | Time a step, ms | File, MB |\n|---|---|---|---|---|")
    for (library, steps), rounds in sorted(figures.items()):
        cpu, wall, size = map(min, zip(*rounds, strict=True))
        print(f"| {library} | {steps:,} | {cpu / steps * 1e3:.2f} | {wall / steps * 1e3:.2f} | {size / 1e6:.2f} |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            compare()
        case ["--trial", library, steps]:
            print(json.dumps(trial(library, int(steps))))
        case _:
            sys.exit(__doc__)
