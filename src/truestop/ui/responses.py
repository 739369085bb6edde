"""Answering a page's requests: with its history, or with the AI SDK's UI message stream."""

import asyncio
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import aclosing
from itertools import takewhile
from typing import Any, Unpack

from truestop.core.errors import ConfigurationError, StoreError
from truestop.core.events import Delta
from truestop.core.exact_json import json_bytes
from truestop.core.parts import Json
from truestop.models.model import OutputSpec
from truestop.react.admission import log_failure
from truestop.react.events import RunFinished
from truestop.react.executor import ReActExecutor, RunOptions
from truestop.react.journal.entries import Outcome
from truestop.react.result import RunResult
from truestop.react.started.news import News
from truestop.react.started.turns import Turns
from truestop.ui.page import Page
from truestop.ui.parts import each_message_of, ending_of, last_steps_of, reply_id_for, steps_of, turns_in
from truestop.ui.requests import Body, Decisions, Said, read_request

HEADERS: dict[str, str] = {
    "content-type": "text/event-stream",
    "cache-control": "no-cache",
    "x-accel-buffering": "no",
    "x-vercel-ai-ui-message-stream": "v1",
}
"""The headers of a response that carries a stream."""

_MESSAGES_BETWEEN_PAUSES = 100
_FINISH_REASONS = {
    Outcome.COMPLETED: "stop",
    Outcome.AWAITING_APPROVAL: "tool-calls",
    Outcome.TRUNCATED: "length",
    Outcome.REFUSED: "content-filter",
    Outcome.FAILED: "error",
}
_NO_ERRORS = (Outcome.COMPLETED, Outcome.AWAITING_APPROVAL, Outcome.STALLED, Outcome.UNCONFIRMED, Outcome.CANCELLED)


async def respond(
    executor: ReActExecutor, run_id: str, body: Body, *, output: OutputSpec[Any] = None, **options: Unpack[RunOptions]
) -> AsyncGenerator[bytes, None]:
    """Start the turn that a page asks for, and return the body of the response. The turn runs on if that is not read.

    Args:
        run_id: The conversation. Make it from who is signed in, since the page may name any.
        body: That of the page's request, whole, parsed or in chunks. Only its last message counts.

    Raises:
        ConfigurationError: The request cannot be read, or does not fit the conversation. Answer with 400.
        RunConflictError: Another turn is under way. Answer with 409.
    """
    turns = Turns(executor.store)
    asked = await read_request(body)
    if isinstance(asked, Said):
        message = asked.message
        # A page may ask again for a message that never arrived.
        replaces = message.id if asked.is_again and await turns.has_had(run_id, message.id) else None
        await executor.start(run_id, message, message_id=message.id, replaces=replaces, output=output, **options)
        return _stream(turns, run_id, Page([]))
    result = await turns.result_of(run_id)
    if result is None or not asked.keys() <= {call.id for call in result.calls_to_decide}:
        raise ConfigurationError("A decision is on a call that does not wait for one. Load the conversation again.")
    await executor.start(run_id, decisions=asked, output=output, **options)
    return _stream(turns, run_id, _page_after(asked, result))


async def history(executor: ReActExecutor, run_id: str) -> bytes:
    """Return the stored conversation's `messages` as JSON. One that does not exist has none."""
    result = await Turns(executor.store).result_of(run_id)
    encoded = []
    for message in each_message_of(result) if result else ():
        encoded.append(json_bytes(message))
        if len(encoded) % _MESSAGES_BETWEEN_PAUSES == 0:
            await asyncio.sleep(0)
    return b"[%s]" % b",".join(encoded)


async def reconnect(
    executor: ReActExecutor, run_id: str, *, output: OutputSpec[Any] = None, **options: Unpack[RunOptions]
) -> AsyncGenerator[bytes, None] | None:
    """Return the stream of the latest turn from its start, or None, for a 204, if there is no such conversation.

    A turn whose worker has died goes on here.
    """
    turns = Turns(executor.store)
    if await turns.live_turn_of(run_id):
        return _stream(turns, run_id, Page([]))
    result = await turns.result_of(run_id)
    if result is None:
        return None
    if not result.has_ended:  # The same message again does nothing if its worker lives.
        *_, (prompt, *_) = turns_in(result.messages)
        await executor.start(run_id, prompt, message_id=prompt.id, output=output, **options)
    return _stream(turns, run_id, Page([]))


def _page_after(decisions: Decisions, paused: RunResult) -> Page:
    """Return the page as it is once it has made these decisions."""
    *_, turn = turns_in(paused.messages)
    steps = last_steps_of(paused, turn)
    for part in steps[-1]:
        if part.get("toolCallId") in decisions:
            part["state"] = "approval-responded"
    return Page(steps)


async def _stream(turns: Turns, run_id: str, page: Page) -> AsyncGenerator[bytes, None]:
    is_first = True
    try:
        async with aclosing(turns.news_of(run_id)) as all_news:
            async for news in all_news:
                yield _framed(_chunks_for(news, page, is_first=is_first)) or b": keep-alive\n\n"
                is_first = False
    except (ConfigurationError, StoreError) as error:
        log_failure("A page's turn could not be followed", error)
        yield _framed([{"type": "error", "errorText": "The conversation could not be read. Load it again."}])
    yield b"data: [DONE]\n\n"


def _chunks_for(news: News, page: Page, *, is_first: bool) -> Iterator[Json]:
    """Yield what the page lacks. It skips to the transcript, and gets only the deltas that are not in that yet."""
    if is_first:
        yield {"type": "start", "messageId": reply_id_for(news.messages[0])}
    if news.events and isinstance(news.events[-1], RunFinished):
        yield from _last_chunks(news.events[-1].result, page)
        return
    newest_first = takewhile(lambda event: isinstance(event, Delta), reversed(news.events))
    deltas = [event for event in newest_first if isinstance(event, Delta)][::-1]
    if is_first or len(deltas) < len(news.events):
        yield from page.brought_up_to(steps_of(news.messages))
    for delta in deltas:
        yield from page.after_delta(delta)


def _last_chunks(result: RunResult, page: Page) -> Iterator[Json]:
    *_, turn = turns_in(result.messages)
    yield from page.brought_up_to(last_steps_of(result, turn))
    yield from page.finished()
    reason = _FINISH_REASONS.get(result.outcome, "other")
    yield {"type": "finish", "finishReason": reason, "messageMetadata": ending_of(result, turn)}
    if result.outcome not in _NO_ERRORS or not result.has_ended:
        yield {"type": "error", "errorText": f"The turn ended {result.outcome.value}: {result.cause}"}


def _framed(chunks: Iterable[Json]) -> bytes:
    return b"".join(b"data: %s\n\n" % json_bytes(chunk) for chunk in chunks)
