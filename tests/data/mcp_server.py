from mcp.server import MCPServer
from mcp.server.mcpserver import Image
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("sample")


@server.tool(name="math.add")
def add(a: int, b: int) -> int:
    """Add two numbers."""
    return a + b


@server.tool()
def draw() -> Image:
    return Image(data=b"\x89PNG", format="png")


@server.tool()
def fail() -> str:
    raise ToolError("It is broken.")


server.run()
