"""The connections that all models share: one pool for each event loop, closed when idle and when the loop ends."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx2

_IDLE_SECONDS = 5.0


class _Pool:
    def __init__(self) -> None:
        import httpx2

        # With no limit on connections, a batch is never queued behind its own slow streams.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=_IDLE_SECONDS)
        self.client = httpx2.AsyncClient(verify=_ssl_context(), limits=limits)
        self.borrowers = 0
        self.idle_timer: asyncio.TimerHandle | None = None
        self.lifetime = self._live()

    async def _live(self) -> AsyncGenerator[None, None]:
        """An event loop closes a started generator when it is dropped, and when the loop shuts down."""
        try:
            yield
        finally:
            await self.client.aclose()


_pools: dict[asyncio.AbstractEventLoop, _Pool] = {}


@asynccontextmanager
async def shared_client() -> AsyncIterator["httpx2.AsyncClient"]:
    loop = asyncio.get_running_loop()
    pool = _pools.get(loop)
    if pool is None:
        for closed in [other for other in list(_pools) if other.is_closed()]:
            _pools.pop(closed, None)
        pool = _pools[loop] = _Pool()
        await anext(pool.lifetime)
    if pool.idle_timer:
        pool.idle_timer.cancel()
    pool.client.cookies.clear()  # One account's cookies must not travel with another's key.
    pool.borrowers += 1
    try:
        yield pool.client
    finally:
        pool.borrowers -= 1
        if not pool.borrowers and not loop.is_closed():
            pool.idle_timer = loop.call_later(_IDLE_SECONDS, _retire, loop)


def _retire(loop: asyncio.AbstractEventLoop) -> None:
    if pool := _pools.pop(loop, None):
        del pool.lifetime


@cache
def _ssl_context() -> "SSLContext":
    import httpx2

    return httpx2.create_ssl_context()
