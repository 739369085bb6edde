"""Who may use the proxy. A web page must not reach a local model through it, by name or by DNS rebinding."""

import re
from collections.abc import Iterable, Mapping

from truestop.guard.ends import Headers
from truestop.transports.addresses import is_loopback, skips_proxies

_PORT = re.compile(r":\d*$")


class Access:
    """The origins and host names that are allowed. `*` stands for any."""

    def __init__(self, origins: Iterable[str], hosts: Iterable[str]) -> None:
        self._origins = set(map(_as_origin, _as_many(origins)))
        self._hosts = set(map(_as_host, _as_many(hosts)))

    def objection(self, headers: Mapping[str, str], listens_on: str | None) -> str | None:
        """Return why a request with these headers is turned down, or None."""
        if "origin" in headers and not self._origins & {"*", _as_origin(headers["origin"])}:
            return "Requests from web pages are refused. To let one in, name it with --allow-origin."
        host = _as_host(headers.get("host", "localhost"))
        if is_loopback(listens_on) and not skips_proxies(host) and not self._hosts & {"*", host}:
            return "The Host header does not name this machine. Use 127.0.0.1, or name the host with --allow-host."
        return None


def cors_headers(headers: Mapping[str, str]) -> Headers:
    """Return the headers that let a page which is allowed send its request and read the reply."""
    if "origin" not in headers:
        return []
    granted = {
        "allow-origin": headers.get("origin"),
        "allow-methods": headers.get("access-control-request-method"),
        "allow-headers": headers.get("access-control-request-headers"),
        "expose-headers": "*",
    }
    fields = [(f"access-control-{name}".encode(), value.encode("latin-1")) for name, value in granted.items() if value]
    return [*fields, (b"vary", b"origin")]


def _as_many(given: Iterable[str]) -> Iterable[str]:
    if isinstance(given, str):
        return [given]
    return given


def _as_origin(origin: str) -> str:
    return origin.strip().lower().rstrip("/")


def _as_host(host: str) -> str:
    return _PORT.sub("", host.strip().lower()).strip("[]")
