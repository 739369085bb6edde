"""A chat service for a page that uses the AI SDK. `make service` starts it, and docs/service.md explains it."""

import sys
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated

import uvicorn
from fastapi import Depends, FastAPI, Request
from fastapi.responses import JSONResponse, Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from shop import Customer, default_model, list_orders, refund, signed_in

from truestop import ConfigurationError, ReActExecutor, RunConflictError, ui
from truestop.stores import SqliteStore

User = Annotated[Customer, Depends(signed_in)]


def create_app(executor: ReActExecutor) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI):
        yield
        await executor.wait_for_turns()

    app = FastAPI(lifespan=lifespan)
    app.add_exception_handler(ConfigurationError, lambda _, error: JSONResponse(str(error), 400))
    app.add_exception_handler(RunConflictError, lambda _, error: JSONResponse(str(error), 409))
    store = executor.store

    @app.get("/chats")
    async def chats(user: User):
        return [run.run_id.removeprefix(user.prefix) for run in await store.find(prefix=user.prefix)]

    @app.get("/chats/{chat}")
    async def history(chat: str, user: User):
        return Response(await ui.history(executor, user.prefix + chat), media_type="application/json")

    @app.post("/chats/{chat}")
    async def say(chat: str, user: User, request: Request):
        stream = await ui.respond(executor, user.prefix + chat, request.stream(), deps=user)
        return StreamingResponse(stream, headers=ui.HEADERS)

    @app.get("/chats/{chat}/stream")
    async def reconnect(chat: str, user: User):
        stream = await ui.reconnect(executor, user.prefix + chat, deps=user)
        return StreamingResponse(stream, headers=ui.HEADERS) if stream else Response(status_code=204)

    @app.post("/chats/{chat}/stop")
    async def stop(chat: str, user: User):
        await executor.cancel(user.prefix + chat)

    @app.delete("/chats/{chat}")
    async def delete(chat: str, user: User):
        await store.delete(user.prefix + chat)

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("chat") / "dist", html=True, check_dir=False))
    return app


if __name__ == "__main__":
    model = sys.argv[1] if sys.argv[1:] else default_model()
    uvicorn.run(create_app(ReActExecutor(model, [list_orders, refund], store=SqliteStore("chats.db"))))
