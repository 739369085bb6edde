"""The executor's bounds and switches."""

import os
from collections.abc import Awaitable, Callable
from typing import Any, Literal, TypeAlias

from truestop.core.errors import ConfigurationError
from truestop.core.light_classes import dataclass
from truestop.react.false_stops import FalseStop, detect_false_stop
from truestop.react.result import RunResult

Verdict: TypeAlias = str | bool | None

_KILL_SWITCH = "TRUESTOP_DISABLE_STALL_RECOVERY"
_RETRY_COUNTS = (
    "max_pieces",
    "max_truncation_retries",
    "max_continuations",
    "max_nudges",
    "max_output_retries",
    "max_verify_retries",
)
_FRACTIONAL_LIMITS = ("max_cost", "tool_timeout")
_OPTIONAL_LIMITS = (
    "max_total_tokens",
    "max_tool_output",
    "max_repeats",
    "max_tokens_ceiling",
    "compact_at",
    *_FRACTIONAL_LIMITS,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class ReActConfig:
    """How far a run may go, and how it recovers.

    Attributes:
        max_iters: The most requests in a run, recoveries included.
        stream: Whether replies are streamed on the wire. Streams show cuts that whole replies hide.
        reject_truncated_tool_call: True tells the model that its call was cut, and goes on. False ends the run
            `TRUNCATED`. The cut call never runs either way.
        finish_truncated_tool_call: Keep what the model wrote of a cut call, and get the rest. Only the joined call
            runs. It implies `reject_truncated_tool_call`, for a call that cannot be finished.
        max_pieces: How often the rest of one call may be asked for.
        max_truncation_retries: How often in a row a cut call may be sent back with no more room.
        max_continuations: How often in a row cut text is continued.
        max_tokens_ceiling: Each recovery from a cut doubles `max_tokens`, up to this. By default it grows to the
            model's known maximum, and only if you set no `max_tokens`.
        compact: When the context is full, shorten old tool results and summarise old steps and turns, and go on.
        compact_at: Compact as soon as a request has had this many input tokens. It implies `compact`.
        final_answer: When `max_iters` is reached, spend one more request, with no tools, on an answer.
        max_repeats: How many rounds of calls in a row may make no progress. None allows any, as polling needs.
        false_stop_detection: "auto" judges wording except on a messaging surface. False turns every nudge off.
        surface: "messaging" is a chat in which "I'll look into it" is a proper answer.
        max_nudges: How often in a row a false stop is nudged.
        false_stop_detector: Stands in for `detect_false_stop`, with the same parameters. It may be async.
        nudge_text: The nudge, or a function that writes it for a `FalseStop`.
        verify: A sync or async function, asked before a run completes. It gets the `RunResult` so far, and returns
            None or True to accept it, or a reason (or False) to send the model back to work.
        max_verify_retries: How often in a run `verify` may send the model back.
        max_output_retries: How often in a run an answer that does not fit `output=` is asked for again.
        max_total_tokens: No request starts once the run has used this many tokens.
        max_cost: No request starts once the run has cost this many US dollars.
        tool_timeout: The seconds for each tool that has no timeout of its own.
        max_tool_output: A tool's text is shortened to this many characters, with a visible mark.
    """

    max_iters: int = 50
    stream: bool = True
    reject_truncated_tool_call: bool = False
    finish_truncated_tool_call: bool = False
    max_pieces: int = 16
    max_truncation_retries: int = 3
    max_continuations: int = 3
    max_tokens_ceiling: int | None = None
    compact: bool = False
    compact_at: int | None = None
    final_answer: bool = False
    max_repeats: int | None = 8
    false_stop_detection: Literal["auto"] | bool = "auto"
    surface: Literal["interactive", "messaging"] = "interactive"
    max_nudges: int = 2
    false_stop_detector: Callable[..., FalseStop | Awaitable[FalseStop | None] | None] = detect_false_stop
    nudge_text: str | Callable[[FalseStop], str] | None = None
    verify: Callable[[RunResult[Any]], Verdict | Awaitable[Verdict]] | None = None
    max_verify_retries: int = 2
    max_output_retries: int = 2
    max_total_tokens: int | None = None
    max_cost: float | None = None
    tool_timeout: float | None = None
    max_tool_output: int | None = 100_000

    def __post_init__(self) -> None:
        if self.finish_truncated_tool_call:
            object.__setattr__(self, "reject_truncated_tool_call", True)
        if self.compact_at:
            object.__setattr__(self, "compact", True)
        for name in _RETRY_COUNTS:
            value = getattr(self, name)
            if not isinstance(value, int) or value < 0:
                raise ConfigurationError(f"{name} takes a whole number, 0 or more, not {value!r}.")
        _check_limit("max_iters", self.max_iters)
        for name in _OPTIONAL_LIMITS:
            if getattr(self, name) is not None:
                _check_limit(name, getattr(self, name))
        if self.false_stop_detection not in ("auto", True, False):
            raise ConfigurationError(
                f"false_stop_detection takes 'auto', True or False, not {self.false_stop_detection!r}."
            )
        if self.surface not in ("interactive", "messaging"):
            raise ConfigurationError(f"surface takes 'interactive' or 'messaging', not {self.surface!r}.")

    @property
    def judges_wording(self) -> bool:
        """Whether an answer's wording can make it a false stop."""
        return self.false_stop_detection is True or self.surface != "messaging"

    @property
    def may_nudge(self) -> bool:
        """Whether false stops are nudged at all, by this config and the environment."""
        is_switched_off = os.environ.get(_KILL_SWITCH, "").strip().lower() in ("1", "true", "yes", "on")
        return self.false_stop_detection is not False and not is_switched_off


def _check_limit(name: str, value: object) -> None:
    if name in _FRACTIONAL_LIMITS:
        if not (isinstance(value, (int, float)) and value > 0):
            raise ConfigurationError(f"{name} takes a number above 0, not {value!r}.")
    elif not (isinstance(value, int) and value > 0):
        raise ConfigurationError(f"{name} takes a whole number above 0, not {value!r}.")
