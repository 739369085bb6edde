"""Which reply a fault server gives next."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias
from urllib.parse import unquote

from truestop.core.parts import Json
from truestop.protocols.registry import protocol_at
from truestop.testing.cassette_files import read_cassette
from truestop.testing.exchanges import Exchange
from truestop.testing.faults import Fault
from truestop.testing.http_reply import HttpReply
from truestop.testing.rendering import render
from truestop.testing.script import Line, Reply, as_reply

Script: TypeAlias = Sequence[Line | HttpReply] | str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class ReceivedRequest:
    """What a client sent. Header names are in lower case."""

    path: str
    headers: Mapping[str, str] = field(repr=False)
    body: Json

    @property
    def asks_for_stream(self) -> bool:
        protocol = protocol_at(self.path)
        return protocol is not None and protocol.asks_for_stream(unquote(self.path), self.headers, self.body)


def replies_of(script: Script) -> list[Reply | HttpReply]:
    """A script's replies, or the chat replies of the cassette at a path."""
    if isinstance(script, (str, os.PathLike)):
        return [exchange.reply for exchange in read_cassette(script).exchanges if exchange.protocol]
    return [line if isinstance(line, HttpReply) else as_reply(line) for line in script]


class Playback:
    """Gives the replies in order. After a spoiled one, the same request again gets that reply again."""

    def __init__(self, replies: list[Reply | HttpReply], faults: Sequence[Fault]) -> None:
        for fault in faults:
            if not 0 <= fault.reply < len(replies):
                raise ValueError(f"{fault} has no reply to spoil: there are {len(replies)}, numbered from 0.")
        self._replies = replies
        self._faults = [fault for fault in faults for _ in range(fault.times)]
        self._position = -1
        self._was_spoiled = False
        self.requests: list[ReceivedRequest] = []
        self.exchanges: list[Exchange] = []

    def answer(self, request: ReceivedRequest) -> HttpReply:
        is_retry = self._was_spoiled and request.body == self.requests[-1].body
        self.requests.append(request)
        self._position += not is_retry
        reply = self._reply_to(request)
        self.exchanges.append(Exchange("POST", request.path, json.dumps(request.body).encode(), reply))
        return reply

    def _reply_to(self, request: ReceivedRequest) -> HttpReply:
        self._was_spoiled = False
        if self._position >= len(self._replies):
            return refusal(f"The fault server has no more replies: it had {len(self._replies)}.")
        reply, protocol = self._replies[self._position], protocol_at(request.path)
        if protocol is None:
            return reply if isinstance(reply, HttpReply) else refusal(f"No known chat API is at {request.path}.")
        if isinstance(reply, Reply):
            reply = render(reply, protocol, self._position, stream=request.asks_for_stream)
        if fault := next((fault for fault in self._faults if fault.reply == self._position), None):
            self._faults.remove(fault)
            self._was_spoiled = True
            return fault.spoil(reply, protocol)
        return reply


def refusal(message: str) -> HttpReply:
    """A 400, which no client retries."""
    return HttpReply(json.dumps({"error": {"message": message}}).encode(), status=400)
