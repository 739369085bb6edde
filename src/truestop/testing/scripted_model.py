"""A model for unit tests. Its replies go through the real accumulator, so they get the real verdict."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Self, TypeAlias, Unpack

from truestop.core.errors import StreamInterruptedError
from truestop.core.events import Delta, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models import tracing
from truestop.models.arrival import Generated
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked_settings
from truestop.protocols.registry import all_protocols
from truestop.providers.families import keeps_thinking_apart
from truestop.react.result import RunResult
from truestop.replies import wire_events
from truestop.replies.accumulator import Accumulator
from truestop.replies.reasons import stopped_by
from truestop.replies.source import Source
from truestop.replies.wire_events import WireEvent
from truestop.testing.past_runs import PastRun
from truestop.testing.script import Line, Reply, as_reply, fragments

LineOrError: TypeAlias = Line | ChatResponse | Exception

# OpenAI Chat's words come first, and the other protocols fill in what it lacks.
_REASONS: dict[str, FinishedReason] = {}
for _protocol in all_protocols().values():
    _REASONS.update(_protocol.reasons)


class ScriptedModel(Model):
    """Gives the script's replies in order.

    Args:
        script: Text, `Call`s, `Reply`s, responses to give as they are, and errors to raise. Or a function that picks
            one for each request, for runs that overlap.
        spec: The model to pose as, where the price matters.

    Attributes:
        requests: What it was asked, each with `messages`, `tools` and `settings`.
    """

    def __init__(
        self,
        script: Iterable[LineOrError] | Callable[[Request], LineOrError],
        *,
        spec: str = "scripted:model",
        **settings: Unpack[Settings],
    ) -> None:
        self._script: list[LineOrError] | Callable[[Request], LineOrError]
        if callable(script):
            self._script = script
        elif isinstance(script, str):
            self._script = [script]
        else:
            self._script = list(script)
        self.specs = (spec,)
        self.settings = checked_settings(settings)
        self.requests: list[Request] = []
        self._max_output_tokens: int | None = None

    @classmethod
    def from_run(cls, result: RunResult, *, inside: str = "") -> Self:
        """Return a model that gives a run's replies again, with their verdicts, and raises the errors that it met.

        Args:
            inside: The id of a call that began an inner run, to play that run's model instead.
        """
        past = PastRun(result, inside)
        model = cls(past.script())
        model.specs = past.specs() or model.specs
        model._max_output_tokens = past.highest_raised_cap()
        return model

    @property
    def max_output_tokens(self) -> int | None:
        return self._max_output_tokens

    def generate(self, request: Request) -> Generated:
        request = request.with_defaults(self.settings)
        return tracing.model_call(self._play(request), self.specs[0], request)

    async def _play(self, request: Request) -> Generated:
        spec = self.specs[0]
        accumulator = Accumulator(_source_of(request, spec))
        self.requests.append(request)
        line = self._line_for(request)
        if isinstance(line, Exception):
            raise line
        if isinstance(line, ChatResponse):
            yield line
            return
        for delta in _deltas(as_reply(line), accumulator):
            if request.stream:
                yield delta
        if not accumulator.is_settled:
            error = StreamInterruptedError("The scripted reply broke off.")
            error.spec = spec
            error.response = accumulator.response()
            raise error
        yield accumulator.response()

    def _line_for(self, request: Request) -> LineOrError:
        """Return the script's answer to the latest request."""
        if callable(self._script):
            return self._script(request)
        number = len(self.requests)
        if number > len(self._script):
            last = request.messages[-1] if request.messages else None
            raise AssertionError(f"The script has no reply for request {number}, which ends with {last}")
        return self._script[number - 1]


def _source_of(request: Request, spec: str) -> Source:
    return Source(
        spec=spec,
        origin=spec,
        cap=request.settings.get("max_tokens"),
        tools={tool.name: tool.parameters for tool in request.tools},
        is_verbatim=True,
        id_seed=len(request.messages),
        keeps_thinking_apart=partial(keeps_thinking_apart, spec),
    )


def _deltas(reply: Reply, accumulator: Accumulator) -> Iterator[Delta]:
    """Feed the reply to the accumulator, and yield what a reader of the stream would see."""
    for event in _wire_events(reply):
        yield from accumulator.add(event)
    yield from accumulator.end_of_body()


def _wire_events(reply: Reply) -> Iterator[WireEvent]:
    """Yield the events that a decoder would make of the reply."""
    for piece in fragments(reply.thinking):
        yield ThinkingDelta(piece)
    for piece in fragments(reply.text):
        yield TextDelta(piece)
    for index, call in enumerate(reply.calls):
        yield wire_events.PartStarted("call")
        pieces = fragments(call.text) or [""]  # A call with no arguments still has to bring its name.
        for piece in pieces:
            yield ToolCallDelta(index, piece, call.name, call.id)
    if reply.breaks_off:
        return
    word = reply.word(_REASONS)
    if word:
        yield stopped_by(word, _REASONS)
    yield reply.usage
    yield wire_events.EndMarked()
