"""Base URLs, as users and environment variables spell them."""

import ipaddress
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from urllib.parse import SplitResult, unquote, unquote_to_bytes, urlsplit

from truestop.core.errors import ConfigurationError
from truestop.protocols.protocol import WireRequest
from truestop.protocols.registry import protocol_named
from truestop.providers.vendors import Vendor

URL_CHARACTERS = "/?%:@!$&'()*+,;=[]"
"""What a path and a query may hold unescaped, beside letters and digits."""

# The URL may hold a password, so the message does not repeat it.
_INVALID_URL = "The base URL is not valid. Write it as https://host/path or http://host:port/path."

# Azure's older APIs, which need a dated `api-version` and have only Chat. Its v1 API refuses such a version.
_AZURE_DATED_API = re.compile(r"(?P<root>.*)/(openai/deployments/(?P<deployment>[^/]+)|models)")
_AZURE_DATED_VERSION = re.compile(r"api-version=\d")
_AZURE_V1 = "/openai/v1"


def parse_base_url(given: str, vendor: Vendor) -> SplitResult:
    """Return the URL that request paths are added to."""
    protocol = protocol_named(vendor.protocol)
    text, _, query = given.strip().partition("?")
    text = text.rstrip("/")
    has_scheme = "://" in text
    if not has_scheme:
        text = _with_scheme(text)
    url = _split(_with_fixed_ending(text, vendor))
    if url is None:
        raise ConfigurationError(_INVALID_URL)
    may_lack_scheme = protocol.default_port or is_loopback(url.hostname)
    if not has_scheme and not may_lack_scheme:
        raise ConfigurationError(_INVALID_URL)
    if protocol.default_port and not has_scheme and url.port is None:
        url = url._replace(netloc=f"{url.netloc}:{protocol.default_port}")
    return url._replace(path=protocol.base_path(url.path), query=query)


def routed(base: SplitResult, request: WireRequest, vendor: Vendor) -> tuple[SplitResult, WireRequest]:
    """Return the base URL that serves the request, and the request for it. Only Azure has more than one API."""
    if not _is_azure(vendor):
        return base, request
    dated = _AZURE_DATED_API.fullmatch(base.path)
    lacks_its_version = vendor.owns(base.hostname or "") and "api-version=" not in base.query
    if dated and (request.path == "/responses" or lacks_its_version):
        base = base._replace(path=dated["root"] + _AZURE_V1)
        if dated["deployment"]:
            request = replace(request, body={**request.body, "model": unquote(dated["deployment"])})
    if base.path.endswith(_AZURE_V1):
        fields = [field for field in base.query.split("&") if not _AZURE_DATED_VERSION.match(field)]
        base = base._replace(query="&".join(fields))
    return base, request


@lru_cache(maxsize=256)
def joined(base: SplitResult, path: str) -> str:
    """Return the URL for a request. It has no user name or password, since httpx2 logs it."""
    path, _, query = path.partition("?")
    queries = [each for each in (base.query, query) if each]
    return base._replace(netloc=without_login(base), path=base.path + path, query="&".join(queries)).geturl()


def without_login(url: SplitResult) -> str:
    """Return the URL's host and port."""
    return url.netloc.rpartition("@")[2]


def basic_authorization(url: SplitResult) -> dict[str, str]:
    """Return the header for the URL's user name and password, or no header if it has none."""
    if url.username is None:
        return {}
    login = unquote_to_bytes(f"{url.username}:{url.password or ''}")
    return {"authorization": f"Basic {b64encode(login).decode()}"}


@lru_cache(maxsize=256)
def is_loopback(host: str | None) -> bool:
    """Return True if the host is this machine."""
    try:
        address = ipaddress.ip_address(host or "")
    except ValueError:
        return host in ("localhost", "localhost.")
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    return address.is_loopback or address.is_unspecified


def skips_proxies(host: str) -> bool:
    """Return True if the host must be reached directly.

    A proxy would take this machine's name for its own, and would see prompts and keys that were to stay here.
    """
    return is_loopback(host) or host.endswith(".localhost")


def redirect_target(headers: Mapping[str, str]) -> str:
    """Return where a reply redirects to, without any password or query, for an error to show."""
    try:
        location = urlsplit(headers.get("location", ""))
    except ValueError:
        return "another address"
    return f"{location.hostname or ''}{location.path}" or "another address"


def _with_scheme(text: str) -> str:
    if text.startswith(":"):  # A port alone.
        return f"http://127.0.0.1{text}"
    return f"http://{text}"


def _is_azure(vendor: Vendor) -> bool:
    return "openai.azure.com" in vendor.domains


def _with_fixed_ending(text: str, vendor: Vendor) -> str:
    if _is_azure(vendor):
        text = text.removesuffix("/responses")
        if _AZURE_DATED_API.fullmatch(text):
            return text
    for ending, replacement in vendor.url_fixes.items():
        if text.endswith(ending):
            return text.removesuffix(ending) + replacement
    return text


def _split(text: str) -> SplitResult | None:
    """Return the parts of an HTTP URL, or None if the text is not one."""
    if " " in text or not text.isprintable():
        return None
    try:
        url = urlsplit(text)
        port = url.port
    except ValueError:
        return None
    if url.scheme not in ("http", "https") or not url.hostname or port == 0:
        return None
    return url
