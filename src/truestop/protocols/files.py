"""Fits a request's images and PDFs to what its model reads."""

import base64
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatch

from truestop.core.errors import UnsupportedError
from truestop.core.messages import Message
from truestop.core.parts import Document, Image, Part, ResultPart, Text, ToolResult
from truestop.providers.endpoint import Endpoint
from truestop.providers.profiles import Profile

_TELLING_CHARACTERS = 24  # Of base64. They hold the bytes that tell an image's format.


def files_in(messages: tuple[Message, ...]) -> list[Image | Document]:
    """Return the images and PDFs in the messages, with those of tool results."""
    files: list[Image | Document] = []
    for message in messages:
        for part in message.content:
            if isinstance(part, ToolResult):
                for item in part.content:
                    if not isinstance(item, Text):
                        files.append(item)
            elif isinstance(part, (Image, Document)):
                files.append(part)
    return files


def keys_of_tools_files(message: Message) -> list[str]:
    """Return what each file that a tool gave is known by. Those in a message of truestop's own are a tool's too."""
    keys = [_key_of(file, result.call_id) for result in message.tool_results for file in result.media]
    if message.synthetic:
        keys += [_key_of(part, "") for part in message.content if isinstance(part, (Image, Document))]
    return keys


def with_readable_files(message: Message, endpoint: Endpoint) -> Message:
    """Return the message with a note for each tool's file that the model cannot read, and raise for any other such.

    Without the note, a tool's file would make every later request of the run fail.
    """
    parts: list[Part] = []
    for part in message.content:
        if isinstance(part, (Image, Document)) and message.synthetic:
            part = _readable_or_noted(part, "", endpoint)
        elif isinstance(part, (Image, Document)):
            part = _named_by_its_bytes(part)
            error = _error_for_file(part, endpoint)
            if error:
                raise error
        elif isinstance(part, ToolResult) and part.media:
            content = [_readable_or_noted(item, part.call_id, endpoint) for item in part.content]
            part = ToolResult(part.call_id, content, part.is_error)
        parts.append(part)
    return replace(message, content=tuple(parts))


def _key_of(file: Image | Document, call_id: str) -> str:
    """Return what a tool's file is known by. The same bytes from another call are another file."""
    return f"{call_id} {file.url or file.data}"


def _named_by_its_bytes(file: Image | Document) -> Image | Document:
    """Return an image with the media type that its bytes show. Claude refuses one that is called anything else."""
    if isinstance(file, Image):
        with suppress(ValueError):
            start = Image.from_bytes(base64.b64decode(file.data[:_TELLING_CHARACTERS]))
            return replace(file, media_type=start.media_type)
    return file


def _readable_or_noted(item: ResultPart, call_id: str, endpoint: Endpoint) -> ResultPart:
    if isinstance(item, Text):
        return item
    was_refused = endpoint.refused.has_any("file") and endpoint.refused.has("file", _key_of(item, call_id))
    item = _named_by_its_bytes(item)
    if not was_refused and _is_known_type(item, endpoint.profile) and not _error_for_file(item, endpoint):
        return item
    where = f" at {item.url}" if item.url else ""
    return Text(f"[The tool returned a file of type {item.media_type}{where}, which cannot be shown to you.]")


def _is_known_type(file: Image | Document, profile: Profile) -> bool:
    patterns = (*profile.images, "application/pdf", *profile.other_files)
    return any(fnmatch(file.media_type.lower(), pattern) for pattern in patterns)


def _error_for_file(file: Image | Document, endpoint: Endpoint) -> UnsupportedError | None:
    """Return the error for a file that is sure to be rejected, or None."""
    if isinstance(file, Document):
        return error_for_pdf(file, endpoint)
    if not endpoint.profile.images:
        advice = "Use a model that reads images. If this one does, pass profile=Profile()."
        return UnsupportedError("This model reads only text.", advice)
    if "svg" in file.media_type.lower() and not _is_known_type(file, endpoint.profile):
        return UnsupportedError("This model does not read SVG images.", "Send a PNG of it, or its source as text.")
    if file.url and not endpoint.vendor.image_urls:
        return UnsupportedError("This provider cannot fetch an image.", "Download it and use Image.from_bytes().")
    return None


def error_for_pdf(file: Document, endpoint: Endpoint) -> UnsupportedError | None:
    if endpoint.vendor.pdfs is None:
        return UnsupportedError("This provider takes no PDFs.", "Send the document's text, or its pages as images.")
    if file.url and endpoint.vendor.pdfs == "bytes":
        return UnsupportedError("This provider cannot fetch a PDF.", "Download it and use Document.from_bytes().")
    return None
