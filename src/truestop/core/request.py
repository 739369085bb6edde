"""What is asked of a model, in no provider's terms."""

from dataclasses import dataclass, field, replace

from truestop.core.messages import Message
from truestop.core.output import OutputType
from truestop.core.settings import Settings, merged
from truestop.core.tools import Tool


@dataclass(frozen=True, slots=True)
class Request:
    """One request to a model."""

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    settings: Settings = field(default_factory=Settings, repr=False)  # Its headers may hold a key.
    output: OutputType | None = None
    stream: bool = False

    def with_defaults(self, settings: Settings) -> "Request":
        """This request, with `settings` wherever it has none of its own."""
        return replace(self, settings=merged(settings, self.settings))
