"""A model made of several, tried in order."""

import logging
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from dataclasses import replace

from truestop.core.accumulator import Accumulator, Source
from truestop.core.errors import ConfigurationError, ModelError, did_you_mean
from truestop.core.events import Discarded, StreamEvent
from truestop.core.request import Request
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.chat import ChatModel
from truestop.models.model import Model

_log = logging.getLogger("truestop")


class FallbackModel(Model):
    """Asks each model in turn, until one answers. The last model's reply or error stands.

    Args:
        models: Models or specs.
        on: Finish reasons to move on after, as well as errors. `LENGTH` also covers cuts that the provider hid. Where
            deltas have gone out, a `Discarded` event follows them. An error in the middle of a stream moves on only
            with `INTERRUPTED` here, so that readers who did not ask for it never see two answers.
    """

    def __init__(self, *models: Model | str, on: Iterable[FinishedReason] | FinishedReason = ()) -> None:
        self.models = tuple(ChatModel(model) if isinstance(model, str) else model for model in models)
        if not self.models or not all(isinstance(model, Model) for model in self.models):
            raise ConfigurationError("FallbackModel takes one or more models or specs: FallbackModel(a, b).")
        words = [reason.lower() for reason in ([on] if isinstance(on, str) else on)]
        if unknown := min(set(words) - set(FinishedReason), default=None):
            raise ConfigurationError(f"{unknown!r} is no FinishedReason. {did_you_mean(unknown, FinishedReason)}")
        self.on = frozenset(map(FinishedReason, words))
        self.specs = tuple(spec for model in self.models for spec in model.specs)
        self.settings = self.models[0].settings

    async def generate(self, request: Request, accumulator: Accumulator) -> AsyncGenerator[StreamEvent, None]:
        for position, model in enumerate(self.models, start=1):
            is_last, was_seen = position == len(self.models), False
            try:
                async with aclosing(model.generate(request, accumulator)) as events:
                    async for event in events:
                        was_seen = True
                        yield event
            except ModelError as error:
                if is_last or (was_seen and FinishedReason.INTERRUPTED not in self.on):
                    for earlier in accumulator.notes.get("fallbacks", ()):
                        error.add_note(f"Before that: {earlier}")
                    raise
                cause, response = (
                    f"{model.specs[0]} raised {type(error).__name__}: {error.message[:300]}",
                    error.response,
                )
            else:
                if is_last or not self._moves_on_after(answer := accumulator.response()):
                    return
                cause, response = f"{model.specs[0]} ended {answer.ending}", answer
            _log.warning("Falling back: %r", cause)
            accumulator.notes["fallbacks"] = [*accumulator.notes.get("fallbacks", ()), cause]
            accumulator.passed_over += [replace(response, passed_over=())] if response else []
            accumulator.begin(Source(self.models[position].specs[0]))
            if was_seen:
                yield Discarded(cause)

    def _moves_on_after(self, response: ChatResponse) -> bool:
        return response.finished_reason in self.on or (response.truncated and FinishedReason.LENGTH in self.on)

    def __repr__(self) -> str:
        return f"FallbackModel({', '.join(map(repr, self.models))})"
