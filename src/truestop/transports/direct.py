"""The default transport: plain HTTP, with the key and the host from the vendor's usual variables.

A key from the environment is read for each request and never pickled. It goes only to its vendor's domain, to the
host that the vendor's own variable names, or to this machine.
"""

import os
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeAlias
from urllib.parse import parse_qsl, unquote

from truestop.core.errors import AuthenticationError, ConfigurationError
from truestop.core.secrets import remember, secret_values
from truestop.prompts.settings import HEADER_VALUE
from truestop.protocols.protocol import WireRequest
from truestop.providers.vendors import Vendor
from truestop.transports.addresses import basic_authorization, is_loopback, joined, parse_base_url, routed
from truestop.transports.http import post_shared
from truestop.transports.keys import ApiKey, KeyFunction, fetched_key, is_access_token
from truestop.transports.transport import OpenReply, Transport

Post: TypeAlias = Callable[[str, Mapping[str, str], WireRequest, float | None], AbstractAsyncContextManager[OpenReply]]
"""Posts a request to a URL, with the headers of a key and a timeout."""


class DirectTransport(Transport):
    """Posts to a vendor's base URL, on the shared connections or through a `post` of the user's own client."""

    def __init__(self, vendor: Vendor, base_url: str | None, api_key: ApiKey | None, post: Post | None = None) -> None:
        configured_url = _first_set(vendor.url_variables)
        address = base_url or configured_url or vendor.base_url
        if not address:
            alternative = _or("set", vendor.url_variables)
            raise ConfigurationError(f"This spec needs a server. Pass base_url{alternative}.")
        self._url = parse_base_url(str(address), vendor)
        if api_key and not isinstance(api_key, str) and not callable(api_key):
            raise ConfigurationError(f"api_key takes str or a function that returns one, not {type(api_key).__name__}.")
        self._login = basic_authorization(self._url)
        if api_key and vendor.key_header in self._login:
            raise ConfigurationError("The base URL's password and api_key need the same header. Leave one of them out.")
        remember(api_key, unquote(self._url.password or ""), *secret_values(parse_qsl(self._url.query)))
        self._note_address(self._url.geturl())
        self._vendor = vendor
        self._api_key = api_key
        self._post = post or post_shared
        self._is_vendors_own = vendor.owns(self.host)
        is_configured = self.host == _host_in(configured_url, vendor)
        self._may_use_environment = self._is_vendors_own or is_configured or is_loopback(self.host)

    def post(self, request: WireRequest, timeout: float | None) -> AbstractAsyncContextManager[OpenReply]:
        if callable(self._api_key):
            return self._post_with_fetched_key(self._api_key, request, timeout)
        key = (self._api_key or "").strip()
        if self._api_key is None and self._may_use_environment:
            key = _first_set(self._vendor.key_variables)
        return self._post_with(key, request, timeout)

    def advice_on_keys(self) -> str:
        variables = self._vendor.key_variables
        if callable(self._api_key):
            return "Check that the api_key function returns a key that is still valid, and what that is allowed to use."
        if self._api_key is not None:
            return "Check the api_key that was passed, and what it is allowed to use."
        if not variables:
            return "Pass api_key."
        if self._may_use_environment:
            return f"Check {' or '.join(variables)}, and what that key is allowed to use."
        alternative = _or("name the host in", self._vendor.url_variables[:1])
        return f"{variables[0]} is not sent to {self.host}. Pass api_key{alternative}."

    @asynccontextmanager
    async def _post_with_fetched_key(
        self, function: KeyFunction, request: WireRequest, timeout: float | None
    ) -> AsyncIterator[OpenReply]:
        async with self._post_with(await fetched_key(function), request, timeout) as reply:
            yield reply

    def _post_with(
        self, key: str, request: WireRequest, timeout: float | None
    ) -> AbstractAsyncContextManager[OpenReply]:
        base, request = routed(self._url, request, self._vendor)
        headers = self._key_header(key, request) | self._login
        return self._post(joined(base, request.path), headers, request, timeout)

    def _key_header(self, key: str, request: WireRequest) -> dict[str, str]:
        """Return the header that carries the key, or no header if there is no key and the server may need none."""
        name = self._vendor.key_header
        if callable(self._api_key) and is_access_token(key, name):
            name = "authorization"
        if not HEADER_VALUE.fullmatch(key):
            raise AuthenticationError("The key holds a line break or a non-ASCII character.", self.advice_on_keys())
        if key and name == "authorization":
            return {name: f"Bearer {key}"}
        if key:
            return {name: key}
        if not self._is_vendors_own or name in request.headers:
            return {}
        advice = "Pass api_key."
        if self._vendor.key_variables:
            advice = f"Set {' or '.join(self._vendor.key_variables)}, or pass api_key."
        raise AuthenticationError("There is no key.", advice)


def _first_set(variables: tuple[str, ...]) -> str:
    """Return the value of the first environment variable that is not blank, or ""."""
    for name in variables:
        value = os.environ.get(name, "").strip()
        if value:
            return value
    return ""


def _host_in(url: str, vendor: Vendor) -> str | None:
    try:
        return parse_base_url(url, vendor).hostname
    except ConfigurationError:  # With a base_url, the vendor's variable may well be empty or stale.
        return None


def _or(action: str, variables: tuple[str, ...]) -> str:
    """Return the end of a piece of advice, such as ", or set A or B". With no variables, it is empty."""
    if not variables:
        return ""
    return f", or {action} {' or '.join(variables)}"
