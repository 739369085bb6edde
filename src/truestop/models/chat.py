"""The model that talks to a provider."""

from dataclasses import replace
from functools import partial
from typing import Any, Unpack

from truestop.core.errors import ConfigurationError
from truestop.core.response import ChatResponse
from truestop.models import tracing
from truestop.models.arrival import Generated
from truestop.models.model import Model
from truestop.models.retries import allowed_retries, with_retries
from truestop.models.sender import Sender
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked_settings
from truestop.providers.endpoint import Endpoint, parse_spec
from truestop.providers.prices import Price, Tariff, tariff_for
from truestop.providers.profiles import Profile
from truestop.providers.vendors import VENDORS, Vendor
from truestop.transports.choice import cloud_of, transport_for
from truestop.transports.keys import ApiKey


class ChatModel(Model):
    """A model at a provider: `ChatModel("anthropic:claude-sonnet-5-6")`.

    Args:
        spec: `prefix:model`, or `prefix/model`.
        base_url: The server, spelled as that vendor's SDK spells it.
        api_key: The key, or a sync or async function that gives it for each request. By default, the vendor's usual
            environment variable, read for each request.
        client: An official SDK's async client, an `httpx2.AsyncClient` for proxies and certificates, or an
            `aiohttp.ClientSession` for less CPU.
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
        api_key: ApiKey | None = None,
        client: Any = None,
        timeout: float | None = 600.0,
        max_retries: int = 2,
        vendor: Vendor | None = None,
        profile: Profile | None = None,
        price: Price | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        _check_limits(timeout, max_retries)
        _check_type("vendor", vendor, Vendor)
        _check_type("profile", profile, Profile)
        _check_type("price", price, Price)
        prefix, name = parse_spec(spec, any_prefix=vendor is not None)
        self.vendor = vendor or VENDORS[prefix]
        self.price = price
        transport = transport_for(self.vendor, prefix, base_url, api_key, client)
        self._endpoint = Endpoint(prefix, name, transport.host, self.vendor, profile, cloud_of(client))
        self._sender = Sender(self._endpoint, transport, self._priced)
        self._server = tracing.Server(transport.host, transport.port, self._endpoint.cloud)
        self._has_live_client = client is not None
        self._needs_a_loop = self._has_live_client or callable(api_key)
        self.spec = self._endpoint.spec
        self.specs = (self.spec,)
        self._tariff = tariff_for(self.spec, vendor, host=transport.host, cloud=self._endpoint.cloud)
        self._has_own_table = self._tariff != tariff_for(self.spec) or bool(vendor and vendor.price_id)
        self.settings = checked_settings(settings)
        self.timeout = timeout
        self.max_retries = max_retries

    @property
    def profile(self) -> Profile:
        """What truestop takes this model to accept. Change a part of it with `dataclasses.replace`."""
        return self._endpoint.profile

    @property
    def tariff(self) -> Tariff:
        """How this model is billed where it is served."""
        return replace(self._tariff, price=self.price)

    @property
    def max_output_tokens(self) -> int | None:
        return self.profile.max_output_tokens or self.vendor.highest_cap

    def generate(self, request: Request) -> Generated:
        request = _with_usable_tool_choice(request.with_defaults(self.settings))
        max_retries = allowed_retries(self, request)
        attempt = partial(self._sender.reply_to, request, self.timeout, max_retries)
        attempts = with_retries(attempt, max_retries, self.spec)
        return tracing.model_call(attempts, self.spec, request, self._server, self._endpoint.cap(request.settings))

    def _priced(self, response: ChatResponse) -> ChatResponse:
        """Return the response with its cost, if this model has prices of its own."""
        if response.cost is not None or not (self.price or self._has_own_table):
            return response
        return replace(response, cost=self.tariff.cost_of(response), has_own_prices=True)

    def __getstate__(self) -> dict[str, Any]:
        if self._has_live_client:
            raise TypeError(
                f"{self!r} holds a live client, which cannot be pickled. Leave client= out, or build the model in "
                "the process that uses it."
            )
        return vars(self)

    def __repr__(self) -> str:
        return f"ChatModel({self.spec!r})"


def _check_limits(timeout: object, max_retries: object) -> None:
    is_a_duration = isinstance(timeout, (int, float)) and timeout > 0
    if timeout is not None and not is_a_duration:
        raise ConfigurationError("timeout takes seconds above 0, or None for no limit.")
    if not isinstance(max_retries, int) or max_retries < 0:
        raise ConfigurationError("max_retries takes a whole number, 0 or more.")


def _check_type(name: str, given: object, kind: type) -> None:
    if given is not None and not isinstance(given, kind):
        raise ConfigurationError(f"{name} takes a {kind.__name__}, not {type(given).__name__}.")


def _with_usable_tool_choice(request: Request) -> Request:
    """Return the request without its `tool_choice` if it offers no tools, since providers reject that alone."""
    request.check_tool_choice()
    extra_body = request.settings.get("extra_body") or {}
    if request.tools or extra_body.get("tools") or "tool_choice" not in request.settings:
        return request
    return replace(request, settings=request.settings | {"tool_choice": None})
