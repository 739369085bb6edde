"""A loopback HTTP server that plays a script or a cassette, with faults put in."""

import json
import selectors
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, Self

from truestop.testing.exchanges import Exchange
from truestop.testing.faults import Fault
from truestop.testing.http_reply import HttpReply
from truestop.testing.playback import Playback, ReceivedRequest, Script, refusal, replies_of


class FaultServer:
    """Use it in a `with` block, and give its `url` to any client as the base URL.

    A script is spoken in whichever of the six protocols the client uses, streamed or whole as it asks.

    Args:
        script: Text, `Call`s, `Reply`s and `HttpReply`s, or the path of a cassette.
        faults: What is to go wrong.
        port: By default, any free one.
    """

    def __init__(self, script: Script = (), *faults: Fault, port: int = 0) -> None:
        self.play(script, *faults)
        self._port = port
        self._lock = threading.Lock()
        self._server: _Server | None = None

    def play(self, script: Script, *faults: Fault) -> None:
        """Starts over with another script."""
        self._playback = Playback(replies_of(script), faults)

    @property
    def url(self) -> str:
        if self._server is None:
            raise RuntimeError("The server is not running. Use it as `with FaultServer(...) as server:`.")
        return f"http://127.0.0.1:{self._server.server_address[1]}"

    @property
    def requests(self) -> list[ReceivedRequest]:
        """What it has received, each with `path`, `headers` and `body`."""
        return self._playback.requests

    @property
    def exchanges(self) -> list[Exchange]:
        """Each request with the reply that it got."""
        return self._playback.exchanges

    def answer(self, request: ReceivedRequest) -> HttpReply:
        with self._lock:
            return self._playback.answer(request)

    def __enter__(self) -> Self:
        self._server = _Server(self, self._port)
        self._server.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._server:
            self._server.stop()
        self._server = None


class _Server(ThreadingTCPServer):
    """Accepts connections in a thread of its own, and stops at once. `serve_forever` would stop at its next poll."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 1024
    timeout = 0  # Or `handle_request` would wait, if the client has left in the meantime.

    def __init__(self, owner: FaultServer, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Connection)
        self.owner = owner
        self._connections: set[socket.socket] = set()
        self._stop_sender, self._stop_receiver = socket.socketpair()
        self._thread = threading.Thread(target=self._accept_until_stopped, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Stop accepting, and hang up on every client."""
        self._stop_sender.send(b"\0")
        self._thread.join()
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self._stop_sender.close()
        self._stop_receiver.close()
        self.server_close()

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().close_request(request)

    def _accept_until_stopped(self) -> None:
        with selectors.DefaultSelector() as selector:
            selector.register(self.socket, selectors.EVENT_READ)
            selector.register(self._stop_receiver, selectors.EVENT_READ)
            while True:
                ready = [key.fileobj for key, _ in selector.select()]
                if self._stop_receiver in ready:
                    return
                self.handle_request()


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with suppress(OSError):  # A client may hang up at any time.
            super().handle()

    def do_POST(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        try:
            body = json.loads(self.rfile.read(int(headers.get("content-length", 0))))
            reply = self.server.owner.answer(ReceivedRequest(self.path, headers, body))
        except ValueError as error:
            reply = refusal(f"The fault server cannot answer this: {error}")
        self._send(reply)

    def _send(self, reply: HttpReply) -> None:
        self.send_response(reply.status)
        for name, value in {
            "content-type": reply.content_type,
            "transfer-encoding": "chunked",
            **reply.headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        chunks = [b"%x\r\n%s\r\n" % (len(event), event) for event in reply.events]
        self.wfile.write(b"".join(chunks) + b"0\r\n\r\n" * (reply.then == "end"))
        if reply.then == "hang":
            self.rfile.read()  # It returns when the client gives up, or the server stops.
        self.close_connection |= reply.then != "end"

    def log_message(self, format: str, *args: object) -> None:
        pass
