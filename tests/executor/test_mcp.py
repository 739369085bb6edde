import pickle
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from truestop import Image, ReActExecutor
from truestop.mcp import mcp_tools
from truestop.testing import Call, Reply, ScriptedModel

SERVER = StdioServerParameters(
    command=sys.executable, args=[str(Path(__file__).parent.parent / "data" / "mcp_server.py")]
)


async def test_a_real_stdio_servers_tools_run():
    calls = [Call("math_add", {"a": 2, "b": 3}), Call("draw"), Call("fail"), Call("math_add", {"a": 2})]
    async with Client(SERVER) as client:
        executor = ReActExecutor(ScriptedModel([Reply(calls=calls), "Done."]), await mcp_tools(client))
        result = await executor.run("go")
        guarded = await mcp_tools(client, prefix="x_", needs_approval=True)
        with pytest.raises(TypeError, match="live connection"):
            pickle.dumps(executor)
    added, drawn, failed, invalid = (found for message in result.messages for found in message.tool_results)
    assert (added.text, drawn.media) == ("5", [Image.from_bytes(b"\x89PNG")])
    assert (failed.is_error, "It is broken." in failed.text, "b: is required" in invalid.text) == (True, True, True)
    assert (guarded[0].name, guarded[0].description, guarded[0].needs_approval) == (
        "x_math_add",
        "Add two numbers.",
        True,
    )
