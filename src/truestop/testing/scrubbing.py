"""Keeping keys, cookies and account ids out of cassettes.

Headers are dropped, but for the few that a replay needs. What they held is also blanked wherever else it shows up.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from truestop.providers.vendors import VENDORS
from truestop.testing.exchanges import Exchange

KEY_VARIABLES = sorted({name for vendor in VENDORS.values() for name in vendor.key_variables})

_BLANK = "redacted"
_SHORTEST_SECRET = 8
_PRIVATE_NAME = re.compile(
    r"authoriz|key|(?<![a-z])token(?!s)|secret|cookie|password|signature|^sig$|credential|organization|project|workspace|account",
    re.IGNORECASE,
)
_PRIVATE_FIELDS = (
    *("user", "user_id", "safety_identifier", "organization", "organization_id", "account_id", "workspace_id"),
    *("api_key", "access_token", "refresh_token", "id_token", "client_id", "client_secret", "assertion"),
)
_ACCOUNT_IN_URL = re.compile(
    r"(?<=/projects/)[^/]+|(?<=//)[^./]+(?=\.(?:openai\.azure|cognitiveservices\.azure|services\.ai\.azure|[\w-]+\.maas\.aliyuncs)\.com)"
    r"|(?:(?<=:)|(?<=%3A))\d{12}(?=:|%3A)"
)
_ACCOUNT_IN_ERROR = re.compile(rb"\b(?:org|proj|user)[-_](?=\w*[A-Z0-9])\w{12,}|(?<=projects/)[\w-]+|\bsk-[\w*-]{8,}")


def secrets_in(headers: Mapping[str, Any]) -> Iterator[str]:
    """The private values among a request's or a reply's headers."""
    for name, values in headers.items():
        for value in values if isinstance(values, list) else [values]:
            text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
            if "cookie" in name.lower():
                cookies = text.split(";")[: 1 if name.lower().startswith("set") else None]
                yield from (cookie.partition("=")[2].strip() for cookie in cookies)
            elif _PRIVATE_NAME.search(name):
                yield text.rpartition(" ")[2]


def scrubbed(exchange: Exchange, secrets: Iterable[str]) -> Exchange:
    url = urlsplit(exchange.uri)
    query = parse_qsl(url.query, keep_blank_values=True)
    known = {*secrets, url.password or "", *(os.environ.get(name, "").strip() for name in KEY_VARIABLES)}
    known |= {value for name, value in query if _PRIVATE_NAME.search(name)}
    blanked = sorted((secret for secret in known if len(secret) >= _SHORTEST_SECRET), key=len, reverse=True)

    def clean(body: bytes) -> bytes:
        for secret in blanked:
            body = body.replace(secret.encode(errors="replace"), _BLANK.encode())
        return body

    kept_query = urlencode([(name, value) for name, value in query if not _PRIVATE_NAME.search(name)])
    uri = _ACCOUNT_IN_URL.sub(_BLANK, url._replace(netloc=url.netloc.rpartition("@")[2], query=kept_query).geturl())
    reply = exchange.reply
    reply_body = clean(_without_private_fields(reply.body))
    if reply.status >= 400:
        reply_body = _ACCOUNT_IN_ERROR.sub(_BLANK.encode(), reply_body)
    headers = {name: clean(value.encode()).decode() for name, value in reply.headers.items()}
    request_body = clean(_without_private_fields(exchange.request_body))
    return Exchange(
        exchange.method, clean(uri.encode()).decode(), request_body, replace(reply, body=reply_body, headers=headers)
    )


def _without_private_fields(body: bytes) -> bytes:
    """Only fields of the envelope: a tool's own `user_id` argument is part of the conversation."""
    if re.match(rb"[\w.-]+=", body):
        return re.sub(rb"\b(%s)=[^&]+" % "|".join(_PRIVATE_FIELDS).encode(), rb"\1=" + _BLANK.encode(), body)
    texts = [line[5:] for line in body.splitlines() if line.startswith(b"data:")] or [body]
    for name, value in {field for text in texts for field in _private_fields(text)}:
        spellings = (json.dumps(value, ensure_ascii=escaped).encode(errors="replace") for escaped in (True, False))
        field = rb'("%s"\s*:\s*)(?:%s)' % (name.encode(), b"|".join(map(re.escape, spellings)))
        body = re.sub(field, rb'\1"%s"' % _BLANK.encode(), body)
    return body


def _private_fields(text: bytes) -> Iterator[tuple[str, str]]:
    with suppress(ValueError, RecursionError, AttributeError):
        top = json.loads(text)
        for envelope in (top, top.get("response"), top.get("metadata"), top.get("error")):
            if isinstance(envelope, dict):
                yield from ((name, envelope[name]) for name in _PRIVATE_FIELDS if isinstance(envelope.get(name), str))
