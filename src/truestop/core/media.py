"""Images and PDFs. A URL is passed on to the provider; truestop never fetches one."""

import base64
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Literal, Self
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
