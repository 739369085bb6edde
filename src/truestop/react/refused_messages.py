"""Telling when a run stops because the provider refused the user's message for what it is."""

import re

from truestop.core.errors import ContextOverflowError, InvalidRequestError, UnsupportedError
from truestop.core.messages import RefusedFor
from truestop.react.journal.entries import Outcome
from truestop.react.journal.state import RunState
from truestop.react.turn.actions import Stop

_NAMES_A_FILE = r"(?i)image|file|pdf|document|media|mime|base64|vision|modal"
_NAMES_A_SETTING = r"(?i)temperature|top_?[pk]|max_?\w*tokens|penalty|seed|effort|thinking|schema|tool|stop_?seq"


def refusal_behind(stop: Stop, state: RunState) -> RefusedFor | None:
    """Return what the provider refused the user's latest words for, if that is why the run stops."""
    error = stop.error
    refused_for: RefusedFor
    if stop.outcome is Outcome.REFUSED:
        refused_for = "filter"
    elif stop.outcome is not Outcome.FAILED:
        return None
    elif isinstance(error, ContextOverflowError) and not error.blames_the_cap:
        refused_for = "size"
    elif isinstance(error, UnsupportedError) or (isinstance(error, InvalidRequestError) and _may_be_of_a_file(error)):
        refused_for = "file"
    else:
        return None
    return refused_for if state.conversation.suspects(refused_for) else None


def _may_be_of_a_file(error: InvalidRequestError) -> bool:
    """Return False if the error is about the model's name or a setting. Some providers say nothing of the cause."""
    if error.status == 404:
        return False
    return bool(re.search(_NAMES_A_FILE, error.message)) or not re.search(_NAMES_A_SETTING, error.message)
