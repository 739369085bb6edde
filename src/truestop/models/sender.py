"""From a request to its reply at one server: fitting it, and sending it again in another form if need be."""

from collections.abc import Callable, Mapping
from contextlib import aclosing
from dataclasses import replace
from functools import partial

from truestop.core.errors import ModelError, UnsupportedError
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Generated, broken_off
from truestop.models.exchange import exchange, posted
from truestop.models.prefill import Prefiller, may_prefill, rules_at
from truestop.models.taking_back import Form, TakingBack
from truestop.prompts.request import Request
from truestop.prompts.settings import merged_json
from truestop.protocols.additions import with_additions
from truestop.protocols.fitting import Fitted, fit
from truestop.protocols.prefilled import Prefilled
from truestop.protocols.protocol import WireProtocol, WireRequest
from truestop.protocols.reader import Reader
from truestop.protocols.recent_histories import RecentHistories
from truestop.protocols.registry import protocol_named
from truestop.providers.endpoint import Endpoint
from truestop.transports.transport import Transport


class Sender:
    """Sends one model's requests. It remembers what the server has refused, and whether a gateway translates for it.

    Args:
        priced: Returns a response with its cost.
    """

    def __init__(
        self, endpoint: Endpoint, transport: Transport, priced: Callable[[ChatResponse], ChatResponse]
    ) -> None:
        self._endpoint = endpoint
        self._transport = transport
        self._priced = priced
        self._is_translated = False
        self._recent = RecentHistories()

    async def reply_to(self, request: Request, timeout: float | None, max_retries: int, number: int) -> Generated:
        """Yield the reply's deltas if the request asks for them, and last its response. `number` counts attempts."""
        waits_first = number == 1 and max_retries > 0  # A passing error is no reason to do with less.
        forms = TakingBack(request, self._endpoint)
        passed_over: tuple[ChatResponse, ...] = ()
        while True:
            fitted = self._fitted(*forms.in_this_form())
            wire, reader = await self._prepared(fitted, timeout, number, id_seed=len(request.messages))
            try:
                async with aclosing(exchange(self._transport, wire, timeout, reader)) as reply:
                    async for item in reply:
                        if isinstance(item, ChatResponse):
                            response = self._completed(item, wire, passed_over)
                        elif request.stream:
                            yield item
            except ModelError as error:
                if error.response or passed_over:
                    arrived = error.response or broken_off(fitted.endpoint.spec)
                    error.response = self._completed(arrived, wire, passed_over)
                cap = _protocol_of(fitted).cap_in(wire.body)
                if (error.retryable and waits_first) or not forms.after(error, wire, cap):
                    raise
                if error.response and error.response.usage.total_tokens:
                    passed_over += (replace(error.response, passed_over=()),)
            else:
                self._learn_from(forms.form, was_translated_lossily(reader.headers, _protocol_of(fitted)))
                if wire.stream or not (self._is_translated and _may_be_closed_up(response, request)):
                    break
                passed_over += (replace(response, passed_over=()),)
            number += 1
        fitted.check(response)
        yield _with_any_prefill(_with_any_refusals(response, forms), fitted, reader.headers.get("server", ""))

    def _learn_from(self, answered: Form, was_translated: bool) -> None:
        if answered.for_good is not self._endpoint.refused:
            self._endpoint = self._endpoint.having_refused(self._endpoint.refused | answered.for_good)
        self._is_translated |= was_translated

    def _fitted(self, request: Request, endpoint: Endpoint) -> Fitted:
        """Return the request as the model takes it, and as a stream if a whole reply could lose or hide a cut call."""
        fitted = fit(request, endpoint)
        loses_cut_calls = request.keeps_cut_calls and _protocol_of(fitted).parses_calls == "unstreamed"
        if request.tools and (loses_cut_calls or self._is_translated):
            return replace(fitted, request=replace(fitted.request, stream=True))
        return fitted

    async def _prepared(
        self, fitted: Fitted, timeout: float | None, number: int, *, id_seed: int
    ) -> tuple[WireRequest, Reader]:
        """Return what to send, and the reader for its reply."""
        prefilled = None
        if fitted.request.prefill:
            wire, prefilled = await self._opened(fitted, timeout)
        else:
            wire = self._encoded(fitted.request, fitted.endpoint)
        reader = Reader(
            _protocol_of(fitted),
            fitted.endpoint,
            wire.body,
            streamed=wire.stream,
            id_seed=id_seed,
            attempt=number,
            prefilled=prefilled,
        )
        return wire, reader

    async def _opened(self, fitted: Fitted, timeout: float | None) -> tuple[WireRequest, Prefilled]:
        """Return the request that prefills. A server with no rules of its own must prove that it is llama.cpp."""
        endpoint = fitted.endpoint
        rules = rules_at(endpoint, "llama.cpp")
        if rules is None:
            raise UnsupportedError("This model is not known to go on from a last assistant message.")
        encode = partial(self._encoded, endpoint=endpoint)
        post = partial(posted, self._transport, timeout=timeout)
        return await Prefiller(rules, endpoint, encode, post).opened(fitted.request)

    def _encoded(self, request: Request, endpoint: Endpoint) -> WireRequest:
        """Return the request in the endpoint's protocol, with our additions and the user's extras."""
        wire = protocol_named(endpoint.vendor.protocol).encode(request, endpoint, self._recent)
        wire = with_additions(wire, request, endpoint)
        extra_body = request.settings.get("extra_body") or {}
        extra_headers = request.settings.get("extra_headers") or {}
        if not extra_body and not extra_headers:
            return wire
        return replace(wire, body=merged_json(wire.body, extra_body), headers={**wire.headers, **extra_headers})

    def _completed(
        self, response: ChatResponse, wire: WireRequest, passed_over: tuple[ChatResponse, ...]
    ) -> ChatResponse:
        """Return the response with its thinking stamped, its cost, and any reply that it was asked in place of."""
        if wire.stamp:
            response = wire.stamp(response)
        if passed_over:
            response = replace(response, passed_over=passed_over)
        return self._priced(response)


def was_translated_lossily(headers: Mapping[str, str], protocol: WireProtocol) -> bool:
    """Return True if the headers show that LiteLLM translated the reply in a way that can hide a cut."""
    if not protocol.is_translated_lossily or not any(name.startswith("x-litellm-") for name in headers):
        return False
    upstream, _, _ = headers.get("x-litellm-model-name", "").partition("/")
    return upstream != protocol.name


def _may_be_closed_up(response: ChatResponse, request: Request) -> bool:
    calls = response.tool_calls
    return bool(request.tools and calls) and not calls[-1].truncated


def _protocol_of(fitted: Fitted) -> WireProtocol:
    return protocol_named(fitted.endpoint.vendor.protocol)


def _with_any_refusals(response: ChatResponse, forms: TakingBack) -> ChatResponse:
    """Return the response, with what was taken back. If the cap that fitted has cut it, the context is full."""
    form = forms.form
    if form is forms.first_form:
        return response
    if form.has_filled_the_context and (response.limit or response.finished_reason is FinishedReason.LENGTH):
        response = replace(response, limit="context")
    return replace(response, refusals=form.refused)


def _with_any_prefill(response: ChatResponse, fitted: Fitted, server: str) -> ChatResponse:
    """Return the response, marked if it is cut and its server may be able to go on from the very next token."""
    if not response.truncated:
        return response
    rules = rules_at(fitted.endpoint, server)
    request = fitted.request
    if rules and may_prefill(rules, response, request.settings, fitted.endpoint.profile, has_tools=bool(request.tools)):
        return replace(response, may_prefill=True)
    return response
