"""Keeping keys, cookies and account ids out of cassettes.

Headers are dropped, but for the few that a replay needs. A private value is known by the name it goes under, in a
header, a query, a body or the environment. From then on it is blanked wherever it shows up. A conversation's own fields
are left alone. `core/secrets.py` says what is secret, and only the names of accounts are listed here.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote_plus, urlencode, urlsplit

from truestop.core import secrets
from truestop.replies.framing import frames_of
from truestop.testing.traffic import Exchange, HttpReply

STAND_IN_KEY = "replayed-without-a-key"

_BLANK = "redacted"
_NUMBER = re.compile(r"\d+(\.\d+)?(e-\d+)?")
_FORM = re.compile(rb"[\w.-]+=")

_ACCOUNT_HEADER = re.compile(r"(organization|project|workspace|account)(-id)?$|idempotency-key$", re.IGNORECASE)
_ACCOUNT_FIELDS = {
    "user",
    "user_id",
    "safety_identifier",
    "organization",
    "organization_id",
    "account_id",
    "workspace_id",
}
_CONVERSATION_FIELDS = {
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
    r"(?<=/projects/)[^/]+(?=/locations/)"  # A project on Vertex AI.
    # A resource on Azure, or a workspace on Alibaba Cloud.
    r"|(?<=//)[^./]+(?=\.(?:openai\.azure|cognitiveservices\.azure|services\.ai\.azure|[\w-]+\.maas\.aliyuncs)\.com)"
    r"|(?:(?<=:)|(?<=%3A))\d{12}(?=:|%3A)"  # The account in an AWS ARN.
)
_ACCOUNT_IN_ERROR = re.compile(rb"\b(?:org|proj|user)[-_](?=\w*[A-Z0-9])\w{12,}|(?<=projects/)[\w-]+|\bsk-[\w*-]{8,}")


class _Field(NamedTuple):
    """A field of a form or of a JSON body."""

    name: str
    value: str


class Scrubber:
    """Takes exchanges in the order they happen. A replay learns the same values, so its requests still match."""

    def __init__(self) -> None:
        self._secrets = set(secrets.secrets_in_environment())
        self._doubtful_values: set[str] = set()  # Under their names, other values would have been secret.

    @property
    def suspects(self) -> set[str]:
        """Each value seen so far that a cassette may hold blanked, or as it is."""
        return self._secrets | self._doubtful_values

    def scrubbed(
        self, exchange: Exchange, request_headers: Mapping[str, Any], reply_headers: Mapping[str, Any]
    ) -> Exchange:
        """Learn the secrets of the exchange, and return it with those and all earlier ones blanked."""
        is_chat = exchange.protocol is not None
        fields = {*_private_fields(exchange.request_body, is_chat), *_private_fields(exchange.reply.body, is_chat)}
        self._learn_from_fields(fields)
        self._learn_from_headers(request_headers)
        uri = self._scrubbed_url(exchange.uri)
        reply = self._scrubbed_reply(exchange.reply, fields, reply_headers)
        # This comes last, since the URL and a redirect may bring more secrets.
        request_body = _without_values(_without_fields(exchange.request_body, fields), self._secrets)
        return Exchange(exchange.method, uri, request_body, reply)

    def _learn_from_fields(self, fields: set[_Field]) -> None:
        for field in fields:
            if field.name not in _ACCOUNT_FIELDS:
                self._secrets.add(_without_scheme(field.value))

    def _learn_from_headers(self, headers: Mapping[str, Any]) -> None:
        self._secrets.update(_private_values(headers))
        for name, value in _header_lines(headers):
            if secrets.may_hold_secret(name):
                self._doubtful_values.add(value)

    def _scrubbed_url(self, address: str) -> str:
        """Learn the secrets of a URL, and return it without them and without its account."""
        url = urlsplit(address)
        if url.password:
            self._secrets.add(url.password)
        public_fields = []
        for name, value in parse_qsl(url.query, keep_blank_values=True):
            if secrets.is_secret(name, value):
                self._secrets.update([value, *secrets.spellings(value)])
                continue
            public_fields.append((name, value))
            if secrets.may_hold_secret(name):
                self._doubtful_values.add(value)
        _, _, host = url.netloc.rpartition("@")
        address = url._replace(netloc=host, query=urlencode(public_fields)).geturl()
        address = _ACCOUNT_IN_URL.sub(_BLANK, address)
        return _without_values(address.encode(), self._secrets).decode()

    def _scrubbed_reply(self, reply: HttpReply, fields: set[_Field], all_headers: Mapping[str, Any]) -> HttpReply:
        kept_headers = dict(reply.headers)
        if "location" in kept_headers:
            kept_headers["location"] = self._scrubbed_url(kept_headers["location"])
        # A replay never sees the reply's headers, so their values are blanked in this reply alone.
        values = self._secrets.union(_private_values(all_headers))
        body = _without_values(_without_fields(reply.body, fields), values)
        if reply.status >= 400:
            body = _ACCOUNT_IN_ERROR.sub(_BLANK.encode(), body)
        return replace(reply, body=body, headers=kept_headers)


def with_values_blanked(exchange: Exchange, values: set[str]) -> Exchange:
    """Return the exchange with these values blanked in its request."""
    uri = _without_values(exchange.uri.encode(), values).decode()
    return replace(exchange, uri=uri, request_body=_without_values(exchange.request_body, values))


def _header_lines(headers: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each header's name and text. vcrpy holds a header as text, as bytes, or as a list of either."""
    for name, values in headers.items():
        if not isinstance(values, list):
            values = [values]
        for value in values:
            if isinstance(value, bytes):
                value = value.decode(errors="replace")
            yield name, str(value)


def _private_values(headers: Mapping[str, Any]) -> Iterator[str]:
    """Yield the cookies, keys and account ids in these headers."""
    for name, text in _header_lines(headers):
        if name.lower().endswith("cookie"):
            yield from _cookie_values(name, text)
        elif secrets.is_secret(name, text) or _ACCOUNT_HEADER.search(name):
            yield _without_scheme(text)


def _cookie_values(header: str, text: str) -> Iterator[str]:
    cookies = text.split(";")
    if header.lower() == "set-cookie":
        cookies = cookies[:1]  # The rest are its attributes, such as its path.
    for cookie in cookies:
        _, _, value = cookie.partition("=")
        yield value.strip()


def _without_scheme(credential: str) -> str:
    """Return the last word, as of `Bearer KEY`."""
    return credential.rpartition(" ")[2]


def _private_fields(body: bytes, is_chat: bool) -> Iterator[_Field]:
    """Yield the fields that hold a secret or an account id, in a form, in JSON, or in a stream of JSON."""
    if _FORM.match(body):
        for name, value in parse_qsl(body.decode(errors="replace")):
            if secrets.is_secret(name, value):
                yield _Field(name, value)
    for value in _json_values(body):
        with suppress(RecursionError):
            yield from _private_fields_in(value, is_chat)


def _json_values(body: bytes) -> Iterator[Any]:
    """Yield a JSON body's value, or the objects of a stream. Some may come twice."""
    with suppress(ValueError, RecursionError):
        yield json.loads(body)
        return
    with suppress(ValueError, RecursionError):
        for frame in frames_of(body):
            yield from frame.objects
    # The framer gives up at the first thing that is not strict JSON, such as NaN. A secret may stand there, or later.
    for line in body.splitlines():
        if line.startswith(b"data:"):
            with suppress(ValueError, RecursionError):
                yield json.loads(line.removeprefix(b"data:"))


def _private_fields_in(value: Any, is_chat: bool, name: str = "") -> Iterator[_Field]:
    """Yield the private fields in a JSON value, which goes under this name."""
    if isinstance(value, str):
        is_account = is_chat and name in _ACCOUNT_FIELDS
        if value and (is_account or secrets.is_credential(name)):
            yield _Field(name, value)
    elif isinstance(value, list):
        for item in value:
            yield from _private_fields_in(item, is_chat, name)
    elif isinstance(value, dict):
        for key, item in value.items():
            if is_chat and key in _CONVERSATION_FIELDS:
                continue
            if name and key in ("value", "key"):  # In {"token": {"value": ...}}, it is the outer name that tells.
                yield from _private_fields_in(item, is_chat, name)
            else:
                yield from _private_fields_in(item, is_chat, key)


def _without_fields(body: bytes, fields: Iterable[_Field]) -> bytes:
    """Blank each value where it stands under its own name, in JSON or in a form, however short or plain it is."""
    for field in fields:
        name = re.escape(field.name)
        spellings = [
            json.dumps(field.value)[1:-1],
            json.dumps(field.value, ensure_ascii=False)[1:-1],
            quote_plus(field.value, errors="replace"),
        ]
        any_spelling = "|".join(map(re.escape, spellings))
        pattern = rf'("{name}"\s*:\s*"|\b{name}=)(?:{any_spelling})(?=["&]|$)'
        body = re.sub(pattern.encode(errors="replace"), rb"\1" + _BLANK.encode(), body)
    return body


def _without_values(text: bytes, values: set[str]) -> bytes:
    """Blank each value wherever it shows, the longest first, unless that would spoil the text around it."""
    for value in sorted(values, key=len, reverse=True):
        if secrets.is_ordinary(value) or _NUMBER.fullmatch(value):
            continue
        text = text.replace(value.encode(errors="replace"), _BLANK.encode())
    return text
