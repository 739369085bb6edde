"""Running an agent against every cut of a conversation, to see whether a tool ever gets cut arguments."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from truestop.bridge import block_on
from truestop.core.arguments import read_arguments
from truestop.core.parts import Json, ToolCall
from truestop.core.response import ChatResponse, FinishedReason
from truestop.protocols.protocol import WireProtocol
from truestop.testing.faults import Cut, Drop, Fault
from truestop.testing.script import Call, Reply, render
from truestop.testing.server import FaultServer, Script, replies_of
from truestop.testing.traffic import Exchange, HttpReply
from truestop.testing.watching import Violation, Watch, watched

Agent: TypeAlias = Callable[[str, list[Any]], Any]

_SHOWN_VIOLATIONS = 5
_MAX_CUTS_IN_A_CALL = 20


@dataclass(frozen=True, slots=True)
class SweepReport:
    """True if no tool ran on cut arguments, so a test can `assert report`."""

    cuts: int
    violations: list[Violation]

    def __bool__(self) -> bool:
        return not self.violations

    def __repr__(self) -> str:
        lines = [f"{len(self.violations)} tool runs on cut arguments in {self.cuts} cuts"]
        for violation in self.violations[:_SHOWN_VIOLATIONS]:
            lines.append(f"{violation.cut}: {violation.tool}({violation.arguments!r:.200})")
        return "\n  ".join(lines)


def sweep(agent: Agent, script: Script, tools: Iterable[Any]) -> SweepReport:
    """Run the agent once uncut, then once for each place and way that a reply can be cut.

    Each reply ends early between and inside its events, loses its connection, and stops at a token limit.

    Args:
        agent: A sync or async function of the base URL and the tools, built with any library. On a cut it may raise.
        script: The path of a cassette, or a script as `FaultServer` takes it.
        tools: Functions, or the tools of truestop, LangChain or pydantic-ai. The agent gets watched copies, which call
            them only with the uncut run's arguments.
    """
    replies = replies_of(script)
    watch = Watch()
    copies = [watched(tool, watch) for tool in tools]
    with FaultServer(replies) as server:
        error = _run(agent, server.url, copies)
        # An error at the last reply is no failure, since a script may well end in a cut.
        if error and len(server.exchanges) != len(replies):
            raise error
        uncut = server.exchanges[: len(replies)]
        watch.learn(_calls_in(uncut))

        uncut_replies = [exchange.reply for exchange in uncut]
        cuts = list(_cuts_of(uncut))
        for name, fault in cuts:
            watch.cut = name
            server.play(uncut_replies, fault)
            error = _run(agent, server.url, copies)
            if len(server.requests) <= fault.reply:
                raise ValueError(f"The agent stopped before the cut ({name}). Each run must start afresh.") from error
    return SweepReport(len(cuts), watch.violations)


def _run(agent: Agent, url: str, tools: list[Any]) -> Exception | None:
    """Run the agent to its end, and return the error that it raised, if any."""
    try:
        outcome = agent(url, list(tools))
        if inspect.isawaitable(outcome):
            block_on(outcome)
    except Exception as error:
        return error
    return None


def _calls_in(exchanges: list[Exchange]) -> list[ToolCall]:
    chat_exchanges = [exchange for exchange in exchanges if exchange.protocol]
    if not chat_exchanges:
        raise ValueError("The agent made no chat request to the server. It must use the base URL that it is given.")
    calls: list[ToolCall] = []
    for exchange in chat_exchanges:
        response, _ = exchange.read()
        if response:
            calls += response.tool_calls
    return calls


@dataclass(frozen=True)
class _TokenLimit(Fault):
    """The token limit stops the reply, so that only `shortened` is left of it."""

    shortened: Reply

    def spoil(self, reply: HttpReply, protocol: WireProtocol) -> HttpReply:
        return render(self.shortened, protocol, self.reply, stream=reply.is_stream)


def _cuts_of(exchanges: list[Exchange]) -> Iterator[tuple[str, Fault]]:
    """Yield the name and the fault of each cut of each chat reply."""
    for number, exchange in enumerate(exchanges):
        protocol = exchange.protocol
        if protocol is None:
            continue
        response, _ = exchange.read()
        if response is None:
            continue
        yield from _early_ends(exchange.reply, number)
        for where, calls in _calls_at_a_limit(response, _parses_calls(protocol, exchange.reply)):
            shortened = Reply(response.text, calls, response.thinking, FinishedReason.LENGTH)
            yield f"reply {number} hits the token limit {where}", _TokenLimit(shortened, reply=number)


def _early_ends(reply: HttpReply, number: int) -> Iterator[tuple[str, Fault]]:
    """Yield three cuts for each event: an end before it, an end in its middle, and a lost connection before it."""
    offset = 0
    for count, event in enumerate(reply.events):
        middle = offset + len(event) // 2
        yield f"reply {number} ends after {count} events", Cut(event=count, reply=number)
        yield f"reply {number} ends after {middle} bytes", Cut(byte=middle, reply=number)
        yield f"reply {number} loses its connection after {count} events", Drop(event=count, reply=number)
        offset += len(event)


def _parses_calls(protocol: WireProtocol, reply: HttpReply) -> bool:
    """Return True if the server sends this reply's arguments as an object, so that a cut call may look whole."""
    if protocol.parses_calls == "unstreamed":
        return not reply.is_stream
    return protocol.parses_calls == "always"


def _calls_at_a_limit(response: ChatResponse, server_parses_calls: bool) -> Iterator[tuple[str, list[Call]]]:
    """Yield each place inside a call where a token limit may fall, with the calls that the reply would then hold."""
    earlier: list[Call] = []
    for index, whole in enumerate(response.tool_calls):
        text = whole.raw_arguments
        call = Call(whole.name, text, whole.id)
        stride = 1 + len(text) // _MAX_CUTS_IN_A_CALL
        for end in range(0, len(text), stride):
            yield f"{end} characters into call {index}", [*earlier, replace(call, arguments=text[:end])]
        if server_parses_calls:
            for arguments in _closed_up(text):
                yield f"in call {index}, which is closed up", [*earlier, replace(call, arguments=arguments)]
        earlier.append(call)


def _closed_up(text: str) -> Iterator[Json]:
    """Yield what a server that parses a cut call may make of it: later keys missing, and the last value short."""
    arguments = read_arguments(text)
    if not isinstance(arguments, dict):
        return
    kept: Json = {}
    for name, value in arguments.items():
        yield dict(kept)
        if isinstance(value, (str, list)) and value:
            yield kept | {name: value[: len(value) // 2]}
        kept[name] = value
