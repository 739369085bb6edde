"""The upstream for the proxies: `agent_turns.py --port N`. Each reply is some text, and then a whole call.

A reply takes as long unstreamed as streamed, as a model's does. `GET /crowd` tells how many replies of the latest crowd
were open at once.
"""

import asyncio
import json
import re
import sys
from contextlib import suppress
from functools import lru_cache

from payloads import CROWD, text_of

from loopback.server import chunked, read_request, whole
from truestop.protocols.registry import PROTOCOLS
from truestop.testing.rendering import render
from truestop.testing.script import Call, Reply

ARGUMENTS = {"path": "notes.txt"}
_SCHEMA = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
TOOL = {"type": "function", "function": {"name": "read_file", "description": "Read a file.", "parameters": _SCHEMA}}
PAUSE_SECONDS = 0.005

_PROMPT = re.compile(rb"turn/(\d+)/([\d.]+)/(\d+)")
_GATHERING_SECONDS = 60


def prompt_for(chunks: int, pause: float, crowd_size: int) -> str:
    return f"turn/{chunks}/{pause}/{crowd_size}"


class Crowd:
    """No reply goes on until all have been asked for, so a pool limit cannot hide behind quick ones."""

    def __init__(self) -> None:
        self.arrived = self.at_once = 0
        self._gathered = asyncio.Event()

    async def join(self, size: int) -> None:
        self.arrived += 1
        self.at_once += not self._gathered.is_set()
        if self.arrived == 1:
            asyncio.get_running_loop().call_later(_GATHERING_SECONDS, self._gathered.set)
        if self.arrived == size:
            self._gathered.set()
        await self._gathered.wait()


_crowds = [Crowd()]


@lru_cache(maxsize=16)
def _pieces(chunks: int, stream: bool) -> list[bytes]:
    reply = render(Reply(text_of(chunks), [Call("read_file", ARGUMENTS)]), PROTOCOLS["openai-chat"], 1, stream=stream)
    return chunked(reply.body, reply.content_type) if stream else [whole(reply.body)]


async def _respond(body: bytes, writer: asyncio.StreamWriter) -> None:
    chunks, pause, crowd_size = (json.loads(field) for field in _PROMPT.search(body).groups())
    stream = bool(json.loads(body).get("stream"))
    if crowd_size:
        await _crowds[-1].join(crowd_size)
    pieces = _pieces(chunks, stream)
    if stream and pause:  # The head, the role and the first text come at once.
        writer.write(b"".join(pieces[:3]))
        for piece in pieces[3 : chunks + 2]:
            await asyncio.sleep(pause)
            writer.write(piece)
        pieces = pieces[chunks + 2 :]
    else:
        await asyncio.sleep(pause * (chunks - 1))
    writer.write(b"".join(pieces))
    await writer.drain()


async def _serve_connection(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while True:
            _, target, body = await read_request(reader)
            if target == "/crowd":
                writer.write(whole(b"%d" % _crowds.pop().at_once))
                _crowds.append(Crowd())
            elif _PROMPT.search(body):
                await _respond(body, writer)
            else:
                writer.write(whole(b"{}", "404 Not Found"))
    writer.close()


async def main(port: int) -> None:
    server = await asyncio.start_server(_serve_connection, "127.0.0.1", port, backlog=2 * CROWD)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[-1])))
