import asyncio
import os
import resource
import signal
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest
from databases import forked, received

from truestop import ConfigurationError, RunConflictError, StoreError
from truestop.stores import SqliteStore

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "runs.db"


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def files_beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


async def assert_refused_and_untouched(path, words):
    before, store = files_beside(path), SqliteStore(path)
    for call in (store.list(), store.read("r"), store.append("r", 0, ["a"]), store.delete("r")):
        with pytest.raises(StoreError, match=words):
            await call
    assert files_beside(path) == before


@pytest.mark.parametrize(
    "script",
    ["CREATE TABLE entries (a)", "PRAGMA journal_mode = WAL; CREATE TABLE t (a)", "PRAGMA application_id = 7"],
)
async def test_another_programs_database_is_left_alone(path, script):
    execute(path, script)
    await assert_refused_and_untouched(path, "another program's database")


async def test_a_file_that_is_no_database_is_left_alone(path):
    path.write_text("Dear diary,\n")
    await assert_refused_and_untouched(path, "not a database")


async def test_a_newer_schema_is_left_alone(path):
    await SqliteStore(path).append("r", 0, ["a"])
    execute(path, "PRAGMA user_version = 2")
    await assert_refused_and_untouched(path, "schema version 2.*Upgrade truestop")


async def test_reading_creates_nothing_and_a_run_leaves_three_private_files(tmp_path):
    store = SqliteStore(tmp_path / "new" / "runs.db")
    assert (await store.list(), await store.read("r"), list(tmp_path.iterdir())) == ([], [], [])
    async with store.claim("r"):
        await store.append("r", 0, ["a"])
    assert sorted(files_beside(store.path)) == ["runs.db", "runs.db-journal", "runs.db-lock"]
    assert {file.stat().st_mode & 0o777 for file in store.path.parent.iterdir()} == {0o600}


async def test_an_empty_file_becomes_a_store_that_sql_can_query(path):
    path.touch()
    await SqliteStore(path).append("r", 0, ['{"type": "opened"}'])
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT json_extract(entry, '$.type') FROM entries WHERE run_id = 'r'"
        assert connection.execute(query).fetchall() == [("opened",)]


async def test_a_run_that_lacks_an_entry_is_not_read_as_whole(path):
    await SqliteStore(path).append("r", 0, ["a", "b", "c"])
    execute(path, "DELETE FROM entries WHERE position = 1")
    with pytest.raises(StoreError, match="entries of run 'r' are missing"):
        await SqliteStore(path).read("r")


async def test_a_deleted_runs_text_leaves_the_file(path):
    store = SqliteStore(path)
    await store.append("r", 0, ["confidential " * 1000])
    await store.append("r", 1, ["confidential"])
    await store.delete("r")
    assert b"confidential" not in b"".join(files_beside(path).values())


async def test_every_name_of_a_file_shares_its_claims(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    relative = SqliteStore("runs.db")
    (link := path.with_name("link.db")).symlink_to(path)
    monkeypatch.chdir("/")
    async with relative.claim("r"):
        with pytest.raises(RunConflictError):
            await SqliteStore(link).delete("r")


@pytest.mark.parametrize("given", ["", ":memory:", "sqlite:///runs.db", "postgresql://me:hunter2@127.0.0.1/db"])
def test_what_is_no_path_is_refused(given):
    with pytest.raises(ConfigurationError, match="a file's path") as raised:
        SqliteStore(given)
    assert "hunter2" not in str(raised.value)


async def test_a_folder_is_refused(tmp_path):
    with pytest.raises(StoreError, match="must name a file"):
        await SqliteStore(tmp_path).append("r", 0, ["a"])


async def test_a_locked_file_is_waited_for_off_the_loop_and_then_reported(path):
    await SqliteStore(path).append("r", 0, ["a"])
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="kept the file locked"):
            await SqliteStore(path, timeout=0.05).append("r", 1, ["lost"])
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        await SqliteStore(path).append("r", 1, ["b"])
    assert await SqliteStore(path).read("r") == ["a", "b"]


async def test_a_full_disk_loses_nothing_that_was_committed(path):
    async def fill(pipe):
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))
        async with store.claim("r"):
            for position in range(0, 100, 2):
                try:
                    await store.append("r", position, ["x" * 10_000] * 2)
                except StoreError as error:
                    pipe.send((position, str(error)))
                    return

    store = SqliteStore(path)
    with forked(lambda pipe: asyncio.run(fill(pipe))) as (_, pipe):
        committed, message = received(pipe)
    assert committed and "room" in message and await store.read("r") == ["x" * 10_000] * committed
    await store.append("r", committed, ["There is room again."])


async def test_a_line_of_calls_waits_for_a_locked_file_only_once(path):
    store = SqliteStore(path, timeout=0.3)
    await store.append("r", 0, ["a"])
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        started = time.monotonic()
        errors = await asyncio.gather(*(store.delete(f"r{n}") for n in range(50)), return_exceptions=True)
        assert time.monotonic() - started < 3
    assert all("kept the file locked" in str(error) for error in errors)
    assert await store.read("r") == ["a"]


async def test_each_store_of_a_file_has_its_own_timeout(path):
    async with SqliteStore(path, timeout=600).claim("r"):
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(StoreError, match="kept the file locked"):
                await SqliteStore(path, timeout=0.05).read("r")


def write_in_wal_mode(path, pipe):
    """Add an entry as truestop 0.2 does, and keep the file open. The entry is only in the log."""
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("INSERT INTO entries VALUES ('r', 1, 0, 'in the log')")
    pipe.send("written")
    pipe.recv()
    connection.close()
    pipe.send("closed")


async def leave_in_wal_mode(path, ending):
    await SqliteStore(path).append("r", 0, ["a"])
    with forked(lambda pipe: write_in_wal_mode(path, pipe)) as (_, pipe):
        received(pipe)
        if ending == "closed":
            pipe.send("close")
            received(pipe)
    assert path.with_name("runs.db-wal").exists() == (ending == "crashed")


@pytest.mark.parametrize("ending", ["closed", "crashed"])
@pytest.mark.parametrize("is_read_first", [True, False])
async def test_a_store_in_wal_mode_opens_whole_and_leaves_that_mode(path, ending, is_read_first):
    await leave_in_wal_mode(path, ending)
    store = SqliteStore(path)
    if is_read_first:
        assert await store.read("r") == ["a", "in the log"]
    await store.append("r", 2, ["b"])
    assert await store.read("r") == ["a", "in the log", "b"]
    assert sorted(files_beside(path)) == ["runs.db", "runs.db-journal"]
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
        assert connection.execute("PRAGMA user_version").fetchall() == [(1,)]


async def test_a_program_that_turns_the_file_to_wal_mode_is_named_and_loses_nothing(path):
    store = SqliteStore(path, timeout=0.1)
    async with store.claim("r"):
        await store.append("r", 0, ["a"])
        with forked(lambda pipe: write_in_wal_mode(path, pipe)) as (_, pipe):
            received(pipe)
            with pytest.raises(StoreError, match=r"open in WAL mode.*Stop that program"):
                await store.append("r", 2, ["lost"])
        await store.append("r", 2, ["b"])
    assert await store.read("r") == ["a", "in the log", "b"]


@pytest.mark.parametrize("wal_ending", [None, "closed", "crashed"])
async def test_a_read_only_store_is_read_and_left_as_it_is(wal_ending):
    async def use(pipe):
        if os.geteuid() == 0:  # Root may write to anything.
            os.setuid(65534)
        ends = await asyncio.gather(store.read("r"), store.delete("r"), return_exceptions=True)
        pipe.send([ends[0], str(ends[1])])

    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        store = SqliteStore(Path(folder, "runs.db"))
        if wal_ending:
            await leave_in_wal_mode(store.path, wal_ending)
        else:
            await store.append("r", 0, ["a", "in the log"])
        before = files_beside(store.path)
        for file in store.path.parent.iterdir():
            file.chmod(0o444)
        store.path.parent.chmod(0o555)
        with forked(lambda pipe: asyncio.run(use(pipe))) as (_, pipe):
            entries, refusal = received(pipe)
        assert entries == ["a", "in the log"] and "You must be allowed" in refusal
        assert files_beside(store.path) == before
