"""Scripted replies as each protocol would send them."""

import json
from collections.abc import Callable

from truestop.core.parts import Json
from truestop.providers.protocol import Protocol
from truestop.testing.http_reply import NDJSON, SSE, HttpReply
from truestop.testing.rendering import anthropic, chat, parsed, responses
from truestop.testing.script import Reply

# Each takes the reply, its finish word, its number, and whether to stream. It gives the reply's JSON objects.
_RENDERERS: dict[str, Callable[[Reply, str | None, int, bool], list[Json]]] = {
    "openai-chat": chat.openai_chat,
    "dashscope": chat.dashscope,
    "openai-responses": responses.render,
    "anthropic": anthropic.render,
    "gemini": parsed.gemini,
    "ollama": parsed.ollama,
}


def render(reply: Reply, protocol: Protocol, number: int, *, stream: bool) -> HttpReply:
    objects = _RENDERERS[protocol.name](reply, reply.word(protocol.reasons), number, stream)
    if not stream:
        body = json.dumps(objects[0], ensure_ascii=False).encode()
        return HttpReply(body[:-1] if reply.breaks_off else body)
    body = b"".join(frame(item, protocol) for item in objects)
    if protocol.name == "openai-chat" and not reply.breaks_off:
        body += b"data: [DONE]\n\n"
    return HttpReply(body, NDJSON if protocol.name == "ollama" else SSE)


def frame(item: Json, protocol: Protocol) -> bytes:
    """One object as an event of the protocol's stream."""
    text = json.dumps(item, ensure_ascii=False)
    if protocol.name == "ollama":
        return f"{text}\n".encode()
    name = f"event: {item['type']}\n" if "type" in item else ""
    return f"{name}data: {text}\n\n".encode()
