"""Running an agent against every cut of a conversation, to see whether a tool ever gets cut arguments."""

import copy
import functools
import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from truestop.core.parts import Json
from truestop.core.response import ChatResponse, FinishedReason
from truestop.core.tools import Tool, ToolLike
from truestop.models.blocking import block_on
from truestop.providers.protocol import Protocol
from truestop.testing.exchanges import Exchange
from truestop.testing.faults import Cut, Drop, Fault
from truestop.testing.http_reply import HttpReply
from truestop.testing.playback import Script, replies_of
from truestop.testing.rendering import render
from truestop.testing.script import Call, Reply
from truestop.testing.server import FaultServer

Function: TypeAlias = Callable[..., Any]
Agent: TypeAlias = Callable[[str, list[Any]], Any]

_SHOWN_VIOLATIONS = 5


@dataclass(frozen=True, slots=True)
class Violation:
    """At this cut, the agent ran a tool with arguments that the uncut run never used."""

    cut: str
    tool: str
    arguments: Json


@dataclass(frozen=True, slots=True)
class SweepReport:
    """True if no tool ran on cut arguments, so a test can `assert report`."""

    cuts: int
    violations: list[Violation]

    def __bool__(self) -> bool:
        return not self.violations

    def __repr__(self) -> str:
        lines = [f"{len(self.violations)} tool runs on cut arguments in {self.cuts} cuts"]
        lines += [
            f"{found.cut}: {found.tool}({found.arguments!r:.200})" for found in self.violations[:_SHOWN_VIOLATIONS]
        ]
        return "\n  ".join(lines)


def sweep(agent: Agent, script: Script, tools: Iterable[ToolLike]) -> SweepReport:
    """Runs the agent once uncut, then once for each place and way that a reply can be cut.

    Each reply ends early between and inside its events, loses its connection, and stops at a token limit.

    Args:
        agent: A sync or async function of the base URL and the tools, built with any library. On a cut it may raise.
        script: The path of a cassette, or a script as `FaultServer` takes it.
        tools: The agent's functions. It gets watched copies, which call them only with the uncut run's arguments.
    """
    replies, watch = replies_of(script), _Watch()
    watched = [watch.wrap(tool) for tool in tools]

    def run() -> None:
        if inspect.isawaitable(outcome := agent(server.url, list(watched))):
            block_on(outcome)

    with FaultServer(replies) as server:
        try:
            run()
        except Exception:
            if len(server.exchanges) != len(replies):  # A script may well end in a cut, on which the agent raises.
                raise
        uncut = server.exchanges[: len(replies)]
        _check_baseline(uncut, watch)
        cuts = [cut for number, exchange in enumerate(uncut) for cut in _cuts(exchange, number)]
        for watch.cut, fault in cuts:
            server.play([exchange.reply for exchange in uncut], fault)
            with suppress(Exception):
                run()
    return SweepReport(len(cuts), watch.violations)


class _Watch:
    """Notes the uncut run's tool runs while `cut` is None, and any others after that."""

    def __init__(self) -> None:
        self.cut: str | None = None
        self.expected: list[tuple[str, Json]] = []
        self.violations: list[Violation] = []

    def wrap(self, tool: ToolLike) -> ToolLike:
        if not isinstance(tool, Tool):
            return self._wrap(tool)
        watched = copy.copy(tool)
        watched.function = self._wrap(tool.function)
        return watched

    def _wrap(self, function: Function) -> Function:
        def admit(args: tuple[Any, ...], kwargs: Json) -> None:
            names = inspect.signature(function).parameters
            run = getattr(function, "__name__", repr(function)), dict(zip(names, args, strict=False)) | kwargs
            if self.cut is None:
                self.expected.append(copy.deepcopy(run))
            elif run not in self.expected:
                self.violations.append(Violation(self.cut, *run))
                raise RuntimeError("The sweep kept this tool from running on cut arguments.")

        async def call_async(*args: Any, **kwargs: Any) -> Any:
            admit(args, kwargs)
            return await function(*args, **kwargs)

        def call(*args: Any, **kwargs: Any) -> Any:
            admit(args, kwargs)
            return function(*args, **kwargs)

        wrapper: Function = call_async if inspect.iscoroutinefunction(function) else call
        return functools.wraps(function)(wrapper)


@dataclass(frozen=True)
class _Replace(Fault):
    stand_in: Reply

    def spoil(self, reply: HttpReply, protocol: Protocol) -> HttpReply:
        return render(self.stand_in, protocol, self.reply, stream=reply.is_stream)


def _check_baseline(uncut: list[Exchange], watch: _Watch) -> None:
    """A sweep that watches nothing would always pass."""
    responses = [exchange.read()[0] for exchange in uncut if exchange.protocol]
    if not responses:
        raise ValueError("The agent made no chat request to the server. It must use the base URL that it is given.")
    has_whole_call = any(call.arguments is not None for r in responses if r for call in r.tool_calls)
    if has_whole_call and not watch.expected:
        raise ValueError("No tool ran in the uncut run. The agent must use the tools that it is given.")


def _cuts(exchange: Exchange, number: int) -> Iterator[tuple[str, Fault]]:
    whole = exchange.read()[0] if exchange.protocol else None
    if whole is None:
        return
    seen, offset = [_at_token_limit(whole)], 0
    for count, event in enumerate(exchange.reply.events):
        middle = offset + len(event) // 2
        yield f"reply {number} ends after {count} events", Cut(count, reply=number)
        yield f"reply {number} ends after {middle} bytes", Cut(byte=middle, reply=number)
        yield f"reply {number} loses its connection after {count} events", Drop(count, reply=number)
        so_far = replace(exchange, reply=replace(exchange.reply, body=exchange.reply.body[:offset])).read()[0]
        if so_far and (limited := _at_token_limit(so_far)) not in seen:
            seen.append(limited)
            yield f"reply {number} hits the token limit after {count} events", _Replace(limited, reply=number)
        offset += len(event)


def _at_token_limit(response: ChatResponse) -> Reply:
    calls = [Call(call.name, call.raw_arguments, call.id) for call in response.tool_calls]
    return Reply(response.text, calls, response.thinking, FinishedReason.LENGTH)
