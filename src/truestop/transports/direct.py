"""The default transport: plain HTTP, with the key and the host from the vendor's usual variables.

A key from the environment is read for each request and never pickled. It goes only to its vendor's domain, to the
host that the vendor's own variable names, or to this machine.
"""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote

from truestop.core.errors import AuthenticationError, ConfigurationError
from truestop.core.secrets import remember, secret_values
from truestop.prompts.settings import HEADER_VALUE
from truestop.protocols.protocol import WireRequest
from truestop.providers.vendors import Vendor
from truestop.transports.addresses import basic_authorization, is_loopback, joined, parse_base_url
from truestop.transports.http import post_json, shared_client
from truestop.transports.transport import OpenReply, Transport

if TYPE_CHECKING:
    import httpx2


class DirectTransport(Transport):
    def __init__(
        self, vendor: Vendor, base_url: str | None, api_key: str | None, client: "httpx2.AsyncClient | None" = None
    ) -> None:
        configured = _first_set(vendor.url_variables)
        address = base_url or configured or vendor.base_url
        if not address:
            raise ConfigurationError(f"This spec needs a server. Pass base_url{_or('set', vendor.url_variables)}.")
        self._vendor, self._api_key, self._client = vendor, api_key, client
        self._url = parse_base_url(str(address), vendor)
        if not isinstance(api_key or "", str):
            raise ConfigurationError(f"api_key takes str, not {type(api_key).__name__}.")
        if api_key and vendor.key_header in basic_authorization(self._url):
            raise ConfigurationError("The base URL's password and api_key need the same header. Leave one of them out.")
        remember(api_key, unquote(self._url.password or ""), *secret_values(parse_qsl(self._url.query)))
        self.host = self._url.hostname or ""
        self._is_vendors_own = vendor.owns(self.host)
        self._may_use_environment = self._is_vendors_own or is_loopback(self.host)
        with suppress(ConfigurationError):  # With a base_url, the variable may well be empty or stale.
            self._may_use_environment |= parse_base_url(configured, vendor).hostname == self.host

    @asynccontextmanager
    async def post(self, request: WireRequest, timeout: float | None) -> AsyncIterator[OpenReply]:
        headers = self._key_header(request) | basic_authorization(self._url)
        async with (
            nullcontext(self._client) if self._client else shared_client(self._url) as client,
            post_json(
                client, joined(self._url, request.path), headers, request, timeout, is_ours=not self._client
            ) as reply,
        ):
            yield reply

    def advice_on_keys(self) -> str:
        variables = self._vendor.key_variables
        if self._api_key is not None:
            return "Check the api_key that was passed, and what it is allowed to use."
        if not variables:
            return "Pass api_key."
        if self._may_use_environment:
            return f"Check {' or '.join(variables)}, and what that key is allowed to use."
        naming = _or("name the host in", self._vendor.url_variables[:1])
        return f"{variables[0]} is not sent to {self.host}. Pass api_key{naming}."

    def _key_header(self, request: WireRequest) -> dict[str, str]:
        name, variables = self._vendor.key_header, self._vendor.key_variables
        key = self._api_key
        if key is None and self._may_use_environment:
            key = _first_set(variables)
        key = (key or "").strip()
        if not HEADER_VALUE.fullmatch(key):
            raise AuthenticationError("The key holds a line break or a non-ASCII character.", self.advice_on_keys())
        if key:
            return {name: f"Bearer {key}" if name == "authorization" else key}
        if self._is_vendors_own and name not in request.headers:
            raise AuthenticationError(
                "There is no key.", f"Set {' or '.join(variables)}, or pass api_key." if variables else "Pass api_key."
            )
        return {}


def _first_set(variables: tuple[str, ...]) -> str:
    return next(filter(None, (os.environ.get(name, "").strip() for name in variables)), "")


def _or(action: str, variables: tuple[str, ...]) -> str:
    return f", or {action} {' or '.join(variables)}" if variables else ""
