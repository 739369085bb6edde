"""The requests that the guard makes of its own. Each is the client's, with more messages."""

import posixpath
from dataclasses import replace
from functools import partial

from truestop.core.errors import UnsupportedError
from truestop.core.json_objects import without
from truestop.core.parts import Json
from truestop.core.refusals import Refusals
from truestop.core.response import ChatResponse
from truestop.guard.admission import ChatRequest
from truestop.guard.attempt import Sending
from truestop.guard.ends import Outgoing, Upstream, end_to_end
from truestop.models.exchange import posted
from truestop.models.prefill import Prefiller, may_prefill, rules_at
from truestop.prompts.request import Request
from truestop.prompts.settings import Settings
from truestop.protocols.history import history_for
from truestop.protocols.prefilled import Prefilled
from truestop.protocols.protocol import WireRequest
from truestop.providers.endpoint import Endpoint
from truestop.providers.prefills import Prefill

_IDEMPOTENCY_KEYS = (b"idempotency-key", b"x-idempotency-key")  # With one, a server would give the first reply again.
_ENDINGS_BELOW_A_BASE_URL = ("/chat/completions", "/api/chat")


class FollowUps:
    """Makes the follow-ups for one client's request.

    What the guard asks for beyond the client's own settings is its *extras*: more room, and a reply that keeps a cut
    call. They are taken back once the upstream has refused a request that had them.

    Attributes:
        body: What every request starts from.
        has_extras: Whether the latest follow-up has any.
    """

    def __init__(self, chat: ChatRequest, upstream: Upstream, endpoint: Endpoint, opening_length: int) -> None:
        self._chat = chat
        self._relay = chat.relay
        self._upstream = upstream
        self._endpoint = endpoint
        self._opening_length = opening_length
        self._cap = chat.protocol.cap_in(chat.relay.body)
        self._takes_extras = True
        self._prefill_rules: Prefill | None = None
        self.body = chat.relay.body
        self.has_extras = False

    def take_back_extras(self) -> None:
        self._takes_extras = False

    def marked(self, response: ChatResponse, server: str) -> ChatResponse:
        """Return the response, with what a turn must know of how a follow-up can go on from it."""
        if not self._takes_extras:
            response = replace(response, refusals=Refusals(max_tokens=self._cap or 0))
        if not response.truncated or self._relay.is_prefilled:
            return response
        rules = rules_at(self._endpoint, server)
        settings = Settings(extra_body=self.body, tool_choice="required" if self._relay.forces_a_call else "auto")
        if rules is None or not may_prefill(rules, response, settings, self._endpoint.profile, has_tools=True):
            return response
        self._prefill_rules = rules
        return replace(response, may_prefill=True)

    async def wire_for(self, request: Request, *, is_a_piece: bool) -> tuple[WireRequest, Prefilled | None]:
        """Return what to send, and what its reply goes on from if it is a prefill."""
        encode = partial(self._encoded, is_a_piece=is_a_piece)
        if not request.prefill:
            return encode(request), None
        if self._prefill_rules is None:
            raise UnsupportedError("This server is not known to go on from a last assistant message.")
        return await Prefiller(self._prefill_rules, self._endpoint, encode, self._posted).opened(request)

    def outgoing(self, wire: WireRequest) -> Outgoing:
        """Return the follow-up as it is sent. A path of its own is below the base URL of the client's."""
        outgoing = self._chat.outgoing_with(wire.body)
        outgoing = replace(outgoing, headers=end_to_end(outgoing.headers, *_IDEMPOTENCY_KEYS))
        if wire.path:
            base = outgoing.path.rstrip("/")
            for ending in _ENDINGS_BELOW_A_BASE_URL:
                base = base.removesuffix(ending)
            outgoing = outgoing.with_path(posixpath.normpath(base + wire.path))
        return outgoing

    def _encoded(self, request: Request, *, is_a_piece: bool) -> WireRequest:
        """Return the client's body, with what the turn has added or changed."""
        relay = self._relay
        body = self.body
        added = request.messages[self._opening_length :]
        if added:
            body = relay.with_messages(
                body, history_for(Request(added), self._endpoint).messages, self._endpoint.vendor
            )
        if relay.asks_for_json and not request.output:
            body = relay.without_format(body)
        if is_a_piece:
            body = relay.without_grammars(body)
        if request.prefill:  # A forced call would start over.
            body = without(body, "tool_choice")
        longer = self._with_extras(body, request) if added and self._takes_extras else body
        self.has_extras = longer is not body
        return WireRequest("", longer, stream=self._chat.is_streamed or bool(longer.get("stream")))

    def _with_extras(self, body: Json, request: Request) -> Json:
        cap = request.settings.get("max_tokens")
        if cap and cap != self._cap:
            body = self._relay.with_cap(body, cap, self._endpoint.vendor)
        has_cut_a_call = any(message.tool_calls for message in request.messages)
        if not (request.keeps_cut_calls and has_cut_a_call):
            return body
        if self._chat.protocol.parses_calls == "unstreamed" and not self._chat.is_streamed:
            body = self._relay.as_a_stream(body) or body
        if self._endpoint.is_claude:
            body = self._relay.keeping_cut_calls(body)
        return body

    async def _posted(self, wire: WireRequest) -> Json:
        wire = replace(wire, body=without(wire.body, "stream_options"))
        return await posted(Sending(self._upstream, self.outgoing(wire)), wire, self._upstream.timeout)
