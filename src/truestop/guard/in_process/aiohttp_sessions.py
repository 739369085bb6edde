"""The front for aiohttp, which google-genai's async client uses wherever it is installed.

aiohttp has no public way to make a response, so this sets private attributes of one.
"""

import asyncio
import io
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import Any

import aiohttp
from aiohttp.client import _RequestContextManager
from multidict import CIMultiDict, CIMultiDictProxy
from yarl import URL

from truestop.core.errors import ModelError, ModelTimeoutError, NetworkError
from truestop.guard.ends import Headers, Incoming, Outgoing
from truestop.guard.guarding import Guarding
from truestop.guard.in_process.own_client import OwnClient, has_been_seen, needs_a_look, sending_on
from truestop.guard.queued import QueuedDownstream
from truestop.transports.aiohttp_session import all_that_arrives

_REPLACED_OPTIONS = ("params", "data", "json", "headers")
_FOR_THE_UPSTREAM = {"auto_decompress": True, "raise_for_status": False}


def _post(guarding: Guarding, own_post: Any, url: Any, **options: Any) -> Any:
    return _RequestContextManager(_guarded(guarding, own_post.__self__, own_post, url, options))


def _request(guarding: Guarding, own_request: Any, method: str, url: Any, **options: Any) -> Any:
    return _RequestContextManager(_any_request(guarding, own_request, method, url, **options))


async def _any_request(guarding: Guarding, own_request: Any, method: str, str_or_url: Any, **options: Any) -> Any:
    if method.upper() != "POST":
        return await own_request(method, str_or_url, **options)
    return await _guarded(guarding, own_request.__self__, partial(own_request, method), str_or_url, options)


FRONTS: dict[str, Callable[..., Any]] = {"post": _post, "request": _request, "_request": _any_request}
"""What stands in for each method of a session. All end in the last, but a cassette takes that one's place."""


async def _guarded(guarding: Guarding, session: Any, own_post: Any, str_or_url: Any, options: dict[str, Any]) -> Any:
    """Post as the session would, but guard a chat call."""
    url = session._build_url(str_or_url)
    payload = _payload_in(session, options) if needs_a_look("POST", url.raw_path) else None
    if payload is None:
        return await own_post(str_or_url, **options)
    url = url.extend_query(options.get("params") or {})
    server = str(url.host_port_subcomponent)
    outgoing = Outgoing("POST", server, url.raw_path_qs.encode(), _headers_in(options), await payload.as_bytes())
    admitted = None if has_been_seen(outgoing) else guarding.admit(outgoing)
    if admitted is None:
        if not isinstance(payload, aiohttp.BytesPayload):  # Only the payload can give again what was read.
            options["data"] = payload
        with sending_on(outgoing):
            return await own_post(str_or_url, **options)
    other_options = {name: value for name, value in options.items() if name not in _REPLACED_OPTIONS}
    upstream = _Session(partial(own_post, **other_options | _FOR_THE_UPSTREAM), url)
    downstream = QueuedDownstream()
    downstream.start(guarding.answer(admitted, upstream, downstream))
    try:
        await downstream.begun()
        status, headers = upstream.head_of(downstream)
        content = _Content(upstream, downstream, _option(session, options, "read_bufsize"))
        response = _response(url, status, headers, content)
        await _check_status(response, _option(session, options, "raise_for_status"))
    except BaseException:
        await downstream.stop()
        raise
    return response


class _Session(OwnClient):
    """Sends on for one of the program's requests."""

    def __init__(self, own_post: Callable[..., Any], url: URL) -> None:
        super().__init__(str(url.host_port_subcomponent))
        self._post = own_post
        self._url = url

    @asynccontextmanager
    async def open(self, outgoing: Outgoing) -> AsyncIterator[Incoming]:
        path, _, query = outgoing.target.decode().partition("?")
        url = URL.build(
            scheme=self._url.scheme, authority=self._url.raw_authority, path=path, query_string=query, encoded=True
        )
        with self._sending(outgoing):
            response = await self._post(url, data=outgoing.content, headers=_as_text(outgoing.headers))
        try:
            async with aclosing(self._chunks(response)) as chunks:
                yield Incoming(
                    response.status, _as_bytes(response.headers), chunks, response.request_info.headers.items()
                )
        finally:
            response.release()

    async def _chunks(self, response: aiohttp.ClientResponse) -> AsyncGenerator[bytes, None]:
        with self._errors():
            async with aclosing(all_that_arrives(response.content)) as chunks:
                async for chunk in chunks:
                    yield chunk

    def _as_ours(self, error: Exception) -> ModelError | None:
        if isinstance(error, TimeoutError):
            return ModelTimeoutError(f"{self._server} did not answer in time.")
        if isinstance(error, (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError)):
            return NetworkError(f"The connection to {self._server} failed: {type(error).__name__}")
        return None


class _Tap:
    """Stands where a reader expects its connection, which it pauses when its buffer is full."""

    connected = True

    def __init__(self) -> None:
        self.is_open = asyncio.Event()
        self.is_open.set()

    def pause_reading(self) -> None:
        self.is_open.clear()

    def resume_reading(self, **_: object) -> None:
        self.is_open.set()


class _Content(aiohttp.StreamReader):
    """The body that the program reads. A response that is released or closed sets an exception on it."""

    def __init__(self, upstream: _Session, downstream: QueuedDownstream, buffer_bytes: int) -> None:
        tap: Any = _Tap()
        super().__init__(tap, buffer_bytes)
        self._feeding = asyncio.create_task(self._feed(upstream, downstream, tap))

    def set_exception(self, *args: Any, **options: Any) -> None:
        super().set_exception(*args, **options)
        self._feeding.cancel()

    async def _feed(self, upstream: _Session, downstream: QueuedDownstream, tap: _Tap) -> None:
        try:
            async with aclosing(downstream.chunks()) as chunks:
                async for chunk in chunks:
                    self.feed_data(chunk)
                    await tap.is_open.wait()
        finally:
            downstream.leave()
        if downstream.is_whole:
            self.feed_eof()
        else:
            super().set_exception(upstream.error_for_a_break())


def _response(url: URL, status: int, headers: Headers, content: _Content) -> aiohttp.ClientResponse:
    response = object.__new__(aiohttp.ClientResponse)
    vars(response).update(
        method="POST",
        version=aiohttp.HttpVersion11,
        status=status,
        reason=next((known.phrase for known in HTTPStatus if known == status), ""),
        content=content,
        _url=url,
        _real_url=url,
        _headers=CIMultiDictProxy(_as_text(headers)),
        _raw_headers=tuple(headers),
        _raw_cookie_headers=tuple(_as_text(headers).getall("set-cookie", ())),
        _request_info=aiohttp.RequestInfo(url, "POST", CIMultiDictProxy(CIMultiDict()), url),
        _cache={},
        _traces=[],
        _loop=asyncio.get_running_loop(),
    )
    return response


async def _check_status(response: aiohttp.ClientResponse, raise_for_status: Any) -> None:
    if callable(raise_for_status):
        await raise_for_status(response)
    elif raise_for_status:
        response.raise_for_status()


def _option(session: Any, options: dict[str, Any], name: str) -> Any:
    """Return the request's setting, or else the session's."""
    if options.get(name) is None:
        return getattr(session, f"_{name}")
    return options[name]


def _payload_in(session: Any, options: dict[str, Any]) -> aiohttp.Payload | None:
    """Return the request's body, or None if it is a form or an upload."""
    if options.get("json") is not None:
        serialize = getattr(session, "_json_serialize_bytes", None) or session.json_serialize
        return aiohttp.get_payload(serialize(options["json"]))
    data = options.get("data")
    try:
        payload = aiohttp.get_payload(data, disposition=None)
    except aiohttp.payload.LookupError:
        return None
    is_in_memory = isinstance(payload, aiohttp.BytesPayload) or isinstance(data, io.BytesIO)
    headers = CIMultiDict[str](options.get("headers") or {})
    content_type = headers.get("content-type") or session.headers.get("content-type") or payload.content_type
    return payload if is_in_memory or "json" in content_type else None


def _headers_in(options: dict[str, Any]) -> Headers:
    headers = CIMultiDict[str](options.get("headers") or {})
    headers.setdefault("content-type", "application/json")
    return _as_bytes(headers)


def _as_bytes(headers: Any) -> Headers:
    return [(name.encode(), value.encode(errors="surrogateescape")) for name, value in headers.items()]


def _as_text(headers: Headers) -> CIMultiDict[str]:
    return CIMultiDict((name.decode(), value.decode(errors="surrogateescape")) for name, value in headers)
