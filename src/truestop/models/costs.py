"""What responses cost, and whether a model's cost can be known."""

from collections.abc import Iterable
from importlib.util import find_spec

from truestop.core.errors import ConfigurationError
from truestop.core.response import ChatResponse, Usage
from truestop.models.model import Model
from truestop.providers.prices import listed_cost, listed_price
from truestop.providers.vendors import VENDORS, Vendor

_ADVICE = "Give the model its price, as in ChatModel(..., price=Price(input=1.25, output=10)), or use max_total_tokens."


def costs_of(responses: Iterable[ChatResponse]) -> list[float | None]:
    """Return what each billed reply cost, those that a fallback passed over too. None stands for an unknown cost."""
    replies: list[ChatResponse] = []
    for response in responses:
        replies += [*response.passed_over, response]
    # A reply that broke off before its usage arrived has nothing to price. It does not make the rest unknown.
    return [_cost_of(reply) for reply in replies if reply.usage.total_tokens or not reply.is_broken]


def total_cost(costs: list[float | None]) -> float | None:
    """Return the sum in US dollars, or None if there are no costs or one is unknown."""
    known = [cost for cost in costs if cost is not None]
    if not costs or len(known) < len(costs):
        return None
    return sum(known, 0.0)


def require_price(model: Model) -> None:
    """Raise unless a cost limit can be kept for each model that may answer."""
    if model.inner_models:
        for inner in model.inner_models:
            require_price(inner)
    elif getattr(model, "price", None) is None:
        for spec in model.specs:
            _require_listed_price(spec, getattr(model, "vendor", _vendor_of(spec)))


def _require_listed_price(spec: str, vendor: Vendor | None) -> None:
    if vendor and vendor.sends_bill:
        return
    price_id = vendor.price_id if vendor else None
    if price_id and not find_spec("genai_prices"):
        raise ConfigurationError(f"max_cost needs prices. Install truestop with its `prices` extra. Or: {_ADVICE}")
    if listed_price(Usage(1, 1), price_id, "", spec) is None:
        raise ConfigurationError(f"No price is known for {spec}, so max_cost cannot be kept. {_ADVICE}")


def _cost_of(response: ChatResponse) -> float | None:
    """Return the cost, or None if no price is known or the provider reported neither a bill nor usage."""
    if response.cost is not None:
        return response.cost
    return listed_cost(response, _vendor_of(response.spec))


def _vendor_of(spec: str) -> Vendor | None:
    return VENDORS.get(spec.partition(":")[0])
