"""Telling what a request is: a chat call to guard, one that cannot be guarded or read, or none of the guard's business.

A path alone proves nothing, since mail services have a `/messages` too. So the body must have the protocol's fields.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from truestop.core.parts import Json
from truestop.guard import stored_replies
from truestop.guard.bodies import ClientsBody
from truestop.guard.ends import Outgoing, headers_by_name
from truestop.protocols.protocol import WireProtocol
from truestop.protocols.registry import protocol_at, protocol_named
from truestop.protocols.relay import Relay

MAX_REQUEST_BYTES = 64 * 2**20

# Paths that are a protocol's only if the body says so, or that only look like another's.
_OTHER_PATHS = {
    r"/messages$": "anthropic",
    r"/publishers/mistralai/.*:(rawPredict|streamRawPredict)$": "openai-chat",
}
_UNGUARDABLE_PATHS = {
    r"/model/.+/invoke-with-response-stream$": "Bedrock streams in binary frames. Use its Messages or Chat endpoint",
    r"/model/.+/converse(-stream)?$": "Bedrock's Converse API is not read. Use its Messages or Chat endpoint",
    r"/aigc/[\w-]+/generation$": "DashScope's native API is not read. Use its OpenAI-compatible one",
    r"/v1internal:(generateContent|streamGenerateContent)$": "Code Assist's API is not read. Use a Gemini API key",
    r"/v1\w*/interactions$": "Gemini's Interactions API is not read. Use generateContent",
    r"/v2/chat$": "Cohere's own API is not read. Use its OpenAI-compatible one",
}
_NAMES_A_CONVERSATION = re.compile(rb'"(messages|input|contents)"\s*:')
_NAMES_A_MODEL = re.compile(rb'"(model|agent)"\s*:|/model/')
_NAMES_TOOLS = re.compile(rb'"(tools|functions)"\s*:\s*\[\s*\{|"(thread|cachedContent)"\s*:|"prompt"\s*:\s*\{')
_OPENS_AN_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*\{")


@dataclass(frozen=True, slots=True)
class ChatRequest:
    """A request that is guarded.

    Attributes:
        body: That of `outgoing`, without any compression. Its fields are the relay's.
        wants_an_answer: It does more than warm a cache, compact, load or count.
        expects_calls: It also offers tools. Any other request is only watched, in case its reply has a call.
    """

    outgoing: Outgoing
    body: ClientsBody
    protocol: WireProtocol
    relay: Relay
    is_streamed: bool
    wants_an_answer: bool
    expects_calls: bool

    def outgoing_with(self, body: Json) -> Outgoing:
        """Return the request with this body, which was made from the relay's."""
        if body is self.relay.body:
            return self.outgoing
        return self.outgoing.with_content(self.body.changed_to(body))


class TurnedDown(NamedTuple):
    """The error for a request that does not go to the upstream. It has the protocol's shape, if one is known."""

    status: int
    message: str
    protocol: WireProtocol | None = None


class Unguardable(NamedTuple):
    """A chat request whose reply the guard could not judge.

    Attributes:
        obstacle: Why not, and what to change.
        may_call: It offers tools, or names something on the server that may.
    """

    obstacle: str
    may_call: bool
    protocol: WireProtocol | None


class ChatPath(NamedTuple):
    """What a path is known for: a protocol's chat calls, or calls that this obstacle keeps from being guarded."""

    protocol: WireProtocol | None
    obstacle: str = ""


@lru_cache(maxsize=1024)
def chat_path(path: str) -> ChatPath | None:
    """Return what the path is known for, or None if no chat calls go to it."""
    plain_path = unquote(path).rstrip("/")
    for pattern, obstacle in _UNGUARDABLE_PATHS.items():
        if re.search(pattern, plain_path):
            return ChatPath(protocol_at(path), obstacle)
    for pattern, name in _OTHER_PATHS.items():
        if re.search(pattern, plain_path):
            return ChatPath(protocol_named(name))
    protocol = protocol_at(path)
    if protocol is None:
        return None
    return ChatPath(protocol)


def too_large(protocol: WireProtocol | None) -> TurnedDown:
    message = f"The request is over the limit of {MAX_REQUEST_BYTES >> 20} MiB. Send a smaller one."
    return TurnedDown(413, message, protocol)


def read_request(outgoing: Outgoing, unseen_on: str) -> ChatRequest | Unguardable | TurnedDown | None:
    """Return what the request is, or None if it is no chat call. `unseen_on` names a library that cannot be guarded."""
    path = chat_path(outgoing.path)
    if path is None or outgoing.method != "POST":
        return None
    protocol = path.protocol
    headers = headers_by_name(outgoing.headers)
    content = _unpacked(outgoing.content, headers.get("content-encoding", ""), protocol)
    if isinstance(content, TurnedDown):
        return content if protocol_at(outgoing.path) else None
    if protocol is None or protocol.relay is None or path.obstacle:
        if not (_NAMES_A_CONVERSATION.search(content) and _NAMES_A_MODEL.search(outgoing.target + content)):
            return None
        return _unguardable(path.obstacle, content, protocol)
    body = ClientsBody.read(content)
    if body is None:
        return _unreadable(content, protocol)
    relay = protocol.relay(body.fields, outgoing.target.decode("latin-1"))
    if not relay.is_chat:
        return None
    if unseen_on:
        return _unguardable(f"the guard cannot see into {unseen_on}. Use httpx, or `truestop proxy`", content, protocol)
    if relay.obstacle:
        return _unguardable(relay.obstacle, content, protocol)
    redirected = stored_replies.redirected(outgoing.server, relay, content)
    if redirected:
        body = ClientsBody(body.rewritten_as(redirected.body), redirected.body)
        outgoing = outgoing.with_content(body.content)
        relay = redirected
    is_streamed = protocol.asks_for_stream(outgoing.path, headers, relay.body)
    wants_an_answer = relay.wants_an_answer and protocol.cap_in(relay.body) != 1  # One token only counts the prompt.
    expects_calls = wants_an_answer and bool(relay.tools)
    return ChatRequest(outgoing, body, protocol, relay, is_streamed, wants_an_answer, expects_calls)


def _unguardable(obstacle: str, content: bytes, protocol: WireProtocol | None) -> Unguardable:
    return Unguardable(obstacle, bool(_NAMES_TOOLS.search(content)), protocol)


def _unreadable(content: bytes, protocol: WireProtocol) -> TurnedDown | None:
    """Return the error for a body that a more lenient server might take for a chat call with tools."""
    if _OPENS_AN_OBJECT.match(content) and _NAMES_A_CONVERSATION.search(content) and _NAMES_TOOLS.search(content):
        return TurnedDown(400, "The request is not a JSON object in UTF-8, so it cannot be guarded.", protocol)
    return None


def _unpacked(content: bytes, encoding: str, protocol: WireProtocol | None) -> bytes | TurnedDown:
    """Return the body without its compression. It is unpacked a piece at a time, and never far past the limit."""
    if encoding.strip().lower() in ("", "identity"):
        return content
    import httpx2

    unpacked = bytearray()
    packed = httpx2.Response(200, headers={"content-encoding": encoding}, stream=httpx2.ByteStream(content))
    try:
        for piece in packed.iter_bytes():
            unpacked += piece
            if len(unpacked) > MAX_REQUEST_BYTES:
                return too_large(protocol)
    except httpx2.DecodingError:
        return TurnedDown(400, "The request is not compressed as its Content-Encoding says.", protocol)
    is_as_it_came = content and unpacked == content  # httpx2 skips an encoding that it has no decoder for.
    if is_as_it_came and not _OPENS_AN_OBJECT.match(content):
        advice = "Turn off the client's compression, or install httpx2[zstd] or httpx2[brotli] for those encodings."
        return TurnedDown(415, f"The request's compression cannot be read, so it cannot be guarded. {advice}", protocol)
    return bytes(unpacked)
