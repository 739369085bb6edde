"""Decoding what a Chat message or delta holds. Native DashScope sends the same ones."""

from collections.abc import Iterable, Iterator
from typing import Any

from truestop.core.events import TextDelta, ThinkingDelta
from truestop.core.exact_json import json_text
from truestop.core.json_objects import objects
from truestop.core.parts import Json
from truestop.protocols.openai_chat.fragments import CallSorter
from truestop.replies import wire_events
from truestop.replies.blocks import AudioDraft, unknown_block
from truestop.replies.wire_events import WireEvent

NOT_FINISHED = (None, "", "null")
"""What `finish_reason` is while a reply goes on."""

_SIGNED_FIELDS = ("encrypted_content", "extra_content")
# Parts of content that ask nothing of the client. DashScope's have no type, and the last four are Mistral's.
_PLAIN_CONTENT = (
    None,
    "image",
    "image_url",
    "audio",
    "file",
    "document_url",
    "reference",
    "tool_file",
    "tool_reference",
)
_THINKING_KEY = "thinking"  # The key of the one thinking part that is signed.
_THINKING_BLOCK_KEY = "thinking in the content"


class DeltaDecoder:
    """Decodes the deltas of one reply. A whole message is one large delta."""

    def __init__(self) -> None:
        self._calls = CallSorter()
        self._signature: Json = {}  # What must go back with the thinking, and the name of the field that it came in.
        self._audio = AudioDraft()
        self._has_images = False
        self._has_thinking_block = False

    @property
    def call_count(self) -> int:
        """How many calls to functions the reply has so far."""
        return self._calls.count

    def decode_audio(self, piece: Json) -> Iterator[WireEvent]:
        """Yield the events for audio that came beside the message."""
        return self._audio.add(piece)

    def decode(self, delta: Json) -> Iterable[WireEvent]:
        """Return the events for the next delta of a stream."""
        # Nearly every delta has one field that says anything, beside a role and nulls. See test_fast_paths.py.
        field = ""
        value = None
        for name in delta:
            if delta[name] and name != "role":
                if value:
                    return self._decode_in_full(delta, is_whole=False)
                field = name
                value = delta[name]
        if field == "tool_calls" and isinstance(value, list) and len(value) == 1:
            return self._calls.decode_next(value[0])
        if field == "content" and isinstance(value, str):
            return (TextDelta(value),)
        if field == self._signature.get("field") and isinstance(value, str):
            return (ThinkingDelta(value),)
        return self._decode_in_full(delta, is_whole=False)

    def decode_whole(self, message: Json) -> Iterator[WireEvent]:
        """Yield the events for a message that was not streamed."""
        return self._decode_in_full(message, is_whole=True)

    def decode_snapshot(self, message: Json) -> Iterator[WireEvent]:
        """Yield the events for a message that closes a stream. Only what the deltas lacked is new in it."""
        if not (self._signature or self._has_thinking_block):
            yield from self._thinking(message)
        text = message.get("content")
        if isinstance(text, list):
            text = "".join(block.get("text") or "" for block in objects(text) if block.get("type") == "text")
        if isinstance(text, str):
            yield wire_events.TextRepeated(text)
        if not self._has_images:
            yield from self._images(message.get("images") or ())
        yield from self._calls.decode_snapshot(message.get("tool_calls") or [])

    def _decode_in_full(self, delta: Json, *, is_whole: bool) -> Iterator[WireEvent]:
        yield from self._thinking(delta)
        content = delta.get("content")
        if isinstance(content, list):
            yield from self._content_blocks(content)
        elif is_whole and isinstance(content, dict):  # Cloudflare parses a typed answer.
            yield TextDelta(json_text(content))
        elif content:
            yield TextDelta(content)
        if delta.get("images"):
            yield from self._images(delta["images"])
        if delta.get("audio"):
            yield from self._audio.add(delta["audio"])
        if delta.get("refusal"):
            yield wire_events.Refused()
            yield TextDelta(delta["refusal"])
        fragments = delta.get("tool_calls")
        if fragments:
            for fragment in fragments:
                yield from self._calls.decode(fragment, is_whole=is_whole)
        elif any((delta.get("function_call") or {}).values()):  # Snowflake sends one with empty fields.
            yield from self._calls.decode({"function": delta["function_call"]}, is_whole=is_whole)
        if delta.get("annotations"):
            yield from map(wire_events.Cited, delta["annotations"])
        if delta.get("executed_tools"):
            yield wire_events.MetadataGiven({"executed_tools": delta["executed_tools"]})

    def _images(self, images: Iterable[Any]) -> Iterator[WireEvent]:
        for image in images:
            self._has_images = True
            yield wire_events.BlockReceived({"images": [image]})

    def _thinking(self, delta: Json) -> Iterator[WireEvent]:
        """Yield the delta's thinking, from whichever fields hold it, and its signature whenever that changes."""
        field = "reasoning_content" if delta.get("reasoning_content") else "reasoning"
        text = delta.get(field)
        details = delta.get("reasoning_details") or ()
        blocks = delta.get("thinking_blocks") or ()
        signed = {name: delta[name] for name in _SIGNED_FIELDS if delta.get(name)}
        if not (text or details or blocks or signed):
            return
        before = self._signature
        if not before:
            yield wire_events.PartStarted("thinking", _THINKING_KEY)

        self._signature = before | signed
        if text:
            self._signature["field"] = field
        # These lists grow in place, so an event that has already given them needs no successor.
        for detail in details:
            _merge_detail(self._signature.setdefault("reasoning_details", []), detail)
        for block in blocks:
            _merge_block(self._signature.setdefault("thinking_blocks", []), block)
        if self._signature != before:
            yield wire_events.PartSigned(_THINKING_KEY, self._signature)

        if not text:
            text = "".join(detail.get("text") or detail.get("summary") or "" for detail in details)
        if not text and "field" not in self._signature:
            text = "".join(block.get("thinking") or "" for block in blocks)
        if text:
            yield ThinkingDelta(text)

    def _content_blocks(self, blocks: list[Any]) -> Iterator[WireEvent]:
        """Yield the events for content that is a list, as Mistral's, Databricks' and DashScope's may be."""
        for block in filter(None, blocks):
            if isinstance(block, str):
                yield TextDelta(block)
                continue
            kind = block.get("type")
            if kind in ("thinking", "reasoning", "reasoning_text", "summary_text"):
                yield from self._thinking_block(block)
            elif block.get("refusal"):
                yield wire_events.Refused()
                yield TextDelta(block["refusal"])
            elif "text" in block:
                if block["text"]:
                    yield TextDelta(block["text"])
                yield from map(wire_events.Cited, block.get("annotations") or ())
            elif kind in _PLAIN_CONTENT:
                yield wire_events.BlockReceived(block)
            else:
                yield unknown_block(block, str(kind), call_id=block.get("id"), answers=block.get("tool_use_id"))

    def _thinking_block(self, block: Json) -> Iterator[WireEvent]:
        """Yield the thinking in a part of the content, which holds it as text or as a list of parts."""
        pieces = _pieces_of_thinking(block)
        signed = {}
        if isinstance(block.get("thinking"), list):  # Mistral
            signed = {"field": "content"}
        for piece in pieces:
            if piece.get("signature"):  # Claude's, at Databricks.
                signed = {"field": "summary", "signature": piece["signature"]}
        if not self._has_thinking_block:
            self._has_thinking_block = True
            yield wire_events.PartStarted("thinking", _THINKING_BLOCK_KEY)
        if signed:
            yield wire_events.PartSigned(_THINKING_BLOCK_KEY, signed)
        for piece in pieces:
            if piece.get("text"):
                yield ThinkingDelta(piece["text"])


def logprobs(choice: Json) -> Iterator[wire_events.Scored]:
    """Yield the log probabilities of a choice's tokens, if it has any."""
    scores = choice.get("logprobs")
    if not isinstance(scores, dict):
        return
    tokens = scores.get("content") or scores.get("refusal")
    if tokens:
        yield wire_events.Scored(tokens)


def _pieces_of_thinking(block: Json) -> list[Json]:
    """Return the objects that hold a thinking part's text, whichever field has it."""
    for name in ("thinking", "summary", "content", "reasoning", "text"):
        held = block.get(name)
        if held and isinstance(held, str):
            return [{"text": held}]
        if held:
            return objects(held)
    return []


def _merge_block(blocks: list[Json], piece: Json) -> None:
    """Add a piece to the blocks. LiteLLM streams each of Claude's in pieces, the signature last, and wants it whole."""
    last = blocks[-1] if blocks else {}
    is_open = last.get("type") == "thinking" and not last.get("signature")
    if not is_open or piece.get("type") != "thinking":
        blocks.append(dict(piece))
    elif piece.get("signature") and piece.get("thinking") == last.get("thinking"):
        last |= piece  # Some versions repeat the whole text beside the signature.
    else:
        _grow(last, piece, text_keys=("thinking",))


def _merge_detail(details: list[Json], piece: Json) -> None:
    """Add a piece to the details. OpenRouter streams each reasoning detail in pieces, and wants it back whole."""
    if not details:
        details.append(dict(piece))
        return
    last = details[-1]
    is_same_detail = last.get("type") == piece.get("type") and last.get("index") == piece.get("index")
    if is_same_detail and "data" not in piece and not last.get("signature"):
        _grow(last, piece, text_keys=("text", "summary"))
    else:
        details.append(dict(piece))


def _grow(whole: Json, piece: Json, text_keys: tuple[str, ...]) -> None:
    """Append the piece's texts to those of `whole`, and set its other fields there."""
    for key, value in piece.items():
        if not value:
            continue
        if key in text_keys:
            # Popping leaves one reference, so that Python grows the string in place.
            grown = whole.pop(key, None) or ""
            grown += value
            whole[key] = grown
        else:
            whole[key] = value
