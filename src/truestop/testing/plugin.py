"""The pytest plugin: `@pytest.mark.cassette`, and `--record-cassettes`."""

import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path

import pytest

from truestop.testing.cassettes import use_cassette

_PASSED = pytest.StashKey[bool]()


class _NotPassed(Exception):
    """Leaves the cassette's block the way a failure would, so that the old recording stays."""


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("truestop").addoption(
        "--record-cassettes", action="store_true", help="call the real servers, and replace the tests' cassettes"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "cassette(path=None): replay this test's HTTP requests from a cassette")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "call":
        item.stash[_PASSED] = report.passed
    return report


@pytest.fixture(autouse=True)
def _truestop_cassette(request: pytest.FixtureRequest) -> Iterator[None]:
    marker = request.node.get_closest_marker("cassette")
    if marker is None:
        yield
        return
    given = marker.args[0] if marker.args else marker.kwargs.get("path")
    name = _file_name(request.node.nodeid.partition("::")[2].replace("::", "."))
    path = request.path.parent / (given or Path("cassettes", request.path.stem, f"{name}.yaml"))
    with suppress(_NotPassed), use_cassette(path, record=request.config.getoption("--record-cassettes")):
        yield
        if not request.node.stash.get(_PASSED, False):
            raise _NotPassed


def _file_name(test: str) -> str:
    """Where characters have to go, a checksum keeps two tests' files apart."""
    name = re.sub(r"[^\w.=\[\]-]", "_", test)[:80]
    return name if name == test else f"{name}-{zlib.crc32(test.encode()):08x}"
