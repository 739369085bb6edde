"""An MCP server's tools, through the official `mcp` SDK."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn, Unpack

from truestop.core.media import Document, Image
from truestop.core.parts import ResultPart, Text
from truestop.core.tools import Tool, ToolError, ToolOptions

if TYPE_CHECKING:
    from mcp import Client
    from mcp.types import CallToolResult


async def mcp_tools(client: "Client", *, prefix: str = "", **options: Unpack[ToolOptions]) -> list[Tool]:
    """The tools of a connected `mcp.Client`. They work while it is open, on the event loop that opened it.

    Args:
        prefix: Goes before each name, to keep two servers' tools apart.
        options: For every tool, such as `needs_approval` or `timeout`.
    """
    tools: list[Tool] = []
    cursors: set[str | None] = set()
    cursor = None
    while cursor not in cursors:
        cursors.add(cursor)
        page = await client.list_tools(cursor=cursor)
        for listed in page.tools:
            name = re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", prefix + listed.name)[:64]
            described = ToolOptions(name=name, description=listed.description or "", parameters=listed.input_schema)
            tools.append(Tool(_RemoteTool(client, listed.name), **(described | options)))
        cursor = page.next_cursor
    return tools


class _RemoteTool:
    def __init__(self, client: "Client", name: str) -> None:
        self._client, self._name = client, name

    async def __call__(self, /, **arguments: Any) -> list[ResultPart] | None:
        result = await self._client.call_tool(self._name, arguments)
        parts = list(_parts(result))
        if result.is_error:
            raise ToolError("\n".join(part.text for part in parts if isinstance(part, Text)))
        return parts or None

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            f"The MCP tool {self._name!r} holds a live connection, which cannot be pickled. Connect, and call "
            "mcp_tools(), in the process that runs it."
        )


def _parts(result: "CallToolResult") -> Iterator[ResultPart]:
    from mcp import types

    for block in result.content:
        match block:
            case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
                yield Text(text)
            case types.ImageContent():
                yield Image(block.mime_type, block.data)
            case types.EmbeddedResource(resource=types.BlobResourceContents(mime_type="application/pdf", blob=blob)):
                yield Document("application/pdf", blob)
            case types.ResourceLink():
                yield Text(f"[resource {block.name}: {block.uri}]")
            case _:
                yield Text(f"[the tool also returned {block.type} content, which cannot be shown]")
    if not result.content and result.structured_content is not None:
        yield Text(json.dumps(result.structured_content, ensure_ascii=False))
