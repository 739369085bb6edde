"""A chat service: server-sent events, each user's own data, stored conversations, and approval across requests.

pip install fastapi uvicorn
python examples/service.py ollama:qwen3
curl -N localhost:8000/chats/1/messages -H 'X-User: ada' --json '{"text": "Refund order 7."}'
curl -N localhost:8000/chats/1/resume -H 'X-User: ada' --json '{"approvals": {"THE_CALL_ID": true}}'
"""

import json
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote

import anyio
import uvicorn
from fastapi import Depends, FastAPI, Header, HTTPException, Request
from fastapi.responses import JSONResponse, Response, StreamingResponse
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

from truestop import (
    ConfigurationError,
    IncompleteRunError,
    Model,
    ModelError,
    ReActConfig,
    ReActExecutor,
    RunConflictError,
    RunContext,
    RunStream,
    ToolError,
    tool,
)
from truestop.stores import SqliteStore, Store


@dataclass
class Customer:
    name: str
    orders: dict[int, str]


def list_orders(context: RunContext[Customer]) -> dict[int, str]:
    """List the customer's orders."""
    return context.deps.orders


@tool(needs_approval=True)
def refund(context: RunContext[Customer], order: int) -> str:
    """Refund an order."""
    if order not in context.deps.orders:
        raise ToolError("The customer has no such order.")
    context.deps.orders[order] = "refunded"
    return "refunded"


class NewMessage(BaseModel):
    text: str


class Decisions(BaseModel):
    approvals: dict[str, bool] = {}


class EventStream(StreamingResponse):
    """A run's events. If the client leaves, the run stops where it is, and `/resume` takes it on from there."""

    def __init__(self, stream: RunStream) -> None:
        super().__init__(self._frames(stream), media_type="text/event-stream")
        self._stream = stream

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            with anyio.CancelScope(shield=True):
                await self._stream.aclose()

    @staticmethod
    async def _frames(stream: RunStream) -> AsyncIterator[str]:
        with suppress(IncompleteRunError, ModelError):  # The last event has already said how the run ended.
            async for event in stream:
                yield f"data: {json.dumps(event.to_dict())}\n\n"


def create_app(model: Model | str, store: Store, customers: dict[str, Customer]) -> FastAPI:
    app = FastAPI()
    executor = ReActExecutor(model, [list_orders, refund], ReActConfig(reject_truncated_tool_call=True), store=store)

    def signed_in(x_user: Annotated[str, Header()]) -> Customer:
        """Stand in for your authentication. A header that anyone can set proves nothing."""
        if x_user not in customers:
            raise HTTPException(401)
        return customers[x_user]

    User = Annotated[Customer, Depends(signed_in)]

    def run_id_of(chat: str, customer: User) -> str:
        """Return the id of the conversation's run. It holds the user's name, so nobody can reach another's."""
        return f"{quote(customer.name, safe='')}/{chat}"

    RunId = Annotated[str, Depends(run_id_of)]

    @app.post("/chats/{chat}/messages")
    async def say(message: NewMessage, customer: User, run_id: RunId) -> EventStream:
        if await store.read(run_id):
            stream = executor.resume_stream(run_id, prompt=message.text, deps=customer)
        else:
            stream = executor.stream(message.text, run_id=run_id, deps=customer)
        return EventStream(await stream.open())  # Opened here, a conflict is a status and not a broken stream.

    @app.post("/chats/{chat}/resume")
    async def resume(decisions: Decisions, customer: User, run_id: RunId) -> EventStream:
        stream = executor.resume_stream(run_id, decisions.approvals, deps=customer)
        return EventStream(await stream.open())

    @app.get("/chats/{chat}")
    async def show(run_id: RunId) -> Response:
        if not await store.read(run_id):
            raise HTTPException(404)
        result = await store.load(run_id)
        messages = [[message.role, message.text] for message in result.transcript if message.text]
        # Unlike JSONResponse, this copes with half an emoji.
        body = json.dumps(result.to_dict() | {"messages": messages})
        return Response(body, media_type="application/json")

    @app.exception_handler(ConfigurationError)
    def bad_request(_: Request, error: ConfigurationError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RunConflictError)
    def conflict(_: Request, error: RunConflictError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 409)

    return app


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} SPEC")
    customers = {"ada": Customer("ada", orders={7: "delivered"})}
    uvicorn.run(create_app(sys.argv[1], SqliteStore("chats.db"), customers))
