"""A reply as it goes over HTTP."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from truestop.replies.framing import split_events

JSON, SSE, NDJSON = "application/json", "text/event-stream", "application/x-ndjson"


@dataclass(frozen=True, slots=True)
class HttpReply:
    """Exact bytes for a `FaultServer` to send.

    Attributes:
        then: After the body, whether it ends properly, the connection is dropped, or nothing more comes.
    """

    body: bytes
    content_type: str = JSON
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    then: Literal["end", "drop", "hang"] = "end"

    @property
    def is_stream(self) -> bool:
        return self.content_type.startswith((SSE, NDJSON))

    @property
    def events(self) -> list[bytes]:
        """The body, split after each event. A whole body is one."""
        if not self.is_stream:
            return [self.body] if self.body else []
        return split_events(self.body, are_lines=not self.content_type.startswith(SSE))
