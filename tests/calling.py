"""Ways to put one call to a tool, for the tests of arguments, tools and prompts."""

import pytest

from truestop import ReActExecutor, Tool
from truestop.testing import Call, Reply, ScriptedModel


def call_with(text):
    """Return the call that a model makes when it writes these arguments."""
    return ScriptedModel([Call("f", text)]).chat_sync("go").tool_calls[0]


def taking(annotation):
    """Return a tool with one parameter, `x`, of this type."""

    def f(x): ...

    f.__annotations__["x"] = annotation
    return Tool(f)


def with_schema(schema, **beside):
    """Return a tool with one parameter, `x`, which has this JSON schema."""
    return Tool(lambda x: None, name="f", parameters={"properties": {"x": schema}, **beside})


def received(tool, text):
    """Return what the tool gets as `x` when a model writes this text for it."""
    return tool.validate(call_with(f'{{"x": {text}}}'))["x"]


def rejection(tool, text):
    """Return what the model is told is wrong when it writes this text for `x`."""
    with pytest.raises(ValueError) as caught:
        received(tool, text)
    return str(caught.value)


async def results_of(tools, *calls, **options):
    result = await ReActExecutor(ScriptedModel([Reply(calls=calls), "Done."]), tools).run("go", **options)
    return [found for message in result.messages for found in message.tool_results]


async def result_of(function, arguments=None, **options):
    made = function if isinstance(function, Tool) else Tool(function, name="f")
    (result,) = await results_of([made], Call(made.name, arguments or {}), **options)
    return result
