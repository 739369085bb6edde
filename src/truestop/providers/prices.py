"""Costs in US dollars: the provider's bill, else the user's `Price`, else the tables that ship inside genai-prices.

An unknown cost is None. It is never zero, and never the sum of only those parts that have a price.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from truestop.core.errors import ConfigurationError
from truestop.core.light_classes import dataclass
from truestop.core.response import ChatResponse, Usage
from truestop.providers.charges import PAID_TOOLS, Charge, Terms, charges_of, names_of_model, terms_of, tool_uses
from truestop.providers.price_tables import token_cost, tool_fee, without_overlap
from truestop.providers.profiles import check_words
from truestop.providers.vendors import VENDORS, Vendor, cloud_at

_HOUR_WRITE_FACTOR = 2  # Of the input price.
_REGIONAL_FACTOR = 1.1

_BEDROCKS_NAME = re.compile(r"arn:aws[\w-]*:bedrock:|([\w-]+\.)?anthropic\.claude")
_VERTEXS_NAME = re.compile(r"claude-[\w-]+@")
_REGIONAL_HOST = re.compile(r"\w+\.api\.openai\.com|([\w-]+-aiplatform|aiplatform\.\w+\.rep)\.googleapis\.com")
# The models from before OpenAI and Vertex charged more for a region.
_SAME_IN_EACH_REGION = re.compile(
    r"claude-3|claude-(opus|sonnet)-4(-[01])?(@|-\d{8}|$)|gemini-[12]\.|gpt-[34]|gpt-5(\.[1-3])?(-|$)|\bo\d"
)


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens, on whichever service tier the model is used.

    Cached tokens cost `input`, unless they have a price of their own. A write that is kept for an hour costs at least
    twice `input`.

    Attributes:
        per_use: The dollars for one use of a provider's own tool, as in `{"web_search": 0.01, "code_execution": 0}`.
            A tool that is left out costs what the tables say.
    """

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    per_use: Mapping[str, float] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for name in ("input", "output", "cache_read", "cache_write"):
            dollars = getattr(self, name)
            if dollars is not None or not name.startswith("cache"):
                object.__setattr__(self, name, _checked_dollars(dollars, name, "a million tokens"))
        if not isinstance(self.per_use, Mapping):
            raise ConfigurationError(f"A Price's per_use maps a tool's name to dollars, and is not {self.per_use!r}.")
        check_words("paid tool", self.per_use, PAID_TOOLS)
        fees = {tool: _checked_dollars(dollars, tool, "one use") for tool, dollars in self.per_use.items()}
        object.__setattr__(self, "per_use", fees)

    def of(self, usage: Usage, *, written_for_an_hour: int = 0) -> float:
        """Return what these tokens cost, if so many of their cache writes are kept for an hour."""
        usage = without_overlap(usage)
        uncached_tokens = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        hour_tokens = min(written_for_an_hour, usage.cache_write_tokens)
        read_price = self.input if self.cache_read is None else self.cache_read
        write_price = self.input if self.cache_write is None else self.cache_write
        hour_price = max(write_price, _HOUR_WRITE_FACTOR * self.input)
        millionths = (
            uncached_tokens * self.input
            + usage.cache_read_tokens * read_price
            + (usage.cache_write_tokens - hour_tokens) * write_price
            + hour_tokens * hour_price
            + usage.output_tokens * self.output
        )
        return millionths / 1_000_000


@dataclass(frozen=True, slots=True)
class Tariff:
    """How one model is billed where it is served.

    Attributes:
        table: The name in genai-prices of whoever sends the invoice.
        sends_bill: Its replies say what they cost.
        is_regional: Its host keeps to one region, which costs more.
        price: The user's own, which goes before the table.
    """

    table: str | None = None
    sends_bill: bool = False
    is_regional: bool = False
    price: Price | None = None

    def cost_of(self, response: ChatResponse) -> float | None:
        """Return what the reply's tokens and tools cost, or None if it has no usage or any of them has no price."""
        if not response.usage.total_tokens or not (self.table or self.price):
            return None
        names = self._own_names(response)
        terms = terms_of(response)
        costs = [self._token_cost(charge, names, terms) for charge in charges_of(response)]
        costs += [self._tool_cost(tool, uses, names) for tool, uses in tool_uses(response).items()]
        known = [cost for cost in costs if cost is not None]
        if len(known) < len(costs):
            return None
        return sum(known, 0.0)

    def _own_names(self, response: ChatResponse) -> tuple[str, ...]:
        names = names_of_model(response)
        if self.table != "aws":
            return names
        # A reply from Bedrock names its model without the `global.` or `us.` that sets the price.
        id_without_arn = names[-1].rpartition("/")[2]
        return (id_without_arn,)

    def _token_cost(self, charge: Charge, own_names: tuple[str, ...], terms: Terms) -> float | None:
        if charge.other_model:
            return self._listed_token_cost(charge, (charge.other_model,), terms)
        if self.price is None:
            return self._listed_token_cost(charge, own_names, terms)
        cost = self.price.of(charge.usage, written_for_an_hour=charge.written_for_an_hour)
        return cost + self._extra_for_media(charge, own_names)

    def _listed_token_cost(self, charge: Charge, names: tuple[str, ...], terms: Terms) -> float | None:
        cost = token_cost(self.table, names, charge, terms)
        if cost is None or terms.region not in ("", "us"):
            return None
        if terms.region or self.is_regional:
            return cost * _REGIONAL_FACTOR
        return cost

    def _extra_for_media(self, charge: Charge, names: tuple[str, ...]) -> float:
        """Return how much more the table asks for the charge's audio, images and video than for as much text."""
        if not charge.media:
            return 0
        as_media = token_cost(self.table, names, charge, Terms())
        as_text = token_cost(self.table, names, replace(charge, media=()), Terms())
        if as_media is None or as_text is None:
            return 0
        return max(as_media - as_text, 0)

    def _tool_cost(self, tool: str, uses: int, names: tuple[str, ...]) -> float | None:
        if self.price and tool in self.price.per_use:
            return uses * self.price.per_use[tool]
        fee = tool_fee(self.table, names, tool)
        if fee is None:
            return None
        return uses * fee


def tariff_for(spec: str, vendor: Vendor | None = None, *, host: str = "", cloud: str = "") -> Tariff:
    """Return how a model is billed.

    Args:
        vendor: The user's own row. Without one, the host's owner bills, or else the prefix's vendor.
        cloud: `"bedrock"` or `"vertex"`, when the client is one for that cloud.
    """
    prefix, _, model = spec.partition(":")
    vendor = vendor or _owner_of(host) or VENDORS.get(prefix)
    if vendor is None:
        return Tariff()
    table = vendor.price_id
    cloud = cloud or cloud_at(host)
    names_claude = table == "anthropic"
    if cloud == "bedrock" or (names_claude and _BEDROCKS_NAME.match(model)):
        table = "aws"
    elif cloud == "vertex" or (names_claude and _VERTEXS_NAME.match(model)):
        table = "google"
    is_regional = bool(_REGIONAL_HOST.fullmatch(host)) and not _SAME_IN_EACH_REGION.search(model)
    return Tariff(table, vendor.sends_bill, is_regional)


def _owner_of(host: str) -> Vendor | None:
    if not host:
        return None
    return next((vendor for vendor in VENDORS.values() if vendor.owns(host)), None)


def _checked_dollars(dollars: Any, name: str, unit: str) -> float:
    is_a_number = hasattr(dollars, "__float__") and not isinstance(dollars, (str, bool))
    if not (is_a_number and 0 <= dollars < math.inf):
        raise ConfigurationError(f"A Price's {name} is the dollars for {unit}, not {dollars!r}.")
    return float(dollars)
