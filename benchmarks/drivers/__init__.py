"""One module for each library, used as its own documentation shows and with its default settings. Each has a class:

    Driver(protocol, root, stream)        imports what the protocol needs, and builds a model
    driver.prepare(history, tools)        converts both to the library's types, and returns an `Ask`
    await driver.run(prompt, function)    the library's own agent loop, which returns the final text

An `Ask` makes one request, reads every delta and returns the whole text. A library with no loop has no `run`, and
one that takes only the fault tests has no `prepare`.
"""

from collections.abc import Awaitable, Callable, Sequence

Ask = Callable[[], Awaitable[str]]
History = Sequence[dict[str, str]]
"""OpenAI-style messages with a `role` and a `content`."""
Schemas = Sequence[dict]
"""Tools, each with a `name`, a `description` and JSON-schema `parameters`."""
Function = Callable[..., str]

KEY = "not-a-key"
MAX_TOKENS = 4096
MODELS = {
    "openai": "gpt-4.1",
    "anthropic": "claude-sonnet-4-6",
    "openai-responses": "gpt-4.1",
    "gemini": "gemini-3.5-flash-lite",
    "ollama": "qwen3",
    "dashscope-native": "qwen-plus",
}
_BASE_PATHS = {"openai": "/v1", "openai-responses": "/v1", "dashscope-native": "/api/v1"}


class UnfinishedError(Exception):
    """The loop returned, but its result says that the work is not done."""


def base_url(protocol: str, root: str) -> str:
    return root + _BASE_PATHS.get(protocol, "")


def openai_tools(tools: Schemas) -> list[dict]:
    return [{"type": "function", "function": tool} for tool in tools]


def anthropic_tools(tools: Schemas) -> list[dict]:
    return [{"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in tools]
