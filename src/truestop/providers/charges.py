"""What a reply is billed for. It follows from the response alone, so a saved run is priced like a live one.

Metadata and blocks are the provider's own JSON, and their shape is not trusted.
"""

import re
from collections import Counter
from dataclasses import fields, replace
from typing import Any

from truestop.core.json_objects import inside, object_or_empty, objects, text_or_empty
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json, ProviderBlock
from truestop.core.response import ChatResponse, Usage

PAID_TOOLS = ("web_search", "file_search", "x_search", "maps", "code_execution", "image_generation")

_STANDARD_TIERS = ("", "auto", "default", "standard", "on_demand")
_STANDARD_REGIONS = ("", "global", "not_available")
_MEDIA = ("input_audio", "input_image", "input_video", "output_audio", "output_image", "output_video")
# Anthropic does not bill a refusal of these kinds that comes before any output.
_FREE_REFUSALS = (None, "cyber", "general_harms")

_RESPONSES_TOOLS = {
    "web_search_call": "web_search",
    "file_search_call": "file_search",
    "x_search_call": "x_search",
    "code_interpreter_call": "code_execution",
    "image_generation_call": "image_generation",
}
_CLAUDES_FREE_REQUESTS = ("web_fetch_requests", "tool_search_requests")
_CLAUDES_WEB_RESULTS = ("web_search_tool_result", "web_fetch_tool_result")
_ALWAYS_SEARCHES = re.compile(r"gpt-.*-search-(preview|api)")
_BILLS_A_GROUNDED_PROMPT_ONCE = re.compile(r"gemini-[12]\.")


@dataclass(frozen=True, slots=True)
class Charge:
    """The tokens of one pass through one model. A long context raises the price of that pass alone.

    Attributes:
        written_for_an_hour: The part of the cache writes that is kept for an hour.
        media: The tokens that are not text, as pairs such as `("output_image", 1290)`.
        other_model: The model that ran it, if that is not the one which was asked.
    """

    usage: Usage
    written_for_an_hour: int = 0
    media: tuple[tuple[str, int], ...] = ()
    other_model: str = ""


@dataclass(frozen=True, slots=True)
class Terms:
    """How a reply was served. Each field is "" for the standard way."""

    tier: str = ""
    speed: str = ""
    region: str = ""


def names_of_model(response: ChatResponse) -> tuple[str, ...]:
    """Return the names of the model that was asked: the one that the reply gives it, if any, and then the spec's."""
    asked = response.spec.partition(":")[2]
    served = text_or_empty(response.metadata.get("model"))
    fell_back = any(iteration.get("type") == "fallback_message" for iteration in _iterations(response))
    if fell_back or not served:
        return (asked,)
    return (served, asked)


def terms_of(response: ChatResponse) -> Terms:
    """Return the tier, speed and region that the reply names."""
    tier = text_or_empty(response.metadata.get("service_tier")).lower()
    tier = tier.removeprefix("on_demand_")  # Vertex says ON_DEMAND_FLEX.
    if tier in _STANDARD_TIERS or tier.endswith("unspecified"):
        tier = ""
    speed = text_or_empty(response.metadata.get("speed"))
    if speed == "standard":
        speed = ""
    region = text_or_empty(response.metadata.get("inference_geo"))
    if region in _STANDARD_REGIONS:
        region = ""
    return Terms(tier, speed, region)


def charges_of(response: ChatResponse) -> list[Charge]:
    """Return a charge for each of the reply's iterations, or one for all of it if they do not add up to that."""
    own_names = names_of_model(response)
    charges = [_iteration_charge(iteration, own_names) for iteration in _iterations(response)]
    if sum(charge.usage.total_tokens for charge in charges) != response.usage.total_tokens:
        hour_tokens = _count(response.metadata.get("cache_write_1h_tokens"))
        billed_input = response.usage.input_tokens - _count(response.metadata.get("unbilled_input_tokens"))
        usage = replace(response.usage, input_tokens=max(billed_input, 0))
        charges = [Charge(usage, hour_tokens, _media_tokens(response))]
    if _was_refused_for_free(response):
        return [charge for charge in charges if charge.usage.output_tokens]
    return charges


def tool_uses(response: ChatResponse) -> Counter[str]:
    """Return how often the reply used each of the provider's own tools that has a fee."""
    blocks = _blocks(response)
    uses = _responses_tool_uses(blocks) + _claudes_tool_uses(response, blocks) + _geminis_tool_uses(response)
    uses |= Counter(image_generation=_uncounted_images(response, blocks))
    billable = inside(response.metadata, "tool_usage", "web_search", "num_requests")
    uses |= Counter(web_search=_count(billable))  # One item of Responses may stand for several.
    return uses | _chats_tool_uses(response)


# Tokens.


def _iteration_charge(iteration: Json, own_names: tuple[str, ...]) -> Charge:
    counts = object_or_empty(iteration.get("usage"))
    usage = Usage(*(_count(counts.get(field.name)) for field in fields(Usage)))
    charge = Charge(usage, _count(iteration.get("cache_write_1h_tokens")))
    model = text_or_empty(iteration.get("model"))
    if model in own_names:
        return charge
    return replace(charge, other_model=model)


def _media_tokens(response: ChatResponse) -> tuple[tuple[str, int], ...]:
    counts = object_or_empty(response.metadata.get("modality_tokens"))
    return tuple((kind, counts[kind]) for kind in _MEDIA if _count(counts.get(kind)))


def _was_refused_for_free(response: ChatResponse) -> bool:
    """Return True if a model declined, and only for causes that make an attempt with no output free."""
    refusals = [block.get("trigger") for block in _blocks(response) if block.get("type") == "fallback"]
    if response.raw_finish_reason == "refusal":
        refusals.append(response.metadata.get("stop_details"))
    return bool(refusals) and all(inside(refusal, "category") in _FREE_REFUSALS for refusal in refusals)


# Tools.


def _responses_tool_uses(blocks: list[Json]) -> Counter[str]:
    uses: Counter[str] = Counter()
    for block in blocks:
        kind = text_or_empty(block.get("type"))
        only_read_a_page = inside(block, "action", "type") in ("open_page", "find_in_page", "find")
        if kind in _RESPONSES_TOOLS and not only_read_a_page:
            uses[_RESPONSES_TOOLS[kind]] += 1
        elif kind == "shell_call" and inside(block, "environment", "container_id"):
            uses["code_execution"] += 1
    return uses


def _chats_tool_uses(response: ChatResponse) -> Counter[str]:
    """Return the uses that a Chat reply shows. Groq lists them, Z.ai and xAI give sources, and OpenAI tells nothing."""
    metadata = response.metadata
    kinds = [text_or_empty(tool.get("type")) for tool in objects(metadata.get("executed_tools"))]
    uses = Counter("code_execution" if kind == "python" else "web_search" for kind in kinds)
    has_sources = metadata.get("web_search") or (metadata.get("citations") and response.spec.startswith("xai:"))
    if has_sources or _ALWAYS_SEARCHES.match(names_of_model(response)[0]):
        uses |= Counter(web_search=1)
    return uses


def _claudes_tool_uses(response: ChatResponse, blocks: list[Json]) -> Counter[str]:
    kinds = [text_or_empty(block.get("type")) for block in blocks]
    # A reply that broke off has its results, but not yet its counts.
    uses = Counter(web_search=kinds.count("web_search_tool_result"))
    uses["code_execution"] = sum(kind.endswith("code_execution_tool_result") for kind in kinds)
    for name, count in object_or_empty(response.metadata.get("server_tool_use")).items():
        if name not in _CLAUDES_FREE_REQUESTS:
            uses[name.removesuffix("_requests")] = _count(count)
    if any(kind in _CLAUDES_WEB_RESULTS for kind in kinds):  # The web tools filter their results by code, for free.
        del uses["code_execution"]
    return uses


def _geminis_tool_uses(response: ChatResponse) -> Counter[str]:
    grounding = object_or_empty(response.metadata.get("grounding"))
    searches = _count_of_queries(response.metadata.get("web_search_queries") or grounding.get("webSearchQueries"))
    if _BILLS_A_GROUNDED_PROMPT_ONCE.search(names_of_model(response)[0]):
        searches = min(searches, 1)
    used_maps = any("maps" in source for source in objects(grounding.get("groundingChunks")))
    retrievals = _count_of_queries(grounding.get("retrievalQueries"))
    return Counter(web_search=searches, maps=int(used_maps), file_search=retrievals)


def _count_of_queries(queries: Any) -> int:
    """Return how many queries are billed. Empty ones and repeats are not."""
    if not isinstance(queries, list):
        return 0
    return len({text_or_empty(query) for query in queries} - {""})


def _uncounted_images(response: ChatResponse, blocks: list[Json]) -> int:
    """Return how many images the model made, if the usage does not tell their tokens from those of text."""
    has_output_media = any(kind.startswith("output") for kind, _ in _media_tokens(response))
    code_drew_them = any("codeExecutionResult" in block for block in blocks)
    if has_output_media or code_drew_them:
        return 0
    return sum("inlineData" in block or "images" in block for block in blocks)


# Untrusted JSON.


def _blocks(response: ChatResponse) -> list[Json]:
    return [part.data for part in response.content if isinstance(part, ProviderBlock)]


def _iterations(response: ChatResponse) -> list[Json]:
    return objects(response.metadata.get("iterations"))


def _count(value: Any) -> int:
    return max(value, 0) if type(value) is int else 0
