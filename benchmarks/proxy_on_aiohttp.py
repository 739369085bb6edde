"""The `truestop` command, with aiohttp in place of httpx2 for the proxy's guarded requests.

It shows what aiohttp would save there. It is not fit for use, since it handles no fault of the network.
"""

import runpy
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import cache

import aiohttp
from yarl import URL

from truestop.guard.ends import Incoming, Outgoing, end_to_end
from truestop.proxy.upstream import UpstreamServer
from truestop.transports.aiohttp_session import all_that_arrives


@cache
def session() -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(limit=0)
    no_limits = aiohttp.ClientTimeout(total=None)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar(), timeout=no_limits)


@asynccontextmanager
async def open_on_aiohttp(upstream: UpstreamServer, outgoing: Outgoing) -> AsyncIterator[Incoming]:
    url = URL(f"{upstream.address.scheme}://{upstream.address.netloc}{outgoing.target.decode()}", encoded=True)
    fields = end_to_end(outgoing.headers, b"accept-encoding", b"host", b"content-length", b"expect")
    headers = [(name.decode(), value.decode()) for name, value in fields]
    async with (
        session().post(url, data=outgoing.content, headers=headers, allow_redirects=False) as response,
        aclosing(all_that_arrives(response.content, upstream.timeout)) as chunks,
    ):
        yield Incoming(response.status, list(response.raw_headers), chunks, headers)


if __name__ == "__main__":
    UpstreamServer.open = open_on_aiohttp
    runpy.run_module("truestop", run_name="__main__")
