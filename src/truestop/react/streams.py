"""A run as a stream of events, inside its span."""

from functools import partial

from truestop.models import tracing
from truestop.models.blocking import block_on
from truestop.models.streams import BlockingStream, Stream
from truestop.react.events import RunEvent
from truestop.react.result import RunResult
from truestop.react.run import Run, attach_result


class RunStream(Stream[RunEvent]):
    """The events of one run. After `RunFinished` it raises wherever `run()` would."""

    def __init__(self, run: Run, spec: str) -> None:
        start = partial(tracing.Span, "invoke_agent", "", tracing.model_attributes(spec))
        super().__init__(tracing.traced(run.events(), start, lambda span: _describe(span, run.result)))
        self._run = run

    @property
    def result(self) -> RunResult:
        """How the run ended. If it was left or cancelled, what had finished, as `CANCELLED`."""
        return self._run.result

    async def finish(self) -> RunResult:
        """Runs to the end without looking at the events."""
        await self.drain()
        return self.result


class BlockingRunStream(BlockingStream[RunEvent]):
    """The blocking twin of `RunStream`."""

    _stream: RunStream

    @property
    def result(self) -> RunResult:
        return self._stream.result

    def finish(self) -> RunResult:
        try:
            return block_on(self._stream.finish())
        except KeyboardInterrupt as interrupt:
            attach_result(interrupt, self.result)
            raise


def _describe(span: tracing.Span, result: RunResult) -> None:
    span.set(
        {
            "truestop.outcome": result.outcome.value,
            "truestop.recoveries": [recovery.kind.value for recovery in result.recoveries],
            "truestop.skipped_calls": len(result.skipped_calls),
            "gen_ai.response.finish_reasons": [
                response.metadata.get("raw_finish_reason") or response.finished_reason.value
                for response in result.responses
            ],
            **tracing.usage_attributes(result.usage),
        }
    )
    span.set_content("truestop.cause", lambda: result.cause)
