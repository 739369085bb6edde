"""Costs in US dollars: the provider's bill, else the user's `Price`, else the tables that ship inside genai-prices.

An unknown cost is None, never zero.
"""

import math
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from importlib.util import find_spec

from truestop.core.errors import ConfigurationError
from truestop.core.response import ChatResponse, Usage
from truestop.providers.vendors import Vendor


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens. Cached tokens cost `input`, unless they have a price of their own."""

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None

    def __post_init__(self) -> None:
        for name, dollars in asdict(self).items():
            if dollars is None and name.startswith("cache"):
                continue
            is_a_number = hasattr(dollars, "__float__") and not isinstance(dollars, (str, bool))
            if not (is_a_number and 0 <= dollars < math.inf):
                raise ConfigurationError(f"A Price's {name} is the dollars for a million tokens, not {dollars!r}.")
            object.__setattr__(self, name, float(dollars))

    def of(self, usage: Usage) -> float:
        """Return what these tokens cost."""
        usage = _without_overlap(usage)
        uncached_tokens = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        read_price = self.input if self.cache_read is None else self.cache_read
        write_price = self.input if self.cache_write is None else self.cache_write
        millionths = (
            uncached_tokens * self.input
            + usage.cache_read_tokens * read_price
            + usage.cache_write_tokens * write_price
            + usage.output_tokens * self.output
        )
        return millionths / 1_000_000


def listed_cost(response: ChatResponse, vendor: Vendor | None) -> float | None:
    """Return what the tables say that a response cost, or None."""
    if vendor is None or not response.usage.total_tokens:
        return None
    served_model = str(response.metadata.get("model", ""))
    return listed_price(response.usage, vendor.price_id, served_model, response.spec)


@lru_cache(maxsize=4096)  # A cost limit adds up all of a run's responses before each request.
def listed_price(usage: Usage, provider: str | None, served_model: str, spec: str) -> float | None:
    """Return what the tables say that these tokens cost on the model that was served, or else on the one asked for."""
    if provider is None or not find_spec("genai_prices"):
        return None
    import genai_prices

    counts = asdict(_without_overlap(usage))
    del counts["reasoning_tokens"]
    asked_model = spec.partition(":")[2]
    for model in (served_model, asked_model):
        if not model:
            continue
        with suppress(LookupError, ValueError):
            price = genai_prices.calc_price(genai_prices.Usage(**counts), model, provider_id=provider)
            return float(price.total_price)
    return None


def _without_overlap(usage: Usage) -> Usage:
    """Return the usage with no token counted twice.

    Through OpenRouter, Gemini counts the tokens that it wrote to its cache as read from it too.
    """
    written = min(usage.cache_write_tokens, usage.input_tokens)
    read = min(usage.cache_read_tokens, usage.input_tokens - written)
    return replace(usage, cache_read_tokens=read, cache_write_tokens=written)
