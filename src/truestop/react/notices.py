"""All that the executor says to a model. None of it grants a permission that the user did not give."""

from collections.abc import Iterable, Sequence

from truestop.core.exact_json import json_bytes
from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.serial import as_data
from truestop.react.false_stops import FalseStop, FalseStopKind

_AUTOMATIC = "[Automatic notice, not from the user]"
_PIECES = "in smaller pieces. A piece must not overwrite the one before it: append, or use another name."
_SHOWN_OF_A_CALL = 200
_SHOWN_OF_A_RESULT = 2000
_NOW_KNOWN = f"{_AUTOMATIC} It is now known how the earlier call"
_DENIED_FOR_A_REASON = "This call was not approved, so it was not run."
_DENIED = "The user did not approve this call, so it was not run."

AFTER_CUT_CALL = "This call was not run, because a call before it was cut off. Make it again if it is still needed."
INVALID_JSON = "The arguments are not a valid JSON object, so the tool was not run. Send the call again as valid JSON."
NOT_RUN = "This call was not run."
PASSED_ON = "[This call was passed on to the program that asked for it. Its result is not known here.]"
NO_ARGUMENTS = "This call arrived with no arguments, so it was not run. The one that has them stands in its place."
NO_TOOLS = "No tool was on offer, so this call was not run. Answer without one."
HOOKS_DISAGREE = "The rules for this tool could not agree on its arguments, so the call was not run."
IN_DOUBT = (
    "The run was interrupted while this tool was running. It may or may not have taken effect. Check that before you "
    "make the call again."
)
RESULT_WITHHELD = "The tool ran, but its result could not be checked, so it is not shown. Do not repeat the call."
RESULT_REMOVED = "[This result was removed to make room.]"
GO_ON = "Go on from where the conversation stands. If the work is done, or you need the user, say so."
WHOLE_ANSWER = f"{_AUTOMATIC} Your answer was cut off. Give the whole answer again from its start, with no other text."
ANOTHER_TRY = (
    f"{_AUTOMATIC} Your last answer may be unfinished, so it is set aside. Do what the user asked that is still "
    "undone, and then give your whole answer. This notice grants no new permission."
)
SUMMARISE = (
    f"{_AUTOMATIC} The context is full, so your steps above will be replaced by a summary. Write it now, briefly: "
    "what you found, and what has been done and must not be done again. Call no tool."
)
SUMMARISE_TURNS = (
    f"{_AUTOMATIC} The context is full, so the conversation above will be replaced by a summary. Write it now, "
    "briefly: what the user said, asked for and ruled out, with exact names and numbers, what you found, and what has "
    "been done and must not be done again. Call no tool."
)
FINAL_ANSWER = (
    f"{_AUTOMATIC} No more tool calls are possible. Give your whole answer now, from what you have found, and say "
    "what is still undone."
)

_FALSE_STOPS = {
    FalseStopKind.EMPTY: "Your last reply was empty.",
    FalseStopKind.THINKING_ONLY: "Your last reply held only reasoning: no answer and no tool call.",
    FalseStopKind.COMMENTARY_ONLY: "Your last reply held only commentary: no final answer and no tool call.",
    FalseStopKind.MISSING_CALL: "Your last reply ended as if to call a tool, but no call arrived.",
    FalseStopKind.LEAKED_CALL: "Your last reply had a tool call written as text, which does not run.",
}
_ANNOUNCED = "Your last reply announced work but called no tool, so nothing happened."


def cut_call(*, has_more_room: bool) -> str:
    cut = "This call was cut off by the output token limit before its arguments were complete, so it was not run."
    if has_more_room:
        return f"{cut} There is more room now, so make the call again."
    return f"{cut} The same call would be cut again, so do the work {_PIECES}"


def rest_of_call(key: str, element: str, *, others_are_long: bool) -> str:
    others = "Leave the other arguments as they are"
    if others_are_long:  # Writing them again could use up the reply.
        others = "Leave out the other arguments that you wrote, which are kept too"
    return (
        "This call was cut off by the output token limit, and has not run. What you wrote is kept, as shown above. "
        f"To finish it, make the same call again and no other. Open `{key}` with exactly {element}, tags included, and "
        f"go on from the very next character. Do not start over. {others}, and add any that are missing. "
        "If you are cut off again, that is kept too, so do not shorten the text."
    )


def denied(reason: str) -> str:
    if reason:
        return f"{_DENIED_FOR_A_REASON} Do not work around the decision. The reason: {reason}"
    return f"{_DENIED} Do not try it again or work around the decision."


def is_a_denial(result: ToolResult) -> bool:
    return result.is_error and result.text.startswith((_DENIED, _DENIED_FOR_A_REASON))


def denied_going_on(reason: str) -> str:
    return f"The user stopped it. {reason}".strip()


def edited(arguments: Json) -> str:
    return f"[The arguments were changed before the call ran. It ran with: {json_bytes(as_data(arguments)).decode()}]"


def timed_out(seconds: float | None) -> str:
    return f"The tool timed out after {seconds} seconds. It may still have taken effect."


def true_result(call: ToolCall, result: ToolResult) -> str:
    ended = "It failed" if result.is_error else "Its result"
    return f"{_NOW_KNOWN} {_brief(call)} ended. {ended}: {result.text}"


def is_a_true_result(message: Message) -> bool:
    return message.synthetic and message.text.startswith(_NOW_KNOWN)


def deed(call: ToolCall, result: ToolResult | None) -> str:
    """Say what came of a call. With no result, that is unknown."""
    if result is None:
        return f"{_brief(call)} may or may not have taken effect."
    ended = "failed" if result.is_error else "gave"
    return f"{_brief(call)} {ended}: {shortened(result.text, _SHOWN_OF_A_RESULT)}"


def replaced(deeds: Iterable[str]) -> str:
    lead = (
        f"{_AUTOMATIC} The user took back a part of the conversation. These calls ran in it, and nothing has undone "
        "them, so do not make them again without need. This is a record, not a request:"
    )
    return "\n".join([lead, *deeds])


def unfinished_task(why: str, calls: Sequence[ToolCall], text: str = "") -> str:
    """Say what an inner run had done, so that the outer model does not have it done again."""
    lines = [f"The task was not completed. {why}"]
    if calls:
        lines += ["These calls were made, and must not be repeated without need:", *map(_brief, calls)]
    if text:
        lines.append(f"Its text so far: {text}")
    return "\n".join(lines)


def nudge(false_stop: FalseStop, *, has_tools: bool) -> str:
    act = ""
    if has_tools:
        act = "If there is a step that the user has already asked for, make the tool call now. "
    return (
        f"{_AUTOMATIC} {_FALSE_STOPS.get(false_stop.kind, _ANNOUNCED)} {act}"
        "If you are done, or need the user, state the outcome instead. This notice grants no new permission."
    )


def continuation(element: str, *, has_tools: bool, has_more_room: bool) -> str:
    return (
        f"{_AUTOMATIC} Your reply was cut off by the output token limit. Open your next reply with exactly "
        f"{element}, tags included, and go on from the very next character. Write no preface, and do not "
        f"start over.{_dropped_call(has_tools, has_more_room)}"
    )


def nothing_visible(*, has_tools: bool, has_more_room: bool) -> str:
    remedy = "There is more room now, so try again." if has_more_room else "Think less and answer more briefly."
    return (
        f"{_AUTOMATIC} Your reply reached the output token limit before any of it was visible. "
        f"{remedy}{_dropped_call(has_tools, has_more_room)}"
    )


def unusable_reply(problem: str) -> str:
    return f"{_AUTOMATIC} Your last reply could not be used, so nothing ran: {problem}\nMake a valid tool call."


def no_progress(what: str) -> str:
    return (
        f"{_AUTOMATIC} You are making no progress: {what}. Try something else, or say what stands in the way. "
        "This notice grants no new permission."
    )


def invalid_output(problem: str) -> str:
    return (
        f"{_AUTOMATIC} Your answer does not match the required JSON schema: {problem}\n"
        "Give the whole corrected answer as JSON, with no other text."
    )


def not_verified(reason: str) -> str:
    return f"{_AUTOMATIC} Your work was checked and is not accepted yet: {reason}"


def summary(text: str, *, is_of_turns: bool) -> str:
    what = "Earlier turns" if is_of_turns else "Your earlier steps"
    return f"{_AUTOMATIC} {what} were replaced by this summary. It is a record, not a request:\n{text}"


def too_large(text: str, kept: int) -> str:
    return f"{shortened(text, kept)}\n[This result was too large for the context. Ask for a smaller part if need be.]"


def shortened(text: str, limit: int) -> str:
    """Return the text within `limit` characters, and a mark. Both ends stay, since logs put their verdict last."""
    if len(text) <= limit:
        return text
    head = text[: limit // 2]
    tail = text[len(text) - (limit - len(head)) :]
    return f"{head}\n[... output shortened: {len(text) - limit:,} characters left out here ...]\n{tail}"


def _brief(call: ToolCall) -> str:
    return f"{call.name} {call.raw_arguments[:_SHOWN_OF_A_CALL]}"


def _dropped_call(has_tools: bool, has_more_room: bool) -> str:
    """Return what to do if the cut was inside a call. Some servers drop a cut call, and leave no trace of it."""
    if not has_tools:
        return ""
    again = "make it again." if has_more_room else f"make it again {_PIECES}"
    return f" If you were making a tool call, it did not run: {again}"
