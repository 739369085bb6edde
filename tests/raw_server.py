"""A server on loopback whose every byte a test decides, and which counts its connections."""

import json
import re
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from wire import delta

STREAM_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"


def answer(head=b""):
    body = json.dumps({"choices": [{"message": {"content": "ok"}, "finish_reason": "stop"}]}).encode()
    return b"HTTP/1.1 200 OK\r\n%scontent-type: application/json\r\ncontent-length: %d\r\n\r\n%s" % (
        head,
        len(body),
        body,
    )


def framed(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


def event(finish=None, **fields):
    return f"data: {json.dumps(delta(finish, **fields))}\n\n".encode()


class RawServer(ThreadingTCPServer):
    """Calls `serve` with the socket after each request. The connection stays open if that returns True."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, serve, tls):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.serve = serve
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
            self.url = self.url.replace("http", "https")
        self.sockets = []
        self.heads = []
        self._closed = threading.Semaphore(0)

    def close_request(self, request):
        super().close_request(request)
        self._closed.release()

    def sees_a_close(self):
        return self._closed.acquire(timeout=10)


class _Connection(StreamRequestHandler):
    def handle(self):
        self.server.sockets.append(self.connection)
        with suppress(OSError):
            while self._read_request() and self.server.serve(self.connection):
                pass

    def _read_request(self):
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            line = self.rfile.readline()
            if not line:
                return False
            head += line.lower()
        self.rfile.read(int(re.search(rb"content-length: (\d+)", head)[1]))
        self.server.heads.append(head)
        return True


def sending(data, *, stays_open=True):
    def serve(connection):
        connection.sendall(data)
        return stays_open

    return serve


@contextmanager
def raw_server(serve, tls=None):
    with RawServer(serve, tls) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
            for connection in server.sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
