"""Keeping keys, cookies and account ids out of cassettes.

Headers are dropped, but for the few that a replay needs. A private value is known by the name it goes under, in a
header, a query, a body or the environment. From then on it is blanked wherever it shows up. A conversation's own fields
are left alone. `core/secrets.py` says what is secret, and only the names of accounts are listed here.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, quote_plus, urlencode, urlsplit

from truestop.core import secrets
from truestop.providers.vendors import VENDORS
from truestop.testing.exchanges import Exchange

KEY_VARIABLES = sorted({name for vendor in VENDORS.values() for name in vendor.key_variables})
STAND_IN_KEY = "replayed-without-a-key"

_BLANK = "redacted"
# Blanked everywhere, a number would spoil the JSON around it.
_NUMBER = re.compile(r"\d+(\.\d+)?(e-\d+)?")
_IDENTIFYING_HEADER = re.compile(r"(organization|project|workspace|account)(-id)?$|idempotency-key$", re.IGNORECASE)
_ACCOUNT_FIELDS = {
    "user",
    "user_id",
    "safety_identifier",
    "organization",
    "organization_id",
    "account_id",
    "workspace_id",
}
_CONVERSATION = {
    "messages",
    "input",
    "contents",
    "choices",
    "output",
    "content",
    "candidates",
    "message",
    "item",
    "delta",
    "content_block",
    "logprobs",
    "part",
    "parameters",
    "input_schema",
    "parametersJsonSchema",
}
_ACCOUNT_IN_URL = re.compile(
    r"(?<=/projects/)[^/]+(?=/locations/)"
    r"|(?<=//)[^./]+(?=\.(?:openai\.azure|cognitiveservices\.azure|services\.ai\.azure|[\w-]+\.maas\.aliyuncs)\.com)"
    r"|(?:(?<=:)|(?<=%3A))\d{12}(?=:|%3A)"
)
_ACCOUNT_IN_ERROR = re.compile(rb"\b(?:org|proj|user)[-_](?=\w*[A-Z0-9])\w{12,}|(?<=projects/)[\w-]+|\bsk-[\w*-]{8,}")


class Scrubber:
    """Takes exchanges in the order they happen. A replay learns the same values, so its requests still match."""

    def __init__(self) -> None:
        self._secrets = set(secrets.secrets_in_environment())
        self._let_through: set[str] = set()

    @property
    def suspects(self) -> set[str]:
        """Return each value seen so far that a cassette may hold blanked, or as it is."""
        return self._secrets | self._let_through

    def scrubbed(self, exchange: Exchange, sent: Mapping[str, Any], received: Mapping[str, Any]) -> Exchange:
        """Takes the exchange with the headers of its request and of its reply."""
        reply, is_chat = exchange.reply, exchange.protocol is not None
        fields = {field for body in (exchange.request_body, reply.body) for field in _private_fields(body, is_chat)}
        self._secrets |= {value.rpartition(" ")[2] for name, value in fields if name not in _ACCOUNT_FIELDS}
        self._secrets.update(_private_values(sent))
        self._let_through.update(value for name, value in _header_fields(sent) if secrets.may_hold_secret(name))
        uri = self._public_url(exchange.uri)
        headers = {name: self._public_url(v) if name == "location" else v for name, v in reply.headers.items()}
        # A replay never sees the reply's headers, so their values are blanked in that reply alone.
        body = _blanked(reply.body, fields, {*self._secrets, *_private_values(received)})
        if reply.status >= 400:
            body = _ACCOUNT_IN_ERROR.sub(_BLANK.encode(), body)
        request_body = _blanked(exchange.request_body, fields, self._secrets)
        return Exchange(exchange.method, uri, request_body, replace(reply, body=body, headers=headers))

    def _public_url(self, address: str) -> str:
        url = urlsplit(address)
        public = []
        for name, value in parse_qsl(url.query, keep_blank_values=True):
            if secrets.is_secret(name, value):
                self._secrets.update([value, *secrets.spellings(value)])
                continue
            public.append((name, value))
            if secrets.may_hold_secret(name):
                self._let_through.add(value)
        self._secrets.add(url.password or "")
        address = url._replace(netloc=url.netloc.rpartition("@")[2], query=urlencode(public)).geturl()
        return _blanked(_ACCOUNT_IN_URL.sub(_BLANK, address).encode(), set(), self._secrets).decode()


def with_values_blanked(exchange: Exchange, values: set[str]) -> Exchange:
    """Return the exchange with these values blanked in its request."""
    uri = _blanked(exchange.uri.encode(), set(), values).decode()
    return replace(exchange, uri=uri, request_body=_blanked(exchange.request_body, set(), values))


def _blanked(text: bytes, fields: set[tuple[str, str]], values: set[str]) -> bytes:
    for name, value in fields:
        text = _without_field(text, name, value)
    for value in sorted(values, key=len, reverse=True):
        if not (secrets.is_ordinary(value) or _NUMBER.fullmatch(value)):
            text = text.replace(value.encode(errors="replace"), _BLANK.encode())
    return text


def _header_fields(headers: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, values in headers.items():
        for value in values if isinstance(values, list) else [values]:
            yield name, value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def _private_values(headers: Mapping[str, Any]) -> Iterator[str]:
    for name, text in _header_fields(headers):
        if name.lower().endswith("cookie"):
            cookies = text.split(";")[: 1 if name.lower() == "set-cookie" else None]
            yield from (cookie.partition("=")[2].strip() for cookie in cookies)
        elif secrets.is_secret(name, text) or _IDENTIFYING_HEADER.search(name):
            yield text.rpartition(" ")[2]


def _private_fields(body: bytes, is_chat: bool) -> Iterator[tuple[str, str]]:
    if re.match(rb"[\w.-]+=", body):
        yield from (field for field in parse_qsl(body.decode(errors="replace")) if secrets.is_secret(*field))
    for text in [line[5:] for line in body.splitlines() if line.startswith(b"data:")] or [body]:
        with suppress(ValueError, RecursionError):
            yield from _private_in(json.loads(text), is_chat)


def _private_in(value: Any, is_chat: bool, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        if value and (secrets.is_credential(name) or (is_chat and name in _ACCOUNT_FIELDS)):
            yield name, value
    elif isinstance(value, list):
        for item in value:
            yield from _private_in(item, is_chat, name)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not (is_chat and key in _CONVERSATION):
                yield from _private_in(item, is_chat, name if key in ("value", "key") and name else key)


def _without_field(body: bytes, name: str, value: str) -> bytes:
    in_json = (json.dumps(value, ensure_ascii=escaped)[1:-1] for escaped in (True, False))
    spellings = "|".join(map(re.escape, [*in_json, quote_plus(value, errors="replace")]))
    pattern = rf'("{re.escape(name)}"\s*:\s*"|\b{re.escape(name)}=)(?:{spellings})(?=["&]|$)'
    return re.sub(pattern.encode(errors="replace"), rb"\1" + _BLANK.encode(), body)
