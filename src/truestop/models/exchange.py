"""One request and its reply. Every failure leaves here as a `ModelError` with what had arrived, and with no key."""

import json
import time
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import Any

from truestop.core.errors import (
    AuthenticationError,
    ConfigurationError,
    MalformedReplyError,
    ModelError,
    ModelTimeoutError,
    NetworkError,
    StreamInterruptedError,
    TruestopError,
)
from truestop.core.parts import Json
from truestop.core.secrets import redact_chain, redacted
from truestop.models.arrival import Generated
from truestop.protocols.protocol import WireRequest
from truestop.protocols.reader import Reader
from truestop.replies.accumulator import Accumulator
from truestop.replies.wire_events import MetadataGiven
from truestop.transports.addresses import redirect_target
from truestop.transports.transport import OpenReply, Transport

_MAX_ERROR_BYTES = 64 * 1024
_POSTED_TRIES = 3
_MAX_POSTED_BYTES = 64 * 2**20
_ERROR_BODY_SECONDS = 5.0
_REQUEST_ID_HEADERS = ("x-request-id", "request-id", "x-amzn-requestid", "apim-request-id")


async def exchange(transport: Transport, request: WireRequest, timeout: float | None, reader: Reader) -> Generated:
    """Send the request, and yield the reply's deltas if it is streamed, and last its response.

    `timeout` bounds the wait for the reply's start, and then for each piece that tells something new.
    """
    accumulator = reader.accumulator
    reply: OpenReply | None = None
    failure: TruestopError | None = None
    try:
        async with _Opened(transport, request, timeout) as reply:
            if not reply.is_success:
                raise await _error_for_status(transport, reply, reader)
            reader.headers = reply.headers
            accumulator.add(MetadataGiven({"request_id": _request_id(reply)}))
            earlier_progress = 0
            quiet_since = None
            async for chunk in reply.chunks:
                for delta in reader.feed(chunk):
                    if request.stream:
                        yield delta
                if accumulator.saw_end_marker:
                    await transport.drain(reply)
                    break
                progress = reader.progress
                if progress > earlier_progress:
                    earlier_progress = progress
                    quiet_since = None
                elif quiet_since is None:
                    quiet_since = time.monotonic()
                elif timeout and time.monotonic() - quiet_since > timeout:
                    raise ModelTimeoutError(f"For {timeout:g} seconds the server sent nothing but keep-alives.")
            for delta in reader.finish():
                if request.stream:
                    yield delta
    except ModelError as error:
        was_dropped_after_the_end = _is_a_broken_connection(error) and accumulator.is_settled
        if reply is None:
            failure = error
        elif not was_dropped_after_the_end:
            failure = _completed(error, reply, transport, accumulator)
    except ConfigurationError as error:
        failure = error
    except Exception as error:  # From the user's client, such as an event hook or a source of tokens.
        redact_chain(error)
        raise
    if failure:  # It is raised outside the handler, so that nothing is chained anew.
        sent_keys = reply.secrets if reply else ()
        raise _without_keys(failure, sent_keys)
    yield reader.response()


async def posted(transport: Transport, request: WireRequest, timeout: float | None) -> Json:
    """Send a request that has no effect, and return the JSON object that answers it, or `{}` if none does."""
    for _ in range(_POSTED_TRIES):
        try:
            async with transport.deadline(timeout):
                return await _object_in_reply(transport, request, timeout)
        except (ModelTimeoutError, TimeoutError):
            break
        except NetworkError:  # llama.cpp closes its connection after a stream, just as this is sent on it.
            continue
    return {}


async def _object_in_reply(transport: Transport, request: WireRequest, timeout: float | None) -> Json:
    body = bytearray()
    async with transport.post(request, timeout) as reply:
        async for chunk in reply.chunks:
            body += chunk
            if len(body) > _MAX_POSTED_BYTES:
                return {}
    with suppress(ValueError, RecursionError):
        answer = json.loads(body)
        if reply.is_success and isinstance(answer, dict):
            return answer
    return {}


class _Opened:
    """Gives the reply once its headers are in, and closes it at the end.

    A client's own timeout starts over with each byte, so it would wait for ever on a server that drips them.
    """

    def __init__(self, transport: Transport, request: WireRequest, timeout: float | None) -> None:
        self._transport = transport
        self._timeout = timeout
        self._posting = transport.post(request, timeout)

    async def __aenter__(self) -> OpenReply:
        try:
            async with self._transport.deadline(self._timeout) as deadline:
                return await self._posting.__aenter__()
        except TimeoutError:
            if deadline is None or not deadline.expired():
                raise
        raise ModelTimeoutError(f"{self._transport.host} did not begin its reply in {self._timeout:g} seconds.")

    def __aexit__(self, *error: Any) -> Awaitable[bool | None]:
        return self._posting.__aexit__(*error)


async def _error_for_status(transport: Transport, reply: OpenReply, reader: Reader) -> ModelError:
    if 300 <= reply.status < 400:
        advice = "Redirects are not followed, so that the key stays where you sent it. Set base_url to the new address."
        error = MalformedReplyError(f"The server redirects to {redirect_target(reply.headers)}.", advice)
        error.status = reply.status
        return error
    body = bytearray()
    with suppress(Exception):  # The status tells enough, should the body break off.
        async with transport.deadline(_ERROR_BODY_SECONDS):
            async for chunk in reply.chunks:
                body += chunk
                if len(body) > _MAX_ERROR_BYTES:
                    break
    return reader.error_for_status(reply.status, bytes(body[:_MAX_ERROR_BYTES]))


def _is_a_broken_connection(error: ModelError) -> bool:
    return isinstance(error, NetworkError) and error.status is None


def _completed(error: ModelError, reply: OpenReply, transport: Transport, accumulator: Accumulator) -> ModelError:
    """Return the error with what had arrived of the response, and with what the reply's headers say."""
    if reply.is_success:
        if _is_a_broken_connection(error):
            error = StreamInterruptedError(f"The reply broke off. {error.message}")
        error.response = accumulator.response()
    else:
        error.response = None
        should_retry = reply.headers.get("x-should-retry", "").lower()
        if should_retry in ("true", "false"):
            error.retryable = should_retry == "true"
    if not error.request_id:
        error.request_id = _request_id(reply)
    asked_wait = _retry_after(reply.headers)
    if asked_wait is not None:
        error.retry_after = asked_wait
    if isinstance(error, AuthenticationError):
        error.advice = transport.advice_on_keys()
    return error


def _without_keys(error: TruestopError, sent_keys: tuple[str, ...]) -> TruestopError:
    error.args = (redacted(str(error.args[0]), sent_keys),)
    # A client's exception holds its request, and so the key.
    error.__cause__ = None
    error.__context__ = None
    if isinstance(error, ModelError) and error.code:
        error.code = redacted(error.code, sent_keys)
    return error


def _request_id(reply: OpenReply) -> str | None:
    for name in _REQUEST_ID_HEADERS:
        if reply.headers.get(name):
            return reply.headers[name]
    return None


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """Return the seconds that a reply's headers ask us to wait, or None."""
    from email.utils import parsedate_to_datetime

    with suppress(KeyError, ValueError):
        milliseconds = float(headers["retry-after-ms"])
        if milliseconds > 0:  # Azure sends 0 beside a real `retry-after`.
            return milliseconds / 1000
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None
