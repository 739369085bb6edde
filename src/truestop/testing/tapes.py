"""Where vcrpy is driven. It intercepts the HTTP libraries; files, scrubbing and matching are ours."""

import difflib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from vcr.cassette import Cassette as Tape
from vcr.patch import patch_cassette
from vcr.record_mode import RecordMode
from vcr.request import Request

from truestop.testing.cassette_files import Cassette, CassetteMissError, exchange_of, readable, vcr_response
from truestop.testing.exchanges import Exchange
from truestop.testing.http_reply import HttpReply
from truestop.testing.scrubbing import Scrubber

_SHOWN_LINES = 40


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
def replaying(cassette: Cassette, name: str) -> Iterator[None]:
    try:
        with patch_cassette(_ReplayTape(cassette, name)):
            yield
    except Exception as error:
        if isinstance(error.__cause__, CassetteMissError):  # An SDK has dressed it up as a connection error.
            raise error.__cause__ from None
        raise


class _ReplayTape(Tape):  # type: ignore[misc]
    def __init__(self, cassette: Cassette, name: str) -> None:
        super().__init__(name, record_mode=RecordMode.NONE, match_on=[_same_key], before_record_request=self._keyed)
        self._scrubber = Scrubber()
        self.rewound = True
        for exchange in cassette.exchanges:
            request = Request(exchange.method, exchange.uri, exchange.request_body, {})
            request.key = _key(Scrubber().scrubbed(replace(exchange, reply=HttpReply(b"")), {}, {}))
            self.append(request, vcr_response(exchange.reply))

    def _keyed(self, request: Any) -> Any:
        if not hasattr(request, "key"):
            request.key = _key(self._scrubber.scrubbed(_exchange(request, {"status_code": 200}), request.headers, {}))
        return request

    def can_play_response_for(self, request: Any) -> bool:
        if super().can_play_response_for(request):
            return True
        explanation = _explain_miss(self._keyed(request).key, [recorded.key for recorded in self.requests])
        raise CassetteMissError(
            f"This request is not in {self.path}. {explanation}\n"
            "If the change is intended, record again: record=True, or pytest --record-cassettes."
        )


def _exchange(request: Any, response: Any) -> Exchange:
    return exchange_of({"method": request.method, "uri": request.uri, "body": request.body_bytes}, response)


def _key(exchange: Exchange) -> str:
    """The text that a request is matched by. The host is no part of it, since ports and regions change."""
    url, body = urlsplit(exchange.uri), exchange.request_body
    with suppress(ValueError, RecursionError):
        body = json.dumps(json.loads(body), sort_keys=True).encode()
    text = readable(body)
    return f"{exchange.method} {url.path} {url.query}\n{text if isinstance(text, str) else text.hex()}"


def _same_key(first: Any, second: Any) -> bool:
    return bool(first.key == second.key)


def _explain_miss(sent: str, recorded: list[str]) -> str:
    if not recorded:
        return "The cassette is empty."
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
