"""Every place and way in which one reply can be cut."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from truestop.core.arguments import read_arguments
from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.protocols.protocol import WireProtocol
from truestop.testing.exchanges import Exchange
from truestop.testing.faults import Cut, Drop, Fault
from truestop.testing.http_reply import HttpReply
from truestop.testing.rendering import render
from truestop.testing.script import Call, Reply

_LIMITS_IN_A_CALL = 20


@dataclass(frozen=True)
class _StandIn(Fault):
    other: Reply

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        return render(self.other, protocol, self.reply, stream=reply.is_stream)


def cuts_of(exchange: Exchange, number: int) -> Iterator[tuple[str, Fault]]:
    """Each cut of the conversation's reply `number`, with its name."""
    if exchange.protocol is None or (response := exchange.read()[0]) is None:
        return
    offset = 0
    for count, event in enumerate(exchange.reply.events):
        middle = offset + len(event) // 2
        yield f"reply {number} ends after {count} events", Cut(count, reply=number)
        yield f"reply {number} ends after {middle} bytes", Cut(byte=middle, reply=number)
        yield f"reply {number} loses its connection after {count} events", Drop(count, reply=number)
        offset += len(event)
    parses = exchange.protocol.parses_calls
    arrives_parsed = parses == "always" or (parses == "unstreamed" and not exchange.reply.is_stream)
    for where, calls in _token_limits(response, arrives_parsed):
        limited = Reply(response.text, calls, response.thinking, FinishedReason.LENGTH)
        yield f"reply {number} hits the token limit {where}", _StandIn(limited, reply=number)


def _token_limits(response: ChatResponse, arrives_parsed: bool) -> Iterator[tuple[str, list[Call]]]:
    calls = [Call(call.name, call.raw_arguments, call.id) for call in response.tool_calls]
    for index, call in enumerate(calls):
        for end in range(0, len(call.text), 1 + len(call.text) // _LIMITS_IN_A_CALL):
            yield f"{end} characters into call {index}", [*calls[:index], replace(call, arguments=call.text[:end])]
        if arrives_parsed and isinstance(arguments := read_arguments(call.text), dict):
            for closed in _closed_up(arguments):
                yield f"in call {index}, which is closed up", [*calls[:index], replace(call, arguments=closed)]


def _closed_up(arguments: Json) -> Iterator[Json]:
    """What a server that parses a cut call may make of it: later keys missing, and the last value short."""
    kept: Json = {}
    for name, value in arguments.items():
        yield dict(kept)
        if isinstance(value, (str, list)) and value:
            yield kept | {name: value[: len(value) // 2]}
        kept[name] = value
