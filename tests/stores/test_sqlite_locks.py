"""A SQLite store's locks hold, whatever else its process does with its files."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress

import pytest
from databases import forked, received

from truestop import RunConflictError, StoreError
from truestop.stores import SqliteStore

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture
def store(tmp_path):
    return SqliteStore(tmp_path / "runs.db")


def touch_every_file(store):
    """Open and close each of the store's files, as a tool that searches its folder does."""
    for file in store.path.parent.iterdir():
        with suppress(FileNotFoundError):
            file.open("rb").close()


def keep_touching_every_file(store):
    def touch():
        while True:
            touch_every_file(store)
            time.sleep(0.0001)

    threading.Thread(target=touch, daemon=True).start()


def ask(store, query, timeout=30):
    with closing(sqlite3.connect(store.path, timeout=timeout)) as connection:
        return connection.execute(query).fetchall()


async def test_a_claim_and_its_commits_outlast_a_tool_that_reads_the_folder(store):
    async def work(pipe):
        async with store.claim("r"):
            await store.append("r", 0, ["a"])
            touch_every_file(store)
            pipe.send("searched")
            pipe.recv()
            await store.append("r", 1, ["b"])
            pipe.send("committed")
            pipe.recv()

    with forked(lambda pipe: asyncio.run(work(pipe))) as (_, pipe):
        received(pipe)
        with pytest.raises(RunConflictError):
            await store.delete("r")
        assert ask(store, "SELECT entry FROM entries") == [("a",)]
        pipe.send("go on")
        received(pipe)
    assert await store.read("r") == ["a", "b"]


def test_no_program_gets_into_a_transaction_while_tools_open_the_files(store):
    async def write(run_id, pipe):
        keep_touching_every_file(store)
        async with store.claim(run_id):
            for position in range(0, 120, 2):
                await store.append(run_id, position, [run_id * 20_000] * 2)
        pipe.send("done")

    def query(pipe):
        while True:  # A plain SQLite reader rolls back any journal whose writer seems to be dead.
            [(count,)] = ask(store, "SELECT count(*) FROM entries")
            if count % 2:
                pipe.send("half a commit")

    store.delete_sync("none")
    with ExitStack() as stack:
        reader, complaints = stack.enter_context(forked(query))
        writers = [
            stack.enter_context(forked(lambda pipe, run_id=run_id: asyncio.run(write(run_id, pipe))))
            for run_id in "abc"
        ]
        assert [received(pipe) for _, pipe in writers] == ["done"] * 3
        assert reader.is_alive() and not complaints.poll()
    assert ask(store, "PRAGMA integrity_check") == [("ok",)]
    assert [(run.run_id, run.entries) for run in sorted(store.list_sync(), key=lambda run: run.run_id)] == [
        (run_id, 120) for run_id in "abc"
    ]


async def test_the_journal_of_a_crash_is_rolled_back_by_the_next_reader(store):
    def die_in_a_transaction(pipe):
        connection = sqlite3.connect(store.path)
        connection.execute("PRAGMA cache_size = 1")  # So that unfinished changes reach the file.
        connection.execute("UPDATE entries SET entry = replace(entry, 'a', 'b')")
        pipe.send("written")
        pipe.recv()

    await store.append("r", 0, ["a" * 3000] * 100)
    with forked(die_in_a_transaction) as (_, pipe):
        received(pipe)
    assert b"bbbb" in store.path.read_bytes()
    assert await store.read("r") == ["a" * 3000] * 100


async def test_the_store_does_not_drop_the_lock_of_a_connection_in_its_own_process(store):
    await store.append("r", 0, ["a"])
    read = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('SELECT * FROM entries')"
    with closing(sqlite3.connect(store.path)) as ours:
        ours.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="kept the file locked"):
            await SqliteStore(store.path, timeout=0.05).append("r", 1, ["lost"])
        other = await asyncio.to_thread(subprocess.run, [sys.executable, "-c", read, store.path], capture_output=True)
        assert b"database is locked" in other.stderr
    with forked(lambda pipe: pipe.recv()):  # A child must not keep the lock that its parent takes next.
        await store.append("r", 1, ["b"])
        assert ask(store, "SELECT count(*) FROM entries", timeout=1) == [(2,)]


async def test_a_subprocess_does_not_keep_a_dead_workers_claim(store):
    async def hold(pipe):
        async with store.claim("r"):
            pipe.send(os.posix_spawnp("sleep", ["sleep", "60"], os.environ))  # noqa: ASYNC221
            pipe.recv()

    with forked(lambda pipe: asyncio.run(hold(pipe))) as (_, pipe):
        sleeper = received(pipe)
    try:
        await store.delete("r")
    finally:
        os.kill(sleeper, 9)


async def test_a_process_that_never_pauses_lets_others_have_a_turn(store):
    async def write_without_end(run_id):
        for position in range(10**9):
            await store.append(run_id, position, ["a"])

    async def crowd(pipe):
        pipe.send("begun")
        await asyncio.gather(*(write_without_end(f"r{n}") for n in range(50)))

    with forked(lambda pipe: asyncio.run(crowd(pipe))) as (_, pipe):
        received(pipe)
        for position in range(50):
            await SqliteStore(store.path, timeout=5).append("ours", position, ["a"])
