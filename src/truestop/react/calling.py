"""Running users' functions, and turning what they return or raise into a result for the model."""

import asyncio
import contextvars
import inspect
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from truestop.core.parts import ResultPart, Text, ToolCall, ToolResult, result_parts
from truestop.core.tools import ToolError
from truestop.models.tracing import Span

_log = logging.getLogger("truestop")


async def call_off_loop(function: Callable[[], Any]) -> Any:
    """Awaits an async function, and gives a sync one a thread."""
    value = function() if inspect.iscoroutinefunction(function) else await _in_thread(function)
    return await value if inspect.isawaitable(value) else value


async def run_tool(call: ToolCall, bound: Callable[[], Any], timeout: float | None, limit: int | None) -> ToolResult:
    """Runs a tool whose arguments are in place. What goes wrong in it becomes an error result."""
    span = Span("execute_tool", call.name, {"gen_ai.tool.name": call.name, "gen_ai.tool.call.id": call.id})
    span.set_content("gen_ai.tool.call.arguments", lambda: call.arguments)
    deadline = asyncio.timeout(timeout)
    with span.lifetime(), span.current():
        try:
            async with deadline:
                value = await call_off_loop(bound)
            if inspect.isgenerator(value) or inspect.isasyncgen(value):
                raise TypeError("the tool gave a generator, so its work was not done")
            parts, is_error = result_parts(value), False
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
                raise
            _log.debug("The tool %s failed", call.name, exc_info=True)
            span.fail(type(error).__name__)
            late = f"The tool timed out after {timeout} seconds. It may still have taken effect."
            parts, is_error = [Text(late if deadline.expired() else _describe(error))], True
        result = ToolResult(call.id, _fitted(parts, limit), is_error)
        span.set_content("gen_ai.tool.call.result", lambda: result.text)
        return result


def _in_thread(function: Callable[[], Any]) -> "asyncio.Future[Any]":
    """Its own daemon thread, and not a pool's: a tool that hangs must hold up neither other runs nor the exit."""
    outcome: Future[Any] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(function())
        except StopIteration:  # A future cannot carry this one.
            outcome.set_exception(RuntimeError("the function raised StopIteration"))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=[run], name="truestop tool", daemon=True).start()
    return asyncio.wrap_future(outcome)


def _is_being_cancelled() -> bool:
    """If not, the tool only awaited something that was cancelled, which is its own failure."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}"


def _fitted(parts: list[ResultPart], limit: int | None) -> list[ResultPart]:
    """One text, valid as UTF-8 and within the limit, then the files. Both ends stay: logs put the verdict last."""
    text = "\n".join(part.text for part in parts if isinstance(part, Text)).encode(errors="replace").decode()
    if limit and len(text) > limit:
        head, tail = text[: limit // 2], text[len(text) - (limit - limit // 2) :]
        text = f"{head}\n[... output shortened: {len(text) - limit:,} characters left out here ...]\n{tail}"
    return [Text(text), *(part for part in parts if not isinstance(part, Text))]
