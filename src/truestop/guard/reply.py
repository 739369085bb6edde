"""The one reply that the client gets: the upstream's own bytes, or what was sent of them and an ending of ours."""

import logging
from dataclasses import replace

from truestop.core.errors import ModelError, ModelTimeoutError
from truestop.core.exact_json import json_bytes
from truestop.core.messages import Message
from truestop.core.parts import Thinking, ToolCall
from truestop.core.response import ChatResponse, Usage
from truestop.guard import stored_replies
from truestop.guard.admission import TurnedDown
from truestop.guard.attempt import Attempt
from truestop.guard.ends import Downstream, Headers, answer_at_once, end_to_end
from truestop.guard.holding import ODD_SHAPES
from truestop.guard.passages import Passages
from truestop.guard.sent_calls import strict_text
from truestop.guard.upstream_model import UpstreamModel
from truestop.protocols.relay import Stored, own_fields
from truestop.protocols.writer import RelayWriter, Writer
from truestop.react.journal.entries import Outcome
from truestop.replies.inline_thinking import as_it_came

_JSON = (b"content-type", b"application/json")
_DO_NOT_RETRY = (b"x-should-retry", b"false")  # The openai and anthropic SDKs obey it.
_OUTCOME = b"truestop-outcome"
_FROM_US = "truestop: "

_log = logging.getLogger("truestop.guard")


class ClientReply:
    """Ends in exactly one of `pass_on`, `break_off`, `leave_unended`, `end` and `fail`.

    Attributes:
        outcome: What the ending tells the client, in a header or in a last comment.
    """

    def __init__(self, model: UpstreamModel) -> None:
        self._model = model
        self.outcome: Outcome | None = None
        self._relay = model.asked.relay
        self._downstream = model.downstream
        self._is_streamed = model.asked.is_streamed
        self._passages: Passages | None = None
        self._follow_up: list[str] = []  # The pieces of the latest follow-up's text.
        self._is_follow_up_void = False

    @property
    def has_said_anything(self) -> bool:
        return bool(self._writer.said.strip())

    def pass_on(self, attempt: Attempt) -> None:
        """Give the client all that was held of the upstream's own bytes."""
        held = attempt.holder.held
        if self._model.added_usage and not attempt.has_error_status:
            held = attempt.holder.held_without_usage
        if self._downstream.has_begun:
            self._downstream.end(self._writer.renumbered(held))
            return
        answer_at_once(self._downstream, attempt.status, self._with_outcome(attempt.headers), held)

    def break_off(self, attempt: Attempt) -> None:
        """Give the client what had arrived of a reply with no call, and no proper end."""
        if not self._downstream.has_begun:
            self._downstream.begin(attempt.status, attempt.headers)
        self._downstream.write(attempt.holder.held)

    def leave_unended(self) -> None:
        """Write no more, so that the front raises the error of the program's own client."""

    def begin_follow_up(self) -> None:
        self._follow_up = []
        self._is_follow_up_void = False

    def say(self, text: str, *, continues: bool) -> None:
        """Take a piece of a follow-up's text. A stream gets it at once, and a whole reply once it is kept."""
        if self._is_follow_up_void:
            return
        if not self._follow_up and not continues:
            self._take_over().begin_passage()
        self._follow_up.append(text)
        if self._is_streamed:
            self._write_text(self._take_over().feed(text))

    def void_follow_up(self) -> None:
        """Drop the follow-up's text, which the turn takes back. A stream has it already, and must not get it twice."""
        self._follow_up = []
        self._is_follow_up_void = True

    def keep_follow_up(self) -> None:
        """Write what the client still lacks of the follow-up's text."""
        passages = self._take_over()
        unsent = "" if self._is_streamed else "".join(self._follow_up)
        self._write_text(passages.feed(unsent) + passages.flush())

    def start_over(self) -> None:
        """Void all so far. Only a reply that is not streamed can."""
        self._begin_a_new_writer()
        self._passages = Passages("")

    def under_stored_id(self, joined: list[ToolCall], last: Attempt) -> list[ToolCall]:
        """Return the joined call with its last piece's id, if a later request may go on from that piece's reply."""
        if not self._relay.has_reply_stored:
            return joined
        return [replace(call, id=last.response.tool_calls[0].id) for call in joined]

    def end(self, word: str | None, last: Attempt, calls: list[ToolCall]) -> None:
        """End with this word for the reason, and with these calls of the `last` attempt."""
        self._take_over()
        writer = self._writer
        writer.adopt(last.response.metadata, is_streamed=self._is_streamed)
        for call in self._noting_what_is_stored(last, calls):
            self._write(self._events_of(call, last))
        if self._is_streamed:
            self._write(writer.end(word, self._relay.told_usage(self._usage())))
            self._downstream.end(self._last_comment())
        else:
            body = json_bytes(writer.whole(word, self._usage()), is_spaced=True)
            answer_at_once(self._downstream, 200, self._headers(_JSON), body)

    def fail(self, status: int, message: str, *, may_help_to_retry: bool) -> None:
        """End with the protocol's error, and no call."""
        if self._downstream.is_whole:
            return
        if not self._downstream.has_begun:
            headers = self._with_outcome([] if may_help_to_retry else [_DO_NOT_RETRY])
            turn_down(self._downstream, TurnedDown(status, message, self._model.asked.protocol), headers)
            return
        # Some clients tell by the status in its message whether to retry, since the stream's own is 200.
        failure = self._writer.failure(status, f"{status} {_FROM_US}{message}", may_help_to_retry=may_help_to_retry)
        self._downstream.end(failure + self._last_comment())

    @property
    def _writer(self) -> RelayWriter:
        return self._model.writer

    def _begin_a_new_writer(self) -> None:
        self._model.writer = self._relay.writer(self._model.tag)

    def _events_of(self, call: ToolCall, last: Attempt) -> bytes:
        relay = self._relay
        has_its_thinking = last is self._model.attempts[0]
        if own_fields(call):
            return self._writer.other_call(relay.other_call_for_client(call, has_its_thinking=has_its_thinking))
        needs_its_id = relay.calls_need_ids or any(sent.id for sent in last.sent_calls)
        signed = relay.signed_for_client(call, has_its_thinking=has_its_thinking)
        return self._writer.call(call.name, [strict_text(call)], call.id if needs_its_id else "", signed)

    def _noting_what_is_stored(self, last: Attempt, calls: list[ToolCall]) -> list[ToolCall]:
        """Return the calls. If the server has stored another reply than the client gets, leave notes that say which."""
        stored_id = last.response.metadata.get("id")
        if not (self._relay.has_reply_stored and isinstance(stored_id, str)):
            return calls
        given = {call.id for call in calls}
        withheld = {sent.id: sent.kind for sent in last.sent_calls if sent.id and sent.id not in given}
        if not withheld and stored_id == self._writer.id:
            return calls
        stored = Stored(stored_id, withheld)
        try:
            stored_replies.leave_note(self._model.asked.outgoing.server, self._writer.id, stored)
        except OSError as error:
            if not calls:
                _log.warning("A client that goes on from a reply's id will lack its follow-ups: %s", error)
        return [replace(call, id=stored_replies.with_note(call.id, stored)) for call in calls[:1]] + calls[1:]

    def _last_comment(self) -> bytes:
        if not (self.outcome and self._writer.takes_comments):
            return b""
        return b": %s: %s\n\n" % (_OUTCOME, self.outcome.encode())

    def _with_outcome(self, headers: Headers) -> Headers:
        if self.outcome is None:
            return headers
        return [*end_to_end(headers, _OUTCOME), (_OUTCOME, self.outcome.encode())]

    def _take_over(self) -> Passages:
        """Return the client's text so far. The first call brings the client up to the end of the first reply's text."""
        if self._passages is None:
            first = self._model.attempts[0]
            if self._is_streamed or not first.response.is_broken:
                self._passages = Passages(first.response.text)
                self._catch_up_with(first)
            else:
                self._begin_a_new_writer()
                self._passages = Passages("")
        return self._passages

    def _catch_up_with(self, first: Attempt) -> None:
        held = [] if first.has_error_status else list(first.holder.events())
        if not first.is_streamed and len(held) == 1:
            try:
                self._writer.follow(held.pop())
            except ODD_SHAPES:  # Its text is written anew below.
                self._begin_a_new_writer()
        self._write(self._writer.start(self._usage()) + self._writer.salvage(held))
        text = Message("assistant", as_it_came(first.response.content)).text
        said = self._writer.said
        if text.startswith(said):
            self._write_text(text[len(said) :])
        if _ends_inside_inline_thinking(first.response):  # Left open, it would make the answer look like more thinking.
            self._write_text("</think>\n\n")

    def _write_text(self, text: str) -> None:
        if text:
            self._write(self._writer.text(text))

    def _write(self, events: bytes) -> None:
        """Send a stream's events. For a whole reply, the writer has gathered what they say."""
        if not (self._is_streamed and events):
            return
        if not self._downstream.has_begun:
            self._downstream.begin(200, self._headers((b"content-type", self._writer.content_type.encode())))
            self._downstream.keep_awake = self._keep_awake
        self._downstream.write(events)

    def _keep_awake(self) -> None:
        self._downstream.write(self._writer.keep_alive())

    def _headers(self, content_type: tuple[bytes, bytes]) -> Headers:
        """Return the latest reply's headers, since they tell what is left of a rate limit."""
        return self._with_outcome(
            [*end_to_end(self._model.attempts[-1].headers, b"content-type", b"etag"), content_type]
        )

    def _usage(self) -> Usage:
        """Return the output of all attempts, and the input of the client's own request, which sizes its context."""
        usages = [attempt.response.answer_usage for attempt in self._model.attempts]
        own = next((usage for usage in usages if usage.input_tokens), Usage())
        total = sum(usages, Usage())
        return replace(own, output_tokens=total.output_tokens, reasoning_tokens=total.reasoning_tokens)


def turn_down(downstream: Downstream, error: TurnedDown, headers: Headers | None = None) -> None:
    """Answer with an error of our own, in the protocol's shape."""
    writer = error.protocol.writer if error.protocol else Writer
    body = json_bytes(writer.error_body(error.status, _FROM_US + error.message), is_spaced=True)
    answer_at_once(downstream, error.status, [_JSON, *(headers or ())], body)


def status_for(error: ModelError | None) -> int:
    """Return the status with which to tell a client of a fault that came from the upstream."""
    if error and error.status:
        return error.status
    if isinstance(error, ModelTimeoutError):
        return 504
    return 502


def _ends_inside_inline_thinking(response: ChatResponse) -> bool:
    closing_tag = None
    for part in response.content:
        if isinstance(part, Thinking) and part.signature and "inline" in part.signature.data:
            _, closing_tag = part.signature.data["inline"]
    return closing_tag == ""
