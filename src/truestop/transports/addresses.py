"""Base URLs, as users and environment variables spell them."""

import ipaddress
from base64 import b64encode
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

from truestop.core.errors import ConfigurationError
from truestop.protocols.registry import PROTOCOLS
from truestop.providers.vendors import Vendor


def parse_base_url(given: str, vendor: Vendor) -> SplitResult:
    """The URL that request paths are added to."""
    protocol = PROTOCOLS[vendor.protocol]
    text, _, query = given.strip().partition("?")
    text = text.rstrip("/")
    has_scheme = "://" in text
    text = text if has_scheme else f"http://{'127.0.0.1' * text.startswith(':')}{text}"
    for ending, replacement in vendor.url_fixes.items():
        if text.endswith(ending):
            text = text.removesuffix(ending) + replacement
            break
    try:
        url = urlsplit(text)._replace(query=query)
        is_valid = url.scheme in ("http", "https") and url.hostname and url.port != 0 and text.isprintable()
    except ValueError:
        is_valid = False
    # The URL may hold a password, so the message does not repeat it.
    if not is_valid or " " in text or not (has_scheme or protocol.default_port or is_loopback(url.hostname)):
        raise ConfigurationError("The base URL is not valid. Write it as https://host/path or http://host:port/path.")
    if protocol.default_port and not has_scheme and url.port is None:
        url = url._replace(netloc=f"{url.netloc}:{protocol.default_port}")
    return url._replace(path=protocol.base_path(url.path))


def joined(base: SplitResult, path: str) -> str:
    """The URL for a request. It has no user name or password, since httpx2 logs it."""
    path, _, query = path.partition("?")
    return base._replace(
        netloc=base.netloc.rpartition("@")[2], path=base.path + path, query="&".join(filter(None, [base.query, query]))
    ).geturl()


def basic_authorization(url: SplitResult) -> dict[str, str]:
    """The header for a user name and password in the URL."""
    if url.username is None:
        return {}
    return {"authorization": "Basic " + b64encode(unquote_to_bytes(f"{url.username}:{url.password or ''}")).decode()}


def is_loopback(host: str | None) -> bool:
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host in ("localhost", "localhost.")
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def skips_proxies(host: str) -> bool:
    """A proxy would take this machine's name for its own, and would see prompts and keys that were to stay here."""
    return is_loopback(host) or host.endswith(".localhost")


def redirect_target(headers: Mapping[str, str]) -> str:
    """Return where a reply redirects to, without any password or query, for an error to show."""
    with suppress(ValueError):
        location = urlsplit(headers.get("location", ""))
        return f"{location.hostname or ''}{location.path}" or "another address"
    return "another address"
