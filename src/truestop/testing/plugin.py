"""The pytest plugin: `@pytest.mark.cassette`, `--record-cassettes` and `--record-missing`.

Every pytest run loads it where truestop is installed, so it imports neither vcrpy nor YAML until a test needs them.
"""

import inspect
import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import Any

import pytest

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.testing.cassettes.playing import Record, as_patterns, playing

_MARKER_OPTIONS = ("path", "ignore", "record")
_UNSAFE_IN_A_FILE_NAME = re.compile(r"[^\w.=\[\]-]")
_LONGEST_FILE_NAME = 80

_HAS_PASSED = pytest.StashKey[bool]()
_RUNNING_TEST = pytest.StashKey[pytest.Item]()
_MARKED_TESTS = pytest.StashKey[list[pytest.Item]]()


class _NotPassed(Exception):
    """Leaves the cassette's block the way a failure would, so that the old recording stays."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("truestop")
    group.addoption(
        "--record-cassettes", action="store_true", help="call the real servers, and replace the tests' cassettes"
    )
    group.addoption(
        "--record-missing", action="store_true", help="call the real servers only for what the cassettes lack"
    )
    parser.addini("cassette_ignore", "regular expressions for text that cassettes overlook", type="linelist")
    parser.addini("cassette_live_fixtures", "fixtures wider than a test that get no cassette", type="args")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "cassette(path=None, ignore=(), record=False): replay this test's HTTP requests from a cassette"
    )


def pytest_collection_finish(session: pytest.Session) -> None:
    session.stash[_MARKED_TESTS] = [item for item in session.items if item.get_closest_marker("cassette")]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    item.session.stash[_RUNNING_TEST] = item


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "call":
        item.stash[_HAS_PASSED] = report.passed
    return report


@pytest.fixture(autouse=True)
def _truestop_cassette(request: pytest.FixtureRequest) -> Iterator[None]:
    """Put a marked test, with its ordinary fixtures, inside its cassette."""
    marker = request.node.get_closest_marker("cassette")
    if marker is None:
        yield
        return
    with suppress(_NotPassed), _cassette(_path_for_test(request, marker), [request.node], needs_file=True):
        yield
        if not request.node.stash.get(_HAS_PASSED, False):
            raise _NotPassed


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(
    fixturedef: "pytest.FixtureDef[Any]", request: pytest.FixtureRequest
) -> Generator[None, object, object]:
    """Give a fixture that is wider than a test its own cassettes, as it is set up and torn down outside any test's."""
    if request.scope == "function" or fixturedef.argname in request.config.getini("cassette_live_fixtures"):
        return (yield)
    tests = _marked_tests_using(fixturedef.argname, request)
    if not tests:
        return (yield)

    def cassette_for(phase: str) -> AbstractContextManager[None]:
        return _cassette(_path_for_fixture(fixturedef, request, phase), tests, needs_file=False)

    # Finalizers run last to first, so the two that are added here enclose the fixture's own.
    teardown = ExitStack()
    request.addfinalizer(teardown.close)
    try:
        with cassette_for("setup"):
            return (yield)
    finally:
        cassette = cassette_for("teardown")
        request.addfinalizer(lambda: teardown.enter_context(cassette))


def _marked_tests_using(fixture: str, request: pytest.FixtureRequest) -> list[pytest.Item]:
    """Return the marked tests that will share this value of the fixture, even if an unmarked one asks for it first."""
    stash = request.session.stash
    running = stash.get(_RUNNING_TEST, None)
    tests = []
    for test in stash.get(_MARKED_TESTS, []):
        # The running test may have asked for it by `getfixturevalue`.
        uses_fixture = test is running or fixture in getattr(test, "fixturenames", ())
        if uses_fixture and request.node in test.listchain():
            tests.append(test)
    return tests


def _cassette(path: Path, tests: list[pytest.Item], *, needs_file: bool) -> AbstractContextManager[None]:
    """Return the cassette's block, with the options of the flags, the configuration file and the tests' markers."""
    config = tests[0].config
    markers: list[pytest.Mark] = []
    for test in tests:
        markers += test.iter_markers("cassette")  # With those of its class and its module, the nearest first.
    for marker in markers:
        _check_options(marker)
    record = _record_mode(config, markers)
    ignore = _ignored_patterns(config, markers)
    return playing(path, record, "recorded", ignore, needs_file=needs_file)


def _check_options(marker: pytest.Mark) -> None:
    for name in marker.kwargs:
        if name not in _MARKER_OPTIONS:
            raise ConfigurationError(f"The cassette marker has no {name!r}. {did_you_mean(name, _MARKER_OPTIONS)}")


def _record_mode(config: pytest.Config, markers: list[pytest.Mark]) -> Record:
    """Return what a flag asks for, or else what the first marker with a `record` does."""
    if config.getoption("--record-missing"):
        return "missing"
    if config.getoption("--record-cassettes"):
        return True
    for marker in markers:
        if "record" in marker.kwargs:
            record: Record = marker.kwargs["record"]
            return record
    return False


def _ignored_patterns(config: pytest.Config, markers: list[pytest.Mark]) -> list[re.Pattern[str]]:
    """Return the patterns of the configuration file and of every marker, each once."""
    patterns = as_patterns(config.getini("cassette_ignore"))
    for marker in markers:
        patterns += as_patterns(marker.kwargs.get("ignore", ()))
    return list(dict.fromkeys(patterns))


def _path_for_test(request: pytest.FixtureRequest, marker: pytest.Mark) -> Path:
    given: str | None = marker.kwargs.get("path")
    if marker.args:
        given = marker.args[0]
    if given:
        return request.path.parent / given
    return _path_beside(request.path, _names_inside_file(request.node))


def _path_for_fixture(fixturedef: "pytest.FixtureDef[Any]", request: pytest.FixtureRequest, phase: str) -> Path:
    name = fixturedef.argname
    if hasattr(request, "param"):
        name += f"[{getattr(request, 'param_index', 0)}]"
    names = [*_names_inside_file(request.node), name, phase]
    if request.scope in ("module", "class"):
        return _path_beside(request.node.path, names)
    return _path_beside(_file_defining(fixturedef, request.config), names)


def _file_defining(fixturedef: "pytest.FixtureDef[Any]", config: pytest.Config) -> Path:
    """Return the file that defines a fixture. A plugin's fixture counts as the root conftest's."""
    file = Path(inspect.getfile(inspect.unwrap(fixturedef.func)))
    if file.is_relative_to(config.rootpath) and "site-packages" not in file.parts:
        return file
    return config.rootpath / "conftest.py"


def _names_inside_file(node: Any) -> list[str]:
    """Return the classes and the function in a node's id."""
    return list(node.nodeid.split("::")[1:])


def _path_beside(file: Path, names: list[str]) -> Path:
    """Return the path of the cassette with these names, in the `cassettes` folder beside a Python file."""
    full_name = ".".join(names)
    name = _UNSAFE_IN_A_FILE_NAME.sub("_", full_name)[:_LONGEST_FILE_NAME]
    if name != full_name:  # Characters had to go, so a checksum keeps two tests' files apart.
        name += f"-{zlib.crc32(full_name.encode()):08x}"
    return file.parent / "cassettes" / file.stem / f"{name}.yaml"
