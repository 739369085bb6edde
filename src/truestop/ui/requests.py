"""Reading what a page has sent. Nothing in it is trusted, so only its last message counts, and only in part."""

import base64
import json
from collections.abc import AsyncIterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from truestop.core.errors import ConfigurationError
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Json, Part, Text
from truestop.react.hooks import Deny

MAX_REQUEST_BYTES = 32 * 2**20
_LONGEST_ID = 200
_ADVICE = "Send what the AI SDK's DefaultChatTransport does, or only its last message as `message`."


class Said(NamedTuple):
    """The user's message, under the page's id for it.

    Attributes:
        is_again: It takes the place of the one with that id, as an edit or for a new answer.
    """

    message: Message
    is_again: bool


Decisions: TypeAlias = dict[str, bool | Deny]
Body: TypeAlias = bytes | str | Mapping[str, Any] | AsyncIterable[bytes]


async def read_request(body: Body) -> Said | Decisions:
    """Return the message or the decisions in a request's body, or raise `ConfigurationError`."""
    if isinstance(body, AsyncIterable):
        body = await _up_to_the_limit(body)
    if isinstance(body, (bytes, str)) and len(body) > MAX_REQUEST_BYTES:
        raise ConfigurationError(f"The request is over the limit of {MAX_REQUEST_BYTES >> 20} MiB. Send less.")
    try:
        return _asked_in(json.loads(body) if isinstance(body, (bytes, str)) else body)
    except ConfigurationError:
        raise
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise ConfigurationError(f"The request has no message that can be read. {_ADVICE}") from None


async def _up_to_the_limit(chunks: AsyncIterable[bytes]) -> bytes:
    content = bytearray()
    async for chunk in chunks:
        content += chunk
        if len(content) > MAX_REQUEST_BYTES:
            break
    return bytes(content)


def _asked_in(request: Mapping[str, Any]) -> Said | Decisions:
    last = request.get("message") or request["messages"][-1]
    if last["role"] == "assistant":
        return _decisions_in(last["parts"])
    if last["role"] != "user":
        raise ConfigurationError("A page can send only a user's message, or decisions on calls.")
    message_id = last["id"]
    if not (isinstance(message_id, str) and 0 < len(message_id) <= _LONGEST_ID):
        raise ConfigurationError(f"A message needs an id of up to {_LONGEST_ID} characters.")
    parts = [_part_of(part) for part in last["parts"] if part["type"] in ("text", "file")]
    is_again = request.get("trigger") == "regenerate-message" or request.get("messageId") == message_id
    return Said(Message("user", parts, id=message_id), is_again)


def _decisions_in(parts: list[Json]) -> Decisions:
    decisions: Decisions = {}
    for part in parts:
        if part.get("state") != "approval-responded":
            continue
        approval = part["approval"]
        if not isinstance(approval["approved"], bool):
            raise ConfigurationError("A decision is true or false.")
        decisions[approval["id"]] = approval["approved"] or Deny(_text(approval.get("reason") or ""))
    if not decisions:
        raise ConfigurationError("The request has neither a message from the user nor a decision on a call.")
    return decisions


def _part_of(part: Json) -> Part:
    if part["type"] == "text":
        return Text(_text(part["text"]))
    # A provider would fetch any other URL, with whatever access it has.
    head, _, data = part["url"].partition(";base64,")
    if not head.startswith("data:"):
        raise ConfigurationError("A page must send a file's content, as a base64 data: URL.")
    content = base64.b64decode(data, validate=True)
    media_type = part["mediaType"].strip().lower()
    if media_type.startswith("text/"):
        return Text(content.decode("utf-8-sig", errors="replace"))
    try:
        return Document.from_bytes(content) if media_type == "application/pdf" else Image.from_bytes(content)
    except ValueError:
        raise ConfigurationError("A file must be a PDF, a text, or a JPEG, PNG, GIF or WebP image.") from None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value
