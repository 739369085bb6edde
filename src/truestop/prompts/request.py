"""One request to a model, in no provider's terms."""

from collections.abc import Mapping
from dataclasses import field, replace

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.light_classes import dataclass
from truestop.core.messages import Message
from truestop.core.refusals import Refusals
from truestop.prompts.settings import Settings, forces_a_call, merged_settings
from truestop.tools.output import OutputType
from truestop.tools.tool import Tool


@dataclass(frozen=True, slots=True)
class Request:
    """One request to a model.

    Attributes:
        messages: The conversation so far.
        tools: The tools on offer.
        settings: The settings of this request, which win over the model's own.
        output: The type that the answer must have, if `output=` was given.
        stream: Whether the reply is asked for piece by piece.
        may_discard: Whether the reader expects `Discarded`, so that a `FallbackModel` may move on in mid-stream.
        has_called: Whether the model has called a tool in this run. If so, its own `tool_choice` forces no more calls.
        max_retries: A limit in place of the model's own, for a caller that does its own waiting.
        raised_from: Set where the run has chosen `max_tokens`, which may then be lowered: to the user's own, or 0.
        refusals: By `spec`, the latest `refusals` of the conversation's responses.
        will_recur: Whether a later request is likely to begin as this one does, so that caching pays.
        cut_output: The type of the cut answer that the reply is to continue. A schema mode would start that over.
        keeps_cut_calls: Whether the text of a cut call is wanted, so that a reply which would lose it is streamed.
        prefill: Set to the `spec` of a response that `may_prefill`, which is then the last message. The model goes on
            from its very next token, or raises a `ModelError`.
    """

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    settings: Settings = field(default_factory=Settings, repr=False)  # Its headers may hold a key.
    output: OutputType | None = None
    stream: bool = False
    may_discard: bool = False
    has_called: bool = False
    max_retries: int | None = None
    raised_from: int | None = None
    refusals: Mapping[str, Refusals] = field(default_factory=dict)
    will_recur: bool = False
    cut_output: OutputType | None = None
    keeps_cut_calls: bool = False
    prefill: str = ""

    def with_defaults(self, settings: Settings) -> "Request":
        """Return this request, with `settings` wherever it has none of its own."""
        if not settings:
            return self
        if self.has_called:
            settings = unforced(settings)
        return replace(self, settings=merged_settings(settings, self.settings))

    def check_tool_choice(self) -> None:
        """Raise `ConfigurationError` if `tool_choice` forces a call that no tool on offer can meet."""
        if not forces_a_call(self.settings):
            return
        extra_body = self.settings.get("extra_body") or {}
        if extra_body.get("tools"):  # The choice may mean one of the provider's own tools.
            return
        choice = str(self.settings["tool_choice"])
        if not self.tools:
            raise ConfigurationError(f"tool_choice={choice!r} needs tools to choose from. Pass tools=[...].")
        choices = ["auto", "none", "required", *(tool.name for tool in self.tools)]
        if choice not in choices:
            raise ConfigurationError(f"Unknown tool_choice {choice!r}. {did_you_mean(choice, choices)}")


def unforced(settings: Settings) -> Settings:
    """Return the settings with no forced call. A model that must always call a tool could never answer."""
    if forces_a_call(settings):
        return settings | {"tool_choice": "auto"}
    return settings
