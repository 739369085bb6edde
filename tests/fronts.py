"""The proxy on a real server, and the official SDKs as its clients."""

import socket
import threading
import time

import httpx2
import pytest
import uvicorn
from sdk_clients import CLIENTS

from truestop import ReActConfig
from truestop.proxy import Proxy


class Front:
    """A real uvicorn server, whose app each test replaces."""

    def __init__(self, listener):
        self.port = listener.getsockname()[1]
        self.url, self.app, self.escaped = f"http://127.0.0.1:{self.port}", None, []

    def guard(self, upstream, allow_origins=(), allow_hosts=(), timeout=10, **config):
        self.app = Proxy(
            upstream, ReActConfig(**config), allow_origins=allow_origins, allow_hosts=allow_hosts, timeout=timeout
        )

    async def __call__(self, scope, receive, send):
        try:
            await self.app(scope, receive, send)
        except Exception as error:
            self.escaped.append(error)
            raise


@pytest.fixture(scope="session")
def front():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        front = Front(listener)
        options = {"log_config": None, "access_log": False, "lifespan": "off", "ws": "none"}
        running = uvicorn.Server(uvicorn.Config(front, timeout_graceful_shutdown=1, **options))
        thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        yield front
        running.should_exit = True
        thread.join()


@pytest.fixture
def proxy(front, server):
    """The proxy, in front of the fault server."""
    front.guard(server.url)
    front.escaped.clear()
    yield front
    assert not front.escaped


@pytest.fixture(scope="session")
def http():
    with httpx2.Client(timeout=10, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def sdk_clients(front):
    clients = {name: kind(front.url) for name, kind in CLIENTS.items()}
    yield clients
    for client in clients.values():
        client.sdk.close()


@pytest.fixture(params=list(CLIENTS))
def client(request, sdk_clients, proxy):
    """An official SDK that talks to the proxy, for each protocol."""
    return sdk_clients[request.param]


@pytest.fixture
def settled():
    """Waits for what the proxy's thread does after the client has its reply."""

    def wait(condition):
        deadline = time.monotonic() + 10
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    return wait
