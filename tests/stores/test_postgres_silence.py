"""`timeout` holds when the server, or the network, says nothing at all."""

import asyncio
import os
import signal
import socket
import threading
import time
from contextlib import AsyncExitStack, contextmanager

import pytest
from databases import PORT, POSTGRES, forked, received, sql

from truestop import RunConflictError, StoreError
from truestop.stores import PostgresStore

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
live = pytest.mark.live

TIMEOUT = 1


@contextmanager
def one_timeout():
    started = time.monotonic()
    yield
    assert time.monotonic() - started < TIMEOUT * 1.9


@contextmanager
def stopped(dsn):
    """Stop the server process of the store's session. The system still acknowledges all that is sent to it."""
    name = dsn.rpartition("=")[2]
    [(backend,)] = sql(POSTGRES, f"SELECT pid FROM pg_stat_activity WHERE application_name = '{name}'")
    os.kill(backend, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(backend, signal.SIGCONT)


@pytest.fixture
def store(dsn):
    return PostgresStore(dsn, timeout=TIMEOUT)


@pytest.fixture
def silent_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


async def test_a_line_of_calls_waits_once_for_a_server_that_never_greets(silent_port):
    store = PostgresStore(f"postgresql://me:hunter2@127.0.0.1:{silent_port}/shop", timeout=TIMEOUT)
    with one_timeout():
        errors = await asyncio.gather(*(store.delete(f"r{n}") for n in range(200)), return_exceptions=True)
    assert all(isinstance(error, StoreError) and "did not answer within 1 s" in str(error) for error in errors)


async def test_looking_up_the_host_counts_towards_the_timeout(monkeypatch):
    def look_up(*_, **__):
        may_end.wait(30)
        raise socket.gaierror

    may_end = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with one_timeout(), pytest.raises(StoreError, match="did not answer"):
        await PostgresStore("host=localhost port=1", timeout=TIMEOUT).list()
    may_end.set()


@live
async def test_a_silent_host_leaves_time_for_the_next(dsn, silent_port):
    both = dsn.replace(f"127.0.0.1:{PORT}", f"127.0.0.1:{silent_port},127.0.0.1:{PORT}")
    assert await PostgresStore(both, timeout=4).list() == []


@live
@pytest.mark.parametrize("size", [1, 30_000_000], ids=["while receiving", "while sending"])
async def test_a_silent_server_is_given_up_and_the_run_goes_on_later(store, dsn, size):
    async with store.claim("r"):
        await store.append("r", 0, ["a"])
        with stopped(dsn):
            with one_timeout(), pytest.raises(StoreError, match="did not answer within 1 s"):
                await store.append("r", 1, ["b" * size])
            with pytest.raises(StoreError, match="the claim on run 'r' went with it"):
                await store.append("r", 1, ["lost"])
    while True:  # The server frees the claim when it sees that the connection has closed.
        try:
            async with store.claim("r"):
                assert await store.read("r") in (["a"], ["a", "b"])
                return
        except RunConflictError:
            await asyncio.sleep(0.02)


@live
async def test_many_runs_behind_a_silent_server_wait_once(store, dsn):
    async def run(run_id):
        async with store.claim(run_id):
            await all_claimed.wait()
            await is_silent.wait()
            await store.read(run_id)

    all_claimed = asyncio.Barrier(201)
    is_silent = asyncio.Event()
    runs = asyncio.gather(*(run(f"r{n}") for n in range(200)), return_exceptions=True)
    await all_claimed.wait()
    with stopped(dsn), one_timeout():
        is_silent.set()
        assert all(isinstance(end, StoreError) for end in await runs)


@live
async def test_claims_are_given_back_to_a_silent_server_in_time(store, dsn):
    claims = AsyncExitStack()
    for number in range(20):
        await claims.enter_async_context(store.claim(f"r{number}"))
    with stopped(dsn), one_timeout():
        await claims.aclose()


@live
async def test_a_cancelled_run_ends_in_time(store, dsn):
    async def run():
        async with store.claim("r"):
            await store.append("r", 0, ["a"])

    async with store.claim("other"):
        with stopped(dsn), one_timeout():
            task = asyncio.create_task(run())
            await asyncio.sleep(0.1)
            task.cancel()
            await asyncio.wait([task])
    assert task.cancelled()


@live
async def test_a_fork_waits_no_longer_and_its_child_has_a_session_of_its_own(store, dsn):
    async with store.claim("r"):
        await store.append("r", 0, ["a"])
        with stopped(dsn), one_timeout():
            reads = asyncio.gather(*(store.read("r") for _ in range(20)), return_exceptions=True)
            await asyncio.sleep(0.1)
            with forked(lambda pipe: pipe.send(asyncio.run(store.read("r")))) as (_, pipe):
                assert received(pipe) == ["a"]
            assert all(isinstance(end, StoreError) for end in await reads)
