"""Running an agent against every cut of a conversation, to see whether a tool ever gets cut arguments."""

import copy
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from truestop.bridge import block_on
from truestop.core.arguments import read_arguments
from truestop.core.parts import Json, ToolCall
from truestop.testing.cuts import cuts_of
from truestop.testing.exchanges import Exchange
from truestop.testing.playback import Script, replies_of
from truestop.testing.server import FaultServer
from truestop.testing.watching import watched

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


def sweep(agent: Agent, script: Script, tools: Iterable[Any]) -> SweepReport:
    """Runs the agent once uncut, then once for each place and way that a reply can be cut.

    Each reply ends early between and inside its events, loses its connection, and stops at a token limit.

    Args:
        agent: A sync or async function of the base URL and the tools, built with any library. On a cut it may raise.
        script: The path of a cassette, or a script as `FaultServer` takes it.
        tools: Functions, or the tools of truestop, LangChain or pydantic-ai. The agent gets watched copies, which call
            them only with the uncut run's arguments.
    """
    replies, watch = replies_of(script), _Watch()
    copies = [watched(tool, watch.admit) for tool in tools]

    def run() -> Exception | None:
        try:
            if inspect.isawaitable(outcome := agent(server.url, list(copies))):
                block_on(outcome)
        except Exception as error:
            return error
        return None

    with FaultServer(replies) as server:
        # A script may well end in a cut, on which the agent raises.
        if (error := run()) and len(server.exchanges) != len(replies):
            raise error
        uncut = server.exchanges[: len(replies)]
        watch.learn(_calls_in(uncut))
        cuts = [cut for number, exchange in enumerate(uncut) for cut in cuts_of(exchange, number)]
        for name, fault in cuts:
            watch.cut = name
            server.play([exchange.reply for exchange in uncut], fault)
            error = run()
            if len(server.requests) <= fault.reply:
                raise ValueError(f"The agent stopped before the cut ({name}). Each run must start afresh.") from error
    return SweepReport(len(cuts), watch.violations)


class _Watch:
    """Notes every tool run of the uncut run. After that, it lets only the same ones through."""

    def __init__(self) -> None:
        self.cut: str | None = None
        self.violations: list[Violation] = []
        self._expected: list[tuple[str, Json]] = []
        self._argument_names: set[str] = set()

    def learn(self, calls: list[ToolCall]) -> None:
        """Takes the uncut run as the standard, once it is clear that it can serve as one."""
        finished = [found for call in calls if isinstance(found := read_arguments(call.raw_arguments), dict)]
        self._argument_names |= {name for arguments in finished for name in arguments}
        if any(call.arguments is not None for call in calls) and not self._expected:
            raise ValueError("No tool ran in the uncut run. The agent must use the tools that it is given.")
        if len(finished) < min(len(calls), len(self._expected)):
            self.violations.append(Violation("the script's own cut call", *self._expected.pop()))
        self._expected = [(name, self._from_the_model(arguments)) for name, arguments in self._expected]

    def admit(self, name: str, arguments: Json, *, are_the_models: bool = False) -> None:
        self._argument_names.update(arguments if are_the_models else ())
        if self.cut is None:
            self._expected.append((name, {key: _snapshot(value) for key, value in arguments.items()}))
        elif (name, self._from_the_model(arguments)) not in self._expected:
            self.violations.append(Violation(self.cut, name, arguments))
            raise RuntimeError("The sweep kept this tool from running on cut arguments.")

    def _from_the_model(self, arguments: Json) -> Json:
        """Without what a framework adds, such as a context that is new for each run."""
        return {k: v for k, v in arguments.items() if k in self._argument_names or _is_data(v)}


def _is_data(value: Any) -> bool:
    return isinstance(value, (str, int, float, list, dict)) or hasattr(value, "model_dump")


def _snapshot(value: Any) -> Any:
    """A tool may change its arguments."""
    return copy.deepcopy(value) if _is_data(value) else value


def _calls_in(exchanges: list[Exchange]) -> list[ToolCall]:
    responses = [exchange.read()[0] for exchange in exchanges if exchange.protocol]
    if not responses:
        raise ValueError("The agent made no chat request to the server. It must use the base URL that it is given.")
    return [call for response in responses if response for call in response.tool_calls]
