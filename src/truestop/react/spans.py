"""The span around a run."""

from collections.abc import AsyncGenerator, Callable
from functools import partial

from truestop.core.errors import ConfigurationError
from truestop.models import tracing
from truestop.react.events import RunEvent
from truestop.react.result import RunResult


def traced_run(
    events: AsyncGenerator[RunEvent, None], spec: str, result: Callable[[], RunResult]
) -> AsyncGenerator[RunEvent, None]:
    """Return the events inside an `invoke_agent` span, which describes the `result` at their end."""
    start = partial(tracing.Span, "invoke_agent", "", tracing.model_attributes(spec))
    return tracing.traced(events, start, partial(_describe, result))


def _describe(read_result: Callable[[], RunResult], span: tracing.Span) -> None:
    try:
        result = read_result()
    except ConfigurationError:  # The run could not be read from its store.
        return
    span.set(
        {
            "gen_ai.conversation.id": result.run_id,
            "truestop.outcome": result.outcome.value,
            "truestop.recoveries": [recovery.kind.value for recovery in result.recoveries],
            "truestop.skipped_calls": len(result.skipped_calls),
            "gen_ai.response.finish_reasons": [
                response.raw_finish_reason or response.finished_reason.value for response in result.responses
            ],
            **tracing.usage_attributes(result.usage),
        }
    )
    span.set_content("truestop.cause", lambda: result.cause)
