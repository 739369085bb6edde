"""What a request is matched by in a replay, and how one that matches nothing is explained.

The method, the path, the query and the body count. The host does not, since ports and regions change.
"""

import difflib
import json
import re
from dataclasses import replace
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl, unquote_plus, urlencode, urlsplit

from truestop.core.json_objects import without
from truestop.core.parts import Json
from truestop.core.secrets import is_secret, may_hold_secret
from truestop.protocols.registry import protocol_at
from truestop.providers.vendors import VENDORS
from truestop.testing.cassettes.files import readable
from truestop.testing.cassettes.scrubbing import with_values_blanked
from truestop.testing.traffic import Exchange

_IGNORED = "<ignored>"
_OVERLOOKED_AT_THE_TOP = ("store", "tool_stream")  # These cannot change what a reply says.
_BOUNDARY = re.compile(rb"--([\w'()+,./:=? -]{1,70})\r\n")
_SHOWN_LINES = 40
# Up to the end of a line or a sentence, even inside a JSON string. Failing that, 160 characters.
_FOLDED_LINE = re.compile(r".{1,160}?(?:\\n|\. |$)|.{160}", re.MULTILINE)


class Fingerprint:
    """What one request is matched by.

    Args:
        uri: The request's address before it was scrubbed.

    Attributes:
        text: The scrubbed request, without the query's fields that may hold a secret.
        fields: Those fields as they were given, each with whether it is public. A replay may have a stand-in for any
            that the cassette left out.
    """

    def __init__(self, uri: str, scrubbed: Exchange, ignore: list[re.Pattern[str]]) -> None:
        self._ignore = ignore
        self._exchange = replace(scrubbed, uri=_without_doubtful_fields(scrubbed.uri))
        self.text = _text_of(self._exchange, ignore)
        self.fields: dict[str, bool] = {}
        for name, value in _query_fields(uri):
            if may_hold_secret(name):
                field = _without_ignored(f"{name}={value}", ignore)
                self.fields[field] = not is_secret(name, value)

    @property
    def public_fields(self) -> set[str]:
        return {field for field, is_public in self.fields.items() if is_public}

    def blank(self, values: set[str]) -> None:
        """Blank these values in the text too."""
        blanked = with_values_blanked(self._exchange, values)
        if blanked != self._exchange:
            self._exchange = blanked
            self.text = _text_of(blanked, self._ignore)

    def is_same_as(self, other: "Fingerprint") -> bool:
        return self.text == other.text and self.fields == other.fields

    def may_stand_in_for(self, recorded: "Fingerprint") -> bool:
        """Return True if this request differs from the recorded one at most in fields that may hold a secret."""
        return self.text == recorded.text and recorded.public_fields <= self.public_fields

    def __str__(self) -> str:
        return "\n".join([*sorted(self.public_fields), self.text])


def explain_miss(sent: Fingerprint, recorded: list[Fingerprint]) -> str:
    """Return why none of the recorded requests answers this one, with a diff against the nearest."""
    if not recorded:
        return "Nothing is recorded there."
    sent_text = str(sent)
    recorded_texts = [str(fingerprint) for fingerprint in recorded]
    if sent_text in recorded_texts:
        return f"It was recorded {recorded_texts.count(sent_text)} time(s), and is now made once more."

    sent_lines = _folded(sent_text)

    def likeness(text: str) -> float:
        return difflib.SequenceMatcher(None, _folded(text), sent_lines).quick_ratio()

    nearest = max(recorded_texts, key=likeness)
    diff = difflib.unified_diff(_folded(nearest), sent_lines, "recorded", "sent", n=2, lineterm="")
    shown = "\n".join(islice(diff, _SHOWN_LINES))
    return f"It differs from the nearest one, request {recorded_texts.index(nearest) + 1}:\n{shown}"


def _folded(text: str) -> list[str]:
    """Return the text in short lines. A long prompt is one line of JSON, and only its changed part should be shown."""
    return _FOLDED_LINE.findall(text)


def _query_fields(uri: str) -> list[tuple[str, str]]:
    return parse_qsl(urlsplit(uri).query, keep_blank_values=True)


def _without_doubtful_fields(uri: str) -> str:
    kept = [(name, value) for name, value in _query_fields(uri) if not may_hold_secret(name)]
    return urlsplit(uri)._replace(query=urlencode(kept)).geturl()


def _text_of(exchange: Exchange, ignore: list[re.Pattern[str]]) -> str:
    url = urlsplit(exchange.uri)
    query = url.query
    if ignore:
        query = unquote_plus(query)  # Patterns see it as it was written.
    address = _without_ignored(f"{url.path} {query}", ignore)
    return f"{exchange.method} {address}\n{_body_text(exchange, ignore)}"


def _body_text(exchange: Exchange, ignore: list[re.Pattern[str]]) -> str:
    """Return JSON with its keys in order, other text as it is, and any other bytes in hexadecimal."""
    body = exchange.request_body
    try:
        value = _without_ignored(_json_that_counts(exchange), ignore)
        text = readable(json.dumps(value, sort_keys=True).encode())
    except (ValueError, RecursionError):
        boundary = _BOUNDARY.match(body)
        if boundary:  # A multipart body has a new one each time.
            body = body.replace(b"--" + boundary[1], b"--boundary")
        text = _without_ignored(readable(body), ignore)
    if isinstance(text, bytes):
        return text.hex()
    return text


def _json_that_counts(exchange: Exchange) -> Any:
    """Return a request's JSON. That of a chat call lacks what cannot change the reply."""
    protocol = protocol_at(exchange.uri)
    if protocol is None:
        return json.loads(exchange.request_body)
    body = json.loads(exchange.request_body, object_hook=_without_marks)
    if not isinstance(body, dict):
        return body
    overlooked = list(_OVERLOOKED_AT_THE_TOP)
    if isinstance(body.get("container"), dict):  # Its id follows from the earlier replies.
        body["container"] = without(body["container"], "id")
    else:
        overlooked.append("container")
    if body.get("include") == ["reasoning.encrypted_content"]:  # It goes with `store`.
        overlooked.append("include")
    if protocol.name == "anthropic" and (protocol.cap_in(body) or 0) > (VENDORS["anthropic"].unstreamed_cap or 0):
        overlooked.append("stream")  # Whether truestop streams such a request depends on the host.
    return without(body, *overlooked)


def _without_marks(fields: Json) -> Json:
    """Return an object without a cache mark, or Claude's flag for streaming arguments."""
    match fields:
        case {"cache_control": {"type": "ephemeral"}}:
            fields = without(fields, "cache_control")
    if fields.get("eager_input_streaming") is True:
        fields = without(fields, "eager_input_streaming")
    return fields


def _without_ignored(value: Any, ignore: list[re.Pattern[str]]) -> Any:
    """Return a JSON value with a marker in place of all that the patterns match.

    They see each string as it was written, and not as JSON escapes it. A number must match whole.
    """
    if isinstance(value, str):
        for pattern in ignore:
            value = pattern.sub(_IGNORED, value)
        return value
    if isinstance(value, list):
        return [_without_ignored(item, ignore) for item in value]
    if isinstance(value, dict):
        return {name: _without_ignored(item, ignore) for name, item in value.items()}
    is_number = type(value) in (int, float)  # A bool is none.
    if is_number and any(pattern.fullmatch(str(value)) for pattern in ignore):
        return _IGNORED
    return value
