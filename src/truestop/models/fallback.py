"""A model made of several, tried in order."""

import logging
from collections.abc import Iterable
from contextlib import aclosing
from dataclasses import replace

from truestop.core.errors import ConfigurationError, ModelError, did_you_mean
from truestop.core.events import Discarded
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Generated, billed_for, broken_off, text_added_by
from truestop.models.chat import ChatModel
from truestop.models.model import Model
from truestop.prompts.request import Request

_log = logging.getLogger("truestop")


class FallbackModel(Model):
    """Asks each model in turn, until one answers. The last model's reply or error stands.

    Args:
        models: Models or specs.
        on: Finish reasons to move on after, as well as errors. `LENGTH` also covers cuts that the provider hid. Where
            deltas have gone out, a `Discarded` event follows them. Outside a run, an error in the middle of a stream
            moves on only with `INTERRUPTED` here, so that readers who did not ask for it never see two answers.
    """

    _needs_a_loop = False

    def __init__(self, *models: Model | str, on: Iterable[FinishedReason] | FinishedReason = ()) -> None:
        self.models = tuple(ChatModel(model) if isinstance(model, str) else model for model in models)
        if not self.models or not all(isinstance(model, Model) for model in self.models):
            raise ConfigurationError("FallbackModel takes one or more models or specs: FallbackModel(a, b).")
        self.on = _finish_reasons(on)
        self.specs = tuple(spec for model in self.models for spec in model.specs)
        self.settings = self.models[0].settings

    @property
    def max_output_tokens(self) -> int | None:
        limits = []
        for model in self.models:
            has_its_own_cap = model.settings.get("max_tokens")
            if has_its_own_cap or model.max_output_tokens is None:
                return None
            limits.append(model.max_output_tokens)
        return min(limits)

    @property
    def inner_models(self) -> tuple[Model, ...]:
        return self.models

    async def generate(self, request: Request) -> Generated:
        may_discard = request.may_discard or FinishedReason.INTERRUPTED in self.on
        passed_over = _PassedOver()
        # Only the model that wrote a cut reply can go on from its very next token.
        models = [model for model in self.models if request.prefill in model.specs] or self.models
        for position, model in enumerate(models, start=1):
            is_last = position == len(models)
            was_seen = False
            characters = 0
            response: ChatResponse | None = None
            try:
                async with aclosing(model.generate(request)) as items:
                    async for item in items:
                        if isinstance(item, ChatResponse):
                            response = item
                            continue
                        was_seen = True
                        characters += text_added_by(item)
                        yield item
            except ModelError as error:
                if is_last or (was_seen and not may_discard):
                    passed_over.note_on(error, model.specs[0])
                    raise
                billed = billed_for(error, model.specs[0])
                cause = f"{model.specs[0]} raised {type(error).__name__}: {error.message[:300]}"
            else:
                if response is None:  # Whoever reads the reply reports that.
                    return
                if is_last or not self._moves_on_after(response):
                    yield passed_over.added_to(response)
                    return
                billed = [*response.passed_over, replace(response, passed_over=())]
                cause = f"{model.specs[0]} ended {response.ending}"
            _log.warning("Falling back: %r", cause)
            passed_over.add(cause, billed)
            if was_seen:
                yield Discarded(cause, characters)

    def _moves_on_after(self, response: ChatResponse) -> bool:
        return response.finished_reason in self.on or (response.truncated and FinishedReason.LENGTH in self.on)

    def __repr__(self) -> str:
        return f"FallbackModel({', '.join(map(repr, self.models))})"


class _PassedOver:
    """Why each earlier model was left, and those of their responses that may be on the bill."""

    def __init__(self) -> None:
        self._causes: list[str] = []
        self._responses: list[ChatResponse] = []

    def add(self, cause: str, billed: list[ChatResponse]) -> None:
        self._causes.append(cause)
        self._responses += billed

    def added_to(self, response: ChatResponse) -> ChatResponse:
        """Return the response with these causes and responses before any of its own."""
        if not self._causes:
            return response
        causes = [*self._causes, *response.metadata.get("fallbacks", ())]
        passed_over = (*self._responses, *response.passed_over)
        return replace(response, metadata=response.metadata | {"fallbacks": causes}, passed_over=passed_over)

    def note_on(self, error: ModelError, spec: str) -> None:
        for cause in self._causes:
            error.add_note(f"Before that: {cause}")
        if self._responses:
            error.response = self.added_to(error.response or broken_off(spec))


def _finish_reasons(given: Iterable[FinishedReason] | FinishedReason) -> frozenset[FinishedReason]:
    """Return the reasons as a set. Plain words will do, in any case."""
    if isinstance(given, str):
        given = [given]
    words = {reason.lower() for reason in given}
    unknown = words - set(FinishedReason)
    if unknown:
        word = min(unknown)
        raise ConfigurationError(f"{word!r} is no FinishedReason. {did_you_mean(word, FinishedReason)}")
    return frozenset(map(FinishedReason, words))
