"""The model that talks to a provider."""

from contextlib import aclosing
from dataclasses import replace
from typing import Any, Unpack

from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.response import ChatResponse
from truestop.models import tracing
from truestop.models.arrival import Generated
from truestop.models.exchange import exchange
from truestop.models.model import Model
from truestop.models.retries import with_retries
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked, merged_json
from truestop.protocols.binding import BoundRequest, without_refused_thinking
from truestop.protocols.fitting import Fitted, fit
from truestop.protocols.protocol import WireRequest
from truestop.protocols.reader import Reader
from truestop.protocols.registry import PROTOCOLS
from truestop.providers.endpoint import Endpoint, parse_spec
from truestop.providers.prices import Price, listed_cost
from truestop.providers.profiles import Profile
from truestop.providers.vendors import VENDORS, Vendor
from truestop.transports.choice import cloud_of, transport_for


class ChatModel(Model):
    """A model at a provider: `ChatModel("anthropic:claude-sonnet-5-6")`.

    Args:
        spec: `prefix:model`, or `prefix/model`.
        base_url: The server, spelled as that vendor's SDK spells it.
        api_key: By default, the vendor's usual environment variable, read for each request.
        client: An official SDK's async client, or an `httpx2.AsyncClient` for proxies and certificates.
        timeout: The seconds to wait for the next piece of a reply, or None for no limit.
        max_retries: How often to ask again after a rate limit, a server error or a network fault.
        vendor: Describes a service that truestop has no prefix for. The spec's prefix is then a name of your choice.
        profile: What the model takes, in place of what truestop knows of it.
        price: What its tokens cost, for replies that do not carry their bill.
        settings: Defaults for every call.
    """

    def __init__(
        self,
        spec: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        client: Any = None,
        timeout: float | None = 600.0,
        max_retries: int = 2,
        vendor: Vendor | None = None,
        profile: Profile | None = None,
        price: Price | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        if timeout is not None and not (isinstance(timeout, (int, float)) and timeout > 0):
            raise ConfigurationError("timeout takes seconds above 0, or None for no limit.")
        if not isinstance(max_retries, int) or max_retries < 0:
            raise ConfigurationError("max_retries takes a whole number, 0 or more.")
        for given, kind in ((vendor, Vendor), (profile, Profile), (price, Price)):
            if not isinstance(given, kind | None):
                raise ConfigurationError(
                    f"{kind.__name__.lower()} takes a {kind.__name__}, not {type(given).__name__}."
                )
        prefix, name = parse_spec(spec, any_prefix=vendor is not None)
        self.vendor = vendor or VENDORS[prefix]
        self.price = price
        self._transport = transport_for(self.vendor, prefix, base_url, api_key, client)
        self._endpoint = Endpoint(prefix, name, self._transport.host, self.vendor, profile, cloud_of(client))
        self._has_own_prices = bool(price or (vendor and vendor.price_id))
        self._has_live_client = client is not None
        self.spec = self._endpoint.spec
        self.specs = (self.spec,)
        self.settings = checked(settings)
        self.timeout = timeout
        self.max_retries = max_retries

    @property
    def profile(self) -> Profile:
        """What truestop takes this model to accept. Change a part of it with `dataclasses.replace`."""
        return self._endpoint.profile

    @property
    def max_output_tokens(self) -> int | None:
        return self.profile.max_output_tokens

    def generate(self, request: Request) -> Generated:
        request = _with_usable_tool_choice(request.with_defaults(self.settings))
        max_retries = self.max_retries if request.max_retries is None else request.max_retries
        attempts = with_retries(lambda number: self._attempt(request, number), max_retries, self.spec)
        return tracing.model_call(attempts, self.spec, request, self._endpoint.host)

    def _attempt(self, request: Request, number: int) -> Generated:
        fitted = fit(request, self._endpoint)
        protocol, settings = PROTOCOLS[fitted.endpoint.vendor.protocol], request.settings
        wire = protocol.encode(fitted.request, fitted.endpoint)
        body = merged_json(wire.body, settings.get("extra_body") or {})
        wire = replace(wire, body=body, headers={**wire.headers, **(settings.get("extra_headers") or {})})
        id_seed = len(request.messages)
        reader = Reader(protocol, fitted.endpoint, wire.body, streamed=wire.stream, id_seed=id_seed, attempt=number)
        reply = exchange(self._transport, wire, self.timeout, reader, reader.accumulator)
        if self._has_own_prices or self.profile.binds_thinking or fitted.owed_call or wire.stream != request.stream:
            return self._followed(reply, request, number, fitted, wire)
        return reply  # Most replies need nothing more, and each layer costs time for every delta.

    async def _followed(
        self, reply: Generated, request: Request, number: int, fitted: Fitted, wire: WireRequest
    ) -> Generated:
        response = mended = None
        try:
            async with aclosing(reply):
                async for item in reply:
                    if isinstance(item, ChatResponse):
                        response = self._completed(item, wire)
                    elif request.stream:
                        yield item
        except ModelError as error:
            error.response = error.response and self._completed(error.response, wire)
            if (mended := without_refused_thinking(request, error)) is None:
                raise
        if response:
            fitted.check(response)
            yield response
        elif mended:
            async with aclosing(self._attempt(mended, number + 1)) as second_reply:
                async for item in second_reply:
                    yield item

    def _completed(self, response: ChatResponse, wire: WireRequest) -> ChatResponse:
        if isinstance(wire, BoundRequest) and wire.stamp:
            response = wire.stamp(response)
        if response.cost is not None or not (self._has_own_prices and response.usage.total_tokens):
            return response
        return replace(
            response, cost=self.price.of(response.usage) if self.price else listed_cost(response, self.vendor)
        )

    def __getstate__(self) -> dict[str, Any]:
        if self._has_live_client:
            raise TypeError(
                f"{self!r} holds a live client, which cannot be pickled. Leave client= out, or build the model in "
                "the process that uses it."
            )
        return vars(self)

    def __repr__(self) -> str:
        return f"ChatModel({self.spec!r})"


def _with_usable_tool_choice(request: Request) -> Request:
    request.check_tool_choice()
    if request.tools or (request.settings.get("extra_body") or {}).get("tools"):
        return request
    return replace(request, settings=request.settings | {"tool_choice": None})  # Providers refuse it alone.
