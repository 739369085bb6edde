"""A reply's calls, as the reader judged them and as a client would get them."""

from contextlib import suppress
from dataclasses import replace

from truestop.core.arguments import exact_arguments, read_json
from truestop.core.exact_json import json_text
from truestop.core.parts import ProviderBlock, ToolCall
from truestop.core.response import ChatResponse
from truestop.protocols.relay import SentCall


def with_every_call(response: ChatResponse, sent: list[SentCall]) -> ChatResponse:
    """Return the response, in which calls that are not to a function count as calls too."""
    others = {call.id: call for call in sent if call.fields}
    if not others:
        return response
    # Their input need not be JSON, so nothing shows where they end. Only a whole reply vouches for them.
    is_cut = response.truncated or response.is_broken
    calls = [call for call in response.tool_calls if call.id not in others]
    calls += [ToolCall(call.id, call.name, {}, truncated=is_cut or call.is_unfinished) for call in others.values()]
    places = {call.id: place for place, call in enumerate(sent)}
    calls.sort(key=lambda call: places.get(call.id, len(sent)))
    rest = [part for part in response.content if not isinstance(part, (ToolCall, ProviderBlock))]
    return replace(response, content=(*rest, *calls))


def arrive_intact(calls: list[ToolCall], sent: list[SentCall]) -> bool:
    """Return True if a client gets exactly these calls from the upstream's own bytes, each with an id of its own."""
    ids = {call.id for call in sent if call.id}
    return len(calls) == len(sent) == len(ids) and all(map(_arrives_intact, calls, sent))


def strict_text(call: ToolCall) -> str:
    """Return the arguments as JSON that any parser takes. Text that spells none stays, for the client to turn down."""
    if call.arguments is None:
        return call.raw_arguments
    with suppress(ValueError):
        if isinstance(read_json(call.raw_arguments), dict):
            return call.raw_arguments
    return json_text(exact_arguments(call))


def _arrives_intact(call: ToolCall, sent: SentCall) -> bool:
    if sent.fields:
        return True
    return sent.name == call.name and (sent.arguments or "{}") == strict_text(call)
