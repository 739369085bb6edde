"""What a wire protocol consists of."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from truestop.core.errors import ConfigurationError
from truestop.core.exact_json import json_text
from truestop.core.parts import Json
from truestop.core.response import FinishedReason
from truestop.prompts.request import Request
from truestop.providers.endpoint import Endpoint
from truestop.providers.vendors import Vendor
from truestop.replies.wire_events import WireEvent

if TYPE_CHECKING:
    from truestop.protocols.relay import Relay
    from truestop.protocols.writer import Writer


@dataclass(frozen=True, slots=True)
class WireRequest:
    """A POST to `path`, below the base URL."""

    path: str
    body: Json
    stream: bool
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)

    def content(self) -> bytes:
        from pydantic_core import to_json

        with suppress(ValueError):  # The fast encoder refuses a lone surrogate, as in a file name that is not UTF-8.
            return to_json(self.body)
        try:
            return json_text(self.body).encode(errors="replace")
        except (TypeError, ValueError) as error:
            raise ConfigurationError(f"The request is not JSON: {error}. Check extra_body.") from None


class Decoder(ABC):
    """Turns the JSON objects of one reply into events. A whole body is a reply of one object."""

    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        self.vendor = vendor
        self.streamed = streamed

    @abstractmethod
    def decode(self, chunk: Json) -> Iterable[WireEvent]: ...

    def done(self) -> Iterable[WireEvent]:
        """The events for a `data: [DONE]` line."""
        return ()


def has_stream_field(path: str, headers: Mapping[str, str], body: Json) -> bool:
    """How most protocols ask for a stream."""
    return bool(body.get("stream"))


@dataclass(frozen=True, slots=True)
class WireProtocol:
    """One way of talking to models. It holds all that is particular to that way, so nothing branches on its name.

    Attributes:
        reasons: Each word the protocol has for stopping.
        marks: Each object of a reply has one of these keys. One that has none is not of this protocol.
        cap_paths: Where a request body may hold the output cap.
        path_pattern: A regular expression that finds this protocol's chat calls by their URL path.
        writer_name: Its `Writer`, as `module:class`. Few programs write replies, so it is imported on first use.
        relay_name: Its `Relay`, in the same way, if the proxy can guard it.
        sdks: The packages whose clients can carry it.
        asks_for_stream: Whether a request does so, given its path, its lower-case headers and its body.
        parses_calls: When a call's arguments arrive as an object, so that a cut one can look whole.
        arguments_key: The key of a call's arguments in a reply.
        default_port: The port of a base URL that is only a host. With None, a remote URL needs its scheme.
        base_path: Completes the path of a base URL.
    """

    name: str
    encode: Callable[[Request, Endpoint], WireRequest]
    decoder: type[Decoder]
    reasons: Mapping[str, FinishedReason]
    marks: frozenset[str]
    cap_paths: tuple[str, ...]
    path_pattern: str
    writer_name: str
    sdks: tuple[str, ...]
    asks_for_stream: Callable[[str, Mapping[str, str], Json], bool] = has_stream_field
    parses_calls: Literal["never", "unstreamed", "always"] = "never"
    arguments_key: str = "arguments"
    default_port: int | None = None
    base_path: Callable[[str], str] = str
    relay_name: str | None = None

    @property
    def writer(self) -> "type[Writer]":
        """What writes this protocol's replies and errors."""
        from pkgutil import resolve_name

        writer: type[Writer] = resolve_name(self.writer_name)
        return writer

    @property
    def relay(self) -> "type[Relay] | None":
        """What reads another program's request for the proxy."""
        from pkgutil import resolve_name

        return resolve_name(self.relay_name) if self.relay_name else None

    def cap_in(self, body: Json) -> int | None:
        """The output cap that a request body carries."""
        for path in self.cap_paths:
            value: Any = body
            for key in path.split("."):
                value = value.get(key) if isinstance(value, dict) else None
            if isinstance(value, (int, float)) and 1 <= value < math.inf:  # Some clients write 40.0.
                return int(value)
        return None


def word_for(finish: FinishedReason | str, reasons: Mapping[str, FinishedReason]) -> str | None:
    """The protocol's first word for a reason. A raw word stands as it is."""
    if finish in (FinishedReason.UNKNOWN, FinishedReason.INTERRUPTED):
        return None
    if finish not in list(FinishedReason):
        return finish
    if word := next((word for word, reason in reasons.items() if reason == finish), None):
        return word
    if finish == FinishedReason.TOOL_CALLS:
        return word_for(FinishedReason.COMPLETED, reasons)
    raise ValueError(f"This protocol has no word for {finish!r}. Its words are: {', '.join(reasons)}.")


def objects(values: Any) -> list[Json]:
    return [value for value in values if isinstance(value, dict)] if isinstance(values, list) else []


def without_none(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
