"""Cassettes on disk. Ours are ordinary vcrpy YAML, laid out to read and diff well; other projects' open too."""

import json
import os
import zlib
from base64 import b64decode
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from truestop.core.errors import TruestopError
from truestop.core.parts import Json
from truestop.testing.exchanges import Exchange
from truestop.testing.http_reply import JSON, HttpReply
from truestop.testing.safe_yaml import MAX_BYTES, dump_yaml, load_yaml

FilePath: TypeAlias = str | os.PathLike[str]

FORMAT = 1


class CassetteError(TruestopError):
    """A cassette is missing, damaged, or from a newer truestop."""


class CassetteMissError(TruestopError, AssertionError):
    """A request is not in the cassette. It is no `ModelError`, so nothing retries it or falls back."""


@dataclass(frozen=True, slots=True)
class Cassette:
    """Exchanges in order. `label` says where they came from: it begins with "recorded" or "synthetic"."""

    exchanges: list[Exchange]
    label: str | None = None


def read_cassette(path: FilePath) -> Cassette:
    """Opens any vcrpy cassette. Nothing in the file is executed."""
    try:
        with Path(path).open("rb") as file:
            return parse_cassette(file.read(MAX_BYTES + 1), str(path))
    except FileNotFoundError:
        remedy = "Record it with use_cassette(path, record=True), or with pytest --record-cassettes."
        raise CassetteError(f"There is no cassette at {path}. {remedy}") from None


def parse_cassette(content: bytes, name: str) -> Cassette:
    try:
        return _cassette(load_yaml(content))
    except ValueError as error:
        raise CassetteError(f"Cannot read the cassette {name}: {error}") from None
    except (LookupError, TypeError, AttributeError, OverflowError):
        raise CassetteError(f"{name} is not a vcrpy cassette: it lacks `interactions` of the usual shape.") from None


def write_cassette(path: FilePath, cassette: Cassette) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole."""
    metadata = {"label": cassette.label, "truestop_format": FORMAT}
    text = dump_yaml(
        {"metadata": metadata, "interactions": [_interaction(e) for e in cassette.exchanges], "version": 1}
    )
    target = Path(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(text.encode())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def exchange_of(request: Json, response: Json) -> Exchange:
    """Reads one interaction, in the layouts that vcrpy has used over the years."""
    headers = {
        str(name).lower(): str(value[0] if isinstance(value, list) and value else value)
        for name, value in (response.get("headers") or {}).items()
    }
    body = _body(response)
    if headers.get("content-encoding", "").lower() in ("gzip", "deflate") or body.startswith(b"\x1f\x8b"):
        body = _decompressed(body)
    elif headers.get("content-encoding", "").lower() in ("br", "zstd"):
        body = _decoded_by_httpx(body, headers["content-encoding"])
    status = response["status_code"] if "status_code" in response else response["status"]["code"]
    kept = {name: value for name, value in headers.items() if name in ("retry-after", "retry-after-ms", "location")}
    urlsplit(request["uri"])  # It raises for an address that cannot be read.
    reply = HttpReply(body, headers.get("content-type", JSON), int(status), kept)
    return Exchange(str(request["method"]), str(request["uri"]), _body(request), reply)


def vcr_response(reply: HttpReply) -> Json:
    """The reply in vcrpy's layout."""
    headers = {name: [value] for name, value in {"content-type": reply.content_type, **reply.headers}.items()}
    return {"status": {"code": reply.status, "message": ""}, "headers": headers, "body": {"string": reply.body}}


def readable(body: bytes) -> str | bytes:
    """A request body with one JSON field to a line."""
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(body), ensure_ascii=False, indent=1).encode(errors="replace").decode() + "\n"
    return _text_if_possible(body)


def _cassette(document: Any) -> Cassette:
    exchanges = [exchange_of(item["request"], item["response"]) for item in document["interactions"]]
    metadata = document.get("metadata") or {}
    if metadata.get("truestop_format", FORMAT) > FORMAT:
        raise ValueError(f"it has format {metadata['truestop_format']}, and this truestop reads {FORMAT}. Upgrade it.")
    return Cassette(exchanges, str(metadata["label"]) if metadata.get("label") else None)


def _body(message: Json) -> bytes:
    if "parsed_body" in message:
        return json.dumps(message["parsed_body"], default=str).encode()
    body = message.get("body", message.get("content"))
    if isinstance(body, dict):
        body = b64decode(body["base64_string"]) if "base64_string" in body else body.get("string")
    if isinstance(body, BytesIO):
        return body.getvalue()
    return body if isinstance(body, bytes) else body.encode(errors="replace") if isinstance(body, str) else b""


def _decompressed(body: bytes) -> bytes:
    """Recorders often store the plain body under a header that still says gzip."""
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        plain = inflater.decompress(body, MAX_BYTES)
    except zlib.error:
        return body
    if inflater.unconsumed_tail:
        raise ValueError(f"a body unpacks to over {MAX_BYTES >> 20} MiB.")
    return plain


def _decoded_by_httpx(body: bytes, encoding: str) -> bytes:
    """Brotli and Zstandard, where their packages are installed."""
    import httpx2

    plain = bytearray()
    try:
        for chunk in httpx2.Response(200, headers={"content-encoding": encoding}, content=iter([body])).iter_bytes():
            plain += chunk
            if len(plain) > MAX_BYTES:
                raise ValueError(f"a body unpacks to over {MAX_BYTES >> 20} MiB.")
    except httpx2.DecodingError:
        return body
    if plain == body and isinstance(_text_if_possible(body), bytes):
        raise ValueError(
            f"a body is compressed with {encoding}. Install httpx2[{'brotli' if encoding == 'br' else 'zstd'}]."
        )
    return bytes(plain)


def _interaction(exchange: Exchange) -> Json:
    reply, body = exchange.reply, readable(exchange.request_body)
    return {
        "request": {
            "method": exchange.method,
            "uri": exchange.uri,
            "headers": {"content-type": [JSON]} if exchange.request else {},
            "body": body or None,
        },
        "response": vcr_response(reply) | {"body": {"string": _text_if_possible(reply.body)}},
    }


def _text_if_possible(body: bytes) -> str | bytes:
    try:
        return body.decode()
    except UnicodeDecodeError:
        return body
