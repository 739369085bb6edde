"""PostgresStore through a real pgbouncer."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from databases import PORT, POSTGRES, forked, received, sql

from truestop import RunConflictError, StoreError
from truestop.stores import PostgresStore

pytestmark = [pytest.mark.live, pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")]

REFUSAL = "transaction or statement mode.*Connect directly"


@pytest.fixture
def database():
    name = f"test_{uuid.uuid4().hex}"
    sql(POSTGRES, f"CREATE DATABASE {name}")
    yield name
    sql(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def pgbouncer(database, **settings):
    """Run a pgbouncer in front of the database, and yield its DSN."""
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    lines = [
        "[databases]",
        f"shop = host=127.0.0.1 port={PORT} dbname={database} user=truestop password=truestop",
        "[pgbouncer]",
        *(f"{name} = {value}" for name, value in settings.items()),
    ]
    with tempfile.NamedTemporaryFile("w", dir="/tmp", suffix=".ini") as config:
        Path(config.name).write_text("\n".join(lines))
        Path(config.name).chmod(0o644)
        with subprocess.Popen([program, config.name], user=user, cwd="/") as process:
            try:
                wait_until_listening(port, process)
                yield f"postgresql://truestop:hunter2@127.0.0.1:{port}/shop"
            finally:
                process.kill()


def wait_until_listening(port, process):
    while process.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    pytest.fail("pgbouncer did not start.")


def fill_pool(dsn, size):
    """Leave that many idle server connections in the pool."""
    threads = [threading.Thread(target=sql, args=[dsn, "SELECT pg_sleep(0.3)"]) for _ in range(size)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


async def assert_refused(dsn):
    with pytest.raises(StoreError, match=REFUSAL) as raised:
        async with PostgresStore(dsn).claim("r"):
            pass
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize(
    ("size", "round_robin"), [(1, 0), (3, 0), (2, 1), (3, 1)], ids=["one", "last used", "two in turn", "three in turn"]
)
async def test_an_idle_pool_that_shares_sessions_is_refused_and_left_clean(database, mode, size, round_robin):
    with pgbouncer(database, pool_mode=mode, default_pool_size=size, server_round_robin=round_robin) as dsn:
        fill_pool(dsn, size)
        await assert_refused(dsn)
        for _ in range(size):
            assert sql(dsn, "SELECT current_setting('statement_timeout'), to_regclass('truestop_entries')") == [
                ("0", None)
            ]


async def test_a_crowded_pool_that_shares_sessions_is_refused(database):
    def keep_busy(pipe):
        with psycopg.connect(dsn, autocommit=True, prepare_threshold=None) as connection:
            while True:
                connection.execute("SELECT pg_sleep(0.3)")

    with pgbouncer(database, pool_mode="transaction", default_pool_size=1) as dsn, ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(forked(keep_busy))
        await asyncio.sleep(0.3)
        await assert_refused(dsn)


async def test_session_mode_keeps_one_worker_to_a_run(database):
    async def try_to_delete(pipe):
        [end] = await asyncio.gather(store.delete("r"), return_exceptions=True)
        pipe.send(type(end))

    with pgbouncer(database, pool_mode="session") as dsn:
        store = PostgresStore(dsn)
        async with store.claim("r"):
            await store.append("r", 0, ["a"])
            with forked(lambda pipe: asyncio.run(try_to_delete(pipe))) as (_, pipe):
                assert received(pipe) is RunConflictError
        assert await store.read("r") == ["a"]


async def test_session_mode_works_with_no_connection_to_spare(database):
    with pgbouncer(database, pool_mode="session", default_pool_size=1) as dsn:
        store = PostgresStore(dsn)
        async with store.claim("r"):
            await store.append("r", 0, ["a"])
        assert await store.read("r") == ["a"]
