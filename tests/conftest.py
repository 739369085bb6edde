import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings
from wire import PREFIXES

from truestop.testing import FaultServer

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

_LIVE_SECONDS = 900
_VENDOR_VARIABLES = (
    "_API_KEY",
    "_AUTH_TOKEN",
    "_BASE_URL",
    "OLLAMA_HOST",
    "_PROXY",
    "_STALL_RECOVERY",
    "_MESSAGE_CONTENT",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Keep the garbage collector off what collection builds. The SDKs' types alone make each full pass take 0.2 s."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    """Give live tests longer than the suite's timeout, since their models run on the CPU."""
    for item in items:
        if item.get_closest_marker("live"):
            item.add_marker(pytest.mark.timeout(_LIVE_SECONDS))


@pytest.fixture(scope="session", autouse=True)
def no_certificates(tmp_path_factory):
    """Trust no certificate. Tests speak plain HTTP, and each new client would spend 20 ms on loading the usual ones."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SSL_CERT_FILE", raising=False)
        patch.setenv("SSL_CERT_DIR", str(tmp_path_factory.mktemp("certificates")))
        yield


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Keep the guard's notes on stored replies out of the user's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def ctrl_c_works():
    """Make SIGINT interrupt the test, and the processes that it starts.

    A shell starts a background job with SIGINT ignored. Children inherit that, but not a handler.
    """
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith(_VENDOR_VARIABLES):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ANTHROPIC_OPEN_TELEMETRY", "false")


@pytest.fixture
def server():
    with FaultServer() as running:
        yield running


@pytest.fixture(params=PREFIXES)
def prefix(request):
    """One spec prefix for each protocol."""
    return request.param


@pytest.fixture(params=[True, False], ids=["streamed", "whole"])
def streamed(request):
    return request.param
