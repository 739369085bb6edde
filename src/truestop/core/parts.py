"""What messages are made of. Parts are plain, frozen values that belong to no provider."""

import base64
import os
import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import field
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeAlias
from urllib.parse import urlsplit

from truestop.core.lazy_patterns import lazy
from truestop.core.light_classes import dataclass

Json: TypeAlias = dict[str, Any]

SCALARS = frozenset({str, int, float, bool, type(None)})

_DATA_PREFIX = lazy(r"data:([^;,]+)[^,]*;base64,", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Signature:
    """Opaque state that came with a part, such as encrypted reasoning.

    Attributes:
        origin: The endpoint that issued it. No other is sent it.
        data: What that endpoint needs back.
    """

    origin: str
    data: Json


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Text:
    """Visible text.

    Attributes:
        is_commentary: Whether it is a remark on the way to the answer, or the blank line that sets one apart.
    """

    text: str
    signature: Signature | None = field(default=None, repr=False)
    type: Literal["text"] = field(default="text", repr=False)
    is_commentary: bool = field(default=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Thinking:
    """The model's reasoning. `text` is empty where the provider sent it only encrypted."""

    text: str
    signature: Signature | None = field(default=None, repr=False)
    type: Literal["thinking"] = field(default="thinking", repr=False)


@dataclass(frozen=True, slots=True, weakref_slot=True)
class ToolCall:
    """The model's request to run a tool.

    Attributes:
        id: What its `ToolResult` gives as `call_id`.
        name: The tool's name.
        arguments: The parsed arguments, or None if the call is truncated or its text is not a JSON object.
        raw_arguments: The text of the arguments, as it arrived.
        truncated: Whether the model may not have finished the arguments.
    """

    id: str
    name: str
    arguments: Json | None
    raw_arguments: str = ""
    truncated: bool = False
    signature: Signature | None = field(default=None, repr=False)
    type: Literal["tool_call"] = field(default="tool_call", repr=False)

    def __post_init__(self) -> None:
        if self.truncated:
            object.__setattr__(self, "arguments", None)


class _Format(NamedTuple):
    """How the files of one media type begin, as a pattern, and how their names end."""

    opening: bytes
    suffixes: tuple[str, ...]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Media:
    """A file for the model to look at, or one that it made: base64 `data`, or a `url`."""

    media_type: str
    data: str = field(default="", repr=False)
    url: str = ""

    # By media type. The first is assumed for a URL whose suffix tells nothing.
    _FORMATS: ClassVar[dict[str, _Format]]

    def __post_init__(self) -> None:
        if not (self.data or self.url):
            raise ValueError(f"Make it with {type(self).__name__}.from_path(), from_bytes() or from_url().")

    @classmethod
    def from_bytes(cls, content: bytes, media_type: str | None = None) -> Self:
        """Make one from a file's bytes. Without `media_type`, the bytes tell the format.

        Raises:
            ValueError: No `media_type` is given, and the bytes are in none of this class's formats.
        """
        if not media_type:
            media_type = cls._media_type_of_bytes(content)
        return cls(media_type, base64.b64encode(content).decode())

    @classmethod
    def from_path(cls, path: str | os.PathLike[str], media_type: str | None = None) -> Self:
        """Read a file now. Without `media_type`, its bytes tell the format."""
        return cls.from_bytes(Path(path).expanduser().read_bytes(), media_type)

    @classmethod
    def from_url(cls, url: str, media_type: str | None = None) -> Self:
        """Make one from a `data:` URL, or from a URL for the provider to fetch. truestop never fetches it.

        Raises:
            ValueError: The text is not a URL.
        """
        url = url.strip()
        data_prefix = _DATA_PREFIX.match(url)
        if data_prefix:
            return cls(media_type or data_prefix[1].lower(), data=url[data_prefix.end() :])
        address = urlsplit(url)
        if not address.netloc:
            raise ValueError(f"{url[:80]!r} is not a URL. For a file, use {cls.__name__}.from_path().")
        return cls(media_type or cls._media_type_of_name(address.path), url=url)

    def as_url(self) -> str:
        """Return the file's own URL, or else a `data:` URL that holds it."""
        if self.url:
            return self.url
        return f"data:{self.media_type};base64,{self.data}"

    def as_bytes(self) -> bytes:
        """Return the file's bytes.

        Raises:
            ValueError: It has only a `url`, which truestop never fetches.
        """
        if not self.data:
            raise ValueError("This file has only a URL. Download it from .url.")
        return base64.b64decode(self.data)

    @classmethod
    def _media_type_of_bytes(cls, content: bytes) -> str:
        for media_type, file_format in cls._FORMATS.items():
            if re.match(file_format.opening, content):
                return media_type
        raise ValueError(f"This is none of {', '.join(cls._FORMATS)}. Convert the file, or pass media_type.")

    @classmethod
    def _media_type_of_name(cls, name: str) -> str:
        for media_type, file_format in cls._FORMATS.items():
            if name.lower().endswith(file_format.suffixes):
                return media_type
        return next(iter(cls._FORMATS))


@dataclass(frozen=True, slots=True)
class Image(Media):
    """A JPEG, PNG, GIF or WebP image, as base64 `data` or a `url`. Make one with a `from_` method."""

    type: Literal["image"] = field(default="image", repr=False)

    _FORMATS: ClassVar = {
        "image/jpeg": _Format(rb"\xff\xd8\xff", (".jpg", ".jpeg")),
        "image/png": _Format(rb"\x89PNG", (".png",)),
        "image/gif": _Format(rb"GIF8", (".gif",)),
        "image/webp": _Format(rb"(?s)RIFF....WEBP", (".webp",)),
    }


@dataclass(frozen=True, slots=True)
class Document(Media):
    """A PDF, as base64 `data` or a `url`. Make one with a `from_` method."""

    type: Literal["document"] = field(default="document", repr=False)

    _FORMATS: ClassVar = {"application/pdf": _Format(rb"(?s).{0,1024}?%PDF-", (".pdf",))}


ResultPart: TypeAlias = Text | Image | Document


@dataclass(frozen=True, slots=True, weakref_slot=True, init=False)
class ToolResult:
    """The answer to a tool call: `ToolResult(call.id, value)`, with whatever value the tool returned.

    Attributes:
        call_id: The `id` of the call.
        content: The value as parts. Text and files stay as they are, and anything else becomes JSON text.
        is_error: Whether the model is told that the call failed.
    """

    call_id: str
    content: tuple[ResultPart, ...]
    is_error: bool = False
    type: Literal["tool_result"] = field(default="tool_result", repr=False)

    def __init__(
        self,
        call_id: str,
        content: Any,
        is_error: bool = False,
        type: Literal["tool_result"] = "tool_result",
    ) -> None:
        object.__setattr__(self, "call_id", call_id)
        object.__setattr__(self, "content", tuple(_result_parts(content)))
        object.__setattr__(self, "is_error", is_error)
        object.__setattr__(self, "type", type)

    @property
    def text(self) -> str:
        """The text parts, joined by line breaks."""
        return "\n".join(part.text for part in self.content if isinstance(part, Text))

    @property
    def media(self) -> list[Image | Document]:
        """The images and PDFs among the parts."""
        return [part for part in self.content if not isinstance(part, Text)]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class ProviderBlock:
    """A block that only its provider understands, such as a web search it ran. It is sent back to `origin` alone.

    Attributes:
        awaited: The block's kind if it waits for an answer from the client, as a request for approval does.
    """

    origin: str
    data: Json
    type: Literal["provider_block"] = field(default="provider_block", repr=False)
    awaited: str = field(default="", repr=False, kw_only=True)


Part: TypeAlias = Text | Thinking | ToolCall | ToolResult | Image | Document | ProviderBlock


class HasParts:
    """The views that a message and a response both give of their parts."""

    __slots__ = ()
    content: tuple[Part, ...]

    @property
    def text(self) -> str:
        """All the visible text, without the reasoning."""
        return "".join([part.text for part in self.content if isinstance(part, Text)])

    @property
    def answer(self) -> str:
        """The visible text, without any commentary."""
        return "".join([part.text for part in self.content if isinstance(part, Text) and not part.is_commentary])

    @property
    def thinking(self) -> str:
        """All the reasoning that came as text."""
        return "".join([part.text for part in self.content if isinstance(part, Thinking)])

    @property
    def tool_calls(self) -> list[ToolCall]:
        """The tool calls in order, truncated ones included."""
        return [part for part in self.content if isinstance(part, ToolCall)]

    @property
    def awaited(self) -> list[str]:
        """The kind of each block that waits for the client and is not a call to a function, in order."""
        return [part.awaited for part in self.content if isinstance(part, ProviderBlock) and part.awaited]

    @property
    def media(self) -> list[Media]:
        """The images, audio and other files, in order. Those of tool results do not count."""
        files: list[Media] = []
        for part in self.content:
            if isinstance(part, Media):
                files.append(part)
            elif isinstance(part, ProviderBlock):
                files += _files_in(part.data)
        return files

    @property
    def images(self) -> list[Image]:
        """The images among `media`."""
        return [file for file in self.media if isinstance(file, Image)]

    @property
    def has_media(self) -> bool:
        """Whether there is an image, audio or another file."""
        return bool(self.media)


def copy_of(call: ToolCall) -> ToolCall:
    """Return a deep copy of the call. Each step makes several, and `deepcopy` takes five times as long."""
    signature = call.signature
    if signature:
        signature = Signature(signature.origin, copied_json(signature.data))
    return ToolCall(call.id, call.name, copied_json(call.arguments), call.raw_arguments, call.truncated, signature)


def copied_json(value: Any) -> Any:
    """Return a deep copy of a value, quickly as far as it is JSON."""
    kind = type(value)
    if kind in SCALARS:
        return value
    if kind is dict:
        copy = value.copy()
        for key, item in value.items():
            if type(item) not in SCALARS:
                copy[key] = copied_json(item)
        return copy
    if kind is list:
        return [item if type(item) in SCALARS else copied_json(item) for item in value]
    return deepcopy(value)


def _files_in(block: object) -> list[Media]:
    """Return the files in a provider's block. They are read from it each time, so that none is stored twice."""
    match block:
        case {"thought": True}:  # One of Gemini's drafts.
            return []
        case {"inlineData": {"data": str(source)} as file} | {"fileData": {"fileUri": str(source)} as file}:
            return _file_at(source, str(file.get("mimeType") or "application/octet-stream"))
        case {"type": "image_generation_call", "result": str(source), "output_format": "svg"}:
            return _file_at(source, "image/svg+xml")
        case {"type": "image_generation_call", "result": image} | {"image_url": image} | {"image": image}:
            return _files_in({"images": [image]})
        case {"images": [str(source) | {"url": str(source)} | {"image_url": str(source) | {"url": str(source)}}]}:
            return _file_at(source, "image/*")
        case {"audio": {"url": str(source)}} if source:
            return _file_at(source, "audio/*")
        case {"audio": str(source) | {"data": str(source)}}:
            return _file_at(source, "audio/*")
    return []


def _file_at(source: str, media_type: str) -> list[Media]:
    """Return the file that a URL or base64 text stands for, or none if the text is empty."""
    data_prefix = _DATA_PREFIX.match(source)
    if data_prefix:
        media_type = data_prefix[1].lower()
        source = source[data_prefix.end() :]
    if not source:
        return []
    kind = Image if media_type.startswith("image/") else Media
    if ":" in source:  # Base64 has no colon.
        if media_type == "image/*":
            media_type = Image._media_type_of_name(source.partition("?")[0])
        return [kind(media_type, url=source)]
    if media_type == "image/*":
        with suppress(ValueError):
            media_type = Image._media_type_of_bytes(base64.b64decode(source[:16]))
    return [kind(media_type, source)]


def _result_parts(value: Any) -> list[ResultPart]:
    """Return what a tool returned as parts: text and files as they are, and anything else as JSON."""
    if isinstance(value, str):
        return [Text(value)]
    if isinstance(value, ResultPart):
        return [value]
    holds_parts = isinstance(value, (list, tuple)) and any(isinstance(item, ResultPart) for item in value)
    if holds_parts:
        return [part for item in value for part in _result_parts(item)]
    return [Text(_as_text(value))]


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bytes):
        return value.decode(errors="replace")

    from pydantic_core import to_json

    try:
        return to_json(value, fallback=str).decode()
    except ValueError:  # The tool did its work, so an odd value in its answer must not read as a failure.
        return repr(value)
