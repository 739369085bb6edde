"""An executor as another executor's tool."""

from dataclasses import replace
from functools import partial

from truestop.core.errors import ConfigurationError
from truestop.models.costs import total_cost
from truestop.models.model import Model
from truestop.prompts.request import Request
from truestop.react.config import ReActConfig
from truestop.react.hooks import Hooks, RunScope
from truestop.react.inner_calls import InnerAgent
from truestop.react.journal.entries import Ended
from truestop.react.journal.journal import InnerJournal
from truestop.react.journal.state import RunState
from truestop.react.loop import Loop, traced_run
from truestop.react.result import costs_in, result_of
from truestop.tools.tool import ToolError


class InnerExecutor(InnerAgent):
    """Runs an executor's model and tools on a task, with the calling run's `deps` and at its expense."""

    def __init__(self, model: Model, template: Request, config: ReActConfig, hooks: tuple[Hooks, ...]) -> None:
        self.template = template
        self._model = model
        self._config = config
        self._hooks = hooks

    async def __call__(self, task: str) -> object:
        """Hand a task over.

        Args:
            task: What to do, with all that is needed to do it. Nothing else of the conversation is passed on.
        """
        raise ConfigurationError(
            "What as_tool() returns runs only as an executor's tool, unwrapped. Elsewhere, call executor.run(task)."
        )

    async def go_on(self, outer: RunScope, call_id: str) -> Ended:
        journal = InnerJournal(outer.journal, call_id)
        state = journal.state
        if not state.prompt[0].text.strip():
            raise ToolError("The task is empty.")
        scope = replace(outer, journal=journal, config=self._within_budget_of(outer, state), hooks=self._hooks)
        events = Loop(self._model, self.template, scope).events(has_reader=False)
        async for _ in traced_run(events, self._model.specs[0], partial(result_of, state)):
            pass
        assert state.ending
        return state.ending

    def _within_budget_of(self, outer: RunScope, inner: RunState) -> ReActConfig:
        """Return the config, with limits that leave the inner run no more than the outer one has left."""
        spent = outer.journal.state
        limits = outer.config
        tokens = [self._config.max_total_tokens]
        costs = [self._config.max_cost]
        if limits.max_total_tokens:
            tokens.append(limits.max_total_tokens - spent.usage.total_tokens + inner.usage.total_tokens)
        if limits.max_cost:
            costs.append(limits.max_cost - _known_cost(spent) + _known_cost(inner))
        if any(limit is not None and limit <= 0 for limit in (*tokens, *costs)):
            raise ToolError("The run's budget is spent.")
        return replace(
            self._config,
            max_total_tokens=min(filter(None, tokens), default=None),
            max_cost=min(filter(None, costs), default=None),
        )


def _known_cost(state: RunState) -> float:
    return total_cost(costs_in(state.entries)) or 0
