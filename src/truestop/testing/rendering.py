"""Scripted replies as a protocol's server would send them."""

from truestop.core.exact_json import json_bytes
from truestop.protocols.protocol import WireProtocol
from truestop.testing.http_reply import HttpReply
from truestop.testing.script import Reply, fragments


def render(reply: Reply, protocol: WireProtocol, number: int, *, stream: bool) -> HttpReply:
    """The conversation's reply number `number`."""
    writer, word = protocol.writer(str(number), "scripted"), reply.word(protocol.reasons)
    split = fragments if stream else lambda text: [text] * bool(text)
    events = [writer.start(reply.usage), *map(writer.thinking, split(reply.thinking))]
    if reply.thinking:
        events.append(writer.sign())
    events += map(writer.text, split(reply.text))
    events += [writer.call(call.name, split(call.text), call.id) for call in reply.calls]
    if not stream:
        body = json_bytes(writer.whole(word, reply.usage), is_spaced=True)
        return HttpReply(body[:-1] if reply.breaks_off else body)
    if not reply.breaks_off:
        events.append(writer.end(word, reply.usage))
    return HttpReply(b"".join(events), writer.content_type)
