"""The protocols, by the names that vendor rows use."""

from truestop.providers import anthropic, dashscope, gemini, ollama, openai_chat, openai_responses
from truestop.providers.protocol import Protocol

PROTOCOLS: dict[str, Protocol] = {
    module.PROTOCOL.name: module.PROTOCOL
    for module in (openai_chat, openai_responses, anthropic, gemini, ollama, dashscope)
}
