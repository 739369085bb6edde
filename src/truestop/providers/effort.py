"""Thinking budgets, for providers that count tokens where others name an effort."""

from truestop.core.settings import Effort

THINKING_TOKENS: dict[Effort, int] = {
    "none": 0,
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16_384,
    "xhigh": 24_576,
    "max": 24_576,
}
