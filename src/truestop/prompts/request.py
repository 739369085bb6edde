"""What is asked of a model, in no provider's terms."""

from dataclasses import dataclass, field, replace

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.messages import Message
from truestop.prompts.settings import Settings, forces_a_call, merged
from truestop.tools.output import OutputType
from truestop.tools.tool import Tool


@dataclass(frozen=True, slots=True)
class Request:
    """One request to a model.

    Attributes:
        settings: They win over the model's own.
        stream: Whether the reply is asked for piece by piece.
        may_discard: The reader expects `Discarded`, so a `FallbackModel` may move on in mid-stream.
        has_called: The model has called a tool in this run, so its own `tool_choice` no longer forces a call.
        max_retries: Stands in for the model's own, for a caller that does its own waiting.
    """

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    settings: Settings = field(default_factory=Settings, repr=False)  # Its headers may hold a key.
    output: OutputType | None = None
    stream: bool = False
    may_discard: bool = False
    has_called: bool = False
    max_retries: int | None = None

    def with_defaults(self, settings: Settings) -> "Request":
        """This request, with `settings` wherever it has none of its own."""
        return replace(self, settings=merged(unforced(settings) if self.has_called else settings, self.settings))

    def check_tool_choice(self) -> None:
        """Raises `ConfigurationError` if `tool_choice` forces a call that no tool on offer can meet."""
        if not forces_a_call(self.settings) or (self.settings.get("extra_body") or {}).get("tools"):
            return
        choice = str(self.settings["tool_choice"])
        if not self.tools:
            raise ConfigurationError(f"tool_choice={choice!r} needs tools to choose from. Pass tools=[...].")
        if choice not in (choices := ["auto", "none", "required", *(tool.name for tool in self.tools)]):
            raise ConfigurationError(f"Unknown tool_choice {choice!r}. {did_you_mean(choice, choices)}")


def unforced(settings: Settings) -> Settings:
    """The settings with no forced call. A model that must always call a tool could never answer."""
    return settings | {"tool_choice": "auto"} if forces_a_call(settings) else settings
