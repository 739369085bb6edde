"""What a request put before the model. Which of a reply's calls may run follows from that, and from nothing later."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from truestop.core.parts import Json, ToolCall
from truestop.core.secrets import redacted
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.react import notices
from truestop.react.journal.entries import Entry, Instructed, Offered, Responded, Skipped
from truestop.react.journal.state import RunState
from truestop.tools.schemas import has_parameters
from truestop.tools.tool import Tool


class Offer:
    """The system prompt and the tools of one request.

    Args:
        defaults: The model's own settings.
        others_tools: The schemas of tools that another program has offered, and runs itself.
    """

    def __init__(self, request: Request, defaults: Settings, others_tools: Mapping[str, Json]) -> None:
        settings = defaults | request.settings
        self._system = settings.get("system") or ""
        self._described = request.tools
        self._tools = by_name(request.tools)
        if settings.get("tool_choice") == "none":
            self._tools = {}
        self._schemas = {name: tool.parameters for name, tool in self._tools.items()} | dict(others_tools)

    def changes(self, state: RunState, earlier: "Offer | None") -> Iterator[Entry]:
        """Yield an entry for the system prompt and for the tools, where the journal has others."""
        if earlier is None or earlier._system != self._system:
            system = redacted(self._system) if self._system else ""
            if system != state.system:
                yield Instructed(system)
        if earlier is None or earlier._described != self._described:
            tools = tuple(map(_description, self._described))
            if tools != state.tools:
                yield Offered(tools)

    def noted_on(self, reply: Responded, own_tools: Iterable[Tool]) -> Responded:
        """Return the reply's entry, with how this offer differs from the run's own tools."""
        own = by_name(own_tools)
        called = [call.name for call in reply.response.tool_calls]
        withheld = tuple(name for name in dict.fromkeys([*own, *called]) if name not in self._schemas)
        supplied = tuple(name for name, tool in self._tools.items() if tool is not own.get(name))
        if not withheld and not supplied:
            return reply
        return replace(reply, withheld=withheld, supplied=supplied)

    def empty_twins(self, calls: list[ToolCall]) -> Iterator[Skipped]:
        """Yield a skip for each call that never got its arguments, where another call to its tool did.

        Some gateways announce a call under one id, and then send it whole under another.
        """
        written = {call.name for call in calls if not _is_empty(call)}
        for call in calls:
            is_a_twin = call.name in written and _is_empty(call) and not call.truncated
            if is_a_twin and has_parameters(self._schemas.get(call.name, {})):
                yield Skipped(call.id, "its arguments never arrived", notices.NO_ARGUMENTS)


def names_on_offer(reply: Responded | None, own_names: tuple[str, ...]) -> tuple[str, ...]:
    """Return the tools that the request for this reply offered. With no reply, they are the run's own."""
    if reply is None:
        return own_names
    names = dict.fromkeys([*own_names, *reply.supplied])
    return tuple(name for name in names if name not in reply.withheld)


def by_name(tools: Iterable[Tool]) -> dict[str, Tool]:
    return {tool.name: tool for tool in tools}


def _description(tool: Tool) -> Json:
    return {"name": tool.name, "description": tool.description, "parameters": tool.parameters}


def _is_empty(call: ToolCall) -> bool:
    return not call.arguments and not call.raw_arguments.strip()
