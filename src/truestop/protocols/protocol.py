"""What a wire protocol consists of: its request, its decoder, and the row of facts that binds them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import field
from typing import TYPE_CHECKING, Literal

from truestop.core.errors import ConfigurationError
from truestop.core.exact_json import json_text
from truestop.core.json_objects import inside
from truestop.core.light_classes import dataclass
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.prompts.request import Request
from truestop.providers.endpoint import Endpoint
from truestop.providers.vendors import Vendor
from truestop.replies.wire_events import WireEvent

if TYPE_CHECKING:
    from truestop.protocols.recent_histories import RecentHistories
    from truestop.protocols.relay import Relay
    from truestop.protocols.writer import Writer

_REASONS = frozenset(FinishedReason)


@dataclass(frozen=True, slots=True)
class WireRequest:
    """A POST to `path`, below the base URL.

    Attributes:
        has_long_numbers: Whether the body holds a number with more digits than a float does.
        additions: The name of each thing that truestop has added on its own, by the word that would refuse it.
        stamp: If there is one, the reply must pass through it once.
    """

    path: str
    body: Json
    stream: bool
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    has_long_numbers: bool = False
    additions: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    stamp: Callable[[ChatResponse], ChatResponse] | None = field(default=None, repr=False, kw_only=True)

    def content(self) -> bytes:
        """Return the body as JSON, or raise `ConfigurationError` if it has no such form."""
        from pydantic_core import to_json, to_jsonable_python

        if not self.has_long_numbers:  # The fast encoder would round them.
            with suppress(ValueError):  # It rejects a lone surrogate, as in a file name that is not UTF-8.
                return to_json(self.body)
        try:
            return json_text(self.body, default=to_jsonable_python).encode(errors="replace")
        except (TypeError, ValueError) as error:
            raise ConfigurationError(f"The request is not JSON: {error}. Check extra_body.") from None


class Decoder(ABC):
    """Turns the JSON objects of one reply into events. A whole body is a reply of one object.

    Attributes:
        has_alternatives: The request asked for several answers, of which only the first is read.
    """

    has_alternatives = False

    def __init__(self, vendor: Vendor, streamed: bool) -> None:
        self.vendor = vendor
        self.streamed = streamed

    @abstractmethod
    def decode(self, chunk: Json) -> Iterable[WireEvent]:
        """Return the events for the next object, and leave it as it is, since the guard reads it too.

        Its shape needs no checking: `Reader` takes a `KeyError`, a `TypeError` or the like for a malformed reply.
        """

    def done(self) -> Iterable[WireEvent]:
        """Return the events for a `data: [DONE]` line."""
        return ()


def has_stream_field(path: str, headers: Mapping[str, str], body: Json) -> bool:
    """Return True if the body asks for a stream in the way that most protocols do."""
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
        relay_name: Its `Relay`, in the same way, if it can be guarded.
        sdks: The packages whose clients can carry it.
        asks_for_stream: Whether a request does so, given its path, its lower-case headers and its body.
        parses_calls: When a call's arguments arrive as an object, so that a cut one can look whole.
        is_translated_lossily: Whether a whole reply that LiteLLM translates into it can hide a cut that a stream shows.
        arguments_key: The key of a call's arguments in a reply.
        default_port: The port of a base URL that is only a host. With None, a remote URL needs its scheme.
        base_path: Completes the path of a base URL.
    """

    name: str
    encode: "Callable[[Request, Endpoint, RecentHistories], WireRequest]"
    decoder: type[Decoder]
    reasons: Mapping[str, FinishedReason]
    marks: frozenset[str]
    cap_paths: tuple[str, ...]
    path_pattern: str
    writer_name: str
    sdks: tuple[str, ...]
    asks_for_stream: Callable[[str, Mapping[str, str], Json], bool] = has_stream_field
    parses_calls: Literal["never", "unstreamed", "always"] = "never"
    is_translated_lossily: bool = False
    arguments_key: str = "arguments"
    default_port: int | None = None
    base_path: Callable[[str], str] = str
    relay_name: str | None = None

    @property
    def writer(self) -> "type[Writer]":
        """The class that writes this protocol's replies and errors."""
        from pkgutil import resolve_name

        writer: type[Writer] = resolve_name(self.writer_name)
        return writer

    @property
    def relay(self) -> "type[Relay] | None":
        """The class that reads another program's request, or None if this protocol cannot be guarded."""
        from pkgutil import resolve_name

        if not self.relay_name:
            return None
        relay: type[Relay] = resolve_name(self.relay_name)
        return relay

    def cap_in(self, body: Json) -> int | None:
        """Return the output cap that a request body carries, or None."""
        for path in self.cap_paths:
            cap = inside(body, *path.split("."))
            if isinstance(cap, (int, float)) and 1 <= cap < math.inf:  # Some clients write 40.0.
                return int(cap)
        return None


def word_for(finish: FinishedReason | str, reasons: Mapping[str, FinishedReason]) -> str | None:
    """Return the protocol's first word for a reason, or None where a server gives none. A raw word stands as it is."""
    if finish in (FinishedReason.UNKNOWN, FinishedReason.INTERRUPTED):
        return None
    is_raw_word = finish not in _REASONS
    if is_raw_word:
        return finish
    for word, reason in reasons.items():
        if reason == finish:
            return word
    if finish == FinishedReason.TOOL_CALLS:
        return word_for(FinishedReason.COMPLETED, reasons)
    raise ValueError(f"This protocol has no word for {finish!r}. Its words are: {', '.join(reasons)}.")
