"""The limits on a run: its tokens, cost and requests, and how often it may make each kind of recovery."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from truestop.models.costs import total_cost
from truestop.react.config import ReActConfig
from truestop.react.journal.entries import Entry, Outcome, RecoveryKind
from truestop.react.journal.state import RunState
from truestop.react.result import costs_in
from truestop.react.turn.actions import Record, Stop

STILL_WORKING = "the model was still working. Raise max_iters, or go on with resume()"

# Looking a price up takes time, so each entry is priced once: how many of a run's have been, and their costs.
_priced: WeakKeyDictionary[RunState, tuple[int, list[float | None]]] = WeakKeyDictionary()


class Bound(NamedTuple):
    """How often a kind of recovery may be made.

    Attributes:
        most: Reads that number from the config.
        is_for_the_whole_run: The count does not start again when a tool has run.
    """

    most: Callable[[ReActConfig], int]
    is_for_the_whole_run: bool = False


BOUNDS = {
    RecoveryKind.TRUNCATED_CALL: Bound(lambda config: config.max_truncation_retries),
    RecoveryKind.CONTINUATION: Bound(lambda config: config.max_continuations),
    RecoveryKind.NUDGE: Bound(lambda config: config.max_nudges),
    # Otherwise a model could work and fail its check for ever.
    RecoveryKind.INVALID_OUTPUT: Bound(lambda config: config.max_output_retries, is_for_the_whole_run=True),
    RecoveryKind.VERIFICATION: Bound(lambda config: config.max_verify_retries, is_for_the_whole_run=True),
}


class Limits:
    """Keeps one run within its config."""

    def __init__(self, config: ReActConfig) -> None:
        self._config = config

    def reached(self, state: RunState) -> Stop | None:
        """Return the ending, if a limit forbids another request."""
        return self._tokens_reached(state) or self._cost_reached(state) or self._requests_reached(state)

    def has_a_try_left(self, state: RunState, kind: RecoveryKind) -> bool:
        """Return True if the run may make another recovery of this kind."""
        bound = BOUNDS[kind]
        since = state.first_step if bound.is_for_the_whole_run else state.last_working_step
        spent = [each for each in state.recoveries_since(since, kind) if each.step not in state.free_steps]
        return len(spent) < bound.most(self._config)

    def record_unless_reached(self, state: RunState, *entries: Entry) -> Record | Stop:
        """Return the action that records a recovery's entries, or the ending if no request may follow them."""
        return self.reached(state) or Record(*entries)

    def _tokens_reached(self, state: RunState) -> Stop | None:
        if not self._config.max_total_tokens or not state.responses:
            return None
        latest = state.responses[-1]
        if not latest.usage.total_tokens and not latest.is_broken:
            return Stop(Outcome.OVER_BUDGET, "the server reports no usage, so max_total_tokens cannot be kept")
        tokens = state.usage.total_tokens
        if tokens >= self._config.max_total_tokens:
            return Stop(Outcome.OVER_BUDGET, f"it used {tokens:,} tokens. Raise max_total_tokens to go on")
        return None

    def _cost_reached(self, state: RunState) -> Stop | None:
        if not self._config.max_cost or all(response.is_broken for response in state.responses):
            return None
        priced_entries, costs = _priced.get(state, (0, []))
        new_entries = state.entries[priced_entries:]
        costs += costs_in(new_entries)
        _priced[state] = (priced_entries + len(new_entries), costs)
        cost = total_cost(costs)
        if cost is None:
            return Stop(Outcome.OVER_BUDGET, "a response has no usage or no price, so max_cost cannot be kept")
        if cost >= self._config.max_cost:
            return Stop(Outcome.OVER_BUDGET, f"it cost ${cost:.4f}. Raise max_cost to go on")
        return None

    def _requests_reached(self, state: RunState) -> Stop | None:
        if state.step - state.first_step >= self._config.max_iters:
            return Stop(Outcome.MAX_ITERS, STILL_WORKING)
        return None
