"""A history as Chat messages."""

from collections.abc import Iterator

from truestop.core.errors import UnsupportedError
from truestop.core.media import Document, Image
from truestop.core.messages import Message
from truestop.core.parts import Json, Text, Thinking, ToolCall
from truestop.core.request import Request
from truestop.providers.endpoint import Endpoint
from truestop.providers.history import has_media, history_for, paragraphs, result_text, with_media_after_results
from truestop.providers.protocol import as_text
from truestop.providers.vendors import ChatDialect


def encode_messages(request: Request, endpoint: Endpoint) -> list[Json]:
    dialect = endpoint.vendor.chat
    history = history_for(request, endpoint, late_system=not dialect.strict_order)
    messages: list[Json] = [{"role": "system", "content": history.system}] if history.system else []
    for turn in with_media_after_results(history.turns):
        if turn.role == "assistant":
            messages.append(_assistant(turn, dialect, offers_tools=bool(request.tools)))
        elif turn.role == "tool":
            messages += [
                {"role": "tool", "tool_call_id": result.call_id, "content": result_text(result)}
                for result in turn.tool_results
            ]
        else:
            if dialect.strict_order and messages and messages[-1]["role"] == "tool":
                messages.append({"role": "assistant", "content": "I have the results."})
            content = list(_user_parts(turn, dialect)) if has_media(turn) else paragraphs(turn)
            messages.append({"role": turn.role, "content": content})
    return messages


def _assistant(turn: Message, dialect: ChatDialect, *, offers_tools: bool) -> Json:
    message: Json = {"role": "assistant", "content": turn.text}
    if calls := turn.tool_calls:
        message["tool_calls"] = [_call(call) for call in calls]
    if dialect.returns_thinking == "always":
        if turn.thinking or calls or offers_tools:
            # DeepSeek and Moonshot refuse such a turn without the field, and Moonshot takes "" for missing.
            message["reasoning_content"] = turn.thinking or " "
    elif dialect.returns_thinking == "its own":
        for part in turn.content:
            if isinstance(part, Thinking) and part.signature:
                signed = dict(part.signature.data)
                field = signed.pop("field", None)
                message |= signed if "reasoning_details" in signed or not field else signed | {field: turn.thinking}
    return message


def _call(call: ToolCall) -> Json:
    function = {"name": call.name, "arguments": as_text(call.arguments)}
    return {"id": call.id, "type": "function", "function": function} | (call.signature.data if call.signature else {})


def _user_parts(turn: Message, dialect: ChatDialect) -> Iterator[Json]:
    for part in turn.content:
        if isinstance(part, Text) and part.text:
            yield {"type": "text", "text": part.text}
        elif isinstance(part, Image):
            yield {"type": "image_url", "image_url": {"url": part.as_url()}}
        elif isinstance(part, Document):
            yield _document(part, dialect)


def _document(document: Document, dialect: ChatDialect) -> Json:
    if dialect.documents is None:
        raise UnsupportedError("This provider takes no PDFs.", "Send the document's text, or its pages as images.")
    if dialect.documents == "document_url":
        return {"type": "document_url", "document_url": document.as_url()}
    if document.url and dialect.documents == "file":
        raise UnsupportedError("This provider cannot fetch a PDF.", "Download it and use Document.from_bytes().")
    return {"type": "file", "file": {"filename": "document.pdf", "file_data": document.as_url()}}
