"""Runs inside a library's venv: `worker.py DRIVER PORT`. Each line of input names a trial; each of output is a result.

It imports next to nothing, because start-up time and memory are among the things measured.
"""

import gc
import json
import os
import signal
import socket
import sys
from importlib import import_module

_TRIAL_SECONDS = 180


def allow_only(port: int) -> None:
    """A net under the switches that turn telemetry off: nothing is reached but the mock."""
    connect, resolve = socket.socket.connect, socket.getaddrinfo

    def check(host: object, to_port: object) -> None:
        if host not in ("127.0.0.1", b"127.0.0.1") or str(to_port) != str(port):
            print(f"refused a connection to {host!r}, port {to_port}", file=sys.stderr)
            raise OSError(f"The benchmark talks only to its mock, not to {host!r}.")

    def checked_connect(self: socket.socket, address: tuple) -> None:
        check(*address[:2])
        connect(self, address)

    def checked_resolve(host: str, port: int, *arguments: int, **options: int) -> list:
        check(host, port)
        return resolve(host, port, *arguments, **options)

    socket.socket.connect, socket.getaddrinfo = checked_connect, checked_resolve


def main(driver: str, port: int) -> None:
    allow_only(port)
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Some libraries print.
    for line in sys.stdin:
        name, arguments = json.loads(line)
        module, function = name.split(".")
        signal.alarm(_TRIAL_SECONDS)
        trial = getattr(import_module(f"trials.{module}"), function)
        result = trial(import_module(f"drivers.{driver}").Driver, f"http://127.0.0.1:{port}", **arguments)
        signal.alarm(0)
        gc.collect()  # Or an SDK would close this trial's client during the next one.
        print(json.dumps(result), file=results, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
