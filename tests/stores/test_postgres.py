import asyncio
import socket
import sys
import traceback

import psycopg
import pytest
from databases import POSTGRES, empty_schema, sql

from truestop import ConfigurationError, StoreError
from truestop.stores import PostgresStore

live = pytest.mark.live


def all_that_shows(error):
    return "".join(traceback.format_exception(type(error), error, None))


@pytest.mark.parametrize(
    "dsn",
    [
        "postgresql://me:hunter2@127.0.0.1:1/shop",
        " postgresql+psycopg://me:hunter2@127.0.0.1:1/shop\r\n",
        "postgres://127.0.0.1:1/shop?password=hunter2",
        "host=127.0.0.1 port=1 dbname=shop password='hunter2 @/'",
    ],
)
def test_the_repr_has_no_password(dsn):
    assert repr(PostgresStore(dsn)) == "PostgresStore('host=127.0.0.1 port=1 dbname=shop')"


@pytest.mark.parametrize(
    "dsn",
    [
        "postgresql://me:a@hunter2@127.0.0.1/shop",
        "postgresql://me:1/hunter2@127.0.0.1/shop",
        "postgresql://me:hunter2%@127.0.0.1/shop",
        "postgresql://me:hunter2/shop",
        "mysql://me:hunter2@127.0.0.1/shop",
        "password=a hunter2",
    ],
)
def test_a_malformed_dsn_is_refused_without_being_quoted(dsn):
    with pytest.raises(ConfigurationError, match="%40") as raised:
        PostgresStore(dsn)
    assert "hunter2" not in all_that_shows(raised.value)


def test_a_missing_driver_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(ConfigurationError, match="`postgres` extra"):
        PostgresStore(POSTGRES)


async def test_a_server_that_is_down_is_reported_without_the_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        store = PostgresStore(f"postgresql://me:hunter2@127.0.0.1:{unused.getsockname()[1]}/shop")
        errors = await asyncio.gather(store.list(), store.delete("r"), return_exceptions=True)
    for error in errors:
        assert isinstance(error, StoreError) and "Check the server" in str(error)
        assert "hunter2" not in all_that_shows(error)


@live
async def test_a_wrong_password_is_reported_and_not_shown():
    with pytest.raises(StoreError, match="password authentication failed") as raised:
        await PostgresStore(POSTGRES.replace(":truestop@", ":hunter2@")).list()
    assert "hunter2" not in all_that_shows(raised.value)


def columns(dsn):
    query = "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema"
    return sorted(sql(dsn, query))


@live
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("CREATE TABLE truestop_entries (a text)", "not what truestop makes"),
        ("CREATE TABLE truestop_schema AS SELECT 'x' AS a", "not what truestop makes"),
        ("CREATE TABLE truestop_schema AS SELECT 2 AS version", "schema version 2.*Upgrade truestop"),
    ],
)
async def test_foreign_and_newer_tables_are_left_alone(dsn, script, words):
    sql(dsn, script)
    before, store = columns(dsn), PostgresStore(dsn)
    for call in (store.list(), store.read("r"), store.append("r", 0, ["a"]), store.delete("r")):
        with pytest.raises(StoreError, match=words):
            await call
    assert columns(dsn) == before


@live
async def test_reading_creates_nothing_and_a_store_shares_a_database_with_other_tables(dsn):
    sql(dsn, "CREATE TABLE orders (id integer)")
    store = PostgresStore(dsn)
    assert (await store.list(), columns(dsn)) == ([], [("orders", "id")])
    await store.append("r", 0, ['{"type": "opened"}'])
    query = "SELECT convert_from(entry, 'UTF8')::json ->> 'type' FROM truestop_entries WHERE run_id = 'r'"
    assert sql(dsn, query) == [("opened",)]


@live
async def test_stores_in_two_schemas_do_not_share_claims(dsn):
    with empty_schema() as other:
        async with PostgresStore(dsn).claim("r"), PostgresStore(other).claim("r"):
            await PostgresStore(dsn).append("r", 0, ["a"])
            assert await PostgresStore(other).read("r") == []


@live
async def test_nothing_is_written_under_a_claim_that_went_with_its_connection(dsn):
    store, name = PostgresStore(dsn), dsn.rpartition("=")[2]
    async with store.claim("a"), store.claim("b"):
        await store.append("a", 0, ["kept"])
        sql(POSTGRES, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = '{name}'")
        with pytest.raises(StoreError, match="What was committed is safe"):
            await store.append("a", 1, ["lost"])
        async with store.claim("new"):
            await store.append("new", 0, ["x"])
        with pytest.raises(StoreError, match="the claim on run 'b' went with it"):
            await store.append("b", 0, ["lost"])
    async with store.claim("a"):
        await store.append("a", 1, ["again"])
    assert (await store.read("a"), await store.read("b")) == (["kept", "again"], [])


@live
async def test_a_locked_table_is_reported_and_the_claim_stays(dsn):
    store = PostgresStore(dsn, timeout=2)
    async with store.claim("r"):
        with psycopg.connect(dsn) as other:
            other.execute("LOCK truestop_entries")
            with pytest.raises(StoreError, match="kept the table locked"):
                await store.append("r", 0, ["lost"])
        await store.append("r", 0, ["a"])
    assert await store.read("r") == ["a"]


@live
async def test_a_commit_is_durable_whatever_the_servers_default(dsn):
    store = PostgresStore(dsn.replace("options=", "options=-csynchronous_commit%3Doff%20"))
    await store.append("r", 0, ["a"])
    sql(dsn, "ALTER TABLE truestop_entries ADD mode text DEFAULT current_setting('synchronous_commit')")
    await store.append("r", 1, ["b"])
    assert sql(dsn, "SELECT mode FROM truestop_entries WHERE position = 1") == [("on",)]
