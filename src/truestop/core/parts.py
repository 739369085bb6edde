"""Images and PDFs. A URL is passed on to the provider; truestop never fetches one.

What messages are made of. Parts are plain, frozen values that belong to no provider.
"""

import base64
import os
import re
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, TypeAlias
from urllib.parse import urlsplit


@dataclass(frozen=True, slots=True)
class Media:
    """A file for the model to look at: base64 `data`, or a `url`."""

    media_type: str
    data: str = field(default="", repr=False)
    url: str = ""

    # For each media type: how its files begin, and how their names end.
    _FORMATS: ClassVar[dict[str, tuple[bytes, tuple[str, ...]]]]

    def __post_init__(self) -> None:
        if not (self.data or self.url):
            raise ValueError(f"Make it with {type(self).__name__}.from_path(), from_bytes() or from_url().")

    @classmethod
    def from_bytes(cls, content: bytes, media_type: str | None = None) -> Self:
        """Takes a file's bytes. Without `media_type`, the bytes tell the format."""
        found = media_type or next((name for name, (start, _) in cls._FORMATS.items() if re.match(start, content)), "")
        if not found:
            raise ValueError(f"This is none of {', '.join(cls._FORMATS)}. Convert the file, or pass media_type.")
        return cls(found, base64.b64encode(content).decode())

    @classmethod
    def from_path(cls, path: str | os.PathLike[str], media_type: str | None = None) -> Self:
        """Reads a file now."""
        return cls.from_bytes(Path(path).expanduser().read_bytes(), media_type)

    @classmethod
    def from_url(cls, url: str, media_type: str | None = None) -> Self:
        """Takes a `data:` URL, or one for the provider to fetch."""
        url = url.strip()
        if inline := re.match(r"data:([^;,]+)[^,]*;base64,", url, re.IGNORECASE):
            return cls(media_type or inline[1].lower(), url[inline.end() :])
        address = urlsplit(url)
        if not address.netloc:
            raise ValueError(f"{url[:80]!r} is not a URL. For a file, use {cls.__name__}.from_path().")
        by_name = (name for name, (_, endings) in cls._FORMATS.items() if address.path.lower().endswith(endings))
        return cls(media_type or next(by_name, next(iter(cls._FORMATS))), url=url)

    def as_url(self) -> str:
        return self.url or f"data:{self.media_type};base64,{self.data}"


@dataclass(frozen=True, slots=True)
class Image(Media):
    """A JPEG, PNG, GIF or WebP image."""

    type: Literal["image"] = field(default="image", repr=False)

    _FORMATS: ClassVar = {
        "image/jpeg": (rb"\xff\xd8\xff", (".jpg", ".jpeg")),
        "image/png": (rb"\x89PNG", (".png",)),
        "image/gif": (rb"GIF8", (".gif",)),
        "image/webp": (rb"(?s)RIFF....WEBP", (".webp",)),
    }


@dataclass(frozen=True, slots=True)
class Document(Media):
    """A PDF."""

    type: Literal["document"] = field(default="document", repr=False)

    _FORMATS: ClassVar = {"application/pdf": (rb"(?s).{0,1024}?%PDF-", (".pdf",))}


Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Signature:
    """Opaque state that came with a part, such as encrypted reasoning. It is sent back to `origin` alone."""

    origin: str
    data: Json


@dataclass(frozen=True, slots=True)
class Text:
    """Visible text."""

    text: str
    signature: Signature | None = field(default=None, repr=False)
    type: Literal["text"] = field(default="text", repr=False)


@dataclass(frozen=True, slots=True)
class Thinking:
    """The model's reasoning. `text` is empty where the provider sent it only encrypted."""

    text: str
    signature: Signature | None = field(default=None, repr=False)
    type: Literal["thinking"] = field(default="thinking", repr=False)


@dataclass(frozen=True, slots=True)
class ToolCall:
    """The model's request to run a tool.

    Attributes:
        arguments: None when the call is truncated or its text is not a JSON object.
        raw_arguments: The text as it arrived.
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

    def __deepcopy__(self, memo: dict[int, Any]) -> "ToolCall":
        """Each step copies its calls, and the default way takes several times as long."""
        return replace(self, arguments=deepcopy(self.arguments, memo), signature=deepcopy(self.signature, memo))


ResultPart: TypeAlias = Text | Image | Document


def result_parts(value: Any) -> list[ResultPart]:
    """What a tool returned, as parts: text and files as they are, and anything else as JSON."""
    if isinstance(value, (Text, Image, Document)):
        return [value]
    if isinstance(value, (list, tuple)) and any(isinstance(item, (Text, Image, Document)) for item in value):
        return [part for item in value for part in result_parts(item)]
    if isinstance(value, (str, bytes)):
        return [Text(value if isinstance(value, str) else value.decode(errors="replace"))]
    from pydantic_core import to_json

    try:
        return [Text("" if value is None else to_json(value, fallback=str).decode())]
    except ValueError:  # The tool did its work, so an odd value in its answer must not read as a failure.
        return [Text(repr(value))]


@dataclass(frozen=True, slots=True, init=False)
class ToolResult:
    """The answer to the tool call whose id is `call_id`. `content` is whatever the tool returned."""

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
        object.__setattr__(self, "content", tuple(result_parts(content)))
        object.__setattr__(self, "is_error", is_error)
        object.__setattr__(self, "type", type)

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.content if isinstance(part, Text))

    @property
    def media(self) -> list[Image | Document]:
        return [part for part in self.content if not isinstance(part, Text)]


@dataclass(frozen=True, slots=True)
class ProviderBlock:
    """A block that only its provider understands, such as a web search it ran. It is sent back to `origin` alone."""

    origin: str
    data: Json
    type: Literal["provider_block"] = field(default="provider_block", repr=False)


Part: TypeAlias = Text | Thinking | ToolCall | ToolResult | Image | Document | ProviderBlock


class HasParts:
    """The views that a message and a response both give of their parts."""

    __slots__ = ()
    content: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.content if isinstance(part, Text)])

    @property
    def thinking(self) -> str:
        return "".join([part.text for part in self.content if isinstance(part, Thinking)])

    @property
    def tool_calls(self) -> list[ToolCall]:
        return [part for part in self.content if isinstance(part, ToolCall)]
