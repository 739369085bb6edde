"""A conversation as UI messages.

All that follows a user's message is one assistant message. It has a step for each assistant message of the transcript.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from truestop.core.messages import Message
from truestop.core.parts import Json, ToolCall, ToolResult
from truestop.core.serial import as_data
from truestop.react import notices
from truestop.react.journal.conversation import files_in, transcript_of
from truestop.react.result import RunResult, possible_repeats

Step: TypeAlias = list[Json]
"""Its parts: reasoning, text, files and calls, in this order."""

_MAY_REPEAT = "This may repeat a call that has already run."


def messages(result: RunResult) -> list[Json]:
    """Return the conversation as the AI SDK's `UIMessage`s. A reply that is under way is left to `reconnect`."""
    return list(each_message_of(result))


def each_message_of(result: RunResult) -> Iterator[Json]:
    turns = list(turns_in(result.messages))
    for turn in turns:
        yield _from_the_user(turn[0])
        if turn is not turns[-1]:
            if steps := steps_of(turn):
                yield _reply_to(turn[0], steps)
        elif result.has_ended:
            yield _reply_to(turn[0], last_steps_of(result, turn)) | {"metadata": ending_of(result, turn)}


def turns_in(conversation: Iterable[Message]) -> Iterator[list[Message]]:
    """Yield each of the user's messages with all that follows it."""
    turn: list[Message] = []
    for message in conversation:
        if message.role == "user" and not (message.synthetic or message.tool_results):
            if turn:
                yield turn
            turn = [message]
        elif turn:
            turn.append(message)
    if turn:
        yield turn


def steps_of(turn: Sequence[Message]) -> list[Step]:
    results = {result.call_id: result for message in turn for result in message.tool_results}
    replies = [message for message in transcript_of(turn) if message.role == "assistant"]
    return [step for reply in replies if (step := list(_parts_of(reply, results)))]


def last_steps_of(result: RunResult, turn: Sequence[Message]) -> list[Step]:
    """Return the steps of the turn that the result ends with.

    Of the open calls, only those to decide on are shown, since the page sends its decisions once none is open.
    """
    steps = steps_of(turn)
    if result.calls_to_decide:
        repeats = possible_repeats(result.journal)
        settled = [part for part in (steps.pop() if steps else ()) if not is_open(part)]
        steps.append([*settled, *(_question(call, may_repeat=call.id in repeats) for call in result.calls_to_decide)])
    return steps


def ending_of(result: RunResult, turn: Sequence[Message]) -> Json:
    """Return the metadata of the last assistant message."""
    ending = {"outcome": result.outcome.value, "cause": result.cause}
    return ending | _refusal_of(turn[0])


def reply_id_for(prompt: Message) -> str:
    return f"{prompt.id}-reply"


def is_open(part: Json) -> bool:
    return part.get("state") in ("input-streaming", "input-available")


def _from_the_user(message: Message) -> Json:
    text = [{"type": "text", "text": message.text}] if message.text else []
    shown = {"id": message.id, "role": "user", "parts": [*_files_of(message), *text]}
    return shown | {"metadata": _refusal_of(message)} if message.refused else shown


def _refusal_of(message: Message) -> Json:
    return {"refused": message.refused} if message.refused else {}


def _reply_to(prompt: Message, steps: list[Step]) -> Json:
    parts = [part for step in steps for part in ({"type": "step-start"}, *step)]
    return {"id": reply_id_for(prompt), "role": "assistant", "parts": parts}


def _parts_of(reply: Message, results: dict[str, ToolResult]) -> Iterator[Json]:
    if reply.thinking:
        yield {"type": "reasoning", "text": reply.thinking, "state": "done"}
    if reply.text:
        yield {"type": "text", "text": reply.text, "state": "done"}
    yield from _files_of(reply)
    for call in reply.tool_calls:
        yield _call_part(call) | _outcome_of(call, results.get(call.id))


def _files_of(message: Message) -> list[Json]:
    return [{"type": "file", "mediaType": file.media_type, "url": file.as_url()} for file in files_in(message)]


def _call_part(call: ToolCall) -> Json:
    return {"type": f"tool-{call.name}", "toolCallId": call.id, "input": as_data(call.arguments or {})}


def _outcome_of(call: ToolCall, result: ToolResult | None) -> Json:
    if result is None:
        return {"state": "input-streaming" if call.truncated else "input-available"}
    if notices.is_a_denial(result):
        return {"state": "output-denied", "approval": {"id": call.id, "approved": False}}
    if result.is_error:
        return {"state": "output-error", "errorText": result.text}
    return {"state": "output-available", "output": result.text}


def _question(call: ToolCall, *, may_repeat: bool) -> Json:
    approval = {"id": call.id, "requestReason": _MAY_REPEAT} if may_repeat else {"id": call.id}
    return _call_part(call) | {"state": "approval-requested", "approval": approval}
