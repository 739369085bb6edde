"""Where vcrpy is driven. It intercepts the HTTP libraries; files, scrubbing and matching are ours."""

import difflib
import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import Any
from urllib.parse import parse_qsl, unquote_plus, urlencode, urlsplit

from vcr.cassette import Cassette as Tape
from vcr.patch import patch_cassette
from vcr.record_mode import RecordMode
from vcr.request import Request

from truestop.core.secrets import is_secret, may_hold_secret
from truestop.providers.vendors import VENDORS
from truestop.testing.cassette_files import Cassette, CassetteMissError, exchange_of, readable, vcr_response
from truestop.testing.exchanges import Exchange
from truestop.testing.http_reply import HttpReply
from truestop.testing.scrubbing import STAND_IN_KEY, Scrubber, with_values_blanked

_SHOWN_LINES = 40
_IGNORED = "<ignored>"


@contextmanager
def recording() -> Iterator[list[Exchange]]:
    """The list is filled, scrubbed, when the block ends."""
    tape = Tape("", record_mode=RecordMode.ALL)
    exchanges: list[Exchange] = []
    with patch_cassette(tape):
        yield exchanges
    scrubber = Scrubber()
    exchanges += [scrubber.scrubbed(_exchange(sent, got), sent.headers, got["headers"]) for sent, got in tape.data]


@contextmanager
def replaying(
    cassette: Cassette, name: str, ignore: list[re.Pattern[str]], *, records_misses: bool
) -> Iterator[list[Exchange]]:
    """The list is filled, when the block ends, with the misses that were recorded."""
    tape = _ReplayTape(cassette, name, ignore, records_misses)
    try:
        with patch_cassette(tape):
            yield tape.new
    except Exception as error:
        if isinstance(error.__cause__, CassetteMissError):  # An SDK has dressed it up as a connection error.
            raise error.__cause__ from None
        raise
    tape.scrub_new()


class _Key:
    """What a request is matched by.

    Attributes:
        text: The scrubbed request, without the query's fields that may hold a secret.
        fields: Those fields as they were given, each with whether it is public. A replay may have a stand-in for any
            that the cassette left out.
    """

    def __init__(self, uri: str, scrubbed: Exchange, ignore: list[re.Pattern[str]]) -> None:
        self._ignore = ignore
        self.fields: dict[str, bool] = {}
        for name, value in parse_qsl(urlsplit(uri).query, keep_blank_values=True):
            if may_hold_secret(name):
                self.fields[_overlooking(f"{name}={value}", ignore)] = not is_secret(name, value)
        url = urlsplit(scrubbed.uri)
        others = [field for field in parse_qsl(url.query, keep_blank_values=True) if not may_hold_secret(field[0])]
        self._exchange = replace(scrubbed, uri=url._replace(query=urlencode(others)).geturl())
        self.text = _text_of(self._exchange, ignore)

    @property
    def public_fields(self) -> set[str]:
        return {field for field, is_public in self.fields.items() if is_public}

    def overlook(self, values: set[str]) -> None:
        """Blank these values too."""
        blanked = with_values_blanked(self._exchange, values)
        if blanked != self._exchange:
            self._exchange = blanked
            self.text = _text_of(blanked, self._ignore)

    def __str__(self) -> str:
        return "\n".join([*sorted(self.public_fields), self.text])


class _ReplayTape(Tape):  # type: ignore[misc]
    def __init__(self, cassette: Cassette, name: str, ignore: list[re.Pattern[str]], records_misses: bool) -> None:
        mode = RecordMode.NEW_EPISODES if records_misses else RecordMode.NONE
        super().__init__(name, record_mode=mode, match_on=[self._matches], before_record_request=self._keyed)
        self._scrubber, self._ignore, self._old_count = Scrubber(), ignore, len(cassette.exchanges)
        self._scrubbing = threading.RLock()
        self._keys: list[_Key] = []  # Those of the cassette come first.
        self._overlooked: set[str] = set()
        self.new: list[Exchange] = []
        self.rewound = True
        for exchange in cassette.exchanges:
            request = Request(exchange.method, exchange.uri, exchange.request_body, {})
            scrubbed = Scrubber().scrubbed(replace(exchange, reply=HttpReply(b"")), {}, {})
            request.key = _Key(exchange.uri, scrubbed, ignore)
            request.is_old = True
            self._keys.append(request.key)
            self.append(request, vcr_response(exchange.reply))

    def scrub_new(self) -> None:
        """A new reply may hold a token, which must be known before the next request is matched."""
        with self._scrubbing:
            for sent, got in self.data[self._old_count + len(self.new) :]:
                self.new.append(self._scrubber.scrubbed(_exchange(sent, got), sent.headers, got["headers"]))

    def _keyed(self, request: Any) -> Any:
        if not hasattr(request, "key"):
            with self._scrubbing:
                self.scrub_new()
                scrubbed = self._scrubber.scrubbed(_exchange(request, {"status_code": 200}), request.headers, {})
                request.key = _Key(request.uri, scrubbed, self._ignore)
                self._add_key(request.key)
        return request

    def _add_key(self, new: _Key) -> None:
        """Blank the same values in every key, since a recorder may have had another idea of what is secret."""
        learned = self._scrubber.suspects - self._overlooked
        self._overlooked |= learned
        for key in self._keys:
            key.overlook(learned)
        new.overlook(self._overlooked)
        self._keys.append(new)

    def _matches(self, sent: Any, stored: Any) -> bool:
        """What was recorded a moment ago is not replayed: a request that is made twice gets two replies."""
        with self._scrubbing:
            if not hasattr(stored, "is_old") or sent.key.text != stored.key.text:
                return False
            if sent.key.fields == stored.key.fields:
                return True
            return stored.key.public_fields <= sent.key.public_fields and not self._has_exact_match(sent.key)

    def _has_exact_match(self, sent: _Key) -> bool:
        """Return True if a request with the very same query is still to be played."""
        unplayed = [key for index, key in enumerate(self._keys[: self._old_count]) if not self.play_counts[index]]
        return any(key.text == sent.text and key.fields == sent.fields for key in unplayed)

    def can_play_response_for(self, request: Any) -> bool:
        if super().can_play_response_for(request):
            return True
        if self.write_protected:
            remedy = (
                "If the change is intended, record again: pytest --record-missing or --record-cassettes, or "
                "record='missing' or True. For text that changes on every run, pass ignore=."
            )
        elif variables := _lacks_key(request):
            remedy = f"Recording it needs a key. Set {' or '.join(variables)}."
        else:
            return False
        recorded = [str(key) for key in self._keys[: self._old_count]]
        explanation = _explain_miss(str(self._keyed(request).key), recorded)
        raise CassetteMissError(f"This request is not in {self.path}. {explanation}\n{remedy}")


def _lacks_key(request: Any) -> tuple[str, ...]:
    """The vendor's key variables, if the request would take our stand-in there."""
    owners = [vendor for vendor in VENDORS.values() if vendor.owns(request.host or "")]
    return owners[0].key_variables if owners and STAND_IN_KEY in str(list(request.headers.values())) else ()


def _exchange(request: Any, response: Any) -> Exchange:
    return exchange_of({"method": request.method, "uri": request.uri, "body": request.body_bytes}, response)


def _text_of(exchange: Exchange, ignore: list[re.Pattern[str]]) -> str:
    """The text that a request is matched by. The host is no part of it, since ports and regions change."""
    url, body = urlsplit(exchange.uri), exchange.request_body
    try:
        text = readable(json.dumps(_overlooking(json.loads(body), ignore), sort_keys=True).encode())
    except (ValueError, RecursionError):
        text = _overlooking(readable(body), ignore)
    address = _overlooking(f"{url.path} {unquote_plus(url.query) if ignore else url.query}", ignore)
    return f"{exchange.method} {address}\n{text if isinstance(text, str) else text.hex()}"


def _overlooking(value: Any, ignore: list[re.Pattern[str]]) -> Any:
    """Patterns see each string as it was written, not as JSON escapes it. A number must match whole."""
    if isinstance(value, str):
        return reduce(lambda text, pattern: pattern.sub(_IGNORED, text), ignore, value)
    if isinstance(value, list):
        return [_overlooking(item, ignore) for item in value]
    if isinstance(value, dict):
        return {name: _overlooking(item, ignore) for name, item in value.items()}
    return _IGNORED if type(value) in (int, float) and any(p.fullmatch(str(value)) for p in ignore) else value


def _explain_miss(sent: str, recorded: list[str]) -> str:
    if not recorded:
        return "Nothing is recorded there."
    if sent in recorded:
        return f"It was recorded {recorded.count(sent)} time(s), and is now made once more."
    lines = _lines(sent)
    nearest = max(recorded, key=lambda key: difflib.SequenceMatcher(None, _lines(key), lines).quick_ratio())
    diff = difflib.unified_diff(_lines(nearest), lines, "recorded", "sent", n=2, lineterm="")
    shown = "\n".join(islice(diff, _SHOWN_LINES))
    return f"It differs from the nearest one, request {recorded.index(nearest) + 1}:\n{shown}"


def _lines(key: str) -> list[str]:
    """A long prompt is one line of JSON. Folded, its changed part can be shown alone."""
    return re.findall(r".{1,160}?(?:\\n|\. |$)|.{160}", key, re.MULTILINE)
