"""Empty stores for tests. PostgreSQL is the one that scripts/postgres.sh starts."""

import multiprocessing
import os
import uuid
from contextlib import contextmanager

import psycopg
import pytest

from truestop.stores import PostgresStore, SqliteStore

PORT = int(os.environ.get("TRUESTOP_POSTGRES_PORT", "54329"))
POSTGRES = f"postgresql://truestop:truestop@127.0.0.1:{PORT}/postgres"


def sql(dsn, statement):
    with psycopg.connect(dsn, autocommit=True, connect_timeout=10) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def empty_schema():
    """The DSN of a new schema. Its sessions have the schema's name as their `application_name`."""
    name = f"test_{uuid.uuid4().hex}"
    sql(POSTGRES, f"CREATE SCHEMA {name}")
    try:
        yield f"{POSTGRES}?options=-csearch_path%3D{name}&application_name={name}"
    finally:
        sql(POSTGRES, f"DROP SCHEMA {name} CASCADE")


@contextmanager
def forked(work):
    """Runs `work(pipe)` in a child, which is killed at the end. Gives the process and the pipe's other end."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    with ours, theirs:
        child = context.Process(target=work, args=[theirs])
        child.start()
        try:
            yield child, ours
        finally:
            child.kill()
            child.join()


def received(pipe):
    assert pipe.poll(30), "The child sent nothing."
    return pipe.recv()


@pytest.fixture
def dsn():
    with empty_schema() as dsn:
        yield dsn


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.live)])
def place(request, tmp_path):
    """An empty store of each kind, as a command line names it."""
    return str(tmp_path / "runs.db") if request.param == "sqlite" else request.getfixturevalue("dsn")


@pytest.fixture
def store(place):
    return PostgresStore(place) if "://" in place else SqliteStore(place)
