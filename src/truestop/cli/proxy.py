"""`truestop proxy`. It serves the proxy with uvicorn until it is stopped, and then tells what it has caught."""

import asyncio
import logging
import signal
import socket
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import asdict
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from truestop.bridge import block_on
from truestop.cli.runs import STORE_HELP, store_at
from truestop.cli.terminal import Exit, note, show, show_json
from truestop.core.errors import ConfigurationError
from truestop.transports.addresses import is_loopback

if TYPE_CHECKING:
    from truestop.proxy import Proxy

_BOUNDS = {
    "max_pieces": "in how many more pieces a cut call is finished; 0 only asks for it again (16)",
    "max_truncation_retries": "how often a cut call is asked for again with no more room (3)",
    "max_continuations": "how often cut text is continued (3)",
    "max_nudges": "how often a false stop is nudged (2)",
    "max_tokens_ceiling": "how far recoveries may double the request's output cap (four times that cap)",
    "max_iters": "the most upstream requests for one of the client's",
    "max_total_tokens": "make no more follow-ups for a request once it has used N tokens",
}
_DETECTION: dict[str, Any] = {"auto": "auto", "on": True, "off": False}
# The addresses that stand for all of this machine's, each with the one to give a client.
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_GRACE_SECONDS = 5
# Returning early is ASGI's only way to break off a reply, and the proxy answers a WebSocket's upgrade itself.
_NO_FAULTS = ("ASGI callable returned without", "Unsupported upgrade", "No supported WebSocket")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("upstream", metavar="URL", help="the one server behind the proxy, such as http://127.0.0.1:8080")
    add("--port", type=int, default=8787, help="0 takes any free one (8787)")
    add("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    add("--allow-origin", action="append", default=[], metavar="ORIGIN", help="a web page that may use it; repeatable")
    add("--allow-host", action="append", default=[], metavar="NAME", help="another name for this machine; repeatable")
    add("--timeout", type=float, default=600.0, metavar="SECONDS", help="for each piece of a reply (600)")
    add("--allow-unguarded", action="store_true", help="let through requests with tools that cannot be guarded")
    add("--store", metavar="STORE", help=f"keep each reply that needed help as a run, in {STORE_HELP}")
    for name, meaning in _BOUNDS.items():
        add(f"--{name.replace('_', '-')}", type=int, metavar="N", help=meaning)
    add("--false-stop-detection", type=str.lower, choices=_DETECTION, default="auto", help="off sends no nudge (auto)")
    add("--surface", type=str.lower, choices=["interactive", "messaging"], help="in messaging, wording is not judged")
    add("--nudge-text", metavar="TEXT", help="what to tell a model that stopped too early")


def run(options: Namespace) -> Exit:
    """Guard another program's agent, which changes only its base URL."""
    if not find_spec("uvicorn"):
        raise ConfigurationError(
            "The proxy needs uvicorn. Install truestop's `proxy` extra, or run `pip install uvicorn`."
        )
    proxy = _proxy_for(options)
    with _listen(options.host, options.port) as listener:
        host, port = listener.getsockname()[:2]
        upstream = proxy.upstream.address
        if upstream.port == port and is_loopback(upstream.hostname):
            raise ConfigurationError(f"The upstream is on port {port} too, so the proxy would call itself. Set --port.")
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # It then ends as after Ctrl-C.
        with suppress(KeyboardInterrupt):
            _announce(proxy, host, port, as_json=options.json)
            _serve(proxy, listener)
    if options.json:
        show_json(asdict(proxy.tally) | {"caught": dict(proxy.tally.caught)})
    else:
        show(f"\n{proxy.tally}")
    return Exit.OK


def _proxy_for(options: Namespace) -> "Proxy":
    from truestop.proxy import Proxy
    from truestop.react.config import ReActConfig

    given = {"false_stop_detection": _DETECTION[options.false_stop_detection]}
    for name in (*_BOUNDS, "surface", "nudge_text"):
        value = getattr(options, name)
        if value is not None:
            given[name] = value
    config = ReActConfig(**given)
    hosts = options.allow_host
    if options.host in _EVERY_ADDRESS:
        hosts = ["*"]
    store = None
    if options.store:
        store = store_at(options.store)
        block_on(store.read("guard/"), is_private=True)  # So that a store which cannot be used shows now.
    return Proxy(
        options.upstream,
        config,
        allow_origins=options.allow_origin,
        allow_hosts=hosts,
        timeout=options.timeout,
        store=store,
        allow_unguarded=options.allow_unguarded,
    )


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port < 2**16:
        raise ConfigurationError(f"--port takes 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise ConfigurationError(f"Cannot listen on {host} port {port}: {error}. Change --port or --host.") from None
    # asyncio sets this only on sockets of its own making. Without it, a small event can wait 40 ms for the next.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(proxy: "Proxy", host: str, port: int, *, as_json: bool) -> None:
    """Tell the user which base URL to give an agent."""
    say = note if as_json else show
    upstream = proxy.upstream.address
    root = _url_for_clients(host, port)
    say(f"Guarding {upstream.geturl()}. Give your agent this base URL:")
    if upstream.path:
        say(f"  {root}{upstream.path}")
    else:
        say(f"  {root}/v1   for an OpenAI client (OPENAI_BASE_URL), or any provider of the AI SDK but Google's")
        say(f"  {root}      for an Anthropic, Gemini or Ollama client (ANTHROPIC_BASE_URL, ...)")
    if host in _EVERY_ADDRESS or not is_loopback(host):
        note("Anyone who can reach this port can use the upstream, and the traffic is not encrypted.", "red")


def _url_for_clients(host: str, port: int) -> str:
    host = _EVERY_ADDRESS.get(host, host)
    if ":" in host:
        return f"http://[{host}]:{port}"
    return f"http://{host}:{port}"


def _serve(proxy: "Proxy", listener: socket.socket) -> None:
    import uvicorn

    from truestop.proxy.downstream import LAST_WORDS_SECONDS

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            """Stop as uvicorn does, and then let each request that is still open tell its client so."""
            await super().shutdown(sockets)
            requests = list(self.server_state.tasks)
            for request in requests:
                if not request.cancelling():
                    request.cancel()
            if requests:
                await asyncio.wait(requests, timeout=2 * LAST_WORDS_SECONDS)

    _raise_open_file_limit()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("truestop.proxy").setLevel(logging.INFO)
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)
    config = uvicorn.Config(
        proxy,
        log_config=None,
        access_log=False,  # A query may hold a key.
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,  # Longer than clients keep an idle connection, so that they never use a closed one.
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    Server(config).run([listener])


def _raise_open_file_limit() -> None:
    """Allow as many open files as the system does. Each stream takes two sockets, and a usual limit is 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard_limit, hard_limit))


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Return False for what uvicorn logs that is no fault."""
    is_cancelled_by_uvicorn = asyncio.CancelledError in (record.exc_info or ())
    return not (is_cancelled_by_uvicorn or str(record.msg).startswith(_NO_FAULTS))
