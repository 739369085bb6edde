"""What responses cost, and whether a model's cost can be known."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from truestop.core.errors import ConfigurationError
from truestop.core.response import ChatResponse, Usage
from truestop.models.model import Model, WrapperModel
from truestop.providers.prices import listed_cost, listed_price
from truestop.providers.vendors import VENDORS, Vendor

_ADVICE = "Give the model its price, as in ChatModel(..., price=Price(input=1.25, output=10)), or use max_total_tokens."


def cost_of(response: ChatResponse) -> float | None:
    """What a response cost. None if no price is known, or the provider reported neither a bill nor usage."""
    if response.cost is not None:
        return response.cost
    return listed_cost(response, VENDORS.get(response.spec.partition(":")[0]))


def require_price(model: Model) -> None:
    """Raises unless a cost limit can be kept for each model that may answer."""
    for spec, vendor in _without_a_price(model):
        if vendor and vendor.sends_bill:
            continue
        if vendor and vendor.price_id and not find_spec("genai_prices"):
            raise ConfigurationError(f"max_cost needs prices. Install truestop with its `prices` extra. Or: {_ADVICE}")
        if listed_price(Usage(1, 1), vendor and vendor.price_id, "", spec) is None:
            raise ConfigurationError(f"No price is known for {spec}, so max_cost cannot be kept. {_ADVICE}")


def _without_a_price(model: Model) -> Iterator[tuple[str, Vendor | None]]:
    if inner := [model.wrapped] if isinstance(model, WrapperModel) else getattr(model, "models", ()):
        for each in inner:
            yield from _without_a_price(each)
    elif getattr(model, "price", None) is None:
        yield from ((spec, getattr(model, "vendor", VENDORS.get(spec.partition(":")[0]))) for spec in model.specs)


def costs_of(responses: Iterable[ChatResponse]) -> list[float | None]:
    billed = (reply for response in responses for reply in (*response.passed_over, response))
    # A reply that broke off before its usage arrived has nothing to price. It does not make the rest unknown.
    return [cost_of(reply) for reply in billed if reply.usage.total_tokens or not reply.is_broken]


def total_cost(costs: list[float | None]) -> float | None:
    """US dollars, or None if any part of it is unknown."""
    return None if None in costs or not costs else sum(filter(None, costs), 0.0)
