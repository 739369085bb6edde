"""The kinds of bad ending and of recovery, each with what to change.

A run's own `cause` may quote a user, a model or a tool. These words quote nobody, so every page may show them.
"""

from typing import NamedTuple

from truestop.core import errors
from truestop.core.response import FinishedReason
from truestop.react.journal.entries import Ended, Outcome, RecoveryKind
from truestop.react.journal.state import RunState
from truestop.stores.selection import UNFINISHED


class Cause(NamedTuple):
    """What happened, and what to change. Backticks set code apart."""

    what: str
    advice: str


_NO_ENDING = Cause("The run has no ending", "A worker is still on it, or died. The same call again goes on with it.")
_CUT_CALL = Cause(
    "A tool call was cut off, and did not run",
    "Raise `max_tokens`, or set `finish_truncated_tool_call=True` to keep what was written and get the rest.",
)
_CUT_TEXT = Cause("The answer was cut off", "Raise `max_tokens` or `max_continuations`.")
_CUT_THINKING = Cause(
    "The limit was reached before anything was written", "Raise `max_tokens`, or lower `reasoning_effort`."
)
_CUT_WITH_NO_LIMIT = Cause(
    "A reply was unfinished, though no limit was reported",
    "Set `reject_truncated_tool_call=True` to let the model try again, and test the server with `truestop probe`.",
)
_FULL_CONTEXT = Cause("The context was full", "Set `compact=True`, shorten the prompt, or use a larger model.")
_BROKEN = Cause(
    "Replies kept breaking off", "Try again later. If it lasts, check any gateway's timeout, or add a `FallbackModel`."
)
_OWN_FUNCTION = Cause(
    "A hook, a check or the store raised an error", "Look for the error in your program's log, mend it and go on."
)
_EMPTY = Cause("The model kept giving no answer", "Raise `max_nudges`, lower `reasoning_effort`, or use another model.")
_LEAKED_CALL = Cause(
    "The model wrote its tool call as text", "Turn on the server's tool parser, or use a model that is made for tools."
)
_INVALID_OUTPUT = Cause(
    "The answer kept not fitting `output=`", "Simplify the type, describe its fields, or raise `max_output_retries`."
)
_IN_DOUBT = Cause(
    "The run completed with a call in doubt",
    "Its tool timed out or was interrupted. Check whether each of `result.calls_in_doubt` took effect.",
)
_BY_OUTCOME = {
    Outcome.AWAITING_APPROVAL: Cause("A call waits for a decision", "Approve or deny it with `resume()`."),
    Outcome.STALLED: Cause(
        "The model kept announcing work, and did not do it", "Raise `max_nudges`, or use a stronger model."
    ),
    Outcome.UNCONFIRMED: Cause(
        "The server did not say why the model stopped",
        "Treat the answer as possibly cut. Confirm it with `output=` or `verify`, or use another route to the model.",
    ),
    Outcome.REFUSED: Cause(
        "The model refused, or a filter stopped it",
        'Use another model, or a `FallbackModel` with `on=["filtered"]`. Or reword the prompt, as a new item.',
    ),
    Outcome.MAX_ITERS: Cause(
        "The model was still working at `max_iters`", "Raise `max_iters`, or set `final_answer=True`."
    ),
    Outcome.OVER_BUDGET: Cause("The run reached its budget", "Raise `max_total_tokens` or `max_cost`."),
    Outcome.UNVERIFIED: Cause(
        "`verify` kept rejecting the answer", "Have it give a clearer reason, or raise `max_verify_retries`."
    ),
    Outcome.STUCK: Cause(
        "The model's calls led nowhere",
        "Make the tool's result or error more helpful. For polling, set `max_repeats=None`.",
    ),
    Outcome.CANCELLED: Cause("The run was cancelled", "The same call again goes on with it."),
}
_ADVICE_FOR_ANY_ERROR = "Read the provider's words in the run's cause. Check the model's name and your settings."

RECOVERIES = {
    RecoveryKind.RETRY: Cause("A reply broke off, and was asked for again", "Check the route to the model."),
    RecoveryKind.TRUNCATED_CALL: Cause(
        "A cut call was rejected", "Raise `max_tokens`, or set `finish_truncated_tool_call=True`."
    ),
    RecoveryKind.PIECE: Cause("A cut call was finished in pieces", "Raise `max_tokens`."),
    RecoveryKind.CONTINUATION: Cause("Cut text was continued", "Raise `max_tokens`."),
    RecoveryKind.NUDGE: Cause("A false stop was nudged", "Tell the model to act without announcing it."),
    RecoveryKind.INVALID_OUTPUT: Cause("An answer did not fit `output=`", "Simplify the type, or describe its fields."),
    RecoveryKind.VERIFICATION: Cause("`verify` rejected an answer", "Put what it checks into the prompt."),
}


def outcome_in(state: RunState) -> str:
    if state.ending is None:
        return UNFINISHED
    return state.ending.outcome.value


def has_a_doubt(state: RunState) -> bool:
    """Return True if a call may or may not have taken effect. Until a run has ended, its tools may just be running."""
    doubts = state.doubts.copy()
    if state.ending:
        state.doubt_running_calls(doubts)
    return bool(doubts.calls)


def cause_of(state: RunState) -> Cause | None:
    """Return the kind of the run's ending, or None if all is well."""
    ending = state.ending
    if ending is None:
        return _NO_ENDING
    match ending.outcome:
        case Outcome.COMPLETED if has_a_doubt(state):
            return _IN_DOUBT
        case Outcome.COMPLETED:
            return None
        case Outcome.TRUNCATED:
            return _kind_of_cut(state, ending)
        case Outcome.FAILED:
            return _kind_of_failure(state, ending)
        case Outcome.STALLED if "(leaked_call)" in ending.cause or "(missing_call)" in ending.cause:
            return _LEAKED_CALL
        case Outcome.STALLED if state.responses and not state.responses[-1].answer.strip():
            return _EMPTY
        case Outcome.UNVERIFIED if state.rejection and state.rejection.kind is RecoveryKind.INVALID_OUTPUT:
            return _INVALID_OUTPUT
    return _BY_OUTCOME[ending.outcome]


def _kind_of_cut(state: RunState, ending: Ended) -> Cause:
    if "the context is full" in ending.cause:
        return _FULL_CONTEXT
    cut = next((response for response in reversed(state.responses) if response.truncated), None)
    if cut is None:
        return _CUT_WITH_NO_LIMIT
    if cut.limit == "context":
        return _FULL_CONTEXT
    if cut.tool_calls:
        met_a_limit = cut.finished_reason is FinishedReason.LENGTH or cut.limit
        return _CUT_CALL if met_a_limit else _CUT_WITH_NO_LIMIT
    if cut.text.strip() or state.text.strip():
        return _CUT_TEXT
    return _CUT_THINKING


def _kind_of_failure(state: RunState, ending: Ended) -> Cause:
    name = ending.cause.partition(": ")[0]
    kind = getattr(errors, name, None)
    if kind is errors.ContextOverflowError and "the context is full" in ending.cause:
        return _FULL_CONTEXT
    if kind is errors.StreamInterruptedError:
        return _BROKEN
    if isinstance(kind, type) and issubclass(kind, errors.ModelError):
        return Cause(f"The request failed with `{name}`", kind.advice or _ADVICE_FOR_ANY_ERROR)
    if ending.cause.endswith(" was raised"):
        return _OWN_FUNCTION
    if state.responses and state.responses[-1].is_broken:
        return _BROKEN
    return Cause("The request failed", _ADVICE_FOR_ANY_ERROR)
