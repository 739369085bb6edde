"""All that the executor says to a model. None of it grants a permission that the user did not give."""

from truestop.react.false_stops import FalseStop, FalseStopKind
from truestop.react.stitching import anchor

CUT_CALL = (
    "This call was cut off by the output token limit before its arguments were complete, so it was not run. "
    "The same call would be cut again: do the work in smaller pieces, with shorter arguments in each call."
)
AFTER_CUT_CALL = "This call was not run, because a call before it was cut off. Make it again if it is still needed."
INVALID_JSON = "The arguments are not a valid JSON object, so the tool was not run. Send the call again as valid JSON."
DENIED = "The user did not approve this call, so it was not run. Do not try it again or work around the decision."
NOT_RUN = "This call was not run."
CANCELLED_WHILE_RUNNING = "The run was cancelled while this tool was running. It may or may not have taken effect."
GO_ON = "Go on from where the conversation stands. If the work is done, or you need the user, say so."

_AUTOMATIC = "[Automatic notice, not from the user]"
_FALSE_STOPS = {
    FalseStopKind.EMPTY: "Your last reply was empty.",
    FalseStopKind.THINKING_ONLY: "Your last reply held only reasoning: no answer and no tool call.",
    FalseStopKind.MISSING_CALL: "Your last reply ended as if to call a tool, but no call arrived.",
    FalseStopKind.LEAKED_CALL: "Your last reply had a tool call written as text, which does not run.",
}
_ANNOUNCED = "Your last reply announced work but called no tool, so nothing happened."
_DROPPED_CALL = " If you were making a tool call, it did not run: make it again in smaller pieces."


def nudge(false_stop: FalseStop, *, has_tools: bool) -> str:
    act = "If there is a step that the user has already asked for, make the tool call now. " if has_tools else ""
    return (
        f"{_AUTOMATIC} {_FALSE_STOPS.get(false_stop.kind, _ANNOUNCED)} {act}"
        "If you are done, or need the user, state the outcome instead. This notice grants no new permission."
    )


def continuation(text_so_far: str, *, has_tools: bool) -> str:
    ending = anchor(text_so_far)
    seam = f"Start by repeating exactly its last words, <last>{ending}</last> (without the tags), and go on from there"
    return (
        f"{_AUTOMATIC} Your reply was cut off by the output token limit. "
        f"{seam if ending else 'Go on from the very next character'}, with no preface and without starting over."
        f"{_DROPPED_CALL if has_tools else ''}"
    )


def nothing_visible(*, has_tools: bool) -> str:
    return (
        f"{_AUTOMATIC} Your reply reached the output token limit before any of it was "
        f"visible. Think less and answer more briefly.{_DROPPED_CALL if has_tools else ''}"
    )


def invalid_output(problem: str) -> str:
    return (
        f"{_AUTOMATIC} Your answer does not match the required JSON schema: {problem}\n"
        "Give the whole corrected answer as JSON, with no other text."
    )


def not_verified(reason: str) -> str:
    return f"{_AUTOMATIC} Your work was checked and is not accepted yet: {reason}"
