"""What a model takes. `families.py` has the profile of each model that truestop knows."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal, TypeAlias, get_args

from truestop.core.errors import ConfigurationError, did_you_mean
from truestop.core.light_classes import dataclass
from truestop.prompts.settings import Effort

ForcedCalls: TypeAlias = Literal["always", "without thinking", "unnamed", "never"]
OutputMode: TypeAlias = Literal["schema", "json", "prompt"]
SchemaRule: TypeAlias = Literal[
    "no references",
    "object at the top",
    "explicit containers",
    "typed unions",
    "ascii keys",
    "numeric bounds",
    "python patterns",
    "no lookaround",
    "simple grammar",
]
ChatTakes: TypeAlias = Literal["all", "tools without an effort", "tools without thinking", "nothing"]
Ranges: TypeAlias = Mapping[str, tuple[float, float] | None]

SAMPLING = ("temperature", "top_p", "top_k", "seed", "presence_penalty", "frequency_penalty", "stop")
COMMON_IMAGES = ("image/jpeg", "image/png", "image/gif", "image/webp")
EFFORTS: tuple[Effort, ...] = get_args(Effort)
OUTPUT_MODES: tuple[OutputMode, ...] = get_args(OutputMode)  # The best comes first.
SCHEMA_RULES: tuple[SchemaRule, ...] = get_args(SchemaRule)
_FORCED_CALLS = get_args(ForcedCalls)
_CHAT_TAKES = get_args(ChatTakes)

# For providers that count tokens of thinking, where others name an effort.
THINKING_TOKENS: dict[Effort, int] = {
    "none": 0,
    "minimal": 1024,
    "low": 2048,
    "medium": 8192,
    "high": 16_384,
    "xhigh": 24_576,
    "max": 24_576,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """What a model takes. With `Profile()`, it gets each setting as you gave it.

    Attributes:
        max_output_tokens: The highest `max_tokens`.
        default_max_tokens: Sent when you set no `max_tokens`, where the provider's own default is too small.
        efforts: The values of `reasoning_effort`. It is empty if the model has no such setting, and None if unknown.
        thinks_by_default: Whether it thinks when no effort is set.
        least_thinking_budget: Set for a model whose thinking is asked for in tokens: the fewest that it takes.
        sampling: For each sampling setting with a limit, its lowest and highest value, or None if it is rejected.
        sampling_while_thinking: Further limits that hold only while it thinks.
        temperature_or_top_p: It rejects `temperature` and `top_p` together.
        forced_calls: When `tool_choice` can force a call. With `"unnamed"`, it takes `"required"` but no tool's name.
        images: The media types of the images that it reads. It is empty for a model that reads only text.
        other_files: The media types that it reads besides images and PDFs, such as `"audio/*"`.
        output: The best way that it has to ask for typed output: a schema mode, a JSON mode, or only the prompt.
        schema_limits: The most strict tools, optional fields and unions that one request's schemas may have.
        schema_rules: What a tool's schema must be rewritten to meet.
        chat_takes: What OpenAI's Chat API takes for this model. Its Responses API takes everything.
        late_system: Whether a system message may follow other messages.
        keeps_thinking_apart: No chat template opens a `<think>` block for it, so a lone `</think>` is only text.
        binds_thinking: Its thinking is rejected once anything that came before it has changed.
        streams_to_think: It rejects a request for a whole reply while it thinks.
        json_while_thinking: Whether JSON mode works while it thinks.
        takes_prefill: It goes on from a last assistant message, at a vendor where only some models do.
        takes_tool_stream: It streams a call's arguments only if it is asked to, with `tool_stream`.
        numbered_calls: Its call ids have the form `functions.name:0`, and it stops calling tools if they do not.
    """

    max_output_tokens: int | None = None
    default_max_tokens: int | None = None
    efforts: tuple[Effort, ...] | None = None
    thinks_by_default: bool = False
    least_thinking_budget: int | None = None
    sampling: Ranges = field(default_factory=dict)
    sampling_while_thinking: Ranges = field(default_factory=dict)
    temperature_or_top_p: bool = False
    forced_calls: ForcedCalls = "always"
    images: tuple[str, ...] = COMMON_IMAGES
    other_files: tuple[str, ...] = ()
    output: OutputMode = "schema"
    schema_limits: tuple[int, int, int] | None = None
    schema_rules: tuple[SchemaRule, ...] = ()
    chat_takes: ChatTakes = "all"
    late_system: bool = True
    keeps_thinking_apart: bool = False
    binds_thinking: bool = False
    streams_to_think: bool = False
    json_while_thinking: bool = True
    takes_prefill: bool = False
    takes_tool_stream: bool = False
    numbered_calls: bool = False

    def __post_init__(self) -> None:
        own_copies(self, "efforts", "sampling", "sampling_while_thinking", "images", "other_files", "schema_rules")
        check_words("effort", self.efforts or (), EFFORTS)
        check_words("sampling setting", [*self.sampling, *self.sampling_while_thinking], SAMPLING)
        check_words("forced_calls", [self.forced_calls], _FORCED_CALLS)
        check_words("output", [self.output], OUTPUT_MODES)
        check_words("schema rule", self.schema_rules, SCHEMA_RULES)
        check_words("chat_takes", [self.chat_takes], _CHAT_TAKES)
        for limit in (self.max_output_tokens, self.default_max_tokens):
            if limit is not None and (not isinstance(limit, int) or limit < 1):
                raise ConfigurationError(f"A profile's token limits are whole numbers above 0, not {limit!r}.")

    def nearest_effort(self, effort: Effort) -> Effort | None:
        """Return the closest level that the model takes, and of two the higher. Return None if it takes none.

        A wish for thinking never turns it off.
        """
        if self.efforts is None or effort in self.efforts:
            return effort
        wanted = EFFORTS.index(effort)
        levels = [level for level in reversed(EFFORTS) if level in self.efforts and level != "none"]
        return min(levels, key=lambda level: abs(EFFORTS.index(level) - wanted), default=None)


def own_copies(row: object, *names: str) -> None:
    """Give a frozen row its own copy of each named collection. A lone string counts as a collection of one."""
    for name in names:
        value = getattr(row, name)
        if isinstance(value, Mapping):
            value = dict(value)
        elif isinstance(value, str):
            value = (value,)
        elif value is not None:
            value = tuple(value)
        object.__setattr__(row, name, value)


def check_words(what: str, given: Iterable[str | None], choices: tuple[str | None, ...]) -> None:
    """Raise `ConfigurationError` for the first of the given words that is not among the choices."""
    for word in given:
        if word not in choices:
            raise ConfigurationError(f"Unknown {what} {word!r}. {did_you_mean(str(word), map(str, choices))}")
