"""Driving vcrpy, which intercepts the HTTP libraries. The files, the scrubbing and the matching are ours.

A tape is what vcrpy calls a cassette: its list of requests and responses in memory. vcrpy is slow to import, so this
module is imported only when a cassette is played.
"""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from vcr.cassette import Cassette as Tape
from vcr.patch import patch_cassette
from vcr.record_mode import RecordMode
from vcr.request import Request

from truestop.providers.vendors import VENDORS
from truestop.testing.cassettes.files import Cassette, CassetteMissError, exchange_of, vcr_response
from truestop.testing.cassettes.matching import Fingerprint, explain_miss
from truestop.testing.cassettes.scrubbing import STAND_IN_KEY, Scrubber
from truestop.testing.traffic import Exchange, HttpReply

_RECORD_AGAIN = (
    "If the change is intended, record again: pytest --record-missing or --record-cassettes, or "
    "record='missing' or True. For text that changes on every run, pass ignore=."
)
_NO_RESPONSE_YET = {"status_code": 200, "headers": {}}


@contextmanager
def recording() -> Iterator[list[Exchange]]:
    """Send the block's requests for real. Yield a list, which gets their scrubbed exchanges when the block ends."""
    tape = Tape("", record_mode=RecordMode.ALL)
    exchanges: list[Exchange] = []
    with patch_cassette(tape):
        yield exchanges
    scrubber = Scrubber()
    for request, response in tape.data:
        exchanges.append(_scrubbed(request, response, scrubber))


@contextmanager
def replaying(
    cassette: Cassette, name: str, ignore: list[re.Pattern[str]], *, records_misses: bool
) -> Iterator[list[Exchange]]:
    """Answer the block's requests from the cassette. Yield a list, which has the recorded misses when it ends."""
    tape = _ReplayTape(cassette, name, ignore, records_misses)
    try:
        with patch_cassette(tape):
            yield tape.new_exchanges
    except Exception as error:
        if isinstance(error.__cause__, CassetteMissError):  # An SDK has dressed it up as a connection error.
            raise error.__cause__ from None
        raise
    tape.scrub_new_exchanges()


class _ReplayTape(Tape):  # type: ignore[misc]
    """A tape that matches by fingerprint, and says what is wrong when a request has no match.

    It puts a `fingerprint` on each of vcrpy's requests, and `is_from_cassette` on those that it was loaded with.
    """

    def __init__(self, cassette: Cassette, name: str, ignore: list[re.Pattern[str]], records_misses: bool) -> None:
        mode = RecordMode.NEW_EPISODES if records_misses else RecordMode.NONE
        super().__init__(name, record_mode=mode, match_on=[self._matches], before_record_request=self._fingerprinted)
        self.rewound = True
        self.new_exchanges: list[Exchange] = []
        self._ignore = ignore
        self._scrubber = Scrubber()
        self._scrubbing = threading.RLock()
        self._recorded: list[Fingerprint] = []
        self._sent: list[Fingerprint] = []
        self._blanked_values: set[str] = set()
        for exchange in cassette.exchanges:
            self._load_exchange(exchange)

    def can_play_response_for(self, request: Any) -> bool:
        """Return True if the request has a reply, and False if it is to be sent for real. Otherwise raise."""
        if super().can_play_response_for(request):
            return True
        if self.write_protected:
            raise self._miss(request, _RECORD_AGAIN)
        variables = _unset_key_variables(request)
        if variables:
            raise self._miss(request, f"Recording it needs a key. Set {' or '.join(variables)}.")
        return False

    def scrub_new_exchanges(self) -> None:
        """Add what vcrpy has recorded since the last time to `new_exchanges`."""
        with self._scrubbing:
            seen = len(self._recorded) + len(self.new_exchanges)
            for request, response in self.data[seen:]:
                self.new_exchanges.append(_scrubbed(request, response, self._scrubber))

    def _load_exchange(self, exchange: Exchange) -> None:
        request_alone = replace(exchange, reply=HttpReply(b""))
        scrubbed = Scrubber().scrubbed(request_alone, {}, {})
        request = Request(exchange.method, exchange.uri, exchange.request_body, {})
        request.fingerprint = Fingerprint(exchange.uri, scrubbed, self._ignore)
        request.is_from_cassette = True
        self._recorded.append(request.fingerprint)
        self.append(request, vcr_response(exchange.reply))

    def _fingerprinted(self, request: Any) -> Any:
        if hasattr(request, "fingerprint"):
            return request
        with self._scrubbing:
            self.scrub_new_exchanges()  # A new reply may hold a token, which this request may hold in turn.
            scrubbed = _scrubbed(request, _NO_RESPONSE_YET, self._scrubber)
            request.fingerprint = Fingerprint(request.uri, scrubbed, self._ignore)
            self._add_sent(request.fingerprint)
        return request

    def _add_sent(self, sent: Fingerprint) -> None:
        """Keep a fingerprint, and blank the same values in all. A recorder may have had another idea of a secret."""
        new_values = self._scrubber.suspects - self._blanked_values
        self._blanked_values |= new_values
        for earlier in self._recorded + self._sent:
            earlier.blank(new_values)
        sent.blank(self._blanked_values)
        self._sent.append(sent)

    def _matches(self, request: Any, stored: Any) -> bool:
        # What was recorded a moment ago is not replayed, so a request that is made twice gets two replies.
        if not hasattr(stored, "is_from_cassette"):
            return False
        sent: Fingerprint = request.fingerprint
        with self._scrubbing:
            if sent.is_same_as(stored.fingerprint):
                return True
            return sent.may_stand_in_for(stored.fingerprint) and not self._has_exact_match(sent)

    def _has_exact_match(self, sent: Fingerprint) -> bool:
        """Return True if a request with the very same query is still to be played."""
        unplayed = [recorded for index, recorded in enumerate(self._recorded) if not self.play_counts[index]]
        return any(sent.is_same_as(recorded) for recorded in unplayed)

    def _miss(self, request: Any, remedy: str) -> CassetteMissError:
        explanation = explain_miss(self._fingerprinted(request).fingerprint, self._recorded)
        return CassetteMissError(f"This request is not in {self.path}. {explanation}\n{remedy}")


def _scrubbed(request: Any, response: Any, scrubber: Scrubber) -> Exchange:
    """Return vcrpy's request and response as an exchange that is fit for a cassette."""
    exchange = exchange_of({"method": request.method, "uri": request.uri, "body": request.body_bytes}, response)
    return scrubber.scrubbed(exchange, request.headers, response["headers"])


def _unset_key_variables(request: Any) -> tuple[str, ...]:
    """Return a vendor's key variables, if the request would take our stand-in key to that vendor."""
    has_stand_in = any(STAND_IN_KEY in str(value) for value in request.headers.values())
    if not has_stand_in:
        return ()
    for vendor in VENDORS.values():
        if vendor.owns(request.host or ""):
            return vendor.key_variables
    return ()
