"""A reply's calls, as the reader judged them and as a client would get them."""

from contextlib import suppress
from dataclasses import replace

from truestop.core.arguments import exact_arguments, read_json
from truestop.core.exact_json import json_text
from truestop.core.parts import ProviderBlock, ToolCall
from truestop.core.response import ChatResponse
from truestop.protocols.relay import SentCall
from truestop.react.journal.calls import Calls


def with_every_call(response: ChatResponse, sent: list[SentCall], tag: str) -> ChatResponse:
    """The response, in which calls that are not to a function count as calls too, and no id was just made up.

    The reader makes up the same ids for each request, and a client's history needs distinct ones.
    """
    places = {call.id: place for place, call in enumerate(sent)}
    others = {call.id: call for call in sent if call.fields}
    parts = [
        replace(part, id=f"call_{tag}_{number}") if isinstance(part, ToolCall) and _is_made_up(part, sent) else part
        for number, part in enumerate(response.content)
    ]
    if not others:
        return replace(response, content=tuple(parts))
    # Their input need not be JSON, so nothing shows where they end. Only a whole reply vouches for them.
    is_cut = response.truncated or response.is_broken
    calls = [part for part in parts if isinstance(part, ToolCall) and part.id not in others]
    calls += [ToolCall(call.id, call.name, {}, truncated=is_cut or call.is_unfinished) for call in others.values()]
    calls.sort(key=lambda call: places.get(call.id, len(sent)))
    rest = [part for part in parts if not isinstance(part, (ToolCall, ProviderBlock))]
    return replace(response, content=(*rest, *calls))


def under_their_own_ids(calls: Calls, response: ChatResponse) -> list[ToolCall]:
    """Return the runnable calls with the upstream's ids again, unless two calls in this reply share one."""
    runnable = {call.id for call in calls.runnable}
    given: dict[str, ToolCall] = {}
    for renamed, own in zip(calls.by_id.values(), response.tool_calls, strict=False):
        if renamed.id in runnable:
            call = renamed if own.id in given else own
            given[call.id] = call
    return list(given.values())


def arrive_intact(calls: list[ToolCall], sent: list[SentCall]) -> bool:
    """Whether a client gets exactly these calls from the upstream's own bytes."""
    return len(calls) == len(sent) == len({its.id for its in sent if its.id}) and all(
        bool(its.fields) or (call.name == its.name and (its.arguments or "{}") == strict_text(call))
        for call, its in zip(calls, sent, strict=True)
    )


def strict_text(call: ToolCall) -> str:
    """The arguments as JSON that any parser takes. Text that spells none stays as it is, for the client to refuse."""
    if call.arguments is None:
        return call.raw_arguments
    with suppress(ValueError):
        if isinstance(read_json(call.raw_arguments), dict):
            return call.raw_arguments
    return json_text(exact_arguments(call))


def _is_made_up(call: ToolCall, sent: list[SentCall]) -> bool:
    return call.id.startswith("call_0_") and not any(call.id in its.id for its in sent)
