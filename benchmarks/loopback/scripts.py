"""From a request to the reply that its prompt asks for."""

import json
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from payloads import FINAL_ANSWER, HISTORY_MARK, TOOL_MARK, WHOLE_PATH, receipt_for, text_of

from loopback.faults import SHARED_INDEX_FAULT, fault_reply
from truestop.protocols.registry import PROTOCOLS
from truestop.testing.http_reply import HttpReply
from truestop.testing.rendering import render
from truestop.testing.script import Call, Reply

_PROMPT = re.compile(rb"script/(\w+)/(\d+)/(\w+)")
_ASKS_FOR_STREAM = re.compile(rb'"(stream|incremental_output)": ?true')
_ARGUMENTS = re.compile(rb'"arguments": ?("(?:[^"\\]|\\.)*")')


@dataclass(frozen=True)
class Order:
    """What a request asks for."""

    script: str
    size: int
    run: str
    protocol: str
    stream: bool
    body: bytes

    @classmethod
    def of(cls, target: str, body: bytes) -> "Order":
        path = target.partition("?")[0]
        protocol = next((name for name, known in PROTOCOLS.items() if re.search(known.path_pattern, path)), None)
        prompt = _PROMPT.search(body)
        if not (protocol and prompt):
            raise ValueError(f"No script answers this request to {path}.")
        script, size, run = (group.decode() for group in prompt.groups())
        stream = path.endswith("streamGenerateContent") or bool(_ASKS_FOR_STREAM.search(body))
        return cls(script, int(size), run, protocol, stream, body)

    @property
    def has_invalid_arguments(self) -> bool:
        """Whether a call in its history is not JSON, which strict servers refuse."""
        try:
            for quoted in _ARGUMENTS.findall(self.body):
                json.loads(json.loads(quoted))
        except ValueError:
            return True
        return False


def answer(order: Order, turn: int) -> HttpReply:
    """The reply to request number `turn` (from 1) of a run."""
    match order.script:
        case "text" | "paced":
            return _bulk("text", order.size, order.protocol, order.stream)
        case "call" if turn == 1:
            return _bulk("call", order.size, order.protocol, order.stream)
        case "history":
            reply = Reply(receipt_for(order.body.count(HISTORY_MARK.encode()), order.body.count(TOOL_MARK.encode())))
        case "steps" if turn <= order.size:
            reply = Reply(calls=[Call("save_file", {"path": f"{turn}.txt", "content": text_of(8)})])
        case "fault":
            reply = fault_reply(order.size, turn)
        case _:
            reply = Reply(FINAL_ANSWER)
    rendered = render(reply, PROTOCOLS[order.protocol], turn, stream=order.stream)
    if (order.script, order.size) == ("fault", SHARED_INDEX_FAULT):
        return replace(rendered, body=rendered.body.replace(b'"index": 1', b'"index": 0'))
    return rendered


@lru_cache(maxsize=8)
def _bulk(kind: str, chunks: int, protocol: str, stream: bool) -> HttpReply:
    text = text_of(chunks)
    reply = Reply(text) if kind == "text" else Reply(calls=[Call("save_file", {"path": WHOLE_PATH, "content": text})])
    return render(reply, PROTOCOLS[protocol], 1, stream=stream)
