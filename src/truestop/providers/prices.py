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
            if isinstance(dollars, (str, bool)) or not hasattr(dollars, "__float__") or not 0 <= dollars < math.inf:
                raise ConfigurationError(f"A Price's {name} is the dollars for a million tokens, not {dollars!r}.")
            object.__setattr__(self, name, float(dollars))

    def of(self, usage: Usage) -> float:
        """What these tokens cost."""
        usage = _without_overlap(usage)
        uncached = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        read = usage.cache_read_tokens * (self.input if self.cache_read is None else self.cache_read)
        written = usage.cache_write_tokens * (self.input if self.cache_write is None else self.cache_write)
        return (uncached * self.input + read + written + usage.output_tokens * self.output) / 1_000_000


def listed_cost(response: ChatResponse, vendor: Vendor | None) -> float | None:
    """What the tables say that a response cost."""
    if not (response.usage.total_tokens and vendor):
        return None
    return listed_price(response.usage, vendor.price_id, str(response.metadata.get("model", "")), response.spec)


def _without_overlap(usage: Usage) -> Usage:
    """Through OpenRouter, Gemini counts the tokens that it wrote to its cache as read from it too."""
    written = min(usage.cache_write_tokens, usage.input_tokens)
    read = min(usage.cache_read_tokens, usage.input_tokens - written)
    return replace(usage, cache_read_tokens=read, cache_write_tokens=written)


@lru_cache(maxsize=4096)  # A cost limit adds up all of a run's responses before each request.
def listed_price(usage: Usage, provider: str | None, served_model: str, spec: str) -> float | None:
    if provider is None or not find_spec("genai_prices"):
        return None
    import genai_prices

    counts = {name: count for name, count in asdict(_without_overlap(usage)).items() if name != "reasoning_tokens"}
    for name in filter(None, [served_model, spec.partition(":")[2]]):
        with suppress(LookupError, ValueError):
            return float(genai_prices.calc_price(genai_prices.Usage(**counts), name, provider_id=provider).total_price)
    return None
