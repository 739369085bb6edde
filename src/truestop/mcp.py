"""An MCP server's tools, through the official `mcp` SDK."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, Unpack

from truestop.core.callers import warn_caller
from truestop.core.errors import ConfigurationError
from truestop.core.exact_json import KeptFloat, map_floats
from truestop.core.parts import Document, Image, ResultPart, Text
from truestop.tools.schemas import RawSchema
from truestop.tools.tool import Tool, ToolError, ToolOptions

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult, ContentBlock
    from mcp.types import Tool as ListedTool

_MAX_NAME = 64


async def mcp_tools(client: "Client", *, prefix: str = "", **options: Unpack[ToolOptions]) -> list[Tool]:
    """The tools of a connected `mcp.Client`. They work while it is open, on the event loop that opened it.

    A tool whose schema is not valid is left out with a warning, since its arguments could not be checked. One that
    the server marks as read-only or idempotent is `idempotent`.

    Args:
        prefix: Goes before each name, to keep two servers' tools apart.
        options: For every tool, such as `needs_approval` or `timeout`.
    """
    listed = await _listed_tools(client)
    tools: list[Tool] = []
    for own_name, name in _provider_names(listed, prefix).items():
        schema, description = listed[own_name].input_schema, listed[own_name].description or ""
        try:
            RawSchema(options.get("parameters", schema), f"the MCP tool {own_name!r}")
        except ConfigurationError as error:
            warn_caller(f"{str(error).splitlines()[0]}. That tool was left out.")
            continue
        if name != _cleaned(prefix + own_name):  # The name that is left may say nothing of what the tool does.
            description = f"{own_name}: {description}".removesuffix(": ")
        described = ToolOptions(name=name, description=description, parameters=schema)
        described["idempotent"] = _is_safe_to_repeat(listed[own_name])
        tools.append(Tool(_RemoteTool(client, own_name), **(described | options)))
    return tools


def _is_safe_to_repeat(tool: "ListedTool") -> bool:
    hints = tool.annotations
    return hints is not None and bool(hints.read_only_hint or hints.idempotent_hint)


async def _listed_tools(client: "Client") -> "dict[str, ListedTool]":
    listed: dict[str, ListedTool] = {}
    cursors: set[str | None] = set()
    cursor = None
    while cursor not in cursors:
        cursors.add(cursor)
        page = await client.list_tools(cursor=cursor)
        listed |= {tool.name: tool for tool in page.tools}
        cursor = page.next_cursor
    return listed


def _provider_names(own_names: Iterable[str], prefix: str) -> dict[str, str]:
    """A name that providers take for each tool. Where two would be the same, a hash of its own name sets one apart."""
    names = {own: _cleaned(prefix + own) for own in own_names}
    uses = Counter(names.values())
    for own, name in names.items():
        if uses[name] > 1 and name != prefix + own:
            ending = "_" + hashlib.sha256(ascii(own).encode()).hexdigest()[:8]
            names[own] = name[: _MAX_NAME - len(ending)] + ending
    return names


def _cleaned(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", name)[:_MAX_NAME]


class _RemoteTool:
    def __init__(self, client: "Client", name: str) -> None:
        self._client, self._name = client, name

    async def __call__(self, /, **arguments: Any) -> list[ResultPart] | None:
        result = await self._client.call_tool(self._name, map_floats(arguments, _sendable))
        parts = _parts(result)
        if result.is_error:
            raise ToolError("\n".join(part.text for part in parts if isinstance(part, Text)))
        return parts or None

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"The MCP tool {self._name!r} holds a live connection, which cannot be pickled. Connect, and call "
            "mcp_tools(), in the process that runs it."
        )


def _sendable(number: float) -> float:
    if isinstance(number, KeptFloat):  # The SDK would send the nearest float.
        raise ToolError(f"The tool was not run: {number} has more digits than can be sent to it as a number.")
    return number


def _parts(result: "CallToolResult") -> list[ResultPart]:
    parts, structured = [_part(block) for block in result.content], result.structured_content
    if structured is None or _repeats([part.text for part in parts if isinstance(part, Text)], structured):
        return parts
    return [*parts, Text(json.dumps(structured, ensure_ascii=False))]


def _part(block: "ContentBlock") -> ResultPart:
    from mcp import types

    match block:
        case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return Text(text)
        case types.ImageContent():
            return Image(block.mime_type, block.data)
        case types.EmbeddedResource(resource=types.BlobResourceContents(mime_type=str(kind), blob=blob)) if blob:
            kind = kind.partition(";")[0].strip().lower()
            if kind == "application/pdf" or kind.startswith("image/"):
                return (Document if kind == "application/pdf" else Image)(kind, blob)
        case types.ResourceLink():
            return Text(f"[resource {block.name}: {block.uri}]")
    return Text(f"[the tool also returned {block.type} content, which cannot be shown]")


def _repeats(texts: list[str], structured: Any) -> bool:
    """Whether the texts already hold the structured result, as the protocol recommends.

    Python servers put a value that is not an object under "result", and give each item of a list its own text.
    """
    inner = structured["result"] if isinstance(structured, dict) and structured.keys() == {"result"} else structured
    if any(_spells(text, structured) or _spells(text, inner) for text in texts):
        return True
    return isinstance(inner, list) and len(inner) == len(texts) > 0 and all(map(_spells, texts, inner))


def _spells(text: str, value: Any) -> bool:
    try:
        return bool(text == value or json.loads(text) == value)
    except (ValueError, RecursionError):
        return False
