"""The protocols, by the names that vendor rows use."""

import re
from urllib.parse import unquote

from truestop.protocols import anthropic, dashscope, gemini, ollama, openai_chat, openai_responses
from truestop.protocols.protocol import WireProtocol

PROTOCOLS: dict[str, WireProtocol] = {
    module.PROTOCOL.name: module.PROTOCOL
    for module in (openai_chat, openai_responses, anthropic, gemini, ollama, dashscope)
}


def protocol_at(uri: str) -> WireProtocol | None:
    """Return the protocol whose chat calls go to this URL or path, or None."""
    path = unquote(uri.partition("?")[0]).rstrip("/")
    for protocol in PROTOCOLS.values():
        if re.search(protocol.path_pattern, path):
            return protocol
    return None
