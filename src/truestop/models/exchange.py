"""One request and its reply. Every failure leaves here as a `ModelError` with what had arrived, and with no key."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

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
from truestop.core.secrets import redact_chain, redacted
from truestop.models.arrival import Generated
from truestop.models.retries import retry_after
from truestop.protocols.protocol import WireRequest
from truestop.protocols.reader import Reader
from truestop.replies.accumulator import Accumulator
from truestop.replies.wire_events import Noted
from truestop.transports.addresses import redirect_target
from truestop.transports.transport import OpenReply, Transport

_MAX_ERROR_BYTES = 64 * 1024
_ERROR_BODY_SECONDS = 5.0
_DRAIN_SECONDS = 0.25
_REQUEST_ID_HEADERS = ("x-request-id", "request-id", "x-amzn-requestid", "apim-request-id")


async def exchange(
    transport: Transport, request: WireRequest, timeout: float | None, reader: Reader, accumulator: Accumulator
) -> Generated:
    reply: OpenReply | None = None
    failure: TruestopError | None = None
    try:
        async with AsyncExitStack() as stack:
            reply = await _opened(stack, transport, request, timeout)
            if not 200 <= reply.status < 300:
                raise await _refusal(reply, reader)
            accumulator.add(Noted({"request_id": _request_id(reply)}))
            progress, quiet_since = 0, None
            async for chunk in reply.chunks:
                for delta in reader.feed(chunk):
                    if request.stream:
                        yield delta
                if accumulator.saw_end_marker:
                    await _drain(reply)
                    break
                if (now := reader.progress) > progress:
                    progress, quiet_since = now, None
                elif quiet_since is None:
                    quiet_since = time.monotonic()
                elif timeout and time.monotonic() - quiet_since > timeout:
                    raise ModelTimeoutError(f"For {timeout:g} seconds the server sent nothing but keep-alives.")
            for delta in reader.finish():
                if request.stream:
                    yield delta
    except ModelError as error:
        dropped_after_the_end = isinstance(error, NetworkError) and error.status is None and accumulator.is_settled
        if not dropped_after_the_end:
            failure = _completed(error, reply, transport, accumulator) if reply else error
    except ConfigurationError as error:
        failure = error
    except Exception as error:  # From the user's client, such as an event hook or a source of tokens.
        redact_chain(error)
        raise
    if failure:
        raise _without_keys(failure, reply.secrets if reply else ())  # Outside the handler, so nothing is chained anew.
    yield accumulator.response()


async def _opened(
    stack: AsyncExitStack, transport: Transport, request: WireRequest, timeout: float | None
) -> OpenReply:
    """A client's own timeout starts over with each byte, so it would wait for ever on a server that drips them."""
    try:
        async with asyncio.timeout(timeout) as deadline:
            return await stack.enter_async_context(transport.post(request, timeout))
    except TimeoutError:
        if not deadline.expired():
            raise
    raise ModelTimeoutError(f"{transport.host} did not begin its reply in {timeout:g} seconds.")


def _completed(error: ModelError, reply: OpenReply, transport: Transport, accumulator: Accumulator) -> ModelError:
    has_begun = 200 <= reply.status < 300
    if has_begun and isinstance(error, NetworkError) and error.status is None:
        error = StreamInterruptedError(f"The reply broke off. {error.message}")
    error.response = accumulator.response() if has_begun else None
    error.request_id = error.request_id or _request_id(reply)
    if (asked := retry_after(reply.headers)) is not None:
        error.retry_after = asked
    if not has_begun and (should_retry := reply.headers.get("x-should-retry", "").lower()) in ("true", "false"):
        error.retryable = should_retry == "true"
    if isinstance(error, AuthenticationError):
        error.advice = transport.advice_on_keys()
    return error


def _without_keys(error: TruestopError, sent: tuple[str, ...]) -> TruestopError:
    error.args = (redacted(str(error.args[0]), sent),)
    error.__cause__ = error.__context__ = None  # A client's exception holds its request, and so the key.
    if isinstance(error, ModelError):
        error.code = error.code and redacted(error.code, sent)
    return error


async def _refusal(reply: OpenReply, reader: Reader) -> ModelError:
    if 300 <= reply.status < 400:
        advice = "Redirects are not followed, so that the key stays where you sent it. Set base_url to the new address."
        error = MalformedReplyError(f"The server redirects to {redirect_target(reply.headers)}.", advice)
        error.status = reply.status
        return error
    body = bytearray()
    with suppress(Exception):  # The status tells enough, should the body break off.
        async with asyncio.timeout(_ERROR_BODY_SECONDS):
            async for chunk in reply.chunks:
                body += chunk
                if len(body) > _MAX_ERROR_BYTES:
                    break
    return reader.error_for_status(reply.status, bytes(body[:_MAX_ERROR_BYTES]))


async def _drain(reply: OpenReply) -> None:
    """Reads the body's last bytes, so that the connection can serve again, but does not wait long for them."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            async for _ in reply.chunks:
                pass


def _request_id(reply: OpenReply) -> str | None:
    return next(filter(None, map(reply.headers.get, _REQUEST_ID_HEADERS)), None)
