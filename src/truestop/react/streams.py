"""A run as a stream of events, inside its span."""

from contextlib import suppress
from typing import Generic, Self, cast

from truestop.core.errors import ConfigurationError
from truestop.core.prompts import Prompt
from truestop.core.response import Output
from truestop.models.blocking import block_on
from truestop.models.streams import BlockingStream, Stream
from truestop.react.events import RunEvent
from truestop.react.result import RunResult
from truestop.react.run import Run, attach_result
from truestop.react.spans import traced_run


class RunStream(Stream[RunEvent], Generic[Output]):
    """The events of one run. After `RunFinished` it raises wherever `run()` would."""

    def __init__(self, run: Run, spec: str) -> None:
        super().__init__(traced_run(run.events(), spec, lambda: run.result))
        self._run = run

    @property
    def run_id(self) -> str:
        return self._run.run_id

    @property
    def result(self) -> RunResult[Output]:
        """How the run ended. Before that, or if it was left, what has been done so far, as `CANCELLED`."""
        return cast(RunResult[Output], self._run.result)

    def send(self, prompt: Prompt) -> None:
        """Adds a message from the user. It joins before the next request, and the run makes one if need be."""
        self._run.send(prompt)

    async def open(self) -> Self:
        """Claims the run in its store, as `async with` does. Call it early to learn of a conflict before any event."""
        await self._run.open()
        return self

    async def finish(self) -> RunResult[Output]:
        """Runs to the end without looking at the events."""
        await self.drain()
        return self.result

    async def drain(self) -> None:
        self._run.has_reader = False
        await super().drain()

    def wait_for_tools(self, *others: "RunStream[Output]") -> None:
        """Blocks until the sync tools that outlasted a cancellation have ended. Call it off the runs' event loop."""
        Run.wait_for_tools(self._run, *(other._run for other in others))

    async def __aenter__(self) -> Self:
        await self.open()
        return await super().__aenter__()

    async def aclose(self) -> None:
        try:
            await super().aclose()
        finally:
            await self._run.close()


class BlockingRunStream(BlockingStream[RunEvent], Generic[Output]):
    """The blocking twin of `RunStream`."""

    _stream: RunStream[Output]

    @property
    def run_id(self) -> str:
        return self._stream.run_id

    @property
    def result(self) -> RunResult[Output]:
        return self._stream.result

    def send(self, prompt: Prompt) -> None:
        self._stream.send(prompt)

    def finish(self) -> RunResult[Output]:
        try:
            self.drain()
        except KeyboardInterrupt as interrupt:
            with suppress(ConfigurationError):  # The run had not been read from its store yet.
                attach_result(interrupt, self.result)
            raise
        return self.result

    def __enter__(self) -> Self:
        block_on(self._stream.open())
        return self

    def _after_ctrl_c(self) -> None:
        self._stream.wait_for_tools()
