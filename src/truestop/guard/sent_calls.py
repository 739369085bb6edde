"""A reply's calls, as the reader judged them and as a client would get them.

To a turn, a custom tool's call is one with the single argument `input`. So it is finished and rejected as any other.
"""

from contextlib import suppress
from dataclasses import replace

from truestop.core.arguments import exact_arguments
from truestop.core.exact_json import json_text
from truestop.core.parts import ProviderBlock, Signature, ToolCall
from truestop.core.response import ChatResponse
from truestop.core.strict_json import read_json
from truestop.protocols.relay import AS_IT_CAME, SentCall
from truestop.replies.verdict import ArrivedCall, Ending, why_call_is_cut


def with_every_call(response: ChatResponse, sent: list[SentCall], ending: Ending, origin: str) -> ChatResponse:
    """Return the response, in which calls that are not to a function count as calls too."""
    others = {call.id: call for call in sent if call.fields}
    if not others:
        return response
    calls = [call for call in response.tool_calls if call.id not in others]
    evidence = list(response.truncation_evidence)
    for other in others.values():
        why_cut = _why_it_is_cut(other, ending, is_final=other is sent[-1] or other.grew_last)
        calls.append(_as_a_call(other, origin, is_cut=bool(why_cut)))
        if why_cut:
            evidence.append(f"the call to {other.name}: {why_cut}")
    places = {call.id: place for place, call in enumerate(sent)}
    calls.sort(key=lambda call: places.get(call.id, len(sent)))
    rest = [part for part in response.content if not _is_a_call(part)]
    limit = response.limit
    if evidence and ending.at_round_count:
        limit = limit or "output"
    return replace(
        response, content=(*rest, *calls), truncated=bool(evidence), truncation_evidence=tuple(evidence), limit=limit
    )


def arrive_intact(calls: list[ToolCall], sent: list[SentCall], *, need_ids: bool) -> bool:
    """Return True if a client gets exactly these calls from the upstream's own bytes, and can tell them apart."""
    ids = [call.id for call in sent if call.id or need_ids]
    are_told_apart = all(ids) and len(set(ids)) == len(ids)
    return len(calls) == len(sent) and are_told_apart and all(map(_arrives_intact, calls, sent))


def strict_text(call: ToolCall) -> str:
    """Return the arguments as JSON that any parser takes. Text that spells none stays, for the client to turn down."""
    if call.arguments is None:
        return call.raw_arguments
    with suppress(ValueError):
        if isinstance(read_json(call.raw_arguments), dict):
            return call.raw_arguments
    return json_text(exact_arguments(call))


def _why_it_is_cut(call: SentCall, ending: Ending, *, is_final: bool) -> str | None:
    """Judge it as a call that a server may have closed up, since nothing in its input shows where that ends."""
    arrived = ArrivedCall(
        call.fields or {},
        has_text=True,
        takes_nothing=False,
        is_final=is_final,
        is_followed=False,
        is_verbatim=False,
        marked_complete=False,
        marked_unfinished=call.is_unfinished,
        sign_of_cut=None,
    )
    return why_call_is_cut(arrived, ending)


def _as_a_call(call: SentCall, origin: str, *, is_cut: bool) -> ToolCall:
    signature = Signature(origin, {AS_IT_CAME: call.fields})
    if call.free_text is None:
        return ToolCall(call.id, call.name, {}, "", is_cut, signature)
    arguments = {"input": call.free_text}
    text = json_text(arguments)
    if is_cut:
        text = text.removesuffix('"}')
    return ToolCall(call.id, call.name, arguments, text, is_cut, signature)


def _is_a_call(part: object) -> bool:
    return isinstance(part, ToolCall) or (isinstance(part, ProviderBlock) and bool(part.awaited))


def _arrives_intact(call: ToolCall, sent: SentCall) -> bool:
    if sent.fields:
        return True
    return sent.name == call.name and (sent.arguments or "{}") == strict_text(call)
