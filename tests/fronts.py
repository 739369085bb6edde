"""The guard's fronts, and the official SDKs as their clients. A test that asks for `front` runs on each."""

import socket
import threading
import time

import httpx2
import pytest
import uvicorn
from sdk_clients import CLIENTS

from truestop import ReActConfig
from truestop.bridge import block_on
from truestop.guard import Guard
from truestop.proxy import Proxy

GUARDS_OWN = ("on_reply", "store", "allow_unguarded")


def split(options):
    """Return the config, and the keywords that a guard and a proxy share."""
    own = {name: options.pop(name) for name in GUARDS_OWN if name in options}
    return ReActConfig(**options), own


class ProxyFront:
    """A real uvicorn server, whose app each test replaces."""

    def __init__(self, listener, http):
        self.port = listener.getsockname()[1]
        self.url, self.app, self.escaped, self.http = f"http://127.0.0.1:{self.port}", None, [], http

    def guard(self, upstream, allow_origins=(), allow_hosts=(), timeout=10, **options):
        config, own = split(options)
        self.app = Proxy(upstream, config, allow_origins=allow_origins, allow_hosts=allow_hosts, timeout=timeout, **own)
        self.tally = self.app.tally

    def send(self, request):
        return self.http.send(request, stream=True)

    def close(self):
        assert not self.escaped

    async def __call__(self, scope, receive, send):
        try:
            await self.app(scope, receive, send)
        except Exception as error:
            self.escaped.append(error)
            raise


class BlockingFront:
    """`guard.client()`."""

    client = None

    def guard(self, upstream, timeout=10, **options):
        self.close()
        config, own = split(options)
        guard = Guard(config, **own)
        self.url, self.tally, self.timeout, self.client = upstream, guard.tally, timeout, self.client_of(guard)

    def client_of(self, guard):
        return guard.client(trust_env=False)

    def send(self, request):
        request.extensions["timeout"] = httpx2.Timeout(10, read=self.timeout).as_dict()
        return self.sent(request)

    def sent(self, request):
        return self.client.send(request, stream=True)

    def close(self):
        if self.client:
            self.client.close()


class AsyncFront(BlockingFront):
    """`guard.async_client()`, on a loop in another thread."""

    def client_of(self, guard):
        return guard.async_client(trust_env=False)

    def sent(self, request):
        response = block_on(self.client.send(request, stream=True))
        return httpx2.Response(response.status_code, headers=response.headers, stream=Awaited(response))

    def close(self):
        if self.client:
            block_on(self.client.aclose())


class Awaited(httpx2.SyncByteStream):
    def __init__(self, response):
        self.response = response

    def __iter__(self):
        chunks = self.response.aiter_raw()

        async def next_chunk():
            return await anext(chunks, None)

        while chunk := block_on(next_chunk()):
            yield chunk

    def close(self):
        block_on(self.response.aclose())


class Switch(httpx2.BaseTransport):
    """Sends each request to the current test's front, whatever host it names."""

    front = None

    def handle_request(self, request):
        url = httpx2.URL(self.front.url).copy_with(raw_path=request.url.raw_path)
        headers = [(name, value) for name, value in request.headers.raw if name.lower() != b"host"]
        sent = httpx2.Request(request.method, url, headers=headers, content=request.read())
        sent.extensions["timeout"] = request.extensions["timeout"]
        response = self.front.send(sent)
        return httpx2.Response(response.status_code, headers=response.headers, stream=response.stream)


@pytest.fixture(scope="session")
def plain_http():
    with httpx2.Client(timeout=10, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def running_proxy(plain_http):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        front = ProxyFront(listener, plain_http)
        options = {"log_config": None, "access_log": False, "lifespan": "off", "ws": "none"}
        running = uvicorn.Server(uvicorn.Config(front, timeout_graceful_shutdown=1, **options))
        thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        yield front
        running.should_exit = True
        thread.join()


@pytest.fixture
def proxy(running_proxy, server):
    """The proxy, in front of the fault server."""
    running_proxy.guard(server.url)
    running_proxy.escaped.clear()
    yield running_proxy
    running_proxy.close()


@pytest.fixture(scope="session")
def front_switch():
    return Switch()


@pytest.fixture(params=["proxy", "blocking", "async"])
def front(request, server, front_switch):
    """Each front in turn, in front of the fault server."""
    if request.param == "proxy":
        front_switch.front = request.getfixturevalue("proxy")
    else:
        front_switch.front = {"blocking": BlockingFront, "async": AsyncFront}[request.param]()
        front_switch.front.guard(server.url)
    yield front_switch.front
    front_switch.front.close()


@pytest.fixture(scope="session")
def switched_http(front_switch):
    with httpx2.Client(base_url="http://front", transport=front_switch, timeout=10, trust_env=False) as client:
        yield client


@pytest.fixture
def http(switched_http, front):
    """A plain client of the front. It takes a path."""
    return switched_http


@pytest.fixture(scope="session")
def all_sdk_clients(switched_http):
    return {name: kind(switched_http) for name, kind in CLIENTS.items()}


@pytest.fixture
def sdk_clients(all_sdk_clients, front):
    return all_sdk_clients


@pytest.fixture(params=list(CLIENTS))
def client(request, sdk_clients):
    """An official SDK that talks to the front, for each of the protocols of OpenAI and Anthropic."""
    return sdk_clients[request.param]


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr("truestop.guard.upstream_model.BACKOFF_SECONDS", (0, 0.002, 0.005))


@pytest.fixture
def settled():
    """Waits for what another thread does after the client has its reply."""

    def wait(condition):
        deadline = time.monotonic() + 10
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)

    return wait
