"""A model for unit tests. Its replies go through the real accumulator, so they get the real verdict."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeAlias, Unpack

from truestop.core.errors import StreamInterruptedError
from truestop.core.events import Delta, TextDelta, ThinkingDelta, ToolCallDelta
from truestop.models import tracing
from truestop.models.arrival import Generated
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings, checked
from truestop.protocols.registry import PROTOCOLS
from truestop.providers.families import keeps_thinking_apart
from truestop.replies import wire_events
from truestop.replies.accumulator import Accumulator
from truestop.replies.reasons import finished
from truestop.replies.source import Source
from truestop.replies.wire_events import WireEvent
from truestop.testing.script import Line, Reply, as_reply, fragments

Turn: TypeAlias = Line | Exception

# OpenAI Chat's words come first, and the other protocols fill in what it lacks.
_REASONS = {word: reason for protocol in PROTOCOLS.values() for word, reason in protocol.reasons.items()}


class ScriptedModel(Model):
    """Gives the script's replies in order.

    Args:
        script: Text, `Call`s, `Reply`s and errors to raise. Or a function that picks one for each request, for runs
            that overlap.
        spec: The model to pose as, where the price matters.

    Attributes:
        requests: What it was asked, each with `messages`, `tools` and `settings`.
    """

    def __init__(
        self,
        script: Iterable[Turn] | Callable[[Request], Turn],
        *,
        spec: str = "scripted:model",
        **settings: Unpack[Settings],
    ) -> None:
        self._script = script if callable(script) else [script] if isinstance(script, str) else list(script)
        self.specs = (spec,)
        self.settings = checked(settings)
        self.requests: list[Request] = []

    def generate(self, request: Request) -> Generated:
        request = request.with_defaults(self.settings)
        return tracing.model_call(self._play(request), self.specs[0], request)

    async def _play(self, request: Request) -> Generated:
        spec = self.specs[0]
        cap, tools = request.settings.get("max_tokens"), {tool.name: tool.parameters for tool in request.tools}
        source = Source(
            spec,
            spec,
            cap,
            tools,
            is_verbatim=True,
            id_seed=len(request.messages),
            keeps_thinking_apart=partial(keeps_thinking_apart, spec),
        )
        accumulator = Accumulator(source)
        turn = self._next_turn(request)
        if isinstance(turn, Exception):
            raise turn
        for delta in _deltas(as_reply(turn), accumulator):
            if request.stream:
                yield delta
        if not accumulator.is_settled:
            error = StreamInterruptedError("The scripted reply broke off.")
            error.spec, error.response = spec, accumulator.response()
            raise error
        yield accumulator.response()

    def _next_turn(self, request: Request) -> Turn:
        self.requests.append(request)
        if callable(self._script):
            return self._script(request)
        if len(self.requests) > len(self._script):
            last = request.messages[-1] if request.messages else None
            raise AssertionError(f"The script has no reply for request {len(self.requests)}, which ends with {last}")
        return self._script[len(self.requests) - 1]


def _deltas(reply: Reply, accumulator: Accumulator) -> Iterator[Delta]:
    for event in _events(reply):
        yield from accumulator.add(event)
    yield from accumulator.end_of_body()


def _events(reply: Reply) -> Iterator[WireEvent]:
    yield from map(ThinkingDelta, fragments(reply.thinking))
    yield from map(TextDelta, fragments(reply.text))
    for index, call in enumerate(reply.calls):
        yield wire_events.PartStarted("call")
        yield from (ToolCallDelta(index, piece, call.name, call.id) for piece in fragments(call.text) or [""])
    if reply.breaks_off:
        return
    if word := reply.word(_REASONS):
        yield finished(word, _REASONS)
    yield from (reply.usage, wire_events.EndMarked())
