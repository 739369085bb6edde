"""What a run's model did, read back from the journal as a script.

The journal has each reply whole. Of an error it keeps only the cause, which begins with the name of the error's class.
"""

from copy import deepcopy

from truestop.core import errors
from truestop.core.errors import (
    ConfigurationError,
    ContextOverflowError,
    MalformedCallError,
    ModelError,
    ServerError,
    StreamInterruptedError,
    did_you_mean,
)
from truestop.core.response import ChatResponse, FinishedReason
from truestop.react.journal.entries import (
    Abandoned,
    Compacted,
    Ended,
    Entry,
    Recovered,
    Responded,
    Use,
    with_its_run,
)
from truestop.react.result import RunResult


class PastRun:
    """The entries of a run, or of the inner run that the call `inside` began."""

    def __init__(self, result: RunResult, inside: str) -> None:
        if not isinstance(result, RunResult):
            raise ConfigurationError("from_run takes a RunResult. Open a saved run with RunResult.from_json(text).")
        located = [with_its_run(entry) for entry in result.journal]
        self._entries = [entry for run, entry in located if run == inside]
        if not self._entries:
            inner_runs = dict.fromkeys(run for run, _ in located if run)
            raise ConfigurationError(f"No call {inside!r} began an inner run. {did_you_mean(inside, inner_runs)}")

    def specs(self) -> tuple[str, ...]:
        """Return the models that answered, in the order of their first replies."""
        specs = [entry.response.spec for entry in self._entries if isinstance(entry, Responded)]
        return tuple(dict.fromkeys(filter(None, specs)))

    def highest_raised_cap(self) -> int | None:
        """Return how far recoveries raised `max_tokens`. A doubling spends no retry, so the replay needs as many."""
        caps = [entry.max_tokens for entry in self._entries if isinstance(entry, Recovered)]
        return max(filter(None, caps), default=None)

    def script(self) -> list[ChatResponse | ModelError]:
        """Return what each request gave or raised."""
        lines: list[ChatResponse | ModelError] = []
        set_aside: ChatResponse | None = None  # The next entry tells if it was a summary or came with an error.
        was_cut_by_the_context = False
        for entry in self._entries:
            error = _error_behind(entry)
            if error:
                error.response = set_aside
                lines.append(error)
            elif isinstance(entry, Compacted):
                if not was_cut_by_the_context and "had reached" not in entry.cause:
                    lines.append(ContextOverflowError("The context was full."))
                if entry.summary:
                    lines.append(set_aside or ContextOverflowError("The context was too full for a summary."))
                was_cut_by_the_context = False
            elif isinstance(entry, Abandoned) and set_aside:
                lines.append(set_aside)
            set_aside = None
            if isinstance(entry, Responded) and entry.use is Use.ASIDE:
                set_aside = deepcopy(entry.response)
            elif isinstance(entry, Responded):
                lines.append(_line_for(deepcopy(entry)))
                was_cut_by_the_context = entry.response.limit == "context"
        return lines


def _line_for(entry: Responded) -> ChatResponse | ModelError:
    """Return the reply, or the error that it came in."""
    response = entry.response
    error: ModelError
    if entry.problem:
        error = MalformedCallError(entry.problem)
    elif response.finished_reason is FinishedReason.INTERRUPTED:
        error = StreamInterruptedError("The reply broke off.")
    elif entry.use is Use.BROKEN and not response.is_broken:
        error = ServerError("The reply ended in an error.")
    else:
        return response
    error.spec = response.spec
    error.response = response
    return error


def _error_behind(entry: Entry) -> ModelError | None:
    """Return the provider's error that made the run end, or give up a way of finishing."""
    if not isinstance(entry, (Ended, Abandoned)):
        return None
    cause = entry.cause.rpartition("No final answer could be had: ")[2]
    name, _, message = cause.partition(": ")
    kind = getattr(errors, name, None)
    if isinstance(kind, type) and issubclass(kind, ModelError):
        return kind(message)
    was_refused_as_too_long = cause.startswith("the reply was cut off, and the context is full")
    if was_refused_as_too_long or (isinstance(entry, Abandoned) and cause == "the context is full"):
        return ContextOverflowError("The context was full.")
    return None
