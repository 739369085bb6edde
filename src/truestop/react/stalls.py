"""Whether a reply that ended normally, with no call, is a false stop."""

from collections.abc import Collection, Sequence

from truestop.core.messages import Message
from truestop.core.response import FinishedReason
from truestop.react.config import ReActConfig
from truestop.react.false_stops import FalseStop, FalseStopKind, find_leaked_call, without_inline_thinking
from truestop.react.state import RunState


def find_false_stop(state: RunState, config: ReActConfig, tool_names: Collection[str]) -> FalseStop | None:
    response = state.responses[-1]
    answer = state.latest_answer if response.text.strip() else ""
    text = without_inline_thinking(answer).strip()
    user, after_tool_round = _latest_request(state.messages)
    if tool_names:
        for channel in filter(None, (answer, response.thinking)):
            if leak := find_leaked_call(channel, tool_names=tool_names, user=user):
                return leak
    if response.finished_reason is FinishedReason.TOOL_CALLS:
        return FalseStop(FalseStopKind.MISSING_CALL, f"the reply ended {response.ending} with no call")
    if not text and (answer or response.thinking.strip()):
        return FalseStop(FalseStopKind.THINKING_ONLY, "the reply holds only thinking")
    if not text:
        return FalseStop(FalseStopKind.EMPTY, "the reply is empty")
    if not (tool_names and config.judges_wording):
        return None
    return config.false_stop_detector(text, after_tool_round=after_tool_round, user=user)


def _latest_request(messages: Sequence[Message]) -> tuple[str, bool]:
    """What the user last wrote, and whether a tool has answered since."""
    after_tool_round = False
    for message in reversed(messages):
        if message.role == "user" and not message.synthetic:
            return message.text, after_tool_round
        after_tool_round |= message.role == "tool"
    return "", after_tool_round
