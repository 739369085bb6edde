"""What happens to each request: it is guarded, passed through, or turned down because it cannot be read."""

import json
from collections import OrderedDict
from contextlib import aclosing
from dataclasses import replace
from traceback import format_tb

from truestop.core.errors import ConfigurationError, ModelError
from truestop.core.exact_json import read_float
from truestop.core.parts import Json
from truestop.guard.attempts import UpstreamModel
from truestop.guard.ends import Downstream, Outgoing, Upstream, headers_by_name, raw_chunks
from truestop.guard.guarded_request import GuardedRequest
from truestop.guard.reply import TurnedDownError, status_for, turn_down
from truestop.guard.tally import Tally, log
from truestop.protocols.protocol import WireProtocol
from truestop.protocols.registry import protocol_at
from truestop.protocols.relay import Relay, Stored
from truestop.react.config import ReActConfig

MAX_STORED_IDS = 20_000


class Guard:
    """Stands between clients and one upstream.

    Attributes:
        tally: What it has caught so far.
    """

    def __init__(self, upstream: Upstream, config: ReActConfig) -> None:
        if config.verify or config.compact:
            raise ConfigurationError("The client has the conversation, so a proxy takes neither verify nor compact.")
        self.tally = Tally()
        self._upstream = upstream
        self._config = replace(config, reject_truncated_tool_call=True)
        self._stored: OrderedDict[str, Stored] = OrderedDict()  # By the id that the client got.

    async def answer(self, outgoing: Outgoing, downstream: Downstream) -> None:
        """Write the reply to one request."""
        protocol = protocol_at(outgoing.path)
        headers = headers_by_name(outgoing.headers)
        try:
            relay = _relay_for(protocol, outgoing, headers)
        except TurnedDownError as error:
            turn_down(downstream, protocol, error.status, error.message)
            return
        redirected = relay.redirected(self._stored) if relay else None
        if relay and redirected:
            outgoing = outgoing.with_body(redirected)
            relay = type(relay)(redirected)
        if protocol and relay and relay.needs_a_guard:
            is_streamed = protocol.asks_for_stream(outgoing.path, headers, relay.body)
            await self._guard(UpstreamModel(self._upstream, downstream, outgoing, protocol, relay, is_streamed))
        else:
            await self._pass_through(outgoing, protocol, downstream)

    async def _guard(self, model: UpstreamModel) -> None:
        self.tally.guarded += 1
        request = GuardedRequest(model, self._config)
        try:
            await request.run()
        except Exception as error:  # What was held stays held. The error's text is left out, as it may quote a prompt.
            kind = type(error).__name__
            log.error("%s while guarding a reply:\n%s", kind, "".join(format_tb(error.__traceback__)))
            request.reply.fail(502, f"The reply could not be guarded ({kind}), so it is not passed on.")
        finally:
            request.report(self.tally)
        if request.stored and model.relay.stores_replies:
            self._stored[request.reply.id] = request.stored
            if len(self._stored) > MAX_STORED_IDS:
                self._stored.popitem(last=False)

    async def _pass_through(self, outgoing: Outgoing, protocol: WireProtocol | None, downstream: Downstream) -> None:
        self.tally.passed_through += 1
        try:
            async with self._upstream.open(outgoing) as reply, aclosing(raw_chunks(reply)) as chunks:
                downstream.begin(reply.status_code, reply.headers.raw)
                async for chunk in chunks:
                    if downstream.write(chunk):
                        await downstream.room()
        except (ModelError, ConfigurationError) as error:
            if not downstream.has_begun:
                status = status_for(error) if isinstance(error, ModelError) else 400
                turn_down(downstream, protocol, status, str(error.args[0]))
        else:
            downstream.end()


def _relay_for(protocol: WireProtocol | None, outgoing: Outgoing, headers: dict[str, str]) -> Relay | None:
    """Return what reads the request, if it is a chat call.

    Raises:
        TurnedDownError: It cannot be read, and may offer tools.
    """
    if protocol is None or protocol.relay is None or outgoing.method != "POST":
        return None
    if headers.get("content-encoding", "identity").lower() != "identity":
        raise TurnedDownError(415, "A compressed request cannot be guarded. Turn off the client's request compression.")
    body = _json_object_in(outgoing.content)
    if body is not None:
        return protocol.relay(body)
    if b'"tools"' in outgoing.content or b'"functions"' in outgoing.content:
        raise TurnedDownError(400, "The request is not a JSON object in UTF-8, so it cannot be guarded.")
    return None


def _json_object_in(content: bytes) -> Json | None:
    try:
        body = json.loads(content, parse_float=read_float)
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None
