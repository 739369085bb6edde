"""Reading the fields that several protocols share: token counts, the bill and a call's arguments."""

import math
from collections.abc import Iterator
from typing import Any, TypeGuard

from truestop.core.exact_json import json_text
from truestop.core.parts import Json
from truestop.core.response import Usage
from truestop.replies.wire_events import Billed

_XAI_TICKS_PER_DOLLAR = 10**10


def usage(
    input_tokens: Any, output_tokens: Any, cache_read: Any = 0, cache_write: Any = 0, reasoning: Any = 0
) -> Usage:
    """Usage from counts that may be null."""
    return Usage(*(int(count or 0) for count in (input_tokens, output_tokens, cache_read, cache_write, reasoning)))


def bill(counts: Json) -> Iterator[Billed]:
    """What a usage object says that the reply cost, if it does."""
    cost = counts.get("cost")
    if isinstance(cost, dict):
        cost = cost.get("total_cost")  # Perplexity
    elif _is_amount(ticks := counts.get("cost_in_usd_ticks")):
        cost = ticks / _XAI_TICKS_PER_DOLLAR
    if _is_amount(cost):
        # With the user's own key at the upstream, OpenRouter's `cost` is only its fee.
        upstream = counts.get("is_byok") and (counts.get("cost_details") or {}).get("upstream_inference_cost")
        yield Billed(float(cost + upstream if _is_amount(upstream) else cost))


def _is_amount(value: Any) -> TypeGuard[float]:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and 0 <= value < math.inf


def arguments_text(arguments: Any) -> str:
    """A call's arguments as text, whether they came as that or already parsed. Missing ones are no text, not `{}`."""
    if arguments is None or isinstance(arguments, str):
        return arguments or ""
    return "{}" if arguments == [] else json_text(arguments)  # PHP and Lua write an empty object as `[]`.
