import signal

import pytest
from databases import empty_schema

from truestop.stores import PostgresStore, SqliteStore


@pytest.fixture(autouse=True)
def time_limit():
    """Fail a test that waits for a lock or a server without end."""
    previous = signal.signal(signal.SIGALRM, lambda *_: pytest.fail("The test took over two minutes."))
    signal.setitimer(signal.ITIMER_REAL, 120, 30)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, previous)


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
