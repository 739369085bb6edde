"""A model made of several, tried in order."""

import logging
from collections.abc import Iterable
from contextlib import aclosing
from dataclasses import replace

from truestop.core.errors import ConfigurationError, ModelError, did_you_mean
from truestop.core.events import Discarded
from truestop.core.response import ChatResponse, FinishedReason
from truestop.models.arrival import Generated, broken_off, text_added_by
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

    @property
    def max_output_tokens(self) -> int | None:
        limits = [None if model.settings.get("max_tokens") else model.max_output_tokens for model in self.models]
        return None if None in limits else min(filter(None, limits))

    async def generate(self, request: Request) -> Generated:
        causes: list[str] = []
        passed_over: list[ChatResponse] = []

        def with_history(response: ChatResponse) -> ChatResponse:
            metadata = response.metadata | {"fallbacks": [*causes, *response.metadata.get("fallbacks", ())]}
            return replace(response, metadata=metadata, passed_over=(*passed_over, *response.passed_over))

        for position, model in enumerate(self.models, start=1):
            is_last, was_seen, characters = position == len(self.models), False, 0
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
                if is_last or (was_seen and not request.may_discard and FinishedReason.INTERRUPTED not in self.on):
                    for earlier in causes:
                        error.add_note(f"Before that: {earlier}")
                    if passed_over:
                        error.response = with_history(error.response or broken_off(model.specs[0]))
                    raise
                response = error.response
                causes.append(f"{model.specs[0]} raised {type(error).__name__}: {error.message[:300]}")
            else:
                if response is None:
                    return
                if is_last or not self._moves_on_after(response):
                    yield with_history(response) if causes else response
                    return
                causes.append(f"{model.specs[0]} ended {response.ending}")
            _log.warning("Falling back: %r", causes[-1])
            passed_over += [*response.passed_over, replace(response, passed_over=())] if response else []
            if was_seen:
                yield Discarded(causes[-1], characters)

    def _moves_on_after(self, response: ChatResponse) -> bool:
        return response.finished_reason in self.on or (response.truncated and FinishedReason.LENGTH in self.on)

    def __repr__(self) -> str:
        return f"FallbackModel({', '.join(map(repr, self.models))})"
